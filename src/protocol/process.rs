//! A running engine, which may die, hang or flood us at any moment.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use wait_timeout::ChildExt;

use super::command::EngineCommand;
use super::fault::ClientFault;
use super::lines::{self, Pace, Paced};
use crate::engine::Stop;

const STOP_CHECK_INTERVAL: Duration = Duration::from_millis(10);
/// For an engine that has closed its output to say why.
const TIME_TO_EXIT: Duration = Duration::from_secs(2);

/// Dropping it ends the engine, and on Unix whatever that has started.
#[derive(Debug)]
pub(super) struct Process {
    engine: Child,
    keeper: Option<Keeper>,
    pace: Pace,
    answers: Receiver<io::Result<String>>,
    last_words: Receiver<String>,
}

/// Leads the engine's process group, and kills the group when its input closes. So an engine
/// behind a script ends with us, even if we are killed.
#[derive(Debug)]
struct Keeper(Child);

impl Process {
    pub(super) fn start(command: &EngineCommand) -> Result<Process, ClientFault> {
        if let Some(folder) = command.folder.as_ref().filter(|folder| !folder.is_dir()) {
            return Err(ClientFault::NoFolder(folder.clone()));
        }
        Process::spawn(command).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => ClientFault::NotFound,
            kind => ClientFault::CannotStart((kind, error.to_string())),
        })
    }

    fn spawn(command: &EngineCommand) -> io::Result<Process> {
        let (answers, output) = io::pipe()?;
        let (complaints, errors) = io::pipe()?;
        let pace = Pace::default();
        let answers = lines::answers(Paced(answers, pace.clone()), command.protocol)?;
        let last_words = lines::last_words(Paced(complaints, pace.clone()))?;
        let mut command = command.prepare()?;
        command.stdin(Stdio::piped()).stdout(output).stderr(errors);
        let keeper = Keeper::of(&mut command);
        Ok(Process { engine: command.spawn()?, keeper, pace, answers, last_words })
    }

    /// It cannot block: a pipe holds far more than we send before we wait for an answer.
    pub(super) fn send(&mut self, line: &str) -> Result<(), ClientFault> {
        self.pace.store(0, Ordering::Relaxed);
        let to_engine = self.engine.stdin.as_mut().ok_or(ClientFault::Died)?;
        to_engine.write_all(format!("{line}\n").as_bytes()).map_err(|_| ClientFault::Died)
    }

    /// Skips lines until `wanted` makes something of one.
    pub(super) fn wait_for<T>(
        &self,
        limit: Duration,
        stop: &Stop,
        wanted: impl Fn(&str) -> Option<T>,
    ) -> Result<T, ClientFault> {
        let started = Instant::now();
        while !stop.is_raised() {
            match self.answers.recv_timeout(STOP_CHECK_INTERVAL) {
                Ok(Ok(line)) if let Some(found) = wanted(&line) => return Ok(found),
                Ok(Err(_)) => return Err(ClientFault::LineTooLong),
                Err(RecvTimeoutError::Disconnected) => return Err(ClientFault::Died),
                _ if started.elapsed() > limit => return Err(ClientFault::Silent(limit)),
                _ => {}
            }
        }
        Err(ClientFault::Stopped)
    }

    /// A line that has come and has not been taken.
    pub(super) fn waiting_line(&self) -> Option<String> {
        self.answers.try_recv().ok()?.ok()
    }

    /// Ends the engine after `fault`, and gives what it last wrote to standard error.
    pub(super) fn end(mut self, fault: &ClientFault) -> String {
        match fault {
            ClientFault::Stopped | ClientFault::Unsupported => return String::new(),
            ClientFault::Died => drop(self.engine.wait_timeout(TIME_TO_EXIT)),
            _ => {}
        }
        self.kill();
        self.last_words.recv_timeout(TIME_TO_EXIT).unwrap_or_default()
    }

    fn kill(&mut self) {
        // Either fails only if it has ended already.
        let _ = self.engine.kill();
        let _ = self.engine.wait();
        self.keeper = None;
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Keeper {
    #[cfg(unix)]
    fn of(engine: &mut Command) -> Option<Keeper> {
        use std::os::unix::process::CommandExt;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "trap '' HUP INT TERM TTIN TTOU; read line; kill -s KILL 0"]);
        shell.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let keeper = Keeper(shell.spawn().ok()?);
        engine.process_group(keeper.0.id().try_into().ok()?);
        Some(keeper)
    }

    #[cfg(not(unix))]
    fn of(_: &mut Command) -> Option<Keeper> {
        None
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        drop(self.0.stdin.take());
        let _ = self.0.wait_timeout(TIME_TO_EXIT);
    }
}
