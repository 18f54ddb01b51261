//! What the club wants settled before the lobby: a name, a new key, or admission. It is no dialog,
//! because only the club can close it.

use ratatui::layout::Rect;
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

enum Matter<'a> {
    Name(&'a NameQuestion),
    Key(&'a str),
    Admission,
}

pub(super) struct Porch<'a> {
    lobby: &'a Lobby,
    matter: Matter<'a>,
}

impl Porch<'_> {
    /// `None` if there is nothing to settle.
    pub(super) fn of(lobby: &Lobby) -> Option<Porch<'_>> {
        let account = &lobby.account;
        let matter = (account.name_wanted.as_ref().map(Matter::Name))
            .or(account.waiting_key.as_deref().map(Matter::Key))
            .or((account.is_outsider && lobby.games.is_empty()).then_some(Matter::Admission))?;
        Some(Porch { lobby, matter })
    }

    pub(super) fn handle(self, input: Input, typed: &mut Option<TextField>, context: &mut Context) {
        match (self.matter, &input) {
            (Matter::Name(_), Input::Key(Key::Esc)) => context.ask_club(Request::ChooseName(None)),
            (Matter::Name(question), Input::Key(Key::Enter)) => {
                let name = typed.as_ref().map_or(&question.suggestion[..], TextField::value);
                context.ask_club(Request::ChooseName(Some(name.to_owned())));
            }
            (Matter::Name(question), _) => {
                // Typing replaces the suggestion, and other keys edit it.
                let replaces = matches!(input, Input::Key(Key::Char(_)) | Input::Paste(_));
                let first = TextField::new(if replaces { "" } else { &question.suggestion });
                typed.get_or_insert(first).handle(&input);
            }
            (Matter::Admission, Input::Key(Key::Enter)) if self.lobby.me.is_guest() => {
                context.ask_club(Request::ChangeName(Naming::Account))
            }
            (Matter::Admission, Input::Key(Key::Enter)) => context.ask_club(Request::Apply),
            (_, &Input::Key(key)) => context.ignore(key),
            _ => {}
        }
    }

    pub(super) fn draw(self, canvas: &mut Canvas, body: Rect, typed: Option<&TextField>) {
        let (Porch { lobby, matter }, text) = (self, canvas.text);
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
            canvas.text_field(field, typed.unwrap_or(&suggested));
        }
    }

    pub(super) fn tips(self, tips: &mut Tips<'_>) {
        let Porch { lobby, matter } = self;
        let skip = if lobby.me.is_guest() { Text::lobby_short_guest } else { Text::short_cancel };
        match matter {
            Matter::Name(_) => tips.enter(Text::short_ok).esc(skip),
            Matter::Admission if !lobby.account.has_applied => {
                tips.enter(Text::short_ok).action(0, Action::Quit, Text::short_quit)
            }
            _ => tips.action(0, Action::Quit, Text::short_quit),
        };
    }
}
