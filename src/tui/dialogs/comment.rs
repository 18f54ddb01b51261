//! Typing the mark and the comment of a move.

use crate::game::{Mark, NodeId, Record};
use crate::play::Command;
use crate::text::{clean, narrowed};
use crate::tui::context::{Context, Manner};
use crate::tui::form::{Draft, Sheet};

const LONGEST_IN_FIELD: usize = 48;

#[derive(Clone)]
struct Comment {
    node: NodeId,
    record: Record,
    typed: String,
}

pub(in crate::tui) fn open(context: &mut Context, record: &Record, node: NodeId) {
    let former = record.comment(node);
    let mark = record.mark(node).map(|mark| format!("{mark} ")).unwrap_or_default();
    Comment { node, record: record.clone(), typed: mark + former }.open(context);
}

/// Splits off a mark at the start.
fn split_mark(typed: &str) -> (Option<Mark>, &str) {
    let words = typed.trim_start_matches(['!', '?', '！', '？']);
    match narrowed(&typed[..typed.len() - words.len()]).parse() {
        Ok(mark) => (Some(mark), words.trim_start()),
        Err(_) => (None, typed),
    }
}

impl Draft for Comment {
    const MANNER: Manner = Manner::Text;

    fn lay_out(&mut self, sheet: &mut Sheet) {
        let text = sheet.text;
        sheet.title = match self.node {
            NodeId::START => text.comment_on_game(),
            node => text.comment_on(&text.numbered_move(&self.record, node)),
        };
        // The field shows only a line of a long comment.
        let repeats = self.typed.len() > LONGEST_IN_FIELD || self.node == NodeId::START;
        sheet.tip = if repeats { text.verbatim(&self.typed) } else { text.mark_tip() };
        sheet.line(text.comment_label(), &mut self.typed);
    }

    fn submit(&self, context: &mut Context) -> Result<(), (usize, String)> {
        let typed = self.typed.trim();
        let (mark, words) =
            if self.node == NodeId::START { (None, typed) } else { split_mark(typed) };
        // A comment that is left as it is keeps its line breaks.
        let former = self.record.comment(self.node);
        let words = if words == clean(former).trim() { former } else { words };
        context.command(Command::Annotate(self.node, mark, words.to_owned()));
        Ok(())
    }
}
