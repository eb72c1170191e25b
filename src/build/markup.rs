//! Collects the names that index.html declares, and writes them as enums.

use std::collections::BTreeSet;
use std::error::Error;

use crate::camel_case;

/// The attributes whose values are actions: of a button, of Enter in a box, and of Enter in a form.
const ACTION_ATTRIBUTES: [&str; 3] = ["data-action", "data-enter", "data-submit"];
/// The attributes whose values are the keys of messages.
const MESSAGE_ATTRIBUTES: [&str; 2] = ["data-text", "data-label"];

#[derive(Default)]
pub struct Names {
    ids: BTreeSet<String>,
    /// The classes that occur inside a `<template>`.
    classes: BTreeSet<String>,
    actions: BTreeSet<String>,
    pub messages: BTreeSet<String>,
}

impl Names {
    pub fn read(html: &str) -> Result<Names, Box<dyn Error>> {
        let page = tl::parse(html, tl::ParserOptions::default())?;
        let mut names = Names::default();
        for tag in page.nodes().iter().filter_map(tl::Node::as_tag) {
            if let Some(id) = attribute(tag, "id")
                && !names.ids.insert(id.clone())
            {
                return Err(format!("index.html has two elements with the id {id}").into());
            }
            for name in ACTION_ATTRIBUTES {
                names.actions.extend(attribute(tag, name));
            }
            for name in MESSAGE_ATTRIBUTES {
                names.messages.extend(attribute(tag, name));
            }
            if tag.name() == "template" {
                let inside = tag.children().all(page.parser());
                for tag in inside.iter().filter_map(tl::Node::as_tag) {
                    let classes = attribute(tag, "class").unwrap_or_default();
                    names
                        .classes
                        .extend(classes.split_whitespace().map(String::from));
                }
            }
        }
        Ok(names)
    }

    pub fn to_rust(&self) -> String {
        [
            to_enum("Id", "The id of an element of index.html.", &self.ids),
            to_enum(
                "Class",
                "A class in the template of a list's rows.",
                &self.classes,
            ),
            to_enum("Action", "The `data-action` of a button.", &self.actions),
        ]
        .concat()
    }
}

fn attribute(tag: &tl::HTMLTag, name: &str) -> Option<String> {
    let value = tag.attributes().get(name)??;
    Some(value.as_utf8_str().into_owned())
}

fn to_enum(name: &str, doc: &str, values: &BTreeSet<String>) -> String {
    let variant =
        |value: &String| format!("#[strum(serialize = {value:?})] {},\n", camel_case(value));
    let variants: String = values.iter().map(variant).collect();
    format!(
        "/// {doc}\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::VariantArray)]\n\
         pub enum {name} {{\n{variants}}}\n"
    )
}
