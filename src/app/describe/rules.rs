//! Names a set of rules, and explains it.

use crate::app::game::Seats;
use crate::app::language::{Words, msg};
use crate::model::{Letters, Naming, Preset, Rules, Stock, Turn};

impl Words {
    /// Returns the name of a preset, or a summary of custom rules.
    pub fn rules(&self, rules: &Rules) -> String {
        let without_handicap = rules.clone().even();
        if without_handicap != *rules {
            return self.list(&[self.rules(&without_handicap), self.get(msg::BRIEF_HANDICAP)]);
        }
        let Some(preset) = Preset::of(rules) else {
            return self.summarize_custom_rules(rules);
        };
        self.get(match preset {
            Preset::Classic => msg::CLASSIC,
            Preset::Navale => msg::NAVALE,
            Preset::Mini => msg::MINI,
            Preset::Russian => msg::RUSSIAN,
            Preset::German => msg::GERMAN,
            Preset::Salvo => msg::SALVO,
            Preset::Arsenal => msg::ARSENAL,
            Preset::Small => msg::SMALL_BOARD,
            Preset::Medium => msg::MEDIUM_BOARD,
        })
    }

    /// Lists the board, the fleet and all that differs from the classic game, so that no two rule sets read alike.
    fn summarize_custom_rules(&self, rules: &Rules) -> String {
        let lengths = abbreviate_lengths(rules.ships());
        let mut items = vec![self.say(msg::CUSTOM_RULES, [&rules.rows(), &rules.cols(), &lengths])];
        let differences = [
            (!rules.touching(), msg::BRIEF_APART),
            (rules.turn() == Turn::Again, msg::BRIEF_AGAIN),
            (rules.turn() == Turn::Salvo, msg::BRIEF_SALVO),
            (rules.named() == Naming::Hit, msg::BRIEF_NAMED),
            (rules.setup().letters == Letters::Rows, msg::BRIEF_LETTERS),
            (rules.setup().first_number == 0, msg::BRIEF_ZERO),
            (!rules.islands().is_empty(), msg::BRIEF_ISLANDS),
        ];
        for (applies, message) in differences {
            if applies {
                items.push(self.get(message));
            }
        }
        items.push(self.stock(rules.weapons()));
        self.list(&items)
    }

    /// Explains the rules, with one sentence for each.
    pub fn explain_rules(&self, rules: &Rules, seats: &Seats) -> Vec<String> {
        let lengths: Vec<String> = rules.ships().iter().map(u8::to_string).collect();
        let fleet = self.say(
            msg::RULE_FLEET,
            [
                &rules.rows(),
                &rules.cols(),
                &lengths.len(),
                &self.list(&lengths),
            ],
        );
        let touching = if rules.touching() {
            msg::RULE_TOUCHING
        } else {
            msg::RULE_APART
        };
        let turn = match rules.turn() {
            Turn::Single => msg::RULE_SINGLE,
            Turn::Again => msg::RULE_AGAIN,
            Turn::Salvo => msg::RULE_SALVO,
        };
        let naming = if rules.named() == Naming::Hit {
            msg::RULE_NAMED_HIT
        } else {
            msg::RULE_NAMED_SUNK
        };
        let mut sentences = vec![fleet, self.get(touching), self.get(turn), self.get(naming)];

        let setup = rules.setup();
        if !setup.islands.is_empty() {
            sentences.push(self.get(msg::RULE_ISLANDS));
        }
        if setup.weapons != Stock::NONE {
            sentences.push(self.say(msg::RULE_WEAPONS, [&self.stock(setup.weapons)]));
        }
        if let Some(handicap) = setup.handicap {
            let name = self.player(seats, handicap.side);
            if handicap.ships > 0 {
                sentences.push(self.say(msg::RULE_FEWER_SHIPS, [&name, &handicap.ships]));
            }
            if handicap.unarmed {
                sentences.push(self.say(msg::RULE_UNARMED, [&name]));
            }
        }
        if seats.are_solo()
            && let Some(limit) = setup.limit
        {
            sentences.push(self.say(msg::RULE_LIMIT, [&limit]));
        }
        sentences
    }
}

/// Writes ships' lengths as in `4 3 3 1(×5)`, where a run of more than three equal lengths is counted.
fn abbreviate_lengths(lengths: &[u8]) -> String {
    let mut items = Vec::new();
    for run in lengths.chunk_by(|one, next| one == next) {
        if run.len() > 3 {
            items.push(format!("{}(×{})", run[0], run.len()));
        } else {
            items.extend(run.iter().map(u8::to_string));
        }
    }
    items.join(" ")
}
