//! A page of SVG, in points. All text passes through here and is escaped.

use super::paint::Paint;
use crate::printable;
use std::fmt::Write;
use unicode_width::UnicodeWidthChar;

pub type Point = [f64; 2];

pub const INK: &str = "#222";
pub const MARGIN: f64 = 20.0;
const FONTS: &str = "'DejaVu Sans',Verdana,'Noto Sans CJK KR','Noto Sans KR','Malgun Gothic','Apple SD Gothic Neo',NanumGothic,sans-serif";

#[derive(Clone, Copy)]
pub struct Stroke {
    pub colour: &'static str,
    pub width: f64,
    pub dashed: bool,
}

impl Stroke {
    pub const THIN: Stroke = Stroke { colour: INK, width: 0.7, dashed: false };
}

/// The page grows to hold what is drawn, unless it has a fixed size.
pub struct Canvas {
    body: String,
    title: String,
    extent: Point,
    fixed: Option<Point>,
}

/// A length with at most two decimals.
fn short(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}

fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A generous guess at the width of text, in ems, since the viewer's font is not known.
pub fn ems(text: &str) -> f64 {
    let em = |c: char| match c {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ':' | '\'' => 0.33,
        'f' | 'r' | 't' | '-' | '(' | ')' => 0.43,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.0,
        'a'..='z' | '0'..='9' => 0.64,
        _ => [0.0, 0.82, 1.05][c.width().unwrap_or(1).min(2)],
    };
    printable(text).chars().map(em).sum()
}

/// Breaks text into lines of at most `width` ems: after spaces and hyphens, and within words if it must.
fn wrapped(text: &str, width: f64) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in text.split_inclusive([' ', '-']) {
        let pieces =
            if ems(word.trim_end()) <= width { vec![word] } else { word.split_inclusive(|_| true).collect() };
        for piece in pieces {
            match lines
                .last_mut()
                .filter(|line| line.is_empty() || ems(line) + ems(piece.trim_end()) <= width)
            {
                Some(line) => line.push_str(piece),
                None => lines.push(piece.to_owned()),
            }
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

impl Canvas {
    pub fn new(title: &str, fixed: Option<Point>) -> Canvas {
        Canvas { body: String::new(), title: title.to_owned(), extent: [0.0; 2], fixed }
    }

    /// A growing page with its title written at the top.
    pub fn titled(title: &str) -> Canvas {
        let mut canvas = Canvas::new(title, None);
        canvas.paragraph([MARGIN, MARGIN], 14.0, 720.0, title);
        canvas
    }

    /// The right and bottom edge of what is drawn so far.
    pub fn extent(&self) -> Point {
        self.extent
    }

    fn reach(&mut self, [x, y]: Point) {
        self.extent = [self.extent[0].max(x), self.extent[1].max(y)];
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

    fn coordinates(&mut self, points: &[Point]) -> Vec<String> {
        points.iter().for_each(|&point| self.reach(point));
        points.iter().map(|&[x, y]| format!("{} {}", short(x), short(y))).collect()
    }

    pub fn polygon(&mut self, corners: &[Point], fill: &str, stroke: Stroke) {
        let path = format!("M{}Z", self.coordinates(corners).join("L"));
        self.outline(&path, fill, stroke);
    }

    pub fn line(&mut self, points: &[Point], stroke: Stroke) {
        let path = format!("M{}", self.coordinates(points).join("L"));
        self.outline(&path, "none", stroke);
    }

    /// A cubic Bézier curve.
    pub fn curve(&mut self, points: [Point; 4], stroke: Stroke) {
        let points = self.coordinates(&points);
        self.outline(&format!("M{}C{}", points[0], points[1..].join(" ")), "none", stroke);
    }

    pub fn disc(&mut self, [x, y]: Point, radius: f64, fill: &str, edge: &str) {
        self.reach([x + radius, y + radius]);
        let [x, y, radius] = [x, y, radius].map(short);
        let _ = writeln!(
            self.body,
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{fill}\" stroke=\"{edge}\" stroke-width=\"0.7\"/>"
        );
    }

    /// One line of text whose middle height is at `y`; `anchor` is 0 for its left end, 1 its middle, 2 its right.
    pub fn text(&mut self, [x, y]: Point, size: f64, anchor: usize, colour: &str, text: &str) {
        self.reach([x + size * ems(text) * (1.0 - anchor as f64 / 2.0), y + size * 0.6]);
        let anchor = ["start", "middle", "end"][anchor];
        let [x, y, size] = [x, y + 0.36 * size, size].map(short);
        let _ = writeln!(
            self.body,
            "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"{anchor}\" fill=\"{colour}\">{}</text>",
            escaped(text)
        );
    }

    /// Wrapped text from its top left corner. Returns where it ends.
    pub fn paragraph(&mut self, [x, mut y]: Point, size: f64, width: f64, text: &str) -> f64 {
        for line in wrapped(text, width / size) {
            self.text([x, y + 0.65 * size], size, 0, INK, &line);
            y += 1.35 * size;
        }
        y
    }

    /// A label, shrunk and wrapped to fit a box about `centre`. The box's edges run along `across` and
    /// `down`, so that it can lie on a face seen at an angle.
    pub fn label(&mut self, centre: Point, [across, down]: [Point; 2], colour: &str, label: &str) {
        let [width, height] = [across, down].map(|[x, y]| x.hypot(y));
        let label = printable(label);
        let mut size = 0.42 * height.min(width);
        let longest_word =
            label.split_inclusive([' ', '-']).map(|word| ems(word.trim_end())).fold(0.0, f64::max);
        size = size.min(0.88 * width / longest_word.clamp(0.1, 8.0));
        let lines = loop {
            let lines = wrapped(&label, 0.88 * width / size + 1e-9);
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
    pub fn face(
        &mut self,
        [x, y]: Point,
        edges @ [across, down]: [Point; 2],
        paint: &Paint,
        stroke: Stroke,
        label: &str,
    ) {
        let at = |u: f64, v: f64| [x + u * across[0] + v * down[0], y + u * across[1] + v * down[1]];
        self.polygon(&[at(0.0, 0.0), at(1.0, 0.0), at(1.0, 1.0), at(0.0, 1.0)], &paint.fill, stroke);
        if !label.is_empty() {
            self.label(at(0.5, 0.5), edges, paint.ink, label);
        }
    }

    pub fn tile(&mut self, corner: Point, [width, height]: Point, paint: &Paint, label: &str) {
        self.face(corner, [[width, 0.0], [0.0, height]], paint, Stroke::THIN, label);
    }

    pub fn finish(self) -> String {
        let [width, height] = self.fixed.unwrap_or(self.extent.map(|edge| (edge + MARGIN).ceil())).map(short);
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" viewBox=\"0 0 {width} {height}\" \
             role=\"img\" font-family=\"{FONTS}\" stroke-linejoin=\"round\">\n<title>{}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{}</svg>\n",
            escaped(&self.title),
            self.body
        )
    }
}
