//! The help's page of keys: those for this screen, then the rest in groups, and the marks.

use ratatui::text::{Line, Span};

use crate::coach::Forecast;
use crate::settings::{Action, Choice, Key};
use crate::text::{Columns, Fit, Text, capitalised, fit};
use crate::tui::activity::Activity;
use crate::tui::draw::canvas::{width_of, wrap};
use crate::tui::draw::look::Look;
use crate::tui::input::Target;
use crate::tui::tips::{LEFT_RIGHT, Tip, Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

/// Most keys are this short, so the groups line up.
const KEY_WIDTH: usize = 8;

/// Keys or marks, and what they mean.
type Entry = (String, String);

/// With its title.
pub(super) type Section = (String, Vec<Entry>);

pub(super) fn sections(screen: &dyn Activity, visitor: &Visitor) -> Vec<Section> {
    let text = visitor.text();
    let mut listed = Action::ALL.to_vec();
    listed.retain(|&action| visitor.permissions.allow(action));
    // Away from a club's table it also tells of the keys of other screens.
    #[cfg(feature = "club")]
    listed.retain(|&action| visitor.club.table.is_none() || screen.offers(action));
    let groups = listed.chunk_by(|one, other| one.group() == other.group()).map(|actions| {
        let entries = actions.iter().map(|&action| entry(action, visitor));
        (text.group(actions[0].group()), entries.collect())
    });
    let mut sections = vec![(text.help_here(), here(screen, visitor))];
    sections.extend(groups);
    sections[1].1.extend([
        (text.key(Key::Esc), text.cancel_anything()),
        (text.key(Key::INTERRUPT), text.quit_anywhere()),
    ]);
    sections.push((text.marks_title(), marks(text)));
    sections
}

/// The entries that `wanted` is a key of or is found in, each only once.
pub(super) fn found(all: &[Section], look: &Look, wanted: &str, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    let mut listed: Vec<&String> = Vec::new();
    for (title, entries) in all {
        let mut fitting = Vec::new();
        for entry @ (keys, words) in entries {
            let fits = keys.split(' ').any(|key| key == wanted)
                || fit(wanted, &format!("{words} {keys}")).is_some_and(|it| it < Fit::Mistyped);
            if wanted.is_empty() || fits && !listed.contains(&words) {
                listed.push(words);
                fitting.push(entry.clone());
            }
        }
        if !fitting.is_empty() {
            lines.extend([Line::default(), Line::styled(title.clone(), look.strong())]);
            lines.extend(in_columns(look, &fitting, width));
        }
    }
    lines
}

fn named(keys: &[Key], text: Text) -> String {
    Vec::from_iter(keys.iter().map(|&key| text.key(key))).join(" ")
}

fn entry(action: Action, visitor: &Visitor) -> Entry {
    (named(&visitor.keys().keys(action), visitor.text()), visitor.text().action_name(action))
}

/// The ways to enter a move, and then all that the footer would list if it had room.
fn here(screen: &dyn Activity, visitor: &Visitor) -> Vec<Entry> {
    let text = visitor.text();
    let mut tips = Tips::new(visitor);
    screen.tips(&mut tips);
    // What these do differs from screen to screen, and the footer knows.
    let varying = [Action::Place, Action::NewGame, Action::Left];
    let entry = |Tip { key, label, target, .. }| match target {
        Some(Target::Action(action)) if !varying.contains(&action) => {
            (key, text.action_name(action))
        }
        _ => (key, capitalised(&label)),
    };
    let mut entries = Vec::from_iter(tips.tips.into_iter().map(entry));
    if screen.offers(Action::MoveDialog) {
        let falls = visitor.game.has_gravity();
        if !entries.iter().any(|(keys, _)| keys.contains(&text.key(Key::Up))) {
            let arrows = [LEFT_RIGHT, if falls { &[] } else { UP_DOWN }].concat();
            entries.insert(0, (named(&arrows, text).replace(' ', ""), text.help_arrows()));
        }
        let square = (format!("f5 {}", text.key(Key::Enter)), text.help_type_square());
        let column = (text.verbatim("1–9"), text.drop_in_column());
        entries.insert(0, if falls { column } else { square });
    }
    entries
}

pub(super) fn lobby_lines(visitor: &Visitor, width: u16) -> Vec<Line<'static>> {
    use Action::*;
    let text = visitor.text();
    let named = |keys: &[Key]| named(keys, text);
    let own = [
        (text.verbatim("1–9"), "doors"),
        (named(&[Key::Tab, Key::Right]), "panes"),
        (named(UP_DOWN), "rows"),
        (named(&[Key::Enter]), "choose"),
        (named(&[Key::Delete]), "dismiss"),
        (named(&[Key::Esc]), "home"),
        (named(&visitor.keys().keys(Copy)), "copy"),
    ];
    let own = own.map(|(keys, topic)| (keys, text.lobby_help(topic)));
    let general = [Accept, Lobby, Settings, Palette, Menu, Rules, Quit];
    let entries = own.into_iter().chain(general.map(|action| entry(action, visitor)));
    one_column(&visitor.look(), &Vec::from_iter(entries), width)
}

fn marks(text: Text) -> Vec<Entry> {
    let estimates = [Forecast::About(3), Forecast::Exactly(4), Forecast::Draws];
    let ends = [Forecast::WinsIn(2), Forecast::LosesIn(6)];
    vec![
        ("f5 (3)".to_owned(), text.flips_mark()),
        ("?! ? ??".to_owned(), text.verdict_marks()),
        ("(?)".to_owned(), text.fine_point_mark()),
        ("x {}".to_owned(), text.error_marks()),
        ("? !".to_owned(), text.hint_marks()),
        (estimates.map(|it| text.short_forecast(it)).join(" "), text.estimate_marks()),
        ("__".to_owned(), text.proof_mark()),
        (ends.map(|it| text.short_forecast(it)).join(" "), text.win_marks()),
    ]
}

fn key_width(entries: &[Entry]) -> usize {
    entries.iter().map(|(keys, _)| usize::from(width_of(keys))).fold(KEY_WIDTH, usize::max)
}

/// In two where they fit.
fn in_columns(look: &Look, entries: &[Entry], width: u16) -> Vec<Line<'static>> {
    let half = usize::from(width / 2);
    let key_width = key_width(entries);
    let room = half.saturating_sub(key_width + 1);
    if entries.iter().any(|(_, words)| usize::from(width_of(words)) >= room) {
        return one_column(look, entries, width);
    }
    let cell = |(keys, words): &Entry| {
        let keys = Span::styled(format!("{:<key_width$} ", Columns(keys)), look.accent());
        [keys, Span::raw(format!("{:<room$}", Columns(words)))]
    };
    let (left, right) = entries.split_at(entries.len().div_ceil(2));
    let line = |(row, entry)| [entry].into_iter().chain(right.get(row)).flat_map(cell).collect();
    left.iter().enumerate().map(line).collect()
}

fn one_column(look: &Look, entries: &[Entry], width: u16) -> Vec<Line<'static>> {
    let key_width = key_width(entries).min(usize::from(width / 3));
    let mut lines = Vec::new();
    for (keys, label) in entries {
        let mut head = format!("{:<key_width$} ", Columns(keys));
        for words in wrap(label, width.saturating_sub(width_of(&head))) {
            let indent = " ".repeat(width_of(&head).into());
            lines.push(Span::styled(head, look.accent()) + Span::raw(words));
            head = indent;
        }
    }
    lines
}
