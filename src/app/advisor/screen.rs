//! The advisor's board, its answer buttons and its entries.

use super::analysis::Finding;
use super::{Advisor, BOX, SHIP};
use super::{Entry, SpokenAnswer};
use crate::app::context::Context;
use crate::app::language::{Words, msg};
use crate::app::markup::{Class, Id};
use crate::app::screen::{
    Board, BoardName, Look, Painter, Parts, Screen, State, hunted_fleet_list, log_row, strike_row,
};
use crate::model::{
    Answer, Cell, CellSet, Naming, Shot, Side, Sounding, Stock, Strike, Volley, Weapon,
};

pub fn status(advisor: &Advisor, words: &Words) -> String {
    let (rules, sheet, advised) = (
        &advisor.notebook.rules,
        &advisor.notebook.sheet,
        advisor.advised(),
    );
    let advice = match (&advisor.analysis.finding, &sheet.salvo) {
        (Some(Finding::Contradiction), _) => return words.get(msg::ADVISOR_CONTRADICTION),
        (Some(Finding::TooManyReadings), _) => return words.get(msg::ADVISOR_TOO_MANY_READINGS),
        (Some(Finding::Failed(error)), _) => return words.engine_problem(*error),
        (None, None) => return words.get(msg::WORKING),
        (_, Some(salvo)) => {
            let answered = sheet.entries.len() - salvo.start;
            return words.say(
                msg::ADVISOR_MID_SALVO,
                [
                    &answered,
                    &salvo.advised.len(),
                    &words.cells(rules, &advised),
                ],
            );
        }
        // The entries do not say which cells a weapon struck, so the shots cannot be counted.
        _ if sheet.sinks_the_fleet(rules) && rules.weapons() != Stock::NONE => {
            words.get(msg::ADVISOR_ALL_SUNK)
        }
        _ if sheet.sinks_the_fleet(rules) => words.say(msg::SOLO_DONE, [&sheet.entries.len()]),
        (Some(Finding::Odds(chances)), None) => words.advice(rules, chances, &advised),
    };
    let introduction = if advisor.notebook.is_empty() {
        words.get(msg::ADVISOR_OPENING)
    } else {
        String::new()
    };
    words.sentences(&[introduction, advice])
}

pub fn draw(advisor: &Advisor, cx: &Context, screen: &mut Screen) {
    let (words, rules, sheet) = (cx.words(), &advisor.notebook.rules, &advisor.notebook.sheet);
    let (parts, cell) = (&mut screen.parts, advisor.cell(words).unwrap_or_default());
    screen.boards.push(board(advisor, cell, cx, parts));
    (screen.home, screen.title, screen.address) =
        (Id::AdvisorTitle, words.rules(rules), cx.link("#advisor"));

    let correcting = cell.is_some_and(|cell| sheet.entry(cell).is_some());
    let question = if correcting {
        msg::ADVISOR_CORRECT
    } else {
        msg::ADVISOR_ANSWER
    };
    parts.show(Id::Advisor);
    parts.flag(
        Id::Advisor,
        "aria-busy",
        advisor.analysis.finding.is_none() || advisor.proposal.is_some(),
    );
    parts.text(
        Id::AdvisorQuestion,
        &words.say(
            question,
            [&cell.map_or("…".into(), |cell| words.cell(rules, cell))],
        ),
    );
    parts.value(BOX, &advisor.form.typed);
    parts.show_if(
        Id::AdvisorRemove,
        correcting || cell.is_some_and(|cell| sheet.sounding_at(cell).is_some()),
    );
    parts.show_if(Id::AdvisorSonar, rules.weapons().count(Weapon::Sonar) > 0);
    parts.show_if(
        Id::AdvisorWeapons,
        rules.weapons().with(Weapon::Sonar, 0) != Stock::NONE,
    );
    parts.show_if(Id::AdvisorEndSalvo, sheet.salvo.is_some());
    if let Some(intel) = advisor.analysis.reading() {
        parts.rows(Id::AdvisorFleet, hunted_fleet_list(words, intel));
    }

    let unchosen = if rules.named() == Naming::Hit {
        msg::CHOOSE_SHIP
    } else {
        msg::SHIP_THAT_FITS
    };
    let mut ships = vec![Parts::option("", &words.get(unchosen))];
    for ship in (0..rules.ships().len()).filter(|&ship| advisor.offers(ship, cell)) {
        ships.push(Parts::option(&ship.to_string(), &words.ship(rules, ship)));
    }
    parts.rows(SHIP, ships);
    parts.value(
        SHIP,
        &advisor
            .ship(cell)
            .map(|ship| ship.to_string())
            .unwrap_or_default(),
    );
    let entries = sheet
        .entries
        .iter()
        .zip(1..)
        .map(|(&entry, number)| entry_row(advisor, words, number, entry));
    let mut log: Vec<Parts> = entries.collect();
    for &Sounding {
        centre,
        after,
        found,
    } in sheet.soundings.iter().rev()
    {
        let sonar = Volley {
            side: Side::First,
            shots: Vec::new(),
            strike: Some(Strike::Sonar(centre)),
            echo: Some(found),
        };
        log.insert(
            after,
            strike_row(words, rules, "", &sonar).unwrap_or_default(),
        );
    }
    parts.rows(Id::AdvisorLog, log);
}

fn board(advisor: &Advisor, cell: Option<Cell>, cx: &Context, parts: &mut Parts) -> Board {
    let mut board = match advisor.analysis.reading() {
        Some(intel) => Painter::known(cx.words(), intel, cx.shaded(intel)),
        None => bare_entries(advisor, cx.words()),
    };
    if let Some(chances) = advisor.analysis.chances() {
        parts.rows(Id::AdvisorLegend, board.heat(chances));
    }
    for advised in advisor.advised() {
        board.decorate(advised, Look::Hint, Some(msg::ADVISED_SHOT));
    }
    if let Some(cell) = cell {
        board.decorate(cell, Look::Taken, Some(msg::CELL_SELECTED));
    }
    board.finish(BoardName::Advisor)
}

/// Entries that have no reading are still shown, to be corrected.
fn bare_entries<'a>(advisor: &'a Advisor, words: &'a Words) -> Painter<'a> {
    let mut board = Painter::new(words, &advisor.notebook.rules, State::Unknown);
    for &Entry { cell, word, .. } in &advisor.notebook.sheet.entries {
        board.fill(
            CellSet::from(cell),
            if word == SpokenAnswer::Miss {
                State::Miss
            } else {
                State::Hit
            },
        );
        if word == SpokenAnswer::Sunk {
            board.decorate(cell, Look::Sinking, Some(msg::CELL_SINKING));
        }
    }
    board
}

fn entry_row(
    advisor: &Advisor,
    words: &Words,
    number: usize,
    Entry { cell, word, ship }: Entry,
) -> Parts {
    let ship = ship.or_else(|| advisor.analysis.sunk_at(cell));
    let answer = match word {
        SpokenAnswer::Miss => Answer::Miss,
        SpokenAnswer::Hit => Answer::Hit(ship),
        SpokenAnswer::Sunk => Answer::Sunk(ship.unwrap_or_default()),
    };
    let mut row = log_row(
        words,
        &advisor.notebook.rules,
        &number.to_string(),
        Shot { cell, answer },
    );
    // Without a reading there is no ship to name.
    if word == SpokenAnswer::Sunk && ship.is_none() {
        row.0.retain(|binding| binding.part != Class::What.into());
        row.text(Class::What, &words.get(msg::SUNK));
    }
    row
}
