//! Choosing a lesson.

use ratatui::layout::Size;

use crate::coach::{Idea, lesson_on, lessons};
use crate::game::Game;
use crate::play::LessonRun;
use crate::settings::Key;
use crate::text::Text;
use crate::tui::context::{Context, Destination, Dialog};
use crate::tui::draw::canvas::{Canvas, row, skip_rows};
use crate::tui::draw::widgets::{cycled, draw_stepper, window};
use crate::tui::input::{Input, Target};
use crate::tui::list::{self, Item, Picker};
use crate::tui::tips::{LEFT_RIGHT, Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

const WIDTH: u16 = 44;
/// The borders, the game and a free line.
const OTHER_ROWS: u16 = 4;

struct Lessons {
    game: Game,
    selected: usize,
}

/// The lesson on `idea` is selected, or else the first that has not been done.
pub(in crate::tui) fn open(context: &mut Context, game: Game, idea: Option<Idea>) {
    context.open(Lessons::new(game, idea, &context.visitor));
}

/// Goes to the first lesson that has not been done.
pub(in crate::tui) fn resume(context: &mut Context, game: Game) {
    match context.visitor.learner.next_lesson(game).and_then(|index| LessonRun::new(game, index)) {
        Some(run) => context.go(Destination::Lesson(run)),
        None => open(context, game, None),
    }
}

impl Lessons {
    fn new(game: Game, idea: Option<Idea>, visitor: &Visitor) -> Lessons {
        let on_idea = idea.and_then(|idea| lesson_on(game, idea));
        Lessons { game, selected: on_idea.or(visitor.learner.next_lesson(game)).unwrap_or(0) }
    }

    fn turn(&mut self, step: isize, visitor: &Visitor) {
        let index = Game::ALL.iter().position(|&game| game == self.game).unwrap_or(0);
        *self = Lessons::new(Game::ALL[cycled(index, step, Game::ALL.len())], None, visitor);
    }
}

impl Dialog for Lessons {
    fn handle(&mut self, input: Input, context: &mut Context) {
        let length = lessons(self.game).len();
        match input.navigated(&context.visitor.keys()) {
            Input::Click(Target::Arrow(_, step)) => self.turn(step, &context.visitor),
            Input::Key(Key::Left) => self.turn(-1, &context.visitor),
            Input::Key(Key::Right | Key::Tab) => self.turn(1, &context.visitor),
            _ if list::pick_at_once(&mut self.selected, length, &input, context)
                && let Some(run) = LessonRun::new(self.game, self.selected) =>
            {
                context.go(Destination::Lesson(run))
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let text = canvas.text;
        let lines = text.lesson_list(self.game, &visitor.learner);
        let size = Size::new(WIDTH, lines.len() as u16 + OTHER_ROWS);
        let inside = window(canvas, visitor.body(), size, &text.lessons_title());
        draw_stepper(canvas, row(inside, 0), 0, &text.game(self.game), false);
        let item = |index: usize| Item::new(lines[index].clone());
        Picker::new(lines.len(), self.selected).draw(canvas, skip_rows(inside, 2), item);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        tips.keys(1, UP_DOWN, Text::short_select).keys(1, LEFT_RIGHT, Text::short_other_game);
        tips.enter(Text::short_start).esc(Text::short_close);
    }
}
