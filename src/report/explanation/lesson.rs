//! The sentences and tables of an explanation, which both the text and the picture lay out.

use crate::messages::{Phrase, say};
use crate::text::{Noun, counted, listed};
use crate::tower::explain::{
    AXES, Argument, Arrow, Cases, Conclusion, Ending, MOST_FOR_AN_OBSTACLE, Refutation, Selection, SharedEdge,
};
use crate::tower::{Explanation, Tower};
use crate::{Axis, Cubes, Face};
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

/// Such as "FB red–green".
fn edge(cubes: &Cubes, cube: usize, axis: Axis) -> String {
    format!("{} {}", pair_name(axis), pair_labels(cubes, cube, axis).join("–"))
}

fn numbers(positions: &[usize]) -> String {
    listed(positions.iter().map(|position| position + 1))
}

/// What a complete explanation would have and this one has not.
pub fn left_out(explanation: &Explanation) -> Vec<String> {
    let mut notes = Vec::new();
    if explanation.selections.is_none() {
        notes.push(Phrase("list-all-selections-which-too").into());
    }
    match &explanation.conclusion {
        Conclusion::Tower(_) => {}
        Conclusion::Stopped => notes.push(Phrase("whether-tower-since-search-stopped").into()),
        Conclusion::NoTower(refutation) => {
            notes.extend(match refutation.is_smallest {
                Some(true) => None,
                Some(false) => Some(Phrase("whether-fewer-cubes-already-obstacle").into()),
                None => {
                    Some(say!("smallest-obstacle-which-looked", most_for_an_obstacle = MOST_FOR_AN_OBSTACLE))
                }
            });
            notes.extend(match refutation.argument {
                Argument::TooLong => Some(Phrase("proof-no-tower").into()),
                Argument::Selections(Cases { cases: None, .. }, _) => {
                    Some(Phrase("cases-show-list-selections-complete").into())
                }
                _ => None,
            });
        }
    }
    notes
}

pub fn lesson(explanation: &Explanation) -> Vec<Block<'_>> {
    let cubes = &explanation.cubes;
    let (verdict, obstacle) = match (&explanation.conclusion, explanation.disjoint.len()) {
        (Conclusion::Tower(_), 0) => (Phrase("cubes-can-stacked").into(), &[][..]),
        (Conclusion::Tower(_), solutions) => (
            say!("cubes-have-counting-pairs-selections", solutions = counted(solutions, Noun("n-solutions"))),
            &[][..],
        ),
        (Conclusion::NoTower(refutation), _) => {
            (Phrase("cubes-cannot-stacked").into(), &refutation.members[..])
        }
        (Conclusion::Stopped, _) => (Phrase("stopped-no-tower-found-yet").into(), &[][..]),
    };
    let heading = [
        Phrase("heading-cube"),
        Phrase("heading-front-back"),
        Phrase("heading-right-left"),
        Phrase("heading-top-bottom"),
    ]
    .map(String::from)
    .to_vec();
    let pairs = (0..cubes.len()).map(|cube| {
        [(cube + 1).to_string()]
            .into_iter()
            .chain(AXES.map(|axis| pair_labels(cubes, cube, axis).join("–")))
            .collect()
    });
    let mut blocks = vec![
        Block::Text(verdict),
        Block::Heading(Phrase("step-pairs").into()),
        Block::Text(Phrase("opposite-faces-stay-opposite-however").into()),
        Block::Table([heading].into_iter().chain(pairs).collect()),
        Block::Heading(Phrase("step-graph").into()),
        Block::Text(Phrase("draw-point-each-colour-edge").into()),
        Block::Graph { edges: edge_table(cubes), obstacle },
        Block::Heading(Phrase("step-selections").into()),
        Block::Text(Phrase("what-a-selection-is").into()),
    ];
    match &explanation.conclusion {
        Conclusion::Tower(tower) => blocks.extend(to_the_tower(explanation, tower)),
        Conclusion::NoTower(refutation) => blocks.extend(to_no_tower(cubes, refutation)),
        Conclusion::Stopped => {}
    }
    let notes = left_out(explanation);
    blocks.extend((!notes.is_empty()).then(|| Block::Heading(Phrase("left-out").into())));
    blocks.extend(notes.into_iter().map(Block::Text));
    blocks
}

fn edge_table(cubes: &Cubes) -> Vec<Vec<String>> {
    let mut edges = BTreeMap::<_, Vec<usize>>::new();
    for (cube, faces) in cubes.faces().iter().enumerate() {
        faces
            .pairs()
            .into_iter()
            .for_each(|[a, b]| edges.entry([a.min(b), a.max(b)]).or_default().push(cube));
    }
    let rows = edges
        .into_iter()
        .map(|(ends, owners)| vec![ends.map(|end| cubes.label(end)).join("–"), numbers(&owners)]);
    [vec![Phrase("edges-between").into(), Phrase("are-numbered").into()]].into_iter().chain(rows).collect()
}

/// `members` are the positions by which the cubes are known.
fn selection_table<'a>(cubes: &Cubes, members: &[usize], selections: &[Selection]) -> Block<'a> {
    let is_spelt_out = cubes.len() <= MOST_SPELT_OUT;
    let cube_name = |member: &usize| {
        if is_spelt_out { say!("cube-number", number = member + 1) } else { (member + 1).to_string() }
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

fn selection_names(positions: impl IntoIterator<Item = usize>) -> String {
    listed(positions.into_iter().map(|position| format!("S{}", position + 1)))
}

fn to_the_tower<'a>(explanation: &Explanation, tower: &'a Tower) -> Vec<Block<'a>> {
    let cubes = &explanation.cubes;
    let everyone = Vec::from_iter(0..cubes.len());
    let mut blocks = Vec::new();
    let chosen = explanation.disjoint.first().copied().unwrap_or([0, 1]);
    if let Some(selections) = &explanation.selections {
        blocks.push(Block::Text(say!("there-are-in-all", selections = selections.len())));
        blocks.push(selection_table(cubes, &everyone, selections));
        blocks.push(Block::Heading(Phrase("step-two-selections").into()));
        let partners = |same: &[[usize; 2]]| {
            say!(
                "shares-no-edge",
                number = same[0][0] + 1,
                others = selection_names(same.iter().map(|two| two[1]))
            )
        };
        let mut sentences: Vec<String> =
            explanation.disjoint.chunk_by(|a, b| a[0] == b[0]).map(partners).collect();
        sentences.extend(
            (2 * explanation.disjoint.len() < selections.len() * (selections.len() - 1))
                .then(|| Phrase("any-other-two-share-edge").into()),
        );
        blocks.push(Block::Text(sentences.join(" ")));
    } else {
        let shown = [Face::F, Face::L]
            .map(|side| tower.rotations.iter().map(|turn| turn.source(side).axis()).collect::<Selection>());
        blocks.push(Block::Heading(Phrase("step-two-selections").into()));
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
    blocks.push(Block::Heading(Phrase("step-tower").into()));
    blocks.push(Block::Text(Phrase("how-to-direct-strands").into()));
    for (side, selection) in [Face::F, Face::L].into_iter().zip(chosen) {
        let walk = |strand: &Vec<Arrow>| {
            let steps = strand.iter().map(|arrow| format!(" –{}→ {}", arrow.cube + 1, cubes.label(arrow.to)));
            cubes.label(strand[0].from).to_owned() + &steps.collect::<String>()
        };
        let strands: Vec<String> = explanation.strands(tower, side).iter().map(walk).collect();
        blocks.push(Block::Text(say!(
            "strands-of-selection",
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
    let mut blocks = vec![Block::Heading(Phrase("step-no-tower").into())];
    if members.len() < all.len() {
        let fewest = if *is_smallest == Some(true) {
            format!(" {}", Phrase("no-fewer-cubes-enough-show"))
        } else {
            String::new()
        };
        blocks.push(Block::Text(say!("look-only-cubes-tower-all", members = numbers(members), fewest)));
    }
    let (Cases { selections, cases }, shared) = match argument {
        Argument::Counting(reason) => {
            return blocks.into_iter().chain([Block::Text(say!("so-no-tower", reason))]).collect();
        }
        Argument::TooLong => {
            return blocks
                .into_iter()
                .chain([Block::Text(Phrase("search-has-ruled-out-every").into())])
                .collect();
        }
        Argument::Selections(cases, shared) => (cases, shared),
    };
    if let Some(cases) = cases {
        let needed = if cubes.colours().len() == cubes.len() {
            format!(" {}", Phrase("exactly-two-ends"))
        } else {
            String::new()
        };
        blocks.push(Block::Text(say!("try-each-edge-one-cube", needed)));
        let mut lines = Vec::new();
        let mut before: &[(usize, Axis)] = &[];
        for case in cases {
            let known = before.iter().zip(&case.picks).take_while(|(a, b)| a == b).count();
            for (depth, &(cube, axis)) in case.picks.iter().enumerate().skip(known) {
                let ending = match case.ending {
                    _ if depth + 1 < case.picks.len() => String::new(),
                    Ending::Selection(position) => format!(": S{}", position + 1),
                    Ending::TooOften(colour) => say!("too-much", colour = cubes.label(colour)),
                    Ending::TooRare(colour) => say!("too-little", colour = cubes.label(colour)),
                };
                lines.push((
                    depth,
                    say!("case-of-cube", number = members[cube] + 1, edge = edge(cubes, cube, axis), ending),
                ));
            }
            before = &case.picks;
        }
        blocks.push(Block::Outline(lines));
    }
    blocks.push(Block::Text(match selections.len() {
        0 => Phrase("no-selection-all-no-tower").into(),
        1 => Phrase("only-one-selection-tower-needs").into(),
        count => say!("so-there-are-selections", count),
    }));
    blocks.extend((!selections.is_empty()).then(|| selection_table(cubes, members, selections)));
    if !shared.is_empty() {
        let sentence = |SharedEdge { cube, axis, selections }: &SharedEdge| {
            say!(
                "share-an-edge",
                selections = selection_names(selections.iter().copied()),
                number = members[*cube] + 1,
                edge = edge(cubes, *cube, *axis)
            )
        };
        let sentences: Vec<String> = shared.iter().map(sentence).collect();
        blocks.push(Block::Text(say!("every-two-share-edge", sentences = sentences.join(" "))));
    }
    blocks
}
