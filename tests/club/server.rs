//! The real server, in a temporary folder. The benchmark includes this file too.

#![allow(dead_code, reason = "each includer uses a part")]

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

use rustix::process::Pid;
use tempfile::TempDir;

/// Dropping it kills the process.
pub struct Server {
    pub home: TempDir,
    pub process: Child,
    pub port: u16,
    /// The first three lines of its output.
    pub greeting: Vec<String>,
}

impl Server {
    /// `settings` are lines of the `[club]` section.
    pub fn start(settings: &str) -> Server {
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("config.toml"), format!("[club]\n{settings}")).unwrap();
        // An RSA key takes long to make, so the tests share the first one.
        let shared_key = Path::new(env!("CARGO_TARGET_TMPDIR")).join("host_key_rsa");
        let own_key = home.path().join("data/host_key_rsa");
        fs::create_dir(home.path().join("data")).unwrap();
        let is_first = fs::copy(&shared_key, &own_key).is_err();
        let (process, port, greeting) = spawn(&home);
        if is_first {
            let draft = shared_key.with_extension(process.id().to_string());
            fs::copy(own_key, &draft).and_then(|_| fs::rename(draft, shared_key)).unwrap();
        }
        Server { home, process, port, greeting }
    }

    /// With SIGKILL, if it still runs. The port changes.
    pub fn restart(&mut self) {
        self.kill();
        (self.process, self.port, self.greeting) = spawn(&self.home);
    }

    pub fn web_port(&self) -> u16 {
        self.greeting[1].strip_prefix("web on http://127.0.0.1:").unwrap().parse().unwrap()
    }

    pub fn kill(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.file("data/club.sqlite")).unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.file("log")).unwrap()
    }

    /// Runs `flipfour` with these words on this club's folder.
    pub fn command(&self, words: &str) -> Output {
        flipfour(&self.home, words).output().unwrap()
    }

    /// A line of `/proc/PID/status`, such as `VmRSS`, in kilobytes.
    pub fn kilobytes(&self, name: &str) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(name)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Its own environment is one that no visitor should inherit.
fn flipfour(home: &TempDir, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_flipfour"));
    command.env_clear().env("HOME", home.path()).env("NO_COLOR", "1").env("LANG", "C");
    command.current_dir(home.path()).args(words.split(' '));
    command.args(["--config", "config.toml", "--data", "data"]);
    command
}

fn spawn(home: &TempDir) -> (Child, u16, Vec<String>) {
    let log = File::options().create(true).append(true).open(home.path().join("log")).unwrap();
    let mut command = flipfour(home, "serve --listen 127.0.0.1:0");
    let mut process = command.stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let lines = BufReader::new(process.stdout.take().unwrap()).lines();
    let greeting: Vec<String> = lines.take(3).map(Result::unwrap).collect();
    let port = greeting.first().and_then(|line| line.strip_prefix("listening on 127.0.0.1:"));
    let port = port.unwrap_or_else(|| panic!("{:?}", fs::read_to_string(home.path().join("log"))));
    (process, port.parse().unwrap(), greeting)
}
