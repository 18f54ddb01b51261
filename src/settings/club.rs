//! The values of the `[club]` section: addresses, and the limits that it sets.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::num::NonZeroU16;
use std::path::PathBuf;

use super::value::{Allowed, Value, none_or, or_word, values};
use super::values::Whole;

const MOST: usize = 1_000_000;

/// `HOST[:PORT]`. It goes into commands that people paste, so it holds nothing that a shell obeys.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PublicName {
    pub(crate) host: String,
    pub(crate) port: Option<u16>,
}

impl PublicName {
    fn parse(text: &str) -> Option<PublicName> {
        let is_ipv6 = |host: &str| host.trim_matches(['[', ']']).parse::<Ipv6Addr>().is_ok();
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !is_ipv6(text) => (host, Some(port.parse::<NonZeroU16>().ok()?)),
            _ => (text, None),
        };
        let is_name = host.starts_with(|letter: char| letter.is_ascii_alphanumeric())
            && host.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-_".contains(letter));
        let bare = host.trim_matches(['[', ']']).to_owned();
        (is_name || is_ipv6(host)).then_some(PublicName { host: bare, port: port.map(u16::from) })
    }

    fn written(&self) -> String {
        self.port.map_or(self.host.clone(), |port| format!("{}:{port}", bracketed(&self.host)))
    }
}

fn bracketed(host: &str) -> String {
    if host.contains(':') { format!("[{host}]") } else { host.to_owned() }
}

/// As a browser writes an origin: in lower case, with no usual port and no path.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WebUrl(pub(crate) String);

impl WebUrl {
    pub(crate) fn new(scheme: &str, host: &str, port: Option<u16>) -> WebUrl {
        let host = bracketed(host);
        WebUrl(match (scheme, port) {
            (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
            (_, Some(port)) => format!("{scheme}://{host}:{port}"),
        })
    }

    fn parse(text: &str) -> Option<WebUrl> {
        let text = text.to_ascii_lowercase();
        let (scheme @ ("http" | "https"), rest) = text.split_once("://")? else { return None };
        let name = PublicName::parse(rest.trim_end_matches('/'))?;
        Some(WebUrl::new(scheme, &name.host, name.port))
    }
}

// An empty text switches an optional setting off.
values! {
    Option<PublicName> => Allowed::Like("example.org, example.org:2424".to_owned()),
        |text| none_or("", text, PublicName::parse),
        |name| or_word("", name.as_ref().map(PublicName::written));
    Option<WebUrl> => Allowed::Like("https://club.example.org".to_owned()),
        |text| none_or("", text, WebUrl::parse),
        |url| or_word("", url.as_ref().map(|url| &url.0));
    Option<SocketAddr> => Allowed::Like("127.0.0.1:8080, 0.0.0.0:8080".to_owned()),
        |text| none_or("", text, SocketAddr::parse),
        |address| or_word("", *address);
    Option<IpAddr> => Allowed::Like("127.0.0.1, ::1".to_owned()),
        |text| none_or("", text, |text| text.parse().ok()),
        |address| or_word("", *address);
    SocketAddr => Allowed::Like("127.0.0.1:2424, 0.0.0.0:2424, [::]:2424".to_owned()),
        |text| match text.strip_prefix("localhost:") {
            Some(port) => Some((Ipv4Addr::LOCALHOST, port.parse().ok()?).into()),
            None => text.parse().ok(),
        },
        |address| address.to_string();
    Option<PathBuf> => Allowed::Like("/var/lib/flipfour".to_owned()),
        |text| none_or("", text, |text| Some(text.into())),
        |path| or_word("", path.as_ref().map(|path| path.display()));
    u32 => Whole::<MOST>::allowed(),
        |text| Whole::<MOST>::parse(text).map(|number| number.get() as u32),
        |number| number.to_string();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_web_address_is_kept_as_a_browser_writes_it() {
        let read = |typed| <Option<WebUrl>>::read(typed).ok().map(|url| url.written());
        assert_eq!(read("HTTPS://Example.org:443/").unwrap(), "https://example.org");
        assert_eq!(read("http://[::1]:8080").unwrap(), "http://[::1]:8080");
        for typed in ["example.org", "ftp://example.org", "https://example.org/club", "http://"] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_public_name_is_a_host_and_perhaps_a_port_and_nothing_for_a_shell() {
        for typed in ["", "example.org", "192.0.2.1:22", "2001:db8::1", "[2001:db8::1]:2424"] {
            assert_eq!(<Option<PublicName>>::read(typed).unwrap().written(), typed);
        }
        let bad = ["a b", "a;b", "-oX", "ann@example.org", "example.org:0", "example.org:x", ":22"];
        for typed in bad {
            assert!(<Option<PublicName>>::read(typed).is_err(), "{typed}");
        }
    }
}
