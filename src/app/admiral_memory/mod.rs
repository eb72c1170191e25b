//! Shows what the Admiral knows about the player: where they hide, where they fire first, and what that costs them.

use crate::app::coaching::round_to_shots;
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::job::{Failure, Job, Reply};
use crate::app::language::{Msg, Words, msg};
use crate::app::markup::Id;
use crate::app::mode::{Mode, Outcome, Update};
use crate::app::record::Record;
use crate::app::screen::{Bindings, BoardBuilder, BoardName, CellState, Screen};
use crate::engine::coach::{PlayerProfile, Tendency};
use crate::model::{Cell, CellSet, Rules};

/// The number of cells that the text under each map names.
const NAMED_CELL_COUNT: usize = 3;
/// The maps always use every shade, so with fewer games than this they look surer than they are.
const MIN_RELIABLE_GAMES: usize = 5;

/// The view of the Admiral's memory.
#[derive(Default)]
pub struct AdmiralMemoryView {
    /// The rule sets that the Admiral has learned under, the latest played first. It learns each separately.
    rule_sets: Vec<Rules>,
    /// The index of the rule set that is shown.
    selected: usize,
    /// The number of games that it remembers under those rules.
    game_count: usize,
    /// The engine's reply, once it has arrived.
    profile: Option<Result<PlayerProfile, Failure>>,
}

impl Update for AdmiralMemoryView {
    /// The only command is the index of the rule set to show.
    type Command = usize;

    fn command_for(input: &Input) -> Option<usize> {
        match input.field()? {
            (Id::AdmiralMemoryRules, index) => index.parse().ok(),
            _ => None,
        }
    }

    fn update(&mut self, selected: usize, _: &mut Context) -> Outcome {
        self.selected = selected;
        Outcome::default()
    }
}

impl Mode for AdmiralMemoryView {
    /// Reads the Record afresh each time, since forgetting, an import or another tab may have changed it.
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        let forgotten_until = cx.settings.forgotten_until;
        let record = cx.store.record();
        self.rule_sets = learned_rule_sets(record, forgotten_until);
        if self.selected >= self.rule_sets.len() {
            self.selected = 0;
        }
        self.game_count = 0;
        self.profile = None;
        let Some(rules) = self.rule_sets.get(self.selected) else {
            return Outcome::default();
        };
        let memory = record.memory(rules, forgotten_until);
        self.game_count = memory.fleets.len();
        let job = Job::PlayerProfile {
            rules: rules.clone(),
            fleets: memory.fleets,
            shot_orders: memory.shot_orders,
        };
        self.profile = match cx.request_job(&job) {
            Some(Ok(Reply::PlayerProfile(profile))) => Some(Ok(profile)),
            Some(Err(failure)) => Some(Err(failure)),
            Some(Ok(_)) | None => None,
        };
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        let words = cx.words();
        if self.game_count == 0 {
            return words.sentences(&[
                words.get(msg::ADMIRAL_MEMORY_EMPTY),
                words.get(msg::ADMIRAL_LEARNS),
                words.get(msg::ADMIRAL_MEMORY_LEFT_OUT),
            ]);
        }
        match &self.profile {
            Some(Ok(_)) => {
                let mut sentences = vec![words.say(msg::ADMIRAL_MEMORY_GAMES, [&self.game_count])];
                if self.game_count < MIN_RELIABLE_GAMES {
                    sentences.push(words.get(msg::ADMIRAL_MEMORY_EARLY));
                }
                words.sentences(&sentences)
            }
            Some(Err(failure)) => words.engine_problem(*failure),
            None => words.get(msg::JUDGING),
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        screen.address = cx.link("#admiral");
        screen.default_focus = Id::AdmiralMemoryTitle;
        screen.bindings.show(Id::AdmiralMemory);
        let Some(rules) = self.rule_sets.get(self.selected) else {
            return;
        };
        screen.title = words.rules(rules);
        self.draw_rules_menu(words, &mut screen.bindings);
        if let Some(Ok(profile)) = &self.profile {
            draw_maps(profile, rules, words, screen);
        }
    }
}

impl AdmiralMemoryView {
    fn draw_rules_menu(&self, words: &Words, bindings: &mut Bindings) {
        let mut options = Vec::new();
        for (index, rules) in self.rule_sets.iter().enumerate() {
            options.push(Bindings::option(&index.to_string(), &words.rules(rules)));
        }
        bindings.show_if(Id::AdmiralMemoryRules, self.rule_sets.len() > 1);
        bindings.rows(Id::AdmiralMemoryRules, options);
        bindings.value(Id::AdmiralMemoryRules, &self.selected.to_string());
    }
}

/// Returns the rule sets that have a game for the Admiral to learn from, the latest played first.
fn learned_rule_sets(record: &Record, forgotten_until: u64) -> Vec<Rules> {
    let mut rule_sets = Vec::new();
    for game in record.games_to_learn_from(forgotten_until).rev() {
        if game.replay.is_some() && !rule_sets.contains(&game.rules) {
            rule_sets.push(game.rules.clone());
        }
    }
    rule_sets
}

/// Draws one map of where the player hides, and one of where they fire first.
fn draw_maps(profile: &PlayerProfile, rules: &Rules, words: &Words, screen: &mut Screen) {
    screen.bindings.show(Id::AdmiralMemoryMaps);
    let mut draw_map = |tendency: &Option<Tendency>, name: BoardName, caption: Id, message| {
        let mut board = BoardBuilder::new(words, rules, CellState::Water);
        if let Some(tendency) = tendency {
            board.draw_heat_map(&tendency.map);
            let text = describe_tendency(tendency, rules, message, words);
            screen.bindings.text(caption, &text);
        }
        screen.boards.push(board.finish(name));
    };
    draw_map(
        &profile.hiding,
        BoardName::Hiding,
        Id::HidingText,
        msg::EXPECTS_SHIPS,
    );
    draw_map(
        &profile.firing,
        BoardName::Opening,
        Id::OpeningText,
        msg::FIRES_SOONEST,
    );
}

/// Names the cells that stand out, and says what the tendency costs unless that may be chance.
fn describe_tendency(tendency: &Tendency, rules: &Rules, message: Msg<1>, words: &Words) -> String {
    let cells = words.cells(rules, &top_cells(&tendency.map, rules));
    let shots_lost = round_to_shots(tendency.cost);
    let cost = if shots_lost > 0 && tendency.cost > tendency.margin {
        words.say(msg::TENDENCY_COSTS, [&shots_lost])
    } else {
        words.get(msg::TENDENCY_HARMLESS)
    };
    words.sentences(&[words.say(message, [&cells]), cost])
}

/// Returns the cells with the highest values on a map, in reading order.
fn top_cells(map: &[u32], rules: &Rules) -> Vec<Cell> {
    let mut chosen = CellSet::EMPTY;
    for _ in 0..NAMED_CELL_COUNT {
        let highest = rules
            .board()
            .iter()
            .zip(map)
            .filter(|&(cell, _)| !chosen.contains(cell))
            .max_by_key(|&(_, value)| value);
        if let Some((cell, _)) = highest {
            chosen.insert(cell);
        }
    }
    chosen.iter().collect()
}
