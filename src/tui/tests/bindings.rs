//! The dialog for keys.

use itertools::Itertools;

use super::*;
use crate::settings::{self, Action, Bindings, Choice};

impl Program {
    /// Opens the dialog with `action` selected.
    fn changing(&mut self, action: Action) -> &mut Program {
        let permissions = self.visitor().permissions;
        let listed = Action::ALL.iter().filter(|&&it| permissions.allow(it));
        let above = listed.take_while(|&&it| it != action).count();
        self.then(|context| context.run(Action::ChangeKeys)).press(&"Down ".repeat(above))
    }

    fn keys_of(&mut self, action: Action) -> String {
        self.visitor().keys().keys(action).iter().join(" ")
    }

    /// As the next start reads them, which must be without a warning.
    fn stored_keys(&self) -> Bindings {
        let loaded = settings::load(&self.folders().config_file().unwrap()).unwrap();
        assert_eq!(loaded.warnings, []);
        loaded.settings.keys
    }
}

#[test]
fn a_new_key_works_and_is_stored_and_reset_takes_it_out_again() {
    let mut program = Program::connect4("human", "44").with_files();
    program.changing(Action::Undo).press("Enter").shows("Press the new key");
    program.press("F2 + Ctrl-U").shows("F2 Ctrl-U").press("Tab Enter");
    assert_eq!(program.press("u F2").moves(), "4");
    let own = vec![Key::Function(2), Key::Ctrl('u')];
    assert_eq!(program.stored_keys(), Bindings([(Action::Undo, own)].into()));

    program.press("= Tab Left Enter").shows("default keys").press("Enter");
    assert_eq!(program.press("u").moves(), "");
    assert_eq!(program.stored_keys(), Bindings::default());
}

#[test]
fn a_clash_names_both_actions_and_moves_the_key_only_on_yes() {
    let mut program = Program::connect4("human", "44").with_files();
    program.changing(Action::Hint).press("Enter u").shows(r#"u is the key for "Undo""#);
    program.press("n Tab Enter");
    assert_eq!(program.keys_of(Action::Hint), "i");
    program.changing(Action::Hint).press("Enter u y Up Up Up").shows("no key").press("Tab Enter");
    assert_eq!([Action::Hint, Action::Undo].map(|it| program.keys_of(it)), ["u", ""]);
    assert_eq!(program.stored_keys(), program.visitor().settings().keys);
}

#[test]
fn esc_leaves_first_the_question_and_then_every_change() {
    let mut program = Program::new();
    program.changing(Action::Hint).press("Enter F2 Enter Esc").shows("F2").press("Esc");
    assert!(program.app.dialogs.is_empty());
    assert_eq!(program.keys_of(Action::Hint), "i");
}

#[test]
fn a_key_that_no_settings_file_could_hold_is_refused() {
    let mut program = Program::new();
    program.changing(Action::Hint).press("Enter");
    for key in [Key::Char('4'), Key::Ctrl('h'), Key::Ctrl('4'), Key::Function(13)] {
        program.key(key, 0).shows(&format!("{key} cannot be given"));
    }
}

#[test]
fn the_buttons_lose_the_focus_to_a_click_on_a_row_but_not_to_a_stray_key() {
    let mut program = Program::new();
    program.changing(Action::Left).press("Enter F2 Tab");
    program.send(Message::Input(Input::Click(Target::Row(0))), 0);
    program.hides("Press the new key").press("Tab F5 Enter");
    assert_eq!(program.keys_of(Action::Left), "F2");
}

#[test]
fn the_menu_keeps_its_last_key() {
    let mut program = Program::new();
    program.changing(Action::Menu).press("Delete").shows("must keep a key");
    program.press("Enter F2 Down Enter F2 y").shows("must keep a key").press("Tab Enter");
    assert_eq!([Action::Menu, Action::Help].map(|it| program.keys_of(it)), ["F2", "? F1"]);
}
