//! Compiles the page, the engine and the Nostr client to a WebAssembly module each, with its JavaScript glue.
//!
//! They are separate so that the first screen waits only for the page, and a program that uses the API gets only the engine.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use super::{Profile, Site};
use crate::process::Run;
use crate::toolchain::{TARGET, Toolchain};

pub const MODULES: [Module; 3] = [
    Module {
        package: "battleship-page",
        library: "battleship_page",
        output: "page",
    },
    Module {
        package: "battleship",
        library: "battleship",
        output: "battleship",
    },
    Module {
        package: "battleship-post",
        library: "battleship_nostr",
        output: "nostr",
    },
];

/// A cargo package that becomes a WebAssembly module.
pub struct Module {
    pub package: &'static str,
    /// The name of the file that cargo writes.
    library: &'static str,
    /// The name of the files in pkg/.
    output: &'static str,
}

/// The sha2 crate's own option for loops in place of unrolled rounds. The game hashes only short texts.
const COMPACT_SHA2: &str = r#"--cfg=sha2_backend_soft="compact""#;

/// Returns the files of pkg/.
pub fn compile(profile: Profile) -> Result<Site> {
    let toolchain = Toolchain::set_up()?;
    let profile_name = if profile.dev { "web-dev" } else { "web" };
    let mut flags = path_remaps(&toolchain);
    flags.push(COMPACT_SHA2.into());
    let config = format!("target.{TARGET}.rustflags={flags:?}");
    let compiled = Toolchain::target_dir().join(TARGET).join(profile_name);

    let mut file_names = vec!["battleship.d.ts".to_string()];
    for module in MODULES {
        toolchain
            .cargo("rustc", module.package)
            // Named here and not in Cargo.toml: beside an rlib, cargo would leave out link-time optimisation.
            .args(["--crate-type", "cdylib"])
            .args(["--profile", profile_name, "--config", &config])
            .run()?;
        generate_glue(&compiled, &module, profile)?;
        file_names.push(format!("{}.js", module.output));
        file_names.push(format!("{}_bg.wasm", module.output));
    }

    let mut site = Site::new();
    for name in file_names {
        let bytes = fs::read(compiled.join("pkg").join(&name))?;
        site.insert(format!("pkg/{name}"), bytes);
    }
    Ok(site)
}

fn generate_glue(compiled: &Path, module: &Module, profile: Profile) -> Result<()> {
    Bindgen::new()
        .input_path(compiled.join(format!("{}.wasm", module.library)))
        .out_name(module.output)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(!profile.dev)
        .remove_producers_section(true)
        .generate(compiled.join("pkg"))
        .context("wasm-bindgen failed")
}

/// Returns the flags that keep the builder's folders out of the source paths in panic messages.
fn path_remaps(toolchain: &Toolchain) -> Vec<String> {
    let mut folders = registry_folders().unwrap_or_default();
    folders.sort();
    folders.extend(toolchain.sysroot());
    folders
        .iter()
        .map(|folder| format!("--remap-path-prefix={}=", folder.display()))
        .collect()
}

/// Returns the folders in which cargo keeps the sources of dependencies.
fn registry_folders() -> Option<Vec<PathBuf>> {
    let cargo_home = match env::var_os("CARGO_HOME") {
        Some(folder) => PathBuf::from(folder),
        None => env::home_dir()?.join(".cargo"),
    };
    let entries = fs::read_dir(cargo_home.join("registry/src")).ok()?;
    Some(entries.flatten().map(|entry| entry.path()).collect())
}
