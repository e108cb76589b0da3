//! Results as drawings. Each is described once, as pages of SVG, and the other formats derive from those.
//!
//! ```
//! use cubewright::{Budget, picture::Picture, read, report::Report, tower};
//!
//! let cubes = read::tower("RRGRBY YGBGRB GRYBRY RYGBGY")?;
//! let solution = tower::count(&cubes, tower::Count::Views, &Budget::new())?;
//! let picture = Picture::of(&Report::tower(&cubes, &solution));
//! assert!(picture.svg_pages().all(|page| page.starts_with("<svg")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
#[cfg(feature = "cli")]
pub(crate) use format::Drawn;
pub use format::{Format, RenderError};
pub use print::Cutouts;

use crate::messages::{Phrase, ToValue, say};
use crate::report::{Asides, MISMATCH, Subject, View, tower_fits, why_no_layers};
use crate::tower::{Explanation, Tower};
use crate::{Cubes, Language};
use draw::canvas::Canvas;

/// The most towers that a gallery draws.
pub(crate) const MOST_IN_GALLERY: usize = 48;
/// Rendering takes about 10 KB for each label, and a gallery has four labels a cube.
const MOST_CUBES_IN_GALLERY: usize = 1536;

impl Picture {
    /// A page with nothing but a sentence.
    fn saying(cause: impl ToValue) -> Picture {
        Picture { pages: vec![Canvas::titled(&say!("nothing-drawn", cause)).finish()] }
    }

    /// With a `gallery`, a tower's picture is of those towers. With `paper`, a solid's has its layers too.
    pub(crate) fn of_view(
        view: &View,
        asides: &Asides,
        gallery: Option<&[Tower]>,
        paper: Option<Paper>,
    ) -> Picture {
        let headline = || view.headline(asides);
        let page = match (view.subject, gallery) {
            (subject, _) if !subject.fits() => return Picture::saying(MISMATCH),
            (Subject::Repaint(cubes, solution), _) => repaint::draw(cubes, solution),
            (Subject::Tower(cubes, solution), Some(towers)) => {
                let room = (MOST_CUBES_IN_GALLERY / cubes.len().max(1)).clamp(1, MOST_IN_GALLERY);
                let towers = &towers[..towers.len().min(room)];
                if !towers.iter().all(|tower| tower_fits(cubes, tower)) {
                    return Picture::saying(MISMATCH);
                }
                tower::draw_gallery(cubes, headline(), solution, towers)
            }
            (Subject::Tower(cubes, solution), None) if view.part.is_none() => {
                tower::draw(cubes, &headline(), solution.tower.as_ref())
            }
            (Subject::Obstacle(cubes, obstacle), _) => {
                tower::draw_obstacle(cubes, &headline(), obstacle, asides)
            }
            (Subject::Repair(cubes, repair), _) => tower::draw_repair(cubes, &headline(), repair),
            (Subject::Explanation(explanation), _) => {
                return Picture::explanation(
                    explanation,
                    Phrase("lesson-title").text(),
                    paper.unwrap_or_default(),
                );
            }
            (Subject::Arrange(problem, solution), _) => arrange::draw(problem, solution),
            (Subject::Block(problem, solution, _), _) => block::draw(problem, solution),
            (Subject::Likeness(found), _) => likeness::draw(found, &headline().replace('\n', " ")),
            (Subject::Merged(..), _) => return Picture::saying(Phrase("merged-without-cubes")),
            _ => return Picture::saying(view.stand_in(Language::current()).unwrap_or_default()),
        };
        let mut picture = Picture { pages: vec![page.finish()] };
        if let (Subject::Block(problem, solution, _), Some(paper)) = (view.subject, paper) {
            picture.append(Picture::layers(problem, solution, paper));
        }
        picture
    }

    /// Nets to print at true size, cut out and fold, with no word of the answer.
    pub fn nets_alone(cubes: &Cubes, title: &str, paper: Paper) -> Picture {
        Picture { pages: Cutouts::new(paper).pages(cubes, title, Phrase("nets-task").text()) }
    }

    /// [`Picture::nets_alone`], and then `solution` on a page of its own.
    pub fn nets_with_solution(cubes: &Cubes, title: &str, solution: Option<&Tower>, paper: Paper) -> Picture {
        if solution.is_some_and(|tower| !tower_fits(cubes, tower)) {
            return Picture::saying(MISMATCH);
        }
        Picture {
            pages: [
                Picture::nets_alone(cubes, title, paper).pages,
                explanation::solution(cubes, solution, title, paper),
            ]
            .concat(),
        }
    }

    /// [`Picture::nets_with_solution`] under a plain title.
    pub fn nets(cubes: &Cubes, solution: Option<&Tower>, paper: Paper) -> Picture {
        Picture::nets_with_solution(cubes, Phrase("nets-title").text(), solution, paper)
    }

    /// A sheet for a pupil: the nets, the task, a blank graph and a table for the answer.
    pub fn worksheet(cubes: &Cubes, title: &str, paper: Paper) -> Picture {
        Picture { pages: worksheet::draw(cubes, title, paper) }
    }

    /// The graph method, worked out. Four cubes take one sheet.
    pub fn explanation(explanation: &Explanation, title: &str, paper: Paper) -> Picture {
        if !explanation.fits() {
            return Picture::saying(MISMATCH);
        }
        Picture { pages: explanation::draw(explanation, title, false, paper) }
    }

    /// The same, with how to tell the other right answers.
    pub(crate) fn key(explanation: &Explanation, title: &str, paper: Paper) -> Picture {
        if !explanation.fits() {
            return Picture::saying(MISMATCH);
        }
        Picture { pages: explanation::draw(explanation, title, true, paper) }
    }

    /// A row for each key of a set.
    pub(crate) fn summary(rows: Vec<Vec<String>>, paper: Paper) -> Picture {
        let mut pages = explanation::summary(rows, paper);
        pages.iter_mut().for_each(|page| page.is_cover = true);
        Picture { pages }
    }

    /// A parts list, and a sheet for each layer. There are none for a solid that is too large, as [`Picture::of`] says.
    pub fn layers(
        problem: &crate::block::Problem,
        solution: &crate::block::Solution,
        paper: Paper,
    ) -> Picture {
        match why_no_layers(problem) {
            _ if !solution.fits(problem) => Picture::saying(MISMATCH),
            Some(_) => Picture::default(),
            None => Picture { pages: layers::draw(problem, solution, paper) },
        }
    }
}
