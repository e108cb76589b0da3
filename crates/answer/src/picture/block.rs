//! The solid with its visible numbers, and a legend of its groups.

use super::draw::canvas::{Align, Canvas, GREY, INK, MARGIN, Point, ems, label_width};
use super::draw::paint::Paint;
use super::figures::solid::{ACROSS, SEEN, View};
use crate::report::{GROUP_HEADING, block_headline, group_rows, why_no_layers};
use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Face, Rotation};
use cubewright_solve::block::{self, Pattern, Placed, Problem, Shape, Solid, Solution};

/// The longest side of a box, and of a shape, that is drawn die by die.
const LONGEST_BOX: u32 = 12;
const LONGEST_SHAPE: u32 = 32;
/// With more visible faces than this, numbers are too small to read and take hundreds of megabytes to render.
const MOST_NUMBERS: usize = 8000;
const MOST_LEGEND_ROWS: usize = 30;
const VIEW_WIDTH: f64 = 340.0;

/// Where each cell starts along each axis, and where the last one ends.
type Grid = [Vec<f64>; 3];

pub fn draw(problem: &Problem, solution: &Solution) -> Canvas {
    let mut canvas = Canvas::titled(&block_headline(problem, solution));
    let size = problem.solid().size();
    let even = |size: [u32; 3]| size.map(|side| (0..=side).map(f64::from).collect());
    let longest = size.into_iter().max().unwrap_or(1);
    let mut cells = Vec::new();
    let mut note = String::new();
    let grid: Grid = match problem.solid() {
        Solid::Box(sides) if longest > LONGEST_BOX => {
            cells = block::abridged(*sides, solution);
            note = say!("solid-schematic", width = size[0], depth = size[1], height = size[2]);
            sides.map(|side| {
                let end = f64::from(side.min(6));
                if side <= 3 { (0..=side).map(f64::from).collect() } else { vec![0.0, 1.0, end - 1.0, end] }
            })
        }
        Solid::Shape(shape) if longest > LONGEST_SHAPE => {
            let step = longest.div_ceil(LONGEST_SHAPE);
            cells = coarse(shape, step);
            note = say!("solid-coarse", step);
            even(size.map(|side| side.div_ceil(step)))
        }
        _ => {
            block::each_placed(problem, solution, |placed| cells.push(placed));
            even(size)
        }
    };
    if note.is_empty() && !has_room_for_numbers(&cells) {
        note = Phrase("solid-without-numbers").into();
    }
    let top = canvas.paragraph([MARGIN, canvas.extent()[1] + 6.0], 10.0, 720.0, &note) + 4.0;
    let mut left = MARGIN;
    for (from_behind, caption) in [(false, Phrase("view-front-right")), (true, Phrase("view-back-left"))] {
        let [right, bottom] = view(&mut canvas, [left, top], problem, solution, &cells, &grid, from_behind);
        canvas.text([(left + right) / 2.0, bottom + 12.0], 10.0, Align::Centre, INK, caption.text());
        left = right.max(left + 100.0) + 30.0;
    }
    legend(&mut canvas, problem, solution);
    if let Some(why) = why_no_layers(problem) {
        canvas.paragraph([MARGIN, canvas.extent()[1] + 14.0], 10.0, 720.0, &why);
    }
    canvas
}

fn has_room_for_numbers(cells: &[Placed]) -> bool {
    cells.iter().map(|placed| placed.visible.count_ones() as usize).sum::<usize>() <= MOST_NUMBERS
}

/// The group of a block that stands for many dice.
const NO_GROUP: usize = usize::MAX;

/// Blocks of `step` cells a side that hold any die.
fn coarse(shape: &Shape, step: u32) -> Vec<Placed> {
    let mut blocks = std::collections::BTreeSet::new();
    let mut last = None;
    for block in shape.iter().map(|cell| cell.map(|at| at / step)) {
        if last.replace(block) != Some(block) {
            blocks.insert(block);
        }
    }
    let open = |cell: [u32; 3], face: &Face| {
        !blocks.contains(&[0, 1, 2].map(|axis| cell[axis].wrapping_add_signed(face.normal()[axis])))
    };
    let visible =
        |cell| Face::ALL.into_iter().filter(|face| open(cell, face)).map(|face| 1 << face as usize).sum();
    blocks
        .iter()
        .map(|&cell| Placed { cell, group: NO_GROUP, rotation: Rotation::IDENTITY, visible: visible(cell) })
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
    let numbers: Vec<String> = solution
        .groups
        .iter()
        .take(MOST_NUMBERS)
        .flat_map(|group| problem.dice()[group.die].faces.0)
        .map(|number| number.to_string())
        .collect();
    canvas.fit_labels(label_width(numbers.iter().map(String::as_str)), [unit; 2]);
    let view = View::of_box(corner, size, unit);
    let turn = if from_behind { Rotation::HALF_SPIN } else { Rotation::IDENTITY };
    let position = |placed: &Placed| {
        [0, 1, 2].map(|axis| {
            let at = placed.cell[axis] as usize;
            if from_behind && axis < 2 { grid[axis].len() - 2 - at } else { at }
        })
    };
    let with_numbers = has_room_for_numbers(cells);
    let mut cells: Vec<&Placed> = cells.iter().collect();
    // Nearer cells are drawn later, over those behind them.
    cells.sort_by_key(|placed| {
        let [x, y, z] = position(placed);
        (z, std::cmp::Reverse(y), x)
    });
    for placed in cells {
        let at = position(placed);
        let group = solution.groups.get(placed.group);
        let bounds = [0, 1].map(|end| [0, 1, 2].map(|axis| grid[axis][at[axis] + end]));
        for face in SEEN.into_iter().filter(|&face| placed.shows(turn.source(face))) {
            let number = match group {
                Some(group) if with_numbers => {
                    problem.dice()[group.die].faces[placed.rotation.then(turn).source(face)].to_string()
                }
                _ => String::new(),
            };
            view.face(canvas, bounds, face, &Paint::numbered(group.map_or(1, |_| placed.group)), &number);
        }
    }
    [view.project([width, depth, 0.0])[0], view.project([width, 0.0, 0.0])[1]]
}

fn legend(canvas: &mut Canvas, problem: &Problem, solution: &Solution) {
    let heading = GROUP_HEADING.map(String::from).to_vec();
    let rows: Vec<Vec<String>> =
        [heading].into_iter().chain(group_rows(problem, solution).take(MOST_LEGEND_ROWS)).collect();
    let top = canvas.extent()[1] + 24.0;
    let mut left = MARGIN + 22.0;
    for column in 0..rows[0].len() {
        for (index, row) in rows.iter().enumerate() {
            canvas.text(
                [left, top + 16.0 * index as f64],
                10.0,
                Align::Left,
                if index == 0 { GREY } else { INK },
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
    if solution.groups.len() > MOST_LEGEND_ROWS {
        let more = solution.groups.len() - MOST_LEGEND_ROWS;
        canvas.text(
            [MARGIN + 22.0, top + 16.0 * rows.len() as f64],
            10.0,
            Align::Left,
            INK,
            &say!("solid-more-groups", more),
        );
    }
}
