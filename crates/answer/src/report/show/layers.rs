//! A solid of dice layer by layer, as a builder wants it.

use cubewright_core::messages::{Phrase, Value, listed, say};
use cubewright_core::text::{grouped, letters};
use cubewright_core::{Face, FaceOrder, Faces};
use cubewright_solve::block::{self, Problem, Solution};
use std::collections::BTreeMap;

/// The largest solid that is spelt out: its width and depth, its height, and its bounding box.
const WIDEST: u32 = 96;
const HIGHEST: u32 = 200;
const MOST_CELLS: u64 = 1 << 19;

/// The dice of a layer that are of one kind and show the same numbers in the same way, whichever side they face.
#[derive(Clone, PartialEq)]
pub struct Lot {
    /// Letters, or for hidden dice the number of their kind.
    pub code: String,
    pub die: usize,
    /// The faces that are seen of its first die, with their numbers. Hidden dice have none.
    pub shown: Vec<(Face, i32)>,
    /// How many there are, and what they show.
    pub words: String,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    /// Its position among the layer's lots.
    pub lot: usize,
    /// By face, whether it is seen.
    pub is_seen: Faces<bool>,
}

/// As [`showing`], for dice that face different ways.
fn showing_outward(shown: &[(Face, i32)]) -> String {
    let (sides, ends): (Vec<Face>, Vec<Face>) =
        shown.iter().map(|&(face, _)| face).partition(|face| Face::SIDES.contains(face));
    let mut places = Vec::from_iter(ends.into_iter().map(|face| String::from(face.word())));
    places.push(say!("held-outer-sides", sides = sides.len()));
    let mut numbers = Vec::from_iter(shown.iter().map(|&(_, number)| number));
    numbers.sort_unstable();
    held_showing(numbers, listed(places))
}

/// Which numbers of a die face outward, and where. A real die may be the mirror image of the one that was typed, and
/// can then show the same numbers in the same places, but in another order.
pub fn showing(shown: &[(Face, i32)]) -> String {
    if shown.is_empty() {
        return Phrase("held-any-way").into();
    }
    let (faces, numbers): (Vec<Face>, Vec<i32>) = shown.iter().copied().unzip();
    held_showing(numbers, listed(faces.into_iter().map(Face::word)))
}

fn held_showing(numbers: Vec<i32>, places: Value) -> String {
    say!("held-showing", numbers = listed(numbers.iter().map(i32::to_string)), places, faces = numbers.len())
}

#[derive(Clone, PartialEq)]
pub struct Layer {
    pub lots: Vec<Lot>,
    /// From the back row to the front.
    pub rows: Vec<Vec<Option<Cell>>>,
}

/// A sentence that says why the layers are left out, if they are.
pub fn why_no_layers(problem: &Problem) -> Option<String> {
    let size @ [width, depth, height] = problem.solid().size();
    let fits = width.max(depth) <= WIDEST
        && height <= HIGHEST
        && size.map(u64::from).iter().product::<u64>() <= MOST_CELLS;
    (!fits).then(|| say!("layers-too-large", widest = WIDEST, highest = HIGHEST, limit = MOST_CELLS))
}

/// For each kind that is used: its number, how many are needed, and its faces in the input's order.
pub fn parts_list(problem: &Problem, solution: &Solution) -> Vec<Vec<String>> {
    let mut needed = BTreeMap::<usize, u128>::new();
    for group in &solution.groups {
        *needed.entry(group.die).or_default() += group.cells;
    }
    let order: FaceOrder = problem.order();
    let rows = needed.into_iter().map(|(die, dice)| {
        let numbers = order.list(&problem.dice()[die].faces).map(|number| number.to_string());
        [(die + 1).to_string(), grouped(dice)].into_iter().chain(numbers).collect()
    });
    let heading = [Phrase("heading-kind"), Phrase("heading-needed")]
        .into_iter()
        .chain(order.faces().map(cubewright_core::Face::word))
        .map(String::from)
        .collect();
    [heading].into_iter().chain(rows).collect()
}

/// From the bottom up.
pub fn each_layer(problem: &Problem, solution: &Solution) -> Vec<Layer> {
    let [width, depth, height] = problem.solid().size().map(|side| side as usize);
    let mut layers = vec![Layer { lots: Vec::new(), rows: vec![vec![None; width]; depth] }; height];
    let mut positions = foldhash::HashMap::default();
    let mut lettered = vec![0; height];
    block::each_placed(problem, solution, |placed| {
        let [x, y, z] = placed.cell.map(|at| at as usize);
        let die = solution.groups[placed.group].die;
        let look = placed.rotation.apply(&problem.dice()[die].faces);
        let is_seen = Faces(Face::ALL).map(|face| placed.shows(face));
        // The same but for a turn about the upright, so that the four corners make one lot.
        let is_between_sides =
            (is_seen[Face::F] && is_seen[Face::B]) || (is_seen[Face::L] && is_seen[Face::R]);
        let place = [is_seen[Face::U], is_seen[Face::D], is_between_sides];
        let mut numbers = Face::ALL.map(|face| is_seen[face].then_some(look[face]));
        numbers.sort_unstable();
        let layer = &mut layers[z];
        let lot = *positions.entry((z, die, place, numbers)).or_insert_with(|| {
            let code =
                if placed.visible != 0 { letters(lettered[z]).to_uppercase() } else { (die + 1).to_string() };
            lettered[z] += usize::from(placed.visible != 0);
            let shown = Face::ALL.into_iter().filter(|&face| is_seen[face]).map(|face| (face, look[face]));
            layer.lots.push(Lot { code, die, shown: shown.collect(), words: String::new() });
            layer.lots.len() - 1
        });
        layer.rows[depth - 1 - y][x] = Some(Cell { lot, is_seen });
    });
    for layer in &mut layers {
        layer.describe_lots(problem.dice().len() == 1);
    }
    layers
}

impl Layer {
    fn describe_lots(&mut self, is_only_kind: bool) {
        // By lot: its dice, and whether any faces another way than its first.
        let mut tallies = vec![(0usize, false); self.lots.len()];
        for cell in self.rows.iter().flatten().flatten() {
            let (dice, is_any_turned) = &mut tallies[cell.lot];
            *dice += 1;
            *is_any_turned |= self.lots[cell.lot].shown.iter().any(|&(face, _)| !cell.is_seen[face]);
        }
        for (lot, (dice, is_any_turned)) in self.lots.iter_mut().zip(tallies) {
            let held = if is_any_turned { showing_outward(&lot.shown) } else { showing(&lot.shown) };
            lot.words = say!("layer-dice", dice, kind = lot.die + 1, is_only_kind, held);
        }
    }
}
