//! Makes puzzles with a given number of solutions.
//!
//! A small core with that number is found by annealing. It is then grown a cube and a colour at a time,
//! by splitting two pairs that lie on different axes in every solution, which keeps each solution and
//! adds none. Dealing out the faces again can add some, so every puzzle is counted before it is kept.
//!
//! A core with many solutions seldom has two such pairs. If none is found, cores are pinned instead: only the
//! solutions in which the first cube hides its first pair are counted, and its other two are the ones to split.

use super::dead_ends::dead_ends;
use super::request::{Design, Difficulty, Request, stopped};
use crate::tower::count::sums::{Sums, sum_groups, total};
use crate::tower::count::{listing, terms};
use crate::tower::model::group::Group;
use crate::tower::model::split::Ties;
use crate::tower::small;
use cubewright_core::budget::{Meter, Monitor, Stopped};
use cubewright_core::messages::message;
use cubewright_core::random::Random;
use cubewright_core::tower::check_size;
use cubewright_core::{Budget, Colour, Cubes, Error, FaceOrder, Faces};

pub const COLOUR_NAMES: &str = "red green blue yellow white orange purple black pink brown cyan grey lime navy gold teal maroon \
    violet olive salmon tan indigo coral khaki magenta turquoise crimson silver plum beige chocolate lavender \
    tomato orchid sienna aquamarine wheat chartreuse thistle ivory";

/// Puzzles made for one request, among which the difficulty chooses.
const CANDIDATES: usize = 15;
/// Cubes counted before a request is given up. It is not a time, so that every machine agrees.
const EFFORT: usize = 600_000;
const PINNING_EFFORT: usize = 6 * EFFORT;
const FACES_PER_COLOUR: std::ops::RangeInclusive<usize> = 5..=7;

/// Makes a puzzle with exactly the number of solutions asked for.
///
/// # Errors
/// If the number of cubes is out of range, a fixed amount of searching finds no such puzzle, or the budget runs out.
pub fn design(request: Request, budget: &Budget) -> Result<Design, Error> {
    let (task, most) = if request.every_colour { ("every-colour", 6) } else { ("design", 40) };
    check_size(task, 3..=most, request.cubes)?;
    if request.every_colour
        && request.cubes == 6
        && !request.counts_sides
        && !request.solutions.is_multiple_of(3)
    {
        // Each of six colours is then on six faces, which makes the count a multiple of 3.
        return Err(Error::new(message!("design-not-in-threes", solutions = request.solutions)));
    }
    let monitor = Monitor::new(budget);
    let mut designer = Designer::new(request, monitor.meter());
    let mut candidates = designer.candidates().map_err(|Stopped| stopped())?;
    candidates.sort_by(|a, b| a.dead_ends.total_cmp(&b.dead_ends));
    let Some(last) = candidates.len().checked_sub(1) else {
        return Err(Error::new(message!(
            "design-not-found",
            cubes = request.cubes,
            solutions = request.solutions
        )));
    };
    let chosen = match request.difficulty {
        Difficulty::Easy => 0,
        Difficulty::Medium => last / 2,
        Difficulty::Hard => last,
    };
    Ok(candidates.swap_remove(chosen))
}

/// Six colours a cube; faces `2k` and `2k + 1` are opposite.
type Draft = Vec<[u16; 6]>;

fn faces_of(draft: &Draft) -> Vec<Faces<Colour>> {
    draft.iter().map(|cube| Faces(cube.map(|colour| Colour(colour.into())))).collect()
}

fn is_playable(draft: &Draft) -> bool {
    let mut faces = vec![0; draft.len()];
    for &colour in draft.as_flattened() {
        faces[colour as usize] += 1;
    }
    faces.iter().all(|faces| FACES_PER_COLOUR.contains(faces))
        && draft.iter().all(|cube| *cube != [cube[0]; 6])
}

fn has_every_colour(draft: &Draft) -> bool {
    draft.iter().all(|cube| (0..draft.len() as u16).all(|colour| cube.contains(&colour)))
}

/// The twos and threes that divide `count` and not `wanted`. They come from cubes that turn on their own,
/// which is the easy way to a count near the one wanted, and a dead end.
fn roundness(mut count: u64, mut wanted: u64) -> u64 {
    let mut roundness = 1;
    for factor in [2, 3] {
        while count > 0 && count.is_multiple_of(factor) {
            count /= factor;
            if wanted.is_multiple_of(factor) { wanted /= factor } else { roundness *= factor }
        }
    }
    roundness
}

/// A draft with the right count, and what its solutions do with each pair, numbered `3 * cube + axis`.
#[derive(Clone)]
struct Core {
    draft: Draft,
    /// Pairs that every solution shows, in two lists that are always on different axes.
    apart: [Vec<usize>; 2],
    never_shown: Vec<usize>,
}

struct Designer<'a> {
    request: Request,
    random: Random,
    effort: usize,
    pinning: bool,
    meter: Meter<'a>,
}

impl<'a> Designer<'a> {
    fn new(request: Request, meter: Meter<'a>) -> Designer<'a> {
        Designer { request, random: Random::new(request.seed), effort: 0, pinning: false, meter }
    }

    /// Pinning comes last, since a seed must always give the puzzle that it gives without.
    fn candidates(&mut self) -> Result<Vec<Design>, Stopped> {
        let found = self.search()?;
        let Request { cubes, solutions, every_colour, counts_sides, .. } = self.request;
        if !found.is_empty()
            || solutions == 0
            || counts_sides
            || every_colour
            || cubes <= self.smallest_core() + 2
        {
            return Ok(found);
        }
        self.pinning = true;
        self.effort = 0;
        self.search()
    }

    fn smallest_core(&self) -> usize {
        (3 + (u64::BITS - self.request.solutions.leading_zeros()) as usize / 2).min(10)
    }

    fn search(&mut self) -> Result<Vec<Design>, Stopped> {
        let Request { cubes, solutions, .. } = self.request;
        let mut candidates = Vec::new();
        let most_effort = if self.pinning { PINNING_EFFORT } else { EFFORT };
        // Once there is one puzzle, more are only worth a short while.
        while candidates.len() < CANDIDATES
            && self.effort < if candidates.is_empty() { most_effort } else { EFFORT / 8 }
        {
            let size = if solutions == 0 || self.request.every_colour {
                cubes
            } else if self.pinning {
                (cubes - 1).min(self.smallest_core() + 2 + self.random.below(4))
            } else {
                cubes.min(self.smallest_core() + self.random.below(3))
            };
            let Some(draft) = self.anneal(size)? else { continue };
            if size == cubes {
                candidates.push(self.dress(&draft));
                continue;
            }
            let core = if self.pinning {
                Core { draft, apart: [vec![1], vec![2]], never_shown: vec![0] }
            } else {
                self.study(draft)?
            };
            if core.apart.iter().any(Vec::is_empty) {
                continue;
            }
            let mut wanted = if solutions < 8 { 1 } else { 5 };
            for attempt in 0..24 {
                let draft = self.grow(core.clone(), self.pinning || attempt % 2 == 0, attempt < 16);
                if is_playable(&draft) && self.count(&draft)? == solutions {
                    candidates.push(self.dress(&draft));
                    wanted -= 1;
                    if wanted == 0 || candidates.len() == CANDIDATES {
                        break;
                    }
                }
            }
        }
        Ok(candidates)
    }

    fn count_core(&mut self, draft: &Draft) -> Result<u64, Stopped> {
        if !self.pinning {
            return self.count(draft);
        }
        let mut group = Group::whole(&faces_of(draft));
        let piece = &mut group.pieces[0];
        if piece.kinds().len() < 3 {
            self.effort += 1;
            return Ok(0);
        }
        piece.choices = piece.hiding(1);
        self.charge(draft)?;
        self.count_group(group)
    }

    /// A playable draft has as many colours as cubes.
    fn count(&mut self, draft: &Draft) -> Result<u64, Stopped> {
        self.charge(draft)?;
        let faces = faces_of(draft);
        match small::count(&faces, draft.len(), Some(self.request.count())) {
            Some((count, _)) => Ok(count),
            None => self.count_group(Group::whole(&faces)),
        }
    }

    /// A count costs the same effort whichever engine makes it, or a seed would depend on that.
    fn charge(&mut self, draft: &Draft) -> Result<(), Stopped> {
        let cubes = draft.len();
        self.effort += cubes * cubes.div_ceil(8);
        self.meter.work(5000 * cubes)
    }

    fn count_group(&mut self, group: Group) -> Result<u64, Stopped> {
        let cubes = group.len();
        let Some(groups) = group.split(Ties::of(self.request.count())) else { return Ok(0) };
        let terms = terms::terms(self.request.count(), cubes);
        let mut by_group: Vec<Sums> = groups.iter().map(|group| Sums::new(group, &terms)).collect();
        sum_groups(&mut by_group, &mut self.meter)?;
        Ok(total(&terms, &by_group).try_into().unwrap_or(u64::MAX))
    }

    /// A draft with each colour on six faces.
    fn first_draft(&mut self, size: usize) -> Draft {
        let mut draft: Draft = (0..size as u16).map(|colour| [colour; 6]).collect();
        if self.request.every_colour {
            for (first, cube) in draft.iter_mut().enumerate() {
                *cube = std::array::from_fn(|face| ((first + face) % size) as u16);
                self.random.shuffle(cube);
            }
            return draft;
        }
        for face in 0..6 {
            let mut column: Vec<u16> = (0..size as u16).collect();
            self.random.shuffle(&mut column);
            for (cube, colour) in draft.iter_mut().zip(column) {
                cube[face] = colour;
            }
        }
        draft
    }

    /// A playable draft of `size` cubes with the right count, if a short walk meets one.
    fn anneal(&mut self, size: usize) -> Result<Option<Draft>, Stopped> {
        let mut draft = self.first_draft(size);
        let wanted = self.request.solutions;
        let mut distance = f64::INFINITY;
        let steps_a_cube = if self.pinning { 1500 } else { 400 };
        let heat = if self.pinning { 0.5 } else { 1.0 };
        for _ in 0..steps_a_cube * size {
            let mut next = draft.clone();
            let faces = next.as_flattened_mut();
            for _ in 0..1 + self.random.below(2) {
                let here = self.random.below(faces.len());
                let there = self.random.below(faces.len());
                if self.random.below(3) == 0 { faces[here] = faces[there] } else { faces.swap(here, there) }
            }
            if !is_playable(&next) || (self.request.every_colour && !has_every_colour(&next)) {
                self.effort += 1;
                continue;
            }
            let count = self.count_core(&next)?;
            if count == wanted {
                return Ok(Some(next));
            }
            let mut next_distance = (count.max(wanted) as f64 + 0.25) / (count.min(wanted) as f64 + 0.25);
            if self.pinning {
                next_distance *= (roundness(count, wanted) as f64).sqrt();
            }
            let leeway = self.random.below(1000) as f64 / 1000.0;
            if next_distance <= distance * (1.0 + heat * leeway * leeway * leeway) {
                draft = next;
                distance = next_distance;
            }
        }
        Ok(None)
    }

    fn study(&mut self, draft: Draft) -> Result<Core, Stopped> {
        let whole = Group::whole(&faces_of(&draft));
        let groups = whole.clone().split(Ties::Contested).unwrap_or_default();
        let pairs: Vec<[u16; 2]> =
            draft.as_flattened().chunks(2).map(|pair| [pair[0].min(pair[1]), pair[0].max(pair[1])]).collect();
        // For each pair, the axes that it may be on in each solution, as bits.
        let mut axes: Vec<Vec<u8>> = vec![Vec::new(); pairs.len()];
        let listed = listing::each_pair(&whole, &groups, &mut self.meter, &mut |selections, _| {
            for (index, axes) in axes.iter_mut().enumerate() {
                let [first, second] = selections[index / 3].map(|shown| u8::from(shown == pairs[index]));
                axes.push(first | second << 1);
            }
            Ok(())
        });
        listed.map_err(|_| Stopped)?;
        let is_single = |index: usize| {
            pairs[index / 3 * 3..][..3].iter().filter(|&&pair| pair == pairs[index]).count() == 1
        };
        let steady: Vec<usize> =
            (0..pairs.len()).filter(|&index| is_single(index) && !axes[index].contains(&0)).collect();
        let apart_from = |anchor: usize| {
            [0, 3].map(|difference| {
                let agrees =
                    |&index: &usize| axes[index].iter().zip(&axes[anchor]).all(|(a, b)| a ^ b == difference);
                steady.iter().copied().filter(agrees).collect::<Vec<_>>()
            })
        };
        let apart = steady.iter().map(|&anchor| apart_from(anchor)).max_by_key(|[a, b]| a.len() * b.len());
        let never_shown =
            (0..pairs.len()).filter(|&index| axes[index].iter().all(|&axes| axes == 0)).collect();
        Ok(Core { draft, apart: apart.unwrap_or_default(), never_shown })
    }

    /// With `stir`, the core's own hidden faces are dealt again too, which blends it in. With `disguise`, so
    /// are the faces on each axis, or a colour that is twice on one cube would mark two of its sides.
    fn grow(
        &mut self,
        Core { mut draft, mut apart, never_shown }: Core,
        stir: bool,
        disguise: bool,
    ) -> Draft {
        let mut hidden = if stir { never_shown } else { Vec::new() };
        for cube in draft.len()..self.request.cubes {
            draft.push([cube as u16; 6]);
            for (axis, pairs) in apart.iter_mut().enumerate() {
                let face = 2 * pairs[self.random.below(pairs.len())] + self.random.below(2);
                draft.as_flattened_mut().swap(face, 6 * cube + 2 * axis);
                pairs.push(3 * cube + axis);
            }
            hidden.push(3 * cube + 2);
        }
        if disguise {
            for pairs in &apart {
                self.deal(&mut draft, pairs);
            }
        }
        let hidden = self.deal(&mut draft, &hidden);
        // With six faces of every colour the count is a multiple of 3, so some colours get one more or less.
        for _ in 0..1 + self.request.cubes / 4 {
            let mut uneven = draft.clone();
            uneven.as_flattened_mut()[hidden[self.random.below(hidden.len())]] =
                self.random.below(draft.len()) as u16;
            if is_playable(&uneven) {
                draft = uneven;
            }
        }
        draft
    }

    /// Shuffles the faces of some pairs among themselves, and returns those faces.
    fn deal(&mut self, draft: &mut Draft, pairs: &[usize]) -> Vec<usize> {
        let faces: Vec<usize> = pairs.iter().flat_map(|pair| [2 * pair, 2 * pair + 1]).collect();
        for last in 1..faces.len() {
            draft.as_flattened_mut().swap(faces[last], faces[self.random.below(last + 1)]);
        }
        faces
    }

    /// Names the colours, and shuffles and tumbles the cubes so that the listing gives nothing away.
    fn dress(&mut self, draft: &Draft) -> Design {
        let mut names: Vec<&str> = COLOUR_NAMES.split_whitespace().take(draft.len()).collect();
        self.random.shuffle(&mut names);
        let mut cubes: Vec<Faces<&str>> = Vec::new();
        for mut cube in draft.iter().copied() {
            cube.swap(0, self.random.below(2));
            cubes.push(self.random.tumble(&Faces(cube).map(|colour| names[colour as usize])));
        }
        self.random.shuffle(&mut cubes);
        let cubes = Cubes::new(FaceOrder::TOWER, cubes.iter().map(|cube| FaceOrder::TOWER.list(cube)));
        Design {
            request: self.request,
            dead_ends: dead_ends(&cubes).expect("a design is within a tower's limits"),
            cubes,
        }
    }
}

#[test]
fn the_sides_of_a_draft_are_counted_alike_by_both_engines() {
    let budget = Budget::new();
    let monitor = Monitor::new(&budget);
    let mut designer = Designer::new(Request::new(4, 1).counts_sides(true), monitor.meter());
    // Parts that share a colour cannot clash, but their sides are not counted apart.
    let mut with_shared_colours = 0;
    for _ in 0..20_000 {
        let draft: Draft = (0..4).map(|_| [(); 6].map(|()| designer.random.below(4) as u16)).collect();
        if !is_playable(&draft) {
            continue;
        }
        let group = Group::whole(&faces_of(&draft));
        let parts = |ties| group.clone().split(ties).map(|groups| groups.len());
        with_shared_colours += usize::from(parts(Ties::Contested) != parts(Ties::Shared));
        assert_eq!(designer.count_group(group).unwrap(), designer.count(&draft).unwrap(), "{draft:?}");
    }
    assert!(with_shared_colours > 0);
}
