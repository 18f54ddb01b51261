//! A tournament at the club: its page, and the wall.

mod deeds;
mod panes;
mod screen;
mod wall;

pub(super) use screen::EventScreen;
