//! Everything that needs a browser or JavaScript.

mod api;
mod page;
