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

    /// Each line of the legend is a comment already.
    pub fn write(&self, legend: &str, out: &mut dyn Write) -> io::Result<()> {
        let clauses = self.literals.iter().filter(|&&literal| literal == 0).count();
        writeln!(out, "{legend}p cnf {} {clauses}", self.variables)?;
        self.literals.iter().try_for_each(|&literal| {
            if literal == 0 { writeln!(out, "0") } else { write!(out, "{literal} ") }
        })
    }
}
