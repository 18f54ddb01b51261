//! Signals as events. The threads sleep in the kernel until one comes.

use std::io;
use std::sync::mpsc::SyncSender;
use std::thread::{Builder, sleep};
use std::time::Duration;

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::input::Arrival;
use super::{modes, system};
use crate::tui::connection::ConnectionEvent;

const TIME_TO_END: Duration = Duration::from_millis(500);
const TIME_TO_RESTORE: Duration = Duration::from_millis(200);

pub(super) fn watch(arrivals: &SyncSender<Arrival>) -> io::Result<()> {
    let mut signals = Signals::new([SIGCONT, SIGTSTP, SIGWINCH])?;
    let sender = arrivals.clone();
    Builder::new().name("signals".to_owned()).spawn(move || {
        for signal in &mut signals {
            let _ = sender.send(match signal {
                SIGWINCH => Arrival::Resized,
                SIGTSTP => Arrival::Event(ConnectionEvent::Suspend),
                _ => {
                    system::wait_for_foreground();
                    // A dead terminal is noticed at the next frame.
                    let _ = modes::enter();
                    Arrival::Event(ConnectionEvent::Repaint)
                }
            });
        }
    })?;

    // Apart from the others, which may wait for room in the queue or for `fg`.
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let sender = arrivals.clone();
    let wait = move || {
        if signals.forever().next().is_some() {
            end(sender);
        }
    };
    Builder::new().name("end".to_owned()).spawn(wait).map(drop)
}

/// Asks the runtime to end, and ends the process if that is stuck writing to a stalled line.
/// Every move has been saved before it was drawn.
fn end(arrivals: SyncSender<Arrival>) {
    // Each step may block for good, on a full queue or on the line.
    let _ = Builder::new().spawn(move || arrivals.send(Arrival::Event(ConnectionEvent::Closed)));
    sleep(TIME_TO_END);
    let _ = Builder::new().spawn(modes::close);
    sleep(TIME_TO_RESTORE);
    modes::leave_raw_mode();
    signal_hook::low_level::exit(0);
}
