//! Draws the page that a review opens on: who won, the final boards, the fair score and the costliest mistake.

use super::{Review, turning_points};
use crate::app::coaching::round_to_shots;
use crate::app::context::Context;
use crate::app::game::Seat;
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::record::{FairScore, Mistake};
use crate::app::screen::{BoardBuilder, BoardName, CellState, Parts, Screen, ShipStyle};
use crate::engine::coach::ReviewTotal;
use crate::model::Side;
use crate::protocol::Forfeit;

/// A fair score within this many shots of par is praised.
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

pub fn draw(review: &Review, words: &Words, screen: &mut Screen) {
    draw_final_boards(review, words, screen);
    let parts = &mut screen.parts;
    let shots = review.shots();
    parts.show_if(Id::ReviewShots, shots.count() > 0);

    // The coach does not know where the player tends to hide, so it would take the Admiral's memory for bad aim.
    let uses_memory = review.seats()[review.side].learns();
    if review.replay.second_try && review.side == Side::First {
        parts.show(Id::NoScore);
        parts.text(Id::NoScore, &words.get(msg::SECOND_TRY_UNSCORED));
        return;
    }
    if shots.is_done() && !uses_memory {
        turning_points::draw(shots, words, parts);
    }
    if !FairScore::is_possible(&shots.rules, shots.count()) {
        parts.show(Id::NoScore);
        parts.text(Id::NoScore, &words.get(msg::TOO_FEW_SHOTS));
    }
    let Some((total, fair_score)) = shots.fair_score() else {
        return;
    };
    let mut sentences = score_sentences(review, total, uses_memory, words);
    if let Some((known_fleet, last_used)) = review.known_fleet {
        sentences.push(words.fleet_is_known(known_fleet, Some(last_used)));
    }
    let had_help = review.replay.assisted && review.seats()[review.side].is_local_player();
    if had_help {
        sentences.push(words.get(msg::SCORE_HAD_HELP));
    }
    parts.show(Id::ReviewSummary);
    parts.text(Id::FairScore, &words.score_or_range(&fair_score));
    parts.text(Id::ScoreInWords, &words.sentences(&sentences));
    parts.show_if(Id::Lesson, !uses_memory);
    draw_advice(total, fair_score, had_help, words, parts);
}

fn draw_final_boards(review: &Review, words: &Words, screen: &mut Screen) {
    let parts = &mut screen.parts;
    let boards = [
        (review.side, BoardName::Hunted, Id::HuntedTitle),
        (review.side.other(), BoardName::Rival, Id::RivalTitle),
    ];
    for (side, board_name, title) in boards {
        let Some(fleet) = review.target_fleet(side) else {
            continue;
        };
        let intel = review.replay.game.intel(side);
        let mut board = BoardBuilder::new(words, intel.rules(), CellState::Water);
        board.shots(&intel);
        board.fleet(Some(fleet), &intel, ShipStyle::Missed);
        screen.boards.push(board.finish(board_name));
        let player = review.player_name(side, words);
        let shots = words.say(msg::SHOTS, [&review.shots_of(side).count()]);
        parts.text(title, &format!("{player} · {shots}"));
    }
    let has_both_boards = screen.boards.len() > 1;
    parts.show(Id::ReviewFinal);
    parts.show_if(Id::Rival, has_both_boards);
    parts.flag(Id::ReviewFinal, "data-both", has_both_boards);
}

/// Draws the advice for the costliest mistake, or praise if no mistake cost much.
fn draw_advice(
    total: ReviewTotal,
    fair_score: FairScore,
    had_help: bool,
    words: &Words,
    parts: &mut Parts,
) {
    if let Some((mistake, cost)) = Mistake::costliest(&[fair_score]) {
        let advice = words.mistake_advice(mistake, cost, msg::LESSON_SAVES);
        parts.text(Id::LessonTitle, &words.get(msg::LESSON));
        parts.text(Id::LessonText, &advice);
        return;
    }
    let praise = if had_help {
        msg::HELPED_TITLE
    } else if round_to_shots(total.score - total.par) <= NEAR_PAR_SHOTS {
        msg::WELL_PLAYED
    } else {
        msg::SMALL_SLIPS
    };
    parts.text(Id::LessonTitle, &words.get(praise));
    parts.text(Id::LessonText, &words.get(msg::NO_LESSON));
}

/// Explains the fair score: the shots fired, any still needed, the average of such play, and the luck between them.
fn score_sentences(
    review: &Review,
    total: ReviewTotal,
    uses_memory: bool,
    words: &Words,
) -> Vec<String> {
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
    } else if !uses_memory {
        words.say(msg::GOOD_LUCK, [&saved])
    } else if review.known_fleet.is_some() {
        words.say(msg::MEMORY_SAVED, [&saved])
    } else {
        words.say(msg::LUCK_OR_MEMORY, [&saved])
    });
    sentences
}
