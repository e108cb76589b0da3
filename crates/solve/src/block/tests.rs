//! Holds `block` to flooding the air cell by cell, and to a plain min-cost flow.

use super::*;
use ac_library::MinCostFlowGraph;
use cubewright_core::random::Random;
use cubewright_core::{Face, Faces};
use std::collections::{BTreeMap, HashSet};

/// From the definition: the visible faces of each cell, by flooding the air around the solid.
fn visible_faces(cells: &[[i32; 3]], table: bool) -> Vec<Vec<Face>> {
    let solid: HashSet<[i32; 3]> = cells.iter().copied().collect();
    let low = [0, 1, 2]
        .map(|axis| cells.iter().map(|cell| cell[axis]).min().unwrap() - i32::from(axis < 2 || !table));
    let high = [0, 1, 2].map(|axis| cells.iter().map(|cell| cell[axis]).max().unwrap() + 1);
    let step = |cell: [i32; 3], face: Face| [0, 1, 2].map(|axis| cell[axis] + face.normal()[axis]);
    let mut outside = HashSet::from([high]);
    let mut waiting = vec![high];
    while let Some(cell) = waiting.pop() {
        for next in Face::ALL.map(|face| step(cell, face)) {
            if (0..3).all(|axis| (low[axis]..=high[axis]).contains(&next[axis]))
                && !solid.contains(&next)
                && outside.insert(next)
            {
                waiting.push(next);
            }
        }
    }
    cells
        .iter()
        .map(|&cell| Face::ALL.into_iter().filter(|&face| outside.contains(&step(cell, face))).collect())
        .collect()
}

fn by_min_cost_flow(cells: &[[i32; 3]], dice: &[Die], options: Options) -> i128 {
    let mut alike = BTreeMap::new();
    visible_faces(cells, options.table).into_iter().for_each(|faces| *alike.entry(faces).or_insert(0) += 1);
    let sign = if options.max { -1 } else { 1 };
    let offset = 6 * i64::from(LARGEST);
    let total = cells.len() as i64;
    let mut graph = MinCostFlowGraph::<i64>::new(2 + dice.len() + alike.len());
    for (kind, die) in dice.iter().enumerate() {
        graph.add_edge(0, 2 + kind, die.supply().map_or(total, |supply| supply as i64), 0);
        for (place, faces) in alike.keys().enumerate() {
            let shown = |rotation: Rotation| {
                faces.iter().map(|&face| sign * i64::from(rotation.apply(&die.faces)[face])).sum::<i64>()
            };
            graph.add_edge(
                2 + kind,
                2 + dice.len() + place,
                total,
                offset + Rotation::all().map(shown).min().unwrap(),
            );
        }
    }
    for (place, &count) in alike.values().enumerate() {
        graph.add_edge(2 + dice.len() + place, 1, count, 0);
    }
    let (flow, cost) = graph.flow(0, 1, total);
    assert_eq!(flow, total);
    (sign * (cost - offset * total)).into()
}

fn random_dice(random: &mut Random, kinds: usize, cells: usize, range: usize) -> Vec<Die> {
    let mut dice: Vec<Die> = (0..kinds)
        .map(|_| {
            Die::new(Faces([(); 6].map(|()| random.below(range) as i32 - range as i32 / 3)))
                .with_supply(random.below(2 * cells / kinds + 2) as u128)
        })
        .collect();
    let supplied: u128 = dice.iter().filter_map(Die::supply).sum();
    let enough = dice[0].stock() + (cells as u128).saturating_sub(supplied);
    dice[0] = if random.below(4) > 0 { dice[0].with_supply(enough) } else { Die::new(dice[0].faces) };
    dice
}

fn check(solid: Solid, cells: &[[i32; 3]], dice: Vec<Die>, round: usize) {
    let options = Options::new().max(round % 2 == 1).table(round % 4 < 2);
    let expected = by_min_cost_flow(cells, &dice, options);
    let problem = Problem::new(solid, dice).unwrap();
    let solution = solve(&problem, options);
    assert_eq!(solution.sum, expected);
    let mut built = 0;
    let mut placed = 0;
    each_placed(&problem, &solution, |Placed { group, rotation, visible, .. }| {
        let turned = rotation.apply(&problem.dice()[solution.groups[group].die].faces);
        built += (0..6)
            .filter(|face| visible >> face & 1 == 1)
            .map(|face| i128::from(turned.0[face]))
            .sum::<i128>();
        placed += 1;
    });
    assert_eq!((built, placed), (expected, cells.len()));
    let json = crate::testing::block_result(&problem, &solution).to_string();
    let claim = cubewright_verify::Claim::parse_all(&json).next().unwrap().unwrap();
    assert!(claim.check_block(&problem).unwrap().passes(true));
}

fn box_cells([width, depth, height]: [i32; 3]) -> Vec<[i32; 3]> {
    (0..width * depth * height).map(|i| [i % width, i / width % depth, i / width / depth]).collect()
}

#[test]
fn boxes_agree_with_counting_cells_and_min_cost_flow() {
    let mut random = Random::new(1);
    for (round, sides) in
        box_cells([4; 3]).into_iter().flat_map(|sides| [sides.map(|side| side + 1); 4]).enumerate()
    {
        let cells = box_cells(sides);
        let dice = random_dice(&mut random, 1 + round % 5, cells.len(), 30);
        check(Solid::Box(sides.map(|side| side as u32)), &cells, dice, round);
    }
}

#[test]
fn shapes_agree_with_flooding_cell_by_cell_and_min_cost_flow() {
    let mut random = Random::new(2);
    let sizes = [[5, 5, 5], [3, 4, 70], [4, 66, 3], [64, 4, 4], [131, 5, 4], [1, 6, 6], [9, 9, 9]];
    for round in 0..140 {
        let percent = 45 + random.below(50);
        let mut cells = box_cells(sizes[round % sizes.len()]);
        cells.retain(|_| random.below(100) < percent);
        let dice = random_dice(&mut random, 1 + round % 9, cells.len(), 50);
        check(Solid::Shape(Shape::new(cells.iter().copied()).unwrap()), &cells, dice, round);
    }
}

#[test]
fn air_finds_its_way_through_mazes() {
    let mut random = Random::new(5);
    for (round, size) in [[140, 16, 16], [20, 20, 20], [8, 150, 12], [70, 60, 3]].into_iter().enumerate() {
        // With about a third of the cells air, it only just connects, by long and winding ways.
        let mut cells = box_cells(size);
        cells.retain(|_| random.below(100) < 66);
        let dice = random_dice(&mut random, 2, cells.len(), 50);
        check(Solid::Shape(Shape::new(cells.iter().copied()).unwrap()), &cells, dice, round);
    }
}

#[test]
fn many_kinds_agree_with_min_cost_flow_whether_or_not_costs_tie() {
    let mut random = Random::new(3);
    for (round, range) in [3, 40, 1_000_000_000, 7].into_iter().enumerate() {
        let mut cells = box_cells([12; 3]);
        cells.retain(|_| random.below(100) < 55);
        let dice = random_dice(&mut random, 700, cells.len(), range);
        check(Solid::Shape(Shape::new(cells.iter().copied()).unwrap()), &cells, dice, round);
    }
}

#[test]
fn the_formula_for_each_pattern_agrees_with_turning_the_die() {
    for (die, sign) in
        random_dice(&mut Random::new(4), 200, 1, 100).into_iter().zip([1, -1].into_iter().cycle())
    {
        let turned = Pattern::all().map(|pattern| best_turning(&die.faces, sign, &pattern.turnings()).0);
        assert_eq!(turned.collect::<Vec<_>>(), least_sums(&die.faces, sign));
    }
}

#[test]
fn the_largest_box_of_the_largest_numbers_does_not_overflow() {
    let problem =
        Problem::new(Solid::Box([LARGEST; 3]), vec![Die::new(Faces([-(LARGEST as i32); 6]))]).unwrap();
    assert_eq!(solve(&problem, Options::new().table(false)).sum, -6 * 10i128.pow(27));
}

#[test]
fn too_few_dice_are_counted() {
    let dice = vec![Die::new(Faces([1; 6])).with_supply(26)];
    assert_eq!(
        Problem::new(Solid::Box([3; 3]), dice).unwrap_err().message(),
        cubewright_core::messages::message!("solid-too-few-dice", cells = 27, available = 26)
    );
}
