//! An input of the dice problem, and the ways that solutions work it out.

use cubewright_core::FaceOrder;
use cubewright_solve::block::{self, Die, Options, Problem, Solid};

#[derive(Clone)]
pub struct Input {
    pub side: i64,
    pub die: [i64; 6],
}

impl Input {
    pub fn problem(&self, order: FaceOrder) -> Problem {
        let die = Die::new(order.arrange(self.die.map(|number| number as i32)));
        Problem::new(Solid::Box([self.side as u32; 3]), vec![die])
            .expect("contest inputs are within the limits")
    }

    pub fn sum(&self, order: FaceOrder, options: Options) -> i64 {
        block::solve(&self.problem(order), options).sum as i64
    }

    pub fn right(&self) -> i64 {
        self.sum(FaceOrder::BLOCK, Options::new())
    }

    pub fn sorted(&self) -> [i64; 6] {
        let mut numbers = self.die;
        numbers.sort_unstable();
        numbers
    }

    /// The smaller number of each opposite pair, ascending.
    pub fn smaller_of_pairs(&self) -> [i64; 3] {
        let mut numbers = FaceOrder::BLOCK.arrange(self.die).pairs().map(|[a, b]| a.min(b));
        numbers.sort_unstable();
        numbers
    }

    /// The same, had the numbers been compared as text within each pair, and perhaps in sorting too.
    pub fn smaller_as_text(&self, also_sorted_so: bool) -> [i64; 3] {
        let mut numbers = FaceOrder::BLOCK
            .arrange(self.die)
            .pairs()
            .map(|[a, b]| std::cmp::min_by_key(a, b, i64::to_string));
        numbers.sort_by_key(|&number| (also_sorted_so.then(|| number.to_string()), number));
        numbers
    }

    /// The usual formula, with the three numbers that corners show. `narrow` is applied to each count of cells.
    pub fn formula(&self, [a, b, c]: [i64; 3], narrow: fn(i64) -> i64) -> i64 {
        let [one, two, three] = counts(self.side);
        narrow(one) * a + narrow(two) * (a + b) + three * (a + b + c)
    }
}

/// How many dice of a cube on a table show one, two and three faces. With n to a side, four top corners show three. The
/// top edges have n − 2 each and the upright ones n − 1, which is 8n − 12. The top has (n − 2)² with one face, and each
/// side (n − 2)(n − 1), which is (n − 2)(5n − 6).
pub fn counts(side: i64) -> [i64; 3] {
    [(side - 2) * (5 * side - 6), 8 * side - 12, 4]
}
