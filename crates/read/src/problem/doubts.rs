//! What a dataset's labels show to be doubtful once all its cubes are read: slips, capitals, unknown faces, and rows
//! that are no cubes.

use crate::detect::stated_order::are_unclear_initials;
use crate::task::Task;
use crate::text::names::names_colour;
use crate::text::tokens::{is_dash, is_number};
use cubewright_core::cube::{Case, UNKNOWN, fold_label, is_one_letter};
use cubewright_core::messages::{Message, Phrase, message};
use cubewright_core::text::quoted;
use cubewright_core::{Colour, Cubes, Error, ErrorKind, Faces, Job, Remedy};
use unicode_normalization::UnicodeNormalization;

/// Nobody types more different labels than these, and comparing them takes the square of their number.
const MOST_COMPARED: usize = 1024;
const SHORTEST_WITH_A_SLIP: usize = 4;

/// An error that still lacks its place, with the position of the cube that it is about.
pub type Doubt = (usize, Error);

fn doubt(cube: usize, cause: impl Into<Message>, expected: impl Into<Message>, remedy: Remedy) -> Doubt {
    (cube, Error::new(cause).expecting(expected).of_kind(ErrorKind::Ambiguous).with_remedy(remedy))
}

fn first_cube_with(cubes: &Cubes, colour: Colour) -> usize {
    cubes.faces().iter().position(|cube| cube.0.contains(&colour)).unwrap_or(0)
}

/// Makes the cubes of a dataset that has no count what their labels plainly mean.
pub fn settle(cubes: &mut Cubes, task: Task) -> Result<(), Doubt> {
    if task.options.as_typed {
        return Ok(());
    }
    check_rows(cubes, task)?;
    check_unknown_faces(cubes, task)?;
    if let Some([first, second]) = merge_capitals(cubes, task.job == Job::Tower) {
        let (cube, [meant, typed]) =
            (first_cube_with(cubes, second), [first, second].map(|twin| cubes.label(twin)));
        let cause = message!("letter-in-both-cases", first = quoted(meant), second = quoted(typed));
        let (cube, error) = doubt(cube, cause, Phrase("expected-one-case"), Remedy::AsTyped);
        return Err((cube, error.respelt(typed, meant)));
    }
    check_slips(cubes)
}

/// A count says that the labels are meant as they are typed, so `B` and `b` stay apart unless most letters are mixed.
pub fn settle_counted(cubes: &mut Cubes) {
    if cubes.case == Case::Ignored && merge_capitals(cubes, false).is_some() {
        let (twins, single) = twin_letters(cubes);
        if twins.len() <= single {
            cubes.case = Case::Kept;
        } else {
            fold_capitals(cubes);
        }
    }
}

/// The letters that come in both cases, and how many come in one.
fn twin_letters(cubes: &Cubes) -> (Vec<[Colour; 2]>, usize) {
    let letters = |has_case: fn(char) -> bool| {
        cubes.colours().filter(move |&colour| {
            cubes.label(colour).starts_with(has_case) && is_one_letter(cubes.label(colour))
        })
    };
    if letters(char::is_uppercase).next().is_none() || letters(char::is_lowercase).next().is_none() {
        return (Vec::new(), 0);
    }
    let folded = |has_case| letters(has_case).map(|colour| (fold_label(cubes.label(colour)), colour));
    let small: foldhash::HashMap<String, Colour> = folded(char::is_lowercase).collect();
    let twin_of = |(letter, capital): (String, Colour)| {
        small.get(&letter).map(|&small| [small.min(capital), small.max(capital)])
    };
    let twins = Vec::from_iter(folded(char::is_uppercase).filter_map(twin_of));
    let single = small.len() + letters(char::is_uppercase).count() - 2 * twins.len();
    (twins, single)
}

fn fold_capitals(cubes: &mut Cubes) {
    *cubes = Cubes::new(cubes.order(), cubes.faces().iter().map(|cube| cubes.line(cube)));
}

/// Makes one colour of a letter in both cases where that is sure, and otherwise gives such a pair.
pub fn merge_capitals(cubes: &mut Cubes, is_tower: bool) -> Option<[Colour; 2]> {
    let (twins, single) = twin_letters(cubes);
    let first = *twins.first()?;
    let capitals = |cube: &Faces<Colour>| cubes.line(cube).map(|label| label.starts_with(char::is_uppercase));
    let all_lines = |test: &dyn Fn([bool; 6]) -> bool| cubes.faces().iter().all(|cube| test(capitals(cube)));
    // Caps Lock changes whole lines, and a phone starts each line with a capital.
    let goes_by_lines = twins.len() > 1 && all_lines(&|line| line == [line[0]; 6]);
    let starts_lines = all_lines(&|line| line == [true, false, false, false, false, false]);
    let needs_both = is_tower && cubes.colours().len() == cubes.len();
    if needs_both || !(single == 0 || goes_by_lines || starts_lines) {
        return Some(first);
    }
    fold_capitals(cubes);
    None
}

fn check_unknown_faces(cubes: &mut Cubes, task: Task) -> Result<(), Doubt> {
    let has_lost_letters = |&colour: &Colour| {
        let label = cubes.label(colour);
        label.contains("??") || label.contains('\u{fffd}') || (label == UNKNOWN && cubes.colours().len() == 1)
    };
    // The first byte of the replacement character.
    if (cubes.labels.may_have(b'?') || cubes.labels.may_have(0xEF))
        && let Some(colour) = cubes.colours().find(has_lost_letters)
    {
        let cube = first_cube_with(cubes, colour);
        return Err(doubt(cube, Phrase("letters-lost"), Phrase("expected-named-file"), Remedy::AsTyped));
    }
    let is_dashes =
        |cube: &Faces<Colour>| cube.0 == [cube.0[0]; 6] && cubes.label(cube.0[0]).chars().all(is_dash);
    let has_dash = cubes.colours().any(|colour| cubes.label(colour).starts_with(is_dash));
    let lost = if has_dash { cubes.faces().iter().position(is_dashes) } else { None };
    if !task.takes_unknown {
        let unknown = cubes.unknown().map(|unknown| (first_cube_with(cubes, unknown), UNKNOWN));
        let Some((cube, label)) = unknown.or(lost.map(|cube| (cube, "-"))) else { return Ok(()) };
        let cause = message!("unknown-or-colour", label = quoted(label), number = cube + 1);
        return Err(doubt(cube, cause, Phrase("expected-known-faces"), Remedy::RepairOrAsTyped));
    } else if lost.is_some() {
        let line = |cube| if is_dashes(cube) { [UNKNOWN; 6] } else { cubes.line(cube) };
        *cubes = Cubes {
            case: cubes.case,
            ..Cubes::with_case(Case::Kept, cubes.order(), cubes.faces().iter().map(line))
        };
    }
    Ok(())
}

/// Whether each colour is on one face only. It stops once none is, which in a long list is soon.
fn is_on_one_face(cubes: &Cubes) -> Vec<bool> {
    let mut faces = vec![0u8; cubes.colours().len()];
    let mut rare = faces.len();
    for cube in cubes.faces() {
        for colour in cube.0 {
            let seen = &mut faces[colour.index()];
            if *seen == 1 {
                rare -= 1;
            }
            *seen = seen.saturating_add(1);
        }
        if rare == 0 {
            break;
        }
    }
    faces.into_iter().map(|faces| faces == 1).collect()
}

/// Looks for a word on one face only that is one letter more, less, changed or swapped from another.
fn check_slips(cubes: &Cubes) -> Result<(), Doubt> {
    let is_word = |colour: &Colour| {
        let label = cubes.label(*colour);
        label.len() >= SHORTEST_WITH_A_SLIP - 1
            && !label.contains(char::is_numeric)
            && !label.starts_with('#')
    };
    if cubes.colours().len() > MOST_COMPARED || !cubes.colours().any(|colour| is_word(&colour)) {
        return Ok(());
    }
    let is_rare = is_on_one_face(cubes);
    if !is_rare.contains(&true) {
        return Ok(());
    }
    // A Korean syllable is typed as two or three letters.
    let typed = |label: &str| -> String {
        let folded = fold_label(label);
        if folded.starts_with(|c| matches!(c, '가'..='힣')) { folded.nfd().collect() } else { folded }
    };
    let words =
        Vec::from_iter(cubes.colours().filter(is_word).map(|colour| (colour, typed(cubes.label(colour)))));
    for (rare, word) in words.iter().filter(|(colour, _)| is_rare[colour.index()]) {
        let may_be_meant = |(other, spelling): &&(Colour, String)| {
            word.len().abs_diff(spelling.len()) <= 4
                && (!is_rare[other.index()] || (names_colour(spelling) && !names_colour(word)))
                && strsim::osa_distance(word, spelling) == 1
        };
        if word.chars().count() >= SHORTEST_WITH_A_SLIP
            && let Some((meant, _)) = words.iter().find(may_be_meant)
        {
            let (cube, [typed, meant]) =
                (first_cube_with(cubes, *rare), [rare, meant].map(|&colour| cubes.label(colour)));
            let cause =
                message!("slip-or-colour", label = quoted(typed), number = cube + 1, meant = quoted(meant));
            let (cube, error) =
                doubt(cube, cause, message!("expected-no-slip", meant = quoted(meant)), Remedy::AsTyped);
            return Err((cube, error.respelt(typed, meant)));
        }
    }
    Ok(())
}

fn are_different(cube: &Faces<Colour>) -> bool {
    (1..6).all(|face| !cube.0[..face].contains(&cube.0[face]))
}

/// Looks for a row of numbers among cubes that have none, and for a row of six words that no other cube has.
fn check_rows(cubes: &Cubes, task: Task) -> Result<(), Doubt> {
    let is_numeric = |colour: &Colour| is_number(cubes.label(*colour));
    let numbers = cubes.colours().filter(is_numeric).count();
    if (1..=6).contains(&numbers) && numbers < cubes.colours().len() && cubes.len() > 2 {
        let mut with_numbers =
            cubes.faces().iter().enumerate().filter(|(_, cube)| cube.0.iter().any(is_numeric));
        if let (Some((position, cube)), None) = (with_numbers.next(), with_numbers.next())
            && cube.0.iter().all(is_numeric)
            && (position > 0 || task.options.header.is_none())
        {
            return Err(doubt(
                position,
                Phrase("totals-or-cube"),
                Phrase("expected-no-totals"),
                Remedy::AsTyped,
            ));
        }
    }
    // The other cubes have to repeat their labels, or having six of its own sets no row apart.
    if cubes.colours().len() <= 6 || cubes.colours().len() - 6 > 3 * (cubes.len() - 1) {
        return Ok(());
    }
    let is_rare = is_on_one_face(cubes);
    let is_remark = |cube: &Faces<Colour>| {
        let is_word =
            |label: &&str| !is_one_letter(label) && !names_colour(label) && !label.contains(char::is_numeric);
        cube.0.iter().all(|colour| is_rare[colour.index()])
            && cubes.line(cube).into_iter().filter(is_word).count() >= 3
    };
    // The first may be a header, which is another doubt.
    match cubes.faces().iter().skip(1).position(is_remark) {
        Some(after_first) => Err(doubt(
            after_first + 1,
            Phrase("remark-or-cube"),
            Phrase("expected-marked-remark"),
            Remedy::AsTyped,
        )),
        None => Ok(()),
    }
}

/// Whether the first cube may be a header in words or initials that are not known: most of its labels are on no cube
/// but its own copies, while the other cubes repeat theirs.
pub fn may_start_with_header(cubes: &Cubes) -> bool {
    let first = cubes.faces()[0];
    let labels = cubes.line(&first);
    let are_initials = labels.iter().all(|label| label.len() == 1) && are_unclear_initials(&labels.concat());
    let names_a_colour = |label: &&str| is_number(label) || names_colour(label);
    if !(are_different(&first) || are_initials) || labels.iter().all(names_a_colour) {
        return false;
    }
    let mut elsewhere = vec![0u32; cubes.colours().len()];
    for cube in cubes.faces().iter().filter(|cube| **cube != first) {
        for colour in cube.0 {
            elsewhere[colour.index()] += 1;
        }
    }
    let with_faces = |faces: u32| elsewhere.iter().filter(|&&found| found == faces).count();
    let (own, lone) = (with_faces(0), with_faces(1));
    let repeated = elsewhere.len() - own - lone;
    // Initials such as `R` and `B` may be colours too.
    let fewest_own = if are_initials { 2 } else { 4 };
    repeated > 0 && (own == 6 || (own >= fewest_own && lone <= 1 && cubes.len() > 2))
}

pub fn header_or_cube() -> Doubt {
    doubt(
        0,
        Phrase("unknown-header-or-cube"),
        Phrase("expected-header-or-count"),
        Remedy::SettleHeaderAndOrder,
    )
}
