//! Lines from another program, within a limit.

use std::io::{self, BufRead, Read};

use itertools::Itertools;

/// Far more than a game in GGF.
const LONGEST_LINE: usize = 1 << 20;

/// Ends after an error. Bytes that are not UTF-8 are replaced, since they can only be in a name.
pub(super) fn lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    let mut read = move || {
        let mut line = Vec::new();
        input.by_ref().take(LONGEST_LINE as u64 + 2).read_until(b'\n', &mut line)?;
        if without_end(&line).len() > LONGEST_LINE {
            return Err(io::Error::other("a line is longer than the limit of 1 MB"));
        }
        let text = String::from_utf8_lossy(&line);
        Ok((!line.is_empty()).then(|| text.trim_start_matches('\u{feff}').trim().to_owned()))
    };
    std::iter::from_fn(move || read().transpose()).take_while_inclusive(Result::is_ok)
}

fn without_end(line: &[u8]) -> &[u8] {
    line.strip_suffix(b"\r\n").or(line.strip_suffix(b"\n")).unwrap_or(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_end_of_a_line_does_not_count_towards_the_limit() {
        for end in ["", "\n", "\r\n"] {
            let read = |length| lines(("x".repeat(length) + end).as_bytes()).all(|l| l.is_ok());
            assert!(read(LONGEST_LINE) && !read(LONGEST_LINE + 1), "{end:?}");
        }
    }

    #[test]
    fn the_rest_of_a_line_past_the_limit_is_no_line() {
        let long = "x".repeat(LONGEST_LINE + 2) + "f5\n";
        assert!(lines(long.as_bytes()).map(|line| line.is_ok()).eq([false]));
    }
}
