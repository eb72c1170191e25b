//! The controller, driven as the page drives it.

mod advising;
mod campaign;
mod challenges;
mod coaching;
mod daily;
mod drama;
mod embedding;
mod fair_play;
mod firing;
mod friends;
mod games;
mod hints;
mod languages;
mod links;
mod page;
mod placing;
mod post;
mod readers;
mod record;
mod release_1;
mod saving;
mod transferring;
mod two_people;
mod waiting;
mod weapons;
