//! Each terminal gets the colours and characters that it can show, and no others.

use std::collections::BTreeSet;

use crate::home::*;
use crate::pty::Pty;
use crate::window::DIALOG_KEYS;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Tier {
    None,
    Basic,
    Indexed,
    Truecolor,
}

/// Colours given as RGB must come down to the tier too.
const OWN_COLOURS: &str = "[board]\nfirst_disc = \"#ff2010\"\nlight_square = \"#123456\"\n\
                           [new_game]\nfirst_name = \"Jürgen 名\"\n";

/// All that is sent for both games, every dialog, every theme and a win.
fn tour(environment: &[(&str, &str)], flags: &str) -> String {
    let mut sent = String::new();
    for (game, config, winning_move) in [
        (format!("{CONNECT4} --moves 121212 --no-animations"), "", "1"),
        (format!("{REVERSI} --moves e6f4e3f6g5d6e7f5"), OWN_COLOURS, "mc5\r"),
    ] {
        let home = Home::with_config(config);
        let mut command = home.command(&format!("{game} {flags}"));
        command.envs(environment.iter().copied());
        let mut pty = Pty::spawn(command);
        pty.wait_until("the board", |pty| pty.shows("Red") || pty.shows("Rot"));
        // Ctrl-L forces a frame, and joined to it Esc cannot be mistaken for a sequence.
        let themes = (1..5).map(|steps| format!("c{0}{DOWN}{0}", RIGHT.repeat(steps)));
        let screens = DIALOG_KEYS.map(str::to_owned).into_iter().chain(themes);
        for keys in screens.chain(["\t,".to_owned(), winning_move.to_owned()]) {
            repaint(&mut pty, |pty| pty.send(keys).send("\x0c"));
            repaint(&mut pty, |pty| pty.send("\x1b\x0c"));
        }
        assert!(home.only_game().outcome().is_some());
        quit(&mut pty);
        sent += str::from_utf8(pty.output()).unwrap();
    }
    sent
}

/// The parameters of every sequence that sets colours or attributes.
fn renditions(sent: &str) -> impl Iterator<Item = Vec<u8>> {
    sent.split("\x1b[").skip(1).filter_map(|sequence| {
        let (parameters, rest) = sequence.split_at(sequence.find(char::is_alphabetic)?);
        rest.starts_with('m').then(|| parameters.split(';').flat_map(str::parse).collect())
    })
}

fn highest_tier(sent: &str) -> Tier {
    let mut highest = Tier::None;
    for parameters in renditions(sent) {
        let mut rest = &parameters[..];
        while !rest.is_empty() {
            let (tier, length) = match rest {
                [38 | 48 | 58, 2, ..] => (Tier::Truecolor, 5),
                [38 | 48 | 58, ..] => (Tier::Indexed, 3),
                [30..=49 | 90..=107, ..] => (Tier::Basic, 1),
                _ => (Tier::None, 1),
            };
            rest = &rest[length..];
            highest = if tier > highest { tier } else { highest };
        }
    }
    highest
}

fn beyond_ascii(sent: &str) -> BTreeSet<char> {
    sent.chars().filter(|c| !c.is_ascii()).collect()
}

#[test]
fn each_terminal_gets_its_own_tier_and_nothing_higher() {
    for (term, colorterm, tier) in [
        ("xterm-256color", "truecolor", Tier::Truecolor),
        ("xterm-256color", "", Tier::Indexed),
        ("tmux-256color", "", Tier::Indexed),
        ("xterm", "", Tier::Basic),
        ("screen", "truecolor", Tier::Basic),
    ] {
        let sent = tour(&[("TERM", term), ("COLORTERM", colorterm)], "");
        assert_eq!(highest_tier(&sent), tier, "{term}");
    }
}

#[test]
fn no_color_keeps_the_attributes_and_yields_to_the_flag() {
    let sent = tour(&[("NO_COLOR", "1")], "");
    assert_eq!(highest_tier(&sent), Tier::None);
    for bold_or_reverse in [1, 7] {
        assert!(renditions(&sent).any(|codes| codes.contains(&bold_or_reverse)));
    }
    assert_eq!(highest_tier(&tour(&[("NO_COLOR", "1")], "--color 256")), Tier::Indexed);
    assert_eq!(highest_tier(&tour(&[("COLORTERM", "truecolor")], "--color 16")), Tier::Basic);
}

#[test]
fn the_linux_console_gets_no_grey_background_and_half_blocks_at_most() {
    let sent = tour(&[("TERM", "linux")], "");
    assert_eq!(highest_tier(&sent), Tier::Basic);
    // The console dims a bright background, which turns dark grey into black.
    assert!(renditions(&sent).flatten().all(|code| code != 100));
    let mut fine_blocks = beyond_ascii(&sent);
    fine_blocks.retain(|c| ('▀'..='▟').contains(c) && !"▀▄█▌▐░▒▓".contains(*c));
    assert_eq!(fine_blocks, BTreeSet::new());
    assert!(!sent.contains("?1049"));
}

#[test]
fn a_vt100_gets_ascii_and_only_the_attributes_that_it_knows() {
    let sent = tour(&[("TERM", "vt100")], "");
    assert!(renditions(&sent).flatten().all(|code| [0, 1, 4, 5, 7].contains(&code)));
    assert_eq!(beyond_ascii(&sent), BTreeSet::new());
    assert!(["?1049", "?1000", "?2004", "?2026"].iter().all(|mode| !sent.contains(mode)));
}

#[test]
fn without_utf8_everything_is_ascii_in_german_too() {
    assert_eq!(beyond_ascii(&tour(&[("LANG", "C")], "")), BTreeSet::new());
    assert_eq!(beyond_ascii(&tour(&[], "--ascii")), BTreeSet::new());
    for (environment, flags) in [(("LC_ALL", "C"), "--lang de"), (("LANG", "de_DE@euro"), "")] {
        let sent = tour(&[environment], flags);
        assert_eq!(beyond_ascii(&sent), BTreeSet::new());
        assert!(sent.contains("Zuege"));
    }
}

#[test]
fn the_blocks_style_draws_a_game_without_characters_of_ambiguous_width() {
    let home = Home::with_config("[board]\ndisc_style = \"blocks\"");
    for game in [CONNECT4, REVERSI] {
        let mut pty = home.start(game, "Red to move");
        pty.send(ENTER).wait_for("Yellow to move");
        assert_eq!(
            printed(&pty).matches(|c| "●○·".contains(c) || ('─'..='▟').contains(&c)).next(),
            None
        );
    }
}
