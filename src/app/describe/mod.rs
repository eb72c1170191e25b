//! What things are called: cells, ships, rules, players, figures, and what can be wrong with them.

mod weapons;

use chrono::Datelike;

use crate::app::game::{Computer, Date, Mission, Opponent, Origin, Seat, Seats, Session};
use crate::app::job::Failure;
use crate::app::language::{Msg, Words, msg};
use crate::encoding::RulesProblem;
use crate::engine::coach::{CERTAIN, Chances};
use crate::engine::{EngineError, Level};
use crate::model::{
    Answer, Cell, FitError, Handicap, Letters, Naming, Notation, ParseError, Preset, Rules,
    RulesError, RulesSetup, Side, Stock, Turn,
};

const CLASSIC_SHIPS: [(Msg<0>, Msg<0>); 5] = [
    (msg::CARRIER, msg::CARRIER_BADGE),
    (msg::BATTLESHIP, msg::BATTLESHIP_BADGE),
    (msg::CRUISER, msg::CRUISER_BADGE),
    (msg::SUBMARINE, msg::SUBMARINE_BADGE),
    (msg::DESTROYER, msg::DESTROYER_BADGE),
];

const BY_LENGTH: [Msg<0>; 8] = [
    msg::SHIP_1,
    msg::SHIP_2,
    msg::SHIP_3,
    msg::SHIP_4,
    msg::SHIP_5,
    msg::SHIP_6,
    msg::SHIP_7,
    msg::SHIP_8,
];

impl Words {
    pub fn notation(&self, rules: &Rules) -> Notation {
        Notation::new(rules, self.language.alphabet())
    }

    pub fn cell(&self, rules: &Rules, cell: Cell) -> String {
        self.notation(rules).name(cell)
    }

    pub fn cells(&self, rules: &Rules, cells: &[Cell]) -> String {
        self.list(
            &cells
                .iter()
                .map(|&cell| self.cell(rules, cell))
                .collect::<Vec<_>>(),
        )
    }

    pub fn ship(&self, rules: &Rules, ship: usize) -> String {
        if has_classic_fleet(rules) {
            return self.get(CLASSIC_SHIPS[ship].0);
        }
        let name = self.get(BY_LENGTH[usize::from(rules.ships()[ship]) - 1]);
        twin_number(rules, ship).map_or(name.clone(), |number| {
            self.say(msg::SHIP_NUMBERED, [&name, &number])
        })
    }

    /// With its length, unless its name already says that.
    pub fn ship_and_length(&self, rules: &Rules, ship: usize) -> String {
        let name = self.ship(rules, ship);
        if has_classic_fleet(rules) {
            self.say(msg::SHIP_AND_LENGTH, [&name, &rules.ships()[ship]])
        } else {
            name
        }
    }

    /// The short name that a hit cell carries, where hits name their ship.
    pub fn badge(&self, rules: &Rules, ship: usize) -> String {
        let length = rules.ships()[ship];
        match twin_number(rules, ship) {
            _ if rules.named() == Naming::Sunk => String::new(),
            _ if has_classic_fleet(rules) => self.get(CLASSIC_SHIPS[ship].1),
            Some(number) => format!("{length}·{number}"),
            None => length.to_string(),
        }
    }

    /// An answer in a word or two, as in the log.
    pub fn answer(&self, rules: &Rules, answer: Answer) -> String {
        match answer {
            Answer::Miss => self.get(msg::MISS),
            Answer::Hit(None) => self.get(msg::HIT),
            Answer::Hit(Some(ship)) => self.say(msg::HIT_SHIP, [&self.ship(rules, ship)]),
            Answer::Sunk(ship) => self.say(msg::SUNK_SHIP, [&self.ship(rules, ship)]),
        }
    }

    pub fn rules(&self, rules: &Rules) -> String {
        let even = rules.clone().even();
        if even != *rules {
            return self.list(&[self.rules(&even), self.get(msg::BRIEF_HANDICAP)]);
        }
        self.get(match Preset::of(rules) {
            Some(Preset::Classic) => msg::CLASSIC,
            Some(Preset::Navale) => msg::NAVALE,
            Some(Preset::Mini) => msg::MINI,
            Some(Preset::Russian) => msg::RUSSIAN,
            Some(Preset::German) => msg::GERMAN,
            Some(Preset::Salvo) => msg::SALVO,
            Some(Preset::Arsenal) => msg::ARSENAL,
            None => return self.custom_rules(rules),
        })
    }

    /// The board, the fleet and all that is not as in the classic game, so that no two rule sets read alike.
    fn custom_rules(&self, rules: &Rules) -> String {
        let run = |equal: &[u8]| match equal.len() {
            ..=3 => vec![equal[0].to_string(); equal.len()].join(" "),
            count => format!("{}(×{count})", equal[0]),
        };
        let lengths: Vec<String> = rules
            .ships()
            .chunk_by(|one, next| one == next)
            .map(run)
            .collect();
        let unusual = [
            (!rules.touching(), msg::BRIEF_APART),
            (rules.turn() == Turn::Again, msg::BRIEF_AGAIN),
            (rules.turn() == Turn::Salvo, msg::BRIEF_SALVO),
            (rules.named() == Naming::Hit, msg::BRIEF_NAMED),
            (rules.setup().letters == Letters::Rows, msg::BRIEF_LETTERS),
            (rules.setup().first_number == 0, msg::BRIEF_ZERO),
            (!rules.islands().is_empty(), msg::BRIEF_ISLANDS),
        ];
        let mut traits = vec![self.say(
            msg::CUSTOM_RULES,
            [&rules.rows(), &rules.cols(), &lengths.join(" ")],
        )];
        traits.extend(
            unusual
                .iter()
                .filter(|(applies, _)| *applies)
                .map(|&(_, brief)| self.get(brief)),
        );
        traits.push(self.stock(rules.weapons()));
        self.list(&traits)
    }

    /// The rules, a sentence each.
    pub fn describe(&self, rules: &Rules, seats: &Seats) -> Vec<String> {
        let lengths = self.list(&rules.ships().iter().map(u8::to_string).collect::<Vec<_>>());
        let turn = match rules.turn() {
            Turn::Single => msg::RULE_SINGLE,
            Turn::Again => msg::RULE_AGAIN,
            Turn::Salvo => msg::RULE_SALVO,
        };
        let mut sentences = vec![
            self.say(
                msg::RULE_FLEET,
                [&rules.rows(), &rules.cols(), &rules.ships().len(), &lengths],
            ),
            self.get(if rules.touching() {
                msg::RULE_TOUCHING
            } else {
                msg::RULE_APART
            }),
            self.get(turn),
            self.get(if rules.named() == Naming::Hit {
                msg::RULE_NAMED_HIT
            } else {
                msg::RULE_NAMED_SUNK
            }),
        ];
        let RulesSetup {
            islands,
            weapons,
            handicap,
            limit,
            ..
        } = *rules.setup();
        sentences.extend((!islands.is_empty()).then(|| self.get(msg::RULE_ISLANDS)));
        sentences.extend(
            (weapons != Stock::NONE).then(|| self.say(msg::RULE_WEAPONS, [&self.stock(weapons)])),
        );
        if let Some(Handicap {
            side,
            ships,
            unarmed,
        }) = handicap
        {
            let name = self.player(seats, side);
            sentences.extend((ships > 0).then(|| self.say(msg::RULE_FEWER_SHIPS, [&name, &ships])));
            sentences.extend(unarmed.then(|| self.say(msg::RULE_UNARMED, [&name])));
        }
        sentences.extend(
            limit
                .filter(|_| seats.are_solo())
                .map(|limit| self.say(msg::RULE_LIMIT, [&limit])),
        );
        sentences
    }

    pub fn opponent(&self, opponent: Opponent) -> String {
        self.get(match opponent {
            Opponent::None => msg::SOLO,
            Opponent::SameDevice => msg::FRIEND,
            Opponent::Online => msg::ONLINE,
            Opponent::Computer(Level::Easy) => msg::EASY,
            Opponent::Computer(Level::Normal) => msg::NORMAL,
            Opponent::Computer(Level::Hard) => msg::HARD,
            Opponent::Computer(Level::Admiral) => msg::ADMIRAL,
        })
    }

    pub fn matchup(&self, rules: &Rules, opponent: Opponent) -> String {
        format!("{} · {}", self.rules(rules), self.opponent(opponent))
    }

    /// What a game is called in the header and in lists.
    pub fn title(&self, rules: &Rules, opponent: Opponent, origin: Origin) -> String {
        match origin {
            Origin::Daily(date) => self.say(msg::DAILY_TITLE, [&self.date(date)]),
            Origin::Challenge(_) => format!("{} · {}", self.rules(rules), self.get(msg::CHALLENGE)),
            Origin::Mission(mission) => self.mission(mission),
            Origin::Chance | Origin::Seed | Origin::Online => self.matchup(rules, opponent),
        }
    }

    pub fn mission(&self, mission: Mission) -> String {
        format!("{}. {}", mission.number(), self.get(mission.title()))
    }

    /// [`Words::title`], with a distant friend's name.
    pub fn game_title(&self, game: &Session) -> String {
        match &game.seats[Side::Second] {
            Seat::Online { name } if !name.is_empty() => {
                format!("{} · {name}", self.rules(game.rules()))
            }
            _ => self.title(game.rules(), game.setup.opponent, game.origin),
        }
    }

    /// A challenge's score to beat, in a list. Empty for any other game.
    pub fn to_beat(&self, origin: Origin) -> String {
        let Origin::Challenge(score) = origin else {
            return String::new();
        };
        self.say(
            if score.assisted {
                msg::TO_BEAT_HELPED
            } else {
                msg::TO_BEAT
            },
            [&score.shots],
        )
    }

    /// Two people of one name are told apart by their numbers.
    pub fn player(&self, seats: &Seats, side: Side) -> String {
        let [name, other] = [side, side.other()].map(|side| self.name(seats, side));
        if name == other {
            format!("{name} ({})", side.index() + 1)
        } else {
            name
        }
    }

    fn name(&self, seats: &Seats, side: Side) -> String {
        match &seats[side] {
            Seat::You => self.get(msg::YOU),
            Seat::Player { name } if name.is_empty() => {
                self.say(msg::PLAYER, [&(side.index() + 1)])
            }
            Seat::Online { name } if name.is_empty() => self.get(msg::YOUR_FRIEND),
            Seat::Player { name } | Seat::Online { name } => name.clone(),
            Seat::Computer(Computer {
                captain: Some(captain),
                ..
            }) => self.get(captain.title()),
            Seat::Computer(_) | Seat::Nobody => self.get(msg::COMPUTER),
        }
    }

    /// The best shot or shots, with the chance in figures and in words.
    pub fn advice(&self, rules: &Rules, chances: &Chances, cells: &[Cell]) -> String {
        let figure = |cell: Cell| self.chance(chances.at(cell), chances.exact);
        let &[cell] = cells else {
            let each = cells
                .iter()
                .map(|&cell| format!("{} ({})", self.cell(rules, cell), figure(cell)));
            return self.say(msg::ADVICE_SALVO, [&self.list(&each.collect::<Vec<_>>())]);
        };
        let likelihood = match chances.at(cell).max(1) {
            CERTAIN if chances.exact => self.get(msg::CERTAIN),
            800_000.. => self.get(msg::VERY_LIKELY),
            560_000.. => self.get(msg::LIKELY),
            chance => self.say(msg::ONE_IN, [&((CERTAIN + chance / 2) / chance)]),
        };
        self.say(
            msg::ADVICE,
            [&self.cell(rules, cell), &likelihood, &figure(cell)],
        )
    }

    /// A chance in whole percent, which reads 0 or 100 only if it is.
    pub fn percent_figure(chance: u32) -> String {
        match (chance + CERTAIN / 200) / (CERTAIN / 100) {
            0 if chance > 0 => "<1".into(),
            100 if chance < CERTAIN => "99".into(),
            figure => figure.to_string(),
        }
    }

    pub fn chance(&self, chance: u32, exact: bool) -> String {
        self.say(
            if exact {
                msg::PERCENT
            } else {
                msg::ABOUT_PERCENT
            },
            [&Words::percent_figure(chance)],
        )
    }

    pub fn tenths(&self, tenths: u32) -> String {
        self.say(msg::DECIMAL, [&(tenths / 10), &(tenths % 10)])
    }

    pub fn date(&self, date: Date) -> String {
        self.say(
            msg::DATE,
            [
                &date.year(),
                &format!("{:02}", date.month()),
                &format!("{:02}", date.day()),
            ],
        )
    }

    pub fn typing_problem(&self, rules: &Rules, error: ParseError) -> String {
        let [first, last] = self.notation(rules).range();
        let cause = match error {
            ParseError::Empty => msg::TYPED_EMPTY,
            ParseError::Format => msg::TYPED_FORMAT,
            ParseError::OffBoard => msg::TYPED_OFF_BOARD,
            ParseError::Alphabet => msg::TYPED_ALPHABET,
        };
        self.say(cause, [&first, &last])
    }

    pub fn engine_problem(&self, failure: Failure) -> String {
        self.get(match failure {
            Failure::Engine(EngineError::Contradiction) => msg::ENGINE_CONTRADICTION,
            Failure::Engine(EngineError::Fit(FitError::CannotFit)) => msg::CANNOT_FIT,
            Failure::Engine(EngineError::Fit(FitError::NotFound)) => msg::ENGINE_GAVE_UP,
            Failure::NotLoaded => msg::PART_NOT_LOADED,
            Failure::Crashed => msg::ENGINE_FAULT,
        })
    }

    pub fn rules_problem(&self, problem: RulesProblem) -> String {
        self.get(match problem {
            RulesProblem::Unreadable
            | RulesProblem::Limit(RulesError::FirstNumber | RulesError::IslandOffBoard) => {
                msg::RULES_UNREADABLE
            }
            RulesProblem::Limit(RulesError::WeaponCount) => msg::LIMIT_WEAPONS,
            RulesProblem::Limit(RulesError::BoardSize) => msg::LIMIT_BOARD,
            RulesProblem::Limit(RulesError::ShipCount) => msg::LIMIT_SHIPS,
            RulesProblem::Limit(RulesError::ShipLength) => msg::LIMIT_LENGTH,
            RulesProblem::Limit(RulesError::LongerThanBoard(length)) => {
                return self.say(msg::TOO_LONG, [&length]);
            }
            RulesProblem::Fit(FitError::CannotFit) => msg::CANNOT_FIT,
            RulesProblem::Fit(FitError::NotFound) => msg::NO_LAYOUT,
        })
    }
}

/// A handicap may have taken its last two ships.
fn has_classic_fleet(rules: &Rules) -> bool {
    rules.ships().len() >= 3 && [5, 4, 3, 3, 2].starts_with(rules.ships())
}

/// Ships of equal length need telling apart only where hits name them.
fn twin_number(rules: &Rules, ship: usize) -> Option<usize> {
    let twins = |ships: &[u8]| {
        ships
            .iter()
            .filter(|&&length| length == rules.ships()[ship])
            .count()
    };
    (rules.named() == Naming::Hit && twins(rules.ships()) > 1)
        .then(|| twins(&rules.ships()[..=ship]))
}
