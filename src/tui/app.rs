//! The screens and dialogs of one connection, and how each message reaches them. Nothing here
//! touches a thread or the terminal.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::activity::Activity;
#[cfg(feature = "club")]
use super::club_news;
use super::context::{Context, Destination, Dialog, Effect, Manner, Message};
use super::dialogs::{self, lessons, menu, question};
use super::draw::canvas::{Canvas, Regions, padded, split_bottom};
use super::input::{Input, Target};
use super::reading::Wanted;
use super::screens::Screens;
use super::table_view::{LEAST_WINDOW, least_window};
use super::tips::Tips;
use super::typed_square::{Part, TypedSquare};
use super::visitor::Visitor;
use crate::front::{Beginning, Files};
use crate::settings::{Action, Key, define_deeds};
use crate::text::{Text, key_behind};

const IDLE_WARNING_TIME: Duration = Duration::from_secs(60);

pub(super) struct App {
    pub(super) context: Context,
    pub(super) screens: Screens,
    /// The last one is on top and gets the input.
    pub(super) dialogs: Vec<Box<dyn Dialog>>,
    last_input: Instant,
    pub(super) was_idle: bool,
    square: Option<TypedSquare>,
}

impl App {
    /// The first message brings `beginning` on.
    pub(super) fn new(visitor: Visitor, files: Option<Files>, beginning: Beginning) -> App {
        let screens = Screens::new(&visitor);
        let mut context = Context {
            visitor,
            files,
            effects: Vec::new(),
            messages: VecDeque::new(),
            source: None,
            time_to_next_frame: None,
        };
        context.load_progress();
        match beginning {
            Beginning::Choice(None) => {}
            #[cfg(feature = "club")]
            Beginning::Lobby => context.go(Destination::Lobby),
            Beginning::Choice(Some(error)) => {
                let text = context.text();
                let words = format!("{}\n\n{}", text.cannot_resume(), text.file_error(&error));
                question::remark(&mut context, words);
            }
            Beginning::Game(game) => context.go(Destination::Game(*game)),
            Beginning::List(file) => context.send(Message::Read(Wanted::File(file))),
            Beginning::Explorer(record, filter) => {
                let end = record.end();
                context.go(Destination::Explorer(*record, end, filter));
            }
            Beginning::Editor(position) => context.go(Destination::Editor(position)),
            Beginning::Welcome => context.go(Destination::Welcome),
            Beginning::Lessons(_, Some(run)) => context.go(Destination::Lesson(run)),
            Beginning::Lessons(game, None) => lessons::resume(&mut context, game),
            Beginning::Puzzles(game, idea) => context.go(Destination::Puzzles(game, idea)),
        }
        let last_input = context.now();
        App { context, screens, dialogs: Vec::new(), last_input, was_idle: false, square: None }
    }

    pub(super) fn visitor(&self) -> &Visitor {
        &self.context.visitor
    }

    /// Saving happens in here, before the next frame, so every move that was shown is on disk.
    pub(super) fn update(&mut self, message: Message, now: Instant) -> Vec<Effect> {
        self.context.visitor.now = now;
        self.context.time_to_next_frame = None;
        self.context.send(message);
        self.settle();
        match self.square.as_ref().and_then(TypedSquare::due) {
            Some(due) if due <= now => self.press_letter(),
            Some(due) => self.context.wake_in(due - now),
            None => {}
        }
        self.context.send(Message::Settled);
        self.watch_idleness();
        self.settle();
        std::mem::take(&mut self.context.effects)
    }

    pub(super) fn render(&self, buffer: &mut Buffer) -> Regions {
        let visitor = self.visitor();
        let mut canvas = Canvas::new(buffer, visitor.look(), visitor.text());
        if let Some(Size { width, height }) = self.needed_window() {
            let notice = canvas.text.window_too_small(width, height);
            canvas.paragraph(canvas.area(), &notice, canvas.look.strong());
            return canvas.finish();
        }
        self.screens.top().draw(&mut canvas, visitor);
        if visitor.has_menus() {
            menu::draw_bar(&mut canvas, None);
        }
        #[cfg(feature = "club")]
        club_news::draw_way_back(&mut canvas, visitor);
        for (depth, dialog) in (1..).zip(&self.dialogs) {
            // These are about the size of what covers them, and the two would read as one.
            let is_small = dialog.manner() == Manner::SmallText;
            #[cfg(feature = "club")]
            let is_small = is_small || dialog.manner() == Manner::Small;
            if depth == self.dialogs.len() || !is_small {
                canvas.forget_targets();
                dialog.draw(&mut canvas, visitor);
            }
        }
        let mut tips = Tips::new(visitor);
        if canvas.make_cuts_clickable(Target::Action(Action::ReadAll)) {
            tips.action(0, Action::ReadAll, Text::short_more);
        }
        match self.dialogs.last() {
            Some(dialog) => dialog.tips(&mut tips),
            None => self.screens.top().tips(&mut tips),
        }
        let footer = padded(split_bottom(canvas.area(), 1).1);
        tips.draw(&mut canvas, footer);
        canvas.finish()
    }

    /// A guest who has walked away is warned, and then their place is freed. Nobody else has a limit.
    fn watch_idleness(&mut self) {
        let visitor = self.visitor();
        let (Some(limit), false) = (visitor.settings().idle_limit(), visitor.has_menus()) else {
            return;
        };
        let left = (self.last_input + limit).saturating_duration_since(visitor.now);
        let warning_time = IDLE_WARNING_TIME.min(limit / 2);
        self.was_idle = left.is_zero();
        if self.was_idle {
            self.context.effects.push(Effect::Quit);
        } else if left <= warning_time {
            self.context.warn(self.context.text().idle_warning());
            self.context.wake_in(left);
        } else {
            self.context.wake_in(left - warning_time);
        }
    }

    /// The size that the screen needs, if the window is smaller.
    fn needed_window(&self) -> Option<Size> {
        let size = self.visitor().size;
        let board = self.screens.top().subject().board;
        let least = board.map_or(LEAST_WINDOW, |board| least_window(board, self.visitor()));
        (size.width < least.width || size.height < least.height).then_some(least)
    }

    /// It works in any dialog, but for a letter, which may be text there.
    fn asks_to_read_all(&self, input: &Input) -> bool {
        match *input {
            Input::Key(Key::Char(_)) if !self.dialogs.is_empty() => false,
            Input::Key(key) => self.visitor().keys().keys(Action::ReadAll).contains(&key),
            _ => matches!(input, Input::Click(Target::Action(Action::ReadAll))),
        }
    }

    fn cut_texts(&self) -> Vec<String> {
        let regions = self.render(&mut Buffer::empty(self.visitor().size.into()));
        regions.cut.into_iter().map(|(_, words)| words).collect()
    }

    fn input(&mut self, input: Input) {
        self.last_input = self.context.now();
        if self.goes_on_with_square(&input) {
            return;
        }
        // Before the notice goes, which may be what is cut.
        if self.asks_to_read_all(&input) && !self.cut_texts().is_empty() {
            return self.run(Action::ReadAll);
        }
        self.context.visitor.notice = None;
        if matches!(input, Input::Paste(_)) {
            self.dialogs.pop_if(|dialog| dialog.manner() == Manner::Refusal);
        }
        let input = as_meant(input, self.dialogs.last().map_or(Manner::Keys, |it| it.manner()));
        let is_blind = self.needed_window().is_some();
        let context = &mut self.context;
        match (self.dialogs.last_mut(), input) {
            (_, Input::Key(Key::INTERRUPT)) => context.effects.push(Effect::Quit),
            (_, Input::Key(key)) if is_blind => context.ignore(key),
            _ if is_blind => {}
            (Some(dialog), input) => match input.plain() {
                Input::Key(Key::Esc) => context.close(),
                input => dialog.handle(input, context),
            },
            (None, Input::Click(Target::Action(action))) => context.run(action),
            (None, Input::Click(Target::Menu(index))) => {
                menu::open(context, self.screens.top(), index)
            }
            (None, input) => {
                self.square = TypedSquare::begin(&input, self.screens.top(), context);
                if self.square.is_none() {
                    self.screens.update(Message::Input(input), context);
                }
            }
        }
    }

    /// Says whether `input` is a further part of a typed square. Any other ends that.
    fn goes_on_with_square(&mut self, input: &Input) -> bool {
        let Some(square) = &mut self.square else { return false };
        let part = square.take(input, &mut self.context);
        if part == Part::Row {
            // Whatever the letter has opened or said.
            self.dialogs.clear();
            self.context.visitor.notice = None;
            return true;
        }
        self.press_letter();
        self.square = None;
        part == Part::Enter
    }

    fn press_letter(&mut self) {
        if let Some(square) = &mut self.square {
            square.press_letter(self.screens.top(), &mut self.context);
            self.settle();
        }
    }

    fn settle(&mut self) {
        loop {
            let draft = self.dialogs.iter().find_map(|dialog| dialog.draft());
            let visitor = &mut self.context.visitor;
            visitor.draft = draft.cloned();
            let game = self.screens.top().subject().game;
            visitor.game = game.unwrap_or(visitor.settings().new_game.game);
            let Some(message) = self.context.messages.pop_front() else { return };
            self.deliver(message);
        }
    }

    fn deliver(&mut self, message: Message) {
        let context = &mut self.context;
        let unheard = match self.dialogs.last_mut() {
            Some(dialog) => dialog.hear(message, context),
            None => Some(message),
        };
        let Some(message) = unheard else { return };
        match message {
            Message::Input(input) => self.input(input),
            Message::Resize(size) => context.visitor.size = size,
            #[cfg(feature = "club")]
            Message::News(news) => club_news::hear(*news, context),
            Message::Tick => {}
            Message::Open(dialog) => self.dialogs.push(dialog),
            Message::Close => drop(self.dialogs.pop()),
            Message::Go(destination) => self.go(*destination),
            #[cfg(feature = "club")]
            Message::AskClub(request) => context.ask_club(request),
            Message::Warn(words) => context.warn(words),
            Message::Read(wanted) => dialogs::waiting::read(wanted, context),
            Message::ReadAll => dialogs::reader::show_whole(self.cut_texts(), &mut self.context),
            Message::Pressed(action) => self.press(action),
            Message::Run(action) => self.run(action),
            Message::ReplaceSettings(stored) => {
                let mut changed = context.visitor.preferences.clone();
                changed.replace(*stored);
                context.adopt(changed);
            }
            _ => self.screens.update(message, context),
        }
    }

    fn go(&mut self, destination: Destination) {
        self.square = None;
        let asked_in = self.dialogs.drain(..).next_back();
        if matches!(destination, Destination::Game(_) | Destination::NewGame(..)) {
            self.context.source = asked_in.filter(|dialog| dialog.manner() == Manner::Source);
        }
        self.screens.go(destination, &mut self.context);
        #[cfg(feature = "club")]
        self.screens.report_leaving(&mut self.context);
    }

    /// One key alone changes no game that is under way.
    fn press(&mut self, action: Action) {
        let screen = self.screens.top();
        let applies = screen.offers(action) && self.visitor().permissions.allow(action);
        match screen.view().and_then(|view| view.doubt_about(action, self.context.text())) {
            Some(words) if applies => question::ask(&mut self.context, words, Message::Run(action)),
            _ => self.run(action),
        }
    }

    fn run(&mut self, action: Action) {
        let context = &mut self.context;
        if !context.visitor.permissions.allow(action) {
            return;
        }
        let screen = self.screens.top();
        if !screen.offers(action) {
            return context.send(Message::Refused(action));
        }
        if !do_deed(action, context, screen) {
            self.screens.update(Message::Run(action), context);
        }
    }
}

define_deeds!();

/// What a key that has come through an input method stands for.
fn as_meant(input: Input, manner: Manner) -> Input {
    match (manner, input.clone().narrowed()) {
        (Manner::Text | Manner::SmallText, _) => input,
        (Manner::Keys, Input::Key(Key::Char(typed))) => Input::Key(Key::Char(key_behind(typed))),
        (_, narrowed) => narrowed,
    }
}
