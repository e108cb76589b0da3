use crate::arguments::Design;
use crate::io::drawing::Drawing;
use crate::io::exit::{Exit, Failure, Outcome, note, print};
use crate::io::stop::{Phase, Watch};
use cubewright::picture::Picture;
use cubewright::tower::{self, DesignError, Request};
use cubewright::{Budget, report};

pub fn run(Design { cubes, solutions, seed, difficulty, picture, paper, limits }: Design) -> Outcome {
    let drawing = picture.map(|path| Drawing::new(&path, None)).transpose()?;
    let watch = Watch::new(&limits, Vec::new());
    watch.enter(Phase::Searching);
    let seed = seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
    let designed =
        tower::design(Request::new(cubes, seed).solutions(solutions).difficulty(difficulty), &watch.budget);
    watch.enter(Phase::Writing);
    let design = match designed {
        Ok(design) => design,
        Err(stopped @ DesignError::Stopped) => {
            note(&stopped.to_string());
            return Ok(Exit::Stopped);
        }
        Err(error) => return Err(Failure::Refused(error.to_string())),
    };
    print(report::design_text(&design).as_bytes())?;
    if let Some(mut drawing) = drawing {
        watch.enter(Phase::Drawing);
        let solution = tower::first(&design.cubes, &Budget::new().threads(1))?;
        drawing.add(|| Picture::design(&design, solution.tower.as_ref(), paper));
        drawing.save()?;
    }
    Ok(Exit::Answered)
}
