//! The trainer's files. Each error names its file.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Adds the file's name to an error.
pub fn at(path: &Path) -> impl FnOnce(io::Error) -> io::Error {
    move |cause| io::Error::new(cause.kind(), format!("{}: {cause}", path.display()))
}

/// The file does not hold `what`.
pub fn damaged(path: &Path, what: &str) -> io::Error {
    at(path)(io::Error::new(io::ErrorKind::InvalidData, format!("not a file of {what}")))
}

/// None if there is no such file.
pub fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        result => result.map(Some).map_err(at(path)),
    }
}

/// An interrupted write leaves the old file.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(at(path))
}
