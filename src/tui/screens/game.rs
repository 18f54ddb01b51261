//! A game at this keyboard, or that of a guest who has no menus.

use crate::coach::Threat;
use crate::front::{rematch, usual_game};
use crate::game::{Game, Level, Move, Outcome, Seat, Side, Variant};
use crate::play::{Command, Series};
use crate::settings::{Action, Key, Scope, Switch};
use crate::text::Text;
use crate::tui::activity::Activity;
use crate::tui::context::{Context, Destination, Message};
use crate::tui::draw::canvas::Canvas;
use crate::tui::table_view::{Picture, TableView};
use crate::tui::tips::{LEFT_RIGHT, Tips, UP_DOWN};
use crate::tui::visitor::Visitor;

pub(in crate::tui) struct GameScreen(pub(super) TableView);

impl GameScreen {
    fn is_guarded(&self, visitor: &Visitor) -> bool {
        let is_gentle = |seat| matches!(seat, Seat::Computer(level) if level <= Level::Easy);
        match visitor.settings().coach.guard {
            _ if self.0.is_for_guest() => false,
            Switch::Auto => Side::BOTH.iter().any(|&it| is_gentle(self.0.game.table().seat(it))),
            switch => switch == Switch::On,
        }
    }

    /// The computer's side, and the level above its own.
    fn next_level(&self) -> Option<(Side, Level)> {
        let (side, level) = self.0.game.opponent()?;
        Some((side, Level::ALL.iter().copied().find(|&other| other > level)?))
    }

    /// In this game while it runs, so that nothing is lost, and else in a new one.
    fn play_level(&self, side: Side, level: Level, context: &mut Context) {
        let text = context.text();
        let seat = Seat::Computer(level);
        if self.0.game.table().ending().is_none() {
            context.command(Command::Seat(side, seat.into()));
            return context.inform(text.guide_level(&text.level(level)));
        }
        let mut new_game = rematch(context.visitor.settings(), self.0.game.record());
        new_game.players[side] = seat.into();
        if context.visitor.settings().seat(side).seat != Seat::Human {
            context.remember(|settings| settings.set_seat(side, seat.into()));
        }
        context.go(Destination::NewGame(new_game, Series::default()));
    }

    /// With the same players, for a guest, who has no start screen.
    fn play_other_game(&self, context: &mut Context) {
        let record = self.0.game.record();
        let other = Game::ALL.iter().find(|&&it| it != record.variant().game());
        let Some(&game) = other else { return };
        let seed = context.visitor.take_seed();
        let mut new_game = usual_game(context.visitor.settings(), Variant::standard(game), seed);
        new_game.players = record.info().players.clone();
        context.go(Destination::NewGame(new_game, Series::default()));
    }

    fn afterwards(&self, visitor: &Visitor) -> Vec<(Action, String)> {
        let text = visitor.text();
        let mut offers =
            vec![(Action::NewGame, text.card_rematch()), (Action::Review, text.review_title())];
        if let Some((computer, level)) = self.next_level()
            && self.0.game.outcome() == Some(Outcome::Win(!computer))
        {
            offers.push((Action::NextLevel, text.card_next_level(&text.level(level))));
        }
        offers
    }

    /// How to enter a move, until a person has made one.
    fn first_move_tip(&self, text: Text) -> Option<String> {
        let game = &self.0.game;
        let record = game.record();
        let is_early = record.back_from(record.current()).count() <= 2 && !game.is_browsing();
        let has_moved = record.played_by(record.current()) == Some(Seat::Human);
        let is_due = is_early && !has_moved && self.0.obstacle().is_none();
        match record.position().legal_moves().first()? {
            _ if !is_due => None,
            Move::Place(square) => Some(text.first_square_tip(&square.to_string())),
            _ => Some(text.first_column_tip()),
        }
    }

    /// The guard's: of the person's last move if it was a blunder, or else of what threatens now.
    fn add_warnings(&self, picture: &mut Picture<'_>, text: Text) {
        let game = &self.0.game;
        let position = game.record().position();
        if !game.viewer.guard.is_on || game.is_browsing() || game.hint_step().is_some() {
            return;
        }
        if let Some(blunder) = game.blunder() {
            picture.remarks.warning(text.refutation(blunder));
            picture.remarks.offer(Action::Undo, Text::take_back_offer);
        } else if self.0.obstacle().is_none()
            && let Some(threat) = Threat::in_position(position)
        {
            picture.remarks.warning(text.threat(position, threat));
            picture.scene.marked.push(threat.square());
        }
    }

    fn guest_tips(&self, tips: &mut Tips<'_>) {
        if self.0.game.table().ending().is_none() {
            let falls = self.0.game.record().variant().game().has_gravity();
            let arrows = [LEFT_RIGHT, if falls { &[] } else { UP_DOWN }].concat();
            self.0.place_tip(1, tips.keys(5, &arrows, Text::short_select));
        }
        tips.action(6, Action::Undo, Text::short_undo);
        tips.action(4, Action::NewGame, Text::short_new);
        tips.action(3, Action::NextLevel, Text::short_level);
        tips.action(3, Action::ChooseGame, Text::short_game);
        tips.action(2, Action::Rules, Text::short_rules);
        tips.action(0, Action::Quit, Text::short_quit);
    }
}

impl Activity for GameScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::StepOut if self.0.is_detour => context.go(Destination::Back),
            Message::StepOut => _ = self.0.step_out(),
            Message::Run(Action::ChooseGame) => self.play_other_game(context),
            Message::Run(Action::NextLevel) => match self.next_level() {
                Some((side, level)) => self.play_level(side, level, context),
                // A guest has no other way down, so the levels go round.
                None if self.0.is_for_guest()
                    && let Some((side, _)) = self.0.game.opponent() =>
                {
                    self.play_level(side, Level::Beginner, context)
                }
                None => context.inform(context.text().no_higher_level()),
            },
            Message::Refused(Action::NextMistake | Action::TryAgain | Action::ReviewEffort) => {
                let text = context.text();
                let key =
                    context.visitor.key_for(Action::Review).unwrap_or_else(|| text.short_menu());
                context.inform(text.review_first(&key));
            }
            #[cfg(feature = "club")]
            Message::Run(Action::Lobby) => {
                self.0.update(Message::Leaving, context);
                context.go(Destination::Lobby);
            }
            Message::Settled => {
                self.0.game.set_guarded(self.is_guarded(&context.visitor));
                self.0.follow_up(context);
            }
            message => self.0.update(message, context),
        }
    }

    fn view(&self) -> Option<&TableView> {
        Some(&self.0)
    }

    fn offers(&self, action: Action) -> bool {
        match action {
            Action::NextMistake | Action::TryAgain | Action::ReviewEffort => false,
            Action::NextLevel => self.0.game.opponent().is_some(),
            _ => action.is_within(Scope::Table),
        }
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let (game, text) = (&self.0.game, canvas.text);
        let mut picture = self.0.picture(visitor);
        self.add_warnings(&mut picture, text);
        picture.afterwards = Some(self.afterwards(visitor));
        picture.offers_analysis = true;
        let remarks = &mut picture.remarks;
        self.0.remark_on_analysis(remarks);
        if game.is_browsing() {
            remarks.offer(Action::ToPresent, Text::back_to_game);
        } else if game.table().ending().is_some() && !self.0.shows_card() {
            remarks.offer(Action::NewGame, Text::rematch_offer);
            remarks.offer(Action::Review, Text::review_offer);
        }
        remarks.aside(self.0.is_detour.then(|| text.visit_leaves(&text.key(Key::Esc))));
        self.0.remark_on_position(remarks);
        remarks.aside(self.first_move_tip(text));
        picture.draw(canvas);
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        if self.0.is_for_guest() {
            return self.guest_tips(tips);
        }
        self.0.tips(tips, |tips| self.0.playing_tips(tips));
    }
}
