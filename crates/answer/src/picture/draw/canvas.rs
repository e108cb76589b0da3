//! A page of SVG, in points. All text passes through here and is escaped.

use super::pages::Page;
use super::paint::Paint;
pub use super::units::{INK, Point, short};
use cubewright_core::printable;
use cubewright_core::text::wrapped;
use std::fmt::Write;
use unicode_width::UnicodeWidthChar;

/// For captions.
pub const GREY: &str = "#595959";
pub const MARGIN: f64 = 20.0;

/// A label with a word of more ems than this is set smaller, rather than making all the others small.
const LONGEST_LABEL: f64 = 5.0;

#[derive(Clone, Copy)]
pub struct Stroke {
    pub colour: &'static str,
    pub width: f64,
    pub dashed: bool,
}

impl Stroke {
    pub const THIN: Stroke = Stroke { colour: INK, width: 0.7, dashed: false };
    pub const NONE: Stroke = Stroke { colour: "none", ..Stroke::THIN };
}

/// Which part of a line of text is at its place.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// The page grows to hold what is drawn, unless it is a sheet of paper.
pub struct Canvas {
    body: String,
    title: String,
    /// The top left and the bottom right corner of what is drawn.
    bounds: [Point; 2],
    /// The size of every label that fits its face.
    pub label_size: f64,
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The width of text in ems. For ASCII it is that of DejaVu Sans, which is wider than most fonts.
pub fn ems(text: &str) -> f64 {
    const HUNDREDTHS: [u8; 95] = [
        32, 41, 46, 84, 64, 96, 78, 28, 40, 40, 50, 84, 32, 37, 32, 34, 64, 64, 64, 64, 64, 64, 64, 64, 64,
        64, 34, 34, 84, 84, 84, 54, 100, 69, 69, 70, 78, 64, 58, 78, 76, 30, 30, 66, 56, 87, 75, 79, 61, 79,
        70, 64, 62, 74, 69, 99, 69, 62, 69, 40, 34, 40, 84, 50, 50, 62, 64, 55, 64, 62, 36, 64, 64, 28, 28,
        58, 28, 98, 64, 62, 64, 64, 42, 53, 40, 64, 60, 82, 60, 60, 53, 64, 34, 64, 84,
    ];
    let hundredths = |c: char| match c {
        ' '..='~' => HUNDREDTHS[c as usize - ' ' as usize],
        '–' => 50,
        '\u{1f000}'.. => 128,
        _ => [0, 82, 105][c.width().unwrap_or(1).min(2)],
    };
    printable(text).chars().map(|c| f64::from(hundredths(c))).sum::<f64>() / 100.0
}

fn longest_word(label: &str) -> f64 {
    label.split_inclusive([' ', '-']).map(|word| ems(word.trim_end())).fold(0.1, f64::max)
}

/// The ems across that a figure's labels need.
pub fn label_width<'a>(labels: impl Iterator<Item = &'a str>) -> f64 {
    labels.map(longest_word).fold(0.1, f64::max).min(LONGEST_LABEL)
}

impl Canvas {
    pub fn new(title: &str) -> Canvas {
        Canvas {
            body: String::new(),
            title: title.to_owned(),
            bounds: [[f64::MAX; 2], [0.0; 2]],
            label_size: 10.0,
        }
    }

    /// A growing page with its title written at the top.
    pub fn titled(title: &str) -> Canvas {
        let mut canvas = Canvas::new(title);
        canvas.paragraph([MARGIN, MARGIN], 14.0, 720.0, title);
        canvas
    }

    /// Gives labels the one size at which those of this [`label_width`] fit a face.
    pub fn fit_labels(&mut self, label_width: f64, [width, height]: Point) {
        self.label_size = (0.86 * width / label_width).min(0.36 * width).min(0.6 * height);
    }

    /// The right and bottom edge of what is drawn so far.
    pub fn extent(&self) -> Point {
        self.bounds[1]
    }

    fn reach(&mut self, [x, y]: Point) {
        let [[left, top], [right, bottom]] = self.bounds;
        self.bounds = [[left.min(x), top.min(y)], [right.max(x), bottom.max(y)]];
    }

    fn outline(&mut self, path: &str, fill: &str, Stroke { colour, width, dashed }: Stroke) {
        let dashes = if dashed {
            format!(" stroke-dasharray=\"{} {}\"", short(3.0 + width), short(2.0 + width / 2.0))
        } else {
            String::new()
        };
        let _ = writeln!(
            self.body,
            "<path d=\"{path}\" fill=\"{fill}\" stroke=\"{colour}\" stroke-width=\"{}\"{dashes}/>",
            short(width)
        );
    }

    fn through(&mut self, points: &[Point]) -> String {
        for &point in points {
            self.reach(point);
        }
        format!("M{}", coordinates(points).join("L"))
    }

    pub fn polygon(&mut self, corners: &[Point], fill: &str, stroke: Stroke) {
        let path = self.through(corners) + "Z";
        self.outline(&path, fill, stroke);
    }

    pub fn rectangle(&mut self, [x, y]: Point, [width, height]: Point, fill: &str, stroke: Stroke) {
        self.polygon(&[[x, y], [x + width, y], [x + width, y + height], [x, y + height]], fill, stroke);
    }

    pub fn line(&mut self, points: &[Point], stroke: Stroke) {
        let path = self.through(points);
        self.outline(&path, "none", stroke);
    }

    /// A cubic Bézier curve.
    pub fn curve(&mut self, points: [Point; 4], stroke: Stroke) {
        for step in 0..=8 {
            self.reach(on_curve(points, f64::from(step) / 8.0));
        }
        let points = coordinates(&points);
        self.outline(&format!("M{}C{}", points[0], points[1..].join(" ")), "none", stroke);
    }

    pub fn disc(&mut self, centre: Point, radius: f64, fill: &str, edge: &str) {
        self.oval(centre, [radius; 2], fill, edge);
    }

    pub fn oval(&mut self, [x, y]: Point, [across, up]: Point, fill: &str, edge: &str) {
        self.reach([x - across, y - up]);
        self.reach([x + across, y + up]);
        let [x, y, across, up] = [x, y, across, up].map(short);
        let _ = writeln!(
            self.body,
            "<ellipse cx=\"{x}\" cy=\"{y}\" rx=\"{across}\" ry=\"{up}\" fill=\"{fill}\" stroke=\"{edge}\" stroke-width=\"0.7\"/>"
        );
    }

    /// Dots of ink, in one element.
    pub fn dots(&mut self, centres: &[Point], diameter: f64) {
        let path: String = coordinates(centres).iter().map(|centre| format!("M{centre}h.01")).collect();
        let _ = writeln!(
            self.body,
            "<path d=\"{path}\" stroke=\"{INK}\" stroke-width=\"{}\" stroke-linecap=\"round\"/>",
            short(diameter)
        );
    }

    /// One line of text whose middle height is at `y`.
    pub fn text(&mut self, [x, y]: Point, size: f64, align: Align, colour: &str, text: &str) {
        if text.is_empty() {
            return;
        }
        let width = size * ems(text);
        let (left, anchor) = match align {
            Align::Left => (x, "start"),
            Align::Centre => (x - width / 2.0, "middle"),
            Align::Right => (x - width, "end"),
        };
        self.reach([left, y - 0.45 * size]);
        self.reach([left + width, y + 0.6 * size]);

        let [x, y, size] = [x, y + 0.36 * size, size].map(short);
        let _ = writeln!(
            self.body,
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"{anchor}\" fill=\"{colour}\">{}</text>",
            escaped(text)
        );
    }

    /// Wrapped text from its top left corner. Returns where it ends.
    pub fn paragraph(&mut self, [x, mut y]: Point, size: f64, width: f64, text: &str) -> f64 {
        for line in wrapped(text, width / size, ems) {
            self.text([x, y + 0.65 * size], size, Align::Left, INK, &line);
            y += 1.35 * size;
        }
        y
    }

    /// A label, wrapped and if need be shrunk to fit a box about `centre`. The box's edges run along `across`
    /// and `down`, so that it can lie on a face seen at an angle.
    pub fn label(&mut self, centre: Point, [across, down]: [Point; 2], colour: &str, label: &str) {
        let [width, height] = [across, down].map(|[x, y]| x.hypot(y));
        let label = printable(label);
        let mut size = self.label_size.min(0.88 * width / longest_word(&label).min(8.0));
        let lines = loop {
            let lines = wrapped(&label, 0.88 * width / size + 1e-9, ems);
            if lines.len() as f64 * 1.15 * size <= 0.9 * height {
                break lines;
            }
            size *= 0.9;
        };
        let matrix =
            [across[0] / width, across[1] / width, down[0] / height, down[1] / height, centre[0], centre[1]];
        let matrix = matrix.map(|entry| short(entry).to_string()).join(" ");
        for (index, line) in lines.iter().enumerate() {
            let y = short(size * (0.36 + 1.15 * (index as f64 - (lines.len() - 1) as f64 / 2.0)));
            let size = short(size);
            let _ = writeln!(
                self.body,
                "<text transform=\"matrix({matrix})\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"middle\" fill=\"{colour}\">{}</text>",
                escaped(line)
            );
        }
    }

    /// A painted, labelled parallelogram from its top left corner.
    pub fn face(&mut self, corner: Point, edges: [Point; 2], paint: &Paint, stroke: Stroke, label: &str) {
        let corners = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|at| on_face(corner, edges, at));
        self.polygon(&corners, &paint.fill, stroke);
        if !label.is_empty() {
            self.label(on_face(corner, edges, [0.5; 2]), edges, paint.ink, label);
        }
    }

    pub fn tile(&mut self, corner: Point, [width, height]: Point, paint: &Paint, label: &str) {
        self.face(corner, [[width, 0.0], [0.0, height]], paint, Stroke::THIN, label);
    }

    /// A page with an even margin around what is drawn.
    pub fn finish(self) -> Page {
        let [low, high] = self.bounds;
        let corner = [0, 1].map(|axis| (low[axis].min(high[axis]) - MARGIN).floor());
        let size = [0, 1].map(|axis| (high[axis] + MARGIN).ceil() - corner[axis]);
        Page::new(size, [corner, size], &self.content())
    }

    /// A sheet of paper, on which a unit of the drawing is `scale` points.
    pub fn finish_on(self, paper: Point, scale: f64) -> Page {
        Page::new(paper, [[0.0; 2], paper.map(|side| side / scale)], &self.content())
    }

    fn content(&self) -> String {
        format!("<title>{}</title>\n{}", escaped(&self.title), self.body)
    }
}

fn coordinates(points: &[Point]) -> Vec<String> {
    points.iter().map(|&[x, y]| format!("{} {}", short(x), short(y))).collect()
}

/// The point of a parallelogram that is these fractions across and down it.
pub fn on_face([x, y]: Point, [across, down]: [Point; 2], [u, v]: Point) -> Point {
    [x + u * across[0] + v * down[0], y + u * across[1] + v * down[1]]
}

/// The point of a cubic Bézier curve at `t`, from 0 to 1.
pub fn on_curve(points: [Point; 4], t: f64) -> Point {
    let u = 1.0 - t;
    let weights = [u * u * u, 3.0 * t * u * u, 3.0 * t * t * u, t * t * t];
    [0, 1].map(|i| points.iter().zip(weights).map(|(point, weight)| point[i] * weight).sum())
}
