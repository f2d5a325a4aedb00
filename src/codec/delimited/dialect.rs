//! Works out how a table is written: its delimiter, where its data starts, and its decimal mark.
//!
//! The rule throughout: a row is left out only if it cannot be data, and two readings that both
//! fit are an error that names the option to choose between them.

use super::number::{Reading, Speller};
use super::rows::{Cell, Rows, SPACES, is_error};
use super::{CsvOptions, can_delimit};
use crate::codec::place::{Place, shown};
use crate::{Error, Result};

/// In order of preference, for text that several of them split into numbers.
const DELIMITERS: [u8; 5] = [b'\t', b';', b'|', b',', SPACES];
const SAMPLE_ROWS: usize = 200;
/// A title, two rows of names and one of units, and one to spare. More is a table of text.
const MAX_HEADER_ROWS: usize = 5;

/// Where the data of a table is and how to read it.
pub(super) struct Dialect<'a> {
    /// Positioned at the first row of data.
    pub rows: Rows<'a>,
    /// The cells in a row, apart from empty ones at its end that no header names.
    pub least_width: usize,
    /// The cells in the first row.
    pub width: usize,
    pub mark: u8,
}

/// The dialect of `text`.
pub(super) fn detect<'a>(text: &'a [u8], options: &CsvOptions) -> Result<Dialect<'a>> {
    let mut rows = Rows { rest: text, line: 1, delimiter: b',' };
    for _ in 0..options.skip_rows.min(text.len()) {
        rows.skip_line();
    }
    let mut declared = options.delimiter;
    if let [b's' | b'S', b'e' | b'E', b'p' | b'P', b'=', delimiter, b'\r' | b'\n', ..] = rows.rest {
        declared = declared.or(Some(*delimiter).filter(|&byte| can_delimit(byte)));
        rows.skip_line();
    }
    rows.delimiter = declared.unwrap_or_else(|| guess_delimiter(&rows, options));
    let (mut dialect, names) = find_data(rows, options)?;
    let guessed = declared.is_none() && options.decimal_mark.is_none();
    if guessed && dialect.rows.delimiter == b',' && names < 2 {
        check_comma_is_delimiter(dialect.rows.clone(), names == 1)?;
    }
    dialect.mark = match options.decimal_mark {
        Some(mark) => mark,
        None => decimal_mark(dialect.rows.clone(), options)?,
    };
    Ok(dialect)
}

/// What the cells of one row are.
#[derive(Clone, Copy, Default)]
struct Tally {
    line: usize,
    width: usize,
    /// The width without the empty cells at the end.
    filled_width: usize,
    numbers: usize,
    texts: usize,
    /// Texts that start as a number does, like `5 kg` and `$5`, and spreadsheets' errors.
    near_numbers: usize,
    starts_with_text: bool,
    /// Whether the row has several words, as a title does.
    is_phrase: bool,
}

impl Tally {
    fn of(cells: &[Cell], line: usize, columns: Option<&[usize]>) -> Self {
        let filled_width = cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(1, |at| at + 1);
        let is_phrase = cells.len() > 1 || cells[0].text.contains(&b' ');
        let mut tally = Self { line, width: cells.len(), filled_width, is_phrase, ..Self::default() };
        let mut speller = Speller::default();
        for (column, cell) in cells.iter().enumerate() {
            if columns.is_some_and(|columns| !columns.contains(&column)) {
                continue;
            }
            match speller.read_either(cell.text) {
                Reading::Number => tally.numbers += 1,
                Reading::Missing => {}
                Reading::Text => {
                    let lead = cell.text.iter().find(|byte| !b"+-.($<>~".contains(byte));
                    tally.near_numbers += usize::from(lead.is_some_and(u8::is_ascii_digit) || is_error(cell.text));
                    tally.starts_with_text |= tally.numbers + tally.texts == 0 && !is_error(cell.text);
                    tally.texts += 1;
                }
            }
        }
        tally
    }

    fn is_all_words(&self) -> bool {
        self.numbers == 0 && self.near_numbers < self.texts
    }
}

fn guess_delimiter(start: &Rows, options: &CsvOptions) -> u8 {
    let score = |delimiter: u8| {
        let mut rows = Rows { delimiter, ..start.clone() };
        let (mut cells, mut split_rows, mut single_rows, mut numbers) = (Vec::new(), 0, 0, 0);
        for _ in 0..SAMPLE_ROWS {
            let Ok(Some(line)) = rows.next(&mut cells) else { break };
            let tally = Tally::of(&cells, line, options.columns.as_deref());
            split_rows += usize::from(tally.texts == 0 && tally.width > 1);
            single_rows += usize::from(tally.texts == 0 && tally.width == 1);
            numbers += tally.numbers;
        }
        // Counting numbers is the last resort, for a table with a column of text.
        (split_rows, single_rows, if split_rows == 0 { numbers } else { 0 })
    };
    let candidates = DELIMITERS.into_iter().filter(|&byte| Some(byte) != options.decimal_mark);
    candidates.rev().max_by_key(|&delimiter| score(delimiter)).unwrap_or(b',')
}

/// Passes over titles and headers. Also returns the number of columns that the header names.
fn find_data<'a>(mut rows: Rows<'a>, options: &CsvOptions) -> Result<(Dialect<'a>, usize)> {
    let columns = options.columns.as_deref();
    let mut cells = Vec::new();
    let mut header = None;
    if options.header == Some(true) {
        header = rows.next(&mut cells)?.map(|line| Tally::of(&cells, line, None));
    }
    let mut above = Vec::new();
    let (start, first) = loop {
        let start = rows.clone();
        let Some(line) = rows.next(&mut cells)? else {
            break (start, None);
        };
        if is_gap_under_title(&cells, above.last().map(|(tally, _)| tally), rows.clone()) {
            continue;
        }
        let tally = Tally::of(&cells, line, columns);
        let has_columns = columns.is_none_or(|columns| columns.iter().all(|&at| at < tally.width));
        if options.header.is_some() || (tally.texts == 0 && (has_columns || tally.numbers > 0)) {
            break (start, Some(tally));
        }
        above.push((tally, start));
        if above.len() > SAMPLE_ROWS {
            break (rows.clone(), None);
        }
    };
    let Some(first) = first.or(header) else {
        let suspect = above.iter().find(|(tally, _)| !tally.is_all_words()).or(above.get(1)).or(above.first());
        return Err(suspect.map_or_else(
            || error!(Format, "it has no rows."),
            |(_, row)| not_a_number(row.clone(), columns, NO_NUMERIC_ROW),
        ));
    };
    if options.header.is_none() {
        header = check_not_data(&above, &first, columns)?;
        if header.is_none() && is_pandas_header(&cells) {
            return Err(error!(
                Format,
                "this row could be data or the numbered header that pandas writes. Say which with withHeader."
            )
            .at_cell(first.line, 0));
        }
    }
    let named = header.map_or(0, |header| header.filled_width);
    if let Some(header) = header.filter(|header| options.header.is_none() && header.width > 1)
        && rows.delimiter == b','
        && header.line + 1 == first.line
        && first.filled_width > header.width
    {
        let cause = error!(
            Format,
            "this row has {} cells, and the header above it has {}. If its commas are decimal marks, export the \
             file with semicolons; if the row above is a title, say so with withHeader(true).",
            first.filled_width,
            header.width
        );
        return Err(cause.at_cell(first.line, header.width));
    }
    let least_width = first.filled_width.max(named.min(first.width));
    Ok((Dialect { rows: start, least_width, width: first.width, mark: b'.' }, named))
}

/// In a single column an empty row is written `""`, as a missing value is. Between a title and a name it is no value.
fn is_gap_under_title(cells: &[Cell], above: Option<&Tally>, mut below: Rows) -> bool {
    let mut next = Vec::new();
    matches!(cells, [Cell { text: [], .. }])
        && above.is_some_and(|title| title.is_phrase && title.is_all_words())
        && matches!(below.next(&mut next), Ok(Some(line)) if Tally::of(&next, line, None).is_all_words())
}

const NO_NUMERIC_ROW: &str =
    "No row holds numbers only. Choose the numeric columns with withColumns, or set withDelimiter";
const MAYBE_HEADER: &str = "If this row is a header, say so with withHeader(true), and pass over rows \
     above it with withSkipRows; otherwise correct the cell or leave its column out with withColumns";

/// Makes sure that none of the rows `above` the data is data with a flaw, and returns the header.
fn check_not_data(above: &[(Tally, Rows)], first: &Tally, columns: Option<&[usize]>) -> Result<Option<Tally>> {
    let is_full = |tally: &Tally| (first.filled_width..=first.width).contains(&tally.filled_width);
    let header = above.iter().rposition(|(tally, _)| tally.is_all_words() && is_full(tally));
    let mut full_rows = 0;
    for (at, (tally, row)) in above.iter().enumerate() {
        let lone = tally.numbers + tally.texts <= 1 && tally.filled_width < first.filled_width;
        let is_title = match header {
            Some(header) if at <= header => tally.is_all_words() || lone || tally.starts_with_text,
            // Below the names there may be units, which some columns lack.
            Some(_) => tally.is_all_words() && tally.texts > 1,
            None => tally.is_all_words() || lone || (tally.starts_with_text && tally.width != first.width),
        };
        full_rows += usize::from(is_full(tally));
        // In a single column, a word right under the name could be a flawed value.
        let under_name = first.width == 1 && at > 0 && at + 1 == above.len() && {
            let (name, _) = &above[at - 1];
            name.line + 1 == tally.line && !name.is_phrase
        };
        if !is_title || under_name || full_rows > MAX_HEADER_ROWS {
            return Err(not_a_number(row.clone(), columns, MAYBE_HEADER));
        }
    }
    let last = above.last().map(|(tally, _)| *tally).filter(Tally::is_all_words);
    Ok(header.map(|at| above[at].0).or(last))
}

/// The error for the first text in the next row of `rows`.
fn not_a_number(mut rows: Rows, columns: Option<&[usize]>, remedy: &str) -> Error {
    let mut cells = Vec::new();
    let line = rows.next(&mut cells).ok().flatten().unwrap_or(rows.line);
    let mut speller = Speller::default();
    let wanted = |column: usize| columns.is_none_or(|columns| columns.contains(&column));
    let mut texts = cells.iter().enumerate();
    match texts.find(|(at, cell)| wanted(*at) && speller.read_either(cell.text) == Reading::Text) {
        Some((at, cell)) => error!(Format, "{} is not a number. {remedy}.", shown(cell.text)).at_cell(line, at),
        None => error!(Format, "this row ends before a column that withColumns asks for.").at_cell(line, cells.len()),
    }
}

/// Whether `cells` are `,0,1,2`: an unnamed index, then numbered columns.
fn is_pandas_header(cells: &[Cell]) -> bool {
    let numbered = |(at, cell): (usize, &Cell)| cell.text == at.to_string().as_bytes();
    cells.len() > 1 && cells[0].text.is_empty() && cells[1..].iter().enumerate().all(numbered)
}

/// Fails if every row could be one number with a decimal comma, and something says that it is:
/// a header with `one_name`, a row without a comma, or a zero after the comma, as in `1,05`.
fn check_comma_is_delimiter(mut rows: Rows, one_name: bool) -> Result<()> {
    let (mut cells, mut speller, mut example) = (Vec::new(), Speller::default(), None);
    let mut suspicious = one_name;
    for _ in 0..SAMPLE_ROWS {
        let Some(line) = rows.next(&mut cells)? else { break };
        let (first, second) = match cells[..] {
            [first, second] => (first, second),
            [_] => {
                suspicious = true;
                continue;
            }
            _ => return Ok(()),
        };
        let joined = [first.text, second.text].join(&b',');
        if first.quoted || speller.read(&joined, b',') != Reading::Number {
            return Ok(());
        }
        suspicious |= matches!(second.text, [b'0', _, ..]);
        example.get_or_insert((line, joined));
    }
    example.filter(|_| suspicious).map_or(Ok(()), |(line, joined)| {
        Err(error!(
            Format,
            "{} could be two numbers or one with a decimal comma. Say which with withDelimiter(',') or \
             withDecimalMark(',').",
            shown(&joined)
        )
        .at_cell(line, 0))
    })
}

/// The mark of the first number that can be read in one way only.
fn decimal_mark(mut rows: Rows, options: &CsvOptions) -> Result<u8> {
    let has = |byte| memchr::memchr(byte, rows.rest).is_some();
    let comma_possible = if rows.delimiter == b',' { has(b'"') } else { has(b',') };
    // Semicolons are the delimiter of the countries that write a thousand as 1.000.
    let points_may_group = rows.delimiter == b';';
    if !(comma_possible || (points_may_group && has(b'.'))) {
        return Ok(b'.');
    }
    let (mut cells, mut speller, mut doubt) = (Vec::new(), Speller::default(), None);
    while let Some(line) = rows.next(&mut cells)? {
        for (column, cell) in cells.iter().enumerate() {
            let has_comma = cell.text.contains(&b',');
            let wanted = options.columns.as_ref().is_none_or(|columns| columns.contains(&column));
            if !wanted || !(has_comma || cell.text.contains(&b'.')) {
                continue;
            }
            match [b'.', b','].map(|mark| speller.read(cell.text, mark) == Reading::Number) {
                [true, false] => return Ok(b'.'),
                [false, true] => return Ok(b','),
                [true, true] if has_comma || points_may_group => doubt = doubt.or(Some((line, column, cell.text))),
                _ => {}
            }
        }
    }
    doubt.map_or(Ok(b'.'), |(line, column, text)| {
        Err(error!(
            Format,
            "{} could have a decimal mark or a thousands separator, and no other number tells. Say which \
             with withDecimalMark.",
            shown(text)
        )
        .at_cell(line, column))
    })
}
