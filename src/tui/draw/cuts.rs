//! Tells a test which words did not fit where they were drawn.

use std::cell::RefCell;

thread_local! {
    static CUT: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn note(words: &impl ToString, is_cut: bool) {
    CUT.with_borrow_mut(|cut| cut.extend(is_cut.then(|| words.to_string())));
}

/// Those since the last call.
pub(in crate::tui) fn take() -> Vec<String> {
    CUT.take()
}
