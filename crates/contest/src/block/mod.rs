//! Inputs and mistakes for the dice problem.

mod inference;
mod input;

pub use input::Input;

use crate::case::{Case, Mistake, wrong_pairings};
use crate::run::Program;
use cubewright_answer::report::block_sums;
use cubewright_core::FaceOrder;
use cubewright_core::messages::{Phrase, say};
use cubewright_solve::block::{self, Options};
use fastrand::Rng;

fn wrapped(number: i64) -> i64 {
    (number as i32).into()
}

/// A mistake that leaves N = 1 right.
fn beyond_one(
    name: &'static str,
    explanation: impl Into<String>,
    solve: impl Fn(&Input) -> i64 + 'static,
) -> Mistake<Input> {
    Mistake::new(name, explanation, move |input: &Input| {
        vec![if input.side == 1 { input.right() } else { solve(input) }]
    })
}

/// A mistake only at N = 1.
fn at_one(name: &'static str, explanation: Phrase, solve: fn(&Input) -> i64) -> Mistake<Input> {
    Mistake::new(name, explanation, move |input: &Input| {
        vec![if input.side == 1 { solve(input) } else { input.right() }]
    })
}

/// Wrong numbers of dice that show one face, or two, each with what it forgets.
fn miscounts() -> Vec<Mistake<Input>> {
    type Miscount = (&'static str, fn(i64) -> i64);
    let faces: [Miscount; 3] = [
        ("5(N−2)²", |n| 5 * (n - 2) * (n - 2)),
        ("6(N−2)²", |n| 6 * (n - 2) * (n - 2)),
        ("4(N−1)(N−2)", |n| 4 * (n - 1) * (n - 2)),
    ];
    let edges: [Miscount; 3] =
        [("8(N−2)", |n| 8 * (n - 2)), ("12(N−2)", |n| 12 * (n - 2)), ("8(N−1)", |n| 8 * (n - 1))];
    let miscount = |shown: usize, right: Miscount, (text, count): Miscount| {
        let explanation = say!("mistake-block-miscount", formula = text, faces = shown, right = right.0);
        beyond_one("wrong-cells", &explanation, move |input| {
            input.right()
                + (count(input.side) - right.1(input.side))
                    * input.smaller_of_pairs()[..shown].iter().sum::<i64>()
        })
    };
    let faces = faces.map(|wrong| miscount(1, ("(N−2)² + 4(N−1)(N−2)", |n| (n - 2) * (5 * n - 6)), wrong));
    faces
        .into_iter()
        .chain(edges.map(|wrong| miscount(2, ("4(N−2) + 4(N−1)", |n| 8 * n - 12), wrong)))
        .collect()
}

impl Case for Input {
    const SIZE: Phrase = Phrase("measure-side");
    const JUDGES_SECONDS: u64 = 2;
    const METHOD: Phrase = Phrase("method-block");

    fn size(&self) -> i64 {
        self.side
    }

    fn growing(&self) -> Vec<Input> {
        let sides =
            std::iter::successors(Some(4), |side| Some(side * 3 / 2)).take_while(|&side| side <= 1_000_000);
        sides.map(|side| Input { side, ..*self }).collect()
    }

    fn resized(&self, side: i64) -> Option<Input> {
        (1..=1_000_000).contains(&side).then_some(Input { side, ..*self })
    }

    fn text(&self) -> String {
        format!("{}\n{}\n", self.side, self.die.map(|number| number.to_string()).join(" "))
    }

    fn answers(&self) -> Vec<i64> {
        vec![self.right()]
    }

    fn witness(&self) -> String {
        let problem = self.problem(FaceOrder::BLOCK);
        block_sums(&problem, &block::solve(&problem, Options::new()))
    }

    fn aimed() -> Vec<(String, Input)> {
        let rising = [1, 2, 3, 4, 5, 6];
        let uneven = [47, 43, 50, 41, 49, 37];
        let mut cases: Vec<(String, i64, [i64; 6])> = [
            ("sample-1", 2, rising),
            ("sample-2", 3, rising),
            ("sample-3", 1_000_000, [50; 6]),
            ("sample-4", 10, [1, 1, 1, 1, 50, 1]),
            ("one-die-all-ones", 1, [1; 6]),
            ("one-die-all-fifties", 1, [50; 6]),
            ("one-die-tied-largest", 1, [9, 2, 9, 3, 9, 4]),
            ("two-all-fifties", 2, [50; 6]),
            ("largest-all-ones", 1_000_000, [1; 6]),
            ("largest-uneven", 1_000_000, uneven),
            ("largest-odd", 999_999, uneven),
        ]
        .map(|(name, side, die)| (name.into(), side, die))
        .into();
        for at in 0..6 {
            let with = |number: i64, mut die: [i64; 6]| {
                die[at] = number;
                die
            };
            cases.push((format!("one-die-largest-at-{}", at + 1), 1, with(40, [3, 5, 2, 7, 11, 13])));
            cases.push((format!("smallest-at-{}", at + 1), 4 + at as i64, with(1, uneven)));
        }
        // Each edge and each corner of the die is the best one once, and each opposite pair is a trap.
        for faces in (0..64u32).filter(|faces| matches!(faces.count_ones(), 2 | 3)) {
            let positions: Vec<usize> = (0..6).filter(|at| faces >> at & 1 == 1).collect();
            let opposite = positions.iter().any(|at| positions.contains(&(5 - at)));
            let name: Vec<String> = positions.iter().map(|at| (at + 1).to_string()).collect();
            let die =
                std::array::from_fn(|at| if positions.contains(&at) { 1 + at as i64 } else { uneven[at] });
            if positions.len() == 2 || !opposite {
                cases.push((
                    format!("small-{}-{}", if opposite { "opposite" } else { "adjacent" }, name.join("-")),
                    2 + i64::from(faces % 4),
                    die,
                ));
            }
        }
        cases.extend(
            [3_500, 5_000, 21_000, 46_400, 70_000].map(|side| (format!("past-32-bits-{side}"), side, uneven)),
        );
        cases.into_iter().map(|(name, side, die)| (name, Input { side, die })).collect()
    }

    fn random(rng: &mut Rng) -> Input {
        let side = match rng.u8(..8) {
            0 => 1,
            1 | 2 => rng.i64(2..6),
            3 => 1_000_000 - rng.i64(0..3),
            4 => 10i64.pow(rng.u32(1..=6)),
            _ => {
                let digits = rng.u32(1..=6);
                rng.i64(2..=10i64.pow(digits))
            }
        };
        let numbers = [1..=50, 1..=50, 1..=3, 48..=50, 1..=12][rng.usize(..5)].clone();
        Input { side, die: [(); 6].map(|()| rng.i64(numbers.clone())) }
    }

    fn simpler(&self) -> Vec<Input> {
        let lower = |number: i64| {
            [1, 2, 3]
                .into_iter()
                .chain((1..20).map(move |shift| number - (number >> shift)))
                .chain([number - 1])
                .filter(move |lower| (1..number).contains(lower))
        };
        let mut simpler: Vec<Input> = lower(self.side).map(|side| Input { side, ..*self }).collect();
        let rank = |number: i64| 1 + self.die.iter().filter(|&&other| other < number).count() as i64;
        let ranked = self.die.map(rank);
        simpler.extend([1, 2, 3, 6].map(|most| Input { die: ranked.map(|rank| rank.min(most)), ..*self }));
        for (at, number) in (0..6).flat_map(|at| lower(self.die[at]).map(move |number| (at, number))) {
            simpler.push(Input {
                die: std::array::from_fn(|face| if face == at { number } else { self.die[face] }),
                ..*self
            });
        }
        simpler.dedup_by_key(|input| (input.side, input.die));
        simpler
    }

    fn weight(&self) -> usize {
        (self.side + self.die.iter().sum::<i64>()) as usize
    }

    fn infer<E>(&self, program: &mut Program<E>) -> Result<Option<String>, E> {
        inference::infer(self, program)
    }

    fn mistakes() -> Vec<Mistake<Input>> {
        let overflow = Phrase("mistake-block-overflow");
        let whole = |name, explanation: Phrase, solve: fn(&Input) -> i64| {
            Mistake::new(name, explanation, move |input: &Input| vec![solve(input)])
        };
        let mut mistakes = vec![
            at_one("hides-smallest", Phrase("mistake-block-hides-smallest"), |input| {
                input.sorted()[1..].iter().sum()
            }),
            at_one("hides-last", Phrase("mistake-block-hides-last"), |input| input.die[..5].iter().sum()),
            at_one("hides-nothing", Phrase("mistake-block-hides-nothing"), |input| input.die.iter().sum()),
            at_one("formula-at-one", Phrase("mistake-block-no-special-case"), |input| {
                input.formula(input.smaller_of_pairs(), |cells| cells)
            }),
            at_one("formula-at-one", Phrase("mistake-block-no-special-case"), |input| {
                let [a, b, c, ..] = input.sorted();
                input.formula([a, b, c], |cells| cells)
            }),
            beyond_one("as-text", Phrase("mistake-block-sorts-text"), |input| {
                let mut numbers = input.smaller_of_pairs();
                numbers.sort_by_key(i64::to_string);
                input.formula(numbers, |cells| cells)
            }),
            beyond_one("opposite-faces", Phrase("mistake-block-shows-opposites"), |input| {
                let [a, b, c, ..] = input.sorted();
                input.formula([a, b, c], |cells| cells)
            }),
            whole("overflow", overflow, |input| wrapped(input.right())),
            whole("overflow", overflow, |input| (input.right() as u32).into()),
            beyond_one("overflow", Phrase("mistake-block-widens-late"), |input| {
                input.formula(input.smaller_of_pairs(), wrapped)
            }),
            whole("float", Phrase("mistake-block-floats"), |input| input.right() as f32 as i64),
            whole("no-table", Phrase("mistake-block-counts-underside"), |input| {
                input.sum(FaceOrder::BLOCK, Options::new().table(false))
            }),
            beyond_one("no-table", Phrase("mistake-block-counts-underside"), |input| {
                input.sum(FaceOrder::BLOCK, Options::new().table(false))
            }),
            beyond_one("one-number", Phrase("mistake-block-one-number"), |input| {
                5 * input.side * input.side * input.sorted()[0]
            }),
        ];
        let as_text = Phrase("mistake-block-compares-text");
        mistakes.extend([false, true].map(|sorted_so| {
            beyond_one("as-text", as_text, move |input| {
                input.formula(input.smaller_as_text(sorted_so), |cells| cells)
            })
        }));
        mistakes.push(at_one("as-text", Phrase("mistake-block-one-die-text"), |input| {
            input.die.iter().sum::<i64>()
                - input.die.into_iter().max_by_key(i64::to_string).unwrap_or_default()
        }));
        mistakes.push(beyond_one("unsorted", Phrase("mistake-block-unsorted-minima"), |input| {
            input.formula([0, 1, 2].map(|at| input.die[at].min(input.die[5 - at])), |cells| cells)
        }));
        mistakes.extend(miscounts());
        for (order, explanation) in wrong_pairings(FaceOrder::BLOCK) {
            mistakes.push(Mistake::new("wrong-opposites", explanation, move |input: &Input| {
                vec![input.sum(order, Options::new())]
            }));
        }
        mistakes
    }
}
