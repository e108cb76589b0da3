//! Depth-first search for both selections at once. It suits towers with colours to spare, and finishing
//! a tower whose hidden pairs are already chosen.
//!
//! It branches on a cube's [`Choice`], taking first the cube with the fewest choices for the clashes that
//! its colours have caused. A branch ends when a colour would be picked three times on one axis, or when
//! the colours still on offer cannot fill an axis.

use super::outcome::{NodeLimit, Stacking, Visit};
use super::trace::Trace;
use crate::tower::model::group::Group;
use crate::tower::model::piece::{ASCENDING, Choice, Choices, Piece, WITH_KIND, bit, each, is_symmetric};
use cubewright_core::budget::{Halt, Meter, Stopped};

#[derive(Clone, Copy)]
struct Contact {
    cube: u16,
    colour: u16,
    /// By the set of kinds left for an axis: the fewest and most faces of the colour that it takes.
    fewest: [u8; 8],
    most: [u8; 8],
    /// By axis and k: the choices that take more than k faces of the colour.
    more_than: [[Choices; 2]; 2],
}

/// The kinds that each set of choices leaves for each axis.
static KINDS: [[u8; 2]; 512] = {
    let mut table = [[0; 2]; 512];
    let mut entry = 0;
    while entry < 512 * 6 {
        let choices = entry / 6;
        let axis = entry % 2;
        let kind = entry / 2 % 3;
        table[choices][axis] |= ((choices as Choices & WITH_KIND[axis][kind] != 0) as u8) << kind;
        entry += 1;
    }
    table
};

#[derive(Default)]
struct State {
    choices: Vec<Choices>,
    /// By colour and axis: the faces surely picked, and those that may be.
    loads: Vec<[[i16; 2]; 2]>,
    /// By axis: how many more faces the colours can take than the cubes must give.
    slack: [i16; 2],
}

pub struct Backtracker {
    by_cube: Vec<Vec<Contact>>,
    by_colour: Vec<Vec<Contact>>,
    /// How many cubes each cube's colours are shared with.
    pub crowding: Vec<u32>,
    /// The crowding, plus the clashes that each cube has been part of.
    blame: Vec<u32>,
    states: Vec<State>,
    unsettled: Vec<(u16, u8)>,
    solution: Vec<Choice>,
    /// Choices to try first, where a nearby solution is known.
    pub hints: Vec<Option<Choice>>,
    pub node_limit: NodeLimit,
}

impl Backtracker {
    pub fn new(group: &Group) -> Backtracker {
        let contact = |cube: usize, piece: &Piece, colour: u16| {
            let ends = |kinds: usize| {
                (0..3).filter(move |k| kinds >> k & 1 == 1).map(move |k| piece.ends(k, colour))
            };
            let more_than = |axis: usize, k| {
                (0..3)
                    .filter(move |&kind| piece.ends(kind, colour) > k)
                    .map(move |kind| WITH_KIND[axis][kind])
            };
            Contact {
                cube: cube as u16,
                colour,
                fewest: std::array::from_fn(|kinds| ends(kinds).min().unwrap_or(0)),
                most: std::array::from_fn(|kinds| ends(kinds).max().unwrap_or(0)),
                more_than: [0, 1].map(|axis| [0, 1].map(|k| more_than(axis, k).sum())),
            }
        };
        let contacts = |(cube, piece): (usize, &Piece)| {
            piece
                .colours_of(piece.showable())
                .into_iter()
                .map(|colour| contact(cube, piece, colour))
                .collect()
        };
        let by_cube: Vec<Vec<Contact>> = group.pieces.iter().enumerate().map(contacts).collect();
        let mut by_colour = vec![Vec::new(); group.colours];
        for contact in by_cube.iter().flatten() {
            by_colour[contact.colour as usize].push(*contact);
        }
        let crowding = |contacts: &Vec<Contact>| {
            contacts.iter().map(|c| by_colour[c.colour as usize].len() as u32).sum()
        };
        let crowding: Vec<u32> = by_cube.iter().map(crowding).collect();
        Backtracker {
            blame: crowding.clone(),
            crowding,
            by_cube,
            by_colour,
            states: vec![State::default()],
            unsettled: Vec::new(),
            solution: Vec::new(),
            hints: vec![None; group.len()],
            node_limit: NodeLimit::Unlimited,
        }
    }

    /// Visits the solutions within `choices`. A cube with none is left out. If all the sets are
    /// symmetric, only one of each two solutions that differ by swapping the axes is visited.
    pub fn search(&mut self, choices: &[Choices], meter: &mut Meter, visit: Visit) -> Result<(), Halt> {
        self.search_traced(choices, &mut (), meter, visit)
    }

    pub fn search_traced(
        &mut self,
        choices: &[Choices],
        trace: &mut impl Trace,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        if self.start(choices) {
            self.descend(0, choices.iter().all(|&set| is_symmetric(set)), trace, meter, visit)
        } else {
            trace.dead();
            Ok(())
        }
    }

    /// Forgets past clashes, so that the next search's order does not depend on earlier searches.
    pub fn forget(&mut self) {
        self.blame.copy_from_slice(&self.crowding);
    }

    /// One solution within `choices`, if there is any.
    pub fn find(
        &mut self,
        choices: &[Choices],
        limit: NodeLimit,
        meter: &mut Meter,
    ) -> Result<Stacking, Stopped> {
        self.node_limit = limit;
        Stacking::of(|visit| self.search(choices, meter, visit))
    }

    fn start(&mut self, choices: &[Choices]) -> bool {
        let state = &mut self.states[0];
        state.loads.clear();
        state.loads.resize(self.by_colour.len(), [[0; 2]; 2]);
        state.choices.clear();
        state.choices.extend(choices);
        for (contacts, &choices) in self.by_cube.iter().zip(choices) {
            for (contact, axis) in contacts.iter().flat_map(|contact| [(contact, 0), (contact, 1)]) {
                let kinds = KINDS[choices as usize][axis] as usize;
                let [sure, possible] = &mut state.loads[contact.colour as usize][axis];
                *sure += i16::from(contact.fewest[kinds]);
                *possible += i16::from(contact.most[kinds]);
            }
        }
        let faces = 2 * choices.iter().filter(|&&choices| choices != 0).count() as i16;
        state.slack =
            [0, 1].map(|axis| state.loads.iter().map(|load| load[axis][1].min(2)).sum::<i16>() - faces);
        self.unsettled.clear();
        for (colour, load) in state.loads.iter().enumerate() {
            self.unsettled
                .extend((0..2).filter(|&axis| load[axis as usize][0] > 0).map(|axis| (colour as u16, axis)));
        }
        self.settle(0)
    }

    fn descend<T: Trace>(
        &mut self,
        depth: usize,
        symmetric: bool,
        trace: &mut T,
        meter: &mut Meter,
        visit: Visit,
    ) -> Result<(), Halt> {
        let Some(cube) = self.pick(depth) else {
            self.solution.clear();
            self.solution
                .extend(self.states[depth].choices.iter().map(|&set| each(set).next().unwrap_or([0, 0])));
            trace.solution();
            return visit(&self.solution, meter);
        };
        if self.states.len() == depth + 1 {
            self.states.push(State::default());
        }
        let choices =
            self.states[depth].choices[cube] & if symmetric && !T::IS_ON { ASCENDING } else { Choices::MAX };
        if symmetric && self.hints[cube].is_some_and(|[p, q]| p > q) {
            for hint in self.hints.iter_mut().flatten() {
                hint.reverse();
            }
        }
        let hinted = choices & self.hints[cube].map_or(0, bit);
        for (tried, choice) in (1..).zip(each(hinted).chain(each(choices & !hinted))) {
            if tried < choices.count_ones() {
                trace.case(cube, bit(choice));
            }
            meter.node(100 + 4 * self.by_cube.len())?;
            self.node_limit.spend()?;
            let (parents, children) = self.states.split_at_mut(depth + 1);
            children[0].choices.clone_from(&parents[depth].choices);
            children[0].loads.clone_from(&parents[depth].loads);
            children[0].slack = parents[depth].slack;
            self.unsettled.clear();
            narrow(&mut children[0], &self.by_cube[cube], cube, bit(choice), &mut self.unsettled);
            if !self.settle(depth + 1) {
                trace.dead();
                self.blame[cube] = self.blame[cube].saturating_add(1);
            } else if T::IS_ON && symmetric && choice[0] > choice[1] {
                // A trace needs these solutions, which are those visited already with their axes swapped.
                self.descend(depth + 1, false, trace, meter, &mut |_, _| Ok(()))?;
            } else {
                self.descend(depth + 1, symmetric && choice[0] == choice[1], trace, meter, visit)?;
            }
        }
        Ok(())
    }

    fn pick(&self, depth: usize) -> Option<usize> {
        let mut best = None;
        let mut best_blame = 0;
        let mut best_count = 1;
        for (cube, (choices, &blame)) in self.states[depth].choices.iter().zip(&self.blame).enumerate() {
            let count = u64::from(choices.count_ones());
            if count > 1 && u64::from(blame) * best_count > best_blame * count {
                best = Some(cube);
                best_blame = blame.into();
                best_count = count;
            }
        }
        best
    }

    fn settle(&mut self, depth: usize) -> bool {
        let state = &mut self.states[depth];
        while let Some((colour, axis)) = self.unsettled.pop() {
            let contacts = &self.by_colour[colour as usize];
            for contact in contacts {
                let cube = contact.cube as usize;
                let axis = axis as usize;
                let room = 2 - state.loads[colour as usize][axis][0];
                let choices = state.choices[cube];
                let allowed = room + i16::from(contact.fewest[KINDS[choices as usize][axis] as usize]);
                // With room for both faces of a pair, nothing is banned.
                let banned =
                    contact.more_than[axis].get(allowed as usize).map_or(0, |banned| banned & choices);
                if room < 0 || (banned != 0 && banned == choices) {
                    for contact in contacts {
                        self.blame[contact.cube as usize] =
                            self.blame[contact.cube as usize].saturating_add(1);
                    }
                    return false;
                }
                if banned != 0 {
                    narrow(state, &self.by_cube[cube], cube, !banned, &mut self.unsettled);
                }
            }
        }
        state.slack[0] >= 0 && state.slack[1] >= 0
    }
}

#[inline]
fn narrow(
    state: &mut State,
    contacts: &[Contact],
    cube: usize,
    kept: Choices,
    unsettled: &mut Vec<(u16, u8)>,
) {
    let before = KINDS[state.choices[cube] as usize];
    state.choices[cube] &= kept;
    let after = KINDS[state.choices[cube] as usize];
    for axis in (0..2).filter(|&axis| before[axis] != after[axis]) {
        let before = before[axis] as usize & 7;
        let after = after[axis] as usize & 7;
        for contact in contacts {
            let [sure, possible] = &mut state.loads[contact.colour as usize][axis];
            let rise = contact.fewest[after] - contact.fewest[before];
            let room = (*possible).min(2);
            *sure += i16::from(rise);
            *possible -= i16::from(contact.most[before] - contact.most[after]);
            state.slack[axis] -= room - (*possible).min(2);
            if rise > 0 {
                unsettled.push((contact.colour, axis as u8));
            }
        }
    }
}
