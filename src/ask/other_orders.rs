//! Signs that cubes were read in the wrong face order.

use super::answer::Answer;
use super::puzzle::{Pieces, Puzzle};
use super::question::{Goal, Question};
use crate::messages::Phrase;
use crate::{BigInt, Budget, Colour, Cubes, FaceOrder, Faces, Warning, catalogue};
use std::sync::LazyLock;

/// Orders in which published puzzles come, one for each way of pairing the positions.
const COMMON_ORDERS: [&str; 5] = ["FRBLUD", "FBRLUD", "FRUDLB", "UFRBLD", "FRUBLD"];

/// The same lines, in each common order that pairs their positions otherwise.
fn reread(cubes: &Cubes) -> impl Iterator<Item = Cubes> {
    let orders = COMMON_ORDERS.into_iter().flat_map(str::parse::<FaceOrder>);
    let is_other = |order: &FaceOrder| order.opposite_positions() != cubes.order().opposite_positions();
    orders.filter(is_other).map(|order| cubes.reread_as(order))
}

/// A warning if a question whose answer is `own` has another in another order, within the budget.
pub(crate) fn answers_differ(
    question: &Question,
    cubes: &Cubes,
    own: &BigInt,
    budget: &Budget,
) -> Option<Warning> {
    let other_answer = |cubes: Cubes| {
        let order = cubes.order();
        let other = question.ask(cubes, budget).ok()?.value().filter(|other| other != own)?;
        let answer = match (&question.goal, other == BigInt::ZERO) {
            (Goal::Tower(None, _), false) => Phrase("other-order-tower").into(),
            (Goal::Tower(None, _), true) => Phrase("other-order-no-tower").into(),
            (Goal::Arrange(None, _), false) => Phrase("other-order-filling").into(),
            (Goal::Arrange(None, _), true) => Phrase("other-order-no-filling").into(),
            _ => other.to_string(),
        };
        Some((order, answer))
    };
    let others = Vec::from_iter(reread(cubes).take_while(|_| !budget.is_spent()).filter_map(other_answer));
    (!others.is_empty()).then(|| Warning::OrderMatters { assumed: cubes.order(), others })
}

/// For each face, how often its colour is on its cube and on all. No face order or renaming changes that.
type Profile = Vec<[(usize, u32); 6]>;

fn colour_profile(cubes: &Cubes) -> Profile {
    let counts = cubes.face_counts();
    let of_cube = |cube: &Faces<Colour>| {
        let on_cube = |colour| cube.0.iter().filter(|&&other| other == colour).count();
        let mut faces = cube.0.map(|colour| (on_cube(colour), counts[colour.index()]));
        faces.sort_unstable();
        faces
    };
    let mut profile = Vec::from_iter(cubes.faces().iter().map(of_cube));
    profile.sort_unstable();
    profile
}

fn published(cubes: &Cubes) -> Option<Warning> {
    // Comparing takes far longer than a small search, and the profile spares nearly all of it.
    static PROFILES: LazyLock<Vec<Profile>> =
        LazyLock::new(|| catalogue::all().iter().map(|entry| colour_profile(&entry.cubes())).collect());
    if !PROFILES.contains(&colour_profile(cubes)) || !catalogue::matches(cubes).is_empty() {
        return None;
    }
    let best = |cubes: Cubes| {
        catalogue::matches(&cubes).first().map(|&(verdict, entry)| (verdict, cubes.order(), entry))
    };
    let (_, order, entry) = reread(cubes).filter_map(best).min_by_key(|&(verdict, ..)| verdict)?;
    Some(Warning::PublishedInOtherOrder { order, name: entry.name.clone() })
}

impl Puzzle {
    /// A warning if the face order was only assumed, and in another common one this is a published puzzle.
    pub fn order_warning(&self) -> Option<Warning> {
        if let Pieces::Cubes { cubes, order_was_assumed: true, .. } = &self.0 {
            published(cubes)
        } else {
            None
        }
    }
}

impl Answer {
    /// A warning if the face order was only assumed, and another common one gives another answer within the budget.
    /// For cubes that are not in the catalogue, it may instead name a published puzzle that they nearly are.
    pub fn order_warning(&self, budget: &Budget) -> Option<Warning> {
        let is_unpublished = self.question.goal == Goal::Same(None) && self.published().is_none();
        self.in_other_orders(budget)
            .or_else(|| catalogue::near_miss(self.cubes().filter(|_| is_unpublished)?))
    }

    fn in_other_orders(&self, budget: &Budget) -> Option<Warning> {
        let cubes = self.cubes().filter(|_| self.order_was_assumed)?;
        match self.question.goal {
            Goal::Tower(_, None) | Goal::Arrange(..) => {
                answers_differ(&self.question, cubes, &self.value()?, budget)
            }
            Goal::Obstacle | Goal::Explain if self.is_exact() => answers_differ(
                &Question::tower(None),
                cubes,
                &u8::from(self.tower().is_some()).into(),
                budget,
            ),
            Goal::Same(None) => published(cubes),
            _ => None,
        }
    }
}
