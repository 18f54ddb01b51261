//! The command line: every action that applies now, every setting, and any move.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::Span;

use super::settings;
use crate::game::{Game, Move};
use crate::settings::{Action, Choice, Group, Key};
use crate::text::{Fit, Text, fit};
use crate::tui::activity::Activity;
use crate::tui::context::{Context, Dialog, Manner};
use crate::tui::draw::canvas::{Canvas, centred, padded};
use crate::tui::input::Input;
use crate::tui::list::{self, Item, Picker};
use crate::tui::text_field::TextField;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const SIZE: Size = Size::new(64, 16);
/// The borders and the field.
const OTHER_ROWS: u16 = 3;

#[derive(Clone, Copy)]
enum Deed {
    Play(Move),
    Run(Action),
    /// Opens the settings at this row.
    Set(usize),
}

#[derive(Clone)]
struct Entry {
    deed: Deed,
    name: String,
    /// An action's key, or a setting's value.
    aside: String,
}

struct Palette {
    all: Vec<Entry>,
    listed: Vec<Entry>,
    selected: usize,
    typed: TextField,
    /// The game, if the screen takes moves.
    game: Option<Game>,
}

pub(in crate::tui) fn open(context: &mut Context, screen: &dyn Activity) {
    let visitor = &context.visitor;
    let text = visitor.text();
    let mut actions = screen.actions(visitor);
    let takes_moves = actions.contains(&Action::MoveDialog);
    actions.retain(|&action| action != Action::Palette && action.direction().is_none());
    actions.sort_by_key(|action| action.group() == Group::Around);
    let mut all = Vec::new();
    for action in actions {
        let aside = visitor.key_for(action).unwrap_or_default();
        all.push(Entry { deed: Deed::Run(action), name: text.action(action), aside });
    }
    let mut heading = String::new();
    for (index, row) in settings::form(visitor).sheet(text).rows.into_iter().enumerate() {
        let name = text.labelled(&heading, &row.label);
        match row.value {
            Some(aside) => all.push(Entry { deed: Deed::Set(index), name, aside }),
            None => heading = row.label,
        }
    }
    let (listed, game) = (all.clone(), takes_moves.then_some(visitor.game));
    context.open(Palette { all, listed, selected: 0, typed: TextField::default(), game });
}

impl Palette {
    /// A move comes first, legal or not, so that Enter can say what is wrong with it.
    fn narrow(&mut self, text: Text) {
        let typed = self.typed.value();
        let mut fitting = Vec::from_iter(self.all.iter().filter_map(|entry| {
            let by_id =
                if let Deed::Run(action) = entry.deed { fit(typed, action.id()) } else { None };
            Some((fit(typed, &entry.name).or(by_id.map(|it| it.max(Fit::Within)))?, entry))
        }));
        if fitting.iter().any(|&(fit, _)| fit < Fit::Mistyped) {
            fitting.retain(|&(fit, _)| fit < Fit::Mistyped);
        }
        fitting.sort_by_key(|&(fit, _)| fit);
        self.listed = fitting.into_iter().map(|(_, entry)| entry.clone()).collect();
        if let (Some(mv), Some(game)) = (Text::move_named(typed), self.game)
            && matches!((mv, game.has_gravity()), (Move::Place(_), false) | (Move::Drop(_), true))
        {
            let name = text.palette_play(&text.spoken_move(mv));
            self.listed.insert(0, Entry { deed: Deed::Play(mv), name, aside: String::new() });
        }
        self.selected = 0;
    }
}

impl Dialog for Palette {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if matches!(input, Input::Key(Key::Backspace)) && self.typed.value().is_empty() {
            context.close();
        } else if self.typed.handle(&input) {
            self.narrow(context.text());
        } else if list::pick_at_once(&mut self.selected, self.listed.len(), &input, context) {
            context.close();
            match self.listed[self.selected].deed {
                Deed::Play(mv) => context.play(mv),
                Deed::Run(action) => context.run(action),
                Deed::Set(row) => settings::open(context, row),
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let Canvas { look, text, .. } = *canvas;
        // It shrinks from below, so the field stands still and the board comes into view.
        let most = centred(visitor.body(), SIZE);
        let height = most.height.min(self.listed.len().max(1) as u16 + OTHER_ROWS);
        let pane = Rect { y: visitor.body().y, height, ..most };
        let inside = padded(canvas.pane(pane, &text.palette_title(), look.accent()));
        let [head, list] = inside.layout(&Layout::vertical([Length(1), Fill(1)]));
        let field = canvas.write(head, ": ", look.accent());
        canvas.text_field(field, &self.typed);
        if self.listed.is_empty() {
            canvas.write(list, &text.nothing_matches(), look.faint());
        }
        Picker::new(self.listed.len(), self.selected).draw(canvas, list, |index| {
            let Entry { deed, name, aside } = self.listed[index].clone();
            let style = if matches!(deed, Deed::Run(_)) { look.accent() } else { look.faint() };
            Item::new(name).aside(Span::styled(aside, style))
        });
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(1, UP_DOWN, Text::short_select).enter(Text::short_ok).esc(Text::short_cancel);
    }

    fn manner(&self) -> Manner {
        Manner::Text
    }
}
