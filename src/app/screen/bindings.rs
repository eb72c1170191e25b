//! The bindings that say what each element of index.html should show. The page patches the DOM to match them.

use crate::app::markup::{Class, Id};

/// An element that a binding is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ElementRef {
    /// The body or, within a row of a list, the row itself.
    Root,
    Id(Id),
    /// An element within a row of a list.
    Class(Class),
}

impl From<Id> for ElementRef {
    fn from(id: Id) -> ElementRef {
        ElementRef::Id(id)
    }
}

impl From<Class> for ElementRef {
    fn from(class: Class) -> ElementRef {
        ElementRef::Class(class)
    }
}

/// The property of an element that a binding sets. Without a binding, it is hidden, closed, empty or absent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Shown,
    /// The dialog is open.
    Open,
    Text,
    /// The value of a form control, which is `true` or `false` for a checkbox.
    Value,
    Attribute(&'static str),
    /// The rows of a list, each of which is a copy of the list's template.
    Rows,
}

/// Sets one property of one element: to `rows` for [`Property::Rows`], and otherwise to `text`.
#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    pub element: ElementRef,
    pub property: Property,
    pub text: String,
    pub rows: Vec<Bindings>,
}

/// The bindings of the whole page, or of one row of a list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bindings(pub Vec<Binding>);

impl Bindings {
    /// Returns a row that has only this text.
    pub fn line(text: &str) -> Bindings {
        let mut row = Bindings::default();
        row.text(ElementRef::Root, text);
        row
    }

    /// Returns a row that is an option of a `<select>`.
    pub fn option(value: &str, text: &str) -> Bindings {
        let mut row = Bindings::line(text);
        row.attribute(ElementRef::Root, "value", value);
        row
    }

    pub fn find(&self, element: impl Into<ElementRef>, property: Property) -> Option<&Binding> {
        let element = element.into();
        self.0
            .iter()
            .find(|binding| binding.element == element && binding.property == property)
    }

    pub fn show(&mut self, element: impl Into<ElementRef>) {
        self.bind(element.into(), Property::Shown, "");
    }

    pub fn show_if(&mut self, element: impl Into<ElementRef>, shown: bool) {
        if shown {
            self.show(element);
        }
    }

    pub fn open(&mut self, dialog: impl Into<ElementRef>) {
        self.bind(dialog.into(), Property::Open, "");
    }

    pub fn text(&mut self, element: impl Into<ElementRef>, text: &str) {
        self.bind(element.into(), Property::Text, text);
    }

    pub fn value(&mut self, control: impl Into<ElementRef>, value: &str) {
        self.bind(control.into(), Property::Value, value);
    }

    pub fn attribute(&mut self, element: impl Into<ElementRef>, name: &'static str, value: &str) {
        self.bind(element.into(), Property::Attribute(name), value);
    }

    /// Sets an attribute to `true`, or leaves it absent.
    pub fn flag(&mut self, element: impl Into<ElementRef>, name: &'static str, on: bool) {
        if on {
            self.attribute(element, name, "true");
        }
    }

    /// Sets whether a toggle button is pressed.
    pub fn pressed(&mut self, button: impl Into<ElementRef>, pressed: bool) {
        self.attribute(button, "aria-pressed", &pressed.to_string());
    }

    pub fn rows(&mut self, list: impl Into<ElementRef>, rows: Vec<Bindings>) {
        self.0.push(Binding {
            element: list.into(),
            property: Property::Rows,
            text: String::new(),
            rows,
        });
    }

    /// Fills a list with one row for each text.
    pub fn lines(&mut self, list: impl Into<ElementRef>, lines: &[String]) {
        self.rows(
            list,
            lines.iter().map(|line| Bindings::line(line)).collect(),
        );
    }

    fn bind(&mut self, element: ElementRef, property: Property, text: &str) {
        self.0.push(Binding {
            element,
            property,
            text: text.into(),
            rows: Vec::new(),
        });
    }
}
