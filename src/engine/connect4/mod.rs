//! Connect Four: its boards, its levels, and its play at full strength.

mod bits;
mod board;
mod general;
mod master;
pub(super) mod solver;

pub(super) use general::ConnectFourBoards;
pub(super) use master::ConnectFourMaster;
