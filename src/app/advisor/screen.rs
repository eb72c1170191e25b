//! Draws the advisor: its board, its answer form and its log of entries.

use super::{Advisor, Entry, SpokenAnswer};
use crate::app::context::Context;
use crate::app::language::{Words, msg};
use crate::app::markup::{Class, Id};
use crate::app::screen::{
    Bindings, Board, BoardBuilder, BoardName, CellClass, CellState, Screen, log_row, strike_row,
    target_fleet_list,
};
use crate::model::{Answer, Cell, CellSet, Naming, Shot, Side, Strike, Turn, Volley, Weapon};

pub fn draw(advisor: &Advisor, cx: &Context, screen: &mut Screen) {
    let words = cx.words();
    let cell = advisor.current_cell(words).unwrap_or(None);
    screen.default_focus = Id::AdvisorTitle;
    screen.title = words.rules(advisor.rules());
    screen.address = cx.link("#advisor");

    let bindings = &mut screen.bindings;
    screen.boards.push(draw_board(advisor, cell, cx, bindings));
    let is_busy = advisor.analysis.result.is_none() || advisor.pending_change.is_some();
    bindings.show(Id::Advisor);
    bindings.flag(Id::Advisor, "aria-busy", is_busy);
    draw_form(advisor, cell, words, bindings);
    if let Some(intel) = advisor.analysis.best_interpretation() {
        bindings.rows(Id::AdvisorFleet, target_fleet_list(words, intel));
    }
    draw_salvo_size(advisor, bindings);
    draw_ship_menu(advisor, cell, words, bindings);
    bindings.rows(Id::AdvisorLog, log_rows(advisor, words));
}

fn draw_form(advisor: &Advisor, cell: Option<Cell>, words: &Words, bindings: &mut Bindings) {
    let state = advisor.state();
    let has_entry = cell.is_some_and(|cell| state.entry(cell).is_some());
    let has_sounding = cell.is_some_and(|cell| state.last_sounding_at(cell).is_some());
    let question = if has_entry {
        msg::ADVISOR_CORRECT
    } else {
        msg::ADVISOR_ANSWER
    };
    let cell_name = match cell {
        Some(cell) => words.cell(advisor.rules(), cell),
        None => "…".into(),
    };
    bindings.text(Id::AdvisorQuestion, &words.say(question, [&cell_name]));
    bindings.value(Id::AdvisorBox, &advisor.form.typed_cell);
    bindings.show_if(Id::AdvisorRemove, has_entry || has_sounding);

    let has_sonar = advisor.rules().weapons().count(Weapon::Sonar) > 0;
    bindings.show_if(Id::AdvisorSonar, has_sonar);
    draw_weapon_buttons(advisor, bindings);
    bindings.show_if(Id::AdvisorEndSalvo, state.salvo.is_some());
}

/// Draws a button for each of the bomb and the torpedo, while one is left.
fn draw_weapon_buttons(advisor: &Advisor, bindings: &mut Bindings) {
    let stock = advisor.state().stock(advisor.rules());
    let buttons = [
        (Id::AdvisorBomb, Weapon::Bomb),
        (Id::AdvisorTorpedo, Weapon::Torpedo),
    ];
    for (button, weapon) in buttons {
        bindings.show_if(button, stock.count(weapon) > 0);
    }
    let is_any_left = buttons.iter().any(|&(_, weapon)| stock.count(weapon) > 0);
    bindings.show_if(Id::AdvisorWeapons, is_any_left);
}

/// Draws the menu for the number of ships that the player has left, under salvo rules.
fn draw_salvo_size(advisor: &Advisor, bindings: &mut Bindings) {
    if advisor.rules().turn() != Turn::Salvo {
        return;
    }
    let counts = (1..=advisor.rules().ships().len())
        .rev()
        .map(|count| count.to_string());
    bindings.show(Id::AdvisorSalvoSize);
    bindings.rows(
        Id::AdvisorAfloat,
        counts
            .map(|count| Bindings::option(&count, &count))
            .collect(),
    );
    bindings.value(Id::AdvisorAfloat, &advisor.game.ships_afloat().to_string());
}

fn draw_ship_menu(advisor: &Advisor, cell: Option<Cell>, words: &Words, bindings: &mut Bindings) {
    let rules = advisor.rules();
    let no_ship_label = if rules.named() == Naming::Hit {
        msg::CHOOSE_SHIP
    } else {
        msg::SHIP_THAT_FITS
    };
    let mut options = vec![Bindings::option("", &words.get(no_ship_label))];
    for ship in 0..rules.ships().len() {
        if advisor.is_ship_in_menu(ship, cell) {
            options.push(Bindings::option(
                &ship.to_string(),
                &words.ship(rules, ship),
            ));
        }
    }
    let selected = match advisor.current_ship(cell) {
        Some(ship) => ship.to_string(),
        None => String::new(),
    };
    bindings.rows(Id::AdvisorShip, options);
    bindings.value(Id::AdvisorShip, &selected);
}

fn draw_board(
    advisor: &Advisor,
    cell: Option<Cell>,
    cx: &Context,
    bindings: &mut Bindings,
) -> Board {
    let mut board = match advisor.analysis.best_interpretation() {
        Some(intel) => BoardBuilder::from_intel(cx.words(), intel, cx.shaded(intel)),
        None => paint_entries(advisor, cx.words()),
    };
    if let Some(chances) = advisor.analysis.chances() {
        bindings.rows(Id::AdvisorLegend, board.draw_odds(chances));
    }
    if let Some(strike) = advisor.advised_strike()
        && let Some(intel) = advisor.analysis.best_interpretation()
    {
        board.show_advised_strike(intel, strike, msg::ADVISED_SHOT);
    } else {
        for advised in advisor.advised_cells() {
            board.add_class(advised, CellClass::Hint, Some(msg::ADVISED_SHOT));
        }
    }
    if let Some(cell) = cell {
        board.add_class(cell, CellClass::Taken, Some(msg::CELL_SELECTED));
    }
    board.finish(BoardName::Advisor)
}

/// Paints the entries as they were entered. They stay visible when no interpretation fits, so that the player can
/// correct them.
fn paint_entries<'a>(advisor: &'a Advisor, words: &'a Words) -> BoardBuilder<'a> {
    let mut board = BoardBuilder::new(words, advisor.rules(), CellState::Unknown);
    for entry in &advisor.state().entries {
        let cell_state = match entry.answer {
            SpokenAnswer::Miss => CellState::Miss,
            SpokenAnswer::Hit | SpokenAnswer::Sunk => CellState::Hit,
        };
        board.fill(CellSet::from(entry.cell), cell_state);
        if entry.answer == SpokenAnswer::Sunk {
            board.add_class(entry.cell, CellClass::Sinking, Some(msg::CELL_SINKING));
        }
    }
    board
}

fn log_rows(advisor: &Advisor, words: &Words) -> Vec<Bindings> {
    let state = advisor.state();
    let mut rows = Vec::new();
    for (index, &entry) in state.entries.iter().enumerate() {
        rows.push(entry_row(advisor, entry, index + 1, words));
    }
    // The last sounding goes in first, so that it does not shift the places of the earlier ones.
    for sounding in state.soundings.iter().rev() {
        let volley = Volley {
            side: Side::First,
            shots: Vec::new(),
            strike: Some(Strike::Sonar(sounding.centre)),
            echo: Some(sounding.found),
        };
        let row = strike_row(words, advisor.rules(), "", &volley).unwrap_or_default();
        rows.insert(sounding.after, row);
    }
    rows
}

fn entry_row(advisor: &Advisor, entry: Entry, number: usize, words: &Words) -> Bindings {
    let cell = entry.cell;
    let ship = entry.ship.or_else(|| advisor.analysis.ship_sunk_at(cell));
    let answer = match entry.answer {
        SpokenAnswer::Miss => Answer::Miss,
        SpokenAnswer::Hit => Answer::Hit(ship),
        SpokenAnswer::Sunk => Answer::Sunk(ship.unwrap_or_default()),
    };
    let shot = Shot { cell, answer };
    let mut row = log_row(words, advisor.rules(), &number.to_string(), shot);
    // If no interpretation fits, the ship is unknown, and the row says only that one sank.
    if entry.answer == SpokenAnswer::Sunk && ship.is_none() {
        row.0
            .retain(|binding| binding.element != Class::What.into());
        row.text(Class::What, &words.get(msg::SUNK));
    }
    row
}
