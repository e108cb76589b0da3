//! Where a dataset's face order comes from, and when it cannot be trusted.

use crate::detect::header::header_without_order;
use crate::detect::sample::Preamble;
use crate::detect::stated_order::Statement;
use cubewright_core::messages::{Phrase, message};
use cubewright_core::place::Place;
use cubewright_core::reading::Options;
use cubewright_core::{Cubes, Error, ErrorKind, FaceOrder, Remedy, catalogue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A header, keys or a net.
    Named,
    Set,
    Comment,
    Pairs,
    Assumed,
}

impl Origin {
    pub fn name(self) -> &'static str {
        match self {
            Origin::Named => "named",
            Origin::Set => "set",
            Origin::Comment => "comment",
            Origin::Pairs => "pairs",
            Origin::Assumed => "assumed",
        }
    }
}

/// The order that cubes are read in.
pub type Used = (FaceOrder, Origin);

/// Refuses a statement above the cubes that is not understood, or that contradicts the order which was set.
pub fn check_above(statement: Statement, (used, origin): Used) -> Result<(), Error> {
    match (statement.order, origin) {
        (None, Origin::Assumed) => Err(statement.unclear()),
        (Some(stated), Origin::Set) if stated != used => {
            let cause = message!("comment-order-conflict", order = stated.in_words(), given = used);
            let error = Place::of_line(statement.line).error(cause, Phrase("expected-order-or-comment"));
            Err(error
                .of_kind(ErrorKind::OrderConflict { stated, given: used })
                .with_remedy(Remedy::UnsetOrder))
        }
        _ => Ok(()),
    }
}

/// Refuses a statement among the cubes or below them, unless it changes nothing.
pub fn check_below(statement: Statement, (used, origin): Used) -> Result<(), Error> {
    let is_open = match origin {
        Origin::Assumed => true,
        Origin::Comment => statement.order.is_some(),
        Origin::Named | Origin::Set | Origin::Pairs => false,
    };
    if is_open && statement.order != Some(used) { Err(statement.late(used)) } else { Ok(()) }
}

/// Refuses to assume an order where something above the first cube may give another.
pub fn check_preamble(preamble: &Preamble, used @ (_, origin): Used, options: Options) -> Result<(), Error> {
    if let Some(statement) = preamble.statement {
        return check_above(statement, used);
    }
    let (Some(place), Origin::Assumed) = (&preamble.unknown_header, origin) else {
        return Ok(());
    };
    match options.header {
        Some(false) => Ok(()),
        Some(true) => Err(header_without_order(place)),
        None => {
            let error =
                place.ambiguous(Phrase("unknown-header-or-remark"), Phrase("expected-order-in-words"));
            Err(error.with_remedy(Remedy::SettleHeaderAndOrder))
        }
    }
}

/// Refuses cubes in an assumed order that are a published puzzle in another, which is no chance.
pub fn check_published(cubes: &Cubes) -> Result<(), Error> {
    let Some((order, entry)) = catalogue::in_other_order(cubes) else { return Ok(()) };
    let (mirrored, assumed) = (order.mirrored(), cubes.order());
    let cause = message!(
        "published-in-other-order",
        name = entry.title,
        order = order.in_words(),
        assumed = assumed.in_words()
    );
    let error = Error::new(cause).expecting(Phrase("expected-order-in-words")).of_kind(ErrorKind::Ambiguous);
    Err(error.with_remedy(Remedy::ChoosePublished([order, mirrored, assumed])))
}
