//! An event's page: its standings, its games, and what the visitor can do.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::deeds::{self, Deed};
use super::{panes, wall};
use crate::front::lobby::{Attendance, EventRequest, EventView, PlayerId, Request, Stage, TableId};
use crate::settings::{Action, Choice as _, Key, Scope};
use crate::text::Text;
use crate::tui::activity::Activity;
use crate::tui::context::{Context, Message};
use crate::tui::draw::canvas::{BORDERS, Canvas, padded, split_bottom, wrap};
use crate::tui::input::Input;
use crate::tui::list::{Item, Picker};
use crate::tui::screens::cursor::{Cursor, Panes};
use crate::tui::screens::lobby::draw_talk;
use crate::tui::screens::notice;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

/// A narrower window has the panes one above the other.
const WIDE: u16 = 68;
/// From this height on, the selected game's board shows below the list.
const TALL: u16 = 28;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pane {
    Deeds,
    Games,
    Standings,
}

#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Deed(Deed),
    Game(TableId),
    Player(PlayerId),
}

impl Panes for Pane {
    type News = Attendance;
    type Choice = Choice;

    const ALL: &[Pane] = &[Pane::Deeds, Pane::Games, Pane::Standings];

    fn choices(self, attendance: &Attendance) -> Vec<Choice> {
        let event = &attendance.event;
        match self {
            Pane::Deeds => Deed::all(attendance).into_iter().map(Choice::Deed).collect(),
            Pane::Games => event.boards.iter().map(|board| Choice::Game(board.table)).collect(),
            Pane::Standings => event.standings.iter().map(|it| Choice::Player(it.player)).collect(),
        }
    }
}

#[derive(Default)]
pub(in crate::tui) struct EventScreen {
    cursor: Option<Cursor<Pane>>,
    shows_cross_table: bool,
}

impl EventScreen {
    /// With its row. Where the chosen thing has gone, it is back at the top of the menu, or of the
    /// cross table while that hides the menu.
    fn cursor(&self, attendance: &Attendance) -> (Cursor<Pane>, usize) {
        let held = self.cursor.and_then(|cursor| Some((cursor, cursor.index(attendance)?)));
        let pane = if self.shows_cross_table { Pane::Standings } else { Pane::Deeds };
        held.unwrap_or((Cursor::at_top(pane, attendance), 0))
    }

    fn handle(&mut self, input: Input, attendance: &Attendance, context: &mut Context) {
        let (mut cursor, _) = self.cursor(attendance);
        match input {
            Input::Key(Key::Esc) if attendance.is_wall => {
                context.ask_club(Request::Event(EventRequest::Look(attendance.event.card.id)))
            }
            Input::Key(key) if attendance.is_wall => context.run_key(key),
            _ if attendance.is_wall => {}
            Input::Key(Key::Esc) if self.shows_cross_table => {
                let choice = Some(Choice::Deed(Deed::CrossTable));
                self.cursor = Some(Cursor { pane: Pane::Deeds, choice });
                self.shows_cross_table = false;
            }
            Input::Key(Key::Esc) => context.ask_club(Request::Event(EventRequest::LookAway)),
            _ => {
                let is_chosen = cursor.handle(input, attendance, context);
                self.cursor = Some(cursor);
                self.shows_cross_table &= cursor.pane == Pane::Standings;
                if is_chosen {
                    self.choose(attendance, context);
                }
            }
        }
    }

    fn choose(&mut self, attendance: &Attendance, context: &mut Context) {
        let EventView { boards, standings, .. } = &*attendance.event;
        let (cursor, row) = self.cursor(attendance);
        match cursor.choice {
            Some(Choice::Deed(Deed::CrossTable)) => {
                self.cursor = Some(Cursor::at_top(Pane::Standings, attendance));
                self.shows_cross_table = true;
            }
            Some(Choice::Deed(deed)) => deed.carry_out(attendance, context),
            Some(Choice::Game(_)) => deeds::choose_game(attendance, &boards[row], context),
            Some(Choice::Player(_)) => deeds::choose_player(attendance, &standings[row], context),
            None => {}
        }
    }

    fn draw_pane(&self, canvas: &mut Canvas, area: Rect, pane: Pane, attendance: &Attendance) {
        let Canvas { look, text, .. } = *canvas;
        let title = match pane {
            Pane::Deeds => text.event_menu(),
            Pane::Games => text.lobby_games(),
            Pane::Standings if self.shows_cross_table => text.event_deed(Deed::CrossTable.id()),
            Pane::Standings => text.event_standings(),
        };
        let (cursor, selected) = self.cursor(attendance);
        let is_focused = cursor.pane == pane;
        let inside = padded(canvas.pane(area, &title, look.border(is_focused)));
        let choices = pane.choices(attendance);
        let own = choices.iter().position(|&choice| choice == Choice::Player(attendance.me));
        let target = |row| pane.target(row);
        let picker = Picker::new(choices.len(), if is_focused { Some(selected) } else { own });
        let picker = picker.highlighting(is_focused).with_targets(&target);
        match pane {
            Pane::Deeds => {
                let deeds = Deed::all(attendance);
                picker.draw(canvas, inside, |row| Item::new(text.event_deed(deeds[row].id())));
            }
            Pane::Games => panes::draw_games(canvas, inside, &attendance.event, picker),
            Pane::Standings => panes::draw_standings(canvas, inside, attendance, picker),
        }
    }

    fn draw_panes(&self, canvas: &mut Canvas, area: Rect, attendance: &Attendance) {
        let event = &attendance.event;
        let (cursor, row) = self.cursor(attendance);
        let deeds_height = Length(Deed::all(attendance).len() as u16 + BORDERS);
        if area.width < WIDE {
            let lower = if cursor.pane == Pane::Games { Pane::Games } else { Pane::Standings };
            let [deeds, rest] = area.layout(&Layout::vertical([deeds_height, Fill(1)]));
            self.draw_pane(canvas, deeds, Pane::Deeds, attendance);
            return self.draw_pane(canvas, rest, lower, attendance);
        }
        let [mut standings, right] = area.layout(&Layout::horizontal([Fill(5), Fill(4)]));
        let [deeds, mut games] = right.layout(&Layout::vertical([deeds_height, Fill(1)]));
        if !attendance.talk.remarks.is_empty() {
            let [above, talk] = standings.layout(&Layout::vertical([Fill(2), Fill(1)]));
            draw_talk(canvas, talk, &attendance.talk);
            standings = above;
        }
        self.draw_pane(canvas, standings, Pane::Standings, attendance);
        self.draw_pane(canvas, deeds, Pane::Deeds, attendance);
        if event.card.stage == Stage::Open && panes::draw_link(canvas, games, event) {
            return;
        }
        let selected = event.boards.get(if cursor.pane == Pane::Games { row } else { 0 });
        let live = event.live.iter().find(|game| selected.is_some_and(|it| it.table == game.id));
        if let (Some(game), TALL..) = (live, area.height) {
            let [list, board] = games.layout(&Layout::vertical([Fill(1), Fill(2)]));
            panes::draw_live(canvas, board, game);
            games = list;
        }
        self.draw_pane(canvas, games, Pane::Games, attendance);
    }
}

impl Activity for EventScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        let Some(attendance) = context.visitor.club.attendance.clone() else { return };
        match message {
            Message::Input(input) => self.handle(input.plain(), &attendance, context),
            Message::Run(Action::Copy) => Deed::CopyLine.carry_out(&attendance, context),
            Message::Run(Action::Say) => Deed::Talk.carry_out(&attendance, context),
            Message::Returned => context.ask_club(Request::LookAtLobby(false)),
            Message::Settled if attendance.event.due.is_some_and(|due| due > context.now()) => {
                context.wake_in(Duration::from_secs(1));
            }
            Message::Settled if attendance.is_wall => context.wake_in(wall::PAGE_TIME),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let Some(attendance) = &visitor.club.attendance else { return };
        let Canvas { look, text, .. } = *canvas;
        let legend = if self.shows_cross_table { text.event_table_legend() } else { String::new() };
        let (status, style) = notice(visitor, look.accent()).unwrap_or((legend, look.faint()));
        let body = panes::draw_heading(canvas, attendance, visitor);
        let height = wrap(&status, padded(body).width).len() as u16;
        let (room, foot) = split_bottom(body, height);
        canvas.paragraph(padded(foot), &status, style);
        if attendance.is_wall {
            wall::draw(canvas, room, attendance, visitor);
        } else if self.shows_cross_table {
            self.draw_pane(canvas, room, Pane::Standings, attendance);
        } else {
            self.draw_panes(canvas, room, attendance);
        }
    }

    fn offers(&self, action: Action) -> bool {
        matches!(action, Action::Copy | Action::Say) || matches!(action.scope(), Scope::Everywhere)
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        let attendance = tips.visitor.club.attendance.as_ref();
        if let Some(attendance @ Attendance { is_wall: false, .. }) = attendance {
            if let Some(choice) = self.cursor(attendance).0.choice {
                let is_deed = matches!(choice, Choice::Deed(_));
                tips.enter(if is_deed { Text::short_ok } else { Text::short_open });
            }
            tips.keys(3, UP_DOWN, Text::short_select).keys(1, &[Key::Tab], Text::lobby_short_pane);
        }
        tips.esc(Text::short_close).action(5, Action::Help, Text::short_help);
        tips.action(2, Action::Quit, Text::short_quit);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::front::lobby::{EventCard, EventId, Plan, System, Terms};
    use crate::game::{Game, Variant};

    #[test]
    fn an_empty_cross_table_leaves_nothing_for_enter_to_choose() {
        let terms = Terms { variant: Variant::standard(Game::Reversi), clock: None, rated: false };
        let (plan, stage) = (Plan::usual(System::Arena), Stage::Running);
        let event = EventView {
            card: EventCard { id: EventId(1), plan, terms, stage, round: 0, players: 0 },
            is_closed_to_newcomers: false,
            is_stopping: false,
            due: None,
            standings: Vec::new(),
            boards: Vec::new(),
            live: Vec::new(),
            join_line: String::new(),
            link: None,
            export_line: String::new(),
        };
        let attendance = Attendance {
            event: event.into(),
            me: PlayerId(1),
            is_organiser: false,
            is_wall: false,
            talk: Default::default(),
            way_back: None,
        };
        let cursor = Some(Cursor::at_top(Pane::Standings, &attendance));
        let chosen = |shows_cross_table| {
            EventScreen { cursor, shows_cross_table }.cursor(&attendance).0.choice
        };
        assert!(chosen(true).is_none());
        assert!(chosen(false) == Some(Choice::Deed(Deed::Join)));
    }
}
