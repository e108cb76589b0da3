//! The question that a result is checked against, in words. A result chooses much of it, so it is always shown.

use super::arrange::problem_of;
use super::counted::count_of;
use cubewright_core::block::{Problem, Solid};
use cubewright_core::format::result::Record;
use cubewright_core::messages::{Message, Phrase, message, say};
use cubewright_core::{Cubes, Error, FaceOrder, Job, arrange, asked, tower};
use cubewright_read as read;
use cubewright_read::Origin;

/// How an input came to be read as it was.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    /// `None` if the caller read it.
    pub origin: Option<Origin>,
    /// What the result set, less what the caller did.
    pub by_result: read::Options,
}

impl Reading {
    fn after(self, asked: Message, order: FaceOrder, subject: Message) -> Message {
        let asked = message!("ask-in-order", asked, order = order.in_words());
        let origin = match self.origin {
            Some(Origin::Set) if self.by_result.faces.is_some() => "result",
            origin => origin.map_or("set", Origin::name),
        };
        let said = |setting: Option<bool>| setting.map_or("unset", |is_so| if is_so { "yes" } else { "no" });
        let (header, several) = (said(self.by_result.header), said(self.by_result.several));
        message!(
            "question-checked",
            asked,
            subject,
            origin,
            header,
            several,
            as_typed = self.by_result.as_typed
        )
    }
}

pub fn of_cubes(claim: &Record, cubes: &Cubes, reading: Reading) -> Result<Message, Error> {
    let is_first = claim.first == Some(true);
    let asked = match claim.job {
        Job::Repaint => message!("ask-repaint", mirrors = claim.mirrors == Some(true)),
        Job::Obstacle => Phrase("ask-obstacle").into(),
        Job::Repair => asked::repair(super::repair::wanted(claim)?),
        Job::Arrange => {
            let problem = problem_of(claim, cubes)?;
            let count = if is_first { None } else { Some(count_of::<arrange::Count>(claim)?) };
            asked::arrange(count, problem.rules())
        }
        _ => {
            let count = if is_first { None } else { Some(count_of::<tower::Count>(claim)?) };
            asked::tower(count, claim.stamp.part.map(|part| (part.number, part.of)))
        }
    };
    Ok(reading.after(
        asked,
        cubes.order(),
        message!("question-cubes", cubes = cubes.len(), colours = cubes.colours().len()),
    ))
}

pub fn of_dice(claim: &Record, problem: &Problem, reading: Reading) -> Message {
    let (max, table) = (claim.max == Some(true), claim.table != Some(false));
    let [width, depth, height] = problem.solid().size();
    let is_box = matches!(problem.solid(), Solid::Box(_));
    let cells = problem.solid().cells();
    let subject =
        message!("question-dice", kinds = problem.dice().len(), is_box, width, depth, height, cells);
    reading.after(message!("ask-block", max, table), problem.order(), subject)
}

/// For a result that says too little to have a question, or whose dataset cannot be read.
pub fn of_job(job: Job) -> String {
    say!("question-unknown", job = job.name())
}
