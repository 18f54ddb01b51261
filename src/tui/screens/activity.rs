//! What every screen does. One that shows a table leaves to that whatever it does not change.

use std::any::Any;
use std::time::Duration;

use ratatui::layout::Size;

use crate::coach::Idea;
use crate::game::{Game, Move, NodeId, Record};
use crate::play::{Answer, Command};
use crate::settings::Action;
use crate::tui::context::{Context, Destination};
use crate::tui::dialogs::help::Page;
use crate::tui::draw::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::table_view::{LEAST_WINDOW, TableView};
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

/// The actions that need no game on the screen.
pub(super) const EVERYWHERE: &[Action] = {
    use Action::*;
    &[
        Lobby,
        Accept,
        Settings,
        ChangeKeys,
        SaveSettings,
        LoadSettings,
        ResetSettings,
        Menu,
        Help,
        Rules,
        Repaint,
        Suspend,
        Quit,
    ]
};
/// The actions that put another game or screen in the place of this one.
pub(super) const ELSEWHERE: &[Action] = {
    use Action::*;
    &[Open, Learn, Puzzles, Statistics, Explorer, Editor, ScoreSheet, Drill, FromOpening]
};

pub(in crate::tui) trait Activity: Any {
    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor);

    fn tips(&self, tips: &mut Tips<'_>);

    fn view(&self) -> Option<&TableView> {
        None
    }

    fn view_mut(&mut self) -> Option<&mut TableView> {
        None
    }

    /// Whether `action` does anything here. The menus show the others faintly.
    fn offers(&self, action: Action) -> bool {
        let is_general = EVERYWHERE.contains(&action)
            || ELSEWHERE.contains(&action)
            || (action == Action::Practise && self.idea().is_some());
        is_general || self.view().is_some_and(|_| TableView::ACTIONS.contains(&action))
    }

    /// May say why `action` is not offered.
    fn refuse(&self, _action: Action, _context: &mut Context) {}

    fn handle(&mut self, input: Input, context: &mut Context) {
        if self.view_mut().is_some_and(|view| view.handle(input, context).is_break()) {
            self.step_out(context);
        }
    }

    /// What Esc does: it leaves the innermost thing that the player is in.
    fn step_out(&mut self, context: &mut Context) {
        if self.view().is_some_and(|view| view.is_visit) {
            return context.go(Destination::Back);
        }
        self.view_mut().map(TableView::step_out);
    }

    fn run(&mut self, action: Action, context: &mut Context) {
        self.view_mut().into_iter().for_each(|view| view.run(action, context));
    }

    /// A move that the person has chosen, in whatever way.
    fn play(&mut self, mv: Move, context: &mut Context) {
        self.view_mut().into_iter().for_each(|view| view.play(mv, context));
    }

    fn command(&mut self, command: Command, context: &mut Context) {
        self.view_mut().map(|view| view.command(command, context));
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) {
        self.view_mut().map(|view| view.answer(answer, context));
    }

    /// What follows from the state, whichever message led to it.
    fn follow_up(&mut self, context: &mut Context) {
        self.view_mut().into_iter().for_each(|view| view.follow_up(context));
    }

    /// Another screen takes its place, or the program stops.
    fn cover(&mut self, context: &mut Context) {
        self.view_mut().into_iter().for_each(|view| view.put_away(context));
    }

    fn uncover(&mut self, context: &mut Context) {
        self.view_mut().into_iter().for_each(|view| view.take_up(context));
    }

    /// The game that the rules and the puzzles should be of.
    fn game(&self) -> Option<Game> {
        Some(self.view()?.game.record().variant().game())
    }

    /// The position that the explorer and the editor begin with.
    fn shown(&self) -> Option<(Record, NodeId)> {
        self.view().map(|view| (view.game.record().clone(), view.game.shown()))
    }

    /// The idea that the lessons and the puzzles should be on.
    fn idea(&self) -> Option<Idea> {
        None
    }

    /// Where the help opens.
    fn help_page(&self) -> Page {
        Page::Keys
    }

    fn least_window(&self, visitor: &Visitor) -> Size {
        self.view().map_or(LEAST_WINDOW, |view| view.least_window(visitor))
    }

    fn time_to_next_frame(&self, visitor: &Visitor) -> Option<Duration> {
        self.view()?.time_to_next_frame(visitor)
    }
}
