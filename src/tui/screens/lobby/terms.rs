//! Choosing the terms of a seek, a challenge or an invitation.

use std::sync::Arc;

use ratatui::layout::Size;

use crate::front::lobby::{Card, Rating, RatingRange, Request, Terms, Wish};
use crate::game::{Side, TimeControl, Variant};
use crate::settings::{Allowed, Name, Value};
use crate::text::Text;
use crate::tui::context::{Context, Dialog};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::window;
use crate::tui::form::{Button, Control, Form, Row};
use crate::tui::input::Input;
use crate::tui::tips::Tips;
use crate::tui::visitor::{Notice, Visitor};

const SIZE: Size = Size::new(54, 13);
/// How far from the visitor's own rating the ranges to choose from go.
const RANGES: [i32; 3] = [100, 200, 400];
pub(super) const USUAL_CLOCK: &str = "5+3";
const CLOCKS: [&str; 8] = ["1+0", "3+0", "3+2", USUAL_CLOCK, "10+5", "15+10", "30+0", "none"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Anyone,
    Named,
    Invited,
}

struct Draft {
    reach: Reach,
    opponent: Name,
    terms: Terms,
    side: Option<Side>,
    range: Option<RatingRange>,
    me: Option<Arc<Card>>,
}

struct TermsDialog(Form<Draft>);

/// The visitor's last terms, or else those of their settings.
pub(super) fn usual(visitor: &Visitor) -> Terms {
    let settings = visitor.settings();
    visitor.club.terms.unwrap_or(Terms {
        variant: settings.variant(settings.new_game.game),
        clock: settings.new_game.clock.or(USUAL_CLOCK.parse().ok()),
        rated: true,
    })
}

pub(super) fn ask(context: &mut Context, reach: Reach, opponent: &str) {
    let visitor = &context.visitor;
    let me = visitor.club.lobby.as_ref().map(|lobby| Arc::clone(&lobby.me));
    let opponent = Name::read(opponent).unwrap_or_default();
    let draft = Draft { reach, opponent, terms: usual(visitor), side: None, range: None, me };
    context.open(TermsDialog(Form::new(draft, rows, &[Button::Ok, Button::Cancel])));
}

fn rows(draft: &Draft) -> Vec<Row<Draft>> {
    let opponent = Control::new(
        Text::lobby_opponent,
        draft.opponent.clone(),
        |name, text| text.verbatim(&name.0),
        |draft: &mut Draft, name| draft.opponent = name,
    );
    let side = Control::new(
        Text::lobby_side,
        draft.side,
        |side, text| {
            side.map_or(text.lobby_by_chance(), |side| text.lobby_you_move(side == Side::First))
        },
        |draft: &mut Draft, side| draft.side = side,
    );
    let range = Control::new(
        Text::lobby_range,
        draft.range,
        |range, text| range.map_or(text.lobby_anyone(), |range| range.to_string()),
        |draft: &mut Draft, range| draft.range = range,
    );
    let rating = draft.me.as_ref().and_then(|me| me.rating(draft.terms.variant.game()));
    let own = rating.unwrap_or(Rating::START).points;
    let ranges = RANGES.map(|reach| Some(RatingRange((own - reach).max(0), own + reach)));
    let read_range = |typed: &str, _| {
        RatingRange::read(typed).map(Some).ok_or(Allowed::Like("1400-1700".to_owned()))
    };
    let mut rows = rows_of(draft.terms, |draft: &mut Draft| &mut draft.terms, rating.is_some());
    if draft.reach == Reach::Named {
        rows.insert(0, opponent.free_text().row());
    }
    rows.push(side.among([None, Some(Side::First), Some(Side::Second)]).row());
    if draft.reach == Reach::Anyone {
        let range = range.among([None].into_iter().chain(ranges)).typed_as(read_range);
        rows.push(range.begun_by_digit().tip(Text::lobby_range_tip).row());
    }
    rows
}

/// The game, its size, its clock and its stakes, for any form that holds terms.
pub(super) fn rows_of<D: 'static>(
    terms: Terms,
    place: fn(&mut D) -> &mut Terms,
    can_be_rated: bool,
) -> Vec<Row<D>> {
    let Terms { variant, clock, rated } = terms;
    let game = Control::new(
        |text| text.setting("new_game-game"),
        variant.kind(),
        |&kind, text| text.kind(kind),
        move |draft: &mut D, kind| place(draft).variant = kind,
    );
    let size = Control::new(
        Text::size_label,
        variant,
        |&size, text| text.size(size),
        move |draft: &mut D, size| place(draft).variant = size,
    );
    let words = |clock: &Option<TimeControl>, text: Text| {
        clock.map_or(text.club_no_clock(), |clock| clock.to_string())
    };
    let clock = Control::new(
        |text| text.setting("new_game-clock"),
        clock,
        words,
        move |draft: &mut D, clock| place(draft).clock = clock,
    );
    let rated = Control::new(
        Text::lobby_stakes,
        rated,
        |&rated, text| text.club_rated(rated),
        move |draft: &mut D, rated| place(draft).rated = rated,
    );
    let rows = [
        Some(game.among(Variant::KINDS).row()),
        Some(size.among(variant.sizes()).row()),
        Some(
            clock
                .among(CLOCKS.into_iter().filter_map(Value::parse))
                .typed()
                .begun_by_digit()
                .tip(Text::lobby_clock_tip)
                .row(),
        ),
        (can_be_rated && terms.can_be_rated())
            .then(|| rated.among([true, false]).tip(Text::lobby_stakes_tip).row()),
    ];
    rows.into_iter().flatten().collect()
}

impl Dialog for TermsDialog {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if self.0.handle_in_dialog(input, context).is_none() {
            return;
        }
        let Draft { reach, ref opponent, terms, side, range, .. } = self.0.draft;
        let wish = Wish { terms, side, range };
        let request = match reach {
            Reach::Named if opponent.0.is_empty() => {
                return context.warn(context.text().lobby_name_opponent());
            }
            Reach::Named => Request::Challenge(opponent.0.clone(), wish),
            Reach::Anyone => Request::Seek(wish),
            Reach::Invited => Request::Invite(wish),
        };
        context.ask_club(request);
        context.visitor.club.terms = Some(terms);
        context.remember(|settings| settings.set_kind(terms.variant));
        context.close();
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let door = match self.0.draft.reach {
            Reach::Anyone => "seek",
            Reach::Named => "challenge",
            Reach::Invited => "invite",
        };
        let inside = window(canvas, visitor.body(), SIZE, &text.lobby_door(door));
        let notice = visitor.notice.as_ref().map(Notice::words);
        let rows = self.0.draw_foot(canvas, inside, notice, &text.lobby_door_tip(door, ""));
        self.0.draw_rows(canvas, rows);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.0.tips(tips);
    }
}
