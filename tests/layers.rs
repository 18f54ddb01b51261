//! The shape of `src/`: each folder uses only those above it, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const LAYERS: [&str; 15] = [
    "game", "engine", "formats", "protocol", "coach", "play", "storage", "settings", "explorer",
    "text", "front", "console", "tui", "club", "cli",
];

type Module = Vec<String>;

/// Each module with its source, tests aside.
fn read_modules(folder: &Path, parent: &[String], modules: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module =
            if name == "mod" { parent.to_vec() } else { [parent, &[name.into()]].concat() };
        if name == "tests" || !LAYERS.contains(&module[0].as_str()) {
            continue;
        } else if path.is_dir() {
            read_modules(&path, &module, modules);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            modules.insert(module, source.split("mod tests {").next().unwrap().to_owned());
        }
    }
}

/// The paths of a `use` tree, such as `a::{b, c::d}`.
fn paths(tree: &str) -> Vec<Module> {
    let mut all = Vec::new();
    let mut path = Module::new();
    let mut forks = vec![0];
    for part in tree.split_inclusive(['{', '}', ',']) {
        let words = part.trim_end_matches(['{', '}', ',']).split(" as ").next().unwrap();
        path.extend(
            words.split("::").map(str::trim).filter(|word| !word.is_empty()).map(String::from),
        );
        if part.ends_with('{') {
            forks.push(path.len());
            continue;
        }
        all.extend((!words.trim().is_empty()).then(|| path.clone()));
        path.truncate(*forks.last().unwrap());
        forks.pop_if(|_| part.ends_with('}'));
    }
    all
}

/// Every path that starts at `crate` or `super`, in a `use` or anywhere else but a comment.
fn named_paths(source: &str) -> Vec<Module> {
    let lines = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = lines.collect::<Vec<_>>().join("\n");
    let is_of_path = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
    let starts = ["crate::", "super::"].into_iter().flat_map(|root| code.match_indices(root));
    let tree = |(start, _): (usize, &str)| {
        let (before, rest) = code.split_at(start);
        let end = match before {
            _ if before.ends_with(is_of_path) || before.ends_with("(in ") => 0,
            _ if before.ends_with("use ") => rest.find(';').unwrap(),
            _ => rest.find(|c| !is_of_path(c)).unwrap(),
        };
        &rest[..end]
    };
    starts.map(tree).flat_map(paths).collect()
}

/// The modules that each one imports.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut modules);
    let imported = |from: &Module, path: Module| {
        let up = path.iter().take_while(|word| *word == "super").count();
        let whole = match path[0].as_str() {
            "crate" => path[1..].to_vec(),
            "super" => [&from[..from.len() - up], &path[up..]].concat(),
            _ => return None,
        };
        (1..=whole.len()).rev().map(|end| whole[..end].to_vec()).find(|it| modules.contains_key(it))
    };
    let of_module = |(module, source): (&Module, &String)| {
        let used = named_paths(source).into_iter().filter_map(|path| imported(module, path));
        (module.clone(), used.filter(|used| used != module).collect())
    };
    modules.iter().map(of_module).collect()
}

#[test]
fn a_path_is_found_wherever_it_stands() {
    let source = "pub use crate::a::{b, c as d};\n// crate::e\npub(in crate::f) fn g() { super::super::h::i(); }";
    let found = Vec::from_iter(named_paths(source).iter().map(|path| path.join("::")));
    assert_eq!(found, ["crate::a::b", "crate::a::c", "super::super::h::i"]);
}

#[test]
fn each_folder_uses_only_those_above_it() {
    let layer = |module: &Module| LAYERS.iter().position(|name| *name == module[0]);
    let imports = imports();
    assert!(imports.values().flatten().count() > 1000, "the imports were not found");
    for (module, used) in imports {
        for used in used {
            assert!(layer(&used) <= layer(&module), "{module:?} uses {used:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    // Whatever imports nothing that is left, or is imported by nothing, is in no circle.
    loop {
        let before = BTreeSet::from_iter(left.keys().cloned());
        let used = BTreeSet::from_iter(left.values().flatten().cloned());
        left.retain(|module, uses| used.contains(module) && !uses.is_disjoint(&before));
        if left.len() == before.len() {
            break;
        }
    }
    assert_eq!(Vec::from_iter(left.keys().map(|module| module.join("::"))), [""; 0]);
}
