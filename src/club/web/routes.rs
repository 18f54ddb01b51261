//! The accept loop and the paths. Each way in gives the page, and the WebSocket that the page then
//! asks for.

use std::sync::Arc;

use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{FromRequestParts, Path, Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::from_fn_with_state;
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::time::timeout;

use super::site::{Browser, Peer, Site, guard};
use super::socket::{self, Way};
use super::{pages, shell};
use crate::club::door::{self, Listener, Porter};
use crate::club::login::{Code, Purpose};
use crate::club::time::SECOND;
use crate::club::visit::Club;

/// No request has a body, so this bounds all of it.
const LONGEST_HEADERS: usize = 16 << 10;

const SCRIPT: &str = "text/javascript; charset=utf-8";
const FILES: [(&str, &str, &str); 5] = [
    ("/main.js", SCRIPT, include_str!("page/main.js")),
    ("/grid.js", SCRIPT, include_str!("page/grid.js")),
    ("/boards.js", SCRIPT, include_str!("page/boards.js")),
    ("/style.css", "text/css; charset=utf-8", include_str!("page/style.css")),
    ("/icon.svg", "image/svg+xml", include_str!("page/icon.svg")),
];

fn router(site: Arc<Site>) -> Router {
    // `way` reads the part of the path that varies.
    let way_in = |way: fn(String) -> Option<Way>| {
        get(move |State(site), word: Option<Path<String>>, request| {
            enter(site, way(word.map(|word| word.0).unwrap_or_default()), request)
        })
    };
    let mut router = Router::new()
        .route("/", way_in(|_| Some(Way::Command(String::new()))))
        .route("/i/{code}", way_in(|code| Code::read(&code).map(|_| Way::Command(code))))
        .route("/watch/{name}", way_in(|name| Some(Way::Command(format!("watch {name}")))))
        .route("/event/{id}/join", way_in(|id| Some(Way::Command(format!("join {id}")))))
        .route("/play/{game}", way_in(|game| game.parse().ok().map(Way::Solo)))
        .route("/game/{id}", pages::route(pages::game))
        .route("/game/{id}/pgn", pages::route(pages::pgn))
        .route("/event/{id}", pages::route(pages::event))
        .route("/player/{name}", pages::route(pages::player))
        .fallback(pages::missing);
    for (path, kind, content) in FILES {
        router = router.route(path, get(([(header::CONTENT_TYPE, kind)], content)));
    }
    router.layer(from_fn_with_state(Arc::clone(&site), guard)).with_state(site)
}

async fn enter(site: Arc<Site>, way: Option<Way>, request: Request) -> Response {
    let (mut request, _) = request.into_parts();
    let browser: Browser = request.extensions.remove().expect("the guard adds it");
    let Some(way) = way else { return pages::missing(Extension(browser)).await };
    match (WebSocketUpgrade::from_request_parts(&mut request, &()).await, &way) {
        // Any site can open one, and the browser would send our cookie with it.
        (Ok(_), Way::Command(_)) if !browser.is_from_our_page => {
            StatusCode::FORBIDDEN.into_response()
        }
        (Ok(upgrade), _) => socket::open(upgrade, site, browser, way, request.uri.query()),
        (Err(_), Way::Solo(_)) => shell::screen(&browser, true, None).into_response(),
        (Err(_), Way::Command(command)) => {
            let cookie = site.cookie_for(&browser).map(|cookie| (header::SET_COOKIE, cookie));
            // Anyone can send a link, so one that would commit the visitor asks first.
            let question = match Code::read(command) {
                Some(Ok(code)) if code.purpose == Purpose::Link => {
                    Some(browser.text().web_ask_link())
                }
                None if command.starts_with("join") && !browser.is_from_our_page => {
                    Some(browser.text().web_ask_join())
                }
                _ => None,
            };
            (AppendHeaders(cookie), shell::screen(&browser, false, question)).into_response()
        }
    }
}

/// Each connection carries one request, and has a time limit for it.
pub(in crate::club) async fn serve(listener: Listener, club: Arc<Club>, porter: Porter) {
    let site = Arc::new(Site::new(club, porter));
    let settings = &site.porter.settings;
    let router = router(Arc::clone(&site));
    loop {
        let (socket, address) = listener.accept().await;
        // A proxy's requests are counted once they say whose they are.
        let is_proxy = settings.trusted_proxy == Some(address);
        let place = (!is_proxy).then(|| site.requests.enter(address.into())).transpose();
        let (Ok(place), Ok(reached)) = (place, socket.local_addr()) else { continue };
        let Ok(stream) = door::throttled(socket, settings) else { continue };
        let service = router.clone().layer(Extension(Peer { address, is_proxy, reached }));
        let connection = http1::Builder::new()
            .max_buf_size(LONGEST_HEADERS)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
            .with_upgrades();
        // It ends when it becomes a WebSocket.
        tokio::spawn(timeout(SECOND * settings.stall_seconds, async move {
            let _ = connection.await;
            drop(place);
        }));
    }
}
