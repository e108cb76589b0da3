//! Stage 7: items to datasets of cubes, with the counts and limits checked.

use super::error::{Error, Place};
use super::item::{Item, Listed, SIX_LABELS, is_one_letter};
use super::source::Source;
use super::{Job, Options};
use crate::cube::Interner;
use crate::text::{counted, grouped, quoted};
use crate::{Colour, Cubes, FaceOrder, Faces};
use std::io::Read;

const MOST_REPAINT_CUBES: u64 = 10_000_000;

pub struct Assembler<R> {
    source: Source<R>,
    job: Job,
    options: Options,
    interner: Interner,
    /// Whether datasets come with counts, once the first has shown it.
    counted: Option<bool>,
    ended: bool,
    /// Whether the last dataset's face order was only the job's default.
    pub order_assumed: bool,
}

/// A dataset being read.
struct Draft {
    faces: Vec<Faces<Colour>>,
    order: Option<FaceOrder>,
    count: Option<(u64, Place)>,
    run_together: Option<Place>,
}

impl<R: Read> Assembler<R> {
    pub fn new(input: R, job: Job, options: Options) -> Result<Assembler<R>, Error> {
        let source = Source::new(input, job, options)?;
        Ok(Assembler {
            source,
            job,
            options,
            interner: Interner::default(),
            counted: None,
            ended: false,
            order_assumed: true,
        })
    }

    fn limit(&self) -> u64 {
        if self.job == Job::Tower { crate::tower::MOST_CUBES as u64 } else { MOST_REPAINT_CUBES }
    }

    fn over_limit(&self, place: &Place) -> Error {
        let what = if self.job == Job::Tower { "a tower" } else { "a dataset" };
        let limit = grouped(self.limit());
        place.error(
            format!("this is past the limit of {limit} cubes in {what}"),
            format!("at most {limit} cubes"),
        )
    }

    pub fn next(&mut self) -> Result<Option<Cubes>, Error> {
        let mut draft = Draft { faces: Vec::new(), order: None, count: None, run_together: None };
        while !self.ended {
            let wanted = draft.count.as_ref().map_or(self.limit(), |(count, _)| *count);
            if draft.count.is_some() || !draft.faces.is_empty() {
                self.read_plain(wanted - draft.faces.len() as u64, &mut draft)?;
            }
            let due = draft.count.as_ref().map(|_| wanted - draft.faces.len() as u64);
            if due == Some(0) {
                if let Some(place) = self.source.cube_at_hand() {
                    return Err(uncounted(&place));
                }
                break;
            }
            if !self.take(due, &mut draft)? {
                break;
            }
        }
        self.complete(draft)
    }

    fn read_plain(&mut self, most: u64, draft: &mut Draft) -> Result<(), Error> {
        let order = self.source.named_order().or(self.options.faces).unwrap_or(self.job.order());
        let (before, interner, faces) = (draft.faces.len(), &mut self.interner, &mut draft.faces);
        let (mut has_words, listed) = (false, order.faces());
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
        self.source.has_words |= has_words;
        if faces.len() > before && draft.order.is_none() {
            (draft.order, self.order_assumed) =
                (Some(order), self.source.named_order().or(self.options.faces).is_none());
        }
        Ok(())
    }

    /// Takes one item. False if it ends the dataset.
    fn take(&mut self, due: Option<u64>, draft: &mut Draft) -> Result<bool, Error> {
        let item = self.source.next(due.or(self.counted.filter(|&counted| counted).map(|_| 0)))?;
        if let (Some((count, place)), false) = (&draft.count, matches!(item, Item::Cube(_))) {
            let found = match &item {
                Item::Count(_, next) => format!("before line {}", next.number()),
                _ => "before the input ends".into(),
            };
            let cause = format!(
                "this line promises {}, but there are only {} {found}",
                counted(count, "cube"),
                draft.faces.len()
            );
            return Err(place.error(cause, format!("{} with six labels each", counted(count, "cube"))));
        }
        match item {
            Item::Cube(cube) if draft.count.is_none() && self.counted == Some(true) => {
                return Err(uncounted(&cube.place));
            }
            Item::Cube(cube) if draft.faces.len() as u64 == self.limit() => {
                return Err(self.over_limit(&cube.place));
            }
            Item::Cube(cube) => {
                cube.check_lengths()?;
                let order = cube.order(self.job.order(), self.options.faces)?;
                if draft.order.is_none() {
                    draft.order = Some(order);
                    self.order_assumed = self.options.faces.is_none()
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
            Item::Count(0, place) if self.job == Job::Tower && self.counted.is_none() => {
                return Err(place.error("there are no cubes", "a tower of at least one cube"));
            }
            Item::Count(0, _) => {
                self.counted.get_or_insert(true);
                self.ended = true;
                self.expect_end()?;
            }
            Item::Count(_, place) if !draft.faces.is_empty() => {
                return Err(place
                    .error("this line is a lone number, but the cubes before it have no count", SIX_LABELS));
            }
            Item::Count(count, place) if count > self.limit() => return Err(self.over_limit(&place)),
            Item::Count(count, place) => (self.counted, draft.count) = (Some(true), Some((count, place))),
            Item::Break => return Ok(draft.faces.is_empty()),
            Item::Supply(_, place) => return Err(place.error("only dice have a supply", SIX_LABELS)),
            Item::End if self.counted.is_none() => {
                return Err(Error::new("the input is empty: there are no cubes").expecting(SIX_LABELS));
            }
            Item::End => self.ended = true,
        }
        Ok(true)
    }

    fn expect_end(&mut self) -> Result<(), Error> {
        let place = match self.source.next(None)? {
            Item::End | Item::Break => return Ok(()),
            Item::Count(_, place) | Item::Supply(_, place) => place,
            Item::Cube(cube) => cube.place,
        };
        Err(place.error("there is more after the 0 that ends the input", "nothing after the final 0"))
    }

    fn complete(&mut self, draft: Draft) -> Result<Option<Cubes>, Error> {
        let Some(order) = draft.order else { return Ok(None) };
        let cubes = Cubes { faces: draft.faces, labels: self.interner.take_labels(), order };
        let long_label =
            || cubes.colours().map(|colour| cubes.label(colour)).find(|label| !is_one_letter(label));
        if let Some((place, label)) = draft.run_together.and_then(|place| Some((place, long_label()?))) {
            let cause = format!(
                "this line is not six labels, and cannot be letters run together beside the label {}",
                quoted(label)
            );
            return Err(place.error(cause, SIX_LABELS));
        }
        Ok(Some(cubes))
    }
}

fn uncounted(place: &Place) -> Error {
    place.error(
        "this cube is beyond the count before it",
        "a larger count, or the count of a new dataset before this line",
    )
}
