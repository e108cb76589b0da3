//! What each family is.

use super::deal::{Dealer, Line};
use cubewright_core::FaceOrder;
use cubewright_core::text::letters;
use std::array::from_fn;
use std::io::{self, Write};

/// What a size is called, and its limit.
pub type Size = (&'static str, usize);

const HEIGHT: Size = ("cubes", crate::tower::MOST_CUBES);
const CUBES: Size = ("cubes", 10_000_000);
const COLOURS: Size = ("colours", 1_000_000);
const SIDE: Size = ("side", 256);

type Writer = fn(&[usize], &mut Dealer, &mut dyn Write) -> io::Result<()>;

pub enum Maker {
    Tower(fn(&[usize], &mut Dealer) -> Vec<Line>),
    /// Datasets with their counts, but not the final 0.
    Repaint(Writer),
    /// A file that holds only one.
    Whole(Writer),
}

pub struct Family {
    pub name: &'static str,
    pub sizes: &'static [Size],
    pub about: &'static str,
    pub maker: Maker,
}

const fn family(name: &'static str, sizes: &'static [Size], about: &'static str, maker: Maker) -> Family {
    Family { name, sizes, about, maker }
}

pub const FAMILIES: &[Family] = &[
    family("tower-balanced", &[HEIGHT], "each colour is on six faces", Maker::Tower(balanced)),
    family("tower-planted", &[HEIGHT], "balanced, with a solution built in", Maker::Tower(planted)),
    family("tower-typo", &[HEIGHT], "balanced, but one face has a new colour", Maker::Tower(typo)),
    family("tower-short", &[HEIGHT], "balanced, but a cube is lost", Maker::Tower(short)),
    family("tower-loops", &[HEIGHT], "opposite faces are equal", Maker::Tower(loops)),
    family("tower-twins", &[HEIGHT, COLOURS], "every cube comes twice", Maker::Tower(twins)),
    family("tower-random", &[HEIGHT, COLOURS], "every face is random", Maker::Tower(random)),
    family("tower-loose", &[HEIGHT, COLOURS], "spare colours, and a solution built in", Maker::Tower(loose)),
    family("repaint-random", &[CUBES, COLOURS], "every face is random", Maker::Repaint(repaint_random)),
    family(
        "repaint-noisy",
        &[CUBES, COLOURS],
        "copies of one cube, with 40% of the faces redrawn",
        Maker::Repaint(noisy),
    ),
    family("repaint-distinct", &[CUBES], "every label is different", Maker::Repaint(distinct)),
    family(
        "repaint-judge",
        &[("datasets", 10_000_000)],
        "four cubes in six colours each",
        Maker::Repaint(judge),
    ),
    family(
        "dice",
        &[("kinds", 1_000_000), ("largest", 1_000_000)],
        "a slab, and twice the dice that it needs",
        Maker::Whole(dice),
    ),
    family("bowl", &[SIDE], "a shape: a hollow ball with a window", Maker::Whole(bowl)),
    family(
        "shape",
        &[SIDE, ("percent", 100)],
        "a shape: each cell is a die with this chance",
        Maker::Whole(shape),
    ),
];

fn balanced(sizes: &[usize], dealer: &mut Dealer) -> Vec<Line> {
    dealer.lines(sizes[0], sizes[0])
}

fn planted(sizes: &[usize], dealer: &mut Dealer) -> Vec<Line> {
    let cubes = sizes[0];
    let sides = [(); 4].map(|()| dealer.deck(cubes, cubes));
    let hidden = dealer.deck(cubes, 2 * cubes);
    let standing =
        |cube: usize| from_fn(|face| if face < 4 { sides[face][cube] } else { hidden[2 * cube + face - 4] });
    (0..cubes).map(|cube| dealer.tumble(FaceOrder::TOWER, standing(cube))).collect()
}

fn typo(sizes: &[usize], dealer: &mut Dealer) -> Vec<Line> {
    let mut lines = balanced(sizes, dealer);
    lines[0][0] = sizes[0];
    lines
}

fn short(sizes: &[usize], dealer: &mut Dealer) -> Vec<Line> {
    balanced(&[sizes[0] + 1], dealer).split_off(1)
}

fn loops(sizes: &[usize], dealer: &mut Dealer) -> Vec<Line> {
    let [a, b, c] = [(); 3].map(|()| dealer.deck(sizes[0], sizes[0]));
    (0..sizes[0]).map(|cube| [&a, &b, &a, &b, &c, &c].map(|deck| deck[cube])).collect()
}

fn twins(sizes: &[usize], dealer: &mut Dealer) -> Vec<Line> {
    let lines = dealer.lines(sizes[1], sizes[0].div_ceil(2));
    (0..sizes[0]).map(|cube| dealer.tumble(FaceOrder::TOWER, lines[cube / 2])).collect()
}

fn random(sizes: &[usize], dealer: &mut Dealer) -> Vec<Line> {
    (0..sizes[0]).map(|_| dealer.line(sizes[1])).collect()
}

fn loose(sizes: &[usize], dealer: &mut Dealer) -> Vec<Line> {
    let colours = sizes[1];
    let sides = [(); 4].map(|()| dealer.deck(colours, colours));
    let standing = |cube: usize| {
        from_fn(|face| sides.get(face).map_or_else(|| dealer.random.below(colours), |side| side[cube]))
    };
    let lines: Vec<Line> = (0..sizes[0]).map(standing).collect();
    lines.into_iter().map(|line| dealer.tumble(FaceOrder::TOWER, line)).collect()
}

fn dataset(cubes: usize, out: &mut dyn Write, mut next: impl FnMut(usize) -> [String; 6]) -> io::Result<()> {
    writeln!(out, "{cubes}")?;
    for cube in 0..cubes {
        writeln!(out, "{}", next(cube).join(" "))?;
    }
    Ok(())
}

fn repaint_random(sizes: &[usize], dealer: &mut Dealer, out: &mut dyn Write) -> io::Result<()> {
    dataset(sizes[0], out, |_| dealer.line(sizes[1]).map(letters))
}

fn noisy(sizes: &[usize], dealer: &mut Dealer, out: &mut dyn Write) -> io::Result<()> {
    let model = dealer.line(sizes[1]);
    dataset(sizes[0], out, |_| {
        let worn = model
            .map(|colour| if dealer.random.below(10) < 4 { dealer.random.below(sizes[1]) } else { colour });
        dealer.tumble(FaceOrder::REPAINT, worn).map(letters)
    })
}

fn distinct(sizes: &[usize], _: &mut Dealer, out: &mut dyn Write) -> io::Result<()> {
    dataset(sizes[0], out, |cube| from_fn(|face| format!("c{}", 6 * cube + face)))
}

fn judge(sizes: &[usize], dealer: &mut Dealer, out: &mut dyn Write) -> io::Result<()> {
    (0..sizes[0]).try_for_each(|_| repaint_random(&[4, 6], dealer, out))
}

/// The slab is two dice thick, so that nearly every cell shows.
fn dice(sizes: &[usize], dealer: &mut Dealer, out: &mut dyn Write) -> io::Result<()> {
    let [kinds, largest] = [sizes[0], sizes[1]];
    writeln!(out, "{} 2 {0}", (kinds * 12).isqrt())?;
    for _ in 0..kinds {
        let numbers = dealer.line(2 * largest + 1).map(|number| (number as i64 - largest as i64).to_string());
        writeln!(out, "{} x{}", numbers.join(" "), 1 + dealer.random.below(99))?;
    }
    Ok(())
}

fn layers(side: usize, out: &mut dyn Write, mut is_die: impl FnMut([usize; 3]) -> bool) -> io::Result<()> {
    for (y, z) in (0..side).flat_map(|z| (0..side).map(move |y| (y, z))) {
        let cells: String = (0..side).map(|x| if is_die([x, y, z]) { '#' } else { '.' }).collect();
        writeln!(out, "{cells}{}", if y + 1 == side { "\n" } else { "" })?;
    }
    Ok(())
}

/// The window makes air find its way in.
fn bowl(sizes: &[usize], _: &mut Dealer, out: &mut dyn Write) -> io::Result<()> {
    let side = sizes[0];
    layers(side, out, |cell| {
        let [x, y, z] = cell.map(|at| (2 * at).abs_diff(side - 1).pow(2));
        let is_window = 2 * cell[2] > side && x + y < side;
        (side * side * 3 / 4..side * side).contains(&(x + y + z)) && !is_window
    })
}

fn shape(sizes: &[usize], dealer: &mut Dealer, out: &mut dyn Write) -> io::Result<()> {
    layers(sizes[0], out, |_| dealer.random.below(100) < sizes[1])
}
