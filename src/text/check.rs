//! The test that holds each language's Fluent files to the English ones.

use std::collections::BTreeSet;
use std::path::Path;

use fluent_syntax::ast::PatternElement;

use super::language::Language;
use super::messages::Topic;
use super::patterns::{parse, variables};

/// `families` has the name of each family of messages, and the ids that the code may ask it for.
pub(crate) fn assert_complete(name: &str, topic: &Topic, families: &[(&str, BTreeSet<String>)]) {
    let english = topic.sources[0];
    let messages = parse(english, &mut Vec::new());
    for (family, ids) in families {
        let members = messages.keys().filter_map(|id| id.strip_prefix(&format!("{family}-")));
        assert_eq!(&members.map(String::from).collect::<BTreeSet<_>>(), ids, "en/{name}.ftl");
    }
    let mut report = Vec::new();
    for (language, source) in Language::ALL.iter().zip(topic.sources).skip(1) {
        let faults = faults(source, english).into_iter().chain(untranslated(source, english));
        report.extend(faults.map(|fault| format!("{}/{name}.ftl: {fault}", language.tag())));
    }
    assert!(report.is_empty(), "\n{}\n", report.join("\n"));
}

/// A word or two may be the same as in English, but not a whole phrase.
fn untranslated(source: &str, english: &str) -> Vec<String> {
    let is_word = |word: &&str| word.starts_with(char::is_alphabetic);
    let is_phrase = |element: &PatternElement<&str>| matches!(element, PatternElement::TextElement { value } if value.split(' ').filter(is_word).count() > 2);
    let english = parse(english, &mut Vec::new());
    let mut patterns = parse(source, &mut Vec::new());
    patterns.retain(|id, pattern| {
        english.get(id) == Some(pattern) && pattern.elements.iter().any(is_phrase)
    });
    patterns.keys().map(|id| format!("{id} is still English")).collect()
}

fn faults(source: &str, english: &str) -> Vec<String> {
    let mut faults = Vec::new();
    let patterns = parse(source, &mut faults);
    let english = parse(english, &mut Vec::new());
    let is_message = |id: &&String| !id.starts_with('-');
    for id in english.keys().filter(is_message) {
        let wanted = variables(id, &english, &mut Vec::new());
        let used = variables(id, &patterns, &mut faults);
        if patterns.contains_key(id) && used != wanted {
            faults.push(format!("{id} uses {used:?} and not {wanted:?}"));
        }
    }
    let surplus = patterns.keys().filter(is_message).filter(|id| !english.contains_key(*id));
    faults.extend(surplus.map(|id| format!("{id} is not in English")));
    faults
}

#[test]
fn each_kind_of_fault_is_found() {
    let model = "wins = { $side } wins";
    for (source, fault) in [
        ("", "wins is missing"),
        ("wins = Won", r#"wins uses {} and not {"side"}"#),
        (
            "wins = { $side ->\n [a] { $by }\n *[b] b\n}",
            r#"wins uses {"by", "side"} and not {"side"}"#,
        ),
        ("wins = { $side } { -verb }", "-verb is missing"),
        ("wins = { $side }\nloses = Lost", "loses is not in English"),
        ("wins = { $side }\nwins = { $side }", "wins stands twice"),
        ("wins = { $side }\nstray", "stray is not a plain message"),
    ] {
        assert_eq!(faults(source, model), [fault]);
    }
    assert!(faults(model, model).is_empty());
    let english = "status = Status\nover = The game is over";
    assert_eq!(untranslated(english, english), ["over is still English"]);
}

#[test]
fn each_fluent_file_belongs_to_a_language_and_a_topic() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/text");
    let list = |folder: &Path| folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    for folder in list(&root).filter(|path| path.is_dir()) {
        let tag = folder.file_name().unwrap().to_string_lossy();
        assert!(Language::with_tag(&tag).is_some(), "{tag} is no language");
        for file in list(&folder) {
            assert!(root.join("en").join(file.file_name().unwrap()).exists(), "{file:?}");
        }
    }
}
