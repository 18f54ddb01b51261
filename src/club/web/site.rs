//! Who asks, and whether they may: the rules that hold for every request.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{self, AsHeaderName};
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::club::address::{Origin, digest};
use crate::club::door::{Gate, Porter};
use crate::club::visit::Club;
use crate::settings::{ClubSettings, Settings, WebUrl};
use crate::text::{Language, Locale, Text};

/// A page comes with its style and scripts, each on a connection of its own.
const REQUESTS_A_VISIT: u32 = 8;
const SECRET_DIGITS: usize = 32;
/// Browsers keep no cookie for longer. Each visit renews it.
const COOKIE_SECONDS: u32 = 400 * 24 * 60 * 60;
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'";

pub(super) struct Site {
    pub(super) club: Arc<Club>,
    pub(super) porter: Porter,
    /// Counts HTTP requests. A WebSocket counts at the porter's gate, with those of SSH.
    pub(super) requests: Arc<Gate>,
    /// As in `https://example.org`.
    url: String,
}

/// The other end of a connection.
#[derive(Clone, Copy)]
pub(super) struct Peer {
    pub(super) address: IpAddr,
    pub(super) is_proxy: bool,
    /// Our address that it has come to.
    pub(super) reached: SocketAddr,
}

/// Who is behind a request.
#[derive(Clone)]
pub(super) struct Browser {
    pub(super) origin: Origin,
    pub(super) language: Language,
    /// Whether the request says that a page of ours has made it.
    pub(super) is_from_our_page: bool,
    secret: Option<String>,
}

impl Browser {
    /// What stands for its cookie wherever a key's fingerprint would.
    pub(super) fn key(&self) -> Option<String> {
        let hash = digest(&[self.secret.as_ref()?.as_bytes()]);
        Some(format!("browser:{}", &hash[..SECRET_DIGITS]))
    }

    pub(super) fn text(&self) -> Text {
        Text::new(&Settings::default(), Locale { language: self.language, ascii: false })
    }
}

impl Site {
    pub(super) fn new(club: Arc<Club>, porter: Porter) -> Site {
        let max_per_address = porter.settings.max_per_address.saturating_mul(REQUESTS_A_VISIT);
        let requests = Gate::new(ClubSettings { max_per_address, ..(*porter.settings).clone() });
        Site { url: club.address.web.clone().unwrap_or_default(), club, porter, requests }
    }

    /// Renews the browser's cookie, or gives it its first.
    pub(super) fn cookie_for(&self, browser: &Browser) -> Option<String> {
        let secret = match &browser.secret {
            Some(secret) => secret.clone(),
            None => format!("{:016x}{:016x}", getrandom::u64().ok()?, getrandom::u64().ok()?),
        };
        let (name, secure) = self.cookie();
        Some(format!(
            "{name}={secret}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
        ))
    }

    /// Its name and last attribute. With that prefix, no neighbouring domain can set it.
    fn cookie(&self) -> (&str, &str) {
        if self.url.starts_with("https") {
            ("__Host-flipfour", "; Secure")
        } else {
            ("flipfour", "")
        }
    }

    /// `None` under a host name that is not ours, as after DNS rebinding.
    fn browser(&self, headers: &HeaderMap, peer: Peer) -> Option<Browser> {
        let host = headers.get(header::HOST)?.to_str().ok()?.to_ascii_lowercase();
        let reached = SocketAddr::new(peer.reached.ip().to_canonical(), peer.reached.port());
        let names = |port: &str| {
            let host = format!("{host}{port}");
            host == reached.to_string()
                || (reached.ip().is_loopback() && host == format!("localhost:{}", reached.port()))
        };
        let is_direct = names("") || names(":80");
        if !is_direct && self.url.split_once("://")?.1 != host {
            return None;
        }
        let page = headers.get(header::ORIGIN).or(headers.get(header::REFERER));
        let page = page.and_then(|page| page.to_str().ok()).unwrap_or_default();
        let is_at = |site: &str| format!("{page}/").starts_with(&format!("{site}/"));
        // The proxy adds the last one. Any before it are the client's own words.
        let forwarded =
            if peer.is_proxy { list(headers, "x-forwarded-for", ',').last() } else { None };
        let secret = list(headers, header::COOKIE, ';').find_map(|cookie| {
            let secret = cookie.strip_prefix(self.cookie().0)?.strip_prefix('=')?;
            let is_ours = secret.len() == SECRET_DIGITS && u128::from_str_radix(secret, 16).is_ok();
            is_ours.then(|| secret.to_owned())
        });
        let language = list(headers, header::ACCEPT_LANGUAGE, ',')
            .find_map(|wanted| Language::with_tag(wanted.split(['-', ';']).next()?));
        Some(Browser {
            origin: forwarded.and_then(|it| it.parse().ok()).unwrap_or(peer.address.into()),
            language: language.unwrap_or(Language::English),
            is_from_our_page: is_at(&self.url) || (is_direct && is_at(&format!("http://{host}"))),
            secret,
        })
    }
}

/// The address in links. What the host leaves open comes from the one that the door listens on.
pub(in crate::club) fn url(settings: &ClubSettings, bound: SocketAddr) -> String {
    let host = match (&settings.web_url, &settings.public) {
        (Some(url), _) => return url.0.clone(),
        _ if !bound.ip().is_unspecified() => bound.ip().to_string(),
        (None, Some(public)) => public.host.to_ascii_lowercase(),
        (None, None) => "localhost".to_owned(),
    };
    WebUrl::new("http", &host, Some(bound.port())).0
}

fn list(headers: &HeaderMap, name: impl AsHeaderName, comma: char) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(move |value| value.split(comma)).map(str::trim)
}

/// Runs around every route.
pub(super) async fn guard(
    State(site): State<Arc<Site>>,
    mut request: Request,
    next: Next,
) -> Response {
    let peer = *request.extensions().get::<Peer>().expect("the listener adds it");
    let may_be_framed = request.uri().path().starts_with("/play/");
    let mut response = match site.browser(request.headers(), peer) {
        None => {
            let advice = "This club has another address. Its host sets that with --web-url.\n";
            (StatusCode::MISDIRECTED_REQUEST, advice).into_response()
        }
        Some(browser) => match peer.is_proxy.then(|| site.requests.enter(browser.origin)) {
            Some(Err(reason)) => {
                (StatusCode::TOO_MANY_REQUESTS, browser.text().club_notice(&reason)).into_response()
            }
            _place => {
                request.extensions_mut().insert(browser);
                next.run(request).await
            }
        },
    };
    let policy = format!("{POLICY}{}", if may_be_framed { "" } else { "; frame-ancestors 'none'" });
    let headers = response.headers_mut();
    for (name, value) in [
        ("content-security-policy", &policy[..]),
        ("x-content-type-options", "nosniff"),
        ("referrer-policy", "same-origin"),
        ("x-robots-tag", "noindex"),
        ("cache-control", "no-store"),
        ("connection", "close"),
    ] {
        headers.entry(name).or_insert(HeaderValue::from_str(value).expect("it is ASCII"));
    }
    response
}
