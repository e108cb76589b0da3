//! The solid with its visible numbers, and a legend of its groups.

use super::Paint;
use super::canvas::{Canvas, INK, MARGIN, Point, ems};
use super::solid::{ACROSS, SEEN, View, half_turn};
use crate::block::{self, Pattern, Placed, Problem, Shape, Solid, Solution};
use crate::report::{block_headline, group_rows};
use crate::text::grouped;
use crate::{Face, Rotation};

/// The longest side of a box, and of a shape, that is drawn die by die.
const LONGEST_BOX: u32 = 12;
const LONGEST_SHAPE: u32 = 32;
const MOST_LEGEND_ROWS: usize = 30;
const VIEW_WIDTH: f64 = 340.0;

/// Where each cell starts along each axis, and where the last one ends.
type Grid = [Vec<f64>; 3];

pub fn draw(problem: &Problem, solution: &Solution) -> Canvas {
    let mut canvas = Canvas::titled(&block_headline(problem, solution));
    let size = problem.solid().size();
    let even = |size: [u32; 3]| size.map(|side| (0..=side).map(f64::from).collect());
    let longest = size.into_iter().max().unwrap_or(1);
    let (mut cells, mut note) = (Vec::new(), String::new());
    let grid: Grid = match problem.solid() {
        Solid::Box(sides) if longest > LONGEST_BOX => {
            cells = block::abridged(*sides, solution);
            note = format!(
                "Not to scale: {} wide, {} deep and {} high. Each panel stands for all its dice, and shows the commonest.",
                grouped(size[0]),
                grouped(size[1]),
                grouped(size[2])
            );
            sides.map(|side| {
                let end = f64::from(side.min(6));
                if side <= 3 { (0..=side).map(f64::from).collect() } else { vec![0.0, 1.0, end - 1.0, end] }
            })
        }
        Solid::Shape(shape) if longest > LONGEST_SHAPE => {
            let step = longest.div_ceil(LONGEST_SHAPE);
            cells = coarse(shape, step);
            note =
                format!("Too large for numbers: each cube drawn stands for up to {step}×{step}×{step} dice.");
            even(size.map(|side| side.div_ceil(step)))
        }
        _ => {
            block::each_placed(problem, solution, |placed| cells.push(placed));
            even(size)
        }
    };
    let top = canvas.paragraph([MARGIN, canvas.extent()[1] + 6.0], 10.0, 720.0, &note) + 4.0;
    let mut left = MARGIN;
    for (from_behind, caption) in [(false, "from the front right"), (true, "from the back left")] {
        let [right, bottom] = view(&mut canvas, [left, top], problem, solution, &cells, &grid, from_behind);
        canvas.text([(left + right) / 2.0, bottom + 12.0], 10.0, 1, INK, caption);
        left = right.max(left + 100.0) + 30.0;
    }
    legend(&mut canvas, problem, solution);
    canvas
}

/// Blocks of `step` cells a side that hold any die. They belong to no group.
fn coarse(shape: &Shape, step: u32) -> Vec<Placed> {
    let within = |size: [u32; 3]| {
        (0..size[2]).flat_map(move |z| (0..size[1]).flat_map(move |y| (0..size[0]).map(move |x| [x, y, z])))
    };
    let holds_a_die = |block: &[u32; 3]| {
        let extent = [0, 1, 2].map(|axis| step.min(shape.size()[axis] - block[axis] * step));
        within(extent).any(|cell| shape.contains([0, 1, 2].map(|axis| block[axis] * step + cell[axis])))
    };
    let blocks: std::collections::BTreeSet<[u32; 3]> =
        within(shape.size().map(|side| side.div_ceil(step))).filter(holds_a_die).collect();
    let open = |cell: [u32; 3], face: &Face| {
        !blocks.contains(&[0, 1, 2].map(|axis| cell[axis].wrapping_add_signed(face.normal()[axis])))
    };
    let visible =
        |cell| Face::ALL.into_iter().filter(|face| open(cell, face)).map(|face| 1 << face as usize).sum();
    blocks
        .iter()
        .map(|&cell| Placed { cell, group: usize::MAX, rotation: Rotation::IDENTITY, visible: visible(cell) })
        .collect()
}

/// Returns the drawing's right and bottom edge.
fn view(
    canvas: &mut Canvas,
    corner: Point,
    problem: &Problem,
    solution: &Solution,
    cells: &[Placed],
    grid: &Grid,
    from_behind: bool,
) -> Point {
    let size @ [width, depth, height] = grid.each_ref().map(|edges| edges[edges.len() - 1]);
    let unit = (VIEW_WIDTH / (ACROSS * (width + depth))).min(420.0 / height).clamp(18.0, 52.0);
    let view = View::of_box(corner, size, unit);
    let turn = if from_behind { half_turn() } else { Rotation::IDENTITY };
    let position = |placed: &Placed| {
        [0, 1, 2].map(|axis| {
            let at = placed.cell[axis] as usize;
            if from_behind && axis < 2 { grid[axis].len() - 2 - at } else { at }
        })
    };
    let mut cells: Vec<&Placed> = cells.iter().collect();
    // Nearer cells are drawn later, over those behind them.
    cells.sort_by_key(|placed| {
        let [x, y, z] = position(placed);
        (z, std::cmp::Reverse(y), x)
    });
    for placed in cells {
        let (at, group) = (position(placed), solution.groups.get(placed.group));
        let bounds = [0, 1].map(|end| [0, 1, 2].map(|axis| grid[axis][at[axis] + end]));
        for face in SEEN.into_iter().filter(|&face| placed.shows(turn.source(face))) {
            let number = group.map(|group| {
                problem.dice()[group.die].faces[placed.rotation.then(turn).source(face)].to_string()
            });
            view.face(
                canvas,
                bounds,
                face,
                &Paint::numbered(group.map_or(1, |_| placed.group)),
                &number.unwrap_or_default(),
            );
        }
    }
    [view.project([width, depth, 0.0])[0], view.project([width, 0.0, 0.0])[1]]
}

fn legend(canvas: &mut Canvas, problem: &Problem, solution: &Solution) {
    let heading = ["cells", "showing", "die", "turns", "numbers seen", "sum"].map(str::to_owned).to_vec();
    let rows: Vec<Vec<String>> =
        [heading].into_iter().chain(group_rows(problem, solution).take(MOST_LEGEND_ROWS)).collect();
    let (top, mut left) = (canvas.extent()[1] + 24.0, MARGIN + 22.0);
    for column in 0..rows[0].len() {
        for (index, row) in rows.iter().enumerate() {
            canvas.text(
                [left, top + 16.0 * index as f64],
                10.0,
                0,
                if index == 0 { "#666" } else { INK },
                &row[column],
            );
        }
        left += 16.0 + 10.0 * rows.iter().map(|row| ems(&row[column])).fold(0.0, f64::max);
    }
    for (index, _) in solution
        .groups
        .iter()
        .enumerate()
        .take(MOST_LEGEND_ROWS)
        .filter(|(_, group)| group.pattern != Pattern::HIDDEN)
    {
        canvas.tile([MARGIN, top + 16.0 * index as f64 + 10.0], [14.0, 12.0], &Paint::numbered(index), "");
    }
    if let more @ 1.. = solution.groups.len().saturating_sub(MOST_LEGEND_ROWS) {
        canvas.text(
            [MARGIN + 22.0, top + 16.0 * rows.len() as f64],
            10.0,
            0,
            INK,
            &format!("and {} more groups", grouped(more)),
        );
    }
}
