//! The messages of a Fluent file and their variables, for `build.rs` and for the tests.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Messages by their ids, and terms by `-id`.
type Patterns<'a> = BTreeMap<String, Pattern<&'a str>>;

pub(super) fn parse<'a>(source: &'a str, faults: &mut Vec<String>) -> Patterns<'a> {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(rest, _)| rest);
    let mut patterns = Patterns::new();
    for entry in resource.body {
        let (id, pattern) = match entry {
            Entry::Message(message) => {
                let value = if message.attributes.is_empty() { message.value } else { None };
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
pub(super) fn variables<'a>(
    id: &str,
    patterns: &Patterns<'a>,
    faults: &mut Vec<String>,
) -> BTreeSet<&'a str> {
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
