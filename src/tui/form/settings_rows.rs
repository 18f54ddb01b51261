//! The rows of forms that edit the settings.

use super::row::{Control, Row};
use super::state::Form;
use crate::game::{Seat, Side, Variant};
use crate::settings::{Choice, Hue, Paint, Preferences, SeatChoice, Settings, Value, Whole};
use crate::text::{Named, Text};

const USUAL_CLOCKS: [&str; 8] = ["none", "1+0", "3+0", "3+2", "5+3", "10+5", "15+10", "30+0"];

pub(in crate::tui) type SettingsForm = Form<Preferences>;
pub(in crate::tui) type SettingRow = Row<Preferences>;

/// The control for one field of the settings, as in `field!(draft, board.theme)`.
macro_rules! field {
    ($draft:expr, $first:ident $(.$key:ident)?) => {
        $crate::tui::form::settings_rows::setting(
            |text| text.setting(concat!(stringify!($first) $(, "-", stringify!($key))?)),
            $draft.effective().$first$(.$key)?.clone(),
            |all, value| all.$first$(.$key)? = value,
        )
    };
}
pub(in crate::tui) use field;

/// One row for a game whose boards are square. The sizes of any other are too many for one.
pub(in crate::tui) fn size_rows(variant: Variant, names_game: bool) -> Vec<SettingRow> {
    let game = variant.game();
    let set = |draft: &mut Preferences, size| draft.choose(|all| all.set_size(size));
    if Variant::all(game).all(|size| size.columns() == size.rows()) {
        let label = move |text: Text| if names_game { text.game(game) } else { text.size_label() };
        let control = Control::new(label, variant, |&size, text| text.size(size), set);
        return vec![control.among(variant.sizes()).row()];
    }
    let row = |label: fn(Text) -> String, words, kept: fn(Variant) -> u8| {
        let label = move |text: Text| match names_game {
            true => text.labelled(&text.game(game), &label(text)),
            false => label(text),
        };
        let sizes = Variant::all(game).filter(|&size| kept(size) == kept(variant));
        Control::new(label, variant, words, set).among(sizes).row()
    };
    vec![
        row(Text::columns, |size, _| size.columns().to_string(), Variant::rows),
        row(Text::rows, |size, _| size.rows().to_string(), Variant::columns),
    ]
}

pub(in crate::tui) fn kind_row(variant: Variant) -> SettingRow {
    let set = |draft: &mut Preferences, kind| draft.choose(|all| all.set_kind(kind));
    let label = |text: Text| text.setting("new_game-game");
    Control::new(label, variant.kind(), |&kind, text| text.kind(kind), set)
        .among(Variant::KINDS)
        .row()
}

pub(in crate::tui) fn clock_row(draft: &Preferences) -> SettingRow {
    let usual = USUAL_CLOCKS.into_iter().filter_map(Value::parse);
    field!(draft, new_game.clock).among(usual).typed().begun_by_digit().tip(Text::clock_tip).row()
}

pub(in crate::tui) fn seat_row(settings: &Settings, side: Side) -> SettingRow {
    let has_engine = settings.external_player(side, settings.usual_variant()).is_some();
    let seats = Seat::built_in().chain(has_engine.then_some(Seat::External));
    let chosen = settings.seat(side).clone();
    let seat = chosen.seat;
    setting(move |text| text.side(side), chosen, move |all, seat| all.set_seat(side, seat))
        .among(seats.map(SeatChoice::from))
        .tip(move |text| text.seat_in_brief(seat))
        .row()
}

pub(in crate::tui) fn setting<T: Named>(
    label: impl Fn(Text) -> String + 'static,
    value: T,
    set: impl Fn(&mut Settings, T) + 'static,
) -> Control<Preferences, T> {
    Control::new(label, value, T::name, move |draft: &mut Preferences, value| {
        draft.choose(|all| set(all, value.clone()))
    })
}

pub(in crate::tui) fn choice<T: Choice>(control: Control<Preferences, T>) -> SettingRow {
    control.among(T::ALL.iter().copied()).row()
}

pub(in crate::tui) fn number<T: Value>(
    control: Control<Preferences, T>,
    usual: impl Iterator<Item = T>,
) -> SettingRow {
    control.among(usual).typed().tip(Text::number_tip).row()
}

pub(in crate::tui) fn whole<const MOST: usize>(
    control: Control<Preferences, Whole<MOST>>,
    usual: impl IntoIterator<Item = usize>,
) -> SettingRow {
    number(control, usual.into_iter().map(Whole::clamped))
}

pub(in crate::tui) fn colour(control: Control<Preferences, Paint>) -> SettingRow {
    control
        .among([Paint::Theme].into_iter().chain(Hue::ALL.iter().copied().map(Paint::Named)))
        .typed_as(|typed, text| {
            text.hue_named(typed).map_or_else(|| Paint::read(typed), |hue| Ok(Paint::Named(hue)))
        })
        .tip(Text::colour_tip)
        .row()
}
