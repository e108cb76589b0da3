//! The order in which a diagram takes the cubes, which decides its size.

use crate::tower::model::group::Group;
use cubewright_core::budget::{Meter, Stopped};
use cubewright_core::random::Random;

/// The logarithm of the states that an open colour has on the two axes together, by the cubes that show it on
/// the nearer side of a layer.
const OPEN_COLOUR: [f32; 5] = [0.0, 1.1, 1.65, 1.95, 2.1];
/// Annealing makes a move for this many pairs of nodes that the order is expected to have.
const PAIRS_A_MOVE: f64 = 1200.0;
const MOST_MOVES: f64 = 600_000.0;
/// With more pairs expected than this, no order that annealing finds will be small enough.
const HOPELESS: f64 = 1e30;
/// How far a member is moved at most, as a share of the order.
const REACH: usize = 3;
/// At its hottest, annealing may take a move that adds this share to the size.
const MOST_HEAT: f64 = 0.5;
/// The moves, for each member, in which the temperature falls to nothing.
const MOVES_A_CYCLE: f64 = 300.0;

/// An order, with the estimated size of the layer after each of its members.
struct Profile<'a> {
    order: &'a mut [usize],
    /// By member, its colours; by colour, the members that show it.
    colours: Vec<Vec<u16>>,
    degrees: Vec<usize>,
    /// By position and colour: the members up to there that show it.
    seen: Vec<Vec<u16>>,
    logs: Vec<f32>,
}

impl Profile<'_> {
    /// What a member adds to the logarithm of the size if it comes next after `position` members.
    fn growth(&self, position: usize, member: usize) -> f32 {
        let open = |colour: usize, seen: usize| OPEN_COLOUR[seen.min(self.degrees[colour] - seen).min(4)];
        let growth = |colour: usize| {
            let seen = usize::from(self.seen[position][colour]);
            open(colour, seen + 1) - open(colour, seen)
        };
        self.colours[member].iter().map(|&colour| growth(colour.into())).sum()
    }

    /// Exchanges the members at `position` and after it. Returns the change in the total size.
    fn exchange(&mut self, position: usize) -> f64 {
        let before = self.logs[position + 1];
        self.order.swap(position, position + 1);
        let [now, earlier] = [position, position + 1].map(|at| self.order[at]);
        self.logs[position + 1] = self.logs[position] + self.growth(position, now);
        for &colour in &self.colours[earlier] {
            self.seen[position + 1][usize::from(colour)] -= 1;
        }
        for &colour in &self.colours[now] {
            self.seen[position + 1][usize::from(colour)] += 1;
        }
        size(self.logs[position + 1]) - size(before)
    }

    fn total(&self) -> f64 {
        self.logs.iter().map(|&log| size(log)).sum()
    }
}

/// Close to the exponential, by arithmetic that is the same on every platform.
fn size(log: f32) -> f64 {
    (0..9).fold(1.0 + f64::from(log) / 512.0, |power, _| power * power)
}

/// Improves an order by simulated annealing, for a time in proportion to what the order would cost.
pub fn anneal(
    order: &mut [usize],
    group: &Group,
    carriers: &[Vec<(usize, u8)>],
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let mut best = order.to_vec();
    let members = order.len();
    let mut profile = Profile {
        order,
        colours: group.pieces.iter().map(|piece| piece.colours_of(piece.showable())).collect(),
        degrees: carriers.iter().map(Vec::len).collect(),
        seen: vec![vec![0; group.colours]],
        logs: vec![0.0],
    };
    for (position, &member) in best.iter().enumerate() {
        let mut seen = profile.seen[position].clone();
        for &colour in &profile.colours[member] {
            seen[usize::from(colour)] += 1;
        }
        profile.logs.push(profile.logs[position] + profile.growth(position, member));
        profile.seen.push(seen);
    }
    let mut least = profile.total();
    let mut total = least;
    let mut random = Random::new(0);
    let mut moves = 0.0;
    while members > 2 && least < HOPELESS && moves < (least / PAIRS_A_MOVE).min(MOST_MOVES) {
        moves += 1.0;
        let from = random.below(members);
        let distance = 1 + random.below(members.div_ceil(REACH).min(20));
        let path: Vec<usize> = match random.below(2) {
            0 => (from..(from + distance).min(members - 1)).collect(),
            _ => (from.saturating_sub(distance)..from).rev().collect(),
        };
        meter.work(60 * path.len())?;
        let change: f64 = path.iter().map(|&position| profile.exchange(position)).sum();
        // The temperature falls and is raised again, so that one run visits several valleys.
        let heat = MOST_HEAT * (1.0 - moves / (MOVES_A_CYCLE * members as f64) % 1.0);
        let leeway = (random.below(1000) as f64 / 1000.0).powi(3);
        if change > total * heat * leeway {
            for &position in path.iter().rev() {
                _ = profile.exchange(position);
            }
            continue;
        }
        total = profile.total();
        if total < least {
            least = total;
            best.copy_from_slice(profile.order);
        }
    }
    profile.order.copy_from_slice(&best);
    Ok(())
}

/// An order of the members that keeps few colours open at once: the best of several greedy sweeps.
/// Returns the most that are open, too.
pub fn sweep_order(group: &Group, carriers: &[Vec<(usize, u8)>]) -> (Vec<usize>, i32) {
    let colours: Vec<Vec<u16>> =
        group.pieces.iter().map(|piece| piece.colours_of(piece.showable())).collect();
    let sweep = |start: usize| {
        let mut left: Vec<usize> = carriers.iter().map(Vec::len).collect();
        let mut last_touched = vec![0; group.colours];
        let mut waiting: Vec<usize> = (0..group.len()).collect();
        let mut order = Vec::new();
        let mut position = Some(start);
        let mut open = 0;
        let mut cost = 0.0;
        let mut widest = 0;
        while let Some(member) = position.map(|position| waiting.swap_remove(position)) {
            order.push(member);
            for colour in colours[member].iter().map(|&colour| colour as usize) {
                open += i32::from(left[colour] == carriers[colour].len()) - i32::from(left[colour] == 1);
                left[colour] -= 1;
                last_touched[colour] = order.len();
            }
            cost += 2f64.powi(open.min(900));
            widest = open.max(widest);
            // Ties go to the cube nearest the last one, which walks a tree depth first.
            position = (0..waiting.len()).min_by_key(|&position| {
                let own = colours[waiting[position]].iter().map(|&colour| colour as usize);
                let growth = |c: usize| 12 * i32::from(last_touched[c] == 0) - 12 / left[c].min(12) as i32;
                let latest = own.clone().map(|colour| last_touched[colour]).max().unwrap_or(0);
                (latest == 0, own.map(growth).sum::<i32>(), std::cmp::Reverse(latest))
            });
        }
        (cost, order, widest)
    };
    let mut best = sweep(0);
    let mut start = best.1[group.len() - 1];
    for _ in 0..(group.len() / 8).min(3) {
        let other = sweep(start);
        start = other.1[group.len() * 2 / 3];
        if other.0 < best.0 {
            best = other;
        }
    }
    (best.1, best.2)
}
