//! Compiles the game to pkg/: the page's module, the API's and the post's, each with its JavaScript glue.
//!
//! They are apart so that a player downloads only what a game needs, and a program does not download the page.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;

use super::{Profile, Site, sources, split};
use crate::process::Run;
use crate::toolchain::{TARGET, Toolchain};

/// Each package, and the name of its files in pkg/.
pub const MODULES: [(&str, &str); 3] = [
    ("battleship-page", "page"),
    ("battleship", "battleship"),
    ("battleship-post", "post"),
];

/// The crate's own option for loops in place of unrolled rounds. The game hashes only short texts.
const COMPACT_SHA2: &str = r#"--cfg=sha2_backend_soft="compact""#;

/// Such names tell whose method a generic one is, which the split goes by.
const TYPED_NAMES: &str = "-Csymbol-mangling-version=v0";

pub fn compile(profile: Profile) -> Result<Site> {
    let toolchain = Toolchain::set_up()?;
    let profile_name = if profile.dev { "web-dev" } else { "web" };
    let flags = [
        path_remaps(&toolchain),
        vec![COMPACT_SHA2.into(), TYPED_NAMES.into()],
    ]
    .concat();
    let flags = format!("target.{TARGET}.rustflags={flags:?}");
    let compiled = Toolchain::target_dir().join(TARGET).join(profile_name);
    for (package, name) in MODULES {
        // Named here and not in Cargo.toml: beside an rlib, cargo would leave out link-time optimisation.
        let arguments = [
            "--crate-type",
            "cdylib",
            "--profile",
            profile_name,
            "--config",
            &flags,
        ];
        toolchain.cargo("rustc", package).args(arguments).run()?;
        bind(
            &compiled,
            &package.replace("post", "nostr").replace('-', "_"),
            name,
            profile.dev || name == "page",
        )?;
    }
    let file = |name: String| {
        Ok((
            format!("pkg/{name}"),
            fs::read(compiled.join("pkg").join(name))?,
        ))
    };
    let code = MODULES
        .iter()
        .flat_map(|(_, name)| [format!("{name}.js"), format!("{name}_bg.wasm")]);
    let mut site: Site = code
        .chain(["battleship.d.ts".into()])
        .map(file)
        .collect::<Result<_>>()?;
    let [page, views] = split::split(&site["pkg/page_bg.wasm"], profile.dev)?;
    site.extend([
        ("pkg/page_bg.wasm".into(), page),
        ("pkg/views_bg.wasm".into(), views),
    ]);
    let glue = sources::without_comment_lines(str::from_utf8(&site["pkg/page.js"])?);
    site.insert("pkg/page.js".into(), glue.into_bytes());
    Ok(site)
}

fn bind(compiled: &Path, library: &str, name: &str, keep_names: bool) -> Result<()> {
    Bindgen::new()
        .input_path(compiled.join(format!("{library}.wasm")))
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(!keep_names)
        .remove_producers_section(true)
        .generate(compiled.join("pkg"))
        .context("wasm-bindgen failed")
}

/// Panic messages carry source paths. These flags keep the builder's folders out of them.
fn path_remaps(toolchain: &Toolchain) -> Vec<String> {
    let cargo_home = env::var_os("CARGO_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    let mut folders: Vec<PathBuf> = registries
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    folders.sort();
    folders.extend(toolchain.sysroot());
    folders
        .iter()
        .map(|folder| format!("--remap-path-prefix={}=", folder.display()))
        .collect()
}
