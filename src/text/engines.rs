//! The words for what goes wrong with an external engine.

use super::clean::clean;
use super::wording::Text;
use crate::protocol::{ClientError, ClientFault};

impl Text {
    /// In one line.
    pub(crate) fn engine_error(self, error: &ClientError) -> String {
        let mut fault = self.engine_fault(&error.fault, &error.engine);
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
}
