//! The test that holds each topic's Fluent files to what the topic declares.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::language::Language;
use super::topic::Topic;

/// One line of `messages!`: a message, or one for each value of an enum.
pub(super) struct Declared {
    pub(super) ids: Vec<String>,
    pub(super) arguments: &'static [&'static str],
}

/// Messages by their ids, and terms by `-id`.
type Patterns<'a> = BTreeMap<String, Pattern<&'a str>>;

pub(super) fn assert_complete(name: &str, topic: &Topic, declared: &[Declared]) {
    let report: Vec<String> = (Language::ALL.iter().zip(topic.sources))
        .flat_map(|(language, source)| {
            let mut faults = faults(source, topic.sources[0], declared);
            if *language != Language::English {
                faults.extend(untranslated(source, topic.sources[0]));
            }
            faults.into_iter().map(|fault| format!("{}/{name}.ftl: {fault}", language.tag()))
        })
        .collect();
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

/// The messages of an enum share their arguments: each uses those that it uses in `model`.
fn faults(source: &str, model: &str, declared: &[Declared]) -> Vec<String> {
    let mut faults = Vec::new();
    let patterns = parse(source, &mut faults);
    let model = parse(model, &mut Vec::new());
    for Declared { ids, arguments } in declared {
        let in_model = |id: &String| variables(id, &model, &mut Vec::new());
        let used_in_model: BTreeSet<&str> = ids.iter().flat_map(in_model).collect();
        for id in ids {
            let mut wanted = BTreeSet::from_iter(arguments.iter().copied());
            wanted.retain(|name| in_model(id).contains(name) || !used_in_model.contains(name));
            let used = variables(id, &patterns, &mut faults);
            if patterns.contains_key(id) && used != wanted {
                faults.push(format!("{id} uses {used:?} and not {wanted:?}"));
            }
        }
    }
    let is_declared = |id: &String| declared.iter().any(|line| line.ids.contains(id));
    let surplus = patterns.keys().filter(|id| !id.starts_with('-') && !is_declared(id));
    faults.extend(surplus.map(|id| format!("{id} is not declared")));
    faults
}

fn parse<'a>(source: &'a str, faults: &mut Vec<String>) -> Patterns<'a> {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(rest, _)| rest);
    let mut patterns = Patterns::new();
    for entry in resource.body {
        let (id, pattern) = match entry {
            Entry::Message(message) => {
                let value = message.value.filter(|_| message.attributes.is_empty());
                (message.id.name.to_owned(), value)
            }
            Entry::Term(term) => (format!("-{}", term.id.name), Some(term.value)),
            Entry::Junk { content } => (content.trim().to_owned(), None),
            _ => continue,
        };
        match pattern.map(|pattern| patterns.insert(id.clone(), pattern)) {
            None => faults.push(format!("{id} is not a plain message")),
            Some(Some(_)) => faults.push(format!("{id} stands twice")),
            Some(None) => {}
        }
    }
    patterns
}

/// The variables of a message, in every variant and in the messages that it refers to.
fn variables<'a>(id: &str, patterns: &Patterns<'a>, faults: &mut Vec<String>) -> BTreeSet<&'a str> {
    let Some(pattern) = patterns.get(id) else {
        faults.push(format!("{id} is missing"));
        return BTreeSet::new();
    };
    let mut found = BTreeSet::new();
    for expression in expressions(pattern) {
        match expression {
            InlineExpression::VariableReference { id } => found.extend([id.name]),
            InlineExpression::MessageReference { id, attribute: None } => {
                found.extend(variables(id.name, patterns, faults));
            }
            // A term cannot see the message's variables.
            InlineExpression::TermReference { id, .. } => {
                variables(&format!("-{}", id.name), patterns, faults);
            }
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            _ => faults.push(format!("{id} uses a function, an attribute or double braces")),
        }
    }
    found
}

fn expressions<'p, 'a>(pattern: &'p Pattern<&'a str>) -> Vec<&'p InlineExpression<&'a str>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        match expression {
            Expression::Inline(inline) => found.push(inline),
            Expression::Select { selector, variants } => {
                found.push(selector);
                found.extend(variants.iter().flat_map(|variant| expressions(&variant.value)));
            }
        }
    }
    found
}

#[test]
fn each_kind_of_fault_is_found() {
    let model = "wins = { $side } wins";
    let declared = [Declared { ids: vec!["wins".into()], arguments: &["side"] }];
    for (source, fault) in [
        ("", "wins is missing"),
        ("wins = Won", r#"wins uses {} and not {"side"}"#),
        (
            "wins = { $side ->\n [a] { $by }\n *[b] b\n}",
            r#"wins uses {"by", "side"} and not {"side"}"#,
        ),
        ("wins = { $side } { -verb }", "-verb is missing"),
        ("wins = { $side }\nloses = Lost", "loses is not declared"),
        ("wins = { $side }\nwins = { $side }", "wins stands twice"),
        ("wins = { $side }\nstray", "stray is not a plain message"),
    ] {
        assert_eq!(faults(source, model, &declared), [fault]);
    }
    assert_eq!(faults("wins = Won", "wins = Won", &declared).len(), 1);
    assert!(faults(model, model, &declared).is_empty());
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
        for file in list(&folder).filter(|path| path.extension().is_some_and(|end| end == "ftl")) {
            let topic = file.file_stem().unwrap().to_string_lossy();
            let module =
                std::fs::read_to_string(root.join(format!("{topic}.rs"))).unwrap_or_default();
            assert!(
                module.contains(&format!("in \"{topic}\";")),
                "{} has no topic",
                file.display()
            );
        }
    }
}
