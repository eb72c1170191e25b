//! Mouse and touch: clicks, right-clicks and long presses, hovering and dragging.

use battleship::app::markup::Action;
use std::cell::Cell as Shared;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use super::dom::{self, target};
use super::{ask_app, board, controls, focus, is_aiming, is_arranging, keyboard, send, sound};
use battleship::app::{App, BoardName, Gesture, Input};
use battleship::model::Cell;

const LONG_PRESS_MILLISECONDS: u32 = 450;
/// Browsers count taps differently, so a double tap is told by time and distance.
const DOUBLE_TAP_MILLISECONDS: f64 = 350.0;
const STILL_PIXELS: i32 = 14;
/// The smallest target of WCAG 2.2.
const SMALL_CELL_PIXELS: f64 = 24.0;

#[derive(Clone, Copy, Default)]
struct Spot {
    x: i32,
    y: i32,
    time: f64,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Stroke {
    #[default]
    None,
    /// A finger rests on an enemy cell.
    Resting(Cell),
    /// A cell from which a drag moves or places a ship is pressed.
    Gripping(Cell),
    Dragging,
    /// It has done its work, so the click or menu that ends it must not.
    Spent,
}

thread_local! {
    static STROKE: Shared<Stroke> = Shared::default();
    static PRESSED: Shared<Spot> = Shared::default();
    static LAST_CLICK: Shared<Spot> = Shared::default();
    static HOVER: Shared<Option<(BoardName, Cell)>> = Shared::default();
}

impl Spot {
    fn of(event: &Event) -> Spot {
        let pointer: &MouseEvent = event.unchecked_ref();
        Spot {
            x: pointer.client_x(),
            y: pointer.client_y(),
            time: event.time_stamp(),
        }
    }

    fn is_within(self, element: &Element) -> bool {
        let frame = element.get_bounding_client_rect();
        (frame.left()..frame.right()).contains(&self.x.into())
            && (frame.top()..frame.bottom()).contains(&self.y.into())
    }

    fn is_near(self, other: Spot) -> bool {
        (self.x - other.x).abs().max((self.y - other.y).abs()) <= STILL_PIXELS
    }
}

pub fn listen() {
    dom::listen("pointerdown", press);
    dom::listen("pointermove", slide);
    dom::listen("pointerup", |event| release(own_cell_under(event)));
    dom::listen("pointercancel", |_| release(None));
    dom::listen("click", click);
    // A click that will be ignored must not move the focus or select text either.
    dom::listen("mousedown", |event| {
        let second = event.unchecked_ref::<MouseEvent>().detail() > 1;
        if second
            && target(event, "input, textarea").is_none()
            && ask_app(App::ignores_second_click)
        {
            event.prevent_default();
        }
    });
    dom::listen("contextmenu", |event| {
        let Some((board, cell)) = cell_of(event) else {
            return;
        };
        event.prevent_default();
        // Android raises this for a long press too, before or after the timer, and Safari follows it with a click.
        if board == BoardName::Target
            && !(STROKE.replace(Stroke::Spent) == Stroke::Spent && focus::by_touch())
        {
            send(Input::Board(BoardName::Target, Gesture::Mark(cell)));
        }
    });
}

/// Only a board that shows a preview is told.
pub fn hover(over: Option<(BoardName, Cell)>) {
    let over = over.filter(|&(board, _)| {
        if board == BoardName::Own {
            is_arranging()
        } else {
            is_aiming()
        }
    });
    let before = HOVER.replace(over);
    if let Some((board, _)) = over.or(before).filter(|_| over != before) {
        send(Input::Board(
            board,
            Gesture::Hover(over.map(|(_, cell)| cell)),
        ));
    }
}

fn press(event: &Event) {
    let pointer: &PointerEvent = event.unchecked_ref();
    let (spot, touch) = (Spot::of(event), pointer.pointer_type() != "mouse");
    focus::note_input(touch);
    PRESSED.set(spot);
    keyboard::note_pointer(cell_of(event));
    STROKE.set(
        match cell_of(event).filter(|_| pointer.button() == 0 && pointer.is_primary()) {
            Some((BoardName::Target, cell)) if touch => Stroke::Resting(cell),
            Some((BoardName::Own, cell)) if target(event, ".movable, .drawable").is_some() => {
                Stroke::Gripping(cell)
            }
            _ => Stroke::None,
        },
    );
    if let Stroke::Resting(cell) = STROKE.get() {
        dom::after(LONG_PRESS_MILLISECONDS, move || {
            if STROKE.get() == Stroke::Resting(cell) && PRESSED.get().time == spot.time {
                STROKE.set(Stroke::Spent);
                send(Input::Board(BoardName::Target, Gesture::Mark(cell)));
            }
        });
    }
}

fn slide(event: &Event) {
    let (under, moved) = (
        own_cell_under(event),
        !Spot::of(event).is_near(PRESSED.get()),
    );
    match STROKE.get() {
        Stroke::Resting(_) if moved => STROKE.set(Stroke::None),
        Stroke::Gripping(grip) if moved && under != Some(grip) => {
            STROKE.set(Stroke::Dragging);
            send(Input::Board(BoardName::Own, Gesture::Grab(grip)));
        }
        _ => {}
    }
    if STROKE.get() == Stroke::Dragging
        || event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse"
    {
        hover(
            under
                .map(|cell| (BoardName::Own, cell))
                .or_else(|| cell_of(event).filter(|_| !is_arranging())),
        );
    }
}

fn release(under: Option<Cell>) {
    match STROKE.get() {
        Stroke::Dragging => {
            STROKE.set(Stroke::Spent);
            HOVER.set(None);
            send(Input::Board(BoardName::Own, Gesture::Drop(under)));
        }
        Stroke::Spent => {}
        _ => STROKE.set(Stroke::None),
    }
}

fn click(event: &Event) {
    let (spot, count) = (
        Spot::of(event),
        event.unchecked_ref::<MouseEvent>().detail(),
    );
    let before = LAST_CLICK.replace(spot);
    let second = if focus::by_touch() {
        count > 0 && spot.is_near(before) && spot.time - before.time < DOUBLE_TAP_MILLISECONDS
    } else {
        count > 1
    };
    // A click with no count comes from the keyboard or a screen reader.
    let by_pointer = count > 0 || event.unchecked_ref::<MouseEvent>().ctrl_key();
    if (STROKE.take() == Stroke::Spent && by_pointer)
        || (second && ask_app(App::ignores_second_click))
    {
        return event.prevent_default();
    }
    sound::wake();
    if let Some(button) = target(event, "[data-action]") {
        controls::press(&button);
    } else if by_pointer && target(event, "#menu").is_some_and(|menu| !spot.is_within(&menu)) {
        // Its backdrop. `closedby` would do this, but Safari lacks it.
        controls::run(Action::Close);
    } else if let (Some((board, cell)), Some(node)) = (cell_of(event), target(event, "td")) {
        send(Input::Board(
            board,
            Gesture::Click {
                cell,
                small: focus::by_touch() && is_small(&node),
            },
        ));
    }
}

fn cell_of(event: &Event) -> Option<(BoardName, Cell)> {
    board::locate(&target(event, "td")?)
}

/// By position, since a touch keeps sending its events to the cell where it began.
fn own_cell_under(event: &Event) -> Option<Cell> {
    let Spot { x, y, .. } = Spot::of(event);
    let element =
        is_arranging().then(|| dom::document().element_from_point(x as f32, y as f32))??;
    board::locate(&element)
        .filter(|(board, _)| *board == BoardName::Own)
        .map(|(_, cell)| cell)
}

fn is_small(cell: &Element) -> bool {
    cell.get_bounding_client_rect().width() < SMALL_CELL_PIXELS
}
