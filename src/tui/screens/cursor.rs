//! Moving among lists that stand side by side, and that the club changes under the selection.

use crate::settings::Key;
use crate::tui::context::Context;
use crate::tui::draw::widgets::{cycled, moved_in_list};
use crate::tui::input::{Input, Target};

pub(super) trait Panes: Copy + PartialEq + 'static {
    type News;
    type Choice: Copy + PartialEq;

    /// In the order of Tab. The first is a menu, which is never empty.
    const ALL: &[Self];

    fn choices(self, news: &Self::News) -> Vec<Self::Choice>;

    /// For a click on one of the [`Panes::choices`].
    fn target(self, index: usize) -> Target {
        Target::Row(index * Self::ALL.len() + self.index())
    }

    fn index(self) -> usize {
        Self::ALL.iter().position(|&pane| pane == self).unwrap_or(0)
    }
}

/// It holds on to a thing and not to a row, so that Enter never takes a neighbour.
#[derive(Clone, Copy)]
pub(super) struct Cursor<P: Panes> {
    pub(super) pane: P,
    pub(super) choice: Option<P::Choice>,
}

impl<P: Panes> Cursor<P> {
    pub(super) fn at_top(pane: P, news: &P::News) -> Self {
        Cursor { pane, choice: pane.choices(news).first().copied() }
    }

    /// Among its pane's choices, unless the thing has gone.
    pub(super) fn index(self, news: &P::News) -> Option<usize> {
        self.pane.choices(news).into_iter().position(|choice| Some(choice) == self.choice)
    }

    /// Says whether the thing under it is chosen. In the menu one click is enough. Anything else
    /// is first selected, since it may have just moved there.
    pub(super) fn handle(&mut self, input: Input, news: &P::News, context: &mut Context) -> bool {
        match input {
            Input::Click(Target::Row(target)) => {
                let pane = P::ALL[target % P::ALL.len()];
                if let choice @ Some(_) = pane.choices(news).get(target / P::ALL.len()).copied() {
                    let before = std::mem::replace(self, Cursor { pane, choice });
                    return pane.index() == 0 || before.choice == choice;
                }
            }
            Input::Key(key) => match context.visitor.keys().navigation(key) {
                Key::Enter => return true,
                Key::Tab | Key::Right => self.turn(1, news),
                Key::BackTab | Key::Left => self.turn(-1, news),
                arrow => {
                    let (choices, at) = (self.pane.choices(news), self.index(news));
                    match moved_in_list(at.unwrap_or(0), choices.len(), arrow) {
                        Some(index) => self.choice = choices.get(at.map_or(0, |_| index)).copied(),
                        None => context.run_key(key),
                    }
                }
            },
            _ => {}
        }
        false
    }

    /// To the next pane that has something to choose.
    fn turn(&mut self, step: isize, news: &P::News) {
        *self = Cursor::at_top(P::ALL[cycled(self.pane.index(), step, P::ALL.len())], news);
        if self.choice.is_none() {
            self.turn(step, news);
        }
    }
}
