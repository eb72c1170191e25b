//! Turns the texts of the New game dialog into rules and a setup, and finds the field that is wrong.

use std::str::FromStr;

use super::field::FormField;
use super::form::{Form, HANDICAPS};
use super::island_maps::IslandMap;
use crate::app::game::{Opponent, Setup};
use crate::encoding::{self, RulesProblem};
use crate::model::{CellSet, Handicap, Rules, RulesError, RulesSetup, Stock, fold_case_and_width};
use crate::players::{First, tidy_name};
use crate::sorting::sort_by_number;

/// The characters that may stand between ships' lengths, on Latin and Chinese keyboards.
const LENGTH_SEPARATORS: [char; 6] = [' ', ',', ';', '，', '、', '\u{3000}'];

impl Form {
    pub fn setup(&self) -> Result<Setup, RulesProblem> {
        let (mut rules, _) = self.preview.clone()?;
        let opponent = self.opponent();
        let shares_device = opponent == Opponent::SameDevice;
        if shares_device && let Some(handicap) = self.handicap() {
            rules = with_handicap(rules, handicap);
        }
        Ok(Setup {
            rules,
            opponent,
            first: self.parse(FormField::First).unwrap_or(First::You),
            names: [
                tidy_name(self.get(FormField::FirstName)),
                tidy_name(self.get(FormField::SecondName)),
            ],
            face_up: shares_device && !self.is_checked(FormField::Passing),
        })
    }

    /// Returns the chosen rules, without any handicap. It does not check that the fleet fits the board.
    pub fn parse_rules(&self) -> Result<Rules, RulesProblem> {
        if let Some(preset) = self.preset() {
            return Ok(preset.rules());
        }
        let rows = self.number(FormField::Rows);
        let cols = self.number(FormField::Cols);
        let ships = self
            .get(FormField::Ships)
            .split(LENGTH_SEPARATORS)
            .filter(|length| !length.is_empty())
            .map(parse_number)
            .collect();
        let setup = RulesSetup {
            rows,
            cols,
            ships,
            islands: self.islands(rows, cols),
            weapons: Stock::new(
                self.number(FormField::Bombs),
                self.number(FormField::Torpedoes),
                self.number(FormField::Sonars),
            ),
            touching: self.is_checked(FormField::Touching),
            turn: self.parse(FormField::Turn)?,
            named: self.parse(FormField::Named)?,
            letters: self.parse(FormField::Letters)?,
            first_number: self.number(FormField::FirstNumber),
            ..RulesSetup::default()
        };
        Rules::new(setup).map_err(RulesProblem::Limit)
    }

    /// Returns whether the rules are refused because of this field.
    pub fn is_invalid(&self, field: FormField) -> bool {
        let Err(problem) = &self.preview else {
            return false;
        };
        match field {
            FormField::Rows | FormField::Cols => !Rules::SIDE.contains(&self.number(field)),
            FormField::Bombs | FormField::Torpedoes | FormField::Sonars => {
                self.number(field) > Stock::MOST
            }
            // Every other problem is blamed on the fleet.
            FormField::Ships => !matches!(
                problem,
                RulesProblem::Limit(RulesError::BoardSize | RulesError::WeaponCount)
            ),
            _ => false,
        }
    }

    fn islands(&self, rows: u8, cols: u8) -> CellSet {
        if !Rules::SIDE.contains(&rows) || !Rules::SIDE.contains(&cols) {
            return CellSet::EMPTY;
        }
        let map = self.parse(FormField::Islands).unwrap_or(IslandMap::Open);
        map.islands(rows, cols, self.original_islands, self.island_seed)
    }

    fn handicap(&self) -> Option<Handicap> {
        let index = usize::from(self.number(FormField::Handicap)).checked_sub(1)?;
        let &(side, ships) = HANDICAPS.get(index)?;
        Some(Handicap {
            side,
            ships,
            unarmed: false,
        })
    }

    fn parse<T: FromStr>(&self, field: FormField) -> Result<T, RulesProblem> {
        self.get(field)
            .parse()
            .map_err(|_| RulesProblem::Unreadable)
    }

    fn number(&self, field: FormField) -> u8 {
        parse_number(self.get(field))
    }

    fn is_checked(&self, field: FormField) -> bool {
        self.get(field) == "true"
    }
}

/// Adds a handicap, or returns the rules unchanged if they cannot have it.
fn with_handicap(rules: Rules, handicap: Handicap) -> Rules {
    let mut setup = rules.setup().clone();
    setup.handicap = Some(handicap);
    // A handicap takes ships from the end of the list. Those should be the shortest, which are the hardest to find.
    sort_by_number(&mut setup.ships, |&length| length.into());
    setup.ships.reverse();
    Rules::new(setup).unwrap_or(rules)
}

/// Reads a typed number. Anything else counts as 0, so that the error message names the field's limit.
fn parse_number(text: &str) -> u8 {
    let digits: String = text.trim().chars().map(fold_case_and_width).collect();
    encoding::read_small_number(&digits).unwrap_or(0)
}
