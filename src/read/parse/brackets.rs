//! Input in brackets: JSON, lists from Python or JavaScript, and tuples on lines.
//!
//! Each list is reduced as it closes, to a pair, a cube or a puzzle, so that long lists stream.

use super::item::{Cube, Item, Listed};
use super::parser::{Output, Parser, Recognised, Step};
use crate::read::detect::cues::opens_a_list;
use crate::read::detect::sample::Sample;
use crate::read::error::{Error, ErrorKind, Place};
use crate::read::options::Vocabulary;
use crate::read::text::labels::{cube_in_word, dashed_pair, from_pairs};
use crate::read::text::lines::Line;
use crate::read::text::names::{face_named, names_one_cube, names_supply};
use crate::read::text::tokens::{Token, Tokens, Word, is_hex_colour, is_number, supply_digits};
use crate::text::{counted, quoted};
use crate::{Face, FaceOrder};

const DEEPEST: usize = 32;
/// More words than any one cube has, so each of them must be a cube of its own.
const MOST_LOOSE_WORDS: usize = 64;
const A_CUBE: &str = "a cube: six labels, three pairs, or the six faces by name";

/// An open bracket, or the input outside all brackets.
#[derive(Default)]
struct Frame {
    close: char,
    place: Place,
    /// Whether a single cube inside is just that cube, as in `Cube([…])` or `{"faces": […]}`.
    wraps: bool,
    words: Vec<Word<'static>>,
    /// The words that follow another with only a space between.
    spaced: Vec<usize>,
    delimited: bool,
    after_word: bool,
    pairs: Vec<[String; 2]>,
    key: Option<String>,
    faces: Vec<(Face, String)>,
    supply: Option<String>,
    cubes: usize,
    puzzles: usize,
}

struct Brackets {
    /// Never empty.
    frames: Vec<Frame>,
    vocabulary: Vocabulary,
    /// The number of brackets around every cube so far.
    cube_depth: Option<usize>,
    counted: bool,
}

pub fn recognise(sample: &mut Sample) -> Recognised {
    let first =
        sample.rows.iter().find(|row| row.structured || (row.number().is_none() && !row.cells.is_empty()));
    if !first.is_some_and(opens_a_list) {
        return Ok(None);
    }
    let vocabulary = sample.task.vocabulary();
    Ok(Some(Box::new(Brackets {
        frames: vec![Frame::default()],
        vocabulary,
        cube_depth: None,
        counted: false,
    })))
}

impl Parser for Brackets {
    fn read(&mut self, line: Line, offset: usize, out: &mut Output) -> Result<Step, Error> {
        Ok(self.read_items(line, offset, out)?.map_or(Step::NextLine, Step::Resume))
    }

    fn finish(&mut self, _: &mut Output) -> Result<(), Error> {
        self.expect_all_closed()
    }
}

impl Brackets {
    fn top(&mut self) -> &mut Frame {
        let last = self.frames.len() - 1;
        &mut self.frames[last]
    }

    /// Reads from `offset` until there is an item or the line ends. Returns where to go on, if in this line.
    fn read_items(&mut self, line: Line, offset: usize, out: &mut Output) -> Result<Option<usize>, Error> {
        let outermost = self.frames.len() == 1;
        let mut tokens = Tokens::new(
            line.text,
            if offset == 0 && outermost { after_assignment(line.text) } else { offset },
        );
        while out.items.is_empty() {
            let Some((start, token)) = tokens.next() else {
                return self.end_line(line, out).map(|()| None);
            };
            let place = || line.place(start..tokens.offset);
            match token {
                Token::Word(word)
                    if !word.quoted
                        && word.text.starts_with(['#', '/'])
                        && !is_hex_colour(&word.text)
                        && !is_number(&word.text[1..]) =>
                {
                    return self.end_line(line, out).map(|()| None);
                }
                Token::Word(word)
                    if !word.quoted && line.text[tokens.offset..].starts_with(['(', '[', '{']) => {}
                Token::Word(word) => self.word(word, line, out)?,
                Token::Delimiter('\t') => {}
                Token::Delimiter(_) => (self.top().delimited, self.top().after_word) = (true, false),
                Token::Colon => {}
                Token::Open(close) => self.open(close, line, start)?,
                Token::Close(')') if self.frames.len() == 1 && self.top().words.pop().is_some() => {}
                Token::Close(close) if close == self.top().close => self.close(out)?,
                Token::Close(_) => {
                    return Err(
                        place().error("this bracket closes nothing that is open", "matching brackets")
                    );
                }
                Token::UnclosedQuote => {
                    return Err(place().error("this quote is not closed", "a closing quote on the same line"));
                }
            }
        }
        Ok(Some(tokens.offset))
    }

    fn word(&mut self, word: Word, line: Line, out: &mut Output) -> Result<(), Error> {
        let place = || line.place(word.span.clone());
        let dice = self.vocabulary == Vocabulary::Numbers;
        let outermost = self.frames.len() == 1;
        let frame = self.top();
        if line.text[word.span.end..].trim_start().starts_with([':', '=']) {
            // Outside brackets, the words before a key are the rest of a cube's name.
            frame.words.truncate(if outermost { 0 } else { usize::MAX });
            frame.key = Some(word.text.to_string());
            return Ok(());
        }
        if !word.quoted && ["null", "None", "undefined"].contains(&&*word.text) {
            return Err(place().error(format!("{} is not a label", quoted(&word.text)), A_CUBE));
        }
        let key = frame.key.take();
        match key.as_deref() {
            Some(key) if face_named(key).is_some() => {
                frame.faces.extend(face_named(key).map(|face| (face, word.text.to_string())))
            }
            Some(key) if dice && names_supply(key) => frame.supply = Some(word.text.to_string()),
            Some(key) if key.to_lowercase().contains("order") => {
                return Err(place()
                    .error(
                        format!("the key {} is not read", quoted(key)),
                        "cubes keyed by face, or the face order set apart from the input",
                    )
                    .with_remedy(crate::Remedy::SetOrder));
            }
            Some(key) if !outermost && !names_one_cube(key) && key != "faces" => {}
            _ if dice && supply_digits(&word.text).is_some() && frame.words.is_empty() => {
                out.push(Item::Supply(supply_digits(&word.text).unwrap_or_default().to_owned(), place()));
            }
            _ => {
                if frame.after_word && !word.quoted {
                    frame.spaced.push(frame.words.len());
                }
                frame.after_word = !word.quoted;
                frame.words.push(Word {
                    text: word.text.to_string().into(),
                    span: word.span.clone(),
                    quoted: word.quoted,
                });
            }
        }
        if frame.faces.len() > 6 || (outermost && frame.faces.len() == 6) {
            let cube = keyed_cube(std::mem::take(&mut frame.faces), line.whole())?;
            self.emit(cube, out)?;
        }
        if self.top().words.len() > MOST_LOOSE_WORDS {
            self.emit_words(&place(), out)?;
        }
        Ok(())
    }

    fn open(&mut self, close: char, line: Line, start: usize) -> Result<(), Error> {
        let place = line.place(start..start + 1);
        if self.frames.len() > DEEPEST {
            return Err(place
                .error(format!("brackets are nested past the limit of {DEEPEST} levels"), "a list of cubes")
                .of_kind(ErrorKind::OverLimit { limit: DEEPEST as u64 }));
        }
        let is_call = close == ')' && line.text[..start].ends_with(char::is_alphanumeric);
        let outermost = self.frames.len() == 1;
        let frame = self.top();
        // Outside brackets, the words before one are a cube's name or number.
        frame.words.truncate(if outermost { 0 } else { usize::MAX });
        frame.key = None;
        frame.after_word = false;
        self.frames.push(Frame { close, place, wraps: is_call || close == '}', ..Frame::default() });
        Ok(())
    }

    fn close(&mut self, out: &mut Output) -> Result<(), Error> {
        let is_outer_list = self.frames.len() == 2 && self.top().close == ']';
        let frame = self.top();
        let place = frame.place.clone();
        if !frame.delimited {
            frame.spaced.clear();
        }
        for index in std::mem::take(&mut frame.spaced).into_iter().rev() {
            let second = frame.words.remove(index);
            frame.words[index - 1].text = format!("{} {}", frame.words[index - 1].text, second.text).into();
        }
        let holds_cubes = frame.cubes + frame.puzzles > 0;
        let all_cubes = frame.words.len() != 6 && frame.words.iter().all(|word| cube_in_word(word).is_some());
        // Two six-letter words are a pair, as in `("yellow", "orange")`, unless they stand alone as a puzzle.
        let is_puzzle = holds_cubes
            || (all_cubes && !frame.words.is_empty() && (frame.words.len() != 2 || is_outer_list));
        if is_puzzle && self.vocabulary == Vocabulary::Labels {
            self.emit_words(&place, out)?;
        }
        let frame = self.frames.pop().unwrap_or_default();
        let words: Vec<String> = frame.words.iter().map(|word| word.text.to_string()).collect();
        let cube = match (words.len(), frame.pairs.len(), frame.faces.len(), frame.cubes, frame.puzzles) {
            (0, 0, 0, 1, 0) if frame.wraps => {
                self.top().cubes += 1;
                out.items.extend(frame.supply.map(|supply| Item::Supply(supply, place)));
                return Ok(());
            }
            (0, 0, 0, 1.., 0) | (0, 0, 0, 0, 1..) => {
                out.items.extend((frame.cubes > 0).then_some(Item::Break));
                self.top().puzzles += 1;
                return Ok(());
            }
            (2, 0, 0, 0, 0) => return self.pair(words.try_into().unwrap_or_default(), place, out),
            (6, 0, 0, 0, 0) => words.try_into().ok().map(|labels| (labels, Listed::InLine)),
            (3, 0, 0, 0, 0) => from_pairs(words.iter().map(|word| dashed_pair(word)))
                .map(|labels| (labels, Listed::InMarkedPairs)),
            (0, 3, 0, 0, 0) => from_pairs(frame.pairs.iter().cloned().map(Some))
                .map(|labels| (labels, Listed::InMarkedPairs)),
            (0, 0, 1.., 0, 0) => {
                Some(keyed_cube(frame.faces.clone(), place.clone())?).map(|cube| (cube.labels, cube.listed))
            }
            _ => None,
        };
        let Some((labels, listed)) = cube else {
            return Err(place.error(format!("these brackets hold {}", contents(&frame)), A_CUBE));
        };
        self.emit(Cube { labels, listed, place: place.clone() }, out)?;
        out.items.extend(frame.supply.map(|supply| Item::Supply(supply, place)));
        Ok(())
    }

    fn pair(&mut self, pair: [String; 2], place: Place, out: &mut Output) -> Result<(), Error> {
        let outermost = self.frames.len() == 1;
        let frame = self.top();
        frame.pairs.push(pair);
        match frame.pairs.len() {
            3 if outermost => {
                let labels = from_pairs(frame.pairs.drain(..).map(Some)).unwrap_or_default();
                self.emit(Cube { labels, listed: Listed::InMarkedPairs, place }, out)
            }
            4 => Err(place.error(
                "this is a fourth pair in one list",
                "each cube's three pairs in brackets of their own",
            )),
            _ => Ok(()),
        }
    }

    /// Takes each loose word of the innermost list as a cube.
    fn emit_words(&mut self, place: &Place, out: &mut Output) -> Result<(), Error> {
        self.top().spaced.clear();
        for word in std::mem::take(&mut self.top().words) {
            let not_a_cube = || {
                place.error(
                    format!("{} stands in a list of cubes, but is not one", quoted(&word.text)),
                    A_CUBE,
                )
            };
            self.emit(Cube::in_word(&word, place).ok_or_else(not_a_cube)?, out)?;
        }
        Ok(())
    }

    fn emit(&mut self, cube: Cube, out: &mut Output) -> Result<(), Error> {
        let depth = self.frames.len();
        if *self.cube_depth.get_or_insert(depth) != depth {
            return Err(cube.place.error(
                "this cube is not nested as deeply as the first",
                "a list of cubes, or a list of such lists",
            ));
        }
        self.top().cubes += 1;
        out.push(Item::Cube(cube));
        Ok(())
    }

    /// Outside brackets, a line ends with a whole cube, a count, or after a count with one pair.
    fn end_line(&mut self, line: Line, out: &mut Output) -> Result<(), Error> {
        let [frame] = &mut self.frames[..] else {
            self.top().after_word = false;
            return Ok(());
        };
        frame.place = line.whole();
        frame.spaced.clear();
        frame.words.retain(|word| word.text != "-");
        match &std::mem::take(&mut frame.words)[..] {
            [] if frame.pairs.is_empty() || (self.counted && line.text.matches([')', ']']).count() <= 1) => {
                Ok(())
            }
            [] => Err(frame.place.error(
                format!("this line leaves a cube with {}", counted(frame.pairs.len(), "pair")),
                "three pairs a line",
            )),
            [count]
                if is_number(&count.text)
                    && frame.pairs.is_empty()
                    && self.vocabulary == Vocabulary::Labels =>
            {
                self.counted = true;
                out.push(Item::Count(count.text.parse().unwrap_or(u64::MAX), line.whole()));
                Ok(())
            }
            [word, ..] => Err(line.place(word.span.clone()).error(
                format!("{} stands outside the brackets", quoted(&word.text)),
                "one layout throughout",
            )),
        }
    }

    fn expect_all_closed(&mut self) -> Result<(), Error> {
        let outermost = self.frames.len() == 1;
        let frame = self.top();
        if !outermost {
            return Err(frame
                .place
                .error("this bracket is never closed", format!("`{}` before the input ends", frame.close)));
        }
        if frame.pairs.len() + frame.faces.len() > 0 {
            return Err(frame.place.error("the input ends in the middle of a cube", A_CUBE));
        }
        Ok(())
    }
}

/// Where the data starts in a line such as `const cubes: string[][] = [`.
fn after_assignment(text: &str) -> usize {
    let equals = text.bytes().take(200).position(|byte| byte == b'=');
    let is_name = |name: &str| {
        !name.contains(['"', '\'', '{', '#'])
            && !name.trim_start().starts_with(['(', '[', '/'])
            && name.split_whitespace().last().and_then(face_named).is_none()
    };
    equals.filter(|&at| is_name(&text[..at])).map_or(0, |at| at + 1)
}

fn keyed_cube(faces: Vec<(Face, String)>, place: Place) -> Result<Cube, Error> {
    let times = |face: Face| faces.iter().filter(|(named, _)| *named == face).count();
    let fault = Face::ALL.into_iter().find(|&face| times(face) != 1);
    let cause = fault.map(|face| {
        format!(
            "this cube's {} face is {}",
            face.name(),
            if times(face) == 0 { "missing" } else { "given twice" }
        )
    });
    let (order, labels): (Vec<Face>, Vec<String>) = faces.into_iter().unzip();
    match (order.try_into().ok().and_then(FaceOrder::new), labels.try_into()) {
        (Some(order), Ok(labels)) => Ok(Cube { labels, listed: Listed::Named(order), place }),
        _ => {
            Err(place.error(cause.unwrap_or_default(), "top, bottom, front, back, left and right once each"))
        }
    }
}

fn contents(frame: &Frame) -> String {
    let parts = [
        (frame.words.len() + frame.faces.len(), "label"),
        (frame.pairs.len(), "pair"),
        (frame.cubes, "cube"),
        (frame.puzzles, "list"),
    ];
    let parts = crate::text::listed(
        parts.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun)),
    );
    if parts.is_empty() { "no cubes".into() } else { parts }
}
