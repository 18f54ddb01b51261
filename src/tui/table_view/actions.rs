//! What each action does at a table.

use super::move_list::MoveList;
use super::state::{Focus, Role, TableView, report};
use crate::explorer::Repertoire;
use crate::formats::{Format, WriteError};
use crate::front::rematch;
use crate::game::{IllegalMove, NodeId, Record, Square};
use crate::play::{
    Command, HintStep, Patience, Refusal, Step, last_placement, next_variation, variation_of,
};
use crate::settings::Action;
use crate::tui::context::{Context, Destination, Effect, Message};
use crate::tui::dialogs::errand::Errand;
use crate::tui::dialogs::{comment, details, lines, players, prompt, question};
use crate::tui::draw::scene::targets;

impl TableView {
    pub(in crate::tui) fn run(&mut self, action: Action, context: &mut Context) {
        if let Err(refusal) = self.try_run(action, context) {
            report(refusal, context);
        }
    }

    fn try_run(&mut self, action: Action, context: &mut Context) -> Result<(), Refusal> {
        let text = context.text();
        let is_in_history = self.is_in_history();
        let game = &mut self.game;
        match action {
            Action::Left | Action::Up if is_in_history => game.browse(Step::Back(1)),
            Action::Right | Action::Down if is_in_history => game.browse(Step::Forward(1)),
            _ if let Some(direction) = action.direction() => {
                let variant = game.record().variant();
                game.viewer.cursor =
                    context.visitor.orientation.step(variant, game.viewer.cursor, direction);
            }
            Action::Place if is_in_history => {
                self.focus = Focus::Board;
                if game.is_browsing() {
                    context.command(Command::GoTo(game.shown()));
                }
            }
            Action::Place => context.play(game.shown_position().move_at(game.viewer.cursor)),
            Action::NextLegal => self.point_at_next_move(),
            Action::MoveDialog => {
                if let Some(obstacle) = self.obstacle() {
                    return Err(obstacle);
                }
                let list = MoveList::new(self.game.shown_position(), self.game.viewer.cursor);
                self.focus = Focus::Moves(list);
            }
            Action::Hint => game.ask_hint_step(HintStep::after(game.hint_step()))?,
            Action::Undo | Action::Redo => {
                (self.last_placement, self.premove) = (None, None);
                context.command(if action == Action::Undo { Command::Undo } else { Command::Redo });
            }
            Action::Back => game.browse(Step::Back(1)),
            Action::Forward => game.browse(Step::Forward(1)),
            Action::ToStart => game.browse(Step::Start),
            Action::ToPresent => game.browse(Step::Present),
            Action::SwitchPane if is_in_history => self.leave_history(),
            Action::SwitchPane => self.focus = Focus::History,
            Action::Analysis => game.set_analysing(!game.is_analysing()),
            Action::AnalyseToEnd => game.analyse(Patience::UntilExact),
            Action::NextVariation => match next_variation(game.record(), game.shown()) {
                Some(node) => {
                    game.show(node);
                    self.focus = Focus::History;
                }
                None => context.inform(text.no_variation()),
            },
            Action::MakeMainLine | Action::DeleteVariation => self.edit_variation(action, context),
            Action::KeepOpening if let Some(files) = context.files() => {
                match Repertoire::add(&files.folders, game.record(), game.shown()) {
                    Ok(added) => context.inform(text.opening_kept(added)),
                    Err(error) => context.warn(text.saving_failed(&error)),
                }
            }
            Action::ForgetOpening if let Some(files) = context.files() => {
                match Repertoire::remove(&files.folders, game.record(), game.shown()) {
                    Ok(from) => context.inform(text.opening_dropped(from)),
                    Err(error) => context.warn(text.saving_failed(&error)),
                }
            }
            Action::Copy => self.copy_moves(context),
            Action::Details => details::open(context, game.record()),
            Action::Comment => {
                let node = last_placement(game.record(), game.shown()).unwrap_or(NodeId::START);
                comment::open(context, game.record(), node);
            }
            Action::StepIntoLine => self.list_lines(context)?,
            Action::ExportPosition => {
                prompt::open(context, Errand::ExportPosition(game.record().clone(), game.shown()))
            }
            Action::SaveAs => prompt::open(context, Errand::Save(game.record().clone())),
            Action::Export => prompt::open(context, Errand::Export(game.record().clone())),
            Action::NewGame if game.table().ending().is_some() || self.role == Role::Guest => {
                let new_game = rematch(context.visitor.settings(), game.record());
                context.go(Destination::NewGame(new_game, game.series()));
            }
            Action::NewGame => context.run(Action::ChooseGame),
            Action::Players => players::open(context, game),
            Action::Pause => {
                let was_paused = game.is_paused();
                context.command(Command::Pause(!was_paused));
                if was_paused {
                    context.inform(text.resumed());
                }
            }
            Action::OneMove => game.play_one_move()?,
            Action::SwapSides => {
                context.command(Command::SwapSides);
                context.inform(text.sides_swapped());
            }
            Action::Resign if game.table().ending().is_some() => Err(IllegalMove::GameOver)?,
            Action::Resign => match self.own_side() {
                Some(side) => {
                    let words = text.ask_resign(&text.side(side));
                    question::ask(context, words, Message::Command(Command::Resign(side)));
                }
                None => context.warn(text.nobody_to_resign()),
            },
            _ => {}
        }
        Ok(())
    }

    fn list_lines(&mut self, context: &mut Context) -> Result<(), Refusal> {
        let game = &mut self.game;
        let shown = game.shown();
        game.table().check_open(shown)?;
        game.set_analysing(true);
        // After the last move, a line would not be a variation but the game.
        let can_keep = self.takes_lines && game.record().children(shown).next().is_some();
        match game.analysis() {
            Some(analysis) => lines::open(context, game.record(), shown, analysis, can_keep),
            None => context.inform(context.text().analyse_first()),
        }
        Ok(())
    }

    fn point_at_next_move(&mut self) {
        let position = self.game.shown_position();
        let has_rows = !position.variant().game().has_gravity();
        let order = |square: Square| (has_rows.then_some(square.row), square.column);
        let targets = targets(&position);
        let cursor = &mut self.game.viewer.cursor;
        let next = targets.iter().find(|&&square| order(square) > order(*cursor));
        *cursor = *next.or(targets.first()).unwrap_or(cursor);
        self.focus = Focus::Board;
    }

    fn edit_variation(&mut self, action: Action, context: &mut Context) {
        let text = context.text();
        let shown = self.game.shown();
        let Some(first) = variation_of(self.game.record(), shown) else {
            return context.inform(text.not_in_variation());
        };
        if action == Action::MakeMainLine {
            self.command(Command::Promote(shown), context);
            self.game.show(shown);
            return context.inform(text.made_main_line());
        }
        let words = text.ask_delete_variation(&text.numbered_move(self.game.record(), first));
        question::ask(context, words, Message::Command(Command::Delete(first)));
    }

    /// The line up to the shown position. Terminals never confirm a copy, so the status shows it too.
    fn copy_moves(&self, context: &mut Context) {
        let text = context.text();
        let record = self.game.record();
        let moves = record.moves_to(self.game.shown());
        let line = Record::of_line(record.position_at(NodeId::START), &moves);
        let transcript = match Format::Transcript.write(&line) {
            Err(WriteError::NoMoves) => return context.inform(text.no_moves_yet()),
            written => written.ok(),
        };
        let sent = transcript.as_deref().map_or_else(|| text.copied_as_pgn(), |it| text.copied(it));
        let instead = transcript.clone().unwrap_or_else(|| text.export_instead());
        context.inform(context.visitor.capabilities.copy_notice(text, sent, &instead));
        // Where there is no transcript, moves alone would mean another game.
        let copied = transcript.unwrap_or_else(|| Format::Pgn.write(&line).unwrap_or_default());
        context.effects.push(Effect::Copy(copied));
    }
}
