//! Files that appear whole or not at all.

use crate::exit::Failure;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, Once, PoisonError};

/// Held while a temporary file exists, so that Ctrl-C waits for it to be renamed or removed.
static WRITING: Mutex<()> = Mutex::new(());

/// The shell's status for a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Writes `bytes` to `path`. An existing file is replaced only by the complete new one.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    defer_interrupts();
    #[cfg(unix)]
    survive_size_limits();
    let _writing = WRITING.lock().unwrap_or_else(PoisonError::into_inner);
    replace(path, bytes).map_err(|error| cannot_write(path, &error))
}

/// Fails as [`write()`] would if the file's folder is missing, for a command with long work ahead.
pub fn check_folder(path: &Path) -> Result<(), Failure> {
    let checked = std::path::absolute(path).and_then(|path| folder_of(&path).map(drop));
    checked.map_err(|error| cannot_write(path, &error))
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::Refused(format!("cannot write {}: {error}", path.display()))
}

fn folder_of(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().unwrap_or(path);
    if !folder.is_dir() {
        return Err(io::Error::other(format!("there is no folder {}", folder.display())));
    }
    Ok(folder)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A device or a named pipe must be written to, not replaced.
        return fs::write(path, bytes);
    }
    // Replace the file that a symbolic link points to, and keep the link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = folder_of(&path)?;
    // Created like any new file, since a temporary one would be readable by its owner alone.
    let create = |name: &Path| fs::File::create_new(name);
    let mut temporary = tempfile::Builder::new().prefix(".fortyfive-").make_in(folder, create)?;
    let file = temporary.as_file_mut();
    if let Some(existing) = existing {
        file.set_permissions(existing.permissions())?;
    }
    file.write_all(bytes)?;
    file.sync_all()?;
    temporary.persist(&path)?;
    Ok(())
}

fn defer_interrupts() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        // Without the handler the worst is a stray temporary file, so its failure is no error.
        let _ = ctrlc::set_handler(|| {
            let _not_writing = WRITING.lock();
            std::process::exit(INTERRUPTED);
        });
    });
}

/// Past a limit on file size, a write then fails like any other. By default it ends the process.
#[cfg(unix)]
fn survive_size_limits() {
    use nix::sys::signal::{SigSet, Signal};
    let _ = SigSet::from(Signal::SIGXFSZ).thread_block();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replaces_a_file_and_leaves_nothing_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("book.pdf");
        write(&path, b"first edition").unwrap();
        write(&path, b"second").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"second");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn names_a_missing_folder() {
        let folder = tempfile::tempdir().unwrap();
        let failure = write(&folder.path().join("absent/book.pdf"), b"").unwrap_err();
        assert!(matches!(failure, Failure::Refused(cause) if cause.contains("no folder")));
    }
}
