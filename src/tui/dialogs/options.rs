//! A few lines to read, and a list of things to do.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::front::lobby::Request;
use crate::settings::Action;
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Effect, Manner, Message};
use crate::tui::draw::canvas::{Canvas, skip_rows, width_of, wrap};
use crate::tui::draw::widgets::window;
use crate::tui::input::Input;
use crate::tui::list::{self, Item, Picker};
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const NARROWEST: u16 = 28;
const WIDEST: u16 = 76;
/// The border and the padding.
const FRAME: Size = Size::new(4, 2);

#[derive(Default)]
pub(in crate::tui) struct Listing {
    pub(in crate::tui) title: String,
    pub(in crate::tui) lines: Vec<String>,
    /// A command that stands out below the lines, and that can be copied.
    pub(in crate::tui) command: Option<String>,
    options: Vec<(String, Vec<Message>)>,
}

impl Listing {
    pub(in crate::tui) fn titled(title: String) -> Listing {
        Listing { title, ..Listing::default() }
    }

    /// The dialog stays open unless one of `messages` closes it.
    pub(in crate::tui) fn offer(&mut self, words: String, messages: impl Into<Vec<Message>>) {
        self.options.push((words, messages.into()));
    }

    /// An option that closes the dialog and asks the club.
    pub(in crate::tui) fn request(&mut self, words: String, request: Request) {
        self.offer(words, [Message::Close, Message::AskClub(request)]);
    }
}

pub(in crate::tui) struct Options {
    /// Makes the listing anew for each frame, so that it keeps up with the club.
    renew: fn(&Visitor) -> Option<Listing>,
    /// For when that gives none.
    listing: Listing,
    selected: usize,
}

impl Options {
    pub(in crate::tui) fn live(renew: fn(&Visitor) -> Option<Listing>) -> Options {
        Options { renew, listing: Listing::default(), selected: 0 }
    }

    /// Each of its options must close it.
    pub(in crate::tui) fn fixed(listing: Listing) -> Options {
        Options { listing, ..Options::live(|_| None) }
    }
}

/// Terminals never confirm a copy, so the command stays on the screen too.
pub(in crate::tui) fn copy_command(command: String, context: &mut Context) {
    let (text, terminal) = (context.text(), context.visitor.capabilities);
    context.inform(terminal.copy_notice(text, text.lobby_copied(), &text.select_instead()));
    context.effects.push(Effect::Copy(command));
}

impl Dialog for Options {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let mut renewed = (self.renew)(&context.visitor);
        let Listing { options, command, .. } = renewed.as_mut().unwrap_or(&mut self.listing);
        self.selected = self.selected.min(options.len().saturating_sub(1));
        if let (Input::Key(key), Some(command)) = (&input, command)
            && context.visitor.keys().action(*key) == Some(Action::Copy)
        {
            copy_command(command.clone(), context);
        } else if list::pick_at_once(&mut self.selected, options.len(), &input, context) {
            context.messages.extend(options[self.selected].1.drain(..));
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let look = canvas.look;
        let body = visitor.body();
        let renewed = (self.renew)(visitor);
        let Listing { title, lines, command, options } = renewed.as_ref().unwrap_or(&self.listing);
        let mut paragraphs = Vec::from_iter(lines.iter().map(|line| (line.clone(), Style::new())));
        paragraphs.extend(command.clone().map(|command| (command, look.accent())));
        paragraphs.extend(visitor.notice.as_ref().map(|notice| (notice.words(), look.warning())));
        let texts = || paragraphs.iter().map(|(words, _)| words);
        let widths = texts().chain(options.iter().map(|(words, _)| words)).map(|it| width_of(it));
        let most = body.width.saturating_sub(FRAME.width).min(WIDEST);
        let width = widths.fold(NARROWEST, u16::max).min(most);
        let gap = u16::from(!paragraphs.is_empty() && !options.is_empty());
        let height = texts().map(|words| wrap(words, width).len()).sum::<usize>() + options.len();
        let size = Size::new(width + FRAME.width, height as u16 + gap + FRAME.height);
        let mut below = window(canvas, body, size, title);
        for (words, style) in &paragraphs {
            below = canvas.paragraph(below, words, *style);
        }
        let selected = self.selected.min(options.len().saturating_sub(1));
        let item = |index: usize| Item::new(options[index].0.clone());
        Picker::new(options.len(), selected).draw(canvas, skip_rows(below, gap), item);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(1, UP_DOWN, Text::short_select).enter(Text::short_ok);
        if let Some(&key) = tips.visitor.keys().keys(Action::Copy).first()
            && (self.renew)(tips.visitor).is_some_and(|listing| listing.command.is_some())
        {
            tips.keys(2, &[key], Text::lobby_short_copy);
        }
        tips.esc(Text::short_close);
    }

    fn manner(&self) -> Manner {
        Manner::Small
    }
}
