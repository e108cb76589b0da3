//! What the three contest problems share: valid inputs, and mistakes modelled as small solvers.

use super::run::Program;
use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Face, FaceOrder};
use fastrand::Rng;

/// A valid input of one contest problem.
pub trait Case: Clone + Sized + 'static {
    /// What [`Case::size`] measures.
    const SIZE: Phrase;
    const JUDGES_SECONDS: u64;
    /// How the problem is solved, in a few lines.
    const METHOD: Phrase;

    fn text(&self) -> String;

    fn size(&self) -> i64;

    /// Inputs like this one of growing size, to time a program on.
    fn growing(&self) -> Vec<Self> {
        Vec::new()
    }

    /// The right answer to each dataset.
    fn answers(&self) -> Vec<i64>;

    /// The right answer's witness, for a person.
    fn witness(&self) -> String;

    /// The samples, then inputs aimed at limits and known mistakes, each with a telling name.
    fn aimed() -> Vec<(String, Self)>;

    fn random(rng: &mut Rng) -> Self;

    /// Valid inputs that may be simpler, the boldest changes first.
    fn simpler(&self) -> Vec<Self>;

    /// Shrinking only accepts an input that is lighter, and so ends.
    fn weight(&self) -> usize;

    /// This input at another size, if that can be chosen freely.
    fn resized(&self, _size: i64) -> Option<Self> {
        None
    }

    /// Each dataset as an input of its own.
    fn datasets(&self) -> Vec<Self> {
        vec![self.clone()]
    }

    /// One input with the datasets of all, if the format has several.
    fn packed(_cases: &[Self]) -> Option<Self> {
        None
    }

    fn mistakes() -> Vec<Mistake<Self>>;

    /// Why a program fails this input, which has been shrunk, from its answers to others that are made to tell. The
    /// reason has then predicted its answers to fresh ones.
    fn infer<E>(&self, _program: &mut Program<E>) -> Result<Option<String>, E> {
        Ok(None)
    }
}

pub type Solver<C> = Box<dyn Fn(&C) -> Vec<i64>>;

/// A way of going wrong, modelled as a small solver.
pub struct Mistake<C> {
    /// Variants of one mistake share a name.
    pub name: &'static str,
    pub explanation: String,
    pub solve: Solver<C>,
}

impl<C> Mistake<C> {
    pub fn new(
        name: &'static str,
        explanation: impl Into<String>,
        solve: impl Fn(&C) -> Vec<i64> + 'static,
    ) -> Mistake<C> {
        Mistake { name, explanation: explanation.into(), solve: Box::new(solve) }
    }
}

/// A face order for each of the 14 wrong ways to pair a line's positions, with the explanation of that mistake.
pub fn wrong_pairings(right: FaceOrder) -> Vec<(FaceOrder, String)> {
    let describe = |order: FaceOrder| {
        let mut pairs =
            order.arrange([1, 2, 3, 4, 5, 6]).pairs().map(|[a, b]| format!("{}-{}", a.min(b), a.max(b)));
        pairs.sort();
        pairs.join(", ")
    };
    let order = |code: usize| {
        let mut free = vec![0, 1, 2, 3, 4, 5];
        let mut faces = Face::ALL;
        for (face, pick) in Face::ALL.into_iter().zip([0, code / 3, 0, code % 3, 0, 0]) {
            faces[free.remove(pick)] = face;
        }
        FaceOrder::new(faces)
    };
    let explain = |order| say!("mistake-wrong-opposites", taken = describe(order), right = describe(right));
    (0..15)
        .filter_map(order)
        .filter(|&order| describe(order) != describe(right))
        .map(|order| (order, explain(order)))
        .collect()
}

/// A line of the same cube, turned at random.
pub fn tumbled<T: Copy>(order: FaceOrder, line: [T; 6], rng: &mut Rng) -> [T; 6] {
    let rotation = rng.choice(cubewright_core::Rotation::all()).expect("there are 24 rotations");
    order.list(&rotation.apply(&order.arrange(line)))
}
