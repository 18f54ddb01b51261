//! The words for external engines, matches, solving and the clipboard.

use std::io::ErrorKind;

use super::clean::clean;
use super::messages::messages;
use super::wording::Text;
use crate::game::Move;
use crate::protocol::{ClientError, ClientFault};

messages! {
    in "engines";

    engine_plays_reversi();
    no_engine_in_kiosk();
    match_needs_computers();
    match_result(first: &str, second: &str, wins: u32, draws: u32, losses: u32, percent: f64 as ".1");
    match_times(first: f64 as ".4", second: f64 as ".4");
    match_time_losses(first: u32, second: u32);
    about_match_clock();
    about_match_pgn();
    match_file_busy(path: &str);
    not_a_match_game(path: &str, number: usize);
    another_match(path: &str, terms: &str);
    at_line(line: usize, error: &str);
    solving(line: usize, lower: i32, upper: i32, nodes: &str);
    wrong_board();
    engine_tip();
    paste_too_long();
    no_clipboard(instead: &str);
    clipboard_blocked(instead: &str);
    export_instead();

    engine_not_set_up(engine: &str);
    engine_not_found(engine: &str);
    engine_cannot_start(engine: &str, reason: &str);
    engine_has_no_folder(engine: &str, folder: &str);
    engine_line_too_long(engine: &str);
    engine_wrote(fault: &str, words: &str);
    engine_died(engine: &str);
    engine_silent(engine: &str, seconds: u64);
    engine_refused(engine: &str, command: &str, answer: &str);
    engine_gave_no_move(engine: &str, answer: &str);
    engine_played_illegally(engine: &str, mv: Move, reason: &str);
    engine_unsupported(engine: &str);
    engine_resigns(engine: &str);
    engine_stopped(engine: &str);
}

impl Text {
    pub(crate) fn engine_error(self, ClientError { engine, fault }: &ClientError) -> String {
        clean(&self.engine_fault_words(engine, fault))
    }

    fn engine_fault_words(self, engine: &str, fault: &ClientFault) -> String {
        match fault {
            ClientFault::NotSetUp => self.engine_not_set_up(engine),
            ClientFault::CannotStart(ErrorKind::NotFound, _) => self.engine_not_found(engine),
            ClientFault::CannotStart(kind, reason) => {
                self.engine_cannot_start(engine, &self.system_error(*kind, reason))
            }
            ClientFault::NoFolder(folder) => self.engine_has_no_folder(engine, &self.path(folder)),
            ClientFault::LineTooLong => self.engine_line_too_long(engine),
            ClientFault::Explained(cause, words) => {
                self.engine_wrote(&self.engine_fault_words(engine, cause), words)
            }
            ClientFault::Died => self.engine_died(engine),
            ClientFault::Silent(limit) => self.engine_silent(engine, limit.as_secs()),
            ClientFault::Refused { command, answer } => {
                self.engine_refused(engine, command, answer)
            }
            ClientFault::NotAMove(answer) => self.engine_gave_no_move(engine, answer),
            ClientFault::Illegal(mv, reason) => {
                self.engine_played_illegally(engine, *mv, &self.illegal(*reason))
            }
            ClientFault::Unsupported => self.engine_unsupported(engine),
            ClientFault::Resigns => self.engine_resigns(engine),
            ClientFault::Stopped => self.engine_stopped(engine),
        }
    }
}
