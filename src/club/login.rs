//! What is typed where the SSH user name goes: a name, or a secret code.

use std::fmt;
use std::str::FromStr;

use crate::front::lobby::{NameFault, Notice, PlayerId};

const LONGEST_NAME: usize = 16;
const CODE_DIGITS: usize = 16;
const WORDS_FOR_GUEST: [&str; 2] = ["guest", "gast"];
/// Whoever had one of these could pass for the club itself.
const RESERVED: [&str; 9] = [
    "admin",
    "administrator",
    "flipfour",
    "host",
    "house",
    "moderator",
    "organiser",
    "organizer",
    "system",
];

/// A name that an account may have. It needs no quoting on a screen, in PGN, in a shell or in a log.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Name(String);

impl Name {
    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    /// Only the host gives such a name, and an account that has one keeps it.
    pub(super) fn is_reserved(&self) -> bool {
        is_among(&self.0, &RESERVED)
    }
}

impl FromStr for Name {
    type Err = NameFault;

    fn from_str(typed: &str) -> Result<Name, NameFault> {
        let name = typed.trim();
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        let begins_well = name.starts_with(|letter: char| letter.is_ascii_alphanumeric());
        if !begins_well || name.len() > LONGEST_NAME || !name.chars().all(is_allowed) {
            return Err(NameFault::Malformed { longest: LONGEST_NAME });
        }
        if is_among(name, &WORDS_FOR_GUEST) {
            return Err(NameFault::LooksLikeGuest);
        }
        Ok(Name(name.to_owned()))
    }
}

/// Digits at its end do not make it another word.
fn is_among(name: &str, words: &[&str]) -> bool {
    let word = name.trim_end_matches(|letter: char| !letter.is_ascii_alphabetic());
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// No account's name holds a `#`.
pub(super) fn guest_name(id: PlayerId, nickname: Option<&str>) -> String {
    format!("{}#{}", nickname.unwrap_or("guest"), id.0)
}

pub(super) fn guest_named(name: &str) -> Option<PlayerId> {
    name.split_once('#')?.1.parse().ok().map(PlayerId)
}

/// A code begins with its purpose and a dot, which no name holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
pub(super) enum Purpose {
    /// Seats a friend.
    #[strum(serialize = "join")]
    Invitation,
    /// Brings a guest back.
    #[strum(serialize = "back")]
    Return,
    /// Adds a key to an account.
    #[strum(serialize = "link")]
    Link,
}

/// It has no `Display`, and `Debug` hides the secret, so that it cannot slip into the log.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Code {
    pub(super) purpose: Purpose,
    secret: u64,
}

impl Code {
    /// 64 bits from the operating system.
    pub(super) fn random(purpose: Purpose) -> Result<Code, Notice> {
        Ok(Code { purpose, secret: getrandom::u64().map_err(|_| Notice::Failed)? })
    }

    /// `None` if `typed` is not meant as a code at all.
    pub(super) fn read(typed: &str) -> Option<Result<Code, Notice>> {
        let typed = typed.trim().to_ascii_lowercase();
        let (purpose, digits) = typed.split_once('.')?;
        let purpose = purpose.parse().ok()?;
        Some(match u64::from_str_radix(digits, 16) {
            Ok(secret) if digits.len() == CODE_DIGITS => Ok(Code { purpose, secret }),
            _ => Err(Notice::UnknownCode),
        })
    }

    pub(super) fn reveal(self) -> String {
        format!("{}.{:0CODE_DIGITS$x}", self.purpose, self.secret)
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.…", self.purpose)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_plain_ascii_and_cannot_be_taken_for_a_guest_or_a_code() {
        for name in ["ann", "B", "2pac", "Jo-Ann_2", "gaston", "sixteen_letters_"] {
            assert_eq!(name.parse::<Name>().unwrap().as_str(), name);
        }
        let odd = ["", "-o", "a b", "аnn", "a\x1b[2J", "a\"]", "x'--", "join.1", "guest#1"];
        for name in odd.into_iter().chain(["seventeen_letters"]) {
            assert_eq!(name.parse::<Name>(), Err(NameFault::Malformed { longest: 16 }), "{name}");
        }
        for name in ["guest", "Guest_7", "GAST-12"] {
            assert_eq!(name.parse::<Name>(), Err(NameFault::LooksLikeGuest));
        }
        assert_eq!(guest_named(&guest_name(PlayerId(7), Some("ann"))), Some(PlayerId(7)));
    }

    #[test]
    fn a_code_has_64_random_bits_is_no_name_and_stays_out_of_debug_output() {
        let codes: Vec<Code> =
            (0..64).map(|_| Code::random(Purpose::Invitation).unwrap()).collect();
        assert_eq!(codes.iter().fold(0, |bits, code| bits | code.secret), u64::MAX);
        assert_eq!(codes.iter().fold(u64::MAX, |bits, code| bits & code.secret), 0);
        let typed = codes[0].reveal();
        assert_eq!(Code::read(&typed.to_uppercase()), Some(Ok(codes[0])));
        assert_eq!(Code::read(&typed[..typed.len() - 1]), Some(Err(Notice::UnknownCode)));
        assert_eq!(Code::read("joiner"), None);
        let purposes = [Purpose::Invitation, Purpose::Return, Purpose::Link];
        assert!(purposes.iter().all(|purpose| format!("{purpose}.").parse::<Name>().is_err()));
        assert_eq!(format!("{:?}", codes[0]), "join.…");
    }
}
