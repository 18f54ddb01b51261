//! The settings, which show as they are changed.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::coach::Difficulty;
use crate::front::Permission;
use crate::game::{Game, Side, Variant};
use crate::settings::{Action, Choice, Preferences, Rgb, Seconds, Settings, Switch, Whole};
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Message};
use crate::tui::draw::board;
use crate::tui::draw::canvas::{Canvas, skip_columns, skip_rows, split_bottom, split_columns};
use crate::tui::draw::look::Look;
use crate::tui::draw::scene::Scene;
use crate::tui::draw::widgets::window;
use crate::tui::form::settings_rows::{
    SettingRow, SettingsForm, choice, clock_row, colour, field, kind_row, number, seat_row,
    setting, size_rows, whole,
};
use crate::tui::form::{Button, Control, Form, Row};
use crate::tui::input::Input;
use crate::tui::theme::Colours;
use crate::tui::tips::Tips;
use crate::tui::visitor::{Notice, Visitor};

const SIZE: Size = Size::new(80, 43);
const ROWS_WIDTH: u16 = 45;
const NARROWEST_PREVIEW: u16 = 16;
const USUAL_SECONDS: [f64; 7] = [0.1, 0.5, 1.0, 2.0, 5.0, 10.0, 30.0];
const USUAL_THREADS: [usize; 4] = [1, 2, 4, 8];
const USUAL_MEGABYTES: [usize; 5] = [16, 64, 128, 256, 1024];
const USUAL_BOT_SECONDS: [f64; 4] = [10.0, 30.0, 60.0, 600.0];
const USUAL_DEPTHS: [usize; 5] = [4, 8, 12, 16, 20];

struct SettingsDialog(SettingsForm);

pub(in crate::tui) fn open(context: &mut Context) {
    open_at(context, 0);
}

pub(super) fn open_at(context: &mut Context, row: usize) {
    let mut form = form(&context.visitor);
    form.select(row, 1);
    context.open(SettingsDialog(form));
}

pub(super) fn form(visitor: &Visitor) -> SettingsForm {
    let buttons: &[Button] = match visitor.permissions.have(Permission::Files) {
        true => &[Button::Ok, Button::Cancel, Button::Save, Button::Load, Button::Reset],
        false => &[Button::Ok, Button::Cancel, Button::Reset],
    };
    Form::new(visitor.preferences.clone(), rows, buttons)
}

fn rows(draft: &Preferences) -> Vec<SettingRow> {
    let settings = draft.effective();
    let theme_row = |game: Game| {
        let label = move |text: Text| text.theme_of(&text.game(game));
        let set = move |all: &mut Settings, theme| all.board.set_theme(game, theme);
        choice(setting(label, settings.board.theme(game), set))
    };
    let seconds = USUAL_SECONDS.into_iter().filter_map(Seconds::new);
    let threads = [None].into_iter().chain(USUAL_THREADS.map(Whole::clamped).map(Some));
    let difficulty = Control::new(
        |text| text.labelled(&text.puzzles_title(), &text.setting("puzzles-difficulty")),
        settings.puzzles.difficulty,
        |&difficulty, text| text.difficulty(difficulty),
        |draft: &mut Preferences, chosen| draft.choose(|all| all.puzzles.difficulty = chosen),
    );
    let mut rows = vec![Row::heading(Text::board_heading)];
    rows.extend(Game::ALL.iter().copied().map(theme_row));
    rows.extend([
        colour(field!(draft, board.light_square)),
        colour(field!(draft, board.dark_square)),
        colour(field!(draft, board.first_disc)),
        colour(field!(draft, board.second_disc)),
        choice(field!(draft, board.disc_style)),
        choice(field!(draft, board.disc_size)),
        Row::heading(Text::terminal_heading),
        choice(field!(draft, language)),
        choice(field!(draft, terminal.mouse)),
        choice(field!(draft, terminal.color)),
        choice(field!(draft, terminal.ascii)),
        Row::heading(Text::computer_heading),
        choice(field!(draft, computer.pace)),
        number(field!(draft, computer.move_time), seconds),
        number(field!(draft, computer.threads), threads),
        whole(field!(draft, computer.memory), USUAL_MEGABYTES),
        field!(draft, computer.engine).free_text().tip(Text::engine_tip).row(),
        whole(field!(draft, computer.engine_depth), USUAL_DEPTHS),
        number(
            field!(draft, computer.bot_time),
            USUAL_BOT_SECONDS.into_iter().filter_map(Seconds::new),
        ),
        Row::heading(Text::coach_menu),
        field!(draft, coach.guard).among(Switch::ALL.iter().copied()).tip(Text::guard_tip).row(),
        difficulty.among(Difficulty::ALL).row(),
        Row::heading(Text::markers_heading),
        choice(field!(draft, markers.legal_moves)),
        choice(field!(draft, markers.flips)),
        choice(field!(draft, markers.last_move)),
        choice(field!(draft, markers.numbers_in_pairs)),
        Row::heading(Text::animations_heading),
        choice(field!(draft, animations.last_move)),
        choice(field!(draft, animations.landing)),
        choice(field!(draft, animations.flipping)),
        choice(field!(draft, animations.thinking)),
        choice(field!(draft, animations.win)),
        Row::heading(Text::next_game_heading),
        kind_row(settings.usual_variant()),
        seat_row(settings, Side::First),
        seat_row(settings, Side::Second),
        choice(field!(draft, new_game.opening)),
        choice(field!(draft, new_game.handicap)),
    ]);
    rows.extend(Game::ALL.iter().flat_map(|&game| size_rows(settings.variant(game), true)));
    rows.push(clock_row(draft));
    rows
}

impl Dialog for SettingsDialog {
    fn handle(&mut self, input: Input, context: &mut Context) {
        match self.0.handle_in_dialog(input, context) {
            Some(Button::Save) => context.run(Action::SaveSettings),
            Some(Button::Load) => context.run(Action::LoadSettings),
            Some(Button::Reset) => context.run(Action::ResetSettings),
            Some(_) => {
                context.close();
                context.adopt(self.0.draft.clone());
            }
            None => {}
        }
    }

    fn hear(&mut self, message: Message, _: &mut Context) {
        if let Message::ReplaceSettings(stored) = message {
            self.0.draft.replace(*stored);
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let settings = self.0.draft.effective();
        let inside = window(canvas, visitor.body(), SIZE, &canvas.text.settings_title());
        let notice = visitor.notice.as_ref().map(Notice::words);
        let clash = |&game: &Game| colour_clash(canvas.text, &canvas.look, game);
        let warning = notice.or_else(|| Game::ALL.iter().find_map(clash));
        let top = self.0.draw_foot(canvas, inside, warning, "");
        if top.width < ROWS_WIDTH + NARROWEST_PREVIEW {
            return self.0.draw_rows(canvas, top);
        }
        let (rows, preview) = split_columns(top, ROWS_WIDTH);
        self.0.draw_rows(canvas, rows);
        draw_preview(canvas, settings, skip_columns(preview, 2));
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.0.tips(tips);
    }

    fn draft(&self) -> Option<&Preferences> {
        Some(&self.0.draft)
    }
}

/// A small board of each game.
fn draw_preview(canvas: &mut Canvas, settings: &Settings, area: Rect) {
    canvas.line(area, Line::styled(canvas.text.preview_title(), canvas.look.accent()).centered());
    let boards = skip_rows(area, 1);
    let (upper, lower) = split_bottom(boards, boards.height.saturating_sub(9).min(11));
    for (game, columns, room) in [(Game::Reversi, 4, upper), (Game::ConnectFour, 5, lower)] {
        if let Ok(variant) = Variant::new(game, columns, 4) {
            board::draw(canvas, &Scene::sample(variant, settings), room);
        }
    }
}

/// Two things that look alike, as chosen or as this terminal shows them.
fn colour_clash(text: Text, look: &Look, game: Game) -> Option<String> {
    let text = text.for_game(game);
    let colours = Colours::of(&look.board, game);
    let inks = look.in_game(game).inks;
    let alike = |(one, one_ink), (other, other_ink)| {
        Rgb::resembles(one, other) || (one_ink == other_ink && !look.is_mono())
    };
    let disc = |side: Side| (colours.discs[side], inks.discs[side]);
    if alike(disc(Side::First), disc(Side::Second)) {
        return Some(text.hard_to_tell_apart(&text.side(Side::First), &text.side(Side::Second)));
    }
    let hole = game.has_gravity().then_some((colours.hole, inks.hole));
    let grounds: Vec<_> = colours.squares.into_iter().zip(inks.squares).chain(hole).collect();
    let hidden = Side::BOTH
        .into_iter()
        .find(|&side| grounds.iter().any(|&ground| alike(disc(side), ground)))?;
    Some(text.hard_to_tell_apart(&text.side(hidden), &text.the_board()))
}
