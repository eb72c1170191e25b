//! Names weapons and strikes, and finds a weapon's name in typed text.

use crate::app::language::{Words, msg};
use crate::model::{Edge, Rules, Stock, Strike, Weapon, fold_case_and_width};

impl Words {
    pub fn weapon(&self, weapon: Weapon) -> String {
        self.get(match weapon {
            Weapon::Bomb => msg::BOMB,
            Weapon::Torpedo => msg::TORPEDO,
            Weapon::Sonar => msg::SONAR,
        })
    }

    /// Returns the weapon that a typed text names, in this language or in English, and the rest of the text.
    pub fn find_weapon(&self, text: &str) -> Option<(Weapon, String)> {
        let to_capitals = |text: &str| text.chars().map(fold_case_and_width).collect::<String>();
        let text = to_capitals(text);
        for &weapon in Weapon::ALL {
            for name in [
                to_capitals(&self.weapon(weapon)),
                to_capitals(weapon.name()),
            ] {
                if text.contains(&name) {
                    return Some((weapon, text.replacen(&name, " ", 1)));
                }
            }
        }
        None
    }

    /// Says where a torpedo comes from, as in "from the left".
    pub fn edge(&self, edge: Edge) -> String {
        self.get(match edge {
            Edge::Left => msg::FROM_LEFT,
            Edge::Right => msg::FROM_RIGHT,
            Edge::Top => msg::FROM_TOP,
            Edge::Bottom => msg::FROM_BOTTOM,
        })
    }

    /// Names a strike's weapon and where it is aimed.
    pub fn strike(&self, rules: &Rules, strike: Strike) -> String {
        let weapon = self.weapon(strike.weapon());
        let cell = self.cell(rules, strike.cell(rules));
        let text = self.say(msg::STRIKE_AT, [&weapon, &cell]);
        if let Strike::Torpedo(edge, _) = strike {
            self.list(&[text, self.edge(edge)])
        } else {
            text
        }
    }

    /// Lists a stock of weapons, as in "Bomb ×1, Sonar ×2".
    pub fn stock(&self, stock: Stock) -> String {
        let mut items = Vec::new();
        for &weapon in Weapon::ALL {
            let count = stock.count(weapon);
            if count > 0 {
                items.push(format!("{} ×{count}", self.weapon(weapon)));
            }
        }
        self.list(&items)
    }
}
