//! Inputs for the repainting problem.

mod inference;
mod input;
mod mistakes;

pub use input::Input;

use cubewright_core::messages::Phrase;
use cubewright_core::text::letters;
use input::{Dataset, ORDER};

use crate::case::{Case, Mistake, tumbled};
use crate::run::Program;
use cubewright_answer::ask::Question;
use cubewright_answer::report::Style;
use cubewright_core::{Budget, Cubes, Rotation};
use cubewright_solve::repaint;
use fastrand::Rng;

const NAME_STYLES: [&str; 7] = [
    "short-names",
    "longest-names",
    "names-differ-at-the-start",
    "prefix-names",
    "hyphenated-names",
    "anagram-names",
    "names-differ-in-the-middle",
];

/// One of 24 names that a careless comparison would confuse with the others of its style.
fn name(style: usize, number: usize) -> String {
    match style {
        0 => letters(number),
        1 => format!("a-very-long-colour-name{}", letters(number)),
        2 => format!("{}-very-long-colour-names", letters(number)),
        3 => "a".repeat(number + 1),
        4 => "abcdef"
            .chars()
            .enumerate()
            .flat_map(|(at, letter)| [Some(letter), (number >> at & 1 == 1).then_some('-')])
            .flatten()
            .collect(),
        5 => {
            let mut letters = vec!['a', 'b', 'c', 'd'];
            [number / 6, number / 2 % 3, number % 2, 0].map(|pick| letters.remove(pick)).iter().collect()
        }
        _ => format!("pale-yellow{}ish-sea-blue", letters(number)),
    }
}

fn random_dataset(rng: &mut Rng, cubes: usize, name: impl Fn(usize) -> String) -> Dataset {
    let colours = [2, 3, 4, 6, 6, 8, 12, 24][rng.usize(..8)];
    let model = if rng.bool() { [0, 1, 2, 3, 4, 5] } else { [(); 6].map(|()| rng.usize(..colours)) };
    let worn = rng.u8(..=6);
    let cube = |_| {
        let mut line = model.map(|colour| if rng.u8(..6) < worn { rng.usize(..colours) } else { colour });
        if rng.u8(..6) == 0 {
            line.swap(rng.usize(..6), rng.usize(..6));
        }
        tumbled(ORDER, line, rng).map(&name)
    };
    (0..cubes).map(cube).collect()
}

impl Case for Input {
    const SIZE: Phrase = Phrase("measure-cubes");
    const JUDGES_SECONDS: u64 = 3;
    const METHOD: Phrase = Phrase("method-repaint");

    fn size(&self) -> i64 {
        self.0.iter().map(Vec::len).max().unwrap_or_default() as i64
    }

    fn text(&self) -> String {
        let dataset = |cubes: &Dataset| {
            format!("{}\n{}", cubes.len(), cubes.iter().map(|cube| cube.join(" ") + "\n").collect::<String>())
        };
        self.0.iter().map(dataset).collect::<String>() + "0\n"
    }

    fn answers(&self) -> Vec<i64> {
        self.fewest_repaints()
    }

    fn witness(&self) -> String {
        let show = |cubes: &Dataset| {
            let cubes = Cubes::new(ORDER, cubes.clone());
            let answer = Question::repaint(repaint::Options::new()).ask(cubes, &Budget::new());
            answer.expect("any cubes can be repainted").text(Style::Show)
        };
        self.0.iter().map(show).collect::<Vec<_>>().join("\n")
    }

    fn aimed() -> Vec<(String, Input)> {
        let mut cases: Vec<(String, Input)> = [
            ("sample", include_str!("../../packages/repaint.in")),
            ("one-cube", "1 a b c d e f 0"),
            ("mirror-image", "2 a b c d e f f b c d e a 0"),
            ("target-is-no-given-cube", "3 x b c d e f a y c d e f a b z d e f 0"),
            ("one-colour-cubes", "4 a a a a a a b b b b b b c c c c c c d d d d d d 0"),
            ("easy-then-hard", "2 a a a a a a a a a a a a 2 a a a a a a b b b b b b 0"),
            (
                "hard-then-easy",
                "3 a b c d e f g h i j k l m n o p q r 1 a b c d e f 2 a b c d e f a b c d e f 0",
            ),
        ]
        .map(|(name, text)| (name.to_owned(), Input::parse(text)))
        .into();
        let distinct = |style: usize, cubes: usize| {
            (0..cubes).map(|cube| std::array::from_fn(|face| name(style, 6 * cube + face))).collect()
        };
        // Each cube position needs each of the 24 rotations once. Four cubes are slow, so they come in parts.
        for (cubes, parts) in [(2, 1), (3, 1), (4, 4)] {
            let turned = |turn: usize| {
                let rotation = |cube: usize| Rotation::nth(turn * [0, 1, 5, 7][cube]);
                (0..cubes)
                    .map(|cube| {
                        ORDER.list(&rotation(cube).apply(&ORDER.arrange([0, 1, 2, 3, 4, 5]))).map(letters)
                    })
                    .collect()
            };
            cases.extend((0..parts).map(|part| {
                (
                    format!("every-rotation-{cubes}-cubes-{}", part + 1),
                    Input((part..24).step_by(parts).map(turned).collect()),
                )
            }));
        }
        let rng = &mut Rng::with_seed(0);
        for (style, title) in NAME_STYLES.into_iter().enumerate() {
            let mixed = (0..8).map(|index| random_dataset(rng, 2 + index % 2, |number| name(style, number)));
            cases.push((title.into(), Input([distinct(style, 4)].into_iter().chain(mixed).collect())));
        }
        let fresh =
            (0..400).map(|index| random_dataset(rng, 1 + index % 2, |number| letters(24 * index + number)));
        cases.push(("many-datasets-many-names".into(), Input(fresh.collect())));
        cases
    }

    fn random(rng: &mut Rng) -> Input {
        let style = if rng.bool() { 0 } else { rng.usize(..NAME_STYLES.len()) };
        let sizes: Vec<usize> =
            (0..rng.usize(1..=8)).map(|_| [1, 2, 2, 3, 3, 4, 4, 4][rng.usize(..8)]).collect();
        Input(
            sizes.into_iter().map(|cubes| random_dataset(rng, cubes, |number| name(style, number))).collect(),
        )
    }

    fn packed(cases: &[Input]) -> Option<Input> {
        Some(Input(cases.iter().flat_map(|case| case.0.clone()).collect()))
    }

    fn simpler(&self) -> Vec<Input> {
        let mut simpler = Vec::new();
        let mut edit = |change: &dyn Fn(&mut Vec<Dataset>)| {
            let mut datasets = self.0.clone();
            change(&mut datasets);
            simpler.push(Input(datasets));
        };
        // Runs of datasets go first, halving in length; in a long input only the long runs are tried.
        for length in (1..6).map(|shift| self.0.len() >> shift).filter(|&length| length > 0) {
            for start in (0..self.0.len()).step_by(length) {
                edit(&|datasets| drop(datasets.drain(start..(start + length).min(self.0.len()))));
            }
        }
        for (index, cubes) in self.0.iter().enumerate().filter(|(_, cubes)| cubes.len() > 1).take(16) {
            for cube in 0..cubes.len() {
                edit(&|datasets| drop(datasets[index].remove(cube)));
            }
        }
        let names = self.names();
        if names.len() <= 100 {
            simpler.push(
                self.renamed(|name| letters(names.iter().position(|&known| known == name).unwrap_or(0))),
            );
            let unused = (0..).map(letters).find(|word| !names.contains(&word.as_str())).unwrap_or_default();
            for (index, &old) in names.iter().enumerate() {
                for new in names[..index].iter().take(3).copied().chain([unused.as_str()]) {
                    simpler.push(self.renamed(|name| if name == old { new } else { name }.to_owned()));
                }
            }
        }
        simpler
    }

    fn weight(&self) -> usize {
        let names = self.names();
        100 * self.text().len()
            + 30 * names.len()
            + names.iter().map(|name| usize::from(name.as_bytes()[0] - b'a')).sum::<usize>()
    }

    fn datasets(&self) -> Vec<Input> {
        self.0.iter().map(|cubes| Input(vec![cubes.clone()])).collect()
    }

    fn infer<E>(&self, program: &mut Program<E>) -> Result<Option<String>, E> {
        inference::infer(self, program)
    }

    fn mistakes() -> Vec<Mistake<Input>> {
        mistakes::all()
    }
}
