//! The start screen: the choices for a new game, beside a picture of it.

use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::front::usual_game;
use crate::game::{Level, Record, Seat, Side};
use crate::play::Series;
use crate::settings::{Action, Key, Preferences, Scope};
use crate::text::Text;
use crate::tui::activity::{Activity, Subject};
use crate::tui::context::{Context, Destination, Message};
use crate::tui::dialogs::game_list;
use crate::tui::draw::board;
use crate::tui::draw::canvas::{Canvas, padded, skip_rows, split_columns};
use crate::tui::draw::scene::Scene;
use crate::tui::draw::square::draw_discs;
use crate::tui::form::{Button, Form, Reply, Sheet, field};
use crate::tui::input::Input;
use crate::tui::tips::Tips;
use crate::tui::visitor::Visitor;

const BUTTON_ROWS: u16 = 2;
const FORM_WIDTH: u16 = 33;
const LOGO_ROWS: u16 = 2;
const ROWS_FOR_LOGO: u16 = 20;
const NARROWEST_PICTURE: u16 = 28;
const BUTTONS: [Button; 4] = [
    Button::Start,
    Button::Run(Action::Open, Text::open_button),
    Button::Run(Action::Learn, Text::learn_button),
    Button::Run(Action::Puzzles, Text::puzzles_button),
];

pub(in crate::tui) struct StartScreen {
    form: Form<Preferences>,
    /// The settings that the form's own copy was made from.
    base: Preferences,
    /// Whether Esc goes back to something.
    pub(super) can_cancel: bool,
    is_welcome: bool,
}

impl StartScreen {
    /// It offers the game that was on the screen, which flags or a file may have chosen.
    pub(super) fn new(visitor: &Visitor, last_game: Option<&Record>) -> StartScreen {
        let mut draft = visitor.preferences.clone();
        if let Some(record) = last_game {
            draft.choose(|settings| {
                settings.set_kind(record.variant());
                settings.new_game.clock = record.info().time_control;
                settings.set_size(record.variant());
                for side in Side::BOTH {
                    // An external engine's command stays with the flag or the setting that gave it.
                    match record.info().players[side].seat {
                        Seat::External => {}
                        seat => settings.set_seat(side, seat.into()),
                    }
                }
            });
        }
        let base = visitor.preferences.clone();
        let can_cancel = last_game.is_some();
        let form = Form::new(draft, lay_out, &BUTTONS, visitor);
        StartScreen { form, base, can_cancel, is_welcome: false }
    }

    /// Against a level that a newcomer can beat, with the first lesson on offer.
    pub(super) fn welcome(visitor: &Visitor) -> StartScreen {
        let mut screen = StartScreen { is_welcome: true, ..StartScreen::new(visitor, None) };
        let opponent = Seat::Computer(Level::Beginner);
        screen.form.draft.choose(|settings| settings.set_seat(Side::Second, opponent.into()));
        screen
    }

    /// Starts the game that the form describes, and remembers those choices.
    fn start(&self, context: &mut Context) {
        let settings = self.form.draft.effective();
        let new_game = usual_game(settings, settings.usual_variant(), context.visitor.take_seed());
        context.adopt(self.form.draft.clone());
        context.go(Destination::NewGame(new_game, Series::default()));
    }

    fn handle(&mut self, input: Input, context: &mut Context) {
        match input.plain() {
            Input::Key(Key::Esc) => context.go(Destination::Back),
            Input::Paste(text) => game_list::read_pasted(context, text),
            input => match self.form.handle(input, context) {
                Some(Reply::Submitted) => self.start(context),
                Some(Reply::Ignored(key)) => context.run_key(key),
                None => {}
            },
        }
    }

    /// When the settings change, the form keeps only the choices that were made in it.
    fn follow_up(&mut self, context: &mut Context) {
        let present = &context.visitor.preferences;
        if (present.stored(), present.effective()) == (self.base.stored(), self.base.effective()) {
            return;
        }
        let old = std::mem::replace(&mut self.base, present.clone());
        let chosen = self.form.draft.effective();
        let mut draft = present.clone();
        draft.choose(|settings| settings.take_changes(old.effective(), chosen));
        self.form = Form::new(draft, lay_out, &BUTTONS, &context.visitor);
    }
}

fn lay_out(draft: &mut Preferences, sheet: &mut Sheet) {
    let (text, variant) = (sheet.text, draft.effective().usual_variant());
    sheet.kind(draft);
    sheet.size(draft, variant.game(), false);
    sheet.seat(draft, Side::First);
    sheet.seat(draft, Side::Second);
    field!(sheet, draft, new_game.opening).among_all();
    if variant.has_handicap() {
        field!(sheet, draft, new_game.handicap).among_all().tip(text.handicap_tip());
    }
    sheet.clock(draft);
}

impl Activity for StartScreen {
    fn update(&mut self, message: Message, context: &mut Context) {
        match message {
            Message::Input(input) => self.handle(input, context),
            Message::Settled => self.follow_up(context),
            _ => {}
        }
    }

    fn subject(&self) -> Subject {
        Subject { game: Some(self.form.draft.effective().new_game.game), ..Subject::default() }
    }

    fn offers(&self, action: Action) -> bool {
        action.is_within(Scope::Elsewhere)
    }

    fn tips(&self, tips: &mut Tips<'_>) {
        self.form.tips(tips);
        tips.enter(Text::short_start);
        if self.can_cancel {
            tips.keys(2, &[Key::Esc], Text::short_cancel);
        }
        tips.action(3, Action::Learn, Text::short_learn);
        tips.action(5, Action::Open, Text::short_open);
        tips.action(6, Action::Settings, Text::short_settings);
        tips.action(5, Action::Palette, Text::short_commands);
        tips.action(4, Action::Help, Text::short_help).action(2, Action::Quit, Text::short_quit);
    }

    fn draw(&self, canvas: &mut Canvas, visitor: &Visitor) {
        let form = &self.form;
        let body = visitor.body();
        let Canvas { look, text, .. } = *canvas;
        let variant = form.draft.effective().usual_variant();
        let has_picture = body.width >= FORM_WIDTH + NARROWEST_PICTURE;
        let (pane, picture) =
            split_columns(body, if has_picture { FORM_WIDTH } else { body.width });
        if has_picture {
            let scene = Scene::sample(variant, visitor.settings());
            board::draw_in_pane(canvas, &scene, picture, &text.variant(variant), look.faint());
        }

        let inside = padded(canvas.pane(pane, &text.new_game_title(), look.accent()));
        let inside =
            if inside.height >= ROWS_FOR_LOGO { draw_logo(canvas, inside) } else { inside };
        let spacing = u16::from(inside.height >= 14);
        // In a low window the buttons keep the last line.
        let room = inside.height.saturating_sub(1);
        let height = room.min(form.sheet(text).rows.len() as u16);
        form.draw_rows(canvas, Rect { height, ..skip_rows(inside, spacing) });
        let buttons = skip_rows(inside, room.min(height + 2 * spacing));
        form.draw_buttons(canvas, buttons);

        let mut rest = skip_rows(buttons, BUTTON_ROWS + spacing);
        let offers_lesson = self.is_welcome && !variant.is_reversed();
        if offers_lesson && let Some(key) = visitor.key_for(Action::Learn) {
            // A newcomer does not know yet that capitals are other keys.
            let is_capital = key.chars().all(char::is_uppercase) && key.len() == 1;
            let key = if is_capital { text.with_shift(&key) } else { key };
            rest = canvas.paragraph(rest, &text.first_lesson_offer(&key), look.accent());
        }
        if let Some(notice) = &visitor.notice {
            rest = skip_rows(canvas.paragraph(rest, &notice.words(), look.warning()), spacing);
        }
        let tip = || (form.tip(text).unwrap_or_else(|| text.kind_in_brief(variant)), Style::new());
        let (words, style) = form.error(text).map_or_else(tip, |allowed| (allowed, look.warning()));
        canvas.paragraph(rest, &words, style);
    }
}

/// Four discs in a line, two of them about to flip. Returns the rows below it.
fn draw_logo(canvas: &mut Canvas, area: Rect) -> Rect {
    let discs = [Side::First, Side::Second, Side::Second, Side::First];
    draw_discs(canvas, &discs, LOGO_ROWS, Rect { height: LOGO_ROWS, ..skip_rows(area, 1) });
    skip_rows(area, 1 + LOGO_ROWS)
}
