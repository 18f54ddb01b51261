//! The settings, in the sections and under the keys of `config.toml`.

use std::num::NonZeroUsize;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bindings::Bindings;
use super::club::ClubSettings;
use super::colour::{Hue, Paint, Theme};
use super::value::{self, Refusal, sections};
use super::values::{
    ColourTier, Connect4Size, Depth, DiscSize, DiscStyle, Handicap, IdleSeconds, LanguageChoice,
    Megabytes, Name, Opening, Pace, ReversiSize, SeatChoice, Seconds, Switch, Threads, Whole,
};
use crate::coach::Difficulty;
use crate::engine::EngineOptions;
use crate::game::{BySide, Game, Level, Player, Seat, Side, TimeControl, Variant};
use crate::protocol::{ClientLimits, EngineCommand, ExternalEngines};

const USUAL_OPPONENT: Seat = Seat::Computer(Level::Medium);

/// Defines the settings by their sections, each written `name: Type`.
macro_rules! settings {
    ($($name:ident: $section:ty,)+) => {
        /// It goes to and from any format of serde's. What is missing is the default.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub(crate) struct Settings {
            #[serde(with = "value")]
            pub(crate) language: LanguageChoice,
            $(pub(crate) $name: $section,)+
            pub(crate) keys: Bindings,
        }

        impl Settings {
            /// Takes over what differs between the sections of `before` and `after`.
            pub(crate) fn take_changes(&mut self, before: &Settings, after: &Settings) {
                $(self.$name.take_changes(&before.$name, &after.$name);)+
            }

            /// `None` if there is no such setting.
            pub(super) fn check(section: &str, key: &str, raw: &toml::Value) -> Option<Result<(), Refusal>> {
                match section {
                    "" if key == "language" => Some(value::from_toml::<LanguageChoice>(raw).map(drop)),
                    $(stringify!($name) => <$section>::check(key, raw),)+
                    _ => None,
                }
            }
        }
    };
}

settings! {
    new_game: NewGames,
    puzzles: Puzzles,
    coach: Coach,
    board: Board,
    markers: Markers,
    animations: Animations,
    computer: Computer,
    terminal: Terminal,
    kiosk: Kiosk,
    club: ClubSettings,
}

sections! {
    NewGames {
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
    Puzzles {
        difficulty: Difficulty = Difficulty::Rated,
    }
    Coach {
        guard: Switch = Switch::Auto,
    }
    Board {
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
    Markers {
        legal_moves: bool = true,
        flips: bool = true,
        last_move: bool = true,
        numbers_in_pairs: bool = false,
    }
    Animations {
        last_move: bool = true,
        landing: bool = true,
        flipping: bool = true,
        thinking: bool = true,
        win: bool = true,
    }
    Computer {
        pace: Pace = Pace::Normal,
        move_time: Seconds = Seconds(Duration::from_secs(2)),
        threads: Threads = None,
        memory: Megabytes = Megabytes::clamped(128),
        engine: Option<EngineCommand> = None,
        bot_time: Seconds = Seconds(ClientLimits::default().bot_patience),
        engine_depth: Depth = Depth::clamped(ClientLimits::default().depth as usize),
    }
    Terminal {
        color: ColourTier = ColourTier::Auto,
        ascii: Switch = Switch::Auto,
        mouse: bool = true,
    }
    Kiosk {
        idle_timeout: IdleSeconds = Some(Whole::clamped(900)),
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
        let computer = &self.computer;
        ExternalEngines {
            seated: BySide::from_fn(|side| self.seat(side).command.clone()),
            usual: computer.engine.clone(),
            limits: ClientLimits::new(
                computer.engine_depth.get() as u32,
                computer.move_time.0,
                computer.bot_time.0,
            ),
        }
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
