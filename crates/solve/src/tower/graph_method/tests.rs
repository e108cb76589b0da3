//! Each step of an explanation, against the cubes.

use super::*;
use crate::tower::{Count, Request, count, design};
use cubewright_core::random::Random;

fn every_choice(cubes: usize) -> impl Iterator<Item = Selection> {
    (0..3usize.pow(cubes as u32))
        .map(move |number| (0..cubes).map(|cube| AXES[number / 3usize.pow(cube as u32) % 3]).collect())
}

fn faces_of(cubes: &Cubes, choice: &Selection, colour: Colour) -> usize {
    cubes
        .faces()
        .iter()
        .zip(choice)
        .flat_map(|(cube, axis)| axis.faces().map(|face| cube[face]))
        .filter(|&face| face == colour)
        .count()
}

fn assert_lists_every_selection(cubes: &Cubes, listed: &[Selection]) {
    let mut expected: Vec<_> = every_choice(cubes.len())
        .filter(|choice| cubes.colours().all(|c| faces_of(cubes, choice, c) <= 2))
        .collect();
    let mut listed = listed.to_vec();
    expected.sort();
    listed.sort();
    assert_eq!(listed, expected);
}

fn assert_cases_hold(cubes: &Cubes, found: &Cases) {
    for choice in every_choice(cubes.len()) {
        let cases = found.cases.as_ref().unwrap().iter();
        let covering: Vec<_> =
            cases.filter(|case| case.picks.iter().all(|&(cube, axis)| choice[cube] == axis)).collect();
        assert_eq!(covering.len(), 1);
        assert!(match covering[0].ending {
            Ending::Selection(position) => found.selections[position] == choice,
            Ending::TooOften(colour) => faces_of(cubes, &choice, colour) > 2,
            Ending::TooRare(colour) =>
                faces_of(cubes, &choice, colour) < 2 && cubes.colours().len() == cubes.len(),
        });
    }
}

#[test]
fn every_step_holds_up_to_six_cubes() {
    let budget = &Budget::new();
    let mut seen = [0; 3];
    for seed in 0..300 {
        let height = 1 + seed as usize % 6;
        let cubes = match seed % 5 {
            0 if height > 3 => design(Request::new(height, seed).solutions(0), budget).unwrap().cubes,
            spare => Random::new(seed).cubes(height, height + spare as usize / 3),
        };
        let explanation = explain(&cubes, budget).unwrap();
        let selections = explanation.selections().unwrap();
        assert_lists_every_selection(&cubes, selections);
        assert_eq!(count(&cubes, Count::Graph, budget).unwrap().lower, explanation.disjoint.len().into());
        match &explanation.conclusion {
            Conclusion::Tower(tower) => {
                seen[0] += 1;
                tower.check(&cubes).unwrap();
                for (side, selection) in [Face::F, Face::L].into_iter().zip(explanation.disjoint[0]) {
                    assert!(
                        tower
                            .rotations
                            .iter()
                            .map(|turn| turn.source(side).axis())
                            .eq(selections[selection].iter().copied())
                    );
                    let strands = explanation.strands(tower, side);
                    assert!(
                        strands.iter().all(|strand| strand.windows(2).all(|two| two[0].to == two[1].from))
                    );
                    assert_eq!(strands.concat().len(), cubes.len());
                }
            }
            Conclusion::NoTower(Refutation { members, cubes: obstacle, argument, .. }) => {
                let is_counted_on_all =
                    members.len() == cubes.len() && matches!(argument, Argument::Counting(_));
                let smallest = crate::tower::obstacle(&cubes, budget).unwrap().answer();
                assert!(is_counted_on_all || smallest == Some(members.len()));
                assert!(first(obstacle, budget).unwrap().tower.is_none());
                let Argument::Selections(found, shared) = argument else {
                    assert!(matches!(argument, Argument::Counting(_)));
                    seen[1] += 1;
                    continue;
                };
                seen[2] += 1;
                assert_lists_every_selection(obstacle, &found.selections);
                assert_cases_hold(obstacle, found);
                assert!(shared.iter().all(|edge| {
                    edge.selections.iter().all(|&one| found.selections[one][edge.cube] == edge.axis)
                }));
                assert!(each_two(found.selections.len()).all(|two| {
                    shared.iter().any(|edge| two.iter().all(|one| edge.selections.contains(one)))
                }));
            }
            Conclusion::Stopped => panic!("there was no limit"),
        }
    }
    assert!(seen.iter().all(|&times| times > 20), "{seen:?}");
}

#[test]
fn a_large_puzzle_keeps_its_tower_and_leaves_out_its_selections() {
    let cubes = Random::new(1).planted(60, 120, false);
    let explanation = explain(&cubes, &Budget::new()).unwrap();
    assert!(explanation.selections().is_none() && explanation.tower().unwrap().check(&cubes).is_ok());
}
