use std::time::{Duration, Instant};

use proptest::prelude::*;
use ratatui::layout::Position;

use super::ConnectionEvent::{self, Click, Paste, PasteTooLong, Scroll};
use super::{Capabilities, Changes, Decoder, Output, enter_screen, escape_codes};
use crate::settings::{ColourTier, Key};

const LONGEST_PASTE: usize = 40;
const ESC: ConnectionEvent = ConnectionEvent::Key(Key::Esc);

fn typed(character: char) -> ConnectionEvent {
    ConnectionEvent::Key(Key::Char(character))
}

/// The events of `reads` that come `gap` milliseconds apart, with every deadline kept.
fn decoded<'a>(reads: impl IntoIterator<Item = &'a [u8]>, gap: u64) -> Vec<ConnectionEvent> {
    let mut decoder = Decoder::new(LONGEST_PASTE);
    let mut now = Instant::now();
    let mut events = Vec::new();
    for read in reads {
        events.extend(decoder.feed(read, now));
        now += Duration::from_millis(gap);
        events.extend(decoder.feed(&[], now));
    }
    events
}

fn at_once(input: &str) -> Vec<ConnectionEvent> {
    decoded([input.as_bytes()], 100)
}

fn samples() -> Vec<(&'static str, Option<ConnectionEvent>)> {
    let key = |key| Some(ConnectionEvent::Key(key));
    vec![
        ("\x1b[D", key(Key::Left)),
        ("\x1bOD", key(Key::Left)),
        ("\x1b[1;5C", key(Key::Right)),
        ("\x1b[15~", key(Key::Function(5))),
        ("\x1b[[A", key(Key::Function(1))),
        ("\x08", key(Key::Backspace)),
        ("\n", key(Key::Enter)),
        ("\x03", key(Key::Ctrl('c'))),
        ("隅", key(Key::Char('隅'))),
        ("\x1b[<0;12;5M", Some(Click(Position::new(11, 4)))),
        ("\x1b[M +%", Some(Click(Position::new(10, 4)))),
        ("\x1b[<65;1;1M", Some(Scroll(Key::Down, Position::ORIGIN))),
        ("\x1b[200~q\x1b[A\ré\x1b[201~", Some(Paste("q\x1b[A\ré".to_owned()))),
        ("\x1b[<0;12;5m", None),
        ("\x1b[201~", None),
        ("\x1bO2P", None),
        ("\x1b[=1;2q", None),
        ("\x1b[?1;2R", None),
        ("\x1b[3$", None),
        ("\x1b]11;rgb:12/34/56\x07", None),
        ("\x1bP>|xterm\x1b\\", None),
    ]
}

#[test]
fn a_sequence_split_at_any_byte_runs_no_key() {
    for (sample, event) in samples() {
        let input = format!("{sample}4");
        let expected: Vec<_> = event.into_iter().chain([typed('4')]).collect();
        assert_eq!(at_once(&input), expected, "{sample:?}");
        assert_eq!(decoded(input.as_bytes().chunks(1), 10), expected, "{sample:?}");
        for at in 1..input.len() {
            let (head, tail) = input.as_bytes().split_at(at);
            // By then an Esc has acted, which only cancels. Two or three bytes may be typed keys.
            let may_be_typed = (2..=3).contains(&at) && head[1] != b'[';
            let mut late = decoded([head, tail], if may_be_typed { 150 } else { 60_000 });
            late.retain(|event| *event != ESC);
            assert_eq!(late, expected, "{sample:?} at {at}");
        }
    }
}

#[test]
fn esc_acts_once_alone_or_joined_to_a_key() {
    assert_eq!(at_once("\x1b"), [ESC]);
    assert_eq!(at_once("\x1bq\x1b\x1b"), [ESC, typed('q'), ESC, ESC]);
    assert_eq!(decoded([b"\x1b", b"q"].map(|read| &read[..]), 100), [ESC, typed('q')]);
}

#[test]
fn keys_that_follow_esc_at_any_pace_all_arrive() {
    for keys in ["O", "P", "O4", "P4", "P1", "P12", "Oq", "Pq?", "]q", "_q"] {
        let input = format!("\x1b{keys}");
        let expected = Vec::from_iter([ESC].into_iter().chain(keys.chars().map(typed)));
        assert_eq!(decoded([input.as_bytes()], 300), expected, "{keys}");
        for gap in [10, 100, 300, 600] {
            let reads = input.as_bytes().chunks(1).chain([&b""[..]; 20]);
            assert_eq!(decoded(reads, gap), expected, "{keys} at {gap} ms");
        }
    }
}

#[test]
fn a_paste_or_a_sequence_past_the_limit_is_refused_once() {
    let paste = |length| at_once(&format!("\x1b[200~{}\x1b[201~4", "q".repeat(length)));
    assert_eq!(paste(LONGEST_PASTE), [Paste("q".repeat(LONGEST_PASTE)), typed('4')]);
    for length in LONGEST_PASTE + 1..LONGEST_PASTE * 4 {
        assert_eq!(paste(length), [PasteTooLong, typed('4')], "{length}");
    }
    assert_eq!(at_once(&format!("\x1b[{}A4", "1;".repeat(500))), [PasteTooLong, typed('4')]);
}

#[test]
fn a_key_typed_after_a_paste_with_no_end_acts() {
    assert_eq!(decoded([&b"\x1b[200~12"[..], b"34", b"q"], 3000), [typed('q')]);
    let slow_end = [&b"\x1b[200~12\x1b[20"[..], b"1", b"~"];
    assert_eq!(decoded(slow_end, 3000), [Paste("12".to_owned())]);
}

#[test]
fn a_byte_that_is_not_utf8_costs_no_other_key() {
    assert_eq!(decoded([&b"\xe94\xff5"[..]], 0), [typed('4'), typed('5')]);
}

/// In the mode that termina sets, the console of Windows sends what AltGr types as plain text.
#[test]
fn the_console_of_windows_gets_colours_the_mouse_pastes_and_altgr() {
    let windows = Capabilities::from_environment(|name| {
        if name == "OS" { "Windows_NT".to_owned() } else { String::new() }
    });
    assert_eq!(windows.tier, ColourTier::Indexed);
    let frame =
        escape_codes(&Output::Frame(Changes { mouse: Some(true), ..Changes::default() }), windows);
    let mut console = vt100::Parser::default();
    console.process((enter_screen(windows) + &frame).as_bytes());
    assert!(console.screen().bracketed_paste());
    assert_eq!(console.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::PressRelease);

    assert_eq!(at_once("@\\[€ł"), "@\\[€ł".chars().map(typed).collect::<Vec<_>>());
    assert_eq!(at_once("\x1b[200~f5\r\nq\x1b[201~"), [Paste("f5\r\nq".to_owned())]);
}

#[test]
fn a_character_of_doubtful_width_cannot_shift_the_rest_of_its_line() {
    let sent = |first| {
        let cells = (0..).zip([first, 'b']).map(|(x, glyph)| (Position::new(x, 0), glyph.into()));
        let frame = Output::Frame(Changes { cells: cells.collect(), ..Changes::default() });
        escape_codes(&frame, Capabilities::from_environment(|_| String::new()))
    };
    assert!(sent('é').contains("éb"));
    assert!(sent('★').contains("★\x1b[1;2Hb"));
}

proptest! {
    #[test]
    fn how_input_is_cut_into_reads_changes_nothing(
        input in "(\x1b[\\[\\]OP]?|20[01]~|[0-9;:<>?$ ]|[A-Za-z~\x07é]){0,40}",
        length in 1..8usize,
    ) {
        let reads = input.as_bytes().chunks(length);
        prop_assert_eq!(decoded(reads, 0), decoded([input.as_bytes()], 0));
    }
}
