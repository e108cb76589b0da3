//! Painting nets: the text is read, changed, and written again in the job's own face order.

use crate::host::Reply;
use crate::protocol::{Change, Input, Reading};
use crate::scene::Palette;
use cubewright::block::{Die, Problem};
use cubewright::{Cubes, FaceOrder, Faces, Job, report};

const MOST_NETS: usize = 40;

/// The dice as cubes, labelled with their numbers.
pub fn as_cubes(problem: &Problem) -> Cubes {
    Cubes::new(
        FaceOrder::BLOCK,
        problem.dice().iter().map(|die| FaceOrder::BLOCK.list(&die.faces).map(|number| number.to_string())),
    )
}

pub fn read(puzzle: &Input) -> Reply<Reading> {
    let datasets =
        if puzzle.job == Job::Block { vec![as_cubes(&puzzle.problem()?)] } else { puzzle.datasets()? };
    let cubes = datasets.get(puzzle.dataset).or(datasets.last()).ok_or("there are no cubes")?;
    let palette = Palette::new(cubes);
    let nets = cubes.faces().iter().take(MOST_NETS).map(|cube| palette.faces(cube)).collect();
    let colours = cubes.colours().take(MOST_NETS).map(|colour| palette.face(colour)).collect();
    Ok(Reading { datasets: datasets.len(), cubes: cubes.len(), nets, colours })
}

/// Changes a list of cubes or dice. `new` makes one that is all in one label.
fn apply<C, L>(
    change: &Change,
    list: &mut Vec<C>,
    label: L,
    faces: impl Fn(&mut C) -> &mut Faces<L>,
    new: impl Fn(L) -> C,
) -> Reply<()> {
    match *change {
        Change::Paint { cube, face, .. } => {
            *list
                .get_mut(cube)
                .and_then(|cube| faces(cube).0.get_mut(face))
                .ok_or("there is no such face")? = label;
        }
        Change::Add { .. } => list.push(new(label)),
        Change::Remove { cube } if list.len() > 1 && cube < list.len() => drop(list.remove(cube)),
        Change::Remove { .. } => {}
    }
    Ok(())
}

pub fn edit(puzzle: &Input, change: Change) -> Reply<String> {
    let label = match &change {
        Change::Paint { label, .. } | Change::Add { label } => label.as_str(),
        Change::Remove { .. } => "0",
    };
    if puzzle.job == Job::Block {
        let problem = puzzle.problem()?;
        let mut dice = problem.dice().to_vec();
        let number = label.parse().map_err(|_| "a die's face takes a whole number")?;
        apply(&change, &mut dice, number, |die| &mut die.faces, |number| Die::new(Faces([number; 6])))?;
        return Ok(report::dice_text(problem.solid(), &dice));
    }
    let order = puzzle.job.face_order();
    let mut datasets = puzzle.datasets()?;
    let cubes = datasets.iter_mut().take(puzzle.dataset + 1).next_back().ok_or("there are no cubes")?;
    let mut labelled: Vec<Faces<&str>> = cubes.faces().iter().map(|cube| cubes.labels(cube)).collect();
    apply(&change, &mut labelled, label, |cube| cube, |label| Faces([label; 6]))?;
    *cubes = Cubes::new(order, labelled.iter().map(|cube| order.list(cube)));
    Ok(datasets
        .iter()
        .map(|cubes| format!("{}\n{}", cubes.len(), report::cubes_text(cubes, order)))
        .collect())
}
