//! OpenSSH's client, with nothing of the user's own: no settings, agent, keys or known hosts.

use std::process::{Command, Output};

use crate::pty::{self, Pty};
use crate::server::Server;

impl Server {
    /// Makes the key on first use.
    pub fn key(&self, name: &str) -> String {
        let file = self.file(&format!("key-{name}"));
        if !file.exists() {
            let kind = ["rsa", "ecdsa"].into_iter().find(|&kind| kind == name).unwrap_or("ed25519");
            let mut keygen = pty::command("ssh-keygen", self.home.path());
            assert!(
                keygen
                    .args(["-q", "-N", "", "-t", kind, "-f"])
                    .arg(&file)
                    .status()
                    .unwrap()
                    .success()
            );
        }
        file.display().to_string()
    }

    /// `key` is a file, and `arguments` are those after the options of these tests.
    pub fn ssh(&self, key: Option<&str>, arguments: &str) -> Command {
        let mut command = pty::command("ssh", self.home.path());
        command.args(["-F", "/dev/null", "-p", &self.port.to_string()]);
        for option in [
            "IdentityAgent=none",
            "IdentitiesOnly=yes",
            "StrictHostKeyChecking=accept-new",
            "GlobalKnownHostsFile=/dev/null",
            "HostKeyAlias=club",
            "SendEnv=LANG",
            "LogLevel=ERROR",
            &format!("UserKnownHostsFile={}", self.file("known_hosts").display()),
            &format!("IdentityFile={}", key.unwrap_or("none")),
        ] {
            command.args(["-o", option]);
        }
        command.args(arguments.split_whitespace());
        command
    }

    /// `ssh -t name@host command`, with that name's key. A first login agrees to the name.
    pub fn visit(&self, name: &str, command: &str) -> Pty {
        const QUESTION: &str = "Play under this name?";
        let is_first = !self.file(&format!("key-{name}")).exists() && !command.starts_with("watch");
        let mut pty =
            Pty::spawn(self.ssh(Some(&self.key(name)), &format!("-t {name}@127.0.0.1 {command}")));
        if is_first {
            pty.wait_for(QUESTION).send("\r").wait_gone(QUESTION);
        }
        pty
    }

    /// Types a line that the club has handed out.
    pub fn paste(&self, key: Option<&str>, line: &str) -> Pty {
        Pty::spawn(self.ssh(key, line.strip_prefix("ssh ").unwrap()))
    }

    /// `ssh host command`, with no terminal and a key that the club does not know.
    pub fn ask(&self, command: &str) -> Output {
        self.ssh(Some(&self.key("reader")), &format!("reader@127.0.0.1 {command}"))
            .output()
            .unwrap()
    }

    pub fn answer(&self, command: &str) -> String {
        let output = self.ask(command);
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// ann and bob ask for `command`. Returns them with the side to move first.
    pub fn pair(&self, command: &str) -> [Pty; 2] {
        in_order(["ann", "bob"].map(|name| self.visit(name, command)))
    }
}

pub fn in_order(mut pair: [Pty; 2]) -> [Pty; 2] {
    for pty in &mut pair {
        pty.wait_until("a game", |pty| pty.shows(" to move") && pty.shows("C say"));
    }
    pair.sort_by_key(|pty| !pty.shows("Your move"));
    pair
}

/// Drops discs in turn, starting with the first of `pair`, who is the one to move afterwards too.
pub fn play(pair: &mut [Pty; 2], columns: &str) {
    for column in columns.chars() {
        pair[0].wait_for("Your move").send(column.to_string()).wait_gone("Your move");
        pair.swap(0, 1);
    }
}

/// The command on the screen whose code begins with `prefix`.
pub fn line_with(pty: &mut Pty, prefix: &str) -> String {
    let text = pty.wait_for(prefix).text();
    let row = text.lines().find(|row| row.contains(prefix)).unwrap();
    row[row.find("ssh ").unwrap()..]
        .split(' ')
        .take(5)
        .collect::<Vec<_>>()
        .join(" ")
        .replace('│', "")
}
