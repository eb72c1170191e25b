//! Patches the page from one screen to the next. Nodes stay put, so the focus survives.

use battleship::app::markup::Id;
use wasm_bindgen::prelude::*;
use web_sys::{
    Element, HtmlDialogElement, HtmlInputElement, HtmlSelectElement, HtmlTemplateElement,
};

use super::board::Table;
use super::dom::{self, attribute, by_id, by_name, find, set, set_text, unset};
use battleship::app::language::{Language, Words};
use battleship::app::screen::{Aspect, Binding, Part, Parts, Screen};

const ANNOUNCEMENTS_KEPT: u32 = 40;

#[derive(Default)]
pub struct Renderer {
    pub drawn: Screen,
    /// Whether the player has acted since an address was last opened.
    pub follows_player: bool,
    /// The language of the whole page's fixed texts.
    labelled: Option<Language>,
    tables: Vec<Table>,
}

impl Renderer {
    pub fn draw(&mut self, mut screen: Screen, words: &Words) {
        // The first screen is mostly the table, and comes sooner if the rest of the page is labelled with the next.
        let is_bare_table = screen.parts.find(Id::Game, Aspect::Shown).is_some()
            && !screen
                .parts
                .0
                .iter()
                .any(|binding| binding.aspect == Aspect::Open);
        if self.drawn.language.is_none() && is_bare_table {
            label_page(":is(header, .banner, #game)", words);
        } else if screen.language != self.labelled {
            label_page("body", words);
            self.labelled = screen.language;
        }
        // Boards that are gone are emptied first, so a fleet is never in the page beside the next player's view.
        self.tables
            .retain(|table| screen.boards.iter().any(|board| table.fits(board)));
        for board in std::mem::take(&mut screen.boards) {
            match self.tables.iter_mut().find(|table| table.fits(&board)) {
                Some(table) => table.patch(board),
                None => self.tables.push(Table::build(board)),
            }
        }
        patch(None, &self.drawn.parts, &screen.parts);
        if screen.parts.find(Id::DialogNote, Aspect::Shown).is_some() {
            let _ = topmost().append_child(&by_id(Id::DialogNote));
        }
        let _ = show_address(&screen.address, self.follows_player);
        self.drawn = screen;
    }
}

/// Adds a line to the live region. While a dialog is open the rest of the page is silent, so it goes in there.
pub fn announce(text: &str) {
    let log = by_id(Id::Announcements);
    let host = topmost();
    if log.parent_element().as_ref() != Some(&host) {
        set_text(&log, "");
        let _ = host.append_child(&log);
    }
    set_text(&dom::append(&log, "p"), text);
    if let Some(oldest) = log
        .first_element_child()
        .filter(|_| log.child_element_count() > ANNOUNCEMENTS_KEPT)
    {
        oldest.remove();
    }
}

/// The dialog in front or, with none, the page.
fn topmost() -> Element {
    dom::find_all(&dom::body(), "dialog[open]")
        .pop()
        .unwrap_or_else(dom::body)
}

pub fn clear_announcements() {
    set_text(&by_id(Id::Announcements), "");
}

/// Each screen that the player goes to is an entry in the history, so that the browser's Back button retraces them.
/// A frame shares its host's history, and adds nothing to it.
fn show_address(address: &str, by_player: bool) -> Result<(), JsValue> {
    let (history, present) = (dom::window().history()?, super::address());
    if address.is_empty() || address == present {
        Ok(())
    } else if by_player && screen_of(address) != screen_of(&present) && !super::is_framed() {
        history.push_state_with_url(&JsValue::NULL, "", Some(address))
    } else {
        history.replace_state_with_url(&JsValue::NULL, "", Some(address))
    }
}

/// The fragment without its value: `campaign` is the chart, and `campaign=` any mission.
fn screen_of(address: &str) -> Option<&str> {
    address.split_once('#')?.1.split_inclusive('=').next()
}

fn label_page(within: &str, words: &Words) {
    let marked = |marker: &str| {
        let with_text = |element: Element| {
            let key = attribute(&element, marker);
            Some((element, words.for_page(&key)?))
        };
        dom::find_all(&by_id(Id::Page), &format!("{within} [{marker}]"))
            .into_iter()
            .filter_map(with_text)
            .collect::<Vec<_>>()
    };
    for (element, text) in marked("data-text") {
        set_text(&element, text);
    }
    for (element, text) in marked("data-label") {
        set(&element, "aria-label", text);
        if element.tag_name() == "BUTTON" {
            set(&element, "title", text);
        }
    }
}

/// Patches the page or, given one, a row of a list.
fn patch(row: Option<&Element>, old: &Parts, new: &Parts) {
    let element = |part: Part| match (part, row) {
        (Part::Id(id), _) => by_id(id),
        (Part::Root, None) => dom::body(),
        (Part::Root, Some(row)) => row.clone(),
        (Part::Class(class), _) => {
            let selector = format!(".{}", class.as_ref());
            let found = row.and_then(|row| find(row, &selector));
            found.unwrap_or_else(|| panic!("the row has no {selector}"))
        }
    };
    for gone in old
        .0
        .iter()
        .rev()
        .filter(|binding| new.find(binding.part, binding.aspect).is_none())
    {
        reset(&element(gone.part), gone.aspect);
    }
    for binding in &new.0 {
        let before = old.find(binding.part, binding.aspect);
        // The player changes a control's value too, so only the control can say whether it differs.
        if before != Some(binding) || binding.aspect == Aspect::Value {
            apply(
                &element(binding.part),
                binding,
                before.map_or(&[], |before| &before.rows),
            );
        }
    }
}

fn reset(element: &Element, aspect: Aspect) {
    match aspect {
        Aspect::Shown => set(element, "hidden", ""),
        Aspect::Open => {
            unset(element, "data-wanted");
            element.unchecked_ref::<HtmlDialogElement>().close();
            if find(element, "#announcements").is_some() {
                announce("");
            }
        }
        Aspect::Text | Aspect::Rows => set_text(element, ""),
        Aspect::Attribute(name) => unset(element, name),
        Aspect::Value => {}
    }
}

fn apply(element: &Element, binding: &Binding, old_rows: &[Parts]) {
    match binding.aspect {
        Aspect::Shown => unset(element, "hidden"),
        Aspect::Open => {
            set(element, "data-wanted", "");
            let _ = element.unchecked_ref::<HtmlDialogElement>().show_modal();
            // `autofocus` would do this, but logs an error when the page is in another site's frame.
            let _ = find(element, "[data-first-focus]").map(|first| dom::html(&first).focus());
        }
        Aspect::Text => set_text(element, &binding.text),
        Aspect::Attribute(name) => set(element, name, &binding.text),
        Aspect::Value => set_value(element, &binding.text),
        Aspect::Rows => patch_rows(element, old_rows, &binding.rows),
    }
}

fn patch_rows(list: &Element, old: &[Parts], new: &[Parts]) {
    let (rows, blank) = (list.children(), Parts::default());
    for (position, parts) in new
        .iter()
        .enumerate()
        .filter(|&(position, parts)| old.get(position) != Some(parts))
    {
        let row = rows.item(position as u32).unwrap_or_else(|| add_row(list));
        patch(Some(&row), old.get(position).unwrap_or(&blank), parts);
    }
    while let Some(surplus) = rows.item(new.len() as u32) {
        surplus.remove();
    }
}

fn add_row(list: &Element) -> Element {
    let template: HtmlTemplateElement = by_name(&attribute(list, "data-template")).unchecked_into();
    let copy = template
        .content()
        .first_element_child()
        .and_then(|row| row.clone_node_with_deep(true).ok());
    copy.and_then(|copy| list.append_child(&copy).ok())
        .expect("the template holds a row")
        .unchecked_into()
}

fn set_value(control: &Element, value: &str) {
    let input: &HtmlInputElement = control.unchecked_ref();
    match control.tag_name().as_str() {
        "FIELDSET" => {
            if let Some(radio) = find(control, &format!("[value='{value}']")) {
                radio.unchecked_ref::<HtmlInputElement>().set_checked(true);
            }
        }
        _ if super::controls::value(control) == value => {}
        "SELECT" => control
            .unchecked_ref::<HtmlSelectElement>()
            .set_value(value),
        _ if attribute(control, "type") == "checkbox" => input.set_checked(value == "true"),
        "TEXTAREA" => set_text(control, value),
        _ => input.set_value(value),
    }
}
