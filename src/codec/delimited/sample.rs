//! What the first rows of a table hold: numbers, words or nothing.

use super::number::{Reading, Speller};
use super::rows::{Position, Rows, is_error};
use super::{CsvOptions, SPACES};
use crate::Result;

pub(super) const SAMPLE_ROWS: usize = 200;

/// What some of a row's cells are.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub numbers: usize,
    pub texts: usize,
    /// Texts that start as a number does, like `5 kg` and `$5`, and spreadsheets' errors.
    near_numbers: usize,
    pub starts_with_text: bool,
}

impl Tally {
    fn add(&mut self, cell: &[u8], reading: Reading) {
        self.numbers += usize::from(reading == Reading::Number);
        if reading == Reading::Text {
            let body =
                str::from_utf8(cell).unwrap_or_default().trim_start_matches(|c| "+-.($€£<>~\u{FFFD}".contains(c));
            self.near_numbers += usize::from(body.starts_with(|c: char| c.is_ascii_digit()) || is_error(cell));
            self.starts_with_text |= self.numbers + self.texts == 0 && !is_error(cell);
            self.texts += 1;
        }
    }

    pub fn is_all_words(&self) -> bool {
        self.numbers == 0 && self.near_numbers < self.texts
    }
}

pub(super) struct Row<'a> {
    pub start: Position<'a>,
    pub end: Position<'a>,
    pub width: usize,
    /// The width without the empty cells at the end.
    pub filled_width: usize,
    pub whole: Tally,
    /// Of the columns that are to be read.
    pub chosen: Tally,
    /// Whether the chosen cells could be data.
    pub is_readable: bool,
    /// Whether the row has several words, as a title does.
    pub is_phrase: bool,
    /// Whether the blanks that split it only pad another delimiter, as in `1, 2`.
    pub is_split_at_padding: bool,
    /// A bit for each of the first 64 columns that holds a number.
    pub number_columns: u64,
    /// A bit for each that holds text.
    pub text_columns: u64,
}

/// The first rows from `at` on that hold anything.
pub(super) fn sample<'a>(at: Position<'a>, delimiter: u8, options: &CsvOptions) -> Result<Vec<Row<'a>>> {
    let (mut rows, mut speller, mut sample) = (Rows::new(at, delimiter), Speller::default(), Vec::<Row>::new());
    while sample.len() < SAMPLE_ROWS {
        let start = match rows.next() {
            Ok(Some(start)) => start,
            // Among the data, a flaw is reported when the table is read.
            Err(cause) if !sample.iter().any(|row| row.is_readable) => return Err(cause),
            _ => break,
        };
        let (mut whole, mut chosen, mut number_columns, mut text_columns) = (Tally::default(), Tally::default(), 0, 0);
        for (column, cell) in rows.cells.iter().enumerate() {
            let reading = speller.read_either(cell.text);
            whole.add(cell.text, reading);
            if options.chooses(column) {
                chosen.add(cell.text, reading);
            }
            number_columns |= u64::from(reading == Reading::Number).unbounded_shl(column as u32);
            text_columns |= u64::from(reading == Reading::Text).unbounded_shl(column as u32);
        }
        let width = rows.cells.len();
        let has_columns = options.columns.iter().flatten().all(|&column| column < width);
        let mut edges =
            rows.cells.iter().filter(|cell| !cell.quoted).flat_map(|cell| [cell.text.first(), cell.text.last()]);
        sample.push(Row {
            start,
            end: rows.at,
            width,
            filled_width: rows.filled_width(),
            whole,
            chosen,
            is_readable: chosen.texts == 0 && (has_columns || chosen.numbers > 0),
            is_phrase: width > 1 || rows.cells[0].text.contains(&b' '),
            is_split_at_padding: matches!(delimiter, SPACES | b'\t')
                && edges.any(|edge| matches!(edge, Some(b',' | b';' | b'|'))),
            number_columns,
            text_columns,
        });
    }
    Ok(sample)
}
