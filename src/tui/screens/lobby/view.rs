//! Drawing the lobby: the menu over the leaders, and the games over the people and a live board.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::entries::{Door, Entry, Pane, invitation};
use super::talk::draw_talk;
use super::terms;
use crate::front::lobby::{Audience, Card, Lobby, Offer, RunningGame, Terms};
use crate::game::{Game, Position};
use crate::settings::{Action, Choice};
use crate::text::Text;
use crate::tui::draw::canvas::{
    BORDERS, Canvas, padded, skip_rows, split_bottom, split_columns, width_of,
};
use crate::tui::draw::scene::Scene;
use crate::tui::draw::{board, qr};
use crate::tui::input::Target;
use crate::tui::list::{Item, Picker};
use crate::tui::screens::cursor::{Cursor, Panes};
use crate::tui::screens::notice;
use crate::tui::visitor::Visitor;

/// A smaller room shows one pane at a time, or the menu over the games.
const ROOM_FOR_ALL: Size = Size::new(68, 16);
/// For the usual board of either game, at one row a square.
const BOARD_HEIGHT: u16 = 8 + BORDERS;
const NARROWEST_LEFT: u16 = 27;
const WIDEST_LEFT: u16 = 36;
const LEAST_GAMES_HEIGHT: u16 = 7;
const LEAST_GAMES_BELOW_DOORS: u16 = 2 + BORDERS;
const NARROW_STATUS_HEIGHT: u16 = 2;

type TitledScene = (Scene<'static>, String);

/// The places of the panes, and the corner for a board if there is room for one.
fn arrange(room: Rect, lobby: &Lobby, focused: Pane) -> (Vec<(Pane, Rect)>, Option<Rect>) {
    let below_doors = room.height.saturating_sub(Door::of(lobby).len() as u16 + BORDERS);
    if room.width < ROOM_FOR_ALL.width || room.height < ROOM_FOR_ALL.height {
        if matches!(focused, Pane::Doors | Pane::Games) && below_doors >= LEAST_GAMES_BELOW_DOORS {
            let (doors, games) = split_bottom(room, below_doors);
            return (vec![(Pane::Doors, doors), (Pane::Games, games)], None);
        }
        return (vec![(focused, room)], None);
    }
    let (left, right) = split_columns(room, (room.width / 4).clamp(NARROWEST_LEFT, WIDEST_LEFT));
    let (doors, leaders) = split_bottom(left, below_doors);
    let lower = (room.height / 2).max(BOARD_HEIGHT).min(room.height - LEAST_GAMES_HEIGHT);
    let (games, lower) = split_bottom(right, lower);
    let (people, board) = split_columns(lower, lower.width / 2);
    (Pane::ALL.iter().copied().zip([doors, games, people, leaders]).collect(), Some(board))
}

/// An invitation to send on, or else the club's name and its message of the day.
fn banner(visitor: &Visitor, lobby: &Lobby, cursor: Cursor<Pane>) -> Vec<(String, Style)> {
    let (text, look) = (visitor.text(), visitor.look());
    if let Some((line, link)) = invitation(lobby, cursor.choice) {
        let lines = link.into_iter().chain([line]).map(|line| (line.to_owned(), look.accent()));
        return [(text.lobby_send_line(), look.strong())].into_iter().chain(lines).collect();
    }
    let words =
        match [&lobby.overview.club_name, &lobby.overview.message].map(|it| text.verbatim(it)) {
            [name, message] if name.is_empty() || message.is_empty() => name + &message,
            [name, message] => text.labelled(&name, &message),
        };
    if words.is_empty() { Vec::new() } else { vec![(words, look.strong())] }
}

pub(super) fn draw(canvas: &mut Canvas, visitor: &Visitor, lobby: &Lobby, cursor: Cursor<Pane>) {
    let look = canvas.look;
    let is_narrow = visitor.size.width < ROOM_FOR_ALL.width;
    let (body, status) =
        split_bottom(visitor.body(), if is_narrow { NARROW_STATUS_HEIGHT } else { 1 });
    let mut rest = Rect { height: body.height / 3, ..padded(body) };
    for (words, style) in banner(visitor, lobby, cursor) {
        rest = canvas.paragraph(rest, &words, style);
    }
    let banner = Rect { height: rest.y - body.y, ..padded(body) };
    let (panes, corner) = arrange(skip_rows(body, banner.height), lobby, cursor.pane);
    for (pane, area) in panes {
        draw_pane(canvas, lobby, cursor, pane, area);
    }
    let selected = cursor.entry(lobby);
    let invited = invitation(lobby, cursor.choice);
    if invited.is_some() {
        canvas.target(banner, Target::Action(Action::Copy));
    }
    let is_on_game = matches!(selected, Some(Entry::Game(_) | Entry::OwnGame(_)));
    let link = if is_on_game { None } else { invited.and_then(|(_, link)| link) };
    match corner {
        Some(area) if link.is_some_and(|link| qr::draw(canvas, area, link)) => {}
        Some(area) if let Some((scene, title)) = board_for(selected, lobby, visitor) => {
            let fits = width_of(&title) + 5 <= area.width;
            let title = if fits { title } else { canvas.text.variant(scene.position.variant()) };
            board::draw_in_pane(canvas, &scene, area, &title, look.faint());
        }
        Some(area) => draw_talk(canvas, area, &lobby.talk),
        None => {}
    }
    let tip = selected.map(|entry| advice(entry, lobby, visitor)).unwrap_or_default();
    let (words, style) = notice(visitor, look.accent()).unwrap_or((tip, look.faint()));
    canvas.paragraph(padded(status), &words, style);
}

fn draw_pane(canvas: &mut Canvas, lobby: &Lobby, cursor: Cursor<Pane>, pane: Pane, area: Rect) {
    let Canvas { look, text, .. } = *canvas;
    let title = match pane {
        Pane::Doors => text.lobby_welcome(&lobby.me.name),
        Pane::Games => text.lobby_games(),
        Pane::People => text.lobby_here(lobby.overview.people.len()),
        Pane::Leaders => text.lobby_leaders(),
    };
    let is_focused = cursor.pane == pane;
    let list = padded(canvas.pane(area, &title, look.border(is_focused)));
    // Until the pane is entered, each game's leaders get an equal share of it.
    let share = (usize::from(list.height) / Game::ALL.len()).saturating_sub(1).max(1);
    let entries = pane.entries(lobby, if is_focused { usize::MAX } else { share });
    if entries.is_empty() && pane == Pane::Leaders {
        canvas.paragraph(list, &text.lobby_no_leaders(), look.faint());
    }
    let selected = if is_focused { cursor.place_in(&entries) } else { None };
    let choices = pane.choices(lobby);
    let target = |index: usize| {
        let place = choices.iter().position(|&choice| Some(choice) == entries[index].choice());
        pane.target(place.unwrap_or(choices.len()))
    };
    let picker = Picker::new(entries.len(), selected);
    picker.with_targets(&target).draw(canvas, list, |index| {
        let entry = entries[index];
        let (words, aside) = describe(entry, lobby, text);
        let (style, aside_style) = match entry {
            Entry::Heading(_) | Entry::GameHeading(_) => (look.strong(), look.faint()),
            Entry::Door(_) => (Style::new(), look.accent()),
            _ => (Style::new(), look.faint()),
        };
        let is_indented = pane != Pane::Doors && pane != Pane::People && entry.choice().is_some();
        let indent = if is_indented { " " } else { "" };
        Item::new(Span::styled(format!("{indent}{words}"), style))
            .aside(Span::styled(aside, aside_style))
    });
}

/// What Enter does with the selected row.
fn advice(entry: Entry<'_>, lobby: &Lobby, visitor: &Visitor) -> String {
    let text = visitor.text();
    let (who, terms) = describe(entry, lobby, text);
    let is_waiting = lobby.offers.iter().any(|offer| offer.from.id == lobby.me.id);
    match entry {
        Entry::Door(Door::Find) if is_waiting => text.lobby_while_waiting(),
        Entry::Door(door) => text.lobby_door_tip(door.id(), &text.terms(terms::usual(visitor))),
        Entry::Offer(Offer { audience: Audience::Invited(_, Some(_)), .. }) => {
            text.lobby_tip_link()
        }
        Entry::Offer(offer) if offer.from.id == lobby.me.id => text.lobby_tip_own_offer(&who),
        Entry::Offer(offer) => text.labelled(&text.lobby_tip_offer(&offer.from.name), &terms),
        Entry::Game(game) if lobby.games.iter().all(|own| own.id != game.id) => {
            text.lobby_tip_watch()
        }
        Entry::Game(_) | Entry::OwnGame(_) => text.lobby_tip_go_on(),
        Entry::House(_) => text.lobby_tip_house(),
        Entry::Person(..) | Entry::Leader(..) => text.lobby_tip_player(&who),
        _ => String::new(),
    }
}

/// The words at the left of a row, and those at its right.
fn describe(entry: Entry<'_>, lobby: &Lobby, text: Text) -> (String, String) {
    let rating = |card: &Card, game| card.rating(game).map_or(String::new(), |it| it.to_string());
    let named = |card: &Card, terms: Terms| {
        format!("{} {}", card.name, rating(card, terms.variant.game())).trim_end().to_owned()
    };
    match entry {
        Entry::Heading(words) => (words(text), String::new()),
        Entry::GameHeading(game) => (text.game(game), String::new()),
        Entry::Door(door) => {
            let number = Door::NUMBERED.iter().position(|&numbered| numbered == door);
            (text.lobby_door(door.id()), number.map(|at| (at + 1).to_string()).unwrap_or_default())
        }
        Entry::House(level) => {
            (text.lobby_house(&text.level(level)), rating(&Card::of_house(level), Game::Reversi))
        }
        Entry::OwnGame(position) => (text.lobby_own_game(), text.variant(position.variant())),
        Entry::Offer(offer) => {
            let who = match &offer.audience {
                _ if offer.from.id != lobby.me.id => named(&offer.from, offer.wish.terms),
                Audience::Anyone => text.lobby_anyone(),
                Audience::Player(card) => named(card, offer.wish.terms),
                Audience::Invited(..) => text.lobby_your_friend(),
            };
            (who, text.wish(offer.wish, offer.from.id == lobby.me.id))
        }
        Entry::Game(RunningGame { players, terms, .. }) => {
            (format!("{} – {}", players.first.name, players.second.name), text.terms(*terms))
        }
        Entry::Event(card) => {
            (card.title(text), text.listed([text.terms(card.terms), card.progress(text)]))
        }
        Entry::Person(card, doing) => (card.name.clone(), text.lobby_doing(doing.id())),
        Entry::Leader(card, game) => (card.name.clone(), rating(card, game)),
    }
}

/// With its title: the selected game or offer; else none if there is talk; else the visitor's
/// waiting table, the most watched game, or a sample.
fn board_for(selected: Option<Entry>, lobby: &Lobby, visitor: &Visitor) -> Option<TitledScene> {
    let text = visitor.text();
    let shown = selected
        .filter(|entry| matches!(entry, Entry::Game(_) | Entry::OwnGame(_) | Entry::Offer(_)));
    if shown.is_none() && !lobby.talk.remarks.is_empty() {
        return None;
    }
    let shown = shown.or(lobby.offers.last().map(Entry::Offer));
    let shown = shown.or(lobby.overview.games.first().map(Entry::Game));
    Some(match shown {
        Some(entry @ Entry::Game(game)) => {
            (Scene::still(game.position), describe(entry, lobby, text).0)
        }
        Some(Entry::OwnGame(position)) => (Scene::still(*position), text.lobby_own_game()),
        Some(Entry::Offer(offer)) => {
            (Scene::still(Position::new(offer.wish.terms.variant)), text.lobby_waiting_table())
        }
        _ => {
            let variant = terms::usual(visitor).variant;
            (Scene::sample(variant, visitor.settings()), text.variant(variant))
        }
    })
}
