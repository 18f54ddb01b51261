//! Reviews as JSON.

use serde_json::{Value, json};

use crate::coach::{Cost, Costs, Idea, Judgement, Opening, Review};
use crate::engine::Score;
use crate::explorer::{Departure, Deviation};
use crate::game::{BySide, Move, Record, Side, Square, Variant};
use crate::text::Text;

const SIDE_IDS: BySide<&str> = BySide::new("first", "second");

pub(super) fn of_departure(record: &Record, departure: Departure) -> Value {
    json!({
        "move": record.placed_squares(departure.node).len(),
        "usual": departure.usual.to_string(),
        "usual_games": departure.usual_games,
        "games": departure.games,
    })
}

pub(super) fn of_deviation(record: &Record, deviation: &Deviation) -> Value {
    json!({
        "side": SIDE_IDS[deviation.side],
        "move": record.placed_squares(deviation.node).len(),
        "own": deviation.is_own,
        "prepared": deviation.prepared.iter().map(Move::to_string).collect::<Value>(),
    })
}

/// Whole numbers stay whole, and estimates keep two decimals.
fn number(value: f32) -> Value {
    let rounded = (f64::from(value) * 100.0).round() / 100.0;
    if rounded.fract() == 0.0 { json!(rounded as i64) } else { json!(rounded) }
}

pub(super) fn of_review(text: Text, record: &Record, review: &Review) -> Value {
    let moves = review.moves().zip(&review.values[1..]);
    let moves = moves.map(|((_, judged), &value)| of_move(text, judged, value));
    let lesson = |side| {
        let takeaway = review.takeaway(side)?;
        Some(json!({
            "idea": takeaway.idea.id(),
            "moves": takeaway.moves.iter().map(|index| index + 1).collect::<Vec<usize>>(),
            "text": text.numbering_pairs().takeaway(record, review, &takeaway),
        }))
    };
    let [first, second] = Side::BOTH.map(|side| review.accuracy(side));
    json!({
        "moves": moves.collect::<Vec<Value>>(),
        "accuracy": { "first": first, "second": second },
        "effort": review.effort().map(|effort| effort.id()),
        "made_by": review.maker.as_ref().map(|maker| &maker.version),
        "decided_by": review.decider.map(|index| index + 1),
        "lesson": { "first": lesson(Side::First), "second": lesson(Side::Second) },
    })
}

fn of_move(text: Text, judged: &Judgement, value: f32) -> Value {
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
    let squares = judged.finding().into_iter().flat_map(|finding| finding.marked());
    entry["ideas"] = judged.idea_names().collect();
    entry["line"] = discs(&explanation.line);
    entry["better_line"] = discs(&explanation.better_line);
    entry["squares"] = squares.map(|at| square_id(judged.position.variant(), at)).collect();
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

pub(super) fn of_costs(name: &str, costs: &Costs) -> Value {
    fn rows<K>(costs: &Costs, rows: &[Cost<K>], key: &str, id: fn(&K) -> Value) -> Value {
        let row = |cost: &Cost<K>| {
            let Cost { errors, games, .. } = cost;
            json!({ key: id(&cost.kind), "share": costs.share(cost), "errors": errors, "games": games })
        };
        rows.iter().map(row).collect()
    }
    json!({
        "player": name,
        "games": costs.games,
        "accuracy": costs.accuracy(),
        "by_idea": rows(costs, &costs.by_idea, "idea", |idea| idea.map(Idea::id).into()),
        "by_phase": rows(costs, &costs.by_phase, "phase", |phase| phase.id().into()),
        "by_opening": rows(costs, &costs.by_opening, "opening", |opening| match opening {
            Opening::Named(name) => (*name).into(),
            Opening::Unnamed(moves) => moves.iter().map(Move::to_string).collect::<String>().into(),
        }),
    })
}
