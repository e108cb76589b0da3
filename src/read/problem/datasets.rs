//! Items to datasets of cubes, with the counts and limits checked.

use super::puzzles::{Gaps, Puzzles};
use super::source::Source;
use crate::cube::Interner;
use crate::messages::{Phrase, message};
use crate::read::error::{Error, ErrorKind, Place};
use crate::read::options::{Task, most_cubes};
use crate::read::parse::{Item, Listed, Recovery, SIX_LABELS};
use crate::read::text::labels::is_one_letter;
use crate::text::quoted;
use crate::{Colour, Cubes, FaceOrder, Faces, Job, Warning};
use std::io::Read;

pub struct Assembler<R> {
    source: Source<R>,
    task: Task,
    interner: Interner,
    /// The puzzles that the last cubes read turned out to be, and whether their order was assumed.
    puzzles: Option<(Puzzles, bool)>,
    /// Whether datasets come with counts, once the first has shown it.
    counted: Option<bool>,
    ended: bool,
    /// Whether the last dataset's face order was only the job's default.
    pub order_assumed: bool,
}

/// A dataset being read.
#[derive(Default)]
struct Draft {
    faces: Vec<Faces<Colour>>,
    order: Option<FaceOrder>,
    /// Whether faces were named cube by cube or by a header, which no comment overrides.
    is_named: bool,
    count: Option<(u64, Place)>,
    run_together: Option<Place>,
    gaps: Gaps,
    /// The first cube that is too many, unless gaps turn out to separate puzzles.
    past_limit: Option<Place>,
}

impl<R: Read> Assembler<R> {
    pub fn new(input: R, task: Task, keep_going: bool) -> Result<Assembler<R>, Error> {
        let mut source = Source::new(input, task)?;
        source.out.expects_damage = keep_going;
        Ok(Assembler {
            source,
            task,
            puzzles: None,
            interner: Interner::default(),
            counted: None,
            ended: false,
            order_assumed: true,
        })
    }

    fn limit(&self) -> u64 {
        most_cubes(self.task.job)
    }

    fn over_limit(&self, place: &Place) -> Error {
        let limit = self.limit();
        let cause = match self.task.job {
            Job::Tower => message!("tower-past-limit", limit),
            _ => message!("dataset-past-limit", limit),
        };
        place
            .error(cause, message!("expected-fewer-cubes", limit))
            .of_kind(ErrorKind::OverLimit { limit: self.limit() })
    }

    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.source.out.warnings)
    }

    /// The cubes that may be added before the limit has to be looked at.
    fn room(&self, draft: &Draft) -> u64 {
        let start = if draft.past_limit.is_some() { draft.gaps.last_start() as u64 } else { 0 };
        (start + self.limit()).min(most_cubes(Job::Repaint)).saturating_sub(draft.faces.len() as u64)
    }

    fn next_puzzle(&mut self) -> Result<Option<Cubes>, Error> {
        let Some((puzzles, order_assumed)) = &mut self.puzzles else { return Ok(None) };
        let Some((cubes, order_was_named)) = puzzles.next().transpose()? else {
            self.puzzles = None;
            return Ok(None);
        };
        self.order_assumed = *order_assumed && !order_was_named;
        Ok(Some(cubes))
    }

    /// After an error, moves to the next dataset. False if it cannot be found.
    pub fn recover(&mut self) -> bool {
        if self.puzzles.is_some() {
            return true;
        }
        self.interner.take_labels();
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
                    self.source.out.items.push_front(item);
                    return true;
                }
                Err(_) if self.source.recover().is_none() => return false,
                _ => {}
            }
        }
    }

    /// Whether gaps separate towers is known only at the end, so a bad line is noted, and a cube stands in for it.
    fn note_damage(&mut self, error: Error, draft: &mut Draft) -> Result<(), Error> {
        let may_have_gaps =
            self.source.out.expects_damage && self.task.job == Job::Tower && self.counted != Some(true);
        let is_of_a_line = matches!(error.kind(), ErrorKind::Malformed | ErrorKind::Labels { .. });
        if !(may_have_gaps
            && is_of_a_line
            && self.room(draft) > 0
            && self.source.recover() == Some(Recovery::NextCube))
        {
            return Err(draft.gaps.take_first_damage().unwrap_or(error));
        }
        self.counted = Some(false);
        draft.gaps.damage(error);
        draft.faces.push(Faces([Colour(0); 6]));
        Ok(())
    }

    pub fn next(&mut self) -> Result<Option<Cubes>, Error> {
        if let Some(cubes) = self.next_puzzle()? {
            return Ok(Some(cubes));
        }
        let mut draft = Draft::default();
        while !self.ended {
            let due = |draft: &Draft| draft.count.as_ref().map(|(count, _)| count - draft.faces.len() as u64);
            if draft.count.is_some() || !draft.faces.is_empty() {
                self.read_plain(due(&draft).unwrap_or_else(|| self.room(&draft)), &mut draft)?;
            }
            let due = due(&draft);
            if due == Some(0) {
                if let Some(place) = self.source.cube_at_hand() {
                    return Err(uncounted(&place));
                }
                break;
            }
            match self.take(due, &mut draft) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => self.note_damage(error, &mut draft)?,
            }
        }
        self.complete(draft)
    }

    fn read_plain(&mut self, most: u64, draft: &mut Draft) -> Result<(), Error> {
        let order = self.source.stated_order().unwrap_or(self.task.job.face_order());
        let before = draft.faces.len();
        let interner = &mut self.interner;
        let faces = &mut draft.faces;
        let mut has_words = false;
        let listed = order.faces();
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
        if faces.len() > before && draft.order.is_none() {
            draft.order = Some(order);
            self.order_assumed = self.source.stated_order().is_none();
        }
        Ok(())
    }

    /// Takes one item. False if it ends the dataset.
    fn take(&mut self, due: Option<u64>, draft: &mut Draft) -> Result<bool, Error> {
        let item = self.source.next(due.or((self.counted == Some(true)).then_some(0)))?;
        if let (Some((count, place)), false) = (&draft.count, matches!(item, Item::Cube(_) | Item::Gap(_))) {
            let (cubes, found) = (count, draft.faces.len());
            let cause = match &item {
                Item::Count(_, next) => {
                    message!("cubes-missing-before-line", cubes, found, line = next.number())
                }
                _ => message!("cubes-missing-at-end", cubes, found),
            };
            self.source.out.items.push_front(item);
            return Err(place.error(cause, message!("expected-promised-cubes", cubes = count)));
        }
        match item {
            Item::Cube(cube) if draft.count.is_none() && self.counted == Some(true) => {
                return Err(uncounted(&cube.place));
            }
            Item::Cube(cube) => {
                if self.room(draft) == 0 {
                    let first_past = draft.past_limit.get_or_insert_with(|| cube.place.clone()).clone();
                    if self.room(draft) == 0 {
                        return Err(self.over_limit(if draft.gaps.last_start() == 0 {
                            &first_past
                        } else {
                            &cube.place
                        }));
                    }
                }
                cube.check_lengths()?;
                let order = self.source.order_of(&cube)?;
                if draft.order.is_none() {
                    draft.order = Some(order);
                    draft.is_named = self.source.preamble.header.is_some()
                        || matches!(cube.listed, Listed::Named(_) | Listed::InMarkedPairs);
                    self.order_assumed = self.source.stated_order().is_none()
                        && matches!(cube.listed, Listed::InLine | Listed::RunTogether);
                }
                self.counted.get_or_insert(false);
                draft
                    .faces
                    .push(order.arrange(cube.labels.each_ref().map(|label| self.interner.colour(label))));
                if cube.listed == Listed::RunTogether {
                    draft.run_together.get_or_insert(cube.place);
                }
            }
            Item::Count(0, place) if self.task.job != Job::Repaint && self.counted.is_none() => {
                return Err(place.error(Phrase("count-is-zero"), Phrase("expected-some-cubes")));
            }
            Item::Count(0, _) => {
                self.counted.get_or_insert(true);
                self.ended = true;
                self.expect_end()?;
            }
            Item::Count(_, place) if !draft.faces.is_empty() => {
                return Err(place.error(Phrase("count-comes-late"), SIX_LABELS));
            }
            Item::Count(count, place) if count > self.limit() => {
                self.counted = Some(true);
                return Err(self.over_limit(&place));
            }
            Item::Count(count, place) => (self.counted, draft.count) = (Some(true), Some((count, place))),
            Item::Gap(comment) if self.task.job == Job::Tower && self.counted == Some(false) => {
                draft.gaps.add(&draft.faces, comment)
            }
            Item::Gap(Some((line, stated))) if self.counted.is_some() => self.warn_of_unused(line, stated),
            Item::Gap(_) => {}
            Item::Break => return Ok(draft.faces.is_empty()),
            Item::Supply(_, place) => return Err(place.error(Phrase("supply-on-cube"), SIX_LABELS)),
            Item::End if self.counted.is_none() => {
                return Err(Error::new(Phrase("cubes-input-empty"))
                    .expecting(SIX_LABELS)
                    .of_kind(ErrorKind::Empty));
            }
            Item::End => self.ended = true,
        }
        Ok(true)
    }

    /// A comment among the cubes that names another order may be meant for those after it.
    fn warn_of_unused(&mut self, line: u64, stated: FaceOrder) {
        let used = self.source.stated_order().unwrap_or(self.task.job.face_order());
        if stated != used && self.source.preamble.comment != Some((line, stated)) {
            self.source.out.warn(Warning::OrderOverridden { line, stated, used });
        }
    }

    fn expect_end(&mut self) -> Result<(), Error> {
        let mut item = Item::Gap(None);
        while let Item::Gap(_) = item {
            item = self.source.next(None)?;
        }
        let place = match item {
            Item::End | Item::Break | Item::Gap(_) => return Ok(()),
            Item::Count(_, place) | Item::Supply(_, place) => place,
            Item::Cube(cube) => cube.place,
        };
        Err(place.error(Phrase("text-after-final-zero"), Phrase("expected-end-after-zero")))
    }

    fn complete(&mut self, mut draft: Draft) -> Result<Option<Cubes>, Error> {
        let Some(order) = draft.order else { return draft.gaps.take_first_damage().map_or(Ok(None), Err) };
        let cubes = Cubes { faces: draft.faces, labels: self.interner.take_labels(), order };
        let long_label =
            || cubes.colours().map(|colour| cubes.label(colour)).find(|label| !is_one_letter(label));
        if let Some((place, label)) = draft.run_together.and_then(|place| Some((place, long_label()?))) {
            let cause = message!("letters-beside-words", label = quoted(label));
            return Err(place.error(cause, SIX_LABELS));
        }
        if self.task.job != Job::Tower {
            return Ok(Some(cubes));
        }
        let are_several = draft.gaps.separate(&cubes);
        let follows_comments = are_several && self.task.faces.is_none() && !draft.is_named;
        if !follows_comments {
            draft.gaps.comments(cubes.len()).for_each(|(line, stated)| self.warn_of_unused(line, stated));
        }
        if are_several {
            self.puzzles = Some((Puzzles::new(cubes, draft.gaps, follows_comments), self.order_assumed));
            return self.next_puzzle();
        }
        draft.gaps.take_first_damage().map_or(Ok(()), Err)?;
        draft.past_limit.map_or(Ok(Some(cubes)), |place| Err(self.over_limit(&place)))
    }
}

fn uncounted(place: &Place) -> Error {
    place.error(Phrase("cube-beyond-count"), Phrase("expected-larger-count"))
}
