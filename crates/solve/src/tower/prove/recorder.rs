//! Puts what the engines say about a group into the terms of a proof.

use super::sink::Sink;
use crate::sat::Lesson;
use crate::tower::model::group::Group;
use crate::tower::model::piece::{Choice, Choices, bit};
use crate::tower::search::learning::{Clause, clause_of};
use crate::tower::search::trace::{Anchor, Trace};
use cubewright_core::Cubes;
use cubewright_core::budget::Halt;
use cubewright_core::format::fingerprint;
use cubewright_core::format::proof::{Step, WAYS, Walls, Ways, ways_where};
use foldhash::HashMap;
use std::fmt::Write;

/// A subtree's text is offered for writing each time that it has grown by this much.
const BYTES_AN_OFFER: usize = 1 << 20;

/// What a proof calls the members, choices and colours of a group.
pub struct Names<'a> {
    group: &'a Group,
    /// By member and way.
    choices: Vec<[Choice; 6]>,
    colours: Vec<usize>,
    all_colours: usize,
}

impl<'a> Names<'a> {
    /// `whole` has all the cubes, with their own colours.
    pub fn new(cubes: &Cubes, whole: &Group, group: &'a Group) -> Names<'a> {
        let mut numbers = vec![0; whole.colours];
        for (cube, numbered) in cubes.faces().iter().zip(fingerprint::numbered(cubes)) {
            for (colour, number) in cube.0.iter().zip(numbered.0) {
                numbers[colour.index()] = number as usize;
            }
        }
        let mut names =
            Names { group, choices: Vec::new(), colours: vec![0; group.colours], all_colours: whole.colours };
        for (&cube, piece) in group.cubes.iter().zip(&group.pieces) {
            let own = &whole.pieces[cube].pairs[piece.kinds()];
            for (&renamed, &colour) in piece.pairs.as_flattened().iter().zip(own.as_flattened()) {
                names.colours[usize::from(renamed)] = numbers[usize::from(colour)];
            }
            let kinds = cubes.faces()[cube].pairs().map(|[a, b]| {
                let pair = [a.min(b), a.max(b)].map(|colour| colour.index() as u16);
                own.iter().position(|&kind| kind == pair).expect("a piece has its cube's pairs") as u8
            });
            names.choices.push(WAYS.map(|[front, right, _]| [kinds[front], kinds[right]]));
        }
        names
    }

    fn case(&self, member: usize, choices: Choices) -> (usize, Ways) {
        (self.group.cubes[member], ways_where(|way| choices & bit(self.choices[member][way]) != 0))
    }

    pub fn stack(&self, stack: &[Option<Choice>]) -> Step {
        let way = |(choice, ways): (&Option<Choice>, &[Choice; 6])| {
            ways.iter().position(|way| Some(*way) == *choice)
        };
        Step::Stack(stack.iter().zip(&self.choices).map(way).collect())
    }

    /// The group's weights, with 0 for every other colour.
    pub fn weights(&self, weights: impl IntoIterator<Item = u64>) -> Vec<u64> {
        let mut all = vec![0; self.all_colours];
        for (&colour, weight) in self.colours.iter().zip(weights) {
            all[colour] = weight;
        }
        all
    }

    /// Writes each lesson as a lemma.
    pub fn lemmas(&self, sink: &Sink) -> impl FnMut(Lesson) + Send {
        let mut numbers = HashMap::<Clause, Vec<u64>>::default();
        let mut learnt = 0;
        move |lesson| match lesson {
            Lesson::Learnt(literals) => {
                let clause = clause_of(&literals);
                sink.step(&Step::Learn(
                    clause.iter().map(|&(member, choices)| self.case(member, choices)).collect(),
                ));
                learnt += 1;
                numbers.entry(clause).or_default().push(learnt);
            }
            // A clause that the solver has shortened since is not found, and so is kept.
            Lesson::Forgotten(literals) => {
                let clause = clause_of(&literals);
                let Some(same) = numbers.get_mut(&clause) else { return };
                if let Some(number) = same.pop() {
                    sink.step(&Step::Forget(number));
                }
                if same.is_empty() {
                    numbers.remove(&clause);
                }
            }
        }
    }
}

/// One thread's share of a tree, as text.
pub struct Recorder<'a, 's> {
    names: &'a Names<'a>,
    sink: &'a Sink<'s>,
    text: String,
    ticket: Option<usize>,
    next_offer: usize,
}

impl<'a, 's> Recorder<'a, 's> {
    pub fn new(names: &'a Names, sink: &'a Sink<'s>) -> Self {
        Recorder { names, sink, text: String::new(), ticket: None, next_offer: BYTES_AN_OFFER }
    }

    fn record(&mut self, step: &Step) {
        writeln!(self.text, "{step}").expect("a string takes any text");
        if let Some(ticket) = self.ticket
            && self.text.len() > self.next_offer
        {
            self.sink.offer(ticket, &mut self.text);
            self.next_offer = self.text.len() + BYTES_AN_OFFER;
        }
    }
}

impl Trace for Recorder<'_, '_> {
    fn anchor(&mut self, Anchor { images, member, choices }: Anchor) {
        let (cube, ways) = self.names.case(member, choices);
        self.record(&Step::Symmetry { images, cube, ways });
    }

    fn twins(&mut self, members: &[usize], ends: [Choices; 2]) {
        let [first, last] = ends.map(|choices| self.names.case(members[0], choices).1);
        let cubes = members.iter().map(|&member| self.names.group.cubes[member]).collect();
        self.record(&Step::Twins { first, last, cubes });
    }

    fn case(&mut self, member: usize, choices: Choices) {
        let (cube, ways) = self.names.case(member, choices);
        self.record(&Step::If { cube, ways });
    }

    fn dead(&mut self) {
        self.record(&Step::Dead);
    }

    fn weigh(&mut self, walls: Walls, weights: impl Iterator<Item = u64>) {
        self.record(&Step::Weights(walls, self.names.weights(weights)));
    }

    fn solution(&mut self) {
        self.record(&Step::Tower);
    }

    fn enter_subtree(&mut self, ticket: usize) {
        self.ticket = Some(ticket);
    }

    fn end_of_subtree(&mut self, is_own: bool, ticket: usize) -> Result<(), Halt> {
        let text = std::mem::take(&mut self.text);
        (self.ticket, self.next_offer) = (None, BYTES_AN_OFFER);
        let is_written = !is_own || self.sink.hand_in(ticket, text);
        if is_written { Ok(()) } else { Err(Halt::Stopped) }
    }
}
