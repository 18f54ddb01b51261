//! A game's names, event, date and result.

use crate::formats::{is_impossible_date, stated_result};
use crate::game::{BySide, Ending, Outcome, Player, Record, Side, Termination};
use crate::play::Command;
use crate::text::clean;
use crate::tui::context::{Context, Message};
use crate::tui::form::{Draft, Sheet};

const DATE_ROW: usize = 3;
const RESULT_ROW: usize = 4;
const REASONS: [Option<Termination>; 5] = [
    None,
    Some(Termination::Resignation),
    Some(Termination::Time),
    Some(Termination::Agreement),
    Some(Termination::Abandonment),
];

#[derive(Clone)]
struct Details {
    record: Record,
    names: BySide<String>,
    event: String,
    date: String,
    result: String,
    reason: Option<Termination>,
}

pub(in crate::tui) fn open(context: &mut Context, record: &Record) {
    let tag = |name| record.info().tag(name).unwrap_or_default().to_owned();
    let names = BySide::from_fn(|side| record.info().players[side].name.clone());
    let (result, reason) = result_of(record);
    let (event, date) = (tag("Event"), tag("Date"));
    Details { record: record.clone(), names, event, date, result, reason }.open(context);
}

fn result_of(record: &Record) -> (String, Option<Termination>) {
    let result = match stated_result(record) {
        (_, Some(score)) => format!("{}-{}", score.first, score.second),
        (Some(Outcome::Win(Side::First)), _) => "1-0".to_owned(),
        (Some(Outcome::Win(Side::Second)), _) => "0-1".to_owned(),
        (Some(Outcome::Draw), _) => "1/2-1/2".to_owned(),
        (None, _) => String::new(),
    };
    let stopped = record.stopped(record.end()).map(|ending| ending.termination);
    (result, stopped.filter(|&reason| reason != Termination::Board))
}

impl Details {
    /// What states the typed result, or else the words for what is wrong with it.
    fn conclusion(&self, context: &Context) -> Result<Vec<Command>, String> {
        let text = context.text();
        let typed = self.result.trim();
        if (typed.to_owned(), self.reason) == result_of(&self.record) {
            return Ok(Vec::new());
        }
        if self.record.position_at(self.record.end()).outcome().is_some() {
            return Err(text.board_decides());
        }
        let mut probe = Record::new(self.record.variant());
        probe.info_mut().tags.push((Ending::RESULT_TAG.to_owned(), typed.to_owned()));
        let (outcome, score) = stated_result(&probe);
        let is_too_many = score.is_some_and(|it| it.first + it.second > probe.variant().area());
        let ending = match (outcome, self.reason) {
            (None, None) if typed.is_empty() => None,
            (None, _) => return Err(text.result_wanted(&text.side(Side::First))),
            _ if is_too_many => return Err(text.too_many_discs(probe.variant().area())),
            (Some(Outcome::Draw), Some(Termination::Resignation)) => {
                return Err(text.resigning_loses());
            }
            (Some(outcome), reason) => reason.map(|reason| Ending::new(reason, outcome)),
        };
        let stated = if ending.is_none() || score.is_some() { typed } else { "" };
        let tag = Command::Tag(Ending::RESULT_TAG.to_owned(), stated.to_owned());
        Ok(vec![Command::Conclude(ending), tag])
    }
}

impl Draft for Details {
    fn lay_out(&mut self, sheet: &mut Sheet) {
        let text = sheet.text;
        sheet.title = text.details_title();
        sheet.tip = text.result_wanted(&text.side(Side::First));
        for side in Side::BOTH {
            sheet.line(text.side(side), &mut self.names[side]);
        }
        sheet.line(text.event_label(), &mut self.event);
        sheet.line(text.date_label(), &mut self.date);
        sheet.line(text.result_label(), &mut self.result);
        if self.record.position_at(self.record.end()).outcome().is_none() {
            let words = |reason: Option<_>| text.termination(reason.unwrap_or(Termination::Board));
            sheet.value(text.reason_label(), &mut self.reason, words).among(REASONS);
        }
    }

    fn submit(&self, context: &mut Context) -> Result<(), (usize, String)> {
        let mut commands = self.conclusion(context).map_err(|reason| (RESULT_ROW, reason))?;
        let info = self.record.info();
        let changed = |typed: &str, former: &str| {
            (clean(typed).trim() != clean(former).trim()).then(|| typed.trim().to_owned())
        };
        for side in Side::BOTH {
            let Player { seat, name } = info.players[side].clone();
            let name = changed(&self.names[side], &name);
            commands.extend(name.map(|name| Command::Seat(side, Player { seat, name })));
        }
        for (tag, typed) in [("Event", &self.event), ("Date", &self.date)] {
            let Some(value) = changed(typed, info.tag(tag).unwrap_or_default()) else { continue };
            if tag == "Date" && is_impossible_date(&value) {
                return Err((DATE_ROW, context.text().no_such_date()));
            }
            commands.push(Command::Tag(tag.to_owned(), value));
        }
        context.messages.extend(commands.into_iter().map(Message::Command));
        Ok(())
    }
}
