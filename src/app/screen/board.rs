//! A lettered board, painted in layers.

use super::land;
use super::{Drawing, Look, Part, Parts, ShipLook, State};
use crate::app::language::{Msg, Words, msg};
use crate::engine::coach::Chances;
use crate::model::{Answer, Cell, CellSet, Fleet, Intel, Place, Rules};

/// The steps of the heat map, which runs from nothing to the best chance on the board.
const HEAT_STEPS: [Look; 5] = [
    Look::Heat1,
    Look::Heat2,
    Look::Heat3,
    Look::Heat4,
    Look::Heat5,
];

/// The `data-board` of a table in index.html.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum BoardName {
    Target,
    Own,
    Review,
    Advisor,
    Preview,
    Hunted,
    Rival,
    Hiding,
    Opening,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub name: BoardName,
    pub row_labels: Vec<String>,
    pub col_labels: Vec<String>,
    /// In reading order.
    pub cells: Vec<BoardCell>,
    /// One for each ship of the rules, filled if it is in plain sight, and one for a ship being moved.
    pub ships: Vec<Option<BoardShip>>,
    /// The SVG paths of the islands, and of their hills.
    pub land: [String; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct BoardCell {
    pub state: State,
    /// What a screen reader says: the coordinate, the state and anything else shown.
    pub label: String,
    /// A figure or a badge.
    pub text: String,
    pub looks: Vec<Look>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardShip {
    pub place: Place,
    pub drawing: Drawing,
    pub look: ShipLook,
}

#[derive(Clone)]
struct Paint {
    state: State,
    ship: Option<usize>,
    notes: Vec<String>,
    text: String,
    looks: Vec<Look>,
}

pub struct Painter<'a> {
    words: &'a Words,
    rules: &'a Rules,
    cells: Vec<Paint>,
    ships: Vec<Option<BoardShip>>,
}

impl<'a> Painter<'a> {
    pub fn new(words: &'a Words, rules: &'a Rules, state: State) -> Painter<'a> {
        let paint = Paint {
            state,
            ship: None,
            notes: Vec::new(),
            text: String::new(),
            looks: Vec::new(),
        };
        let (cells, ships) = (
            vec![paint; rules.board().len()],
            vec![None; rules.ships().len() + 1],
        );
        let mut board = Painter {
            words,
            rules,
            cells,
            ships,
        };
        board.fill(rules.islands(), State::Island);
        board
    }

    pub fn fill(&mut self, cells: CellSet, state: State) {
        for cell in cells.iter() {
            self.at(cell).state = state;
        }
    }

    /// Leaves alone a cell that already shows something.
    pub fn fill_open(&mut self, cell: Cell, state: State) {
        if self.rules.contains(cell) && self.at(cell).state == State::Unknown {
            self.at(cell).state = state;
        }
    }

    /// Adds a look to a cell, and words for those who cannot see it.
    pub fn decorate(&mut self, cell: Cell, look: Look, note: Option<Msg<0>>) {
        if self.rules.contains(cell) {
            let note = note.map(|note| self.words.get(note));
            let paint = self.at(cell);
            paint.looks.push(look);
            paint.notes.extend(note);
        }
    }

    pub fn write(&mut self, cell: Cell, text: String) {
        self.at(cell).text = text;
    }

    /// Draws a ship over the shots already painted.
    pub fn ship(&mut self, ship: usize, place: Place, look: ShipLook) {
        self.ships[ship] = Some(BoardShip {
            place,
            drawing: Drawing::of(self.rules, ship),
            look,
        });
        for cell in place.iter() {
            let paint = self.at(cell);
            paint.ship = Some(ship);
            paint.state = match paint.state {
                _ if look == ShipLook::Sunk => State::Sunk,
                State::Hit => State::Hit,
                _ => State::Ship,
            };
        }
    }

    /// Shows a fleet as it truly lies. `intel` is that of whoever hunts it.
    pub fn fleet(&mut self, fleet: Option<&Fleet>, intel: &Intel, afloat: ShipLook) {
        for (ship, &place) in fleet.iter().flat_map(|fleet| fleet.places()).enumerate() {
            self.ship(
                ship,
                place,
                if intel.is_sunk(ship) {
                    ShipLook::Sunk
                } else {
                    afloat
                },
            );
        }
    }

    /// Points at the cells that a reason speaks of.
    pub fn explain(&mut self, cells: CellSet) {
        cells
            .iter()
            .for_each(|cell| self.decorate(cell, Look::Why, Some(msg::CELL_WHY)));
    }

    /// Shades every cell by a figure for each, in reading order, from the least to the greatest.
    pub fn shade(&mut self, map: &[u32]) {
        let (least, most) = map.iter().fold((u32::MAX, 0), |(least, most), &it| {
            (least.min(it), most.max(it))
        });
        for (paint, figure) in self
            .cells
            .iter_mut()
            .zip(map)
            .filter(|(paint, _)| paint.state != State::Island)
        {
            let step = ((figure - least) * 5 / (most - least + 1)) as usize;
            paint.looks.push(HEAT_STEPS[step]);
            paint.notes.push(format!("{}/5", step + 1));
        }
    }

    /// Shows where a ship would go, if that is its whole length on the board.
    pub fn ghost(&mut self, ship: usize, place: Place) {
        if place.length() == self.rules.ships()[ship] && self.rules.contains(place.end()) {
            self.ships[self.rules.ships().len()] = Some(BoardShip {
                place,
                drawing: Drawing::of(self.rules, ship),
                look: ShipLook::Ghost,
            });
        }
    }

    /// The answers that a shooter was given, and the wrecks that follow from them.
    pub fn shots(&mut self, intel: &Intel) {
        self.fill(intel.misses(), State::Miss);
        self.fill(intel.hits(), State::Hit);
        for shot in intel.shots() {
            match shot.answer {
                Answer::Hit(Some(ship)) if !intel.is_sunk(ship) => {
                    self.write(shot.cell, self.words.badge(self.rules, ship));
                    self.at(shot.cell).ship = Some(ship);
                }
                Answer::Sunk(ship) => match intel.wreck(ship) {
                    Some(place) => self.ship(ship, place, ShipLook::Sunk),
                    None => self.decorate(shot.cell, Look::Sinking, Some(msg::CELL_SINKING)),
                },
                _ => {}
            }
        }
    }

    /// A board as a shooter knows it, with these cells shaded as sure to be empty.
    pub fn known(words: &'a Words, intel: &'a Intel, shaded: CellSet) -> Painter<'a> {
        let mut board = Painter::new(words, intel.rules(), State::Unknown);
        board.fill(shaded, State::Clear);
        board.shots(intel);
        let heard = intel
            .echoes()
            .into_iter()
            .fold(CellSet::EMPTY, |all, echo| all | echo);
        heard
            .iter()
            .for_each(|cell| board.decorate(cell, Look::Echo, Some(msg::CELL_ECHO)));
        board
    }

    /// Shades the cells by their odds, and gives the rows of the legend.
    pub fn heat(&mut self, chances: &Chances) -> Vec<Parts> {
        let best = chances
            .ranked
            .first()
            .map_or(0, |&(_, chance)| chance)
            .max(1);
        for &(cell, chance) in &chances.ranked {
            let note = self.words.chance(chance, chances.exact);
            self.at(cell).notes.push(note);
            if chance > 0 && matches!(self.at(cell).state, State::Unknown | State::Aimed) {
                self.decorate(
                    cell,
                    HEAT_STEPS[(chance * 5).div_ceil(best) as usize - 1],
                    None,
                );
                self.write(cell, Words::percent_figure(chance));
            }
        }
        let mut legend = Vec::new();
        for (step, look) in (1..).zip(HEAT_STEPS) {
            let mut row = Parts::line(&Words::percent_figure(best * step / 5));
            row.attribute(Part::Root, "class", look.as_ref());
            legend.push(row);
        }
        legend.push(Parts::line(&self.words.get(if chances.exact {
            msg::LEGEND_EXACT
        } else {
            msg::LEGEND_ESTIMATED
        })));
        legend
    }

    pub fn finish(self, name: BoardName) -> Board {
        let (words, rules, notation) = (self.words, self.rules, self.words.notation(self.rules));
        let mut cells = Vec::new();
        for (
            cell,
            Paint {
                state,
                ship,
                notes,
                text,
                looks,
            },
        ) in rules.board().iter().zip(self.cells)
        {
            let mut label = vec![notation.name(cell), words.get(state.said())];
            label.extend(ship.map(|ship| words.ship(rules, ship)));
            label.extend(notes);
            cells.push(BoardCell {
                state,
                label: words.list(&label),
                text,
                looks,
            });
        }
        Board {
            name,
            row_labels: (0..rules.rows())
                .map(|row| notation.row_label(row))
                .collect(),
            col_labels: (0..rules.cols())
                .map(|col| notation.col_label(col))
                .collect(),
            cells,
            ships: self.ships,
            land: [land::outline(rules.islands()), land::hills(rules.islands())],
        }
    }

    fn at(&mut self, cell: Cell) -> &mut Paint {
        &mut self.cells
            [usize::from(cell.row) * usize::from(self.rules.cols()) + usize::from(cell.col)]
    }
}
