//! The list of events, and the form for a new one.

use ratatui::layout::Size;

use super::terms;
use crate::front::lobby::{EventRequest, Plan, Request, Role, System, Terms};
use crate::settings::{Choice, Name, Value, Whole};
use crate::text::Text;
use crate::tui::context::{Context, Dialog};
use crate::tui::dialogs::options::{Listing, Options};
use crate::tui::draw::canvas::Canvas;
use crate::tui::draw::widgets::window;
use crate::tui::form::{Button, Control, Form, Row};
use crate::tui::input::Input;
use crate::tui::tips::Tips;
use crate::tui::visitor::{Notice, Visitor};

const SIZE: Size = Size::new(56, 17);
const MINUTES: [u32; 7] = [10, 20, 30, 45, 60, 90, 120];
const PAUSES: [u32; 7] = [0, 15, 30, 60, 120, 300, 600];

pub(super) fn list(context: &mut Context) {
    context.open(Options::new(|visitor| {
        let text = visitor.text();
        let mut listing = Listing::titled(text.events_title());
        let Some(lobby) = &visitor.club.lobby else { return listing };
        if lobby.overview.events.is_empty() {
            listing.lines.push(text.events_none());
        }
        for card in &lobby.overview.events {
            let look = Request::Event(EventRequest::Look(card.id));
            listing.offer(card.summary(text), |context| {
                context.close();
                context.ask_club(look);
            });
        }
        if lobby.me.role == Role::Organiser {
            listing.offer(text.event_new(), |context| {
                let mut terms = terms::usual(&context.visitor);
                terms.clock = terms.clock.or(terms::USUAL_CLOCK.parse().ok());
                let draft = (Plan::usual(System::Swiss), terms);
                context.close();
                context.open(PlanDialog(Form::new(draft, rows, &[Button::Ok, Button::Cancel])));
            });
        }
        listing
    }));
}

type Draft = (Plan, Terms);

struct PlanDialog(Form<Draft>);

fn rows((plan, terms): &Draft) -> Vec<Row<Draft>> {
    let label = |row: &'static str| move |text: Text| text.event_row(row);
    let number = |number: &u32, _: Text| number.to_string();
    let name = Control::new(
        label("name"),
        Name(plan.name.clone()),
        |name, text| text.verbatim(&name.0),
        |draft: &mut Draft, name| draft.0.name = name.0,
    );
    let system = Control::new(
        label("system"),
        plan.system,
        |system, text| text.event_system(system.id()),
        |draft: &mut Draft, system| draft.0 = Plan { system, rounds: None, ..draft.0.clone() },
    );
    let rounds = Control::new(
        label("rounds"),
        plan.rounds,
        |rounds, text| rounds.map_or(text.event_rounds_needed(), |rounds| rounds.to_string()),
        |draft: &mut Draft, rounds| draft.0.rounds = rounds,
    );
    let minutes =
        Control::new(label("minutes"), plan.minutes, number, |draft: &mut Draft, minutes| {
            draft.0.minutes = minutes;
        });
    let pause =
        Control::new(label("pause"), plan.pause_seconds, number, |draft: &mut Draft, pause| {
            draft.0.pause_seconds = pause;
        });
    let bots = Control::new(
        label("bots"),
        plan.admits_bots,
        |&admits, text| if admits { text.yes_button() } else { text.no_button() },
        |draft: &mut Draft, admits| draft.0.admits_bots = admits,
    );

    let mut rows = vec![name.free_text().row(), system.among(System::ALL.to_vec()).row()];
    rows.extend(terms::rows_of(*terms, |draft: &mut Draft| &mut draft.1, true));
    if plan.system == System::Arena {
        let read = |typed: &str, _| {
            Whole::<{ Plan::MOST_MINUTES as usize }>::read(typed).map(|it| it.get() as u32)
        };
        rows.push(minutes.among(MINUTES).typed_as(read).row());
    } else {
        rows.push(rounds.among([None].into_iter().chain((1..=Plan::MOST_ROUNDS).map(Some))).row());
        rows.push(pause.among(PAUSES).row());
    }
    rows.push(bots.among([false, true]).row());
    rows
}

impl Dialog for PlanDialog {
    fn handle(&mut self, input: Input, context: &mut Context) {
        if self.0.handle_in_dialog(input, context).is_none() {
            return;
        }
        let (plan, terms) = self.0.draft.clone();
        if terms.clock.is_none() {
            return context.warn(context.text().event_needs_clock());
        }
        context.ask_club(Request::Event(EventRequest::New(plan, terms)));
        context.close();
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let inside = window(canvas, visitor.body(), SIZE, &text.event_new());
        let notice = visitor.notice.as_ref().map(Notice::words);
        let rows = self.0.draw_foot(canvas, inside, notice, &text.event_new_tip());
        self.0.draw_rows(canvas, rows);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.0.tips(tips);
    }
}
