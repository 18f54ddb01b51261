//! A few lines to read, and a list of things to do. It is made anew for each frame, so it keeps up
//! with the club.

use ratatui::layout::Size;
use ratatui::style::Style;

use crate::settings::Action;
use crate::text::Text;
use crate::tui::context::{Context, Dialog, Effect, Manner};
use crate::tui::draw::canvas::{Canvas, skip_rows, width_of, wrap};
use crate::tui::draw::widgets::window;
use crate::tui::input::{Input, Target};
use crate::tui::list::{self, Item, Picker};
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const WIDTHS: std::ops::RangeInclusive<u16> = 28..=76;
/// The border and the padding.
const FRAME: Size = Size::new(4, 2);

type Deed = Box<dyn FnOnce(&mut Context)>;

#[derive(Default)]
pub(in crate::tui) struct Listing {
    pub(in crate::tui) title: String,
    pub(in crate::tui) lines: Vec<String>,
    /// A command that stands out below the lines, and that can be copied.
    pub(in crate::tui) command: Option<String>,
    options: Vec<(String, Deed)>,
}

impl Listing {
    pub(in crate::tui) fn titled(title: String) -> Listing {
        Listing { title, ..Listing::default() }
    }

    /// The dialog stays open unless `deed` closes it.
    pub(in crate::tui) fn offer(
        &mut self,
        words: String,
        deed: impl FnOnce(&mut Context) + 'static,
    ) {
        self.options.push((words, Box::new(deed)));
    }
}

pub(in crate::tui) struct Options {
    listing: Box<dyn Fn(&Visitor) -> Listing>,
    selected: usize,
}

impl Options {
    pub(in crate::tui) fn new(listing: impl Fn(&Visitor) -> Listing + 'static) -> Options {
        Options { listing: Box::new(listing), selected: 0 }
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
        let Listing { options, command, .. } = (self.listing)(&context.visitor);
        let keys = context.visitor.keys();
        self.selected = self.selected.min(options.len().saturating_sub(1));
        // One click is enough here.
        if let Input::Click(Target::Row(index)) = input {
            self.selected = index;
        }
        if matches!(input, Input::Key(key) if keys.action(key) == Some(Action::Copy)) {
            if let Some(command) = command {
                copy_command(command, context);
            }
        } else if list::pick(&mut self.selected, options.len(), &input, context)
            && let Some((_, deed)) = options.into_iter().nth(self.selected)
        {
            deed(context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let look = canvas.look;
        let body = visitor.body();
        let Listing { title, lines, command, options } = (self.listing)(visitor);
        let notice = visitor.notice.iter().map(|notice| (notice.words(), look.warning()));
        let paragraphs: Vec<(String, Style)> = (lines.into_iter().map(|line| (line, Style::new())))
            .chain(command.map(|command| (command, look.accent())))
            .chain(notice)
            .collect();
        let all =
            paragraphs.iter().map(|(words, _)| words).chain(options.iter().map(|(words, _)| words));
        let widest = all.map(|words| width_of(words)).max().unwrap_or(0);
        let width = (widest.clamp(*WIDTHS.start(), *WIDTHS.end()) + FRAME.width).min(body.width);
        let lines_of =
            |(words, _): &(String, _)| wrap(words, width.saturating_sub(FRAME.width)).len();
        let gap = u16::from(!paragraphs.is_empty() && !options.is_empty());
        let height = paragraphs.iter().map(lines_of).sum::<usize>() + options.len();
        let inside =
            window(canvas, body, Size::new(width, height as u16 + gap + FRAME.height), &title);
        let below = paragraphs
            .iter()
            .fold(inside, |rest, (words, style)| canvas.paragraph(rest, words, *style));

        let selected = self.selected.min(options.len().saturating_sub(1));
        let item = |index: usize| Item::new(options[index].0.clone());
        Picker::new(options.len(), selected).draw(canvas, skip_rows(below, gap), item);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(1, UP_DOWN, Text::short_select).enter(Text::short_ok);
        if let Some(&key) = tips.visitor.keys().keys(Action::Copy).first()
            && (self.listing)(tips.visitor).command.is_some()
        {
            tips.keys(2, &[key], Text::lobby_short_copy);
        }
        tips.esc(Text::short_close);
    }

    fn manner(&self) -> Manner {
        Manner::Small
    }
}
