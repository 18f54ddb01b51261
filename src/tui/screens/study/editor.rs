//! The editor: setting up a position, to play, analyse, solve or save.

use ratatui::style::Style;

use super::editor_tools::{self, Tool};
use super::panes;
use crate::explorer::{Draft, Impossible};
use crate::formats::{self, Picture};
use crate::game::{Move, NodeId, Position, Record, Side, Square, Variant};
use crate::play::{Answer, Solving};
use crate::settings::{Action, Key, Scope};
use crate::text::Text;
use crate::tui::activity::{Activity, Subject};
use crate::tui::context::{Context, Destination, Detour, Effect, Message};
use crate::tui::dialogs::errand::Errand;
use crate::tui::dialogs::{openings, prompt};
use crate::tui::draw::canvas::{Canvas, split_bottom, wrap};
use crate::tui::draw::scene::Scene;
use crate::tui::draw::widgets::cycled;
use crate::tui::input::{Input, Target};
use crate::tui::tips::{Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const ACTIONS: &[Action] = {
    use Action::*;
    &[Left, Down, Up, Right, Place, SwitchPane, Undo, Copy, Rotate, Mirror]
};
const DISC_KEYS: [Key; 2] = [Key::Char('1'), Key::Char('2')];
/// The tools stand still while the words above them change.
const STATUS_LINES: u16 = 6;

pub(in crate::tui) struct EditorScreen {
    draft: Draft,
    /// The draft as a position, kept because the check may search.
    checked: Result<Position, Impossible>,
    /// For undo, the latest last.
    earlier: Vec<Draft>,
    cursor: Square,
    /// `None` while the board has the focus.
    selected_tool: Option<usize>,
    solving: Option<Solving>,
}

impl EditorScreen {
    pub(in crate::tui) fn new(position: &Position) -> EditorScreen {
        let draft = Draft::from(position);
        let cursor = first_cursor(position.variant());
        EditorScreen {
            draft,
            checked: draft.position(),
            earlier: Vec::new(),
            cursor,
            selected_tool: None,
            solving: None,
        }
    }

    fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft;
        change(&mut draft);
        if draft != self.draft {
            self.earlier.push(self.draft);
            self.show(draft);
        }
    }

    fn show(&mut self, draft: Draft) {
        if draft.variant() != self.draft.variant() {
            self.cursor = first_cursor(draft.variant());
        }
        self.draft = draft;
        self.checked = draft.position();
        self.solving = None;
    }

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

    fn start_with(&mut self, variant: Variant) {
        self.edit(|draft| *draft = Draft::from(&Position::new(variant)));
    }

    fn use_tool(&mut self, tool: Tool, step: isize, context: &mut Context) {
        let variant = self.draft.variant();
        match (tool, self.checked) {
            (Tool::Turn, _) => self.edit(|draft| draft.turn = !draft.turn),
            (Tool::Clear, _) => self.edit(|draft| {
                for square in variant.squares() {
                    draft.put(square, None);
                }
            }),
            (Tool::Reset, _) => self.start_with(variant),
            (Tool::Game, _) => self.start_with(next(&Variant::KINDS, variant.kind(), step)),
            (Tool::Size, _) => {
                self.start_with(next(&Vec::from_iter(variant.sizes()), variant, step))
            }
            (_, Err(reason)) => context
                .warn(context.text().refused_position(&context.text().impossible(reason, variant))),
            (Tool::Save, Ok(position)) => {
                prompt::open(context, Errand::Save(Record::from_position(position)))
            }
            (Tool::Export, Ok(position)) => {
                let record = Record::from_position(position);
                prompt::open(context, Errand::ExportPosition(record, NodeId::START));
            }
            (_, Ok(position)) if position.outcome().is_some() => {
                context.warn(context.text().illegal_game_over())
            }
            (Tool::Play, Ok(position)) => openings::play_from(context, position, Vec::new()),
            (Tool::Analyse, Ok(position)) => {
                let mut record = Record::from_position(position);
                let shown = record.play(Move::Pass).unwrap_or(NodeId::START);
                context.go(Destination::Detour(Detour {
                    record,
                    shown,
                    is_kept: true,
                    analyses: true,
                }));
            }
            (Tool::Solve, Ok(position)) => {
                let (solving, request) = Solving::start(position);
                self.solving = Some(solving);
                context.effects.push(Effect::Think(Box::new(request)));
            }
        }
    }

    fn paste(&mut self, pasted: &str, context: &mut Context) {
        match formats::read_position(self.draft.variant(), pasted) {
            Ok(position) => self.edit(|draft| *draft = Draft::from(&position)),
            Err(error) => {
                context.warn(context.text().paste_refused(&context.text().read_error(&error)))
            }
        }
    }

    fn is_solving(&self) -> bool {
        self.solving.as_ref().is_some_and(Solving::is_running)
    }

    fn status(&self, visitor: &Visitor) -> (String, Style) {
        let text = visitor.text();
        let look = visitor.look();
        panes::notice(visitor).unwrap_or_else(|| match (self.checked, &self.solving) {
            (Err(reason), _) => (text.impossible(reason, self.draft.variant()), look.warning()),
            (Ok(_), Some(solving)) => (text.solving_state(solving), look.accent()),
            (Ok(position), None) if position.outcome().is_some() => {
                (text.result(position.outcome()), look.strong())
            }
            (Ok(_), None) => (text.editor_tip(), look.faint()),
        })
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        let tools = Tool::open_to(&context.visitor);
        match input.plain() {
            Input::Click(Target::Square(square)) if self.draft.variant().contains(square) => {
                self.cursor = square;
                self.cycle_disc();
            }
            Input::Click(Target::Row(index)) => self.use_tool(tools[index], 1, context),
            Input::Click(Target::Arrow(index, step)) => self.use_tool(tools[index], step, context),
            Input::Paste(pasted) => self.paste(&pasted, context),
            Input::Key(Key::Esc) if self.is_solving() => self.solving = None,
            Input::Key(Key::Esc) => context.go(Destination::Back),
            Input::Key(key) if key == DISC_KEYS[0] => self.put(Some(Side::First)),
            Input::Key(key) if key == DISC_KEYS[1] => self.put(Some(Side::Second)),
            Input::Key(key) => match context.visitor.keys().action(key) {
                Some(action) => context.run(action),
                None if matches!(key, Key::Char('0') | Key::Delete | Key::Backspace) => {
                    self.put(None)
                }
                None => {}
            },
            _ => {}
        }
    }

    fn run(&mut self, action: Action, context: &mut Context) {
        let tools = Tool::open_to(&context.visitor);
        if let Some(&tool) = tools.iter().find(|tool| tool.action() == Some(action)) {
            return self.use_tool(tool, 1, context);
        }
        let direction = action.direction();
        match (action, direction, self.selected_tool) {
            (_, Some(direction), None) => {
                self.cursor =
                    context.visitor.orientation.step(self.draft.variant(), self.cursor, direction);
            }
            (_, Some((0, down)), Some(index)) => {
                self.selected_tool = Some(cycled(index, down.into(), tools.len()))
            }
            (_, Some((right, _)), Some(index))
                if tools[index].value(&self.draft, context.text()).is_some() =>
            {
                self.use_tool(tools[index], right.into(), context);
            }
            (Action::Place, _, None) => self.cycle_disc(),
            (Action::Place, _, Some(index)) => self.use_tool(tools[index], 1, context),
            (Action::SwitchPane, _, selected) => {
                self.selected_tool = selected.is_none().then_some(0)
            }
            (Action::Undo, ..) => match self.earlier.pop() {
                Some(draft) => self.show(draft),
                None => context.inform(context.text().nothing_to_undo()),
            },
            (Action::Copy, ..) => {
                let record = Record::from_position(self.draft.as_drawn());
                context.effects.push(Effect::Copy(Picture::Diagram.draw(&record, NodeId::START)));
                let (text, terminal) = (context.text(), context.visitor.capabilities);
                context.inform(terminal.copy_notice(
                    text,
                    text.copied_diagram(),
                    &text.export_instead(),
                ));
            }
            _ => {}
        }
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) {
        if let Some(Err(reason)) = self.solving.as_mut().map(|solving| solving.accept(answer)) {
            self.solving = None;
            context.warn(context.text().computer_failed(&reason));
        }
    }
}

fn first_cursor(variant: Variant) -> Square {
    let row =
        if variant.game().has_gravity() { variant.rows() - 1 } else { variant.rows() / 2 - 2 };
    Square::new((variant.columns() - 1) / 2, row)
}

fn next<T: Copy + PartialEq>(all: &[T], current: T, step: isize) -> T {
    all[cycled(all.iter().position(|&one| one == current).unwrap_or(0), step, all.len())]
}

impl Activity for EditorScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Input(input) => self.handle(input, context),
            Message::Run(action) => self.run(action, context),
            Message::Answer(answer) => self.answer(answer, context),
            Message::Leaving if self.is_solving() => self.solving = None,
            _ => {}
        }
    }

    fn subject(&self) -> Subject {
        Subject { position: self.checked.ok(), ..Subject::on(self.draft.variant()) }
    }

    fn offers(&self, action: Action) -> bool {
        let is_tool = Tool::ALL.iter().any(|tool| tool.action() == Some(action));
        is_tool
            || action != Action::Editor
                && (action.is_within(Scope::Elsewhere) || ACTIONS.contains(&action))
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let position = self.draft.as_drawn();
        let best =
            self.solving.as_ref().and_then(|solving| position.target(solving.solution?.best?));
        let mut scene = Scene::still(position);
        scene.orientation = visitor.orientation;
        scene.clickable = true;
        scene.picks_squares = true;
        scene.cursor = self.selected_tool.is_none().then_some(self.cursor);
        scene.hint =
            self.checked.err().and_then(Impossible::square).or(best).map(|square| (square, '!'));
        let title = text.listed([text.editor_title(), text.empty_count(position.empty_squares())]);
        let mut inside = panes::draw(canvas, visitor, &scene, &title, self.selected_tool.is_none());

        let (words, style) = self.status(visitor);
        let needed = wrap(&words, inside.width).len() as u16 + 1;
        let lines =
            if inside.height > 2 * STATUS_LINES { needed.max(STATUS_LINES) } else { needed };
        let tools_height =
            inside.height.saturating_sub(lines).max(self.selected_tool.is_some().into());
        let tools;
        (inside, tools) = split_bottom(inside, tools_height);
        let counts = text.disc_counts(self.draft.counts());
        if inside.height >= lines {
            inside = canvas.paragraph(inside, &counts, Style::new());
        }
        canvas.paragraph(inside, &words, style);
        editor_tools::draw(canvas, visitor, tools, &self.draft, self.selected_tool);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        if self.selected_tool.is_some() {
            tips.keys(1, UP_DOWN, Text::short_select).action(0, Action::Place, Text::short_ok);
            tips.action(0, Action::SwitchPane, Text::short_board);
        } else {
            tips.keys(0, &DISC_KEYS[..1], |text| text.side(Side::First));
            tips.keys(0, &DISC_KEYS[1..], |text| text.side(Side::Second));
            tips.keys(1, &[Key::Char('0')], Text::short_remove).action(
                0,
                Action::SwitchPane,
                Text::short_tools,
            );
        }
        tips.action(3, Action::Undo, Text::short_undo);
        tips.keys(
            4,
            &[Key::Esc],
            if self.is_solving() { Text::short_cancel } else { Text::short_leave },
        );
        tips.menu_help_quit();
    }
}
