//! What a visitor types about events, after `ssh host`.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crate::front::lobby::{EventId, EventRequest, Plan, Ruling, System, Terms};
use crate::settings::Choice;

#[derive(Clone, Debug, PartialEq)]
pub(in crate::club) enum EventCommand {
    List,
    Standings {
        event: EventId,
        as_json: bool,
    },
    /// It needs a terminal.
    Attend(EventRequest),
    /// It is done for the holder of the key, with no terminal.
    Ask(EventRequest),
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::club) enum EventMistake {
    Usage,
    NoClock,
    Number(&'static str, RangeInclusive<u32>),
    LongName,
}

impl EventCommand {
    /// `None` for a command that is not about events. `terms` reads `GAME [SIZE] CLOCK`.
    pub(in crate::club) fn read<E: From<EventMistake>>(
        typed: &str,
        terms: impl Fn(&[&str]) -> Result<Terms, E>,
    ) -> Option<Result<EventCommand, E>> {
        let lower = typed.to_lowercase();
        let words: Vec<&str> = lower.split_whitespace().collect();
        match words[..] {
            ["event", "new", ..] => Some(new_event(typed, terms)),
            ["events"] => Some(Ok(EventCommand::List)),
            ["event" | "events" | "standings" | "join" | "wall", ..] => {
                Some(about_one(&words).ok_or(EventMistake::Usage.into()))
            }
            _ => None,
        }
    }
}

fn about_one(words: &[&str]) -> Option<EventCommand> {
    let event = |id: &str| id.parse().ok().map(EventId);
    let rule = |id, ruling| Some(EventCommand::Ask(EventRequest::Rule(event(id)?, ruling)));
    match *words {
        ["standings", id] => Some(EventCommand::Standings { event: event(id)?, as_json: false }),
        ["standings", id, "--json"] | ["standings", "--json", id] => {
            Some(EventCommand::Standings { event: event(id)?, as_json: true })
        }
        ["join", id] => Some(EventCommand::Attend(EventRequest::Join(event(id)?))),
        ["event", id] => Some(EventCommand::Attend(EventRequest::Look(event(id)?))),
        ["wall", id] => Some(EventCommand::Attend(EventRequest::Wall(event(id)?))),
        ["event", "leave", id] => Some(EventCommand::Ask(EventRequest::Withdraw(event(id)?))),
        ["event", "start", id] => rule(id, Ruling::Start),
        ["event", "stop", id] => rule(id, Ruling::Stop),
        ["event", "close", id] => rule(id, Ruling::CloseToNewcomers(true)),
        ["event", "open", id] => rule(id, Ruling::CloseToNewcomers(false)),
        ["event", "remove", id, name] => rule(id, Ruling::Remove(name.to_owned())),
        ["event", "correct", id, round, name, fate] => {
            let fates =
                [("won", Ordering::Greater), ("drawn", Ordering::Equal), ("lost", Ordering::Less)];
            let (_, fate) = fates.into_iter().find(|&(word, _)| word == fate)?;
            rule(id, Ruling::Correct(round.parse().ok()?, name.to_owned(), fate))
        }
        _ => None,
    }
}

/// `ssh` joins its arguments with spaces, so a value is all the words up to the next option.
fn new_event<E: From<EventMistake>>(
    typed: &str,
    terms: impl Fn(&[&str]) -> Result<Terms, E>,
) -> Result<EventCommand, E> {
    let typed = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut parts = typed.split(" --");
    let head = parts.next().unwrap_or_default().to_lowercase();
    let mut words: Vec<&str> = head.split(' ').skip(2).collect();
    let system = System::ALL.iter().copied().find(|system| words.first() == Some(&system.id()));
    let mut plan = Plan::usual(system.ok_or(EventMistake::Usage)?);
    let mut is_casual = false;
    for part in parts {
        let (option, value) = part.split_once([' ', '=']).unwrap_or((part, ""));
        let number = |name, range: RangeInclusive<u32>| match value.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(EventMistake::Number(name, range)),
        };
        let is_arena = plan.system == System::Arena;
        match (option, value) {
            ("rounds", _) if !is_arena => {
                plan.rounds = Some(number("--rounds", 1..=Plan::MOST_ROUNDS)?)
            }
            ("minutes", _) if is_arena => {
                plan.minutes = number("--minutes", 1..=Plan::MOST_MINUTES)?
            }
            ("pause", _) => plan.pause_seconds = number("--pause", 0..=Plan::LONGEST_PAUSE)?,
            ("brightwell", _) => {
                plan.brightwell = Some(number("--brightwell", 0..=Plan::LARGEST_BRIGHTWELL)?)
            }
            ("name", _) => plan.name = unquoted(value).to_owned(),
            ("bots", "") => plan.admits_bots = true,
            ("casual", "") => is_casual = true,
            ("reversed", "") => words.push("reversed"),
            _ => return Err(EventMistake::Usage.into()),
        }
    }
    let terms = terms(&words[1..])?;
    terms.clock.ok_or(EventMistake::NoClock)?;
    if plan.name.chars().count() > Plan::LONGEST_NAME {
        return Err(EventMistake::LongName.into());
    }
    Ok(EventCommand::Ask(EventRequest::New(plan, Terms { rated: !is_casual, ..terms })))
}

/// People quote twice for a remote shell, though there is none here.
fn unquoted(words: &str) -> &str {
    let inside = |quote| words.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or(inside('\'')).unwrap_or(words)
}
