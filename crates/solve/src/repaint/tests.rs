//! Holds each search of `repaint` to trying every turning.

use super::pool::{Frequencies, Pool};
use super::*;
use cubewright_core::FaceOrder;
use cubewright_core::random::Random;
use std::time::Duration;

fn kept_by(target: &Faces<Colour>, cubes: &Cubes, mirrors: bool) -> u32 {
    let matches =
        |turned: Faces<Colour>| Face::ALL.iter().filter(|&&f| turned[f] == target[f]).count() as u32;
    let best = |cube| Rotation::symmetries(mirrors).map(|r| matches(r.apply(cube))).max().unwrap();
    cubes.faces().iter().map(best).sum()
}

/// From the definition: every turning, with each face repainted to its commonest colour.
fn kept_by_turning(standing: &mut Vec<Faces<Colour>>, rest: &[Faces<Colour>], mirrors: bool) -> u32 {
    let Some((cube, rest)) = rest.split_first() else {
        let votes =
            |face, cube: &Faces<Colour>| standing.iter().filter(|other| other[face] == cube[face]).count();
        return Face::ALL.iter().map(|&f| standing.iter().map(|c| votes(f, c)).max().unwrap() as u32).sum();
    };
    let turns = if standing.is_empty() { 1 } else { 48 };
    let kept = Rotation::symmetries(mirrors).take(turns).map(|rotation| {
        standing.push(rotation.apply(cube));
        let kept = kept_by_turning(standing, rest, mirrors);
        standing.pop();
        kept
    });
    kept.max().unwrap()
}

fn kept_by_every_target(cubes: &Cubes, mirrors: bool) -> u32 {
    let colours = cubes.colours().len() as u32;
    let target = |code: u32| Faces([0, 1, 2, 3, 4, 5]).map(|face| Colour(code / colours.pow(face) % colours));
    (0..colours.pow(6)).map(|code| kept_by(&target(code), cubes, mirrors)).max().unwrap()
}

fn levels() -> Vec<Level> {
    let mut levels = vec![Level::new(), Level::baseline(), Level::fallback()];
    #[cfg(target_arch = "x86_64")]
    levels.extend(Level::new().as_avx2().map(Level::Avx2));
    levels
}

/// The faces kept as the list scorer and each SIMD level's bitset scorer find it, over all colours.
fn kept_by_each_scorer(cubes: &Cubes, mirrors: bool) -> Vec<u32> {
    let budget = Budget::new();
    let monitor = Monitor::new(&budget);
    let meter = &mut monitor.meter();
    let pool = Pool::new(cubes, &Frequencies::of(cubes, meter).unwrap().ranked, mirrors, meter).unwrap();
    let all_faces = 6 * cubes.len() as u32;
    let start = search::Start { to_beat: 0, all_faces, outside: 0, at_most: all_faces };
    let lists = sparse::Lists::new(&pool, meter).unwrap();
    let mut outcomes = vec![search::run(&pool, || lists.scorer(), start, &monitor)];
    for level in levels() {
        let bitsets = dense::Bitsets::new(level, &pool, meter).unwrap();
        outcomes.push(search::run(&pool, || bitsets.scorer(), start, &monitor));
        // Its memory grows with the square of the colours, so the solver never takes it for so many.
        if pool.colours() < 1000 {
            let holders = super::incremental::Holders::new(level, &pool, meter).unwrap();
            outcomes.push(search::run(&pool, || holders.scorer(&bitsets), start, &monitor));
        }
    }
    outcomes.into_iter().map(|outcome| outcome.unwrap().best.unwrap().faces).collect()
}

fn checked_answer(cubes: &Cubes, mirrors: bool) -> u32 {
    let solution = solve(cubes, Options::new().mirrors(mirrors), &Budget::new());
    let repaints: usize = cubes.faces().iter().map(|cube| solution.fit(cube).repaint.len()).sum();
    assert_eq!(solution.answer(), Some(repaints as u64));
    kept_by(&solution.target, cubes, mirrors)
}

#[test]
fn every_path_agrees_with_trying_all_turnings() {
    let mut random = Random::new(1);
    for round in 0..120 {
        let size = 1 + round % 4;
        let colours = 1 + random.below(12);
        let mirrors = round % 5 == 0;
        let cubes = random.cubes(size, colours);
        let expected = kept_by_turning(&mut Vec::new(), cubes.faces(), mirrors);
        assert_eq!(checked_answer(&cubes, mirrors), expected);
        let portable = few::solve(Level::fallback(), cubes.faces(), mirrors);
        assert!(levels().into_iter().all(|level| few::solve(level, cubes.faces(), mirrors) == portable));
        assert!(kept_by_each_scorer(&cubes, mirrors).iter().all(|&kept| kept == expected));
    }
}

#[test]
fn the_search_agrees_with_trying_all_targets() {
    let mut random = Random::new(2);
    for round in 0..40 {
        let (size, colours) = if round < 2 { (900, 3) } else { (5 + random.below(20), 2 + random.below(3)) };
        let cubes = random.cubes(size, colours);
        let mirrors = round % 3 == 0;
        assert_eq!(checked_answer(&cubes, mirrors), kept_by_every_target(&cubes, mirrors));
    }
}

#[test]
fn leaving_out_rare_colours_loses_nothing() {
    let mut random = Random::new(3);
    for round in 0..30 {
        let size = 5 + random.below(40);
        let colours = 15 + random.below(25);
        let cubes = random.cubes(size, colours);
        let mirrors = round % 3 == 0;
        let answer = checked_answer(&cubes, mirrors);
        assert!(kept_by_each_scorer(&cubes, mirrors).iter().all(|&kept| kept == answer));
    }
}

#[test]
fn turning_cubes_and_renaming_colours_change_nothing() {
    let mut random = Random::new(4);
    for size in 1..30 {
        let cubes = random.cubes(size, 9);
        let tumbled = cubes.faces().iter().rev().map(|cube| random.tumble(cube).map(|c| format!("c{}", c.0)));
        let tumbled = Cubes::new(
            FaceOrder::PAIRS,
            tumbled.map(|cube| FaceOrder::PAIRS.faces().map(|f| cube[f].clone())),
        );
        assert_eq!(checked_answer(&cubes, false), checked_answer(&tumbled, false));
    }
}

#[test]
fn threads_agree_on_the_target() {
    let mut random = Random::new(5);
    for _ in 0..6 {
        let cubes = random.cubes(60, 30);
        let target = |threads| solve(&cubes, Options::new(), &Budget::new().threads(threads)).target;
        assert_eq!([target(2), target(5)], [target(1); 2]);
    }
}

#[test]
fn a_stopped_search_brackets_the_answer() {
    let cubes = Random::new(6).cubes(500, 24);
    let stopped = solve(&cubes, Options::new(), &Budget::new().time_limit(Duration::ZERO));
    let answer = 3000 - u64::from(checked_answer(&cubes, false));
    assert_eq!(stopped.answer(), None);
    assert!((stopped.lower..=stopped.upper).contains(&answer));
    assert_eq!(stopped.upper, 3000 - u64::from(kept_by(&stopped.target, &cubes, false)));
}

#[test]
fn more_colours_than_are_tabulated_give_the_best_target() {
    let label = |cube: usize, face: usize| match (cube, face) {
        (0 | 1, 0 | 1 | 5) => format!("first{face}"),
        (_, 0..3) => format!("{face}-{}", [cube / 2, cube.div_ceil(2), cube % 700][face]),
        _ => format!("own{cube}-{face}"),
    };
    let cubes =
        Cubes::new(FaceOrder::REPAINT, (0..1400).map(|cube| std::array::from_fn(|face| label(cube, face))));
    let budget = Budget::new();
    let monitor = Monitor::new(&budget);
    let ranked = Frequencies::of(&cubes, &mut monitor.meter()).unwrap().ranked;
    assert!(ranked.iter().filter(|&&(_, holders)| holders == 2).count() > 2048);
    // No colour is on more than two cubes, so six faces keep at most 12, and six unrelated colours keep that.
    assert_eq!(kept_by_each_scorer(&cubes, false)[0], 12);
    assert_eq!(checked_answer(&cubes, false), 12);
}
