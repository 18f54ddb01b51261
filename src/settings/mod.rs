//! The settings: their values, their file, and the flags that override them for one run.

mod actions;
mod bindings;
mod club;
mod colour;
mod file;
mod keys;
mod preferences;
mod read;
mod sections;
mod value;
mod values;
mod write;

#[cfg(test)]
mod tests;

pub(crate) use actions::{Action, Group, Permission, Scope, define_deeds};
pub(crate) use bindings::Bindings;
#[cfg(feature = "web")]
pub(crate) use club::WebUrl;
pub(crate) use colour::{Hue, Paint, Rgb, Theme};
pub(crate) use file::{SettingsError, export, import, load, store};
pub(crate) use keys::Key;
pub(crate) use preferences::Preferences;
#[cfg(test)]
pub(crate) use read::KNOWN;
pub(crate) use read::{Fault, Loaded, Problem};
pub(crate) use sections::{Animations, Board, Settings};
#[cfg(feature = "club")]
pub(crate) use value::choices;
pub(crate) use value::{Allowed, Choice, Refusal, Value};
pub(crate) use values::{
    ColourTier, Depth, DiscSize, DiscStyle, Handicap, IdleSeconds, LanguageChoice, Megabytes, Name,
    Opening, Pace, SeatChoice, Seconds, Switch, Threads, Whole,
};
#[cfg(feature = "club")]
pub(crate) use {club::PublicName, sections::ClubSettings};
