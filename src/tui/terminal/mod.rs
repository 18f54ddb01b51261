//! The process's own terminal: the only part of the interface that has standard output, signals,
//! the environment and statics.

mod input;
mod local;
mod modes;
#[cfg(unix)]
mod signals;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

#[cfg(all(test, target_os = "linux"))]
mod tests;

pub(crate) use local::LocalTerminal;
