//! A solid of dice layer by layer, as a builder wants it.

use crate::block::{self, Problem, Solution};
use crate::messages::{Phrase, listed, say};
use crate::text::{grouped, letters};
use crate::{Face, FaceOrder};
use std::collections::BTreeMap;

/// The largest solid that is spelt out: its width and depth, its height, and its bounding box.
const WIDEST: u32 = 96;
const HIGHEST: u32 = 200;
const MOST_CELLS: u64 = 1 << 19;

/// The dice of a layer that are of one kind and stand alike.
#[derive(Clone, PartialEq)]
pub struct Lot {
    /// Letters, or for hidden dice the number of their kind.
    pub code: String,
    pub die: usize,
    /// The faces that are seen, with their numbers. Hidden dice have none.
    pub shown: Vec<(Face, i32)>,
    pub dice: usize,
}

impl Lot {
    pub fn words(&self) -> String {
        say!("layer-dice", dice = self.dice, kind = self.die + 1, held = showing(&self.shown))
    }
}

/// Which numbers of a die face outward, and where. A real die may be the mirror image of the one that was typed, and
/// can then show the same numbers in the same places, but in another order.
pub fn showing(shown: &[(Face, impl ToString)]) -> String {
    let numbers = listed(shown.iter().map(|(_, number)| number.to_string()));
    let places = listed(shown.iter().map(|(face, _)| face.word()));
    match shown.len() {
        0 => Phrase("held-any-way").into(),
        faces => say!("held-showing", numbers, places, faces),
    }
}

#[derive(Clone, PartialEq)]
pub struct Layer {
    pub lots: Vec<Lot>,
    /// From the back row to the front, the position of each cell's lot.
    pub rows: Vec<Vec<Option<usize>>>,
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
    solution.groups.iter().for_each(|group| *needed.entry(group.die).or_default() += group.cells);
    let order: FaceOrder = problem.order();
    let rows = needed.into_iter().map(|(die, dice)| {
        let numbers = order.list(&problem.dice()[die].faces).map(|number| number.to_string());
        [(die + 1).to_string(), grouped(dice)].into_iter().chain(numbers).collect()
    });
    let heading = [Phrase("heading-kind"), Phrase("heading-needed")]
        .into_iter()
        .chain(order.faces().map(crate::Face::word))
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
        let seen = Face::ALL.map(|face| placed.shows(face).then_some((face, look[face])));
        let layer = &mut layers[z];
        let position = *positions.entry((z, die, seen)).or_insert_with(|| {
            let code =
                if placed.visible != 0 { letters(lettered[z]).to_uppercase() } else { (die + 1).to_string() };
            lettered[z] += usize::from(placed.visible != 0);
            layer.lots.push(Lot { code, die, shown: seen.into_iter().flatten().collect(), dice: 0 });
            layer.lots.len() - 1
        });
        layer.lots[position].dice += 1;
        layer.rows[depth - 1 - y][x] = Some(position);
    });
    layers
}
