//! Fills an array from the data rows of a table.

use super::CsvOptions;
use super::dialect::Dialect;
use super::number::{Reading, Speller};
use super::rows::{Cell, Rows, SPACES, is_line_end};
use super::values::store;
use crate::codec::place::Place;
use crate::{Array, DType, Error, Layout, Order, Result};
use bytemuck::Pod;
use fast_float2::FastFloat;

const READ_AS_DOUBLE: &str = "Read it as DOUBLE with withDataType.";

/// No fewer than the lines of `text`, and exactly as many if they all end alike.
fn most_lines(text: &[u8]) -> usize {
    let feeds = memchr::memchr_iter(b'\n', text).count();
    let lone_returns = memchr::memchr_iter(b'\r', text).filter(|&at| text.get(at + 1) != Some(&b'\n')).count();
    feeds + lone_returns + usize::from(text.last().is_some_and(|&last| !is_line_end(last)))
}

pub(super) fn read(dialect: Dialect, options: &CsvOptions) -> Result<Array> {
    let Dialect { mut rows, least_width, width, mark } = dialect;
    let (dtype, chosen) = (options.dtype, options.columns.as_deref());
    let columns = chosen.map_or(width, <[usize]>::len);
    // A row of data has a delimiter or a line end for each of its cells.
    let most_rows = most_lines(rows.rest).min(rows.rest.len() / least_width + 1);
    let mut table = Array::unfilled(dtype, &[most_rows, columns], Order::C)?;
    let mut slots = table.storage_mut::<u8>().chunks_exact_mut(columns * dtype.width());
    let read_plain = match dtype {
        _ if chosen.is_some() || mark != b'.' => |_: &mut Rows, _: &mut [u8]| false,
        DType::Double => read_plain_row::<f64>,
        DType::Float => read_plain_row::<f32>,
        DType::Long => read_plain_row::<i64>,
        DType::Int => read_plain_row::<i32>,
        _ => |_: &mut Rows, _: &mut [u8]| false,
    };
    let mut reader = CellReader {
        speller: Speller::default(),
        mark,
        dtype,
        least_width,
        width,
        filled_width: least_width,
        gap: None,
    };
    let (mut cells, mut count, mut slot) = (Vec::new(), 0, slots.next());
    while !rows.rest.is_empty() {
        let line = rows.line;
        if slot.as_deref_mut().is_some_and(|slot| read_plain(&mut rows, slot)) {
            reader.filled_width = width;
        } else if rows.read_line(&mut cells)? {
            reader.check_width(&cells, line)?;
            let slot = slot.ok_or_else(|| error!(Internal, "line {line} was not counted."))?;
            reader.store_row(&cells, line, chosen, slot)?;
        } else {
            continue;
        }
        (count, slot) = (count + 1, slots.next());
    }
    if let Some((line, column)) = reader.gap.filter(|&(_, column)| column < reader.filled_width) {
        return Err(error!(Format, "an empty cell is not a value of {dtype}. {READ_AS_DOUBLE}").at_cell(line, column));
    }
    let shape = [count, chosen.map_or(reader.filled_width, <[usize]>::len)];
    if shape == table.shape() {
        return Ok(table);
    }
    table.view(Layout::new(&shape, table.strides(), 0, Order::C)?)?.dup(Order::C)
}

/// A type whose plain spelling is read without splitting the row into cells first.
trait Plain: Pod {
    /// The number that starts `text`, and its length.
    fn prefix(text: &[u8]) -> Option<(Self, usize)>;
}

macro_rules! plain {
    ($($type:ty: $prefix:ident,)*) => {$(
        impl Plain for $type {
            #[inline(always)]
            fn prefix(text: &[u8]) -> Option<(Self, usize)> {
                $prefix(text)
            }
        }
    )*};
}

plain! { f64: float_prefix, f32: float_prefix, i64: integer_prefix, i32: integer_prefix, }

#[inline(always)]
fn float_prefix<T: FastFloat>(text: &[u8]) -> Option<(T, usize)> {
    fast_float2::parse_partial(text).ok()
}

#[inline(always)]
fn integer_prefix<T: TryFrom<i64>>(text: &[u8]) -> Option<(T, usize)> {
    let sign = usize::from(text.first() == Some(&b'-'));
    let digits = text[sign..].iter().take(18).take_while(|byte| byte.is_ascii_digit());
    let (value, length) =
        digits.fold((0, 0), |(value, length), digit| (value * 10 + i64::from(digit - b'0'), length + 1));
    let value = T::try_from(if sign == 1 { -value } else { value }).ok()?;
    (length > 0).then_some((value, sign + length))
}

/// Reads the next row if it is only plain numbers, as most are; otherwise leaves it for [`CellReader`].
fn read_plain_row<T: Plain>(rows: &mut Rows, slot: &mut [u8]) -> bool {
    let (text, mut at) = (rows.rest, 0);
    let skip_spaces = |at: usize| at + text[at..].iter().take_while(|&&byte| byte == b' ').count();
    for (column, element) in bytemuck::cast_slice_mut::<u8, T>(slot).iter_mut().enumerate() {
        if column > 0 {
            if text.get(at) != Some(&rows.delimiter) {
                return false;
            }
            at += 1;
        }
        at = skip_spaces(at);
        let Some((value, length)) = T::prefix(&text[at..]) else { return false };
        *element = value;
        at += length;
    }
    if rows.delimiter == SPACES {
        at = skip_spaces(at);
    }
    let ends = text.get(at).is_none_or(|&byte| is_line_end(byte));
    if ends {
        rows.end_line(at);
    }
    ends
}

/// Reads rows that were split into cells.
struct CellReader {
    speller: Speller,
    mark: u8,
    dtype: DType,
    least_width: usize,
    width: usize,
    /// The columns up to the last one in which a row has had anything.
    filled_width: usize,
    /// The line and column of the first empty cell that was taken for a trailing delimiter.
    gap: Option<(usize, usize)>,
}

impl CellReader {
    fn check_width(&mut self, cells: &[Cell], line: usize) -> Result<()> {
        let filled = cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1);
        self.filled_width = self.filled_width.max(filled);
        if cells.len() >= self.least_width.max(self.filled_width) && filled <= self.width {
            return Ok(());
        }
        let cause = error!(
            Format,
            "this row has {} cells, and the first row of numbers has {}. Correct it, set withDelimiter or \
             withDecimalMark, or leave rows out with withSkipRows and withSkipFooter.",
            cells.len(),
            self.width
        );
        Err(cause.at_cell(line, cells.len().min(self.width)))
    }

    fn store_row(&mut self, cells: &[Cell], line: usize, chosen: Option<&[usize]>, slot: &mut [u8]) -> Result<()> {
        for (index, element) in slot.chunks_exact_mut(self.dtype.width()).enumerate() {
            let column = chosen.map_or(index, |chosen| chosen[index]);
            let text = cells.get(column).map_or(&[][..], |cell| cell.text);
            // An integer type has no NaN for the empty cell after a trailing delimiter.
            if chosen.is_none() && column >= self.filled_width && !self.dtype.is_float() {
                self.gap.get_or_insert((line, column));
                continue;
            }
            store(&mut self.speller, text, self.mark, self.dtype, element)
                .map_err(|cause| self.with_remedy(cause, text).at_cell(line, column))?;
        }
        Ok(())
    }

    fn with_remedy(&mut self, cause: Error, cell: &[u8]) -> Error {
        let mark = self.mark as char;
        let remedy = if self.speller.read(cell, self.mark) != Reading::Text {
            READ_AS_DOUBLE.into()
        } else if self.speller.read_either(cell) == Reading::Number {
            format!("The decimal mark of this file is taken to be '{mark}'; withDecimalMark sets it.")
        } else {
            "Correct it, or leave out its column with withColumns, or the last rows with withSkipFooter.".into()
        };
        error!(Format, "{cause} {remedy}")
    }
}
