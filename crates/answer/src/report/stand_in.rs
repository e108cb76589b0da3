//! The sentence that is shown and drawn where there is no whole answer.

use crate::ask::Answer;
use crate::ask::found::Found;
use cubewright_core::messages::{Message, Phrase, message};
use cubewright_core::{Job, Language, printable};
use cubewright_solve::tower::{self, Part};

/// What a part found. It must not read as the whole answer.
fn part_sentence(solution: &tower::Solution, part: Part) -> Message {
    let (number, of, solutions) = (part.number(), part.of(), &solution.lower);
    match (solution.count, solution.exact, &solution.tower) {
        (Some(count), true, _) => message!("part-count", number, of, solutions, count),
        (Some(count), false, _) => message!("part-count-stopped", number, of, solutions, count),
        (None, _, Some(_)) => message!("part-solvable", number, of),
        (None, true, None) => message!("part-unsolvable", number, of),
        (None, false, None) => message!("part-stopped", number, of),
    }
}

/// It is empty for a whole answer.
pub fn stand_in(answer: &Answer, language: Language) -> String {
    let sentence = match (&answer.found, answer.part()) {
        (Found::Tower(_, solution), Some(part)) => part_sentence(solution, part),
        (Found::Refused(error), _) => {
            message!("dataset-refused", cause = printable(&error.brief_message().text_in(language)))
        }
        (Found::Unread, _) if answer.question.job() == Job::Same => Phrase("same-stopped").into(),
        (Found::Unread, _) => Phrase("dataset-unread").into(),
        (Found::Unasked, _) => Phrase("dataset-unasked").into(),
        _ => return String::new(),
    };
    sentence.text_in(language)
}
