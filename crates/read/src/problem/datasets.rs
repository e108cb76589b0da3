//! Items to datasets of cubes, with the counts and limits checked.

use super::division::Division;
use super::doubts::{self, Doubt};
use super::draft::Draft;
use super::order::{self, Origin, Used};
use super::source::Source;
use crate::chunk::Chunk;
use crate::parse::{Cube, Gap, Item, Listed, Mark, Recovery, SIX_LABELS};
use crate::task::Task;
use cubewright_core::cube::{Case, Interner, is_one_letter};
use cubewright_core::messages::{Phrase, message};
use cubewright_core::place::Place;
use cubewright_core::reading::most_cubes;
use cubewright_core::text::quoted;
use cubewright_core::{Colour, Cubes, Error, ErrorKind, FaceOrder, Faces, Job, Remedy};
use std::collections::VecDeque;

pub struct Assembler<'a> {
    pub source: Source<'a>,
    task: Task,
    interner: Interner,
    draft: Draft,
    division: Division,
    /// What the last draft turned out to be.
    parts: VecDeque<(Cubes, Draft)>,
    /// Whether datasets come with counts, once the first has shown it.
    counted: Option<bool>,
    /// The order that the last comment between datasets named.
    commented: Option<FaceOrder>,
    /// The last dataset's face order.
    pub order: Option<Used>,
    /// Whether the last error was of one part, so that the next is at hand.
    is_recovered: bool,
    ended: bool,
    /// Whether the last error puts every later dataset in doubt too.
    is_over: bool,
}

impl<'a> Assembler<'a> {
    pub fn new(source: Source<'a>) -> Assembler<'a> {
        Assembler {
            task: source.out.task,
            division: Division { several: source.out.task.options.several, divided_by: None },
            interner: Interner::new(source.out.task.options.case()),
            source,
            draft: Draft::default(),
            parts: VecDeque::new(),
            counted: None,
            commented: None,
            order: None,
            is_recovered: false,
            ended: false,
            is_over: false,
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
        if self.is_over {
            return false;
        } else if std::mem::take(&mut self.is_recovered) {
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
            && matches!(error.kind(), ErrorKind::Invalid | ErrorKind::Ambiguous | ErrorKind::Labels { .. })
            && !self.is_over
            && self.room() > 0
            && self.source.recover() == Some(Recovery::NextCube);
        let Draft { faces, gaps, damage, order, .. } = &mut self.draft;
        if !may_go_on {
            return match damage.drain(..).next() {
                Some((_, earlier)) => Err(earlier),
                None => Err(error),
            };
        }
        let is_first_since_gap =
            damage.last().is_none_or(|(damaged, _)| gaps.last().is_some_and(|(at, _)| at > damaged));
        if is_first_since_gap {
            damage.push((faces.len(), error));
        }
        faces.push(Faces([self.interner.colour("?"); 6]));
        order.get_or_insert(self.source.plain_order());
        self.counted = Some(false);
        Ok(())
    }

    pub fn next(&mut self) -> Result<Option<Cubes>, Error> {
        while self.parts.is_empty() && !self.ended {
            if let Err(error) = self.step() {
                self.note_damage(error)?;
            }
        }
        let Some((cubes, part)) = self.parts.pop_front() else { return Ok(None) };
        Ok(Some(self.settle(cubes, part)?))
    }

    /// Between two counted datasets, cuts off those that follow for as long as they are plain.
    pub fn take_chunk(&mut self, admits: impl FnMut(usize) -> bool) -> Option<Chunk> {
        let Draft { faces, count, gaps, .. } = &self.draft;
        let is_between = self.parts.is_empty() && faces.is_empty() && count.is_none() && gaps.is_empty();
        if !is_between || self.ended || self.counted != Some(true) || self.order.is_none() {
            return None;
        }
        let (order, origin) = self.source.plain_order();
        let order = match (self.commented, origin) {
            (Some(commented), Origin::Assumed | Origin::Comment) => commented,
            _ => order,
        };
        self.source.take_chunk(order, [self.task.options.case(), self.case()], admits)
    }

    fn case(&self) -> Case {
        if self.task.options.as_typed { Case::Kept } else { Case::Ignored }
    }

    fn step(&mut self) -> Result<(), Error> {
        let due = |draft: &Draft| draft.count.as_ref().map(|(count, _)| count - draft.faces.len() as u64);
        if self.draft.count.is_some() || !self.draft.faces.is_empty() {
            self.read_plain(due(&self.draft).unwrap_or_else(|| self.room()))?;
        }
        let due = due(&self.draft);
        if due == Some(0) {
            return self.end_counted();
        }
        let is_between_counts = due.is_none() && self.counted == Some(true);
        let item = self.source.next(if is_between_counts { Some(0) } else { due })?;
        if let Some((cubes, place)) = &self.draft.count
            && !matches!(item, Item::Cube(_) | Item::Gap(_))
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
                self.check_last_remarks()?;
                self.complete(None)
            }
        }
    }

    /// The cubes that a count promised are read. Their answer does not wait for input that has not begun to come.
    fn end_counted(&mut self) -> Result<(), Error> {
        if let Some(place) = self.source.cube_at_hand() {
            return Err(uncounted(&place));
        }
        if self.order.is_none() && self.source.has_only_remarks_at_hand() {
            let mut next = self.source.next(Some(0));
            while let Ok(Item::Gap(gap)) = next {
                self.draft.add_gap(gap);
                next = self.source.next(Some(0));
            }
            let is_last = matches!(next, Ok(Item::End | Item::Count(0, _)));
            self.source.out.items.push_front(next);
            if is_last {
                self.check_last_remarks()?;
            }
        }
        self.complete(None)
    }

    /// An order that no cube follows can only be meant for those above it.
    fn check_last_remarks(&mut self) -> Result<(), Error> {
        let Draft { gaps, faces, .. } = &self.draft;
        let last = gaps.last().filter(|(at, _)| *at == faces.len()).and_then(|(_, gap)| gap.statement);
        let Some((statement, used)) = last.zip(self.draft.order.or(self.order)) else { return Ok(()) };
        order::check_below(statement, used).or_else(|error| self.doubt_all(error))
    }

    /// Refuses this dataset and all after it, which would be read in the same doubtful way.
    fn doubt_all(&mut self, error: Error) -> Result<(), Error> {
        let refusal = self.task.options.doubt(error);
        self.is_over |= refusal.is_err();
        refusal
    }

    fn read_plain(&mut self, most: u64) -> Result<(), Error> {
        let (order, interner, faces) = (self.source.plain_order(), &mut self.interner, &mut self.draft.faces);
        let (mut has_words, first, first_line) = (false, faces.len(), self.source.next_line());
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
        if faces.len() > first {
            self.draft.order.get_or_insert(order);
            self.draft.note_line(first, first_line);
        }
        Ok(())
    }

    fn add_cube(&mut self, cube: Cube) -> Result<(), Error> {
        if self.draft.count.is_none() && self.counted == Some(true) && !self.draft.is_introduced_at(0) {
            return Err(uncounted(&cube.place));
        } else if self.room() == 0 {
            self.complete(Some(&cube.place))?;
        }
        cube.check_lengths()?;
        let options = self.task.options;
        if !options.as_typed && cube.labels.iter().any(|label| label.contains("\x1b[")) {
            let error = cube.place.error(Phrase("line-has-colour-codes"), Phrase("expected-no-colour-codes"));
            return Err(error.with_remedy(Remedy::AsTyped));
        }
        let (order, draft) = (self.source.order_of(&cube)?, &mut self.draft);
        if draft.faces.is_empty() {
            draft.order = Some(order);
        }
        draft.note_line(draft.faces.len(), cube.place.number());
        self.counted = Some(draft.count.is_some());
        draft.faces.push(
            order.0.arrange(cube.labels.each_ref().map(|label| self.interner.colour(&options.label(label)))),
        );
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
            0 => {}
            _ if count > self.room() => self.source.out.items.push_front(Err(self.over_limit(&place))),
            _ => self.draft.count = Some((count, place)),
        }
        Ok(())
    }

    fn add_gap(&mut self, gap: Gap) -> Result<(), Error> {
        self.draft.add_gap(gap);
        let divides =
            gap.mark == Mark::Boundary && self.draft.count.is_none() && self.division.several != Some(false);
        if divides { self.complete(None) } else { Ok(()) }
    }

    /// Makes parts of the draft. If a cube has come `past_limit`, the last part stays, and goes on with it.
    fn complete(&mut self, past_limit: Option<&Place>) -> Result<(), Error> {
        let cubes = self.draft.faces.len();
        let Some((order, _)) = self.draft.order else { return Ok(()) };
        if cubes == 0 {
            return Ok(());
        }
        let next = if past_limit.is_some() { Draft::default() } else { self.draft.split_off(cubes) };
        let mut draft = std::mem::replace(&mut self.draft, next);
        self.draft.order = None;
        let case = self.case();
        let mut whole = Cubes {
            faces: std::mem::take(&mut draft.faces),
            labels: self.interner.take_labels(),
            order,
            case,
        };
        if let Some(place) = &draft.run_together
            && let Some(label) =
                whole.colours().map(|colour| whole.label(colour)).find(|label| !is_one_letter(label))
        {
            let error = place.error(message!("letters-beside-words", label = quoted(label)), SIX_LABELS);
            draft.damage.insert(0, (0, error));
            draft.gaps.clear();
        }
        let is_tower = self.task.job == Job::Tower;
        let weakest = if is_tower { self.source.preamble.weakest_divider } else { Mark::Title };
        let gaps = if draft.count.is_none() { &draft.gaps[..] } else { &[] };
        if !gaps.is_empty() && case == Case::Ignored {
            // Dividing goes by the number of colours.
            doubts::merge_capitals(&mut whole, false);
        }
        let Some(bounds) = self.division.of(&whole, gaps, weakest, past_limit.is_some()) else {
            if let Some(place) = past_limit {
                return Err(self.over_limit(place));
            }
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
                let faces = cubes.faces().iter().map(again).collect();
                self.draft = rest;
                self.draft.faces = faces;
            } else {
                self.parts.push_front((cubes, rest));
            }
        }
        Ok(())
    }

    /// Gives a part its face order, records what was decided of it, and refuses it if it is in doubt.
    fn settle(&mut self, mut cubes: Cubes, mut part: Draft) -> Result<Cubes, Error> {
        let decisions = &mut self.source.out.decisions;
        let is_first = self.order.is_none();
        let mut origin = part.order.map_or(Origin::Assumed, |(_, origin)| origin);
        let opening = part.gaps.first().filter(|(at, _)| *at == 0).map(|&(_, gap)| gap);
        let dividing = if is_first { None } else { opening };
        decisions.name_by_title(dividing.map_or(0, |gap| gap.line)..=part.first_line());
        if let (Some(gap), None) = (dividing, &part.count) {
            decisions.note(gap.line, || message!("decision-divided", stated = gap.mark == Mark::Boundary));
        }
        // The preamble has also seen the titles, and the comment beside the first cube.
        let above_all = if is_first { self.source.preamble.statement } else { None };
        let statement = above_all.or(opening.and_then(|gap| gap.statement));
        self.commented = statement.and_then(|statement| statement.order).or(self.commented);
        if let (Some(order), Origin::Assumed | Origin::Comment) = (self.commented, origin) {
            origin = Origin::Comment;
            if order != cubes.order() {
                cubes = cubes.reread_as(order);
            }
        }
        let used = (cubes.order(), origin);
        if self.order != Some(used) {
            self.order = Some(used);
            decisions
                .note(None, || message!("decision-order", order = used.0.in_words(), origin = origin.name()));
        }
        let of_order = match statement {
            Some(statement) => order::check_above(statement, used),
            None if is_first => order::check_preamble(&self.source.preamble, used, self.task.options),
            None => Ok(()),
        };
        of_order.or_else(|error| self.doubt_all(error))?;
        self.is_recovered = true;
        if let Some((_, error)) = part.damage.drain(..).next() {
            return Err(error);
        }
        if !self.task.options.is_for_old_result {
            self.check_part(&mut cubes, &part, used, is_first)?;
        }
        self.is_recovered = false;
        Ok(cubes)
    }

    /// The doubts about rows come before those about labels, since settling a label has every row taken literally.
    fn check_part(
        &mut self,
        cubes: &mut Cubes,
        part: &Draft,
        used: Used,
        is_first: bool,
    ) -> Result<(), Error> {
        let located = |(cube, error): Doubt| error.at(Place::of_line(part.line_of(cube)));
        for (_, gap) in part.gaps.iter().filter(|(at, _)| *at > 0) {
            if let Some(statement) = gap.statement {
                order::check_below(statement, used)?;
            }
        }
        if part.count.is_some() {
            doubts::settle_counted(cubes);
        } else {
            let may_have_header = self.source.preamble.headings.is_none()
                && self.task.options.header.is_none()
                && !matches!(used.1, Origin::Named | Origin::Pairs);
            if may_have_header && doubts::may_start_with_header(cubes) {
                return self.doubt_all(located(doubts::header_or_cube()));
            }
            if let Some(line) = self.division.doubtful_gap(&part.gaps, cubes, self.task.job == Job::Tower) {
                let error =
                    Place::of_line(line).ambiguous(Phrase("gap-may-divide"), Phrase("expected-counts"));
                return Err(error.with_remedy(Remedy::SettlePuzzles));
            }
            doubts::settle(cubes, self.task).map_err(located)?;
        }
        // All datasets have the one order, and among thousands a published one may well be chance.
        if is_first && used.1 == Origin::Assumed && !self.may_be_contest_input(cubes, part) {
            let place = Place::of_line(part.first_line());
            order::check_published(cubes).or_else(|error| self.doubt_all(error.at(place)))?;
        }
        Ok(())
    }

    fn may_be_contest_input(&self, cubes: &Cubes, part: &Draft) -> bool {
        if self.task.job == Job::Repaint {
            return part.count.is_some();
        }
        self.task.job == Job::Tower
            && part.run_together.is_some()
            && (cubes.len(), part.line_of(0), part.line_of(3)) == (4, 1, 4)
            && cubes.colours().all(|colour| "RGBY".contains(cubes.label(colour)))
    }
}

fn uncounted(place: &Place) -> Error {
    place.error(Phrase("cube-beyond-count"), Phrase("expected-larger-count"))
}
