//! Works out a table's delimiter and decimal mark. Two readings that both fit are an error that
//! names the option to choose between them.

use super::CsvOptions;
use super::number::{Reading, Speller};
use super::rows::{Position, Rows, SPACES};
use super::sample::{Row, SAMPLE_ROWS, sample};
use crate::Result;
use crate::codec::place::{Place, shown};

pub(super) const DELIMITERS: [u8; 5] = [SPACES, b',', b'|', b';', b'\t'];

/// How well a delimiter splits a sample.
struct Fit {
    delimiter: u8,
    /// The rows of values that have the most usual number of cells, two or more.
    rows: usize,
    /// The line of the last of them.
    line: usize,
    /// The rows that are one value.
    single_rows: usize,
    /// Whether most of the `rows` have no text in any column.
    is_numeric: bool,
    /// Whether most have no text in the chosen columns.
    is_readable: bool,
    /// Whether it splits a row of names alike. Spaces prove nothing, as they split any title.
    is_named: bool,
}

impl Fit {
    fn of(delimiter: u8, sample: &[Row]) -> Self {
        let has_values = |row: &&Row| row.whole.numbers > 0 || row.whole.texts == 0 || row.is_readable;
        let mut split: Vec<_> =
            sample.iter().filter(has_values).filter(|row| row.width > 1 && !row.is_split_at_padding).collect();
        let widths = split.iter().map(|row| row.width);
        let width = widths.clone().max_by_key(|&width| widths.clone().filter(|&other| other == width).count());
        split.retain(|row| Some(row.width) == width);
        let most = |holds: fn(&Row) -> bool| 2 * split.iter().filter(|row| holds(row)).count() > split.len();
        Self {
            delimiter,
            rows: split.len(),
            line: split.last().map_or(0, |row| row.start.line),
            single_rows: sample.iter().filter(has_values).filter(|row| row.width == 1).count(),
            is_numeric: most(|row| row.whole.texts == 0),
            is_readable: most(|row| row.is_readable),
            is_named: delimiter != SPACES
                && sample.iter().any(|row| Some(row.width) == width && row.whole.is_all_words()),
        }
    }

    /// What speaks for it, the weightiest first. Commas and spaces also occur within cells.
    fn evidence(&self) -> [bool; 3] {
        [self.is_named && self.is_readable, self.is_numeric, !matches!(self.delimiter, b',' | SPACES)]
    }
}

/// The delimiter that explains whole rows best: a wrong one can give numbers in the chosen columns too.
pub(super) fn delimiter(start: Position, options: &CsvOptions) -> Result<u8> {
    let candidates = DELIMITERS.into_iter().filter(|&byte| Some(byte) != options.decimal_mark);
    let mut fits: Vec<_> =
        candidates.map(|byte| Fit::of(byte, &sample(start, byte, options).unwrap_or_default())).collect();
    let (most_rows, single_rows) =
        fits.iter().fold((0, 0), |most, fit| (fit.rows.max(most.0), fit.single_rows.max(most.1)));
    fits.retain(|fit| 2 * fit.rows > most_rows || (fit.is_numeric && options.columns.is_none()));
    fits.sort_by_key(|fit| (fit.evidence(), fit.is_named, fit.is_readable));
    let Some(best) = fits.pop().filter(|best| best.is_numeric || best.rows > single_rows) else {
        // One column, in which a comma may be a decimal mark; or nothing but text.
        return Ok(if single_rows > 0 || options.decimal_mark == Some(b',') { b'\t' } else { b',' });
    };
    let is_rival = |fit: &&Fit| {
        let has_more = fit.evidence().into_iter().zip(best.evidence()).any(|(its, theirs)| its && !theirs);
        fit.is_readable && (has_more || (fit.evidence() == best.evidence() && !best.is_named))
    };
    fits.iter().find(is_rival).map_or(Ok(best.delimiter), |rival| {
        let (line, [one, other]) = (best.line, [&best, rival].map(|fit| fit.delimiter as char));
        fail!(Format, "line {line}: this row could be split at {one:?} or at {other:?}. Say which with withDelimiter.")
    })
}

/// Fails if every row could be one number with a decimal comma, and something says that it is:
/// a header with `one_name`, a row without a comma, or a zero after the comma, as in `1,05`.
pub(super) fn check_comma_is_delimiter(mut rows: Rows, one_name: bool) -> Result<()> {
    let (mut speller, mut example) = (Speller::default(), None);
    let mut suspicious = one_name;
    for _ in 0..SAMPLE_ROWS {
        let Some(Position { line, .. }) = rows.next()? else { break };
        let (first, second) = match rows.cells[..] {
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
pub(super) fn decimal_mark(mut rows: Rows, options: &CsvOptions) -> Result<u8> {
    let has = |byte| memchr::memchr(byte, rows.at.rest).is_some();
    let comma_possible = if rows.delimiter == b',' { has(b'"') } else { has(b',') };
    // Semicolons are the delimiter of the countries that write a thousand as 1.000.
    let points_may_group = rows.delimiter == b';';
    if !(comma_possible || (points_may_group && has(b'.'))) {
        return Ok(b'.');
    }
    let (mut speller, mut doubt) = (Speller::default(), None);
    while let Some(Position { line, .. }) = rows.next()? {
        for (column, cell) in rows.cells.iter().enumerate() {
            let has_comma = cell.text.contains(&b',');
            if !options.chooses(column) || !(has_comma || cell.text.contains(&b'.')) {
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
