//! A box as a formula for any SAT solver. It is written from the rules alone, and shares nothing with the search.

use crate::sat::{Formula, Literal};
use cubewright_core::arrange::{Problem, Rule, Touching};
use cubewright_core::{Colour, Face, Faces, Rotation};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::io::{self, Write};

const LEGEND: &str = "\
c Satisfiable exactly when the box can be filled. Cells have x fastest, then y, then z.
c For cell i and cube j from 0, and n cubes, variable ni + j + 1 puts that cube in that cell.
c Later variables say how it is turned, which label each face then shows, and the digits of the sums.
";

/// For each label that one face of one cell can show, the variable that says that it does.
type Shown = BTreeMap<Colour, Literal>;

/// Writes a DIMACS CNF formula that is satisfiable exactly when the box can be filled.
///
/// # Errors
/// If writing fails.
pub fn write_cnf(problem: &Problem, out: &mut dyn Write) -> io::Result<()> {
    let (rules, cubes) = (problem.rules(), problem.cubes().len());
    let cells = 0..rules.cells();
    let formula = &mut Formula::new(rules.cells() * cubes);
    let shown = Vec::from_iter(cells.clone().map(|cell| fill(formula, problem, cell)));
    for cube in 0..cubes {
        let places = Vec::from_iter(cells.clone().map(|cell| holds(problem, cell, cube)));
        formula.at_most(1, &places);
        if cubes == rules.cells() {
            formula.add(places);
        }
    }
    for face in Face::ALL {
        let mut wall = Vec::new();
        for cell in cells.clone() {
            let own = &shown[cell][face];
            match (rules.neighbour(cell, face), rules.touching) {
                (None, _) => wall.push(own),
                (Some(next), Touching::Match) => agree(formula, own, &shown[next][face.opposite()]),
                (Some(next), Touching::Differ) => differ(formula, &[own, &shown[next][face.opposite()]]),
                (Some(_), Touching::Any) => {}
            }
        }
        match rules.on(face) {
            Rule::Any => {}
            Rule::Distinct => differ(formula, &wall),
            Rule::Uniform => {
                for two in wall.windows(2) {
                    agree(formula, two[0], two[1]);
                    agree(formula, two[1], two[0]);
                }
            }
            Rule::Sum(sum) => add_up(formula, &wall, &problem.numbers, sum),
        }
    }
    formula.write(LEGEND, out)
}

fn holds(problem: &Problem, cell: usize, cube: usize) -> Literal {
    (problem.cubes().len() * cell + cube + 1) as Literal
}

/// A cell has some cube in some rotation, and each face that a rule sees shows one label.
fn fill(formula: &mut Formula, problem: &Problem, cell: usize) -> Faces<Shown> {
    let rules = problem.rules();
    let is_outer = Faces(Face::ALL).map(|face| rules.neighbour(cell, face).is_none());
    let is_seen = |face: Face| {
        if is_outer[face] { rules.on(face) != Rule::Any } else { rules.touching != Touching::Any }
    };
    let fits_target = |look: &Faces<Colour>| {
        let fits = |target: Faces<_>| {
            Face::ALL.iter().all(|&face| !is_outer[face] || target[face] == Some(look[face]))
        };
        problem.target.is_none_or(fits)
    };
    let mut showing = Faces([(); 6].map(|()| BTreeMap::<Colour, Vec<Literal>>::new()));
    for (cube, faces) in problem.cubes().faces().iter().enumerate() {
        let looks = Rotation::all()
            .map(|turn| turn.apply(faces))
            .filter(|look| fits_target(look) && (!rules.in_order || cube == cell));
        let seen = looks.map(|look| Face::ALL.map(|face| is_seen(face).then_some(look[face])));
        let mut turned = vec![-holds(problem, cell, cube)];
        for look in BTreeSet::from_iter(seen) {
            let variable = formula.fresh();
            formula.add([-variable, holds(problem, cell, cube)]);
            turned.push(variable);
            for (face, colour) in Face::ALL.into_iter().zip(look) {
                if let Some(colour) = colour {
                    showing[face].entry(colour).or_default().push(variable);
                }
            }
        }
        formula.add(turned);
    }
    let any_cube = Vec::from_iter((0..problem.cubes().len()).map(|cube| holds(problem, cell, cube)));
    formula.at_most(1, &any_cube);
    formula.add(any_cube);
    Faces(showing.0.map(|by_colour| {
        let shown =
            Shown::from_iter(by_colour.into_iter().map(|(colour, looks)| (colour, formula.any_of(&looks))));
        formula.at_most(1, &Vec::from_iter(shown.values().copied()));
        shown
    }))
}

/// Whatever one face shows, so does the other.
fn agree(formula: &mut Formula, one: &Shown, other: &Shown) {
    for (colour, &shows) in one {
        match other.get(colour) {
            Some(&also_shows) => formula.add([also_shows, -shows]),
            None => formula.add([-shows]),
        }
    }
}

fn differ(formula: &mut Formula, faces: &[&Shown]) {
    for colour in BTreeSet::from_iter(faces.iter().flat_map(|face| face.keys())) {
        formula.at_most(1, &Vec::from_iter(faces.iter().filter_map(|face| face.get(colour).copied())));
    }
}

/// Adds in binary what the faces show above the least number, a digit at a time.
fn add_up(formula: &mut Formula, faces: &[&Shown], numbers: &[i64], sum: i64) {
    let least = i128::from(numbers.iter().copied().min().unwrap_or(0));
    let Ok(wanted) = u64::try_from(i128::from(sum) - least * faces.len() as i128) else {
        return formula.add([]);
    };
    let mut carries = VecDeque::new();
    for digit in 0..u64::BITS {
        let mut ones = std::mem::take(&mut carries);
        for face in faces {
            let has_digit =
                |(colour, _): &(&Colour, _)| (i128::from(numbers[colour.index()]) - least) >> digit & 1 == 1;
            let labels = Vec::from_iter(face.iter().filter(has_digit).map(|(_, &shows)| shows));
            if !labels.is_empty() {
                ones.push_back(formula.any_of(&labels));
            }
        }
        while ones.len() > 1 {
            let [total, carry] = adder(formula, &Vec::from_iter(ones.drain(..ones.len().min(3))));
            ones.push_back(total);
            carries.push_back(carry);
        }
        if wanted >> digit & 1 == 1 {
            formula.add(ones);
        } else {
            for one in ones {
                formula.add([-one]);
            }
        }
    }
}

/// The two binary digits of how many of two or three literals hold.
fn adder(formula: &mut Formula, inputs: &[Literal]) -> [Literal; 2] {
    let digits = [formula.fresh(), formula.fresh()];
    let signed = |literal: Literal, bit: u32| if bit & 1 == 1 { literal } else { -literal };
    for holding in 0..1u32 << inputs.len() {
        for (place, digit) in (0..).zip(digits) {
            let otherwise = (0..).zip(inputs).map(|(input, &literal)| -signed(literal, holding >> input));
            formula.add(otherwise.chain([signed(digit, holding.count_ones() >> place)]));
        }
    }
    digits
}
