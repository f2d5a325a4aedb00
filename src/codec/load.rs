//! One way in for every format.

use super::delimited::{self, CsvOptions};
use super::nd4j::{flat_array, graph, serde, stream, text};
use super::recognise::format_of_head;
use super::source::{FileSource, Progress};
use super::{Contents, Format, Input, Named, Stored, Wanted, bundle, default_name, npy, safetensors, zipped};
use crate::{DType, Result};
use std::path::Path;

/// What `read` makes of the file at `path`. An error names the file.
pub fn with_file<T>(path: &Path, progress: Option<Progress>, read: impl FnOnce(Input) -> Result<T>) -> Result<T> {
    let open = || {
        let mut file = super::source::open(path)?;
        if file.metadata()?.is_file() {
            return read(Input::of(&FileSource::new(&file, progress)?));
        }
        // A pipe has no length and cannot go back.
        let bytes = Input::streaming(&mut file, None).rest()?.into_owned();
        read(Input::of(&&bytes[..]))
    };
    open().map_err(|cause| cause.within(path.display()))
}

/// Reads the `wanted` arrays from the whole of `input`, whose format is told by its content.
pub fn load(input: &mut Input, wanted: Wanted) -> Result<Contents> {
    input.unpacking(|input| load_unpacked(input, wanted))
}

/// The text that a file keeps beside its arrays. Only safetensors has any.
pub fn metadata(input: &mut Input) -> Result<Vec<(String, String)>> {
    input.unpacking(|input| match format_of_head(input)? {
        Format::Safetensors => safetensors::read_metadata(input),
        _ => Ok(Vec::new()),
    })
}

fn load_unpacked(input: &mut Input, wanted: Wanted) -> Result<Contents> {
    let format = format_of_head(input)?;
    let arrays = match format {
        Format::Npz | Format::Dl4jModel => return zipped::read(input, wanted),
        Format::Safetensors => safetensors::read(input, wanted)?,
        Format::Bundle => bundle::read(input, wanted)?,
        Format::FlatArray | Format::SameDiffGraph => {
            let message = input.rest()?;
            if !flat_array::is_root_of(&message) {
                let neither = |cause: crate::Error| match cause.kind() {
                    crate::ErrorKind::Format => cause.within("as a FlatArray or a SameDiff graph"),
                    _ => cause,
                };
                return graph::read(&message, wanted).map_err(neither);
            }
            choose(numbered([Stored::Plain(flat_array::read(&message)?)]), wanted)?
        }
        Format::Npy => choose(in_a_row(input, |input| npy::read(input).map(Stored::Plain))?, wanted)?,
        Format::Nd4jBinary => choose(in_a_row(input, stream::read)?, wanted)?,
        Format::BinarySerde => choose(in_a_row(input, serde::read)?, wanted)?,
        Format::DataSet => choose(stream::read_data_set(input)?, wanted)?,
        Format::Nd4jText => {
            choose(numbered(text::read(&input.rest()?, DType::Double)?.into_iter().map(Stored::Plain)), wanted)?
        }
        Format::Csv => {
            let table = read_one(format, &CsvOptions::default(), input)?;
            return Ok(Contents { arrays: choose(table.arrays, wanted)?, ..table });
        }
    };
    Ok(Contents::new(format, arrays))
}

/// Reads one array that must be in `format`. A binary record is read up to its end and no further.
/// Text that does not name its type gets that of `csv`.
pub fn read_one(format: Format, csv: &CsvOptions, input: &mut Input) -> Result<Contents> {
    let (mut warning, mut columns) = (None, Vec::new());
    let arrays = match format {
        Format::Npy => numbered([Stored::Plain(npy::read(input)?)]),
        Format::Csv => {
            let table = delimited::read(&input.unpacked_rest()?, csv)?;
            (warning, columns) = (table.warning, table.names);
            numbered([Stored::Plain(table.array)])
        }
        Format::FlatArray => numbered([Stored::Plain(flat_array::read(&input.rest()?)?)]),
        Format::Nd4jBinary => numbered([stream::read(input)?]),
        Format::Nd4jText => numbered(text::read(&input.unpacked_rest()?, csv.dtype)?.into_iter().map(Stored::Plain)),
        Format::BinarySerde => numbered([serde::read(input)?]),
        _ => fail!(Argument, "the format {format:?} holds named arrays. Use load."),
    };
    Ok(Contents { warning, columns, ..Contents::new(format, choose(arrays, Wanted::Only)?) })
}

fn numbered(arrays: impl IntoIterator<Item = Stored>) -> Named {
    arrays.into_iter().enumerate().map(|(index, array)| (default_name(index), array)).collect()
}

/// Arrays that follow one another up to the end.
fn in_a_row(input: &mut Input, read: fn(&mut Input) -> Result<Stored>) -> Result<Named> {
    let mut arrays = Vec::new();
    while input.remaining() != Some(0) {
        arrays.push(read(input)?);
    }
    Ok(numbered(arrays))
}

/// For the formats that have no index to choose from.
fn choose(mut arrays: Named, wanted: Wanted) -> Result<Named> {
    wanted.check(arrays.iter().map(|(name, _)| name.as_str()))?;
    arrays.retain(|(name, _)| wanted.includes(name));
    Ok(arrays)
}
