//! Between JSON text and the stored types. serde_json would do this too, for a fifth of the whole download.

use std::borrow::Cow;

use hifijson::token::Lex;
use hifijson::{SliceLexer, value};

/// Far deeper than any stored type, and shallow enough for the stack.
const DEEPEST: usize = 32;

pub type Value<'a> = value::Value<&'a str, Cow<'a, str>>;

pub trait Json: Sized {
    fn read(value: &Value) -> Option<Self>;

    fn write(&self, out: &mut String);

    fn to_text(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }
}

/// Fails with the line at which the text stops being JSON.
pub fn parse(text: &str) -> Result<Value<'_>, usize> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    lexer.exactly_one(Lex::ws_peek, |next, lexer| value::parse_bounded(DEEPEST, next, lexer)).map_err(|_| {
        let read = &text.as_bytes()[..text.len() - lexer.as_slice().len()];
        1 + read.iter().filter(|&&byte| byte == b'\n').count()
    })
}

pub fn field<T: Json>(object: &Value, name: &str) -> Option<T> {
    let Value::Object(fields) = object else { return None };
    T::read(&fields.iter().find(|(key, _)| key == name)?.1)
}

/// Declares a struct that is stored as an object with these keys, all of them required.
macro_rules! object {
    ($name:ident { $($key:literal $field:ident: $kind:ty),+ $(,)? }) => {
        pub struct $name {
            $(pub $field: $kind),+
        }

        impl Json for $name {
            fn read(value: &Value) -> Option<$name> {
                Some($name { $($field: field(value, $key)?),+ })
            }

            fn write(&self, out: &mut String) {
                out.push('{');
                $(
                    out.push_str(concat!("\"", $key, "\":"));
                    self.$field.write(out);
                    out.push(',');
                )+
                out.pop();
                out.push('}');
            }
        }
    };
}

pub(super) use object;

impl Json for String {
    fn read(value: &Value) -> Option<String> {
        if let Value::String(text) = value { Some(text.as_ref().into()) } else { None }
    }

    fn write(&self, out: &mut String) {
        *out += &hifijson::str::Display::new(self.as_str()).to_string();
    }
}

impl Json for bool {
    fn read(value: &Value) -> Option<bool> {
        if let Value::Bool(truth) = value { Some(*truth) } else { None }
    }

    fn write(&self, out: &mut String) {
        *out += &self.to_string();
    }
}

impl Json for u64 {
    fn read(value: &Value) -> Option<u64> {
        if let Value::Number((digits, _)) = value { digits.parse().ok() } else { None }
    }

    fn write(&self, out: &mut String) {
        *out += &self.to_string();
    }
}

impl Json for u32 {
    fn read(value: &Value) -> Option<u32> {
        u64::read(value)?.try_into().ok()
    }

    fn write(&self, out: &mut String) {
        u64::from(*self).write(out);
    }
}

impl<T: Json> Json for Option<T> {
    fn read(value: &Value) -> Option<Option<T>> {
        if matches!(value, Value::Null) { Some(None) } else { T::read(value).map(Some) }
    }

    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => *out += "null",
        }
    }
}

impl<T: Json> Json for Vec<T> {
    fn read(value: &Value) -> Option<Vec<T>> {
        let Value::Array(values) = value else { return None };
        let mut items = Vec::new();
        for value in values {
            items.push(T::read(value)?);
        }
        Some(items)
    }

    fn write(&self, out: &mut String) {
        out.push('[');
        for (position, item) in self.iter().enumerate() {
            *out += if position > 0 { "," } else { "" };
            item.write(out);
        }
        out.push(']');
    }
}
