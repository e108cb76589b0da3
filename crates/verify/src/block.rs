//! Checks a plan, and its optimality by duality.
//!
//! Give each pattern any price. A die then gains, at best, the most by which a pattern's price exceeds what
//! the die would show there, and nothing if it is left over. No plan can show less than the price of all
//! cells less the gains of all dice, so a plan that shows exactly that is optimal.

use super::verdict::{Verdict, rejected, require};
use super::witness::{bounds, number, rotation_of};
use cubewright_core::block::{Problem, Solid};
use cubewright_core::format::result::{Cell, Record, Turned};
use cubewright_core::messages::{Message, Phrase, message, say};
use cubewright_core::text::quoted;
use cubewright_core::{Error, Face, Faces, Rotation};
use num_bigint::BigInt;
use std::collections::{BTreeMap, BTreeSet};

type Visible = Faces<bool>;

/// The same for all rotations of a set of faces.
fn pattern(visible: &Visible) -> Visible {
    Rotation::all().map(|rotation| rotation.apply(visible)).max().unwrap_or(*visible)
}

fn parse_visible(letters: &str) -> Result<Visible, Error> {
    let visible = Faces(Face::ALL.map(|face| letters.contains(face.letter())));
    require(visible.0.iter().filter(|&&seen| seen).count() == letters.len(), || {
        say!("reject-unknown-faces", text = quoted(letters))
    })?;
    Ok(visible)
}

fn letters(visible: &Visible) -> String {
    Face::ALL.into_iter().filter(|&face| visible[face]).map(Face::letter).collect()
}

fn shown(die: &Faces<i32>, visible: &Visible) -> i64 {
    die.0.iter().zip(visible.0).map(|(&number, seen)| i64::from(number) * i64::from(seen)).sum()
}

pub fn check(claim: &Record, problem: &Problem) -> Result<Verdict, Error> {
    let [claimed, _] = bounds(claim)?;
    let claimed = match claimed {
        Some(claimed) if claim.outcome.exact => claimed,
        _ => return Err(rejected(Phrase("reject-block-inexact"))),
    };
    let table = claim.table.unwrap_or(true);
    let cells = recount(problem.solid(), table);
    let sum = check_plan(claim, problem, &cells)?;
    require(sum == claimed, || say!("reject-plan-sum", sum, claimed))?;
    if let Some(listed) = &claim.cells {
        let sum = check_cells(listed, problem, table)?;
        require(sum == claimed, || say!("reject-cells-sum", sum, claimed))?;
    }
    let bound = dual_bound(claim, problem, &cells)?;
    require(bound == sum, || say!("reject-prices", bound, sum))?;
    let confirmed = vec![
        Phrase("confirm-dice-rotations").into(),
        say!("confirm-plan", table, sum),
        say!("confirm-optimal", max = claim.max.unwrap_or(false)),
    ];
    Ok(Verdict::of(confirmed))
}

/// A die as it stands, once that is shown to be a rotation of its kind's.
fn standing(problem: &Problem, die: usize, turned: &Turned) -> Result<Faces<i32>, Error> {
    let kind = problem
        .dice()
        .get(die.wrapping_sub(1))
        .ok_or_else(|| rejected(message!("reject-unknown-die", die)))?;
    let numbers = kind.faces.0.map(|number| number.to_string());
    Ok(rotation_of(Faces(numbers.each_ref().map(String::as_str)), turned, false, |a, b| a == b)?
        .apply(&kind.faces))
}

/// The sum that a list of every cell shows.
fn check_cells(listed: &[Cell], problem: &Problem, table: bool) -> Result<BigInt, Error> {
    require(listed.len() as u128 == problem.solid().cells(), || Phrase("reject-cells-incomplete").into())?;
    let size = problem.solid().size();
    let shape = if let Solid::Shape(shape) = problem.solid() {
        Some((shape, super::flood::sight(shape, table)))
    } else {
        None
    };
    let is_seen = |cell: [u32; 3], face: Face| match &shape {
        Some((_, shows)) => shows(cell, face),
        None => {
            !(table && face == Face::D)
                && (0..3).any(|axis| cell[axis].wrapping_add_signed(face.normal()[axis]) >= size[axis])
        }
    };
    let is_inside = |cell: &[u32; 3]| {
        (0..3).all(|axis| cell[axis] < size[axis]) && shape.iter().all(|(shape, _)| shape.contains(*cell))
    };
    let mut filled = BTreeSet::new();
    let mut used = vec![0; problem.dice().len()];
    let mut sum = BigInt::ZERO;
    for (number, placed) in (1usize..).zip(listed) {
        let at_cell = |message: String| say!("at-cell", number, message);
        let cell = placed.turned.cell.filter(|cell| is_inside(cell) && filled.insert(*cell));
        let cell = cell.ok_or_else(|| rejected(at_cell(Phrase("reject-stray-cell").into())))?;
        let visible = Faces(Face::ALL).map(|face| is_seen(cell, face));
        require(parse_visible(&placed.visible)? == visible, || {
            at_cell(Phrase("reject-visible-faces").into())
        })?;
        let turned = standing(problem, placed.die, &placed.turned)
            .map_err(|fault| fault.reworded(|cause| at_cell(cause.text()).into()))?;
        sum += shown(&turned, &visible);
        used[placed.die - 1] += 1;
        require(
            problem.dice()[placed.die - 1].supply().is_none_or(|supply| used[placed.die - 1] <= supply),
            || say!("reject-cells-oversupplied", die = placed.die),
        )?;
    }
    Ok(sum)
}

/// The sum that the plan shows.
fn check_plan(claim: &Record, problem: &Problem, cells: &BTreeMap<Visible, u128>) -> Result<BigInt, Error> {
    let mut sum = BigInt::ZERO;
    let mut used = vec![0u128; problem.dice().len()];
    let mut filled = BTreeMap::new();
    for (index, group) in claim.groups.as_deref().unwrap_or_default().iter().enumerate() {
        let at_group = |message: &Message| message!("at-group", number = index + 1, message);
        let turned = standing(problem, group.die, &group.turned).map_err(|fault| fault.reworded(at_group))?;
        let die = &problem.dice()[group.die - 1];
        let count = *number(&group.cells, Phrase("field-cells"))?;
        let visible = parse_visible(&group.visible)?;
        sum += BigInt::from(count) * shown(&turned, &visible);
        for total in [&mut used[group.die - 1], filled.entry(pattern(&visible)).or_insert(0)] {
            *total = count.saturating_add(*total);
        }
        require(die.supply().is_none_or(|supply| used[group.die - 1] <= supply), || {
            say!("reject-plan-oversupplied", die = group.die)
        })?;
    }
    for pattern in cells.keys().chain(filled.keys()) {
        let [planned, actual] = [&filled, cells].map(|counts| counts.get(pattern).copied().unwrap_or(0));
        require(planned == actual, || {
            say!("reject-plan-cells", actual, pattern = letters(pattern), planned)
        })?;
    }
    Ok(sum)
}

fn dual_bound(claim: &Record, problem: &Problem, cells: &BTreeMap<Visible, u128>) -> Result<BigInt, Error> {
    let sign = if claim.max.unwrap_or(false) { -1 } else { 1 };
    let mut prices = BTreeMap::new();
    for price in claim.prices.as_deref().unwrap_or_default() {
        let value = *number(&price.price, Phrase("field-price"))?;
        let repeated = prices.insert(pattern(&parse_visible(&price.visible)?), sign * i128::from(value));
        require(repeated.is_none(), || say!("reject-price-twice", pattern = quoted(&price.visible)))?;
    }
    let mut bound = BigInt::ZERO;
    let mut offers = Vec::new();
    for (pattern, &count) in cells {
        let price = *prices
            .get(pattern)
            .ok_or_else(|| rejected(message!("reject-price-missing", pattern = letters(pattern))))?;
        bound += BigInt::from(price) * count;
        let ways: BTreeSet<Visible> = Rotation::all().map(|rotation| rotation.apply(pattern)).collect();
        offers.extend(ways.into_iter().map(|visible| (visible, price)));
    }
    let all_cells = problem.solid().cells();
    for die in problem.dice() {
        let gain = offers
            .iter()
            .map(|(visible, price)| price - sign * i128::from(shown(&die.faces, visible)))
            .fold(0, i128::max);
        bound -= BigInt::from(gain) * die.supply().unwrap_or(all_cells);
    }
    Ok(bound * sign)
}

/// The number of cells with each pattern that occurs.
fn recount(solid: &Solid, table: bool) -> BTreeMap<Visible, u128> {
    let mut by_faces = [0u128; 64];
    match solid {
        Solid::Shape(shape) => by_faces = super::flood::count_cells(shape, table),
        Solid::Box(sides) => {
            for (faces, cells) in by_faces.iter_mut().enumerate() {
                // The cells along one axis whose faces on that axis are seen just as in `faces`.
                let along = |side: u32, low: Face, high: Face, low_is_seen: bool| {
                    // Whether they are first, whether they are last, and how many they are.
                    let stretches = [
                        (true, side == 1, 1),
                        (false, false, side.saturating_sub(2)),
                        (false, true, u32::from(side > 1)),
                    ];
                    let wanted = [low, high].map(|face| faces >> face as usize & 1 == 1);
                    stretches
                        .iter()
                        .filter(|(first, last, _)| [*first && low_is_seen, *last] == wanted)
                        .map(|stretch| u128::from(stretch.2))
                        .sum::<u128>()
                };
                *cells = along(sides[0], Face::L, Face::R, true)
                    * along(sides[1], Face::F, Face::B, true)
                    * along(sides[2], Face::D, Face::U, !table);
            }
        }
    }
    let mut by_pattern = BTreeMap::new();
    for (faces, cells) in by_faces.into_iter().enumerate().filter(|&(_, cells)| cells > 0) {
        *by_pattern
            .entry(pattern(&Faces([0, 1, 2, 3, 4, 5].map(|face| faces >> face & 1 == 1))))
            .or_insert(0) += cells;
    }
    by_pattern
}
