//! Answers as the judge's line, as text for a person, and as JSON. It runs no search.
//!
//! ```
//! use cubewright::report::{Report, Style};
//! use cubewright::{Budget, read, tower};
//!
//! let cubes = read::tower("YBRBRG GYBGBY RGBYYR YBGBYY")?;
//! let solution = tower::count(&cubes, tower::Count::Views, &Budget::new())?;
//! let mut json = Vec::new();
//! Report::tower(&cubes, &solution).write(Style::Json, &mut json)?;
//! assert!(json.starts_with(br#"{"job":"tower","exact":true,"answer":"2""#));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod bare;
mod catalogue;
pub(crate) mod designs;
mod explanation;
mod json;
pub(crate) mod listing;
mod problem_text;
mod show;
mod style;
mod subject;
mod view;

pub use catalogue::{write_catalogue, write_entry};
pub use explanation::write_explanation;
pub use problem_text::{TABLE_HEADER, counted_text, cubes_text, dice_text, table_rows};
pub use show::holding::holding_turned;
pub use show::layers::showing;
pub use style::Style;

// These were released under this path. Nothing in this folder uses them.
pub use crate::ask::Report;

pub(crate) use bare::write_tower_answer;
pub(crate) use explanation::{Block, lesson, summary_row};
pub(crate) use json::{count_outcome, write_value};
pub(crate) use problem_text::mended_text;
pub(crate) use show::arrange::{arrange_headline, layer_name, layer_steps, rule_clauses, rules_sentence};
#[cfg(feature = "contest")]
pub(crate) use show::block::block_sums;
pub(crate) use show::block::{GROUP_HEADING, block_headline, group_rows};
pub(crate) use show::cubes::repaint_headline;
pub(crate) use show::holding::holding;
pub(crate) use show::layers::{Layer, each_layer, parts_list, why_no_layers};
pub(crate) use subject::{Likeness, MISMATCH, Subject, tower_fits};
pub(crate) use view::{Asides, View};
