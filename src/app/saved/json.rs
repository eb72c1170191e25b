//! Between JSON text and the stored types. serde_json would do this too, for a fifth of the whole download.

use std::borrow::Cow;

use hifijson::token::Lex;
use hifijson::{SliceLexer, value};

/// Far deeper than any stored type, and shallow enough for the stack.
const DEEPEST: usize = 32;

pub type Value<'a> = value::Value<&'a str, Cow<'a, str>>;

/// Fails with the name of the innermost field at fault, which is empty where the value itself is.
type Reading<T> = Result<T, &'static str>;

pub trait Json: Sized {
    fn read(value: &Value) -> Reading<Self>;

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

pub fn field<T: Json>(object: &Value, name: &'static str) -> Reading<T> {
    T::read(member(object, name)?).map_err(|inner| if inner.is_empty() { name } else { inner })
}

fn member<'a>(object: &'a Value, name: &'static str) -> Reading<&'a Value<'a>> {
    let Value::Object(fields) = object else { return Err("") };
    fields.iter().find(|(key, _)| key == name).map(|(_, value)| value).ok_or(name)
}

/// Declares a struct that is stored as an object with these keys, all of them required.
macro_rules! object {
    ($name:ident { $($key:literal $field:ident: $kind:ty),+ $(,)? }) => {
        pub struct $name {
            $(pub $field: $kind),+
        }

        impl Json for $name {
            fn read(value: &Value) -> Result<$name, &'static str> {
                Ok($name { $($field: field(value, $key)?),+ })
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
    fn read(value: &Value) -> Reading<String> {
        if let Value::String(text) = value { Ok(text.as_ref().into()) } else { Err("") }
    }

    fn write(&self, out: &mut String) {
        *out += &hifijson::str::Display::new(self.as_str()).to_string();
    }
}

impl Json for bool {
    fn read(value: &Value) -> Reading<bool> {
        if let Value::Bool(truth) = value { Ok(*truth) } else { Err("") }
    }

    fn write(&self, out: &mut String) {
        *out += &self.to_string();
    }
}

impl Json for u64 {
    fn read(value: &Value) -> Reading<u64> {
        if let Value::Number((digits, _)) = value { digits.parse().or(Err("")) } else { Err("") }
    }

    fn write(&self, out: &mut String) {
        *out += &self.to_string();
    }
}

impl Json for u32 {
    fn read(value: &Value) -> Reading<u32> {
        u64::read(value)?.try_into().or(Err(""))
    }

    fn write(&self, out: &mut String) {
        u64::from(*self).write(out);
    }
}

impl<T: Json> Json for Option<T> {
    fn read(value: &Value) -> Reading<Option<T>> {
        if matches!(value, Value::Null) { Ok(None) } else { T::read(value).map(Some) }
    }

    fn write(&self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => *out += "null",
        }
    }
}

impl<T: Json> Json for Vec<T> {
    fn read(value: &Value) -> Reading<Vec<T>> {
        let Value::Array(values) = value else { return Err("") };
        let mut items = Vec::new();
        for value in values {
            items.push(T::read(value)?);
        }
        Ok(items)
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
