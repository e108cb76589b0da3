//! Every engine's proof is accepted, and no damaged proof gets a false claim accepted.

use super::*;
use crate::proof::Writer;
use crate::testing::{obstacle_result, repaint_result, tower_result};
use crate::tower::search::diagram::{Diagram, Effort};
use crate::tower::search::lagrangian;
use crate::tower::search::selection::Goal;
use crate::{repaint, tower};
use cubewright_core::format::fingerprint;
use cubewright_core::random::Random;
use cubewright_core::{Error, FaceOrder};
use cubewright_verify::{Claim, Proof, Verdict};
use serde_json::{Value, json};

fn check(cubes: &Cubes, result: &Value, proof: &str) -> Result<Verdict, Error> {
    let result = result.to_string();
    let claim = Claim::parse_all(&result).next().unwrap().unwrap();
    claim.check_proved(cubes, &mut Proof::new(proof.as_bytes())?)
}

#[track_caller]
fn accepts(cubes: &Cubes, result: &Value, proof: &str) {
    match check(cubes, result, proof) {
        Ok(verdict) => assert_eq!(verdict.unconfirmed, [""; 0]),
        Err(error) => panic!("{error}\n{:?}\n{proof:.2000}", lines_of(cubes)),
    }
}

fn proved<T>(solve: impl FnOnce(&mut Writer<Vec<u8>>) -> Result<T, Error>) -> (T, String) {
    let mut writer = Writer::new(Vec::new()).unwrap();
    let answer = solve(&mut writer).unwrap();
    (answer, String::from_utf8(writer.finish().unwrap()).unwrap())
}

fn lines_of(cubes: &Cubes) -> Vec<[String; 6]> {
    cubes.faces().iter().map(|cube| FaceOrder::TOWER.list(&cubes.labels(cube)).map(String::from)).collect()
}

fn balanced(random: &mut Random, height: usize) -> Vec<[String; 6]> {
    let mut faces: Vec<String> = (0..6 * height).map(|face| (face / 6).to_string()).collect();
    random.shuffle(&mut faces);
    faces.as_chunks().0.to_vec()
}

/// Tight, spoilt, repeated, symmetric and separate cubes in turn.
fn tower_of(seed: u64, height: usize) -> Cubes {
    let random = &mut Random::new(seed);
    let mut lines = balanced(random, height);
    match seed % 8 {
        0 => {}
        1 => lines[0][0] = "typo".into(),
        2 => lines = balanced(random, height + 1).split_off(1),
        3 => lines = lines_of(&random.planted(height, height, seed % 16 == 3)),
        4 => lines = lines_of(&random.cubes(height, height + height.min(8) / 4)),
        5 => (1..height).step_by(2).for_each(|cube| lines[cube] = lines[cube - 1].clone()),
        6 => {
            lines = lines_of(&random.planted(height, height, true))
                .into_iter()
                .map(|l| [0, 1, 0, 1, 2, 2].map(|f| l[f].clone()))
                .collect()
        }
        _ => {
            let others = lines_of(&random.planted(3, 3, true));
            lines.extend(others.into_iter().map(|line| line.map(|label| label + "'")));
            random.shuffle(&mut lines);
        }
    }
    Cubes::new(FaceOrder::TOWER, lines)
}

type Choose = fn(&Sums, &mut Meter) -> Method;

/// The proof that one engine writes, with its answer.
fn proved_by(cubes: &Cubes, count: Count, method: Choose) -> (Solution, String) {
    let mut text = format!("cubewright proof 2\ncubes {}\n", fingerprint::of_cubes(cubes)).into_bytes();
    let sink = Sink::new(&mut text);
    let prover = Prover { cubes, whole: Group::of(cubes).unwrap(), sink: &sink };
    let groups = prover.split(prover.whole.clone(), Ties::of(count));
    let solution =
        solve::count_groups(cubes, &prover.whole, groups, count, &Budget::new(), |parts, meter| {
            parts
                .iter_mut()
                .try_for_each(|part| prover.prove_by(method(part, meter), part, cubes.len(), meter))
        });
    sink.finish().unwrap();
    (solution, String::from_utf8(text).unwrap() + "end\n")
}

fn sweep(part: &Sums, meter: &mut Meter) -> Method {
    Method::Sweep(Diagram::build(part.group, part.is_directed(), Effort::Full, meter).unwrap().unwrap())
}

fn lemmas_if_unstackable(part: &Sums, meter: &mut Meter) -> Method {
    if finding::find(part.group, meter).unwrap().is_none() { Method::Lemmas } else { Method::Backtrack }
}

fn sorted_if_unstackable(part: &Sums, meter: &mut Meter) -> Method {
    Method::Selection(if finding::find(part.group, meter).unwrap().is_none() { Goal::Any } else { Goal::All })
}

#[test]
fn the_lanes_count_of_a_tower_too_tall_for_the_backtracker_is_proved() {
    let mut random = Random::new(21);
    for round in 0..24 {
        let whole = random.planted(26 + round, 26 + round, round % 4 != 1);
        let cubes = whole.subset(&Vec::from_iter(usize::from(round % 3 == 0 && round < 12)..whole.len()));
        let solution = tower::count(&cubes, Count::Graph, &Budget::new()).unwrap();
        let (_, proof) = proved_by(&cubes, Count::Graph, |_, _| Method::Selection(Goal::All));
        accepts(&cubes, &tower_result(&cubes, &solution), &proof);
    }
}

/// Each cube two or three times, turned at random, in about as many colours.
fn twins_of(seed: u64) -> Cubes {
    let random = &mut Random::new(seed);
    let (kinds, copies) = (3 + seed as usize % 6, 2 + seed as usize % 2);
    let spare = random.below(4);
    let each = random.cubes(kinds, kinds * copies + spare);
    let lines = (0..kinds * copies)
        .map(|cube| FaceOrder::TOWER.list(&each.labels(&random.tumble(&each.faces()[cube % kinds]))));
    Cubes::new(FaceOrder::TOWER, lines)
}

#[test]
fn sorting_twins_refutes_only_towers_with_no_solution() {
    let (mut refuted, mut rejected) = (0, 0);
    for seed in 0..900 {
        let cubes = twins_of(seed);
        let (solution, proof) = proved_by(&cubes, Count::Graph, |_, _| Method::Selection(Goal::Any));
        if !proof.contains("twins") {
            continue;
        }
        let nothing = Solution { lower: 0u32.into(), tower: None, ..solution.clone() };
        let nothing = tower_result(&cubes, &nothing);
        if solution.tower.is_none() {
            accepts(&cubes, &nothing, &proof);
            refuted += 1;
            continue;
        }
        let cause = check(&cubes, &tower_result(&cubes, &solution), &proof).unwrap_err().to_string();
        assert!(cause.contains("once twins are sorted"), "{cause}");
        let (excused, random) = (proof.replace("tower\n", "dead\n"), &mut Random::new(seed));
        (0..10).for_each(|_| assert!(check(&cubes, &nothing, &damaged(&excused, random)).is_err()));
        rejected += 1;
    }
    assert!(refuted > 10 && rejected > 10, "{refuted} {rejected}");
}

#[test]
fn only_equal_cubes_are_sorted_and_only_once() {
    let cubes = cubewright_read::tower("abcdef abcdef abcdeg hijklm").unwrap();
    let nothing = json!({"job": "tower", "exact": true, "answer": "0"});
    for (steps, cause) in [
        ("twins 12 56 1 3", "not equal cubes"),
        ("twins 12 56 1", "not equal cubes"),
        ("symmetry 2 1 124\ntwins 12 56 1 2", "not equal cubes"),
        ("twins 12 56 1 2\ntwins 56 12 1 2", "names a cube twice"),
        ("twins 12 56 1 2\nif 1 12\nif 2 56", "does not refute"),
        ("twins 12 56 1 2\nif 1 56\nif 2 12\ndead\nsweep 1 2 3 4", "once twins are sorted"),
    ] {
        let proof = format!(
            "cubewright proof 2\ncubes {}\npart 1 2 3 4\n{steps}\ndead\n",
            fingerprint::of_cubes(&cubes)
        );
        let error = check(&cubes, &nothing, &proof).unwrap_err().to_string();
        assert!(error.contains(cause), "{steps}: {error}");
    }
}

#[test]
fn a_lemma_that_is_forgotten_is_of_no_more_use() {
    let cubes = (0..)
        .map(|seed| tower_of(8 * seed, 14))
        .find(|cubes| tower::first(cubes, &Budget::new()).unwrap().tower.is_none())
        .unwrap();
    let (nothing, proof) = proved_by(&cubes, Count::Graph, lemmas_if_unstackable);
    let error =
        |proof: String| check(&cubes, &tower_result(&cubes, &nothing), &proof).unwrap_err().to_string();
    let mut learnt = 0;
    let forgetful = proof.lines().map(|line| {
        learnt += usize::from(line.starts_with("learn"));
        if line.starts_with("learn") { format!("{line}\nforget {learnt}\n") } else { format!("{line}\n") }
    });
    assert!(error(forgetful.collect()).contains("does not"));
    assert!(error(proof.replacen("learn", "forget 1\nlearn", 1)).contains("no such lemma"));
}

#[test]
fn every_engine_proves_every_count() {
    let mut steps = std::collections::BTreeSet::new();
    for seed in 0..320 {
        let height = 1 + seed as usize / 8 % 20;
        let cubes = tower_of(seed, if seed % 8 == 4 { height.min(7) } else { height });
        let count = Count::ALL[Random::new(seed).below(4)];
        let expected = tower::count(&cubes, count, &Budget::new()).unwrap().lower;
        let mut methods: Vec<Choose> = vec![
            |_, _| Method::Selection(Goal::All),
            lemmas_if_unstackable,
            sorted_if_unstackable,
            |_, _| Method::Backtrack,
        ];
        if height < 10 {
            methods.push(sweep as Choose);
        }
        for method in methods {
            let (solution, proof) = proved_by(&cubes, count, method);
            assert_eq!(solution.lower, expected, "seed {seed}");
            accepts(&cubes, &tower_result(&cubes, &solution), &proof);
            steps.extend(proof.lines().map(|line| {
                line.split(' ').take(if line.starts_with(['s', 'w']) { 2 } else { 1 }).collect::<String>()
            }));
        }
    }
    for step in ["symmetry2", "symmetry6", "weighFB", "weighFBLR", "learn", "dead", "tower", "if", "sweep1"] {
        assert!(steps.contains(step), "no proof had {step}");
    }
}

#[test]
fn small_counts_are_worked_out_with_no_proof() {
    for seed in 0..160 {
        let cubes = tower_of(seed, 1 + seed as usize / 8 % 6);
        for &count in Count::ALL {
            let mut result = tower_result(&cubes, &tower::count(&cubes, count, &Budget::new()).unwrap());
            let check = |result: &Value| {
                Claim::parse_all(&result.to_string()).next().unwrap().unwrap().check_cubes(&cubes)
            };
            assert_eq!(check(&result).unwrap().unconfirmed, [""; 0], "seed {seed}");
            result["answer"] =
                json!((result["answer"].as_str().unwrap().parse::<u64>().unwrap() + 8).to_string());
            assert!(check(&result).is_err());
        }
    }
}

#[test]
fn the_chosen_engine_proves_towers_obstacles_and_repaints() {
    let budget = &Budget::new();
    for seed in 0..96 {
        let cubes = tower_of(seed, if seed % 8 == 4 { 8 } else { 3 + seed as usize / 4 });
        let count = Count::ALL[Random::new(seed).below(4)];
        let (solution, proof) = proved(|writer| writer.count(&cubes, count, budget));
        accepts(&cubes, &tower_result(&cubes, &solution), &proof);
        let (solution, proof) = proved(|writer| writer.first(&cubes, budget));
        accepts(&cubes, &tower_result(&cubes, &solution), &proof);
        let (obstacle, proof) = proved(|writer| writer.obstacle(&cubes, budget));
        accepts(&cubes, &obstacle_result(&cubes, &obstacle), &proof);

        let cubes = Random::new(seed).cubes(1 + seed as usize, 2 + seed as usize % 23);
        let options = repaint::Options::new().mirrors(seed % 2 == 0);
        let (solution, proof) = proved(|writer| writer.repaint(&cubes, options, budget));
        accepts(&cubes, &repaint_result(&cubes, &solution), &proof);
    }
}

#[test]
fn a_tall_tower_is_refuted_by_one_weighing() {
    let weights =
        |group: &Group| lagrangian::refute(group, 300, &mut Monitor::new(&Budget::new()).meter()).unwrap();
    let needs_weights = |cubes: &Cubes| {
        Group::of(cubes)
            .unwrap()
            .split(Ties::Contested)
            .is_some_and(|parts| weights(&parts[parts.len() - 1]).is_some())
    };
    let cubes = (160..200).map(|colours| Random::new(1).cubes(150, colours)).find(needs_weights).unwrap();
    let (solution, proof) = proved_by(&cubes, Count::Graph, |part, meter| {
        lagrangian::refute(part.group, 300, meter).unwrap().map_or(Method::Backtrack, Method::Weights)
    });
    assert!(proof.contains(" FBLR "));
    accepts(&cubes, &tower_result(&cubes, &solution), &proof);
}

#[test]
fn threads_write_the_same_proof() {
    let cubes = Random::new(1).planted(48, 48, true);
    let [one, many] = [1, 4]
        .map(|threads| proved(|writer| writer.count(&cubes, Count::Views, &Budget::new().threads(threads))));
    assert!(one.1 == many.1 && one.0.tower == many.0.tower);
    accepts(&cubes, &tower_result(&cubes, &many.0), &many.1);
}

/// A line dropped, repeated or changed in one number, a tower called refuted, or the end cut off.
fn damaged(proof: &str, random: &mut Random) -> String {
    let mut lines: Vec<String> = proof.lines().map(String::from).collect();
    for _ in 0..1 + random.below(2) {
        let at = 2 + random.below(lines.len() - 2);
        match random.below(6) {
            0 if lines.len() > 3 => drop(lines.remove(at)),
            1 => lines.insert(at, lines[at].clone()),
            2 => lines = [&lines[..at], &["end".into()]].concat(),
            3 => {
                let excuses = [
                    "dead".into(),
                    lines.iter().find(|line| line.starts_with("weigh")).cloned().unwrap_or_default(),
                ];
                let towers = lines.iter_mut().filter(|line| *line == "tower" || line.starts_with("sweep"));
                towers.skip(random.below(2)).for_each(|line| line.clone_from(&excuses[random.below(2)]));
            }
            _ => {
                let mut words: Vec<String> = lines[at].split(' ').map(String::from).collect();
                let word = random.below(words.len());
                let is_short_weights = words[0] == "weigh" && word == 2;
                let start = if is_short_weights { random.below(words[word].len()) } else { 0 };
                let end = if is_short_weights { start + 1 } else { words[word].len() };
                words[word].replace_range(
                    start..end,
                    &[random.below(7), random.below(67), 123_456][random.below(3)].to_string(),
                );
                lines[at] = words.join(" ");
            }
        }
    }
    lines.join("\n")
}

#[test]
fn no_damaged_proof_shows_a_false_count() {
    let mut rejected = 0;
    for seed in (0..64).filter(|seed| seed % 8 != 4) {
        let cubes = tower_of(seed, 6 + seed as usize / 8);
        let method = [|_: &Sums, _: &mut Meter| Method::Selection(Goal::All), lemmas_if_unstackable, sweep]
            [seed as usize % 3];
        let (solution, proof) = proved_by(&cubes, Count::Sides, method);
        let honest = tower_result(&cubes, &solution);
        let random = &mut Random::new(seed);
        for _ in 0..60 {
            let proof = damaged(&proof, random);
            // A proof that holds but gives another number would be the means to prove that number.
            let verdict = check(&cubes, &honest, &proof);
            assert!(
                !verdict.as_ref().is_err_and(|error| error.to_string().contains("the result says")),
                "{verdict:?}\n{proof}"
            );
            rejected += usize::from(verdict.is_err());
        }
        for wrong in
            [&solution.lower + 1u32, 0u32.into()].into_iter().filter(|wrong| *wrong != solution.lower)
        {
            let tower = solution.tower.clone().filter(|_| wrong > 0u32.into());
            let forged = tower_result(&cubes, &Solution { lower: wrong, tower, ..solution.clone() });
            assert!(check(&cubes, &forged, &proof).is_err());
        }
    }
    assert!(rejected > 2000, "{rejected}");
}

#[test]
fn a_false_lemma_and_another_puzzles_proof_are_rejected() {
    let solvable = Random::new(1).planted(12, 12, true);
    let is_unsolvable = |cubes: &Cubes| tower::first(cubes, &Budget::new()).unwrap().tower.is_none();
    let unsolvable = (0..).map(|seed| tower_of(8 * seed, 12)).find(is_unsolvable).unwrap();
    let (nothing, proof) = proved_by(&unsolvable, Count::Graph, lemmas_if_unstackable);
    assert!(nothing.tower.is_none() && proof.contains("learn"));
    let forged = tower_result(&solvable, &nothing);
    assert!(check(&solvable, &forged, &proof).unwrap_err().to_string().contains("not a proof about these"));
    let relabelled = proof.replace(&fingerprint::of_cubes(&unsolvable), &fingerprint::of_cubes(&solvable));
    assert!(
        check(&solvable, &forged, &relabelled).unwrap_err().to_string().contains("lemma does not follow")
    );
}

#[test]
fn no_proof_makes_an_obstacle_smallest_or_a_target_best_that_is_not() {
    let budget = &Budget::new();
    let mut larger = 0;
    for seed in 0..40 {
        let random = &mut Random::new(seed);
        let cubes = random.cubes(12, 12);
        let (mut obstacle, proof) = proved(|writer| writer.obstacle(&cubes, budget));
        if let Some(extra) =
            (0..12).find(|cube| !obstacle.cubes.contains(cube)).filter(|_| obstacle.tower.is_none())
        {
            larger += 1;
            let stackable = Obstacle { cubes: [&obstacle.cubes[1..], &[extra]].concat(), ..obstacle.clone() };
            obstacle.cubes.push(extra);
            let is_stackable = tower::first(&cubes.subset(&stackable.cubes), budget).unwrap().tower.is_some();
            for forged in [obstacle].into_iter().chain(is_stackable.then_some(stackable)) {
                let forged = obstacle_result(&cubes, &forged);
                assert!(
                    Claim::parse_all(&forged.to_string())
                        .next()
                        .unwrap()
                        .unwrap()
                        .check_cubes(&cubes)
                        .is_err()
                );
                assert!(check(&cubes, &forged, &proof).is_err());
                (0..20).for_each(|_| assert!(check(&cubes, &forged, &damaged(&proof, random)).is_err()));
            }
        }

        // The best of some other targets, which is often within one face of the optimum.
        let options = repaint::Options::new().mirrors(seed % 2 == 0);
        let (best, proof) = proved(|writer| writer.repaint(&cubes, options, budget));
        let nearby = (0..200).map(|_| {
            let mut worse = best.clone();
            worse.target.0[random.below(6)] = cubes.faces()[random.below(12)].0[0];
            worse.upper = cubes.faces().iter().map(|cube| worse.fit(cube).repaint.len() as u64).sum();
            repaint::Solution { lower: worse.upper, ..worse }
        });
        let worse = nearby.filter(|worse| worse.upper > best.upper).min_by_key(|worse| worse.upper).unwrap();
        let forged = repaint_result(&cubes, &worse);
        assert!(Claim::parse_all(&forged.to_string()).next().unwrap().unwrap().check_cubes(&cubes).is_err());
        assert!(check(&cubes, &forged, &proof).is_err());
        (0..10).for_each(|_| assert!(check(&cubes, &forged, &damaged(&proof, random)).is_err()));
    }
    assert!(larger > 10);
}
