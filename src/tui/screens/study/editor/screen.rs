//! The editor's keys, clicks and panes.

use ratatui::style::Style;

use super::state::{EditorScreen, TOOLS, Tool};
use crate::explorer::{Draft, Impossible};
use crate::formats::{self, Picture};
use crate::game::{NodeId, Record, Side};
use crate::settings::{Action, Key, Scope};
use crate::text::Text;
use crate::tui::activity::{Activity, Subject};
use crate::tui::context::{Context, Destination, Effect, Message};
use crate::tui::draw::canvas::{Canvas, split_bottom, wrap};
use crate::tui::draw::scene::Scene;
use crate::tui::draw::widgets::cycled;
use crate::tui::input::{Input, Target};
use crate::tui::screens::notice;
use crate::tui::table_view::draw_desk;
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const ACTIONS: &[Action] = {
    use Action::*;
    &[Left, Down, Up, Right, Place, SwitchPane, Undo, Copy, Rotate, Mirror]
};
/// The tools stand still while the words above them change.
const STATUS_LINES: u16 = 6;

impl EditorScreen {
    fn put(&mut self, disc: Option<Side>) {
        let cursor = self.cursor;
        self.selected_tool = None;
        self.edit(|draft| draft.put(cursor, disc));
    }

    fn cycle_disc(&mut self) {
        self.put(match self.draft.disc(self.cursor) {
            None => Some(Side::First),
            Some(Side::First) => Some(Side::Second),
            Some(Side::Second) => None,
        });
    }

    fn status(&self, visitor: &Visitor) -> (String, Style) {
        let (text, look) = (visitor.text(), visitor.look());
        let EditorScreen { draft, checked, solving, .. } = self;
        match (checked.map(|it| it.outcome()), solving) {
            (Err(reason), _) => (text.impossible(reason, draft.variant()), look.warning()),
            (Ok(_), Some(solving)) => (text.solving_state(solving), look.accent()),
            (Ok(None), None) => (text.editor_tip(), look.faint()),
            (Ok(outcome), None) => (text.result(outcome), look.strong()),
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        let text = context.text();
        match input.plain() {
            Input::Click(Target::Square(square)) if self.draft.variant().contains(square) => {
                self.cursor = square;
                self.cycle_disc();
            }
            Input::Click(Target::Row(index)) => self.use_tool(index, 1, context),
            Input::Click(Target::Arrow(index, step)) => self.use_tool(index, step, context),
            Input::Paste(pasted) => match formats::read_position(self.draft.variant(), &pasted) {
                Ok(position) => self.edit(|draft| *draft = Draft::from(&position)),
                Err(error) => context.warn(text.paste_refused(&text.read_error(&error))),
            },
            Input::Key(Key::Esc) if self.is_solving() => self.solving = None,
            Input::Key(Key::Esc) => context.go(Destination::Back),
            Input::Key(Key::Char('1')) => self.put(Some(Side::First)),
            Input::Key(Key::Char('2')) => self.put(Some(Side::Second)),
            Input::Key(key) if let Some(action) = context.visitor.keys().action(key) => {
                context.run(action)
            }
            Input::Key(Key::Char('0') | Key::Delete | Key::Backspace) => self.put(None),
            _ => {}
        }
    }

    fn run(&mut self, action: Action, context: &mut Context) {
        let tools = Tool::open_to(&context.visitor);
        if let Some(index) = tools.iter().position(|&(.., own)| own == Some(action)) {
            return self.use_tool(index, 1, context);
        }
        let text = context.text();
        match (action, action.direction(), self.selected_tool) {
            (_, Some(direction), None) => {
                let variant = self.draft.variant();
                self.cursor = context.visitor.orientation.step(variant, self.cursor, direction);
            }
            (_, Some((0, down)), Some(index)) => {
                self.selected_tool = Some(cycled(index, down.into(), tools.len()))
            }
            (_, Some((right, _)), Some(index))
                if tools[index].0.value(&self.draft, text).is_some() =>
            {
                self.use_tool(index, right.into(), context);
            }
            (Action::Place, _, None) => self.cycle_disc(),
            (Action::Place, _, Some(index)) => self.use_tool(index, 1, context),
            (Action::SwitchPane, _, selected) => {
                self.selected_tool = selected.is_none().then_some(0)
            }
            (Action::Undo, ..) => match self.earlier.pop() {
                Some(draft) => self.show(draft),
                None => context.inform(text.nothing_to_undo()),
            },
            (Action::Copy, ..) => {
                let record = Record::from_position(self.draft.as_drawn());
                context.effects.push(Effect::Copy(Picture::Diagram.draw(&record, NodeId::START)));
                let (sent, instead) = (text.copied_diagram(), text.export_instead());
                context.inform(context.visitor.capabilities.copy_notice(text, sent, &instead));
            }
            _ => {}
        }
    }
}

impl Activity for EditorScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Input(input) => self.handle(input, context),
            Message::Run(action) => self.run(action, context),
            Message::Answer(answer) => {
                if let Some(Err(reason)) = self.solving.as_mut().map(|it| it.accept(answer)) {
                    self.solving = None;
                    context.warn(context.text().computer_failed(&reason));
                }
            }
            Message::Leaving if self.is_solving() => self.solving = None,
            _ => {}
        }
    }

    fn subject(&self) -> Subject {
        Subject { position: self.checked.ok(), ..Subject::on(self.draft.variant()) }
    }

    fn offers(&self, action: Action) -> bool {
        let is_tool = TOOLS.iter().any(|&(.., own)| own == Some(action));
        let leads_away = action != Action::Editor && action.is_within(Scope::Elsewhere);
        is_tool || leads_away || ACTIONS.contains(&action)
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let EditorScreen { draft, checked, cursor, solving, .. } = self;
        let text = canvas.text;
        let position = draft.as_drawn();
        let best = solving.as_ref().and_then(|it| position.target(it.solution?.best?));
        let mut scene = Scene::still(position);
        scene.picks_squares = true;
        scene.cursor = self.selected_tool.is_none().then_some(*cursor);
        scene.hint =
            checked.err().and_then(Impossible::square).or(best).map(|square| (square, '!'));
        let title = text.listed([text.editor_title(), text.empty_count(position.empty_squares())]);
        let inside = draw_desk(canvas, visitor, scene, &title);

        let (words, style) = notice(visitor, Style::new()).unwrap_or_else(|| self.status(visitor));
        let needed = wrap(&words, inside.width).len() as u16 + 1;
        let lines =
            if inside.height > 2 * STATUS_LINES { needed.max(STATUS_LINES) } else { needed };
        let tools_height =
            inside.height.saturating_sub(lines).max(self.selected_tool.is_some().into());
        let (mut inside, tools) = split_bottom(inside, tools_height);
        let counts = text.disc_counts(draft.counts());
        if inside.height >= lines {
            inside = canvas.paragraph(inside, &counts, Style::new());
        }
        canvas.paragraph(inside, &words, style);
        self.draw_tools(canvas, visitor, tools);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        if self.selected_tool.is_some() {
            tips.keys(1, UP_DOWN, Text::short_select).action(0, Action::Place, Text::short_ok);
            tips.action(0, Action::SwitchPane, Text::short_board);
        } else {
            tips.keys(0, &[Key::Char('1')], |text| text.side(Side::First));
            tips.keys(0, &[Key::Char('2')], |text| text.side(Side::Second));
            tips.keys(1, &[Key::Char('0')], Text::short_remove);
            tips.action(0, Action::SwitchPane, Text::short_tools);
        }
        tips.action(3, Action::Undo, Text::short_undo);
        let leave = if self.is_solving() { Text::short_cancel } else { Text::short_leave };
        tips.keys(4, &[Key::Esc], leave);
        tips.menu_help_quit();
    }
}
