//! The transportation problem from very many kinds to at most ten places.
//!
//! Given a price for each place, every kind goes where its cost less the price is least. That is optimal
//! for the loads it gives. Shortest paths among the places then move kinds from overfull places to
//! underfull ones and keep it so. The starting prices come from solving a sample the same way, so that
//! few kinds have to move. Place 0 takes whatever the others do not, at no cost.

use foldhash::HashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const MOST_PLACES: usize = 10;
const SPLIT: u8 = u8::MAX;
const SAMPLE_ONE_IN: u64 = 8;
/// With fewer kinds to move than this, a sample costs more than it saves.
const FEW_KINDS: usize = 256;

/// The kinds in one place that are cheapest to move to one other place.
#[derive(Default)]
struct Movers {
    /// Entries go stale when their kind leaves, and are dropped when they reach the top.
    heap: BinaryHeap<Reverse<(i64, u32)>>,
    /// Every kind that is cheaper to move than this is in the heap.
    complete_below: i64,
    batch: usize,
}

pub struct Transport<'a> {
    places: usize,
    /// By kind, then place.
    costs: &'a [i64],
    supplies: &'a [u64],
    /// The one place that has all of a kind, or `SPLIT`.
    homes: Vec<u8>,
    splits: HashMap<u32, [u64; MOST_PLACES]>,
    /// The kinds that are, or once were, in each place.
    visitors: Vec<Vec<u32>>,
    excess: [i128; MOST_PLACES],
    prices: [i64; MOST_PLACES],
    movers: Vec<Movers>,
    /// The top of each of `movers`: the cost of the move, and the kind.
    cheapest: [[Option<(i64, u32)>; MOST_PLACES]; MOST_PLACES],
}

impl<'a> Transport<'a> {
    /// Meets the demands at the least cost, as far as the supplies go. Place 0's demand is ignored.
    pub fn solve(costs: &'a [i64], supplies: &'a [u64], demands: &[u64]) -> Transport<'a> {
        let places = demands.len();
        let mut transport = Transport {
            places,
            costs,
            supplies,
            homes: Vec::with_capacity(supplies.len()),
            splits: HashMap::default(),
            visitors: vec![Vec::new(); places],
            excess: [0; MOST_PLACES],
            prices: starting_prices(costs, supplies, demands),
            movers: (0..places * places)
                .map(|_| Movers { complete_below: i64::MIN, ..Movers::default() })
                .collect(),
            cheapest: [[None; MOST_PLACES]; MOST_PLACES],
        };
        transport.settle(demands);
        for (excess, &demand) in transport.excess.iter_mut().zip(demands).skip(1) {
            *excess -= i128::from(demand);
        }
        transport.excess[0] = -transport.excess[1..].iter().sum::<i128>();
        for from in 0..places {
            for to in (0..places).filter(|&to| to != from) {
                transport.refresh(from, to);
            }
        }
        while transport.augment() {}
        transport
    }

    /// Sends each kind where its cost less the price is least. A tie goes to the place that is furthest
    /// behind its share, so that little is left to move.
    fn settle(&mut self, demands: &[u64]) {
        let supplied: f64 = self.supplies.iter().map(|&supply| supply as f64).sum();
        let mut shares: Vec<f64> = demands.iter().map(|&demand| demand as f64 / supplied).collect();
        shares[0] = 1.0 - shares[1..].iter().sum::<f64>();
        let mut order: Vec<usize> = (0..self.places).collect();
        // Added to a cost, each leaves the place and its turn among ties in the low bits.
        let mut offsets = [0; MOST_PLACES];
        for (kind, (costs, &supply)) in self.costs.chunks(self.places).zip(self.supplies).enumerate() {
            if kind % 128 == 0 {
                let loads = self.excess.map(|load| load as f64);
                let sent: f64 = loads.iter().sum();
                let lead = |place: usize| loads[place] - sent * shares[place];
                order.sort_by(|&a, &b| lead(a).total_cmp(&lead(b)));
                for (turn, &place) in order.iter().enumerate() {
                    offsets[place] = -self.prices[place] << 8 | (turn << 4 | place) as i64;
                }
            }
            let ranks = costs.iter().zip(offsets).map(|(cost, offset)| (cost << 8) + offset);
            let home = ranks.fold(i64::MAX, i64::min) as usize & 15;
            self.homes.push(home as u8);
            self.visitors[home].push(kind as u32);
            self.excess[home] += i128::from(supply);
        }
    }

    /// Each place's price, with place 0 at 0.
    pub fn prices(&self) -> impl Iterator<Item = i64> {
        self.prices[..self.places].iter().map(|price| price - self.prices[0])
    }

    /// The kinds that go to a place, ascending, and how many of each.
    pub fn arrivals(&self, place: usize) -> impl Iterator<Item = (usize, u64)> {
        let kinds = memchr::memchr2_iter(place as u8, SPLIT, &self.homes);
        kinds.map(move |kind| (kind, self.amount(kind as u32, place))).filter(|&(_, amount)| amount > 0)
    }

    /// How many of a kind go to a place.
    #[inline]
    pub fn amount(&self, kind: u32, place: usize) -> u64 {
        match self.homes[kind as usize] {
            SPLIT => self.splits[&kind][place],
            home => u64::from(usize::from(home) == place) * self.supplies[kind as usize],
        }
    }

    #[inline]
    fn move_cost(&self, kind: u32, from: usize, to: usize) -> i64 {
        let costs = &self.costs[kind as usize * self.places..];
        costs[to] - costs[from]
    }

    /// Finds the cheapest mover again, gathering a larger batch whenever the heap runs dry.
    fn refresh(&mut self, from: usize, to: usize) {
        let mut movers = std::mem::take(&mut self.movers[from * self.places + to]);
        while movers.heap.peek().is_some_and(|&Reverse((_, kind))| self.amount(kind, from) == 0) {
            movers.heap.pop();
        }
        if movers.heap.is_empty() && movers.complete_below < i64::MAX {
            movers.batch = (4 * movers.batch).max(64 + self.visitors[from].len() / 32);
            let mut found = Vec::with_capacity(self.visitors[from].len().min(2 * movers.batch));
            movers.complete_below = i64::MAX;
            for &kind in &self.visitors[from] {
                let cost = self.move_cost(kind, from, to);
                if cost < movers.complete_below && self.amount(kind, from) > 0 {
                    found.push((cost, kind));
                    if found.len() == 2 * movers.batch {
                        movers.complete_below = found.select_nth_unstable(movers.batch).1.0;
                        found.truncate(movers.batch);
                    }
                }
            }
            movers.heap = found.into_iter().map(Reverse).collect();
        }
        self.cheapest[from][to] = movers.heap.peek().map(|top| top.0);
        self.movers[from * self.places + to] = movers;
    }

    /// Moves dice along one shortest path from an overfull place to an underfull one. False if there is none.
    fn augment(&mut self) -> bool {
        let mut distance: [i64; MOST_PLACES] =
            self.excess.map(|excess| if excess > 0 { 0 } else { i64::MAX });
        let mut came_from = [None; MOST_PLACES];
        let mut settled = [false; MOST_PLACES];
        let target = loop {
            let open = (0..self.places).filter(|&place| !settled[place] && distance[place] < i64::MAX);
            let Some(from) = open.min_by_key(|&place| distance[place]) else { return false };
            if self.excess[from] < 0 {
                break from;
            }
            settled[from] = true;
            for to in 0..self.places {
                if let Some((cost, kind)) = self.cheapest[from][to] {
                    let further = distance[from] + cost + self.prices[from] - self.prices[to];
                    if further < distance[to] {
                        distance[to] = further;
                        came_from[to] = Some((from, kind));
                    }
                }
            }
        };
        for place in 0..self.places {
            self.prices[place] += distance[place].min(distance[target]);
        }
        // A kind that only passes through a place need not be there already, so such steps are joined.
        let mut steps: Vec<(usize, usize, u32)> = Vec::with_capacity(MOST_PLACES);
        let mut source = target;
        while let Some((from, kind)) = came_from[source] {
            match steps.last_mut() {
                Some(last) if last.2 == kind => last.0 = from,
                _ => steps.push((from, source, kind)),
            }
            source = from;
        }
        let movable = steps.iter().map(|&(from, _, kind)| i128::from(self.amount(kind, from)));
        let amount = movable.fold(self.excess[source].min(-self.excess[target]), i128::min);
        self.excess[source] -= amount;
        self.excess[target] += amount;
        for (from, to, kind) in steps {
            self.shift(kind, from, to, amount as u64);
        }
        true
    }

    fn shift(&mut self, kind: u32, from: usize, to: usize, amount: u64) {
        let supply = self.supplies[kind as usize];
        let mut amounts = [0; MOST_PLACES];
        match self.homes[kind as usize] {
            SPLIT => amounts = self.splits.remove(&kind).unwrap_or(amounts),
            home => amounts[usize::from(home)] = supply,
        }
        amounts[from] -= amount;
        amounts[to] += amount;
        self.homes[kind as usize] = if amounts[to] == supply { to as u8 } else { SPLIT };
        if amounts[to] < supply {
            self.splits.insert(kind, amounts);
        }
        if amounts[to] == amount {
            self.visitors[to].push(kind);
            for onward in (0..self.places).filter(|&onward| onward != to) {
                let entry = (self.move_cost(kind, to, onward), kind);
                let movers = &mut self.movers[to * self.places + onward];
                if entry.0 < movers.complete_below {
                    movers.heap.push(Reverse(entry));
                    self.cheapest[to][onward] = movers.heap.peek().map(|top| top.0);
                }
            }
        }
        if amounts[from] > 0 {
            return;
        }
        for onward in 0..self.places {
            if self.cheapest[from][onward].is_some_and(|(_, cheapest)| cheapest == kind) {
                self.refresh(from, onward);
            }
        }
    }
}

/// Any prices are correct; good ones only save time.
fn starting_prices(costs: &[i64], supplies: &[u64], demands: &[u64]) -> [i64; MOST_PLACES] {
    let places = demands.len();
    let mut prices = [0; MOST_PLACES];
    let large = demands[1..].iter().sum::<u64>() / FEW_KINDS as u64;
    let large_kinds = supplies.iter().filter(|&&supply| supply > large).count();
    if supplies.len() - large_kinds < FEW_KINDS {
        // At these prices no kind is drawn to any place, and each move fills a good part of one.
        for place in 1..places {
            prices[place] = costs.chunks(places).map(|costs| costs[place] - 1).min().unwrap_or(0);
        }
        return prices;
    }
    // A few large supplies would make or break a sample, so all of them are in it, scaled like the demands.
    let keep_large = large_kinds < supplies.len() / 4;
    let mut sample_costs = Vec::new();
    let mut sample_supplies = Vec::new();
    let mut random = cubewright_core::random::Random::new(0);
    for (costs, &supply) in costs.chunks(places).zip(supplies) {
        let scaled = keep_large && supply > large;
        if scaled || random.bits().is_multiple_of(SAMPLE_ONE_IN) {
            sample_costs.extend_from_slice(costs);
            sample_supplies.push(if scaled { supply.div_ceil(SAMPLE_ONE_IN) } else { supply });
        }
    }
    // If the sample falls short, every demand shrinks alike rather than one going unmet.
    let supplied: f64 = sample_supplies.iter().map(|&supply| supply as f64).sum();
    let scale = (supplied / demands[1..].iter().sum::<u64>() as f64).min(1.0 / SAMPLE_ONE_IN as f64);
    let sample_demands: Vec<u64> = demands.iter().map(|&demand| (demand as f64 * scale) as u64).collect();
    let sample = Transport::solve(&sample_costs, &sample_supplies, &sample_demands);
    for (price, sampled) in prices.iter_mut().zip(sample.prices()) {
        *price = sampled;
    }
    prices
}
