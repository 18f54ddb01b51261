//! `flipfour review`: the coach's review as text, as JSON or as an annotated game.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::output::{Failure, print};
use super::progress::Progress;
use super::setup::Setup;
use super::values::{listed, within};
use super::words::words;
use crate::coach::{Judgement, Review};
use crate::engine::{Engine, Score, Stop};
use crate::explorer::{Departure, Library};
use crate::formats::Format;
use crate::game::{BySide, Move, Record, Side, Square, Variant};
use crate::text::Text;

const SIDE_IDS: BySide<&str> = BySide::new("first", "second");

#[derive(Args)]
pub(super) struct ReviewArguments {
    #[arg(help = words().about_file())]
    file: PathBuf,
    #[arg(long, value_name = "N", value_parser = within(1..=u32::MAX), help = words().about_number())]
    number: Option<u32>,
    #[arg(long, help = words().about_json())]
    json: bool,
    #[arg(long, value_name = "FORMAT", value_parser = listed(&[Format::Pgn, Format::Sgf]), ignore_case = true, conflicts_with = "json", help = words().about_review_to())]
    to: Option<Format>,
    // The review is plain anyway, but a screen reader's user adds this to every command.
    #[arg(long = "plain", help = words().about_plain())]
    _plain: bool,
}

pub(super) fn run(setup: &Setup, arguments: &ReviewArguments) -> Result<(), Failure> {
    let text = setup.text();
    let file = setup.game_file(&arguments.file)?;
    let number = arguments.number;
    if number.is_none() && file.has_many() {
        return Err(Failure::Input(format!("{}: {}", text.path(&file.path), text.number_needed())));
    }
    let record = &file.game(number.unwrap_or(1) as usize).map_err(|error| setup.failure(&error))?;
    let text = text.for_game(record.variant().game());
    let write = |format: Format, record: &Record| {
        format.write(record).map_err(|error| Failure::Input(text.write_error(error)))
    };
    // A format that cannot hold the game says so before the wait.
    arguments.to.map(|format| write(format, record)).transpose()?;
    let mut engine = Engine::new(setup.preferences.effective().engine_options());
    let bar = Progress::new();
    let review = Review::of_game(record, &mut engine, &Stop::new(), &mut |done, all| {
        bar.show(done as u64, all as u64, text.reviewing(done, all));
    });
    drop(bar);
    let review = review.map_err(|error| Failure::Input(error.to_string()))?;
    if let Some(format) = arguments.to {
        return print(&write(format, &text.annotated_game(record, &review))?);
    }
    // A library that cannot be read is no reason to withhold the review.
    let library = Library::open(&setup.folders).ok();
    let departure = library.and_then(|library| Departure::of(record, &library).ok()?);
    print(&if arguments.json {
        let mut answer = to_json(text, record, &review);
        answer["left_known"] = departure.map(|it| departure_to_json(record, it)).into();
        answer.to_string()
    } else {
        let departure = departure.map(|it| format!("\n{}", text.departure(record, &it)));
        to_text(text, record, &review) + &departure.unwrap_or_default()
    })
}

fn departure_to_json(record: &Record, departure: Departure) -> Value {
    json!({
        "move": record.placed_squares(departure.node).len(),
        "usual": departure.usual.to_string(),
        "usual_games": departure.usual_games,
        "games": departure.games,
    })
}

/// Whole numbers stay whole, and estimates keep two decimals.
fn number(value: f32) -> Value {
    let rounded = (f64::from(value) * 100.0).round() / 100.0;
    if rounded.fract() == 0.0 { json!(rounded as i64) } else { json!(rounded) }
}

fn to_json(text: Text, record: &Record, review: &Review) -> Value {
    let moves = review.moves().zip(&review.values[1..]);
    let moves = moves.map(|((_, judged), &value)| move_to_json(text, judged, value));
    let lesson = |side| {
        let takeaway = review.takeaway(side)?;
        Some(json!({
            "idea": takeaway.idea.id(),
            "moves": takeaway.moves.iter().map(|index| index + 1).collect::<Vec<usize>>(),
            "text": text.takeaway(record, review, &takeaway),
        }))
    };
    json!({
        "moves": moves.collect::<Vec<Value>>(),
        "accuracy": { "first": review.accuracy.first, "second": review.accuracy.second },
        "decided_by": review.decider.map(|index| index + 1),
        "lesson": { "first": lesson(Side::First), "second": lesson(Side::Second) },
    })
}

fn move_to_json(text: Text, judged: &Judgement, value: f32) -> Value {
    let mut entry = json!({
        "side": SIDE_IDS[judged.side],
        "move": judged.played.to_string(),
        "best": judged.best.to_string(),
        "loss": number(judged.loss()),
        "verdict": judged.verdict.id(),
        "reason": text.reasons(&judged.reasons),
        "value": number(value),
        "exact": matches!((judged.score, judged.best_score), (Score::Exact(_), Score::Exact(_))),
    });
    if judged.is_opening {
        entry["opening"] = true.into();
    }
    let Some(explanation) = &judged.explanation else { return entry };
    entry["explanation"] = text.explanation(judged).into();
    let discs = |line: &[Move]| -> Value {
        line.iter().filter(|&&mv| mv != Move::Pass).map(Move::to_string).collect()
    };
    let squares = judged.finding().into_iter().flat_map(|finding| &finding.squares);
    entry["ideas"] = judged.idea_names().collect();
    entry["line"] = discs(&explanation.line);
    entry["better_line"] = discs(&explanation.better_line);
    entry["squares"] = squares.map(|&at| square_id(judged.position.variant(), at)).collect();
    entry["fine_point"] = explanation.is_fine_point.into();
    entry
}

/// Where discs fall, the column and the row from the bottom.
fn square_id(variant: Variant, square: Square) -> String {
    if variant.game().has_gravity() {
        format!("{},{}", square.column + 1, variant.rows() - square.row)
    } else {
        square.to_string()
    }
}

fn to_text(text: Text, record: &Record, review: &Review) -> String {
    let moves = review.moves().map(|(node, judged)| text.reviewed_move(record, node, judged));
    let game = text.labelled(&text.variant(record.variant()), &text.players(record));
    let title =
        game + &text.full_stop() + &text.between_sentences() + &text.result(record.outcome());
    let moves = moves.collect::<Vec<_>>().join("\n");
    let mut parts = vec![title, moves, text.review_summary(record, review).join("\n")];
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n")
}
