//! A drawing as pages of SVG.

use super::units::{INK, Point, short};

const FONTS: &str = "'DejaVu Sans',Verdana,'Noto Sans CJK KR','Noto Sans KR','Malgun Gothic','Apple SD Gothic Neo',NanumGothic,sans-serif";
pub const MM: f64 = 72.0 / 25.4;
/// What a printer may not reach, beyond a drawing's own margin.
const UNPRINTED: f64 = 6.0 * MM;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 × 297 mm.
    #[default]
    A4,
    /// 8.5 × 11 inches.
    Letter,
}

impl Paper {
    /// Every size.
    pub const ALL: &[Paper] = &[Paper::A4, Paper::Letter];

    /// Its name. That is parsed in either case.
    pub fn name(self) -> &'static str {
        ["a4", "letter"][self as usize]
    }

    pub(in crate::picture) fn size(self) -> Point {
        match self {
            Paper::A4 => [210.0 * MM, 297.0 * MM],
            Paper::Letter => [612.0, 792.0],
        }
    }
}

cubewright_core::names::named_as_text!(Paper, cubewright_core::messages::Phrase("choices-paper"));

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// Each element is on a line of its own, except that the first line also has the background.
    pub svg: String,
    /// In points.
    size: Point,
    /// The corner and the size of the part of the drawing that it shows.
    view: [Point; 2],
    /// It is only in a document of all the pages. Files of one page each go by number, which it must not shift.
    pub is_cover: bool,
}

// Its numbers are never NaN.
impl Eq for Page {}

/// What every page's outermost element has after its size.
pub(in crate::picture) fn root_attributes() -> String {
    format!("role=\"img\" font-family=\"{FONTS}\" stroke-linejoin=\"round\"")
}

impl Page {
    pub fn new(size: Point, view: [Point; 2], content: &str) -> Page {
        let [[width, height], [left, top], [across, down]] =
            [size, view[0], view[1]].map(|point| point.map(short));
        let attributes = root_attributes();
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{height}pt\" viewBox=\"{left} {top} {across} {down}\" \
             {attributes}>\
             <rect x=\"{left}\" y=\"{top}\" width=\"{across}\" height=\"{down}\" fill=\"#fff\"/>\n{content}</svg>\n"
        );
        Page { svg, size, view, is_cover: false }
    }

    fn content(&self) -> &str {
        let (_, rest) = self.svg.split_once('\n').expect("a page has several lines");
        rest.trim_end().trim_end_matches("</svg>")
    }

    fn is_on(&self, paper: Paper) -> bool {
        self.size == paper.size() || [self.size[1], self.size[0]] == paper.size()
    }

    /// At the top of a sheet, which lies on its side if the drawing is then larger.
    fn on_paper(&self, paper: Paper) -> Page {
        let [corner, size] = self.view;
        let scale_on = |sheet: &Point| {
            (0..2).map(|axis| (sheet[axis] - 2.0 * UNPRINTED) / size[axis]).fold(1.0, f64::min)
        };
        let [width, height] = paper.size();
        let sheet = if scale_on(&[height, width]) > scale_on(&[width, height]) {
            [height, width]
        } else {
            [width, height]
        };
        let scale = scale_on(&sheet);
        let view = sheet.map(|side| side / scale);
        Page::new(
            sheet,
            [[corner[0] - (view[0] - size[0]) / 2.0, corner[1] - UNPRINTED / scale], view],
            self.content(),
        )
    }

    /// Users' quotation marks are escaped, so only the page's own attributes can match here.
    fn in_mono(&self) -> Page {
        let recoloured = |line: &str, attribute: &str, colour_for: &dyn Fn(&str) -> &'static str| {
            let Some((before, rest)) = line.split_once(attribute) else { return line.to_owned() };
            let (colour, after) = rest.split_once('"').expect("an attribute is quoted");
            format!(
                "{before}{attribute}{}\"{after}",
                if colour == "none" { colour } else { colour_for(colour) }
            )
        };
        let in_mono = |line: &str| {
            let filled = recoloured(line, " fill=\"", &|fill| {
                if fill == INK || line.starts_with("<text") { "#000" } else { "#fff" }
            });
            recoloured(&filled, " stroke=\"", &|stroke| if stroke == "#fff" { "#fff" } else { "#000" }) + "\n"
        };
        Page { svg: self.svg.lines().map(in_mono).collect(), ..*self }
    }
}

/// One or more pages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub(in crate::picture) pages: Vec<Page>,
}

impl Picture {
    /// Adds another picture's pages after these.
    pub fn append(&mut self, other: Picture) {
        self.pages.extend(other.pages);
    }

    /// Each page as an SVG document. The summary before a set of keys is only in HTML and PDF.
    pub fn svg_pages(&self) -> impl ExactSizeIterator<Item = &str> {
        self.numbered_pages().iter().map(|page| page.svg.as_str())
    }

    pub(super) fn numbered_pages(&self) -> &[Page] {
        &self.pages[self.pages.iter().take_while(|page| page.is_cover).count()..]
    }

    /// The same in black on white, for a photocopier. Faces are then known by their labels.
    pub fn in_mono(self) -> Picture {
        Picture { pages: self.pages.into_iter().map(|page| page.in_mono()).collect() }
    }

    /// The same with each page on a sheet of this paper, made smaller if it must be.
    pub fn on_paper(self, paper: Paper) -> Picture {
        Picture {
            pages: self
                .pages
                .into_iter()
                .map(|page| {
                    if page.is_on(paper) {
                        page
                    } else {
                        Page { is_cover: page.is_cover, ..page.on_paper(paper) }
                    }
                })
                .collect(),
        }
    }

    /// All pages as one self-contained HTML document, which prints each on a sheet of its own size.
    pub fn to_html(&self) -> String {
        // A section is a little lower than its sheet, or rounding would push an empty page out after it.
        let mut style = String::from(
            "body{margin:0}svg{display:block}section{overflow:hidden}section+section{break-before:page}\
             @media screen{body{background:#eee}svg{max-width:100%;height:auto;margin:1em auto}}",
        );
        let mut sizes: Vec<Point> = Vec::new();
        let mut body = String::new();
        for page in &self.pages {
            let sheet = sizes.iter().position(|&size| size == page.size).unwrap_or_else(|| {
                let [width, height] = page.size.map(short);
                let sheet = sizes.len();
                style += &format!(
                    "@page s{sheet}{{size:{width}pt {height}pt;margin:0}}@media print{{.s{sheet}{{page:s{sheet};width:{}pt;height:{}pt}}}}",
                    short(width - 1.0),
                    short(height - 2.0)
                );
                sizes.push(page.size);
                sheet
            });
            body += &format!("<section class=\"s{sheet}\">{}</section>\n", page.svg);
        }
        let [width, height] = sizes.first().copied().unwrap_or(Paper::A4.size()).map(short);
        format!(
            "<!doctype html>\n<html lang=\"{}\">\n<head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\
             <title>cubewright</title><style>@page{{size:{width}pt {height}pt;margin:0}}{style}</style></head>\n<body>\n{body}</body>\n</html>\n",
            cubewright_core::Language::current()
        )
    }
}
