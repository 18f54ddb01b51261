//! What the SSH door and the web door share: the sockets, the limits, and the way from a connection
//! to a [`Call`](super::call::Call) with a thread of its own. Only the doors use tokio.

mod gate;
mod input;
mod line;
mod socket;
mod throttle;

#[cfg(feature = "web")]
pub(super) use gate::Gate;
pub(super) use gate::Place;
pub(super) use input::{Heard, Input, window};
pub(super) use line::{Output, Porter};
pub(super) use socket::{
    KEEPALIVES_MISSED, PING_INTERVAL, accept, listen, runtime, stop_signal, throttled,
};
