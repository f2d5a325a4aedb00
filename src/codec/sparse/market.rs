//! Matrix Market: a banner, comments, a line of sizes, then a line for each entry.

use crate::codec::place::shown;
use crate::codec::reserve;
use crate::dtype::Number;
use crate::sparse::{Sparse, vector};
use crate::{DType, Element, Result, Scalar};
use std::io::{BufWriter, Write};
use std::str::FromStr;

/// What an entry off the diagonal says about the one opposite.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Symmetry {
    General,
    Symmetric,
    Skew,
    Hermitian,
}

/// The lines that hold something, as words.
struct Lines<'a> {
    rest: &'a [u8],
    number: usize,
    words: Vec<&'a [u8]>,
}

impl<'a> Lines<'a> {
    /// More than any line has, so that a file of one long line takes no memory.
    const MOST_WORDS: usize = 6;

    fn advance(&mut self) {
        let end = memchr::memchr(b'\n', self.rest).map_or(self.rest.len(), |at| at + 1);
        let (line, rest) = self.rest.split_at(end);
        (self.rest, self.number) = (rest, self.number + 1);
        self.words.clear();
        self.words.extend(line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).take(Self::MOST_WORDS));
    }

    /// Moves to the next line that is neither blank nor a comment, if there is one.
    fn find_data(&mut self) -> bool {
        while !self.rest.is_empty() {
            self.advance();
            if self.words.first().is_some_and(|word| word[0] != b'%') {
                return true;
            }
        }
        false
    }

    fn expect(&mut self, count: usize, what: &str) -> Result<&[&'a [u8]]> {
        ensure!(self.find_data(), Format, "it is cut short: {what} is missing.");
        ensure!(self.words.len() == count, Format, "{what} must have {count} numbers.");
        Ok(&self.words)
    }
}

fn whole<T: FromStr>(word: &[u8]) -> Result<T> {
    str::from_utf8(word)
        .ok()
        .and_then(|word| word.parse().ok())
        .ok_or_else(|| error!(Format, "{} is not a whole number in range.", shown(word)))
}

fn real(word: &[u8]) -> Result<f64> {
    // Fortran writes its exponents with a D.
    let fortran = || {
        fast_float2::parse(word.iter().map(|&byte| if byte | 0x20 == b'd' { b'e' } else { byte }).collect::<Vec<_>>())
    };
    fast_float2::parse(word).or_else(|_| fortran()).map_err(|_| error!(Format, "{} is not a number.", shown(word)))
}

fn size(word: &[u8]) -> Result<usize> {
    whole::<i64>(word)?.try_into().map_err(|_| error!(Format, "the size {} is negative.", shown(word)))
}

/// Reads a matrix in coordinate or array form. Real and pattern files give DOUBLE, and integer files LONG.
/// A complex file gives DOUBLE with a last axis for the two parts.
pub fn read(text: &[u8]) -> Result<Sparse> {
    let mut lines = Lines { rest: text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(text), number: 0, words: Vec::new() };
    read_matrix(&mut lines).map_err(|cause| cause.within(format_args!("line {}", lines.number)))
}

fn read_matrix(lines: &mut Lines) -> Result<Sparse> {
    lines.advance();
    let banner: Vec<Vec<u8>> = lines.words.iter().map(|word| word[..word.len().min(80)].to_ascii_lowercase()).collect();
    let [b"%%matrixmarket" | b"%matrixmarket", b"matrix", form, field, symmetry] =
        banner.iter().map(Vec::as_slice).collect::<Vec<_>>()[..]
    else {
        fail!(
            Format,
            "it is neither a .npz file nor Matrix Market, which starts like \"%%MatrixMarket matrix coordinate real general\"."
        )
    };
    let listed = match form {
        b"coordinate" => true,
        b"array" => false,
        _ => fail!(Format, "the form {} is neither coordinate nor array.", shown(form)),
    };
    let symmetry = match symmetry {
        b"general" => Symmetry::General,
        b"symmetric" => Symmetry::Symmetric,
        b"hermitian" => Symmetry::Hermitian,
        b"skew-symmetric" => Symmetry::Skew,
        _ => fail!(Format, "{} is not general, symmetric, skew-symmetric or hermitian.", shown(symmetry)),
    };
    match field {
        b"real" | b"double" => read_entries(lines, listed, symmetry, 1, Some(real)),
        b"integer" => read_entries(lines, listed, symmetry, 1, Some(whole::<i64>)),
        b"unsigned-integer" => read_entries(lines, listed, symmetry, 1, Some(whole::<u64>)),
        b"pattern" if listed => read_entries::<f64>(lines, listed, symmetry, 1, None),
        b"complex" => read_entries(lines, listed, symmetry, 2, Some(real)),
        _ => fail!(Format, "{} is not a kind of value for the {} form.", shown(field), shown(form)),
    }
}

type Parse<T> = fn(&[u8]) -> Result<T>;

/// `listed` entries come with their indices. The others run down the columns, from the diagonal if there is a symmetry.
fn read_entries<T: Number>(
    lines: &mut Lines,
    listed: bool,
    symmetry: Symmetry,
    parts: usize,
    parse: Option<Parse<T>>,
) -> Result<Sparse> {
    let sizes = lines
        .expect(2 + usize::from(listed), "the line of sizes")?
        .iter()
        .map(|word| size(word))
        .collect::<Result<Vec<_>>>()?;
    let (rows, columns) = (sizes[0], sizes[1]);
    ensure!(
        symmetry == Symmetry::General || rows == columns,
        Format,
        "a matrix of {rows} by {columns} cannot have a symmetry."
    );
    let (mut flat, mut values) = (Vec::<i64>::new(), Vec::new());
    let rank = 1 + parts;
    let mut add = |row: usize, column: usize, words: &[&[u8]]| -> Result<()> {
        for part in 0..parts {
            let value = parse.zip(words.get(part)).map_or(Ok(T::ONE), |(parse, word)| parse(word))?;
            reserve(&mut flat, 2 * rank)?;
            reserve(&mut values, 2)?;
            flat.extend(&[row as i64, column as i64, part as i64][..rank]);
            values.push(value);
            if symmetry != Symmetry::General && row != column {
                let negated = symmetry == Symmetry::Skew || (symmetry == Symmetry::Hermitian && part == 1);
                flat.extend(&[column as i64, row as i64, part as i64][..rank]);
                values.push(if negated { T::ZERO.minus(value) } else { value });
            }
        }
        Ok(())
    };
    if listed {
        for _ in 0..sizes[2] {
            let words = lines.expect(2 + parse.map_or(0, |_| parts), "an entry")?;
            let (row, column): (usize, usize) = (whole(words[0])?, whole(words[1])?);
            ensure!(
                (1..=rows).contains(&row) && (1..=columns).contains(&column),
                Format,
                "row {row}, column {column} is outside the {rows} by {columns} matrix. Both count from 1."
            );
            add(row - 1, column - 1, &words[2..])?;
        }
    } else if rows > 0 {
        for column in 0..columns {
            let top = if symmetry == Symmetry::General { 0 } else { column + usize::from(symmetry == Symmetry::Skew) };
            for row in top..rows {
                add(row, column, lines.expect(parts, "an entry")?)?;
            }
        }
    }
    ensure!(!lines.find_data(), Format, "there are more entries than the line of sizes says.");
    Sparse::from_flat(&[rows, columns, parts][..rank], &flat, &vector(&values)?)
}

/// Writes a matrix in coordinate form, with the digits that give each value back exactly.
pub fn write(sparse: &Sparse, out: &mut dyn Write) -> Result<()> {
    let [rows, columns] = sparse
        .matrix_shape()
        .map_err(|_| error!(Argument, "Matrix Market holds matrices, not the shape {:?}. Use .npz.", sparse.shape))?;
    let field = match sparse.dtype() {
        DType::Uint64 => "unsigned-integer",
        dtype if dtype.is_float() => "real",
        _ => "integer",
    };
    let mut out = BufWriter::new(out);
    writeln!(out, "%%MatrixMarket matrix coordinate {field} general\n{rows} {columns} {}", sparse.nnz())?;
    let flat = sparse.indices.values::<i64>()?;
    let mut entry = |&[row, column]: &[i64; 2], value: Scalar| match value {
        Scalar::Float(value) => writeln!(out, "{} {} {value:?}", row + 1, column + 1),
        _ => writeln!(out, "{} {} {value}", row + 1, column + 1),
    };
    with_number!(sparse.dtype(), T => flat.as_chunks().0.iter().zip(&*sparse.values.values::<T>()?).try_for_each(|(index, value)| entry(index, value.to_scalar())))?;
    Ok(out.flush()?)
}
