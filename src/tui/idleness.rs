//! A guest who has walked away is warned, and then their place is freed.

use std::time::{Duration, Instant};

use super::context::{Context, Effect};
use super::visitor::Visitor;

const WARNING_TIME: Duration = Duration::from_secs(60);

pub(super) struct Idleness {
    pub(super) last_input: Instant,
}

impl Idleness {
    /// When the warning is due, and when the end. Only a guest has a limit.
    fn alarms(&self, visitor: &Visitor) -> Option<[Instant; 2]> {
        if visitor.has_menus() {
            return None;
        }
        let limit = visitor.settings().idle_limit()?;
        let end = self.last_input + limit;
        Some([end - WARNING_TIME.min(limit / 2), end])
    }

    pub(super) fn has_run_out(&self, visitor: &Visitor) -> bool {
        self.alarms(visitor).is_some_and(|[_, end]| end <= visitor.now)
    }

    pub(super) fn time_to_next_alarm(&self, visitor: &Visitor) -> Option<Duration> {
        let next = self.alarms(visitor)?.into_iter().find(|&alarm| alarm > visitor.now)?;
        Some(next - visitor.now)
    }

    pub(super) fn watch(&self, context: &mut Context) {
        match self.alarms(&context.visitor) {
            Some([_, end]) if end <= context.now() => context.effects.push(Effect::Quit),
            Some([warning, _]) if warning <= context.now() => {
                context.warn(context.text().idle_warning())
            }
            _ => {}
        }
    }
}
