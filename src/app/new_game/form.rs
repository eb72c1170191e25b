use crate::app::Named;
use crate::app::game::{First, Opponent, RulesProblem, Setup};
use crate::app::saved::spelling;
use crate::model::{Fleet, Letters, Naming, Preset, Rules, RulesError, RulesSetup, Turn, plain_capital};

choices! {
    /// Named by the control's id.
    FormField {
    Rules: "new-rules",
    Opponent: "new-opponent",
    First: "new-first",
    FirstName: "new-name-1",
    SecondName: "new-name-2",
    OwnName: "new-own-name",
    FaceUp: "new-face-up",
    Rows: "new-rows",
    Cols: "new-cols",
    Ships: "new-ships",
    Touching: "new-touching",
    Turn: "new-turn",
    Named: "new-named",
    Letters: "new-letters",
    FirstNumber: "new-first-number",
    }
}

const CUSTOM: &str = "custom";

/// The New game dialog. Its fields are kept as typed.
pub struct Form {
    values: Vec<String>,
    /// Until the player picks an opponent or a first shooter, those follow the rules.
    picked: Vec<FormField>,
    /// The rules with a fleet to show, or what is wrong with them.
    pub preview: Result<(Rules, Fleet), RulesProblem>,
}

impl Form {
    pub fn new(setup: &Setup, custom: Option<&Rules>, own_name: &str) -> Form {
        let preset = Preset::of(&setup.rules);
        let rules = custom.filter(|_| preset.is_some()).unwrap_or(&setup.rules).setup();
        let value = |field| match field {
            FormField::Rules => preset.map_or(CUSTOM, Preset::name).into(),
            FormField::Opponent => setup.opponent.name().into(),
            FormField::First => setup.first.name().into(),
            FormField::FirstName => setup.names[0].clone(),
            FormField::SecondName => setup.names[1].clone(),
            FormField::OwnName => own_name.into(),
            FormField::FaceUp => setup.face_up.to_string(),
            FormField::Rows => rules.rows.to_string(),
            FormField::Cols => rules.cols.to_string(),
            FormField::Ships => rules.ships.iter().map(u8::to_string).collect::<Vec<_>>().join(" "),
            FormField::Touching => rules.touching.to_string(),
            FormField::Turn => rules.turn.name().into(),
            FormField::Named => rules.named.name().into(),
            FormField::Letters => rules.letters.name().into(),
            FormField::FirstNumber => rules.first_number.to_string(),
        };
        let values = FormField::ALL.iter().map(|&field| value(field)).collect();
        let usual = Setup::opening(setup.rules.clone());
        let unusual =
            [(FormField::Opponent, setup.opponent != usual.opponent), (FormField::First, setup.first != usual.first)];
        let picked = unusual.iter().filter(|(_, unusual)| *unusual).map(|&(field, _)| field).collect();
        let mut form = Form { values, picked, preview: Err(RulesProblem::Unreadable) };
        form.refresh_preview();
        form
    }

    pub fn get(&self, field: FormField) -> &str {
        &self.values[field as usize]
    }

    pub fn set(&mut self, field: FormField, value: String) {
        let changed = self.get(field) != value;
        self.values[field as usize] = value;
        match field {
            FormField::Opponent | FormField::First => self.picked.push(field),
            FormField::FirstName | FormField::SecondName | FormField::OwnName | FormField::FaceUp => {}
            // A control reports each change twice, and looking for a tight fleet's layout is slow.
            _ if changed => self.refresh_preview(),
            _ => {}
        }
        if let (FormField::Rules, Some(preset)) = (field, Preset::from_name(self.get(field))) {
            let usual = Setup::opening(preset.rules());
            for (field, name) in [(FormField::Opponent, usual.opponent.name()), (FormField::First, usual.first.name())]
            {
                if !self.picked.contains(&field) {
                    self.values[field as usize] = name.into();
                }
            }
        }
    }

    pub fn is_custom(&self) -> bool {
        self.get(FormField::Rules) == CUSTOM
    }

    /// Whether the rules are refused because of this field.
    pub fn is_at_fault(&self, field: FormField) -> bool {
        match (&self.preview, field) {
            (Ok(_), _) => false,
            (_, FormField::Rows | FormField::Cols) => !Rules::SIDE.contains(&number(self.get(field))),
            (Err(problem), _) => field == FormField::Ships && *problem != RulesProblem::Limit(RulesError::BoardSize),
        }
    }

    pub fn opponent(&self) -> Opponent {
        Opponent::from_name(self.get(FormField::Opponent)).unwrap_or(Opponent::None)
    }

    pub fn setup(&self) -> Result<Setup, RulesProblem> {
        Ok(Setup {
            rules: self.preview.clone()?.0,
            opponent: self.opponent(),
            first: First::from_name(self.get(FormField::First)).unwrap_or(First::You),
            names: [FormField::FirstName, FormField::SecondName].map(|field| Setup::tidy_name(self.get(field))),
            face_up: self.get(FormField::FaceUp) == "true",
        })
    }

    fn refresh_preview(&mut self) {
        self.preview = self.rules().and_then(|rules| {
            let fleet = rules.check_fit().and_then(|()| Fleet::shuffled(&rules, 1)).map_err(RulesProblem::Fit)?;
            Ok((rules, fleet))
        });
    }

    fn rules(&self) -> Result<Rules, RulesProblem> {
        if let Some(preset) = Preset::from_name(self.get(FormField::Rules)) {
            return Ok(preset.rules());
        }
        let lengths = self.get(FormField::Ships).split([' ', ',', ';', '，', '、', '\u{3000}']);
        let setup = RulesSetup {
            rows: number(self.get(FormField::Rows)),
            cols: number(self.get(FormField::Cols)),
            ships: lengths.filter(|length| !length.is_empty()).map(number).collect(),
            touching: self.get(FormField::Touching) == "true",
            turn: Turn::from_name(self.get(FormField::Turn)).ok_or(RulesProblem::Unreadable)?,
            named: Naming::from_name(self.get(FormField::Named)).ok_or(RulesProblem::Unreadable)?,
            letters: Letters::from_name(self.get(FormField::Letters)).ok_or(RulesProblem::Unreadable)?,
            first_number: number(self.get(FormField::FirstNumber)),
        };
        Rules::new(setup).map_err(RulesProblem::Limit)
    }
}

/// What is not a number counts as 0, so the refusal names that field's limit.
fn number(typed: &str) -> u8 {
    spelling::read_size(&typed.trim().chars().map(plain_capital).collect::<String>()).unwrap_or(0)
}
