//! The view in which a puzzle from a newspaper is typed in.

use super::board::{PuzzleBoard, count_button, draw_frame};
use super::draft::{DraftProblem, Field};
use super::sentences::Narrator;
use super::{Draft, PuzzleGame, PuzzleOptions, Source, worker};
use crate::app::context::Context;
use crate::app::input::{Gesture, Input};
use crate::app::job::{PuzzleJob, PuzzleReply};
use crate::app::language::{Words, msg};
use crate::app::markup::{Action, Id};
use crate::app::mode::{Mode, Outcome, Question, Route, Update};
use crate::app::saved::Persisted;
use crate::app::screen::{Bindings, BoardName, Screen};
use crate::engine::puzzle::{Piece, Puzzle, PuzzleError};
use crate::model::Cell;

const BOXES: [(Id, Field); 3] = [
    (Id::EnterRows, Field::Rows),
    (Id::EnterCols, Field::Cols),
    (Id::EnterShips, Field::Ships),
];

pub struct Editor {
    options: Persisted<PuzzleOptions>,
    /// The piece that a tap puts on the board.
    piece: Piece,
    /// The puzzle whose solutions the engine is counting.
    submitted: Option<Puzzle>,
}

pub enum Command {
    SetHeight(u8),
    SetWidth(u8),
    Type(Field, String),
    ChoosePiece(Piece),
    Place(Cell),
    PlaceWater(Cell),
    Clear,
    Submit,
    Rules,
}

impl Editor {
    pub fn open(cx: &mut Context) -> Editor {
        Editor {
            options: PuzzleOptions::load(&mut cx.store),
            piece: Piece::Single,
            submitted: None,
        }
    }

    fn describe(&self, problem: DraftProblem, words: &Words) -> String {
        match problem {
            DraftProblem::Counts(Field::Rows, count) => words.say(msg::NEED_ROW_COUNTS, [&count]),
            DraftProblem::Counts(_, count) => words.say(msg::NEED_COLUMN_COUNTS, [&count]),
            DraftProblem::TooLarge(line) => {
                let line = Narrator::new(&self.options.draft.preview(), words).line(line);
                words.say(msg::COUNT_TOO_LARGE, [&line])
            }
            DraftProblem::Ships => words.get(msg::NEED_SHIPS),
            DraftProblem::Totals([rows, cols, ships]) => {
                words.say(msg::TOTALS_DIFFER, [&rows, &cols, &ships])
            }
        }
    }
}

fn ask_to_clear(words: &Words) -> Outcome {
    let clear = |cx: &mut Context| {
        let mut options = PuzzleOptions::load(&mut cx.store);
        options.draft = Draft::default();
        options.save(&mut cx.store);
        Outcome::default()
    };
    Outcome::go(Route::Ask(Question::new(
        words.get(msg::ASK_CLEAR_DRAFT),
        msg::START_OVER,
        clear,
    )))
}

/// Stores a puzzle, since typing it in was work too, and opens it.
fn start(puzzle: Puzzle, cx: &mut Context) -> Outcome {
    let source = Source::Entered(puzzle.clone());
    let route = Route::Puzzle(source.to_string());
    let mut game = PuzzleGame::new(source, puzzle);
    game.played_at = cx.now.milliseconds;
    game.merge_into(&mut cx.store);
    Outcome::go(route)
}

impl Update for Editor {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        match *input {
            Input::Board(BoardName::Puzzle, Gesture::Click { cell, .. }) => {
                Some(Command::Place(cell))
            }
            Input::Board(BoardName::Puzzle, Gesture::Mark(cell)) => Some(Command::PlaceWater(cell)),
            Input::Set(Id::EnterHeight, ref side) => side.parse().ok().map(Command::SetHeight),
            Input::Set(Id::EnterWidth, ref side) => side.parse().ok().map(Command::SetWidth),
            Input::Set(Id::EnterPiece, ref piece) => piece.parse().ok().map(Command::ChoosePiece),
            Input::Set(id, ref text) => {
                let &(_, field) = BOXES.iter().find(|(known, _)| *known == id)?;
                Some(Command::Type(field, text.clone()))
            }
            Input::Press(Action::ClearDraft, _) => Some(Command::Clear),
            Input::Press(Action::SubmitDraft, _) => Some(Command::Submit),
            Input::Press(Action::Help, _) => Some(Command::Rules),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        let draft = &mut self.options.draft;
        let before = draft.clone();
        let [height, width] = draft.sides();
        match command {
            Command::SetHeight(height) => draft.resize([height, width]),
            Command::SetWidth(width) => draft.resize([height, width]),
            Command::Type(field, text) => draft.set_text(field, &text),
            Command::ChoosePiece(piece) => self.piece = piece,
            Command::Place(cell) => draft.toggle(cell, self.piece),
            Command::PlaceWater(cell) => draft.toggle(cell, Piece::Water),
            Command::Clear => return ask_to_clear(cx.words()),
            Command::Submit => match draft.to_puzzle() {
                Ok(puzzle) => self.submitted = Some(puzzle),
                Err(problem) => return Outcome::refuse(self.describe(problem, cx.words())),
            },
            Command::Rules => return Outcome::go(Route::PuzzleRules),
        }
        if self.options.draft != before {
            self.submitted = None;
        }
        Outcome::default()
    }
}

impl Mode for Editor {
    fn sync_with_store(&mut self, cx: &mut Context) -> bool {
        let before = self.options.draft.clone();
        self.options.sync_with_store(&mut cx.store);
        let has_changed = self.options.draft != before;
        if has_changed {
            self.submitted = None;
        }
        has_changed
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        self.options.save(&mut cx.store);
        let Some(puzzle) = self.submitted.clone() else {
            return Outcome::default();
        };
        let Some(reply) = worker::request(PuzzleJob::Examine(puzzle.clone()), cx) else {
            return Outcome::default();
        };
        self.submitted = None;
        if reply == PuzzleReply::Failed(PuzzleError::Contradiction) {
            return Outcome::refuse(cx.words().get(msg::NO_SOLUTION));
        }
        start(puzzle, cx)
    }

    fn status(&self, cx: &Context) -> String {
        if self.submitted.is_some() && cx.failure().is_none() {
            return cx.words().get(msg::PUZZLE_THINKING);
        }
        cx.words().get(msg::ENTER_PROMPT)
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        let draft = &self.options.draft;
        screen.address = cx.link("#enter-puzzle");
        draw_frame(&words.get(msg::ENTER_PUZZLE), screen);
        let preview = draft.preview();
        screen
            .boards
            .push(PuzzleBoard::new(&preview, preview.given_marks(), words).grid());

        let bindings = &mut screen.bindings;
        bindings.attribute(Id::Puzzle, "data-view", "editor");
        bindings.show(Id::PuzzleForm);
        bindings.value(Id::EnterPiece, self.piece.as_ref());
        for (id, field) in BOXES {
            bindings.value(id, draft.text(field));
        }
        for (field, menu, list) in [
            (Field::Rows, Id::EnterHeight, Id::RowCounts),
            (Field::Cols, Id::EnterWidth, Id::ColumnCounts),
        ] {
            let side = draft.sides()[field as usize];
            let options =
                Puzzle::SIDES.map(|side| Bindings::option(&side.to_string(), &side.to_string()));
            bindings.rows(menu, options.collect());
            bindings.value(menu, &side.to_string());
            let counts = draft.numbers(field).unwrap_or_default();
            let text = |index| counts.get(index).map_or("?".into(), u8::to_string);
            bindings.rows(
                list,
                (0..side.into())
                    .map(|index: usize| count_button(&text(index), false))
                    .collect(),
            );
        }
    }
}
