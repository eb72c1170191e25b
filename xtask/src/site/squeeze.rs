//! Leaves indentation and comments out of the download.
//!
//! It works on whole lines and parses nothing, so the sources must have no text that spans lines and depends on its
//! indentation: no `<pre>` and no long template literal.

use anyhow::Result;

use super::Site;

/// How a comment opens and closes, by kind of file.
const COMMENTS: [(&str, &[(&str, &str)]); 3] =
    [(".html", &[("<!--", "-->")]), (".css", &[("/*", "*/")]), (".js", &[("/*", "*/"), ("//", "\n")])];

pub fn apply(site: &mut Site) -> Result<()> {
    for (name, bytes) in site {
        if let Some((_, comments)) = COMMENTS.iter().find(|(extension, _)| name.ends_with(extension)) {
            *bytes = squeeze(str::from_utf8(bytes)?, comments).into_bytes();
        }
    }
    Ok(())
}

/// Only a comment that starts its line is dropped: further in, the same characters could be part of a string.
fn squeeze(text: &str, comments: &[(&str, &str)]) -> String {
    let mut kept = String::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let after_comment = comments.iter().find_map(|(open, close)| rest.strip_prefix(open)?.split_once(close));
        let (_, after) = after_comment.unwrap_or_else(|| {
            let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
            kept.extend([line.trim_end(), "\n"]);
            (line, after)
        });
        rest = after.trim_start();
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_that_start_a_line_go_and_code_stays() {
        let source = "// one\n/**\n * two\n */\nf(() => {\r\n\n  /** three */ g(\"//\", \"/* four */\");\n});";
        let mut site = Site::from([("a.js".into(), source.into()), ("a.d.ts".into(), source.into())]);
        apply(&mut site).unwrap();
        assert_eq!(site["a.js"], b"f(() => {\ng(\"//\", \"/* four */\");\n});\n");
        assert_eq!(site["a.d.ts"], source.as_bytes());
    }
}
