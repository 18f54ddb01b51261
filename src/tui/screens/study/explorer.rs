//! The explorer: what was played in a position, and the games that reached it.

use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::explorer_panes::{self, Panes};
use super::explorer_search::{Found, MoveRow, Search};
use crate::coach::opening_name;
use crate::explorer::Filter;
use crate::game::{Move, NodeId, Record};
use crate::play::{Session, Step, Table};
use crate::settings::{Action, Key, Scope};
use crate::text::Text;
use crate::tui::activity::{Activity, Subject};
use crate::tui::context::{Context, Destination, Detour, Message};
use crate::tui::dialogs::{filter, openings};
use crate::tui::draw::board;
use crate::tui::draw::canvas::{Canvas, lower_border, padded, skip_rows};
use crate::tui::draw::widgets::moved_in_list;
use crate::tui::input::{Input, Target};
use crate::tui::list::Picker;
use crate::tui::screens::notice;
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

pub(in crate::tui) struct ExplorerScreen {
    /// The line that has been followed. It is not saved.
    view: TableView,
    filter: Filter,
    asked: Option<Search>,
    found: Found,
    selected_move: usize,
    /// `None` while the moves have the focus.
    selected_game: Option<usize>,
}

impl ExplorerScreen {
    /// At `shown`, with the rest of its line ahead.
    pub(in crate::tui) fn new(game: &Record, shown: NodeId, filter: Filter, now: Instant) -> Self {
        let mut view = TableView::new(Session::at(Table::new(game.line_alone(shown), now)));
        view.takes_lines = true;
        view.game.set_analysing(true);
        let found = Found::default();
        ExplorerScreen { view, filter, asked: None, found, selected_move: 0, selected_game: None }
    }

    fn rows(&self) -> Vec<MoveRow> {
        self.found.rows(&self.view.game.shown_position())
    }

    fn panes(&self, visitor: &Visitor) -> Panes {
        Panes::new(self.view.game.record().variant(), visitor, self.selected_game.is_some())
    }

    fn game_count(&self) -> usize {
        self.found.findings.tally.games as usize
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
            Some(place) if let Some(mut record) = self.found.game(place).cloned() => {
                let shown = record.current();
                record.go_to(record.end());
                let detour = Detour { record, shown, is_kept: true, analyses: false };
                context.go(Destination::Detour(detour));
            }
            _ => {}
        }
    }

    fn draw_moves(&self, canvas: &mut Canvas, visitor: &Visitor, pane: Rect, rows: &[MoveRow]) {
        let Canvas { look, text, .. } = *canvas;
        let game = &self.view.game;
        let turn = game.shown_position().turn();
        let title = opening_name(game.record(), game.shown())
            .map_or_else(|| text.explorer_title(), |name| text.opening_called(name));
        let inside = padded(canvas.pane(pane, &title, look.border(self.selected_game.is_none())));
        let moves = game.record().moves_to(game.shown());
        let path = text.end_of_line(&moves, inside.width.saturating_sub(2).into());
        if !path.is_empty() {
            canvas.line(lower_border(pane), Line::raw(format!(" {path} ")).right_aligned());
        }
        let ended =
            || rows.is_empty().then(|| (text.headline(game.record(), game.shown()), look.strong()));
        let list = match notice(visitor, Style::new()).or_else(ended) {
            Some((words, style)) => canvas.paragraph(inside, &words, style),
            None => {
                explorer_panes::draw_move_headings(canvas, inside, turn);
                skip_rows(inside, 1)
            }
        };
        let selected = self.selected_game.is_none().then_some(self.selected_move);
        explorer_panes::draw_moves(canvas, list, rows, selected, game);
    }

    fn draw_games(&self, canvas: &mut Canvas, panes: &Panes) {
        let Canvas { look, text, .. } = *canvas;
        let title = text.games_found(self.game_count(), &self.filter);
        canvas.pane(panes.games, &title, look.border(self.selected_game.is_some()));
        let area = panes.game_rows();
        let position = self.view.game.shown_position();
        explorer_panes::draw_games(canvas, area, &self.found, &position, self.selected_game);
        if let Some(fault) = &self.found.fault {
            canvas.paragraph(area, &text.library_error(fault), look.warning());
        } else if self.game_count() == 0 {
            canvas.paragraph(area, &text.no_game_here(), look.faint());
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
            self.found = search.run(&files.folders);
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
        let mut picture = self.view.picture(visitor);
        if self.view.is_listing_moves() {
            return picture.draw(canvas);
        }
        let rows = self.rows();
        let scene = &mut picture.scene;
        scene.labels.clear();
        scene.withdraw_invitation();
        let selected = rows.get(self.selected_move);
        if let Some(square) = selected.and_then(|row| scene.position.target(row.mv)) {
            scene.invite(square, visitor.settings());
        }
        let panes = self.panes(visitor);
        let title = picture.headline.unwrap_or_default();
        match panes.is_framed {
            true => board::draw_in_pane(canvas, scene, panes.board, &title, canvas.look.faint()),
            false => board::draw(canvas, scene, panes.board),
        }
        self.draw_moves(canvas, visitor, panes.moves, &rows);
        self.draw_games(canvas, &panes);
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
