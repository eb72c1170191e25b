//! The state of the New game dialog, whose fields are kept as the texts that the page shows.

use strum::VariantArray;

use super::field::FormField;
use super::island_maps::IslandMap;
use crate::app::game::{First, Opponent, Setup};
use crate::encoding::RulesProblem;
use crate::engine::Level;
use crate::model::{CellSet, Fleet, Preset, Rules, Side, Turn, Weapon};

/// The handicaps on offer, each as a side and the number of ships that it goes without. The field counts them from 1.
pub const HANDICAPS: [(Side, u8); 4] = [
    (Side::First, 1),
    (Side::First, 2),
    (Side::Second, 1),
    (Side::Second, 2),
];

/// The value of [`FormField::Opponent`] that leaves the choice to [`FormField::Level`].
const COMPUTER: &str = "computer";
/// The value of [`FormField::Opponent`] that leaves the choice to [`FormField::When`].
const ONLINE: &str = "online";
/// The value of [`FormField::Opponent`] that leads to the advisor.
const ADVISOR: &str = "advisor";
/// The value of [`FormField::Rules`] that is not a preset's name.
const CUSTOM: &str = "custom";

pub struct Form {
    /// The text of each field, in the order of [`FormField`].
    values: Vec<String>,
    /// Whether the player has chosen who fires first. Until they do, that follows the preset.
    has_chosen_first: bool,
    /// Whether the custom fields hold rules of the player's. Until they do, they start from the preset last chosen.
    has_custom_rules: bool,
    /// The islands of the custom rules that the dialog opened with.
    pub original_islands: CellSet,
    /// The seed of the random map of islands.
    pub island_seed: u32,
    /// The chosen rules with a sample fleet to show, or what is wrong with them.
    pub preview: Result<(Rules, Fleet), RulesProblem>,
}

impl Form {
    /// Fills the form in from a setup. If that has a preset's rules, the custom fields show `last_custom_rules`.
    pub fn new(
        setup: &Setup,
        last_custom_rules: Option<&Rules>,
        own_name: &str,
        island_seed: u32,
    ) -> Form {
        let without_handicap = setup.rules.clone().even();
        let preset = Preset::of(&without_handicap);
        let custom = match last_custom_rules {
            Some(rules) if preset.is_some() => rules.setup(),
            _ => without_handicap.setup(),
        };
        let level = match setup.opponent {
            Opponent::Computer(level) => level,
            _ => Level::Normal,
        };
        let initial_value = |field: &FormField| match field {
            FormField::Rules => preset.map_or(CUSTOM, Preset::name).into(),
            FormField::Opponent => match setup.opponent {
                Opponent::Computer(_) => COMPUTER.into(),
                opponent => opponent.name().into(),
            },
            FormField::Level => level.name().into(),
            FormField::When => ONLINE.into(),
            FormField::First => setup.first.as_ref().into(),
            FormField::FirstName => setup.names[0].clone(),
            FormField::SecondName => setup.names[1].clone(),
            FormField::OwnName => own_name.into(),
            FormField::Passing => {
                (setup.opponent == Opponent::SameDevice && !setup.face_up).to_string()
            }
            FormField::Handicap => handicap_number(&setup.rules).to_string(),
            FormField::Rows => custom.rows.to_string(),
            FormField::Cols => custom.cols.to_string(),
            FormField::Ships => {
                let lengths: Vec<String> = custom.ships.iter().map(u8::to_string).collect();
                lengths.join(" ")
            }
            FormField::Touching => custom.touching.to_string(),
            FormField::Turn => custom.turn.as_ref().into(),
            FormField::Named => custom.named.as_ref().into(),
            FormField::Letters => custom.letters.as_ref().into(),
            FormField::FirstNumber => custom.first_number.to_string(),
            FormField::Islands if custom.islands.is_empty() => IslandMap::Open.as_ref().into(),
            FormField::Islands => IslandMap::Kept.as_ref().into(),
            FormField::Bombs => custom.weapons.count(Weapon::Bomb).to_string(),
            FormField::Torpedoes => custom.weapons.count(Weapon::Torpedo).to_string(),
            FormField::Sonars => custom.weapons.count(Weapon::Sonar).to_string(),
        };
        let mut form = Form {
            values: FormField::VARIANTS.iter().map(initial_value).collect(),
            has_chosen_first: setup.first != usual_first(without_handicap.clone()),
            has_custom_rules: last_custom_rules.is_some() || preset.is_none(),
            original_islands: custom.islands,
            island_seed,
            preview: Err(RulesProblem::Unreadable),
        };
        form.preview = form.make_preview();
        form
    }

    pub fn get(&self, field: FormField) -> &str {
        &self.values[field as usize]
    }

    pub fn set(&mut self, field: FormField, value: String) {
        if field == FormField::Rules && value == CUSTOM {
            self.start_custom_rules();
        }
        // A control reports each change twice, and looking for a tight fleet's layout is slow.
        let has_changed = self.get(field) != value;
        self.values[field as usize] = value;
        if field == FormField::First {
            self.has_chosen_first = true;
        }
        if field == FormField::Islands && has_changed {
            self.island_seed = self.island_seed.wrapping_add(1);
        }
        if field == FormField::Rules || (field.is_custom_rule() && has_changed) {
            self.preview = self.make_preview();
        }
        if !self.has_chosen_first
            && let Some(preset) = self.preset()
        {
            self.values[FormField::First as usize] = usual_first(preset.rules()).as_ref().into();
        }
    }

    fn start_custom_rules(&mut self) {
        if !self.has_custom_rules
            && let Some(preset) = self.preset()
        {
            let filled = Form::new(&Setup::solo(preset.rules()), None, "", self.island_seed);
            for &field in FormField::VARIANTS {
                if field.is_custom_rule() {
                    self.values[field as usize] = filled.get(field).into();
                }
            }
        }
        self.has_custom_rules = true;
    }

    pub fn preset(&self) -> Option<Preset> {
        Preset::from_name(self.get(FormField::Rules))
    }

    pub fn is_advisor(&self) -> bool {
        self.get(FormField::Opponent) == ADVISOR
    }

    pub fn is_custom(&self) -> bool {
        self.get(FormField::Rules) == CUSTOM
    }

    pub fn opponent(&self) -> Opponent {
        let name = match self.get(FormField::Opponent) {
            COMPUTER => self.get(FormField::Level),
            ONLINE => self.get(FormField::When),
            name => name,
        };
        Opponent::from_name(name).unwrap_or(Opponent::None)
    }

    /// Returns whether the form asks for salvos in a game by message, which cannot have them.
    pub fn is_salvo_by_message(&self) -> bool {
        let is_salvo = self
            .preview
            .as_ref()
            .is_ok_and(|(rules, _)| rules.turn() == Turn::Salvo);
        is_salvo && self.opponent() == Opponent::ByMessage
    }

    fn make_preview(&self) -> Result<(Rules, Fleet), RulesProblem> {
        let rules = self.parse_rules()?;
        rules.check_fit().map_err(RulesProblem::Fit)?;
        let fleet = Fleet::shuffled(&rules, 1).map_err(RulesProblem::Fit)?;
        Ok((rules, fleet))
    }
}

fn usual_first(rules: Rules) -> First {
    Setup::usual_for(rules).first
}

/// Returns the number of the rules' handicap among [`HANDICAPS`], or 0 if they have none of those.
fn handicap_number(rules: &Rules) -> usize {
    let Some(handicap) = rules.setup().handicap else {
        return 0;
    };
    HANDICAPS
        .iter()
        .position(|&offered| offered == (handicap.side, handicap.ships))
        .map_or(0, |index| index + 1)
}
