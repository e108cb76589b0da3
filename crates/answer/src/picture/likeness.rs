//! Two puzzles that were compared.

use super::draw::canvas::{Align, Canvas, INK, MARGIN};
use super::figures::painted::{CAPTION, NET_FACE, Painted};
use crate::ask::likeness::Likeness;
use cubewright_core::messages::{Phrase, say};

const WIDTH: f64 = 720.0;

/// The first puzzle's nets, and under them the other's in the order of the cubes that they match.
pub fn draw(likeness: &Likeness, headline: &str) -> Canvas {
    let mut canvas = Canvas::titled(headline);
    let mut nets = |caption: &str, painted: Painted, order: Vec<usize>| {
        canvas.fit_labels(painted.label_width, [NET_FACE; 2]);
        let top = canvas.extent()[1] + 20.0;
        canvas.text([MARGIN, top], CAPTION, Align::Left, INK, caption);
        painted.nets(&mut canvas, [MARGIN, top + 12.0], &order);
    };
    let first = &likeness.cubes;
    nets(Phrase("same-first-caption").text(), Painted::new(first), (0..first.len()).collect());
    let Some((comparison, other)) = &likeness.other else { return canvas };
    let title =
        likeness.matches.first().map_or(Phrase("same-second-caption").text(), |(_, entry)| &entry.title);
    if comparison.cubes.is_empty() {
        nets(title, Painted::new(other), (0..other.len()).collect());
        return canvas;
    }
    let matched = comparison.cubes.iter().map(|&(cube, _)| cube).filter(|&cube| cube < other.len());
    nets(&say!("same-matched-caption", title), Painted::new(other), matched.collect());
    let renamed = first.colours().zip(&comparison.renaming);
    let renaming =
        Vec::from_iter(renamed.map(|(from, &to)| format!("{} → {}", first.label(from), other.label(to))));
    let sentence = say!("same-renaming-caption", renaming = renaming.join(", "));
    canvas.paragraph([MARGIN, canvas.extent()[1] + 12.0], CAPTION, WIDTH, &sentence);
    canvas
}
