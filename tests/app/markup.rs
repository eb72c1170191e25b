//! Lays a screen over index.html, to find the controls that a player could use.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use battleship::app::markup::{self, Action, Class, Id};
use battleship::app::screen::{Bindings, ElementRef, Property, Screen};

struct Element {
    tag: String,
    attributes: BTreeMap<String, String>,
    id: Option<Id>,
    classes: Vec<Class>,
    children: Vec<Element>,
}

static PAGE: LazyLock<Element> = LazyLock::new(|| {
    let page = tl::parse(
        include_str!("../../index.html"),
        tl::ParserOptions::default(),
    )
    .unwrap();
    let mut tags = page.nodes().iter().filter_map(tl::Node::as_tag);
    Element::read(
        tags.find(|tag| tag.name() == "body").unwrap(),
        page.parser(),
    )
});

/// The controls that are in view and not behind a dialog.
#[derive(Default)]
pub struct Controls {
    /// Each button's action and value.
    pub buttons: Vec<(Action, String)>,
    /// Each form control, with the values to choose from. A text box has none.
    pub fields: Vec<(Id, Vec<String>)>,
}

impl Controls {
    pub fn of(screen: &Screen) -> Controls {
        let mut open = screen
            .bindings
            .0
            .iter()
            .filter(|binding| binding.property == Property::Open);
        let root = match open.next_back().map(|binding| binding.element) {
            Some(ElementRef::Id(dialog)) => PAGE.find(dialog).unwrap(),
            _ => &PAGE,
        };
        let mut controls = Controls::default();
        for child in &root.children {
            controls.collect(child, &screen.bindings, false);
        }
        controls
    }

    pub fn has_button(&self, action: Action) -> bool {
        self.buttons.iter().any(|(known, _)| *known == action)
    }

    pub fn has_field(&self, id: Id) -> bool {
        self.fields.iter().any(|(known, _)| *known == id)
    }

    /// `parts` are the page's or, inside a list, one row's.
    fn collect(&mut self, element: &Element, bindings: &Bindings, is_row: bool) {
        let bound = |property| {
            let root = is_row.then_some(ElementRef::Root);
            let named = element
                .id
                .map(ElementRef::Id)
                .into_iter()
                .chain(element.classes.iter().copied().map(ElementRef::Class));
            named
                .chain(root)
                .find_map(|part| bindings.find(part, property))
        };
        let attribute = |name: &'static str| match bound(Property::Attribute(name)) {
            Some(binding) => Some(binding.text.clone()),
            None => element.attributes.get(name).cloned(),
        };
        let is_hidden = attribute("hidden").is_some() && bound(Property::Shown).is_none();
        let is_off = attribute("inert").is_some() || attribute("disabled").is_some();
        if is_hidden || is_off || ["dialog", "template"].contains(&element.tag.as_str()) {
            return;
        }
        if let Some(action) = attribute("data-action").and_then(|name| markup::parse(&name)) {
            self.buttons
                .push((action, attribute("value").unwrap_or_default()));
        }
        let rows = bound(Property::Rows).map_or(&[][..], |binding| &binding.rows);
        if let (Some(id), "input" | "select" | "fieldset" | "textarea") =
            (element.id, element.tag.as_str())
        {
            self.fields.push((id, element.values(rows)));
        }
        if let Some(template) = attribute("data-template") {
            let template = PAGE.find(markup::parse(&template).unwrap()).unwrap();
            for row in rows {
                self.collect(&template.children[0], row, true);
            }
        }
        for child in &element.children {
            self.collect(child, bindings, false);
        }
    }
}

/// Returns whether the menu has a button for this action.
pub fn is_in_menu(action: Action) -> bool {
    let mut entries = PAGE.find(Id::Menu).unwrap().children.iter();
    entries.any(|entry| {
        entry
            .attributes
            .get("data-action")
            .is_some_and(|name| name == action.as_ref())
    })
}

impl Element {
    fn read(tag: &tl::HTMLTag, parser: &tl::Parser) -> Element {
        let attributes: BTreeMap<String, String> = tag
            .attributes()
            .iter()
            .map(|(name, value)| (name.into(), value.unwrap_or_default().into()))
            .collect();
        let classes = attributes
            .get("class")
            .into_iter()
            .flat_map(|classes| classes.split(' '));
        let children = tag.children();
        let children = children
            .top()
            .iter()
            .filter_map(|child| child.get(parser)?.as_tag());
        Element {
            tag: tag.name().as_utf8_str().into(),
            id: attributes.get("id").and_then(|id| markup::parse(id)),
            classes: classes.filter_map(markup::parse).collect(),
            children: children.map(|child| Element::read(child, parser)).collect(),
            attributes,
        }
    }

    fn find(&self, id: Id) -> Option<&Element> {
        if self.id == Some(id) {
            return Some(self);
        }
        self.children.iter().find_map(|child| child.find(id))
    }

    /// Returns the values of a form control's options, radio buttons or tick.
    fn values(&self, rows: &[Bindings]) -> Vec<String> {
        if self
            .attributes
            .get("type")
            .is_some_and(|kind| kind == "checkbox")
        {
            return vec!["true".into(), "false".into()];
        }
        let of_rows = rows
            .iter()
            .filter_map(|row| row.find(ElementRef::Root, Property::Attribute("value")));
        let mut values: Vec<String> = of_rows.map(|binding| binding.text.clone()).collect();
        for child in &self.children {
            values.extend(child.attributes.get("value").cloned());
            values.extend(child.values(&[]));
        }
        values
    }
}

#[test]
fn only_what_is_in_view_is_offered() {
    let mut page = crate::page::open("");
    let offers = |page: &crate::page::Page| {
        [Action::Start, Action::Fire, Action::Begin]
            .map(|action| page.controls().has_button(action))
    };
    assert_eq!(offers(&page), [true, false, false]);
    page.press("start");
    assert_eq!(offers(&page), [false, true, false]);
    page.press("new-game");
    assert_eq!(offers(&page), [false, false, true]);
}

#[test]
#[should_panic(expected = "fire is not in view")]
fn the_test_page_refuses_to_press_what_is_hidden() {
    crate::page::open("").press("fire");
}

#[test]
#[should_panic(expected = "index.html has no typo")]
fn the_test_page_refuses_a_misspelt_id() {
    crate::page::open("").shows("typo");
}
