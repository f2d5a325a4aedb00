//! The names in a table's header: finding columns by them, reading them and writing them.

use super::rows::{Cell, Position, Rows};
use super::sample::SAMPLE_ROWS;
use super::{CsvOptions, marks};
use crate::Result;
use crate::codec::place::{Place, shown};
use std::collections::HashMap;
use std::io::Write;

/// A spreadsheet runs a cell that starts with one of these, unless an apostrophe comes first.
fn is_formula(name: &str) -> bool {
    name.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r'])
}

fn name_in(cell: &Cell) -> String {
    let text = String::from_utf8_lossy(cell.text);
    let name = text.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(&text);
    if cell.quoted { name.replace("\"\"", "\"") } else { name.to_owned() }
}

/// The names in the row at `header`.
pub(super) fn read(header: Position, delimiter: u8) -> Result<Vec<String>> {
    let mut rows = Rows::new(header, delimiter);
    rows.read_line()?;
    Ok(rows.cells.iter().map(name_in).collect())
}

/// Where each of `wanted` is among `names`, if all are.
fn positions(names: &[String], wanted: &[String], line: usize) -> Option<Result<Vec<usize>>> {
    let mut places = HashMap::new();
    for (column, name) in names.iter().enumerate() {
        places.entry(name.as_str()).or_insert((column, column)).1 = column;
    }
    let found: Vec<_> = wanted.iter().map(|name| places.get(name.trim_ascii()).copied()).collect::<Option<_>>()?;
    let only = |(first, last): (usize, usize)| {
        let name = shown(names[first].as_bytes());
        let twice = || error!(Format, "two columns are called {name}. Choose by number, with withColumns.");
        if first == last { Ok(first) } else { Err(twice().at_cell(line, last)) }
    };
    Some(found.into_iter().map(only).collect())
}

/// The first row that has all of `wanted`, and the options that read those columns below it.
pub(super) fn find<'a>(
    top: Position<'a>,
    wanted: &[String],
    options: &CsvOptions,
) -> Result<(Position<'a>, CsvOptions)> {
    let mut widest = Vec::new();
    for delimiter in options.delimiter.map_or(marks::DELIMITERS.to_vec(), |declared| vec![declared]) {
        let mut rows = Rows::new(top, delimiter);
        for _ in 0..SAMPLE_ROWS {
            let Ok(Some(header)) = rows.next() else { break };
            let names: Vec<String> = rows.cells.iter().map(name_in).collect();
            let Some(columns) = positions(&names, wanted, header.line) else {
                if names.len() > widest.len() && (delimiter != super::SPACES || widest.is_empty()) {
                    widest = names;
                }
                continue;
            };
            let found = CsvOptions { header: Some(true), columns: columns.as_ref().ok().cloned(), ..options.clone() };
            // A wrong delimiter can cut a wanted name out of a longer one, so the rows below must agree.
            let agrees = |found| marks::delimiter(header, found).ok().is_none_or(|best| best == delimiter);
            if options.delimiter.is_some() || agrees(&found) {
                return columns.map(|_| (header, CsvOptions { delimiter: Some(delimiter), ..found }));
            }
            break;
        }
    }
    let has_first = marks::delimiter(top, options).and_then(|best| read(top, best));
    let names = has_first.ok().filter(|names| names.len() > 1).unwrap_or(widest);
    let absent = wanted.iter().find(|name| !names.contains(name)).unwrap_or(&wanted[0]);
    let listed: Vec<String> = names.iter().take(20).map(|name| shown(name.as_bytes())).collect();
    fail!(
        Argument,
        "withColumnNames asks for {}, and no header has all the names. The likeliest one starts with [{}].",
        shown(absent.as_bytes()),
        listed.join(", ")
    )
}

/// Writes a header. Whatever is not a plain word is quoted, and a formula stays text.
pub(super) fn write(names: &[String], delimiter: u8, out: &mut dyn Write) -> Result<()> {
    for (column, name) in names.iter().enumerate() {
        let is_plain = |character: char| character.is_alphanumeric() || (character == '_' && delimiter != b'_');
        if !name.is_empty() && name.chars().all(is_plain) {
            out.write_all(name.as_bytes())?;
        } else {
            write!(out, "\"{}{}\"", if is_formula(name) { "'" } else { "" }, name.replace('"', "\"\""))?;
        }
        out.write_all(&[if column + 1 == names.len() { b'\n' } else { delimiter }])?;
    }
    Ok(())
}
