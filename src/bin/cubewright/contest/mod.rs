//! Testing other people's programs on the three contest problems.

mod block;
mod program;
mod repaint;
pub mod stress;
pub mod test_set;
mod tower;

use cubewright::report::{Report, Style};
use cubewright::{Face, FaceOrder};
use fastrand::Rng;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Job {
    Repaint,
    Tower,
    Block,
}

/// A valid input of one contest problem.
trait Case: Clone + Sized + 'static {
    const JOB: &str;

    fn text(&self) -> String;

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

    /// Each dataset as an input of its own.
    fn datasets(&self) -> Vec<Self> {
        vec![self.clone()]
    }

    fn mistakes() -> Vec<Mistake<Self>>;
}

type Solver<C> = Box<dyn Fn(&C) -> Vec<i64>>;

/// A way of going wrong, modelled as a small solver.
struct Mistake<C> {
    /// Variants of one mistake share a name.
    name: &'static str,
    explanation: String,
    solve: Solver<C>,
}

impl<C> Mistake<C> {
    fn new(
        name: &'static str,
        explanation: impl Into<String>,
        solve: impl Fn(&C) -> Vec<i64> + 'static,
    ) -> Mistake<C> {
        Mistake { name, explanation: explanation.into(), solve: Box::new(solve) }
    }
}

fn shown(report: Report) -> String {
    let mut text = Vec::new();
    report
        .write(Style::Show, &mut text)
        .map(|()| String::from_utf8_lossy(&text).into_owned())
        .unwrap_or_default()
}

/// A face order for each of the 14 wrong ways to pair a line's positions, with the explanation of that mistake.
fn wrong_pairings(right: FaceOrder) -> Vec<(FaceOrder, String)> {
    let describe = |order: FaceOrder| {
        let mut pairs =
            order.arrange([1, 2, 3, 4, 5, 6]).pairs().map(|[a, b]| format!("{}-{}", a.min(b), a.max(b)));
        pairs.sort();
        pairs.join(", ")
    };
    let order = |code: usize| {
        let (mut free, mut faces) = (vec![0, 1, 2, 3, 4, 5], Face::ALL);
        for (face, pick) in Face::ALL.into_iter().zip([0, code / 3, 0, code % 3, 0, 0]) {
            faces[free.remove(pick)] = face;
        }
        FaceOrder::new(faces)
    };
    let explain = |order| {
        format!(
            "it takes the positions {} as opposite faces, but the opposite positions are {}",
            describe(order),
            describe(right)
        )
    };
    (0..15)
        .filter_map(order)
        .filter(|&order| describe(order) != describe(right))
        .map(|order| (order, explain(order)))
        .collect()
}

/// A line of the same cube, turned at random.
fn tumbled<T: Copy>(order: FaceOrder, line: [T; 6], rng: &mut Rng) -> [T; 6] {
    let rotation = rng.choice(cubewright::Rotation::all()).unwrap_or(cubewright::Rotation::IDENTITY);
    order.list(&rotation.apply(&order.arrange(line)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use cubewright::read::{self, Datasets};

    fn check<C: Case>(is_strict: impl Fn(&[u8], read::Options) -> bool) {
        let set = test_set::cases::<C>();
        assert!((30..=100).contains(&set.len()), "{} tests", set.len());
        for mistake in C::mistakes() {
            assert!(
                set.iter().any(|(_, case)| (mistake.solve)(case) != case.answers()),
                "no test fails: {}",
                mistake.explanation
            );
        }
        let mut rng = Rng::with_seed(1);
        let random: Vec<C> = (0..50).map(|_| C::random(&mut rng)).collect();
        let simpler = random.iter().take(5).flat_map(C::simpler);
        for case in set.into_iter().map(|(_, case)| case).chain(simpler).chain(random.clone()) {
            assert!(is_strict(case.text().as_bytes(), read::Options::new().strict(true)), "{}", case.text());
        }
    }

    #[test]
    fn test_sets_are_strictly_valid_and_fail_every_modelled_mistake() {
        check::<repaint::Input>(|text, options| Datasets::repaint(text, options).all(|cubes| cubes.is_ok()));
        check::<tower::Input>(|text, options| Datasets::tower(text, options).only().is_ok());
        check::<block::Input>(|text, options| read::block(text, None, options).is_ok());
    }
}
