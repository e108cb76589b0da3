//! The two rules about room on the walls: counting one colour closes ways, and weighing them all refutes a case.

use super::ways::{Load, Model, Open, Share, room};
use cubewright_core::format::proof::{Walls, Ways, ways_where};

/// A case: the cube is in one of these ways.
pub type Case = (usize, Ways);

/// Is told of each deduction before it is made, so that it can restate them for another checker. It decides nothing.
pub trait Observer {
    fn weighed(&mut self, _members: &[usize], _open: &Open, _walls: Walls, _weights: &[u64]) {}
    /// Counting closes a way for this colour's sake. With no colour, the colours cannot fill the walls.
    fn counted(&mut self, _members: &[usize], _open: &Open, _walls: Walls, _colour: Option<usize>) {}
    /// Something is supposed, until the matching `refuted`.
    fn supposed(&mut self) {}
    /// What was supposed is impossible, so one of `cases` holds. That is now the lemma with this number.
    fn refuted(&mut self, _lemma: u64, _cases: &[Case]) {}
    /// A lemma had only this cube's case left.
    fn applied(&mut self, _lemma: u64, _cube: usize) {}
    fn forgot(&mut self, _lemma: u64) {}
    /// Of the images under `roles`, only those in which `case` holds are kept.
    fn anchored(&mut self, _open: &Open, _roles: &[[usize; 3]], _case: Case) {}
    /// Twins are taken to be in order by these two rankings.
    fn sorted(&mut self, _open: &Open, _rankings: &[Vec<Case>; 2]) {}
    /// The checker counted towers by itself, with no deductions to restate.
    fn found_towers(&mut self) {}
}

impl Observer for () {}

/// The open ways, with the loads that they give a subset's colours.
#[derive(Clone)]
pub struct Region {
    open: Open,
    loads: Vec<Load>,
}

impl Region {
    pub fn open(&self) -> &Open {
        &self.open
    }
}

/// Some of the cubes. A tower of all the cubes holds a tower of these.
pub struct Subset<'a> {
    pub model: &'a Model,
    pub members: &'a [usize],
    pub observer: &'a mut dyn Observer,
    /// By colour: the members that have it.
    holders: Vec<Vec<(usize, Share)>>,
    /// By colour: the most faces of it that one choice of way can add to some walls, or take from them.
    widest: Vec<i16>,
}

impl<'a> Subset<'a> {
    pub fn new(model: &'a Model, members: &'a [usize], observer: &'a mut dyn Observer) -> Subset<'a> {
        let mut holders = vec![Vec::new(); model.colours];
        let mut widest = vec![0; model.colours];
        for &member in members {
            for &share in &model.cubes[member].shares {
                holders[share.colour].push((member, share));
                let [[fewest, most], ..] = *share.load(Ways::MAX);
                widest[share.colour] = widest[share.colour].max(most - fewest);
            }
        }
        Subset { model, members, observer, holders, widest }
    }

    pub fn region(&self, open: Open) -> Region {
        Region { loads: self.model.loads(self.members, &open), open }
    }

    /// Keeps only `ways` for a member. False if that leaves it none.
    #[inline]
    pub fn keep(&self, region: &mut Region, (member, ways): Case) -> bool {
        let before = region.open[member];
        region.open[member] &= ways;
        for share in &self.model.cubes[member].shares {
            let [old, new] = [before, before & ways].map(|open| share.load(open).as_flattened());
            for (index, total) in region.loads[share.colour].as_flattened_mut().iter_mut().enumerate() {
                *total += new[index] - old[index];
            }
        }
        before & ways != 0
    }

    /// Keeps only some ways for a member, and settles. False if no tower is left.
    pub fn suppose(&mut self, region: &mut Region, case: Case) -> bool {
        self.keep(region, case) && self.settle(region)
    }

    /// Give each colour a weight. The walls have room for each colour only so often, which limits their total
    /// weight. If the cubes break that limit even in their lightest open ways, there is no tower.
    pub fn is_too_heavy(&mut self, open: &Open, walls: Walls, weights: &[u64]) -> bool {
        self.observer.weighed(self.members, open, walls, weights);
        let lightest = |&member: &usize| self.model.cubes[member].lightest(open[member], walls, weights);
        self.members.iter().map(lightest).sum::<u64>() > room(walls) as u64 * weights.iter().sum::<u64>()
    }

    /// Counts colours until that closes nothing more. False if no tower is left.
    pub fn settle(&mut self, region: &mut Region) -> bool {
        let mut quiet = 0;
        for walls in [Walls::All, Walls::FrontBack, Walls::LeftRight].into_iter().cycle() {
            quiet += 1;
            loop {
                match self.count(region, walls) {
                    None => return false,
                    Some(true) => quiet = 1,
                    Some(false) => break,
                }
            }
            if quiet == Walls::EACH.len() {
                break;
            }
        }
        true
    }

    /// Each colour can fill only so many faces of the walls. What they can fill beyond the faces that there are is the
    /// slack, and no colour can fall short by more. Nor can it exceed the room. Returns whether that closed a way,
    /// or `None` if no tower is left.
    fn count(&mut self, region: &mut Region, walls: Walls) -> Option<bool> {
        let room = room(walls);
        let fillable: i16 = region.loads.iter().map(|load| load[walls as usize][1].min(room)).sum();
        let slack = fillable - room * self.members.len() as i16;
        if slack < 0 {
            self.observer.counted(self.members, &region.open, walls, None);
            return None;
        }
        let mut has_closed = false;
        for (colour, (holders, &widest)) in self.holders.iter().zip(&self.widest).enumerate() {
            let [fewest, most] = region.loads[colour][walls as usize];
            // The faces that it can have beyond the fewest, and lack of the most.
            let [may_gain, may_lose] = [room - fewest, most - most.min(room) + slack];
            if may_gain.min(may_lose) >= widest.min(most - fewest) {
                continue;
            }
            self.observer.counted(self.members, &region.open, walls, Some(colour));
            for &(member, share) in holders {
                let [own_fewest, own_most] = share.load(region.open[member])[walls as usize];
                if may_gain.min(may_lose) < own_most - own_fewest {
                    let allowed = own_most - may_lose..=own_fewest + may_gain;
                    let ways = ways_where(|way| allowed.contains(&share.load(1 << way)[walls as usize][0]));
                    has_closed = true;
                    if !self.keep(region, (member, ways)) {
                        return None;
                    }
                }
            }
        }
        Some(has_closed)
    }
}
