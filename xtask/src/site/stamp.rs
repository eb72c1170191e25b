//! Names the build, and writes that name into every file of code.
//!
//! A host ignores query strings, so `?v=old` may bring a new file. The stamps let the page and the service worker tell.

use anyhow::Result;
use sha2::{Digest, Sha256};

use super::Site;

const TOKEN: &str = "__BUILD__";

/// Returns the build's name: a hash of the whole site.
pub fn apply(site: &mut Site) -> Result<String> {
    let build = hash(site);
    for (name, bytes) in site.iter_mut() {
        match name.as_str() {
            _ if name.ends_with(".wasm") => bytes.extend(custom_section("build", &build)),
            _ if name.starts_with("pkg/") && name.ends_with(".js") => {
                bytes.extend(format!("export const _build = \"{TOKEN}\";\n").bytes())
            }
            _ if name.ends_with(".css") || name.ends_with(".js") => {
                bytes.extend(format!("/*! {TOKEN} */\n").bytes())
            }
            _ if name.starts_with("www/words/") => bytes.extend(format!("\n{build}").bytes()),
            _ => {}
        }
        if [".html", ".css", ".js"]
            .iter()
            .any(|extension| name.ends_with(extension))
        {
            *bytes = str::from_utf8(bytes)?.replace(TOKEN, &build).into_bytes();
        }
    }
    Ok(build)
}

fn hash(site: &Site) -> String {
    let mut hasher = Sha256::new();
    for (name, bytes) in site {
        hasher.update(format!("{name} {}\n", bytes.len()));
        hasher.update(bytes);
    }
    hasher.finalize()[..6]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

/// Both texts are short, so each length takes one byte.
fn custom_section(name: &str, content: &str) -> Vec<u8> {
    let head = [0, (1 + name.len() + content.len()) as u8, name.len() as u8];
    [&head, name.as_bytes(), content.as_bytes()].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stamped(icon: &str) -> (String, Site) {
        let mut site = Site::from([
            ("index.html".into(), "?v=__BUILD__".into()),
            ("icon.png".into(), icon.into()),
        ]);
        (apply(&mut site).unwrap(), site)
    }

    #[test]
    fn any_file_changes_the_name_and_nothing_else_does() {
        assert_eq!(stamped("one").0, stamped("one").0);
        assert_ne!(stamped("one").0, stamped("two").0);
    }

    #[test]
    fn only_code_is_stamped() {
        let (build, site) = stamped(TOKEN);
        assert_eq!(site["index.html"], format!("?v={build}").as_bytes());
        assert_eq!(site["icon.png"], TOKEN.as_bytes());
    }
}
