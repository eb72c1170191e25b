//! Mouse and touch: clicks, right-clicks and long presses, hovering and dragging.

use std::cell::Cell as StdCell;

use battleship::app::markup::Action;
use battleship::app::{BoardName, Gesture, Input};
use battleship::model::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::dom::{self, target};
use super::{
    board, controls, focus, ignores_second_click, is_aiming, is_arranging, keyboard, send, sound,
};

const LONG_PRESS_MILLISECONDS: u32 = 450;
/// Browsers count taps differently, so a double tap is told by time and distance.
const DOUBLE_TAP_MILLISECONDS: f64 = 350.0;
/// A button is larger than a cell, and nobody hurries from one to the next, so a slower and looser pair of taps counts.
const BUTTON_DOUBLE_TAP_MILLISECONDS: f64 = 600.0;
const BUTTON_DOUBLE_TAP_PIXELS: i32 = 24;
/// A pointer that has moved no further than this counts as still.
const STILL_PIXELS: i32 = 14;
/// The smallest target that WCAG 2.2 allows.
const SMALL_CELL_PIXELS: f64 = 24.0;

/// Where the pointer was, and when.
#[derive(Clone, Copy, Default)]
struct Point {
    x: i32,
    y: i32,
    time: f64,
}

#[derive(Clone, Copy, Default)]
struct Click {
    point: Point,
    is_on_button: bool,
}

/// What the present press of a button or finger is turning into.
#[derive(Clone, Copy, Default, PartialEq)]
enum Press {
    #[default]
    Plain,
    /// A finger rests on an enemy cell, and will mark it if it stays.
    MayBeLong(Cell),
    /// The pointer is down on a cell from which a drag moves or places a ship.
    MayBeDrag(Cell),
    Dragging,
    /// The pointer is down on a cell of the puzzle, and paints if it moves to another.
    MayBePaint(Cell),
    /// The pointer is painting the puzzle, and was last over this cell.
    Painting(Cell),
    /// The press has had its effect, so the click or menu that ends it must have none.
    Handled,
}

thread_local! {
    static PRESS: StdCell<Press> = StdCell::default();
    static PRESS_START: StdCell<Point> = StdCell::default();
    static LAST_CLICK: StdCell<Click> = StdCell::default();
    static HOVERED: StdCell<Option<(BoardName, Cell)>> = StdCell::default();
}

impl Point {
    fn of(event: &MouseEvent) -> Point {
        Point {
            x: event.client_x(),
            y: event.client_y(),
            time: event.time_stamp(),
        }
    }

    fn is_within(self, element: &Element) -> bool {
        let frame = element.get_bounding_client_rect();
        (frame.left()..frame.right()).contains(&self.x.into())
            && (frame.top()..frame.bottom()).contains(&self.y.into())
    }

    fn distance_to(self, other: Point) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }
}

pub fn listen() {
    dom::listen("pointerdown", |event| on_down(event.unchecked_ref()));
    dom::listen("pointermove", |event| on_move(event.unchecked_ref()));
    dom::listen("pointerup", |event| {
        on_release(own_cell_under(event.unchecked_ref()))
    });
    dom::listen("pointercancel", |_| on_release(None));
    dom::listen("click", |event| on_click(event.unchecked_ref()));
    dom::listen("mousedown", |event| on_mouse_down(event.unchecked_ref()));
    dom::listen("contextmenu", on_context_menu);
}

/// Tells the controller which cell the pointer or the focus is on, if that board shows a preview there.
pub fn hover(over: Option<(BoardName, Cell)>) {
    let over = over.filter(|&(board, _)| shows_preview(board));
    let before = HOVERED.replace(over);
    if over == before {
        return;
    }
    if let Some((board, cell)) = over {
        send(Input::Board(board, Gesture::Hover(Some(cell))));
    } else if let Some((board, _)) = before {
        send(Input::Board(board, Gesture::Hover(None)));
    }
}

fn shows_preview(board: BoardName) -> bool {
    if board == BoardName::Own {
        is_arranging()
    } else {
        is_aiming()
    }
}

fn on_down(event: &PointerEvent) {
    let start = Point::of(event);
    let is_touch = event.pointer_type() != "mouse";
    let pressed = board::cell_of(event);
    focus::note_input(is_touch);
    keyboard::note_pointer(pressed);
    PRESS_START.set(start);
    PRESS.set(Press::Plain);

    let Some((board, cell)) = pressed else { return };
    if event.button() != 0 || !event.is_primary() {
        return;
    }
    if board == BoardName::Own && target(event, ".movable, .drawable").is_some() {
        PRESS.set(Press::MayBeDrag(cell));
    } else if target(event, "[data-paintable]").is_some() {
        PRESS.set(Press::MayBePaint(cell));
    } else if board == BoardName::Target && is_touch {
        PRESS.set(Press::MayBeLong(cell));
        dom::after(LONG_PRESS_MILLISECONDS, move || {
            if PRESS.get() == Press::MayBeLong(cell) && PRESS_START.get().time == start.time {
                PRESS.set(Press::Handled);
                send(Input::Board(BoardName::Target, Gesture::Mark(cell)));
            }
        });
    }
}

/// Carries a drag on the puzzle on to the cell under the pointer. Off the board it stays where it last was.
fn paint(event: &PointerEvent, last: Cell) {
    let Some((BoardName::Puzzle, cell)) = cell_under(event) else {
        return;
    };
    if cell == last || !event.is_primary() {
        return;
    }
    if let Press::MayBePaint(start) = PRESS.get() {
        if Point::of(event).distance_to(PRESS_START.get()) <= STILL_PIXELS {
            return;
        }
        send(Input::Board(BoardName::Puzzle, Gesture::Grab(start)));
    }
    PRESS.set(Press::Painting(cell));
    send(Input::Board(BoardName::Puzzle, Gesture::Hover(Some(cell))));
}

fn on_move(event: &PointerEvent) {
    if let Press::MayBePaint(last) | Press::Painting(last) = PRESS.get() {
        return paint(event, last);
    }
    let own_cell = own_cell_under(event);
    if Point::of(event).distance_to(PRESS_START.get()) > STILL_PIXELS {
        if let Press::MayBeLong(_) = PRESS.get() {
            PRESS.set(Press::Plain);
        } else if let Press::MayBeDrag(grabbed) = PRESS.get()
            && own_cell != Some(grabbed)
        {
            PRESS.set(Press::Dragging);
            send(Input::Board(BoardName::Own, Gesture::Grab(grabbed)));
        }
    }
    if PRESS.get() != Press::Dragging && event.pointer_type() != "mouse" {
        return;
    }
    if is_arranging() {
        hover(own_cell.map(|cell| (BoardName::Own, cell)));
    } else {
        hover(board::cell_of(event));
    }
}

fn on_release(own_cell: Option<Cell>) {
    match PRESS.get() {
        Press::Dragging => {
            PRESS.set(Press::Handled);
            HOVERED.set(None);
            send(Input::Board(BoardName::Own, Gesture::Drop(own_cell)));
        }
        Press::Painting(cell) => {
            PRESS.set(Press::Handled);
            send(Input::Board(BoardName::Puzzle, Gesture::Drop(Some(cell))));
        }
        Press::Handled => {}
        _ => PRESS.set(Press::Plain),
    }
}

/// A click that will be ignored must not move the focus or select text either.
fn on_mouse_down(event: &MouseEvent) {
    let is_second = event.detail() > 1;
    if is_second && target(event, "input, textarea").is_none() && ignores_second_click() {
        event.prevent_default();
    }
}

fn on_context_menu(event: &Event) {
    let Some((board, cell)) = board::cell_of(event) else {
        return;
    };
    event.prevent_default();
    if !matches!(board, BoardName::Target | BoardName::Puzzle)
        || matches!(PRESS.get(), Press::Painting(_))
    {
        return;
    }
    // Android raises this for a long press too, before or after the timer, and Safari follows it with a click.
    let was_handled = PRESS.replace(Press::Handled) == Press::Handled;
    if !(was_handled && focus::by_touch()) {
        send(Input::Board(board, Gesture::Mark(cell)));
    }
}

fn on_click(event: &MouseEvent) {
    let point = Point::of(event);
    let button = target(event, "[data-action]");
    let is_on_button = button.is_some();
    let is_second = is_second_click(
        event,
        LAST_CLICK.replace(Click {
            point,
            is_on_button,
        }),
    );
    // A click with no count comes from the keyboard or a screen reader.
    let by_pointer = event.detail() > 0 || event.ctrl_key();
    let was_handled = PRESS.take() == Press::Handled;
    if (was_handled && by_pointer) || (is_second && ignores_second_click()) {
        return event.prevent_default();
    }
    sound::wake();
    if let Some(button) = button {
        controls::press(&button);
    } else if by_pointer && target(event, "#menu").is_some_and(|menu| !point.is_within(&menu)) {
        // The click is on the menu's backdrop. `closedby` would handle it, but Safari lacks that.
        controls::run(Action::Close);
    } else if let Some((board, cell)) = board::cell_of(event) {
        let small = focus::by_touch() && target(event, "td").is_some_and(|node| is_small(&node));
        send(Input::Board(board, Gesture::Click { cell, small }));
    }
}

/// Returns whether a click is the second of a double click or a double tap.
fn is_second_click(event: &MouseEvent, last: Click) -> bool {
    if !focus::by_touch() {
        return event.detail() > 1;
    }
    let point = Point::of(event);
    let (pixels, milliseconds) = if last.is_on_button {
        (BUTTON_DOUBLE_TAP_PIXELS, BUTTON_DOUBLE_TAP_MILLISECONDS)
    } else {
        (STILL_PIXELS, DOUBLE_TAP_MILLISECONDS)
    };
    event.detail() > 0
        && point.distance_to(last.point) <= pixels
        && point.time - last.point.time < milliseconds
}

/// Returns the cell of the player's own board that is under the pointer while ships are being placed.
fn own_cell_under(event: &MouseEvent) -> Option<Cell> {
    if !is_arranging() {
        return None;
    }
    match cell_under(event)? {
        (BoardName::Own, cell) => Some(cell),
        _ => None,
    }
}

/// Returns the cell under the pointer. It goes by position, since a touch keeps sending its events to the cell where it began.
fn cell_under(event: &MouseEvent) -> Option<(BoardName, Cell)> {
    let point = Point::of(event);
    board::locate(&dom::document().element_from_point(point.x as f32, point.y as f32)?)
}

fn is_small(cell: &Element) -> bool {
    cell.get_bounding_client_rect().width() < SMALL_CELL_PIXELS
}
