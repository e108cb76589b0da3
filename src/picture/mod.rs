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
mod layers;
mod print;
mod repaint;
mod tower;
mod worksheet;

pub use draw::pages::{Paper, Picture};
pub use draw::paint::{Paint, paints};
#[cfg(feature = "render")]
pub use draw::render::RenderError;

use crate::Cubes;
use crate::messages::{Phrase, ToValue, say};
use crate::report::{MISMATCH, Report, Subject, UNREAD, tower_fits, why_no_layers};
use crate::tower::{Design, Explanation, Solution, Tower};
use draw::canvas::Canvas;

/// Rendering takes about 10 KB for each label, and a gallery has four labels a cube.
const MOST_CUBES_IN_GALLERY: usize = 1536;

impl Picture {
    /// The most towers that a gallery draws.
    pub const MOST_IN_GALLERY: usize = 48;

    /// A page with nothing but a sentence.
    fn saying(cause: impl ToValue) -> Picture {
        Picture { pages: vec![Canvas::titled(&say!("nothing-drawn", cause)).finish()] }
    }

    /// Draws a result on one page. If the solution does not fit the problem, the page says so, as do those
    /// of the other drawings.
    pub fn of(report: &Report) -> Picture {
        if let Some(sentence) = report.stand_in() {
            return Picture::saying(&sentence);
        }
        let page = match report.subject {
            subject if !subject.fits() => return Picture::saying(MISMATCH),
            Subject::Unread(_) => return Picture::saying(UNREAD),
            Subject::Repaint(cubes, solution) => repaint::draw(cubes, solution),
            Subject::Tower(cubes, solution) => {
                tower::draw(cubes, &crate::report::tower_headline(cubes, solution), solution.tower.as_ref())
            }
            Subject::Obstacle(cubes, obstacle) => tower::draw_obstacle(cubes, obstacle),
            Subject::Arrange(problem, solution) => arrange::draw(problem, solution),
            Subject::Block(problem, solution, _) => block::draw(problem, solution),
        };
        Picture { pages: vec![page.finish()] }
    }

    /// Draws the first [`Picture::MOST_IN_GALLERY`] of a count's towers side by side, or fewer if they are tall.
    pub fn gallery(cubes: &Cubes, solution: &Solution, towers: &[Tower]) -> Picture {
        let room = Picture::MOST_IN_GALLERY.min(MOST_CUBES_IN_GALLERY / cubes.len().max(1)).max(1);
        let towers = &towers[..towers.len().min(room)];
        if !towers.iter().all(|tower| tower_fits(cubes, tower)) {
            return Picture::saying(MISMATCH);
        }
        Picture { pages: vec![tower::draw_gallery(cubes, solution, towers).finish()] }
    }

    /// Nets to print at true size, cut out and fold, with no word of the answer.
    pub fn nets_alone(cubes: &Cubes, title: &str, paper: Paper) -> Picture {
        Picture { pages: print::draw(cubes, title, paper) }
    }

    /// [`Picture::nets_alone`], and then `solution` on a page of its own.
    pub fn nets_with_solution(cubes: &Cubes, title: &str, solution: Option<&Tower>, paper: Paper) -> Picture {
        if solution.is_some_and(|tower| !tower_fits(cubes, tower)) {
            return Picture::saying(MISMATCH);
        }
        Picture {
            pages: [print::draw(cubes, title, paper), explanation::solution(cubes, solution, title, paper)]
                .concat(),
        }
    }

    /// [`Picture::nets_with_solution`] under a plain title.
    pub fn nets(cubes: &Cubes, solution: Option<&Tower>, paper: Paper) -> Picture {
        Picture::nets_with_solution(cubes, Phrase("nets-title").text(), solution, paper)
    }

    /// [`Picture::nets`] for a designed puzzle, with its seed on each page.
    pub fn design(design: &Design, solution: Option<&Tower>, paper: Paper) -> Picture {
        let title = say!(
            "nets-design-title",
            difficulty = design.request.difficulty.name(),
            seed = design.request.seed
        );
        Picture::nets_with_solution(&design.cubes, &title, solution, paper)
    }

    /// What the sheets of a set's puzzle are called, counted from 1.
    pub fn puzzle_title(number: usize) -> String {
        say!("worksheet-title", number)
    }

    /// What the key to that puzzle is called.
    pub fn key_title(number: usize) -> String {
        say!("key-title", number)
    }

    /// A sheet for a pupil: the nets, the task, a blank graph and a table for the answer.
    pub fn worksheet(cubes: &Cubes, title: &str, paper: Paper) -> Picture {
        Picture { pages: worksheet::draw(cubes, title, paper) }
    }

    /// The graph method, worked out. Four cubes take one sheet.
    pub fn explanation(explanation: &Explanation, title: &str, paper: Paper) -> Picture {
        Picture { pages: explanation::draw(explanation, title, paper) }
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
