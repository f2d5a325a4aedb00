//! The entries of a zip file, whatever they hold.

use super::Input;
use super::place::shown;
use crate::{Error, Result};
use std::cell::Cell;
use std::io::{self, BufReader, Seek, SeekFrom, Write};
use std::rc::Rc;
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

fn convert(cause: ZipError) -> Error {
    match cause {
        ZipError::Io(cause) => super::input::blame_data(cause).into(),
        ZipError::InvalidArchive(cause) => error!(Format, "the zip file is cut short or damaged: {cause}."),
        other => error!(Format, "the zip file cannot be read: {other}."),
    }
}

/// A zip file, open for reading.
pub struct Archive<'a> {
    zip: ZipArchive<BufReader<Input<'a>>>,
    /// Keeps count of the bytes that entries expand to.
    budget: Input<'a>,
}

impl<'a> Archive<'a> {
    /// Reads the directory of the zip file that `input`, which cannot be a stream, starts.
    pub fn open(input: &Input<'a>) -> Result<Self> {
        Ok(Self { zip: ZipArchive::new(BufReader::new(input.fork()?)).map_err(convert)?, budget: input.fork()? })
    }

    /// The names of the entries, in the order of the file.
    pub fn names(&self) -> Result<Vec<String>> {
        self.zip.file_names().map(|name| name.map(String::from).map_err(convert)).collect()
    }

    /// What `parse` makes of the entry called `name`. The entry's checksum is verified afterwards.
    pub fn read<T>(&mut self, name: &str, parse: impl FnOnce(&mut Input) -> Result<T>) -> Result<T> {
        let read = || {
            let mut entry = self.zip.by_name(name).map_err(convert)?;
            let size = entry.size();
            let stored = entry.compression() == CompressionMethod::Stored;
            // Entries may overlap, so all of them together must fit the file.
            self.budget.skip(if stored { size } else { entry.compressed_size() }, "the entry")?;
            self.budget.expand(if stored { 0 } else { size })?;
            let mut bounded = io::Read::take(&mut entry, size);
            let mut input = Input::streaming(&mut bounded, stored.then_some(size));
            let value = parse(&mut input)?;
            io::copy(&mut input, &mut io::sink())?;
            // The checksum is compared when a read finds the end.
            Input::streaming(&mut entry, None).expect_end()?;
            Ok(value)
        };
        read().map_err(|cause: Error| cause.within(format_args!("entry {}", shown(name.as_bytes()))))
    }
}

/// Where a format that goes back to fill in sizes is written.
pub trait Seekable: Write + Seek {}

impl<T: Write + Seek> Seekable for T {}

/// A dropped `ZipWriter` tries to finish its file, and prints to stderr if it cannot. So once a
/// write has failed or the file is given up, this only pretends to write.
struct Fused<'a> {
    out: &'a mut dyn Seekable,
    position: u64,
    blown: Rc<Cell<bool>>,
}

impl Fused<'_> {
    fn attempt<T>(&mut self, pretended: T, act: impl FnOnce(&mut dyn Seekable) -> io::Result<T>) -> io::Result<T> {
        if self.blown.get() {
            return Ok(pretended);
        }
        act(self.out).inspect_err(|cause| self.blown.set(cause.kind() != io::ErrorKind::Interrupted))
    }
}

impl Write for Fused<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.attempt((), |out| out.write_all(bytes))?;
        self.position += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.attempt((), |out| out.flush())
    }
}

impl Seek for Fused<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let pretended = if let SeekFrom::Start(position) = to { position } else { self.position };
        self.attempt(pretended, |out| out.seek(to)).inspect(|&position| self.position = position)
    }
}

struct BlowOnDrop(Rc<Cell<bool>>);

impl Drop for BlowOnDrop {
    fn drop(&mut self) {
        self.0.set(true);
    }
}

/// A zip file being written.
pub struct ArchiveWriter<'a> {
    /// Before `zip`, so that it is dropped first.
    fuse: BlowOnDrop,
    zip: ZipWriter<Fused<'a>>,
    method: CompressionMethod,
}

impl<'a> ArchiveWriter<'a> {
    /// Starts a zip file whose entries are deflated or stored.
    pub fn new(out: &'a mut dyn Seekable, deflate: bool) -> Self {
        let method = if deflate { CompressionMethod::Deflated } else { CompressionMethod::Stored };
        let blown = Rc::default();
        Self { fuse: BlowOnDrop(Rc::clone(&blown)), zip: ZipWriter::new(Fused { out, position: 0, blown }), method }
    }

    /// Adds an entry that `write` fills.
    pub fn add(&mut self, name: &str, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        ensure!(
            name.len() <= u16::MAX.into() && !name.contains('\0'),
            Argument,
            "{} cannot be the name of a zip entry.",
            shown(name.as_bytes())
        );
        // Always zip64, as NumPy does, since the size is not known yet.
        let options = SimpleFileOptions::default().compression_method(self.method).large_file(true);
        self.zip.start_file(name, options).map_err(convert)?;
        write(&mut self.zip)
    }

    /// Writes the directory.
    pub fn finish(self) -> Result<()> {
        self.zip.finish().map_err(convert)?;
        ensure!(!self.fuse.0.get(), Io, "a part of the zip file could not be written.");
        Ok(())
    }
}
