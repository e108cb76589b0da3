//! A tower of some of a group's cubes, which takes in others by chains of moves.
//!
//! A newcomer that clashes with only one cube takes its place. That one must then stand another way, and may
//! turn out a third, until one finds room. No state on the way has a clash, so a failed chain is simply undone.

use crate::tower::model::group::Group;
use crate::tower::model::piece::{Choice, Choices, Piece, WITH_KIND, bit, each};
use cubewright_core::budget::{Meter, Stopped};

/// A search for a chain that is longer than this seldom ends well.
const MOST_MOVES: usize = 100;
/// In rough nanoseconds.
const WORK_A_MOVE: usize = 50;

/// A colour on one axis, which has room for two faces.
#[derive(Clone, Copy, Default)]
struct Slot {
    faces: u8,
    /// The cube of each face.
    holders: [u16; 2],
}

pub struct Chains<'a> {
    pieces: &'a [Piece],
    placed: Vec<Option<Choice>>,
    /// By colour, then by axis.
    slots: Vec<[Slot; 2]>,
    /// The choices that each cube has had in this search.
    tried: Vec<Choices>,
    moves: usize,
}

impl<'a> Chains<'a> {
    /// Starts with no cube placed.
    pub fn new(group: &'a Group) -> Chains<'a> {
        Chains {
            pieces: &group.pieces,
            placed: vec![None; group.len()],
            slots: vec![Default::default(); group.colours],
            tried: vec![0; group.len()],
            moves: 0,
        }
    }

    /// Each cube's choice, if it is in the tower.
    pub fn placed(&self) -> &[Option<Choice>] {
        &self.placed
    }

    /// Changes to another tower, which must have no clash.
    pub fn restack(&mut self, tower: impl Fn(usize) -> Option<Choice>) {
        for cube in 0..self.placed.len() {
            if self.placed[cube] != tower(cube) {
                self.take_out(cube);
            }
        }
        for cube in 0..self.placed.len() {
            if let (None, Some(choice)) = (self.placed[cube], tower(cube)) {
                self.put(cube, choice);
            }
        }
    }

    /// Whether the cube is in the tower afterwards. The others stay in it.
    pub fn take_in(&mut self, cube: usize, meter: &mut Meter) -> Result<bool, Stopped> {
        if self.placed[cube].is_some() {
            return Ok(true);
        }
        self.tried.fill(0);
        self.moves = 0;
        let is_in = self.find_room(cube);
        meter.node(WORK_A_MOVE * (self.moves + 1))?;
        Ok(is_in)
    }

    #[inline(always)]
    pub fn take_out(&mut self, cube: usize) -> Option<Choice> {
        let choice = self.placed[cube].take()?;
        for (axis, kind) in choice.into_iter().enumerate() {
            for colour in self.pieces[cube].pairs[usize::from(kind)] {
                let slot = &mut self.slots[usize::from(colour)][axis];
                slot.faces -= 1;
                slot.holders[0] = slot.holders[usize::from(slot.holders[0] == cube as u16)];
            }
        }
        Some(choice)
    }

    #[inline(always)]
    fn put(&mut self, cube: usize, choice: Choice) {
        self.placed[cube] = Some(choice);
        for (axis, kind) in choice.into_iter().enumerate() {
            for colour in self.pieces[cube].pairs[usize::from(kind)] {
                let slot = &mut self.slots[usize::from(colour)][axis];
                slot.holders[usize::from(slot.faces)] = cube as u16;
                slot.faces += 1;
            }
        }
    }

    fn find_room(&mut self, cube: usize) -> bool {
        let piece = self.pieces[cube];
        // By axis, the choices with at least one face too many there, and those with two.
        let (mut one, mut two) = ([0; 2], [0; 2]);
        for (kind, [a, b]) in piece.pairs.into_iter().enumerate() {
            for axis in 0..2 {
                let first = self.slots[usize::from(a)][axis].faces == 2;
                let second = self.slots[usize::from(b)][axis].faces + u8::from(a == b) >= 2;
                one[axis] |= WITH_KIND[axis][kind] * Choices::from(first | second);
                two[axis] |= WITH_KIND[axis][kind] * Choices::from(first & second);
            }
        }
        if let Some(choice) = each(piece.choices & !(one[0] | one[1])).next() {
            self.put(cube, choice);
            return true;
        }
        for choice in each(piece.choices & (one[0] ^ one[1]) & !(two[0] | two[1] | self.tried[cube])) {
            self.tried[cube] |= bit(choice);
            let axis = usize::from(one[1] & bit(choice) != 0);
            let [a, b] = piece.pairs[usize::from(choice[axis])];
            let crowded = if self.slots[usize::from(a)][axis].faces == 2 { a } else { b };
            let Slot { faces, holders } = self.slots[usize::from(crowded)][axis];
            for &holder in &holders[..usize::from(faces)] {
                if self.moves == MOST_MOVES {
                    return false;
                }
                self.moves += 1;
                let holder = usize::from(holder);
                let before = self.take_out(holder).expect("a failed chain puts every holder back");
                self.tried[holder] |= bit(before);
                self.put(cube, choice);
                if self.find_room(holder) {
                    return true;
                }
                self.take_out(cube);
                self.put(holder, before);
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use cubewright_core::Budget;
    use cubewright_core::budget::Monitor;
    use cubewright_core::random::Random;

    #[test]
    fn chains_lose_no_cube_and_leave_no_clash() {
        let budget = Budget::new();
        let monitor = Monitor::new(&budget);
        let mut random = Random::new(1);
        let (mut refused, mut turned) = (0, 0);
        for size in 2..40 {
            let group = Group::whole(random.cubes(size, size).faces());
            let mut chains = Chains::new(&group);
            for _ in 0..100 {
                let (cube, before) = (random.below(size), chains.placed.clone());
                let is_in = chains.take_in(cube, &mut monitor.meter()).unwrap();
                let mut faces = vec![[0; 2]; group.colours];
                for (other, (piece, choice)) in group.pieces.iter().zip(&chains.placed).enumerate() {
                    assert_eq!(choice.is_some(), before[other].is_some() || other == cube && is_in);
                    turned += usize::from(before[other].is_some() && before[other] != *choice);
                    let Some(choice) = *choice else { continue };
                    assert!(piece.ways(choice) > 0);
                    for axis in 0..2 {
                        let pair = piece.pairs[usize::from(choice[axis])];
                        for colour in pair {
                            faces[usize::from(colour)][axis] += 1;
                        }
                    }
                }
                assert!(faces.as_flattened().iter().all(|&faces| faces <= 2));
                assert!(is_in || chains.placed == before);
                refused += usize::from(!is_in);
                if !is_in {
                    chains.take_out(random.below(size));
                }
            }
        }
        assert!(refused > 100 && turned > 100, "{refused} refused, {turned} turned");
    }
}
