//! How the engines hand over solutions, and how they end.

use crate::tower::model::piece::Choice;
use cubewright_core::budget::{Halt, Meter, Stopped};

/// Receives a choice for each member of a group.
pub type Visit<'a> = &'a mut dyn FnMut(&[Choice], &mut Meter) -> Result<(), Halt>;

/// The first solution that a search visits, or `None` if it ends without any.
pub fn first_visited(search: impl FnOnce(Visit) -> Result<(), Halt>) -> Result<Option<Vec<Choice>>, Halt> {
    let mut first = None;
    let outcome = search(&mut |solution, _| {
        first = Some(solution.to_vec());
        Err(Halt::Enough)
    });
    match outcome {
        Ok(()) | Err(Halt::Enough) => Ok(first),
        Err(halt) => Err(halt),
    }
}

/// What an attempt to stack a group came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stacking {
    /// A choice for each member.
    Stacked(Vec<Choice>),
    Unstackable,
    /// The node limit came first.
    Undecided,
}

impl Stacking {
    /// The stacking of a search that ends at its first solution.
    pub fn of(search: impl FnOnce(Visit) -> Result<(), Halt>) -> Result<Stacking, Stopped> {
        match first_visited(search) {
            Ok(Some(solution)) => Ok(Stacking::Stacked(solution)),
            Ok(None) => Ok(Stacking::Unstackable),
            Err(Halt::GaveUp | Halt::Enough) => Ok(Stacking::Undecided),
            Err(Halt::Stopped) => Err(Stopped),
        }
    }

    pub fn solution(self) -> Option<Vec<Choice>> {
        match self {
            Stacking::Stacked(solution) => Some(solution),
            Stacking::Unstackable | Stacking::Undecided => None,
        }
    }
}

/// The nodes that a search may still visit. Limits count nodes, never time, so that every run finds the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NodeLimit {
    Unlimited,
    AtMost(u64),
}

impl NodeLimit {
    #[inline]
    pub fn spend(&mut self) -> Result<(), Halt> {
        if let NodeLimit::AtMost(left) = self {
            *left = left.checked_sub(1).ok_or(Halt::GaveUp)?;
        }
        Ok(())
    }

    pub fn times(self, factor: u64) -> NodeLimit {
        match self {
            NodeLimit::AtMost(nodes) => NodeLimit::AtMost(nodes.saturating_mul(factor)),
            NodeLimit::Unlimited => self,
        }
    }

    pub fn allows(self, nodes: u64) -> bool {
        !matches!(self, NodeLimit::AtMost(most) if nodes > most)
    }
}
