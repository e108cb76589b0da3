//! Restates a proof of "no tower" for VeriPB, a checker that shares nothing with this one.
//!
//! Each weighing or counting becomes a sum of the formula's constraints, which then propagates at least as far.
//! Each refuted case or lemma becomes a clause that VeriPB confirms by unit propagation.

use super::checker::ways::{Model, Open, room};
use super::checker::weighing::{Case, Observer};
use cubewright_core::format::proof::{WAYS, Walls, Ways, each_way};
use cubewright_core::messages::Phrase;
use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::{self, Write};

const LEGEND: &str = "\
* Satisfiable exactly when the cubes named below can be stacked with no colour twice on a side.
* Variable cIwK says that cube I of the input is used in way K. Each cube is used in one way (@someI and
* @onlyI). Colour C is on at most two faces of the front and the back (@fbC), and of the left and the right
* (@lrC). Such pairs form paths and cycles, which can be directed so that no side repeats a colour.
* Colours are numbered from 0 as they first appear, with each cube read in order UDFBLR.
* The pairs of each way follow: front and back, left and right, top and bottom.
";

pub struct Export<'a> {
    model: &'a Model,
    /// The cubes in the formula.
    cubes: &'a [usize],
    /// For each colour, whether they have it.
    is_present: Vec<bool>,
    out: &'a mut dyn Write,
    outcome: io::Result<()>,
    /// How many things are being supposed. A constraint is deleted with the level that it was made on.
    level: usize,
}

fn variable(cube: usize, way: usize) -> String {
    format!("c{}w{}", cube + 1, way + 1)
}

/// The sum of the variables of some ways, each times `factor`.
fn terms(cube: usize, ways: Ways, factor: isize) -> String {
    each_way(ways).map(|way| format!("{factor:+} {} ", variable(cube, way))).collect()
}

fn axes(walls: Walls) -> &'static [&'static str] {
    match walls {
        Walls::FrontBack => &["fb"],
        Walls::LeftRight => &["lr"],
        Walls::All => &["fb", "lr"],
    }
}

impl<'a> Export<'a> {
    pub fn start(
        model: &'a Model,
        cubes: &'a [usize],
        question: &str,
        formula: &mut dyn Write,
        out: &'a mut dyn Write,
    ) -> io::Result<Export<'a>> {
        let mut is_present = vec![false; model.colours];
        for &cube in cubes {
            for colour in model.cubes[cube].faces.0 {
                is_present[colour] = true;
            }
        }
        let mut export = Export { model, cubes, is_present, out, outcome: Ok(()), level: 1 };
        let constraints = export.write_formula(question, formula)?;
        export.write(&format!("pseudo-Boolean proof version 3.0\nf {constraints};\nsetlvl 1;"));
        Ok(export)
    }

    /// Returns the number of constraints.
    fn write_formula(&self, question: &str, formula: &mut dyn Write) -> io::Result<usize> {
        let mut legend = format!("* {question}\n{LEGEND}");
        let mut constraints = Vec::new();
        let mut loads = BTreeMap::<(&str, usize), String>::new();
        let mut variables = 0;
        for &number in self.cubes {
            let cube = &self.model.cubes[number];
            let ways = cube.distinct_ways();
            constraints.push(format!("@some{} {}>= 1 ;", number + 1, terms(number, ways, 1)));
            constraints.push(format!("@only{} {}>= -1 ;", number + 1, terms(number, ways, -1)));
            for way in each_way(ways) {
                variables += 1;
                let pairs = cube.ways[way].map(|[a, b]| format!("{a}-{b}"));
                legend += &format!("* {}: {}\n", variable(number, way), pairs.join(" "));
                for (axis, [a, b]) in axes(Walls::All).iter().zip(cube.ways[way]) {
                    for (colour, faces) in if a == b { vec![(a, 2)] } else { vec![(a, 1), (b, 1)] } {
                        *loads.entry((axis, colour)).or_default() += &terms(number, 1 << way, -faces);
                    }
                }
            }
        }
        constraints
            .extend(loads.iter().map(|((axis, colour), load)| format!("@{axis}{colour} {load}>= -2 ;")));
        let size = constraints.len();
        writeln!(
            formula,
            "* #variable= {variables} #constraint= {size}\n{legend}{}",
            constraints.join("\n")
        )?;
        Ok(size)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.write("rup >= 1;\noutput NONE;\nconclusion UNSAT : -1;\nend pseudo-Boolean proof;");
        self.outcome
    }

    fn write(&mut self, line: &str) {
        if self.outcome.is_ok() {
            self.outcome = writeln!(self.out, "{line}");
        }
    }

    /// Adds up the limits on the colours, times their weights, and each cube's one way, times its factor.
    fn add_up(&mut self, walls: Walls, weights: &[u64], factors: impl Iterator<Item = (usize, i64)>) {
        let mut line = String::new();
        let mut add = |name: &str, number: usize, factor: u64| {
            let plus = if line.is_empty() { "" } else { " +" };
            let _ = match factor {
                0 => Ok(()),
                1 => write!(line, " @{name}{number}{plus}"),
                _ => write!(line, " @{name}{number} {factor} *{plus}"),
            };
        };
        for (colour, &weight) in weights.iter().enumerate().filter(|&(colour, _)| self.is_present[colour]) {
            for axis in axes(walls) {
                add(axis, colour, weight);
            }
        }
        for (cube, factor) in factors {
            add(if factor > 0 { "some" } else { "only" }, cube + 1, factor.unsigned_abs());
        }
        if !line.is_empty() {
            self.write(&format!("pol{line};"));
        }
    }

    /// VeriPB wants an exchange to keep every constraint that it holds, so the sums made so far give way to
    /// the ways that they ruled out. It leaves the level at 0.
    fn forget_sums(&mut self, open: &Open) {
        self.write("setlvl 0;");
        for &cube in self.cubes {
            for way in each_way(self.model.cubes[cube].distinct_ways() & !open[cube]) {
                self.write(&format!("rup +1 ~{} >= 1;", variable(cube, way)));
            }
        }
        self.write("wiplvl 1;");
    }

    /// With each colour on six faces, the hidden pairs too have it at most twice.
    fn limit_hidden_pairs(&mut self) {
        let Export { model, cubes, .. } = *self;
        for colour in 0..model.colours {
            if self.is_present[colour] {
                let others: Vec<u64> = (0..model.colours).map(|other| u64::from(other != colour)).collect();
                let faces =
                    |cube: usize| model.cubes[cube].faces.0.iter().filter(|&&face| face == colour).count();
                self.add_up(Walls::All, &others, cubes.iter().map(|&cube| (cube, 4 - faces(cube) as i64)));
            }
        }
    }
}

impl Observer for Export<'_> {
    fn weighed(&mut self, members: &[usize], open: &Open, walls: Walls, weights: &[u64]) {
        let cubes = &self.model.cubes;
        let lightest = |&cube: &usize| (cube, cubes[cube].lightest(open[cube], walls, weights) as i64);
        self.add_up(walls, weights, members.iter().map(lightest));
    }

    /// Counting is weighing with 1 on a colour that may be too frequent, or on all plentiful colours but one that may
    /// be too rare.
    fn counted(&mut self, members: &[usize], open: &Open, walls: Walls, colour: Option<usize>) {
        let loads = self.model.loads(members, open);
        let mut others =
            Vec::from_iter(loads.iter().map(|load| u64::from(load[walls as usize][1] >= room(walls))));
        if let Some(colour) = colour {
            others[colour] = 0;
            self.weighed(
                members,
                open,
                walls,
                &Vec::from_iter((0..loads.len()).map(|one| u64::from(one == colour))),
            );
        }
        self.weighed(members, open, walls, &others);
    }

    fn supposed(&mut self) {
        self.level += 1;
        self.write(&format!("setlvl {};", self.level));
    }

    fn refuted(&mut self, lemma: u64, cases: &[Case]) {
        let mut by_cube = BTreeMap::<usize, Ways>::new();
        for &(cube, ways) in cases {
            *by_cube.entry(cube).or_default() |= ways & self.model.cubes[cube].distinct_ways();
        }
        let clause: String = by_cube.into_iter().map(|(cube, ways)| terms(cube, ways, 1)).collect();
        self.level -= 1;
        self.write(&format!(
            "setlvl {};\n@lemma{lemma} rup {clause}>= 1;\nwiplvl {};",
            self.level,
            self.level + 1
        ));
    }

    fn applied(&mut self, lemma: u64, cube: usize) {
        self.write(&format!("pol @lemma{lemma} @only{} +;", cube + 1));
    }

    fn forgot(&mut self, lemma: u64) {
        self.write(&format!("del id @lemma{lemma};"));
    }

    fn anchored(&mut self, open: &Open, roles: &[[usize; 3]], (anchor, kept): Case) {
        let Export { model, cubes, .. } = *self;
        self.forget_sums(open);
        self.write("setlvl 1;");
        if roles.len() == WAYS.len() {
            self.limit_hidden_pairs();
        }
        for way in each_way(open[anchor] & !kept) {
            let leads_here = |&&roles: &&[usize; 3]| model.cubes[anchor].image(kept, roles) >> way & 1 == 1;
            let &roles = roles.iter().find(leads_here).expect("each way is the image of one that is kept");
            let mut witness = String::new();
            for &cube in cubes {
                for from in each_way(model.cubes[cube].distinct_ways()) {
                    let to = model.cubes[cube].image(1 << from, roles).trailing_zeros() as usize;
                    if from != to {
                        witness += &format!(" {} -> {}", variable(cube, from), variable(cube, to));
                    }
                }
            }
            self.write(&format!("red +1 ~{} >= 1 :{witness};", variable(anchor, way)));
        }
    }

    /// As in a selection sort, each twin in turn is put before all the later ones, by exchanging two at a time.
    fn sorted(&mut self, open: &Open, rankings: &[Vec<Case>; 2]) {
        let cubes = &self.model.cubes;
        self.forget_sums(open);
        let twins = rankings[0].len();
        for [earlier, later] in
            (0..twins).flat_map(|earlier| (earlier + 1..twins).map(move |later| [earlier, later]))
        {
            for ranking in rankings {
                let [(a, low_a), (b, low_b)] = [ranking[earlier], ranking[later]];
                let exchange = |way: usize| {
                    let [own, other] = [variable(a, way), variable(b, cubes[b].way_with(cubes[a].ways[way]))];
                    format!(" {own} -> {other} {other} -> {own}")
                };
                let witness = String::from_iter(each_way(cubes[a].distinct_ways()).map(exchange));
                let b_is_high = terms(b, open[b] & !low_b, 1);
                for high in each_way(open[a] & !low_a).map(|way| variable(a, way)) {
                    for low in each_way(low_b).map(|way| variable(b, way)) {
                        self.write(&format!("red +1 ~{high} +1 ~{low} >= 1 :{witness};"));
                    }
                    self.write(&format!("rup +1 ~{high} {b_is_high}>= 1;"));
                }
                self.write(&format!("rup {}{b_is_high}>= 1;", terms(a, low_a, 1)));
            }
        }
        self.write("setlvl 1;");
    }

    fn found_towers(&mut self) {
        self.outcome = Err(io::Error::other(Phrase("export-of-a-count").text()));
    }
}
