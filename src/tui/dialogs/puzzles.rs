//! Choosing the puzzles.

use std::iter::once;

use crate::coach::{Difficulty, Idea};
use crate::game::Game;
use crate::text::Text;
use crate::tui::context::{Context, Destination};
use crate::tui::form::{Control, Draft, Row};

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
    fn rows(&self) -> Vec<Row<Choices>> {
        let game = Control::new(
            |text| text.setting("new_game-game"),
            self.game,
            |&game, text| text.game(game),
            |choices: &mut Choices, game| *choices = Choices { game, idea: None, ..*choices },
        );
        let difficulty = Control::new(
            |text| text.setting("puzzles-difficulty"),
            self.difficulty,
            |&difficulty, text| text.difficulty(difficulty),
            |choices: &mut Choices, difficulty| choices.difficulty = difficulty,
        );
        let chosen = self.idea;
        let idea = Control::new(
            Text::idea_label,
            chosen,
            |idea, text| idea.map_or_else(|| text.any_idea(), |idea| text.idea_name(idea)),
            |choices: &mut Choices, idea| choices.idea = idea,
        );
        let ideas = Idea::all(self.game).filter(|&idea| idea.to_practise() == idea);
        let tip =
            move |text: Text| chosen.map_or_else(|| text.puzzles_tip(), |it| text.idea_advice(it));
        vec![
            game.among(Game::ALL.iter().copied()).row(),
            difficulty.among(Difficulty::ALL).row(),
            idea.among(once(None).chain(ideas.map(Some))).tip(tip).row(),
        ]
    }

    fn title(&self, text: Text) -> String {
        text.puzzles_title()
    }

    fn tip(&self, text: Text) -> String {
        text.puzzles_tip()
    }

    fn submit(&self, context: &mut Context) -> Result<(), (usize, String)> {
        context.remember(|settings| settings.puzzles.difficulty = self.difficulty);
        context.go(Destination::Puzzles(self.game, self.idea));
        Ok(())
    }
}
