//! What `tower` and `obstacle` share: reading towers with their warnings, and `--cnf`.

use super::exit::{Exit, Failure, Outcome, note};
use super::session::{Input, Session};
use super::stop::Phase;
use super::{files, remedy};
use crate::messages::Phrase;
use crate::read::Datasets;
use crate::tower::{self, Solution};
use crate::{Budget, Cubes};
use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// The time that other face orders may take over a whole run, which nobody notices.
const TIME_FOR_OTHER_ORDERS: Duration = Duration::from_millis(40);

/// Runs `solve` on each tower. With the exit, it returns the solution that another face order might change.
pub fn each_tower(
    session: &mut Session,
    input: Input,
    cnf: Option<&Path>,
    mut solve: impl FnMut(&mut Session, &Cubes) -> Result<(Exit, Option<Solution>), Failure>,
) -> Outcome {
    if let Some(path) = cnf.filter(|path| !files::is_standard(path)) {
        files::check_writable(path, Some(session.path()))?;
    }
    let mut datasets = Datasets::tower(input, session.common.read_options());
    let next = || {
        let cubes = datasets.next()?.map(|cubes| (cubes, datasets.order_was_assumed()));
        Some((cubes, datasets.take_warnings()))
    };
    let mut time_left = if io::stderr().is_terminal() { TIME_FOR_OTHER_ORDERS } else { Duration::ZERO };
    session.each(next, |session, (cubes, order_was_assumed)| {
        session.flush()?;
        tower::colour_warning(&cubes).inspect(|warning| session.warn(warning));
        session.watch.enter(Phase::Searching);
        let (exit, solution) = solve(session, &cubes)?;
        if let Some(solution) = solution
            && order_was_assumed
            && !time_left.is_zero()
        {
            session.flush()?;
            let started = Instant::now();
            match tower::order_warning(&cubes, &solution, &Budget::new().threads(1).time_limit(time_left)) {
                Some(warning) => {
                    note(&remedy::after(&warning, "; ", warning.remedy()));
                    // All datasets have the one order, so it is said once.
                    time_left = Duration::ZERO;
                }
                None => time_left = time_left.saturating_sub(started.elapsed()),
            }
        }
        Ok(exit)
    })
}

/// The formula holds the cubes of `obstacle`, or all of them if that is empty.
pub fn write_cnf(session: &Session, path: &Path, cubes: &Cubes, obstacle: &[usize]) -> Result<(), Failure> {
    let mut formula = Vec::new();
    match obstacle {
        [] => tower::write_cnf(cubes, &mut formula)?,
        _ => tower::write_cnf_of(cubes, obstacle, &mut formula)?,
    }
    if !files::is_standard(path) {
        return files::write(&files::numbered(path, session.datasets - 1), &formula);
    } else if session.datasets > 1 {
        return Err(Failure::Refused(Phrase("usage-formulas-of-several").into()));
    }
    session.watch.enter(Phase::Writing);
    Ok(session.watch.output().write_all(&formula)?)
}
