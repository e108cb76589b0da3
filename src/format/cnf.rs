//! A formula for any SAT solver, in DIMACS CNF.

use std::io::{self, Write};

/// A variable's number from 1, negative for its negation.
pub type Literal = i32;

pub struct Formula {
    variables: Literal,
    /// The clauses, each with a 0 after it.
    literals: Vec<Literal>,
}

impl Formula {
    /// One with so many variables already.
    pub fn new(variables: usize) -> Formula {
        Formula { variables: variables as Literal, literals: Vec::new() }
    }

    pub fn fresh(&mut self) -> Literal {
        self.variables += 1;
        self.variables
    }

    /// One of these holds.
    pub fn add(&mut self, clause: impl IntoIterator<Item = Literal>) {
        self.literals.extend(clause.into_iter().chain([0]));
    }

    /// A new variable that holds exactly when one of these does.
    pub fn any_of(&mut self, literals: &[Literal]) -> Literal {
        let any = self.fresh();
        literals.iter().for_each(|&literal| self.add([-literal, any]));
        self.add(literals.iter().copied().chain([-any]));
        any
    }

    pub fn at_most_one(&mut self, literals: &[Literal]) {
        literals.iter().copied().reduce(|earlier, next| {
            self.add([-earlier, -next]);
            self.any_of(&[earlier, next])
        });
    }

    /// Exactly `wanted` of these hold. A running count has a variable for each number that it can reach.
    pub fn exactly(&mut self, wanted: usize, literals: &[Literal]) {
        let always = self.fresh();
        self.add([always]);
        let mut at_least = vec![-always; wanted + 2];
        at_least[0] = always;
        for &literal in literals {
            for number in (1..at_least.len()).rev() {
                let (next, before, one_fewer) = (self.fresh(), at_least[number], at_least[number - 1]);
                self.add([-before, next]);
                self.add([-one_fewer, -literal, next]);
                self.add([-next, before, literal]);
                self.add([-next, one_fewer]);
                at_least[number] = next;
            }
        }
        self.add([at_least[wanted]]);
        self.add([-at_least[wanted + 1]]);
    }

    pub fn clauses(&self) -> impl Iterator<Item = &[Literal]> {
        self.literals.split_inclusive(|&literal| literal == 0).map(|clause| &clause[..clause.len() - 1])
    }

    /// Each line of the legend is a comment already.
    pub fn write(&self, legend: &str, out: &mut dyn Write) -> io::Result<()> {
        let clauses = self.clauses().count();
        writeln!(out, "{legend}p cnf {} {clauses}", self.variables)?;
        self.literals.iter().try_for_each(|&literal| {
            if literal == 0 { writeln!(out, "0") } else { write!(out, "{literal} ") }
        })
    }
}
