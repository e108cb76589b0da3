//! The claims of an `arrange` result. Small counts are worked out by filling the cells in order.

use super::checker::plain;
use super::checker::steps::{Fault, Work};
use super::counted::{self, Listed, count_of};
use super::evidence::Evidence;
use super::verdict::{Verdict, rejected, require};
use super::witness::rotation_of;
use cubewright_core::arrange::{Count, Problem, Rule, Rules, Touching};
use cubewright_core::format::result::{Record, Stack};
use cubewright_core::messages::{Phrase, message, say};
use cubewright_core::text::quoted;
use cubewright_core::{Colour, Cubes, Error, Face, Faces, Rotation};
use num_bigint::BigUint;
use std::collections::{BTreeMap, HashSet};
use std::str::FromStr;

type Look = Faces<Colour>;

pub fn problem_of(claim: &Record, cubes: &Cubes) -> Result<Problem, Error> {
    fn rule<T: FromStr + Default>(stated: &Option<String>) -> Result<T, Error> {
        let parse = |text: &str| {
            text.parse().map_err(|_| rejected(message!("reject-unknown-rule", text = quoted(text))))
        };
        stated.as_deref().map_or(Ok(T::default()), parse)
    }
    let stated = &claim.rules;
    let mut rules = Rules::new(stated.size.ok_or_else(|| rejected(Phrase("reject-box-missing")))?)
        .sides(rule(&stated.sides)?)
        .ends(rule(&stated.ends)?)
        .touching(rule(&stated.touching)?)
        .in_order(stated.in_order.unwrap_or(false));
    if let Some(target) = &claim.target {
        rules = rules.target(target.labels());
    }
    Problem::new(cubes.clone(), rules).map_err(|error| rejected(error.to_string()))
}

struct Judge<'a> {
    problem: &'a Problem,
    /// By cell.
    neighbours: Vec<Faces<Option<usize>>>,
    /// For each face of the box, its cells, ascending.
    outer: Faces<Vec<usize>>,
    /// The rotations of the box, each with where it takes every cell.
    turns: Vec<(Rotation, Vec<usize>)>,
}

impl<'a> Judge<'a> {
    fn new(problem: &'a Problem) -> Judge<'a> {
        let rules = problem.rules();
        let cells = 0..rules.cells();
        Judge {
            problem,
            neighbours: cells
                .clone()
                .map(|cell| Faces(Face::ALL).map(|face| rules.neighbour(cell, face)))
                .collect(),
            outer: Faces(Face::ALL)
                .map(|face| cells.clone().filter(|&cell| rules.neighbour(cell, face).is_none()).collect()),
            turns: Rotation::all().filter_map(|turn| Some((turn, rules.turned(turn)?))).collect(),
        }
    }

    /// The face on which a look breaks a rule, if it goes in the cell after the `earlier` ones.
    fn clash(&self, earlier: &[Look], look: &Look) -> Option<Face> {
        let cell = earlier.len();
        let rules = self.problem.rules();
        let obeys = |face: Face| {
            if let Some(next) = self.neighbours[cell][face] {
                let are_alike = earlier.get(next).map(|next| next[face.opposite()] == look[face]);
                return rules.touching == Touching::Any
                    || are_alike.is_none_or(|alike| alike == (rules.touching == Touching::Match));
            }
            let mut shown = self.outer[face].iter().map_while(|&other| Some(earlier.get(other)?[face]));
            let number = |colour: Colour| self.problem.numbers[colour.index()];
            self.problem.target.is_none_or(|target| target[face] == Some(look[face]))
                && match rules.on(face) {
                    Rule::Any => true,
                    Rule::Distinct => shown.all(|colour| colour != look[face]),
                    Rule::Uniform => shown.all(|colour| colour == look[face]),
                    Rule::Sum(sum) => {
                        self.outer[face].last() != Some(&cell)
                            || shown.map(number).sum::<i64>() + number(look[face]) == sum
                    }
                }
        };
        Face::ALL.into_iter().find(|&face| !obeys(face))
    }

    /// What two fillings share exactly when they are one arrangement, or one set.
    fn identity(&self, count: Count, used: &[usize], looks: &[Look]) -> Vec<usize> {
        if count == Count::Sets {
            let mut set = used.to_vec();
            set.sort_unstable();
            return set;
        }
        let turned = |(turn, cells): &(Rotation, Vec<usize>)| {
            let mut image = vec![[0; 6]; looks.len()];
            for (&cell, look) in cells.iter().zip(looks) {
                image[cell] = turn.apply(look).0.map(Colour::index);
            }
            image.into_flattened()
        };
        self.turns.iter().map(turned).min().expect("no turn at all is one of them")
    }

    /// Checks a filling, and returns its identity.
    fn check(&self, count: Count, filling: &Stack) -> Result<Vec<usize>, Error> {
        let cubes = self.problem.cubes();
        let rules = self.problem.rules();
        require(filling.cubes.len() == rules.cells(), || Phrase("reject-filling-incomplete").into())?;
        let mut used = Vec::new();
        let mut looks = Vec::new();
        let mut rotations = Vec::new();
        for (cell, turned) in filling.cubes.iter().enumerate() {
            let at_cell = |message: String| say!("at-cell", number = cell + 1, message);
            let cube = turned.cube.unwrap_or(0).wrapping_sub(1);
            require(cube < cubes.len() && !used.contains(&cube), || {
                at_cell(Phrase("reject-cube-reused").into())
            })?;
            let is_in_place = turned.cell.is_none_or(|stated| stated == rules.position(cell))
                && (!rules.in_order || cube == cell);
            require(is_in_place, || at_cell(Phrase("reject-cube-out-of-order").into()))?;
            let rotation = rotation_of(cubes.labels(&cubes.faces()[cube]), turned, false, |a, b| {
                cubes.is_same_label(a, b)
            })
            .map_err(|fault| fault.reworded(|cause| at_cell(cause.text()).into()))?;
            let look = rotation.apply(&cubes.faces()[cube]);
            if let Some(face) = self.clash(&looks, &look) {
                return Err(rejected(at_cell(say!("reject-broken-rule", face = face.word()))));
            }
            used.push(cube);
            looks.push(look);
            rotations.push(rotation.index());
        }
        Ok(if count == Count::Placements {
            [used, rotations].concat()
        } else {
            self.identity(count, &used, &looks)
        })
    }
}

struct Tally<'a> {
    judge: &'a Judge<'a>,
    count: Count,
    /// For each cube, its different looks, and how many rotations give each.
    looks_of: &'a [BTreeMap<Look, u32>],
    used: Vec<usize>,
    looks: Vec<Look>,
    placements: BigUint,
    identities: HashSet<Vec<usize>>,
    work: Work,
}

impl Tally<'_> {
    fn fill(&mut self) -> Result<(), Fault> {
        let rules = self.judge.problem.rules();
        let cell = self.used.len();
        if cell == rules.cells() {
            self.work.spend(
                40 * cell * if self.count == Count::Arrangements { self.judge.turns.len() } else { 1 },
            )?;
            match self.count {
                Count::Placements => {
                    let rotations = |(&cube, look): (&usize, _)| self.looks_of[cube][look];
                    self.placements += self.used.iter().zip(&self.looks).map(rotations).product::<BigUint>();
                }
                count => drop(self.identities.insert(self.judge.identity(count, &self.used, &self.looks))),
            }
            return Ok(());
        }
        for cube in if rules.in_order { cell..cell + 1 } else { 0..self.looks_of.len() } {
            self.work.spend(20 + 10 * self.looks_of[cube].len())?;
            if self.used.contains(&cube) {
                continue;
            }
            self.used.push(cube);
            for look in self.looks_of[cube].keys() {
                if self.judge.clash(&self.looks, look).is_none() {
                    self.looks.push(*look);
                    self.fill()?;
                    self.looks.pop();
                }
            }
            self.used.pop();
        }
        Ok(())
    }
}

fn work_out(judge: &Judge, count: Count) -> Option<BigUint> {
    let looks_of = |cube: &Look| {
        let mut looks = BTreeMap::new();
        for turn in Rotation::all() {
            *looks.entry(turn.apply(cube)).or_default() += 1;
        }
        looks
    };
    let mut tally = Tally {
        judge,
        count,
        looks_of: &Vec::from_iter(judge.problem.cubes().faces().iter().map(looks_of)),
        used: Vec::new(),
        looks: Vec::new(),
        placements: BigUint::ZERO,
        identities: HashSet::new(),
        work: Work::of(2 * plain::ALLOWED),
    };
    tally.fill().ok().map(|()| tally.placements + tally.identities.len())
}

pub fn check(claim: &Record, cubes: &Cubes, evidence: &mut Evidence) -> Result<Verdict, Error> {
    require(!evidence.has_proof(), || Phrase("reject-box-proof").into())?;
    let problem = problem_of(claim, cubes)?;
    let judge = Judge::new(&problem);
    let count = count_of(claim)?;
    let fillings = claim.solutions.as_deref().unwrap_or_default();
    let identity = |(number, filling): (usize, _)| {
        judge
            .check(count, filling)
            .map_err(|fault| fault.reworded(|message| message!("at-filling", number, message)))
    };
    let listed = Listed {
        count: &count,
        identities: (1..).zip(fillings).map(identity).collect::<Result<_, _>>()?,
        sentences: vec![
            Phrase("confirm-box-rotations").into(),
            say!("confirm-box-rules", fillings = fillings.len()),
        ],
    };
    counted::check(claim, listed, |_| Ok(work_out(&judge, count).map(|counted| (counted, evidence.means))))
}
