//! Writes chances, decimals and dates. A chance is given in millionths.

use chrono::Datelike;

use crate::app::game::Date;
use crate::app::language::{Words, msg};
use crate::engine::coach::{CERTAIN, Chances};
use crate::model::{Cell, Rules};

const VERY_LIKELY_FROM: u32 = 800_000;
const LIKELY_FROM: u32 = 560_000;

impl Words {
    /// Recommends these cells and gives the chance of each. A single shot's chance is also put into words.
    pub fn advice(&self, rules: &Rules, chances: &Chances, cells: &[Cell]) -> String {
        let percentage = |cell: Cell| self.chance(chances.at(cell), chances.exact);
        if let [cell] = *cells {
            let likelihood = self.likelihood(chances.at(cell), chances.exact);
            return self.say(
                msg::ADVICE,
                [&self.cell(rules, cell), &likelihood, &percentage(cell)],
            );
        }
        let items: Vec<String> = cells
            .iter()
            .map(|&cell| format!("{} ({})", self.cell(rules, cell), percentage(cell)))
            .collect();
        self.say(msg::ADVICE_SALVO, [&self.list(&items)])
    }

    /// Puts a chance into words, such as "likely" or "1 in 4".
    fn likelihood(&self, chance: u32, exact: bool) -> String {
        if chance == CERTAIN && exact {
            return self.get(msg::CERTAIN);
        }
        if chance >= VERY_LIKELY_FROM {
            return self.get(msg::VERY_LIKELY);
        }
        if chance >= LIKELY_FROM {
            return self.get(msg::LIKELY);
        }
        let chance = chance.max(1);
        let one_in = (CERTAIN + chance / 2) / chance;
        self.say(msg::ONE_IN, [&one_in])
    }

    /// Rounds a chance to a whole percentage, with no sign. It gives 0 or 100 only if the chance is exactly that.
    pub fn percent_number(chance: u32) -> String {
        let percent = (chance + CERTAIN / 200) / (CERTAIN / 100);
        if percent == 0 && chance > 0 {
            "<1".into()
        } else if percent == 100 && chance < CERTAIN {
            "99".into()
        } else {
            percent.to_string()
        }
    }

    /// Writes a chance as a percentage, with "about" if it is an estimate.
    pub fn chance(&self, chance: u32, exact: bool) -> String {
        let message = if exact {
            msg::PERCENT
        } else {
            msg::ABOUT_PERCENT
        };
        self.say(message, [&Words::percent_number(chance)])
    }

    /// Writes a number of tenths as a decimal, so 445 is "44.5" in English.
    pub fn tenths(&self, tenths: u32) -> String {
        self.say(msg::DECIMAL, [&(tenths / 10), &(tenths % 10)])
    }

    pub fn date(&self, date: Date) -> String {
        let month = format!("{:02}", date.month());
        let day = format!("{:02}", date.day());
        self.say(msg::DATE, [&date.year(), &month, &day])
    }
}
