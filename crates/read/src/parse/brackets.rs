//! Input in brackets: JSON, lists from Python, JavaScript, Java or C#, Prolog facts, and tuples on lines.
//!
//! Each list is reduced as it closes, to a pair, a cube or a puzzle, so that long lists stream.

use super::item::{Cube, Item, Listed};
use super::other_cells::OtherCell;
use super::parser::{Output, Parser, Recognised, Recovery, Step};
use crate::detect::cues::opens_a_list;
use crate::detect::header::{Header, header_without_order};
use crate::detect::sample::Sample;
use crate::task::Vocabulary;
use crate::text::labels::{cube_in_word, dashed_pair, from_pairs};
use crate::text::lines::Line;
use crate::text::names::{face_named, is_descriptive, names_one_cube, names_puzzle, names_supply};
use crate::text::row::Row;
use crate::text::source_code::{after_assignment, starts_comment, type_length};
use crate::text::tokens::{Token, Tokens, Word, is_number, supply_digits};
use cubewright_core::messages::{Message, Phrase, listed, message};
use cubewright_core::place::Place;
use cubewright_core::text::quoted;
use cubewright_core::{Error, Face, FaceOrder, Remedy};

const DEEPEST: usize = 32;
/// More words than any one cube has, so each of them must be a cube of its own.
const MOST_LOOSE_WORDS: usize = 64;
const MOST_TOKENS_SAMPLED: usize = 4096;
const A_CUBE: Phrase = Phrase("expected-bracketed-cube");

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
    /// Whether such words have already been taken as cubes, so that they cannot be labels of several words.
    has_spaced_cubes: bool,
    delimited: bool,
    after_word: bool,
    pairs: Vec<[String; 2]>,
    key: Option<String>,
    faces: Vec<(Face, String)>,
    supply: Option<String>,
    /// Keys that name no face, with their values.
    other_keys: Vec<(String, String, Place)>,
    /// Lists of labels by their keys, where the input goes by columns.
    columns: Vec<(String, Vec<String>)>,
    /// Its own key, if it may be such a list.
    heading: Option<String>,
    cubes: usize,
    puzzles: usize,
}

/// What a pair of brackets has directly inside it, and how many.
#[derive(Clone, Copy)]
enum Holding {
    Nothing,
    Words(usize),
    Pairs(usize),
    /// Labels under keys that name faces.
    Faces,
    Cubes(usize),
    Puzzles,
    /// More than one of those sorts.
    Mixture,
}

impl Frame {
    fn holding(&self) -> Holding {
        let sorts = [
            (self.words.len(), Holding::Words(self.words.len())),
            (self.pairs.len(), Holding::Pairs(self.pairs.len())),
            (self.faces.len(), Holding::Faces),
            (self.cubes, Holding::Cubes(self.cubes)),
            (self.puzzles, Holding::Puzzles),
        ];
        let mut held = sorts.into_iter().filter(|&(count, _)| count > 0);
        match (held.next(), held.next()) {
            (None, _) => Holding::Nothing,
            (Some((_, only)), None) => only,
            _ => Holding::Mixture,
        }
    }
}

#[derive(Default)]
struct Brackets {
    /// Never empty.
    frames: Vec<Frame>,
    vocabulary: Vocabulary,
    /// The number of brackets around every cube so far.
    cube_depth: Option<usize>,
    counted: bool,
    /// Whether a `/* */` comment is open.
    in_comment: bool,
    /// Whether a type has just been passed over, so that a bracket holds its contents.
    after_type: bool,
    /// The order that a first list of face names gave.
    header: Option<FaceOrder>,
    /// Whether each face has a list, with a cube at each index.
    is_by_columns: bool,
    /// Whether to go on after a bad line, since each closes its own brackets.
    has_closed_lines: bool,
}

pub fn recognise(sample: &mut Sample) -> Recognised {
    let first =
        sample.rows.iter().find(|row| row.structured || (row.number().is_none() && !row.cells.is_empty()));
    if !first.is_some_and(opens_a_list) {
        return Ok(None);
    }
    let rows = &sample.rows[..sample.rows.len().min(16)];
    Ok(Some(Box::new(Brackets {
        frames: vec![Frame::default()],
        vocabulary: sample.task.vocabulary(),
        is_by_columns: sample.rows.iter().any(has_a_column),
        has_closed_lines: sample.task.options.keep_going
            && 2 * rows.iter().filter(|row| is_closed(row)).count() >= rows.len(),
        ..Brackets::default()
    })))
}

/// Whether a face's name is the key of a list.
fn has_a_column(row: &Row) -> bool {
    let (mut is_after_face, mut is_after_key) = (false, false);
    for (_, token) in Tokens::new(row.line.text, 0).take(MOST_TOKENS_SAMPLED) {
        if is_after_key && matches!(token, Token::Open(_)) {
            return true;
        }
        is_after_key = is_after_face && token == Token::Colon;
        is_after_face = matches!(token, Token::Word(word) if face_named(&word.text).is_some());
    }
    false
}

/// Whether a line closes all that it opens, as in JSON Lines.
fn is_closed(row: &Row) -> bool {
    let text = row.line.text.trim();
    let [opened, closed] = [['[', '{'], [']', '}']].map(|brackets| text.matches(brackets).count());
    text.starts_with(['[', '{']) && text.ends_with([']', '}']) && opened == closed
}

impl Parser for Brackets {
    fn read(&mut self, line: Line, offset: usize, out: &mut Output) -> Result<Step, Error> {
        match self.read_items(line, offset, out)? {
            Some(offset) => Ok(Step::Resume(offset)),
            None => Ok(Step::NextLine),
        }
    }

    fn is_mid_text(&self) -> bool {
        self.in_comment
    }

    fn recover(&mut self) -> Option<Recovery> {
        let has_cube_lines = self.cube_depth == Some(1);
        self.frames = vec![Frame::default()];
        if !has_cube_lines {
            self.cube_depth = None;
        }
        if !self.has_closed_lines {
            None
        } else if has_cube_lines || self.counted {
            Some(Recovery::NextCube)
        } else {
            Some(Recovery::NextDataset)
        }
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
        let starts_statement = offset == 0 && self.frames.len() == 1 && !self.in_comment;
        let start = if starts_statement { after_assignment(line.text) } else { offset };
        let mut tokens = Tokens::new(line.text, start);
        while out.items.is_empty() {
            if self.in_comment {
                let Some(end) = line.text[tokens.offset..].find("*/") else { return Ok(None) };
                tokens.offset += end + 2;
                self.in_comment = false;
            }
            let Some((start, token)) = tokens.next() else {
                self.end_line(line, out)?;
                return Ok(None);
            };
            let end = tokens.offset;
            let place = || line.place(start..end);
            match token {
                Token::Word(word) if !word.quoted && word.text.starts_with("/*") => {
                    tokens.offset = start + 2;
                    self.in_comment = true;
                }
                Token::Word(word) if !word.quoted && starts_comment(&word.text) => {
                    self.end_line(line, out)?;
                    return Ok(None);
                }
                Token::Word(word)
                    if !word.quoted && word.text == "new" && type_length(&line.text[end..]).is_some() =>
                {
                    tokens.offset += type_length(&line.text[end..]).unwrap_or(0);
                    self.after_type = true;
                }
                // The name of a function or of a fact.
                Token::Word(word)
                    if !word.quoted && line.text[tokens.offset..].starts_with(['(', '[', '{']) => {}
                Token::Word(word) => self.word(word, line, out)?,
                Token::Delimiter('\t') => {}
                Token::Delimiter(_) => (self.top().delimited, self.top().after_word) = (true, false),
                Token::Colon => {}
                Token::Open(close) => self.open(close, line, start)?,
                // As in `1) (R, G)`, where the word before it numbers the line.
                Token::Close(')') if self.frames.len() == 1 && !self.top().words.is_empty() => {
                    self.top().words.pop();
                }
                Token::Close(close) if close == self.top().close => self.close(out)?,
                Token::Close(_) => {
                    return Err(
                        place().error(Phrase("bracket-unopened"), Phrase("expected-matching-brackets"))
                    );
                }
                Token::UnclosedQuote => {
                    return Err(place().error(Phrase("quote-unclosed"), Phrase("expected-closing-quote")));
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
            if outermost {
                frame.words.clear();
            }
            frame.key = Some(word.text.to_string());
            return Ok(());
        }
        let key = frame.key.take();
        if !word.quoted && ["null", "None", "undefined"].contains(&&*word.text) {
            let is_label = key
                .as_deref()
                .is_none_or(|key| face_named(key).is_some() || names_one_cube(key) || key == "faces");
            return if is_label {
                Err(place().error(message!("word-is-no-label", word = quoted(&word.text)), A_CUBE))
            } else {
                Ok(())
            };
        }
        match key.as_deref() {
            Some(key) if face_named(key).is_some() => {
                frame.faces.extend(face_named(key).map(|face| (face, word.text.to_string())))
            }
            Some(key) if dice && names_supply(key) => frame.supply = Some(word.text.to_string()),
            Some(key) if key.to_lowercase().contains("order") => {
                return Err(place()
                    .error(
                        message!("key-unsupported", key = quoted(key)),
                        Phrase("expected-face-keys-or-order"),
                    )
                    .with_remedy(Remedy::SetOrder));
            }
            Some(key) if !outermost && !names_one_cube(key) && key != "faces" && frame.heading.is_none() => {
                if frame.other_keys.len() < MOST_LOOSE_WORDS && !is_descriptive(key) {
                    frame.other_keys.push((key.to_owned(), word.text.to_string(), place()));
                }
            }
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
            let cube = Cube::keyed(std::mem::take(&mut frame.faces), line.whole())?;
            self.emit(cube, out)?;
        }
        if self.top().words.len() > MOST_LOOSE_WORDS && self.top().heading.is_none() {
            self.top().has_spaced_cubes |= !self.top().spaced.is_empty();
            self.emit_words(&place(), out)?;
        }
        Ok(())
    }

    fn open(&mut self, close: char, line: Line, start: usize) -> Result<(), Error> {
        let place = line.place(start..start + 1);
        if self.frames.len() > DEEPEST {
            return Err(place
                .error(message!("brackets-too-deep", limit = DEEPEST), Phrase("expected-cube-list"))
                .over(DEEPEST as u64));
        }
        let follows_name =
            std::mem::take(&mut self.after_type) || line.text[..start].ends_with(char::is_alphanumeric);
        let is_call = close == ')' && follows_name;
        let (outermost, is_by_columns) = (self.frames.len() == 1, self.is_by_columns);
        let frame = self.top();
        // Outside brackets, the words before one are a cube's name or number.
        if outermost {
            frame.words.clear();
        }
        let key = frame.key.take();
        let heading = if is_by_columns && !outermost { key } else { None };
        frame.after_word = false;
        self.frames.push(Frame { close, place, heading, wraps: is_call || close == '}', ..Frame::default() });
        Ok(())
    }

    fn close(&mut self, out: &mut Output) -> Result<(), Error> {
        let is_outer_list = self.frames.len() == 2 && self.top().close == ']';
        let frame = self.top();
        let place = frame.place.clone();
        if !frame.delimited {
            frame.spaced.clear();
        } else if frame.has_spaced_cubes {
            return Err(place.ambiguous(Phrase("list-mixed-separators"), Phrase("expected-one-separator")));
        }
        // In `cube(1, [...])` and `put("first", ...)`, a word beside the one cube is its name.
        if frame.wraps
            && frame.close == ')'
            && frame.words.len() == 1
            && (frame.cubes == 1 || frame.pairs.len() == 3)
        {
            frame.words.clear();
            frame.spaced.clear();
        }
        for index in std::mem::take(&mut frame.spaced).into_iter().rev() {
            let second = frame.words.remove(index);
            frame.words[index - 1].text = format!("{} {}", frame.words[index - 1].text, second.text).into();
        }
        if !frame.words.is_empty()
            && let Some(heading) = frame.heading.take()
        {
            let labels = frame.words.iter().map(|word| word.text.to_string()).collect();
            self.frames.pop();
            self.top().columns.push((heading, labels));
            return Ok(());
        } else if !frame.columns.is_empty() {
            self.emit_columns(&place, out)?;
        }
        let frame = self.top();
        let holds_cubes = frame.cubes + frame.puzzles > 0;
        let all_cubes = frame.words.len() != 6 && frame.words.iter().all(|word| cube_in_word(word).is_some());
        // Two six-letter words are a pair, as in `("yellow", "orange")`, unless they stand alone as a puzzle.
        let is_puzzle = holds_cubes
            || (all_cubes && !frame.words.is_empty() && (frame.words.len() != 2 || is_outer_list));
        if is_puzzle && self.vocabulary == Vocabulary::Labels {
            self.emit_words(&place, out)?;
        }
        let frame = self.frames.pop().unwrap_or_default();
        if !frame.faces.is_empty() || (frame.wraps && frame.cubes == 1) {
            for (heading, text, place) in &frame.other_keys {
                if names_puzzle(heading) && !frame.faces.is_empty() {
                    out.name_puzzle(text, place)?;
                } else if frame.supply.is_none() {
                    OtherCell { heading, text, is_before_faces: false }.check_quantity(place, out)?;
                }
            }
        }
        let words: Vec<String> = frame.words.iter().map(|word| word.text.to_string()).collect();
        let cube = match frame.holding() {
            Holding::Cubes(1) if frame.wraps => {
                self.top().cubes += 1;
                if let Some(supply) = frame.supply {
                    out.push(Item::Supply(supply, place));
                }
                return Ok(());
            }
            Holding::Cubes(_) | Holding::Puzzles => {
                if frame.cubes > 0 {
                    out.push(Item::Break);
                }
                self.top().puzzles += 1;
                return Ok(());
            }
            Holding::Nothing if !frame.other_keys.is_empty() => {
                let cause = message!("keys-name-no-face", key = quoted(&frame.other_keys[0].0));
                return Err(place.error(cause, Phrase("expected-face-keys")));
            }
            Holding::Words(1) => match dashed_pair(&words[0]) {
                Some(pair) => return self.pair(pair, place, out),
                None => None,
            },
            Holding::Words(2) => return self.pair(words.try_into().unwrap_or_default(), place, out),
            Holding::Words(6) => words.try_into().ok().map(|labels| (labels, Listed::InLine)),
            Holding::Words(3) => from_pairs(words.iter().map(|word| dashed_pair(word)))
                .map(|labels| (labels, Listed::InMarkedPairs)),
            Holding::Pairs(3) => from_pairs(frame.pairs.iter().cloned().map(Some))
                .map(|labels| (labels, Listed::InMarkedPairs)),
            Holding::Faces => {
                let cube = Cube::keyed(frame.faces.clone(), place.clone())?;
                Some((cube.labels, cube.listed))
            }
            _ => None,
        };
        let Some((labels, listed)) = cube else {
            return Err(place.error(contents(&frame), A_CUBE));
        };
        self.emit(Cube { labels, listed, place: place.clone() }, out)?;
        if let Some(supply) = frame.supply {
            out.push(Item::Supply(supply, place));
        }
        Ok(())
    }

    /// Takes a cube from each index of the innermost object's lists.
    fn emit_columns(&mut self, place: &Place, out: &mut Output) -> Result<(), Error> {
        let columns = std::mem::take(&mut self.top().columns);
        let cubes = columns.iter().map(|(_, labels)| labels.len()).max().unwrap_or(0);
        let header = Header::of_names(&Vec::from_iter(columns.iter().map(|(key, _)| &**key)));
        let [supply, puzzle] = header.as_ref().map_or([None; 2], |header| [header.supply, header.puzzle]);
        let has_supply = supply.is_some() && self.vocabulary == Vocabulary::Numbers;
        out.puzzles.clear();
        for cube in 0..cubes {
            let cell = |column: Option<usize>| columns[column?].1.get(cube);
            if let Some(name) = cell(puzzle) {
                out.name_puzzle(name, place)?;
            }
            if !has_supply && let Some(header) = &header {
                for (column, heading) in &header.others {
                    let text = cell(Some(*column)).map_or("", String::as_str);
                    OtherCell { heading, text, is_before_faces: *column < header.before }
                        .check_quantity(place, out)?;
                }
            }
            let faces = columns
                .iter()
                .filter_map(|(key, labels)| Some((face_named(key)?, labels.get(cube)?.clone())));
            self.emit(Cube::keyed(faces.collect(), place.clone())?, out)?;
            if has_supply && let Some(supply) = cell(supply) {
                out.push(Item::Supply(supply.clone(), place.clone()));
            }
        }
        self.top().wraps = false;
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
            4 => Err(place.error(Phrase("list-too-many-pairs"), Phrase("expected-bracketed-pairs"))),
            _ => Ok(()),
        }
    }

    /// Takes each loose word of the innermost list as a cube.
    fn emit_words(&mut self, place: &Place, out: &mut Output) -> Result<(), Error> {
        self.top().spaced.clear();
        self.top().after_word = false;
        for word in std::mem::take(&mut self.top().words) {
            let not_a_cube = || place.error(message!("list-stray-word", word = quoted(&word.text)), A_CUBE);
            self.emit(Cube::in_word(&word, place).ok_or_else(not_a_cube)?, out)?;
        }
        Ok(())
    }

    fn emit(&mut self, mut cube: Cube, out: &mut Output) -> Result<(), Error> {
        if cube.listed == Listed::InLine && self.cube_depth.is_none() {
            let header = Header::of_first_list(&cube.labels, out.task.options.header);
            if header.is_some() || out.task.options.header == Some(true) {
                if header.is_none() && out.task.options.faces.is_none() {
                    out.doubt(header_without_order(&cube.place))?;
                }
                self.header = header.and_then(|header| header.order);
                self.cube_depth = Some(self.frames.len());
                out.decisions.note(cube.place.number(), || Phrase("decision-header"));
                return Ok(());
            }
        }
        if cube.listed == Listed::InLine
            && let Some(order) = self.header
        {
            cube.listed = Listed::Named(order);
        }
        let depth = self.frames.len();
        if *self.cube_depth.get_or_insert(depth) != depth {
            return Err(cube.place.error(Phrase("list-uneven-nesting"), Phrase("expected-even-nesting")));
        }
        self.top().cubes += 1;
        out.push(Item::Cube(cube));
        Ok(())
    }

    /// Outside brackets, a line ends with a whole cube, a count, or after a count with one pair.
    fn end_line(&mut self, line: Line, out: &mut Output) -> Result<(), Error> {
        let [frame] = &mut self.frames[..] else {
            self.top().after_word = false;
            return if self.has_closed_lines { self.expect_all_closed() } else { Ok(()) };
        };
        frame.place = line.whole();
        frame.spaced.clear();
        frame.words.retain(|word| word.text != "-" && word.text != ".");
        match &std::mem::take(&mut frame.words)[..] {
            [] if frame.pairs.is_empty() || (self.counted && line.text.matches([')', ']']).count() <= 1) => {
                Ok(())
            }
            [] => Err(frame.place.error(
                message!("pairs-left-over", pairs = frame.pairs.len()),
                Phrase("expected-three-pairs-a-line"),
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
                message!("word-outside-brackets", word = quoted(&word.text)),
                Phrase("expected-only-lists"),
            )),
        }
    }

    fn expect_all_closed(&mut self) -> Result<(), Error> {
        let outermost = self.frames.len() == 1;
        let frame = self.top();
        if !outermost {
            return Err(frame.place.error(
                Phrase("bracket-unclosed"),
                message!("expected-closing-bracket", close = frame.close),
            ));
        }
        if frame.pairs.len() + frame.faces.len() > 0 {
            return Err(frame.place.error(Phrase("cube-cut-short"), A_CUBE));
        }
        Ok(())
    }
}

fn contents(frame: &Frame) -> Message {
    let (labels, pairs) = (frame.words.len() + frame.faces.len(), frame.pairs.len());
    let counts = [
        (labels, message!("n-labels", labels)),
        (pairs, message!("n-pairs", pairs)),
        (frame.cubes, message!("n-cubes", cubes = frame.cubes)),
        (frame.puzzles, message!("n-lists", lists = frame.puzzles)),
    ];
    let held = Vec::from_iter(counts.into_iter().filter(|&(count, _)| count > 0).map(|(_, words)| words));
    if !held.is_empty() {
        message!("brackets-hold-no-cube", contents = listed(held))
    } else if frame.wraps && frame.close == ')' {
        Phrase("brackets-of-a-call").into()
    } else {
        Phrase("brackets-empty").into()
    }
}
