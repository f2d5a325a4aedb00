use crate::codec::compression::{self, CODECS, Codec, Compressed};
use crate::codec::delimited::CsvOptions;
use crate::codec::nd4j::flat_array::{self, Fields};
use crate::codec::{
    self, Collector, Contents, EXPANSION_LIMIT, Endian, Format, Input, Pieces, SaveOptions, Stored, Wanted,
};
use crate::jni::declare::*;
use std::path::Path;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// The bytes done and expected in the latest load or save. The engine never calls Java, so Java
/// polls these.
static PROGRESS: [AtomicU64; 2] = [AtomicU64::new(0), AtomicU64::new(0)];

fn report(done: u64, expected: u64) -> std::io::Result<()> {
    PROGRESS[0].store(done, Relaxed);
    PROGRESS[1].store(expected, Relaxed);
    Ok(())
}

record! {
    /// What to read: a file, or else UBYTE vectors that follow one another.
    struct ByteSource<'a> { path: Option<&'a Path>, pieces: Vec<Array> }
    /// What a codec's payload holds.
    struct Packing { codec: String, dtype: DType, layout: Layout }
    /// An array, or with a `packing` its compressed payload.
    struct StoredArray { data: Array, packing: Option<Packing> }
    /// An array of a file.
    struct NamedArray { name: String, stored: Stored }
    /// A file's arrays, the names of what else it holds, a word on any rows left out, and a table's header.
    struct FileContents { format: Format, arrays: Vec<NamedArray>, skipped: Vec<String>, warning: Option<String>, columns: Vec<String> }
    /// A piece of a file's metadata.
    struct MetadataEntry { key: String, text: String }
    /// The fields of a `FlatArray` table, but for its buffer.
    struct FlatFields<'a> { shape_words: usize, shape: &'a [i64], dtype: i64, byte_order: i64 }
    /// What the buffer of a `FlatArray` holds, if that is just the elements.
    struct FlatElements { dtype: DType, layout: Layout, big_endian: bool }
    /// The array that has arrived, or else how many bytes it still lacks at least.
    struct Arrival { stored: Option<Stored>, lacking: usize }
    /// How to read or write delimited text. What is null is worked out.
    struct CsvSettings<'a> {
        delimiter: Option<u16>,
        decimal_mark: Option<u16>,
        header: Option<bool>,
        skip_rows: usize,
        skip_footer: usize,
        columns: Option<Ints<'a>>,
        column_names: Option<Vec<String>>,
        keep_empty_rows: Option<bool>,
        dtype: DType,
    }
    /// A built-in codec.
    struct CodecEntry { name: String, can_encode: bool }
    /// The bytes done and expected.
    struct FileProgress { done: usize, expected: usize }
}

crosses_as! {
    Stored: StoredArray,
        |it| match it.packing {
            Some(Packing { codec, dtype, layout }) => {
                Stored::Compressed(Compressed { codec, dtype, layout, payload: it.data })
            }
            None => Stored::Plain(it.data),
        },
        |it| match it {
            Stored::Compressed(Compressed { codec, dtype, layout, payload }) => {
                let layout = Layout::dense(layout.shape(), layout.order())?;
                StoredArray { data: payload, packing: Some(Packing { codec, dtype, layout }) }
            }
            Stored::Plain(data) => StoredArray { data, packing: None },
        };
}

fn contents(Contents { format, arrays, skipped, warning, columns }: Contents) -> FileContents {
    FileContents {
        format,
        arrays: arrays.into_iter().map(|(name, stored)| NamedArray { name, stored }).collect(),
        skipped,
        warning,
        columns,
    }
}

fn wanted(name: Option<&str>, all: bool) -> Wanted<'_> {
    name.map_or(if all { Wanted::All } else { Wanted::Only }, Wanted::Named)
}

impl CsvSettings<'_> {
    fn options(self) -> CsvOptions {
        // A character past Latin-1 becomes one that the options' own check refuses.
        let byte = |character| u8::try_from(character).unwrap_or(u8::MAX);
        CsvOptions {
            delimiter: self.delimiter.map(byte),
            decimal_mark: self.decimal_mark.map(byte),
            header: self.header,
            skip_rows: self.skip_rows,
            skip_footer: self.skip_footer,
            columns: self.columns.map(|columns| columns.iter().map(|&column| column as usize).collect()),
            column_names: self.column_names,
            keep_empty_rows: self.keep_empty_rows,
            dtype: self.dtype,
        }
    }
}

impl FlatFields<'_> {
    fn with<T>(&self, read: impl FnOnce(&Fields) -> Result<T>) -> Result<T> {
        let shape: Vec<u8> = self.shape.iter().flat_map(|word| word.to_le_bytes()).collect();
        let (dtype, byte_order) = (self.dtype as i8, self.byte_order as i8);
        read(&Fields { shape_words: self.shape_words, shape: &shape, dtype, byte_order })
    }
}

fn with_pieces<T>(arrays: &[Array], read: impl FnOnce(&Pieces) -> Result<T>) -> Result<T> {
    let bytes = arrays.iter().map(Array::span_values).collect::<Result<Vec<_>>>()?;
    read(&Pieces::new(bytes.iter().map(|piece| &piece[..]).collect()))
}

impl ByteSource<'_> {
    fn with_input<T>(&self, read: impl FnOnce(&mut Input) -> Result<T>) -> Result<T> {
        match self.path {
            Some(path) => codec::with_file(path, Some(&report), |mut input| read(&mut input)),
            None => with_pieces(&self.pieces, |pieces| read(&mut Input::of(pieces))),
        }
    }
}

fn read_so_far(format: Format, pieces: &Pieces) -> Result<Arrival> {
    match codec::read_one(format, &CsvOptions::default(), &mut Input::of(pieces)) {
        Err(_) if pieces.lacking() > 0 => Ok(Arrival { stored: None, lacking: pieces.lacking() as usize }),
        outcome => Ok(Arrival { stored: Some(outcome?.arrays.remove(0).1), lacking: 0 }),
    }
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

fn set_expansion_limit(bytes: i64) -> Result<()> {
    ensure!(bytes >= 0, Argument, "the limit is {bytes} bytes, and cannot be negative.");
    EXPANSION_LIMIT.store(bytes as u64, Relaxed);
    Ok(())
}

commands! {
    /// Files, streams and compression.
    FileCalls {
        /// The array of this `name`; without one, `all` arrays or the only one.
        fn load(source: ByteSource, name: Option<&str>, all: bool) -> FileContents =
            contents(source.with_input(|input| codec::load(input, wanted(name, all)))?);
        /// The same, as read-only views of the file.
        fn map(path: &Path, name: Option<&str>, all: bool) -> FileContents =
            contents(codec::map(path, wanted(name, all))?);
        /// The format, by the first bytes.
        fn recognise(source: ByteSource) -> Format = source.with_input(codec::recognise);
        /// One array of a known format.
        fn read_one(source: ByteSource, format: Format, csv: CsvSettings) -> FileContents =
            contents(source.with_input(|input| codec::read_one(format, &csv.options(), input))?);
        /// One array from the start of a stream, so that no byte past it need be read.
        fn read_so_far(format: Format, pieces: Vec<Array>) -> Arrival =
            with_pieces(&pieces, |pieces| read_so_far(format, pieces));
        /// The array of a `FlatArray` table's fields.
        fn from_flat_fields(fields: FlatFields, buffer: ByteSource) -> Array =
            fields.with(|fields| buffer.with_input(|input| fields.read(input)));
        /// What a `FlatArray`'s buffer of so many `bytes` holds, if it needs no rearranging.
        fn flat_elements(fields: FlatFields, bytes: usize) -> Option<FlatElements> = fields
            .with(|fields| fields.dense(bytes))?
            .map(|(dtype, layout, endian)| FlatElements { dtype, layout, big_endian: endian == Endian::Big });
        /// The bytes of a `FlatArray` message up to its elements.
        fn flat_head(dtype: DType, layout: Layout) -> Array = {
            let head = flat_array::head(dtype, &layout)?;
            Array::from_slice(&head, &[head.len()])
        };
        /// The text that a file keeps beside its arrays.
        fn metadata(source: ByteSource) -> Vec<MetadataEntry> =
            Vec::from_iter(source.with_input(codec::metadata)?.into_iter().map(|(key, text)| MetadataEntry { key, text }));
        /// The format, by the file's extension.
        fn format_for_path(path: &Path) -> Format = Format::for_path(path);
        /// Whether the format can hold the payload of a codec that the engine does not know.
        fn names_any_codec(format: Format) -> bool = format.names_any_codec();
        /// Replaces a file as a whole.
        fn save(
            path: &Path, format: Format, arrays: Vec<NamedArray>, codec: Option<&str>, sync: bool, csv: CsvSettings,
            metadata: Vec<MetadataEntry>,
        ) = {
            let arrays: Vec<_> = arrays.into_iter().map(|array| (array.name, array.stored)).collect();
            let metadata = &Vec::from_iter(metadata.into_iter().map(|entry| (entry.key, entry.text)));
            let options = SaveOptions { codec, metadata, csv: csv.options(), skip_sync: !sync, progress: Some(&report) };
            codec::save(path, format, &arrays, &options)
        };
        /// Replaces a file as a whole with UBYTE vectors that follow one another.
        fn replace_file(path: &Path, pieces: Vec<Array>) = codec::replace_file(path, &SaveOptions::default(), 0, &mut |out| {
            pieces.iter().try_for_each(|piece| Ok(out.write_all(&piece.span_values()?)?))
        });
        /// The bytes of one array in a format.
        fn encode(format: Format, stored: Stored) -> Array = encode(format, &stored);
        /// How far the latest load or save is.
        fn progress() -> FileProgress =
            FileProgress { done: PROGRESS[0].load(Relaxed) as usize, expected: PROGRESS[1].load(Relaxed) as usize };
        /// The built-in codecs.
        fn codecs() -> Vec<CodecEntry> =
            Vec::from_iter(CODECS.iter().map(|it| CodecEntry { name: it.name.into(), can_encode: it.can_encode() }));
        /// The payload of a built-in codec.
        fn compress(codec: &str, x: Array) -> Array = Codec::named(codec)?.compress(&x)?.payload;
        /// The payload of the threshold codec.
        fn compress_at_threshold(x: Array, threshold: f64) -> Array =
            compression::compress_at_threshold(&x, threshold as f32)?.payload;
        /// The elements of a payload.
        fn decompress(stored: Stored) -> Array = stored.to_plain();
        /// The most bytes that a payload may expand to.
        fn expansion_limit() -> usize = EXPANSION_LIMIT.load(Relaxed) as usize;
        /// Sets the most bytes that a payload may expand to.
        fn set_expansion_limit(bytes: i64) = set_expansion_limit(bytes);
    }
}
