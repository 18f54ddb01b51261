//! What the SSH door and the web door share: the sockets, the limits, and the way from a connection
//! to a [`Call`] with a thread of its own. Only the doors use tokio.

mod call;
mod input;
mod porter;
mod socket;

pub(super) use call::{Call, Caller, KeyOwner, Opening, Output, RemoteScreen, Stream};
pub(super) use input::{Heard, Input, window};
pub(super) use porter::{Place, Porter};
pub(super) use socket::{Doors, KEEPALIVES_MISSED, Listener, PING_INTERVAL, throttled};
#[cfg(feature = "web")]
pub(super) use {call::Encode, porter::Gate};
