//! What the page asks and is told. `src/library/messages.ts` is generated from these types.

/// Derives what a type needs to cross to the page.
macro_rules! crossing {
    ($($item:item)*) => {$(
        #[derive(Clone, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        $item
    )*};
}

mod replies;
mod requests;

pub use replies::*;
pub use requests::*;

#[cfg(test)]
#[test]
fn the_pages_types_are_these() {
    use ts_rs::{Config, TS};
    let declarations: &[fn(&Config) -> String] = &[
        EditorRequest::decl,
        SolverRequest::decl,
        Job::decl,
        Puzzle::decl,
        BoxRules::decl,
        Game::decl,
        Hint::decl,
        Change::decl,
        Order::decl,
        Handout::decl,
        Paper::decl,
        Paint::decl,
        Geometry::decl,
        Field::decl,
        Remark::decl,
        Cure::decl,
        Choice::decl,
        Meaning::decl,
        Net::decl,
        Reading::decl,
        Edited::decl,
        Standing::decl,
        Advice::decl,
        Piece::decl,
        Solved::decl,
        Towers::decl,
        Obstacle::decl,
        Repair::decl,
        Explanation::decl,
    ];
    let mut text =
        "// Generated from wasm/src/protocol. `INSTA_UPDATE=always web/test` rewrites it.\n".to_owned();
    for declaration in declarations {
        text += &format!("\nexport {}\n", declaration(&Config::new()).replace(" \n", "\n"));
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../src/library/messages.ts");
    if std::env::var_os("INSTA_UPDATE").is_some_and(|value| value == "always") {
        std::fs::write(path, &text).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), text);
}
