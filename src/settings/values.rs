//! The types of the settings. Each holds only what is allowed.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::value::{Allowed, Choice, Value, choices, none_or, or_word, values};
use crate::coach::Difficulty;
use crate::game::{Game, Seat, TimeControl, Variant};
use crate::protocol::{EngineCommand, Protocol};

const LONGEST_NAME: usize = 40;
const SECONDS: RangeInclusive<f64> = 0.001..=3600.0;
const MOST_THREADS: usize = 256;
const MOST_IDLE_SECONDS: usize = 86_400;

choices! {
    #[derive(Default)]
    LanguageChoice { #[default] Auto = "auto", English = "en", German = "de", French = "fr", Japanese = "ja" }
    ColourTier { Auto = "auto", Truecolor = "truecolor", Indexed = "256", Basic = "16", None = "none" }
    Switch { Auto = "auto", On = "true" | "yes" | "on" | "1", Off = "false" | "no" | "off" | "0" }
    Opening { Standard = "standard", Random = "random" }
    Handicap { None = "none" | "0", One = "1", Two = "2", Three = "3", Four = "4" }
    Pace { Instant = "instant", Fast = "fast", Normal = "normal", Slow = "slow" }
    DiscStyle {
        Theme = "theme",
        Round = "round",
        /// A disc for the first side and a ring for the second.
        Shapes = "shapes",
        /// Coloured spaces and ASCII borders, for fonts in which block glyphs are double width.
        Blocks = "blocks",
        Letters = "letters",
    }
    DiscSize { Auto = "auto", Tiny = "tiny", Small = "small", Medium = "medium", Large = "large", Huge = "huge" }
}

impl DiscSize {
    /// The rows of a square, in a window that has room for them.
    pub(crate) fn most_rows(self) -> u16 {
        match self {
            DiscSize::Tiny => 1,
            DiscSize::Small => 2,
            DiscSize::Medium => 3,
            DiscSize::Large => 4,
            DiscSize::Huge => 6,
            // Beyond this a square gains nothing but bytes.
            DiscSize::Auto => 15,
        }
    }
}

impl Pace {
    /// The least time before the computer moves.
    pub(crate) fn delay(self) -> Duration {
        Duration::from_millis(match self {
            Pace::Instant => 0,
            Pace::Fast => 300,
            Pace::Normal => 700,
            Pace::Slow => 1500,
        })
    }
}

impl Choice for bool {
    const ALL: &'static [bool] = &[true, false];

    fn id(self) -> &'static str {
        if self { "true" } else { "false" }
    }

    fn aliases(self) -> &'static [&'static str] {
        if self { Switch::On } else { Switch::Off }.aliases()
    }
}

/// For types that have an `ALL` and an `id` of their own.
macro_rules! known_choices {
    ($($type:ident: $all:expr),+) => {$(
        impl Choice for $type {
            const ALL: &'static [$type] = $all;

            fn id(self) -> &'static str {
                $type::id(self)
            }
        }
    )+};
}

known_choices!(Game: Game::ALL, Difficulty: &Difficulty::ALL, Protocol: &Protocol::ALL);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ReversiSize(pub(super) Variant);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Connect4Size(pub(super) Variant);

/// A number from 1 to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Whole<const MOST: usize>(usize);

pub(crate) type Depth = Whole<60>;
pub(crate) type Megabytes = Whole<65536>;
/// `None` is every core.
pub(crate) type Threads = Option<Whole<MOST_THREADS>>;
pub(crate) type IdleSeconds = Option<Whole<MOST_IDLE_SECONDS>>;

impl<const MOST: usize> Whole<MOST> {
    pub(crate) fn clamped(number: usize) -> Self {
        Whole(number.clamp(1, MOST))
    }

    pub(crate) fn get(self) -> usize {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Seconds(pub(super) Duration);

impl Seconds {
    pub(crate) fn new(seconds: f64) -> Option<Seconds> {
        SECONDS.contains(&seconds).then(|| Seconds(Duration::from_secs_f64(seconds)))
    }
}

/// A person's name. One that comes from a game may be longer than one that can be typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Name(pub(crate) String);

/// Who plays a side. An external engine may be named by its command.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SeatChoice {
    pub(crate) seat: Seat,
    pub(super) command: Option<EngineCommand>,
}

impl From<Seat> for SeatChoice {
    fn from(seat: Seat) -> SeatChoice {
        SeatChoice { seat, command: None }
    }
}

values! {
    ReversiSize => Allowed::ReversiSize,
        |text| Variant::with_size(Game::Reversi, text).ok().map(ReversiSize),
        |size| size.0.size_id();
    Connect4Size => Allowed::Connect4Size,
        |text| Variant::with_size(Game::ConnectFour, text).ok().map(Connect4Size),
        |size| size.0.size_id();
    Whole<MOST> where MOST => Allowed::Whole(MOST),
        |text| text.parse().ok().filter(|number| (1..=MOST).contains(number)).map(Whole),
        |number| number.0.to_string();
    Threads => Allowed::AutoOrWhole(MOST_THREADS),
        |text| none_or("auto", text, Whole::parse),
        |threads| or_word("auto", threads.map(Whole::get));
    IdleSeconds => Allowed::NoneOrWhole(MOST_IDLE_SECONDS),
        |text| none_or("none", text, Whole::parse),
        |seconds| or_word("none", seconds.map(Whole::get));
    Seconds => Allowed::Seconds(*SECONDS.start(), *SECONDS.end()),
        |text| Seconds::new(text.parse().ok()?),
        |time| time.0.as_secs_f64().to_string();
    Name => Allowed::Name(LONGEST_NAME),
        |text| (text.chars().count() <= LONGEST_NAME).then(|| Name(text.to_owned())),
        |name| name.0.clone();
    Option<TimeControl> => Allowed::Clock,
        |text| none_or("none", text, |text| text.parse().ok()),
        |clock| or_word("none", *clock);
    Option<EngineCommand> => Allowed::Engine,
        |text| none_or("", text, EngineCommand::parse),
        |engine| or_word("", engine.as_ref());
    SeatChoice => Allowed::Seat(Vec::from_iter(Seat::built_in().map(|it| it.to_string())).join(", ")),
        |text| match EngineCommand::parse(text) {
            None => text.parse::<Seat>().ok().map(SeatChoice::from),
            command => Some(SeatChoice { seat: Seat::External, command }),
        },
        |choice| or_word(&choice.seat.to_string(), choice.command.as_ref());
}
