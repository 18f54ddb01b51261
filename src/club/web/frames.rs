//! What a connection is sent, as JSON for the page's script.

use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::Modifier;
use serde::Serialize;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use crate::club::door::Encode;
use crate::tui::connection::{Figure, Ink, Output};

#[derive(Serialize)]
struct Frame<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    clears: Option<[u16; 2]>,
    runs: Vec<Run<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    figures: Option<&'a [Figure]>,
}

/// Neighbouring cells in one style.
#[derive(Serialize)]
struct Run<'a> {
    x: u16,
    y: u16,
    pen: Pen,
    /// One for each cell, so an empty one follows a wide one.
    symbols: Vec<&'a str>,
}

#[derive(PartialEq, Serialize)]
struct Pen {
    fg: Ink,
    bg: Ink,
    bold: bool,
    underlined: bool,
    reversed: bool,
}

/// It gives nothing for a frame that changes nothing.
pub(super) fn encoder() -> Encode {
    let mut shown = Vec::new();
    Box::new(move |output| match output {
        Output::Bell => json!({ "bell": true }).to_string(),
        Output::Copy(text) => json!({ "copy": text }).to_string(),
        Output::Frame(changes) => {
            let frame = Frame {
                clears: changes.clears.then_some([changes.size.width, changes.size.height]),
                runs: runs(&changes.cells),
                figures: (changes.clears || changes.figures != shown).then_some(&changes.figures),
            };
            if frame.figures.is_some() {
                shown.clone_from(&changes.figures);
            } else if frame.runs.is_empty() {
                return String::new();
            }
            serde_json::to_string(&frame).unwrap_or_default()
        }
    })
}

fn runs(cells: &[(Position, Cell)]) -> Vec<Run<'_>> {
    let mut runs: Vec<Run> = Vec::new();
    for (Position { x, y }, cell) in cells {
        let pen = Pen {
            fg: Ink(cell.fg),
            bg: Ink(cell.bg),
            bold: cell.modifier.contains(Modifier::BOLD),
            underlined: cell.modifier.contains(Modifier::UNDERLINED),
            reversed: cell.modifier.contains(Modifier::REVERSED),
        };
        let symbols = [cell.symbol(), ""].into_iter().take(cell.symbol().width().max(1));
        let end = |run: &Run| run.x + run.symbols.len() as u16;
        match runs.last_mut() {
            // The second half of a wide symbol.
            Some(run) if run.y == *y && end(run) > *x => {}
            Some(run) if run.y == *y && end(run) == *x && run.pen == pen => {
                run.symbols.extend(symbols)
            }
            _ => runs.push(Run { x: *x, y: *y, pen, symbols: symbols.collect() }),
        }
    }
    runs
}
