//! The page of techniques. Each is shown on a small board, exactly as a hint would show it.

use super::board::{PuzzleBoard, draw_frame};
use super::highlight::Highlight;
use super::names::grade_name;
use super::sentences::Narrator;
use super::{step_details, worker};
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::job::{PuzzleJob, PuzzleReply};
use crate::app::language::{Msg, msg};
use crate::app::markup::{Action, Class, Id};
use crate::app::mode::{Mode, Outcome, Route, Update};
use crate::app::screen::{Bindings, ElementRef, Screen};
use crate::engine::puzzle::{Example, Technique};

/// Each technique with its name and its description, from the easiest on.
const TECHNIQUES: [(Technique, Msg<0>, Msg<0>); 13] = [
    (Technique::LineFull, msg::LINE_FULL, msg::LINE_FULL_ABOUT),
    (
        Technique::GivenPiece,
        msg::GIVEN_PIECE,
        msg::GIVEN_PIECE_ABOUT,
    ),
    (Technique::Corners, msg::CORNERS, msg::CORNERS_ABOUT),
    (
        Technique::LineNeedsAll,
        msg::LINE_NEEDS_ALL,
        msg::LINE_NEEDS_ALL_ABOUT,
    ),
    (
        Technique::MiddlePiece,
        msg::MIDDLE_PIECE,
        msg::MIDDLE_PIECE_ABOUT,
    ),
    (
        Technique::FinishedShip,
        msg::FINISHED_SHIP,
        msg::FINISHED_SHIP_ABOUT,
    ),
    (
        Technique::TooLong,
        msg::TOO_LONG_RUN,
        msg::TOO_LONG_RUN_ABOUT,
    ),
    (Technique::MustGrow, msg::MUST_GROW, msg::MUST_GROW_ABOUT),
    (
        Technique::NoShipFits,
        msg::NO_SHIP_FITS,
        msg::NO_SHIP_FITS_ABOUT,
    ),
    (Technique::OnlyPlace, msg::ONLY_PLACE, msg::ONLY_PLACE_ABOUT),
    (
        Technique::SharedCells,
        msg::SHARED_CELLS,
        msg::SHARED_CELLS_ABOUT,
    ),
    (
        Technique::WaysToFill,
        msg::WAYS_TO_FILL,
        msg::WAYS_TO_FILL_ABOUT,
    ),
    (Technique::WhatIf, msg::WHAT_IF, msg::WHAT_IF_ABOUT),
];

pub struct Techniques {
    /// The index in [`TECHNIQUES`] of the one that is chosen.
    chosen: usize,
    /// The last example that came. It stays in view until the next one is ready, so that the page does not jump.
    example: Option<Box<Example>>,
    /// The way that the player has chosen to see.
    choice: Option<usize>,
}

pub enum Command {
    Choose(String),
    ShowChoice(usize),
    Rules,
}

impl Techniques {
    /// Opens on the technique with this name, or else on the first.
    pub fn new(name: &str) -> Techniques {
        Techniques {
            chosen: index_of(name),
            example: None,
            choice: None,
        }
    }

    fn technique(&self) -> Technique {
        TECHNIQUES[self.chosen].0
    }

    fn is_ready(&self) -> bool {
        self.example
            .as_ref()
            .is_some_and(|example| example.step.technique == self.technique())
    }
}

fn index_of(name: &str) -> usize {
    TECHNIQUES
        .iter()
        .position(|(technique, ..)| technique.as_ref() == name)
        .unwrap_or(0)
}

impl Update for Techniques {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        match input.button()? {
            (Action::Technique, name) => Some(Command::Choose(name.into())),
            (Action::ShowChoice, index) => index.parse().ok().map(Command::ShowChoice),
            (Action::Help, _) => Some(Command::Rules),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, _: &mut Context) -> Outcome {
        match command {
            Command::Choose(name) => {
                self.chosen = index_of(&name);
                self.choice = None;
            }
            Command::ShowChoice(index) if self.choice == Some(index) => self.choice = None,
            Command::ShowChoice(index) => self.choice = Some(index),
            Command::Rules => return Outcome::go(Route::PuzzleRules),
        }
        Outcome::default()
    }
}

impl Mode for Techniques {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        if !self.is_ready()
            && let Some(PuzzleReply::Example(example)) =
                worker::request(PuzzleJob::Example(self.technique()), cx)
        {
            self.example = example;
        }
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        match &self.example {
            Some(example) => Narrator::new(&example.puzzle, cx.words()).step(&example.step, true),
            None => String::new(),
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        screen.address = cx.link(&format!("#techniques={}", self.technique().as_ref()));
        draw_frame(&words.get(msg::TECHNIQUES), screen);
        if let Some(example) = &self.example {
            let mut board = PuzzleBoard::new(&example.puzzle, example.marks, words);
            board.highlight = Highlight::of_step(&example.step, self.choice);
            board.draw(false, screen);
            step_details::draw(
                &example.puzzle,
                &example.step,
                self.choice,
                words,
                &mut screen.bindings,
            );
        }

        let bindings = &mut screen.bindings;
        let (_, name, about) = TECHNIQUES[self.chosen];
        bindings.attribute(Id::Puzzle, "data-view", "techniques");
        bindings.show(Id::Technique);
        bindings.show(Id::TechniqueList);
        bindings.text(Id::TechniqueName, &words.get(name));
        bindings.text(Id::TechniqueAbout, &words.get(about));
        for (button, step) in [
            (Id::PreviousTechnique, TECHNIQUES.len() - 1),
            (Id::NextTechnique, 1),
        ] {
            let (neighbour, ..) = TECHNIQUES[(self.chosen + step) % TECHNIQUES.len()];
            bindings.attribute(button, "value", neighbour.as_ref());
        }
        let mut rows = Vec::new();
        for (technique, name, _) in TECHNIQUES {
            let mut row = Bindings::default();
            row.attribute(ElementRef::Root, "value", technique.as_ref());
            row.pressed(ElementRef::Root, technique == self.technique());
            row.text(Class::Name, &words.get(name));
            row.text(Class::Details, &words.get(grade_name(technique.grade())));
            rows.push(row);
        }
        bindings.rows(Id::TechniqueList, rows);
    }
}
