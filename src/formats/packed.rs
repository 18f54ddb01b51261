//! Files that hold games only once they are unpacked or saved as text.

use super::error::ReadError;

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_EXCEL: &[u8] = b"\xd0\xcf\x11\xe0";
const SIGNATURES: [(&[u8], &str); 7] = [
    (ZIP, "zip"),
    (b"\x1f\x8b", "gzip"),
    (b"BZh", "bzip2"),
    (b"\xfd7zXZ", "xz"),
    (b"\x28\xb5\x2f\xfd", "zstd"),
    (b"7z\xbc\xaf", "7z"),
    (b"Rar!\x1a", "rar"),
];
/// What the zip file of a spreadsheet has among its names.
const SHEET_PARTS: [&[u8]; 2] = [b"xl/workbook", b"opendocument.spreadsheet"];

pub(crate) fn check_unpacked(bytes: &[u8]) -> Result<(), ReadError> {
    let holds = |part: &&[u8]| bytes.windows(part.len()).any(|window| window == *part);
    if bytes.starts_with(OLD_EXCEL) || (bytes.starts_with(ZIP) && SHEET_PARTS.iter().any(holds)) {
        return Err(ReadError::Spreadsheet);
    }
    match SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        Some(&(_, kind)) => Err(ReadError::Packed(kind.to_owned())),
        None => Ok(()),
    }
}
