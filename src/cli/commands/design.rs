use crate::Budget;
use crate::ask::Commission;
use crate::cli::arguments::Design;
use crate::cli::io::drawing::Drawings;
use crate::cli::io::exit::{Exit, Failure, Outcome, note};
use crate::cli::io::outputs::Outputs;
use crate::cli::io::stop::{Phase, Watch};
use crate::report::Style;
use crate::tower::{Count, DesignError, Request};

pub fn run(arguments: Design) -> Outcome {
    let Design { cubes, solutions, difficulty, every_colour, puzzles, unsolvable, printing, .. } = arguments;
    let mut outputs = Outputs::new([], printing.force);
    let mut drawings = Drawings::new(&arguments.picture, &arguments.handouts, printing, &mut outputs)?;
    let watch = Watch::new(&arguments.limits, None);
    watch.enter(Phase::Searching);
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
    let request = Request::new(cubes, seed)
        .solutions(solutions)
        .difficulty(difficulty)
        .every_colour(every_colour)
        .counts_sides(arguments.count == Count::Sides);
    let commission =
        Commission::new(request).puzzles(puzzles).unsolvable(unsolvable).reason(arguments.reason);
    let designed = commission.make(&watch.budget);
    watch.enter(Phase::Writing);
    let designs = match designed {
        Ok(designs) => designs,
        Err(stopped @ DesignError::Stopped) => {
            note(&stopped.to_string());
            return Ok(Exit::Stopped);
        }
        Err(error) => return Err(Failure::Refused(error.to_string())),
    };
    let text = designs.text(if arguments.json { Style::Json } else { Style::Answer });
    watch.write(|out| out.write_all(text.as_bytes()));
    watch.flush();

    watch.enter(Phase::Drawing);
    let (paper, budget) = (printing.paper, Budget::new().threads(1));
    for (number, design) in (1..).zip(designs.puzzles()) {
        drawings.add(
            || Some(design.cubes.clone().into()),
            number,
            &budget,
            || designs.picture(number, paper),
        )?;
    }
    watch.finish(drawings.save(&outputs).map(|()| Exit::Answered))
}
