//! What the admiral knows about the player: where they hide, where they fire first, and what that costs them.

use crate::app::coaching::whole;
use crate::app::context::Context;
use crate::app::input::Input;
use crate::app::job::{Failure, Job, Reply};
use crate::app::language::{Msg, Words, msg};
use crate::app::markup::Id;
use crate::app::mode::{Mode, Outcome, Update};
use crate::app::record::Memory;
use crate::app::screen::{BoardName, Painter, Parts, Screen, State};
use crate::engine::coach::{PlayerProfile, Tendency};
use crate::model::{Cell, CellSet, Rules};

const RULES: Id = Id::DossierRules;
const CELLS_NAMED: usize = 3;
/// The maps always use every shade, so with fewer games than this they look surer than they are.
const ENOUGH_GAMES: usize = 5;

#[derive(Default)]
pub struct AdmiralMemoryView {
    /// It learns under each set of rules apart. The latest played comes first.
    rule_sets: Vec<Rules>,
    chosen: usize,
    games: usize,
    dossier: Option<Result<PlayerProfile, Failure>>,
}

impl Update for AdmiralMemoryView {
    /// The position of the rules to show.
    type Command = usize;

    fn read(input: &Input) -> Option<usize> {
        match input.field()? {
            (RULES, position) => position.parse().ok(),
            _ => None,
        }
    }

    fn update(&mut self, chosen: usize, _: &mut Context) -> Outcome {
        self.chosen = chosen;
        Outcome::default()
    }
}

impl Mode for AdmiralMemoryView {
    /// It is all read afresh, since forgetting, an import or another tab may change it.
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        let (record, since) = (cx.store.record(), cx.settings.forgotten_until);
        let mut rule_sets = Vec::new();
        for game in record
            .lessons(since)
            .rev()
            .filter(|game| game.replay.is_some())
        {
            if !rule_sets.contains(&game.rules) {
                rule_sets.push(game.rules.clone());
            }
        }
        let chosen = if self.chosen < rule_sets.len() {
            self.chosen
        } else {
            0
        };
        *self = AdmiralMemoryView {
            rule_sets,
            chosen,
            games: 0,
            dossier: None,
        };
        if let Some(rules) = self.rule_sets.get(chosen).cloned() {
            let Memory { fleets, hunts, .. } = record.memory(&rules, since);
            self.games = fleets.len();
            self.dossier = match cx.request_job(&Job::PlayerProfile {
                rules,
                fleets,
                hunts,
            }) {
                Some(Ok(Reply::PlayerProfile(dossier))) => Some(Ok(dossier)),
                other => other.and_then(Result::err).map(Err),
            };
        }
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        let words = cx.words();
        match &self.dossier {
            _ if self.games == 0 => words.sentences(
                &[
                    msg::DOSSIER_EMPTY,
                    msg::ADMIRAL_LEARNS,
                    msg::DOSSIER_LEFT_OUT,
                ]
                .map(|it| words.get(it)),
            ),
            Some(Ok(_)) => {
                let caution = (self.games < ENOUGH_GAMES).then(|| words.get(msg::DOSSIER_EARLY));
                words.sentences(&[
                    words.say(msg::DOSSIER_GAMES, [&self.games]),
                    caution.unwrap_or_default(),
                ])
            }
            Some(Err(failure)) => words.engine_problem(*failure),
            None => words.get(msg::JUDGING),
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (words, parts) = (cx.words(), &mut screen.parts);
        (screen.address, screen.home) = (cx.link("#admiral"), Id::DossierTitle);
        parts.show(Id::Dossier);
        let Some(rules) = self.rule_sets.get(self.chosen) else {
            return;
        };
        let option = |(position, rules): (usize, _)| {
            Parts::option(&position.to_string(), &words.rules(rules))
        };
        screen.title = words.rules(rules);
        parts.show_if(RULES, self.rule_sets.len() > 1);
        parts.rows(
            RULES,
            self.rule_sets.iter().enumerate().map(option).collect(),
        );
        parts.value(RULES, &self.chosen.to_string());

        let Some(Ok(PlayerProfile { hiding, firing })) = &self.dossier else {
            return;
        };
        parts.show(Id::DossierMaps);
        let maps = [
            (
                hiding,
                BoardName::Hiding,
                Id::HidingText,
                msg::EXPECTS_SHIPS,
            ),
            (
                firing,
                BoardName::Opening,
                Id::OpeningText,
                msg::FIRES_SOONEST,
            ),
        ];
        for (tendency, name, text, message) in maps {
            let mut board = Painter::new(words, rules, State::Water);
            if let Some(tendency) = tendency {
                board.shade(&tendency.map);
                parts.text(text, &in_words(tendency, rules, message, words));
            }
            screen.boards.push(board.finish(name));
        }
    }
}

/// Names the cells that stand out. A cost that may be chance is not given as a fact.
fn in_words(
    Tendency { map, cost, margin }: &Tendency,
    rules: &Rules,
    message: Msg<1>,
    words: &Words,
) -> String {
    let mut named = CellSet::EMPTY;
    for _ in 0..CELLS_NAMED {
        let rest = rules
            .board()
            .iter()
            .zip(map)
            .filter(|(cell, _)| !named.contains(*cell));
        named |= rest
            .max_by_key(|&(_, figure)| figure)
            .map_or(CellSet::EMPTY, |(cell, _)| cell.into());
    }
    let named: Vec<Cell> = named.iter().collect();
    let cost = match whole(*cost) {
        shots @ 1.. if cost > margin => words.say(msg::TENDENCY_COSTS, [&shots]),
        _ => words.get(msg::TENDENCY_HARMLESS),
    };
    words.sentences(&[words.say(message, [&words.cells(rules, &named)]), cost])
}
