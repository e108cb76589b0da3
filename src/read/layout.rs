//! Stage 5b: recognises the layout from the first lines. Later lines must keep to it.

use super::error::{Error, Place};
use super::header::Header;
use super::item::{cube_in_word, dashed_pair};
use super::lines::{Line, Lines};
use super::preamble::{Look, dashed, opens_a_list, title_length};
use super::row::Row;
use super::table::Table;
use super::tokens::is_number;
use super::wrapped::{self, Fit};
use super::{Job, Options};
use std::collections::HashSet;
use std::io::Read;

/// Enough for the tallest tower at one pair a line.
const MOST_ROWS: usize = 2048;
const MOST_BYTES: usize = 1 << 20;
/// So many plain lines of dice settle the layout.
const PLAIN_DICE: u64 = 64;

pub enum Form {
    Table(Box<Table>),
    Nested,
    Wrapped,
}

pub struct Layout {
    pub form: Form,
    /// Lines that have been dealt with: a title, a header, a solid's size.
    pub skipped: Vec<u64>,
    /// The line with a solid's size.
    pub size: Option<(u64, String)>,
    pub header: Option<Header>,
    pub look: Look,
}

/// The first lines that hold anything, and whether there are no more.
fn window<R: Read>(lines: &mut Lines<R>, dice: bool) -> (Vec<(u64, String)>, bool) {
    let (mut kept, mut bytes) = (Vec::new(), 0);
    // The cubes still due in a first dataset that is so plain that nothing later can change its reading.
    let mut due = None;
    while kept.len() < MOST_ROWS && bytes < MOST_BYTES && due != Some(0) {
        // An error is met again when its line is read, after the answers before it.
        let Ok(more) = lines.advance() else { break };
        if !more {
            return (kept, true);
        }
        let row = Row::new(lines.line(), dice);
        if !row.is_empty() {
            let is_plain = (row.is_bare() || (row.supply.is_some() && row.name.is_none() && !row.structured))
                && row.cells.len() == 6
                && !row.has_pair_gaps()
                && Header::of(&row).is_none()
                && !row.line.text.contains(['#', ';', '/']);
            due = if kept.is_empty() {
                if dice { Some(PLAIN_DICE) } else { row.number().filter(|&count| count > 0) }
            } else {
                due.filter(|_| is_plain).map(|due| due - 1)
            };
            bytes += row.line.text.len();
            kept.push((row.line.number, row.line.text.to_owned()));
        }
    }
    (kept, false)
}

fn ends_with_zero<R: Read>(lines: &mut Lines<R>) -> bool {
    let mut zero = false;
    while let Ok(true) = lines.advance() {
        zero = Row::new(lines.line(), false).cells.last().map_or(zero, |cell| cell.text == "0");
    }
    zero
}

pub fn recognise<R: Read>(lines: &mut Lines<R>, job: Job, options: Options) -> Result<Layout, Error> {
    let dice = matches!(job, Job::Block { .. });
    let (texts, complete) = lines.look_ahead(|lines| window(lines, dice));
    let mut rows: Vec<Row> =
        texts.iter().map(|(number, text)| Row::new(Line { number: *number, text }, dice)).collect();
    let look = Look::of(&rows);
    rows.retain(|row| !look.is_comment(row));
    let mut layout = Layout { form: Form::Wrapped, skipped: Vec::new(), size: None, header: None, look };
    let is_contest = |rows: &[Row]| match job {
        Job::Block { sized } => sized && complete && wrapped::is_one_die(rows),
        Job::Tower => false,
        Job::Repaint => match wrapped::fit(rows, complete) {
            // Counts that keep falling in the right places are no chance, but tidy lines are faster as a table.
            Fit::SoFar { datasets } => {
                datasets > 0 && !rows.iter().all(|row| matches!(row.cells.len(), 1 | 2 | 6))
            }
            fit => fit == Fit::Complete,
        },
    };
    let titles = if is_contest(&rows) { 0 } else { title_length(&rows, dice)? };
    layout.skipped.extend(rows.drain(..titles).map(|row| row.line.number));
    if is_contest(&rows) {
        return Ok(layout);
    }
    if let Some((at, header)) = find_header(&rows, job) {
        let row = rows.remove(at);
        if let Some(set) = options.faces.filter(|&set| set != header.order) {
            let cause = format!("the header gives the face order {}, but --faces gives {set}", header.order);
            return Err(row.line.whole().error(cause, "no --faces, or no header"));
        }
        layout.skipped.push(row.line.number);
        layout.header = Some(header);
    }
    if job == (Job::Block { sized: true }) && !rows.is_empty() {
        let Line { number, text } = rows.remove(0).line;
        layout.skipped.push(number);
        layout.size = Some((number, text.to_owned()));
    }
    let cubes: Vec<&Row> = rows.iter().filter(|row| !row.cells.is_empty() && !is_count(row, &rows)).collect();
    if rows
        .iter()
        .find(|row| row.structured || row.number().is_none() && !row.cells.is_empty())
        .is_some_and(opens_a_list)
    {
        layout.form = Form::Nested;
        return Ok(layout);
    }
    let count = rows.first().filter(|row| !dice && is_count(row, &rows)).and_then(Row::number);
    let table = plan_table(&cubes, count, &layout, job, options)?;
    // Past the window, wrapped contest input and pairs can only be told apart by the final 0.
    let is_wrapped = match wrapped::fit(&rows, complete) {
        _ if job != Job::Repaint || layout.header.is_some() => false,
        Fit::SoFar { .. } if table.spaced_pairs || table.pair_a_line => lines.look_ahead(ends_with_zero),
        Fit::SoFar { .. } => count.is_none(),
        Fit::Complete | Fit::No => false,
    };
    if !is_wrapped {
        layout.form = Form::Table(Box::new(table));
    }
    Ok(layout)
}

/// Six digits are a cube, not a count, when other such lines stand beside them.
fn is_count(row: &Row, rows: &[Row]) -> bool {
    let is_six_digits = |row: &Row| row.number().is_some() && row.cells[0].text.len() == 6;
    row.number().is_some()
        && !(is_six_digits(row) && rows.iter().filter(|row| is_six_digits(row)).nth(1).is_some())
}

/// A header comes first, or after the count or size. After a count it is a cube if the count needs it.
fn find_header(rows: &[Row], job: Job) -> Option<(usize, Header)> {
    let at = rows.iter().take(2).position(|row| !row.structured && Header::of(row).is_some())?;
    let following = rows[at + 1..].iter().take_while(|row| row.number().is_none()).count() as u64;
    let fits = match (at, job) {
        (0, _) | (_, Job::Block { sized: true }) => true,
        _ => rows[0].number().is_some_and(|count| count != following + 1),
    };
    Header::of(&rows[at]).filter(|_| fits).map(|header| (at, header))
}

fn plan_table(
    cubes: &[&Row],
    count: Option<u64>,
    layout: &Layout,
    job: Job,
    options: Options,
) -> Result<Table, Error> {
    let all = |test: &dyn Fn(&Row) -> bool| !cubes.is_empty() && cubes.iter().all(|row| test(row));
    let mut table = Table::new(layout.header.clone(), job);
    // If most lines are dashed pairs, the others are reported as damaged pairs.
    table.dashed = 2 * cubes.iter().filter(|row| dashed(row).is_some()).count() > cubes.len();
    let is_pair = |row: &Row| matches!(&row.cells[..], [a, b] if !(cube_in_word(b).is_some() && (cube_in_word(a).is_some() || is_number(&a.text))));
    table.pair_a_line = count.is_some()
        && all(&|row| {
            row.cells.len() == 2 || matches!(&row.cells[..], [cell] if dashed_pair(&cell.text).is_some())
        })
        && (count == Some(cubes.len() as u64 / 3)
            || cubes.iter().any(|row| is_pair(row) || row.cells.len() == 1));
    table.six_digit_cubes = cubes.iter().any(|row| row.number().is_some());
    table.several_named = cubes.iter().filter(|row| row.name.is_some()).count() > 1;
    table.may_regroup = all(&|row| row.regrouped)
        || cubes.iter().all(|row| !row.joined && matches!(row.delimiter, None | Some('\t')));
    let Some(first) = cubes.first().filter(|_| !table.pair_a_line) else { return Ok(table) };
    table.lead = match &layout.header {
        Some(header) if !table.dashed => {
            let named = usize::from(first.name.is_some());
            let inferred = first.cells.len().saturating_sub(header.width).min(header.before.max(1));
            let lead = if header.width > 6 && header.before > 0 { header.before - named } else { inferred };
            lead.max(header.before.min(1).saturating_sub(named))
        }
        _ => {
            let has_spare_cell = |row: &Row| match &row.cells[..] {
                cells if table.dashed => cells.len() == 4,
                [index, cube] => cube_in_word(index).is_none() && cube_in_word(cube).is_some(),
                cells => cells.len() == 7 && !cells.iter().all(|cell| cube_in_word(cell).is_some()),
            };
            let indexed: Vec<&Row> = cubes.iter().copied().filter(|row| has_spare_cell(row)).collect();
            usize::from(2 * indexed.len() > cubes.len() && is_index_column(&indexed, cubes.len(), job))
        }
    };
    table.spaced_pairs =
        layout.header.is_none() && all(&|row| row.cells.len() == table.lead + 6 && row.has_pair_gaps());
    if table.spaced_pairs && options.faces.is_none() && all(&|row| is_evenly_aligned(row, table.lead)) {
        return Err(aligned_or_paired(first.line.whole(), job));
    }
    Ok(table)
}

/// Whether first cells number the rows, or are names that are used for nothing else.
fn is_index_column(rows: &[&Row], all_rows: usize, job: Job) -> bool {
    let split = |row: &Row| {
        let text = &row.cells[0].text;
        let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
        Some((stem.to_lowercase(), text[stem.len()..].parse::<u64>().ok()?))
    };
    let labels: Vec<&str> = rows.iter().flat_map(|row| &row.cells[1..]).map(|cell| &*cell.text).collect();
    let numeric_labels = labels.iter().any(|label| is_number(label));
    if let Some(numbers) = rows.iter().map(|row| split(row)).collect::<Option<Vec<_>>>() {
        // Damaged rows leave gaps in the numbering, and each dataset may start it again.
        let step = 1 + (all_rows - rows.len()) as u64;
        let follows = |pair: &[(String, u64)]| {
            pair[0].0 == pair[1].0
                && (pair[1].1 == numbers[0].1 || (1..=step).contains(&pair[1].1.wrapping_sub(pair[0].1)))
        };
        let rises = numbers.iter().any(|number| *number != numbers[0]);
        if numbers[0].1 <= step && numbers.windows(2).all(follows) && (rises || !numeric_labels) {
            return true;
        }
    }
    let names: HashSet<&str> = rows.iter().map(|row| &*row.cells[0].text).collect();
    let labels_repeat = rows[0].cells.len() < 7 || labels.iter().collect::<HashSet<_>>().len() < labels.len();
    let might_be_data = numeric_labels && names.iter().any(|name| is_number(name.trim_start_matches('-')));
    let is_foreign = !labels.iter().any(|label| names.contains(label)) && !might_be_data;
    names.len() == rows.len()
        && is_foreign
        && (matches!(job, Job::Block { .. }) || (rows.len() > 1 && labels_repeat))
}

/// Columns of one width leave wider gaps after shorter labels, which can look like pairs by chance.
fn is_evenly_aligned(row: &Row, lead: usize) -> bool {
    let columns = |at: usize| crate::text::width(&row.line.text[..at]);
    let is_even = |edge: fn(&std::ops::Range<usize>) -> usize| {
        let pitches: HashSet<usize> = row.cells[lead..]
            .windows(2)
            .map(|two| columns(edge(&two[1].span)).wrapping_sub(columns(edge(&two[0].span))))
            .collect();
        pitches.len() == 1
    };
    row.delimiter.is_none() && (is_even(|span| span.start) || is_even(|span| span.end))
}

fn aligned_or_paired(place: Place, job: Job) -> Error {
    let cause = "the gaps may set three pairs of opposite faces apart, or only align six columns";
    place.error(
        cause,
        format!("--faces pairs for the first reading, or --faces {} for the second", job.order()),
    )
}
