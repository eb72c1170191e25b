//! Draws how soon each level wins, as SVG.

use battleship::engine::Level;

use crate::strength::Results;

const SHOTS: std::ops::RangeInclusive<usize> = 20..=100;
/// Each level differs by dash as well as by colour.
const LINES: [(&str, &str); 4] = [
    ("#8a6d1d", "2 4"),
    ("#2a7f62", "10 4 2 4"),
    ("#2563a8", "7 4"),
    ("#b3261e", "none"),
];

fn x(shots: usize) -> f64 {
    60.0 + (shots - SHOTS.start()) as f64 * 7.0
}

fn y(share: f64) -> f64 {
    300.0 - share * 250.0
}

fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>"#)
}

/// Returns a chart of the share of games that each level wins within each number of shots.
pub fn draw(levels: &[(Level, Results)]) -> String {
    let title = "Games won within so many shots: classic rules, shuffled fleets";
    let mut parts = vec![
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 650 350" font-family="sans-serif" font-size="13" fill="#1c2733">"##.into(),
        format!(r##"<title>{title}</title><rect width="650" height="350" fill="#fbf8f0"/>"##),
        text(340.0, 28.0, "middle", title),
        text(340.0, 340.0, "middle", "Shots"),
    ];
    for percent in [0, 25, 50, 75, 100] {
        let y = y(f64::from(percent) / 100.0);
        parts.push(format!(r##"<path d="M60 {y}H620" stroke="#d9d3c3"/>"##));
        parts.push(text(52.0, y + 4.0, "end", &format!("{percent}%")));
    }
    parts.extend(
        SHOTS
            .step_by(10)
            .map(|shots| text(x(shots), 320.0, "middle", &shots.to_string())),
    );
    for (row, ((level, results), (colour, dashes))) in
        levels.iter().zip(LINES.iter().cycle()).enumerate()
    {
        let points: Vec<_> = SHOTS
            .map(|shots| format!("{} {:.1}", x(shots), y(results.won_within(shots))))
            .collect();
        let key = 202.0 + row as f64 * 22.0;
        let stroke = format!(
            r#"fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}""#
        );
        parts.push(format!(
            r#"<path d="M{}M440 {key}h36" {stroke}/>"#,
            points.join("L")
        ));
        parts.push(text(
            484.0,
            key + 4.0,
            "start",
            &format!("{}, mean {:.1}", level.name(), results.mean().mean),
        ));
    }
    parts.join("\n") + "\n</svg>\n"
}
