//! Gathers the site's hand-written files: index.html, style.css and www/.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use super::{PAGE, Site, edit};

const PREVIEW: &str = "www/preview.png";

pub fn gather(root: &Path) -> Result<Site> {
    let mut site = Site::new();
    for name in [PAGE, "style.css", "www"] {
        add(&mut site, root, name).with_context(|| format!("could not read {name}"))?;
    }
    inline_imports(&mut site)?;
    locate_preview(&mut site)?;
    Ok(site)
}

/// Adds a file, or a folder with all that is in it.
fn add(site: &mut Site, root: &Path, name: &str) -> Result<()> {
    let path = root.join(name);
    if path.is_file() {
        site.insert(name.into(), fs::read(path)?);
        return Ok(());
    }
    for entry in fs::read_dir(path)? {
        let child = entry?.file_name().to_string_lossy().into_owned();
        if !child.starts_with('.') && !child.ends_with(".d.ts") {
            add(site, root, &format!("{name}/{child}"))?;
        }
    }
    Ok(())
}

/// Gives the page the whole address of its picture, because most messengers show no other.
fn locate_preview(site: &mut Site) -> Result<()> {
    let settings: serde_json::Value =
        serde_json::from_slice(&site["www/site.json"]).context("www/site.json")?;
    let address = settings["address"].as_str().unwrap_or_default();
    let Some((folder, _)) = address.rsplit_once('/') else {
        return Ok(());
    };
    edit(site, PAGE, |page| {
        Ok(page.replace(PREVIEW, &format!("{folder}/{PREVIEW}")))
    })
}

/// Moves each sheet that style.css imports into it, so that the page fetches one.
fn inline_imports(site: &mut Site) -> Result<()> {
    let mut sheet = Vec::new();
    for line in String::from_utf8(site["style.css"].clone())?.lines() {
        if let Some(name) = imported_sheet(line) {
            let imported = site.remove(name);
            sheet.extend(imported.with_context(|| format!("style.css imports {name}: not found"))?);
        } else {
            sheet.extend(line.bytes());
            sheet.push(b'\n');
        }
    }
    site.insert("style.css".into(), sheet);
    Ok(())
}

fn imported_sheet(line: &str) -> Option<&str> {
    line.strip_prefix("@import url(\"")?.strip_suffix("\");")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site_with(sheet: &str) -> Site {
        Site::from([
            ("style.css".into(), sheet.into()),
            ("www/a.css".into(), "a {}\n".into()),
        ])
    }

    #[test]
    fn an_imported_sheet_takes_the_place_of_its_line() {
        let mut site = site_with("@import url(\"www/a.css\");\r\nb {}\r\n");
        inline_imports(&mut site).unwrap();
        assert_eq!(
            site,
            Site::from([("style.css".into(), "a {}\nb {}\n".into())])
        );
    }

    #[test]
    fn the_preview_is_given_the_public_address() {
        for (address, expected) in [
            ("", PREVIEW),
            (
                "https://a.example/b/index.html",
                "https://a.example/b/www/preview.png",
            ),
        ] {
            let settings = format!(r#"{{"address": "{address}"}}"#);
            let mut site = Site::from([
                ("index.html".into(), PREVIEW.into()),
                ("www/site.json".into(), settings.into()),
            ]);
            locate_preview(&mut site).unwrap();
            assert_eq!(site["index.html"], expected.as_bytes());
        }
    }

    #[test]
    fn a_missing_sheet_is_named() {
        let error = inline_imports(&mut site_with("@import url(\"www/b.css\");")).unwrap_err();
        assert!(error.to_string().contains("www/b.css"));
    }
}
