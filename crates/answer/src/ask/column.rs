//! A column of all the cubes with distinct sides is a tower, whose search is far faster.

use cubewright_core::{BigUint, Budget};
use cubewright_solve::arrange::{Count, Filling, Placed, Problem, Rule, Rules, Solution};
use cubewright_solve::tower;

/// `None` if the box is no such column, or its count does not follow from a tower's.
pub fn as_tower(problem: &Problem, count: Option<Count>, budget: &Budget) -> Option<Solution> {
    let (cubes, in_order) = (problem.cubes(), problem.rules().in_order);
    // One face is always distinct, and uniform.
    let ends = problem.rules().ends;
    if matches!(ends, Rule::Sum(_)) {
        return None;
    }
    let column = Rules::new([1, 1, cubes.len() as u32]).sides(Rule::Distinct).ends(ends).in_order(in_order);
    if *problem.rules() != column {
        return None;
    }
    let mut found = match count {
        Some(Count::Placements) => tower::count(cubes, tower::Count::Placements, budget).ok()?,
        _ => tower::first(cubes, budget).ok()?,
    };
    match count {
        Some(Count::Arrangements) if found.tower.is_some() => return None,
        Some(Count::Placements) if !in_order => found.lower *= (1..=cubes.len()).product::<BigUint>(),
        _ => {}
    }
    let place = |(cube, rotation)| Placed { cube, rotation };
    let filling = found
        .tower
        .map(|tower| Filling { cells: tower.rotations.into_iter().enumerate().map(place).collect() });
    Some(Solution { count, exact: found.exact, lower: found.lower, filling, nodes: found.nodes })
}

#[test]
fn a_tower_answers_as_the_box_does() {
    for seed in 0..60 {
        let (height, budget) = (1 + seed as usize % 5, &Budget::new());
        let rules = Rules::new([1, 1, height as u32]).sides(Rule::Distinct).in_order(seed % 2 == 0);
        let problem =
            Problem::new(cubewright_core::random::Random::new(seed).cubes(height, height + 1), rules)
                .unwrap();
        for count in [Count::Placements, Count::Sets] {
            let expected = cubewright_solve::arrange::count(&problem, count, budget).lower;
            assert_eq!(as_tower(&problem, Some(count), budget).unwrap().answer(), Some(&expected));
        }
    }
}
