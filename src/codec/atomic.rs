//! Replaces a file in one step, so that a failed save leaves the old one whole.

use std::fs::{self, File, OpenOptions};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, fchown};
use std::path::{Path, PathBuf};
use tempfile::{Builder, TempPath};

/// More links in a row than this are taken for a loop, as operating systems do.
const MAX_LINKS: usize = 40;

/// A file being written beside its target. Dropping it before [`commit`](Self::commit) removes it.
pub struct Replacement {
    file: File,
    /// None when the target is a device or a pipe, which is written directly.
    temporary: Option<TempPath>,
    target: PathBuf,
}

impl Replacement {
    /// Starts a file that will take the place of `path`, or of what `path` links to.
    pub fn begin(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|old| !old.is_file()) {
            let file = OpenOptions::new().write(true).open(path)?;
            return Ok(Self { file, temporary: None, target: path.to_owned() });
        }
        let target = follow_links(path)?;
        if existing.is_some() {
            // A rename would get around the file's write protection.
            OpenOptions::new().write(true).open(&target)?;
        }
        // Opened here, so that a new file gets the usual permissions and not those of a private one.
        let (file, temporary) = Builder::new()
            .prefix(".tadpole-")
            .suffix(".tmp")
            .make_in(directory_of(&target), |path| File::create_new(path))?
            .into_parts();
        if let Some(old) = existing {
            // The owner stays too, if this user may give a file away.
            #[cfg(unix)]
            let _ = fchown(&file, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(&file, None, Some(old.gid())));
            file.set_permissions(old.permissions())?;
        }
        Ok(Self { file, temporary: Some(temporary), target })
    }

    /// The file to write.
    pub fn file(&self) -> &File {
        &self.file
    }

    /// Reserves disk blocks, which makes a large write faster. Those left over are freed by the commit.
    #[allow(unsafe_code, unused_variables)]
    pub fn reserve(&self, bytes: u64) {
        #[cfg(target_os = "linux")]
        if self.temporary.is_some() && bytes >= 1 << 20 {
            let descriptor = std::os::fd::AsRawFd::as_raw_fd(&self.file);
            // SAFETY: the call touches no memory. If it fails, the writes find their own blocks or fail themselves.
            unsafe { libc::fallocate(descriptor, libc::FALLOC_FL_KEEP_SIZE, 0, bytes as libc::off_t) };
        }
    }

    /// Puts the new file in place. With `durable`, its bytes reach the disk first.
    pub fn commit(self, durable: bool) -> io::Result<()> {
        let Some(mut temporary) = self.temporary else { return Ok(()) };
        self.file.set_len(self.file.metadata()?.len())?;
        if durable {
            self.file.sync_data()?;
        }
        // On Windows this replaces a file that is open, which `persist` cannot.
        fs::rename(&temporary, &self.target).map_err(explain_refusal)?;
        temporary.disable_cleanup(true);
        if durable && let Ok(directory) = File::open(directory_of(&self.target)) {
            // Not every file system can sync a directory, and the file is in place either way.
            let _ = directory.sync_all();
        }
        Ok(())
    }
}

/// The target could be opened for writing, so on Windows a denial means that it is in use.
fn explain_refusal(cause: io::Error) -> io::Error {
    if !cfg!(windows) || cause.kind() != io::ErrorKind::PermissionDenied {
        return cause;
    }
    let remedy = "Windows cannot replace a file that is mapped or in use, so it is unchanged. Close the arrays \
                  that map it, or save under another name";
    io::Error::new(cause.kind(), format!("{remedy}: {cause}"))
}

fn directory_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(next) => path = directory_of(&path).join(next),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
