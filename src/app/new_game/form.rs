use strum::VariantArray;

use super::island_maps::IslandMap;
use crate::app::game::{Opponent, Setup};
use crate::app::markup::Id;
use crate::encoding;
use crate::encoding::RulesProblem;
use crate::engine::Level;
use crate::model::{
    CellSet, Fleet, Handicap, Letters, Naming, Preset, Rules, RulesError, RulesSetup, Side, Stock,
    Turn, Weapon, plain_capital,
};
use crate::players::{First, tidy_name};

/// A control of the dialog.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum FormField {
    Rules,
    Opponent,
    Level,
    First,
    FirstName,
    SecondName,
    OwnName,
    Passing,
    Handicap,
    Rows,
    Cols,
    Ships,
    Touching,
    Turn,
    Named,
    Letters,
    FirstNumber,
    Islands,
    Bombs,
    Torpedoes,
    Sonars,
}

impl FormField {
    /// Returns the id of its control.
    pub fn id(self) -> Id {
        match self {
            FormField::Rules => Id::NewRules,
            FormField::Opponent => Id::NewOpponent,
            FormField::Level => Id::NewLevel,
            FormField::First => Id::NewFirst,
            FormField::FirstName => Id::NewName1,
            FormField::SecondName => Id::NewName2,
            FormField::OwnName => Id::NewOwnName,
            FormField::Passing => Id::NewPassing,
            FormField::Handicap => Id::NewHandicap,
            FormField::Rows => Id::NewRows,
            FormField::Cols => Id::NewCols,
            FormField::Ships => Id::NewShips,
            FormField::Touching => Id::NewTouching,
            FormField::Turn => Id::NewTurn,
            FormField::Named => Id::NewNamed,
            FormField::Letters => Id::NewLetters,
            FormField::FirstNumber => Id::NewFirstNumber,
            FormField::Islands => Id::NewIslands,
            FormField::Bombs => Id::NewBombs,
            FormField::Torpedoes => Id::NewTorpedoes,
            FormField::Sonars => Id::NewSonars,
        }
    }

    pub fn with_id(id: Id) -> Option<FormField> {
        FormField::VARIANTS
            .iter()
            .copied()
            .find(|field| field.id() == id)
    }
}

/// Who goes without how many ships.
pub const HANDICAPS: [(Side, u8); 4] = [
    (Side::First, 1),
    (Side::First, 2),
    (Side::Second, 1),
    (Side::Second, 2),
];
const WEAPONS: [FormField; 3] = [FormField::Bombs, FormField::Torpedoes, FormField::Sonars];
/// Values of [`FormField::Opponent`], besides the opponents' own names.
const COMPUTER: &str = "computer";
const CAMPAIGN: &str = "campaign";
const CUSTOM: &str = "custom";

/// The New game dialog. Its fields are kept as typed.
pub struct Form {
    values: Vec<String>,
    /// Until the player picks a first shooter, that follows the rules.
    first_is_picked: bool,
    /// The islands of the custom rules that it opened with.
    pub kept: CellSet,
    /// Of a random map.
    seed: u32,
    /// The rules with a fleet to show, or what is wrong with them.
    pub preview: Result<(Rules, Fleet), RulesProblem>,
}

impl Form {
    pub fn new(setup: &Setup, custom: Option<&Rules>, own_name: &str, seed: u32) -> Form {
        let even = setup.rules.clone().even();
        let preset = Preset::of(&even);
        let rules = custom.filter(|_| preset.is_some()).unwrap_or(&even).setup();
        let level = if let Opponent::Computer(level) = setup.opponent {
            Some(level)
        } else {
            None
        };
        let handicap = setup
            .rules
            .setup()
            .handicap
            .map(|handicap| (handicap.side, handicap.ships));
        let value = |field| match field {
            FormField::Rules => preset.map_or(CUSTOM, Preset::name).into(),
            FormField::Opponent => level.map_or(setup.opponent.name(), |_| COMPUTER).into(),
            FormField::Level => level.unwrap_or(Level::Normal).name().into(),
            FormField::First => setup.first.as_ref().into(),
            FormField::FirstName => setup.names[0].clone(),
            FormField::SecondName => setup.names[1].clone(),
            FormField::OwnName => own_name.into(),
            FormField::Passing => {
                (setup.opponent == Opponent::SameDevice && !setup.face_up).to_string()
            }
            FormField::Handicap => HANDICAPS
                .iter()
                .position(|&offered| Some(offered) == handicap)
                .map_or(0, |at| at + 1)
                .to_string(),
            FormField::Rows => rules.rows.to_string(),
            FormField::Cols => rules.cols.to_string(),
            FormField::Ships => rules
                .ships
                .iter()
                .map(u8::to_string)
                .collect::<Vec<_>>()
                .join(" "),
            FormField::Touching => rules.touching.to_string(),
            FormField::Turn => rules.turn.as_ref().into(),
            FormField::Named => rules.named.as_ref().into(),
            FormField::Letters => rules.letters.as_ref().into(),
            FormField::FirstNumber => rules.first_number.to_string(),
            FormField::Islands => if rules.islands.is_empty() {
                IslandMap::Open
            } else {
                IslandMap::Kept
            }
            .as_ref()
            .into(),
            FormField::Bombs => rules.weapons.count(Weapon::Bomb).to_string(),
            FormField::Torpedoes => rules.weapons.count(Weapon::Torpedo).to_string(),
            FormField::Sonars => rules.weapons.count(Weapon::Sonar).to_string(),
        };
        let values = FormField::VARIANTS
            .iter()
            .map(|&field| value(field))
            .collect();
        let first_is_picked = setup.first != Setup::usual_for(even.clone()).first;
        let mut form = Form {
            values,
            first_is_picked,
            kept: rules.islands,
            seed,
            preview: Err(RulesProblem::Unreadable),
        };
        form.refresh_preview();
        form
    }

    pub fn get(&self, field: FormField) -> &str {
        &self.values[field as usize]
    }

    pub fn set(&mut self, field: FormField, value: String) {
        // A control reports each change twice, and looking for a tight fleet's layout is slow.
        let changed = self.get(field) != value;
        self.values[field as usize] = value;
        self.first_is_picked |= field == FormField::First;
        self.seed = self
            .seed
            .wrapping_add(u32::from(changed && field == FormField::Islands));
        if changed && field as usize >= FormField::Rows as usize || field == FormField::Rules {
            self.refresh_preview();
        }
        if let Some(preset) =
            Preset::from_name(self.get(FormField::Rules)).filter(|_| !self.first_is_picked)
        {
            self.values[FormField::First as usize] =
                Setup::usual_for(preset.rules()).first.as_ref().into();
        }
    }

    pub fn is_campaign(&self) -> bool {
        self.get(FormField::Opponent) == CAMPAIGN
    }

    pub fn is_custom(&self) -> bool {
        self.get(FormField::Rules) == CUSTOM
    }

    /// Whether the rules are refused because of this field.
    pub fn is_at_fault(&self, field: FormField) -> bool {
        match (&self.preview, field) {
            (Ok(_), _) => false,
            (_, FormField::Rows | FormField::Cols) => {
                !Rules::SIDE.contains(&number(self.get(field)))
            }
            (_, FormField::Bombs | FormField::Torpedoes | FormField::Sonars) => {
                number(self.get(field)) > Stock::MOST
            }
            (Err(RulesProblem::Limit(RulesError::BoardSize | RulesError::WeaponCount)), _) => false,
            _ => field == FormField::Ships,
        }
    }

    pub fn opponent(&self) -> Opponent {
        let named = if self.get(FormField::Opponent) == COMPUTER {
            FormField::Level
        } else {
            FormField::Opponent
        };
        Opponent::from_name(self.get(named)).unwrap_or(Opponent::None)
    }

    pub fn setup(&self) -> Result<Setup, RulesProblem> {
        Ok(Setup {
            rules: self.handicapped(self.preview.clone()?.0),
            opponent: self.opponent(),
            first: self
                .get(FormField::First)
                .parse::<First>()
                .ok()
                .unwrap_or(First::You),
            names: [FormField::FirstName, FormField::SecondName]
                .map(|field| tidy_name(self.get(field))),
            face_up: self.opponent() == Opponent::SameDevice
                && self.get(FormField::Passing) != "true",
        })
    }

    /// It takes the shortest ships, which are the hardest to find, and never a side's last.
    fn handicapped(&self, rules: Rules) -> Rules {
        let chosen = usize::from(number(self.get(FormField::Handicap)))
            .checked_sub(1)
            .and_then(|at| HANDICAPS.get(at));
        let Some(&(side, ships)) = chosen.filter(|_| self.opponent() == Opponent::SameDevice)
        else {
            return rules;
        };
        let mut setup = RulesSetup {
            handicap: Some(Handicap {
                side,
                ships,
                unarmed: false,
            }),
            ..rules.setup().clone()
        };
        setup.ships = Rules::SHIP_LENGTH
            .rev()
            .flat_map(|length| {
                rules
                    .ships()
                    .iter()
                    .copied()
                    .filter(move |&ship| ship == length)
            })
            .collect();
        Rules::new(setup).unwrap_or(rules)
    }

    fn refresh_preview(&mut self) {
        self.preview = self.rules().and_then(|rules| {
            let fleet = rules
                .check_fit()
                .and_then(|()| Fleet::shuffled(&rules, 1))
                .map_err(RulesProblem::Fit)?;
            Ok((rules, fleet))
        });
    }

    fn rules(&self) -> Result<Rules, RulesProblem> {
        if let Some(preset) = Preset::from_name(self.get(FormField::Rules)) {
            return Ok(preset.rules());
        }
        let lengths = self
            .get(FormField::Ships)
            .split([' ', ',', ';', '，', '、', '\u{3000}']);
        let [rows, cols] = [FormField::Rows, FormField::Cols].map(|field| number(self.get(field)));
        let [bombs, torpedoes, sonars] = WEAPONS.map(|field| number(self.get(field)));
        let chart = self
            .get(FormField::Islands)
            .parse::<IslandMap>()
            .ok()
            .unwrap_or(IslandMap::Open);
        let has_board = Rules::SIDE.contains(&rows) && Rules::SIDE.contains(&cols);
        let setup = RulesSetup {
            rows,
            cols,
            islands: if has_board {
                chart.islands(rows, cols, self.kept, self.seed)
            } else {
                CellSet::EMPTY
            },
            weapons: Stock::new(bombs, torpedoes, sonars),
            ships: lengths
                .filter(|length| !length.is_empty())
                .map(number)
                .collect(),
            touching: self.get(FormField::Touching) == "true",
            turn: self
                .get(FormField::Turn)
                .parse::<Turn>()
                .ok()
                .ok_or(RulesProblem::Unreadable)?,
            named: self
                .get(FormField::Named)
                .parse::<Naming>()
                .ok()
                .ok_or(RulesProblem::Unreadable)?,
            letters: self
                .get(FormField::Letters)
                .parse::<Letters>()
                .ok()
                .ok_or(RulesProblem::Unreadable)?,
            first_number: number(self.get(FormField::FirstNumber)),
            ..RulesSetup::default()
        };
        Rules::new(setup).map_err(RulesProblem::Limit)
    }
}

/// What is not a number counts as 0, so the refusal names that field's limit.
fn number(typed: &str) -> u8 {
    encoding::read_size(&typed.trim().chars().map(plain_capital).collect::<String>()).unwrap_or(0)
}
