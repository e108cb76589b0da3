//! A cube unfolded, with its outside towards the viewer.

use crate::picture::draw::canvas::{Canvas, Point, Stroke};
use crate::picture::draw::paint::Paint;
use cubewright_core::{Face, Faces};

/// Each face's column and row.
pub type Net = Faces<[u8; 2]>;

/// Four wide and three high.
pub const LYING: Net = Faces([[1, 0], [1, 2], [1, 1], [3, 1], [0, 1], [2, 1]]);
/// Three wide and four high.
pub const UPRIGHT: Net = Faces([[1, 0], [1, 2], [1, 1], [1, 3], [0, 1], [2, 1]]);

/// The edges of [`UPRIGHT`] that get a glue tab, as a face and the direction of the edge on the page.
pub const TABS: [(Face, [i8; 2]); 7] = [
    (Face::U, [0, -1]),
    (Face::L, [0, -1]),
    (Face::L, [-1, 0]),
    (Face::L, [0, 1]),
    (Face::R, [0, -1]),
    (Face::R, [1, 0]),
    (Face::R, [0, 1]),
];

/// The top left corner of a face.
pub fn corner(net: &Net, [x, y]: Point, side: f64, face: Face) -> Point {
    [x + side * f64::from(net[face][0]), y + side * f64::from(net[face][1])]
}

pub fn draw(canvas: &mut Canvas, origin: Point, side: f64, faces: Faces<(&Paint, &str)>) {
    for face in Face::ALL {
        canvas.tile(corner(&LYING, origin, side, face), [side; 2], faces[face].0, faces[face].1);
    }
}

/// A dark ring on a light one, which shows on any paint.
pub fn mark(canvas: &mut Canvas, origin: Point, side: f64, face: Face) {
    let [x, y] = corner(&LYING, origin, side, face);
    let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]
        .map(|[u, v]| [x + 1.0 + u * (side - 2.0), y + 1.0 + v * (side - 2.0)]);
    canvas.polygon(&corners, "none", Stroke { colour: "#fff", width: 4.0, dashed: false });
    canvas.polygon(&corners, "none", Stroke { colour: "#000", width: 2.2, dashed: false });
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{BTreeSet, HashMap};

    type Vector = [i32; 3];

    /// Where a square of paper points once folded: its printed side, its right edge and its bottom edge.
    #[derive(Clone, Copy)]
    struct Square {
        printed: Vector,
        right: Vector,
        down: Vector,
    }

    impl Square {
        fn towards(self, [across, down]: [i8; 2]) -> Vector {
            [0, 1, 2].map(|i| i32::from(across) * self.right[i] + i32::from(down) * self.down[i])
        }

        /// The neighbouring square, folded away from the viewer so that the print is outside.
        fn folded(self, step @ [across, down]: [i8; 2]) -> Square {
            let away = |sign: i8| self.printed.map(|part| -part * i32::from(sign));
            let (right, down) =
                if across != 0 { (away(across), self.down) } else { (self.right, away(down)) };
            Square { printed: self.towards(step), right, down }
        }
    }

    const STEPS: [[i8; 2]; 4] = [[1, 0], [-1, 0], [0, 1], [0, -1]];

    fn neighbour(net: &Net, face: Face, step: [i8; 2]) -> Option<Face> {
        Face::ALL.into_iter().find(|&other| [0, 1].map(|i| net[other][i] as i8 - net[face][i] as i8) == step)
    }

    fn fold(net: &Net) -> HashMap<Face, Square> {
        // The viewer faces the front, with the cube's right to their right and its bottom below.
        let front = Square { printed: Face::F.normal(), right: Face::R.normal(), down: Face::D.normal() };
        let mut squares = HashMap::from([(Face::F, front)]);
        let mut waiting = vec![Face::F];
        while let Some(face) = waiting.pop() {
            for step in STEPS {
                if let Some(next) = neighbour(net, face, step).filter(|next| !squares.contains_key(next)) {
                    squares.insert(next, squares[&face].folded(step));
                    waiting.push(next);
                }
            }
        }
        squares
    }

    #[test]
    fn each_net_folds_into_the_cube_and_not_its_mirror_image() {
        let folds_right = |net: &Net| Face::ALL.iter().all(|face| fold(net)[face].printed == face.normal());
        assert!(folds_right(&LYING) && folds_right(&UPRIGHT));
        assert!(!folds_right(&UPRIGHT.map(|[column, row]| [2 - column, row])));
    }

    #[test]
    fn each_open_edge_of_the_cube_has_one_tab() {
        let squares = fold(&UPRIGHT);
        let edge =
            |(face, step): (Face, [i8; 2])| BTreeSet::from([face.normal(), squares[&face].towards(step)]);
        let all = Face::ALL.into_iter().flat_map(|face| STEPS.map(|step| (face, step)));
        let open: BTreeSet<_> =
            all.filter(|&(face, step)| neighbour(&UPRIGHT, face, step).is_none()).map(edge).collect();
        assert_eq!(open.len(), TABS.len());
        assert_eq!(TABS.into_iter().map(edge).collect::<BTreeSet<_>>(), open);
    }
}
