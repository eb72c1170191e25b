//! Gathers the site's hand-written files: index.html, style.css, www/ and the message catalogues.

use std::fs;
use std::path::Path;

use anyhow::{Context, Error, Result};

use super::{Site, catalogue};

const PREVIEW: &str = "www/preview.png";

pub fn gather(root: &Path) -> Result<Site> {
    let mut site = Site::new();
    for name in ["index.html", "style.css", "www"] {
        add(&mut site, root, name).with_context(|| format!("could not read {name}"))?;
    }
    inline_imports(&mut site)?;
    locate_preview(&mut site)?;
    for (_, script) in site.iter_mut().filter(|(name, _)| name.ends_with(".js")) {
        *script = without_comment_lines(str::from_utf8(script)?).into_bytes();
    }
    for ((language, _), text) in catalogue::LANGUAGES
        .iter()
        .zip(catalogue::compile(root).map_err(Error::msg)?)
    {
        site.insert(format!("www/words/{language}.txt"), text.into_bytes());
    }
    // A service worker controls only its own folder and those below.
    let worker = site
        .remove("www/service-worker.js")
        .context("www/service-worker.js is missing")?;
    site.insert("service-worker.js".into(), worker);
    Ok(site)
}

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

/// Most messengers show a link's picture only if the page gives its whole address.
fn locate_preview(site: &mut Site) -> Result<()> {
    let settings: serde_json::Value =
        serde_json::from_slice(&site["www/site.json"]).context("www/site.json")?;
    if let Some((folder, _)) = settings["address"]
        .as_str()
        .and_then(|address| address.rsplit_once('/'))
    {
        let page = String::from_utf8(site["index.html"].clone())?;
        site.insert(
            "index.html".into(),
            page.replace(PREVIEW, &format!("{folder}/{PREVIEW}"))
                .into_bytes(),
        );
    }
    Ok(())
}

/// Moves each sheet that style.css imports into it, so that the page fetches one.
fn inline_imports(site: &mut Site) -> Result<()> {
    let mut sheet = Vec::new();
    for line in String::from_utf8(site["style.css"].clone())?.lines() {
        match line
            .strip_prefix("@import url(\"")
            .and_then(|rest| rest.strip_suffix("\");"))
        {
            Some(name) => sheet.extend(
                site.remove(name)
                    .with_context(|| format!("style.css imports {name}: not found"))?,
            ),
            None => sheet.extend(line.bytes().chain([b'\n'])),
        }
    }
    site.insert(
        "style.css".into(),
        without_comments(&String::from_utf8(sheet)?).into_bytes(),
    );
    Ok(())
}

/// Comments are a good part of the sheet's download. No string in it holds `/*`.
fn without_comments(sheet: &str) -> String {
    let (mut kept, mut rest) = (String::new(), sheet);
    while let Some((before, comment)) = rest.split_once("/*") {
        kept.push_str(before);
        rest = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    kept + rest
}

/// Also drops the indentation. No string in the page's scripts spans lines.
pub fn without_comment_lines(script: &str) -> String {
    let is_comment = |line: &&str| {
        let is_block = line.starts_with("/**")
            && line
                .split_once("*/")
                .is_none_or(|(_, code)| code.is_empty());
        is_block
            || ["//", "* ", "*/"]
                .iter()
                .any(|start| line.starts_with(start))
            || ["", "*"].contains(line)
    };
    script
        .lines()
        .map(str::trim)
        .filter(|line| !is_comment(line))
        .map(|line| format!("{line}\n"))
        .collect()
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
    fn comments_are_left_out() {
        assert_eq!(
            without_comments("/* a\n * b */a { --day: ; }/* c */ * {}"),
            "a { --day: ; } * {}"
        );
    }

    #[test]
    fn a_script_keeps_every_line_that_has_code() {
        let script =
            "// a\n/**\n * b\n */\n  /** c */\n\n  /** @type {T} */ (d).e = 1;\nf(); // g\n";
        assert_eq!(
            without_comment_lines(script),
            "/** @type {T} */ (d).e = 1;\nf(); // g\n"
        );
    }

    #[test]
    fn a_missing_sheet_is_named() {
        let error = inline_imports(&mut site_with("@import url(\"www/b.css\");")).unwrap_err();
        assert!(error.to_string().contains("www/b.css"));
    }
}
