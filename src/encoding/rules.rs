use super::{cells, list, read_cells, read_size, split};
use crate::model::{
    FitError, Handicap, Letters, Naming, Preset, Rules, RulesError, RulesSetup, Side, Stock, Turn,
    Weapon,
};

/// Why rules from a player or a link cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesProblem {
    Unreadable,
    Limit(RulesError),
    Fit(FitError),
}

/// A preset's name, or `8x12-4.3.3.2-apart-again-sunk`, and then a field for each thing that is unusual.
pub fn rules(rules: &Rules) -> String {
    if let Some(preset) = Preset::of(rules) {
        return preset.name().into();
    }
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
    let (ships, touching) = (
        list(ships.iter().map(u8::to_string)),
        if *touching { "touch" } else { "apart" },
    );
    let counts = list(
        Weapon::ALL
            .iter()
            .map(|&weapon| weapons.count(weapon).to_string()),
    );
    let unusual = [
        ((*letters, *first_number) != (Letters::Columns, 1))
            .then(|| format!("-{}-{first_number}", letters.as_ref())),
        (!islands.is_empty())
            .then(|| format!("-islands.{}", cells(&islands.iter().collect::<Vec<_>>()))),
        (*weapons != Stock::NONE).then(|| format!("-weapons.{counts}")),
        handicap.map(
            |Handicap {
                 side,
                 ships,
                 unarmed,
             }| {
                format!(
                    "-handicap.{}.{ships}{}",
                    side.as_ref(),
                    if unarmed { ".unarmed" } else { "" }
                )
            },
        ),
        limit.map(|limit| format!("-limit.{limit}")),
    ];
    let unusual: String = unusual.into_iter().flatten().collect();
    format!(
        "{rows}x{cols}-{ships}-{touching}-{}-{}{unusual}",
        turn.as_ref(),
        named.as_ref()
    )
}

pub fn read_rules(text: &str) -> Result<Rules, RulesProblem> {
    match Preset::from_name(text) {
        Some(preset) => Ok(preset.rules()),
        None => Rules::new(read_custom_rules(text).ok_or(RulesProblem::Unreadable)?)
            .map_err(RulesProblem::Limit),
    }
}

fn read_custom_rules(text: &str) -> Option<RulesSetup> {
    let fields = split(text, '-');
    let [
        size,
        ships,
        touching @ ("touch" | "apart"),
        turn,
        named,
        ref unusual @ ..,
    ] = fields[..]
    else {
        return None;
    };
    let (rows, cols) = size.split_once('x')?;
    let mut setup = RulesSetup {
        rows: read_size(rows)?,
        cols: read_size(cols)?,
        ships: split(ships, '.')
            .into_iter()
            .map(read_size)
            .collect::<Option<_>>()?,
        touching: touching == "touch",
        turn: turn.parse::<Turn>().ok()?,
        named: named.parse::<Naming>().ok()?,
        ..RulesSetup::default()
    };
    let mut unusual = unusual.iter();
    while let Some(field) = unusual.next() {
        match split(field, '.')[..] {
            ["islands", land] => {
                setup.islands = read_cells(&largest_board(), land)?.into_iter().collect()
            }
            ["weapons", bombs, torpedoes, sonars] => {
                setup.weapons =
                    Stock::new(read_size(bombs)?, read_size(torpedoes)?, read_size(sonars)?);
            }
            ["handicap", side, ships, ref unarmed @ ..] if matches!(unarmed, [] | ["unarmed"]) => {
                let (side, ships) = (side.parse::<Side>().ok()?, read_size(ships)?);
                setup.handicap = Some(Handicap {
                    side,
                    ships,
                    unarmed: !unarmed.is_empty(),
                });
            }
            ["limit", shots] => setup.limit = Some(read_size(shots).filter(|&shots| shots > 0)?),
            _ => {
                (setup.letters, setup.first_number) =
                    (field.parse::<Letters>().ok()?, read_size(unusual.next()?)?)
            }
        }
    }
    Some(setup)
}

/// Whether an island is on the board in hand is for the rules to say.
fn largest_board() -> Rules {
    let side = *Rules::SIDE.end();
    Rules::new(RulesSetup {
        rows: side,
        cols: side,
        ..RulesSetup::default()
    })
    .expect("it is within the limits")
}
