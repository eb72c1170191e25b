//! Practice: a short run of positions for one bad habit. In each the player chooses a cell, and is told at once how
//! good it was. This file holds the view's state, and moves from one position to the next.

mod own_games;
mod progress;
mod screen;

pub use progress::PracticeProgress;
use progress::{RUN_LENGTH, Run};

use crate::app::context::Context;
use crate::app::effect::{Effect, Sound};
use crate::app::game::Date;
use crate::app::input::{Gesture, Input};
use crate::app::job::{Failure, Job, Reply};
use crate::app::language::msg;
use crate::app::markup::Action;
use crate::app::mode::{Mode, Outcome, PracticeRequest, ReviewPosition, Route, Update};
use crate::app::record::SkillScore;
use crate::app::saved::Persisted;
use crate::app::screen::{BoardName, Screen};
use crate::engine::coach::{Exercise, Grade, Mistake};
use crate::model::Cell;

/// At most this many positions of a run come from the player's own games, so that the others can follow their level.
const MOST_OWN_POSITIONS: usize = RUN_LENGTH / 2;
/// After a position from a game, this many of its shots are passed over, since their boards look much the same.
const SHOTS_BETWEEN_POSITIONS: u16 = 6;
/// After a position that the engine turns down, the next few are passed over, since it would turn them down too.
const SHOTS_AFTER_REJECTION: u16 = 3;
/// If the engine turns down this many of the player's positions in a row, one is generated instead.
const MOST_REJECTIONS: usize = 20;

pub struct Practice {
    progress: Persisted<PracticeProgress>,
    /// How the player came here, which is also the way back.
    request: PracticeRequest,
    /// The job for the run's position, once it has been worked out.
    job: Option<Job>,
    exercise: Option<Exercise>,
    /// The date of the game that the position is from.
    played_on: Option<Date>,
    rejections: usize,
    failure: Option<Failure>,
}

pub enum Command {
    Choose(Cell),
    Next,
    Back,
}

impl Practice {
    /// Goes on with the stored run if it is for the habit that is asked for, and otherwise begins one.
    pub fn open(mut request: PracticeRequest, cx: &mut Context) -> Practice {
        request
            .game
            .take_if(|id| cx.store.record().find(id).is_none());
        let mut progress = Persisted::load(
            &mut cx.store,
            PracticeProgress::NAME,
            PracticeProgress::default,
        );
        let stored_habit = progress.run.as_ref().map(|run| run.habit);
        let habit = request
            .habit
            .or(stored_habit)
            .unwrap_or_else(|| costliest_habit(cx));
        let is_over = progress.run.as_ref().is_some_and(Run::is_over);
        if stored_habit != Some(habit) || (is_over && request.afresh) {
            progress.run = Some(Run::new(habit, cx.randomness.seed()));
        }
        Practice {
            progress,
            request,
            job: None,
            exercise: None,
            played_on: None,
            rejections: 0,
            failure: None,
        }
    }

    fn run(&self) -> &Run {
        self.progress
            .run
            .as_ref()
            .expect("the view always has a run")
    }

    fn run_mut(&mut self) -> &mut Run {
        self.progress
            .run
            .as_mut()
            .expect("the view always has a run")
    }

    fn choose(&mut self, cell: Cell, cx: &mut Context) -> Outcome {
        let Some(exercise) = &self.exercise else {
            return Outcome::default();
        };
        if self.run().choice.is_some() {
            return Outcome::default();
        }
        let Some(grade) = exercise.grade(cell) else {
            return refuse_cell(exercise, cell, cx);
        };
        let is_right = grade != Grade::Wrong;
        self.progress.answer(cell, is_right);
        self.pass_shots(SHOTS_BETWEEN_POSITIONS);
        cx.effect(Effect::Sound(if is_right {
            Sound::Echo
        } else {
            Sound::Miss
        }));
        cx.effect(Effect::FocusDefault);
        Outcome::default().ignore_second_click()
    }

    /// Goes on to the next position or, at the end, to another run.
    fn go_on(&mut self, cx: &mut Context) -> Outcome {
        if self.run().is_over() {
            *self.run_mut() = Run::new(self.run().habit, cx.randomness.seed());
        } else if self.run().choice.is_none() {
            return Outcome::refuse(cx.words().get(msg::PRACTICE_CHOOSE_FIRST));
        }
        self.leave_position();
        self.rejections = 0;
        if self.run().is_over() {
            cx.effect(Effect::FocusDefault);
        }
        Outcome::default().ignore_second_click()
    }

    fn go_back(&self, cx: &mut Context) -> Outcome {
        let game = self
            .request
            .game
            .as_ref()
            .and_then(|id| cx.store.result(id));
        let Some(replay) = game.and_then(|game| game.to_replay()) else {
            return Outcome::go(Route::Record);
        };
        let position = ReviewPosition {
            from_record: self.request.from_record,
            ..ReviewPosition::default()
        };
        Outcome::go(Route::Review(Box::new(replay), position))
    }

    fn leave_position(&mut self) {
        self.run_mut().leave_position();
        self.job = None;
        self.exercise = None;
    }

    /// Marks this many shots as used, from the position's own, if it is from a game.
    fn pass_shots(&mut self, count: u16) {
        let run = self.run().clone();
        // Weapons are few, and each changes the board.
        let count = if run.habit == Mistake::Weapons {
            1
        } else {
            count
        };
        if let Some(game) = &run.game {
            self.progress
                .move_bookmark(game, run.habit, run.shot.saturating_add(count));
        }
    }

    /// Chooses the next position: one from the player's own games while the run is young, and otherwise a new one.
    fn choose_position(&mut self, cx: &mut Context) {
        let habit = self.run().habit;
        self.run_mut().level = self.progress.level(habit);
        if self.run().index() >= MOST_OWN_POSITIONS || self.rejections >= MOST_REJECTIONS {
            return;
        }
        let first = self.request.game.as_deref();
        if let Some((game, shot)) =
            own_games::find_next(cx.store.record(), first, habit, &mut self.progress)
        {
            self.run_mut().game = Some(game);
            self.run_mut().shot = shot;
        }
    }

    /// Returns the job for the run's position, or `None` if its game is no longer in the Record.
    fn make_job(&mut self, cx: &mut Context) -> Option<Job> {
        let run = self.run().clone();
        let mistake = run.habit;
        self.played_on = None;
        let Some(id) = &run.game else {
            let seed = run.seed.wrapping_add(run.index() as u32);
            return Some(Job::GenerateExercise {
                mistake,
                level: run.level,
                seed,
            });
        };
        let game = cx.store.record().find(id)?;
        let (position, played) =
            own_games::position(&own_games::shots_of(game)?, run.shot.into(), mistake)?;
        self.played_on = Some(game.date);
        Some(Job::OwnExercise {
            mistake,
            position,
            played,
        })
    }

    /// Requests the exercise until it has arrived, and passes over the player's positions that make none.
    fn load_exercise(&mut self, cx: &mut Context) {
        self.failure = None;
        while self.exercise.is_none() && !self.run().is_over() {
            if !self.run().has_position() {
                self.choose_position(cx);
            }
            if self.job.is_none() {
                self.job = self.make_job(cx);
            }
            let result = match &self.job {
                Some(job) => cx.request_job(job),
                None => Some(Ok(Reply::Exercise(None))),
            };
            let is_own = self.run().game.is_some();
            match result {
                Some(Ok(Reply::Exercise(Some(exercise)))) => {
                    self.exercise = Some(*exercise);
                    cx.effect(Effect::FocusDefault);
                }
                Some(Ok(_) | Err(Failure::Engine(_))) if is_own => {
                    self.rejections += 1;
                    self.pass_shots(SHOTS_AFTER_REJECTION);
                    self.leave_position();
                }
                Some(Err(failure)) => {
                    self.failure = Some(failure);
                    return;
                }
                Some(Ok(_)) | None => return,
            }
        }
    }
}

fn refuse_cell(exercise: &Exercise, cell: Cell, cx: &Context) -> Outcome {
    let rules = exercise.position.intel.rules();
    if !rules.contains(cell) {
        return Outcome::default();
    }
    let message = if rules.islands().contains(cell) {
        msg::IS_ISLAND
    } else {
        msg::PRACTICE_CELL_TAKEN
    };
    Outcome::refuse(cx.words().say(message, [&cx.words().cell(rules, cell)]))
}

/// Returns the habit that costs the player most of late. A new player begins by finishing the ships that they hit.
fn costliest_habit(cx: &mut Context) -> Mistake {
    let games = cx.store.record().0.iter();
    let scores: Vec<SkillScore> = games.filter_map(|game| game.skill_score).collect();
    SkillScore::costliest_mistake(&scores).map_or(Mistake::Unfinished, |(mistake, _)| mistake)
}

impl Update for Practice {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        match input {
            Input::Board(BoardName::Practice, Gesture::Click { cell, .. }) => {
                Some(Command::Choose(*cell))
            }
            Input::Press(Action::PracticeNext, _) => Some(Command::Next),
            Input::Press(Action::Back, _) => Some(Command::Back),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::Choose(cell) => self.choose(cell, cx),
            Command::Next => self.go_on(cx),
            Command::Back => self.go_back(cx),
        }
    }
}

impl Mode for Practice {
    fn sync_with_store(&mut self, cx: &mut Context) -> bool {
        let before = self.run().clone();
        if !self.progress.sync_with_store(&mut cx.store) {
            return false;
        }
        if *self.progress.run.get_or_insert_with(|| before.clone()) == before {
            return false;
        }
        self.job = None;
        self.exercise = None;
        true
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        self.load_exercise(cx);
        self.progress.save(&mut cx.store);
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        screen::status(self, cx.words())
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        screen::draw(self, cx, screen);
    }
}
