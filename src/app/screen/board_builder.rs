//! Builds a [`Board`] layer by layer: first the cells' states, then ships, highlights and text.

use super::{
    Bindings, Board, BoardCell, BoardName, BoardShip, CellClass, CellState, Drawing, ElementRef,
    ShipStyle, islands,
};
use crate::app::language::{Msg, Words, msg};
use crate::engine::coach::Chances;
use crate::model::{Answer, Cell, CellSet, Fleet, Intel, Place, Rules, Strike};

/// The five shades of a heat map, from the lowest value to the highest.
const SHADES: [CellClass; 5] = [
    CellClass::Heat1,
    CellClass::Heat2,
    CellClass::Heat3,
    CellClass::Heat4,
    CellClass::Heat5,
];

/// A builder for a [`Board`]. Each call paints over the earlier ones, and [`BoardBuilder::finish`] returns the board.
pub struct BoardBuilder<'a> {
    words: &'a Words,
    rules: &'a Rules,
    cells: Vec<PaintedCell>,
    ships: Vec<Option<BoardShip>>,
}

/// What has been painted on one cell so far.
#[derive(Clone)]
struct PaintedCell {
    state: CellState,
    /// The ship that is known to lie here.
    ship: Option<usize>,
    /// The words that tell a screen reader what the classes show.
    notes: Vec<String>,
    text: String,
    classes: Vec<CellClass>,
}

impl<'a> BoardBuilder<'a> {
    /// Begins a board on which every cell but the islands has this state.
    pub fn new(words: &'a Words, rules: &'a Rules, state: CellState) -> BoardBuilder<'a> {
        let blank = PaintedCell {
            state,
            ship: None,
            notes: Vec::new(),
            text: String::new(),
            classes: Vec::new(),
        };
        let mut board = BoardBuilder {
            words,
            rules,
            cells: vec![blank; rules.board().len()],
            ships: vec![None; rules.ships().len() + 1],
        };
        board.fill(rules.islands(), CellState::Island);
        board
    }

    /// Begins a board that shows what a shooter knows. The `shaded` cells are shown as sure to be empty.
    pub fn from_intel(words: &'a Words, intel: &'a Intel, shaded: CellSet) -> BoardBuilder<'a> {
        let mut board = BoardBuilder::new(words, intel.rules(), CellState::Unknown);
        board.fill(shaded, CellState::Clear);
        board.shots(intel);
        let mut echo_cells = CellSet::EMPTY;
        for echo in intel.echoes() {
            echo_cells |= echo;
        }
        for cell in echo_cells.iter() {
            board.add_class(cell, CellClass::Echo, Some(msg::CELL_ECHO));
        }
        board
    }

    pub fn fill(&mut self, cells: CellSet, state: CellState) {
        for cell in cells.iter() {
            self.cell_mut(cell).state = state;
        }
    }

    /// Sets a cell's state, unless the cell already shows something.
    pub fn fill_if_unknown(&mut self, cell: Cell, state: CellState) {
        if self.rules.contains(cell) && self.cell_mut(cell).state == CellState::Unknown {
            self.cell_mut(cell).state = state;
        }
    }

    /// Adds a CSS class to a cell, and a note for screen readers. A cell off the board is ignored.
    pub fn add_class(&mut self, cell: Cell, class: CellClass, note: Option<Msg<0>>) {
        if !self.rules.contains(cell) {
            return;
        }
        self.cell_mut(cell).classes.push(class);
        if let Some(note) = note {
            let note = self.words.get(note);
            self.cell_mut(cell).notes.push(note);
        }
    }

    /// Prints a text in a cell.
    pub fn write(&mut self, cell: Cell, text: String) {
        self.cell_mut(cell).text = text;
    }

    /// Draws a ship. Hits that are already painted stay visible, unless the ship is sunk.
    pub fn ship(&mut self, ship: usize, place: Place, look: ShipStyle) {
        let drawing = Drawing::of(self.rules, ship);
        self.ships[ship] = Some(BoardShip {
            place,
            drawing,
            look,
        });
        for cell in place.iter() {
            let painted = self.cell_mut(cell);
            painted.ship = Some(ship);
            if look == ShipStyle::Sunk {
                painted.state = CellState::Sunk;
            } else if painted.state != CellState::Hit {
                painted.state = CellState::Ship;
            }
        }
    }

    /// Draws a whole fleet. `intel` belongs to whoever fires at it, and `afloat` is the style of the ships not sunk.
    pub fn fleet(&mut self, fleet: Option<&Fleet>, intel: &Intel, afloat: ShipStyle) {
        let Some(fleet) = fleet else {
            return;
        };
        for (ship, &place) in fleet.places().iter().enumerate() {
            let look = if intel.is_sunk(ship) {
                ShipStyle::Sunk
            } else {
                afloat
            };
            self.ship(ship, place, look);
        }
    }

    /// Draws a faint ship where one would be put, if the place has its length and lies on the board.
    pub fn ghost_ship(&mut self, ship: usize, place: Place) {
        if place.length() != self.rules.ships()[ship] || !self.rules.contains(place.end()) {
            return;
        }
        let ghost_slot = self.rules.ships().len();
        self.ships[ghost_slot] = Some(BoardShip {
            place,
            drawing: Drawing::of(self.rules, ship),
            look: ShipStyle::Ghost,
        });
    }

    /// Draws a shooter's hits and misses, and the sunk ships whose places follow from them.
    pub fn shots(&mut self, intel: &Intel) {
        self.fill(intel.misses(), CellState::Miss);
        self.fill(intel.hits(), CellState::Hit);
        for shot in intel.shots() {
            match shot.answer {
                Answer::Hit(Some(ship)) if !intel.is_sunk(ship) => {
                    self.write(shot.cell, self.words.badge(self.rules, ship));
                    self.cell_mut(shot.cell).ship = Some(ship);
                }
                Answer::Sunk(ship) => match intel.wreck(ship) {
                    Some(place) => self.ship(ship, place, ShipStyle::Sunk),
                    None => self.add_class(shot.cell, CellClass::Sinking, Some(msg::CELL_SINKING)),
                },
                Answer::Hit(_) | Answer::Miss => {}
            }
        }
    }

    /// Highlights the cells that the coach's explanation refers to.
    pub fn highlight_reason(&mut self, cells: CellSet) {
        for cell in cells.iter() {
            self.add_class(cell, CellClass::Why, Some(msg::CELL_WHY));
        }
    }

    /// Points at where to use a weapon, and highlights the open cells that it would reach.
    pub fn show_advised_strike(&mut self, intel: &Intel, strike: Strike, note: Msg<0>) {
        let cell = strike.cell(self.rules);
        let reach: CellSet = strike.reach(self.rules).into_iter().collect();
        self.highlight_reason(reach & intel.unfired());
        self.add_class(cell, CellClass::Hint, Some(note));
    }

    /// Draws a heat map. `values` has one number for each cell, row by row.
    pub fn draw_heat_map(&mut self, values: &[u32]) {
        let lowest = values.iter().copied().min().unwrap_or(0);
        let highest = values.iter().copied().max().unwrap_or(0);
        for (painted, value) in self.cells.iter_mut().zip(values) {
            if painted.state == CellState::Island {
                continue;
            }
            let shade = ((value - lowest) * 5 / (highest - lowest + 1)) as usize;
            painted.classes.push(SHADES[shade]);
            painted.notes.push(format!("{}/5", shade + 1));
        }
    }

    /// Shows the odds as a heat map with a percentage in each cell, and returns the rows of its legend.
    pub fn draw_odds(&mut self, chances: &Chances) -> Vec<Bindings> {
        let best_chance = match chances.ranked.first() {
            Some(&(_, chance)) => chance.max(1),
            None => 1,
        };
        for &(cell, chance) in &chances.ranked {
            let note = self.words.chance(chance, chances.exact);
            let painted = self.cell_mut(cell);
            painted.notes.push(note);
            if chance > 0 && matches!(painted.state, CellState::Unknown | CellState::Aimed) {
                let shade = (chance * 5).div_ceil(best_chance) as usize - 1;
                self.add_class(cell, SHADES[shade], None);
                self.write(cell, Words::percent_number(chance));
            }
        }
        odds_legend(best_chance, chances.exact, self.words)
    }

    pub fn finish(self, name: BoardName) -> Board {
        let BoardBuilder { words, rules, .. } = self;
        let notation = words.notation(rules);
        let mut cells = Vec::new();
        for (cell, painted) in rules.board().iter().zip(self.cells) {
            let mut label = vec![notation.name(cell), words.get(painted.state.label())];
            if let Some(ship) = painted.ship {
                label.push(words.ship(rules, ship));
            }
            label.extend(painted.notes);
            cells.push(BoardCell {
                state: painted.state,
                label: words.list(&label),
                text: painted.text,
                classes: painted.classes,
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
            land: [
                islands::outline_path(rules.islands()),
                islands::hills_path(rules.islands()),
            ],
        }
    }

    fn cell_mut(&mut self, cell: Cell) -> &mut PaintedCell {
        let index = usize::from(cell.row) * usize::from(self.rules.cols()) + usize::from(cell.col);
        &mut self.cells[index]
    }
}

/// Returns a row for each shade with its highest percentage, and a row that says whether the odds are exact.
fn odds_legend(best_chance: u32, exact: bool, words: &Words) -> Vec<Bindings> {
    let mut legend = Vec::new();
    for (fifths, shade) in (1..).zip(SHADES) {
        let mut row = Bindings::line(&Words::percent_number(best_chance * fifths / 5));
        row.attribute(ElementRef::Root, "class", shade.as_ref());
        legend.push(row);
    }
    let caption = if exact {
        msg::LEGEND_EXACT
    } else {
        msg::LEGEND_ESTIMATED
    };
    legend.push(Bindings::line(&words.get(caption)));
    legend
}
