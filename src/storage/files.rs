//! Reading within a limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::error::{Cause, FileError, io_error};

pub(crate) const SETTINGS_LIMIT_MB: u64 = 1;
pub(crate) const SAVE_LIMIT_MB: u64 = 16;
pub(crate) const GAME_FILE_LIMIT_MB: u64 = 512;

/// Reads a file of games named on the command line. It may be a pipe, and `-` is standard input.
pub(crate) fn read_input(path: &Path) -> Result<Vec<u8>, FileError> {
    if path == Path::new("-") {
        return read_limited(io::stdin().lock(), path, GAME_FILE_LIMIT_MB);
    }
    read_any(path, GAME_FILE_LIMIT_MB)
}

pub(crate) fn read_any(path: &Path, megabytes: u64) -> Result<Vec<u8>, FileError> {
    let file = File::open(path).map_err(io_error(path))?;
    check_size(file.metadata().map_or(0, |metadata| metadata.len()), path, megabytes)?;
    read_limited(file, path, megabytes)
}

/// Refuses pipes and devices, which could block the screen for good.
pub(crate) fn read_regular(path: &Path, megabytes: u64) -> Result<Vec<u8>, FileError> {
    if !fs::metadata(path).map_err(io_error(path))?.is_file() {
        return Err(Cause::NotAFile.at(path));
    }
    read_any(path, megabytes)
}

/// Like [`read_regular`], with a missing file as `None`.
pub(crate) fn read_existing(path: &Path, megabytes: u64) -> Result<Option<Vec<u8>>, FileError> {
    match read_regular(path, megabytes) {
        Err(error) if error.is_not_found() => Ok(None),
        read => read.map(Some),
    }
}

fn read_limited(source: impl Read, path: &Path, megabytes: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    source.take((megabytes << 20) + 1).read_to_end(&mut bytes).map_err(io_error(path))?;
    check_size(bytes.len() as u64, path, megabytes).map(|()| bytes)
}

fn check_size(bytes: u64, path: &Path, megabytes: u64) -> Result<(), FileError> {
    if bytes > megabytes << 20 { Err(Cause::TooLarge { megabytes }.at(path)) } else { Ok(()) }
}

/// Writes the whole file or leaves it as it was. Missing folders are made, and links are followed.
pub(crate) fn write_atomic(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    write_within(path, bytes, SAVE_LIMIT_MB)
}

/// As [`write_atomic`], for a file that is read with another limit.
pub(crate) fn write_within(path: &Path, bytes: &[u8], megabytes: u64) -> Result<(), FileError> {
    // A larger one could not be read back.
    check_size(bytes.len() as u64, path, megabytes)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    check_name(&name).map_err(|cause| cause.at(path))?;
    survive_size_limit();
    let write = || {
        let target = follow_links(path)?;
        // Renaming over a read-only file would succeed, against its owner's wish.
        if fs::metadata(&target).is_ok_and(|metadata| metadata.permissions().readonly()) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        if let Some(folder) = target.parent() {
            create_folder(folder)?;
        }
        let mut file = AtomicWriteFile::open(&target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(io_error(path))
}

/// Makes a folder and those above it, for the user alone, as the XDG specification asks.
pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// The file that `path` leads to, which need not exist yet.
pub(super) fn follow_links(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => match fs::read_link(path) {
            Ok(target) => follow_links(&path.with_file_name("").join(target)),
            Err(_) => std::path::absolute(path),
        },
        found => found,
    }
}

/// Writing past the user's file size limit should only fail, but by default SIGXFSZ kills.
fn survive_size_limit() {
    #[cfg(unix)]
    {
        static CAUGHT: std::sync::Once = std::sync::Once::new();
        CAUGHT.call_once(|| {
            let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
        });
    }
}

/// Refuses what Windows would take for a device, a drive, or a hidden stream of another file.
pub(super) fn check_name(name: &str) -> Result<(), Cause> {
    if cfg!(windows) && !is_name_on_windows(name) { Err(Cause::NoNameOnWindows) } else { Ok(()) }
}

pub(super) fn is_name_on_windows(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_uppercase();
    let is_port = (stem.strip_prefix("COM").or(stem.strip_prefix("LPT")))
        .is_some_and(|number| matches!(number.parse(), Ok('0'..='9' | '¹' | '²' | '³')));
    let is_device = is_port || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&&*stem);
    let is_reserved = |character: char| character < ' ' || r#"<>:"/\|?*"#.contains(character);
    !is_device && !name.contains(is_reserved) && !name.ends_with(['.', ' '])
}
