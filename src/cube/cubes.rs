use super::{Face, FaceOrder, Interner, labels::Labels};
use std::ops::{Index, IndexMut};

/// A value on each face of a cube, stored in the order of [`Face::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Faces<T>(pub [T; 6]);

impl<T: Copy> Faces<T> {
    /// The same cube with each value replaced.
    #[inline]
    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Faces<U> {
        Faces(self.0.map(change))
    }

    /// The three pairs of opposite faces: `UD`, `FB`, `LR`.
    pub fn pairs(&self) -> [[T; 2]; 3] {
        [0, 2, 4].map(|face| [self.0[face], self.0[face + 1]])
    }
}

impl<T> Index<Face> for Faces<T> {
    type Output = T;

    #[inline]
    fn index(&self, face: Face) -> &T {
        &self.0[face as usize]
    }
}

impl<T> IndexMut<Face> for Faces<T> {
    #[inline]
    fn index_mut(&mut self, face: Face) -> &mut T {
        &mut self.0[face as usize]
    }
}

/// A label's identity within one set of [`Cubes`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub(crate) u32);

impl Colour {
    /// Colours are numbered from 0, in order of first appearance.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A list of labelled cubes: the input of `repaint` and `tower`.
///
/// Labels that differ only in letter case or Unicode normal form are one colour, printed as first spelt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cubes {
    pub(crate) faces: Vec<Faces<Colour>>,
    pub(crate) labels: Labels,
    pub(crate) order: FaceOrder,
}

impl Cubes {
    /// Cubes from six labels each, listed in `order`.
    pub fn new<S: AsRef<str>>(order: FaceOrder, cubes: impl IntoIterator<Item = [S; 6]>) -> Cubes {
        let mut interner = Interner::default();
        let faces =
            cubes.into_iter().map(|line| order.arrange(line.map(|label| interner.colour(label.as_ref()))));
        Cubes { faces: faces.collect(), labels: interner.take_labels(), order }
    }

    /// The number of cubes.
    pub fn len(&self) -> usize {
        self.faces.len()
    }

    /// Whether there are no cubes.
    pub fn is_empty(&self) -> bool {
        self.faces.is_empty()
    }

    /// Each cube's colours, in input order.
    pub fn faces(&self) -> &[Faces<Colour>] {
        &self.faces
    }

    /// The colours in use, in order of first appearance.
    pub fn colours(&self) -> impl ExactSizeIterator<Item = Colour> + use<> {
        (0..self.labels.len() as u32).map(Colour)
    }

    /// A colour's label.
    ///
    /// # Panics
    /// If the colour belongs to other cubes.
    pub fn label(&self, colour: Colour) -> &str {
        self.labels.get(colour)
    }

    /// The labels of a cube's colours.
    pub fn labels(&self, cube: &Faces<Colour>) -> Faces<&str> {
        cube.map(|colour| self.label(colour))
    }

    /// The order in which the input listed faces.
    pub fn order(&self) -> FaceOrder {
        self.order
    }

    /// The cubes at these positions, counted from 0.
    ///
    /// # Panics
    /// If a position is out of range.
    pub fn subset(&self, positions: &[usize]) -> Cubes {
        Cubes::new(self.order, positions.iter().map(|&at| self.order.list(&self.labels(&self.faces[at]))))
    }

    /// The cubes that the same input lines stand for under another face order.
    pub fn reread_as(&self, order: FaceOrder) -> Cubes {
        let faces = self.faces.iter().map(|cube| order.arrange(self.order.list(cube))).collect();
        Cubes { faces, labels: self.labels.clone(), order }
    }

    /// How many faces carry each colour.
    pub(crate) fn face_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.labels.len()];
        for colour in self.faces.iter().flat_map(|cube| cube.0) {
            counts[colour.index()] += 1;
        }
        counts
    }
}
