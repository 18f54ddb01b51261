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
    let mut code = String::new();
    for path in paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        match topic(&name, &fs::read_to_string(&path)?) {
            Ok(module) => code += &module,
            Err(fault) => println!("cargo::error={}: {fault}", path.display()),
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("messages.rs"), code)?)
}

/// A message, or the family `name-a`, `name-b` and so on.
#[derive(Default)]
struct Method<'a> {
    is_family: bool,
    /// The comment `(name: Type, ...)`, which `for VALUES` may follow in a family.
    signature: Option<&'a str>,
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
                let family = id.split_once('-').map(|(family, _)| family);
                let method = methods.entry(family.unwrap_or(id)).or_default();
                let mut comment = message.comment.into_iter().flat_map(|comment| comment.content);
                method.is_family = family.is_some();
                method.signature = method.signature.or(comment.find(|line| line.starts_with('(')));
                method.variables.extend(patterns::variables(id, &patterns, &mut faults));
            }
            _ => {}
        }
    }
    if !faults.is_empty() {
        return Err(faults.join("; ").into());
    }

    let (mut functions, mut families) = (String::new(), String::new());
    for (name, method) in methods {
        functions += &function(name, &method).map_err(|fault| format!("{name} {fault}"))?;
        if let Some((_, values)) = method.signature.and_then(|line| line.split_once(") for ")) {
            let ids = format!("IntoIterator::into_iter({values}).map(|it| it.id().to_owned())");
            write!(families, "({name:?}, {ids}.collect()),")?;
        }
    }
    Ok(format!(
        "{gate} mod {name}_topic {{
            use super::*;
            static TOPIC: Topic = Topic::new(sources!({name:?}));
            impl Text {{\n{functions}}}
            #[test]
            fn each_language_has_the_english_messages() {{
                crate::text::check::assert_complete({name:?}, &TOPIC, &[{families}]);
            }}
        }}\n"
    ))
}

fn function(name: &str, method: &Method) -> Outcome<String> {
    let mut variables = method.variables.clone();
    variables.sort_unstable();
    variables.dedup();
    // The order of two arguments must not follow the wording, which may change.
    let parameters = match (method.signature, &variables[..]) {
        (Some(line), _) => line[1..].split(')').next().unwrap_or_default().to_owned(),
        (None, []) if !method.is_family => String::new(),
        (None, [only]) if !method.is_family => format!("{only}: &str"),
        (None, _) => return Err("needs a comment above it, such as `# (a: &str, b: u32)`".into()),
    };

    let (mut declared, mut arguments, mut names) = (String::new(), String::new(), Vec::new());
    let mut id = format!("{name:?}");
    for (index, parameter) in parameters.split_terminator(", ").enumerate() {
        let (typed, format) = parameter.split_once(" as ").unwrap_or((parameter, ""));
        let variable = typed.split(':').next().unwrap_or_default();
        write!(declared, ", {typed}")?;
        if index == 0 && method.is_family {
            id = format!("&format!(\"{name}-{{}}\", {variable}.id())");
            continue;
        }
        let value = match format.trim_matches('"') {
            "" => variable.to_owned(),
            format => format!("format!(\"{{{variable}:{format}}}\")"),
        };
        write!(arguments, "({variable:?}, {value}.value()),")?;
        names.push(variable);
    }
    names.sort_unstable();
    if names != variables {
        return Err(format!("uses {variables:?}, and its comment names {names:?}").into());
    }
    Ok(format!(
        "pub(crate) fn {name}(self{declared}) -> String {{ self.say(&TOPIC, {id}, &[{arguments}]) }}\n"
    ))
}
