//! Which faces of a shape are seen, by flooding the air a run at a time. The time follows the cells that
//! have dice, however far apart they are.

use cubewright_core::Face;
use cubewright_core::block::Shape;
use std::ops::Range;

/// A stretch of air in a line of cells, and whether it connects to the outside.
type Gap = (Range<u32>, bool);

/// The bounding box as lines along its longest axis, of which there are at most about a million.
struct Air {
    size: [u32; 3],
    along: usize,
    table: bool,
    lines: Vec<Vec<Gap>>,
}

impl Air {
    fn of(shape: &Shape, table: bool) -> Air {
        let size = shape.size();
        let along = (0..3).rev().max_by_key(|&axis| size[axis]).expect("there are three axes");
        let lines = size[(along + 1) % 3] * size[(along + 2) % 3];
        let mut air = Air { size, along, table, lines: vec![vec![(0..size[along], false)]; lines as usize] };
        for cell in shape.iter() {
            let line = air.line_of(cell);
            let (rest, _) = air.lines[line].pop().expect("cells come in ascending order");
            let parts = [rest.start..cell[along], cell[along] + 1..rest.end];
            air.lines[line]
                .extend(parts.into_iter().filter(|part| !part.is_empty()).map(|part| (part, false)));
        }
        air
    }

    fn line_of(&self, cell: [u32; 3]) -> usize {
        let [across, up] = [1, 2].map(|step| (self.along + step) % 3);
        (cell[up] * self.size[across] + cell[across]) as usize
    }

    fn cell_at(&self, line: usize, position: u32) -> [u32; 3] {
        let across = self.size[(self.along + 1) % 3];
        let mut cell = [position, line as u32 % across, line as u32 / across];
        cell.rotate_right(self.along);
        cell
    }

    /// `None` beyond the bounding box.
    fn neighbour(&self, cell: [u32; 3], face: Face) -> Option<[u32; 3]> {
        let next = [0, 1, 2].map(|axis| cell[axis].wrapping_add_signed(face.normal()[axis]));
        (0..3).all(|axis| next[axis] < self.size[axis]).then_some(next)
    }

    fn is_open_beyond(&self, face: Face) -> bool {
        !(self.table && face == Face::D)
    }

    /// The positions of a line's gaps that meet a stretch.
    fn gaps_meeting(&self, line: usize, stretch: &Range<u32>) -> Range<usize> {
        let gaps = &self.lines[line];
        gaps.partition_point(|(gap, _)| gap.end <= stretch.start)
            ..gaps.partition_point(|(gap, _)| gap.start < stretch.end)
    }

    fn flood(&mut self) {
        let mut waiting = Vec::new();
        for (line, gaps) in self.lines.iter().enumerate() {
            for (index, (gap, _)) in gaps.iter().enumerate() {
                let opens = |cell| {
                    Face::ALL
                        .into_iter()
                        .any(|face| self.is_open_beyond(face) && self.neighbour(cell, face).is_none())
                };
                if opens(self.cell_at(line, gap.start)) || opens(self.cell_at(line, gap.end - 1)) {
                    waiting.push((line, index));
                }
            }
        }
        while let Some((line, index)) = waiting.pop() {
            if std::mem::replace(&mut self.lines[line][index].1, true) {
                continue;
            }
            let gap = &self.lines[line][index].0;
            for next in
                Face::ALL.into_iter().filter_map(|face| self.neighbour(self.cell_at(line, gap.start), face))
            {
                let line = self.line_of(next);
                waiting.extend(
                    self.gaps_meeting(line, gap)
                        .filter(|&index| !self.lines[line][index].1)
                        .map(|index| (line, index)),
                );
            }
        }
    }

    fn shows(&self, cell: [u32; 3], face: Face) -> bool {
        let Some(next) = self.neighbour(cell, face) else { return self.is_open_beyond(face) };
        let line = self.line_of(next);
        self.gaps_meeting(line, &(next[self.along]..next[self.along] + 1))
            .any(|index| self.lines[line][index].1)
    }
}

/// Tells whether a face of one of the shape's cells is seen.
pub fn sight(shape: &Shape, table: bool) -> impl Fn([u32; 3], Face) -> bool + use<> {
    let mut air = Air::of(shape, table);
    air.flood();
    move |cell, face| air.shows(cell, face)
}

/// The number of cells by the set of faces that they show, as bits.
pub fn count_cells(shape: &Shape, table: bool) -> [u128; 64] {
    let shows = sight(shape, table);
    let mut by_faces = [0; 64];
    for cell in shape.iter() {
        let faces: usize =
            Face::ALL.into_iter().map(|face| usize::from(shows(cell, face)) << face as usize).sum();
        by_faces[faces] += 1;
    }
    by_faces
}
