//! Inputs and mistakes for the tower problem.

use crate::case::{Case, Mistake, tumbled, wrong_pairings};
use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Budget, Cubes, Face, FaceOrder, Faces, Rotation};
use cubewright_solve::tower::{self, Count};
use fastrand::Rng;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

const LETTERS: [u8; 4] = *b"RGBY";

#[derive(Clone)]
pub struct Input([[u8; 6]; 4]);

type Standing = [Faces<u8>; 4];

impl Input {
    fn parse(text: &str) -> Input {
        Input(std::array::from_fn(|cube| std::array::from_fn(|face| text.as_bytes()[7 * cube + face])))
    }

    fn cubes(&self, order: FaceOrder) -> Cubes {
        Cubes::new(order, self.0.map(|line| line.map(|letter| char::from(letter).to_string())))
    }

    fn count(&self, order: FaceOrder, count: Count) -> i64 {
        let solution =
            tower::count(&self.cubes(order), count, &Budget::new()).expect("four cubes make a tower");
        solution.lower.try_into().unwrap_or(i64::MAX)
    }

    /// Every different way that the cubes can stand as a tower, under the symmetries that `allowed` passes.
    fn towers(&self, mirrors: bool, allowed: impl Fn(usize, Rotation) -> bool) -> Vec<Standing> {
        self.towers_checking(3, mirrors, allowed)
    }

    /// The same, if each cube is compared with only the `reach` cubes under it.
    fn towers_checking(
        &self,
        reach: usize,
        mirrors: bool,
        allowed: impl Fn(usize, Rotation) -> bool,
    ) -> Vec<Standing> {
        let mut towers = vec![[Faces([0; 6]); 4]];
        for (height, line) in self.0.into_iter().enumerate() {
            let rotations = Rotation::symmetries(mirrors).filter(|&rotation| allowed(height, rotation));
            let poses: BTreeSet<Faces<u8>> =
                rotations.map(|rotation| rotation.apply(&FaceOrder::TOWER.arrange(line))).collect();
            let mut taller = Vec::new();
            for mut tower in towers {
                for &pose in &poses {
                    let below = &tower[height.saturating_sub(reach)..height];
                    if below.iter().all(|cube| Face::SIDES.iter().all(|&side| cube[side] != pose[side])) {
                        tower[height] = pose;
                        taller.push(tower);
                    }
                }
            }
            towers = taller;
        }
        towers
    }
}

/// The sides from `start` round by `step`, and the faces that are also taken as seen, with a byte for each letter.
fn look(tower: &Standing, start: usize, step: usize, also_seen: &[(usize, Face)]) -> (u128, u64) {
    let (mut sides, mut others) = (0, 0);
    for cube in tower {
        for side in 0..4 {
            sides = sides << 8 | u128::from(cube[Face::SIDES[(start + step * side) % 4]]);
        }
    }
    for &(cube, face) in also_seen {
        others = others << 8 | u64::from(tower[cube][face]);
    }
    (sides, others)
}

/// The number of looks, where each of `turns` (a start and a step) gives the same one.
fn looks(towers: &[Standing], turns: &[(usize, usize)], also_seen: &[(usize, Face)]) -> i64 {
    let least = |tower| turns.iter().map(|&(start, step)| look(tower, start, step, also_seen)).min();
    let mut looks = Vec::from_iter(towers.iter().map(least));
    looks.sort_unstable();
    looks.dedup();
    looks.len() as i64
}

const TURNS: &[(usize, usize)] = &[(0, 1), (1, 1), (2, 1), (3, 1)];
const TOP: &[(usize, Face)] = &[(3, Face::U)];

impl Case for Input {
    const SIZE: Phrase = Phrase("measure-answer");
    const JUDGES_SECONDS: u64 = 1;
    const METHOD: Phrase = Phrase("method-tower");

    fn size(&self) -> i64 {
        self.count(FaceOrder::TOWER, Count::Views)
    }

    fn text(&self) -> String {
        self.0.iter().map(|line| String::from_utf8_lossy(line) + "\n").collect()
    }

    fn answers(&self) -> Vec<i64> {
        vec![self.count(FaceOrder::TOWER, Count::Views)]
    }

    fn witness(&self) -> String {
        let cubes = self.cubes(FaceOrder::TOWER);
        let mut lines = Vec::new();
        let listed = tower::for_each(&cubes, Count::Views, &Budget::new(), |tower| {
            let standing: Vec<_> = cubes
                .faces()
                .iter()
                .zip(&tower.rotations)
                .map(|(cube, turn)| cubes.labels(&turn.apply(cube)))
                .collect();
            let sides = Face::SIDES.map(|side| standing.iter().map(|cube| cube[side]).collect::<String>());
            lines.push(format!(
                "  {}\n",
                say!("witness-tower", sides = sides.join(" "), label = standing[3][Face::U])
            ));
            ControlFlow::Continue(())
        });
        listed.expect("four cubes make a tower");
        if lines.is_empty() {
            Phrase("witness-no-tower").into()
        } else {
            say!("witness-towers", lines = lines.concat())
        }
    }

    fn aimed() -> Vec<(String, Input)> {
        let cases = [
            ("sample", "YBRBRG GYBGBY RGBYYR YBGBYY"),
            ("one-colour-cubes", "RRRRRR GGGGGG BBBBBB YYYYYY"),
            ("half-turn-symmetry", "RGRGBB GRGRBB BYBYRR YBYBRR"),
            ("top-colour-counts", "RRRRRR GGGGGG BBBBBB YYYYRG"),
            ("bottom-colour-is-hidden", "RRRRGB GGGGGG BBBBBB YYYYYY"),
            ("inner-faces-are-hidden", "RRRRRR GGGGRB BBBBGY YYYYYY"),
            ("opposite-faces", "BGBYGR RBRRGY BBRYYG RRYGBY"),
            ("four-alike", "RGBYRG RGBYRG RGBYRG RGBYRG"),
            ("all-red", "RRRRRR RRRRRR RRRRRR RRRRRR"),
            ("three-colours-only", "RGBRGB GBRGBR BRGBRG RRGGBB"),
            ("instant-insanity", "RRGRBY YGBGRB GRYBRY RYGBGY"),
            ("many-solutions", "RGBYRB RGBYGY RGBYRB RGBYGY"),
            ("two-colour-cubes", "RRGGRG RRGGRG BBYYBY BBYYBY"),
        ];
        cases.map(|(name, text)| (name.to_owned(), Input::parse(text))).into()
    }

    /// Random towers nearly never have a solution, so most have one planted, often with equal sides.
    fn random(rng: &mut Rng) -> Input {
        let mut sides = [LETTERS; 4];
        let likeness = rng.u8(..4);
        for side in 0..4 {
            rng.shuffle(&mut sides[side]);
            if side > 0 && rng.u8(..4) < likeness {
                sides[side] = sides[rng.usize(..side)];
            }
        }
        let mut cubes = [0, 1, 2, 3].map(|cube| {
            let mut line: [u8; 6] = std::array::from_fn(|face| {
                sides.get(face).map_or(LETTERS[rng.usize(..4)], |side| side[cube])
            });
            if rng.u8(..3) == 0 {
                let pair = rng.usize(..2);
                (line[4], line[5]) = (line[pair], line[pair + 2]);
            }
            tumbled(FaceOrder::TOWER, line, rng)
        });
        if rng.u8(..6) == 0 {
            cubes[rng.usize(..4)][rng.usize(..6)] = LETTERS[rng.usize(..4)];
        }
        Input(cubes)
    }

    fn simpler(&self) -> Vec<Input> {
        let mut simpler = Vec::new();
        for (cube, letter) in (0..4).flat_map(|cube| LETTERS.map(|letter| (cube, letter))) {
            for faces in [0b111111, 0b110000, 0b000101, 0b001010, 1, 2, 4, 8, 16, 32] {
                let mut input = self.clone();
                for face in (0..6).filter(|face| faces >> face & 1 == 1) {
                    input.0[cube][face] = letter;
                }
                simpler.push(input);
            }
        }
        simpler
    }

    fn weight(&self) -> usize {
        self.0.iter().map(|line| line.iter().flat_map(|a| line.iter().filter(move |&b| a != b)).count()).sum()
    }

    fn mistakes() -> Vec<Mistake<Input>> {
        let by_count = |name, explanation: Phrase, count, divisor: i64| {
            Mistake::new(name, explanation, move |input: &Input| {
                vec![input.count(FaceOrder::TOWER, count) / divisor]
            })
        };
        let by_looks = |name, explanation: Phrase, tally: fn(&[Standing]) -> i64| {
            Mistake::new(name, explanation, move |input: &Input| {
                vec![tally(&input.towers(false, |_, _| true))]
            })
        };
        let placements = Phrase("mistake-tower-placements");
        let mut mistakes = vec![
            by_count("counts-placements", placements, Count::Placements, 1),
            by_count("counts-placements", placements, Count::Placements, 4),
            by_count("counts-placements", placements, Count::Placements, 8),
            by_count("upside-down", Phrase("mistake-tower-sides"), Count::Sides, 1),
            by_count("counts-selections", Phrase("mistake-tower-graph"), Count::Graph, 1),
            by_looks("divides-by-four", Phrase("mistake-tower-divides-by-four"), |towers| {
                looks(towers, &TURNS[..1], TOP) / 4
            }),
            by_looks("ignores-top", Phrase("mistake-tower-ignores-top"), |towers| looks(towers, TURNS, &[])),
            by_looks("sees-bottom", Phrase("mistake-tower-sees-bottom"), |towers| {
                looks(towers, TURNS, &[(3, Face::U), (0, Face::D)])
            }),
            by_looks("first-on-top", Phrase("mistake-tower-upside-down"), |towers| {
                looks(towers, TURNS, &[(0, Face::U)])
            }),
            by_looks("sees-inside", Phrase("mistake-tower-sees-inner-faces"), |towers| {
                looks(towers, TURNS, &[0, 1, 2, 3].map(|cube| [(cube, Face::U), (cube, Face::D)]).concat())
            }),
            by_looks("sees-inside", Phrase("mistake-tower-sees-every-top"), |towers| {
                looks(towers, TURNS, &[0, 1, 2, 3].map(|cube| (cube, Face::U)))
            }),
            by_looks("never-turns", Phrase("mistake-tower-counts-turns"), |towers| {
                looks(towers, &TURNS[..1], TOP)
            }),
            by_looks("mirrors-sides", Phrase("mistake-tower-reversed-sides"), |towers| {
                looks(towers, &[TURNS, &[(0, 3), (1, 3), (2, 3), (3, 3)]].concat(), TOP)
            }),
            by_looks("sorts-sides", Phrase("mistake-tower-sorts-sides"), |towers| {
                let sorted = |tower: &Standing| {
                    let mut sides = Face::SIDES.map(|side| tower.map(|cube| cube[side]));
                    sides.sort_unstable();
                    (sides, tower[3][Face::U])
                };
                towers.iter().map(sorted).collect::<BTreeSet<_>>().len() as i64
            }),
            Mistake::new("only-neighbours", Phrase("mistake-tower-neighbours-only"), |input: &Input| {
                vec![looks(&input.towers_checking(1, false, |_, _| true), TURNS, TOP)]
            }),
            by_looks("only-decides", Phrase("mistake-tower-only-decides"), |towers| {
                i64::from(!towers.is_empty())
            }),
            Mistake::new("mirrors-cubes", Phrase("mistake-tower-mirrors"), |input: &Input| {
                vec![looks(&input.towers(true, |_, _| true), TURNS, TOP)]
            }),
            Mistake::new("first-cube-fixed", Phrase("mistake-tower-first-fixed"), |input: &Input| {
                vec![looks(
                    &input.towers(false, |cube, rotation| cube > 0 || rotation == Rotation::IDENTITY),
                    TURNS,
                    TOP,
                )]
            }),
        ];
        for (order, explanation) in wrong_pairings(FaceOrder::TOWER) {
            mistakes.push(Mistake::new("wrong-opposites", explanation, move |input: &Input| {
                vec![input.count(order, Count::Views)]
            }));
        }
        mistakes
    }
}
