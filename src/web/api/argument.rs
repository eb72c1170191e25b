//! Reads plain JavaScript values strictly, and says where a wrong one lies.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use js_sys::{Array, Map, Object, Reflect};
use wasm_bindgen::JsValue;

use super::failure::{Failure, Outcome};
use strum::VariantArray;

/// Bounds the work and memory that one list can ask for. Lists within lists need tighter bounds.
const LONGEST_LIST: u32 = 100_000;

/// An argument, or a part of one. It displays as its path, such as `options.past[3]`.
pub struct Argument<'a> {
    value: JsValue,
    path: Path<'a>,
}

enum Path<'a> {
    Top(&'a str),
    Field(&'a Path<'a>, &'a str),
    Item(&'a Path<'a>, u32),
}

impl<'a> Argument<'a> {
    pub fn new(name: &'a str, value: JsValue) -> Self {
        Argument {
            value,
            path: Path::Top(name),
        }
    }

    pub fn must_be(&self, expected: impl Display) -> Failure {
        Failure::new("argument", format_args!("{self} must be {expected}"))
    }

    pub fn is_object(&self) -> bool {
        self.value.is_object() && !Array::is_array(&self.value)
    }

    pub fn field(&'a self, name: &'a str) -> Outcome<Argument<'a>> {
        // Reflect refuses whatever is not an object.
        let value =
            Reflect::get(&self.value, &name.into()).map_err(|_| self.must_be("an object"))?;
        Ok(Argument {
            value,
            path: Path::Field(&self.path, name),
        })
    }

    /// A field that may be left out, undefined or null.
    pub fn optional(&'a self, name: &'a str) -> Outcome<Option<Argument<'a>>> {
        Ok(self.field(name)?.given())
    }

    /// Itself, unless it is undefined or null.
    pub fn given(self) -> Option<Self> {
        (!self.value.is_null_or_undefined()).then_some(self)
    }

    /// For an object whose fields are all optional, where a misspelt one would otherwise pass for left out.
    pub fn has_only(&self, names: &[&str]) -> Outcome<()> {
        let is_known = |key: JsValue| {
            key.as_string()
                .is_some_and(|key| names.contains(&key.as_str()))
        };
        if self.is_object()
            && Object::keys(wasm_bindgen::JsCast::unchecked_ref::<Object>(&self.value))
                .iter()
                .all(is_known)
        {
            return Ok(());
        }
        Err(self.must_be(format_args!(
            "an object with no fields but \"{}\"",
            names.join("\", \"")
        )))
    }

    /// An array's length.
    pub fn length(&self) -> Option<u32> {
        Array::is_array(&self.value).then(|| self.array().length())
    }

    /// One item of what [`Argument::length`] has found to be an array.
    pub fn item(&'a self, index: u32) -> Argument<'a> {
        Argument {
            value: self.array().get(index),
            path: Path::Item(&self.path, index),
        }
    }

    pub fn list<T>(&self, read: impl Fn(&Argument) -> Outcome<T>) -> Outcome<Vec<T>> {
        self.list_of_at_most(LONGEST_LIST, read)
    }

    /// Refuses a longer array before reading any of it.
    pub fn list_of_at_most<T>(
        &self,
        most: u32,
        read: impl Fn(&Argument) -> Outcome<T>,
    ) -> Outcome<Vec<T>> {
        (0..self.list_length(most)?)
            .map(|index| read(&self.item(index)))
            .collect()
    }

    /// A list of lists. One that comes again costs its caller nothing, so it is read only once.
    pub fn nested_list<T: Clone>(&self, read: impl Fn(&Argument) -> Outcome<T>) -> Outcome<Vec<T>> {
        let (first_seen, mut items) = (Map::new(), Vec::<T>::new());
        for index in 0..self.list_length(LONGEST_LIST)? {
            let item = self.item(index);
            items.push(match first_seen.get(&item.value).as_f64() {
                Some(earlier) => items[earlier as usize].clone(),
                None => {
                    first_seen.set(&item.value, &index.into());
                    read(&item)?
                }
            });
        }
        Ok(items)
    }

    pub fn text(&self) -> Outcome<String> {
        self.value
            .as_string()
            .ok_or_else(|| self.must_be("a string"))
    }

    pub fn boolean(&self) -> Outcome<bool> {
        self.value
            .as_bool()
            .ok_or_else(|| self.must_be("true or false"))
    }

    /// Any whole number, with those beyond the type's range brought to its ends.
    pub fn integer(&self) -> Option<i64> {
        self.value
            .as_f64()
            .filter(|number| number.fract() == 0.0)
            .map(|number| number as i64)
    }

    pub fn within(&self, range: RangeInclusive<u32>) -> Outcome<u32> {
        let number = self
            .integer()
            .and_then(|number| number.try_into().ok())
            .filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.must_be(format_args!(
                "a whole number from {} to {}",
                range.start(),
                range.end()
            ))
        })
    }

    /// The choice whose name this string is.
    pub fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Outcome<T> {
        let text = self.value.as_string();
        let chosen = choices
            .iter()
            .find(|&&(name, _)| Some(name) == text.as_deref());
        chosen.map(|&(_, choice)| choice).ok_or_else(|| {
            let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
            self.must_be(format_args!("one of \"{}\"", names.join("\", \"")))
        })
    }

    /// One of the choices that links and saves spell by the same words.
    pub fn choice<T: VariantArray + AsRef<str> + Copy>(&self) -> Outcome<T> {
        self.one_of(
            &T::VARIANTS
                .iter()
                .map(|choice| (choice.as_ref(), *choice))
                .collect::<Vec<_>>(),
        )
    }

    fn list_length(&self, most: u32) -> Outcome<u32> {
        match self.length() {
            None => Err(self.must_be("an array")),
            Some(length) if length <= most => Ok(length),
            Some(_) => Err(self.must_be(format_args!("an array of at most {most} items"))),
        }
    }

    fn array(&self) -> &Array {
        wasm_bindgen::JsCast::unchecked_ref(&self.value)
    }
}

impl Display for Argument<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.path.fmt(out)
    }
}

impl Display for Path<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Path::Top(name) => out.write_str(name),
            Path::Field(parent, name) => write!(out, "{parent}.{name}"),
            Path::Item(parent, index) => write!(out, "{parent}[{index}]"),
        }
    }
}
