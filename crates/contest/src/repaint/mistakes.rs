//! Wrong solvers for the repainting problem.

use super::input::{Input, ORDER, fewest};
use crate::case::{Mistake, wrong_pairings};
use cubewright_core::messages::{Phrase, say};
use cubewright_core::{Colour, Cubes, Face, Faces, Rotation};

type Cube = Faces<Colour>;

/// The repaints that make cubes identical as they stand.
fn repaints(standing: &[Cube]) -> i64 {
    let kept = |face| {
        standing
            .iter()
            .map(|cube| standing.iter().filter(|other| other[face] == cube[face]).count())
            .max()
            .unwrap_or(0)
    };
    Face::ALL.into_iter().map(|face| (standing.len() - kept(face)) as i64).sum()
}

/// The best turning of `rest` beside `standing`, with only some rotations.
fn best_with(rotations: &[Rotation], standing: &mut Vec<Cube>, rest: &[Cube], to_beat: i64) -> i64 {
    let so_far = repaints(standing);
    if so_far >= to_beat {
        return to_beat;
    }
    let Some((cube, rest)) = rest.split_first() else { return so_far };
    rotations.iter().fold(to_beat, |best, rotation| {
        standing.push(rotation.apply(cube));
        let best = best_with(rotations, standing, rest, best);
        standing.pop();
        best
    })
}

/// The cube, turned to agree best with some others.
fn nearest(cube: &Cube, others: &[Cube]) -> Cube {
    Rotation::all()
        .map(|rotation| rotation.apply(cube))
        .min_by_key(|&turned| repaints(&[others, &[turned]].concat()))
        .unwrap_or(*cube)
}

fn towards(target: Cube, cubes: &[Cube]) -> i64 {
    cubes.iter().map(|cube| repaints(&[target, nearest(cube, &[target])])).sum()
}

fn each_dataset(
    name: &'static str,
    explanation: impl Into<String>,
    solve: impl Fn(&Cubes) -> i64 + 'static,
) -> Mistake<Input> {
    Mistake::new(name, explanation, move |input: &Input| {
        input.0.iter().map(|cubes| solve(&Cubes::new(ORDER, cubes.clone()))).collect()
    })
}

fn with_rotations(explanation: String, keep: impl Fn(&Rotation) -> bool) -> Mistake<Input> {
    let rotations: Vec<Rotation> = Rotation::all().filter(keep).collect();
    let explanation = say!("mistake-repaint-rotations", mistake = explanation);
    each_dataset("missing-rotations", explanation, move |cubes| {
        best_with(&rotations, &mut vec![cubes.faces()[0]], &cubes.faces()[1..], i64::MAX)
    })
}

fn with_names(explanation: String, rename: impl Fn(&str) -> String + 'static) -> Mistake<Input> {
    Mistake::new("confuses-names", explanation, move |input: &Input| input.renamed(&rename).fewest_repaints())
}

pub fn all() -> Vec<Mistake<Input>> {
    let mut mistakes = vec![
        each_dataset("allows-mirrors", Phrase("mistake-repaint-mirrors"), |cubes| fewest(cubes, true)),
        each_dataset("given-target", Phrase("mistake-repaint-given-target"), |cubes| {
            cubes.faces().iter().map(|&target| towards(target, cubes.faces())).min().unwrap_or(0)
        }),
        each_dataset("first-target", Phrase("mistake-repaint-first-target"), |cubes| {
            towards(cubes.faces()[0], cubes.faces())
        }),
        each_dataset("greedy", Phrase("mistake-repaint-suits-first"), |cubes| {
            repaints(&cubes.faces().iter().map(|cube| nearest(cube, &cubes.faces()[..1])).collect::<Vec<_>>())
        }),
        each_dataset("greedy", Phrase("mistake-repaint-greedy"), |cubes| {
            repaints(&cubes.faces().iter().fold(Vec::new(), |standing, cube| {
                [standing.clone(), vec![nearest(cube, &standing)]].concat()
            }))
        }),
        each_dataset("last-cube-fixed", Phrase("mistake-repaint-fourth-fixed"), |cubes| {
            match cubes.faces() {
                [first, middle @ .., last] if cubes.len() == 4 => best_with(
                    &Rotation::all().collect::<Vec<_>>(),
                    &mut vec![*first, *last],
                    middle,
                    i64::MAX,
                ),
                _ => fewest(cubes, false),
            }
        }),
        Mistake::new("best-not-reset", Phrase("mistake-repaint-no-reset"), |input: &Input| {
            let least_so_far = |least: &mut i64, answer: i64| {
                *least = answer.min(*least);
                Some(*least)
            };
            input.fewest_repaints().into_iter().scan(i64::MAX, least_so_far).collect()
        }),
        with_names(Phrase("mistake-repaint-drops-hyphens").into(), |name| name.replace('-', "")),
        with_names(Phrase("mistake-repaint-stops-at-hyphen").into(), |name| {
            name.split('-').next().unwrap_or(name).to_owned()
        }),
        with_rotations(Phrase("mistake-rotations-none").into(), |rotation| *rotation == Rotation::IDENTITY),
    ];
    for length in [1, 4, 7, 8, 9, 10, 15, 16, 19, 20, 23] {
        let explanation = say!("mistake-repaint-short-names", length);
        mistakes.push(with_names(explanation, move |name| name.chars().take(length).collect()));
    }
    for face in [Face::U, Face::F, Face::R] {
        let name = face.word();
        mistakes.push(with_rotations(say!("mistake-rotations-one-axis", face = name), move |rotation| {
            rotation.source(face) == face
        }));
    }
    for (position, face) in [Face::U, Face::F]
        .into_iter()
        .flat_map(|position| Face::ALL.map(|face| (position, face)))
        .filter(|(a, b)| a != b)
    {
        let explanation = say!("mistake-rotations-lack-face", face = face.word(), position = position.word());
        mistakes.push(with_rotations(explanation, move |rotation| rotation.source(position) != face));
    }
    for missing in Rotation::all().skip(1) {
        let line = ORDER.list(&missing.apply(&ORDER.arrange(["1", "2", "3", "4", "5", "6"]))).join(" ");
        mistakes
            .push(with_rotations(say!("mistake-rotations-lack-one", positions = line), move |rotation| {
                *rotation != missing
            }));
    }
    for (order, explanation) in wrong_pairings(ORDER) {
        mistakes.push(each_dataset("wrong-opposites", explanation, move |cubes| {
            fewest(&cubes.reread_as(order), false)
        }));
    }
    mistakes
}
