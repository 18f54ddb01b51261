//! Choosing the puzzles.

use crate::coach::{Difficulty, Idea};
use crate::game::Game;
use crate::tui::context::{Context, Destination};
use crate::tui::form::{Draft, Sheet};

#[derive(Clone)]
struct Choices {
    game: Game,
    difficulty: Difficulty,
    idea: Option<Idea>,
}

pub(in crate::tui) fn open(context: &mut Context, game: Game, idea: Option<Idea>) {
    let difficulty = context.visitor.settings().puzzles.difficulty;
    Choices { game, difficulty, idea: idea.map(Idea::to_practise) }.open(context);
}

impl Draft for Choices {
    fn lay_out(&mut self, sheet: &mut Sheet) {
        let (text, game) = (sheet.text, self.game);
        (sheet.title, sheet.tip) = (text.puzzles_title(), text.puzzles_tip());
        sheet.named(text.setting("new_game-game"), &mut self.game).among_all();
        if self.game != game {
            self.idea = None;
        }
        sheet.named(text.setting("puzzles-difficulty"), &mut self.difficulty).among_all();
        let words = |idea: Option<Idea>| idea.map_or(text.any_idea(), |idea| text.idea_name(idea));
        let tip = self.idea.map_or(text.puzzles_tip(), |idea| text.idea_advice(idea));
        let ideas = Idea::all(game).filter(|&idea| idea.to_practise() == idea).map(Some);
        let choices = [None].into_iter().chain(ideas);
        sheet.value(text.idea_label(), &mut self.idea, words).among(choices).tip(tip);
    }

    fn submit(&self, context: &mut Context) -> Result<(), (usize, String)> {
        context.remember(|settings| settings.puzzles.difficulty = self.difficulty);
        context.go(Destination::Puzzles(self.game, self.idea));
        Ok(())
    }
}
