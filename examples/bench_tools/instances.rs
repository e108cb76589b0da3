//! Benchmark instances. The same arguments, the last of which is a seed, give the same bytes everywhere.

use cubewright::{Face, FaceOrder, Rotation};
use std::io::{self, Write};

/// SplitMix64.
struct Source(u64);

impl Source {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mix = |z: u64, (shift, factor): (u32, u64)| (z ^ z >> shift).wrapping_mul(factor);
        let mixed =
            [(30, 0xBF58_476D_1CE4_E5B9), (27, 0x94D0_49BB_1331_11EB), (31, 1)].into_iter().fold(self.0, mix);
        (mixed % bound as u64) as usize
    }

    /// Each colour `copies` times, shuffled.
    fn deck(&mut self, colours: usize, copies: usize) -> Vec<usize> {
        self.cards(colours, colours * copies)
    }

    /// The colours in turn until there are enough cards, shuffled.
    fn cards(&mut self, colours: usize, cards: usize) -> Vec<usize> {
        let mut deck: Vec<usize> = (0..cards).map(|card| card % colours).collect();
        (1..deck.len()).rev().for_each(|last| deck.swap(last, self.below(last + 1)));
        deck
    }

    fn line(&mut self, colours: usize) -> [usize; 6] {
        [(); 6].map(|()| self.below(colours))
    }
}

/// The rotations in a fixed order that is part of each instance's definition.
fn rotations() -> Vec<Rotation> {
    let turns = [Rotation::bringing(Face::U, Face::L), Rotation::bringing(Face::F, Face::D)];
    let mut found = vec![Rotation::IDENTITY];
    for from in 0..24 {
        for next in turns.map(|turn| found[from].then(turn.unwrap())) {
            found.extend((!found.contains(&next)).then_some(next));
        }
    }
    found
}

fn letters(colour: usize) -> String {
    (colour / 26).checked_sub(1).map(letters).unwrap_or_default()
        + &"abcdefghijklmnopqrstuvwxyz"[colour % 26..][..1]
}

pub fn write(family: &str, numbers: &[usize], out: &mut impl Write) -> io::Result<()> {
    let (&seed, numbers) = numbers.split_last().ok_or(io::Error::other("expected a seed"))?;
    let source = &mut Source(seed as u64);
    let rotations = rotations();
    let tumble = |order: FaceOrder, line, source: &mut Source| {
        order.list::<usize>(&rotations[source.below(24)].apply(&order.arrange(line)))
    };
    let numbered =
        |line: &[usize]| line.iter().map(|colour| (colour + 1).to_string()).collect::<Vec<_>>().join(" ");
    match (family, numbers) {
        ("repaint-judge", &[datasets]) => {
            for cube in 0..4 * datasets {
                writeln!(
                    out,
                    "{}{}",
                    if cube % 4 == 0 { "4\n" } else { "" },
                    source.line(6).map(letters).join(" ")
                )?;
            }
        }
        ("repaint-random" | "repaint-noisy", &[cubes, colours]) => {
            writeln!(out, "{cubes}")?;
            let model = (family == "repaint-noisy").then(|| source.line(colours));
            for _ in 0..cubes {
                let worn = model.map(|model| {
                    model.map(|colour| if source.below(10) < 4 { source.below(colours) } else { colour })
                });
                let line = if let Some(worn) = worn {
                    tumble(FaceOrder::REPAINT, worn, source)
                } else {
                    source.line(colours)
                };
                writeln!(out, "{}", line.map(letters).join(" "))?;
            }
        }
        ("tower-balanced", &[cubes]) => {
            source.deck(cubes, 6).chunks(6).try_for_each(|line| writeln!(out, "{}", numbered(line)))?
        }
        ("repaint-distinct", &[cubes]) => {
            writeln!(out, "{cubes}")?;
            for cube in 0..cubes {
                writeln!(
                    out,
                    "{}",
                    [0, 1, 2, 3, 4, 5].map(|face| format!("c{}", 6 * cube + face)).join(" ")
                )?;
            }
        }
        ("tower-typo", &[cubes]) => {
            let mut deck = source.deck(cubes, 6);
            deck[0] = cubes;
            deck.chunks(6).try_for_each(|line| writeln!(out, "{}", numbered(line)))?
        }
        ("tower-short", &[cubes]) => source
            .deck(cubes + 1, 6)
            .chunks(6)
            .skip(1)
            .try_for_each(|line| writeln!(out, "{}", numbered(line)))?,
        ("tower-twins", &[cubes, colours]) => {
            let deck = source.cards(colours, 6 * cubes.div_ceil(2));
            for cube in 0..cubes {
                let line = std::array::from_fn(|face| deck[6 * (cube / 2) + face]);
                writeln!(out, "{}", numbered(&tumble(FaceOrder::TOWER, line, source)))?;
            }
        }
        ("tower-loops", &[cubes]) => {
            let [first, second, third] = [(); 3].map(|()| source.deck(cubes, 1));
            for ((a, b), c) in first.into_iter().zip(second).zip(third) {
                writeln!(out, "{}", numbered(&[a, b, a, b, c, c]))?;
            }
        }
        ("tower-random", &[cubes, colours]) => {
            (0..cubes).try_for_each(|_| writeln!(out, "{}", numbered(&source.line(colours))))?
        }
        ("tower-loose", &[cubes, colours]) => {
            let sides = [(); 4].map(|()| source.deck(colours, 1));
            let lines: Vec<[usize; 6]> = (0..cubes)
                .map(|cube| {
                    std::array::from_fn(|face| {
                        sides.get(face).map_or_else(|| source.below(colours), |side| side[cube])
                    })
                })
                .collect();
            for line in lines {
                writeln!(out, "{}", numbered(&tumble(FaceOrder::TOWER, line, source)))?;
            }
        }
        ("tower-planted", &[cubes]) => {
            let sides = [(); 4].map(|()| source.deck(cubes, 1));
            let hidden = source.deck(cubes, 2);
            for cube in 0..cubes {
                let line = std::array::from_fn(|face| {
                    if face < 4 { sides[face][cube] } else { hidden[2 * cube + face - 4] }
                });
                writeln!(out, "{}", numbered(&tumble(FaceOrder::TOWER, line, source)))?;
            }
        }
        // A slab two dice thick, so that nearly every cell shows, with about twice the dice that it needs.
        ("dice", &[kinds, largest]) => {
            writeln!(out, "{} 2 {0}", (kinds * 12).isqrt())?;
            for _ in 0..kinds {
                let numbers = source.line(2 * largest + 1).map(|number| number as i64 - largest as i64);
                writeln!(
                    out,
                    "{} x{}",
                    numbers.map(|number| number.to_string()).join(" "),
                    1 + source.below(99)
                )?;
            }
        }
        // A hollow ball with a window in its top, so that air must find its way in.
        ("bowl", &[side]) => {
            let offset = |at: usize| (2 * at).abs_diff(side - 1).pow(2);
            for (y, z) in (0..side).flat_map(|z| (0..side).map(move |y| (y, z))) {
                let in_shell =
                    |x| (side * side * 3 / 4..side * side).contains(&(offset(x) + offset(y) + offset(z)));
                let is_window = |x| 2 * z > side && offset(x) + offset(y) < side;
                let cells: String =
                    (0..side).map(|x| if in_shell(x) && !is_window(x) { '#' } else { '.' }).collect();
                writeln!(out, "{cells}{}", if y + 1 == side { "\n" } else { "" })?;
            }
        }
        // Every cell is a die with this chance in 100.
        ("shape", &[side, percent]) => {
            for row in 1..=side * side {
                let cells: String =
                    (0..side).map(|_| if source.below(100) < percent { '#' } else { '.' }).collect();
                writeln!(out, "{cells}{}", if row % side == 0 { "\n" } else { "" })?;
            }
        }
        _ => return Err(io::Error::other("unknown family, or wrong numbers for it")),
    }
    if family.starts_with("repaint") { writeln!(out, "0") } else { Ok(()) }
}
