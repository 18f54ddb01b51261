//! The rows of forms that edit the settings.

use super::row::{Control, Sheet};
use crate::game::{Game, Seat, Side, Variant};
use crate::settings::{Choice, Hue, Paint, Preferences, SeatChoice, Settings, Value};
use crate::text::Named;

const USUAL_CLOCKS: [&str; 8] = ["none", "1+0", "3+0", "3+2", "5+3", "10+5", "15+10", "30+0"];

/// Lists one field of the settings, as in `field!(sheet, draft, board.theme)`.
macro_rules! field {
    ($sheet:expr, $draft:expr, $first:ident $(.$key:ident)?) => {{
        let label = $sheet.text.setting(concat!(stringify!($first) $(, "-", stringify!($key))?));
        let value = $draft.effective().$first$(.$key)?.clone();
        $sheet.setting($draft, label, value, |all, value| all.$first$(.$key)? = value)
    }};
}
pub(in crate::tui) use field;

impl Sheet {
    pub(in crate::tui) fn setting<'a, T: Named>(
        &'a mut self,
        draft: &'a mut Preferences,
        label: String,
        value: T,
        set: impl Fn(&mut Settings, T) + 'a,
    ) -> Control<'a, T> {
        let choose = move |value: T| draft.choose(|all| set(all, value.clone()));
        self.control(label, value.name(self.text), value, choose)
    }

    /// One row for a game whose boards are square. The sizes of any other are too many for one.
    pub(in crate::tui) fn size(&mut self, draft: &mut Preferences, game: Game, names_game: bool) {
        let (text, now) = (self.text, draft.effective().variant(game));
        let mut set = |size| draft.choose(|all| all.set_size(size));
        if Variant::all(game).all(|size| size.columns() == size.rows()) {
            let label = if names_game { text.game(game) } else { text.size_label() };
            self.control(label, text.size(now), now, set).among(now.sizes());
            return;
        }
        let mut row = |label: String, count: u8, kept: fn(Variant) -> u8| {
            let label = if names_game { text.labelled(&text.game(game), &label) } else { label };
            let sizes = Variant::all(game).filter(|&size| kept(size) == kept(now));
            self.control(label, count.to_string(), now, &mut set).among(sizes);
        };
        row(text.columns(), now.columns(), Variant::rows);
        row(text.rows(), now.rows(), Variant::columns);
    }

    pub(in crate::tui) fn kind(&mut self, draft: &mut Preferences) {
        let (text, kind) = (self.text, draft.effective().usual_variant().kind());
        let set = |kind| draft.choose(|all| all.set_kind(kind));
        self.control(text.setting("new_game-game"), text.kind(kind), kind, set)
            .among(Variant::KINDS);
    }

    pub(in crate::tui) fn clock(&mut self, draft: &mut Preferences) {
        let tip = self.text.clock_tip();
        let usual = USUAL_CLOCKS.into_iter().filter_map(Value::parse);
        field!(self, draft, new_game.clock).among(usual).typed().begun_by_digit().tip(tip);
    }

    pub(in crate::tui) fn seat(&mut self, draft: &mut Preferences, side: Side) {
        let (text, settings) = (self.text, draft.effective());
        let has_engine = settings.external_player(side, settings.usual_variant()).is_some();
        let seats = Seat::built_in().chain(has_engine.then_some(Seat::External));
        let chosen = settings.seat(side).clone();
        let tip = text.seat_in_brief(chosen.seat);
        let row =
            self.setting(draft, text.side(side), chosen, |all, seat| all.set_seat(side, seat));
        row.among(seats.map(SeatChoice::from)).tip(tip);
    }
}

impl<T: Value> Control<'_, T> {
    /// One of the `usual` numbers, or any that is typed.
    pub(in crate::tui) fn number(self, usual: &[&str]) {
        let tip = self.text.number_tip();
        self.among(usual.iter().copied().filter_map(T::parse)).typed().tip(tip);
    }
}

impl Control<'_, Paint> {
    pub(in crate::tui) fn colour(self) {
        let text = self.text;
        let hues = Hue::ALL.iter().copied().map(Paint::Named);
        let read = |typed: &str| Paint::read(text.hue_named(typed).map_or(typed, |hue| hue.id()));
        self.among([Paint::Theme].into_iter().chain(hues)).typed_as(read).tip(text.colour_tip());
    }
}
