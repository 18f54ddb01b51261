//! Reading the talk at a venue, and saying something there.

use std::sync::Arc;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;

use crate::front::lobby::{Conversation, Notice, Phrase, Remark, Request, Speech, Venue};
use crate::settings::{Action, Choice, Key};
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Manner};
use crate::tui::draw::canvas::{Canvas, padded, row, wrap};
use crate::tui::draw::widgets::window;
use crate::tui::input::Input;
use crate::tui::list::{Item, Picker, pick_at_once};
use crate::tui::text_field::TextField;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const SIZE: Size = Size::new(76, 16);
const PHRASES_WIDTH: u16 = 28;

pub(in crate::tui) struct TalkDialog {
    /// Without one it is an organiser's announcement.
    venue: Option<Venue>,
    typed: TextField,
    phrase: usize,
}

impl TalkDialog {
    pub(in crate::tui) fn new(venue: Option<Venue>) -> TalkDialog {
        TalkDialog { venue, typed: TextField::default(), phrase: 0 }
    }

    fn conversation<'a>(&self, visitor: &'a Visitor) -> Option<&'a Conversation> {
        match self.venue? {
            Venue::Lobby => Some(&visitor.club.lobby.as_ref()?.talk),
            Venue::Event(_) => Some(&visitor.club.attendance.as_ref()?.talk),
            Venue::Table(_) => Some(&visitor.club.table_talk),
        }
    }

    fn may_type(&self, visitor: &Visitor) -> bool {
        self.conversation(visitor).is_none_or(|talk| talk.may_type)
    }
}

impl Dialog for TalkDialog {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let words = self.typed.value().trim().to_owned();
        let request = match (self.venue, &input) {
            (None, Input::Key(Key::Enter)) => Request::Announce(words),
            (Some(venue), Input::Key(Key::Enter)) if !words.is_empty() => {
                Request::Say(venue, Speech::Typed(words))
            }
            _ if self.may_type(&context.visitor) && self.typed.handle(&input) => return,
            (Some(venue), _)
                if pick_at_once(&mut self.phrase, Phrase::ALL.len(), &input, context) =>
            {
                Request::Say(venue, Speech::Phrase(Phrase::ALL[self.phrase]))
            }
            _ => return,
        };
        context.ask_club(request);
        self.typed = TextField::default();
        // At a table it would hide the board.
        if matches!(self.venue, None | Some(Venue::Table(_))) {
            context.close();
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let Canvas { look, text, .. } = *canvas;
        let talk = self.conversation(visitor);
        let (title, size) = match talk {
            Some(_) => (text.action(Action::Say), SIZE),
            None => (text.talk_announce(), Size { height: 6, ..SIZE }),
        };
        let inside = window(canvas, visitor.body(), size, &title);
        let [top, advice, field] =
            inside.layout(&Layout::vertical([Fill(1), Length(2), Length(1)]));
        let (words, style) = match (&visitor.notice, talk) {
            (Some(notice), _) => (notice.words(), look.warning()),
            (None, None) => (text.talk_announce_tip(), look.faint()),
            (None, Some(talk)) if talk.may_type => (text.talk_tip(), look.faint()),
            (None, Some(_)) => (text.club_notice(&Notice::PhrasesOnly), look.faint()),
        };
        canvas.paragraph(advice, &words, style);
        if self.may_type(visitor) {
            canvas.text_field(field, &self.typed);
        }
        let Some(talk) = talk else { return };
        let [remarks, phrases] = top.layout(&if top.width < 2 * PHRASES_WIDTH {
            Layout::vertical([Fill(1), Fill(1)])
        } else {
            Layout::horizontal([Fill(1), Length(PHRASES_WIDTH)]).spacing(1)
        });
        draw_remarks(canvas, remarks, &talk.remarks);
        Picker::new(Phrase::ALL.len(), self.phrase)
            .highlighting(self.typed.value().is_empty())
            .draw(canvas, phrases, |index| Item::new(text.phrase(Phrase::ALL[index].id())));
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        if self.venue.is_some() {
            tips.keys(1, UP_DOWN, Text::short_select);
        }
        tips.enter(Text::lobby_short_say).esc(Text::short_close);
    }

    fn manner(&self) -> Manner {
        Manner::Text
    }
}

pub(in crate::tui) fn draw_talk(canvas: &mut Canvas, area: Rect, talk: &Conversation) {
    let inside = padded(canvas.pane(area, &canvas.text.lobby_door("talk"), canvas.look.faint()));
    draw_remarks(canvas, inside, &talk.remarks);
}

/// The newest that fit. A remark's later rows are indented, so none can pass for another's words.
fn draw_remarks(canvas: &mut Canvas, area: Rect, remarks: &[Arc<Remark>]) {
    let text = canvas.text;
    let rows_of = |remark: &Arc<Remark>| {
        let rows = wrap(&text.remark(remark), area.width.saturating_sub(2)).into_iter().enumerate();
        rows.map(|(index, words)| if index == 0 { words } else { format!("  {words}") }).rev()
    };
    let newest_first =
        Vec::from_iter(remarks.iter().rev().flat_map(rows_of).take(area.height.into()));
    for (index, words) in newest_first.iter().rev().enumerate() {
        canvas.write(row(area, index), words, Style::new());
    }
}
