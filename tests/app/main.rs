//! The controller, driven as the page drives it.

mod coaching;
mod firing;
mod hints;
mod languages;
mod links;
mod page;
mod placing;
mod readers;
mod release_1;
mod saving;
mod transferring;
mod two_people;
mod waiting;
