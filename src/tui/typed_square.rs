//! A square that is typed by its name, although its letter is also a key.

use std::time::{Duration, Instant};

use super::activity::Activity;
use super::context::{Context, Message};
use super::input::Input;
use super::table_view::Focus;
use crate::game::Move;
use crate::settings::{Action, Key};

/// The row may follow the letter by this much.
const TIME_FOR_ROW: Duration = Duration::from_millis(1050);
/// Typing at a normal pace opens nothing.
const TIME_BEFORE_OPENING: Duration = Duration::from_millis(300);

/// What these do can be taken back if a row comes after all.
#[rustfmt::skip]
const OPENERS: &[Action] = {
    use Action::*;
    &[
        Analysis, DeleteVariation, Rules, Settings, Players, Menu, Help, Palette, Resign, Learn,
        Puzzles, Details, Comment, ChangeKeys, Export, Say, Draw, Block,
    ]
};

pub(super) struct TypedSquare {
    name: String,
    last_key: Instant,
    /// The letter has at most moved the cursor, so a digit can only be its row, however late.
    is_patient: bool,
    /// The letter's own action, until it is done or a row has come.
    waiting: Option<(Action, Instant)>,
    /// What takes that action back, once it is done.
    remedy: Option<Message>,
}

/// What an input was to the square.
#[derive(PartialEq, Eq)]
pub(super) enum Part {
    Row,
    Enter,
    None,
}

impl TypedSquare {
    /// If `input` is a column's letter, and the screen has a board with such squares.
    pub(super) fn begin(
        input: &Input,
        screen: &dyn Activity,
        context: &Context,
    ) -> Option<TypedSquare> {
        let &Input::Key(key @ Key::Char(letter @ ('a'..='h' | 'A'..='H'))) = input else {
            return None;
        };
        let view = screen.view()?;
        if context.visitor.game.has_gravity() || matches!(view.focus, Focus::Moves(_)) {
            return None;
        }
        let now = context.now();
        let wait = |action: Action| match action {
            _ if action == Action::NextLegal || action.direction().is_some() => Duration::ZERO,
            // These would give the answer away, or end the try.
            Action::Analysis | Action::DeleteVariation if screen.subject().is_exercise => {
                TIME_FOR_ROW
            }
            _ if OPENERS.contains(&action) => TIME_BEFORE_OPENING,
            _ => TIME_FOR_ROW,
        };
        let waiting = context.visitor.keys().action(key).map(|it| (it, now + wait(it)));
        let is_patient = waiting.is_none_or(|(_, due)| due == now);
        let name = letter.to_ascii_lowercase().into();
        Some(TypedSquare { name, last_key: now, is_patient, waiting, remedy: None })
    }

    /// When the letter stands for itself.
    pub(super) fn due(&self) -> Option<Instant> {
        self.waiting.map(|(_, due)| due)
    }

    /// Does what the letter does alone, unless that is done or a row has come.
    pub(super) fn press_letter(&mut self, screen: &dyn Activity, context: &mut Context) {
        let (Some((action, _)), Some(view)) = (self.waiting.take(), screen.view()) else { return };
        context.send(Message::Pressed(action));
        let game = &view.game;
        self.remedy = match action {
            Action::Analysis if screen.offers(action) => Some(Message::Run(action)),
            _ if action.direction().is_some() && screen.subject().arrows_browse => {
                Some(Message::ShowLine(game.record().moves_to(game.shown())))
            }
            _ => None,
        };
    }

    pub(super) fn take(&mut self, input: &Input, context: &mut Context) -> Part {
        let Input::Key(key) = input.clone().narrowed() else { return Part::None };
        let is_in_time = self.is_patient || context.now() < self.last_key + TIME_FOR_ROW;
        match (key, self.name.parse::<Move>()) {
            (Key::Char(digit @ '0'..='9'), _) if is_in_time => {
                self.name.push(digit);
                self.last_key = context.now();
                self.waiting = None;
                context.messages.extend(self.remedy.take());
                if let Ok(Move::Place(square)) = self.name.parse() {
                    context.send(Message::Point(square));
                }
                Part::Row
            }
            _ if self.name.len() == 1 || context.visitor.keys().navigation(key) != Key::Enter => {
                Part::None
            }
            (_, Ok(mv)) => {
                context.play(mv);
                Part::Enter
            }
            (_, Err(_)) => {
                context.warn(context.text().no_such_square(&context.text().excerpt(&self.name)));
                Part::Enter
            }
        }
    }
}
