//! What the columns of a table, or the keys of another program's JSON, say about a game.

use super::error::{ReadError, ReadResult, excerpt};
use super::header::Header;
use super::lines::{is_digits, pattern};
use super::reversed;
use super::stated::StatedResult;
use crate::game::{BySide, Ending, Outcome, Position, Record, Side, find_tag};

/// As a column for a player, and as a winner.
const SIDES: BySide<&str> = BySide::new(
    "black red first player1 p1 schwarz rot noir noirs rouge 黒 黒番 先手",
    "white yellow second player2 p2 weiß weiss gelb blanc blancs jaune 白 白番 後手",
);
const LETTERS: BySide<&str> = BySide::new("b x r", "w o y");
const DRAWS: &str = "draw drawn tie d remis unentschieden nul nulle 引き分け";
const STARTS: &str = "startposition startingposition initialposition startpos startboard \
    startingboard initialboard startmoves initialmoves setup prefix startstellung positioninitiale \
    開始局面";
const STARTERS: &str = "first firstplayer firstmove starter starts started startingplayer";
/// Columns of a player's own log, whose results are wins and losses of that player.
const OWN_VIEW: &str = "opponent colour color gegner farbe adversaire couleur 相手";
const RULES: &str = "game variant rules rule ruleset mode type gametype gamemode";
const LINE_LENGTHS: &str = "inarow ninarow connect connectn winlength linelength towin";
const NAMES: [(Fact, &str); 16] = [
    (Fact::Result, "result outcome ergebnis résultat resultat 結果"),
    (Fact::Winner, "winner sieger gewinner vainqueur gagnant 勝者"),
    (Fact::Game, "game variant"),
    (Fact::Size, "size boardsize gridsize dimensions größe brettgröße taille サイズ"),
    (Fact::Width, "width boardwidth cols columns breite spalten largeur colonnes 幅"),
    (Fact::Height, "height boardheight rows höhe zeilen hauteur lignes 高さ"),
    (Fact::Start, STARTS),
    (Fact::Opening, "opening openingmoves eröffnung ouverture 定石"),
    (Fact::Opening, "position pos obf fen start from stellung 局面"),
    (Fact::Board, "board grid brett plateau"),
    (Fact::Tag("Date"), "date played playedon playedat dateplayed gamedate datetime datum 日付"),
    (Fact::Tag("Event"), "event tournament turnier tournoi 大会"),
    (Fact::Tag("Round"), "round runde ronde"),
    (Fact::Tag("Site"), "site"),
    (Fact::Tag("Title"), "title"),
    (Fact::Tag(Ending::TERMINATION_TAG), "termination"),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fact {
    Player(Side),
    Score(Side),
    Result,
    Winner,
    Game,
    Size,
    Width,
    Height,
    /// Where the moves go on from.
    Start,
    /// A name, or a position that the moves may pass or go on from.
    Opening,
    /// A size, a position, or the number of a board in a match.
    Board,
    Tag(&'static str),
    /// It becomes a tag of its own name.
    Other,
}

/// The letters and digits of a name, in lower case and without a note in parentheses.
pub(super) fn key(name: &str) -> String {
    let name = name.split('(').next().unwrap_or(name);
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub(super) fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Whether a column or a key of this name may give the rules.
pub(super) fn is_about_rules(name: &str) -> bool {
    let name = key(name);
    is_among(RULES, &name) || is_among(LINE_LENGTHS, &name) || reversed::is_name(&name)
}

fn side_named(word: &str) -> Option<Side> {
    side_called(SIDES, word).or(side_called(LETTERS, word))
}

fn side_called(names: BySide<&str>, word: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| is_among(names[side], word))
}

impl Fact {
    pub(super) fn named(name: &str) -> Fact {
        let key = key(name);
        let known = NAMES.iter().find(|(_, names)| is_among(names, &key)).map(|&(fact, _)| fact);
        let side = |word| side_called(SIDES, &key.replace("name", "").replace(word, ""));
        let player = ["name", "player"].into_iter().find_map(side).map(Fact::Player);
        let scorer = ["score", "discs", "points", "punkte"].into_iter().find_map(side);
        known.or(player).or(scorer.map(Fact::Score)).unwrap_or(Fact::Other)
    }

    /// Whether it tells who played or who won.
    pub(super) fn is_about_players(self) -> bool {
        matches!(self, Fact::Player(_) | Fact::Score(_) | Fact::Result | Fact::Winner)
    }
}

/// Each fact with its own name and its value.
pub(super) struct Facts<'a>(pub(super) Vec<(Fact, &'a str, &'a str)>);

impl<'a> Facts<'a> {
    /// Takes the first fact of this kind that can be read.
    pub(super) fn take<T>(&mut self, kind: Fact, read: impl Fn(&'a str) -> Option<T>) -> Option<T> {
        let mut facts = self.0.iter().enumerate().filter(|(_, fact)| fact.0 == kind);
        let (at, value) = facts.find_map(|(at, fact)| Some((at, read(fact.2)?)))?;
        self.0.remove(at);
        Some(value)
    }

    /// Refuses a `game` whose moves may go on from a fact, which `read` reads as a game.
    pub(super) fn check(&self, game: ReadResult, read: impl Fn(&str) -> ReadResult) -> ReadResult {
        let is_start = |&&(fact, _, value): &&(Fact, &str, &str)| match fact {
            Fact::Board if value.len() < 3 && is_digits(value, '0'..='9') => false,
            Fact::Start | Fact::Opening | Fact::Board => match read(value) {
                Ok(start) => may_go_on_from(start.position(), fact, &game),
                Err(_) => fact == Fact::Start && value.contains(char::is_numeric),
            },
            _ => false,
        };
        match self.0.iter().find(is_start) {
            Some((_, name, _)) => Err(ReadError::StartColumn(excerpt(name))),
            None => game,
        }
    }

    /// Reverses `record` if a fact says so, and refuses rules that are not ours.
    fn apply_rules(&self, record: &mut Record) -> ReadResult<()> {
        let other_rules = pattern!(r"^(pop(out|10|ten)|connect([35-9]|five)|([35-9]|five)inarow)$");
        for &(_, name, value) in self.0.iter().filter(|it| !it.0.is_about_players()) {
            let (field, word) = (key(name), key(value));
            let is_reversed = (is_among(RULES, &field) && reversed::is_name(value))
                || (is_among("true yes 1", &word) && reversed::is_name(name));
            let is_other = (is_among(RULES, &field) && other_rules.is_match(&word))
                || (is_among(LINE_LENGTHS, &field) && value.parse().is_ok_and(|it: f32| it != 4.0));
            if record.variant().game().has_gravity() && (is_reversed || is_other) {
                return Err(ReadError::other_game(&excerpt(name), value));
            } else if is_reversed {
                record.reverse();
            }
        }
        Ok(())
    }

    /// Makes plain tags of the players and results that another fact may give to the other side.
    fn set_doubts_aside(&mut self) {
        let first = Fact::Player(Side::First);
        if self.0.iter().filter(|it| it.0 == first).count() > 1 {
            self.set_aside(|fact, name, _| fact == first && is_among(STARTERS, &key(name)));
        }
        let second = self.0.iter().find(|it| it.0 == Fact::Player(Side::Second)).map(|it| it.2);
        let changes_seats = |&(fact, name, value): &(Fact, &str, &str)| {
            let (name, side) = (key(name), || side_named(&key(value)));
            match ["color", "colour", "side"].iter().find_map(|end| name.strip_suffix(end)) {
                Some(player) => side_called(SIDES, player).is_some_and(|it| side() == Some(!it)),
                None if fact == first || !is_among(STARTERS, &name) => false,
                None => side() == Some(Side::Second) || value == "2" || Some(value) == second,
            }
        };
        if self.0.iter().any(changes_seats) {
            self.set_aside(|fact, _, _| fact.is_about_players());
        } else if second.is_none() && self.0.iter().any(|it| is_among(OWN_VIEW, &key(it.1))) {
            let is_neutral = |it: &str| side_called(SIDES, it).is_some() || is_among(DRAWS, it);
            self.set_aside(|fact, _, value| fact == Fact::Result && !is_neutral(&key(value)));
        }
    }

    fn set_aside(&mut self, is_doubtful: impl Fn(Fact, &str, &str) -> bool) {
        for entry in self.0.iter_mut().filter(|it| is_doubtful(it.0, it.1, it.2)) {
            entry.0 = Fact::Other;
        }
    }

    /// What goes to no field becomes a tag.
    pub(super) fn apply(mut self, mut record: Record) -> ReadResult {
        self.apply_rules(&mut record)?;
        self.set_doubts_aside();
        let mut header = Header::default();
        header.names =
            BySide::from_fn(|side| self.take(Fact::Player(side), Some).unwrap_or("").into());
        let mut result = |kind| self.take(kind, |value| result_in(value, kind, &header.names));
        let mut stated = (result(Fact::Result).or_else(|| result(Fact::Winner)))
            .or_else(|| self.scores(record.variant().is_reversed()))
            .or_else(|| self.take(Fact::Result, Some).map(StatedResult::new))
            .unwrap_or_default();
        stated.termination = self.take(Fact::Tag(Ending::TERMINATION_TAG), Some).map(Into::into);
        for (fact, name, value) in self.0 {
            let name = match fact {
                _ if Ending::TAGS.contains(&name) => name.to_lowercase(),
                Fact::Tag(known) if find_tag(&header.tags, known).is_none() => known.to_owned(),
                _ => name.to_owned(),
            };
            header.tags.push((name, value.to_owned()));
        }
        header.fill(record.info_mut());
        stated.end(record)
    }

    fn scores(&self, is_reversed: bool) -> Option<StatedResult> {
        let score =
            |side| self.0.iter().find(|it| it.0 == Fact::Score(side))?.2.parse::<f32>().ok();
        let (mut first, mut second) = (score(Side::First)?, score(Side::Second)?);
        if is_reversed && first + second > 1.0 {
            (first, second) = (second, first);
        }
        if first + second > 0.0 { in_points(&format!("{first}-{second}")) } else { None }
    }
}

/// Whether the moves, read as `game`, may have been meant to follow `start`.
fn may_go_on_from(start: &Position, fact: Fact, game: &ReadResult) -> bool {
    let is_past =
        |game: &Record| game.back_from(game.end()).any(|at| game.position_at(at) == *start);
    let kind = start.variant().game();
    match game {
        _ if *start == Position::new(start.variant()) || start.outcome().is_some() => false,
        // Columns can be played again, so a list that repeats them proves nothing.
        Ok(game) if fact == Fact::Start => kind.has_gravity() || !is_past(game),
        Ok(game) => game.variant().game() == kind && game.has_begun() && !is_past(game),
        Err(_) => fact == Fact::Start,
    }
}

fn in_points(value: &str) -> Option<StatedResult> {
    Some(StatedResult::new(value.replace("0.5", "1/2"))).filter(|it| it.outcome().is_some())
}

fn result_in(value: &str, fact: Fact, names: &BySide<String>) -> Option<StatedResult> {
    let lower = value.to_lowercase().replace('−', "-");
    let word = key(&lower.replace("wins", "").replace("won", "").replace("win", ""));
    // Accountants and their spreadsheets write a negative number as `(1)` or `1-`.
    let negative =
        lower.strip_suffix('-').or(lower.strip_prefix('(').and_then(|it| it.strip_suffix(')')));
    let number = negative.map_or(lower.clone(), |size| format!("-{size}")).parse();
    let named = Side::BOTH.into_iter().find(|&side| names[side].to_lowercase() == lower);
    // A result of 0 may be a loss as well as a draw.
    let outcome = match (named, number) {
        _ if let points @ Some(_) = in_points(value) => return points,
        (Some(side), _) => Outcome::Win(side),
        (_, Ok(1.0)) => Outcome::Win(Side::First),
        (_, Ok(-1.0)) => Outcome::Win(Side::Second),
        (_, Ok(2.0)) if fact == Fact::Winner => Outcome::Win(Side::Second),
        (_, Ok(0.0)) if fact == Fact::Winner => Outcome::Draw,
        _ if is_among(DRAWS, &word) => Outcome::Draw,
        // With no player on the white side, it is as likely to be somebody's win.
        _ if word == "w" && fact == Fact::Result && names.second.is_empty() => return None,
        _ => Outcome::Win(side_named(&word)?),
    };
    Some(outcome.into())
}
