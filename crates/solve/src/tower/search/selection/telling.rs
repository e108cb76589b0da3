//! Tells a trace the tree in a [`Log`], in order, with the lanes' weights made into a proof's.

use super::lanes::log::{Entry, Log, Place};
use super::plan::Plan;
use crate::tower::model::propagator::{Propagator, Role};
use crate::tower::search::trace::Trace;
use cubewright_core::budget::Halt;
use cubewright_core::format::proof::Walls;

/// Where a log leaves off.
pub enum Leaf {
    /// The one kind left to each cube.
    Selection(Vec<u8>),
    Subtree(usize),
}

pub struct Teller<'a> {
    plan: &'a Plan,
    /// By colour, whether its quota comes from the room on the walls. Any other follows from the cubes themselves,
    /// and needs no weight.
    is_binding: Vec<bool>,
    has_slack: bool,
}

impl<'a> Teller<'a> {
    pub fn new(plan: &'a Plan, propagator: &Propagator) -> Teller<'a> {
        let is_binding = |(faces, &quota): (usize, &i16)| match plan.role {
            Role::Hidden => quota == faces as i16 - 4,
            Role::Shown => quota == 2,
        };
        let is_binding =
            plan.group.face_counts().into_iter().zip(&propagator.quotas).map(is_binding).collect();
        Teller { plan, is_binding, has_slack: propagator.slack > 0 }
    }

    pub fn tell<T: Trace>(
        &self,
        log: &Log,
        mut place: Place,
        trace: &mut T,
        go_on: &mut impl FnMut(Leaf, &mut T) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let Plan { group, role, .. } = self.plan;
        loop {
            place = match log.entries[place].clone() {
                Entry::Outweighed(weights) => {
                    self.weigh(&log.numbers[weights], trace);
                    return Ok(());
                }
                Entry::Branched { cube, kinds, with, without } => {
                    trace.case(cube, role.choices(&group.pieces[cube], kinds));
                    self.tell(log, with, trace, go_on)?;
                    without
                }
                Entry::Dead => {
                    trace.dead();
                    return Ok(());
                }
                Entry::Selection(kinds) => {
                    return go_on(
                        Leaf::Selection(log.numbers[kinds].iter().map(|&kind| kind as u8).collect()),
                        trace,
                    );
                }
                Entry::Subtree(index) => return go_on(Leaf::Subtree(index), trace),
            };
        }
    }

    /// With no slack every quota is met exactly, so all weights can be raised alike until none is negative.
    fn weigh(&self, weights: &[i16], trace: &mut impl Trace) {
        let role = self.plan.role;
        let signed = || weights.iter().map(|weight| weight * role.sign());
        let floor = if self.has_slack { 0 } else { signed().min().unwrap_or(0) };
        // The lanes give colours that they take for one the same weight.
        let raised = signed()
            .cycle()
            .zip(&self.is_binding)
            .map(|(weight, &binds)| (weight - floor) as u64 * u64::from(binds));
        trace.weigh(if role == Role::Hidden { Walls::All } else { Walls::FrontBack }, raised);
    }
}
