//! What every screen does. One that shows a table leaves to that whatever it does not change.

use crate::coach::Idea;
use crate::game::{Game, Position, Variant};
use crate::settings::{Action, Choice};
use crate::tui::context::{Context, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::table_view::{Focus, TableView};
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

pub(in crate::tui) trait Activity {
    fn update(&mut self, message: Message, context: &mut Context);

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor);

    /// Whether `action` does anything here. The menus show the others faintly.
    fn offers(&self, action: Action) -> bool;

    /// The keys that matter most now.
    fn tips(&self, tips: &mut Tips<'_>);

    /// The actions that it offers and the visitor may use.
    fn actions(&self, visitor: &Visitor) -> Vec<Action> {
        let applies = |&action: &Action| self.offers(action) && visitor.permissions.allow(action);
        Action::ALL.iter().copied().filter(applies).collect()
    }

    fn view(&self) -> Option<&TableView> {
        None
    }

    fn subject(&self) -> Subject {
        self.view().map(Subject::of).unwrap_or_default()
    }
}

/// Where the help opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::tui) enum Page {
    Lobby,
    #[default]
    Keys,
    Rules(Variant),
}

/// What a screen is about, for whatever is opened from it.
#[derive(Default)]
pub(in crate::tui) struct Subject {
    /// For the colours, the rules and the puzzles.
    pub(in crate::tui) game: Option<Game>,
    /// One that the window must have room for.
    pub(in crate::tui) board: Option<Variant>,
    /// For the study desk, where no table has one.
    pub(in crate::tui) position: Option<Position>,
    /// For the lessons and the puzzles.
    pub(in crate::tui) idea: Option<Idea>,
    pub(in crate::tui) help: Page,
    /// Whether help from the engine counts against the player.
    pub(in crate::tui) is_exercise: bool,
    /// Whether the arrows step through the game, and not over the board.
    pub(in crate::tui) arrows_browse: bool,
}

impl Subject {
    pub(super) fn on(board: Variant) -> Subject {
        Subject { game: Some(board.game()), board: Some(board), ..Subject::default() }
    }

    pub(super) fn of(view: &TableView) -> Subject {
        let arrows_browse = matches!(view.focus, Focus::History);
        Subject { arrows_browse, ..Subject::on(view.game.record().variant()) }
    }
}
