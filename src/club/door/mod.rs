//! What the SSH door and the web door share: the sockets, the limits, and the way from a connection
//! to a [`Call`](super::call::Call) with a thread of its own. Only the doors use tokio.

mod gate;
mod input;
mod line;
mod socket;
mod throttle;

pub(super) use gate::{Gate, Place};
pub(super) use input::{Heard, Input, window};
pub(super) use line::{Output, Porter};
pub(super) use socket::{accept, listen, runtime, stop_signal, throttled};
