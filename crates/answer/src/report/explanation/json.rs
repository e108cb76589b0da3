//! The graph method as JSON.

use super::lesson::{left_out, pair_labels, pair_name};
use crate::report::json_values::{count_outcome, sentence, stack, write_value};
use cubewright_core::format::explanation::{Arrow, Case, Edge, Ending, PairName, Record, Refutation, Shared};
use cubewright_core::format::result::Stamp;
use cubewright_core::{Face, Job};
use cubewright_solve::tower::Explanation;
use cubewright_solve::tower::graph_method::{self, AXES, Argument, Conclusion, Selection};
use std::io::{self, Write};

fn named(selections: &[Selection]) -> Vec<Vec<PairName>> {
    selections.iter().map(|selection| selection.iter().map(|&axis| pair_name(axis)).collect()).collect()
}

pub fn write(explanation: &Explanation, stamp: Stamp, out: &mut dyn Write) -> io::Result<()> {
    let cubes = &explanation.cubes;
    let tower = explanation.tower();
    let strands = |side: Face| {
        let arrow = |arrow: graph_method::Arrow| Arrow {
            cube: arrow.cube + 1,
            from: cubes.label(arrow.from),
            to: cubes.label(arrow.to),
        };
        tower.map(|tower| {
            explanation
                .strands(tower, side)
                .into_iter()
                .map(|strand| strand.into_iter().map(arrow).collect())
                .collect()
        })
    };
    let record = Record {
        job: Job::Explain,
        outcome: count_outcome(explanation.is_decided(), &u32::from(tower.is_some()).into(), false),
        pairs: (0..cubes.len())
            .map(|cube| AXES.map(|axis| (pair_name(axis), pair_labels(cubes, cube, axis))).into())
            .collect(),
        selections: explanation.selections().map(named),
        disjoint: explanation
            .selections()
            .map(|_| explanation.disjoint.iter().map(|two| two.map(|one| one + 1)).collect()),
        front_to_back: strands(Face::F),
        left_to_right: strands(Face::L),
        solutions: tower.iter().map(|tower| stack(cubes, tower)).collect(),
        refutation: if let Conclusion::NoTower(found) = &explanation.conclusion {
            Some(refutation(found))
        } else {
            None
        },
        dead_ends: explanation.dead_ends,
        left_out: left_out(explanation).iter().map(sentence).collect(),
        stamp,
    };
    write_value(out, record).and_then(|()| writeln!(out))
}

fn refutation(
    graph_method::Refutation { members, cubes, argument, .. }: &graph_method::Refutation,
) -> Refutation<'_> {
    let mut record =
        Refutation { cubes: members.iter().map(|member| member + 1).collect(), ..Refutation::default() };
    let edge = |&(cube, axis): &(usize, _)| Edge { cube: members[cube] + 1, pair: pair_name(axis) };
    match argument {
        Argument::Counting(reason) => record.reason = Some(sentence(reason)),
        Argument::TooLong => {}
        Argument::Selections(found, shared) => {
            let ending = |ending| match ending {
                graph_method::Ending::Selection(position) => Ending::Selection(position + 1),
                graph_method::Ending::TooOften(colour) => Ending::TooOften(cubes.label(colour)),
                graph_method::Ending::TooRare(colour) => Ending::TooRare(cubes.label(colour)),
            };
            record.selections = Some(named(&found.selections));
            record.cases = found.cases.as_ref().map(|cases| {
                cases
                    .iter()
                    .map(|case| Case {
                        picks: case.picks.iter().map(edge).collect(),
                        ending: ending(case.ending),
                    })
                    .collect()
            });
            let sharers = |one: &graph_method::SharedEdge| Shared {
                edge: edge(&(one.cube, one.axis)),
                selections: one.selections.iter().map(|s| s + 1).collect(),
            };
            record.shared = Some(shared.iter().map(sharers).collect());
        }
    }
    record
}
