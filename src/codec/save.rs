//! One way out for every format.

use super::archive::Seekable;
use super::atomic::Replacement;
use super::compression::Codec;
use super::delimited::{self, CsvOptions};
use super::nd4j::{flat_array, serde, stream, text};
use super::source::Progress;
use super::{Format, Named, Stored, bundle, npy, safetensors, zipped};
use crate::Result;
use std::fs::File;
use std::io::{self, BufWriter, Seek, SeekFrom, Write};
use std::path::Path;

/// How arrays are written.
#[derive(Clone, Default)]
pub struct SaveOptions<'a> {
    /// The codec for arrays that are not compressed yet. For `.npz`, GZIP means deflated entries.
    pub codec: Option<&'a str>,
    /// Text to keep beside the arrays, which only safetensors can.
    pub metadata: &'a [(String, String)],
    /// The delimiter, the decimal mark and the header of delimited text.
    pub csv: CsvOptions,
    /// Whether to return without waiting for the disk. A power cut may then lose both versions.
    pub skip_sync: bool,
    /// Told of the bytes written, out of those that the elements take in memory.
    pub progress: Option<Progress<'a>>,
}

/// Writes one array to a stream, in a format that needs no name and does not go back.
pub fn write_one(format: Format, array: &Stored, csv: &CsvOptions, out: &mut dyn Write) -> Result<()> {
    match format {
        Format::Npy => npy::write(&array.to_plain()?, out),
        Format::Csv => delimited::write(&array.to_plain()?, csv, out),
        Format::FlatArray => flat_array::write(&array.to_plain()?, out),
        Format::Nd4jBinary => stream::write(array, out),
        Format::Nd4jText => text::write(&array.to_plain()?, out),
        Format::BinarySerde => serde::write(array, out),
        _ => fail!(Argument, "the format {format:?} cannot be written here."),
    }
}

fn compress_all(arrays: &[(String, Stored)], codec: &Codec) -> Result<Named> {
    let compress = |(name, array): &(String, Stored)| match array {
        // A lossy codec is for the weights; the counters and masks beside them stay exact.
        Stored::Plain(plain) if codec.lossless || plain.dtype().is_float() => {
            Ok((name.clone(), Stored::Compressed(codec.compress(plain)?)))
        }
        _ => Ok((name.clone(), array.clone())),
    };
    arrays.iter().map(compress).collect()
}

/// Writes `arrays`, whose names differ, in `format`.
pub fn write(format: Format, arrays: &[(String, Stored)], options: &SaveOptions, out: &mut dyn Seekable) -> Result<()> {
    ensure!(
        options.metadata.is_empty() || format == Format::Safetensors,
        Argument,
        "this format cannot hold metadata. Use .safetensors."
    );
    let codec = options.codec.map(str::to_uppercase);
    match (format, codec.as_deref(), arrays) {
        (Format::Npz, None | Some("GZIP"), _) => zipped::write_npz(arrays, codec.is_some(), out),
        (_, Some(codec), _) if format.names_any_codec() => {
            write(format, &compress_all(arrays, Codec::named(codec)?)?, &SaveOptions::default(), out)
        }
        (_, Some(codec), _) => {
            fail!(Argument, "this format cannot hold {codec}. Use .tadpole, or .npz with GZIP.")
        }
        (Format::Safetensors, ..) => safetensors::write(arrays, options.metadata, out),
        (Format::Bundle, ..) => bundle::write(arrays, out),
        (_, _, [(_, array)]) => write_one(format, array, &options.csv, out),
        _ => fail!(Argument, "this format holds one array, not {}. Use .tadpole, .npz or .safetensors.", arrays.len()),
    }
}

/// Replaces the file at `path` with what `write` writes, which is about `expected` bytes. If anything
/// fails, the old file stays whole. An error names the file.
pub fn replace_file(
    path: &Path,
    options: &SaveOptions,
    expected: u64,
    write: &mut dyn FnMut(&mut dyn Seekable) -> Result<()>,
) -> Result<()> {
    let mut replace = || -> Result<()> {
        let replacement = Replacement::begin(path)?;
        replacement.reserve(expected);
        let sink = FileSink { file: replacement.file(), written: 0, expected, progress: options.progress };
        let mut out = BufWriter::with_capacity(64 << 10, sink);
        write(&mut out)?;
        out.flush()?;
        drop(out);
        Ok(replacement.commit(!options.skip_sync)?)
    };
    replace().map_err(|cause| cause.within(path.display()))
}

/// Saves `arrays` in `format`, replacing the file at `path` in one step.
pub fn save(path: &Path, format: Format, arrays: &[(String, Stored)], options: &SaveOptions) -> Result<()> {
    let mut options = options.clone();
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("tsv")) {
        options.csv.delimiter.get_or_insert(b'\t');
    }
    let mut expected = 0u64;
    for (_, array) in arrays {
        expected = expected.saturating_add((array.layout()?.len() * array.dtype().width()) as u64);
    }
    replace_file(path, &options, expected, &mut |out| write(format, arrays, &options, out))
}

struct FileSink<'a> {
    file: &'a File,
    written: u64,
    expected: u64,
    progress: Option<Progress<'a>>,
}

impl Write for FileSink<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        const REPORT_BYTES: usize = 16 << 20;
        let count = self.file.write(&bytes[..bytes.len().min(REPORT_BYTES)])?;
        self.written += count as u64;
        if let Some(progress) = self.progress {
            progress(self.written, self.expected.max(self.written))?;
        }
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for FileSink<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
