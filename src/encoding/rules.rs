//! Encodes a set of rules.

use super::{cells, list, read_cells, read_small_number, split};
use crate::model::{
    Cell, FitError, Handicap, Letters, Preset, Rules, RulesError, RulesSetup, Stock, Weapon,
};

/// Why rules from a player or a link cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesProblem {
    /// The text does not describe any rules.
    Unreadable,
    /// The rules break one of the game's limits.
    Limit(RulesError),
    /// The fleet could not be placed on the board.
    Fit(FitError),
}

/// The presets that are written by name. This list must never grow. Earlier releases know a later preset only as custom
/// rules, and the text is part of checksums and fingerprints that both players, and every release, must agree on.
const WRITTEN_BY_NAME: [Preset; 7] = [
    Preset::Classic,
    Preset::Navale,
    Preset::Mini,
    Preset::Russian,
    Preset::German,
    Preset::Salvo,
    Preset::Arsenal,
];

/// Writes the name of a preset that release 2 knows, or else a text like `8x12-4.3.3.2-apart-again-sunk` and a field for
/// each optional rule.
pub fn rules(rules: &Rules) -> String {
    if let Some(preset) = Preset::of(rules)
        && WRITTEN_BY_NAME.contains(&preset)
    {
        return preset.name().into();
    }
    // Every field is named, so that a new rule cannot be left out of the encoding unnoticed.
    let RulesSetup {
        rows,
        cols,
        ships,
        touching,
        turn,
        named,
        letters,
        first_number,
        islands,
        weapons,
        handicap,
        limit,
    } = rules.setup();
    let ships = list(ships.iter().map(u8::to_string));
    let touching = if *touching { "touch" } else { "apart" };
    let mut text = format!(
        "{rows}x{cols}-{ships}-{touching}-{}-{}",
        turn.as_ref(),
        named.as_ref()
    );
    if *letters != Letters::Columns || *first_number != 1 {
        text += &format!("-{}-{first_number}", letters.as_ref());
    }
    if !islands.is_empty() {
        let islands: Vec<Cell> = islands.iter().collect();
        text += &format!("-islands.{}", cells(&islands));
    }
    if *weapons != Stock::NONE {
        let counts = Weapon::ALL
            .iter()
            .map(|&weapon| weapons.count(weapon).to_string());
        text += &format!("-weapons.{}", list(counts));
    }
    if let Some(handicap) = handicap {
        text += &format!("-handicap.{}.{}", handicap.side.as_ref(), handicap.ships);
        if handicap.unarmed {
            text += ".unarmed";
        }
    }
    if let Some(limit) = limit {
        text += &format!("-limit.{limit}");
    }
    text
}

/// Reads rules and checks their limits. It does not check that the fleet fits the board.
pub fn read_rules(text: &str) -> Result<Rules, RulesProblem> {
    if let Some(preset) = Preset::from_name(text) {
        return Ok(preset.rules());
    }
    let setup = read_custom_rules(text).ok_or(RulesProblem::Unreadable)?;
    Rules::new(setup).map_err(RulesProblem::Limit)
}

fn read_custom_rules(text: &str) -> Option<RulesSetup> {
    let fields = split(text, '-');
    let [size, ships, touching, turn, named, ref optional @ ..] = fields[..] else {
        return None;
    };
    let (rows, cols) = size.split_once('x')?;
    let touching = match touching {
        "touch" => true,
        "apart" => false,
        _ => return None,
    };
    let mut setup = RulesSetup {
        rows: read_small_number(rows)?,
        cols: read_small_number(cols)?,
        ships: split(ships, '.')
            .into_iter()
            .map(read_small_number)
            .collect::<Option<_>>()?,
        touching,
        turn: turn.parse().ok()?,
        named: named.parse().ok()?,
        ..RulesSetup::default()
    };
    let mut optional = optional.iter();
    while let Some(field) = optional.next() {
        match split(field, '.')[..] {
            ["islands", islands] => {
                setup.islands = read_cells(&largest_board(), islands)?.into_iter().collect();
            }
            ["weapons", bombs, torpedoes, sonars] => {
                setup.weapons = Stock::new(
                    read_small_number(bombs)?,
                    read_small_number(torpedoes)?,
                    read_small_number(sonars)?,
                );
            }
            ["handicap", side, ships] | ["handicap", side, ships, "unarmed"] => {
                setup.handicap = Some(Handicap {
                    side: side.parse().ok()?,
                    ships: read_small_number(ships)?,
                    unarmed: field.ends_with(".unarmed"),
                });
            }
            ["limit", shots] => match read_small_number(shots)? {
                0 => return None,
                shots => setup.limit = Some(shots),
            },
            // The board's labels take two fields, and have no keyword.
            _ => {
                setup.letters = field.parse().ok()?;
                setup.first_number = read_small_number(optional.next()?)?;
            }
        }
    }
    Some(setup)
}

/// Returns rules under which any island can be read. `Rules::new` later checks that it lies on the real board.
fn largest_board() -> Rules {
    let side = *Rules::SIDE.end();
    let setup = RulesSetup {
        rows: side,
        cols: side,
        ..RulesSetup::default()
    };
    Rules::new(setup).expect("the largest board is within the limits")
}
