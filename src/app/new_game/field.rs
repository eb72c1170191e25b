//! The fields of the New game dialog.

use strum::VariantArray;

use crate::app::markup::Id;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum FormField {
    Rules,
    Opponent,
    Level,
    /// Whether a friend online plays now, or by message.
    When,
    /// Who fires first.
    First,
    FirstName,
    SecondName,
    /// The name that online friends see.
    OwnName,
    /// Whether two people pass the device, with the screen covered between turns.
    Passing,
    Handicap,
    // This field and those below it make up custom rules.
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
    /// Returns the id of the field's control in index.html.
    pub fn id(self) -> Id {
        match self {
            FormField::Rules => Id::NewRules,
            FormField::Opponent => Id::NewOpponent,
            FormField::Level => Id::NewLevel,
            FormField::When => Id::NewWhen,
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

    pub fn is_custom_rule(self) -> bool {
        self as usize >= FormField::Rows as usize
    }

    pub fn with_id(id: Id) -> Option<FormField> {
        FormField::VARIANTS
            .iter()
            .copied()
            .find(|field| field.id() == id)
    }
}
