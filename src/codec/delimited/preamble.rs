//! Finds where a table's data starts. A row above is left out only if it cannot be data.

use super::CsvOptions;
use super::number::{Reading, Speller};
use super::rows::{Cell, Position, Rows};
use super::sample::{Row, sample};
use crate::codec::place::{Place, shown};
use crate::{Error, Result};

/// A title, two rows of names and one of units, and one to spare. More is a table of text.
const MAX_HEADER_ROWS: usize = 5;

const NO_NUMERIC_ROW: &str =
    "No row holds numbers only. Choose the numeric columns with withColumns, or set withDelimiter";
const MAYBE_HEADER: &str = "If this row is a header, say so with withHeader(true), and pass over rows \
     above it with withSkipRows; otherwise correct the cell or leave its column out with withColumns";

/// The rows of a table below its titles and headers.
pub(super) struct Body<'a> {
    pub start: Position<'a>,
    /// The cells in a row, apart from empty ones at its end that no header names.
    pub least_width: usize,
    /// The cells in the first row.
    pub width: usize,
    /// The cells in the header; 0 without one.
    pub names: usize,
    /// The header, if it has a cell for each column of the first row.
    pub header: Option<Position<'a>>,
}

pub(super) fn find_body<'a>(top: Position<'a>, delimiter: u8, options: &CsvOptions) -> Result<Body<'a>> {
    let sample = sample(top, delimiter, options)?;
    ensure!(!sample.is_empty(), Format, "it has no rows.");
    let not_a_number = |row: &Row, remedy| not_a_number(Rows::new(row.start, delimiter), options, remedy);
    let Some(first) = options.header.map_or_else(|| first_of_data(&sample), |header| Ok(Some(header.into())))? else {
        let suspect = sample.iter().find(|row| !row.chosen.is_all_words() && row.chosen.texts > 0).or(sample.get(1));
        return Err(not_a_number(suspect.unwrap_or(&sample[0]), NO_NUMERIC_ROW));
    };
    let (above, first) = (&sample[..first], sample.get(first).unwrap_or(&sample[0]));
    let header = match options.header {
        Some(_) => above.first(),
        None => header_among(above, first).map_err(|row| not_a_number(row, MAYBE_HEADER))?,
    };
    let (line, names) = (first.start.line, header.map_or(0, |header| header.width));
    if options.header.is_none() {
        let mut rows = Rows::new(first.start, delimiter);
        if header.is_none() && rows.read_line()? && is_pandas_header(&rows.cells) {
            let cause = error!(
                Format,
                "this row could be data or the numbered header that pandas writes. Say which with withHeader."
            );
            return Err(cause.at_cell(line, 0));
        }
        if delimiter == b','
            && (2..first.filled_width).contains(&names)
            && header.is_some_and(|row| row.end.line == line)
        {
            let cause = error!(
                Format,
                "this row has {} cells, and the header above it has {names}. If its commas are decimal marks, export the \
                 file with semicolons; if the row above is a title, say so with withHeader(true).",
                first.filled_width
            );
            return Err(cause.at_cell(line, names));
        }
    }
    let least_width = header.map_or(0, |header| header.filled_width).clamp(first.filled_width.max(1), first.width);
    let header = header.filter(|header| header.width >= first.filled_width).map(|header| header.start);
    Ok(Body { start: above.last().map_or(top, |row| row.end), least_width, width: first.width, names, header })
}

/// The index of the first row of data. A title can be readable too: padded by a spreadsheet, its
/// chosen cells are empty.
fn first_of_data(sample: &[Row]) -> Result<Option<usize>> {
    let has_numbers = |row: &Row| row.is_readable && row.chosen.numbers > 0;
    let Some(last) = sample.iter().rfind(|row| has_numbers(row)) else {
        return Ok(sample.iter().position(|row| row.is_readable));
    };
    let is_unlike_data = |row: &Row| row.text_columns & last.number_columns != 0;
    let mut under_names = false;
    for (at, row) in sample.iter().enumerate() {
        if row.is_readable {
            let mut below = sample[at + 1..].iter().take_while(|row| !has_numbers(row) || is_unlike_data(row));
            let over_names = below.any(|row| row.chosen.is_all_words());
            let is_padded = row.whole.numbers == 0 && row.filled_width < row.width;
            let is_title = match row.whole.texts {
                0 => row.filled_width == 0 && over_names,
                _ if is_unlike_data(row) => row.whole.numbers == 0 || over_names,
                _ => is_padded && over_names,
            };
            if under_names || !is_title {
                ensure!(
                    under_names || !(is_padded && row.whole.texts == 1 && row.filled_width == 1),
                    Format,
                    "line {}: this row could be a title, or data whose values are missing. Pass over it with \
                     withSkipRows, or keep it with withHeader(false).",
                    row.start.line
                );
                return Ok(Some(at));
            }
        }
        let is_full = row.filled_width >= last.filled_width && (last.width > 1 || !row.is_phrase);
        under_names |= is_full && (row.chosen.is_all_words() || row.whole.is_all_words());
    }
    Ok(None)
}

/// The header among the rows `above` the data; or, as the error, a row that could be data with a flaw.
fn header_among<'r, 'a>(above: &'r [Row<'a>], first: &Row) -> Result<Option<&'r Row<'a>>, &'r Row<'a>> {
    let above: Vec<_> = above.iter().filter(|row| !row.is_readable).collect();
    let is_full = |row: &Row| (first.filled_width..=first.width).contains(&row.filled_width);
    let header = above.iter().rposition(|row| row.chosen.is_all_words() && is_full(row));
    let mut full_rows = 0;
    for (at, &row) in above.iter().enumerate() {
        let tally = row.chosen;
        let lone = tally.numbers + tally.texts <= 1 && row.filled_width < first.filled_width;
        let is_title = match header {
            Some(header) if at <= header => tally.is_all_words() || lone || tally.starts_with_text,
            // Below the names there may be units, which some columns lack.
            Some(_) => tally.is_all_words() && tally.texts > 1,
            None => tally.is_all_words() || lone || (tally.starts_with_text && row.width != first.width),
        };
        full_rows += usize::from(is_full(row));
        // One word among the numbers could be a flawed value, if the row is like data or right under the names.
        let one_word = is_full(row) && tally.texts == 1 && (row.text_columns & first.number_columns).count_ones() <= 1;
        let are_names = |name: &Row| {
            name.end.line == row.start.line
                && is_full(name)
                && (name.filled_width > 1 || (first.width == 1 && !name.is_phrase))
        };
        let is_doubtful =
            one_word && at + 1 == above.len() && (row.whole.numbers > 0 || (at > 0 && are_names(above[at - 1])));
        if !is_title || is_doubtful || full_rows > MAX_HEADER_ROWS {
            return Err(row);
        }
    }
    Ok(header.map(|at| above[at]).or(above.last().copied().filter(|row| row.chosen.is_all_words())))
}

/// The error for the first text in the next row of `rows`.
fn not_a_number(mut rows: Rows, options: &CsvOptions, remedy: &str) -> Error {
    let line = rows.next().ok().flatten().unwrap_or(rows.at).line;
    let is_text = |cell: &Cell| Speller::default().read_either(cell.text) == Reading::Text;
    match rows.cells.iter().enumerate().find(|(at, cell)| options.chooses(*at) && is_text(cell)) {
        Some((at, cell)) => error!(Format, "{} is not a number. {remedy}.", shown(cell.text)).at_cell(line, at),
        None => {
            error!(Format, "this row ends before a column that withColumns asks for.").at_cell(line, rows.cells.len())
        }
    }
}

/// Whether `cells` are `,0,1,2`: an unnamed index, then numbered columns.
fn is_pandas_header(cells: &[Cell]) -> bool {
    let numbered = |(at, cell): (usize, &Cell)| cell.text == at.to_string().as_bytes();
    cells.len() > 1 && cells[0].text.is_empty() && cells[1..].iter().enumerate().all(numbered)
}
