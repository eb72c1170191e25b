//! The lettered tables, and the ships drawn under them.

use battleship::app::screen::{Board, BoardCell, BoardShip, CELL_SIZE};
use battleship::app::{BoardName, Impact};
use battleship::model::{Cell, Direction};
use web_sys::{Element, Event};

use super::dom::{self, append, attribute, by_name, closest, find, find_all, set, set_text, unset};

/// The nodes of one board. Dropping it empties them.
pub struct Table {
    drawn: Board,
    table: Element,
    sea: Element,
    headings: Vec<Element>,
    cells: Vec<Element>,
    ships: Vec<Element>,
}

impl Table {
    pub fn build(board: Board) -> Table {
        let frame = by_name(&format!("{}-board", board.name.as_ref()));
        let table = find(&frame, "table").expect("a board has a table");
        let sea = find(&frame, "svg").expect("a board has a drawing");
        let rows = board.row_labels.len();
        let cols = board.col_labels.len();
        let style = dom::html(&frame).style();
        let _ = style.set_property("--rows", &rows.to_string());
        let _ = style.set_property("--cols", &cols.to_string());
        set(
            &sea,
            "viewBox",
            &format!(
                "0 0 {} {}",
                cols as u32 * CELL_SIZE,
                rows as u32 * CELL_SIZE
            ),
        );

        let cells = build_grid(&table, rows, cols);
        draw_land(&sea, &board.land);
        let ships = board.ships.iter().map(|_| append(&sea, "g")).collect();
        let blank = Board {
            name: board.name,
            row_labels: Vec::new(),
            col_labels: Vec::new(),
            cells: Vec::new(),
            ships: Vec::new(),
            land: board.land.clone(),
        };
        let headings = find_all(&table, "th");
        let mut built = Table {
            drawn: blank,
            table,
            sea,
            headings,
            cells,
            ships,
        };
        built.patch(board);
        built
    }

    /// Returns whether these nodes can show that board.
    pub fn fits(&self, board: &Board) -> bool {
        let drawn = &self.drawn;
        drawn.name == board.name
            && drawn.row_labels.len() == board.row_labels.len()
            && drawn.col_labels.len() == board.col_labels.len()
            && drawn.ships.len() == board.ships.len()
            && drawn.land == board.land
    }

    /// Returns the cells on this board that an impact has struck, and the drawings and cells of the ships that it has sunk.
    pub fn struck_by(&self, impact: &Impact) -> Vec<Element> {
        let mut elements = Vec::new();
        if impact.board != self.drawn.name {
            return elements;
        }
        let mut cells = impact.cells.clone();
        for &ship in &impact.sunk {
            // A wreck is not drawn while its place is in doubt.
            if let Some(Some(wreck)) = self.drawn.ships.get(ship) {
                elements.extend(find(&self.ships[ship], "use"));
                cells.extend(wreck.place.iter());
            }
        }
        for cell in cells {
            let position =
                usize::from(cell.row) * self.drawn.col_labels.len() + usize::from(cell.col);
            elements.extend(self.cells.get(position).cloned());
        }
        elements
    }

    pub fn patch(&mut self, board: Board) {
        if board.col_labels != self.drawn.col_labels || board.row_labels != self.drawn.row_labels {
            let labels = board.col_labels.iter().chain(&board.row_labels);
            for (heading, label) in self.headings.iter().zip(labels) {
                set_text(heading, label);
            }
        }
        for (position, (node, cell)) in self.cells.iter().zip(&board.cells).enumerate() {
            patch_cell(node, self.drawn.cells.get(position), cell);
        }
        for (position, (node, &ship)) in self.ships.iter().zip(&board.ships).enumerate() {
            if self.drawn.ships.get(position).copied().flatten() != ship {
                draw_ship(node, ship);
            }
        }
        self.drawn = board;
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        set_text(&self.table, "");
        set_text(&self.sea, "");
    }
}

/// Returns the board and the cell that an element lies in.
pub fn locate(element: &Element) -> Option<(BoardName, Cell)> {
    let node = closest(element, "[data-row]")?;
    let board = attribute(&closest(&node, "table")?, "data-board")
        .parse()
        .ok()?;
    let row = attribute(&node, "data-row").parse().ok()?;
    let col = attribute(&node, "data-col").parse().ok()?;
    Some((board, Cell::new(row, col)))
}

/// Returns the board and the cell at which an event is aimed.
pub fn cell_of(event: &Event) -> Option<(BoardName, Cell)> {
    locate(&dom::target(event, "[data-row]")?)
}

/// Fills an empty table with blank headings and cells, and returns the cells row by row.
fn build_grid(table: &Element, rows: usize, cols: usize) -> Vec<Element> {
    let top = append(&append(table, "thead"), "tr");
    append(&top, "td");
    for _ in 0..cols {
        set(&append(&top, "th"), "scope", "col");
    }

    // Every call into the DOM adds to the start-up time, so one row is built and the others are copies.
    let body = append(table, "tbody");
    let first_row = append(&body, "tr");
    set(&append(&first_row, "th"), "scope", "row");
    for col in 0..cols {
        let cell = append(&first_row, "td");
        set(&cell, "role", "gridcell");
        set(&cell, "tabindex", "-1");
        set(&cell, "data-col", &col.to_string());
    }
    for _ in 1..rows {
        dom::append_copy(&body, &first_row);
    }

    let cells = find_all(&body, "td");
    for (position, cell) in cells.iter().enumerate() {
        set(cell, "data-row", &(position / cols).to_string());
    }
    set(&cells[0], "tabindex", "0");
    cells
}

/// Changes a cell's node from `old`, or from blank, to `new`.
fn patch_cell(node: &Element, old: Option<&BoardCell>, new: &BoardCell) {
    if old == Some(new) {
        return;
    }
    if old.is_some_and(|old| old.state != new.state) {
        // An animation that is still running belongs to what the cell held before.
        unset(node, "data-struck");
    }
    set(node, "data-state", new.state.as_ref());
    set(node, "aria-label", &new.label);
    if old.is_some() || !new.text.is_empty() {
        set_text(node, &new.text);
    }
    let classes: Vec<&str> = new.classes.iter().map(|class| class.as_ref()).collect();
    if !classes.is_empty() {
        set(node, "class", &classes.join(" "));
    } else if old.is_some() {
        unset(node, "class");
    }
}

fn draw_land(sea: &Element, [outline, hills]: &[String; 2]) {
    if outline.is_empty() {
        return;
    }
    let land = append(sea, "g");
    set(&land, "class", "land");
    for (layer, path) in [
        ("shoal", outline),
        ("coast", outline),
        ("sand", outline),
        ("hills", hills),
    ] {
        let drawn = append(&land, "path");
        set(&drawn, "class", layer);
        set(&drawn, "d", path);
    }
}

fn draw_ship(slot: &Element, ship: Option<BoardShip>) {
    set_text(slot, "");
    let Some(ship) = ship else { return };
    let x = u32::from(ship.place.start().col) * CELL_SIZE;
    let y = u32::from(ship.place.start().row) * CELL_SIZE;
    let placed = append(slot, "g");
    let transform = match ship.place.direction() {
        Direction::Across => format!("translate({x} {y})"),
        Direction::Down => format!("translate({} {y}) rotate(90)", x + CELL_SIZE),
    };
    set(&placed, "transform", &transform);
    let picture = append(&placed, "use");
    set(&picture, "href", ship.drawing.as_ref());
    set(&picture, "data-look", ship.look.as_ref());
}
