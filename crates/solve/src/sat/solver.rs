//! Conflict-driven clause learning, through `batsat`, for so many conflicts at a time.

use super::formula::{Formula, Literal};
use batsat::{Callbacks, ClauseKind, Lit, SolverInterface, SolverOpts, lbool};
use cubewright_core::budget::{Meter, Monitor, Stopped};

/// What a proof needs to know of the solver's clauses.
pub enum Lesson {
    Learnt(Vec<Literal>),
    Forgotten(Vec<Literal>),
}

pub type Listener<'a> = Box<dyn FnMut(Lesson) + Send + 'a>;

/// It keeps what it has learnt from one call to the next.
pub struct Solver<'a>(batsat::Solver<Conflicts<'a>>);

impl<'a> Solver<'a> {
    /// Each conflict is charged to the monitor as `work_each`, in rough nanoseconds.
    pub fn new(
        formula: &Formula,
        work_each: usize,
        monitor: &'a Monitor<'a>,
        listener: Option<Listener<'a>>,
    ) -> Solver<'a> {
        let conflicts = Conflicts { meter: monitor.meter(), work_each, left: 0, outcome: Ok(()), listener };
        let mut solver =
            batsat::Solver::new(SolverOpts { min_learnts_lim: 2000, ..SolverOpts::default() }, conflicts);
        let variables = Vec::from_iter((0..formula.variables()).map(|_| solver.new_var_default()));
        let own = |&literal: &Literal| Lit::new(variables[literal.unsigned_abs() as usize - 1], literal > 0);
        for clause in formula.clauses() {
            solver.add_clause_reuse(&mut clause.iter().map(own).collect());
        }
        Solver(solver)
    }

    /// Whether the formula can hold, or `None` if that takes more conflicts.
    pub fn solve(&mut self, conflicts: u64) -> Result<Option<bool>, Stopped> {
        self.0.cb_mut().left = conflicts;
        let answer = self.0.solve_limited(&[]);
        if answer == lbool::UNDEF {
            self.0.cb().outcome?;
            return Ok(None);
        }
        Ok(Some(answer == lbool::TRUE))
    }

    /// Whether a variable holds in the model that was found.
    pub fn holds(&self, variable: Literal) -> bool {
        self.0.get_model()[variable as usize - 1] == lbool::TRUE
    }
}

/// Counts conflicts against a limit and the budget.
struct Conflicts<'a> {
    meter: Meter<'a>,
    work_each: usize,
    left: u64,
    outcome: Result<(), Stopped>,
    listener: Option<Listener<'a>>,
}

fn numbered(clause: &[Lit]) -> Vec<Literal> {
    let number = |literal: &Lit| {
        let variable = literal.var().idx() as Literal + 1;
        if literal.sign() { variable } else { -variable }
    };
    clause.iter().map(number).collect()
}

impl Callbacks for Conflicts<'_> {
    fn on_new_clause(&mut self, clause: &[Lit], kind: ClauseKind) {
        if kind != ClauseKind::Learnt {
            return;
        }
        if let Some(tell) = &mut self.listener {
            tell(Lesson::Learnt(numbered(clause)));
        }
        self.left = self.left.saturating_sub(1);
        self.outcome = self.meter.node(self.work_each);
    }

    fn on_delete_clause(&mut self, clause: &[Lit]) {
        if let Some(tell) = &mut self.listener {
            tell(Lesson::Forgotten(numbered(clause)));
        }
    }

    fn stop(&self) -> bool {
        self.left == 0 || self.outcome.is_err()
    }
}
