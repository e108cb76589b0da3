//! The sentences and tables of an explanation, which both the text and the picture lay out.

use crate::report::designs::rounded;
use cubewright_core::messages::{Message, Phrase, Value, listed, message, say};
use cubewright_core::{Axis, Cubes, Face};
use cubewright_solve::tower::graph_method::{
    AXES, Argument, Arrow, Cases, Conclusion, Ending, MOST_FOR_AN_OBSTACLE, Refutation, Selection, SharedEdge,
};
use cubewright_solve::tower::{Count, Explanation, Tower};
use std::collections::BTreeMap;

/// With more cubes than this, a table of selections names the pairs without their colours.
const MOST_SPELT_OUT: usize = 6;

pub enum Block<'a> {
    Heading(String),
    Text(String),
    /// The first row is the heading.
    Table(Vec<Vec<String>>),
    /// Lines, each with how far it is indented.
    Outline(Vec<(usize, String)>),
    /// The graph, with the same as a table, and the cubes that are to blame if there is no tower.
    Graph {
        edges: Vec<Vec<String>>,
        obstacle: &'a [usize],
    },
    Tower(&'a Tower),
}

pub fn pair_name(axis: Axis) -> &'static str {
    ["UD", "FB", "RL"][axis as usize]
}

/// In the order of the pair's name.
pub fn pair_labels(cubes: &Cubes, cube: usize, axis: Axis) -> [&str; 2] {
    let faces = if axis == Axis::LeftRight { [Face::R, Face::L] } else { axis.faces() };
    faces.map(|face| cubes.label(cubes.faces()[cube][face]))
}

fn pair_heading(axis: Axis) -> Phrase {
    [Phrase("heading-top-bottom"), Phrase("heading-front-back"), Phrase("heading-right-left")][axis as usize]
}

/// Such as "red–green", or "red–green (front–back)" if the cube has two such pairs.
fn edge(cubes: &Cubes, cube: usize, axis: Axis) -> String {
    let [a, b] = pair_labels(cubes, cube, axis);
    let is_like = |&other: &Axis| [[a, b], [b, a]].contains(&pair_labels(cubes, cube, other));
    match AXES.into_iter().filter(is_like).count() {
        1 => format!("{a}–{b}"),
        _ => format!("{a}–{b} ({})", pair_heading(axis)),
    }
}

fn numbers(positions: &[usize]) -> Value {
    listed(positions.iter().map(|position| position + 1))
}

/// What a complete explanation would have and this one has not.
pub fn left_out(explanation: &Explanation) -> Vec<Message> {
    let mut notes = Vec::new();
    if explanation.selections.is_none() {
        notes.push(Phrase("left-out-selections").into());
    }
    match &explanation.conclusion {
        Conclusion::Tower(_) => {}
        Conclusion::Stopped => notes.push(Phrase("left-out-conclusion").into()),
        Conclusion::NoTower(refutation) => {
            match refutation.is_smallest {
                Some(true) => {}
                Some(false) => notes.push(Phrase("left-out-smallest-stopped").into()),
                None => notes.push(message!("left-out-smallest", limit = MOST_FOR_AN_OBSTACLE)),
            }
            match refutation.argument {
                Argument::TooLong => notes.push(Phrase("left-out-proof").into()),
                Argument::Selections(Cases { cases: None, .. }, _) => {
                    notes.push(Phrase("left-out-cases").into())
                }
                _ => {}
            }
        }
    }
    notes
}

pub fn headline(explanation: &Explanation) -> String {
    match (&explanation.conclusion, explanation.disjoint.len()) {
        (Conclusion::Tower(_), 0) => Phrase("tower-solvable").into(),
        (Conclusion::Tower(_), solutions) => say!("tower-answer", count = Count::Graph, solutions),
        (Conclusion::NoTower(_), _) => Phrase("tower-unsolvable").into(),
        (Conclusion::Stopped, _) => Phrase("tower-stopped").into(),
    }
}

/// The answer, how many towers a buyer would tell apart, and how hard they are to find.
fn opening(explanation: &Explanation) -> String {
    let mut sentences = vec![headline(explanation)];
    sentences.extend(explanation.sides.map(|towers| say!("lesson-sides", towers)));
    sentences.extend(
        explanation.dead_ends.map(|dead_ends| say!("lesson-dead-ends", dead_ends = rounded(dead_ends))),
    );
    sentences.join(" ")
}

pub fn lesson(explanation: &Explanation) -> Vec<Block<'_>> {
    let cubes = &explanation.cubes;
    let obstacle = if let Conclusion::NoTower(refutation) = &explanation.conclusion {
        &refutation.members[..]
    } else {
        &[]
    };
    let mut heading = vec![String::from(Phrase("heading-cube"))];
    for axis in AXES {
        // A long table of selections has room only for the pairs' initials.
        heading.push(if cubes.len() <= MOST_SPELT_OUT {
            pair_heading(axis).into()
        } else {
            format!("{} ({})", pair_heading(axis), pair_name(axis))
        });
    }
    let pairs = (0..cubes.len()).map(|cube| {
        [(cube + 1).to_string()]
            .into_iter()
            .chain(AXES.map(|axis| pair_labels(cubes, cube, axis).join("–")))
            .collect()
    });
    let mut blocks = vec![
        Block::Text(opening(explanation)),
        Block::Heading(Phrase("lesson-pairs-heading").into()),
        Block::Text(Phrase("lesson-pairs").into()),
        Block::Table([heading].into_iter().chain(pairs).collect()),
        Block::Heading(Phrase("lesson-graph-heading").into()),
        Block::Text(Phrase("lesson-graph").into()),
        Block::Graph { edges: edge_table(cubes), obstacle },
        Block::Heading(Phrase("lesson-selections-heading").into()),
        Block::Text(Phrase("lesson-selections").into()),
    ];
    match &explanation.conclusion {
        Conclusion::Tower(tower) => blocks.extend(to_the_tower(explanation, tower)),
        Conclusion::NoTower(refutation) => blocks.extend(to_no_tower(cubes, refutation)),
        Conclusion::Stopped => {}
    }
    let notes = left_out(explanation);
    if !notes.is_empty() {
        blocks.push(Block::Heading(Phrase("left-out-heading").into()));
    }
    blocks.extend(notes.iter().map(|note| Block::Text(note.text())));
    blocks
}

fn edge_table(cubes: &Cubes) -> Vec<Vec<String>> {
    let mut edges = BTreeMap::<_, Vec<usize>>::new();
    for (cube, faces) in cubes.faces().iter().enumerate() {
        for [a, b] in faces.pairs() {
            edges.entry([a.min(b), a.max(b)]).or_default().push(cube);
        }
    }
    let rows = edges
        .into_iter()
        .map(|(ends, owners)| vec![ends.map(|end| cubes.label(end)).join("–"), numbers(&owners).to_string()]);
    [vec![Phrase("heading-edge-ends").into(), Phrase("heading-edge-numbers").into()]]
        .into_iter()
        .chain(rows)
        .collect()
}

/// `members` are the positions by which the cubes are known.
fn selection_table<'a>(cubes: &Cubes, members: &[usize], selections: &[Selection]) -> Block<'a> {
    let is_spelt_out = cubes.len() <= MOST_SPELT_OUT;
    let cube_name = |member: &usize| {
        if is_spelt_out { say!("cube-name", number = member + 1) } else { (member + 1).to_string() }
    };
    let heading =
        [Phrase("heading-selection").into()].into_iter().chain(members.iter().map(cube_name)).collect();
    let rows = selections.iter().enumerate().map(|(position, selection)| {
        let cell = |(cube, &axis): (usize, &Axis)| {
            if is_spelt_out { edge(cubes, cube, axis) } else { pair_name(axis).into() }
        };
        [format!("S{}", position + 1)].into_iter().chain(selection.iter().enumerate().map(cell)).collect()
    });
    Block::Table([heading].into_iter().chain(rows).collect())
}

fn selection_names(positions: impl IntoIterator<Item = usize>) -> Value {
    listed(positions.into_iter().map(|position| format!("S{}", position + 1)))
}

fn to_the_tower<'a>(explanation: &Explanation, tower: &'a Tower) -> Vec<Block<'a>> {
    let cubes = &explanation.cubes;
    let everyone = Vec::from_iter(0..cubes.len());
    let mut blocks = Vec::new();
    let chosen = explanation.disjoint.first().copied().unwrap_or([0, 1]);
    if let Some(selections) = &explanation.selections {
        blocks.push(Block::Text(say!("lesson-selection-total", selections = selections.len())));
        blocks.push(selection_table(cubes, &everyone, selections));
        blocks.push(Block::Heading(Phrase("lesson-disjoint-heading").into()));
        let partners = |same: &[[usize; 2]]| {
            say!(
                "lesson-disjoint",
                number = same[0][0] + 1,
                others = selection_names(same.iter().map(|two| two[1]))
            )
        };
        let mut sentences: Vec<String> =
            explanation.disjoint.chunk_by(|a, b| a[0] == b[0]).map(partners).collect();
        if 2 * explanation.disjoint.len() < selections.len() * (selections.len() - 1) {
            sentences.push(Phrase("lesson-disjoint-rest").into());
        }
        sentences.push(Phrase("lesson-disjoint-meaning").into());
        blocks.push(Block::Text(sentences.join(" ")));
    } else {
        let shown = [Face::F, Face::L]
            .map(|side| tower.rotations.iter().map(|turn| turn.source(side).axis()).collect::<Selection>());
        blocks.push(Block::Heading(Phrase("lesson-disjoint-heading").into()));
        let row = |cube: usize| {
            vec![(cube + 1).to_string(), edge(cubes, cube, shown[0][cube]), edge(cubes, cube, shown[1][cube])]
        };
        blocks.push(Block::Table(
            [[Phrase("heading-cube").text(), "S1", "S2"].map(String::from).to_vec()]
                .into_iter()
                .chain((0..cubes.len()).map(row))
                .collect(),
        ));
    }
    blocks.push(Block::Heading(Phrase("lesson-tower-heading").into()));
    blocks.push(Block::Text(Phrase("lesson-strands").into()));
    for (side, selection) in [Face::F, Face::L].into_iter().zip(chosen) {
        let walk = |strand: &Vec<Arrow>| {
            let steps = strand.iter().map(|arrow| format!(" –{}→ {}", arrow.cube + 1, cubes.label(arrow.to)));
            cubes.label(strand[0].from).to_owned() + &steps.collect::<String>()
        };
        let strands: Vec<String> = explanation.strands(tower, side).iter().map(walk).collect();
        blocks.push(Block::Text(say!(
            "lesson-strands-of-one",
            number = selection + 1,
            from = side.word(),
            to = side.opposite().word(),
            strands = strands.join("; ")
        )));
    }
    blocks.push(Block::Tower(tower));
    blocks
}

fn to_no_tower<'a>(
    all: &Cubes,
    Refutation { members, cubes, is_smallest, argument }: &Refutation,
) -> Vec<Block<'a>> {
    let mut blocks = vec![Block::Heading(Phrase("lesson-no-tower-heading").into())];
    if members.len() < all.len() {
        let mut sentences = vec![say!("lesson-obstacle", numbers = numbers(members))];
        if *is_smallest == Some(true) {
            sentences.push(Phrase("lesson-obstacle-smallest").into());
        }
        blocks.push(Block::Text(sentences.join(" ")));
    }
    let (Cases { selections, cases }, shared) = match argument {
        Argument::Counting(reason) => {
            blocks.push(Block::Text(format!("{reason} {}", Phrase("lesson-no-tower"))));
            return blocks;
        }
        Argument::TooLong => {
            blocks.push(Block::Text(Phrase("lesson-ruled-out-by-search").into()));
            return blocks;
        }
        Argument::Selections(cases, shared) => (cases, shared),
    };
    if let Some(cases) = cases {
        let pick = |cube: usize, axis| {
            say!("lesson-case", number = members[cube] + 1, edge = edge(cubes, cube, axis))
        };
        let mut sentences = vec![String::from(Phrase("lesson-cases"))];
        for case in cases {
            if let Ending::TooRare(colour) = case.ending {
                let picks = listed(case.picks.iter().map(|&(cube, axis)| pick(cube, axis)));
                sentences.push(say!("lesson-cases-tight", picks, label = cubes.label(colour)));
                break;
            }
        }
        blocks.push(Block::Text(sentences.join(" ")));
        let mut lines = Vec::new();
        let mut before: &[(usize, Axis)] = &[];
        for case in cases {
            let known = before.iter().zip(&case.picks).take_while(|(a, b)| a == b).count();
            for (depth, &(cube, axis)) in case.picks.iter().enumerate().skip(known) {
                let pick = pick(cube, axis);
                let line = match case.ending {
                    _ if depth + 1 < case.picks.len() => pick,
                    Ending::Selection(position) => format!("{pick}: S{}", position + 1),
                    Ending::TooOften(colour) => {
                        say!("lesson-case-too-much", case = pick, label = cubes.label(colour))
                    }
                    Ending::TooRare(colour) => {
                        say!("lesson-case-too-little", case = pick, label = cubes.label(colour))
                    }
                };
                lines.push((depth, line));
            }
            before = &case.picks;
        }
        blocks.push(Block::Outline(lines));
    }
    blocks.push(Block::Text(match selections.len() {
        0 => Phrase("lesson-no-selection").into(),
        1 => Phrase("lesson-one-selection").into(),
        count => say!("lesson-selections-found", selections = count),
    }));
    if !selections.is_empty() {
        blocks.push(selection_table(cubes, members, selections));
    }
    if !shared.is_empty() {
        let sentence = |SharedEdge { cube, axis, selections }: &SharedEdge| {
            say!(
                "lesson-shared-edge",
                selections = selection_names(selections.iter().copied()),
                number = members[*cube] + 1,
                edge = edge(cubes, *cube, *axis)
            )
        };
        let sentences: Vec<String> = shared.iter().map(sentence).collect();
        blocks.push(Block::Text(format!("{} {}", sentences.join(" "), Phrase("lesson-all-share-edges"))));
    }
    blocks
}
