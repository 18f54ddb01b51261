//! The settings, in the sections and under the keys of `config.toml`.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bindings::Bindings;
use super::club::{PublicName, WebUrl};
use super::colour::{Hue, Paint, Theme};
use super::value::{self, Refusal};
use super::values::{
    ColourTier, Connect4Size, Depth, DiscSize, DiscStyle, Handicap, IdleSeconds, LanguageChoice,
    Megabytes, Name, Opening, Pace, ReversiSize, SeatChoice, Seconds, Switch, Threads, Whole,
};
use crate::coach::Difficulty;
use crate::engine::EngineOptions;
use crate::game::{BySide, Game, Level, Player, Seat, Side, TimeControl, Variant};
use crate::protocol::{ClientLimits, EngineCommand, ExternalEngines};

const USUAL_OPPONENT: Seat = Seat::Computer(Level::Medium);

/// Defines the settings by their sections. Each setting is a `Value`, written `key: Type = default`.
macro_rules! settings {
    ($($section:ident: $name:ident { $($key:ident: $type:ty = $default:expr,)+ })+) => {
        /// It goes to and from any format of serde's. What is missing is the default.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub(crate) struct Settings {
            #[serde(with = "value")]
            pub(crate) language: LanguageChoice,
            $(pub(crate) $section: $name,)+
            pub(crate) keys: Bindings,
        }

        $(#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub(crate) struct $name { $(#[serde(with = "value")] pub(crate) $key: $type),+ }

        impl Default for $name {
            fn default() -> $name {
                $name { $($key: $default),+ }
            }
        })+

        impl Settings {
            /// `None` if there is no such setting.
            pub(super) fn set(&mut self, section: &str, key: &str, raw: &toml::Value) -> Option<Result<(), Refusal>> {
                Some(match (section, key) {
                    ("", "language") => value::from_toml(raw).map(|it| self.language = it),
                    $($((stringify!($section), stringify!($key)) => {
                        value::from_toml(raw).map(|it| self.$section.$key = it)
                    })+)+
                    _ => return None,
                })
            }
        }
    };
}

settings! {
    new_game: NewGames {
        game: Game = Game::Reversi,
        reversed: bool = false,
        reversi_size: ReversiSize = ReversiSize(Variant::standard(Game::Reversi)),
        connect4_size: Connect4Size = Connect4Size(Variant::standard(Game::ConnectFour)),
        first: SeatChoice = Seat::Human.into(),
        second: SeatChoice = USUAL_OPPONENT.into(),
        first_name: Name = Name::default(),
        second_name: Name = Name::default(),
        opening: Opening = Opening::Standard,
        clock: Option<TimeControl> = None,
        handicap: Handicap = Handicap::None,
    }
    puzzles: Puzzles {
        difficulty: Difficulty = Difficulty::Rated,
    }
    coach: Coach {
        guard: Switch = Switch::Auto,
    }
    board: Board {
        theme: Theme = Theme::Default,
        reversi_theme: Option<Theme> = None,
        connect4_theme: Option<Theme> = None,
        light_square: Paint = Paint::Theme,
        dark_square: Paint = Paint::Theme,
        first_disc: Paint = Paint::Theme,
        second_disc: Paint = Paint::Theme,
        disc_style: DiscStyle = DiscStyle::Theme,
        disc_size: DiscSize = DiscSize::Auto,
    }
    markers: Markers {
        legal_moves: bool = true,
        flips: bool = true,
        last_move: bool = true,
        numbers_in_pairs: bool = false,
    }
    animations: Animations {
        last_move: bool = true,
        landing: bool = true,
        flipping: bool = true,
        thinking: bool = true,
        win: bool = true,
    }
    computer: Computer {
        pace: Pace = Pace::Normal,
        move_time: Seconds = Seconds(Duration::from_secs(2)),
        threads: Threads = None,
        memory: Megabytes = Megabytes::clamped(128),
        engine: Option<EngineCommand> = None,
        bot_time: Seconds = Seconds(ClientLimits::default().bot_patience),
        engine_depth: Depth = Depth::clamped(ClientLimits::default().depth as usize),
    }
    terminal: Terminal {
        color: ColourTier = ColourTier::Auto,
        ascii: Switch = Switch::Auto,
        mouse: bool = true,
    }
    kiosk: Kiosk {
        idle_timeout: IdleSeconds = Some(Whole::clamped(900)),
    }
    club: ClubSettings {
        listen: SocketAddr = (Ipv4Addr::LOCALHOST, 2424).into(),
        public: Option<PublicName> = None,
        web: Option<SocketAddr> = None,
        web_url: Option<WebUrl> = None,
        trusted_proxy: Option<IpAddr> = None,
        data: Option<PathBuf> = None,
        name: Name = Name::default(),
        default_language: LanguageChoice = LanguageChoice::Auto,
        default_theme: Theme = Theme::Default,
        members_only: bool = false,
        accounts_chat: bool = false,
        max_connections: u32 = 2000,
        max_per_address: u32 = 32,
        login_factor: u32 = 8,
        account_factor: u32 = 2,
        wrong_codes_per_hour: u32 = 60,
        max_channels: u32 = 4,
        max_columns: u32 = 300,
        max_rows: u32 = 100,
        login_seconds: u32 = 120,
        keepalive_seconds: u32 = 60,
        stall_seconds: u32 = 30,
        idle_minutes: u32 = 720,
        input_per_second: u32 = 2048,
        requests_per_second: u32 = 20,
        phrases_per_minute: u32 = 10,
        offers_per_game: u32 = 3,
        max_games: u32 = 100,
        max_offers: u32 = 20,
        max_keys: u32 = 20,
        max_blocks: u32 = 500,
        invitation_hours: u32 = 24,
        link_minutes: u32 = 5,
        link_attempts: u32 = 3,
        first_move_seconds: u32 = 30,
        claim_seconds: u32 = 40,
        lag_credit_ms: u32 = 1000,
        correspondence_days: u32 = 14,
        engine_threads: Threads = None,
        engine_seconds: u32 = 2,
        engine_memory: u32 = 32,
    }
}

impl Settings {
    /// The board for a new game of this kind.
    pub(crate) fn variant(&self, game: Game) -> Variant {
        match game {
            Game::Reversi => self.new_game.reversi_size.0.reversed_if(self.new_game.reversed),
            Game::ConnectFour => self.new_game.connect4_size.0,
        }
    }

    /// The board and the rules for a new game.
    pub(crate) fn usual_variant(&self) -> Variant {
        self.variant(self.new_game.game)
    }

    /// The board for a new game under the rules of `kind`.
    pub(crate) fn sized(&self, kind: Variant) -> Variant {
        self.variant(kind.game()).reversed_if(kind.is_reversed())
    }

    /// Sets the game and its rule, but not its size.
    pub(crate) fn set_kind(&mut self, variant: Variant) {
        self.new_game.game = variant.game();
        self.new_game.reversed = variant.is_reversed();
    }

    /// Sets the size for the variant's game.
    pub(crate) fn set_size(&mut self, variant: Variant) {
        match variant.game() {
            Game::Reversi => self.new_game.reversi_size.0 = variant.reversed_if(false),
            Game::ConnectFour => self.new_game.connect4_size.0 = variant,
        }
    }

    pub(crate) fn seat(&self, side: Side) -> &SeatChoice {
        BySide::new(&self.new_game.first, &self.new_game.second)[side]
    }

    pub(crate) fn set_seat(&mut self, side: Side, choice: SeatChoice) {
        let seat = &mut BySide::new(&mut self.new_game.first, &mut self.new_game.second)[side];
        if **seat != choice {
            // Choosing another player must not lose a command that was typed only here.
            let replaced = std::mem::replace(*seat, choice).command;
            self.computer.engine = self.computer.engine.take().or(replaced);
        }
    }

    pub(crate) fn name(&self, side: Side) -> &Name {
        BySide::new(&self.new_game.first_name, &self.new_game.second_name)[side]
    }

    pub(crate) fn set_name(&mut self, side: Side, name: Name) {
        *BySide::new(&mut self.new_game.first_name, &mut self.new_game.second_name)[side] = name;
    }

    pub(crate) fn player(&self, side: Side) -> Player {
        Player { seat: self.seat(side).seat, name: self.name(side).0.clone() }
    }

    /// The players of a new game. A remembered name is a person's, so the computer does not get it.
    pub(crate) fn new_players(&self, variant: Variant) -> BySide<Player> {
        BySide::from_fn(|side| match self.seat(side).seat {
            Seat::Human => self.player(side),
            Seat::External => match self.external_player(side, variant) {
                Some(player) => player,
                // It is told in the game that no engine is set up.
                None if variant.has_external_engines() => Seat::External.into(),
                None => USUAL_OPPONENT.into(),
            },
            computer => computer.into(),
        })
    }

    /// A game knows an external engine only by its name. `None` if none that is set up plays it.
    pub(crate) fn external_player(&self, side: Side, variant: Variant) -> Option<Player> {
        let engines = self.external_engines();
        if engines.seated[side].as_ref().is_some_and(|command| !command.plays(variant)) {
            return None;
        }
        let name = engines.for_side(side, variant).next()?.name();
        Some(Player { seat: Seat::External, name })
    }

    pub(crate) fn external_engines(&self) -> ExternalEngines {
        let Computer { engine, engine_depth, move_time, bot_time, .. } = &self.computer;
        let seated = BySide::from_fn(|side| self.seat(side).command.clone());
        let limits = ClientLimits::new(engine_depth.get() as u32, move_time.0, bot_time.0);
        ExternalEngines { seated, usual: engine.clone(), limits }
    }

    /// How long a guest may do nothing.
    pub(crate) fn idle_limit(&self) -> Option<Duration> {
        self.kiosk.idle_timeout.map(|seconds| Duration::from_secs(seconds.get() as u64))
    }

    pub(crate) fn engine_options(&self) -> EngineOptions {
        let defaults = EngineOptions::default();
        let threads = self.computer.threads.and_then(|count| NonZeroUsize::new(count.get()));
        EngineOptions {
            threads: threads.unwrap_or(defaults.threads),
            memory_mb: self.computer.memory.get(),
            move_time: self.computer.move_time.0,
            ..defaults
        }
    }
}

#[cfg(feature = "club")]
impl ClubSettings {
    pub(crate) fn logins_per_minute(&self) -> u32 {
        self.max_per_address.saturating_mul(self.login_factor)
    }

    pub(crate) fn accounts_per_hour(&self) -> u32 {
        self.max_per_address.saturating_mul(self.account_factor)
    }
}

impl Copy for Board {}

impl Board {
    /// The game's own theme, or else the one for both.
    pub(crate) fn theme(&self, game: Game) -> Theme {
        let own = match game {
            Game::Reversi => self.reversi_theme,
            Game::ConnectFour => self.connect4_theme,
        };
        // For both games at once, classic means black and white.
        let is_recoloured = self.theme == Theme::Classic && game.has_gravity();
        own.unwrap_or(if is_recoloured { Theme::Chequered } else { self.theme })
    }

    /// Clears the user's own colours, which would hide the theme.
    pub(crate) fn set_theme(&mut self, game: Game, chosen: Theme) {
        let Board { theme, reversi_theme, connect4_theme, disc_size, .. } = *self;
        *self = Board { theme, reversi_theme, connect4_theme, disc_size, ..Board::default() };
        match game {
            Game::Reversi => self.reversi_theme = Some(chosen),
            Game::ConnectFour => self.connect4_theme = Some(chosen),
        }
    }

    /// What a side is named after.
    pub(crate) fn hue(&self, game: Game, side: Side) -> Hue {
        match BySide::new(self.first_disc, self.second_disc)[side] {
            Paint::Theme => self.theme(game).discs(game)[side],
            Paint::Named(hue) => hue,
            Paint::Exact(rgb) => rgb.hue(),
        }
    }
}

impl Animations {
    pub(crate) const SWITCHES: [fn(&mut Animations) -> &mut bool; 5] = [
        |all| &mut all.last_move,
        |all| &mut all.landing,
        |all| &mut all.flipping,
        |all| &mut all.thinking,
        |all| &mut all.win,
    ];
}
