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

    fn begin(&self, index: usize, context: &mut Context) {
        if let Some(run) = LessonRun::new(self.game, index) {
            context.go(Destination::Lesson(run));
        }
    }
}

impl Dialog for Lessons {
    fn handle(&mut self, input: Input, context: &mut Context) {
        match input {
            Input::Click(Target::Row(index)) => self.begin(index, context),
            Input::Click(Target::Arrow(_, step)) => self.turn(step, &context.visitor),
            Input::Key(key) => match context.visitor.keys().navigation(key) {
                Key::Left => self.turn(-1, &context.visitor),
                Key::Right | Key::Tab => self.turn(1, &context.visitor),
                _ if list::pick(&mut self.selected, lessons(self.game).len(), &input, context) => {
                    self.begin(self.selected, context)
                }
                _ => {}
            },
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
