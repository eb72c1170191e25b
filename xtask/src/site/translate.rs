//! Puts the languages into the site: their catalogues, the list of them, and the sentences that index.html holds itself.

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::catalogue::Catalogue;
use super::{PAGE, Site, define, edit, integrity};

/// Marks an element of index.html whose sentence must show without the module. The element has a line to itself.
const MARKER: &str = " data-message=\"";

pub fn add_languages(site: &mut Site, catalogues: &[Catalogue]) -> Result<()> {
    let mut languages = Vec::new();
    for catalogue in catalogues {
        let bytes = catalogue.compiled.as_bytes();
        site.insert(format!("catalogues/{}.txt", catalogue.code), bytes.into());
        languages.push(json!({
            "code": catalogue.code,
            "tag": catalogue.tag,
            "notFor": unsuitable_tags(catalogue),
            "integrity": integrity(bytes),
        }));
    }
    define(
        site,
        "www/language.js",
        "__LANGUAGES__",
        &Value::from(languages),
    )?;
    edit(site, PAGE, |page| translate_page(page, catalogues))
}

/// Returns the beginnings of the browsers' tags that have this language's code and yet must not pick it.
fn unsuitable_tags(catalogue: &Catalogue) -> Vec<&str> {
    catalogue
        .setting("not-for")
        .unwrap_or_default()
        .split_whitespace()
        .collect()
}

/// Replaces each marked element with one for every language.
fn translate_page(page: &str, catalogues: &[Catalogue]) -> Result<String> {
    let mut lines = Vec::new();
    for line in page.lines() {
        let Some((opening, rest)) = line.split_once(MARKER) else {
            lines.push(line.to_string());
            continue;
        };
        let (key, _) = rest
            .split_once('"')
            .context("data-message has no closing quote")?;
        let element = opening.trim_start().trim_start_matches('<');
        for catalogue in catalogues {
            let mut attributes = format!("lang=\"{}\"", catalogue.tag);
            let unsuitable = unsuitable_tags(catalogue);
            if !unsuitable.is_empty() {
                attributes += &format!(" data-not-for=\"{}\"", unsuitable.join(" "));
            }
            let html = to_html(catalogue.message(key));
            lines.push(format!("{opening} {attributes}>{html}</{element}>"));
        }
    }
    Ok(lines.join("\n") + "\n")
}

/// Escapes a message, and marks what lies between backticks as code.
fn to_html(message: &str) -> String {
    let escaped = message.replace('&', "&amp;").replace('<', "&lt;");
    let mut html = String::new();
    for (index, piece) in escaped.split('`').enumerate() {
        if index % 2 == 0 {
            html += piece;
        } else {
            html += &format!("<code translate=\"no\">{piece}</code>");
        }
    }
    html
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::paths;
    use crate::site::catalogue;

    #[test]
    fn a_message_stays_text_but_for_its_code() {
        assert_eq!(
            to_html("Run `a & b` <now>"),
            r#"Run <code translate="no">a &amp; b</code> &lt;now>"#
        );
    }

    #[test]
    fn a_marked_element_is_repeated_in_every_language() {
        let catalogues = catalogue::load_all(paths::root()).unwrap();
        let page = translate_page(
            "<div>\n  <b data-message=\"reload\"></b>\n</div>",
            &catalogues,
        )
        .unwrap();
        assert!(
            page.starts_with("<div>\n  <b lang=\"en\">Reload</b>\n"),
            "{page}"
        );
        assert_eq!(page.matches("</b>").count(), catalogues.len());
    }
}
