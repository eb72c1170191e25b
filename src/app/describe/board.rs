//! Names cells, ships and the answers to shots.

use crate::app::language::{Msg, Words, msg};
use crate::model::{Answer, Cell, Naming, Notation, Rules};

/// The name and the badge of each ship of the classic fleet.
const CLASSIC_SHIPS: [(Msg<0>, Msg<0>); 5] = [
    (msg::CARRIER, msg::CARRIER_BADGE),
    (msg::BATTLESHIP, msg::BATTLESHIP_BADGE),
    (msg::CRUISER, msg::CRUISER_BADGE),
    (msg::SUBMARINE, msg::SUBMARINE_BADGE),
    (msg::DESTROYER, msg::DESTROYER_BADGE),
];

/// The names that ships have in any other fleet, from length 1 up.
const NAMES_BY_LENGTH: [Msg<0>; 8] = [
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
    /// Returns the way to write and read coordinates in this language's alphabet.
    pub fn notation(&self, rules: &Rules) -> Notation {
        Notation::new(rules, self.language.alphabet())
    }

    pub fn cell(&self, rules: &Rules, cell: Cell) -> String {
        self.notation(rules).name(cell)
    }

    pub fn cells(&self, rules: &Rules, cells: &[Cell]) -> String {
        let names: Vec<String> = cells.iter().map(|&cell| self.cell(rules, cell)).collect();
        self.list(&names)
    }

    pub fn ship(&self, rules: &Rules, ship: usize) -> String {
        if has_classic_fleet(rules) {
            let (name, _) = CLASSIC_SHIPS[ship];
            return self.get(name);
        }
        let length = usize::from(rules.ships()[ship]);
        let name = self.get(NAMES_BY_LENGTH[length - 1]);
        match number_among_equal_ships(rules, ship) {
            Some(number) => self.say(msg::SHIP_NUMBERED, [&name, &number]),
            None => name,
        }
    }

    /// Names a ship and gives its length, unless its name already says that.
    pub fn ship_and_length(&self, rules: &Rules, ship: usize) -> String {
        let name = self.ship(rules, ship);
        if has_classic_fleet(rules) {
            self.say(msg::SHIP_AND_LENGTH, [&name, &rules.ships()[ship]])
        } else {
            name
        }
    }

    /// Returns the short name that is printed on a ship's hit cells. It is empty unless hits name their ship.
    pub fn badge(&self, rules: &Rules, ship: usize) -> String {
        if rules.named() == Naming::Sunk {
            return String::new();
        }
        if has_classic_fleet(rules) {
            let (_, badge) = CLASSIC_SHIPS[ship];
            return self.get(badge);
        }
        let length = rules.ships()[ship];
        match number_among_equal_ships(rules, ship) {
            Some(number) => format!("{length}·{number}"),
            None => length.to_string(),
        }
    }

    /// Gives an answer in a word or two, as the log does.
    pub fn answer(&self, rules: &Rules, answer: Answer) -> String {
        match answer {
            Answer::Miss => self.get(msg::MISS),
            Answer::Hit(None) => self.get(msg::HIT),
            Answer::Hit(Some(ship)) => self.say(msg::HIT_SHIP, [&self.ship(rules, ship)]),
            Answer::Sunk(ship) => self.say(msg::SUNK_SHIP, [&self.ship(rules, ship)]),
        }
    }
}

/// Returns whether the fleet is the classic one, from which a handicap may have taken the last one or two ships.
fn has_classic_fleet(rules: &Rules) -> bool {
    rules.ships().len() >= 3 && [5, 4, 3, 3, 2].starts_with(rules.ships())
}

/// Returns a ship's number, from 1, among the ships of its length. They need one only where hits name their ship.
fn number_among_equal_ships(rules: &Rules, ship: usize) -> Option<usize> {
    let lengths = rules.ships();
    let count_equal = |some: &[u8]| {
        some.iter()
            .filter(|&&length| length == lengths[ship])
            .count()
    };
    if rules.named() != Naming::Hit || count_equal(lengths) == 1 {
        return None;
    }
    Some(count_equal(&lengths[..=ship]))
}
