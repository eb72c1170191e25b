//! Bayesian model selection of a player's style: whether they follow up their hits, and how they search.
//!
//! What a hit is worth depends on who fired it. It saves an expert several shots, and saves next to nothing for someone
//! who goes on firing at random. So the style decides how luck is measured, and how a lost hunt would have gone on.

mod search;
mod simulation;
mod view;

use search::SearchHabits;
use simulation::Simulation;

use super::{Prospect, judge};
use crate::engine::coach::millionths;
use crate::model::{Intel, Volley};

/// Rates of following up a hit, each with its prior chance. A rate of 0 has most of the chance of the low ones, so that
/// a few shots that fall beside a hit by accident do not flatter a player who fires at random.
const RATES: [(f64, f64); 7] = [
    (0.0, 0.3),
    (0.07, 0.008),
    (0.14, 0.006),
    (0.25, 0.006),
    (0.45, 0.02),
    (0.7, 0.15),
    (0.97, 0.5),
];
/// From this rate on, a ship that was hit is sunk long before the search is over, so leaving it now and then costs
/// little.
const PROMPT_RATE: f64 = 0.45;
/// The prior chance that a player leaves all their hits up to some turn, and follows them up from then on.
const CHANGE_CHANCE: f64 = 0.01;
/// A player's rate after such a change.
const RATE_AFTER_CHANGE: f64 = 0.97;
/// The fewest turns for which hits must have been left before such a change. An expert may leave one for a few.
const LEAST_TURNS_LEFT: usize = 6;
/// The number of turns at which hits were left that are examined for a good reason.
const TURNS_EXAMINED: usize = 10;
/// The share of those that must have had one.
const SOUND_SHARE: f64 = 0.7;
/// The chance that a player who leaves their hits during an orderly search means to finish the ships after it. One game
/// cannot tell, so the rest is large enough to make the score a range.
const FINISHES_AFTER_SEARCH: f64 = 0.93;
/// The share of the luck of a blind draw that is taken out. All of it would suit a player who fires at random, but it
/// would make one who seldom follows up a hit look as weak as that.
const DRAW_WEIGHT: f64 = 0.5;
/// A style that is less likely than this is not worth simulating.
const NEGLIGIBLE: f64 = 0.005;

/// When a player fires beside the hits on ships that are still afloat.
#[derive(Clone, Copy, Debug, PartialEq)]
enum FollowUp {
    /// They do so on this share of their turns, and otherwise search.
    AtRate(f64),
    /// They only search before the turn with this index, and follow up every hit from then on.
    FromTurn(usize),
    /// They only search until their pattern is complete, and follow up every hit from then on.
    AfterSearch,
}

/// How much of each measure of luck applies to one turn. The right weights make the score vary least.
#[derive(Clone, Copy, Debug, Default)]
struct LuckWeights {
    /// The weight of what the answer is worth to the best known play.
    best: f64,
    /// The weight of what it is worth to a player who fires blindly.
    blind: f64,
    /// The weight of the luck of having drawn a likely cell blindly.
    drawn_blindly: f64,
}

/// What one hunt shows of the way in which its player plays.
pub struct Style<'a> {
    hunt: &'a [Volley],
    /// What the player knew before each volley, and then after the last.
    intel: &'a [Intel],
    search: SearchHabits,
    /// Each way of following up, with its posterior chance.
    follow_ups: Vec<(FollowUp, f64)>,
    /// Whether there was a turn at which the player left their hits without good reason.
    has_left_a_hit: bool,
}

/// A turn at which a ship afloat had been hit.
struct Opportunity {
    turn: usize,
    /// Whether a shot fell beside a hit.
    taken: bool,
    /// The chance that one of the player's search shots would have fallen there anyway.
    by_accident: f64,
    /// Whether the player's pattern still had cells to fire at.
    is_mid_search: bool,
}

impl Opportunity {
    /// Returns the chance of what happened, for a player who follows up at this rate.
    fn likelihood(&self, rate: f64) -> f64 {
        let left = (1.0 - rate) * (1.0 - self.by_accident);
        // No model is exact, so nothing is quite impossible.
        if self.taken { 1.0 - left } else { left }.max(0.01)
    }
}

impl<'a> Style<'a> {
    /// Infers the style from a hunt. `intel` is what was known before each volley, and then after the last.
    pub fn of(hunt: &'a [Volley], intel: &'a [Intel]) -> Style<'a> {
        let search = SearchHabits::of(hunt, intel);
        let opportunities = opportunities(hunt, intel, &search);
        Style {
            hunt,
            intel,
            follow_ups: posterior(&opportunities, search.is_orderly()),
            has_left_a_hit: opportunities.iter().any(|one| !one.taken),
            search,
        }
    }

    /// Returns the weights for the luck of the turn with this index.
    fn luck_weights(&self, turn: usize) -> LuckWeights {
        let mut weights = LuckWeights::default();
        // With fixed weights the luck averages to exactly 0, however little a short hunt shows of the style.
        if !self.has_left_a_hit {
            weights.best = 1.0;
            return weights;
        }
        let view = self.search.view(&self.intel[turn]);
        let is_mid_search = self.search.is_pattern_unfinished(&view);
        for &(follow_up, chance) in &self.follow_ups {
            match follow_up {
                FollowUp::AtRate(rate) => {
                    let best = (rate / PROMPT_RATE).min(1.0);
                    weights.best += chance * best;
                    weights.blind += chance * (1.0 - best) * (1.0 - best);
                    if rate == 0.0 {
                        weights.drawn_blindly =
                            DRAW_WEIGHT * chance * self.search.share_anywhere(&view);
                    }
                }
                FollowUp::FromTurn(first) if turn >= first => weights.best += chance,
                FollowUp::AfterSearch if !is_mid_search => weights.best += chance,
                // A search that goes on whatever it finds is just as long with luck as without.
                FollowUp::FromTurn(_) | FollowUp::AfterSearch => {}
            }
        }
        weights
    }

    /// Returns the luck of a plain shot of this turn, in shots. `best_luck` is its luck for the best known play, and
    /// `chance` was its chance of a hit.
    pub fn luck_of_shot(&self, turn: usize, best_luck: f64, chance: f64, is_hit: bool) -> f64 {
        let intel = &self.intel[turn];
        let to_hit = (intel.rules().ship_cells() - intel.hits().len()).max(1) as f64;
        let open = self.search.view(intel).open.len().max(1) as f64;
        // Blind fire finds the last of h ship cells among n after h (n + 1) / (h + 1) shots on average. This is the
        // difference that a hit makes to that.
        let worth_of_hit = open / (to_hit * (to_hit + 1.0));
        let weights = self.luck_weights(turn);
        weights.best * best_luck
            + weights.blind * worth_of_hit * (f64::from(is_hit) - chance)
            + weights.drawn_blindly * worth_of_hit * (chance - to_hit / open)
    }

    /// Returns the luck of the weapon of this turn, given its luck for the best known play.
    pub fn luck_of_strike(&self, turn: usize, best_luck: f64) -> f64 {
        self.luck_weights(turn).best * best_luck
    }

    /// Returns the chance of each style in which hits are not followed up promptly, with what that style averages over
    /// a whole hunt.
    pub fn prospects(&self) -> Vec<Prospect> {
        let mut styles = Vec::new();
        let mut change_chance = 0.0;
        let mut likeliest_change = (FollowUp::FromTurn(0), 0.0);
        for &(follow_up, chance) in &self.follow_ups {
            match follow_up {
                FollowUp::AtRate(rate) if rate >= PROMPT_RATE => {}
                FollowUp::AtRate(_) | FollowUp::AfterSearch => styles.push((follow_up, chance)),
                FollowUp::FromTurn(_) => {
                    change_chance += chance;
                    if chance > likeliest_change.1 {
                        likeliest_change = (follow_up, chance);
                    }
                }
            }
        }
        styles.push((likeliest_change.0, change_chance));
        let total: f64 = styles.iter().map(|(_, chance)| chance).sum();
        styles.retain(|&(_, chance)| chance >= NEGLIGIBLE);
        if styles.is_empty() {
            return Vec::new();
        }
        // The styles that are simulated stand in for those that are not.
        let scale = total / styles.iter().map(|(_, chance)| chance).sum::<f64>();
        let simulation = Simulation::new(self.intel[0].rules(), self.hunt, &self.search);
        let prospect = |(follow_up, chance): (FollowUp, f64)| Prospect {
            chance: millionths(chance * scale),
            score: super::hundredths(simulation.mean_shots(follow_up)),
        };
        styles.into_iter().map(prospect).collect()
    }
}

/// Returns the turns that show whether the player follows up hits.
fn opportunities(hunt: &[Volley], intel: &[Intel], search: &SearchHabits) -> Vec<Opportunity> {
    let mut opportunities = Vec::new();
    for (turn, volley) in hunt.iter().enumerate() {
        let view = search.view(&intel[turn]);
        let leads = view.leads();
        if volley.strike.is_some() || leads.is_empty() {
            continue;
        }
        opportunities.push(Opportunity {
            turn,
            taken: volley.shots.iter().any(|shot| leads.contains(shot.cell)),
            by_accident: search.chance_of_any(&view, leads, volley.shots.len()),
            is_mid_search: search.is_pattern_unfinished(&view),
        });
    }
    let excused = excused_turns(hunt, intel, &opportunities);
    opportunities.retain(|one| !excused.contains(&one.turn));
    opportunities
}

/// Returns the turns at which the player left their hits as the best play does, when that costs nothing. It often does
/// in a salvo. A blind shot can be sound by chance, so they are excused only if most of those examined are sound.
fn excused_turns(hunt: &[Volley], intel: &[Intel], opportunities: &[Opportunity]) -> Vec<usize> {
    let left = opportunities.iter().filter(|one| !one.taken);
    let mut turns: Vec<usize> = left.take(TURNS_EXAMINED).map(|one| one.turn).collect();
    let examined = turns.len();
    turns.retain(|&turn| judge::is_sound(&intel[turn], &hunt[turn].shots));
    if (turns.len() as f64) < SOUND_SHARE * examined as f64 {
        turns.clear();
    }
    turns
}

/// Weighs every way of following up by Bayes' rule.
fn posterior(opportunities: &[Opportunity], is_orderly: bool) -> Vec<(FollowUp, f64)> {
    let likelihood = |opportunities: &[Opportunity], rate: f64| -> f64 {
        let chances = opportunities.iter().map(|one| one.likelihood(rate));
        chances.product()
    };
    let mut follow_ups = Vec::new();
    for (rate, prior) in RATES {
        let mut weight = prior * likelihood(opportunities, rate);
        if rate == 0.0 && is_orderly {
            let (during, after) =
                opportunities.split_at(opportunities.partition_point(|one| one.is_mid_search));
            let after_search =
                prior * likelihood(during, 0.0) * likelihood(after, RATE_AFTER_CHANGE);
            follow_ups.push((FollowUp::AfterSearch, after_search * FINISHES_AFTER_SEARCH));
            weight *= 1.0 - FINISHES_AFTER_SEARCH;
        }
        follow_ups.push((FollowUp::AtRate(rate), weight));
    }
    for change in LEAST_TURNS_LEFT..opportunities.len() {
        let (before, after) = opportunities.split_at(change);
        let prior = CHANGE_CHANCE / opportunities.len() as f64;
        let weight = prior * likelihood(before, 0.0) * likelihood(after, RATE_AFTER_CHANGE);
        follow_ups.push((FollowUp::FromTurn(after[0].turn), weight));
    }
    let total: f64 = follow_ups.iter().map(|(_, weight)| weight).sum();
    for (_, weight) in &mut follow_ups {
        *weight /= total;
    }
    follow_ups
}
