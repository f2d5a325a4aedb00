//! Fills an array from the data rows of a table.

use super::number::{Reading, Speller};
use super::preamble::Body;
use super::rows::Rows;
use super::values::store;
use super::{CsvOptions, Loaded};
use crate::codec::place::Place;
use crate::{Array, Error, Layout, Order, Result};

const READ_AS_DOUBLE: &str = "Read it as DOUBLE with withDataType.";
const TOTALS: [&str; 5] = ["total", "totals", "total:", "grand total", "sum"];

/// No fewer than the lines of `text`, and exactly as many if the last has no line end.
fn most_lines(text: &[u8]) -> usize {
    let lone_returns = memchr::memchr_iter(b'\r', text).filter(|&at| text.get(at + 1) != Some(&b'\n')).count();
    memchr::memchr_iter(b'\n', text).count() + lone_returns + 1
}

pub(super) fn read(body: Body, delimiter: u8, mark: u8, options: &CsvOptions) -> Result<Loaded> {
    let Body { start, least_width, width, .. } = body;
    let (dtype, chosen) = (options.dtype, options.columns.as_deref());
    let columns = chosen.map_or(width, <[usize]>::len);
    // A row of data has a delimiter or a line end for each of its cells.
    let most_rows = most_lines(start.rest).min(start.rest.len() / least_width + 1);
    let mut table = Array::unfilled(dtype, &[most_rows, columns], Order::C)?;
    let mut slots = table.storage_mut::<u8>().chunks_exact_mut(columns * dtype.width());
    let (mut rows, mut speller) = (Rows::new(start, delimiter), Speller::default());
    // The columns up to the last in which a row has had anything, and the first empty cell past them.
    let (mut filled_width, mut gap) = (least_width, None);
    let (mut count, mut left_out, mut first_left_out, mut total) = (0, 0, None, None);
    while !rows.at.rest.is_empty() {
        let line = rows.at.line;
        if !rows.read_line()? {
            // A blank line is a row only where rows have no delimiter.
            let is_row = rows.cells.len() > 1 || rows.cells.len() == width;
            if is_row && options.keep_empty_rows.is_none() {
                (left_out, first_left_out) = (left_out + 1, first_left_out.or(Some(line)));
            }
            if !is_row || options.keep_empty_rows != Some(true) {
                continue;
            }
        }
        filled_width = filled_width.max(rows.filled_width());
        if filled_width > rows.cells.len().min(width) {
            let cause = error!(
                Format,
                "this row has {} cells, and the first row of numbers has {width}. Correct it, set withDelimiter or \
                 withDecimalMark, or leave rows out with withSkipRows and withSkipFooter.",
                rows.cells.len()
            );
            return Err(cause.at_cell(line, rows.cells.len().min(width)));
        }
        let slot = slots.next().ok_or_else(|| error!(Internal, "line {line} was not counted."))?;
        for (index, element) in slot.chunks_exact_mut(dtype.width()).enumerate() {
            let column = chosen.map_or(index, |chosen| chosen[index]);
            let text = rows.cells.get(column).map_or(&[][..], |cell| cell.text);
            // An integer type has no NaN for the empty cell after a trailing delimiter.
            if column >= filled_width && chosen.is_none() && !dtype.is_float() {
                gap.get_or_insert((line, column));
            } else if let Err(cause) = store(&mut speller, text, mark, dtype, element) {
                return Err(with_remedy(cause, text, mark).at_cell(line, column));
            }
        }
        let is_total = TOTALS.iter().any(|word| rows.cells[0].text.eq_ignore_ascii_case(word.as_bytes()));
        (count, total) = (count + 1, is_total.then_some(line));
    }
    if let Some((line, column)) = gap.filter(|&(_, column)| column < filled_width) {
        return Err(error!(Format, "an empty cell is not a value of {dtype}. {READ_AS_DOUBLE}").at_cell(line, column));
    }
    let shape = [count, chosen.map_or(filled_width, <[usize]>::len)];
    if shape != table.shape() {
        table = table.view(Layout::new(&shape, table.strides(), 0, Order::C)?)?.dup(Order::C)?;
    }
    let of_empty_rows = first_left_out.map(|line| {
        let more = if left_out > 1 { format!(", and {} more below", left_out - 1) } else { String::new() };
        format!(
            "line {line}: left out an empty row{more}. withKeepEmptyRows(true) reads such a row as NaN, and \
             withKeepEmptyRows(false) leaves it out with no warning."
        )
    });
    let of_total = total
        .map(|line| format!("line {line}: read what looks like a row of totals. withSkipFooter(1) leaves it out."));
    Ok(Loaded {
        array: table,
        names: Vec::new(),
        warning: of_empty_rows.into_iter().chain(of_total).reduce(|all, next| all + " " + &next),
    })
}

fn with_remedy(cause: Error, cell: &[u8], mark: u8) -> Error {
    let mut speller = Speller::default();
    let remedy = if speller.read(cell, mark) != Reading::Text {
        READ_AS_DOUBLE.into()
    } else if speller.read_either(cell) == Reading::Number {
        format!("The decimal mark of this file is taken to be '{}'; withDecimalMark sets it.", mark as char)
    } else {
        "Correct it, leave out its column with withColumns, or leave out rows with withSkipRows and withSkipFooter."
            .into()
    };
    error!(Format, "{cause} {remedy}")
}
