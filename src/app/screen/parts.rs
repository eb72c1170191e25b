//! The bindings that say what each element of index.html should show. The page patches the DOM to match them.

use crate::app::markup::{Class, Id};

/// An element that a binding is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The body or, within a row of a list, the row itself.
    Root,
    Id(Id),
    /// An element within a row of a list.
    Class(Class),
}

impl From<Id> for Part {
    fn from(id: Id) -> Part {
        Part::Id(id)
    }
}

impl From<Class> for Part {
    fn from(class: Class) -> Part {
        Part::Class(class)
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
    pub part: Part,
    pub property: Property,
    pub text: String,
    pub rows: Vec<Parts>,
}

/// The bindings of the whole page, or of one row of a list.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parts(pub Vec<Binding>);

impl Parts {
    /// Returns a row that has only this text.
    pub fn line(text: &str) -> Parts {
        let mut row = Parts::default();
        row.text(Part::Root, text);
        row
    }

    /// Returns a row that is an option of a `<select>`.
    pub fn option(value: &str, text: &str) -> Parts {
        let mut row = Parts::line(text);
        row.attribute(Part::Root, "value", value);
        row
    }

    pub fn find(&self, part: impl Into<Part>, property: Property) -> Option<&Binding> {
        let part = part.into();
        self.0
            .iter()
            .find(|binding| binding.part == part && binding.property == property)
    }

    pub fn show(&mut self, part: impl Into<Part>) {
        self.bind(part.into(), Property::Shown, "");
    }

    pub fn show_if(&mut self, part: impl Into<Part>, shown: bool) {
        if shown {
            self.show(part);
        }
    }

    pub fn open(&mut self, dialog: impl Into<Part>) {
        self.bind(dialog.into(), Property::Open, "");
    }

    pub fn text(&mut self, part: impl Into<Part>, text: &str) {
        self.bind(part.into(), Property::Text, text);
    }

    pub fn value(&mut self, control: impl Into<Part>, value: &str) {
        self.bind(control.into(), Property::Value, value);
    }

    pub fn attribute(&mut self, part: impl Into<Part>, name: &'static str, value: &str) {
        self.bind(part.into(), Property::Attribute(name), value);
    }

    /// Sets an attribute to `true`, or leaves it absent.
    pub fn flag(&mut self, part: impl Into<Part>, name: &'static str, on: bool) {
        if on {
            self.attribute(part, name, "true");
        }
    }

    /// Sets whether a toggle button is pressed.
    pub fn pressed(&mut self, button: impl Into<Part>, pressed: bool) {
        self.attribute(button, "aria-pressed", &pressed.to_string());
    }

    pub fn rows(&mut self, list: impl Into<Part>, rows: Vec<Parts>) {
        self.0.push(Binding {
            part: list.into(),
            property: Property::Rows,
            text: String::new(),
            rows,
        });
    }

    /// Fills a list with one row for each text.
    pub fn lines(&mut self, list: impl Into<Part>, lines: &[String]) {
        self.rows(list, lines.iter().map(|line| Parts::line(line)).collect());
    }

    fn bind(&mut self, part: Part, property: Property, text: &str) {
        self.0.push(Binding {
            part,
            property,
            text: text.into(),
            rows: Vec::new(),
        });
    }
}
