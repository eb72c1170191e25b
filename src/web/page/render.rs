//! Patches the page from one screen to the next. Nodes stay put, so the focus survives.

use battleship::app::Impact;
use battleship::app::language::{Language, Words};
use battleship::app::markup::Id;
use battleship::app::screen::{Binding, Bindings, Board, ElementRef, Property, Screen};
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, HtmlDialogElement, HtmlInputElement, HtmlSelectElement, HtmlTemplateElement,
};

use super::board::Table;
use super::controls;
use super::dom::{self, attribute, by_id, by_name, find, set, set_text, unset};

const ANNOUNCEMENTS_KEPT: u32 = 40;

#[derive(Default)]
pub struct Renderer {
    /// The last screen that was drawn, without its boards.
    pub drawn: Screen,
    /// The language in which the whole page's fixed texts have been written.
    labelled: Option<Language>,
    tables: Vec<Table>,
}

impl Renderer {
    pub fn draw(&mut self, mut screen: Screen, words: &Words) {
        // The first screen is usually just the game, and comes sooner if the rest of the page is labelled with the next.
        if self.drawn.language.is_none() && shows_only_the_game(&screen) {
            label_page(":is(header, .banner, #status, #game)", words);
        } else if screen.language != self.labelled {
            label_page("body", words);
            self.labelled = screen.language;
        }
        self.draw_boards(std::mem::take(&mut screen.boards));
        patch(None, &self.drawn.bindings, &screen.bindings);
        if screen
            .bindings
            .find(Id::DialogNote, Property::Shown)
            .is_some()
        {
            let _ = topmost().append_child(&by_id(Id::DialogNote));
        }
        self.drawn = screen;
    }

    /// Returns the number of dialogs that the last screen has open.
    pub fn open_dialogs(&self) -> usize {
        count_open_dialogs(&self.drawn)
    }

    /// Returns the elements that an impact animates. There are none if its board is not in view.
    pub fn struck_by(&self, impact: &Impact) -> Vec<Element> {
        self.tables
            .iter()
            .flat_map(|table| table.struck_by(impact))
            .collect()
    }

    fn draw_boards(&mut self, boards: Vec<Board>) {
        // Boards that are gone are emptied first, so a fleet is never in the page beside the next player's view.
        self.tables
            .retain(|table| boards.iter().any(|board| table.fits(board)));
        for board in boards {
            match self.tables.iter_mut().find(|table| table.fits(&board)) {
                Some(table) => table.patch(board),
                None => self.tables.push(Table::build(board)),
            }
        }
    }
}

fn shows_only_the_game(screen: &Screen) -> bool {
    screen.bindings.find(Id::Game, Property::Shown).is_some() && count_open_dialogs(screen) == 0
}

fn count_open_dialogs(screen: &Screen) -> usize {
    let Bindings(bindings) = &screen.bindings;
    bindings
        .iter()
        .filter(|binding| binding.property == Property::Open)
        .count()
}

/// Adds a line to the live region. While a dialog is open the rest of the page is silent, so it goes in there.
pub fn announce(text: &str) {
    let log = by_id(Id::Announcements);
    let parent = topmost();
    if log.parent_element().as_ref() != Some(&parent) {
        set_text(&log, "");
        let _ = parent.append_child(&log);
    }
    set_text(&dom::append(&log, "p"), text);
    if log.child_element_count() > ANNOUNCEMENTS_KEPT
        && let Some(oldest) = log.first_element_child()
    {
        oldest.remove();
    }
}

/// Returns the dialog in front or, with none, the page.
fn topmost() -> Element {
    dom::find_all(&dom::body(), "dialog[open]")
        .pop()
        .unwrap_or_else(dom::body)
}

pub fn clear_announcements() {
    set_text(&by_id(Id::Announcements), "");
}

/// Writes the fixed texts of the elements that lie within those that a selector matches.
fn label_page(within: &str, words: &Words) {
    let page = by_id(Id::Page);
    for element in dom::find_all(&page, &format!("{within} [data-text]")) {
        if let Some(text) = words.for_page(&attribute(&element, "data-text")) {
            set_text(&element, text);
        }
    }
    for element in dom::find_all(&page, &format!("{within} [data-label]")) {
        if let Some(text) = words.for_page(&attribute(&element, "data-label")) {
            set(&element, "aria-label", text);
            if element.tag_name() == "BUTTON" {
                set(&element, "title", text);
            }
        }
    }
}

/// Patches the page or, given one, a row of a list.
fn patch(row: Option<&Element>, old: &Bindings, new: &Bindings) {
    for binding in old.0.iter().rev() {
        if new.find(binding.element, binding.property).is_none() {
            reset(&element_of(binding.element, row), binding.property);
        }
    }
    for binding in &new.0 {
        let before = old.find(binding.element, binding.property);
        // The player changes a control's value too, so only the control can say whether it differs.
        if before == Some(binding) && binding.property != Property::Value {
            continue;
        }
        let old_rows: &[Bindings] = match before {
            Some(before) => &before.rows,
            None => &[],
        };
        apply(&element_of(binding.element, row), binding, old_rows);
    }
}

fn element_of(element: ElementRef, row: Option<&Element>) -> Element {
    match element {
        ElementRef::Id(id) => by_id(id),
        ElementRef::Root => row.cloned().unwrap_or_else(dom::body),
        ElementRef::Class(class) => {
            let selector = format!(".{}", class.as_ref());
            let found = row.and_then(|row| find(row, &selector));
            found.unwrap_or_else(|| panic!("the row has no {selector}"))
        }
    }
}

/// Undoes a binding that the new screen does not have.
fn reset(element: &Element, property: Property) {
    match property {
        Property::Shown => set(element, "hidden", ""),
        Property::Open => {
            unset(element, "data-wanted");
            element.unchecked_ref::<HtmlDialogElement>().close();
            if find(element, "#announcements").is_some() {
                announce("");
            }
        }
        Property::Text | Property::Rows => set_text(element, ""),
        Property::Attribute(name) => unset(element, name),
        Property::Value => {}
    }
}

fn apply(element: &Element, binding: &Binding, old_rows: &[Bindings]) {
    match binding.property {
        Property::Shown => unset(element, "hidden"),
        Property::Open => {
            set(element, "data-wanted", "");
            let _ = element.unchecked_ref::<HtmlDialogElement>().show_modal();
            // The browser would keep the place to which the dialog was last scrolled.
            if let Some(body) = find(element, ".dialog-body") {
                body.set_scroll_top(0);
            }
            // `autofocus` would do this, but logs an error when the page is in another site's frame.
            if let Some(first) = find(element, "[data-first-focus]") {
                dom::focus(&first);
            }
        }
        Property::Text => set_text(element, &binding.text),
        Property::Attribute(name) => set(element, name, &binding.text),
        Property::Value => set_value(element, &binding.text),
        Property::Rows => patch_rows(element, old_rows, &binding.rows),
    }
}

fn patch_rows(list: &Element, old: &[Bindings], new: &[Bindings]) {
    let rows = list.children();
    let blank = Bindings::default();
    for (position, bindings) in new.iter().enumerate() {
        let before = old.get(position);
        if before != Some(bindings) {
            let row = rows.item(position as u32).unwrap_or_else(|| add_row(list));
            patch(Some(&row), before.unwrap_or(&blank), bindings);
        }
    }
    while let Some(surplus) = rows.item(new.len() as u32) {
        surplus.remove();
    }
}

fn add_row(list: &Element) -> Element {
    let template: HtmlTemplateElement = by_name(&attribute(list, "data-template")).unchecked_into();
    let row = template.content().first_element_child();
    dom::append_copy(list, &row.expect("the template holds a row"))
}

fn set_value(control: &Element, value: &str) {
    let tag = control.tag_name();
    if tag == "FIELDSET" {
        if let Some(radio) = find(control, &format!("[value='{value}']")) {
            radio.unchecked_ref::<HtmlInputElement>().set_checked(true);
        }
        return;
    }
    // Setting the same value again would move the caret.
    if controls::value(control) == value {
        return;
    }
    let input: &HtmlInputElement = control.unchecked_ref();
    if tag == "SELECT" {
        control
            .unchecked_ref::<HtmlSelectElement>()
            .set_value(value);
    } else if attribute(control, "type") == "checkbox" {
        input.set_checked(value == "true");
    } else {
        input.set_value(value);
    }
}
