//! Nets and stickers to print at true size.

use super::draw::canvas::{Align, Canvas, GREY, INK, Point, Stroke, ems};
use super::draw::pages::{MM, Page, Paper, Picture};
use super::figures::net::{self, TABS, UPRIGHT};
use super::figures::painted::Painted;
use cubewright_core::messages::{message, say};
use cubewright_core::{Cubes, Error, Face, Rotation};

const SMALLEST_EDGE: f64 = 8.0;
/// The room that is kept free: above, at each side and below.
const HEAD: f64 = 29.0 * MM;
const RIM: f64 = 8.0 * MM;
const FOOT: f64 = 10.0 * MM;

/// How cubes are printed to be made, or covered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cutouts {
    /// In millimetres.
    edge: f64,
    stickers: bool,
    paper: Paper,
}

impl Cutouts {
    /// Nets with an edge of 27 mm, the largest at which four fit on both papers.
    pub fn new(paper: Paper) -> Cutouts {
        Cutouts { edge: 27.0, stickers: false, paper }
    }

    /// Sets the edge, in millimetres.
    pub fn edge(self, edge: f64) -> Cutouts {
        Cutouts { edge, ..self }
    }

    /// Sets whether each face is a square of its own, to stick on a cube, in place of a net to fold.
    pub fn stickers(self, stickers: bool) -> Cutouts {
        Cutouts { stickers, ..self }
    }

    /// Whether they can be printed.
    ///
    /// # Errors
    /// If the edge is under 8 mm, or too long for the paper.
    pub fn check(self) -> Result<(), Error> {
        let fits = |edge: f64| edge >= SMALLEST_EDGE && !self.edge(edge).grid().contains(&0);
        if fits(self.edge) {
            return Ok(());
        }
        let most = (0..300).rfind(|&edge| fits(edge.into())).unwrap_or(0);
        Err(Error::new(message!(
            "cutouts-edge",
            least = SMALLEST_EDGE as u32,
            most,
            stickers = self.stickers
        )))
    }

    /// The cubes as they lie, under a title.
    ///
    /// # Errors
    /// As [`Cutouts::check`], or with over [`MOST_CUBES`](cubewright_solve::tower::MOST_CUBES).
    pub fn draw(self, cubes: &Cubes, title: &str) -> Result<Picture, Error> {
        self.check()?;
        if cubes.len() > cubewright_solve::tower::MOST_CUBES {
            return Err(Error::new(message!(
                "cutouts-too-many",
                limit = cubewright_solve::tower::MOST_CUBES
            )));
        }
        Ok(Picture { pages: self.pages(cubes, title, "") })
    }

    fn tab(self) -> f64 {
        (self.edge / 4.5).min(8.0) * MM
    }

    /// The room that one net or sticker takes.
    fn cell(self) -> Point {
        let (edge, tab) = (self.edge * MM, self.tab());
        if self.stickers {
            [edge + 3.0 * MM, edge + 7.0 * MM]
        } else {
            [3.0 * edge + 2.0 * tab + 3.0 * MM, 4.0 * edge + tab + 4.0 * MM]
        }
    }

    /// The columns and rows of a page. A cube's stickers keep to whole rows.
    fn grid(self) -> [usize; 2] {
        let ([width, height], cell) = (self.paper.size(), self.cell());
        let mut columns = ((width - 2.0 * RIM) / cell[0]) as usize;
        if self.stickers {
            columns = (1..=columns).rfind(|count| 6 % count == 0 || count % 6 == 0).unwrap_or(0);
        }
        [columns, ((height - HEAD - FOOT) / cell[1]) as usize]
    }

    pub(super) fn pages(self, cubes: &Cubes, title: &str, task: &str) -> Vec<Page> {
        let (painted, edge, cell, [columns, rows]) =
            (Painted::new(cubes), self.edge * MM, self.cell(), self.grid());
        let [width, _] = self.paper.size();
        let left = (width - columns as f64 * cell[0]) / 2.0 + 1.5 * MM;
        let how = say!("cutouts-instructions", edge = self.edge.to_string(), stickers = self.stickers);
        let pieces = Vec::from_iter(0..cubes.len() * if self.stickers { 6 } else { 1 });
        let page = |pieces: &[usize]| {
            let (mut canvas, margin) = (Canvas::new(title), left.min(15.0 * MM));
            canvas.fit_labels(painted.label_width, [0.8 * edge; 2]);
            canvas.text(
                [margin, 13.0 * MM],
                13.0f64.min((width - 2.0 * margin) / ems(title)),
                Align::Left,
                INK,
                title,
            );
            canvas.paragraph(
                [margin, 17.0 * MM],
                8.5,
                width - 2.0 * margin,
                format!("{task} {how}").trim_start(),
            );
            for (index, &piece) in pieces.iter().enumerate() {
                let [x, y] =
                    [left + (index % columns) as f64 * cell[0], HEAD + (index / columns) as f64 * cell[1]];
                if self.stickers {
                    sticker(&mut canvas, [x, y], edge, &painted, piece)
                } else {
                    cut_out(
                        &mut canvas,
                        [x + self.tab(), y + self.tab()],
                        [edge, self.tab()],
                        &painted,
                        piece,
                    )
                }
            }
            canvas.finish_on(self.paper.size(), 1.0)
        };
        pieces.chunks(columns * rows).map(page).collect()
    }
}

/// `piece` counts the faces of all the cubes, in the input's order.
fn sticker(canvas: &mut Canvas, [x, y]: Point, edge: f64, painted: &Painted, piece: usize) {
    let (cube, face) = (piece / 6, painted.cubes.order().faces()[piece % 6]);
    let (paint, label) = painted.face(cube, Rotation::IDENTITY, face);
    canvas.face([x, y], [[edge, 0.0], [0.0, edge]], paint, Stroke::THIN, label);
    let caption = format!("{} {}", cube + 1, face.word());
    canvas.text([x, y + edge + 2.5 * MM], 8.0f64.min(edge / ems(&caption)), Align::Left, GREY, &caption);
}

fn cut_out(canvas: &mut Canvas, origin: Point, [side, tab_width]: [f64; 2], painted: &Painted, cube: usize) {
    let cut = Stroke { width: 1.0, ..Stroke::THIN };
    let fold = Stroke { dashed: true, ..Stroke::THIN };
    // A point at `out` beyond the middle of a face's edge and `along` it.
    let beside = |face: Face, [dx, dy]: [i8; 2], out: f64, along: f64| {
        let [x, y] = net::corner(&UPRIGHT, origin, side, face);
        let [dx, dy] = [dx, dy].map(f64::from);
        [
            x + side / 2.0 + dx * (side / 2.0 + out) - dy * along,
            y + side / 2.0 + dy * (side / 2.0 + out) + dx * along,
        ]
    };
    for face in Face::ALL {
        let (paint, label) = painted.face(cube, Rotation::IDENTITY, face);
        canvas.face(
            net::corner(&UPRIGHT, origin, side, face),
            [[side, 0.0], [0.0, side]],
            paint,
            Stroke { colour: "#fff", width: 1.2, dashed: false },
            label,
        );
    }
    for (face, step) in
        Face::ALL.into_iter().flat_map(|face| [[1, 0], [0, 1], [-1, 0], [0, -1]].map(|step| (face, step)))
    {
        let edge = [beside(face, step, 0.0, -side / 2.0), beside(face, step, 0.0, side / 2.0)];
        let joins =
            UPRIGHT.0.iter().any(|other| [0, 1].map(|i| other[i] as i8 - UPRIGHT[face][i] as i8) == step);
        if TABS.contains(&(face, step)) {
            let tab = [
                edge[0],
                beside(face, step, tab_width, tab_width - side / 2.0),
                beside(face, step, tab_width, side / 2.0 - tab_width),
                edge[1],
            ];
            canvas.polygon(&tab, "#eee", Stroke::NONE);
            canvas.line(&tab, cut);
            canvas.line(&edge, fold);
        } else if !joins || step[0] + step[1] > 0 {
            canvas.line(&edge, if joins { fold } else { cut });
        }
    }
    let [x, y] = net::corner(&UPRIGHT, origin, side, Face::U);
    canvas.text(
        [x + 5.0, y + 9.0],
        7.0,
        Align::Left,
        painted.face(cube, Rotation::IDENTITY, Face::U).0.ink,
        &(cube + 1).to_string(),
    );
}
