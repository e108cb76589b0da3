//! Signs that a tower was mistyped, or read in the wrong face order.

use super::solution::Solution;
use super::solve::{count, first};
use crate::messages::Phrase;
use crate::{Budget, Cubes, FaceOrder, Warning};
use std::cmp::Ordering;

/// Orders in which published puzzles come, one for each way of pairing the positions.
const COMMON_ORDERS: [&str; 5] = ["FRBLUD", "FBRLUD", "FRUDLB", "UFRBLD", "FRUBLD"];

/// A warning unless there are as many colours as cubes.
pub fn colour_warning(cubes: &Cubes) -> Option<Warning> {
    let colours = cubes.colours().len();
    match colours.cmp(&cubes.len()) {
        Ordering::Equal => None,
        Ordering::Less => Some(Warning::TooFewColours { colours, cubes: cubes.len() }),
        Ordering::Greater => {
            let counts = cubes.face_counts();
            let faces = *counts.iter().min()?;
            let rarest = cubes.colours().filter(|colour| counts[colour.index()] == faces).take(3);
            let rarest = rarest.map(|colour| cubes.label(colour).to_owned()).collect();
            Some(Warning::SpareColours { colours, cubes: cubes.len(), rarest, faces })
        }
    }
}

/// A warning if another common face order changes the `solution`'s answer. It is for cubes whose order was
/// [only assumed](crate::read::Datasets::order_was_assumed). Orders not settled within the budget are left out.
pub fn other_orders(cubes: &Cubes, solution: &Solution, budget: &Budget) -> Option<Warning> {
    let own = solution.answer()?;
    let other_answer = |letters: &str| {
        let order: FaceOrder = letters.parse().expect("the common orders are orders");
        if order.opposite_positions() == cubes.order().opposite_positions() || budget.is_spent() {
            return None;
        }
        let reread = cubes.reread_as(order);
        let other = solution
            .count
            .map_or_else(|| first(&reread, budget), |kind| count(&reread, kind, budget))
            .ok()?;
        let answer = match solution.count {
            _ if other.answer()? == own => return None,
            Some(_) => other.lower.to_string(),
            None if other.tower.is_some() => Phrase("other-order-tower").into(),
            None => Phrase("other-order-no-tower").into(),
        };
        Some((order, answer))
    };
    let others: Vec<_> = COMMON_ORDERS.into_iter().filter_map(other_answer).collect();
    (!others.is_empty()).then(|| Warning::OrderMatters { assumed: cubes.order(), others })
}
