//! The cubes that are being read, which may turn out to be several puzzles.

use super::order::Used;
use crate::parse::{Gap, Mark};
use cubewright_core::place::Place;
use cubewright_core::{Colour, Error, Faces};

/// Each of its lists says after how many cubes an item comes.
#[derive(Default)]
pub struct Draft {
    pub faces: Vec<Faces<Colour>>,
    pub order: Option<Used>,
    pub count: Option<(u64, Place)>,
    pub run_together: Option<Place>,
    pub gaps: Vec<(usize, Gap)>,
    /// The first error between any two gaps. A cube stands in for it.
    pub damage: Vec<(usize, Error)>,
    /// The line of each cube that is not on the line after the one before it. A count's cubes need none.
    lines: Vec<(usize, u64)>,
}

impl Draft {
    /// Takes all but the faces from this cube on.
    pub fn split_off(&mut self, start: usize) -> Draft {
        fn tail<T>(items: &mut Vec<(usize, T)>, start: usize) -> Vec<(usize, T)> {
            let first = items.partition_point(|&(at, _)| at < start);
            items.drain(first..).map(|(at, item)| (at - start, item)).collect()
        }
        let first_line = self.line_of(start);
        let mut lines = tail(&mut self.lines, start);
        if first_line > 0 && lines.first().is_none_or(|&(at, _)| at > 0) {
            lines.insert(0, (0, first_line));
        }
        let (gaps, damage) = (tail(&mut self.gaps, start), tail(&mut self.damage, start));
        Draft { order: self.order, gaps, damage, lines, ..Draft::default() }
    }

    pub fn note_line(&mut self, cube: usize, line: u64) {
        if self.count.is_none() && self.line_of(cube) != line {
            self.lines.push((cube, line));
        }
    }

    pub fn line_of(&self, cube: usize) -> u64 {
        match self.lines[..self.lines.partition_point(|&(at, _)| at <= cube)].last() {
            Some(&(at, line)) => line + (cube - at) as u64,
            None => 0,
        }
    }

    /// The line of its count, or else of its first cube.
    pub fn first_line(&self) -> u64 {
        self.count.as_ref().map_or_else(|| self.line_of(0), |(_, place)| place.number())
    }

    pub fn add_gap(&mut self, gap: Gap) {
        match self.gaps.last_mut() {
            Some((at, last)) if *at == self.faces.len() => last.join(gap),
            _ => self.gaps.push((self.faces.len(), gap)),
        }
    }

    /// Whether a heading or a face order stands just here, as above what the tool prints.
    pub fn is_introduced_at(&self, cubes: usize) -> bool {
        let introduces = |gap: &Gap| gap.statement.is_some() || gap.mark >= Mark::Title;
        self.gaps.iter().any(|(at, gap)| *at == cubes && introduces(gap))
    }
}
