//! The words for keys and for what they do.

use super::messages::messages;
use super::wording::Text;
use crate::settings::{Action, Choice, Key};

messages! {
    in "keys";

    game_menu();
    players_menu();
    coach_menu();
    view_menu();
    help_menu();
    drop_in_column();
    cancel_anything();
    quit_anywhere();

    short_place();
    short_drop();
    short_undo();
    short_redo();
    short_moves();
    short_hint();
    short_history();
    short_board();
    short_menu();
    short_help();
    short_quit();
    short_new();
    short_rematch();
    short_pause();
    short_resume();
    short_one_move();
    short_step();
    short_play_on();
    short_return();
    short_select();
    short_change();
    short_start();
    short_open();
    short_settings();
    short_ok();
    short_cancel();
    short_close();
    short_complete();
    short_delete();
    short_play();
    short_scroll();
    short_page();
    short_buttons();
    short_review();
    short_next_mistake();
    short_try_again();
    short_variation();
    short_main_line();
    short_next_puzzle();
    short_leave();
    short_yes();

    space_key();
    home_key();
    end_key();
    delete_key();
    enter_key();
    escape_key();
    backspace_key();
    page_up_key();
    page_down_key();
    control_key(letter: char);

    action(action: Action) for Action::ALL;
}

impl Text {
    pub(crate) fn key(self, key: Key) -> String {
        match key {
            Key::Left => self.fit("←"),
            Key::Right => self.fit("→"),
            Key::Up => self.fit("↑"),
            Key::Down => self.fit("↓"),
            Key::Char(' ') => self.space_key(),
            Key::Home => self.home_key(),
            Key::End => self.end_key(),
            Key::Delete => self.delete_key(),
            Key::Enter => self.enter_key(),
            Key::Esc => self.escape_key(),
            Key::Backspace => self.backspace_key(),
            Key::PageUp => self.page_up_key(),
            Key::PageDown => self.page_down_key(),
            Key::Ctrl(letter) => self.control_key(letter.to_ascii_uppercase()),
            _ => self.verbatim(&key.to_string()),
        }
    }

    /// The letter that answers a question with yes.
    pub(crate) fn yes_key(self) -> Key {
        Key::Char(self.short_yes().chars().next().filter(char::is_ascii).unwrap_or('y'))
    }
}
