//! What every page has around it, and the page that the club's screens are shown in.

use axum::response::Html;
use maud::{DOCTYPE, Markup, html};

use super::site::Browser;
use crate::settings::Key;

/// The keys that a phone gets as buttons, with the names that a browser has for them.
const KEYPAD: [(Key, &str); 7] = [
    (Key::Esc, "Escape"),
    (Key::Tab, "Tab"),
    (Key::Left, "ArrowLeft"),
    (Key::Up, "ArrowUp"),
    (Key::Down, "ArrowDown"),
    (Key::Right, "ArrowRight"),
    (Key::Enter, "Enter"),
];

pub(super) fn document(browser: &Browser, title: &str, class: &str, body: Markup) -> Html<String> {
    let page = html! {
        (DOCTYPE)
        html lang=(browser.language.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="robots" content="noindex";
                title { (title) }
                link rel="stylesheet" href="/style.css";
                link rel="icon" href="/icon.svg";
            }
            body class=(class) { (body) }
        }
    };
    Html(page.into_string())
}

/// With a `question`, the script connects only after a yes.
pub(super) fn screen(browser: &Browser, is_solo: bool, question: Option<String>) -> Html<String> {
    let text = browser.text();
    let close = html! { button { (text.web_close()) } };
    let body = html! {
        link rel="modulepreload" href="/grid.js";
        link rel="modulepreload" href="/boards.js";
        script type="module" src="/main.js" {}
        main #stage data-your-move=(text.web_your_move()) {
            div #figures aria-hidden="true" {}
            div #text {}
            input #field aria-label=(text.web_keyboard()) autocapitalize="off" autocomplete="off"
                autocorrect="off" spellcheck="false" tabindex="-1";
            p #again role="status" hidden { (text.web_tap_again()) }
            p #away role="status" hidden { (text.web_away()) }
            noscript { p { (text.web_needs_script()) } }
        }
        nav #keys {
            @for (key, name) in KEYPAD {
                button data-key=(name) { (text.key(key)) }
            }
            button #more aria-label=(text.web_more()) { "⋯" }
        }
        dialog #options {
            label { input #confirms type="checkbox" checked; (text.web_confirms()) }
            label { input #sounds type="checkbox" checked; (text.web_sounds()) }
            input #pasted placeholder=(text.web_paste_here()) aria-label=(text.web_paste_here());
            form .buttons method="dialog" {
                button #keyboard type="button" { (text.web_keyboard()) }
                (close)
            }
        }
        dialog #sheet {
            textarea #copied rows="5" readonly aria-label=(text.web_copy()) {}
            form .buttons method="dialog" {
                button #copy .main { (text.web_copy()) }
                button #share { (text.web_share()) }
                a #download .button { (text.web_download()) }
                (close)
            }
        }
        dialog #question data-asks[question.is_some()] {
            p { (question.unwrap_or_default()) }
            form .buttons method="dialog" {
                button { (text.web_no()) }
                button #agree .main { (text.web_yes()) }
            }
        }
        dialog #ended {
            p #farewell {}
            form .buttons method="dialog" {
                button .main { (if is_solo { text.web_play_again() } else { text.web_enter() }) }
            }
        }
    };
    document(browser, "flipfour", if is_solo { "screen solo" } else { "screen" }, body)
}
