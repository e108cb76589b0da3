//! A list of labelled cubes.

use super::face::Face;
use super::faces::Faces;
use super::labels::{Case, Colour, Interner, Labels, fold_label, tidy_label};
use super::order::FaceOrder;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// The label that `repair` takes for a face of unknown colour.
pub const UNKNOWN: &str = "?";

/// A list of labelled cubes: the input of `repaint` and `tower`.
///
/// Labels that differ only in letter case or Unicode normal form are one colour, printed as first spelt, unless
/// they were read [as typed](crate::reading::Options::as_typed).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cubes {
    #[doc(hidden)]
    pub faces: Vec<Faces<Colour>>,
    #[doc(hidden)]
    pub labels: Labels,
    #[doc(hidden)]
    pub order: FaceOrder,
    /// If it is not ignored, two colours may be spelt nearly alike, and only the exact spelling names one.
    #[doc(hidden)]
    pub case: Case,
}

impl Cubes {
    /// Cubes from six labels each, listed in `order`.
    pub fn new<S: AsRef<str>>(order: FaceOrder, cubes: impl IntoIterator<Item = [S; 6]>) -> Cubes {
        Cubes::with_case(Case::Ignored, order, cubes)
    }

    /// As [`Cubes::new`], but labels that differ in case are different colours.
    pub fn as_typed<S: AsRef<str>>(order: FaceOrder, cubes: impl IntoIterator<Item = [S; 6]>) -> Cubes {
        Cubes::with_case(Case::Kept, order, cubes)
    }

    #[doc(hidden)]
    pub fn with_case<S: AsRef<str>>(
        case: Case,
        order: FaceOrder,
        cubes: impl IntoIterator<Item = [S; 6]>,
    ) -> Cubes {
        Cubes { case, ..Cubes::interned(Interner::new(case), order, cubes) }
    }

    fn interned<S: AsRef<str>>(
        mut interner: Interner,
        order: FaceOrder,
        cubes: impl IntoIterator<Item = [S; 6]>,
    ) -> Cubes {
        let faces =
            cubes.into_iter().map(|line| order.arrange(line.map(|label| interner.colour(label.as_ref()))));
        Cubes { faces: faces.collect(), labels: interner.take_labels(), order, case: Case::Ignored }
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

    /// A colour's label. It is empty for a colour that these cubes do not have.
    pub fn label(&self, colour: Colour) -> &str {
        self.labels.get(colour)
    }

    /// Whether two spellings would be one colour among these cubes.
    pub fn is_same_label(&self, first: &str, second: &str) -> bool {
        if first == second || self.case != Case::Ignored {
            return first == second;
        }
        let [first, second] = [first, second].map(tidy_label);
        if first.is_ascii() && second.is_ascii() && !first.contains(' ') {
            first.eq_ignore_ascii_case(&second)
        } else {
            fold_label(&first) == fold_label(&second)
        }
    }

    /// The colour that a label names, if any cube has it.
    #[doc(hidden)]
    pub fn colour_named(&self, label: &str) -> Option<Colour> {
        let exact = self.colours().find(|&colour| self.label(colour) == label);
        exact.or_else(|| self.colours().find(|&colour| self.is_same_label(self.label(colour), label)))
    }

    /// The labels of a cube's colours.
    pub fn labels(&self, cube: &Faces<Colour>) -> Faces<&str> {
        cube.map(|colour| self.label(colour))
    }

    /// Each cube, from 0, and face that has another label among the `other` cubes, which lie as these do.
    pub fn changes_to(&self, other: &Cubes) -> Vec<(usize, Face)> {
        let mut changes = Vec::new();
        for (cube, (old, new)) in self.faces.iter().zip(&other.faces).enumerate() {
            for face in self.order.faces() {
                if self.label(old[face]) != other.label(new[face]) {
                    changes.push((cube, face));
                }
            }
        }
        changes
    }

    /// The order in which the input listed faces.
    pub fn order(&self) -> FaceOrder {
        self.order
    }

    /// The cubes at these positions, counted from 0. A position past the end names no cube.
    #[doc(hidden)]
    pub fn subset(&self, positions: &[usize]) -> Cubes {
        let chosen = positions.iter().filter_map(|&position| self.faces.get(position));
        Cubes {
            case: self.case,
            ..Cubes::with_case(Case::Kept, self.order, chosen.map(|cube| self.line(cube)))
        }
    }

    /// A cube's labels in the order in which the input listed them.
    #[doc(hidden)]
    pub fn line(&self, cube: &Faces<Colour>) -> [&str; 6] {
        self.order.list(&self.labels(cube))
    }

    /// The cubes that the same input lines stand for under another face order.
    #[doc(hidden)]
    pub fn reread_as(&self, order: FaceOrder) -> Cubes {
        let faces = self.faces.iter().map(|cube| order.arrange(self.order.list(cube))).collect();
        Cubes { faces, labels: self.labels.clone(), order, case: self.case }
    }

    /// The same cubes with another label for each colour. The labels must differ.
    #[doc(hidden)]
    pub fn renamed(&self, labels: &[&str]) -> Cubes {
        Cubes { faces: self.faces.clone(), labels: labels.iter().copied().collect(), ..*self }
    }

    /// The colour whose label is [`UNKNOWN`].
    #[doc(hidden)]
    pub fn unknown(&self) -> Option<Colour> {
        if !self.labels.may_have(b'?') {
            return None;
        }
        self.colours().find(|&colour| self.label(colour) == UNKNOWN)
    }

    /// How many faces carry each colour.
    #[doc(hidden)]
    pub fn face_counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.labels.len()];
        for colour in self.faces.iter().flat_map(|cube| cube.0) {
            counts[colour.index()] += 1;
        }
        counts
    }
}

#[derive(Serialize, Deserialize)]
struct Listed<S> {
    order: FaceOrder,
    cubes: Vec<[S; 6]>,
    /// Solutions name colours by number, so these are given if their numbers are not those of the lines above.
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    colours: Vec<S>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    keeps_case: bool,
}

impl Serialize for Cubes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut met = 0;
        let is_as_met = self.faces.iter().flat_map(|cube| self.order.list(cube)).all(|colour| {
            met += usize::from(colour.index() == met);
            colour.index() < met
        });
        let colours =
            if is_as_met { Vec::new() } else { self.colours().map(|colour| self.label(colour)).collect() };
        let cubes = self.faces.iter().map(|cube| self.line(cube)).collect();
        Listed { order: self.order, cubes, colours, keeps_case: self.case != Case::Ignored }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cubes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Cubes, D::Error> {
        let Listed::<String> { order, cubes, colours, keeps_case } = Listed::deserialize(deserializer)?;
        let case = if keeps_case { Case::Kept } else { Case::Ignored };
        let mut interner = Interner::new(case);
        for label in &colours {
            _ = interner.colour(label);
        }
        let cubes = Cubes { case, ..Cubes::interned(interner, order, cubes) };
        if cubes.face_counts().contains(&0) {
            Err(serde::de::Error::custom("a colour is on no cube"))
        } else {
            Ok(cubes)
        }
    }
}
