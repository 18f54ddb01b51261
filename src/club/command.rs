//! What a visitor types after `ssh host`. It is never given to a shell.

use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::code::Code;
use super::events::{EventCommand, EventMistake};
use crate::front::lobby::{EventId, EventRequest, Notice, Terms, Wish};
use crate::game::{Game, Side, Variant};

const LONGEST: usize = 300;
const REVERSED: [&str; 2] = ["reversed", "--reversed"];

/// What a visitor with a terminal has come for.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Intent {
    /// A running game, or else the lobby.
    Resume,
    Play(Wish),
    Invite(Wish),
    Challenge(String, Wish),
    Watch(String),
    Event(EventRequest),
    /// The one that needs no terminal.
    Bot(BotTask),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BotTask {
    Challenges(Game),
    Event(EventId),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct GamesWanted {
    pub(super) player: Option<String>,
    /// Since 1970.
    pub(super) since: Duration,
    pub(super) event: Option<EventId>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Command {
    Enter(Intent),
    /// A code belongs before the `@`, but it is understood here too.
    Code(Result<Code, Notice>),
    Games(GamesWanted),
    Events(EventCommand),
    Ratings(Option<Game>),
    Help,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum CommandError {
    /// Not one of the club's commands, or not with these words.
    Unknown,
    Game,
    Reversed,
    Size(Game),
    Clock,
    Date,
    Event(EventMistake),
}

impl From<EventMistake> for CommandError {
    fn from(mistake: EventMistake) -> CommandError {
        CommandError::Event(mistake)
    }
}

impl Command {
    pub(super) fn read(typed: &[u8]) -> Result<Command, CommandError> {
        let typed = str::from_utf8(typed).ok().filter(|typed| typed.len() <= LONGEST);
        let typed = typed.ok_or(CommandError::Unknown)?;
        match EventCommand::read(typed, |words| terms(words, true)).transpose()? {
            Some(EventCommand::Attend(request)) => {
                return Ok(Command::Enter(Intent::Event(request)));
            }
            Some(command) => return Ok(Command::Events(command)),
            None => {}
        }
        let typed = typed.to_lowercase();
        let words: Vec<&str> = typed.split_whitespace().collect();
        Ok(match words[..] {
            [] => Command::Enter(Intent::Resume),
            ["bot", "join", id] => {
                let id = EventId(id.parse().map_err(|_| EventMistake::Usage)?);
                Command::Enter(Intent::Bot(BotTask::Event(id)))
            }
            ["bot", name] => Command::Enter(Intent::Bot(BotTask::Challenges(game(name)?))),
            ["bot"] => return Err(CommandError::Game),
            ["play", ref words @ ..] => Command::Enter(Intent::Play(wish(words, true)?)),
            ["invite", ref words @ ..] => Command::Enter(Intent::Invite(wish(words, false)?)),
            ["challenge", name, ref words @ ..] => {
                Command::Enter(Intent::Challenge(name.to_owned(), wish(words, true)?))
            }
            ["watch", name] => Command::Enter(Intent::Watch(name.to_owned())),
            ["games", ref words @ ..] => Command::Games(games_wanted(words)?),
            ["ratings"] => Command::Ratings(None),
            ["ratings", name] => Command::Ratings(Some(game(name)?)),
            ["help" | "--help" | "-h"] => Command::Help,
            [word] => Command::Code(Code::read(word).ok_or(CommandError::Unknown)?),
            _ => return Err(CommandError::Unknown),
        })
    }
}

fn game(name: &str) -> Result<Game, CommandError> {
    name.parse().map_err(|_| CommandError::Game)
}

/// Reads `[NAME] [--event ID] [--since DATE]`.
fn games_wanted(words: &[&str]) -> Result<GamesWanted, CommandError> {
    let mut wanted = GamesWanted::default();
    let mut words =
        words.iter().flat_map(|word| word.splitn(if word.starts_with('-') { 2 } else { 1 }, '='));
    while let Some(word) = words.next() {
        match word {
            "--event" => {
                let id = words.next().and_then(|id| id.parse().ok());
                wanted.event = Some(EventId(id.ok_or(EventMistake::Usage)?));
            }
            "--since" => {
                wanted.since = words.next().and_then(midnight).ok_or(CommandError::Date)?
            }
            name if wanted.player.is_none() && !name.starts_with('-') => {
                wanted.player = Some(name.to_owned())
            }
            _ => return Err(CommandError::Unknown),
        }
    }
    Ok(wanted)
}

/// The start of a day in UTC, which is written as in ISO 8601 or in PGN.
fn midnight(date: &str) -> Option<Duration> {
    let day =
        Date::strptime("%Y-%m-%d", date.replace('.', "-")).ok().filter(|day| day.year() >= 1000)?;
    let seconds = day.to_zoned(TimeZone::UTC).ok()?.timestamp().as_second();
    Some(Duration::from_secs(seconds.try_into().unwrap_or(0)))
}

/// Terms, and anywhere among them `first` or `second`.
fn wish(words: &[&str], rated: bool) -> Result<Wish, CommandError> {
    let (sides, words): (Vec<&str>, Vec<&str>) =
        words.iter().partition(|word| ["first", "second"].contains(word));
    let side = match sides[..] {
        [] => None,
        ["first"] => Some(Side::First),
        ["second"] => Some(Side::Second),
        _ => return Err(CommandError::Unknown),
    };
    Ok(Wish { terms: terms(&words, rated)?, side, range: None })
}

/// Reads `GAME [SIZE] [CLOCK]`. A size has an `x`, so a bare number is minutes. The word `reversed`
/// may stand anywhere, and alone names Reversi.
fn terms(words: &[&str], rated: bool) -> Result<Terms, CommandError> {
    let (rules, mut words): (Vec<&str>, Vec<&str>) =
        words.iter().partition(|word| REVERSED.contains(word));
    let is_reversed = !rules.is_empty();
    if is_reversed && !words.first().is_some_and(|word| word.starts_with(char::is_alphabetic)) {
        words.insert(0, Game::Reversi.id());
    }
    let (name, rest) = words.split_first().ok_or(CommandError::Game)?;
    let game = game(name)?;
    let (sizes, clock): (Vec<&str>, Vec<&str>) =
        rest.iter().partition(|word| word.contains(['x', '×']));
    let variant = match sizes[..] {
        [] => Variant::standard(game),
        _ => Variant::with_size(game, &sizes.join(" ")).map_err(|_| CommandError::Size(game))?,
    };
    let variant =
        if is_reversed { variant.reversed().ok_or(CommandError::Reversed)? } else { variant };
    let clock = (!clock.is_empty()).then(|| clock.join(" ").parse());
    Ok(Terms { variant, clock: clock.transpose().map_err(|_| CommandError::Clock)?, rated })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> Result<Command, CommandError> {
        Command::read(typed.as_bytes())
    }

    #[test]
    fn commands_are_read_as_people_type_them() {
        let variant = Variant::standard(Game::Reversi);
        let untimed = Terms { variant, clock: None, rated: true };
        assert_eq!(read("play reversi"), Ok(Command::Enter(Intent::Play(untimed.into()))));
        let second = Wish { side: Some(Side::Second), ..untimed.into() };
        assert_eq!(
            read("challenge Bob reversi second"),
            Ok(Command::Enter(Intent::Challenge("bob".to_owned(), second)))
        );
        let variant = Variant::new(Game::ConnectFour, 8, 7).unwrap();
        let timed = Terms { variant, clock: "5+3".parse().ok(), rated: false };
        for typed in ["invite connect4 8x7 5+3", " Invite  Connect4 5 + 3 8X7\n"] {
            assert_eq!(read(typed), Ok(Command::Enter(Intent::Invite(timed.into()))));
        }
        let variant = Variant::new(Game::Reversi, 6, 6).unwrap().reversed().unwrap();
        for typed in ["invite reversed 6x6 5+3", "invite reversi 6x6 5+3 --reversed"] {
            assert_eq!(
                read(typed),
                Ok(Command::Enter(Intent::Invite(Terms { variant, ..timed }.into())))
            );
        }
        let since = Duration::from_secs(31 * 24 * 60 * 60);
        for typed in ["games ann --since 1970-02-01", "games --since=1970.02.01 Ann"] {
            assert_eq!(
                read(typed),
                Ok(Command::Games(GamesWanted {
                    player: Some("ann".to_owned()),
                    since,
                    event: None
                }))
            );
        }
        assert_eq!(read("ratings connect4"), Ok(Command::Ratings(Some(Game::ConnectFour))));
    }

    #[test]
    fn a_new_event_keeps_its_name_as_typed_and_names_each_mistake() {
        let typed =
            "event new Swiss reversi 5+3 --name 'Friday  Night' --rounds=4 --pause 0 --bots";
        let Ok(Command::Events(EventCommand::Ask(EventRequest::New(plan, terms)))) = read(typed)
        else {
            panic!("{:?}", read(typed))
        };
        assert_eq!((&plan.name[..], plan.rounds, plan.pause_seconds), ("Friday Night", Some(4), 0));
        assert!(plan.admits_bots && terms.rated && terms.clock == "5+3".parse().ok());
        for (typed, mistake) in [
            ("event new swiss reversi", EventMistake::NoClock),
            ("event new knockout reversi 5+3", EventMistake::Usage),
            ("event new swiss reversi 5+3 --rounds 0", EventMistake::Number("--rounds", 1..=50)),
            ("standings one", EventMistake::Usage),
        ] {
            assert_eq!(read(typed), Err(mistake.into()));
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        assert_eq!(read("play"), Err(CommandError::Game));
        assert_eq!(read("play connect4 reversed"), Err(CommandError::Reversed));
        assert_eq!(read("ratings chess"), Err(CommandError::Game));
        assert_eq!(read("play reversi 7x7"), Err(CommandError::Size(Game::Reversi)));
        assert_eq!(read("play reversi 5 3"), Err(CommandError::Clock));
        for date in ["", "2027-02-30", "02.01.27", "yesterday"] {
            assert_eq!(read(&format!("games --since {date}")), Err(CommandError::Date));
        }
        for typed in ["sh", "games --all", "games a b", "scp -t .", &"a".repeat(1000)] {
            assert_eq!(read(typed), Err(CommandError::Unknown));
        }
        assert_eq!(Command::read(b"\xff"), Err(CommandError::Unknown));
    }
}
