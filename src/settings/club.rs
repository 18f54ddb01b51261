//! The `[club]` section: where `flipfour serve` listens, and every limit that it sets.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::colour::Theme;
use super::value::{self, Allowed, Value, sections, values};
use super::values::{LanguageChoice, Name, Threads, Whole};

const MOST: usize = 1_000_000;

sections! {
    ClubSettings {
        listen: SocketAddr = (Ipv4Addr::LOCALHOST, 2424).into(),
        public: Option<PublicName> = None,
        web: Option<SocketAddr> = None,
        web_url: Option<WebUrl> = None,
        trusted_proxy: Option<IpAddr> = None,
        data: Option<PathBuf> = None,
        name: Name = Name::default(),
        default_language: LanguageChoice = LanguageChoice::Auto,
        default_theme: Theme = Theme::Default,
        members_only: bool = false,
        accounts_chat: bool = false,
        max_connections: u32 = 2000,
        max_per_address: u32 = 32,
        login_factor: u32 = 8,
        account_factor: u32 = 2,
        wrong_codes_per_hour: u32 = 60,
        max_channels: u32 = 4,
        max_columns: u32 = 300,
        max_rows: u32 = 100,
        login_seconds: u32 = 120,
        keepalive_seconds: u32 = 60,
        stall_seconds: u32 = 30,
        idle_minutes: u32 = 720,
        input_per_second: u32 = 2048,
        requests_per_second: u32 = 20,
        phrases_per_minute: u32 = 10,
        offers_per_game: u32 = 3,
        max_games: u32 = 100,
        max_offers: u32 = 20,
        max_keys: u32 = 20,
        max_blocks: u32 = 500,
        invitation_hours: u32 = 24,
        link_minutes: u32 = 5,
        link_attempts: u32 = 3,
        first_move_seconds: u32 = 30,
        claim_seconds: u32 = 40,
        lag_credit_ms: u32 = 1000,
        correspondence_days: u32 = 14,
        engine_threads: Threads = None,
        engine_seconds: u32 = 2,
        engine_memory: u32 = 32,
    }
}

#[cfg(feature = "club")]
impl ClubSettings {
    pub(crate) fn logins_per_minute(&self) -> u32 {
        self.max_per_address.saturating_mul(self.login_factor)
    }

    pub(crate) fn accounts_per_hour(&self) -> u32 {
        self.max_per_address.saturating_mul(self.account_factor)
    }
}

/// `HOST[:PORT]`. It goes into commands that people paste, so it holds nothing that a shell obeys.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PublicName {
    pub(crate) host: String,
    pub(crate) port: Option<u16>,
}

impl Value for Option<PublicName> {
    fn parse(text: &str) -> Option<Self> {
        if text.is_empty() {
            return Some(None);
        }
        let is_ipv6 = |host: &str| host.trim_matches(['[', ']']).parse::<Ipv6Addr>().is_ok();
        let (host, port) = match text.rsplit_once(':').filter(|_| !is_ipv6(text)) {
            Some((host, port)) => (host, Some(port.parse().ok().filter(|&port| port > 0)?)),
            None => (text, None),
        };
        let is_name = host.starts_with(|letter: char| letter.is_ascii_alphanumeric())
            && host.chars().all(|letter| letter.is_ascii_alphanumeric() || ".-_".contains(letter));
        let name = PublicName { host: host.trim_matches(['[', ']']).to_owned(), port };
        (is_name || is_ipv6(host)).then_some(Some(name))
    }

    fn allowed() -> Allowed {
        Allowed::Like("example.org, example.org:2424".to_owned())
    }

    fn written(&self) -> String {
        match self {
            None => String::new(),
            Some(PublicName { host, port: None }) => host.clone(),
            Some(PublicName { host, port: Some(port) }) if host.contains(':') => {
                format!("[{host}]:{port}")
            }
            Some(PublicName { host, port: Some(port) }) => format!("{host}:{port}"),
        }
    }
}

/// As a browser writes an origin: in lower case, with no usual port and no path.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct WebUrl(pub(crate) String);

impl WebUrl {
    pub(crate) fn new(scheme: &str, host: &str, port: Option<u16>) -> WebUrl {
        let host = if host.contains(':') { format!("[{host}]") } else { host.to_owned() };
        WebUrl(match (scheme, port) {
            (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
            (_, Some(port)) => format!("{scheme}://{host}:{port}"),
        })
    }

    fn parse(text: &str) -> Option<WebUrl> {
        let text = text.to_ascii_lowercase();
        let (scheme @ ("http" | "https"), rest) = text.split_once("://")? else { return None };
        let name = <Option<PublicName>>::parse(rest.trim_end_matches('/'))??;
        Some(WebUrl::new(scheme, &name.host, name.port))
    }
}

/// An empty text switches the setting off.
fn unless_empty<T>(text: &str, parse: fn(&str) -> Option<T>) -> Option<Option<T>> {
    if text.is_empty() { Some(None) } else { parse(text).map(Some) }
}

values! {
    Option<WebUrl> => Allowed::Like("https://club.example.org".to_owned()),
        |text| unless_empty(text, WebUrl::parse),
        |url| url.as_ref().map(|url| url.0.clone()).unwrap_or_default();
    Option<SocketAddr> => Allowed::Like("127.0.0.1:8080, 0.0.0.0:8080".to_owned()),
        |text| unless_empty(text, SocketAddr::parse),
        |address| address.map(|address| address.to_string()).unwrap_or_default();
    Option<IpAddr> => Allowed::Like("127.0.0.1, ::1".to_owned()),
        |text| unless_empty(text, |text| text.parse().ok()),
        |address| address.map(|address| address.to_string()).unwrap_or_default();
}

values! {
    SocketAddr => Allowed::Like("127.0.0.1:2424, 0.0.0.0:2424, [::]:2424".to_owned()),
        |text| match text.strip_prefix("localhost:") {
            Some(port) => Some((Ipv4Addr::LOCALHOST, port.parse().ok()?).into()),
            None => text.parse().ok(),
        },
        |address| address.to_string();
    Option<PathBuf> => Allowed::Like("/var/lib/flipfour".to_owned()),
        |text| Some((!text.is_empty()).then(|| text.into())),
        |path| path.as_ref().map(|path| path.display().to_string()).unwrap_or_default();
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
        for typed in
            ["a b", "a;b", "-oX", "ann@example.org", "example.org:0", "example.org:x", ":22"]
        {
            assert!(<Option<PublicName>>::read(typed).is_err(), "{typed}");
        }
    }
}
