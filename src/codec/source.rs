//! Bytes that can be read at any position.

use crate::Result;
use std::cell::Cell;
use std::fs::File;
use std::io;

/// A file, or bytes in memory.
pub trait Source {
    /// How many bytes there are.
    fn length(&self) -> u64;
    /// Fills `target` from `position` on.
    fn read_at(&self, position: u64, target: &mut [u8]) -> io::Result<()>;
    /// All the bytes, if they are in memory already.
    fn in_memory(&self) -> Option<&[u8]> {
        None
    }
    /// Told that a reader needed so many more bytes.
    fn lacks(&self, _bytes: u64) {}
}

impl Source for &[u8] {
    fn length(&self) -> u64 {
        self.len() as u64
    }

    fn read_at(&self, position: u64, target: &mut [u8]) -> io::Result<()> {
        io::Read::read_exact(&mut self.get(position as usize..).unwrap_or_default(), target)
    }

    fn in_memory(&self) -> Option<&[u8]> {
        Some(self)
    }
}

/// What has come from a stream so far. After a failed read it says how much more to fetch, so that
/// the stream's owner can stop exactly at the end of a record without knowing the format.
pub struct Pieces<'a> {
    pieces: Vec<&'a [u8]>,
    lacking: Cell<u64>,
}

impl<'a> Pieces<'a> {
    /// The bytes of `pieces`, one after another.
    pub fn new(pieces: Vec<&'a [u8]>) -> Self {
        Self { pieces, lacking: Cell::new(0) }
    }

    /// How many more bytes a reader needed to go on; 0 if none has run out.
    pub fn lacking(&self) -> u64 {
        self.lacking.get()
    }
}

impl Source for Pieces<'_> {
    fn length(&self) -> u64 {
        self.pieces.iter().map(|piece| piece.len() as u64).sum()
    }

    fn read_at(&self, mut position: u64, mut target: &mut [u8]) -> io::Result<()> {
        for piece in &self.pieces {
            let skipped = position.min(piece.len() as u64);
            position -= skipped;
            io::Write::write(&mut target, &piece[skipped as usize..])?;
        }
        if target.is_empty() { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
    }

    fn in_memory(&self) -> Option<&[u8]> {
        self.pieces.first().copied().filter(|_| self.pieces.len() == 1)
    }

    fn lacks(&self, bytes: u64) {
        self.lacking.set(bytes);
    }
}

/// Told how many bytes are done, and of how many. An error stops the work.
pub type Progress<'a> = &'a dyn Fn(u64, u64) -> io::Result<()>;

/// Opens a file to read. Windows would only say that access to a directory is denied.
pub(super) fn open(path: &std::path::Path) -> io::Result<File> {
    File::open(path).map_err(|cause| if path.is_dir() { io::ErrorKind::IsADirectory.into() } else { cause })
}

/// A regular file.
pub struct FileSource<'a> {
    file: &'a File,
    length: u64,
    progress: Option<Progress<'a>>,
}

impl<'a> FileSource<'a> {
    /// The bytes that `file` has now.
    pub fn new(file: &'a File, progress: Option<Progress<'a>>) -> Result<Self> {
        Ok(Self { file, length: file.metadata()?.len(), progress })
    }
}

impl Source for FileSource<'_> {
    fn length(&self) -> u64 {
        self.length
    }

    fn read_at(&self, mut position: u64, target: &mut [u8]) -> io::Result<()> {
        const REPORT_BYTES: usize = 32 << 20;
        let Some(progress) = self.progress else { return read_file(self.file, position, target) };
        for piece in target.chunks_mut(REPORT_BYTES) {
            read_file(self.file, position, piece)?;
            position += piece.len() as u64;
            progress(position, self.length)?;
        }
        Ok(())
    }
}

/// Reading from the page cache is a copy into fresh pages, which threads can share.
#[cfg(unix)]
fn read_file(file: &File, position: u64, target: &mut [u8]) -> io::Result<()> {
    use std::os::unix::fs::FileExt;
    const TASK_BYTES: usize = 8 << 20;
    let failure = std::sync::OnceLock::new();
    crate::walk::threads::for_each_chunk(target, TASK_BYTES, |task, piece| {
        if let Err(error) = file.read_exact_at(piece, position + (task * TASK_BYTES) as u64) {
            let _ = failure.set(error);
        }
    });
    failure.into_inner().map_or(Ok(()), Err)
}

#[cfg(not(unix))]
fn read_file(mut file: &File, position: u64, target: &mut [u8]) -> io::Result<()> {
    io::Seek::seek(&mut file, io::SeekFrom::Start(position))?;
    io::Read::read_exact(&mut file, target)
}
