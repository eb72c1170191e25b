/// One thing about a part of the page. What a screen leaves unsaid is hidden, closed, empty or absent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Shown,
    /// Of a dialog.
    Open,
    Text,
    /// Of a form control: `true` or `false` for a checkbox.
    Value,
    Attribute(&'static str),
    /// The copies of its template that a list holds.
    Rows,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Binding {
    /// An id in index.html or, within a row, a class.
    pub part: &'static str,
    pub aspect: Aspect,
    pub text: String,
    pub rows: Vec<Parts>,
}

/// What the named parts of the page, or of one row of a list, should be like.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parts(pub Vec<Binding>);

impl Parts {
    /// The body, or the row itself.
    pub const ROOT: &'static str = "";

    /// A row that is only text.
    pub fn line(text: &str) -> Parts {
        let mut row = Parts::default();
        row.text(Parts::ROOT, text);
        row
    }

    /// A row that is an option of a menu.
    pub fn option(value: &str, text: &str) -> Parts {
        let mut row = Parts::line(text);
        row.attribute(Parts::ROOT, "value", value);
        row
    }

    pub fn find(&self, part: &str, aspect: Aspect) -> Option<&Binding> {
        self.0.iter().find(|binding| binding.part == part && binding.aspect == aspect)
    }

    pub fn show(&mut self, part: &'static str) {
        self.bind(part, Aspect::Shown, "");
    }

    pub fn show_if(&mut self, part: &'static str, shown: bool) {
        if shown {
            self.show(part);
        }
    }

    pub fn open(&mut self, dialog: &'static str) {
        self.bind(dialog, Aspect::Open, "");
    }

    pub fn text(&mut self, part: &'static str, text: &str) {
        self.bind(part, Aspect::Text, text);
    }

    pub fn value(&mut self, control: &'static str, value: &str) {
        self.bind(control, Aspect::Value, value);
    }

    pub fn attribute(&mut self, part: &'static str, name: &'static str, value: &str) {
        self.bind(part, Aspect::Attribute(name), value);
    }

    /// An attribute that is either `true` or absent.
    pub fn flag(&mut self, part: &'static str, name: &'static str, on: bool) {
        if on {
            self.attribute(part, name, "true");
        }
    }

    pub fn pressed(&mut self, button: &'static str, pressed: bool) {
        self.attribute(button, "aria-pressed", &pressed.to_string());
    }

    pub fn rows(&mut self, list: &'static str, rows: Vec<Parts>) {
        self.0.push(Binding { part: list, aspect: Aspect::Rows, text: String::new(), rows });
    }

    pub fn lines(&mut self, list: &'static str, lines: &[String]) {
        self.rows(list, lines.iter().map(|line| Parts::line(line)).collect());
    }

    fn bind(&mut self, part: &'static str, aspect: Aspect, text: &str) {
        self.0.push(Binding { part, aspect, text: text.into(), rows: Vec::new() });
    }
}
