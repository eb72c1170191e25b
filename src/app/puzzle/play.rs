//! The view in which a puzzle is solved. This file handles the player's commands.

use super::board::read_line;
use super::help::{self, Help};
use super::sentences::Narrator;
use super::{PuzzleGame, PuzzleOptions, SavedPuzzles, Source, play_screen, worker};
use crate::app::context::Context;
use crate::app::effect::{Effect, Sound};
use crate::app::input::{Gesture, Input};
use crate::app::job::{PuzzleJob, PuzzleReply};
use crate::app::markup::Action;
use crate::app::mode::{Feedback, Mode, Outcome, Route, Update};
use crate::app::saved::Persisted;
use crate::app::screen::{BoardName, Screen};
use crate::engine::puzzle::{Hint, Line, Mark, Marks, PuzzleError, Verdict};
use crate::model::{Cell, CellSet, Place};

/// The page ticks every second while it is in front, so a longer gap between two events was spent elsewhere.
const LONGEST_GAP_MILLISECONDS: u64 = 2_500;

pub struct Play {
    pub game: Persisted<PuzzleGame>,
    pub options: Persisted<PuzzleOptions>,
    pub help: Help,
    /// How many solutions an entered puzzle has, once that is known.
    pub verdict: Option<Result<Verdict, PuzzleError>>,
    /// The streak of daily puzzles, once this one is solved.
    pub streak: Option<u32>,
    /// Whether it was solved in this view, and not before.
    pub celebrates: bool,
    stroke: Option<Stroke>,
    /// The time up to which the clock has counted.
    counted_until: u64,
}

/// A drag, which paints a straight line of open cells as one move.
struct Stroke {
    start: Cell,
    /// The marks from before the drag, so that dragging back takes paint off again.
    before: Marks,
}

pub enum Command {
    Work(Work),
    ToggleTimer,
    Share,
    CopyResult,
    Print,
    Rules,
}

/// A command that only an unsolved puzzle takes.
pub enum Work {
    /// Takes a cell from unknown to water, to ship and back.
    Cycle(Cell),
    /// Gives a cell this mark, or clears it if it has it already.
    Toggle(Cell, Mark),
    StartStroke(Cell),
    ExtendStroke(Cell),
    EndStroke,
    FillLine(Line),
    Undo,
    Redo,
    Restart,
    Check,
    Hint,
    ShowChoice(usize),
    PutHelpAway,
}

impl Play {
    pub fn new(game: PuzzleGame, cx: &mut Context) -> Play {
        Play {
            game: Persisted::new(&cx.store, &game.source.document_name(), game),
            options: PuzzleOptions::load(&mut cx.store),
            help: Help::None,
            verdict: None,
            streak: None,
            celebrates: false,
            stroke: None,
            counted_until: cx.now.milliseconds,
        }
    }

    fn work(&mut self, work: Work, cx: &mut Context) -> Outcome {
        if self.game.solved.is_some() {
            return Outcome::default();
        }
        let marks = self.game.marks();
        match work {
            Work::Cycle(cell) => {
                let next = match marks.get(cell) {
                    Mark::Unknown => Mark::Water,
                    Mark::Water => Mark::Ship,
                    Mark::Ship => Mark::Unknown,
                };
                return self.mark_cell(cell, next, cx);
            }
            Work::Toggle(cell, mark) => {
                let next = if marks.get(cell) == mark {
                    Mark::Unknown
                } else {
                    mark
                };
                return self.mark_cell(cell, next, cx);
            }
            Work::StartStroke(start) => {
                self.stroke = Some(Stroke {
                    start,
                    before: marks,
                })
            }
            Work::ExtendStroke(cell) => self.extend_stroke(cell, cx),
            Work::EndStroke => {
                if let Some(stroke) = self.stroke.take() {
                    self.announce_changes(stroke.before, cx);
                }
            }
            Work::FillLine(line) => return self.fill_line(line, cx),
            Work::Undo => {
                if self.game.undo() {
                    self.note_move(marks, cx);
                }
            }
            Work::Redo => {
                if self.game.redo() {
                    self.note_move(marks, cx);
                }
            }
            Work::Restart => self.play(Marks::default(), cx),
            Work::Check => return self.check(),
            Work::Hint => self.hint(cx),
            Work::ShowChoice(index) => {
                if let Help::Showing { choice, .. } = &mut self.help {
                    *choice = if *choice == Some(index) {
                        None
                    } else {
                        Some(index)
                    };
                }
            }
            Work::PutHelpAway => self.help = Help::None,
        }
        Outcome::default()
    }

    fn mark_cell(&mut self, cell: Cell, mark: Mark, cx: &mut Context) -> Outcome {
        if let Some(piece) = self.game.puzzle.piece(cell) {
            return Outcome::tell(Narrator::new(&self.game.puzzle, cx.words()).given(cell, piece));
        }
        let mut marks = self.game.marks();
        marks.set(cell.into(), mark);
        self.play(marks, cx);
        Outcome::default()
    }

    /// Paints the open cells from the stroke's start towards this cell: as ship from a ship cell, and else as water.
    fn extend_stroke(&mut self, towards: Cell, cx: &mut Context) {
        let Some(Stroke { start, before }) = self.stroke else {
            return;
        };
        let end = if start.row.abs_diff(towards.row) > start.col.abs_diff(towards.col) {
            Cell::new(towards.row, start.col)
        } else {
            Cell::new(start.row, towards.col)
        };
        let line = Place::between(start, end).map_or(CellSet::EMPTY, Place::cells);
        let paint = if before.ship.contains(start) {
            Mark::Ship
        } else {
            Mark::Water
        };
        let mut marks = before;
        marks.set(line - before.cells(), paint);
        if self.game.marks() != before {
            self.game.take_back();
        }
        self.game.play(marks);
        self.game.played_at = cx.now.milliseconds;
        self.help = Help::None;
    }

    fn fill_line(&mut self, line: Line, cx: &mut Context) -> Outcome {
        let puzzle = &self.game.puzzle;
        if !puzzle.lines().any(|known| known == line) {
            return Outcome::default();
        }
        let marks = self.game.marks();
        let cells = puzzle.cells(line);
        if (cells & marks.ship).len() != usize::from(puzzle.count(line)) {
            return Outcome::tell(Narrator::new(puzzle, cx.words()).cannot_fill(line, marks));
        }
        self.play(Marks::water(cells).with(marks), cx);
        Outcome::default()
    }

    fn check(&mut self) -> Outcome {
        self.help = match self.help {
            Help::Checked(mistakes) if !mistakes.is_empty() => {
                self.game.hinted = true;
                Help::showing(Hint::Mistakes(mistakes))
            }
            _ => Help::Checking,
        };
        Outcome::feedback(Feedback::AnnounceStatus)
    }

    fn hint(&mut self, cx: &mut Context) {
        match &self.help {
            Help::Showing { hint, .. } => self.play(help::apply(hint, self.game.marks()), cx),
            Help::Asking { .. } if cx.failure().is_none() => {
                self.help = Help::Asking { applies: true }
            }
            _ => self.help = Help::Asking { applies: false },
        }
    }

    fn play(&mut self, marks: Marks, cx: &mut Context) {
        let before = self.game.marks();
        if self.game.play(marks) {
            self.note_move(before, cx);
        }
    }

    fn note_move(&mut self, before: Marks, cx: &mut Context) {
        self.game.played_at = cx.now.milliseconds;
        self.help = Help::None;
        self.stroke = None;
        self.announce_changes(before, cx);
    }

    fn announce_changes(&self, before: Marks, cx: &mut Context) {
        let text = Narrator::new(&self.game.puzzle, cx.words()).changes(before, self.game.marks());
        if !text.is_empty() {
            cx.effect(Effect::Announce(text));
        }
    }

    fn receive_help(&mut self, cx: &mut Context) {
        let marks = self.game.marks();
        let Some(answer) = self.help.answer(&self.game.puzzle, marks, cx) else {
            return;
        };
        let applies = matches!(self.help, Help::Asking { applies: true });
        self.help = answer;
        let Help::Showing { hint, .. } = &self.help else {
            return;
        };
        self.game.hinted = true;
        self.game.played_at = cx.now.milliseconds;
        if applies {
            let reason = Narrator::new(&self.game.puzzle, cx.words()).hint(hint, marks, false);
            self.play(help::apply(hint, marks), cx);
            self.help = Help::Applied(reason);
        }
    }

    fn examine_if_entered(&mut self, cx: &mut Context) {
        if self.verdict.is_none()
            && let Source::Entered(puzzle) = &self.game.source
        {
            self.verdict = match worker::request(PuzzleJob::Examine(puzzle.clone()), cx) {
                Some(PuzzleReply::Verdict(verdict)) => Some(Ok(verdict)),
                Some(PuzzleReply::Failed(error)) => Some(Err(error)),
                _ => None,
            };
        }
    }

    fn run_clock(&mut self, now: u64) {
        let gap = now.saturating_sub(self.counted_until);
        if gap <= LONGEST_GAP_MILLISECONDS {
            self.game.milliseconds += gap;
        }
        self.counted_until = now;
    }

    /// Ends the puzzle if it is solved. The buttons then change under the pointer, so the outcome is committed.
    fn finish_if_solved(&mut self, cx: &mut Context) -> Outcome {
        // A drag may pass through the solution on its way to somewhere else.
        if self.stroke.is_some() || !self.game.finish_if_solved(cx.now.date) {
            return Outcome::default();
        }
        self.game.played_at = cx.now.milliseconds;
        self.help = Help::None;
        self.celebrates = true;
        cx.effect(Effect::Sound(Sound::Win));
        cx.ask_for_lasting_storage();
        Outcome::default().ignore_second_click()
    }
}

impl Update for Play {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        let work = match *input {
            Input::Board(BoardName::Puzzle, gesture) => match gesture {
                Gesture::Click { cell, .. } => Work::Cycle(cell),
                Gesture::Mark(cell) => Work::Toggle(cell, Mark::Water),
                Gesture::Grab(cell) => Work::StartStroke(cell),
                Gesture::Hover(cell) => Work::ExtendStroke(cell?),
                Gesture::Drop(_) => Work::EndStroke,
            },
            Input::PuzzleKey(cell, mark) => Work::Toggle(cell, mark),
            Input::Escape => Work::PutHelpAway,
            Input::Press(action, ref value) => match action {
                Action::FillLine => Work::FillLine(read_line(value)?),
                Action::Undo => Work::Undo,
                Action::Redo => Work::Redo,
                Action::RestartPuzzle => Work::Restart,
                Action::Check => Work::Check,
                Action::Hint => Work::Hint,
                Action::ShowChoice => Work::ShowChoice(value.parse().ok()?),
                Action::ToggleTimer => return Some(Command::ToggleTimer),
                Action::SharePuzzle => return Some(Command::Share),
                Action::CopyPuzzleResult => return Some(Command::CopyResult),
                Action::Print => return Some(Command::Print),
                Action::Help => return Some(Command::Rules),
                _ => return None,
            },
            _ => return None,
        };
        Some(Command::Work(work))
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::Work(work) => return self.work(work, cx),
            Command::ToggleTimer => self.options.hides_timer = !self.options.hides_timer,
            Command::Share => {
                return Outcome::go(Route::Share(cx.shared_link(&self.game.source.fragment())));
            }
            Command::CopyResult => cx.effect(Effect::Copy(play_screen::result_to_share(self, cx))),
            Command::Print => cx.effect(Effect::Print),
            Command::Rules => return Outcome::go(Route::PuzzleRules),
        }
        Outcome::default()
    }
}

impl Mode for Play {
    fn sync_with_store(&mut self, cx: &mut Context) -> bool {
        self.options.sync_with_store(&mut cx.store);
        let before = self.game.marks();
        if !self.game.sync_with_store(&mut cx.store) {
            return false;
        }
        // The other tab's clock has counted this time already.
        self.counted_until = cx.now.milliseconds;
        self.stroke = None;
        let has_changed = self.game.marks() != before;
        if has_changed {
            self.help = Help::None;
        }
        has_changed
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        let mut outcome = Outcome::default();
        if self.game.solved.is_none() {
            self.run_clock(cx.now.milliseconds);
            self.examine_if_entered(cx);
            self.receive_help(cx);
            outcome = self.finish_if_solved(cx);
        }
        // A puzzle that has only been looked at is not kept, since its link brings it back.
        if self.game.played_at > 0 {
            self.game.save(&mut cx.store);
        }
        self.options.save(&mut cx.store);
        if self.streak.is_none() && self.game.is_on_time() {
            self.streak = Some(SavedPuzzles::read(&mut cx.store).streak(cx.now.date));
        }
        outcome
    }

    fn hides_table(&self) -> bool {
        true
    }

    fn status(&self, cx: &Context) -> String {
        play_screen::status(self, cx)
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        play_screen::draw(self, cx, screen);
    }
}
