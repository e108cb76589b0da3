//! Results as drawings. Each is described once, as pages of SVG, and the other formats derive from those.

mod arrange;
mod block;
mod draw;
mod explanation;
mod figures;
mod format;
mod layers;
mod likeness;
mod print;
mod repaint;
mod tower;
mod worksheet;

pub use draw::pages::{Paper, Picture};
pub use draw::paint::{Paint, paints};
pub use format::{Drawn, Format};
pub use print::Cutouts;

use crate::ask::Answer;
use crate::ask::found::Found;
use crate::report::{stand_in, why_no_layers};
use cubewright_core::messages::{Phrase, ToValue, say};
use cubewright_core::{Cubes, Language};
use cubewright_solve::tower::{Explanation, Tower};
use draw::canvas::Canvas;

/// The most towers that a gallery draws.
pub const MOST_IN_GALLERY: usize = 48;
/// Rendering takes about 10 KB for each label, and a gallery has four labels a cube.
const MOST_CUBES_IN_GALLERY: usize = 1536;

impl Answer {
    /// The drawing, for this paper. That of a solid is followed by its building instructions, unless it is too large.
    pub fn picture(&self, paper: Paper) -> Picture {
        let mut picture = Picture::of_answer(self, paper);
        if let Some((solution, problem)) = self.plan()
            && why_no_layers(problem).is_none()
        {
            picture.append(Picture { pages: layers::draw(problem, solution, paper) });
        }
        picture
    }
}

impl Picture {
    /// Draws an answer, on one page unless it is an explanation.
    pub fn of(answer: &Answer) -> Picture {
        Picture::of_answer(answer, Paper::default())
    }

    fn of_answer(answer: &Answer, paper: Paper) -> Picture {
        let page = match (&answer.found, &answer.gallery) {
            (Found::Repaint(cubes, solution), _) => repaint::draw(cubes, solution),
            (Found::Tower(cubes, solution), Some(towers)) => {
                let room = (MOST_CUBES_IN_GALLERY / cubes.len()).clamp(1, MOST_IN_GALLERY);
                tower::draw_gallery(cubes, answer.headline(), solution, &towers[..towers.len().min(room)])
            }
            (Found::Tower(cubes, solution), None) if answer.part().is_none() => {
                tower::draw(cubes, &answer.headline(), solution.tower.as_ref())
            }
            (Found::Obstacle(cubes, obstacle), _) => {
                tower::draw_obstacle(cubes, &answer.headline(), obstacle, answer.reason())
            }
            (Found::Repair(cubes, repair), _) => tower::draw_repair(cubes, &answer.headline(), repair),
            (Found::Explanation(explanation), _) => {
                return Picture {
                    pages: explanation::draw(explanation, Phrase("lesson-title").text(), false, paper),
                };
            }
            (Found::Arrange(problem, solution), _) => arrange::draw(problem, solution),
            (Found::Block(problem, solution, _), _) => block::draw(problem, solution),
            (Found::Likeness(found), _) => likeness::draw(found, &answer.headline().replace('\n', " ")),
            (Found::Merged(..), _) => nothing(Phrase("merged-without-cubes")),
            _ => nothing(stand_in(answer, Language::current())),
        };
        Picture { pages: vec![page.finish()] }
    }

    /// Nets to print at true size, cut out and fold, with no word of the answer.
    pub(crate) fn nets(cubes: &Cubes, title: &str, paper: Paper) -> Picture {
        Picture { pages: Cutouts::new(paper).pages(cubes, title, Phrase("nets-task").text()) }
    }

    /// The page that follows nets, with their tower or that they have none.
    pub(crate) fn solution(cubes: &Cubes, title: &str, tower: Option<&Tower>, paper: Paper) -> Picture {
        Picture { pages: explanation::solution(cubes, tower, title, paper) }
    }

    /// A sheet for a pupil: the nets, the task, a blank graph and a table for the answer.
    pub(crate) fn worksheet(cubes: &Cubes, title: &str, paper: Paper) -> Picture {
        Picture { pages: worksheet::draw(cubes, title, paper) }
    }

    /// The graph method, with how to tell the other right answers.
    pub(crate) fn key(explanation: &Explanation, title: &str, paper: Paper) -> Picture {
        Picture { pages: explanation::draw(explanation, title, true, paper) }
    }

    /// A row for each key of a set.
    pub(crate) fn summary(rows: Vec<Vec<String>>, paper: Paper) -> Picture {
        let mut pages = explanation::summary(rows, paper);
        for page in &mut pages {
            page.is_cover = true;
        }
        Picture { pages }
    }
}

/// A page that says only why there is no drawing.
fn nothing(cause: impl ToValue) -> Canvas {
    Canvas::titled(&say!("nothing-drawn", cause))
}
