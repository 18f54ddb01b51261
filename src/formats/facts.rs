//! What the columns of a table, or the keys of another program's JSON, say about a game.

use super::error::ReadError;
use super::header::Header;
use super::stated::StatedResult;
use crate::game::{BySide, Ending, Outcome, Record, Side};

/// As a column for a player, and as a winner.
const SIDES: BySide<&str> = BySide::new(
    "black red first player1 p1 schwarz rot noir noirs rouge 黒 黒番 先手",
    "white yellow second player2 p2 weiß weiss gelb blanc blancs jaune 白 白番 後手",
);
const LETTERS: BySide<&str> = BySide::new("b x r", "w o y");
const DRAWS: &str = "draw drawn tie d remis unentschieden nul nulle 引き分け";
const STARTS: &str = "startposition startingposition initialposition startpos startboard \
    startingboard initialboard startmoves setup prefix startstellung positioninitiale 開始局面";
const NAMES: [(Fact, &str); 15] = [
    (Fact::Result, "result outcome ergebnis résultat resultat 結果"),
    (Fact::Winner, "winner sieger gewinner vainqueur gagnant 勝者"),
    (Fact::Game, "game variant"),
    (Fact::Size, "size boardsize gridsize dimensions größe brettgröße taille サイズ"),
    (Fact::Width, "width boardwidth cols columns breite spalten largeur colonnes 幅"),
    (Fact::Height, "height boardheight rows höhe zeilen hauteur lignes 高さ"),
    (Fact::Start, STARTS),
    (Fact::Opening, "opening openingmoves eröffnung ouverture 定石"),
    (Fact::Board, "board grid position pos obf fen start from brett stellung plateau 局面"),
    (Fact::Tag("Date"), "date played playedon playedat dateplayed gamedate datetime datum 日付"),
    (Fact::Tag("Event"), "event tournament turnier tournoi 大会"),
    (Fact::Tag("Round"), "round runde ronde"),
    (Fact::Tag("Site"), "site"),
    (Fact::Tag("Title"), "title"),
    (Fact::Termination, "termination"),
];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fact {
    Player(Side),
    Result,
    Winner,
    Termination,
    Game,
    Size,
    Width,
    Height,
    Score(Side),
    /// Where the moves go on from.
    Start,
    /// A name, or the first moves.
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

impl Fact {
    pub(super) fn named(name: &str) -> Fact {
        let key = key(name);
        let side = [key.replace("name", ""), key.replace("name", "").replace("player", "")];
        let is_player = |&it: &Side| side.iter().any(|word| is_among(SIDES[it], word));
        let known = NAMES.iter().find(|(_, names)| is_among(names, &key)).map(|&(fact, _)| fact);
        let scorer = ["score", "discs", "points", "punkte"].map(|word| key.replace(word, ""));
        let is_scorer = |&it: &Side| scorer.iter().any(|word| is_among(SIDES[it], word));
        known
            .or(Side::BOTH.into_iter().find(is_player).map(Fact::Player))
            .or(Side::BOTH.into_iter().find(is_scorer).map(Fact::Score))
            .unwrap_or(Fact::Other)
    }
}

/// Each fact comes with its own name and its value. Of two for one field, the second is a tag.
pub(super) fn with_facts(
    record: Record,
    facts: &[(Fact, &str, &str)],
) -> Result<Record, ReadError> {
    let first = |wanted| facts.iter().position(|&(fact, ..)| fact == wanted);
    let value = |fact| first(fact).map(|at| facts[at].2);
    let names = BySide::from_fn(|side| value(Fact::Player(side)).unwrap_or_default().to_owned());
    let result = |fact| Some((fact, result_in(value(fact)?, fact, &names)?));
    let scores = || {
        let score = |side| value(Fact::Score(side))?.parse::<f32>().ok();
        let (mut first, mut second) = (score(Side::First)?, score(Side::Second)?);
        if record.variant().is_reversed() && first + second > 1.0 {
            (first, second) = (second, first);
        }
        let points = StatedResult::new(format!("{first}-{second}").replace("0.5", "1/2"), None);
        (first + second > 0.0 && points.outcome().is_some()).then_some((Fact::Result, points))
    };
    let stated = result(Fact::Result).or_else(|| result(Fact::Winner)).or_else(scores);
    let stated =
        stated.or(value(Fact::Result).map(|text| (Fact::Result, StatedResult::new(text, None))));
    let (stating, mut stated) = stated.unwrap_or((Fact::Result, StatedResult::default()));
    stated.termination = value(Fact::Termination).map(str::to_owned);
    let tags = facts.iter().enumerate().filter_map(|(at, &(fact, name, value))| {
        let name = match fact {
            _ if Ending::TAGS.contains(&name) && fact == Fact::Other => name.to_lowercase(),
            _ if first(fact) != Some(at) => name.to_owned(),
            Fact::Tag(name) => name.to_owned(),
            Fact::Player(_) | Fact::Termination => return None,
            _ if fact == stating => return None,
            _ => name.replace(Ending::RESULT_TAG, "result"),
        };
        Some((name, value.to_owned()))
    });
    let tags = tags.collect();
    Header::new(names, tags).apply(record, stated)
}

fn result_in(value: &str, fact: Fact, names: &BySide<String>) -> Option<StatedResult> {
    let points = StatedResult::new(value.replace("0.5", "1/2"), None);
    if points.outcome().is_some() {
        return Some(points);
    }
    let lower = value.to_lowercase();
    let word = key(&lower.replace("wins", "").replace("won", "").replace("win", ""));
    let is_named = |&side: &Side| names[side].to_lowercase() == lower;
    let is_called = |&side: &Side| is_among(SIDES[side], &word) || is_among(LETTERS[side], &word);
    // A result of 0 may be a loss as well as a draw.
    let outcome = match (Side::BOTH.into_iter().find(is_named), value.replace('−', "-").parse()) {
        (Some(side), _) => Outcome::Win(side),
        (_, Ok(1.0)) => Outcome::Win(Side::First),
        (_, Ok(-1.0)) => Outcome::Win(Side::Second),
        (_, Ok(2.0)) if fact == Fact::Winner => Outcome::Win(Side::Second),
        (_, Ok(0.0)) if fact == Fact::Winner => Outcome::Draw,
        _ if is_among(DRAWS, &word) => Outcome::Draw,
        _ => Outcome::Win(Side::BOTH.into_iter().find(is_called)?),
    };
    Some(StatedResult::outcome_only(outcome, None))
}
