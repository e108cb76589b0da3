use crate::arguments::Tower;
use crate::exit::{Exit, Failure, Outcome, note, warn};
use crate::files;
use crate::session::{Input, Session};
use cubewright::picture::Picture;
use cubewright::read::Datasets;
use cubewright::report::{Listing, Report};
use cubewright::tower::{self, Count, Solution};
use cubewright::{Budget, Cubes, FaceOrder, printable};
use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

/// Orders in which published puzzles come, one for each other way of pairing the positions.
const COMMON_ORDERS: [(&str, &str); 4] = [
    ("FBRLUD", "three pairs of opposite faces"),
    ("FRUDLB", "first opposite last, as on dice"),
    ("UFRBLD", "top, the four sides in a ring, bottom"),
    ("FRUBLD", "three faces, then their opposites"),
];

pub fn run(Tower { count, first, all, cnf, common }: Tower) -> Outcome {
    Session::run("tower", &common, |session, input| {
        each_tower(session, input, cnf.as_deref(), |session, cubes| {
            write_cnf(session, cnf.as_deref(), cubes)?;
            let budget = &session.search.budget;
            let solution = match (first, all) {
                (true, _) => tower::first(cubes, budget)?,
                (_, true) => list(session, cubes, count)?,
                _ => tower::count(cubes, count, budget)?,
            };
            session.nodes += solution.nodes;
            if !all {
                session.report(Report::tower(cubes, &solution))?;
            }
            Ok(solution.exact.then_some(solution.tower.is_some()))
        })
    })
}

/// Runs `solve` on each tower, with the warnings that towers get. It says whether there is a solution,
/// unless it was stopped.
pub fn each_tower(
    session: &mut Session,
    input: Input,
    cnf: Option<&Path>,
    mut solve: impl FnMut(&mut Session, &Cubes) -> Result<Option<bool>, Failure>,
) -> Outcome {
    cnf.map(|path| files::check_writable(path, Some(session.path()))).transpose()?;
    let mut datasets = Datasets::tower(input, session.common.read_options());
    let towers = std::iter::from_fn(|| {
        datasets.next().map(|cubes| cubes.map(|cubes| (cubes, datasets.order_was_assumed())))
    });
    session.each(towers, |session, (cubes, order_was_assumed)| {
        session.flush()?;
        warn_of_spare_colours(&cubes);
        let solvable = solve(session, &cubes)?;
        if solvable == Some(false) && order_was_assumed && io::stderr().is_terminal() {
            session.flush()?;
            suggest_another_order(&cubes);
        }
        Ok(if solvable.is_some() { Exit::Answered } else { Exit::Stopped })
    })
}

pub fn write_cnf(session: &Session, path: Option<&Path>, cubes: &Cubes) -> Result<(), Failure> {
    let Some(path) = path else { return Ok(()) };
    let mut formula = Vec::new();
    tower::write_cnf(cubes, &mut formula)?;
    files::write(&files::numbered(path, session.datasets - 1), &formula)
}

fn list(session: &mut Session, cubes: &Cubes, count: Count) -> Result<Solution, Failure> {
    let output = session.output.clone();
    let out = &mut *output.borrow_mut();
    let mut listing = Listing::start(cubes, count, session.common.style(), out)?;
    let (mut gallery, mut written, mut flushed) = (Vec::new(), Ok(()), None::<Instant>);
    let solution = tower::for_each(cubes, count, &session.search.budget, |tower| {
        session.search.clear_progress();
        written = listing.push(tower, out);
        // The first towers, and any that come slowly, are sent out at once.
        if written.is_ok()
            && (gallery.len() < Picture::MOST_IN_GALLERY
                || flushed.is_none_or(|at| at.elapsed() > Duration::from_millis(50)))
        {
            (written, flushed) = (out.flush(), Some(Instant::now()));
        }
        gallery.extend((gallery.len() < Picture::MOST_IN_GALLERY).then(|| tower.clone()));
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    session.search.clear_progress();
    session.draw(|| Picture::gallery(cubes, &solution, &gallery));
    written?;
    listing.finish(&solution, session.common.read_options(), out)?;
    Ok(solution)
}

fn warn_of_spare_colours(cubes: &Cubes) {
    let mut faces = vec![0; cubes.colours().len()];
    cubes.faces().iter().flat_map(|cube| cube.0).for_each(|colour| faces[colour.index()] += 1);
    if let Some(&fewest) = faces.iter().min().filter(|_| faces.len() > cubes.len()) {
        let rarest = cubes.colours().filter(|colour| faces[colour.index()] == fewest).take(3);
        let names: Vec<String> =
            rarest.map(|colour| format!("`{}`", printable(cubes.label(colour)))).collect();
        let (colours, height) = (faces.len(), cubes.len());
        warn(&format!(
            "more colours ({colours}) than cubes ({height}), which is often a typing slip; rarest: {} (faces: {fewest})",
            names.join(", ")
        ));
    }
}

fn suggest_another_order(cubes: &Cubes) {
    for (letters, description) in COMMON_ORDERS {
        let budget = Budget::new().time_limit(Duration::from_millis(250));
        let order = letters.parse().unwrap_or(FaceOrder::TOWER);
        if tower::first(&cubes.reread_as(order), &budget).is_ok_and(|solution| solution.tower.is_some()) {
            note(&format!(
                "there is no tower in the default face order {}, but there is one with --faces {letters} ({description})",
                cubes.order()
            ));
        }
    }
}
