//! What a visitor types after `ssh host`. It is never given to a shell.

use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::login::Code;
use crate::front::lobby::{EventId, EventRequest, Notice, Plan, Ruling, System, Terms, Wish};
use crate::game::{Game, Side, Variant};
use crate::settings::Choice;
use crate::text::Text;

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

/// What is read from the store, with no terminal.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Report {
    Games(GamesWanted),
    Ratings(Option<Game>),
    Events,
    Standings(EventId),
    StandingsAsJson(EventId),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Command {
    Enter(Intent),
    /// A code belongs before the `@`, but it is understood here too.
    Code(Result<Code, Notice>),
    Report(Report),
    /// It is done for the holder of the key, with no terminal.
    Event(EventRequest),
    Help,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Mistake {
    /// Not one of the club's commands, or not with these words.
    Unknown,
    Game,
    Reversed,
    Size(Game),
    Clock,
    Date,
    /// This and the rest are about events.
    EventUsage,
    NoClock,
    Number(&'static str, RangeInclusive<u32>),
    LongName,
}

impl Mistake {
    /// With the list of the commands that it concerns.
    pub(super) fn explain(&self, text: Text) -> String {
        let (club, events) = (text.club_usage(), text.event_usage());
        let (mistake, usage) = match self {
            Mistake::Unknown => (text.club_unknown_command(), club),
            Mistake::Game => (text.club_unknown_game(), club),
            Mistake::Reversed => (text.reversed_needs_reversi(), club),
            Mistake::Size(game) => (text.sizes(*game), club),
            Mistake::Clock => (text.club_bad_clock(), club),
            Mistake::Date => (text.club_bad_date(), club),
            Mistake::EventUsage => (text.club_unknown_command(), events),
            Mistake::NoClock => (text.event_needs_clock(), events),
            Mistake::LongName => (text.event_long_name(Plan::LONGEST_NAME), events),
            Mistake::Number(option, range) => {
                let allowed = text.whole_numbers((*range.start()).into(), (*range.end()).into());
                (text.labelled(option, &allowed), events)
            }
        };
        format!("{mistake}\n\n{usage}")
    }
}

impl Command {
    pub(super) fn read(typed: &[u8]) -> Result<Command, Mistake> {
        let typed = str::from_utf8(typed).ok().filter(|typed| typed.len() <= LONGEST);
        let typed = typed.ok_or(Mistake::Unknown)?;
        let lower = typed.to_lowercase();
        let words: Vec<&str> = lower.split_whitespace().collect();
        let attend = |request| Command::Enter(Intent::Event(request));
        Ok(match words[..] {
            [] => Command::Enter(Intent::Resume),
            ["bot", "join", id] => Command::Enter(Intent::Bot(BotTask::Event(event(id)?))),
            ["bot", name] => Command::Enter(Intent::Bot(BotTask::Challenges(game(name)?))),
            ["bot"] => return Err(Mistake::Game),
            ["play", ref words @ ..] => Command::Enter(Intent::Play(wish(words, true)?)),
            ["invite", ref words @ ..] => Command::Enter(Intent::Invite(wish(words, false)?)),
            ["challenge", name, ref words @ ..] => {
                Command::Enter(Intent::Challenge(name.to_owned(), wish(words, true)?))
            }
            ["watch", name] => Command::Enter(Intent::Watch(name.to_owned())),
            ["games", ref words @ ..] => Command::Report(Report::Games(games_wanted(words)?)),
            ["ratings"] => Command::Report(Report::Ratings(None)),
            ["ratings", name] => Command::Report(Report::Ratings(Some(game(name)?))),
            ["events"] => Command::Report(Report::Events),
            ["standings", id] => Command::Report(Report::Standings(event(id)?)),
            ["standings", id, "--json"] | ["standings", "--json", id] => {
                Command::Report(Report::StandingsAsJson(event(id)?))
            }
            ["event", "new", ..] => Command::Event(new_event(typed)?),
            ["event", "leave", id] => Command::Event(EventRequest::Withdraw(event(id)?)),
            ["event", verb, id, ref rest @ ..] => {
                let ruling = ruling(verb, rest).ok_or(Mistake::EventUsage)?;
                Command::Event(EventRequest::Rule(event(id)?, ruling))
            }
            ["event", id] => attend(EventRequest::Look(event(id)?)),
            ["join", id] => attend(EventRequest::Join(event(id)?)),
            ["wall", id] => attend(EventRequest::Wall(event(id)?)),
            ["event" | "events" | "standings" | "join" | "wall", ..] => {
                return Err(Mistake::EventUsage);
            }
            ["help" | "--help" | "-h"] => Command::Help,
            [word] => Command::Code(Code::read(word).ok_or(Mistake::Unknown)?),
            _ => return Err(Mistake::Unknown),
        })
    }
}

fn event(id: &str) -> Result<EventId, Mistake> {
    id.parse().map(EventId).map_err(|_| Mistake::EventUsage)
}

fn game(name: &str) -> Result<Game, Mistake> {
    name.parse().map_err(|_| Mistake::Game)
}

/// Reads `[NAME] [--event ID] [--since DATE]`.
fn games_wanted(words: &[&str]) -> Result<GamesWanted, Mistake> {
    let mut wanted = GamesWanted::default();
    let mut words =
        words.iter().flat_map(|word| word.splitn(if word.starts_with('-') { 2 } else { 1 }, '='));
    while let Some(word) = words.next() {
        match word {
            "--event" => wanted.event = Some(event(words.next().unwrap_or_default())?),
            "--since" => wanted.since = words.next().and_then(midnight).ok_or(Mistake::Date)?,
            name if wanted.player.is_none() && !name.starts_with('-') => {
                wanted.player = Some(name.to_owned())
            }
            _ => return Err(Mistake::Unknown),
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
fn wish(words: &[&str], rated: bool) -> Result<Wish, Mistake> {
    let (sides, words): (Vec<&str>, Vec<&str>) =
        words.iter().partition(|word| ["first", "second"].contains(word));
    let side = match sides[..] {
        [] => None,
        ["first"] => Some(Side::First),
        ["second"] => Some(Side::Second),
        _ => return Err(Mistake::Unknown),
    };
    Ok(Wish { terms: terms(&words, rated)?, side, range: None })
}

/// Reads `GAME [SIZE] [CLOCK]`. A size has an `x`, so a bare number is minutes. The word `reversed`
/// may stand anywhere, and alone names Reversi.
fn terms(words: &[&str], rated: bool) -> Result<Terms, Mistake> {
    let (rules, mut words): (Vec<&str>, Vec<&str>) =
        words.iter().partition(|word| REVERSED.contains(word));
    let is_reversed = !rules.is_empty();
    if is_reversed && !words.first().is_some_and(|word| word.starts_with(char::is_alphabetic)) {
        words.insert(0, Game::Reversi.id());
    }
    let (name, rest) = words.split_first().ok_or(Mistake::Game)?;
    let game = game(name)?;
    let (sizes, clock): (Vec<&str>, Vec<&str>) =
        rest.iter().partition(|word| word.contains(['x', '×']));
    let variant = match sizes[..] {
        [] => Variant::standard(game),
        _ => Variant::with_size(game, &sizes.join(" ")).map_err(|_| Mistake::Size(game))?,
    };
    let variant = if is_reversed { variant.reversed().ok_or(Mistake::Reversed)? } else { variant };
    let clock = (!clock.is_empty()).then(|| clock.join(" ").parse());
    Ok(Terms { variant, clock: clock.transpose().map_err(|_| Mistake::Clock)?, rated })
}

fn ruling(verb: &str, words: &[&str]) -> Option<Ruling> {
    let correct = |round: &str, name: &str, standing| {
        Some(Ruling::Correct(round.parse().ok()?, name.to_owned(), standing))
    };
    match (verb, words) {
        ("start", []) => Some(Ruling::Start),
        ("stop", []) => Some(Ruling::Stop),
        ("close" | "open", []) => Some(Ruling::CloseToNewcomers(verb == "close")),
        ("remove", &[name]) => Some(Ruling::Remove(name.to_owned())),
        ("correct", [round, name, "won"]) => correct(round, name, Ordering::Greater),
        ("correct", [round, name, "drawn"]) => correct(round, name, Ordering::Equal),
        ("correct", [round, name, "lost"]) => correct(round, name, Ordering::Less),
        _ => None,
    }
}

/// `ssh` joins its arguments with spaces, so a value is all the words up to the next option.
fn new_event(typed: &str) -> Result<EventRequest, Mistake> {
    let typed = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut parts = typed.split(" --");
    let head = parts.next().unwrap_or_default().to_lowercase();
    let mut words: Vec<&str> = head.split(' ').skip(2).collect();
    let system = System::ALL.iter().copied().find(|system| words.first() == Some(&system.id()));
    let mut plan = Plan::usual(system.ok_or(Mistake::EventUsage)?);
    let mut is_rated = true;
    for part in parts {
        let (option, value) = part.split_once([' ', '=']).unwrap_or((part, ""));
        let number = |name, range: RangeInclusive<u32>| match value.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => Err(Mistake::Number(name, range)),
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
            ("casual", "") => is_rated = false,
            ("reversed", "") => words.push("reversed"),
            _ => return Err(Mistake::EventUsage),
        }
    }
    let terms = terms(&words[1..], is_rated)?;
    terms.clock.ok_or(Mistake::NoClock)?;
    if plan.name.chars().count() > Plan::LONGEST_NAME {
        return Err(Mistake::LongName);
    }
    Ok(EventRequest::New(plan, terms))
}

/// People quote twice for a remote shell, though there is none here.
fn unquoted(words: &str) -> &str {
    let inside = |quote| words.strip_prefix(quote)?.strip_suffix(quote);
    inside('"').or(inside('\'')).unwrap_or(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(typed: &str) -> Result<Command, Mistake> {
        Command::read(typed.as_bytes())
    }

    #[test]
    fn commands_are_read_as_people_type_them() {
        let untimed = Terms { variant: Variant::standard(Game::Reversi), clock: None, rated: true };
        let second = Wish { side: Some(Side::Second), ..untimed.into() };
        let clock = "5+3".parse().ok();
        let invite = |variant| Intent::Invite(Terms { variant, clock, rated: false }.into());
        let wide = Variant::new(Game::ConnectFour, 8, 7).unwrap();
        let reversed = Variant::new(Game::Reversi, 6, 6).unwrap().reversed().unwrap();
        for (typed, intent) in [
            ("play reversi", Intent::Play(untimed.into())),
            ("challenge Bob reversi second", Intent::Challenge("bob".to_owned(), second)),
            ("invite connect4 8x7 5+3", invite(wide)),
            (" Invite  Connect4 5 + 3 8X7\n", invite(wide)),
            ("invite reversed 6x6 5+3", invite(reversed)),
            ("invite reversi 6x6 5+3 --reversed", invite(reversed)),
        ] {
            assert_eq!(read(typed), Ok(Command::Enter(intent)));
        }
        let since = Duration::from_secs(31 * 24 * 60 * 60);
        let anns = GamesWanted { player: Some("ann".to_owned()), since, event: None };
        for (typed, report) in [
            ("games ann --since 1970-02-01", Report::Games(anns.clone())),
            ("games --since=1970.02.01 Ann", Report::Games(anns)),
            ("ratings connect4", Report::Ratings(Some(Game::ConnectFour))),
        ] {
            assert_eq!(read(typed), Ok(Command::Report(report)));
        }
    }

    #[test]
    fn a_new_event_keeps_its_name_as_typed() {
        let command =
            read("event new Swiss reversi 5+3 --name 'Friday  Night' --rounds=4 --pause 0 --bots");
        let Ok(Command::Event(EventRequest::New(plan, terms))) = command else { panic!() };
        assert_eq!((&plan.name[..], plan.rounds, plan.pause_seconds), ("Friday Night", Some(4), 0));
        assert!(plan.admits_bots && terms.rated && terms.clock == "5+3".parse().ok());
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        for (typed, mistake) in [
            ("play", Mistake::Game),
            ("play connect4 reversed", Mistake::Reversed),
            ("ratings chess", Mistake::Game),
            ("play reversi 7x7", Mistake::Size(Game::Reversi)),
            ("play reversi 5 3", Mistake::Clock),
            ("event new swiss reversi", Mistake::NoClock),
            ("event new knockout reversi 5+3", Mistake::EventUsage),
            ("event new swiss reversi 5+3 --rounds 0", Mistake::Number("--rounds", 1..=50)),
            ("standings one", Mistake::EventUsage),
        ] {
            assert_eq!(read(typed), Err(mistake));
        }
        for date in ["", "2027-02-30", "02.01.27", "yesterday"] {
            assert_eq!(read(&format!("games --since {date}")), Err(Mistake::Date));
        }
        for typed in ["sh", "games --all", "games a b", "scp -t .", &"a".repeat(1000)] {
            assert_eq!(read(typed), Err(Mistake::Unknown));
        }
        assert_eq!(Command::read(b"\xff"), Err(Mistake::Unknown));
    }
}
