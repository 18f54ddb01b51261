//! How an external engine is set up: its command line, its depth, and how long it is waited for.

use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fmt, io};

use crate::game::{BySide, Side, Variant};

/// A bot that an interpreter runs is named after its script.
const SCRIPTS: [&str; 12] =
    ["py", "js", "mjs", "ts", "rb", "pl", "php", "lua", "jl", "sh", "jar", "java"];
const LEAST_PATIENCE: Duration = Duration::from_secs(20);
/// An engine that is set to a depth can take many minutes over a move, and says nothing meanwhile.
const MOVE_TIMES_OF_PATIENCE: u32 = 900;
const USUAL_DEPTH: u32 = 12;
const USUAL_MOVE_TIME: Duration = Duration::from_secs(2);
const USUAL_BOT_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum Protocol {
    NBoard,
    Gtp,
    Bot,
}

impl Protocol {
    #[cfg(feature = "app")]
    pub(crate) const ALL: [Protocol; 3] = [Protocol::NBoard, Protocol::Gtp, Protocol::Bot];

    pub(crate) fn id(self) -> &'static str {
        self.into()
    }
}

/// Written `bot:COMMAND`, `nboard:COMMAND` or `gtp:COMMAND`. Quotes group words, and `cd FOLDER &&`
/// and `NAME=value` may come first, but no shell ever sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EngineCommand {
    pub(super) protocol: Protocol,
    pub(super) folder: Option<PathBuf>,
    variables: Vec<(String, String)>,
    program: String,
    arguments: Vec<String>,
    written: String,
}

impl EngineCommand {
    pub(crate) fn parse(text: &str) -> Option<EngineCommand> {
        let (protocol, written) = text.split_once(':')?;
        let mut words = split(written, cfg!(windows))?;
        let folder = match &words[..] {
            [cd, folder, and, ..] if cd == "cd" && and == "&&" => Some(PathBuf::from(folder)),
            _ => None,
        };
        let mut words = words.drain(..).skip(if folder.is_some() { 3 } else { 0 }).peekable();
        let mut variables = Vec::new();
        while let Some(variable) = words.peek().and_then(|word| assignment(word)) {
            variables.push(variable);
            words.next();
        }
        let program = words.next().filter(|program| !program.is_empty())?;
        Some(EngineCommand {
            protocol: protocol.trim().parse().ok()?,
            folder,
            variables,
            program,
            arguments: words.collect(),
            written: written.trim().to_owned(),
        })
    }

    /// The same in the folder of its program, if it names that by a path and names no other folder.
    pub(super) fn in_own_folder(&self) -> Option<EngineCommand> {
        let (None, Some(own)) = (&self.folder, self.program_folder()) else { return None };
        let program = Path::new(".").join(file_name(&self.program)).to_str()?.to_owned();
        Some(EngineCommand { folder: Some(own.to_owned()), program, ..self.clone() })
    }

    pub(super) fn prepare(&self) -> io::Result<Command> {
        // Systems disagree on which folder a relative path to the program starts from.
        let mut command = match (&self.folder, self.program_folder()) {
            (Some(folder), Some(_)) => Command::new(path::absolute(folder.join(&self.program))?),
            _ => Command::new(&self.program),
        };
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command.args(&self.arguments).envs(self.variables.iter().cloned());
        Ok(command)
    }

    fn program_folder(&self) -> Option<&Path> {
        Path::new(&self.program).parent().filter(|folder| !folder.as_os_str().is_empty())
    }

    pub(crate) fn is_bot(&self) -> bool {
        self.protocol == Protocol::Bot
    }

    pub(crate) fn plays(&self, variant: Variant) -> bool {
        self.is_bot() || variant.has_external_engines()
    }

    /// What a game calls it.
    pub(crate) fn name(&self) -> String {
        let is_script = |name: &&str| {
            let is_plain = name.chars().all(|it| it.is_alphanumeric() || "._-".contains(it));
            let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
            self.is_bot() && is_plain && SCRIPTS.contains(&ending)
        };
        let files = self.arguments.iter().filter(|word| !word.contains(['=', '\n', ';']));
        let script = files.map(|word| file_name(word)).find(is_script);
        script.unwrap_or(file_name(&self.program)).to_owned()
    }

    /// Tells it from other commands in a file that may be published, while a command may hold a
    /// secret. Its 16 bits are too few to confirm a guess at one.
    #[cfg(feature = "app")]
    pub(crate) fn alias(&self) -> String {
        let command = self.to_string().replace(char::is_control, " ");
        let fnv = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let hash = command.bytes().fold(0x811c_9dc5, fnv);
        let name = self.name().replace(|it: char| !it.is_alphanumeric() && !".-".contains(it), "_");
        format!("{name}@{:04x}", (hash >> 16) ^ (hash & 0xffff))
    }
}

/// Taken for the program, it would become the player's name, and it may hold a secret.
fn assignment(word: &str) -> Option<(String, String)> {
    let (name, value) = word.split_once('=')?;
    let is_name = name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
    (is_name && !name.is_empty()).then(|| (name.to_owned(), value.to_owned()))
}

fn file_name(path: &str) -> &str {
    Path::new(path).file_name().and_then(|name| name.to_str()).unwrap_or(path)
}

/// On Windows a backslash parts folders, so it is hidden from shlex as a NUL, which no command has.
fn split(command: &str, on_windows: bool) -> Option<Vec<String>> {
    if !on_windows {
        return shlex::split(command);
    }
    let words = shlex::split(&command.replace('\\', "\0"))?;
    Some(words.iter().map(|word| word.replace('\0', "\\")).collect())
}

impl fmt::Display for EngineCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.protocol.id(), self.written)
    }
}

/// The engines that the user has set up. A game names its engines, and only these are ever run.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ExternalEngines {
    pub(crate) seated: BySide<Option<EngineCommand>>,
    /// For whichever seat asks for an engine and names none.
    pub(crate) usual: Option<EngineCommand>,
    pub(crate) limits: ClientLimits,
}

impl ExternalEngines {
    /// All of them, starting with the one most likely meant for `side`.
    pub(crate) fn meant_for(&self, side: Side) -> impl Iterator<Item = &EngineCommand> {
        [&self.seated[side], &self.usual, &self.seated[!side]].into_iter().flatten()
    }

    pub(crate) fn for_side(
        &self,
        side: Side,
        variant: Variant,
    ) -> impl Iterator<Item = &EngineCommand> {
        self.meant_for(side).filter(move |command| command.plays(variant))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClientLimits {
    /// Only NBoard has a way to ask for one.
    pub(crate) depth: u32,
    /// An engine that has searched for this long counts as hung.
    pub(crate) patience: Duration,
    /// The same for a bot.
    pub(crate) bot_patience: Duration,
}

impl ClientLimits {
    /// Whoever gives our engine a long time would give another one a long time too.
    pub(crate) fn new(depth: u32, move_time: Duration, bot_time: Duration) -> ClientLimits {
        let patience = LEAST_PATIENCE + MOVE_TIMES_OF_PATIENCE * move_time;
        ClientLimits { depth, patience, bot_patience: bot_time.max(move_time) }
    }
}

impl Default for ClientLimits {
    fn default() -> ClientLimits {
        ClientLimits::new(USUAL_DEPTH, USUAL_MOVE_TIME, USUAL_BOT_TIME)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_keeps_its_backslashes_on_windows() {
        let command = r#""C:\Program Files\Edax\edax.exe" -book \\host\books\ 'D:\a b\'"#;
        let words = [r"C:\Program Files\Edax\edax.exe", "-book", r"\\host\books\", r"D:\a b\"];
        assert_eq!(split(command, true).unwrap(), words);
        assert_eq!(split(r"my\ engine", false).unwrap(), ["my engine"]);
    }

    #[test]
    fn a_bot_is_named_after_its_script_and_never_after_another_argument() {
        for (command, name) in [
            ("bot:python3 -u bots/greedy.py --key hush", "greedy.py"),
            ("bot:./greedy --key=hush.py", "greedy"),
            ("bot:sh -c 'KEY=hush ./run.sh'", "sh"),
            ("bot:KEY=hush/hush ./greedy", "greedy"),
            ("gtp:python3 engine.py", "python3"),
        ] {
            assert_eq!(EngineCommand::parse(command).unwrap().name(), name);
        }
    }

    #[test]
    fn quotes_group_words_and_shell_syntax_is_plain_text() {
        let command = EngineCommand::parse("GTP:'/my engines/rhino' -l 5; $(id) *").unwrap();
        assert_eq!(command.name(), "rhino");
        assert_eq!(command.program, "/my engines/rhino");
        assert_eq!(command.arguments, ["-l", "5;", "$(id)", "*"]);
        for bad in ["gtp:", "gtp:''", "gtp:'open", "gtp:cd here &&", "uci:stockfish", "edax"] {
            assert_eq!(EngineCommand::parse(bad), None);
        }
    }
}
