//! Items to datasets of cubes, with the counts and limits checked.

use super::division::Division;
use super::source::{Origin, Source};
use crate::cube::Interner;
use crate::messages::{Phrase, message};
use crate::read::error::{Error, ErrorKind, Place};
use crate::read::options::{Task, most_cubes};
use crate::read::parse::{Cube, Gap, Item, Listed, Mark, Recovery, SIX_LABELS};
use crate::read::text::labels::is_one_letter;
use crate::text::quoted;
use crate::{Colour, Cubes, FaceOrder, Faces, Job, Warning};
use std::collections::VecDeque;
use std::io::Read;

pub struct Assembler<R> {
    pub source: Source<R>,
    task: Task,
    interner: Interner,
    draft: Draft,
    division: Division,
    /// What the last draft turned out to be.
    parts: VecDeque<(Cubes, Draft)>,
    /// Whether datasets come with counts, once the first has shown it.
    counted: Option<bool>,
    /// The line of a 0 that should have ended the input.
    final_zero: Option<u64>,
    /// The order that the last comment between datasets named.
    commented: Option<FaceOrder>,
    /// The last dataset's face order.
    pub order: Option<(FaceOrder, Origin)>,
    /// Whether the last error was of one part, so that the next is at hand.
    is_recovered: bool,
    ended: bool,
}

/// Cubes being read, which may be several puzzles.
#[derive(Default)]
struct Draft {
    faces: Vec<Faces<Colour>>,
    order: Option<(FaceOrder, Origin)>,
    count: Option<(u64, Place)>,
    first_line: u64,
    run_together: Option<Place>,
    /// Each after so many cubes.
    gaps: Vec<(usize, Gap)>,
    /// The first error between any two gaps. A cube stands in for it.
    damage: Vec<(usize, Error)>,
}

impl Draft {
    /// Takes the gaps and the damage from this cube on.
    fn split_off(&mut self, start: usize) -> Draft {
        fn tail<T>(items: &mut Vec<(usize, T)>, start: usize) -> Vec<(usize, T)> {
            let first = items.partition_point(|&(at, _)| at < start);
            items.drain(first..).map(|(at, item)| (at - start, item)).collect()
        }
        let gaps = tail(&mut self.gaps, start);
        let first_line = gaps.first().map_or(0, |(_, gap)| gap.last_line + 1);
        Draft {
            order: self.order,
            first_line,
            gaps,
            damage: tail(&mut self.damage, start),
            ..Draft::default()
        }
    }

    /// Whether a heading or a face order stands just here, as above what the tool prints.
    fn is_introduced_at(&self, cubes: usize) -> bool {
        self.gaps.iter().any(|(at, gap)| *at == cubes && (gap.order.is_some() || gap.mark >= Mark::Title))
    }
}

impl<R: Read> Assembler<R> {
    pub fn new(source: Source<R>) -> Assembler<R> {
        Assembler {
            task: source.out.task,
            division: Division { several: source.out.task.options.several, divided_by: None },
            source,
            interner: Interner::default(),
            draft: Draft::default(),
            parts: VecDeque::new(),
            counted: None,
            final_zero: None,
            commented: None,
            order: None,
            is_recovered: false,
            ended: false,
        }
    }

    fn room(&self) -> u64 {
        most_cubes(self.task.job) - self.draft.faces.len() as u64
    }

    fn over_limit(&self, place: &Place) -> Error {
        let limit = most_cubes(self.task.job);
        let cause = match self.task.job {
            Job::Tower => message!("tower-past-limit", limit),
            _ => message!("dataset-past-limit", limit),
        };
        place.error(cause, message!("expected-fewer-cubes", limit)).over(limit)
    }

    /// After an error, moves to the next dataset. False if it cannot be found.
    pub fn recover(&mut self) -> bool {
        if std::mem::take(&mut self.is_recovered) {
            return true;
        }
        self.interner.take_labels();
        self.draft = Draft::default();
        match self.source.recover() {
            Some(Recovery::NextDataset) => {
                self.counted.get_or_insert(false);
                true
            }
            Some(Recovery::NextCube) => self.counted == Some(true) && !self.ended && self.skip_to_count(),
            None => false,
        }
    }

    fn skip_to_count(&mut self) -> bool {
        loop {
            match self.source.next(None) {
                Ok(item @ (Item::Count(..) | Item::End)) => {
                    self.source.out.items.push_front(Ok(item));
                    return true;
                }
                Err(_) if self.source.recover().is_none() => return false,
                _ => {}
            }
        }
    }

    /// Where a bad line's puzzle ends is known only later, so the line is noted and reading goes on.
    fn note_damage(&mut self, error: Error) -> Result<(), Error> {
        let may_go_on = self.task.options.keep_going
            && self.counted != Some(true)
            && matches!(error.kind(), ErrorKind::Malformed | ErrorKind::Labels { .. })
            && self.room() > 0
            && self.source.recover() == Some(Recovery::NextCube);
        let Draft { faces, gaps, damage, order, .. } = &mut self.draft;
        if !may_go_on {
            return Err(damage.drain(..).next().map_or(error, |(_, first)| first));
        }
        if damage.last().is_none_or(|(damaged, _)| gaps.last().is_some_and(|(at, _)| at > damaged)) {
            damage.push((faces.len(), error));
        }
        faces.push(Faces([self.interner.colour("?"); 6]));
        order.get_or_insert(self.source.plain_order());
        self.counted = Some(false);
        Ok(())
    }

    pub fn next(&mut self) -> Result<Option<Cubes>, Error> {
        while self.parts.is_empty() && !self.ended {
            self.step().or_else(|error| self.note_damage(error))?;
        }
        self.parts.pop_front().map(|(cubes, part)| self.settle(cubes, part)).transpose()
    }

    fn step(&mut self) -> Result<(), Error> {
        let due = |draft: &Draft| draft.count.as_ref().map(|(count, _)| count - draft.faces.len() as u64);
        if self.draft.count.is_some() || !self.draft.faces.is_empty() {
            self.read_plain(due(&self.draft).unwrap_or_else(|| self.room()))?;
        }
        let due = due(&self.draft);
        if due == Some(0) {
            return self
                .source
                .cube_at_hand()
                .map_or_else(|| self.complete(None), |place| Err(uncounted(&place)));
        }
        let item = self.source.next(due.or((self.counted == Some(true)).then_some(0)))?;
        if let (Some((cubes, place)), false) =
            (&self.draft.count, matches!(item, Item::Cube(_) | Item::Gap(_)))
        {
            let found = self.draft.faces.len();
            let cause = match &item {
                Item::Count(_, next) => {
                    message!("cubes-missing-before-line", cubes, found, line = next.number())
                }
                _ => message!("cubes-missing-at-end", cubes, found),
            };
            self.source.out.items.push_front(Ok(item));
            return Err(place.error(cause, message!("expected-promised-cubes", cubes)));
        }
        if matches!(item, Item::Cube(_) | Item::Count(..))
            && let Some(line) = self.final_zero.take()
        {
            self.source.out.decisions.doubt(Warning::MoreAfterZero { line });
        }
        match item {
            Item::Cube(cube) => self.add_cube(cube),
            Item::Count(count, place) => self.add_count(count, place),
            Item::Gap(gap) => self.add_gap(gap),
            Item::Break => self.complete(None),
            Item::Supply(_, place) => Err(place.error(Phrase("supply-on-cube"), SIX_LABELS)),
            Item::End if self.counted.is_none() => {
                Err(Error::new(Phrase("cubes-input-empty")).expecting(SIX_LABELS).of_kind(ErrorKind::Empty))
            }
            Item::End => {
                self.ended = true;
                self.complete(None)
            }
        }
    }

    fn read_plain(&mut self, most: u64) -> Result<(), Error> {
        let (order, interner, faces) = (self.source.plain_order(), &mut self.interner, &mut self.draft.faces);
        let mut has_words = false;
        let listed = order.0.faces();
        self.source.plain_lines(
            most,
            #[inline(always)]
            |text, words| {
                has_words = has_words || (words[0].len() > 1 && !is_one_letter(&text[words[0].clone()]));
                // Filled in place: copying a cube just written face by face would stall the processor.
                faces.push(Faces([Colour(0); 6]));
                let Some(cube) = faces.last_mut() else { return };
                for (&face, word) in listed.iter().zip(&words) {
                    cube[face] = interner.colour_within(text, word.clone());
                }
            },
        )?;
        self.source.out.has_words |= has_words;
        self.draft.order = self.draft.order.or((!faces.is_empty()).then_some(order));
        Ok(())
    }

    fn add_cube(&mut self, cube: Cube) -> Result<(), Error> {
        if self.draft.count.is_none() && self.counted == Some(true) && !self.draft.is_introduced_at(0) {
            return Err(uncounted(&cube.place));
        } else if self.room() == 0 {
            self.complete(Some(&cube.place))?;
        }
        cube.check_lengths()?;
        if cube.labels.iter().any(|label| label.contains('\x1b')) {
            self.source.out.decisions.doubt(Warning::ColourCodes { line: cube.place.number() });
        }
        let (order, draft) = (self.source.order_of(&cube)?, &mut self.draft);
        if draft.faces.is_empty() {
            (draft.order, draft.first_line) = (Some(order), cube.place.number());
        }
        self.counted = Some(draft.count.is_some());
        draft.faces.push(order.0.arrange(cube.labels.each_ref().map(|label| self.interner.colour(label))));
        if cube.listed == Listed::RunTogether {
            draft.run_together.get_or_insert(cube.place);
        }
        Ok(())
    }

    fn add_count(&mut self, count: u64, place: Place) -> Result<(), Error> {
        let cubes = self.draft.faces.len();
        if count == 0 && self.task.job != Job::Repaint && self.counted.is_none() {
            return Err(place.error(Phrase("count-is-zero"), Phrase("expected-some-cubes")));
        } else if count > 0
            && cubes > 0
            && !self.draft.is_introduced_at(0)
            && !self.draft.is_introduced_at(cubes)
        {
            return Err(place.error(Phrase("count-comes-late"), SIX_LABELS));
        }
        self.complete(None)?;
        self.counted = Some(true);
        self.source.out.decisions.note(place.number(), || message!("decision-count", cubes = count));
        match count {
            0 => self.final_zero = Some(place.number()),
            _ if count > self.room() => self.source.out.items.push_front(Err(self.over_limit(&place))),
            _ => self.draft.count = Some((count, place)),
        }
        Ok(())
    }

    fn add_gap(&mut self, gap: Gap) -> Result<(), Error> {
        let cubes = self.draft.faces.len();
        match self.draft.gaps.last_mut() {
            Some((at, last)) if *at == cubes => last.join(gap),
            _ => self.draft.gaps.push((cubes, gap)),
        }
        let divides =
            gap.mark == Mark::Boundary && self.draft.count.is_none() && self.division.several != Some(false);
        if divides { self.complete(None) } else { Ok(()) }
    }

    /// Makes parts of the draft. If a cube has come `past_limit`, the last part stays, and goes on with it.
    fn complete(&mut self, past_limit: Option<&Place>) -> Result<(), Error> {
        let cubes = self.draft.faces.len();
        let Some((order, _)) = self.draft.order.filter(|_| cubes > 0) else { return Ok(()) };
        let next = past_limit.map_or_else(|| self.draft.split_off(cubes), |_| Draft::default());
        let mut draft = std::mem::replace(&mut self.draft, Draft { order: None, ..next });
        let whole =
            Cubes { faces: std::mem::take(&mut draft.faces), labels: self.interner.take_labels(), order };
        let long_label =
            || whole.colours().map(|colour| whole.label(colour)).find(|label| !is_one_letter(label));
        if let Some((place, label)) =
            draft.run_together.as_ref().and_then(|place| Some((place, long_label()?)))
        {
            let error = place.error(message!("letters-beside-words", label = quoted(label)), SIX_LABELS);
            draft.damage.insert(0, (0, error));
            draft.gaps.clear();
        }
        let weakest =
            if self.task.job == Job::Tower { self.source.preamble.weakest_divider } else { Mark::Title };
        let gaps = if draft.count.is_none() { &draft.gaps[..] } else { &[] };
        let Some(bounds) = self.division.of(&whole, gaps, weakest, past_limit.is_some()) else {
            past_limit.map_or(Ok(()), |place| Err(self.over_limit(place)))?;
            self.parts.push_back((whole, draft));
            return Ok(());
        };
        for part in bounds.windows(2).rev() {
            let cubes = whole.subset(&Vec::from_iter(part[0]..part[1]));
            let rest = if part[0] == 0 { std::mem::take(&mut draft) } else { draft.split_off(part[0]) };
            if past_limit.is_some() && part[1] == whole.len() && self.draft.order.is_none() {
                let again = |cube| {
                    order.arrange(order.list(&cubes.labels(cube)).map(|label| self.interner.colour(label)))
                };
                self.draft = Draft { faces: cubes.faces().iter().map(again).collect(), ..rest };
            } else {
                self.parts.push_front((cubes, rest));
            }
        }
        Ok(())
    }

    /// Gives a part its face order, and records what was decided of it.
    fn settle(&mut self, mut cubes: Cubes, part: Draft) -> Result<Cubes, Error> {
        let (decisions, preamble) = (&mut self.source.out.decisions, &self.source.preamble);
        let mut origin = part.order.map_or(Origin::Assumed, |(_, origin)| origin);
        let opening = part.gaps.first().filter(|(at, _)| *at == 0).map(|(_, gap)| gap);
        let above = opening.filter(|_| self.order.is_some()).map_or(0, |gap| gap.line);
        let start = part.count.as_ref().map_or(part.first_line, |(_, place)| place.number());
        decisions.name_by_title(above..=start);
        self.commented = opening.and_then(|gap| gap.order).map(|(_, order)| order).or(self.commented);
        if let (Some(gap), Some(_), None) = (opening, self.order, &part.count) {
            decisions.note(gap.line, || message!("decision-divided", stated = gap.mark == Mark::Boundary));
        }
        if let (Some(order), Origin::Assumed | Origin::Comment) = (self.commented, origin) {
            origin = Origin::Comment;
            cubes = if order == cubes.order() { cubes } else { cubes.reread_as(order) };
        }
        let used = cubes.order();
        if self.order.replace((used, origin)) != self.order {
            decisions.note(None, || message!("decision-order", order = used, origin = origin.name()));
        }
        if let Some((_, error)) = part.damage.into_iter().next() {
            self.is_recovered = true;
            return Err(error);
        }
        if cubes.labels.may_have(b'?') {
            let labels = || cubes.colours().map(|colour| cubes.label(colour));
            let has_only_marks = labels().all(|label| label.bytes().all(|byte| byte == b'?'));
            let has_lost_words = labels().any(|label| label.contains("??"));
            if has_only_marks && has_lost_words {
                self.is_recovered = true;
                return Err(Error::new(Phrase("letters-lost")).expecting(Phrase("expected-named-file")));
            } else if has_only_marks || has_lost_words {
                decisions.doubt(Warning::LettersLost);
            }
        }
        let unused = part.gaps.iter().filter(|(at, _)| *at > 0 || origin != Origin::Named);
        for (line, stated) in unused.filter_map(|(_, gap)| gap.order) {
            if stated != used && preamble.comment != Some((line, stated)) {
                decisions.doubt(Warning::OrderOverridden { line, stated, used });
            }
        }
        if part.count.is_none() {
            let may_have_header = preamble.headings.is_none() && self.task.options.header.is_none();
            if may_have_header
                && !matches!(origin, Origin::Named | Origin::Pairs)
                && starts_with_a_stranger(&cubes)
            {
                decisions.doubt(Warning::MayBeHeader { line: part.first_line });
            }
            if let Some(line) = self.division.doubtful_gap(&part.gaps, cubes.len()) {
                decisions.doubt(Warning::Pooled { line });
            }
        }
        Ok(cubes)
    }
}

/// Whether the first cube has six labels that only its copies have, while the other cubes repeat theirs.
fn starts_with_a_stranger(cubes: &Cubes) -> bool {
    let first = cubes.faces()[0];
    let others = || cubes.faces().iter().filter(|cube| **cube != first).flat_map(|cube| cube.0);
    first.0.iter().any(|colour| colour.index() == 5)
        && others().all(|colour| colour.index() > 5)
        && others().count() + 6 > cubes.colours().len()
}

fn uncounted(place: &Place) -> Error {
    place.error(Phrase("cube-beyond-count"), Phrase("expected-larger-count"))
}
