//! The opening drill: the program plays the other side, and corrects the learner.

use std::time::SystemTime;

use crate::explorer::drill::{Drill, Memory, Response};
use crate::game::{Move, NodeId};
use crate::play::{Step, Table};
use crate::settings::{Action, Key, Scope};
use crate::text::Text;
use crate::tui::activity::Activity;
use crate::tui::context::{Context, Message};
use crate::tui::dialogs::openings;
use crate::tui::draw::canvas::Canvas;
use crate::tui::table_view::TableView;
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

const ACTIONS: &[Action] =
    &[Action::Place, Action::NextLegal, Action::MoveDialog, Action::Hint, Action::NewGame];

pub(in crate::tui) struct DrillScreen {
    drill: Drill,
    /// A copy of the drill's record.
    view: TableView,
}

impl DrillScreen {
    pub(in crate::tui) fn new(drill: Drill, context: &mut Context) -> DrillScreen {
        DrillScreen { view: TableView::at(table(&drill, context)), drill }
    }

    fn follow_drill(&mut self, context: &mut Context) {
        self.view.leave_history();
        self.view.follow(table(&self.drill, context), context);
        if let (Some(result), Some(files)) = (self.drill.take_result(), context.files())
            && let Err(error) = Memory::note(&files.folders, &result, SystemTime::now())
        {
            context.warn(context.text().saving_failed(&error));
        }
    }

    fn is_done(&self) -> bool {
        self.drill.done_count() == self.drill.line_count()
    }

    fn play(&mut self, mv: Move, context: &mut Context) {
        let text = context.text();
        let spoken = text.spoken_move(mv);
        match self.drill.play(mv) {
            Ok(Response::Right) => {}
            Ok(Response::OtherLine(name)) => context.inform(text.other_line(&spoken, &name)),
            Ok(Response::Wrong) => context.warn(text.not_in_line(&spoken)),
            Err(reason) => context.warn(text.illegal(reason)),
        }
        self.follow_drill(context);
    }
}

fn table(drill: &Drill, context: &Context) -> Table {
    let mut record = drill.record().clone();
    let players = &mut record.info_mut().players;
    players[drill.side()].name = context.text().you();
    players[!drill.side()].name = context.text().drill_partner();
    Table::new(record, context.now())
}

impl Activity for DrillScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        let is_browsing = self.view.game.is_browsing();
        match message {
            Message::Run(Action::Place) if is_browsing => self.view.leave_history(),
            Message::Run(Action::Place) if self.is_done() => context.run(Action::Drill),
            Message::Run(Action::Place) if self.drill.is_line_over() => {
                self.drill.next_line();
                self.follow_drill(context);
            }
            Message::Run(Action::Hint) => {
                self.drill.give_up();
                self.follow_drill(context);
            }
            Message::Run(Action::NewGame) => {
                let record = self.drill.record();
                openings::play_from(context, record.position_at(NodeId::START), record.main_line());
            }
            Message::Play(_) if is_browsing => self.view.game.browse(Step::Present),
            Message::Play(_) if self.drill.is_line_over() => context.run(Action::Place),
            Message::Play(mv) => self.play(mv, context),
            message => self.view.update(message, context),
        }
    }

    fn view(&self) -> Option<&TableView> {
        Some(&self.view)
    }

    fn offers(&self, action: Action) -> bool {
        action.is_within(Scope::Browsing) || ACTIONS.contains(&action)
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let drill = &self.drill;
        let mut picture = self.view.picture(visitor);
        let name = text.verbatim(&drill.line().name);
        let name = (!name.is_empty()).then(|| text.opening_called(&name));
        picture.title = name.as_ref().map_or(text.drill_title(), |name| text.drill_of(name));
        picture.series = Some(text.lines_done(drill.done_count(), drill.line_count()));
        if drill.is_line_over() {
            picture.scene.withdraw_invitation();
            picture.headline = Some(match drill.has_slipped() {
                _ if self.is_done() => text.drill_done(drill.missed_count()),
                true => text.line_comes_back(),
                false => text.line_right(),
            });
        } else if !self.view.game.is_browsing()
            && let Some(mv) = drill.answer()
        {
            picture.remarks.accent(text.line_goes_on(&text.spoken_move(mv)));
            picture.scene.hint_at(Some(mv), '!');
        } else {
            picture.remarks.aside(name.map(|name| text.play_the_line(&name)));
        }
        picture.draw(canvas);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.view.bare_tips(tips, |tips| {
            if self.drill.is_line_over() {
                let go_on =
                    if self.is_done() { Text::short_another } else { Text::short_next_line };
                tips.action(0, Action::Place, go_on);
                tips.action(3, Action::NewGame, Text::short_play_on);
            } else {
                self.view.place_tip(0, tips).action(3, Action::MoveDialog, Text::short_moves);
                tips.action(1, Action::Hint, Text::short_show_move);
            }
            tips.keys(2, &[Key::Esc], Text::short_leave);
        });
    }
}
