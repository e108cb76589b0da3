//! Whether the cubes that are left can make up the sums of all the sides together, and of both ends together.
//!
//! For that, cells differ only in their *role*: how many sides and ends they show. That is a far smaller question, and
//! is answered exactly. Most of it is settled by bounds. Weigh the two totals in some direction, and give each role a
//! price. The cells then show at least their prices, plus the least by which each cube exceeds a price.

use cubewright_core::budget::{Halt, Meter};
use foldhash::HashMap;
use std::sync::LazyLock;

/// About 80 MB, after which all is forgotten.
const MOST_REMEMBERED: usize = 1_800_000;
/// With larger totals for one cube, the bounds could overflow, and are left out.
const LARGEST_BOUNDED: i64 = 1 << 44;

/// The weights of the sides and of the ends, each direction once.
static DIRECTIONS: LazyLock<Vec<[i64; 2]>> = LazyLock::new(|| {
    let all = (-3..=3).flat_map(|sides| (-3..=3).map(move |ends| [sides, ends]));
    all.filter(|[sides, ends]| [2, 3].iter().all(|factor| sides % factor != 0 || ends % factor != 0))
        .collect()
});

/// A role, and what a cube adds to the two totals there.
type Choice = (usize, [i64; 2]);

struct Bound {
    direction: [i64; 2],
    /// By role.
    prices: Vec<i64>,
    /// By step: what the cubes from there on add at least, beyond the prices.
    beyond: Vec<i64>,
}

#[derive(Default)]
pub struct Totals {
    roles: Vec<[usize; 2]>,
    /// By role, the cells that are left.
    left: Vec<i64>,
    /// By step.
    choices: Vec<Vec<Choice>>,
    /// `None` until the first search.
    bounds: Option<Vec<Bound>>,
    memory: HashMap<(usize, u64, [i64; 2]), bool>,
}

impl Totals {
    /// Returns the role of cells that show so many sides and ends with a sum.
    pub fn add_cells(&mut self, shown: [usize; 2], cells: i64) -> usize {
        let role = self.roles.iter().position(|&role| role == shown).unwrap_or_else(|| {
            self.roles.push(shown);
            self.left.push(0);
            self.roles.len() - 1
        });
        self.left[role] += cells;
        role
    }

    /// Its choices must be sorted.
    pub fn add_cube(&mut self, choices: impl Iterator<Item = Choice>) {
        let mut choices = Vec::from_iter(choices);
        choices.dedup();
        self.choices.push(choices);
    }

    #[inline]
    pub fn take_cell(&mut self, role: usize, cells: i64) {
        self.left[role] -= cells;
    }

    /// [`Totals::can_finish`] for the empty box.
    pub fn start(&mut self, lacking: [i64; 2], until: u64, meter: &mut Meter) -> Result<bool, Halt> {
        if self.bounds.is_none() {
            let added = || self.choices.iter().flatten().map(|(_, adds)| adds);
            let is_bounded = added().flatten().all(|adds| adds.abs() < LARGEST_BOUNDED);
            let is_of_use = |direction: &&[i64; 2]| {
                (0..2).all(|part| direction[part] == 0 || added().any(|adds| adds[part] != 0))
            };
            let mut bounds = Vec::new();
            if is_bounded {
                for &direction in DIRECTIONS.iter().filter(is_of_use) {
                    bounds.push(self.bound(direction, meter)?);
                }
            }
            self.bounds = Some(bounds);
        }
        self.can_finish(0, lacking, until, meter)
    }

    /// Whether the cubes from this step on can fill the cells that are left, and add exactly this. It gives up once
    /// the meter is past `until`.
    pub fn can_finish(
        &mut self,
        step: usize,
        lacking: [i64; 2],
        until: u64,
        meter: &mut Meter,
    ) -> Result<bool, Halt> {
        let open = self.left.iter().sum::<i64>() as usize;
        if open == 0 || step + open > self.choices.len() || self.roles == [[0, 0]] {
            return Ok(step + open <= self.choices.len() && lacking == [0, 0]);
        }
        // A box has at most six roles.
        let key = (step, self.left.iter().fold(0, |key, &left| key << 7 | left as u64), lacking);
        meter.work(40)?;
        if let Some(&known) = self.memory.get(&key) {
            return Ok(known);
        } else if self
            .bounds
            .iter()
            .flatten()
            .any(|bound| bound.least(step, &self.left) > weigh(bound.direction, lacking))
        {
            return Ok(false);
        } else if meter.spent() > until {
            return Err(Halt::GaveUp);
        }
        meter.node(200)?;
        let mut can_finish = false;
        for index in 0..self.choices[step].len() {
            let (role, [sides, ends]) = self.choices[step][index];
            if self.left[role] > 0 && !can_finish {
                self.left[role] -= 1;
                let outcome =
                    self.can_finish(step + 1, [lacking[0] - sides, lacking[1] - ends], until, meter);
                self.left[role] += 1;
                can_finish = outcome?;
            }
        }
        can_finish = can_finish || self.can_finish(step + 1, lacking, until, meter)?;
        if self.memory.len() >= MOST_REMEMBERED {
            self.memory.clear();
        }
        self.memory.insert(key, can_finish);
        Ok(can_finish)
    }

    /// Any prices give a true bound. The best are found by raising or lowering sets of them, in ever smaller steps.
    fn bound(&self, direction: [i64; 2], meter: &mut Meter) -> Result<Bound, Halt> {
        let roles = self.roles.len();
        let largest =
            self.choices.iter().flatten().map(|&(_, adds)| weigh(direction, adds).abs()).max().unwrap_or(0);
        // A role that a cube cannot have is only very dear, which weakens the bound.
        let least_by_role = |choices: &Vec<Choice>| {
            let mut least = vec![4 * largest; roles];
            for &(role, adds) in choices {
                least[role] = least[role].min(weigh(direction, adds));
            }
            least
        };
        let costs = Vec::from_iter(self.choices.iter().flat_map(least_by_role));
        let if_unused = if self.choices.len() as i64 > self.left.iter().sum() { 0 } else { i64::MAX };
        let beyond = |prices: &[i64], costs: &[i64]| {
            costs.iter().zip(prices).map(|(cost, price)| cost - price).fold(if_unused, i64::min)
        };
        let least = |prices: &[i64]| {
            let of_cells: i64 = prices.iter().zip(&self.left).map(|(price, left)| price * left).sum();
            of_cells + costs.chunks(roles).map(|costs| beyond(prices, costs)).sum::<i64>()
        };
        let mut prices = Vec::from_iter(
            (0..roles)
                .map(|role| costs[role..].iter().step_by(roles).sum::<i64>() / self.choices.len() as i64),
        );
        let (mut best, mut stride) = (least(&prices), largest / 8 + 1);
        while stride > 0 {
            meter.work(costs.len() << (roles + 1))?;
            let before = best;
            for (set, sign) in (1..1 << roles).flat_map(|set| [(set, 1), (set, -1)]) {
                let moved =
                    Vec::from_iter((0..roles).map(|role| prices[role] + sign * stride * (set >> role & 1)));
                let bound = least(&moved);
                if bound > best {
                    (best, prices) = (bound, moved);
                }
            }
            if best == before {
                stride /= 2;
            }
        }
        let mut sums = vec![0; self.choices.len() + 1];
        for (step, costs) in costs.chunks(roles).enumerate().rev() {
            sums[step] = sums[step + 1] + beyond(&prices, costs);
        }
        Ok(Bound { direction, prices, beyond: sums })
    }
}

impl Bound {
    #[inline]
    fn least(&self, step: usize, left: &[i64]) -> i64 {
        self.beyond[step] + self.prices.iter().zip(left).map(|(price, left)| price * left).sum::<i64>()
    }
}

#[inline]
fn weigh(direction: [i64; 2], totals: [i64; 2]) -> i64 {
    direction[0] * totals[0] + direction[1] * totals[1]
}
