//! The rules of each game, with diagrams and first tips.

use super::wording::Text;
use crate::game::{Game, Variant};

const FLIPPING: &[&str] =
    &["X O O +       X X X X", ". . O O   >   . . X X", ". X . X       . X . X"];

pub(crate) enum Passage {
    Heading(String),
    Paragraph(String),
    /// Rows in which `X` and `O` are the sides' discs, `+` is a move and `.` is empty.
    Diagram(&'static [&'static str]),
}

impl Text {
    /// How a move is made and how the game is won.
    pub(crate) fn basic_rules(self, variant: Variant) -> String {
        let paragraph =
            |passage| if let Passage::Paragraph(words) = passage { Some(words) } else { None };
        let rules = self.rules(variant).into_iter().skip(1);
        let rules = rules.take_while(|passage| !matches!(passage, Passage::Heading(_)));
        self.sentences(rules.filter_map(paragraph))
    }

    pub(crate) fn rules(self, variant: Variant) -> Vec<Passage> {
        match variant.game() {
            Game::Reversi if variant.is_reversed() => vec![
                Passage::Heading(self.rules_heading()),
                Passage::Paragraph(self.reversi_flipping()),
                Passage::Diagram(FLIPPING),
                Passage::Paragraph(self.reversed_ending()),
                Passage::Heading(self.tips_heading()),
                Passage::Paragraph(self.reversed_corners_tip()),
                Passage::Paragraph(self.reversed_mobility_tip()),
            ],
            Game::Reversi => vec![
                Passage::Heading(self.rules_heading()),
                Passage::Paragraph(self.reversi_flipping()),
                Passage::Diagram(FLIPPING),
                Passage::Paragraph(self.reversi_ending()),
                Passage::Heading(self.tips_heading()),
                Passage::Paragraph(self.reversi_corners_tip()),
                Passage::Diagram(&["+ . . .", ". O . .", ". . X ."]),
                Passage::Paragraph(self.reversi_mobility_tip()),
            ],
            Game::ConnectFour => vec![
                Passage::Heading(self.rules_heading()),
                Passage::Paragraph(self.connect4_dropping()),
                Passage::Diagram(&[". . . + .", ". . X O .", ". X O X .", "X O O X O"]),
                Passage::Heading(self.tips_heading()),
                Passage::Paragraph(self.connect4_centre_tip()),
                Passage::Paragraph(self.connect4_threats_tip()),
                Passage::Diagram(&[". . O O . . .", ". + X X X + ."]),
            ],
        }
    }
}
