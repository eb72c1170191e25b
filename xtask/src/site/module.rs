//! Compiles the game to pkg/: the WebAssembly module, its JavaScript glue and their types.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::{Bindgen, Output};

use super::{Profile, Site, ordering};
use crate::process::Run;
use crate::toolchain::{TARGET, Toolchain};

pub fn compile(profile: Profile) -> Result<Site> {
    let toolchain = Toolchain::set_up()?;
    let profile_name = if profile.dev { "web-dev" } else { "web" };
    if profile.dev || !build_slim(&toolchain) {
        cargo_build(&toolchain, profile_name, &[]).run()?;
    }

    let compiled = Toolchain::target_dir().join(TARGET).join(profile_name);
    let bound = compiled.join("pkg");
    let mut output = Bindgen::new()
        .input_path(compiled.join("battleship.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(!profile.dev)
        .remove_producers_section(true)
        .generate_output()
        .context("wasm-bindgen failed")?;
    let renamed = if profile.dev { Vec::new() } else { shorten_imports(&mut output) };
    output.emit(&bound)?;

    let glue = fs::read_to_string(bound.join("battleship.js"))?;
    let glue = renamed.iter().fold(glue, |glue, (long, short)| glue.replace(long, short));
    let mut site = Site::from([("pkg/battleship.js".into(), glue.into_bytes())]);
    for name in ["battleship_bg.wasm", "battleship.d.ts"] {
        site.insert(format!("pkg/{name}"), fs::read(bound.join(name))?);
    }
    if let Some(wasm) = site.get_mut("pkg/battleship_bg.wasm").filter(|_| !profile.dev) {
        *wasm = ordering::apply(wasm)?;
    }
    Ok(site)
}

/// Compiles the standard library for size too, and makes a panic a bare trap, which takes a tenth off the download.
/// These options are unstable, so a compiler that refuses them gets the ordinary build.
fn build_slim(toolchain: &Toolchain) -> bool {
    let flags = [
        "-Zunstable-options",
        "-Cpanic=immediate-abort",
        "-Zlocation-detail=none",
        "-Zfmt-debug=none",
        // One `memory.copy` is shorter than a load and a store for each word.
        "-Cllvm-args=--max-store-memcpy=1 --max-store-memset=1",
        // Constants lie above the stack, and an address below 1 MiB is a byte shorter.
        "-Clink-arg=-zstack-size=786432",
    ];
    let mut cargo = cargo_build(toolchain, "web", &flags);
    cargo.env("RUSTC_BOOTSTRAP", "1").args(["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"]);
    let built = toolchain.set_up_library_source() && cargo.run().is_ok();
    if !built {
        eprintln!("warning: could not rebuild the standard library; the module will work, but be larger");
    }
    built
}

fn cargo_build(toolchain: &Toolchain, profile: &str, flags: &[&str]) -> Command {
    let flags: Vec<String> = path_remaps(toolchain).into_iter().chain(flags.iter().map(|&flag| flag.into())).collect();
    let mut cargo = toolchain.cargo("build");
    // `--config` adds to the flags of .cargo/config.toml, where RUSTFLAGS would replace them.
    cargo.args(["--profile", profile, "--config", &format!("target.{TARGET}.rustflags={flags:?}")]);
    cargo
}

/// Each import's name ends in a hash that gzip cannot shrink, once in the module and once in the glue.
fn shorten_imports(output: &mut Output) -> Vec<(String, String)> {
    let hashed = output.wasm_mut().imports.iter_mut().filter(|import| import.name.starts_with("__wbg_"));
    let renamed = hashed.enumerate().map(|(index, import)| {
        let short = format!("_{index}");
        (std::mem::replace(&mut import.name, short.clone()), short)
    });
    renamed.collect()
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
