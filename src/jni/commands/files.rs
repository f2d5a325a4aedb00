use crate::codec::compression::{self, CODECS, Codec, Compressed};
use crate::codec::delimited::CsvOptions;
use crate::codec::nd4j::flat_array::Fields;
use crate::codec::{self, Collector, Contents, EXPANSION_LIMIT, Format, Input, Pieces, SaveOptions, Stored, Wanted};
use crate::jni::Arguments;
use crate::jni::reply::{Answer, Reply};
use crate::{Array, DType, Layout, Order, Result};
use std::path::Path;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// The bytes done and expected in the latest load or save. The engine never calls Java, so the
/// command line polls these.
static PROGRESS: [AtomicU64; 2] = [AtomicU64::new(0), AtomicU64::new(0)];

fn report(done: u64, expected: u64) -> std::io::Result<()> {
    PROGRESS[0].store(done, Relaxed);
    PROGRESS[1].store(expected, Relaxed);
    Ok(())
}

/// The codec, the elements or the payload, the type and the layout.
impl Answer for Stored {
    fn write(self, reply: &mut Reply<'_>) -> Result<()> {
        let (dtype, layout) = (self.dtype(), self.layout()?);
        match self {
            Self::Plain(array) => (None::<String>, array, dtype, layout).write(reply),
            Self::Compressed(held) => (Some(held.codec), held.payload, dtype, layout).write(reply),
        }
    }
}

impl Answer for Contents {
    fn write(self, reply: &mut Reply<'_>) -> Result<()> {
        (self.format as usize, self.arrays, self.skipped).write(reply)
    }
}

/// No codec and an array; or a codec, a payload, a type, a shape and an order.
fn stored(a: &mut Arguments) -> Result<Stored> {
    let (codec, array) = (a.optional(Arguments::text)?, a.array()?);
    let Some(codec) = codec else { return Ok(Stored::Plain(array)) };
    let (dtype, layout) = (a.row()?, Layout::dense(&a.shape()?, a.order()?)?);
    Ok(Stored::Compressed(Compressed { codec: codec.to_owned(), dtype, layout, payload: array }))
}

fn wanted<'a>(a: &mut Arguments<'a>) -> Result<Wanted<'a>> {
    let (name, all) = (a.optional(Arguments::text)?, a.flag()?);
    Ok(name.map_or(if all { Wanted::All } else { Wanted::Only }, Wanted::Named))
}

fn csv_options(a: &mut Arguments) -> Result<CsvOptions> {
    // A character past Latin-1 becomes one that the options' own check refuses.
    let character = |a: &mut Arguments| Ok(u8::try_from(a.int()?).unwrap_or(u8::MAX));
    Ok(CsvOptions {
        delimiter: a.optional(character)?,
        decimal_mark: a.optional(character)?,
        header: a.optional(Arguments::flag)?,
        skip_rows: a.int()? as usize,
        skip_footer: a.int()? as usize,
        columns: a.optional(|a| Ok(a.ints()?.iter().map(|&column| column as usize).collect()))?,
        dtype: a.row()?,
    })
}

/// Reads a list of UBYTE vectors.
fn with_pieces<T>(a: &mut Arguments, read: impl FnOnce(&Pieces) -> Result<T>) -> Result<T> {
    let arrays = a.list(Arguments::array)?;
    let bytes = arrays.iter().map(Array::span_values).collect::<Result<Vec<_>>>()?;
    read(&Pieces::new(bytes.iter().map(|piece| &piece[..]).collect()))
}

/// Reads a path, or no path and then pieces.
fn with_input<T>(a: &mut Arguments, read: impl FnOnce(&mut Input) -> Result<T>) -> Result<T> {
    match a.optional(Arguments::text)? {
        Some(path) => codec::with_file(Path::new(path), Some(&report), |mut input| read(&mut input)),
        None => with_pieces(a, |pieces| read(&mut Input::of(pieces))),
    }
}

/// The array that the pieces hold, or how many bytes it still lacks at least.
fn read_so_far(format: Format, pieces: &Pieces) -> Result<(Option<Stored>, usize)> {
    match codec::read_one(format, &CsvOptions::default(), &mut Input::of(pieces)) {
        Err(_) if pieces.lacking() > 0 => Ok((None, pieces.lacking() as usize)),
        outcome => Ok((Some(outcome?), 0)),
    }
}

fn save(a: &mut Arguments) -> Result<()> {
    let (path, format) = (Path::new(a.text()?), a.row()?);
    let (codec, skip_sync, csv) = (a.optional(Arguments::text)?, !a.flag()?, csv_options(a)?);
    let arrays = (0..a.int()?).map(|_| Ok((a.text()?.to_owned(), stored(a)?))).collect::<Result<Vec<_>>>()?;
    codec::save(path, format, &arrays, &SaveOptions { codec, csv, skip_sync, progress: Some(&report) })
}

fn encode(format: Format, array: &Stored) -> Result<Array> {
    let mut out = Collector::default();
    codec::write_one(format, array, &CsvOptions::default(), &mut out)?;
    let layout = Layout::dense(&[out.0.len()], Order::C)?;
    if out.0.len() <= crate::buffer::SMALL_BYTES {
        return Array::from_slice(&out.0, layout.shape());
    }
    Array::over(out.0, DType::Ubyte, layout)
}

fn from_flat_fields(a: &mut Arguments) -> Result<Array> {
    let shape_words = a.int()? as usize;
    let shape: Vec<u8> = a.ints()?.iter().flat_map(|word| word.to_le_bytes()).collect();
    let fields = Fields { shape_words, shape: &shape, dtype: a.int()? as i8, byte_order: a.int()? as i8 };
    with_input(a, |buffer| fields.read(buffer))
}

fn set_expansion_limit(bytes: i64) -> Result<()> {
    ensure!(bytes >= 0, Argument, "the limit is {bytes} bytes, and cannot be negative.");
    EXPANSION_LIMIT.store(bytes as u64, Relaxed);
    Ok(())
}

commands! {
    /// Files, streams and compression.
    FileCommand {
        Load => |a| {
            let wanted = wanted(a)?;
            with_input(a, |input| codec::load(input, wanted))
        },
        Map => |a| {
            let wanted = wanted(a)?;
            codec::map(Path::new(a.text()?), wanted)
        },
        Recognise => |a| with_input(a, codec::recognise)? as usize,
        ReadOne => |a| {
            let (format, csv) = (a.row()?, csv_options(a)?);
            with_input(a, |input| codec::read_one(format, &csv, input))
        },
        ReadSoFar => |a| {
            let format = a.row()?;
            with_pieces(a, |pieces| read_so_far(format, pieces))
        },
        FromFlatFields => |a| from_flat_fields(a),
        FormatForPath => |a| Format::for_path(Path::new(a.text()?))? as usize,
        NamesAnyCodec => |a| a.row::<Format>()?.names_any_codec(),
        Save => |a| save(a),
        Encode => |a| encode(a.row()?, &stored(a)?),
        Progress => |_| PROGRESS.iter().map(|bytes| bytes.load(Relaxed) as i64).collect::<Box<[i64]>>(),
        Codecs => |_| CODECS.iter().map(|codec| (codec.name, codec.can_encode())).collect::<Vec<_>>(),
        Compress => |a| Codec::named(a.text()?)?.compress(&a.array()?)?.payload,
        CompressAtThreshold => |a| compression::compress_at_threshold(&a.array()?, a.real()? as f32)?.payload,
        Decompress => |a| stored(a)?.to_plain(),
        ExpansionLimit => |_| EXPANSION_LIMIT.load(Relaxed) as usize,
        SetExpansionLimit => |a| set_expansion_limit(a.int()?),
    }
}
