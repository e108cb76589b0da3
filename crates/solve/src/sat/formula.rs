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
        for &literal in literals {
            self.add([-literal, any]);
        }
        self.add(literals.iter().copied().chain([-any]));
        any
    }

    /// No more than `most` of these hold. One that is listed twice counts twice.
    pub fn at_most(&mut self, most: usize, literals: &[Literal]) {
        self.count_up_to(most, literals);
    }

    /// Exactly `wanted` of these hold.
    pub fn exactly(&mut self, wanted: usize, literals: &[Literal]) {
        let more_than = self.count_up_to(wanted, literals);
        if wanted > 0 {
            // With too few literals this is the empty clause, which cannot hold.
            self.add(more_than.get(wanted - 1).copied());
        }
    }

    /// A sequential counter, which forbids more than `most` of the literals to hold. Item k of the result holds
    /// exactly when more than k do, so the counter adds no models.
    fn count_up_to(&mut self, most: usize, literals: &[Literal]) -> Vec<Literal> {
        let mut more_than: Vec<Literal> = Vec::new();
        for &literal in literals {
            if more_than.len() == most {
                let is_not_full = more_than.last().map(|is_full| -is_full);
                self.add(is_not_full.into_iter().chain([-literal]));
            }
            let before = std::mem::take(&mut more_than);
            for k in 0..most.min(before.len() + 1) {
                // More than k hold now if they did already, or if this one holds and more than k − 1 did.
                let already = before.get(k).copied();
                let needed = if k == 0 { vec![literal] } else { vec![literal, before[k - 1]] };
                let now = self.fresh();
                if let Some(already) = already {
                    self.add([-already, now]);
                }
                self.add(needed.iter().map(|one| -one).chain([now]));
                for one in needed {
                    self.add([-now, one].into_iter().chain(already));
                }
                more_than.push(now);
            }
        }
        more_than
    }

    pub fn variables(&self) -> usize {
        self.variables as usize
    }

    pub fn clauses(&self) -> impl Iterator<Item = &[Literal]> {
        self.literals.split_inclusive(|&literal| literal == 0).map(|clause| &clause[..clause.len() - 1])
    }

    /// Each line of the legend is a comment already.
    pub fn write(&self, legend: &str, out: &mut dyn Write) -> io::Result<()> {
        let clauses = self.clauses().count();
        writeln!(out, "{legend}p cnf {} {clauses}", self.variables)?;
        for clause in self.clauses() {
            for literal in clause {
                write!(out, "{literal} ")?;
            }
            writeln!(out, "0")?;
        }
        Ok(())
    }
}

#[test]
fn a_counter_has_one_model_for_each_allowed_choice_of_its_literals() {
    for (most, length) in [(0, 2), (1, 4), (2, 1), (2, 4), (3, 4)] {
        for is_exact in [false, true] {
            let (mut formula, literals) = (Formula::new(length), Vec::from_iter(1..=length as Literal));
            if is_exact {
                formula.exactly(most, &literals)
            } else {
                formula.at_most(most, &literals)
            }
            let mut models = vec![0; 1 << length];
            for values in 0..1usize << formula.variables() {
                let holds = |&literal: &Literal| (values >> (literal.abs() - 1) & 1 == 1) == (literal > 0);
                if formula.clauses().all(|clause| clause.iter().any(holds)) {
                    models[values % (1 << length)] += 1;
                }
            }
            for (choice, models) in models.into_iter().enumerate() {
                let holding = choice.count_ones() as usize;
                assert_eq!(
                    models,
                    u32::from(holding == most || (holding < most && !is_exact)),
                    "{most} of {length}"
                );
            }
        }
    }
}
