//! Where a visitor comes from, and where the club is found.

use std::fmt;
use std::net::{AddrParseError, IpAddr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use sha2::{Digest, Sha256};

use super::login::Code;
use crate::front::lobby::TableId;

const SSH_PORT: u16 = 22;
const SEAL_DIGITS: usize = 16;
const IPV6_NETWORK: &str = "/64";

/// An IPv4 address, or an IPv6 network of the size that one household gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Origin(IpAddr);

impl From<IpAddr> for Origin {
    fn from(address: IpAddr) -> Origin {
        Origin(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            version_4 => version_4,
        })
    }
}

impl FromStr for Origin {
    type Err = AddrParseError;

    fn from_str(text: &str) -> Result<Origin, AddrParseError> {
        match text.strip_suffix(IPV6_NETWORK) {
            Some(network) => network.parse().map(IpAddr::V6).map(Origin::from),
            None => text.parse::<IpAddr>().map(Origin::from),
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0, if self.0.is_ipv6() { IPV6_NETWORK } else { "" })
    }
}

/// The club's address in the commands and links that it hands out.
#[derive(Clone)]
pub(super) struct PublicAddress {
    host: String,
    port: u16,
    /// As in `https://example.org`, while the web door is open.
    pub(super) web: Option<String>,
    /// The host may leave it empty.
    pub(super) name: String,
    /// It keeps the ids of games from being guessed.
    pub(super) secret: Vec<u8>,
}

impl PublicAddress {
    /// What `public` leaves open comes from the address that the club listens on.
    pub(super) fn new(public: Option<(&str, Option<u16>)>, bound: SocketAddr) -> PublicAddress {
        let (host, port) = match public {
            Some((host, port)) => (host.to_owned(), port),
            None if bound.ip().is_unspecified() => ("localhost".to_owned(), None),
            None => (bound.ip().to_string(), None),
        };
        let port = port.unwrap_or(bound.port());
        PublicAddress { host, port, web: None, name: String::new(), secret: Vec::new() }
    }

    /// The command that logs in with a terminal, under the visitor's own user name if none is given.
    pub(super) fn login_line(&self, user: Option<&str>) -> String {
        let user = user.map(|user| format!("{user}@")).unwrap_or_default();
        format!("ssh -t -p {} {user}{}", self.port, self.host)
    }

    /// `path` is as in `event/3`. A guest's name may be in it.
    pub(super) fn link(&self, path: &str) -> Option<String> {
        Some(format!("{}/{}", self.web.as_ref()?, path.replace('#', "%23")))
    }

    pub(super) fn code_link(&self, code: Code) -> Option<String> {
        self.link(&format!("i/{}", code.reveal()))
    }

    pub(super) fn game_link(&self, game: TableId) -> Option<String> {
        self.link(&format!("game/{}", self.game_id(game)))
    }

    /// The game's number, and a seal that only this club can make.
    pub(super) fn game_id(&self, game: TableId) -> String {
        format!("{}-{}", game.0, &digest(&[&self.secret, &game.0.to_be_bytes()])[..SEAL_DIGITS])
    }

    pub(super) fn site(&self) -> String {
        if self.name.is_empty() { self.host.clone() } else { self.name.clone() }
    }

    pub(super) fn command_line(&self, command: &str) -> String {
        match self.port {
            SSH_PORT => format!("ssh {} {command}", self.host),
            port => format!("ssh -p {port} {} {command}", self.host),
        }
    }
}

/// SHA-256, in hexadecimal digits.
pub(super) fn digest(parts: &[&[u8]]) -> String {
    Sha256::digest(parts.concat()).iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_household_is_one_origin_however_its_address_is_written() {
        let origin = |text: &str| text.parse::<Origin>().unwrap();
        assert_eq!(origin("::ffff:192.0.2.7"), origin("192.0.2.7"));
        assert_ne!(origin("192.0.2.8"), origin("192.0.2.7"));
        assert_eq!(origin("2001:db8::1").to_string(), "2001:db8::/64");
        assert_eq!(origin("2001:db8::/64"), origin("2001:db8::ffff:2"));
        assert!("192.0.2.0/64".parse::<Origin>().is_err());
    }

    #[test]
    fn commands_name_the_public_host_and_the_real_port() {
        let line = |public, bound: &str| {
            PublicAddress::new(public, bound.parse().unwrap()).login_line(Some("ann"))
        };
        assert_eq!(line(None, "127.0.0.1:2424"), "ssh -t -p 2424 ann@127.0.0.1");
        assert_eq!(line(None, "0.0.0.0:7"), "ssh -t -p 7 ann@localhost");
        assert_eq!(line(Some(("example.org", None)), "[::]:7"), "ssh -t -p 7 ann@example.org");
        assert_eq!(line(Some(("example.org", Some(22))), "[::]:7"), "ssh -t -p 22 ann@example.org");
    }
}
