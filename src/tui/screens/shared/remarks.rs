//! What there is to say about the club's table. A small window shows only the first remark.

use std::time::Instant;

use crate::front::lobby::{SharedBoard, Sitting};
use crate::game::Side;
use crate::play::Offer;
use crate::settings::{Action, Key};
use crate::text::Text;
use crate::tui::table_view::Remarks;
use crate::tui::visitor::Visitor;

const TALK_SHOWN: usize = 3;

pub(super) fn on_running(remarks: &mut Remarks<'_>, sitting: &Sitting, visitor: &Visitor) {
    let text = visitor.text();
    let turn = sitting.table.turn();
    remarks.accent(sitting.table.offer().map(|(by, offer)| text.offer(sitting.name(by), offer)));
    let accept = sitting.open_offer().and_then(|offer| {
        visitor.key_for(if offer == Offer::Draw { Action::Draw } else { Action::Undo })
    });
    remarks.plain(accept.map(|key| text.answer_offer(&key, &text.key(Key::Esc))));
    match sitting.side {
        Some(side) if side == turn => remarks.accent(text.your_move()),
        _ => remarks.plain(text.waiting_for(sitting.name(turn))),
    }
    for side in Side::BOTH.into_iter().filter(|&side| sitting.is_away[side]) {
        remarks.warning(text.lobby_away(sitting.name(side)));
    }
    let left = |time: Instant| text.clock_face(time.saturating_duration_since(visitor.now));
    if sitting.can_claim(visitor.now) {
        remarks.accent(visitor.key_for(Action::Claim).map(|key| text.lobby_claim_now(&key)));
    } else {
        remarks.aside(sitting.claim_at.map(|time| text.lobby_claim_in(&left(time))));
    }
    remarks.aside(sitting.abort_at.map(|time| text.lobby_first_move_in(&left(time))));
    for words in talk(sitting, text) {
        remarks.plain(words);
    }
    for words in standings(sitting, remarks.has_panes, text) {
        remarks.aside(words);
    }
}

pub(super) fn on_finished(remarks: &mut Remarks<'_>, sitting: &Sitting, text: Text) {
    if let SharedBoard::Offered(side) = sitting.board {
        remarks.accent(text.lobby_board_offered(sitting.name(side)));
    }
    if sitting.is_shared() {
        remarks.accent(text.lobby_board_shared(sitting.side.is_some()));
    } else {
        for words in standings(sitting, remarks.has_panes, text) {
            remarks.plain(words);
        }
    }
    remarks.accent(sitting.rematch.map(|side| text.lobby_wants_rematch(sitting.name(side))));
}

pub(super) fn talk(sitting: &Sitting, text: Text) -> impl Iterator<Item = String> {
    let all = &sitting.talk.remarks;
    all[all.len().saturating_sub(TALK_SHOWN)..].iter().map(move |remark| text.remark(remark))
}

/// The ratings in a rated game, and what it has done to them. Where no pane shows the players,
/// these lines also tell who has which side.
fn standings(sitting: &Sitting, has_panes: bool, text: Text) -> Vec<String> {
    let game = sitting.table.record().variant().game();
    let standing = |side: Side| {
        let name = sitting.name(side);
        match (sitting.rated, sitting.players[side].rating(game), sitting.rating_changes) {
            (true, Some(rating), Some(changes)) => {
                text.with_aside(&format!("{name} {rating}"), &format!("{:+}", changes[side]))
            }
            (true, Some(rating), None) => format!("{name} {rating}"),
            _ => name.to_owned(),
        }
    };
    let with_sides = Side::BOTH.map(|side| text.labelled(&text.side(side), &standing(side)));
    match has_panes {
        true if sitting.rated => Side::BOTH.map(standing).into(),
        true => Vec::new(),
        false if sitting.is_running() => vec![text.listed(with_sides)],
        false => with_sides.into(),
    }
}
