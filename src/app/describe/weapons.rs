//! Weapons in words.

use crate::app::language::{Words, msg};
use crate::model::{Edge, Rules, Stock, Strike, Weapon, plain_capital};

impl Words {
    pub fn weapon(&self, weapon: Weapon) -> String {
        self.get(match weapon {
            Weapon::Bomb => msg::BOMB,
            Weapon::Torpedo => msg::TORPEDO,
            Weapon::Sonar => msg::SONAR,
        })
    }

    /// The weapon that typed text names, in this language or in English, and the rest of the text.
    pub fn weapon_in(&self, text: &str) -> Option<(Weapon, String)> {
        let capitals = |text: &str| text.chars().map(plain_capital).collect::<String>();
        let text = capitals(text);
        let mut names = Weapon::ALL.iter().flat_map(|&weapon| {
            [capitals(&self.weapon(weapon)), capitals(weapon.name())].map(|name| (weapon, name))
        });
        names
            .find(|(_, name)| text.contains(name))
            .map(|(weapon, name)| (weapon, text.replacen(&name, " ", 1)))
    }

    pub fn edge(&self, edge: Edge) -> String {
        self.get(match edge {
            Edge::Left => msg::FROM_LEFT,
            Edge::Right => msg::FROM_RIGHT,
            Edge::Top => msg::FROM_TOP,
            Edge::Bottom => msg::FROM_BOTTOM,
        })
    }

    /// The weapon and its place.
    pub fn strike(&self, rules: &Rules, strike: Strike) -> String {
        let place = self.say(
            msg::STRIKE_AT,
            [
                &self.weapon(strike.weapon()),
                &self.cell(rules, strike.cell(rules)),
            ],
        );
        if let Strike::Torpedo(edge, _) = strike {
            self.list(&[place, self.edge(edge)])
        } else {
            place
        }
    }

    /// Such as "Bomb ×1, Sonar ×2".
    pub fn stock(&self, stock: Stock) -> String {
        let held = Weapon::ALL
            .iter()
            .filter(|&&weapon| stock.count(weapon) > 0);
        self.list(
            &held
                .map(|&weapon| format!("{} ×{}", self.weapon(weapon), stock.count(weapon)))
                .collect::<Vec<_>>(),
        )
    }
}
