//! The fewest repaints that give a chosen number of solutions.
//!
//! A walk finds repaintings with that count. Trying every repainting of fewer faces shows that one is the least.

use super::local_search::LocalSearch;
use super::palette::{Paint, Painting};
use super::repeats::Assignment;
use super::search::Search;
use super::selections::Selections;
use super::survivors::{self, Credits, Solution};
use super::variants::Variants;
use crate::tower::{Count, count};
use cubewright_core::budget::{Halt, Meter, Stopped};
use cubewright_core::random::Random;
use cubewright_core::{Budget, Colour, Cubes, FaceOrder};

/// The walks before every repainting of k faces is tried take this many rough nanoseconds, times 6 to the k.
const WORK_OF_WALKS: u64 = 120_000;
const MOST_WORK_OF_WALKS: u64 = 1_000_000_000;
const STEPS_OF_A_WALK: usize = 60;
/// Where the selections are too many for a table, a step counts so many repaints at random.
const TRIES_WITH_NO_TABLE: usize = 4;
/// Up to so many repaints of one face are counted sooner than their table is made.
const MOST_COUNTED_SINGLY: usize = 8;
const NODES_TO_RULE_OUT: u64 = 30;

/// A cube, one of its faces, and a colour for that.
type Repaint = (usize, usize, usize);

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

    fn count(&mut self, set: &Painting, meter: &mut Meter) -> Result<u64, Stopped> {
        self.cubes.faces.clear();
        let colour = |paint: Paint| Colour(paint.expect("every face has a colour") as u32);
        self.cubes.faces.extend(set.cubes.iter().map(|cube| cube.map(colour)));
        let solution = count(&self.cubes, Count::Graph, &self.budget).expect("the size was checked");
        meter.node(300 * set.cubes.len() + 100 * solution.nodes as usize)?;
        Ok(solution.lower.try_into().unwrap_or(u64::MAX))
    }
}

pub struct Repaintings<'a> {
    original: &'a Painting,
    wanted: u64,
    now: Painting,
    /// Made when a cube is first reached.
    variants: Vec<Variants>,
    counter: Counter,
    selections: Selections,
}

impl<'a> Repaintings<'a> {
    pub fn new(original: &'a Painting, wanted: u64) -> Repaintings<'a> {
        let (counter, selections) = (Counter::new(original.colours), Selections::default());
        Repaintings { original, wanted, now: original.clone(), variants: Vec::new(), counter, selections }
    }

    /// Whether repainting exactly so many faces gives the count. If so, `now` has them.
    pub fn find(&mut self, repaints: usize, meter: &mut Meter) -> Result<bool, Stopped> {
        let solutions = if repaints == 0 || self.has_unknown(0) {
            Vec::new()
        } else {
            survivors::sample(self.original, &mut self.selections)
        };
        self.find_from(0, repaints, &solutions, meter)
    }

    fn has_unknown(&self, first: usize) -> bool {
        self.original.cubes[first..].iter().any(|cube| cube.0.contains(&None))
    }

    /// The same from the cube `first` on. `solutions` are some of those that `now` has.
    fn find_from(
        &mut self,
        first: usize,
        repaints: usize,
        solutions: &[Solution],
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let cubes = self.original.cubes.len();
        if repaints == 0 && !self.has_unknown(first) {
            let may_be_few = solutions.len() as u64 <= self.wanted;
            return Ok(may_be_few && self.counter.count(&self.now, meter)? == self.wanted);
        }
        meter.node(200 + 10 * solutions.len())?;
        let credits = Credits::new(solutions, self.wanted, first..cubes, repaints);
        if repaints == 1 && !self.has_unknown(first) {
            return self.find_last(first, &credits, meter);
        }
        // Each cube in turn is the next that changes. One with an unknown face cannot be passed over.
        for cube in (first..cubes).take_while(|&cube| credits.may_suffice(0, repaints, cube)) {
            if self.change(cube, repaints, solutions, &credits, meter)? {
                return Ok(true);
            } else if self.original.cubes[cube].0.contains(&None) {
                break;
            }
        }
        Ok(false)
    }

    /// The same, where this cube changes and none before it does.
    fn change(
        &mut self,
        cube: usize,
        repaints: usize,
        solutions: &[Solution],
        credits: &Credits,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        while self.variants.len() <= cube {
            let next = self.original.cubes[self.variants.len()];
            if next.0.contains(&None) {
                meter.work(1_000_000)?;
            }
            self.variants.push(Variants::new(next, self.now.colours));
        }
        let original = self.original.cubes[cube];
        let later = self.original.cubes.len() - cube - 1;
        let least = usize::from(!original.0.contains(&None)).max(repaints.saturating_sub(6 * later));
        for cost in least..=repaints.min(6) {
            let left = repaints - cost;
            for index in 0..self.variants[cube].costing(cost, meter)?.len() {
                let variant = self.variants[cube].by_cost[cost][index];
                let changed = (0..6).filter(|&face| variant.0[face] != original.0[face]);
                let earned = changed.filter_map(|face| Some(credits.of(cube, face, variant.0[face]?))).sum();
                meter.work(20)?;
                if !credits.may_suffice(earned, left, cube + 1) {
                    continue;
                }
                self.now.cubes[cube] = variant;
                let outlasting =
                    survivors::outlasting(solutions, [self.original, &self.now], cube, left.max(1));
                let is_far_from_done = left > 1 || self.has_unknown(cube + 1);
                if is_far_from_done
                    && outlasting.is_empty()
                    && self.wanted > 0
                    && self.needs_over(left, meter)?
                {
                    continue;
                } else if self.find_from(cube + 1, left, &outlasting, meter)? {
                    return Ok(true);
                }
            }
        }
        self.now.cubes[cube] = original;
        Ok(false)
    }

    fn each_repaint(set: &Painting, first: usize) -> impl Iterator<Item = Repaint> {
        let faces = (first..set.cubes.len()).flat_map(|cube| (0..6).map(move |face| (cube, face)));
        let all = faces.flat_map(|(cube, face)| (0..set.colours).map(move |colour| (cube, face, colour)));
        all.filter(|&(cube, face, colour)| set.cubes[cube].0[face] != Some(colour))
    }

    fn find_last(&mut self, first: usize, credits: &Credits, meter: &mut Meter) -> Result<bool, Stopped> {
        if !credits.may_suffice(0, 1, first) {
            return Ok(false);
        }
        let suffices =
            |&(cube, face, colour): &Repaint| credits.may_suffice(credits.of(cube, face, colour), 0, cube);
        let candidates = || Repaintings::each_repaint(self.original, first).filter(suffices);
        let has_table = candidates().nth(MOST_COUNTED_SINGLY).is_some()
            && self.selections.count_repaints(&self.now, first, meter)?;
        for (cube, face, colour) in candidates() {
            if has_table && self.selections.counts[cube][face][colour] != self.wanted {
                continue;
            }
            self.now.cubes[cube].0[face] = Some(colour);
            if has_table || self.counter.count(&self.now, meter)? == self.wanted {
                return Ok(true);
            }
            self.now.cubes[cube] = self.original.cubes[cube];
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

    /// The count after each repaint of one face, or after a few if the selections are too many.
    fn neighbours(
        &mut self,
        set: &mut Painting,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<Vec<(Repaint, u64)>, Stopped> {
        if self.selections.count_repaints(set, 0, meter)? {
            let mut all = Vec::with_capacity(6 * set.cubes.len() * set.colours);
            Repaintings::each_repaint(set, 0).for_each(|repaint @ (cube, face, colour)| {
                all.push((repaint, self.selections.counts[cube][face][colour]));
            });
            return Ok(all);
        }
        let mut tried = Vec::new();
        for _ in 0..TRIES_WITH_NO_TABLE {
            let (cube, face, colour) =
                (random.below(set.cubes.len()), random.below(6), random.below(set.colours));
            let old = set.cubes[cube].0[face].replace(colour);
            tried.push(((cube, face, colour), self.counter.count(set, meter)?));
            set.cubes[cube].0[face] = old;
        }
        Ok(tried)
    }

    /// Repaints one face at a time, towards the count, and keeps what betters `best`. It stays among repaintings that
    /// would do that, and makes room for the next step by taking an earlier one back.
    fn walk(
        &mut self,
        mut set: Painting,
        best: &mut Option<Painting>,
        random: &mut Random,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let original = self.original;
        let to_beat =
            |best: &Option<Painting>| best.as_ref().map_or(usize::MAX, |best| original.repaints_to(best));
        if original.repaints_to(&set) < to_beat(best) && self.counter.count(&set, meter)? == self.wanted {
            *best = Some(set.clone());
        }
        for _ in 0..STEPS_OF_A_WALK {
            let mut repainted = Vec::from_iter(original.repainted_faces(&set));
            random.shuffle(&mut repainted);
            let mut taken_back = None;
            while repainted.len() + 1 >= to_beat(best)
                && let Some((cube, face)) = repainted.pop()
            {
                taken_back = set.cubes[cube].0[face].map(|colour| (cube, face, colour));
                set.cubes[cube].0[face] = original.cubes[cube].0[face];
            }
            let neighbours = self.neighbours(&mut set, random, meter)?;
            meter.work(10 * neighbours.len())?;
            let (mut nearest, mut least_distance) = (None, u64::MAX);
            for (repaint, count) in neighbours {
                // From no solution at all, nothing shows the way back.
                if Some(repaint) == taken_back || (count == 0 && self.wanted > 0) {
                    continue;
                }
                // Chance adds up to half to a distance, so that a walk does not go round in a circle.
                let distance = count.abs_diff(self.wanted).saturating_mul(64 + random.below(32) as u64);
                if nearest.is_none() || distance < least_distance {
                    (nearest, least_distance) = (Some((repaint, count)), distance);
                }
            }
            let Some(((cube, face, colour), count)) = nearest else { break };
            set.cubes[cube].0[face] = Some(colour);
            if count == self.wanted && original.repaints_to(&set) < to_beat(best) {
                *best = Some(set.clone());
            }
        }
        Ok(())
    }
}

/// Raises `lower` and betters `best` until they meet. If there is then no best, no repainting has the count.
pub fn search(
    set: &Painting,
    wanted: u64,
    least: &Assignment,
    (lower, best): (&mut usize, &mut Option<Painting>),
    meter: &mut Meter,
) -> Result<(), Stopped> {
    let (pile, mut random) = (set.pile(), Random::new(1));
    let (mut repaintings, mut local_search) = (Repaintings::new(set, wanted), LocalSearch::new(&pile));
    let mut assignment = least.clone();
    while *lower <= 6 * set.cubes.len() {
        let is_least =
            |best: &Option<Painting>| best.as_ref().is_some_and(|best| set.repaints_to(best) <= *lower);
        // Up to one repaint, trying everything is as quick, unless faces are unknown.
        let work = if repaintings.has_unknown(0) {
            WORK_OF_WALKS * 6u64.pow((*lower as u32 + 3).min(6))
        } else if *lower > 1 {
            WORK_OF_WALKS * 6u64.pow((*lower as u32).min(6))
        } else {
            0
        };
        let until = meter.spent() + work.min(MOST_WORK_OF_WALKS);
        while meter.spent() < until && !is_least(best) {
            repaintings.walk(set.mended(&assignment, &mut random), best, &mut random, meter)?;
            assignment = local_search.assignment();
            local_search.improve(12 * set.cubes.len() as u64, -1, &mut assignment, meter)?;
        }
        if is_least(best) {
            break;
        }
        if let Some(best) = best {
            meter.monitor().set_bounds(*lower as u32, set.repaints_to(best) as u32);
        }
        if repaintings.find(*lower, meter)? {
            *best = Some(repaintings.now);
            break;
        }
        *lower += 1;
    }
    Ok(())
}
