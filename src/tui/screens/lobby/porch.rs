//! What the club wants settled before the lobby: a name, a new key, or admission. It is no dialog,
//! because only the club can close it.

use ratatui::style::Style;

use crate::front::lobby::{Lobby, NameFault, NameQuestion, Naming, Request};
use crate::settings::{Action, Key};
use crate::text::Text;
use crate::tui::context::Context;
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::{lines_in, small_window};
use crate::tui::input::Input;
use crate::tui::text_field::TextField;
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

enum Matter<'a> {
    Name(&'a NameQuestion),
    Key(&'a str),
    Admission,
}

impl Matter<'_> {
    fn of(lobby: &Lobby) -> Option<Matter<'_>> {
        let account = &lobby.account;
        (account.name_wanted.as_ref().map(Matter::Name))
            .or(account.waiting_key.as_deref().map(Matter::Key))
            .or((account.is_outsider && lobby.games.is_empty()).then_some(Matter::Admission))
    }
}

#[derive(Default)]
pub(super) struct Porch {
    /// `None` while the field holds the club's suggestion.
    typed: Option<TextField>,
}

impl Porch {
    /// Gives `input` back if there is nothing to settle.
    pub(super) fn handle(
        &mut self,
        input: Input,
        lobby: &Lobby,
        context: &mut Context,
    ) -> Option<Input> {
        match (Matter::of(lobby), input) {
            (None, input) => return Some(input),
            (Some(Matter::Name(question)), input) => self.answer(question, &input, context),
            (Some(Matter::Admission), Input::Key(Key::Enter)) if lobby.me.is_guest() => {
                context.ask_club(Request::ChangeName(Naming::Account))
            }
            (Some(Matter::Admission), Input::Key(Key::Enter)) => context.ask_club(Request::Apply),
            (_, Input::Key(key)) => context.ignore(key),
            _ => {}
        }
        None
    }

    /// The next question begins with its own suggestion.
    pub(super) fn follow(&mut self, lobby: &Lobby) {
        if lobby.account.name_wanted.is_none() {
            self.typed = None;
        }
    }

    fn answer(&mut self, question: &NameQuestion, input: &Input, context: &mut Context) {
        let name = self.typed.as_ref().map_or(&question.suggestion[..], TextField::value);
        match input {
            Input::Key(Key::Enter) => context.ask_club(Request::ChooseName(Some(name.to_owned()))),
            Input::Key(Key::Esc) => context.ask_club(Request::ChooseName(None)),
            _ => {
                // Typing replaces the suggestion, and other keys edit it.
                let replaces = matches!(input, Input::Key(Key::Char(_)) | Input::Paste(_));
                let first = TextField::new(if replaces { "" } else { name });
                self.typed.get_or_insert(first).handle(input);
            }
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, visitor: &Visitor, lobby: &Lobby) {
        let (text, body) = (canvas.text, visitor.body());
        let Some(matter) = Matter::of(lobby) else { return };
        let (title, words) = match matter {
            Matter::Name(NameQuestion { naming, suggestion, fault }) => {
                let is_suggested = lobby.me.is_guest() && !suggestion.is_empty();
                let title =
                    if is_suggested { text.lobby_name_question() } else { text.lobby_name_title() };
                let words = match *fault {
                    Some(fault @ NameFault::Malformed { .. }) => text.name_fault(fault),
                    Some(fault) => {
                        text.sentences([text.name_fault(fault), text.lobby_another_name()])
                    }
                    None if *naming == Naming::Guest => text.lobby_guest_name_is(),
                    None => text.lobby_name_is(),
                };
                (title, words)
            }
            Matter::Key(fingerprint) => (text.lobby_link(), text.lobby_key_waits(fingerprint)),
            Matter::Admission if lobby.account.has_applied => {
                (text.order_has_applied(), text.order_wait())
            }
            Matter::Admission => (text.order_apply(), text.order_outside(lobby.me.is_guest())),
        };
        canvas.forget_targets();
        if lobby.account.is_outsider {
            canvas.clear(body);
        }
        let (top, field) = small_window(canvas, body, &title, lines_in(body, &words));
        canvas.paragraph(top, &words, Style::new());
        if let Matter::Name(question) = matter {
            let suggested = TextField::new(&question.suggestion);
            canvas.text_field(field, self.typed.as_ref().unwrap_or(&suggested));
        }
    }

    /// Says whether there is anything to settle.
    pub(super) fn tips(tips: &mut Tips<'_>, lobby: &Lobby) -> bool {
        let skip = if lobby.me.is_guest() { Text::lobby_short_guest } else { Text::short_cancel };
        match Matter::of(lobby) {
            Some(Matter::Name(_)) => tips.enter(Text::short_ok).esc(skip),
            Some(Matter::Admission) if !lobby.account.has_applied => {
                tips.enter(Text::short_ok).action(0, Action::Quit, Text::short_quit)
            }
            Some(_) => tips.action(0, Action::Quit, Text::short_quit),
            None => return false,
        };
        true
    }
}
