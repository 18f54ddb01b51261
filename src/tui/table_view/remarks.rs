//! What there is to say about the shown position, the most pressing first.

use ratatui::style::Style;

use crate::settings::Action;
use crate::text::Text;
use crate::tui::draw::look::Look;
use crate::tui::visitor::Visitor;

#[derive(Clone)]
pub(super) struct Remark {
    pub(super) words: String,
    pub(super) style: Style,
    /// In a single line, it is worth more than who is to move.
    pub(super) urgent: bool,
    /// It goes below the panes, in a window that has room for that.
    pub(super) is_caption: bool,
}

impl Remark {
    pub(super) fn urgent(style: Style, words: String) -> Remark {
        Remark { words, style, urgent: true, is_caption: false }
    }
}

pub(in crate::tui) struct Remarks<'a> {
    visitor: &'a Visitor,
    pub(in crate::tui) look: Look,
    pub(super) text: Text,
    pub(super) all: Vec<Remark>,
    pub(in crate::tui) has_panes: bool,
}

impl<'a> Remarks<'a> {
    pub(super) fn new(visitor: &'a Visitor, has_panes: bool) -> Remarks<'a> {
        Remarks { visitor, look: visitor.look(), text: visitor.text(), all: Vec::new(), has_panes }
    }

    pub(in crate::tui) fn urgent(&mut self, style: Style, words: impl Into<Option<String>>) {
        self.all.extend(words.into().map(|words| Remark::urgent(style, words)));
    }

    pub(in crate::tui) fn caption(&mut self, style: Style, words: impl Into<Option<String>>) {
        let caption = |words| Remark { is_caption: true, ..Remark::urgent(style, words) };
        self.all.extend(words.into().map(caption));
    }

    pub(in crate::tui) fn plain(&mut self, words: impl Into<Option<String>>) {
        self.urgent(Style::new(), words);
    }

    pub(in crate::tui) fn accent(&mut self, words: impl Into<Option<String>>) {
        self.urgent(self.look.accent(), words);
    }

    pub(in crate::tui) fn warning(&mut self, words: impl Into<Option<String>>) {
        self.urgent(self.look.warning(), words);
    }

    pub(in crate::tui) fn aside(&mut self, words: impl Into<Option<String>>) {
        let aside = |words| Remark { urgent: false, ..Remark::urgent(self.look.faint(), words) };
        self.all.extend(words.into().map(aside));
    }

    /// For what a larger window shows in a pane.
    pub(super) fn without_panes(&mut self, words: impl Into<Option<String>>) {
        if !self.has_panes {
            self.aside(words);
        }
    }

    /// Names the key for `action`, if it has one.
    pub(in crate::tui) fn offer(&mut self, action: Action, words: fn(Text, &str) -> String) {
        self.aside(self.visitor.key_for(action).map(|key| words(self.text, &key)));
    }
}
