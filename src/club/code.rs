//! Secret codes, which are typed where the SSH user name goes.

use std::fmt;

use crate::front::lobby::Notice;

const DIGITS: usize = 16;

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
            Ok(secret) if digits.len() == DIGITS => Ok(Code { purpose, secret }),
            _ => Err(Notice::UnknownCode),
        })
    }

    pub(super) fn reveal(self) -> String {
        format!("{}.{:0DIGITS$x}", self.purpose, self.secret)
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
    use crate::club::name::Name;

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
