//! A game's names, event, date and result.

use super::fields::Fields;
use crate::formats::{is_impossible_date, stated_result};
use crate::game::{Ending, Outcome, Player, Record, Side, Termination};
use crate::play::Command;
use crate::text::{Text, clean};
use crate::tui::context::{Context, Dialog};
use crate::tui::draw::canvas::Canvas;
use crate::tui::input::Input;
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

/// The rows, after the two names.
const TAGS: [(usize, &str); 2] = [(2, "Event"), (DATE, "Date")];
const DATE: usize = 3;
const RESULT: usize = 4;
const REASON: usize = 5;
const REASONS: [Option<Termination>; 5] = [
    None,
    Some(Termination::Resignation),
    Some(Termination::Time),
    Some(Termination::Agreement),
    Some(Termination::Abandonment),
];

struct Details {
    record: Record,
    /// As the dialog opened.
    result: (String, usize),
    fields: Fields,
}

pub(in crate::tui) fn open(context: &mut Context, record: &Record) {
    let info = record.info();
    let result = match stated_result(record) {
        (_, Some(score)) => format!("{}-{}", score.first, score.second),
        (Some(Outcome::Win(Side::First)), _) => "1-0".to_owned(),
        (Some(Outcome::Win(Side::Second)), _) => "0-1".to_owned(),
        (Some(Outcome::Draw), _) => "1/2-1/2".to_owned(),
        (None, _) => String::new(),
    };
    let stopped = record.stopped(record.end()).map(|ending| ending.termination);
    let reason = REASONS.iter().position(|&reason| reason == stopped).unwrap_or(0);
    let mut fields = Fields::default()
        .text(|text| text.side(Side::First), &info.players.first.name)
        .text(|text| text.side(Side::Second), &info.players.second.name)
        .text(Text::event_label, info.tag(TAGS[0].1).unwrap_or_default())
        .text(Text::date_label, info.tag(TAGS[1].1).unwrap_or_default())
        .text(Text::result_label, &result);
    if record.position_at(record.end()).outcome().is_none() {
        fields = fields.choice(
            Text::reason_label,
            REASONS.len(),
            |text, index| text.termination(REASONS[index]),
            reason,
        );
    }
    context.open(Details { record: record.clone(), result: (result, reason), fields });
}

impl Details {
    /// What states the typed result, or else the words for what is wrong with it.
    fn conclusion(&self, context: &Context) -> Result<Vec<Command>, String> {
        let text = context.text();
        let typed = self.fields.typed(RESULT);
        let reason = self.fields.chosen(REASON);
        if (typed, reason) == (&self.result.0, self.result.1) {
            return Ok(Vec::new());
        }
        if self.record.position_at(self.record.end()).outcome().is_some() {
            return Err(text.board_decides());
        }
        let mut probe = Record::new(self.record.variant());
        probe.info_mut().tags.push((Ending::RESULT_TAG.to_owned(), typed.to_owned()));
        let (outcome, score) = stated_result(&probe);
        let is_too_many = score.is_some_and(|it| it.first + it.second > probe.variant().area());
        let ending = match (outcome, REASONS[reason]) {
            (None, None) if typed.is_empty() => None,
            (None, _) => return Err(text.result_wanted(&text.side(Side::First))),
            _ if is_too_many => return Err(text.too_many_discs(probe.variant().area())),
            (Some(Outcome::Draw), Some(Termination::Resignation)) => {
                return Err(text.resigning_loses());
            }
            (Some(outcome), reason) => reason.map(|reason| Ending::new(reason, outcome)),
        };
        let stated = if ending.is_none() || score.is_some() { typed } else { "" };
        Ok(vec![
            Command::Conclude(ending),
            Command::Tag(Ending::RESULT_TAG.to_owned(), stated.to_owned()),
        ])
    }
}

impl Dialog for Details {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if !self.fields.handle(input, context) {
            return;
        }
        let mut commands = match self.conclusion(context) {
            Ok(commands) => commands,
            Err(reason) => return self.fields.refuse(RESULT, reason),
        };
        let info = self.record.info();
        let changed = |row, former: &str| {
            Some(self.fields.typed(row).to_owned()).filter(|typed| typed != clean(former).trim())
        };
        let date = changed(DATE, info.tag(TAGS[1].1).unwrap_or_default());
        if date.is_some_and(|date| is_impossible_date(&date)) {
            return self.fields.refuse(DATE, context.text().no_such_date());
        }
        for (row, side) in Side::BOTH.into_iter().enumerate() {
            let Player { seat, name } = info.players[side].clone();
            commands
                .extend(changed(row, &name).map(|name| Command::Seat(side, Player { seat, name })));
        }
        for (row, tag) in TAGS {
            let value = changed(row, info.tag(tag).unwrap_or_default());
            commands.extend(value.map(|value| Command::Tag(tag.to_owned(), value)));
        }
        context.close();
        commands.into_iter().for_each(|command| context.command(command));
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        self.fields.draw(
            canvas,
            visitor,
            &text.details_title(),
            &text.result_wanted(&text.side(Side::First)),
        );
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.fields.tips(tips);
    }
}
