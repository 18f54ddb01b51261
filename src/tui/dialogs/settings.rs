//! The settings, which show as they are changed.

use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

use crate::game::{Game, Side, Variant};
use crate::settings::{Action, Group, Preferences, Rgb, Settings};
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Message};
use crate::tui::draw::board;
use crate::tui::draw::canvas::{Canvas, skip_columns, skip_rows, split_bottom, split_columns};
use crate::tui::draw::inks::Colours;
use crate::tui::draw::look::Look;
use crate::tui::draw::scene::Scene;
use crate::tui::draw::widgets::window;
use crate::tui::form::{Button, Form, Sheet, field};
use crate::tui::input::Input;
use crate::tui::tips::Tips;
use crate::tui::visitor::{Notice, Visitor};

const SIZE: Size = Size::new(80, 43);
const ROWS_WIDTH: u16 = 45;
const NARROWEST_PREVIEW: u16 = 16;
const BUTTONS: [Button; 5] = [
    Button::Ok,
    Button::Cancel,
    Button::Run(Action::SaveSettings, Text::save_button),
    Button::Run(Action::LoadSettings, Text::load_button),
    Button::Run(Action::ResetSettings, Text::reset_button),
];

struct SettingsDialog(Form<Preferences>);

pub(in crate::tui) fn open(context: &mut Context, row: usize) {
    let mut form = form(&context.visitor);
    form.select(row, 1, context.text());
    context.open(SettingsDialog(form));
}

pub(super) fn form(visitor: &Visitor) -> Form<Preferences> {
    Form::new(visitor.preferences.clone(), lay_out, &BUTTONS, visitor)
}

fn lay_out(draft: &mut Preferences, sheet: &mut Sheet) {
    let text = sheet.text;
    sheet.heading(text.board_heading());
    for &game in Game::ALL {
        let (label, theme) = (text.theme_of(&text.game(game)), draft.effective().board.theme(game));
        sheet.setting(draft, label, theme, |all, it| all.board.set_theme(game, it)).among_all();
    }
    field!(sheet, draft, board.light_square).colour();
    field!(sheet, draft, board.dark_square).colour();
    field!(sheet, draft, board.first_disc).colour();
    field!(sheet, draft, board.second_disc).colour();
    field!(sheet, draft, board.disc_style).among_all();
    field!(sheet, draft, board.disc_size).among_all();
    sheet.heading(text.terminal_heading());
    field!(sheet, draft, language).among_all();
    field!(sheet, draft, terminal.mouse).among_all();
    field!(sheet, draft, terminal.color).among_all();
    field!(sheet, draft, terminal.ascii).among_all();
    sheet.heading(text.computer_heading());
    field!(sheet, draft, computer.pace).among_all();
    field!(sheet, draft, computer.move_time).number(&["0.1", "0.5", "1", "2", "5", "10", "30"]);
    field!(sheet, draft, computer.threads).number(&["auto", "1", "2", "4", "8"]);
    field!(sheet, draft, computer.memory).number(&["16", "64", "128", "256", "1024"]);
    field!(sheet, draft, computer.engine).free_text().tip(text.engine_tip());
    field!(sheet, draft, computer.engine_depth).number(&["4", "8", "12", "16", "20"]);
    field!(sheet, draft, computer.bot_time).number(&["10", "30", "60", "600"]);
    sheet.heading(text.group(Group::Coach));
    field!(sheet, draft, coach.guard).among_all().tip(text.guard_tip());
    let label = text.labelled(&text.puzzles_title(), &text.setting("puzzles-difficulty"));
    let difficulty = draft.effective().puzzles.difficulty;
    sheet.setting(draft, label, difficulty, |all, it| all.puzzles.difficulty = it).among_all();
    sheet.heading(text.markers_heading());
    field!(sheet, draft, markers.legal_moves).among_all();
    field!(sheet, draft, markers.flips).among_all();
    field!(sheet, draft, markers.last_move).among_all();
    field!(sheet, draft, markers.numbers_in_pairs).among_all();
    sheet.heading(text.animations_heading());
    field!(sheet, draft, animations.last_move).among_all();
    field!(sheet, draft, animations.landing).among_all();
    field!(sheet, draft, animations.flipping).among_all();
    field!(sheet, draft, animations.thinking).among_all();
    field!(sheet, draft, animations.win).among_all();
    sheet.heading(text.next_game_heading());
    sheet.kind(draft);
    sheet.seat(draft, Side::First);
    sheet.seat(draft, Side::Second);
    field!(sheet, draft, new_game.opening).among_all();
    field!(sheet, draft, new_game.handicap).among_all();
    for &game in Game::ALL {
        sheet.size(draft, game, true);
    }
    sheet.clock(draft);
}

impl Dialog for SettingsDialog {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if self.0.is_submitted_by(input, context) {
            context.close();
            context.adopt(self.0.draft.clone());
        }
    }

    fn hear(&mut self, message: Message, _: &mut Context) -> Option<Message> {
        let Message::ReplaceSettings(stored) = message else { return Some(message) };
        self.0.draft.replace(*stored);
        None
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let settings = self.0.draft.effective();
        let inside = window(canvas, visitor.body(), SIZE, &canvas.text.settings_title());
        let notice = visitor.notice.as_ref().map(Notice::words);
        let clash = |&game: &Game| colour_clash(canvas.text, &canvas.look, game);
        let warning = notice.or_else(|| Game::ALL.iter().find_map(clash));
        let top = self.0.draw_foot(canvas, inside, warning);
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
    let is_hidden = |&side: &Side| grounds.iter().any(|&ground| alike(disc(side), ground));
    let hidden = Side::BOTH.into_iter().find(is_hidden)?;
    Some(text.hard_to_tell_apart(&text.side(hidden), &text.the_board()))
}
