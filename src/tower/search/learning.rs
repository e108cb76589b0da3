//! Conflict-driven clause learning on both axes at once. It suits towers that fail for a local reason,
//! which a search without memory meets again under every choice elsewhere.

use super::outcome::Stacking;
use crate::budget::{Meter, Monitor, Stopped};
use crate::tower::model::group::Group;
use crate::tower::model::piece::{Choices, WITH_KIND, bit, each};
use crate::tower::model::propagator::{Propagator, Role};
use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

/// Up to this many faces, a colour's quota is spelt out with no counting variables.
const MOST_SPELT_OUT: usize = 9;

/// A proof has no counting variables, so this is the most faces of a colour that it can deal with.
pub const MOST_FACES_IN_A_PROOF: usize = 40;

/// A clause about the members' choices, of which at least one holds.
pub type Clause = Vec<(usize, Choices)>;

pub enum Lesson {
    Learnt(Clause),
    Forgotten(Clause),
}

/// Ascending, with each member once.
fn clause(literals: &[Lit]) -> Clause {
    let mut by_member = std::collections::BTreeMap::<usize, Choices>::new();
    for literal in literals {
        let pick = literal.var().idx() as usize;
        let choices = WITH_KIND[pick / 3 % 2][pick % 3];
        *by_member.entry(pick / 6).or_default() |= if literal.sign() { choices } else { 0o777 ^ choices };
    }
    by_member.into_iter().collect()
}

/// Counts conflicts against a limit and the budget.
struct Conflicts<'a> {
    meter: Meter<'a>,
    work_each: usize,
    left: u64,
    outcome: Result<(), Stopped>,
    listener: Option<Box<dyn FnMut(Lesson) + Send + 'a>>,
}

impl Callbacks for Conflicts<'_> {
    fn on_new_clause(&mut self, literals: &[Lit], kind: ClauseKind) {
        if kind == ClauseKind::Learnt {
            self.listener.iter_mut().for_each(|tell| tell(Lesson::Learnt(clause(literals))));
            self.left = self.left.saturating_sub(1);
            self.outcome = self.meter.node(self.work_each);
        }
    }

    fn on_delete_clause(&mut self, literals: &[Lit]) {
        self.listener.iter_mut().for_each(|tell| tell(Lesson::Forgotten(clause(literals))));
    }

    fn stop(&self) -> bool {
        self.left == 0 || self.outcome.is_err()
    }
}

/// It keeps what it has learnt from one call to the next.
pub struct Learner<'a> {
    solver: Solver<Conflicts<'a>>,
    /// By cube, axis and kind: whether that pair is on that axis. They are the first variables, in that order.
    picks: Vec<[[Lit; 3]; 2]>,
}

impl<'a> Learner<'a> {
    pub fn new(group: &Group, monitor: &'a Monitor<'a>) -> Learner<'a> {
        let mut learner = Learner::with(group, monitor, None);
        learner.order_twins(group);
        learner
    }

    /// One whose every clause follows from the cubes alone, and is told to `listener`.
    pub fn for_proof(
        group: &Group,
        monitor: &'a Monitor<'a>,
        listener: impl FnMut(Lesson) + Send + 'a,
    ) -> Learner<'a> {
        Learner::with(group, monitor, Some(Box::new(listener)))
    }

    fn with(
        group: &Group,
        monitor: &'a Monitor<'a>,
        listener: Option<Box<dyn FnMut(Lesson) + Send + 'a>>,
    ) -> Learner<'a> {
        let conflicts = Conflicts {
            meter: monitor.meter(),
            work_each: 400 * group.len(),
            left: 0,
            outcome: Ok(()),
            listener,
        };
        let options = SolverOpts { min_learnts_lim: 2000, ..SolverOpts::default() };
        let mut learner = Learner { solver: Solver::new(options, conflicts), picks: Vec::new() };
        learner.picks =
            group.pieces.iter().map(|_| [(); 2].map(|()| [(); 3].map(|()| learner.fresh()))).collect();
        learner.pick_allowed_choices(group);
        learner.keep_quotas(group);
        learner
    }

    pub fn solve(&mut self, conflicts: u64) -> Result<Stacking, Stopped> {
        self.solver.cb_mut().left = conflicts;
        let answer = self.solver.solve_limited(&[]);
        if answer == lbool::FALSE {
            return Ok(Stacking::Unstackable);
        } else if answer != lbool::TRUE {
            return self.solver.cb().outcome.map(|()| Stacking::Undecided);
        }
        let kind =
            |picks: [Lit; 3]| picks.iter().position(|&pick| self.solver.value_lit(pick) == lbool::TRUE);
        let choice =
            |axes: &[[Lit; 3]; 2]| axes.map(|picks| kind(picks).expect("each axis has a pair") as u8);
        Ok(Stacking::Stacked(self.picks.iter().map(choice).collect()))
    }

    fn fresh(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn add(&mut self, clause: &[Lit]) {
        self.solver.add_clause_reuse(&mut clause.to_vec());
    }

    fn pick_allowed_choices(&mut self, group: &Group) {
        for (piece, axes) in group.pieces.iter().zip(self.picks.clone()) {
            for picks in axes {
                self.add(&picks);
                self.at_most(1, &picks);
                (0..3)
                    .filter(|&kind| !piece.showable().any(|shown| shown == kind))
                    .for_each(|kind| self.add(&[!picks[kind]]));
            }
            for [p, q] in each(0o777).filter(|&choice| piece.choices & bit(choice) == 0) {
                self.add(&[!axes[0][usize::from(p)], !axes[1][usize::from(q)]]);
            }
        }
    }

    fn keep_quotas(&mut self, group: &Group) {
        let Some((shown, _)) = Propagator::new(group, Role::Shown) else { return self.add(&[]) };
        for axis in 0..2 {
            let mut faces = vec![Vec::new(); group.colours];
            for (piece, picks) in group.pieces.iter().zip(&self.picks) {
                for kind in piece.showable() {
                    piece.pairs[kind]
                        .iter()
                        .for_each(|&colour| faces[usize::from(colour)].push(picks[axis][kind]));
                }
            }
            for (faces, &quota) in faces.iter().zip(&shown.quotas) {
                self.at_most(2, faces);
                // That a colour is needed follows by counting all the others, which resolution is bad at.
                match quota - shown.slack {
                    1 => self.add(faces),
                    2 => (0..faces.len())
                        .for_each(|one| self.add(&[&faces[..one], &faces[one + 1..]].concat())),
                    _ => {}
                }
            }
        }
    }

    /// Equal cubes can be exchanged, so their choices may as well ascend.
    fn order_twins(&mut self, group: &Group) {
        for (cube, piece) in group.pieces.iter().enumerate() {
            let Some(before) = group.pieces[..cube].iter().rposition(|other| other == piece) else {
                continue;
            };
            let [earlier, later] = [before, cube].map(|cube| self.picks[cube]);
            for (low, high) in [(0, 1), (0, 2), (1, 2)] {
                self.add(&[!earlier[0][high], !later[0][low]]);
                (0..3).for_each(|same| {
                    self.add(&[!earlier[0][same], !later[0][same], !earlier[1][high], !later[1][low]])
                });
            }
        }
    }

    /// At most one or two of the literals hold. One may be listed twice.
    fn at_most(&mut self, most: usize, literals: &[Lit]) {
        if literals.len() > MOST_SPELT_OUT && self.solver.cb().listener.is_none() {
            // A sequential counter: `reached[k]` follows from more than k of the literals so far.
            let mut reached: Vec<Lit> = Vec::new();
            for &literal in literals {
                let next: Vec<Lit> = (0..most).map(|_| self.fresh()).collect();
                self.add(&[!literal, next[0]]);
                for (k, &before) in reached.iter().enumerate() {
                    self.add(&[!before, next[k]]);
                    self.add(
                        &[!before, !literal].into_iter().chain(next.get(k + 1).copied()).collect::<Vec<_>>(),
                    );
                }
                reached = next;
            }
            return;
        }
        for (last, &third) in literals.iter().enumerate() {
            for (middle, &second) in literals[..last].iter().enumerate() {
                match most {
                    1 => self.add(&[!second, !third]),
                    _ => literals[..middle].iter().for_each(|&first| self.add(&[!first, !second, !third])),
                }
            }
        }
    }
}
