//! `design`: makes puzzles, and the sheets that go with them.

use crate::arguments::Design;
use crate::io::drawing::Drawings;
use crate::io::exit::{Exit, Outcome};
use crate::io::notes::Notes;
use crate::io::stop::{Phase, Watch};
use cubewright_answer::ask::ClassRequest;
use cubewright_answer::front::outputs::Outputs;
use cubewright_answer::report::Style;
use cubewright_core::{Budget, ErrorKind};
use cubewright_solve::tower::{Count, Request};

pub fn run(arguments: Design, notes: Notes) -> Outcome {
    let Design { cubes, solutions, difficulty, every_colour, puzzles, unsolvable, printing, .. } = arguments;
    let mut outputs = Outputs::new([], printing.force);
    let mut drawings = Drawings::new(&arguments.picture, &arguments.handouts, printing, &mut outputs, notes)?;
    let watch = Watch::new(&arguments.limits, None, notes);
    watch.enter(Phase::Searching);
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
    let request = Request::new(cubes, seed)
        .solutions(solutions)
        .difficulty(difficulty)
        .every_colour(every_colour)
        .counts_sides(arguments.count == Count::Sides);
    let class = ClassRequest::new(request).puzzles(puzzles).unsolvable(unsolvable).reason(arguments.reason);
    let designed = class.make(&watch.budget);
    watch.enter(Phase::Writing);
    let designs = match designed {
        Ok(designs) => designs,
        Err(stopped) if stopped.kind() == ErrorKind::Stopped => {
            notes.note(&stopped.to_string());
            return Ok(Exit::Stopped);
        }
        Err(error) => return Err(error.into()),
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
