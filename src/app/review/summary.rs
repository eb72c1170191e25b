//! Draws the page that a review opens on: who won, the skill score against an expert's, and one lesson on a board.

use super::{Review, final_boards};
use crate::app::coaching::round_to_shots;
use crate::app::context::Context;
use crate::app::game::Seat;
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::record::SkillScore;
use crate::app::screen::{Bindings, Screen};
use crate::model::Side;
use crate::protocol::Forfeit;

/// A skill score within this many shots of par is praised.
const NEAR_PAR_SHOTS: i32 = 3;

pub fn status(review: &Review, cx: &Context) -> String {
    let words = cx.words();
    let replay = &review.replay;
    words.sentences(&[
        who_won(review, words),
        words.advantage_sentences(replay.assisted, replay.second_try),
    ])
}

fn who_won(review: &Review, words: &Words) -> String {
    if let Some((loser, forfeit)) = review.replay.forfeit {
        return who_forfeited(review, loser, forfeit, words);
    }
    // A link of release 2 does not tell who resigned.
    let Some(winner) = review.replay.game.winner() else {
        return words.get(msg::ENDED_EARLY);
    };
    let seats = review.seats();
    let count = review.shots_of(winner).count();
    if seats[winner] == Seat::Nobody {
        words.get(msg::OUT_OF_SHOTS)
    } else if seats.are_solo() {
        words.say(msg::SOLO_DONE, [&count])
    } else if review.is_you(winner) {
        words.say(msg::YOU_WIN, [&count])
    } else {
        words.say(msg::THEY_WIN, [&review.player_name(winner, words), &count])
    }
}

fn who_forfeited(review: &Review, loser: Side, forfeit: Forfeit, words: &Words) -> String {
    if review.is_you(loser) {
        return words.get(msg::YOU_LEFT);
    }
    let loser_name = review.player_name(loser, words);
    let winner_name = if review.is_you(loser.other()) {
        words.get(msg::THE_PLAYER)
    } else {
        review.player_name(loser.other(), words)
    };
    if forfeit != Forfeit::Resigned {
        words.say(msg::WON_BY_FOUL, [&winner_name, &loser_name])
    } else if review.is_own_game() {
        words.say(msg::FRIEND_RESIGNED, [&loser_name])
    } else {
        words.say(msg::WON_BY_RESIGNATION, [&winner_name, &loser_name])
    }
}

pub fn draw(review: &Review, cx: &Context, screen: &mut Screen) {
    let words = cx.words();
    match review.lesson {
        Some(lesson) => lesson.draw(review, cx, screen),
        None => final_boards::draw(review, &[review.side], words, screen),
    }
    let bindings = &mut screen.bindings;
    bindings.show(Id::ReviewMore);
    bindings.flag(Id::Review, "data-summary", true);
    let shots = review.shots();
    if review.knew_fleet() {
        bindings.show(Id::NoScore);
        bindings.text(Id::NoScore, &words.get(msg::SECOND_TRY_UNSCORED));
    } else if !SkillScore::is_possible(&shots.rules, shots.count()) {
        bindings.show(Id::NoScore);
        bindings.text(Id::NoScore, &words.get(msg::TOO_FEW_SHOTS));
    }
    let Some(skill_score) = review.skill_score() else {
        return;
    };
    draw_score(review, skill_score, words, bindings);
    if review.lesson.is_none() && !review.uses_memory() {
        draw_praise(review, skill_score, words, bindings);
    }
}

/// Draws the skill score and the expert's as two bars. A range has a paler end.
fn draw_score(review: &Review, skill_score: SkillScore, words: &Words, bindings: &mut Bindings) {
    let [low, high] = skill_score.bounds();
    let expert = skill_score.best_play_score;
    let longest = high.max(expert).max(1);
    for (bar, score) in [
        (Id::ScoreBar, low),
        (Id::RangeBar, high),
        (Id::ExpertBar, expert),
    ] {
        bindings.attribute(bar, "width", &format!("{}%", 100 * score / longest));
    }
    let meaning = if review.had_help() {
        msg::SCORE_HAD_HELP
    } else {
        msg::SCORE_MEANING
    };
    bindings.show(Id::ReviewSummary);
    bindings.text(Id::ScoreMeaning, &words.get(meaning));
    bindings.text(Id::ScoreName, &review.player_name(review.side, words));
    bindings.text(Id::FairScore, &words.score_or_range(&skill_score));
    bindings.text(Id::ExpertScore, &round_to_shots(expert).to_string());
}

/// Takes the lesson's place in a game in which no habit cost much.
fn draw_praise(review: &Review, skill_score: SkillScore, words: &Words, bindings: &mut Bindings) {
    bindings.show(Id::Lesson);
    if !review.excused_mistakes().is_empty() {
        bindings.text(Id::LessonText, &words.get(msg::CAPTAIN_NOTE));
        return;
    }
    bindings.text(Id::LessonText, &words.get(msg::NO_LESSON));
    if review.had_help() || skill_score.range.is_some() {
        return;
    }
    let over_par = round_to_shots(skill_score.score - skill_score.best_play_score);
    let praise = if over_par <= NEAR_PAR_SHOTS {
        msg::WELL_PLAYED
    } else {
        msg::SMALL_SLIPS
    };
    bindings.text(Id::LessonTitle, &words.get(praise));
}
