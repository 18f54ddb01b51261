//! Typing the mark and the comment of a move.

use super::fields::Fields;
use crate::game::{Mark, NodeId, Record};
use crate::play::Command;
use crate::text::{Text, clean, narrowed};
use crate::tui::context::{Context, Dialog, Manner};
use crate::tui::draw::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

const LONGEST_IN_FIELD: usize = 48;

pub(in crate::tui) struct Comment {
    node: NodeId,
    record: Record,
    fields: Fields,
}

pub(in crate::tui) fn open(context: &mut Context, record: &Record, node: NodeId) {
    let former = record.comment(node);
    let mark = record.mark(node).map(|mark| format!("{mark} ")).unwrap_or_default();
    let fields = Fields::default().text(Text::comment_label, &(mark + former));
    context.open(Comment { node, record: record.clone(), fields });
}

/// Splits off a mark at the start.
fn split_mark(typed: &str) -> (Option<Mark>, &str) {
    let words = typed.trim_start_matches(['!', '?', '！', '？']);
    match narrowed(&typed[..typed.len() - words.len()]).parse() {
        Ok(mark) => (Some(mark), words.trim_start()),
        Err(_) => (None, typed),
    }
}

impl Dialog for Comment {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if self.fields.handle(input, context) {
            let typed = self.fields.typed(0);
            let (mark, words) =
                if self.node == NodeId::START { (None, typed) } else { split_mark(typed) };
            // A comment that is left as it is keeps its line breaks.
            let former = self.record.comment(self.node);
            let words = if words == clean(former).trim() { former } else { words };
            context.close();
            context.command(Command::Annotate(self.node, mark, words.to_owned()));
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let typed = text.verbatim(self.fields.typed(0));
        // The field shows only a line of it.
        let advice = if typed.len() > LONGEST_IN_FIELD || self.node == NodeId::START {
            typed
        } else {
            text.mark_tip()
        };
        let title = match self.node {
            NodeId::START => text.comment_on_game(),
            node => text.comment_on(&text.numbered_move(&self.record, node)),
        };
        self.fields.draw(canvas, visitor, &title, &advice);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.fields.tips(tips);
    }

    fn manner(&self) -> Manner {
        Manner::Text
    }
}
