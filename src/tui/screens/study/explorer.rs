//! The explorer: what was played in a position, and the games that reached it.

use std::ops::Range;
use std::time::Instant;

use crate::coach::{leads_to_a_name, position_name};
use crate::explorer::{Filter, Findings, Library, LibraryError, Line, Tally, distinct_moves};
use crate::game::{Move, NodeId, Position, Record};
use crate::play::{Step, Table};
use crate::settings::{Action, Key, Scope};
use crate::storage::Folders;
use crate::text::Text;
use crate::tui::activity::{Activity, Subject};
use crate::tui::context::{Context, Destination, Detour, Message};
use crate::tui::dialogs::{filter, openings};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::moved_in_list;
use crate::tui::input::{Input, Target};
use crate::tui::list::Picker;
use crate::tui::table_view::TableView;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

#[rustfmt::skip]
const ACTIONS: &[Action] = {
    use Action::*;
    &[
        Left, Down, Up, Right, Place, Back, Forward, Undo, Redo, ToStart, ToPresent, SwitchPane,
        MoveDialog, Copy, Analysis, StepIntoLine, NewGame, FilterGames, ExportPosition, Rotate,
        Mirror, MoveNumbers, KeepOpening, ForgetOpening, AnalyseToEnd,
    ]
};

/// What the library is asked.
#[derive(Clone, PartialEq)]
struct Search {
    position: Position,
    filter: Filter,
    /// The games that are in view.
    listed: Range<usize>,
}

impl Search {
    fn run(&self, folders: &Folders) -> Result<Found, LibraryError> {
        let library = Library::open(folders)?;
        let findings = library.explore(&self.position, &self.filter)?;
        let games = library.games(&self.position, &self.filter, self.listed.clone())?;
        Ok(Found { findings, games, fault: None })
    }
}

#[derive(Default)]
pub(super) struct Found {
    findings: Findings,
    games: Vec<Record>,
    pub(super) fault: Option<LibraryError>,
}

pub(super) struct MoveRow {
    pub(super) mv: Move,
    pub(super) tally: Tally,
    /// Of the opening that it makes, or after an arrow of the main one ahead.
    pub(super) name: Option<String>,
}

pub(in crate::tui) struct ExplorerScreen {
    /// The line that has been followed. It is not saved.
    pub(super) view: TableView,
    pub(super) filter: Filter,
    asked: Option<Search>,
    pub(super) found: Found,
    pub(super) selected_move: usize,
    /// `None` while the moves have the focus.
    pub(super) selected_game: Option<usize>,
}

impl ExplorerScreen {
    /// At `shown`, with the rest of its line ahead.
    pub(in crate::tui) fn new(game: &Record, shown: NodeId, filter: Filter, now: Instant) -> Self {
        let mut view = TableView::at(Table::new(game.line_alone(shown), now));
        view.takes_lines = true;
        view.game.set_analysing(true);
        let found = Found::default();
        ExplorerScreen { view, filter, asked: None, found, selected_move: 0, selected_game: None }
    }

    /// The played moves, then those of named openings, then the rest. The engine's values leave
    /// the order alone, so that no row moves under the selection.
    pub(super) fn rows(&self) -> Vec<MoveRow> {
        let (position, played) = (self.view.game.shown_position(), &self.found.findings.moves);
        let rank = |mv| played.iter().position(|played| played.mv == mv);
        let mut moves = distinct_moves(&position);
        moves.sort_by_cached_key(|&mv| {
            let is_named = position.after(mv).is_ok_and(|after| leads_to_a_name(&after));
            (rank(mv).unwrap_or(usize::MAX), !is_named)
        });
        let row = |mv| MoveRow {
            mv,
            tally: rank(mv).map(|rank| played[rank].tally).unwrap_or_default(),
            name: position.after(mv).ok().and_then(name_at_or_after),
        };
        moves.into_iter().map(row).collect()
    }

    pub(super) fn game_count(&self) -> usize {
        self.found.findings.tally.games as usize
    }

    /// By its place among all that were found, if it is in view.
    pub(super) fn game(&self, place: usize) -> Option<&Record> {
        self.found.games.get(place.checked_sub(self.asked.as_ref()?.listed.start)?)
    }

    fn select(&mut self, key: Key) {
        let length =
            if self.selected_game.is_some() { self.game_count() } else { self.rows().len() };
        let selected = self.selected_game.as_mut().unwrap_or(&mut self.selected_move);
        *selected = moved_in_list(*selected, length, key).unwrap_or(*selected);
    }

    fn choose(&mut self, context: &mut Context) {
        match self.selected_game {
            None if let Some(row) = self.rows().get(self.selected_move) => context.play(row.mv),
            Some(place) if let Some(mut record) = self.game(place).cloned() => {
                let shown = record.current();
                record.go_to(record.end());
                let detour = Detour { record, shown, is_kept: true, analyses: false };
                context.go(Destination::Detour(detour));
            }
            _ => {}
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            _ if self.view.is_listing_moves() => self.view.handle(input, context),
            Input::Key(Key::Backspace) => context.run(Action::Back),
            Input::Key(key @ (Key::PageUp | Key::PageDown)) | Input::Scroll(key, _) => {
                self.select(key)
            }
            Input::Key(key @ (Key::Home | Key::End)) if self.selected_game.is_some() => {
                self.select(key)
            }
            Input::Click(Target::Row(index)) => {
                self.selected_game = None;
                self.selected_move = index;
                self.choose(context);
            }
            Input::Click(Target::Button(place)) => {
                if self.selected_game.replace(place) == Some(place) {
                    self.choose(context);
                }
            }
            _ => self.view.handle(input, context),
        }
    }

    fn run(&mut self, action: Action, context: &mut Context) {
        let game = &mut self.view.game;
        match action {
            Action::Up => self.select(Key::Up),
            Action::Down => self.select(Key::Down),
            Action::Place => self.choose(context),
            Action::Right if self.selected_game.is_none() => self.choose(context),
            Action::Left | Action::Back | Action::Undo => {
                game.browse(Step::Back(1));
                // A pass is played by itself, so there is nothing to choose before one.
                if game.shown_position().must_pass() {
                    game.browse(Step::Back(1));
                }
            }
            Action::Right | Action::Forward | Action::Redo => game.browse(Step::Forward(1)),
            Action::SwitchPane => {
                self.selected_game =
                    (self.selected_game.is_none() && self.game_count() > 0).then_some(0);
            }
            Action::FilterGames => filter::open(context, &self.filter),
            Action::NewGame => {
                let start = game.record().position_at(NodeId::START);
                openings::play_from(context, start, game.record().moves_to(game.shown()));
            }
            _ => self.view.run(action, context),
        }
    }

    fn follow_up(&mut self, context: &mut Context) {
        self.view.follow_up(context);
        let position = self.view.game.shown_position();
        let is_same = |asked: &Search| asked.position == position && asked.filter == self.filter;
        if !self.asked.as_ref().is_some_and(is_same) {
            self.selected_move = 0;
            self.selected_game = None;
        }
        let area = self.panes(&context.visitor).game_rows();
        let first = Picker::new(self.game_count(), self.selected_game).in_view(area, |_| 1).start;
        let listed = first..first + usize::from(area.height);
        let search = Search { position, filter: self.filter.clone(), listed };
        if self.asked.replace(search.clone()).as_ref() != Some(&search)
            && let Some(files) = context.files()
        {
            let failed = |fault| Found { fault: Some(fault), ..Found::default() };
            self.found = search.run(&files.folders).unwrap_or_else(failed);
        }
    }
}

impl Activity for ExplorerScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Input(input) => self.handle(input, context),
            Message::StepOut => context.go(Destination::Back),
            Message::Run(action) => self.run(action, context),
            Message::Point(square) => {
                let row = self.rows().iter().position(|row| row.mv == Move::Place(square));
                self.selected_move = row.unwrap_or(self.selected_move);
            }
            Message::Filter(filter) => self.filter = filter,
            Message::Settled => self.follow_up(context),
            message => self.view.update(message, context),
        }
    }

    fn subject(&self) -> Subject {
        Subject { arrows_browse: true, ..Subject::of(&self.view) }
    }

    fn view(&self) -> Option<&TableView> {
        Some(&self.view)
    }

    fn offers(&self, action: Action) -> bool {
        action != Action::Explorer
            && (action.is_within(Scope::Elsewhere) || ACTIONS.contains(&action))
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let picture = self.view.picture(visitor);
        if self.view.is_listing_moves() {
            return picture.draw(canvas);
        }
        self.draw_panes(canvas, visitor, picture);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.view.bare_tips(tips, |tips| {
            tips.keys(6, UP_DOWN, Text::short_select);
            if self.selected_game.is_some() {
                tips.action(0, Action::Place, Text::short_open);
                tips.action(1, Action::SwitchPane, Text::short_moves);
            } else {
                tips.action(0, Action::Place, Text::short_play);
                tips.action(1, Action::Left, Text::short_back);
                tips.action(1, Action::SwitchPane, Text::short_games);
            }
            tips.action(5, Action::KeepOpening, Text::short_keep_opening);
            tips.action(3, Action::FilterGames, Text::short_filter);
            tips.keys(4, &[Key::Esc], Text::short_leave);
        });
    }
}

/// Of the names ahead, the one that most named lines go on from is the main one.
fn name_at_or_after(position: Position) -> Option<String> {
    if let Some(name) = position_name(&position) {
        return Some(name.to_owned());
    }
    let mut ahead = Vec::new();
    let mut open = vec![position];
    while let Some(next) = open.pop() {
        match position_name(&next) {
            Some(name) => ahead.extend(Line::named(name)),
            None if leads_to_a_name(&next) => {
                open.extend(next.legal_moves().into_iter().filter_map(|mv| next.after(mv).ok()));
            }
            None => {}
        }
    }
    let main = ahead.into_iter().max_by_key(|line| line.family().len())?;
    Some(format!("→ {}", main.name))
}
