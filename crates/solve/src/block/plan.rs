//! A solution laid out cell by cell.

use super::air::Air;
use super::exposure;
use super::pattern::Pattern;
use super::solution::Solution;
use cubewright_core::block::{Problem, Solid};
use cubewright_core::{Face, Rotation, Warning};

/// The die in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    /// Where it is: to the right, to the back, and up.
    pub cell: [u32; 3],
    /// Its position among the solution's groups.
    pub group: usize,
    /// How it is turned.
    pub rotation: Rotation,
    /// The visible faces, as bits.
    #[doc(hidden)]
    pub visible: u8,
}

impl Placed {
    /// Whether this side of the cell is visible.
    pub fn shows(&self, face: Face) -> bool {
        self.visible >> face as usize & 1 == 1
    }
}

/// The pattern of a set of faces, and the turn that takes the pattern's own faces onto them.
fn onto(visible: u8) -> (Pattern, Rotation) {
    let pattern = Pattern::of(visible);
    let lands = |turn: &Rotation| {
        let arrives = |face| pattern.faces().any(|own| own == turn.source(face));
        Face::ALL.into_iter().all(|face| arrives(face) == (visible >> face as usize & 1 == 1))
    };
    (pattern, Rotation::all().find(lands).expect("faces are a rotation of their pattern's"))
}

/// In layers from the bottom, each from the back row to the front and from left to right.
fn cells_within([width, depth, height]: [u32; 3]) -> impl Iterator<Item = [u32; 3]> {
    (0..height).flat_map(move |z| (0..depth).rev().flat_map(move |y| (0..width).map(move |x| [x, y, z])))
}

/// Lays a problem's solution out cell by cell, in layers from the bottom. The time follows the bounding
/// box, so a large box needs [`abridged`].
///
/// Cells for which the solution has no die are passed over, as some may be if it is another problem's.
pub fn each_placed(problem: &Problem, solution: &Solution, mut visit: impl FnMut(Placed)) {
    let size = problem.solid().size();
    let table = solution.options.table;
    let shape = match problem.solid() {
        Solid::Shape(shape) => Some((shape, Air::around(shape, table))),
        Solid::Box(_) => None,
    };
    let turns: Vec<(Pattern, Rotation)> = (0..64).map(onto).collect();
    // For each pattern, the group of each of its cells in turn.
    let groups_of = |pattern| {
        let own = solution.groups.iter().enumerate().filter(move |(_, group)| group.pattern == pattern);
        own.flat_map(|(index, group)| (0..group.cells).map(move |_| index))
    };
    let mut filling: Vec<_> = Pattern::all().map(groups_of).collect();
    for cell in cells_within(size) {
        let visible = match &shape {
            Some((shape, _)) if !shape.contains(cell) => continue,
            Some((_, air)) => air.visible(cell),
            None => exposure::in_box(size, table, cell),
        };
        let (pattern, turn) = turns[usize::from(visible)];
        if let Some(group) = filling[pattern.index()].next() {
            visit(Placed { cell, group, rotation: solution.groups[group].rotation.then(turn), visible });
        }
    }
}

/// A warning if some dice above the lowest layer touch no other die below or beside them, and so would fall.
pub fn support_warning(problem: &Problem) -> Option<Warning> {
    let Solid::Shape(shape) = problem.solid() else { return None };
    let touches = |cell: [u32; 3], face: Face| {
        shape.contains([0, 1, 2].map(|axis| cell[axis].wrapping_add_signed(face.normal()[axis])))
    };
    let is_loose = |&cell: &[u32; 3]| {
        cell[2] > 0 && ![Face::D].into_iter().chain(Face::SIDES).any(|face| touches(cell, face))
    };
    let mut loose = shape.iter().filter(is_loose);
    let first = loose.next()?;
    Some(Warning::LooseDice { dice: 1 + loose.count() as u64, first })
}

/// A box with each side cut down to three cells, each holding the die that most cells like it hold.
pub fn abridged(sides: [u32; 3], solution: &Solution) -> Vec<Placed> {
    let sides = sides.map(|side| side.min(3));
    let place = |cell| {
        let visible = exposure::in_box(sides, solution.options.table, cell);
        let (pattern, turn) = onto(visible);
        let groups = solution.groups.iter().enumerate().filter(|(_, group)| group.pattern == pattern);
        let (group, largest) = groups.max_by_key(|(_, group)| group.cells)?;
        Some(Placed { cell, group, rotation: largest.rotation.then(turn), visible })
    };
    cells_within(sides).filter_map(place).collect()
}
