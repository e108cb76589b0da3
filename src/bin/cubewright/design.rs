use crate::arguments::Design;
use crate::drawing::Drawing;
use crate::exit::{Exit, Failure, Outcome, note};
use crate::session::Search;
use cubewright::picture::Picture;
use cubewright::tower::{self, DesignError, Request};
use cubewright::{Budget, report};

pub fn run(Design { cubes, solutions, seed, difficulty, picture, paper, limits }: Design) -> Outcome {
    let drawing = picture.map(|path| Drawing::new(&path, None)).transpose()?;
    let search = Search::new(&limits);
    let seed = seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000));
    let designed =
        tower::design(Request::new(cubes, seed).solutions(solutions).difficulty(difficulty), &search.budget);
    search.clear_progress();
    let design = match designed {
        Ok(design) => design,
        Err(stopped @ DesignError::Stopped) => {
            note(&stopped.to_string());
            return Ok(Exit::Stopped);
        }
        Err(error) => return Err(Failure::Refused(error.to_string())),
    };
    if let Some(mut drawing) = drawing {
        let solution = tower::first(&design.cubes, &Budget::new().threads(1))?;
        drawing.add(|| Picture::design(&design, solution.tower.as_ref(), paper));
        drawing.save()?;
    }
    crate::print(report::design_text(&design).as_bytes())
}
