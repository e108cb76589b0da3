//! The fewest repaints that give a chosen number of solutions.
//!
//! A random walk finds repaintings with that count. Trying every repainting of fewer faces shows that one is the least.

use super::palette::{Paint, Set};
use super::repeats::{Pairs, Pile, Stance};
use super::search::Search;
use super::wander::Wanderer;
use crate::budget::{Halt, Meter, Stopped};
use crate::random::Random;
use crate::tower::{Count, count};
use crate::{Budget, Colour, Cubes, FaceOrder, Faces};
use foldhash::HashSet;

const WALKS: usize = 200;
const STEPS_OF_A_WALK: usize = 150;
/// One in so many steps that lead away from the count is taken.
const AWAY_ONE_IN: usize = 12;
const NODES_TO_RULE_OUT: u64 = 30;
const MOST_SELECTIONS: usize = 10_000;

/// Counts the solutions of sets that have no unknown face.
struct Counter {
    cubes: Cubes,
    budget: Budget,
}

impl Counter {
    fn new(colours: usize) -> Counter {
        let lines = (0..colours).map(|colour| [(); 6].map(|()| colour.to_string()));
        Counter { cubes: Cubes::new(FaceOrder::TOWER, lines), budget: Budget::new().threads(1) }
    }

    fn count(&mut self, set: &Set, meter: &mut Meter) -> Result<u64, Stopped> {
        self.cubes.faces.clear();
        let colour = |paint: Paint| Colour(paint.expect("every face has a colour") as u32);
        self.cubes.faces.extend(set.cubes.iter().map(|cube| cube.map(colour)));
        let solution = count(&self.cubes, Count::Graph, &self.budget).expect("the size was checked");
        meter.node(300 * set.cubes.len() + 100 * solution.nodes as usize)?;
        Ok(solution.lower.try_into().unwrap_or(u64::MAX))
    }
}

/// What one cube can become, by the faces that it takes. Of those with the same pairs, one is kept.
struct Variants {
    by_cost: Vec<Vec<Faces<Paint>>>,
    seen: HashSet<[[Paint; 2]; 3]>,
    colours: usize,
}

impl Variants {
    fn new(cube: Faces<Paint>, colours: usize) -> Variants {
        let mut variants = Variants { by_cost: Vec::new(), seen: HashSet::default(), colours };
        let mut free = variants.unseen([cube]);
        for face in (0..6).filter(|&face| cube.0[face].is_none()) {
            free = variants.unseen(free.into_iter().flat_map(|cube| painted(cube, face, colours)));
        }
        variants.by_cost.push(free);
        variants
    }

    fn unseen(&mut self, cubes: impl IntoIterator<Item = Faces<Paint>>) -> Vec<Faces<Paint>> {
        let is_new = |cube: &Faces<Paint>| {
            let mut pairs = cube.pairs().map(|[a, b]| [a.min(b), a.max(b)]);
            pairs.sort_unstable();
            self.seen.insert(pairs)
        };
        cubes.into_iter().filter(is_new).collect()
    }

    fn costing(&mut self, cost: usize, meter: &mut Meter) -> Result<&[Faces<Paint>], Stopped> {
        while self.by_cost.len() <= cost {
            let (colours, mut dearer) = (self.colours, Vec::new());
            for cube in self.by_cost[self.by_cost.len() - 1].clone() {
                meter.work(300 * colours)?;
                dearer.extend(self.unseen((0..6).flat_map(|face| painted(cube, face, colours))));
            }
            self.by_cost.push(dearer);
        }
        Ok(&self.by_cost[cost])
    }
}

fn painted(mut cube: Faces<Paint>, face: usize, colours: usize) -> impl Iterator<Item = Faces<Paint>> {
    (0..colours).map(move |colour| {
        cube.0[face] = Some(colour);
        cube
    })
}

/// By cube and pair, at least how many solutions hide it. It ends once all are over `enough`.
fn solutions_hiding(pile: &Pile, enough: u64, meter: &mut Meter) -> Result<Vec<[u64; 3]>, Stopped> {
    /// A selection has a bit for each pair that it picks.
    fn list(cubes: &[Pairs], picks: u64, room: &mut [i8], selections: &mut Vec<u64>) {
        let Some((last, others)) = cubes.split_last() else { return selections.push(picks) };
        for (index, pair) in last.iter().enumerate() {
            pair.iter().for_each(|&colour| room[colour] -= 1);
            if pair.iter().all(|&colour| room[colour] >= 0) && selections.len() < MOST_SELECTIONS {
                list(others, picks | 1 << (3 * others.len() + index), room, selections);
            }
            pair.iter().for_each(|&colour| room[colour] += 1);
        }
    }
    let (mut selections, mut hiding) = (Vec::new(), vec![[0; 3]; pile.cubes.len()]);
    list(&pile.cubes, 0, &mut vec![2; pile.colours], &mut selections);
    let mut short = 3 * hiding.len();
    for (index, first) in selections.iter().enumerate() {
        meter.work(100 + selections.len() - index)?;
        for shown in
            selections[index + 1..].iter().filter(|&second| first & second == 0).map(|second| first | second)
        {
            for (cube, hiding) in hiding.iter_mut().enumerate() {
                let solutions = &mut hiding[(shown >> (3 * cube)).trailing_ones() as usize];
                short -= usize::from(*solutions == enough);
                *solutions += 1;
            }
        }
        if short == 0 {
            break;
        }
    }
    Ok(hiding)
}

pub struct Repaintings<'a> {
    original: &'a Set,
    wanted: u64,
    now: Set,
    /// Made when a cube is first reached.
    variants: Vec<Variants>,
    counter: Counter,
}

impl<'a> Repaintings<'a> {
    pub fn new(original: &'a Set, wanted: u64) -> Repaintings<'a> {
        let counter = Counter::new(original.colours);
        Repaintings { original, wanted, now: original.clone(), variants: Vec::new(), counter }
    }

    /// Whether repainting exactly so many faces, from this cube on, gives the count. If so, `now` has them.
    pub fn find(&mut self, cube: usize, repaints: usize, meter: &mut Meter) -> Result<bool, Stopped> {
        let Some(&original) = self.original.cubes.get(cube) else {
            return Ok(self.counter.count(&self.now, meter)? == self.wanted);
        };
        if cube == self.variants.len() {
            meter.work(usize::from(original.0.contains(&None)) * 1_000_000)?;
            self.variants.push(Variants::new(original, self.now.colours));
        }
        let later = &self.original.cubes[cube + 1..];
        let is_any_unknown = later.iter().any(|cube| cube.0.contains(&None));
        if repaints == 1 && !is_any_unknown && !original.0.contains(&None) {
            return self.find_last(cube, meter);
        }
        for cost in repaints.saturating_sub(6 * later.len())..=repaints.min(6) {
            for index in 0..self.variants[cube].costing(cost, meter)?.len() {
                self.now.cubes[cube] = self.variants[cube].by_cost[cost][index];
                let has_choices = self.now.cubes[cube] != original && (cost < repaints || is_any_unknown);
                let is_hopeless =
                    has_choices && self.wanted > 0 && self.needs_over(repaints - cost, meter)?;
                if !is_hopeless && self.find(cube + 1, repaints - cost, meter)? {
                    return Ok(true);
                }
            }
        }
        self.now.cubes[cube] = original;
        Ok(false)
    }

    /// The same of one face. A solution that hides its pair stays, so there must not be too many of those.
    fn find_last(&mut self, first: usize, meter: &mut Meter) -> Result<bool, Stopped> {
        let hiding = solutions_hiding(&self.now.pile(), self.wanted, meter)?;
        for (cube, hiding) in hiding.into_iter().enumerate().skip(first) {
            let original = self.now.cubes[cube];
            for face in (0..6).filter(|face| hiding[face / 2] <= self.wanted) {
                for variant in
                    painted(original, face, self.now.colours).filter(|&variant| variant != original)
                {
                    self.now.cubes[cube] = variant;
                    if self.counter.count(&self.now, meter)? == self.wanted {
                        return Ok(true);
                    }
                }
            }
            self.now.cubes[cube] = original;
        }
        Ok(false)
    }

    /// Whether a short search shows that so many more repaints give no tower at all.
    fn needs_over(&self, repaints: usize, meter: &mut Meter) -> Result<bool, Stopped> {
        match Search::new(&self.now.pile()).decide(repaints as i32, NODES_TO_RULE_OUT, meter) {
            Err(Halt::Stopped) => Err(Stopped),
            outcome => Ok(matches!(outcome, Ok(None))),
        }
    }

    /// Repaints one face at a time, towards the count, and keeps what betters `best`.
    fn walk(
        &mut self,
        mut set: Set,
        best: &mut Option<Set>,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let mut standing = (u64::MAX, 0);
        for step in 0..STEPS_OF_A_WALK {
            let (cube, face) = (random.below(set.cubes.len()), random.below(6));
            let old = set.cubes[cube].0[face];
            if step > 0 {
                let restored = self.original.cubes[cube].0[face].filter(|&own| Some(own) != old);
                set.cubes[cube].0[face] = restored.or_else(|| Some(random.below(set.colours)));
            }
            let (count, repaints) = (self.counter.count(&set, meter)?, self.original.repaints_to(&set));
            if count == self.wanted
                && best.as_ref().is_none_or(|best| repaints < self.original.repaints_to(best))
            {
                *best = Some(set.clone());
            }
            let distance = (count.abs_diff(self.wanted), repaints);
            // From no solution at all, nothing shows the way back.
            if (count > 0 || self.wanted == 0) && (distance <= standing || random.below(AWAY_ONE_IN) == 0) {
                standing = distance;
            } else {
                set.cubes[cube].0[face] = old;
            }
        }
        Ok(())
    }
}

/// Raises `lower` and betters `best` until they meet. If there is then no best, no repainting has the count.
pub fn search(
    set: &Set,
    wanted: u64,
    least: &Stance,
    (lower, best): (&mut usize, &mut Option<Set>),
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let (pile, mut random) = (set.pile(), Random::new(1));
    let (mut repaintings, mut wanderer) = (Repaintings::new(set, wanted), Wanderer::new(&pile));
    while *lower <= 6 * set.cubes.len() {
        let is_least = |best: &Option<Set>| best.as_ref().is_some_and(|best| set.repaints_to(best) <= *lower);
        // Up to one repaint, trying everything is as quick.
        let is_short = *lower <= 1 && pile.colours == set.colours;
        for walk in 0..if is_short { 0 } else { WALKS } {
            if is_least(best) {
                break;
            }
            let mut stance = if walk == 0 { least } else { wanderer.stance() }.clone();
            wanderer.go(
                100 * set.cubes.len() as u64,
                if walk == 0 { i32::MAX } else { -1 },
                &mut stance,
                meter,
            )?;
            repaintings.walk(set.mended(&stance, &mut random), best, &mut random, meter)?;
        }
        if is_least(best) {
            break;
        }
        best.iter().for_each(|best| meter.monitor().set_bounds(*lower as u32, set.repaints_to(best) as u32));
        if repaintings.find(0, *lower, meter)? {
            *best = Some(repaintings.now);
            break;
        }
        *lower += 1;
    }
    Ok(())
}
