//! An event's page: its standings, its games, and what the visitor can do.

use std::time::Duration;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::deeds::{self, Deed};
use super::{panes, wall};
use crate::front::lobby::{Attendance, EventRequest, Request, Stage};
use crate::settings::{Action, Key, Scope};
use crate::text::Text;
use crate::tui::activity::Activity;
use crate::tui::context::{Context, Message};
use crate::tui::draw::canvas::{Canvas, padded, wrap};
use crate::tui::draw::widgets::{cycled, moved_in_list};
use crate::tui::input::{Input, Target};
use crate::tui::list::{Item, Picker};
use crate::tui::screens::lobby::draw_remarks;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::{Notice, Visitor};

/// A narrower window has the panes one above the other.
const WIDE: u16 = 68;
const BORDERS: u16 = 2;
/// From this height on, the selected game's board shows below the list.
const TALL: u16 = 28;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Pane {
    #[default]
    Deeds,
    Games,
    Standings,
}

const PANES: [Pane; 3] = [Pane::Deeds, Pane::Games, Pane::Standings];

#[derive(Default)]
pub(in crate::tui) struct EventScreen {
    pane: Pane,
    /// In each pane.
    rows: [usize; PANES.len()],
    /// Kept by name, since the list changes by itself.
    deed: Option<Deed>,
    shows_cross_table: bool,
}

impl EventScreen {
    fn length(pane: Pane, attendance: &Attendance) -> usize {
        match pane {
            Pane::Deeds => Deed::all(attendance).len(),
            Pane::Games => attendance.event.boards.len(),
            Pane::Standings => attendance.event.standings.len(),
        }
    }

    fn row(&self, pane: Pane, attendance: &Attendance) -> usize {
        match pane {
            Pane::Deeds => {
                Deed::all(attendance).iter().position(|&it| Some(it) == self.deed).unwrap_or(0)
            }
            _ => self.rows[pane as usize].min(Self::length(pane, attendance).saturating_sub(1)),
        }
    }

    fn select(&mut self, pane: Pane, row: usize, attendance: &Attendance) {
        self.pane = pane;
        self.rows[pane as usize] = row;
        if pane == Pane::Deeds {
            self.deed = Deed::all(attendance).get(row).copied();
        }
    }

    fn handle(&mut self, input: Input, attendance: &Attendance, context: &mut Context) {
        let row = self.row(self.pane, attendance);
        match input {
            Input::Click(Target::Row(target)) if !attendance.is_wall => {
                let (pane, clicked) = (PANES[target % PANES.len()], target / PANES.len());
                let was_selected = (pane, clicked) == (self.pane, row);
                self.select(pane, clicked, attendance);
                if pane == Pane::Deeds || was_selected {
                    self.choose(attendance, context);
                }
            }
            Input::Key(key) => match context.visitor.keys().navigation(key) {
                Key::Esc => self.step_out(attendance, context),
                _ if attendance.is_wall => context.run_key(key),
                Key::Enter => self.choose(attendance, context),
                Key::Tab | Key::Right => self.turn_pane(1, attendance),
                Key::BackTab | Key::Left => self.turn_pane(-1, attendance),
                arrow => match moved_in_list(row, Self::length(self.pane, attendance), arrow) {
                    Some(row) => self.select(self.pane, row, attendance),
                    None => context.run_key(key),
                },
            },
            _ => {}
        }
    }

    fn turn_pane(&mut self, step: isize, attendance: &Attendance) {
        self.shows_cross_table = false;
        self.pane = PANES[cycled(self.pane as usize, step, PANES.len())];
        if Self::length(self.pane, attendance) == 0 {
            self.turn_pane(step, attendance);
        }
    }

    fn choose(&mut self, attendance: &Attendance, context: &mut Context) {
        let event = &attendance.event;
        let row = self.row(self.pane, attendance);
        match self.pane {
            Pane::Deeds => match Deed::all(attendance)[row] {
                Deed::CrossTable => (self.pane, self.shows_cross_table) = (Pane::Standings, true),
                deed => deed.carry_out(attendance, context),
            },
            Pane::Games if row < event.boards.len() => {
                deeds::choose_game(attendance, &event.boards[row], context)
            }
            Pane::Standings if row < event.standings.len() => {
                deeds::choose_player(attendance, &event.standings[row], context);
            }
            _ => {}
        }
    }

    fn step_out(&mut self, attendance: &Attendance, context: &mut Context) {
        if attendance.is_wall {
            context.ask_club(Request::Event(EventRequest::Look(attendance.event.card.id)));
        } else if std::mem::take(&mut self.shows_cross_table) {
            self.pane = Pane::Deeds;
        } else {
            context.ask_club(Request::Event(EventRequest::LookAway));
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
        let inside = padded(canvas.pane(area, &title, look.border(self.pane == pane)));
        let target = |row| Target::Row(row * PANES.len() + pane as usize);
        let own = attendance.event.standings.iter().position(|it| it.player == attendance.me);
        let row = match own {
            Some(own) if pane == Pane::Standings && self.pane != pane => own,
            _ => self.row(pane, attendance),
        };
        let picker = Picker::new(Self::length(pane, attendance), row);
        let picker = picker.highlighting(self.pane == pane).with_targets(&target);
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
        let deeds_height = Length(Self::length(Pane::Deeds, attendance) as u16 + BORDERS);
        if area.width < WIDE {
            let lower = if self.pane == Pane::Games { Pane::Games } else { Pane::Standings };
            let [deeds, rest] = area.layout(&Layout::vertical([deeds_height, Fill(1)]));
            self.draw_pane(canvas, deeds, Pane::Deeds, attendance);
            return self.draw_pane(canvas, rest, lower, attendance);
        }
        let [mut standings, right] = area.layout(&Layout::horizontal([Fill(5), Fill(4)]));
        let [deeds, mut games] = right.layout(&Layout::vertical([deeds_height, Fill(1)]));
        if !attendance.talk.remarks.is_empty() {
            let [above, talk] = standings.layout(&Layout::vertical([Fill(2), Fill(1)]));
            let inside =
                padded(canvas.pane(talk, &canvas.text.lobby_door("talk"), canvas.look.faint()));
            draw_remarks(canvas, inside, &attendance.talk.remarks);
            standings = above;
        }
        self.draw_pane(canvas, standings, Pane::Standings, attendance);
        self.draw_pane(canvas, deeds, Pane::Deeds, attendance);
        if event.card.stage == Stage::Open && panes::draw_link(canvas, games, event) {
            return;
        }
        let selected = event.boards.get(self.row(Pane::Games, attendance)).map(|it| it.table);
        let live = event.live.iter().find(|game| Some(game.id) == selected);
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
            Message::StepOut => self.step_out(&attendance, context),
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
        let look = canvas.look;
        let (status, style) = match &visitor.notice {
            Some(Notice::Info(words)) => (words.clone(), look.accent()),
            Some(notice) => (notice.words(), look.warning()),
            None if self.shows_cross_table => (canvas.text.event_table_legend(), look.faint()),
            None => (String::new(), look.faint()),
        };
        let body = panes::draw_heading(canvas, visitor.body(), attendance, visitor);
        let height = wrap(&status, padded(body).width).len() as u16;
        let [room, foot] = body.layout(&Layout::vertical([Fill(1), Length(height)]));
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
        if tips.visitor.club.attendance.as_ref().is_some_and(|it| !it.is_wall) {
            tips.enter(if self.pane == Pane::Deeds { Text::short_ok } else { Text::short_open });
            tips.keys(3, UP_DOWN, Text::short_select).keys(1, &[Key::Tab], Text::lobby_short_pane);
        }
        tips.esc(Text::short_close).action(5, Action::Help, Text::short_help);
        tips.action(2, Action::Quit, Text::short_quit);
    }
}
