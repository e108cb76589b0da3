//! Answers as the judge's line, as text for a person, and as JSON.

pub(crate) mod bare;
mod catalogue;
pub(crate) mod designs;
mod explanation;
mod json;
mod json_values;
pub(crate) mod listing;
mod problem_text;
mod show;
mod stand_in;
mod style;
mod writing;

pub use catalogue::catalogue_text;
pub use problem_text::{TABLE_HEADER, counted_text, cubes_text, dice_text, table_rows};
pub use show::holding::holding_turned;
pub use show::layers::showing;
pub use style::Style;

pub(crate) use bare::write_tower_answer;
pub(crate) use explanation::{Block, lesson, summary_row};
pub(crate) use json_values::{count_outcome, write_value};
pub(crate) use show::arrange::{arrange_headline, layer_name, layer_steps, rules_sentence};
pub use show::block::block_sums;
pub(crate) use show::block::{GROUP_HEADING, block_headline, group_rows};
pub(crate) use show::cubes::repaint_headline;
pub(crate) use show::holding::holding;
pub(crate) use show::layers::{Layer, each_layer, parts_list, why_no_layers};
pub(crate) use stand_in::stand_in;
