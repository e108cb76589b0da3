//! How an engine tells of its search tree, so that a proof can be written. With `()` that costs nothing.

use crate::tower::model::group::Group;
use crate::tower::model::piece::{ASCENDING, Choices};
use cubewright_core::budget::Halt;
use cubewright_core::format::proof::Walls;

/// Of each `images` solutions that differ only in the roles of their selections, one gives `member` one of `choices`.
#[derive(Clone, Copy)]
pub struct Anchor {
    pub images: usize,
    pub member: usize,
    pub choices: Choices,
}

impl Anchor {
    /// One that tells the two axes apart, if some cube has three different pairs.
    pub fn of_axes(group: &Group) -> Option<Anchor> {
        let member = group.pieces.iter().position(|piece| piece.kinds().len() == 3)?;
        Some(Anchor { images: 2, member, choices: group.pieces[member].choices & ASCENDING })
    }
}

/// A tree comes in prefix order: a `case`, its subtree, and then the subtree of the other choices.
pub trait Trace {
    /// If so, an engine takes no short cut that it cannot tell of.
    const IS_ON: bool = true;

    fn anchor(&mut self, _anchor: Anchor) {}
    /// These equal members may as well be sorted, with the first of `ends` first and the other last.
    fn twins(&mut self, _members: &[usize], _ends: [Choices; 2]) {}
    fn case(&mut self, _member: usize, _choices: Choices) {}
    /// Counting colours ends the branch.
    fn dead(&mut self) {}
    /// A weight for each colour ends the branch.
    fn weigh(&mut self, _walls: Walls, _weights: impl Iterator<Item = u64>) {}
    fn solution(&mut self) {}
    /// What was told since the last subtree, and what follows, is part of the subtree with this ticket.
    fn enter_subtree(&mut self, _ticket: usize) {}
    /// Ends the subtree with this ticket, which is another thread's unless it `is_own`.
    fn end_of_subtree(&mut self, _is_own: bool, _ticket: usize) -> Result<(), Halt> {
        Ok(())
    }
}

impl Trace for () {
    const IS_ON: bool = false;
}
