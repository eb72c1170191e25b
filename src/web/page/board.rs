//! The lettered tables, and the ships drawn under them.

use web_sys::Element;

use super::dom::{self, append, attribute, by_id, by_name, closest, find, set, set_text, unset};
use battleship::app::BoardName;
use battleship::app::screen::{Board, BoardCell, BoardShip};
use battleship::model::{Cell, Direction};

/// The side of a cell in the ship drawings.
const UNIT: usize = 40;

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
        let [table, sea] = ["table", "svg"]
            .map(|tag| find(&frame, tag).expect("a board has a table and a drawing"));
        let (rows, cols) = (board.row_labels.len(), board.col_labels.len());
        for (name, count) in [("--rows", rows), ("--cols", cols)] {
            let _ = dom::html(&frame)
                .style()
                .set_property(name, &count.to_string());
        }
        set(
            &sea,
            "viewBox",
            &format!("0 0 {} {}", cols * UNIT, rows * UNIT),
        );

        let top = append(&append(&table, "thead"), "tr");
        append(&top, "td");
        let mut headings: Vec<Element> = (0..cols).map(|_| heading(&top, "col")).collect();
        let (body, mut cells) = (append(&table, "tbody"), Vec::new());
        for row in 0..rows {
            let line = append(&body, "tr");
            headings.push(heading(&line, "row"));
            for col in 0..cols {
                let cell = append(&line, "td");
                set(&cell, "role", "gridcell");
                set(&cell, "tabindex", if cells.is_empty() { "0" } else { "-1" });
                set(&cell, "data-row", &row.to_string());
                set(&cell, "data-col", &col.to_string());
                cells.push(cell);
            }
        }
        let blank = Board {
            name: board.name,
            row_labels: Vec::new(),
            col_labels: Vec::new(),
            cells: Vec::new(),
            ships: Vec::new(),
            land: board.land.clone(),
        };
        draw_land(&sea, &board.land);
        let ships = board.ships.iter().map(|_| append(&sea, "g")).collect();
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

    /// Whether these nodes can show that board.
    pub fn fits(&self, board: &Board) -> bool {
        let shape = |board: &Board| {
            (
                board.name,
                board.row_labels.len(),
                board.col_labels.len(),
                board.ships.len(),
            )
        };
        shape(&self.drawn) == shape(board) && self.drawn.land == board.land
    }

    pub fn patch(&mut self, board: Board) {
        if board.col_labels != self.drawn.col_labels || board.row_labels != self.drawn.row_labels {
            for (heading, label) in self
                .headings
                .iter()
                .zip(board.col_labels.iter().chain(&board.row_labels))
            {
                set_text(heading, label);
            }
        }
        for (position, (node, cell)) in self.cells.iter().zip(&board.cells).enumerate() {
            if self.drawn.cells.get(position) != Some(cell) {
                draw_cell(node, cell);
            }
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

/// The board and the cell that an element lies in.
pub fn locate(element: &Element) -> Option<(BoardName, Cell)> {
    let node = closest(element, "[data-row]")?;
    let board = attribute(&closest(&node, "table")?, "data-board")
        .parse::<BoardName>()
        .ok()?;
    let [row, col] =
        ["data-row", "data-col"].map(|name| attribute(&node, name).parse::<u32>().ok());
    Some((board, Cell::new(row? as u8, col? as u8)))
}

fn heading(line: &Element, scope: &str) -> Element {
    let heading = append(line, "th");
    set(&heading, "scope", scope);
    heading
}

fn draw_cell(node: &Element, cell: &BoardCell) {
    set(node, "data-state", cell.state.as_ref());
    set(node, "aria-label", &cell.label);
    set_text(node, &cell.text);
    let classes: Vec<&str> = cell.looks.iter().map(|look| look.as_ref()).collect();
    if classes.is_empty() {
        unset(node, "class")
    } else {
        set(node, "class", &classes.join(" "))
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
    let Some(BoardShip {
        place,
        drawing,
        look,
    }) = ship
    else {
        return;
    };
    let (x, y) = (
        usize::from(place.start().col) * UNIT,
        usize::from(place.start().row) * UNIT,
    );
    let placed = append(slot, "g");
    let transform = match place.direction() {
        Direction::Across => format!("translate({x} {y})"),
        Direction::Down => format!("translate({} {y}) rotate(90)", x + UNIT),
    };
    set(&placed, "transform", &transform);
    let picture = append(&placed, "use");
    set(&picture, "href", drawing.as_ref());
    set(&picture, "data-look", look.as_ref());
}
