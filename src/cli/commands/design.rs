use crate::cli::arguments::Design;
use crate::cli::io::drawing::Drawing;
use crate::cli::io::exit::{Exit, Failure, Outcome, note, print};
use crate::cli::io::handouts::Handouts;
use crate::cli::io::stop::{Phase, Watch};

use crate::picture::Picture;
use crate::tower::{self, DesignError, Request};
use crate::{Budget, report};

pub fn run(arguments: Design) -> Outcome {
    let Design { cubes, solutions, difficulty, every_colour, puzzles, unsolvable, printing, .. } = arguments;
    let mut handouts = Handouts::new(&arguments.handouts, &arguments.picture, None, printing)?;
    let mut drawing = arguments.picture.map(|path| Drawing::new(&path, None, printing)).transpose()?;
    let watch = Watch::new(&arguments.limits, Vec::new());
    watch.enter(Phase::Searching);
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
    let request =
        Request::new(cubes, seed).solutions(solutions).difficulty(difficulty).every_colour(every_colour);
    let designed = tower::class_set(request, puzzles.unwrap_or(1), unsolvable, &watch.budget);
    watch.enter(Phase::Writing);
    let set = match designed {
        Ok(set) => set,
        Err(stopped @ DesignError::Stopped) => {
            note(&stopped.to_string());
            return Ok(Exit::Stopped);
        }
        Err(error) => return Err(Failure::Refused(error.to_string())),
    };
    let mut text = Vec::new();
    match puzzles {
        _ if arguments.json => report::write_class_set_json(&set, &mut text)?,
        Some(_) => text = report::class_set_text(&set).into(),
        None => text = report::design_text(&set.puzzles[0]).into(),
    }
    let printed = print(&text);

    watch.enter(Phase::Drawing);
    let budget = Budget::new().threads(1);
    for (number, design) in (1..).zip(&set.puzzles) {
        let explanation = handouts.has_key().then(|| tower::explain(&design.cubes, &budget)).transpose()?;
        handouts.add(number, &design.cubes, explanation.as_ref());
        if let Some(drawing) = &mut drawing {
            let solution = tower::first(&design.cubes, &budget)?.tower;
            drawing.add(|| match puzzles {
                Some(_) => Picture::nets_with_solution(
                    &design.cubes,
                    &Picture::puzzle_title(number),
                    solution.as_ref(),
                    printing.paper,
                ),
                None => Picture::design(design, solution.as_ref(), printing.paper),
            });
        }
    }
    handouts.save()?;
    drawing.map_or(Ok(()), Drawing::save)?;
    printed
}
