//! What a guest has in the place of the history: the choices, and the rules.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::game::Game;
use crate::play::Session;
use crate::settings::Action;
use crate::tui::draw::canvas::{Canvas, padded, row, skip_columns, skip_rows, wrap};
use crate::tui::input::Target;
use crate::tui::visitor::Visitor;

pub(super) fn draw(canvas: &mut Canvas, game: &Session, visitor: &Visitor, pane: Rect) {
    let Canvas { look, text, .. } = *canvas;
    let kind = game.record().variant();
    let mut rest = padded(canvas.pane(pane, &text.guide_title(), look.faint()));
    let rules = text.basic_rules(kind);
    let level = game.opponent().map(|(_, level)| text.guide_level(&text.level(level)));
    let other = Game::ALL.iter().find(|&&other| other != kind.game());
    let other = other.map(|&other| text.guide_other_game(&text.game(other)));
    let choices = [(Action::NextLevel, level), (Action::ChooseGame, other)];
    let offered =
        |(action, words): (_, Option<_>)| Some((action, visitor.key_for(action)?, words?));
    let choices: Vec<(_, _, String)> = choices.into_iter().filter_map(offered).collect();
    let has_room = wrap(&rules, rest.width).len() + choices.len() < usize::from(rest.height);
    let rules = if has_room { rules } else { text.kind_in_brief(kind) };
    for (action, key, words) in &choices {
        canvas.target(row(rest, 0), Target::Action(*action));
        let after = canvas.write(rest, key, look.accent());
        canvas.write(skip_columns(after, 1), words, look.strong());
        rest = skip_rows(rest, 1);
    }
    let gap = !choices.is_empty() && wrap(&rules, rest.width).len() < usize::from(rest.height);
    canvas.paragraph(skip_rows(rest, gap.into()), &rules, Style::new());
}
