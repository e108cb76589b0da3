//! Painting nets: the text is read, changed, and written again in the job's own face order.

use crate::Reply;
use crate::puzzle::{Job, Puzzle};
use crate::scene::Palette;
use cubewright::block::{Problem, Solid};
use cubewright::{Cubes, Face, FaceOrder};
use serde::Deserialize;
use serde_json::{Value, json};

const MOST_NETS: usize = 40;

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Change {
    Paint { cube: usize, face: usize, label: String },
    Add { label: String },
    Remove { cube: usize },
}

/// The dice as cubes, labelled with their numbers.
pub fn as_cubes(problem: &Problem) -> Cubes {
    Cubes::new(
        FaceOrder::BLOCK,
        problem.dice().iter().map(|die| FaceOrder::BLOCK.list(&die.faces).map(|number| number.to_string())),
    )
}

pub fn read(puzzle: &Puzzle) -> Reply {
    let datasets =
        if puzzle.job == Job::Block { vec![as_cubes(&puzzle.problem()?)] } else { puzzle.datasets()? };
    let cubes = datasets.get(puzzle.dataset).or(datasets.last()).ok_or("there are no cubes")?;
    let palette = Palette::new(cubes);
    let nets: Vec<Value> = cubes.faces().iter().take(MOST_NETS).map(|cube| palette.faces(cube)).collect();
    let colours: Vec<Value> = cubes.colours().take(MOST_NETS).map(|colour| palette.face(colour)).collect();
    Ok(json!({ "datasets": datasets.len(), "cubes": cubes.len(), "nets": nets, "colours": colours }))
}

fn written(label: &str) -> String {
    let is_plain = label.contains(char::is_alphanumeric);
    if is_plain && label.chars().all(|c| c.is_alphanumeric() || c == '-') {
        label.into()
    } else {
        json!(label).to_string()
    }
}

pub fn edit(puzzle: &Puzzle, change: Change) -> Reply {
    let order = match puzzle.job {
        Job::Repaint => FaceOrder::REPAINT,
        Job::Tower | Job::Play => FaceOrder::TOWER,
        Job::Block => FaceOrder::BLOCK,
    };
    let words = |cubes: &Cubes| -> Vec<Vec<String>> {
        cubes.faces().iter().map(|cube| order.list(&cubes.labels(cube)).map(written).to_vec()).collect()
    };
    let (mut datasets, size) = if puzzle.job == Job::Block {
        let problem = puzzle.problem()?;
        let mut lines = words(&as_cubes(&problem));
        for (line, die) in lines.iter_mut().zip(problem.dice()) {
            line.extend(die.supply().map(|supply| format!("x{supply}")));
        }
        let size = match problem.solid() {
            Solid::Box([width, depth, height]) => format!("{width} {depth} {height}\n"),
            _ => String::new(),
        };
        (vec![lines], Some(size))
    } else {
        (puzzle.datasets()?.iter().map(words).collect(), None)
    };
    let lines = datasets.iter_mut().take(puzzle.dataset + 1).next_back().ok_or("there are no cubes")?;
    match change {
        Change::Paint { cube, face, label } => {
            let position = order.faces().iter().position(|own| Some(own) == Face::ALL.get(face));
            *lines
                .get_mut(cube)
                .zip(position)
                .map(|(line, position)| &mut line[position])
                .ok_or("there is no such face")? = written(&label);
        }
        Change::Add { label } => lines.push(vec![written(&label); 6]),
        Change::Remove { cube } if lines.len() > 1 && cube < lines.len() => drop(lines.remove(cube)),
        Change::Remove { .. } => {}
    }
    let text = |lines: &Vec<Vec<String>>| {
        let heading = size.clone().unwrap_or(format!("{}\n", lines.len()));
        heading + &lines.iter().map(|line| line.join(" ") + "\n").collect::<String>()
    };
    Ok(datasets.iter().map(text).collect::<String>().into())
}
