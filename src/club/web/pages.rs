//! Pages to read and to send on. They need no script.

use std::sync::Arc;

use axum::Extension;
use axum::extract::{Path, RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use maud::{Markup, html};
use tokio::task::spawn_blocking;

use super::shell::document;
use super::site::{Browser, Site};
use crate::club::address::PublicAddress;
use crate::club::reports::{self, Reporter};
use crate::club::store::{Store, Stored, StoredGame};
use crate::club::{events, records};
use crate::front::lobby::{EventId, Fate, Notice, Stage, TableId};
use crate::game::{BySide, NodeId, Record, Side, Square};
use crate::settings::Choice;
use crate::text::Text;

type Asker = Extension<Browser>;

/// A request for a page, by someone who may read the club.
pub(super) struct Asked<'a> {
    store: &'a Store,
    address: &'a PublicAddress,
    browser: &'a Browser,
    /// The part of the path that varies.
    id: String,
    query: Option<String>,
}

/// `None` if there is no such page.
type Made = Result<Option<Response>, Notice>;

/// `make` runs away from the doors' thread.
pub(super) fn route(make: fn(Asked) -> Made) -> MethodRouter<Arc<Site>> {
    get(async move |site: State<Arc<Site>>, asker: Asker, Path(id), RawQuery(query)| {
        let browser = asker.0.clone();
        let made = spawn_blocking(move || {
            let store = &site.club.store_for(browser.origin, browser.key().as_deref())?;
            make(Asked { store, address: &site.club.address, browser: &browser, id, query })
        });
        let notice = match made.await.unwrap_or(Err(Notice::Failed)) {
            Ok(Some(page)) => return page,
            Ok(None) => return missing(asker).await,
            Err(notice) => notice,
        };
        let is_ours = matches!(notice, Notice::Failed | Notice::NotSaved);
        let status =
            if is_ours { StatusCode::INTERNAL_SERVER_ERROR } else { StatusCode::FORBIDDEN };
        (status, page(&asker, &asker.text().club_notice(&notice), html! {})).into_response()
    })
}

fn page(browser: &Browser, title: &str, content: Markup) -> Html<String> {
    let body = html! {
        header { a href="/" { "flipfour: " (browser.text().web_enter()) } }
        main { h1 { (title) } (content) }
    };
    document(browser, title, "page", body)
}

pub(super) async fn missing(browser: Asker) -> Response {
    (StatusCode::NOT_FOUND, page(&browser, &browser.text().web_missing(), html! {})).into_response()
}

/// The number in a query such as `move=7`.
fn number<T: std::str::FromStr>(query: Option<String>, name: &str) -> Option<T> {
    query?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
}

fn path_of(kind: &str, name: &str) -> String {
    format!("/{kind}/{}", name.replace('#', "%23"))
}

fn stored_game(store: &Store, address: &PublicAddress, id: &str) -> Stored<Option<StoredGame>> {
    let number = id.split_once('-').and_then(|(number, _)| number.parse().ok()).map(TableId);
    number.filter(|&number| address.game_id(number) == id).map_or(Ok(None), |it| store.game(it))
}

pub(super) fn pgn(Asked { store, address, id, .. }: Asked) -> Made {
    let Some(game) = stored_game(store, address, &id)? else { return Ok(None) };
    let headers = [
        (header::CONTENT_TYPE, "application/x-chess-pgn; charset=utf-8".to_owned()),
        (header::CONTENT_DISPOSITION, format!("attachment; filename=\"game-{}.pgn\"", game.id.0)),
    ];
    let pgn = reports::pgn(&Reporter { store, address }.published(game)?)?;
    Ok(Some((headers, pgn + "\n").into_response()))
}

pub(super) fn game(Asked { store, address, browser, id, query }: Asked) -> Made {
    let Some(game) = stored_game(store, address, &id)? else { return Ok(None) };
    let record = &game.record;
    let text = browser.text().for_game(record.variant().game());
    let mut nodes: Vec<NodeId> = record.back_from(record.end()).collect();
    nodes.reverse();
    let last = nodes.len() - 1;
    let shown = number(query, "move").unwrap_or(last).min(last);
    let name = |side: Side| &record.info().players[side].name;
    let steps = [
        (0, "«", text.web_to_start()),
        (shown.saturating_sub(1), "‹", text.web_back()),
        (last.min(shown + 1), "›", text.web_forward()),
        (last, "»", text.web_to_end()),
    ];
    let title = text.players(record);
    let content = html! {
        p {
            (text.terms_in_full(game.terms()))
            @if let Some(ended) = game.ended { " · " (text.date(ended)) }
        }
        (board(text, record, nodes[shown]))
        nav .buttons {
            @for (to, sign, label) in steps {
                a .button href={ "?move=" (to) "#board" } aria-label=(label) { (sign) }
            }
        }
        @for side in Side::BOTH {
            p { (text.side(side)) ": " a href=(path_of("player", name(side))) { (name(side)) } }
        }
        @if game.ended.is_none() {
            p .buttons { a .button.main href=(path_of("watch", name(Side::First))) { (text.web_watch()) } }
        }
        h2 { (text.web_moves()) }
        ol .moves {
            @for (index, &node) in nodes.iter().enumerate() {
                @if let Some(mv) = record.move_at(node) {
                    li {
                        a .button href={ "?move=" (index) "#board" } aria-current=[(index == shown).then_some("step")] {
                            (text.listed_move(mv))
                        }
                    }
                }
            }
        }
        h2 { "PGN" }
        pre { (reports::pgn(&Reporter { store, address }.published(game)?)?) }
        p .buttons { a .button href={ "/game/" (id) "/pgn" } { (text.web_download()) } }
    };
    Ok(Some(page(browser, &title, content).into_response()))
}

/// A table, so that a screen reader can go through it square by square.
fn board(text: Text, record: &Record, node: NodeId) -> Markup {
    let position = record.position_at(node);
    let variant = position.variant();
    let falls = variant.game().has_gravity();
    let last = record.placed_squares(node).pop();
    html! {
        table #board .board .falls[falls] {
            caption { (text.sentences([text.headline(record, node)].into_iter().chain(text.ending(record, node)))) }
            tr {
                th {}
                @for column in 0..variant.columns() {
                    th scope="col" { @if falls { (column + 1) } @else { (Square::new(column, 0).column_letter()) } }
                }
            }
            @for row in 0..variant.rows() {
                tr {
                    th scope="row" { (if falls { variant.rows() - row } else { row + 1 }) }
                    @for square in (0..variant.columns()).map(|column| Square::new(column, row)) {
                        @let disc = position.disc(square);
                        td .last[last == Some(square)] {
                            span .first[disc == Some(Side::First)] .second[disc == Some(Side::Second)] {
                                (disc.map(|side| text.side(side)).unwrap_or_default())
                            }
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn player(Asked { store, address, browser, id: name, query }: Asked) -> Made {
    let Some(player) = store.player_named(&name)? else { return Ok(None) };
    let before = number(query, "before").map(TableId);
    let profile = records::profile(store, address, player, before, None)?;
    let text = browser.text();
    let content = html! {
        @for (game, rating) in &profile.card.ratings {
            p { (text.game(*game)) ": " strong { (rating) } }
        }
        table .list {
            caption { (if profile.games.is_empty() { text.web_no_games() } else { text.web_games() }) }
            @for game in &profile.games {
                tr {
                    th scope="row" { a href=(path_of("game", &address.game_id(game.id))) { (text.date(game.ended)) } }
                    td { a href=(path_of("player", &game.opponent)) { (game.opponent) } }
                    td { (text.terms(game.terms)) }
                    td {
                        (text.lobby_result(Fate::of(game.side, game.ending).id()))
                        @if let Some(change) = game.rating_change { (format!(" {change:+}")) }
                    }
                }
            }
        }
        @if let (true, Some(oldest)) = (profile.has_older, profile.games.last()) {
            p .buttons { a .button href={ "?before=" (oldest.id.0) } { (text.web_older()) } }
        }
    };
    Ok(Some(page(browser, &profile.card.name, content).into_response()))
}

pub(super) fn event(Asked { store, address, browser, id, .. }: Asked) -> Made {
    let Ok(id) = id.parse() else { return Ok(None) };
    let Some(event) = store.event(EventId(id))? else { return Ok(None) };
    let text = browser.text();
    let card = event.card();
    let name = |entrant: usize| &event.entrants[entrant].name;
    let content = html! {
        p { (card.summary(text)) }
        @if card.stage != Stage::Finished {
            p .buttons { a .button.main href={ "/event/" (id) "/join" } { (text.event_deed("join")) } }
        }
        table .list {
            caption { (if event.entrants.is_empty() { text.event_nobody() } else { text.event_standings() }) }
            thead {
                tr {
                    @for heading in ["#".to_owned(), text.web_player(), text.event_points(), text.event_tiebreak()] {
                        th scope="col" { (heading) }
                    }
                }
            }
            @for standing in events::standings(&event) {
                tr {
                    td { (standing.rank) }
                    th scope="row" { a href=(path_of("player", &standing.name)) { (standing.name) } }
                    td { (standing.points) }
                    td { (standing.tiebreak) }
                }
            }
        }
        table .list {
            @if !event.pairings.is_empty() { caption { (text.web_games()) } }
            @for pairing in event.pairings.iter().rev() {
                @let names = BySide::from_fn(|side| name(pairing.players[side]).clone());
                tr {
                    td { (text.event_round(pairing.round)) }
                    th scope="row" { a href=(path_of("game", &address.game_id(pairing.table))) { (text.listed_players(&names)) } }
                    td { @if let Some(outcome) = pairing.outcome() { (text.result(Some(outcome))) } }
                }
            }
        }
    };
    Ok(Some(page(browser, &card.title(text), content).into_response()))
}
