//! What is said beside an answer and takes a short search of its own: why there is no tower, the usual count,
//! and what unknown faces could be.

use super::answer::Answer;
use super::found::Found;
use cubewright_core::messages::Message;
use cubewright_core::{BigUint, Budget, Cubes, Job, Remedy};
use cubewright_solve::tower::{self, CouldBe, Count};
use std::borrow::Cow;

/// A count of no more cubes and nodes than these is quick enough to follow with the `graph` count.
const MOST_CUBES_TO_RECOUNT: usize = 40;
const MOST_NODES_TO_RECOUNT: u64 = 1_000_000;

impl Answer {
    /// A short reason why the cubes of a tower or an obstacle cannot be stacked, if there is one.
    pub fn reason(&self) -> Option<String> {
        self.lesson().map(Message::text)
    }

    fn lesson(&self) -> Option<&Message> {
        self.lesson.get_or_init(|| tower::counting_lesson(&*self.unstackable()?)).as_ref()
    }

    /// The same in the words that a result stores.
    pub(crate) fn stored_reason(&self) -> Option<Message> {
        tower::counting_argument(&*self.unstackable()?)
    }

    /// What the user's controls can do next, where the cubes have no tower and there is no short reason.
    pub fn remedy(&self) -> Option<Remedy> {
        if !self.shows_no_tower() || self.lesson().is_some() {
            None
        } else if self.question.job() == Job::Tower {
            Some(Remedy::FindObstacle)
        } else {
            Some(Remedy::WriteFormula)
        }
    }

    /// Whether it shows that the cubes have no tower.
    pub fn calls_for_repair(&self) -> bool {
        match self.explanation() {
            Some(explanation) => explanation.is_decided() && explanation.tower().is_none(),
            None => self.shows_no_tower(),
        }
    }

    /// People mean the `graph` count by "solutions", so it is shown beside any other wherever it is quick.
    pub(crate) fn graph_count(&self) -> Option<BigUint> {
        let (Found::Tower(cubes, solution), None) = (&self.found, self.part()) else { return None };
        let is_wanted = solution.exact && solution.tower.is_some() && solution.count? != Count::Graph;
        if !is_wanted || cubes.len() > MOST_CUBES_TO_RECOUNT || solution.nodes > MOST_NODES_TO_RECOUNT {
            return None;
        }
        Some(tower::count(cubes, Count::Graph, &Budget::new().threads(1)).ok()?.lower)
    }

    /// What the unknown faces could be, if they are all that a repair fills in. A spent budget leaves that out.
    pub(crate) fn could_be(&self, budget: &Budget) -> Vec<CouldBe> {
        match &self.found {
            // Once the puzzle is named, other colours that would stack are of no help in restoring it.
            Found::Repair(cubes, repair) if repair.answer() == Some(0) && !repair.is_published => {
                let mut budget = budget.clone();
                if let Some(time_left) = self.time_left {
                    budget = budget.within(time_left);
                }
                tower::could_be(cubes, repair.solutions, &budget).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    fn shows_no_tower(&self) -> bool {
        match &self.found {
            Found::Tower(_, solution) => solution.exact && solution.tower.is_none() && self.part().is_none(),
            Found::Obstacle(_, obstacle) => !obstacle.cubes.is_empty(),
            _ => false,
        }
    }

    /// The cubes that it says cannot be stacked.
    fn unstackable(&self) -> Option<Cow<'_, Cubes>> {
        match &self.found {
            _ if !self.shows_no_tower() => None,
            Found::Tower(cubes, _) => Some(Cow::Borrowed(cubes)),
            Found::Obstacle(cubes, obstacle) => Some(Cow::Owned(cubes.subset(&obstacle.cubes))),
            _ => None,
        }
    }
}
