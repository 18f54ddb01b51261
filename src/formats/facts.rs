//! What the columns of a table, or the keys of another program's JSON, say about a game.

use super::error::ReadResult;
use super::header::Header;
use super::stated::StatedResult;
use crate::game::{BySide, Ending, Outcome, Record, Side, find_tag};

/// As a column for a player, and as a winner.
const SIDES: BySide<&str> = BySide::new(
    "black red first player1 p1 schwarz rot noir noirs rouge 黒 黒番 先手",
    "white yellow second player2 p2 weiß weiss gelb blanc blancs jaune 白 白番 後手",
);
const LETTERS: BySide<&str> = BySide::new("b x r", "w o y");
const DRAWS: &str = "draw drawn tie d remis unentschieden nul nulle 引き分け";
const STARTS: &str = "startposition startingposition initialposition startpos startboard \
    startingboard initialboard startmoves setup prefix startstellung positioninitiale 開始局面";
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

    /// What goes to no field becomes a tag.
    pub(super) fn apply(mut self, mut record: Record) -> ReadResult {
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
        _ => Outcome::Win(side_called(SIDES, &word).or(side_called(LETTERS, &word))?),
    };
    Some(outcome.into())
}
