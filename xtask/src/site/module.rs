//! Compiles the game to pkg/: the WebAssembly module, its JavaScript glue and their types.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use super::{Profile, Site};
use crate::process::Run;
use crate::toolchain::{TARGET, Toolchain};

pub fn compile(profile: Profile) -> Result<Site> {
    let toolchain = Toolchain::set_up()?;
    let profile_name = if profile.dev { "web-dev" } else { "web" };
    let flags = format!("target.{TARGET}.rustflags={:?}", path_remaps(&toolchain));
    // Named here and not in Cargo.toml: beside an rlib, cargo would leave out link-time optimisation.
    toolchain.cargo("rustc").args(["--crate-type", "cdylib", "--profile", profile_name, "--config", &flags]).run()?;

    let compiled = Toolchain::target_dir().join(TARGET).join(profile_name);
    let bound = compiled.join("pkg");
    Bindgen::new()
        .input_path(compiled.join("battleship.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(!profile.dev)
        .remove_producers_section(true)
        .generate(&bound)
        .context("wasm-bindgen failed")?;

    let file = |name| Ok((format!("pkg/{name}"), fs::read(bound.join(name))?));
    ["battleship.js", "battleship_bg.wasm", "battleship.d.ts"].into_iter().map(file).collect()
}

/// Panic messages carry source paths. These flags keep the builder's folders out of them.
fn path_remaps(toolchain: &Toolchain) -> Vec<String> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    let mut folders: Vec<PathBuf> = registries.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    folders.sort();
    folders.extend(toolchain.sysroot());
    folders.iter().map(|folder| format!("--remap-path-prefix={}=", folder.display())).collect()
}
