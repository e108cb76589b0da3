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

mod block;
mod canvas;
mod graph;
mod net;
mod paint;
mod print;
#[cfg(feature = "render")]
mod render;
mod repaint;
mod solid;
mod tower;

pub use paint::{Paint, paints};
pub use print::Paper;
#[cfg(feature = "render")]
pub use render::RenderError;

use crate::Cubes;
use crate::report::{Report, Subject};
use crate::tower::{Design, Solution, Tower};

/// One or more pages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pages: Vec<String>,
}

impl Picture {
    /// The most towers that a gallery draws.
    pub const MOST_IN_GALLERY: usize = 48;

    /// Draws a result on one page.
    pub fn of(report: &Report) -> Picture {
        let page = match report.subject {
            Subject::Repaint(cubes, solution) => repaint::draw(cubes, solution),
            Subject::Tower(cubes, solution) => {
                tower::draw(cubes, &crate::report::tower_headline(solution), solution.tower.as_ref())
            }
            Subject::Obstacle(cubes, obstacle) => tower::draw_obstacle(cubes, obstacle),
            Subject::Block(problem, solution, _) => block::draw(problem, solution),
        };
        Picture { pages: vec![page.finish()] }
    }

    /// Draws the first [`Picture::MOST_IN_GALLERY`] of a count's towers side by side.
    pub fn gallery(cubes: &Cubes, solution: &Solution, towers: &[Tower]) -> Picture {
        Picture {
            pages: vec![
                tower::draw_gallery(cubes, solution, &towers[..towers.len().min(Picture::MOST_IN_GALLERY)])
                    .finish(),
            ],
        }
    }

    /// Nets to print at true size, cut out and fold, and then `solution` on a page of its own.
    pub fn nets(cubes: &Cubes, solution: Option<&Tower>, paper: Paper) -> Picture {
        Picture { pages: print::draw(cubes, "A tower puzzle", solution, paper) }
    }

    /// [`Picture::nets`] for a designed puzzle, with its seed on each page.
    pub fn design(design: &Design, solution: Option<&Tower>, paper: Paper) -> Picture {
        let title =
            format!("A tower puzzle: {}, seed {}", design.request.difficulty.name(), design.request.seed);
        Picture { pages: print::draw(&design.cubes, &title, solution, paper) }
    }

    /// Adds another picture's pages after these.
    pub fn append(&mut self, other: Picture) {
        self.pages.extend(other.pages);
    }

    /// Each page as an SVG document.
    pub fn svg_pages(&self) -> impl ExactSizeIterator<Item = &str> {
        self.pages.iter().map(String::as_str)
    }

    /// All pages as one self-contained HTML document, which prints one to a sheet.
    pub fn to_html(&self) -> String {
        let style = "@page{margin:0}body{margin:0}svg{display:block;margin:auto}svg+svg{break-before:page}\
            @media screen{body{background:#eee}svg{max-width:100%;height:auto;margin:1em auto}}";
        let head = format!(
            "<meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\"><title>cubewright</title><style>{style}</style>"
        );
        format!(
            "<!doctype html>\n<html lang=\"en\">\n<head>{head}</head>\n<body>\n{}</body>\n</html>\n",
            self.pages.concat()
        )
    }
}
