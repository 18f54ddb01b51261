//! The screens of the study desk.

mod drill;
mod editor;
mod explorer;
mod explorer_panes;
mod score_sheet;

pub(in crate::tui) use drill::DrillScreen;
pub(in crate::tui) use editor::EditorScreen;
pub(in crate::tui) use explorer::ExplorerScreen;
pub(in crate::tui) use score_sheet::ScoreSheetScreen;
