//! The named sets of rules.

use super::{Letters, Naming, Rules, RulesSetup, Stock, Turn};

/// A named set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// 10×10, with ships of 5, 4, 3, 3 and 2 that may touch, and one shot a turn.
    Classic,
    /// Classic, but every hit names its ship.
    Navale,
    /// 7×7, with three ships of 3.
    Mini,
    /// Ten ships of 4 down to 1 that never touch, and another shot after a hit.
    Russian,
    /// Ten ships of 5 down to 2 that never touch, and another shot after a hit.
    German,
    /// Classic, with a shot for each ship afloat.
    Salvo,
    /// Classic, with a few weapons.
    Arsenal,
    /// 8×8, with seven ships of 4 down to 2 that never touch, and another shot after a hit.
    Small,
    /// 9×9, with eight ships of 4 and 3 that never touch, and another shot after a hit.
    Medium,
}

impl Preset {
    /// Every preset. Later releases may add to it.
    pub const ALL: &[Preset] = &[
        Preset::Classic,
        Preset::Navale,
        Preset::Mini,
        Preset::Russian,
        Preset::German,
        Preset::Salvo,
        Preset::Arsenal,
        Preset::Small,
        Preset::Medium,
    ];

    /// Returns the name used in links and the JavaScript API.
    pub fn name(self) -> &'static str {
        match self {
            Preset::Classic => "classic",
            Preset::Navale => "navale",
            Preset::Mini => "mini",
            Preset::Russian => "russian",
            Preset::German => "german",
            Preset::Salvo => "salvo",
            Preset::Arsenal => "arsenal",
            Preset::Small => "small",
            Preset::Medium => "medium",
        }
    }

    /// Returns the preset with this [name](Preset::name).
    pub fn from_name(name: &str) -> Option<Preset> {
        Preset::ALL
            .iter()
            .copied()
            .find(|preset| preset.name() == name)
    }

    /// Returns the preset that has exactly these rules, if there is one.
    pub fn of(rules: &Rules) -> Option<Preset> {
        Preset::ALL
            .iter()
            .copied()
            .find(|preset| preset.rules() == *rules)
    }

    /// Returns the rules of this preset.
    pub fn rules(self) -> Rules {
        let mut setup = RulesSetup::default();
        match self {
            Preset::Classic => {}
            Preset::Navale => setup.named = Naming::Hit,
            Preset::Salvo => setup.turn = Turn::Salvo,
            Preset::Arsenal => setup.weapons = Stock::new(1, 1, 2),
            Preset::Mini => {
                setup.rows = 7;
                setup.cols = 7;
                setup.ships = vec![3, 3, 3];
                setup.letters = Letters::Rows;
                setup.first_number = 0;
            }
            Preset::Russian => setup.ships = vec![4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
            Preset::German => setup.ships = vec![5, 4, 4, 3, 3, 3, 2, 2, 2, 2],
            Preset::Small => {
                setup.rows = 8;
                setup.cols = 8;
                setup.ships = vec![4, 3, 3, 3, 2, 2, 2];
            }
            Preset::Medium => {
                setup.rows = 9;
                setup.cols = 9;
                setup.ships = vec![4, 4, 4, 3, 3, 3, 3, 3];
            }
        }
        if matches!(
            self,
            Preset::Russian | Preset::German | Preset::Small | Preset::Medium
        ) {
            setup.touching = false;
            setup.turn = Turn::Again;
        }
        Rules(setup)
    }
}
