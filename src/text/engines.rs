//! The words for external engines, matches, solving and the clipboard.

use std::io::ErrorKind;

use super::clean::clean;
use super::wording::Text;
use crate::protocol::{ClientError, ClientFault};

impl Text {
    /// In one line.
    pub(crate) fn engine_error(self, error: &ClientError) -> String {
        let mut fault = self.engine_fault_words(&error.engine, &error.fault);
        if error.exchange.is_some() && matches!(error.fault, ClientFault::Silent(_)) {
            fault = self.bot_must_flush(&fault);
        }
        let words = &error.last_words;
        clean(&if words.is_empty() { fault } else { self.engine_wrote(&fault, words) })
    }

    /// With lines for what a bot was asked and what it answered.
    pub(crate) fn engine_report(self, error: &ClientError) -> String {
        let mut lines = vec![self.engine_error(error)];
        if let Some(exchange) = &error.exchange {
            let answer = exchange.answer.as_ref().map(|answer| self.bot_answer(&clean(answer)));
            lines.push(self.bot_request(&exchange.request));
            lines.push(answer.unwrap_or_else(|| self.bot_no_answer()));
        }
        lines.join("\n")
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
            ClientFault::Unasked(line) => self.bot_unasked(engine, line),
            ClientFault::Died => self.engine_died(engine),
            ClientFault::Silent(limit) => {
                self.engine_silent(engine, (limit.as_secs_f64() * 100.0).round() / 100.0)
            }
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
