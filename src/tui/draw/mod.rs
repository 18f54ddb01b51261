//! What every screen draws with. Nothing here knows a screen.

pub(super) mod board;
pub(super) mod canvas;
mod disc;
pub(super) mod figures;
pub(super) mod inks;
pub(super) mod look;
pub(super) mod motion;
#[cfg(feature = "club")]
pub(super) mod qr;
pub(super) mod scale;
pub(super) mod scene;
pub(super) mod square;
pub(super) mod widgets;
