//! The score sheet: a game typed straight through, with the board following.

use std::time::SystemTime;

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::formats::MoveList;
use crate::front::StoredGame;
use crate::game::{Move, Position, Record, Variant};
use crate::play::Command;
use crate::settings::{Action, Key, Scope};
use crate::text::Text;
use crate::tui::activity::{Activity, Subject};
use crate::tui::context::{Context, Destination, Message};
use crate::tui::dialogs::{question, wrong_move};
use crate::tui::draw::canvas::{Canvas, row, skip_columns, skip_rows, split_bottom};
use crate::tui::draw::scene::Scene;
use crate::tui::input::{Input, Target};
use crate::tui::screens::notice;
use crate::tui::table_view::draw_desk;
use crate::tui::text_field::TextField;
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

/// The moves stand still while the words above them change.
const STATUS_LINES: u16 = 7;
/// As in `60 h8` and a gap. A larger board needs more.
const MOVE_WIDTH: u16 = 6;
const LONG_MOVE_WIDTH: u16 = 8;

pub(in crate::tui) struct ScoreSheetScreen {
    start: Position,
    /// It keeps a wrong move and those after it, which tell best what was meant.
    typed: TextField,
    read: MoveList,
}

impl ScoreSheetScreen {
    pub(in crate::tui) fn new(variant: Variant) -> ScoreSheetScreen {
        let start = Position::new(variant);
        ScoreSheetScreen { start, typed: TextField::default(), read: MoveList::read(&start, "") }
    }

    fn record(&self) -> Record {
        Record::of_line(self.start, &self.read.moves)
    }

    fn reread(&mut self) {
        let typed = self.typed.value().trim_end();
        // Half a move is no mistake yet.
        let whole_moves = typed.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        self.read = MoveList::read(&self.start, whole_moves);
    }

    fn retype(&mut self, moves: &[Move], rest: &str) {
        let placements = moves.iter().filter(|&&mv| mv != Move::Pass);
        self.typed = TextField::new(&(placements.map(Move::to_string).collect::<String>() + rest));
        self.reread();
    }

    /// A repair reaches only to the next slip. What was typed from there on stays.
    fn take_repair(&mut self) {
        let Some(repair) = self.read.nearest.take() else { return };
        let placed = repair.moves.iter().filter(|&&mv| mv != Move::Pass).count();
        let covered =
            placed + usize::from(repair.meant.is_none()) - usize::from(repair.written.is_none());
        let has_columns = self.start.variant().game().has_gravity();
        let begins_move =
            |c: char| if has_columns { c.is_ascii_digit() } else { c.is_alphabetic() };
        let typed = self.typed.value().to_owned();
        let rest = typed.match_indices(begins_move).nth(covered).map_or("", |(at, _)| &typed[at..]);
        self.retype(&repair.moves, rest);
    }

    fn finish(&self, context: &mut Context) {
        if self.read.fault.is_some() {
            wrong_move::ask(context, self.start, self.read.clone(), open_game);
        } else if self.read.moves.is_empty() {
            context.inform(context.text().no_moves_yet());
        } else {
            context.messages.extend(open_game(self.start, &self.read.moves));
        }
    }

    fn status(&self, visitor: &Visitor, record: &Record) -> Vec<(String, Style)> {
        let text = visitor.text();
        let look = visitor.look();
        let mut lines = Vec::from_iter(notice(visitor, Style::new()));
        if let Some(fault) = &self.read.fault {
            lines.push((text.wrong_move(fault), look.warning()));
            lines.extend(self.read.nearest.iter().map(|it| (text.repair(it), look.accent())));
            return lines;
        }
        lines.push((text.headline(record, record.current()), look.strong()));
        lines.extend(text.ending(record, record.current()).map(|words| (words, Style::new())));
        if self.read.turned {
            lines.push((text.moves_were_turned(), look.accent()));
        }
        if self.read.moves.is_empty() {
            lines.push((text.sheet_tip(record.variant().game()), look.faint()));
        }
        lines
    }

    /// Numbered as on paper, where a pass has no number. The last ones stay in view.
    fn draw_moves(&self, canvas: &mut Canvas, area: Rect) {
        let is_long = self.start.variant().area() >= 100;
        let width = if is_long { LONG_MOVE_WIDTH } else { MOVE_WIDTH };
        let digits = 2 + usize::from(is_long);
        let columns = usize::from((area.width + 1) / width).max(1);
        let moves =
            Vec::from_iter((1..).zip(self.read.moves.iter().filter(|&&mv| mv != Move::Pass)));
        let hidden = moves.len().div_ceil(columns).saturating_sub(area.height.into());
        for (index, moves) in moves.chunks(columns).skip(hidden).enumerate() {
            for (column, (number, mv)) in (0..).zip(moves) {
                let cell = skip_columns(row(area, index), column * width);
                let rest = canvas.write(cell, &format!("{number:digits$} "), canvas.look.faint());
                canvas.write(rest, &mv.to_string(), canvas.look.strong());
            }
        }
    }
}

/// It counts as the user's own game, is saved at once, and asks for its details.
fn open_game(start: Position, moves: &[Move]) -> Vec<Message> {
    let mut record = Record::of_line(start, moves);
    record.info_mut().started = Some(SystemTime::now());
    let end = record.end();
    let go = Destination::Game(StoredGame::from_elsewhere(record));
    vec![go.into(), Message::Command(Command::Promote(end)), Message::Run(Action::Details)]
}

impl Activity for ScoreSheetScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        let Message::Input(input) = message else { return };
        match input.plain() {
            Input::Key(Key::Enter) => self.finish(context),
            Input::Key(Key::Esc) if self.typed.value().is_empty() => context.go(Destination::Back),
            Input::Key(Key::Esc) => {
                question::ask(context, context.text().ask_drop_sheet(), Destination::Back)
            }
            Input::Key(Key::Tab) => self.take_repair(),
            Input::Click(Target::Square(square)) if self.read.fault.is_none() => {
                let position = *self.record().position();
                let mv = position.move_at(square);
                match position.after(mv) {
                    Ok(_) => self.retype(&[&self.read.moves[..], &[mv]].concat(), ""),
                    Err(reason) => context.warn(context.text().illegal(reason)),
                }
            }
            // Letters are moves here, and a slip onto `q` must not lose the sheet.
            Input::Key(Key::Char(character))
                if !character.is_alphanumeric() && !" ,.-".contains(character) =>
            {
                context.run_key(Key::Char(character));
            }
            input if self.typed.handle(&input) => self.reread(),
            Input::Key(key) => context.run_key(key),
            _ => {}
        }
    }

    fn subject(&self) -> Subject {
        Subject::on(self.start.variant())
    }

    fn offers(&self, action: Action) -> bool {
        action.is_within(Scope::Everywhere)
            || [Action::Rotate, Action::Mirror, Action::MoveNumbers].contains(&action)
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let record = self.record();
        let mut scene = Scene::after(&record);
        if visitor.numbers_discs {
            scene.numbered = record.placed_squares(record.current());
        }
        scene.hint_at(self.read.nearest.as_ref().and_then(|repair| repair.meant), '?');
        let inside = draw_desk(canvas, visitor, scene, &canvas.text.sheet_title());

        // With one line, a mistake matters more than what was typed.
        let has_field = inside.height > 1 || self.read.fault.is_none();
        if has_field {
            canvas.text_field(inside, &self.typed);
        }
        let below = skip_rows(inside, has_field.into());
        let status = self.status(visitor, &record);
        let rest =
            status.iter().fold(below, |rest, (words, style)| canvas.paragraph(rest, words, *style));
        self.draw_moves(canvas, split_bottom(rest, inside.height.saturating_sub(STATUS_LINES)).1);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        if self.read.nearest.is_some() {
            tips.keys(0, &[Key::Tab], Text::short_accept);
        }
        tips.enter(Text::short_done).keys(2, &[Key::Backspace], Text::short_undo);
        tips.esc(Text::short_cancel).action(3, Action::MoveNumbers, Text::short_numbers);
        tips.action(4, Action::Help, Text::short_help);
    }
}
