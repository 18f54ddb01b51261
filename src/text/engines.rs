//! The words for external engines, matches, solving and the clipboard.

use std::io::ErrorKind;

use super::clean::clean;
use super::wording::Text;
use crate::protocol::{ClientError, ClientFault};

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
