//! Many small datasets at once, as a contest has them: a count, and that many lines of six plain words.
//!
//! The reader only checks that a stretch of text is of that kind, and cuts it off. Any thread can then read it, with
//! one set of buffers for all its datasets. Whatever is not so plain stays with the reader.

use super::problem::doubts;
use super::text::lines::line_end;
use super::text::plain;
use cubewright_core::cube::{Case, Interner, fold_label};
use cubewright_core::{Colour, Cubes, FaceOrder, Faces};
use fearless_simd::{Level, Simd, dispatch};
use foldhash::HashSet;

/// Six digits may be a cube.
const LONGEST_COUNT: usize = 5;
/// A line is looked at as 64 bytes, and its last word as eight.
const PADDING: usize = 72;
/// The solvers of small puzzles take colours with numbers below this.
pub const MOST_SPELLINGS: usize = 21;

/// The start of a text, as far as it is whole datasets of plain lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Extent {
    pub bytes: usize,
    pub lines: u64,
    pub datasets: usize,
    pub cubes: usize,
    /// Whether a line starts with a label of several letters.
    pub has_words: bool,
}

/// A count line after any empty ones: the count, and the bytes and lines up to its end.
#[inline(always)]
fn count_line(text: &[u8]) -> Option<(usize, usize, u64)> {
    let (mut at, mut lines) = (0, 1);
    while let Some(length) = line_end(&text[at..]) {
        at += length;
        lines += 1;
    }
    let (start, mut count) = (at, 0);
    while at - start < LONGEST_COUNT && text.get(at)?.is_ascii_digit() {
        count = 10 * count + usize::from(text[at] - b'0');
        at += 1;
    }
    if count == 0 {
        return None;
    }
    Some((count, at + line_end(&text[at..])?, lines))
}

impl Extent {
    /// `admits` is asked of each dataset's number of cubes, and the first that it declines ends the chunk.
    #[inline(always)]
    pub fn of<S: Simd>(simd: S, text: &str, mut admits: impl FnMut(usize) -> bool) -> Extent {
        let bytes = text.as_bytes();
        let mut extent = Extent::default();
        let mut next = count_line(bytes);
        while let Some((cubes, length, lines)) = next {
            let (mut at, mut has_words) = (extent.bytes + length, extent.has_words);
            for _ in 0..cubes {
                let Some((words, length)) = plain::short_line(simd, &bytes[at..]) else { return extent };
                if plain::starts_with_name(&text[at..], &words) {
                    return extent;
                }
                has_words |= words[0].len() > 1;
                at += length;
            }
            // Only the next count shows that this one was not too small.
            next = count_line(&bytes[at..]);
            if next.is_none() || !admits(cubes) {
                break;
            }
            extent = Extent {
                bytes: at,
                lines: extent.lines + lines + cubes as u64,
                datasets: extent.datasets + 1,
                cubes: extent.cubes + cubes,
                has_words,
            };
        }
        extent
    }
}

/// The text of some datasets, none of which can be refused.
pub struct Chunk {
    text: String,
    pub extent: Extent,
    order: FaceOrder,
    /// How labels are told apart while they are read, and how afterwards.
    cases: [Case; 2],
    pub level: Level,
}

impl Chunk {
    pub fn new(text: &str, extent: Extent, order: FaceOrder, cases: [Case; 2], level: Level) -> Chunk {
        let text = [&text[..extent.bytes], &"\n".repeat(PADDING)].concat();
        Chunk { text, extent, order, cases, level }
    }

    pub fn reader(&self) -> Reader<'_> {
        let (spellings, left) = (Interner::new(Case::Kept), self.extent.datasets);
        Reader {
            chunk: self,
            at: 0,
            left,
            spellings,
            folded: HashSet::default(),
            known: 0,
            faces: Vec::new(),
            used: 0,
        }
    }
}

/// Steps through a chunk's datasets. A spelling keeps its number from one to the next.
pub struct Reader<'a> {
    chunk: &'a Chunk,
    at: usize,
    left: usize,
    spellings: Interner,
    /// The first so many spellings, as they are when case is ignored.
    folded: HashSet<String>,
    known: usize,
    /// The dataset, in spellings, and those as bits while there are few enough.
    faces: Vec<Faces<Colour>>,
    used: u64,
}

impl Reader<'_> {
    /// Moves to the next dataset. False at the end.
    pub fn advance(&mut self) -> bool {
        if self.left == 0 {
            return false;
        }
        // Datasets that each have labels of their own would soon use up the low numbers.
        if self.known > MOST_SPELLINGS {
            self.spellings.take_labels();
            self.folded.clear();
            self.known = 0;
        }
        dispatch!(self.chunk.level, simd => self.read_dataset(simd));
        while self.known < self.spellings.colours() {
            self.folded.insert(fold_label(self.spellings.label(Colour(self.known as u32))));
            self.known += 1;
        }
        self.left -= 1;
        true
    }

    #[inline(always)]
    fn read_dataset<S: Simd>(&mut self, simd: S) {
        let text = self.chunk.text.as_str();
        let (cubes, length, _) = count_line(&text.as_bytes()[self.at..]).expect("the chunk was checked");
        let (mut at, mut used) = (self.at + length, 0);
        let listed = self.chunk.order.faces();
        self.faces.resize(cubes, Faces([Colour(0); 6]));
        for cube in &mut self.faces {
            let line: &[u8; PADDING] = text.as_bytes()[at..].first_chunk().expect("the text is padded");
            let (mut ends, mut start) = (plain::word_ends(simd, line), 0);
            for face in listed {
                let end = ends.trailing_zeros() as usize % 64;
                let spelling =
                    self.spellings.colour_at(line[start..].first_chunk(), text, at + start..at + end);
                cube[face] = spelling;
                used |= 1 << (spelling.0 % u64::BITS);
                (ends, start) = (ends & ends.wrapping_sub(1), end + 1);
            }
            at += start + usize::from(line[start - 1..=start] == *b"\r\n");
        }
        (self.at, self.used) = (at, used);
    }

    fn may_have_namesakes(&self) -> bool {
        self.folded.len() < self.known
    }

    /// The dataset's cubes and its number of colours, if each spelling is a colour and all have low numbers.
    pub fn unlabelled(&self) -> Option<(&[Faces<Colour>], usize)> {
        if self.may_have_namesakes() || self.known > MOST_SPELLINGS {
            return None;
        }
        Some((&self.faces, self.used.count_ones() as usize))
    }

    /// The dataset, as the reader of any input would give it.
    pub fn cubes(&self) -> Cubes {
        let Chunk { order, cases: [while_read, case], .. } = *self.chunk;
        if self.unlabelled().is_none() {
            let lines =
                self.faces.iter().map(|cube| order.list(cube).map(|spelling| self.spellings.label(spelling)));
            let mut cubes = Cubes { case, ..Cubes::with_case(while_read, order, lines) };
            doubts::settle_counted(&mut cubes);
            return cubes;
        }
        let (mut colours, mut met, mut count) = ([None; MOST_SPELLINGS], [Colour(0); MOST_SPELLINGS], 0);
        let mut faces = self.faces.clone();
        for cube in &mut faces {
            for face in order.faces() {
                let spelling = cube[face];
                cube[face] = *colours[spelling.index()].get_or_insert_with(|| {
                    met[count] = spelling;
                    count += 1;
                    Colour(count as u32 - 1)
                });
            }
        }
        let labels = met[..count].iter().map(|&spelling| self.spellings.label(spelling)).collect();
        Cubes { faces, labels, order, case }
    }
}
