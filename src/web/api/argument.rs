//! Validates the values that JavaScript passes in. Nothing is coerced, and an error names the exact
//! part of the argument that is wrong.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use js_sys::{Array, Map, Object, Reflect};
use strum::VariantArray;
use wasm_bindgen::{JsCast, JsValue};

use super::error::{ApiError, ErrorCode, Result};

/// Limits the time and memory that one array can cost. Nested arrays need lower limits.
const MAX_ARRAY_LENGTH: u32 = 100_000;

/// An argument of an API call, or a part of one. It displays as its path, such as `options.past[3]`.
pub struct Argument<'a> {
    value: JsValue,
    path: Path<'a>,
}

enum Path<'a> {
    Parameter(&'a str),
    Field(&'a Path<'a>, &'a str),
    Item(&'a Path<'a>, u32),
}

impl<'a> Argument<'a> {
    pub fn new(name: &'a str, value: JsValue) -> Self {
        Argument {
            value,
            path: Path::Parameter(name),
        }
    }

    /// Returns an error with the code `argument`, such as "options.seed must be a whole number".
    pub fn must_be(&self, expected: impl Display) -> ApiError {
        ApiError::new(
            ErrorCode::Argument,
            format_args!("{self} must be {expected}"),
        )
    }

    /// Returns whether this is an object other than an array.
    pub fn is_object(&self) -> bool {
        self.value.is_object() && !Array::is_array(&self.value)
    }

    /// Returns a field of this object. A missing field has the value `undefined`.
    pub fn field(&'a self, name: &'a str) -> Result<Argument<'a>> {
        // `Reflect::get` throws for anything that is not an object.
        let Ok(value) = Reflect::get(&self.value, &name.into()) else {
            return Err(self.must_be("an object"));
        };
        Ok(Argument {
            value,
            path: Path::Field(&self.path, name),
        })
    }

    /// Returns a field of this object, or `None` if it is missing, `undefined` or `null`.
    pub fn optional_field(&'a self, name: &'a str) -> Result<Option<Argument<'a>>> {
        Ok(self.field(name)?.non_null())
    }

    /// Returns this argument, or `None` if it is `undefined` or `null`.
    pub fn non_null(self) -> Option<Self> {
        if self.value.is_null_or_undefined() {
            return None;
        }
        Some(self)
    }

    /// Checks that this is an object with no fields but `names`. Use it where every field is optional,
    /// since a misspelt one would otherwise be ignored.
    pub fn reject_unknown_fields(&self, names: &[&str]) -> Result<()> {
        let is_known = |key: JsValue| {
            key.as_string()
                .is_some_and(|key| names.contains(&key.as_str()))
        };
        if self.is_object()
            && Object::keys(self.value.unchecked_ref::<Object>())
                .iter()
                .all(is_known)
        {
            return Ok(());
        }
        Err(self.must_be(format_args!(
            "an object with no fields but {}",
            quoted(names)
        )))
    }

    /// Returns the number of items, or `None` if this is not an array.
    pub fn array_length(&self) -> Option<u32> {
        if !Array::is_array(&self.value) {
            return None;
        }
        Some(self.as_array().length())
    }

    /// Returns one item of this array. Check [`Argument::array_length`] first.
    pub fn item(&'a self, index: u32) -> Argument<'a> {
        Argument {
            value: self.as_array().get(index),
            path: Path::Item(&self.path, index),
        }
    }

    /// Converts each item of this array.
    pub fn array<T>(&self, convert: impl Fn(&Argument) -> Result<T>) -> Result<Vec<T>> {
        self.array_of_at_most(MAX_ARRAY_LENGTH, convert)
    }

    /// Converts each item of this array. An array that is too long is rejected before any item is read.
    pub fn array_of_at_most<T>(
        &self,
        max_length: u32,
        convert: impl Fn(&Argument) -> Result<T>,
    ) -> Result<Vec<T>> {
        let length = self.checked_length(max_length)?;
        (0..length)
            .map(|index| convert(&self.item(index)))
            .collect()
    }

    /// Converts each item of an array of arrays. A caller can repeat one inner array many times at no
    /// cost to itself, so each inner array is converted once, and cloned when it comes again.
    pub fn array_of_arrays<T: Clone>(
        &self,
        convert: impl Fn(&Argument) -> Result<T>,
    ) -> Result<Vec<T>> {
        let first_index_of = Map::new();
        let mut converted: Vec<T> = Vec::new();
        for index in 0..self.checked_length(MAX_ARRAY_LENGTH)? {
            let item = self.item(index);
            if let Some(first_index) = first_index_of.get(&item.value).as_f64() {
                converted.push(converted[first_index as usize].clone());
            } else {
                first_index_of.set(&item.value, &index.into());
                converted.push(convert(&item)?);
            }
        }
        Ok(converted)
    }

    pub fn string(&self) -> Result<String> {
        self.value
            .as_string()
            .ok_or_else(|| self.must_be("a string"))
    }

    pub fn boolean(&self) -> Result<bool> {
        self.value
            .as_bool()
            .ok_or_else(|| self.must_be("true or false"))
    }

    /// Returns this whole number, clamped to the range of `i64`, or `None` if it is anything else.
    pub fn integer(&self) -> Option<i64> {
        let number = self.value.as_f64()?;
        if number.fract() != 0.0 {
            return None;
        }
        Some(number as i64)
    }

    /// Returns this whole number, which must lie in `range`.
    pub fn integer_in(&self, range: RangeInclusive<u32>) -> Result<u32> {
        if let Some(number) = self.integer()
            && let Ok(number) = u32::try_from(number)
            && range.contains(&number)
        {
            return Ok(number);
        }
        Err(self.must_be(format_args!(
            "a whole number from {} to {}",
            range.start(),
            range.end()
        )))
    }

    /// Returns the one of the `choices` that this string names.
    pub fn one_of<T: Copy>(&self, choices: &[T], name_of: fn(T) -> &'static str) -> Result<T> {
        let names: Vec<&str> = choices.iter().map(|&choice| name_of(choice)).collect();
        Ok(choices[self.index_among(&names)?])
    }

    /// Returns the enum variant that this string names. Links and saves use the same names.
    pub fn variant<T: VariantArray + AsRef<str> + Copy>(&self) -> Result<T> {
        let names: Vec<&str> = T::VARIANTS.iter().map(T::as_ref).collect();
        Ok(T::VARIANTS[self.index_among(&names)?])
    }

    /// Returns the error for a string that is none of these names.
    pub fn must_be_one_of(&self, names: &[&str]) -> ApiError {
        self.must_be(format_args!("one of {}", quoted(names)))
    }

    fn index_among(&self, names: &[&str]) -> Result<usize> {
        let text = self.value.as_string();
        let index = names.iter().position(|&name| text.as_deref() == Some(name));
        index.ok_or_else(|| self.must_be_one_of(names))
    }

    fn checked_length(&self, max_length: u32) -> Result<u32> {
        let Some(length) = self.array_length() else {
            return Err(self.must_be("an array"));
        };
        if length > max_length {
            return Err(self.must_be(format_args!("an array of at most {max_length} items")));
        }
        Ok(length)
    }

    fn as_array(&self) -> &Array {
        self.value.unchecked_ref()
    }
}

/// Formats names for a message, as in `"bomb", "sonar"`.
fn quoted(names: &[&str]) -> String {
    format!("\"{}\"", names.join("\", \""))
}

impl Display for Argument<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.path.fmt(formatter)
    }
}

impl Display for Path<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Path::Parameter(name) => formatter.write_str(name),
            Path::Field(parent, name) => write!(formatter, "{parent}.{name}"),
            Path::Item(parent, index) => write!(formatter, "{parent}[{index}]"),
        }
    }
}
