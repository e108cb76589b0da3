//! A drawing as pages of SVG.

/// One or more pages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub(super) pages: Vec<String>,
}

impl Picture {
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
