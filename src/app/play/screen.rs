//! The table: both boards, the fleet lists, the log and the controls of each phase.

use super::narrator::is_down_to_one;
use super::{Play, placing_screen};
use crate::app::game::{Computer, Phase, Replay, Seat, Session, Verdict};
use crate::app::language::{Words, msg};
use crate::app::screen::{Look, Painter, Parts, Screen, ShipLook, State, hunted_fleet_list, log_row, strike_row};
use crate::app::{BoardName, Context, Named, Route};
use crate::model::{Cell, History, Preset, Side, Stock, Strike};

pub fn draw(play: &Play, cx: &Context, screen: &mut Screen) {
    let (session, words) = (&*play.session, cx.words());
    screen.title = heading(session, words);
    screen.address = cx.link(&play.occasion.fragment(session, cx));
    screen.parts.show_if("own-game", !session.origin.is_own());
    screen.parts.show_if("other-games", cx.store.has_game_besides(&session.id));
    if let Some(offer) = play.occasion.offer(session, cx) {
        screen.parts.show("offer");
        screen.parts.text("offer-text", &offer.text);
        screen.parts.text("offer-accept", &words.get(offer.button));
    }
    if session.covered {
        let name = words.player(&session.seats, session.viewer);
        screen.parts.show("cover");
        screen.parts.text("cover-title", &name);
        screen.parts.text("continue", &words.say(msg::CONTINUE, [&name]));
        screen.home = "cover-title";
        return;
    }
    draw_table(session, words, &mut screen.parts);
    if let Some(placing) = session.placing() {
        screen.arranging = true;
        placing_screen::draw(session, placing, play.arranging.hover, cx, screen);
    } else if let Some(game) = session.history() {
        draw_target(play, game, cx, screen);
        draw_own(session, game, words, screen);
        draw_log(session, game, words, &mut screen.parts);
        screen.home = draw_controls(play, game, cx, &mut screen.parts);
    }
    play.occasion.draw(session, cx, &mut screen.parts);
}

/// Custom rules with their stock of weapons would not fit the header, and the table shows the stock anyway.
fn heading(session: &Session, words: &Words) -> String {
    let (title, rules) = (words.game_title(session), session.rules());
    let is_long = Preset::of(rules).is_none() && rules.weapons() != Stock::NONE;
    if is_long { title.replacen(&words.rules(rules), &words.get(msg::CUSTOM), 1) } else { title }
}

/// What stays the same all through a game.
fn draw_table(session: &Session, words: &Words, parts: &mut Parts) {
    let solo = session.seats.are_solo();
    let layout = match (solo, session.face_up()) {
        (true, _) => "solo",
        (_, true) => "face-up",
        _ => "duel",
    };
    parts.show("game");
    parts.attribute("game", "data-mode", layout);
    parts.attribute("game", "data-viewer", session.viewer.name());
    parts.show_if("own", !solo);
    parts.show_if("own-fleet", !solo);
    for (title, side, usual) in
        [("own-title", session.viewer, msg::YOUR_FLEET), ("target-title", session.viewer.other(), msg::ENEMY_WATERS)]
    {
        let named = || words.say(msg::FLEET_OF, [&words.player(&session.seats, side)]);
        let title_text = match &session.seats[side] {
            Seat::Player { .. } => named(),
            Seat::Computer(Computer { captain: Some(captain), .. }) => words.get(captain.title()),
            _ => words.get(usual),
        };
        parts.text(title, &title_text);
    }
    parts.attribute("target-fleet", "data-caption", &words.get(msg::ENEMY_FLEET));
    parts.text("touching", &words.get(if session.rules().touching() { msg::MAY_TOUCH } else { msg::MAY_NOT_TOUCH }));
    parts.show_if("seal-offer", session.seats.computer().is_some() && session.winner() == Some(Side::Second));
}

fn draw_target(play: &Play, game: &History, cx: &Context, screen: &mut Screen) {
    let (session, words, intel) = (&*play.session, cx.words(), game.intel(play.session.viewer));
    let mut target = Painter::known(words, &intel, cx.shaded(&intel));
    target.fill(session.viewers_marks() & intel.unfired(), State::Marked);
    target.fill(session.aim.cells().iter().chain(session.pending()).copied().collect(), State::Aimed);
    if session.phase() == Phase::Over {
        target.fleet(session.fleet(session.viewer.other()), &intel, ShipLook::Missed);
    } else if session.heat || play.gunnery.hint_wanted {
        let odds = cx.odds(&intel);
        match odds.as_ref().filter(|_| session.heat) {
            Some(Ok(chances)) => screen.parts.rows("heat-legend", target.heat(chances)),
            None if session.heat => screen.parts.lines("heat-legend", &[words.get(msg::WORKING)]),
            _ => {}
        }
        if play.gunnery.hint_wanted {
            play.gunnery.hint.paint(&intel, session, &mut target);
        }
    }
    if session.phase() == Phase::Playing {
        play.occasion.guide(&intel).iter().for_each(|cell| target.decorate(cell, Look::Lit, Some(msg::CELL_LIT)));
        play.gunnery.armoury.draw_preview(game.rules(), &mut target);
        screen.aiming = play.gunnery.armoury.is_in_hand();
    }
    if let Some((cell, _)) = play.gunnery.flash {
        target.decorate(cell, Look::Flash, None);
    }
    mark_last_volley(&mut target, game, session.viewer);
    screen.boards.push(target.finish(BoardName::Target));
    screen.parts.rows("target-fleet", hunted_fleet_list(words, &intel));
    screen.parts.flag("target-fleet", "data-last-ship", is_down_to_one(game, session.viewer.other()));
    let count = match game.shots_left() {
        Some(left) => words.say(msg::SHOTS_LEFT, [&left]),
        None => words.say(msg::SHOTS, [&game.shot_count(session.viewer)]),
    };
    screen.parts.text("target-count", &count);
}

fn draw_own(session: &Session, game: &History, words: &Words, screen: &mut Screen) {
    let viewer = session.viewer;
    if session.seats.are_solo() {
        return;
    }
    let intel = game.intel(viewer.other());
    let mut own = Painter::new(words, intel.rules(), State::Water);
    own.shots(&intel);
    if !session.face_up() || game.winner().is_some() {
        own.fleet(session.fleet(viewer), &intel, ShipLook::Afloat);
    }
    mark_last_volley(&mut own, game, viewer.other());
    screen.boards.push(own.finish(BoardName::Own));
    screen.parts.rows("own-fleet", hunted_fleet_list(words, &intel));
    screen.parts.flag("own", "data-last-ship", is_down_to_one(game, viewer));
    screen.parts.text("own-count", &words.say(msg::SHOTS, [&game.shot_count(viewer.other())]));
}

fn draw_log(session: &Session, game: &History, words: &Words, parts: &mut Parts) {
    let mut rows = Vec::new();
    for volley in game.volleys() {
        let (rules, who) = (game.rules().for_fleet(volley.side.other()), words.player(&session.seats, volley.side));
        // A weapon has a row of its own, and then one for each hit.
        let shots = volley.shots.iter().filter(|shot| volley.strike.is_none() || shot.answer.is_hit());
        let shots = shots.map(|&shot| log_row(words, &rules, &who, shot));
        for mut row in strike_row(words, &rules, &who, volley).into_iter().chain(shots) {
            row.attribute(Parts::ROOT, "data-side", volley.side.name());
            rows.push(row);
        }
    }
    parts.show("log-panel");
    parts.rows("log", rows);
}

/// Gives the home of the focus.
fn draw_controls(play: &Play, game: &History, cx: &Context, parts: &mut Parts) -> &'static str {
    let (session, words) = (&*play.session, cx.words());
    if let Some(verdict) = session.verdict() {
        draw_ending(play, verdict, cx, parts);
        return "outcome";
    } else if session.phase() == Phase::Waiting {
        parts.show("waiting");
        parts.flag("target-board", "inert", true);
        return "waiting-menu";
    } else if session.waits_for_pass() {
        parts.show("passing");
        parts.text("pass", &words.get(msg::END_TURN));
        return "pass";
    }
    let example = [Cell::new(4, 4), Cell::new(1, 2)];
    let example = words.cells(game.rules(), &example[..if session.is_salvo() { 2 } else { 1 }]);
    let count = session.is_salvo().then(|| session.viewers_allowance());
    parts.show("firing");
    parts.flag("fire", "data-ready", !session.aim.cells().is_empty() || play.gunnery.armoury.is_aimed());
    parts.attribute("shot", "placeholder", &words.say(msg::FOR_EXAMPLE, [&example]));
    parts.text(
        "fire-count",
        &count.map(|allowed| format!("{}/{allowed}", session.aim.cells().len())).unwrap_or_default(),
    );
    parts.show_if("hint", session.duel().is_none());
    parts.show_if("heat", session.duel().is_none());
    play.gunnery.armoury.draw_buttons(session, words, parts);
    parts.pressed("mark", play.gunnery.marking);
    parts.pressed("heat", session.heat);
    parts.flag("game", "data-marking", play.gunnery.marking);
    parts.flag("game", "data-heat", session.heat);
    "shot"
}

fn draw_ending(play: &Play, verdict: Verdict, cx: &Context, parts: &mut Parts) {
    let (session, words) = (&*play.session, cx.words());
    let heading = match verdict {
        Verdict::Won => msg::VICTORY,
        Verdict::Lost => msg::DEFEAT,
        Verdict::Drawn => msg::DRAW,
        Verdict::Unproven if session.is_under_way() => msg::NOT_PROVEN,
        Verdict::Unproven => msg::NO_RESULT,
    };
    parts.show("ending");
    parts.attribute("game", "data-outcome", verdict.name());
    parts.text("outcome", &words.get(heading));
    parts.text("standing", &play.standing(cx));
    let again = match play.occasion.after(session) {
        Route::NewGame => msg::NEW_GAME,
        Route::Campaign => msg::CAMPAIGN,
        Route::Mission { .. } if verdict == Verdict::Won => msg::NEXT_MISSION,
        Route::Mission { .. } => msg::TRY_MISSION_AGAIN,
        // A puzzle or a challenge is played once, so what follows it is an ordinary game.
        Route::Start(_) if !session.origin.is_own() => msg::ANOTHER_FLEET,
        _ => msg::REMATCH,
    };
    parts.text("rematch", &words.get(again));
    if let Some((label, _)) = play.occasion.step_up(session, words) {
        parts.show("harder");
        parts.text("harder", &label);
    }
    let has_replay = Replay::of(session).is_some();
    parts.show_if("open-review", has_replay);
    parts.show_if("share-review", has_replay && play.occasion.offers_to_share());
    play.occasion.draw_ending(session, cx, parts);
}

fn mark_last_volley(board: &mut Painter, game: &History, side: Side) {
    let Some(volley) = game.volleys().iter().rfind(|volley| volley.side == side) else { return };
    for (step, shot) in volley.shots.iter().enumerate() {
        board.decorate(shot.cell, Look::Last, Some(msg::CELL_LAST));
        if let Some(Strike::Torpedo(edge, _)) = volley.strike {
            let late = Look::LATE[step * Look::LATE.len() / volley.shots.len()];
            [Look::Wake, Look::entering(edge), late].into_iter().for_each(|look| board.decorate(shot.cell, look, None));
        }
    }
    match volley.strike {
        Some(Strike::Bomb(centre)) => board.decorate(centre, Look::Bombed, None),
        Some(Strike::Sonar(centre)) => board.decorate(centre, Look::Pinged, None),
        _ => {}
    }
}
