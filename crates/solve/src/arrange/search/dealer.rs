//! The search for sums and distinct labels: deal the cubes one by one to the [`Classes`] of cells.
//!
//! All that matters after some cubes is how many cells of each class are left, and what each face of the box still
//! needs. That is remembered, up to turning the box. Of equal cubes, those that are used come first.

use super::classes::{Classes, Move, Shown, Step};
use super::symmetry::turns_keeping_labels;
use super::totals::Totals;
use crate::arrange::board::{Board, Piece};
use crate::bits::bits;
use cubewright_core::Face;
use cubewright_core::arrange::Rule;
use cubewright_core::budget::{Halt, Meter, Stopped};
use cubewright_core::natural::Natural;
use foldhash::HashMap;
use num_bigint::BigUint;

/// About 160 MB, after which all is forgotten.
const MOST_REMEMBERED: usize = 1_800_000;

/// For each face of the box: what its sum lacks, or else what it shows.
type Needs = Shown;

pub struct Dealer<'a> {
    classes: &'a Classes,
    in_order: bool,
    /// By class, as [`Totals`] numbers them.
    roles: Vec<usize>,
    /// By step and number of cells: the least and the most that so many of the cubes from there on can show.
    reach: Vec<Vec<[i64; 2]>>,
    /// For each rotation of the box: where each face comes from, and what a cell of each class then counts for.
    symmetries: Vec<([usize; 6], Vec<u64>)>,
    totals: Totals,
    memory: HashMap<(usize, u64, Needs), Natural>,
    goal: Goal,
    /// The search gives up once the meter is past this.
    until: u64,
    /// The cells that are left in each class and on each face, and the moves so far.
    left: Vec<u64>,
    left_on: [usize; 6],
    made: Vec<Move>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    First,
    Looks,
    Placements,
}

impl<'a> Dealer<'a> {
    pub fn new(board: &Board, classes: &'a Classes) -> Dealer<'a> {
        let (rules, mut totals) = (board.problem.rules(), Totals::default());
        let sizes = Vec::from_iter(classes.classes.iter().map(|class| class.cells.len() as u64));
        let roles = Vec::from_iter(
            sizes
                .iter()
                .enumerate()
                .map(|(class, &cells)| totals.add_cells(classes.role(class), cells as i64)),
        );
        for step in &classes.steps {
            totals.add_cube(classes.moves[step.moves].iter().map(|made| (roles[made.class], made.adds)));
        }
        let mut units = vec![1; sizes.len()];
        for class in 1..sizes.len() {
            units[class] = units[class - 1] * (sizes[class - 1] + 1);
        }
        let symmetries = turns_keeping_labels(board, false).into_iter().filter_map(|(turn, cells)| {
            let images =
                Vec::from_iter(classes.classes.iter().map(|class| classes.class_of(cells[class.cells[0]])));
            let keeps_rules = rules.on(turn.source(Face::U)) == rules.ends;
            let keeps_order = !rules.in_order || images.iter().copied().eq(0..sizes.len());
            let sources = Face::ALL.map(|face| turn.source(face) as usize);
            (keeps_rules && keeps_order)
                .then(|| (sources, images.iter().map(|&image| units[image]).collect()))
        });
        Dealer {
            classes,
            in_order: rules.in_order,
            roles,
            reach: reach(board, classes),
            symmetries: symmetries.collect(),
            totals,
            memory: HashMap::default(),
            goal: Goal::First,
            until: u64::MAX,
            left: sizes,
            left_on: Face::ALL.map(|face| bits(board.outer[face]).count()),
            made: Vec::new(),
        }
    }

    /// A piece for each cell, or `None` if there is no filling. It gives up after so much work, but keeps what it has learnt.
    pub fn first(&mut self, work: u64, meter: &mut Meter) -> Result<Option<Vec<Piece>>, Halt> {
        self.until = meter.spent().saturating_add(work);
        match self.search(&mut Natural::default(), meter) {
            Err(Halt::Enough) => Ok(Some(self.classes.pieces(self.made.iter()))),
            ended => ended.map(|()| None),
        }
    }

    /// The fillings that differ in some label, or else the placements. After a stop it is a lower bound.
    pub fn count(mut self, is_placements: bool, meter: &mut Meter) -> (BigUint, Result<(), Stopped>) {
        self.goal = if is_placements { Goal::Placements } else { Goal::Looks };
        self.until = u64::MAX;
        let mut total = Natural::default();
        let outcome = self.search(&mut total, meter).map_err(|_| Stopped);
        (total.to_big() / self.orders(0..self.classes.steps.len()).to_big(), outcome)
    }

    /// The cubes of a kind that are used get their cells in every order. Those that are not make up the rest of the
    /// factorial, so that every filling is met equally often.
    fn orders(&self, unused: std::ops::Range<usize>) -> Natural {
        let mut orders = Natural::ONE;
        for step in &self.classes.steps[unused] {
            orders.scale(step.copy as u64);
        }
        orders
    }

    fn search(&mut self, total: &mut Natural, meter: &mut Meter) -> Result<(), Halt> {
        self.made.clear();
        let needs = self.classes.rules.map(|rule| if let Rule::Sum(sum) = rule { sum } else { 0 });
        let cells = self.left.iter().sum::<u64>() as usize;
        if self.is_within_reach(0, &needs) && self.totals.start(self.lacking(&needs), self.until, meter)? {
            self.descend(0, cells, needs, total, meter)?;
        }
        Ok(())
    }

    /// What the sums lack on the sides together, and on the ends.
    fn lacking(&self, needs: &Needs) -> [i64; 2] {
        let if_summed = |face: usize, lack: i64| if self.classes.is_summed(face) { lack } else { 0 };
        let together = |faces: &[i64]| faces.iter().fold(0, |sum: i64, &lack| sum.wrapping_add(lack));
        [if_summed(2, together(&needs[2..])), if_summed(0, together(&needs[..2]))]
    }

    fn is_within_reach(&self, step: usize, needs: &Needs) -> bool {
        let holds = |face: usize| {
            let [least, most] = self.reach[step][self.left_on[face]];
            !self.classes.is_summed(face)
                || ((least..=most).contains(&needs[face])
                    && self.classes.amounts.may_make(self.left_on[face], needs[face]))
        };
        (0..6).all(holds)
    }

    /// Adds the ways to fill the `open` cells with the cubes from this step on to `total`, which starts at 0.
    fn descend(
        &mut self,
        step: usize,
        open: usize,
        needs: Needs,
        total: &mut Natural,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        if open == 0 {
            *total = self.orders(step..self.classes.steps.len());
            return if self.goal == Goal::First { Err(Halt::Enough) } else { Ok(()) };
        }
        let turned = |(sources, units): &([usize; 6], Vec<u64>)| {
            let left = self.left.iter().zip(units).map(|(left, unit)| left * unit).sum();
            (step, left, std::array::from_fn(|face| needs[sources[face]]))
        };
        let key = self.symmetries.iter().map(turned).min().expect("the identity is one of them");
        if let Some(known) = self.memory.get(&key) {
            total.clone_from(known);
            return Ok(());
        } else if meter.spent() > self.until {
            return Err(Halt::GaveUp);
        }
        self.try_moves(step, open, &needs, total, meter)?;
        let Step { copy, copies, .. } = self.classes.steps[step];
        let next_kind = step + 1 + copies - copy;
        if next_kind + open <= self.classes.steps.len() && self.is_within_reach(next_kind, &needs) {
            let mut below = Natural::default();
            let outcome = self.descend(next_kind, open, needs, &mut below, meter);
            for unused in copy..=copies {
                below.scale(unused as u64);
            }
            total.add_scaled(&below, 1);
            outcome?;
        }
        if self.memory.len() >= MOST_REMEMBERED {
            self.memory.clear();
        }
        self.memory.insert(key, total.clone());
        Ok(())
    }

    fn try_moves(
        &mut self,
        step: usize,
        open: usize,
        needs: &Needs,
        total: &mut Natural,
        meter: &mut Meter,
    ) -> Result<(), Halt> {
        let Step { moves, copy, copies, looks } = self.classes.steps[step];
        meter.node(100 + 30 * self.classes.moves[moves].len())?;
        let lacking = self.lacking(needs);
        let mut last_asked = None;
        for &made in &self.classes.moves[moves] {
            if self.left[made.class] == 0 {
                continue;
            }
            let Some(after) = self.after(needs, &made) else { continue };
            let mut weight = made.looks;
            if !self.in_order {
                weight *= self.left[made.class];
            }
            if self.goal == Goal::Placements {
                // Any of the equal cubes that are left, in any rotation that gives the look.
                weight *= ((copies + 1 - copy) * 24 / looks) as u64;
            }
            let role = self.roles[made.class];
            self.take_cell(&made, 1);
            let mut below = Natural::default();
            let mut go_on = || {
                if !self.is_within_reach(step + 1, &after) {
                    return Ok(());
                } else if last_asked.is_none_or(|(asked, _)| asked != (role, made.adds)) {
                    let lacking = [0, 1].map(|part| lacking[part] - made.adds[part]);
                    last_asked = Some((
                        (role, made.adds),
                        self.totals.can_finish(step + 1, lacking, self.until, meter)?,
                    ));
                }
                if last_asked.is_some_and(|(_, can_finish)| can_finish) {
                    self.made.push(made);
                    self.descend(step + 1, open - 1, after, &mut below, meter)?;
                    self.made.pop();
                }
                Ok::<(), Halt>(())
            };
            let outcome = go_on();
            self.take_cell(&made, -1);
            total.add_scaled(&below, weight);
            outcome?;
        }
        Ok(())
    }

    /// `None` if the move repeats a label on a face that is to be distinct, or brings a second to one that is to be uniform.
    #[inline]
    fn after(&self, needs: &Needs, made: &Move) -> Option<Needs> {
        let mut after = *needs;
        for &face in &self.classes.classes[made.class].seen {
            let (need, shown) = (needs[face], made.shown[face]);
            after[face] = match self.classes.rules[face] {
                Rule::Sum(_) => need - shown,
                Rule::Distinct if need & shown != 0 => return None,
                Rule::Distinct => need | shown,
                Rule::Uniform if need != 0 && need != shown => return None,
                Rule::Uniform => shown,
                Rule::Any => 0,
            };
        }
        Some(after)
    }

    /// With -1, gives the cell back.
    #[inline]
    fn take_cell(&mut self, made: &Move, cells: isize) {
        self.left[made.class] = self.left[made.class].wrapping_add_signed(-cells as i64);
        for &face in &self.classes.classes[made.class].seen {
            self.left_on[face] = self.left_on[face].wrapping_add_signed(-cells);
        }
        self.totals.take_cell(self.roles[made.class], cells as i64);
    }
}

fn reach(board: &Board, classes: &Classes) -> Vec<Vec<[i64; 2]>> {
    /// Beyond any sum, and safe to add to.
    const FAR: i64 = i64::MAX / 2;
    let mut table = vec![vec![[FAR, -FAR]; board.cells + 1]];
    table[0][0] = [0, 0];
    for step in classes.steps.iter().rev() {
        let summed = (0..6).filter(|&face| classes.is_summed(face));
        let numbers = classes.moves[step.moves].iter().flat_map(|made| {
            summed.clone().map(|face| board.problem.numbers[usize::from(board.faces(made.piece).0[face])])
        });
        let later = &table[table.len() - 1];
        let mut row = later.clone();
        if let Some((least, most)) = numbers.clone().min().zip(numbers.max()) {
            for (own, fewer) in row[1..].iter_mut().zip(later) {
                *own = [own[0].min(fewer[0] + least), own[1].max(fewer[1] + most)];
            }
        }
        table.push(row);
    }
    table.reverse();
    table
}
