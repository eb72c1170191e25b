//! Imports inside the controller run one way, in the order of the groups of `mod` lines in src/app/mod.rs.

use std::fs;
use std::path::{Path, PathBuf};

/// Returns the modules of each group, from the bottom layer up. A comment begins a group.
fn layers() -> Vec<Vec<String>> {
    let mut layers: Vec<Vec<String>> = Vec::new();
    for line in include_str!("../../src/app/mod.rs").lines() {
        if line.starts_with("// ") {
            layers.push(Vec::new());
        }
        if let Some(module) = line.trim_start_matches("pub ").strip_prefix("mod ") {
            layers
                .last_mut()
                .unwrap()
                .push(module.trim_end_matches(';').into());
        }
    }
    layers
}

pub fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| rust_files(&entry.unwrap().path()))
            .collect(),
        Err(_) if path.extension().is_some_and(|extension| extension == "rs") && path.exists() => {
            vec![path.into()]
        }
        Err(_) => Vec::new(),
    }
}

/// Returns the first name after each `prefix` in the code, or every name of a `{a, b}` list there.
fn names_after(prefix: &str, code: &str) -> Vec<String> {
    let mut names = Vec::new();
    for rest in code.split(prefix).skip(1) {
        let paths = match rest.strip_prefix('{') {
            Some(list) => list.split('}').next().unwrap().split(',').collect(),
            None => vec![rest],
        };
        for path in paths {
            let name = path
                .trim()
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .next();
            names.extend(name.filter(|name| !name.is_empty()).map(String::from));
        }
    }
    names
}

#[test]
fn a_module_imports_only_from_the_layers_below_it() {
    let layers = layers();
    let mut checked = 0;
    for (level, layer) in layers.iter().enumerate() {
        let below = layers[..level].concat();
        for module in layer {
            let folder = Path::new("src/app").join(module);
            let top_files = [folder.join("mod.rs"), folder.with_extension("rs")];
            for file in [rust_files(&folder), rust_files(&top_files[1])].concat() {
                let code = fs::read_to_string(&file).unwrap();
                let mut imported = names_after("crate::app::", &code);
                imported.extend(names_after(
                    if top_files.contains(&file) {
                        "super::"
                    } else {
                        "super::super::"
                    },
                    &code,
                ));
                for name in imported {
                    assert!(
                        name == *module || below.contains(&name),
                        "{} imports {name}",
                        file.display()
                    );
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 200, "only {checked} imports were found");
}

#[test]
fn nothing_below_the_controller_imports_it() {
    for folder in ["src/model", "src/encoding", "src/engine", "src/protocol"] {
        for file in rust_files(Path::new(folder)) {
            assert!(
                !fs::read_to_string(&file).unwrap().contains("crate::app"),
                "{}",
                file.display()
            );
        }
    }
}
