//! Decides where each file lies on the host. docs/hosting.md has the resulting table.
//!
//! A build's code goes in a folder named by its hash, where it keeps its relative paths. So an address never serves two
//! different files, and a page cannot run on a mix of two builds.

use anyhow::Result;
use data_encoding::HEXLOWER;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Site, define, edit, integrity};

pub const PAGE: &str = "index.html";
/// A service worker controls only its own folder and those below, so it lies beside the page.
pub const SERVICE_WORKER: &str = "service-worker.js";

const SERVICE_WORKER_SOURCE: &str = "www/service-worker.js";
const FAILURE_SCRIPT: &str = "www/failure.js";
/// The offline copy also has these, which the site's owner may replace.
const OFFLINE_ASSETS: [&str; 3] = [
    "www/manifest.webmanifest",
    "www/icon.svg",
    "www/icon-192.png",
];
/// Outside programs load the engine from these paths, so it is there as well as in the build's folder.
const PUBLIC_ENGINE: [&str; 2] = ["pkg/battleship.js", "pkg/battleship_bg.wasm"];

/// Returns a short hash of all the files.
pub fn build_name(files: &Site) -> String {
    let mut hasher = Sha256::new();
    for (name, bytes) in files {
        hasher.update(format!("{name} {}\n", bytes.len()));
        hasher.update(bytes);
    }
    HEXLOWER.encode(&hasher.finalize()[..6])
}

/// Moves the code into the build's folder, and tells the page and the service worker where it is.
pub fn arrange(mut files: Site, build: &str) -> Result<Site> {
    let code_names: Vec<String> = files.keys().filter(|name| is_code(name)).cloned().collect();
    let mut offline_files = Vec::new();
    for name in code_names {
        let path = format!("build/{build}/{name}");
        let bytes = files[&name].clone();
        if !PUBLIC_ENGINE.contains(&name.as_str()) {
            files.remove(&name);
        }
        edit(&mut files, PAGE, |page| {
            Ok(page.replace(&format!("=\"{name}\""), &format!("=\"{path}\"")))
        })?;
        offline_files.push(json!({ "path": path, "integrity": integrity(&bytes) }));
        files.insert(path, bytes);
    }
    offline_files
        .push(json!({ "path": FAILURE_SCRIPT, "integrity": integrity(&files[FAILURE_SCRIPT]) }));
    offline_files.extend(OFFLINE_ASSETS.map(|path| json!({ "path": path })));

    define(
        &mut files,
        SERVICE_WORKER_SOURCE,
        "__BUILD__",
        &Value::from(build),
    )?;
    define(
        &mut files,
        SERVICE_WORKER_SOURCE,
        "__FILES__",
        &Value::from(offline_files),
    )?;
    let service_worker = files
        .remove(SERVICE_WORKER_SOURCE)
        .expect("it has just been edited");
    files.insert(SERVICE_WORKER.into(), service_worker);
    Ok(files)
}

/// Returns whether a file belongs in the build's folder.
fn is_code(name: &str) -> bool {
    if [SERVICE_WORKER_SOURCE, FAILURE_SCRIPT].contains(&name) {
        return false;
    }
    [".js", ".wasm", ".css", ".txt"]
        .iter()
        .any(|extension| name.ends_with(extension))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(boot_script: &str) -> Site {
        let files = [
            (
                PAGE,
                r#"<script src="www/failure.js"></script><script src="www/boot.js"></script>"#,
            ),
            ("pkg/battleship.js", ""),
            ("www/boot.js", boot_script),
            ("www/site.json", "{}"),
            (FAILURE_SCRIPT, ""),
            (SERVICE_WORKER_SOURCE, "[__BUILD__, __FILES__]"),
        ];
        files.map(|(name, text)| (name.into(), text.into())).into()
    }

    #[test]
    fn the_name_changes_exactly_when_a_file_does() {
        assert_eq!(build_name(&files("one")), build_name(&files("one")));
        assert_ne!(build_name(&files("one")), build_name(&files("two")));
    }

    #[test]
    fn code_moves_to_the_folder_and_public_paths_stay() {
        let site = arrange(files(""), "b1").unwrap();
        let expected = [
            "build/b1/pkg/battleship.js",
            "build/b1/www/boot.js",
            "index.html",
            "pkg/battleship.js",
            "service-worker.js",
            "www/failure.js",
            "www/site.json",
        ];
        assert_eq!(Vec::from_iter(site.keys()), expected);
        let page =
            r#"<script src="www/failure.js"></script><script src="build/b1/www/boot.js"></script>"#;
        assert_eq!(site[PAGE], page.as_bytes());
    }

    #[test]
    fn the_service_worker_lists_each_file_with_its_hash() {
        let site = arrange(files("abc"), "b1").unwrap();
        let filled: Value = serde_json::from_slice(&site[SERVICE_WORKER]).unwrap();
        let boot_script = json!({
            "path": "build/b1/www/boot.js",
            "integrity": "sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0=",
        });
        assert_eq!(filled[0], "b1");
        assert!(filled[1].as_array().unwrap().contains(&boot_script));
    }
}
