//! The standings, for scripts and for people.

use serde_json::{Value, json};

use super::event::Event;
use super::standings::standings;
use crate::front::lobby::{Card, Counted, EventCard, Halves, Standing};
use crate::game::Side;
use crate::settings::Choice;
use crate::text::Text;

pub(in crate::club) fn as_json(event: &Event) -> Value {
    let standings = standings(event);
    let number = |halves: Halves| match halves.0 % 2 {
        0 => json!(halves.0 / 2),
        _ => json!(f64::from(halves.0) / 2.0),
    };
    let game = |game: &Counted| {
        let mut fields = json!({
            "round": game.round,
            "opponent": game.against.map(|(opponent, _)| Card::unmarked(&standings[opponent].name)),
            "side": game.against.map(|(_, side)| if side == Side::First { "first" } else { "second" }),
            "points": number(game.points),
        });
        if let Some(discs) = game.discs {
            fields["discs"] = discs.into();
        }
        fields
    };
    let players = standings.iter().map(|standing| {
        json!({
            "rank": standing.rank,
            "name": Card::unmarked(&standing.name),
            "bot": standing.name.ends_with(Card::BOT_MARK),
            "points": number(standing.points),
            "tiebreak": number(standing.tiebreak),
            "games": Value::from_iter(standing.games.iter().map(game)),
        })
    });
    json!({ "state": event.stage.id(), "round": event.round, "players": Value::from_iter(players) })
}

/// One line an event, beginning with its id.
pub(in crate::club) fn as_list(cards: &[EventCard], text: Text) -> String {
    cards.iter().map(|card| format!("{:<4} {}\n", card.id.0, card.summary(text))).collect()
}

/// The cross table under a heading.
pub(in crate::club) fn as_table(event: &Event, text: Text) -> String {
    let standings = standings(event);
    let names = standings.iter().map(|standing| standing.name.len()).max().unwrap_or(0);
    let mut lines = format!("{}\n{}\n", event.card().summary(text), text.event_table_legend());
    for (place, standing) in standings.iter().enumerate() {
        let Standing { name, points, tiebreak, .. } = standing;
        let games = standing.cross_cells(event.plan.system).into_iter();
        let games: String = games.map(|cell| format!(" {cell:>7}")).collect();
        lines += &format!("{:>3} {name:<names$} {points:>5} {tiebreak:>6}{games}\n", place + 1);
    }
    lines
}
