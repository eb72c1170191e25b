//! Draws the page behind a review's More: both final boards, the part that luck played, and the turning points.

use super::{Review, final_boards, turning_points};
use crate::app::coaching::round_to_shots;
use crate::app::context::Context;
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::saved::share::Challenge;
use crate::app::screen::Screen;
use crate::engine::coach::ReviewTotal;

pub fn draw(review: &Review, cx: &Context, screen: &mut Screen) {
    let words = cx.words();
    final_boards::draw(review, &[review.side, review.side.other()], words, screen);
    let bindings = &mut screen.bindings;
    if !review.replay.origin.is_current_daily(cx.now.date) {
        bindings.show(Id::ReviewShare);
        bindings.show_if(
            Id::ReviewChallenge,
            Challenge::to_repeat(&review.replay).is_some(),
        );
    }
    if review.knew_fleet() {
        return;
    }
    let Some(total) = review.shots().total() else {
        return;
    };
    let mut sentences = score_sentences(review, total, words);
    if let Some((known_fleet, last_used)) = review.known_fleet {
        sentences.push(words.fleet_is_known(known_fleet, Some(last_used)));
    }
    bindings.show(Id::ScoreInWords);
    bindings.text(Id::ScoreInWords, &words.sentences(&sentences));
    if !review.uses_memory() {
        let mut left_out = review.excused_mistakes().to_vec();
        left_out.extend(review.lesson.map(|lesson| lesson.mistake));
        turning_points::draw(review.shots(), left_out, words, bindings);
    }
}

/// Explains the skill score: the shots fired, any still needed, the average of such play, and the luck between them.
fn score_sentences(review: &Review, total: ReviewTotal, words: &Words) -> Vec<String> {
    let is_you = review.is_you(review.side);
    let name = review.player_name(review.side, words);
    let sank_fleet = review.replay.game.winner() == Some(review.side);
    let fired = review.shots().count() as i32;
    let score = round_to_shots(total.score);
    let par = round_to_shots(total.par);

    let mut sentences = vec![match (is_you, sank_fleet) {
        (true, true) => words.say(msg::YOU_TOOK, [&fired]),
        (true, false) => words.say(msg::YOU_HAD_FIRED, [&fired]),
        (false, true) => words.say(msg::THEY_TOOK, [&name, &fired]),
        (false, false) => words.say(msg::THEY_HAD_FIRED, [&name, &fired]),
    }];

    if let Some([low, high]) = total.range {
        let [low, high] = [low, high].map(round_to_shots);
        sentences.push(words.say(msg::SCORE_RANGE, [&low, &high]));
        return sentences;
    }

    // These are derived from the rounded figures, so that the figures in the text add up.
    let mut still_needed = 0;
    if !sank_fleet {
        still_needed = (score - fired - round_to_shots(total.luck)).max(1);
        sentences.push(words.say(msg::SHOTS_TO_FINISH, [&still_needed]));
    }
    let saved = score - fired - still_needed;

    sentences.push(if score <= par {
        words.say(msg::AS_GOOD_AS_BEST, [&score])
    } else if is_you {
        words.say(msg::YOURS_AVERAGES, [&score, &par])
    } else {
        words.say(msg::THEIRS_AVERAGES, [&score, &par])
    });
    sentences.push(if saved == 0 {
        words.get(msg::NO_LUCK)
    } else if saved < 0 {
        words.say(msg::BAD_LUCK, [&saved.abs()])
    } else if !review.uses_memory() {
        words.say(msg::GOOD_LUCK, [&saved])
    } else if review.known_fleet.is_some() {
        words.say(msg::MEMORY_SAVED, [&saved])
    } else {
        words.say(msg::LUCK_OR_MEMORY, [&saved])
    });
    sentences
}
