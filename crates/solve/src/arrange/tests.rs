//! Against brute force from the definitions, with a geometry of its own.

use super::*;
use crate::tower;
use cubewright_core::random::Random;
use cubewright_core::{Budget, Colour, Cubes, Face, FaceOrder, Faces, Rotation, catalogue};
use fearless_simd::Level;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;

/// By the centre of each cell, in half cells from the centre of the box.
type Looks = BTreeMap<[i32; 3], Faces<Colour>>;

fn centres([width, depth, height]: [u32; 3]) -> Vec<[i32; 3]> {
    let along = |side: u32| (0..side as i32).map(move |at| 2 * at + 1 - side as i32);
    along(height).flat_map(|z| along(depth).flat_map(move |y| along(width).map(move |x| [x, y, z]))).collect()
}

/// Whether the cells so far break no rule. Sums are checked once a face is whole.
fn obeys(problem: &Problem, centres: &[[i32; 3]], looks: &Looks) -> bool {
    let rules = problem.rules();
    Face::ALL.into_iter().all(|face| {
        let beyond = |centre: &[i32; 3]| [0, 1, 2].map(|axis| centre[axis] + 2 * face.normal()[axis]);
        let outer: Vec<_> = centres.iter().filter(|centre| !centres.contains(&beyond(centre))).collect();
        let shown: Vec<&str> = outer
            .iter()
            .filter_map(|centre| Some(problem.cubes().label(looks.get(*centre)?[face])))
            .collect();
        let different = shown.iter().collect::<BTreeSet<_>>().len();
        let meets = |(centre, look): (&[i32; 3], &Faces<Colour>)| match (
            looks.get(&beyond(centre)),
            rules.touching,
        ) {
            (None, _) | (_, Touching::Any) => true,
            (Some(next), touching) => (next[face.opposite()] == look[face]) == (touching == Touching::Match),
        };
        looks.iter().all(meets)
            && rules.target.iter().all(|target| shown.iter().all(|label| *label == target[face]))
            && match if matches!(face, Face::U | Face::D) { rules.ends } else { rules.sides } {
                Rule::Any => true,
                Rule::Distinct => different == shown.len(),
                Rule::Uniform => different <= 1,
                Rule::Sum(sum) => {
                    shown.len() < outer.len()
                        || shown.iter().map(|label| label.parse::<i64>().unwrap()).sum::<i64>() == sum
                }
            }
    })
}

fn least_turned(looks: &Looks) -> Looks {
    let turned = |turn: Rotation| -> Looks {
        let moved = |centre: &[i32; 3]| {
            [Face::R, Face::B, Face::U]
                .map(|to| (0..3).map(|axis| centre[axis] * turn.source(to).normal()[axis]).sum())
        };
        looks.iter().map(|(centre, look)| (moved(centre), turn.apply(look))).collect()
    };
    Rotation::all().map(turned).min().unwrap()
}

/// A problem that takes brute force more steps than this is passed over.
const MOST_STEPS: u32 = 12_000;

#[derive(Default)]
struct Found {
    steps: u32,
    placements: u64,
    fillings: BTreeSet<Looks>,
    sets: BTreeSet<BTreeSet<usize>>,
}

fn brute_force(
    problem: &Problem,
    centres: &[[i32; 3]],
    used: &mut Vec<usize>,
    looks: &mut Looks,
    ways: u64,
    found: &mut Found,
) {
    let Some(&centre) = centres.get(used.len()) else {
        found.placements += ways;
        found.fillings.insert(looks.clone());
        found.sets.insert(used.iter().copied().collect());
        return;
    };
    for (cube, faces) in problem.cubes().faces().iter().enumerate() {
        if found.steps > MOST_STEPS
            || used.contains(&cube)
            || (problem.rules().in_order && cube != used.len())
        {
            continue;
        }
        let mut rotations = BTreeMap::<_, u64>::new();
        Rotation::all().for_each(|turn| *rotations.entry(turn.apply(faces)).or_default() += 1);
        for (look, rotations) in rotations {
            found.steps += 1;
            looks.insert(centre, look);
            if obeys(problem, centres, looks) {
                used.push(cube);
                brute_force(problem, centres, used, looks, ways * rotations, found);
                used.pop();
            }
            looks.remove(&centre);
        }
    }
}

/// Few colours, so that there are fillings, with repeated, symmetric and renamed cubes.
fn problem_of(seed: u64) -> Option<Problem> {
    let random = &mut Random::new(seed);
    let size =
        [[1, 1, 1], [1, 1, 2], [2, 1, 1], [1, 3, 1], [1, 1, 3], [2, 2, 1], [2, 1, 2], [1, 2, 2], [2, 2, 2]]
            [random.below(9)];
    let cells = size.iter().product::<u32>() as usize;
    let colours = if cells == 8 { 2 } else { 2 + random.below(2) };
    let mut lines: Vec<[usize; 6]> = Vec::new();
    while lines.len() < cells + random.below(3) {
        let [a, b, c, d, e, f] = [(); 6].map(|()| random.below(colours));
        lines.push(match (random.below(5), lines.last()) {
            (0 | 1, Some(&last)) => FaceOrder::TOWER.list(&random.tumble(&FaceOrder::TOWER.arrange(last))),
            (2, Some(last)) => last.map(|colour| (colour + 1) % colours),
            (choice, _) if choice == 3 || cells == 8 => [a, b, a, b, c, c],
            _ => [a, b, c, d, e, f],
        });
    }
    let mut rule = || {
        [Rule::Any, Rule::Uniform, Rule::Uniform, Rule::Distinct, Rule::Sum(random.below(4) as i64)]
            [random.below(5)]
    };
    let mut rules = Rules::new(size)
        .sides(rule())
        .ends(rule())
        .touching(Touching::ALL[random.below(3)])
        .in_order(random.below(4) == 0);
    if random.below(5) == 0 {
        rules = rules
            .sides(Rule::Any)
            .ends(Rule::Any)
            .target(FaceOrder::TOWER.arrange(lines[0]).map(|colour| colour.to_string()));
    }
    Problem::new(
        Cubes::new(FaceOrder::TOWER, lines.iter().map(|line| line.map(|colour| colour.to_string()))),
        rules,
    )
    .ok()
}

#[test]
fn counts_and_lists_agree_with_brute_force() {
    let budget = &Budget::new().threads(1);
    let mut solvable = 0;
    for (seed, problem) in (0..700).filter_map(|seed| Some((seed, problem_of(seed)?))) {
        let centres = centres(problem.rules().size);
        let quick = count(&problem, Count::Arrangements, budget);
        if quick.lower > 600u32.into()
            || (centres.len() == 8 && !problem.rules().in_order && quick.nodes > 300)
        {
            continue;
        }
        let mut found = Found::default();
        brute_force(&problem, &centres, &mut Vec::new(), &mut Looks::new(), 1, &mut found);
        if found.steps > MOST_STEPS {
            continue;
        }
        solvable += usize::from(found.placements > 0);
        let arrangements = found.fillings.iter().map(least_turned).collect::<BTreeSet<_>>().len();
        let looks_of = |filling: &Filling| -> Looks {
            (0..centres.len()).map(|cell| (centres[cell], filling.look(&problem, cell))).collect()
        };
        assert_eq!(
            first(&problem, budget)
                .filling
                .is_some_and(|filling| found.fillings.contains(&looks_of(&filling))),
            arrangements > 0
        );
        for (&kind, expected) in
            Count::ALL.iter().zip([arrangements as u64, found.placements, found.sets.len() as u64])
        {
            // The second has room for only two sets at a time.
            for (level, bytes) in [(Level::new(), 1 << 20), (Level::fallback(), 200)] {
                let solution = solve::solve(&problem, Some(kind), level, bytes, budget);
                assert_eq!(solution.answer(), Some(&expected.into()), "seed {seed}, {kind}");
            }
            if expected > 600 {
                continue;
            }
            let mut keys = BTreeSet::new();
            let listed = for_each(&problem, kind, budget, |filling| {
                let cubes: BTreeSet<usize> = filling.cells.iter().map(|placed| placed.cube).collect();
                assert!(found.fillings.contains(&looks_of(filling)) && found.sets.contains(&cubes));
                keys.insert(match kind {
                    Count::Arrangements => format!("{:?}", least_turned(&looks_of(filling))),
                    Count::Placements => format!("{filling:?}"),
                    Count::Sets => format!("{cubes:?}"),
                });
                ControlFlow::Continue(())
            });
            assert_eq!(
                (listed.answer(), keys.len() as u64),
                (Some(&expected.into()), expected),
                "seed {seed}, {kind}"
            );
        }
    }
    assert!(solvable > 100, "{solvable}");
}

/// Too large for brute force: sums near what the cubes can show, some with other rules, and repeated cubes.
fn larger_problem(seed: u64) -> Option<Problem> {
    let random = &mut Random::new(seed);
    let size = [[1, 1, 4], [4, 1, 1], [2, 2, 1], [1, 2, 2], [3, 1, 1], [1, 3, 2], [1, 1, 5], [2, 1, 1]]
        [random.below(8)];
    let cells = size.iter().product::<u32>() as usize;
    let (numbers, least) = (2 + random.below(5), random.below(3) as i64 - 1);
    let mut lines: Vec<[i64; 6]> = Vec::new();
    while lines.len() < cells + random.below(2) {
        let fresh = [(); 6].map(|()| least + random.below(numbers) as i64);
        lines.push(lines.last().copied().filter(|_| random.below(3) == 0).unwrap_or(fresh));
    }
    let mut rule = |area: u32| {
        let sum = Rule::Sum((0..area).map(|_| least + random.below(numbers) as i64).sum());
        [sum, sum, sum, Rule::Distinct, Rule::Any, Rule::Distinct, Rule::Uniform][random.below(7)]
    };
    let rules = Rules::new(size).sides(rule(size[0].max(size[1]) * size[2])).ends(rule(size[0] * size[1]));
    let cubes = Cubes::new(FaceOrder::TOWER, lines.iter().map(|line| line.map(|number| number.to_string())));
    Problem::new(cubes, rules.in_order(random.below(5) == 0)).ok()
}

#[test]
fn every_search_agrees_with_the_one_by_cells() {
    use super::search::{classes::Classes, learning::Learner};
    use super::search::{
        dealer::Dealer, node::Constraints, symmetry::Symmetries, tasks::Tasks, walker::Goal,
    };
    let budget = Budget::new().threads(1);
    let monitor = cubewright_core::budget::Monitor::new(&budget);
    let mut answers = [0; 2];
    for (seed, problem) in (0..260).filter_map(|seed| Some((seed, larger_problem(seed)?))) {
        let board = &board::Board::new(&problem);
        let (goal, is_placements) =
            if seed % 2 == 0 { (Goal::Placements, true) } else { (Goal::Looks, false) };
        let Some(classes) = &Classes::new(board) else { continue };
        let constraints = Constraints::new(board, board.walls(), None);
        let tasks =
            Tasks::new(&constraints, &Symmetries::of(board), &goal, Level::new(), &mut monitor.meter())
                .unwrap();
        let expected = tasks.count(is_placements, &monitor);
        assert_eq!(
            Dealer::new(board, classes).count(is_placements, &mut monitor.meter()),
            expected,
            "seed {seed}"
        );
        let is_filled = expected.0 > 0u32.into();
        answers[usize::from(is_filled)] += 1;
        let dealt = Dealer::new(board, classes).first(u64::MAX, &mut monitor.meter()).unwrap();
        let learnt = (!classes.has_a_sum()).then(|| Learner::new(classes, &monitor).first(u64::MAX).unwrap());
        let found = [dealt].into_iter().chain(learnt).map(|pieces| Some(board.filling(&pieces?, |_| true)));
        for filling in found.chain([first(&problem, &budget).filling]) {
            assert_eq!(
                filling.map(|filling| is_filling(&problem, &filling)),
                is_filled.then_some(true),
                "seed {seed}"
            );
        }
    }
    assert!(answers.iter().all(|&boxes| boxes > 40), "{answers:?}");
}

/// A box with a sum on every face, of cubes with a few numbers, some of them equal or symmetric.
fn summed_box(seed: u64, size: [u32; 3], spare: usize, touching: Touching) -> Problem {
    let random = &mut Random::new(seed);
    let numbers = Vec::from_iter((0..2 + random.below(2)).map(|_| random.below(9) as i64 - 2));
    let mut lines: Vec<[i64; 6]> = Vec::new();
    while lines.len() < size.iter().product::<u32>() as usize + spare {
        let [a, b, c, d, e, f] = [(); 6].map(|()| numbers[random.below(numbers.len())]);
        lines.push(match (random.below(4), lines.last()) {
            (0, Some(&last)) => last,
            (1, _) => [a, b, a, b, c, c],
            (2, _) => [a, a, a, a, a, b],
            _ => [a, b, c, d, e, f],
        });
    }
    let mut sum = |area: u32| Rule::Sum((0..area).map(|_| numbers[random.below(numbers.len())]).sum());
    let rules = Rules::new(size).sides(sum(size[0] * size[2])).ends(sum(size[0] * size[1]));
    let cubes = Cubes::new(FaceOrder::TOWER, lines.iter().map(|line| line.map(|number| number.to_string())));
    Problem::new(cubes, rules.touching(touching)).unwrap()
}

fn is_filling(problem: &Problem, filling: &Filling) -> bool {
    let centres = centres(problem.rules().size);
    let looks = Looks::from_iter((0..centres.len()).map(|cell| (centres[cell], filling.look(problem, cell))));
    let cubes = BTreeSet::from_iter(filling.cells.iter().map(|placed| placed.cube));
    cubes.len() == centres.len() && obeys(problem, &centres, &looks)
}

#[test]
fn two_halves_and_the_beam_fill_just_the_boxes_that_can_be_filled() {
    use super::search::{beam::Beam, classes::Classes, dealer::Dealer, halves::Halves};
    let budget = Budget::new().threads(1);
    let monitor = cubewright_core::budget::Monitor::new(&budget);
    let (mut answers, mut by_beam) = ([0; 2], 0);
    for seed in 0..120 {
        let problem = summed_box(seed, [2; 3], seed as usize % 4 / 3, Touching::Any);
        let (board, meter) = (&board::Board::new(&problem), &mut monitor.meter());
        let classes = Classes::new(board).unwrap();
        let is_filled = Dealer::new(board, &classes).first(u64::MAX, meter).unwrap().is_some();
        let is_right = |pieces: Vec<_>| is_filling(&problem, &board.filling(&pieces, |_| true));
        let matched = Halves::new(board).unwrap().first(meter).unwrap();
        assert_eq!(matched.map(is_right), is_filled.then_some(true), "seed {seed}");
        if let Some(pieces) = Beam::new(board, &classes).unwrap().search(1_000_000, meter).unwrap() {
            assert!(is_right(pieces), "seed {seed}");
            by_beam += 1;
        }
        answers[usize::from(is_filled)] += 1;
    }
    assert!(answers.iter().all(|&boxes| boxes > 20) && by_beam > 20, "{answers:?}, {by_beam}");
}

#[test]
fn an_odd_hidden_sum_rules_out_only_boxes_with_no_filling() {
    let mut answers = [0; 2];
    for seed in 0..600 {
        let size = [[1, 1, 2], [1, 1, 3], [2, 2, 1]][seed as usize % 3];
        let problem = summed_box(seed, size, seed as usize % 5 / 4, Touching::Match);
        let mut found = Found::default();
        brute_force(&problem, &centres(size), &mut Vec::new(), &mut Looks::new(), 1, &mut found);
        if found.steps <= MOST_STEPS {
            let filling = first(&problem, &Budget::new()).filling;
            let expected = (found.placements > 0).then_some(true);
            assert_eq!(filling.map(|filling| is_filling(&problem, &filling)), expected, "seed {seed}");
            answers[usize::from(expected.is_some())] += 1;
        }
    }
    assert!(answers.iter().all(|&boxes| boxes > 40), "{answers:?}");
}

#[test]
fn the_formula_is_satisfiable_exactly_when_there_is_a_filling() {
    use batsat::SolverInterface;
    let mut answers = [0; 2];
    for (seed, problem) in (0..500).filter_map(|seed| Some((seed, problem_of(seed)?))) {
        let (mut formula, mut solver) = (Vec::new(), batsat::BasicSolver::default());
        write_cnf(&problem, &mut formula).unwrap();
        batsat::dimacs::parse(&mut &formula[..], &mut solver, true, false).unwrap();
        let is_filled = first(&problem, &Budget::new()).filling.is_some();
        assert_eq!(solver.solve_limited(&[]) == batsat::lbool::TRUE, is_filled, "seed {seed}");
        answers[usize::from(is_filled)] += 1;
    }
    assert!(answers.iter().all(|&boxes| boxes > 100), "{answers:?}");
}

#[test]
fn a_column_in_order_has_the_placements_of_a_tower() {
    for seed in 0..40 {
        let height = 1 + seed as usize % 8;
        let cubes = Random::new(seed).planted(height, height + seed as usize % 2, false);
        let expected = tower::count(&cubes, tower::Count::Placements, &Budget::new()).unwrap().lower;
        let rules = Rules::new([1, 1, height as u32]).sides(Rule::Distinct).in_order(true);
        assert_eq!(
            count(&Problem::new(cubes, rules).unwrap(), Count::Placements, &Budget::new()).lower,
            expected
        );
    }
}

fn macmahon(rules: Rules) -> Problem {
    Problem::new(catalogue::find("macmahon").unwrap().cubes(), rules).unwrap()
}

#[test]
fn symmetry_and_threads_change_nothing() {
    let plain = |size| Rules::new(size).sides(Rule::Uniform).ends(Rule::Uniform).touching(Touching::Match);
    let problem = macmahon(plain([2, 2, 2]));
    for &kind in Count::ALL {
        let listed = for_each(&problem, kind, &Budget::new(), |_| ControlFlow::Continue(()));
        assert_eq!(count(&problem, kind, &Budget::new()).lower, listed.lower, "{kind}");
    }
    let [one, many] = [1, 4].map(|threads| {
        count(&macmahon(plain([2, 2, 4])), Count::Placements, &Budget::new().threads(threads))
    });
    assert_eq!((&one.lower, &one.filling), (&175_680u32.into(), &many.filling));
    assert_eq!(one.lower, many.lower);
}

#[test]
fn equal_cubes_are_counted_in_bulk() {
    let cubes = Cubes::new(FaceOrder::TOWER, [["a"; 6]; 70]);
    let problem = Problem::new(cubes, Rules::new([4, 4, 4]).touching(Touching::Match)).unwrap();
    let placements = (7..=70u32).map(|cube| cubewright_core::BigUint::from(24 * cube)).product();
    let counts: Vec<_> = Count::ALL.iter().map(|&kind| count(&problem, kind, &Budget::new()).lower).collect();
    assert_eq!(counts, [1u32.into(), placements, 131_115_985u32.into()]);
}

#[test]
fn a_stopped_count_is_a_bound_with_a_filling() {
    let problem = macmahon(Rules::new([3, 3, 3]).touching(Touching::Differ));
    for &kind in Count::ALL {
        let flag = std::sync::Arc::<std::sync::atomic::AtomicBool>::default();
        let budget = Budget::new().cancelled_by(flag.clone());
        let budget = budget.on_progress(move |progress| {
            flag.store(progress.nodes > 60_000, std::sync::atomic::Ordering::Relaxed)
        });
        let solution = count(&problem, kind, &budget);
        assert!(!solution.exact && solution.filling.is_some() && solution.lower > 1u32.into(), "{kind}");
    }
}
