//! Branch and bound: can the cubes stand with at most so many repeats?

use super::repeats::{Assignment, Pile};
use super::weighing::{Domain, GIVING, ONE, Scale, Span, Tuner, Weighed, lightest};
use cubewright_core::budget::{Halt, Meter};

const STEPS_AT_THE_ROOT: u32 = 200;
const STEPS: u32 = 20;
/// Up to this limit, one axis has at most one repeat. Few selections do, so they are searched first.
const MOST_FOR_ONE_AXIS_FIRST: i32 = 3;
/// The ways that are left of each two that differ by a quarter turn.
const UNTURNED: Domain = 0b010101;

/// A colour of a cube, with its faces in each pair.
type Share = (usize, [i32; 3]);

pub struct Search<'a> {
    pile: &'a Pile,
    shares: Vec<Vec<Share>>,
    /// By cube: the next in a ring of those with the same pairs, and that one's way for each of its own.
    twins: Vec<Option<(usize, [usize; 6])>>,
    domains: Vec<Domain>,
    tuner: Tuner,
    /// By cube, the dead ends that it was at. Those with many are settled first.
    dead_ends: Vec<f32>,
    limit: i32,
    nodes_left: u64,
}

#[derive(Clone)]
struct Node {
    domains: Vec<Domain>,
    /// By colour and axis, its surplus.
    spans: Vec<[Span; 2]>,
    scales: Vec<Scale>,
    /// Whether exchanging the axes still changes nothing.
    is_symmetric: bool,
}

#[inline(always)]
fn span(faces: [i32; 3], domain: Domain, axis: usize) -> Span {
    let is_open = |pair: usize| domain & GIVING[axis][pair] != 0;
    let least = (0..3).map(|pair| if is_open(pair) { faces[pair] } else { 2 }).fold(2, i32::min);
    [least, (0..3).map(|pair| if is_open(pair) { faces[pair] } else { 0 }).fold(0, i32::max)]
}

impl<'a> Search<'a> {
    pub fn new(pile: &'a Pile) -> Search<'a> {
        let shares = pile.cubes.iter().map(|cube| {
            let colours = std::collections::BTreeSet::from_iter(cube.as_flattened());
            let faces = |colour: usize| cube.map(|[a, b]| i32::from(a == colour) + i32::from(b == colour));
            colours.into_iter().map(|&colour| (colour, faces(colour))).collect()
        });
        let (shares, dead_ends) = (shares.collect(), vec![0.0; pile.cubes.len()]);
        let domains = vec![0b111111; pile.cubes.len()];
        Search {
            pile,
            shares,
            twins: pile.twins(),
            domains,
            tuner: Tuner::new(pile),
            dead_ends,
            limit: 0,
            nodes_left: 0,
        }
    }

    pub fn hiding_last_pair_of(mut self, cube: usize) -> Search<'a> {
        self.domains[cube] = GIVING[2][2];
        self
    }

    /// An assignment within the limit, if there is one.
    pub fn decide(&mut self, limit: i32, nodes: u64, meter: &mut Meter) -> Result<Option<Assignment>, Halt> {
        let colours = self.pile.colours;
        let mut root = Node {
            domains: self.domains.clone(),
            spans: vec![[[-2; 2]; 2]; colours],
            scales: vec![Scale::new(colours, 2, limit)],
            is_symmetric: limit > MOST_FOR_ONE_AXIS_FIRST,
        };
        if !root.is_symmetric {
            root.scales.insert(0, Scale::new(colours, 1, limit / 2));
        }
        for (shares, &domain) in self.shares.iter().zip(&self.domains) {
            for &(colour, faces) in shares {
                let [least, most] = span(faces, domain, 0);
                root.spans[colour] = root.spans[colour].map(|span| [span[0] + least, span[1] + most]);
            }
        }
        (self.limit, self.nodes_left) = (limit, nodes);
        let is_found = self.visit(&mut root, STEPS_AT_THE_ROOT, meter)?;
        Ok(is_found.then(|| self.pile.assignment(self.tuner.ways.clone())))
    }

    /// Whether it leaves ways within the limit in the tuner.
    fn visit(&mut self, node: &mut Node, steps: u32, meter: &mut Meter) -> Result<bool, Halt> {
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Halt::GaveUp)?;
        meter.node(self.pile.cubes.len() * (200 + 20 * steps as usize))?;
        for index in 0..node.scales.len() {
            if self.tuner.tune(&mut node.scales[index], self.pile, &node.domains, steps, self.limit) {
                return Ok(true);
            } else if !self.narrow(node, index) {
                return Ok(false);
            }
        }
        let Some((cube, children)) = self.branches(node) else {
            let ways = node.domains.iter().map(|domain| domain.trailing_zeros() as usize);
            self.tuner.ways = ways.collect();
            return Ok(self.pile.assignment(self.tuner.ways.clone()).repeats <= self.limit);
        };
        // It is a dead end if each child fails at once, and so takes one node.
        let if_all_fail = self.nodes_left.wrapping_sub(children.len() as u64);
        let mut failed = 0;
        for domain in children {
            let mut child = node.clone();
            self.keep_twins_from(&mut child, cube, domain, failed);
            failed |= domain;
            self.restrict(&mut child.spans, cube, child.domains[cube], domain);
            child.domains[cube] = domain;
            if self.visit(&mut child, STEPS, meter)? {
                return Ok(true);
            }
        }
        if self.nodes_left == if_all_fail {
            self.dead_ends[cube] += 1.0;
        }
        Ok(false)
    }

    /// A twin that could change places with the cube need not try the ways that have failed for that.
    fn keep_twins_from(&self, node: &mut Node, cube: usize, domain: Domain, failed: Domain) {
        let (mut at, mut domain, mut failed) = (cube, domain, failed);
        while let Some((twin, ways)) = self.twins[at].filter(|&(twin, _)| twin != cube && failed != 0) {
            let for_twin = |own: Domain| (0..6).map(|way| (own >> way & 1) << ways[way]).sum::<Domain>();
            (at, domain, failed) = (twin, for_twin(domain), for_twin(failed));
            let old = node.domains[twin];
            if domain & !old == 0 {
                node.domains[twin] = old & !failed;
                self.restrict(&mut node.spans, twin, old, old & !failed);
            }
        }
    }

    fn restrict(&self, spans: &mut [[Span; 2]], cube: usize, old: Domain, new: Domain) {
        for &(colour, faces) in &self.shares[cube] {
            for (axis, surplus) in spans[colour].iter_mut().enumerate() {
                let (old, new) = (span(faces, old, axis), span(faces, new, axis));
                *surplus = [0, 1].map(|end| surplus[end] + new[end] - old[end]);
            }
        }
    }

    /// How much of the gap each of a cube's pairs would take on each axis: in weight, and in what the bound misses.
    fn costs(&self, node: &Node, scale: &Scale, cube: usize) -> Weighed {
        let (mut costs, domain) = (scale.weigh(&self.pile.cubes[cube]), node.domains[cube]);
        let least = lightest(&costs, domain).0;
        for pair in &mut costs {
            pair[0] -= least;
        }
        for &(colour, faces) in &self.shares[cube] {
            for axis in 0..scale.axes {
                let (all, own) = (node.spans[colour][axis], span(faces, domain, axis));
                let missed = scale.missed(colour, axis, all);
                for (cost, faces) in costs.iter_mut().zip(faces) {
                    let settled = [0, 1].map(|end| all[end] - own[end] + faces);
                    cost[axis] += scale.missed(colour, axis, settled) - missed;
                }
            }
        }
        costs
    }

    /// Drops each way that would take more than the gap of a scale. It gives false if that leaves none.
    fn narrow(&mut self, node: &mut Node, index: usize) -> bool {
        let missed = |node: &Node, colour: usize| -> i32 {
            let scale = &node.scales[index];
            (0..scale.axes).map(|axis| scale.missed(colour, axis, node.spans[colour][axis])).sum()
        };
        let mut gap = node.scales[index].gap - (0..self.pile.colours).map(|c| missed(node, c)).sum::<i32>();
        let (cubes, mut unchanged) = (node.domains.len(), 0);
        for cube in (0..cubes).cycle() {
            if gap < 0 || unchanged == cubes {
                break;
            }
            unchanged += 1;
            let old = node.domains[cube];
            if old.is_power_of_two() || (node.scales[index].axes == 1 && open_pairs(old, 0) == 1) {
                continue;
            }
            let costs = self.costs(node, &node.scales[index], cube);
            let new =
                old & (0..6).map(|way| u8::from(lightest(&costs, 1 << way).0 <= gap) << way).sum::<u8>();
            if new == 0 {
                self.dead_ends[cube] += 1.0;
                return false;
            } else if new != old {
                let weighed = node.scales[index].weigh(&self.pile.cubes[cube]);
                let taken = |node: &Node, domain| {
                    let missed = self.shares[cube].iter().map(|&(colour, _)| missed(node, colour));
                    lightest(&weighed, domain).0 + missed.sum::<i32>()
                };
                gap += taken(node, old);
                self.restrict(&mut node.spans, cube, old, new);
                gap -= taken(node, new);
                (node.domains[cube], unchanged) = (new, 0);
            }
        }
        node.scales[index].gap = gap;
        gap >= 0
    }

    /// A cube, and its domain for each pair that can take some role, cheapest first.
    fn branches(&self, node: &mut Node) -> Option<(usize, Vec<Domain>)> {
        let is_first_axis_open = node.domains.iter().any(|&domain| open_pairs(domain, 0) > 1);
        let (role, scale) = if is_first_axis_open { (0, &node.scales[0]) } else { (1, node.scales.last()?) };
        let mut best: Option<(f32, usize, _)> = None;
        for (cube, &domain) in node.domains.iter().enumerate() {
            let pairs = open_pairs(domain, role);
            if pairs == 1 {
                continue;
            }
            let costs = self.costs(node, scale, cube);
            let children = GIVING[role].map(|ways| (lightest(&costs, domain & ways).0, domain & ways));
            let cost: i32 = children.iter().filter(|child| child.1 != 0).map(|child| child.0).sum();
            let spans = self.shares[cube].iter().flat_map(|&(colour, _)| &node.spans[colour][..scale.axes]);
            let unsettled = spans.filter(|&&[least, most]| least < 0 && most > 0);
            let tightness: f32 = unsettled.map(|[least, most]| 1.0 / (most - least) as f32).sum();
            let share_of_gap = cost as f32 / (pairs * (scale.gap + ONE / 8)) as f32;
            let urgency = (1.0 + self.dead_ends[cube]).sqrt();
            let score = (tightness + 0.01) * (0.5 + share_of_gap) * urgency / pairs as f32;
            if best.is_none_or(|(best, ..)| score > best) {
                best = Some((score, cube, children));
            }
        }
        let (_, cube, mut children) = best?;
        children.sort_unstable();
        let kept = if node.is_symmetric { UNTURNED } else { !0 };
        node.is_symmetric = false;
        Some((cube, children.iter().map(|child| child.1 & kept).filter(|&domain| domain != 0).collect()))
    }
}

fn open_pairs(domain: Domain, role: usize) -> i32 {
    GIVING[role].iter().map(|ways| i32::from(domain & ways != 0)).sum()
}
