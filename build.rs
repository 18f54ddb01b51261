//! Makes a method of `Text` for each message of the English Fluent files.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::Entry;

#[path = "src/text/patterns.rs"]
mod patterns;

const ENGLISH: &str = "src/text/en";

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn main() -> Outcome<()> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let mut paths =
        fs::read_dir(ENGLISH)?.map(|entry| Ok(entry?.path())).collect::<Outcome<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
    paths.sort();
    let mut code = BTreeMap::<&str, String>::new();
    for path in paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let source = fs::read_to_string(&path)?;
        // A topic that words the types of `front` is included there, as `text` must not name them.
        let layer = if source.starts_with("### in front") { "front" } else { "text" };
        match topic(&name, &source) {
            Ok(module) => *code.entry(layer).or_default() += &module,
            Err(fault) => println!("cargo::error={}: {fault}", path.display()),
        }
    }
    for (layer, code) in code {
        fs::write(Path::new(&env::var("OUT_DIR")?).join(format!("{layer}_messages.rs")), code)?;
    }
    Ok(())
}

/// A message, or the family `name-a`, `name-b` and so on.
#[derive(Default)]
struct Method<'a> {
    /// The comment `(name: Type, ...)`. In a family, `for VALUES`, `by variant` or `if any` may follow.
    signature: Option<&'a str>,
    variables: Vec<&'a str>,
    /// Only a family has any.
    members: Vec<Member<'a>>,
}

struct Member<'a> {
    /// What follows the family's name: `variant`, or `variant-case` where its fields tell cases apart.
    id: &'a str,
    /// The comment that names the fields of its variant: `(a, b)` or `{ a, b }`.
    fields: Option<&'a str>,
    variables: Vec<&'a str>,
}

fn topic(name: &str, source: &str) -> Outcome<String> {
    let mut faults = Vec::new();
    let patterns = patterns::parse(source, &mut faults);
    let mut methods = BTreeMap::<&str, Method>::new();
    let mut gate = String::new();
    for entry in fluent_syntax::parser::parse(source).unwrap_or_else(|(rest, _)| rest).body {
        match entry {
            Entry::ResourceComment(comment) => {
                let features = comment.content.iter().filter(|line| line.starts_with("feature = "));
                gate.extend(features.map(|feature| format!("#[cfg({feature})]")));
            }
            Entry::Message(message) => {
                let id = message.id.name;
                let (family, member) = id.split_once('-').unzip();
                let method = methods.entry(family.unwrap_or(id)).or_default();
                let comment = message.comment.into_iter().flat_map(|comment| comment.content);
                let (signatures, fields): (Vec<_>, Vec<_>) = comment
                    .filter(|line| line.starts_with(['(', '{']))
                    .partition(|line| line.starts_with('(') && line.contains(": "));
                method.signature = method.signature.or(signatures.first().copied());
                let variables = Vec::from_iter(patterns::variables(id, &patterns, &mut faults));
                method.variables.extend(&variables);
                let fields = fields.first().copied();
                method.members.extend(member.map(|id| Member { id, fields, variables }));
            }
            _ => {}
        }
    }
    if !faults.is_empty() {
        return Err(faults.join("; ").into());
    }

    let (mut functions, mut families) = (String::new(), String::new());
    for (name, method) in methods {
        functions += &match method.signature.and_then(|line| line.strip_suffix(" by variant")) {
            Some(signature) => by_variant(name, signature, &method.members),
            None => function(name, &method).map_err(|fault| format!("{name} {fault}"))?,
        };
        if let Some((_, values)) = method.signature.and_then(|line| line.split_once(") for ")) {
            let ids = format!("IntoIterator::into_iter({values}).map(|it| it.id().to_owned())");
            write!(families, "({name:?}, {ids}.collect()),")?;
        }
    }
    Ok(format!(
        "{gate} mod {name}_topic {{
            use super::*;
            static TOPIC: Topic = Topic::new(sources!({name:?}));
            {functions}
            #[test]
            fn each_language_has_the_english_messages() {{
                crate::text::check::assert_complete({name:?}, &TOPIC, &[{families}]);
            }}
        }}\n"
    ))
}

fn function(name: &str, method: &Method) -> Outcome<String> {
    let is_family = !method.members.is_empty();
    let mut variables = method.variables.clone();
    variables.sort_unstable();
    variables.dedup();
    // The order of two arguments must not follow the wording, which may change.
    let parameters = match (method.signature, &variables[..]) {
        (Some(line), _) => line[1..].split(')').next().unwrap_or_default().to_owned(),
        (None, []) if !is_family => String::new(),
        (None, [only]) if !is_family => format!("{only}: &str"),
        (None, _) => return Err("needs a comment above it, such as `# (a: &str, b: u32)`".into()),
    };

    let (mut declared, mut arguments, mut names) = (String::new(), String::new(), Vec::new());
    let mut id = format!("{name:?}");
    for (index, parameter) in parameters.split_terminator(", ").enumerate() {
        let (typed, format) = parameter.split_once(" as ").unwrap_or((parameter, ""));
        let variable = typed.split(':').next().unwrap_or_default();
        write!(declared, ", {typed}")?;
        if index == 0 && is_family {
            id = format!("&format!(\"{name}-{{}}\", {variable}.id())");
            continue;
        }
        let value = match format.trim_matches('"') {
            "" => variable.to_owned(),
            format => format!("format!(\"{{{variable}:{format}}}\")"),
        };
        write!(arguments, "({variable:?}, {value}.argument(self)),")?;
        names.push(variable);
    }
    names.sort_unstable();
    if names != variables {
        return Err(format!("uses {variables:?}, and its comment names {names:?}").into());
    }
    let mut body = format!("self.say(&TOPIC, {id}, &[{arguments}])");
    let mut result = "String";
    if method.signature.is_some_and(|line| line.ends_with(" if any")) {
        let ids = Vec::from_iter(method.members.iter().map(|member| member.id));
        let picker = parameters.split(':').next().unwrap_or_default();
        body = format!("{ids:?}.contains(&{picker}).then(|| {body})");
        result = "Option<String>";
    }
    Ok(format!("impl Text {{ pub(crate) fn {name}(self{declared}) -> {result} {{ {body} }} }}\n"))
}

/// A `match` on the first parameter, so that the compiler asks for a message for each variant.
fn by_variant(name: &str, signature: &str, members: &[Member]) -> String {
    let parameters = signature.trim_matches(['(', ')']);
    let typed = Vec::from_iter(parameters.split(", ").filter_map(|it| it.split_once(": ")));
    let (subject, kind) = (typed[0].0, typed[0].1.trim_start_matches('&'));
    let mut arms = String::new();
    for Member { id, fields, variables } in members {
        let words = id
            .split('-')
            .next()
            .unwrap_or(id)
            .split('_')
            .map(|word| word[..1].to_uppercase() + &word[1..]);
        let variant = String::from_iter(words);
        let own = variables.iter().find(|&used| typed[1..].iter().all(|(given, _)| given != used));
        let only_field = own.map_or("{ .. }".to_owned(), |variable| format!("({variable})"));
        let fields = fields.unwrap_or(&only_field);
        let arguments = variables.iter().map(|it| format!("({it:?}, {it}.argument(self)),"));
        let arguments = String::from_iter(arguments);
        let say = format!("self.say(&TOPIC, \"{name}-{id}\", &[{arguments}])");
        arms += &format!("{kind}::{variant} {fields} => {say},\n");
    }
    // Only the compiler knows which variants have no fields.
    let body = format!("#[allow(clippy::unneeded_struct_pattern)] match {subject} {{\n{arms}}}");
    format!("impl Text {{ pub(crate) fn {name}(self, {parameters}) -> String {{ {body} }} }}\n")
}
