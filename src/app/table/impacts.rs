//! Chooses the animation and the vibration with which volleys land.

use crate::app::context::Context;
use crate::app::effect::{Effect, Impact};
use crate::app::game::Session;
use crate::app::preferences::Pace;
use crate::app::screen::BoardName;
use crate::model::{Answer, Strike, Volley};

/// Animates these volleys, and vibrates once for their most important result. At the instant pace it does neither.
pub fn play(session: &Session, volleys: &[Volley], cx: &mut Context) {
    let pace = cx.pace();
    let (hit_milliseconds, sinking_milliseconds) = match pace {
        Pace::Normal => (40, 180),
        Pace::Fast => (25, 100),
        Pace::Instant => return,
    };
    for volley in volleys {
        cx.effect(Effect::Animate(impact_of(session, volley, pace)));
    }

    // A page that has only been loaded may still receive a shot, from the computer or from a friend.
    if !cx.settings.sound || !cx.player_has_acted {
        return;
    }
    let answers = || {
        volleys
            .iter()
            .flat_map(|volley| &volley.shots)
            .map(|shot| shot.answer)
    };
    if answers().any(|answer| matches!(answer, Answer::Sunk(_))) {
        cx.effect(Effect::Vibrate {
            milliseconds: sinking_milliseconds,
        });
    } else if answers().any(|answer| answer.is_hit()) {
        cx.effect(Effect::Vibrate {
            milliseconds: hit_milliseconds,
        });
    }
}

fn impact_of(session: &Session, volley: &Volley, pace: Pace) -> Impact {
    let board = if volley.side == session.viewer {
        BoardName::Target
    } else {
        BoardName::Own
    };
    let mut cells = Vec::new();
    let mut sunk = Vec::new();
    for shot in &volley.shots {
        cells.push(shot.cell);
        if let Answer::Sunk(ship) = shot.answer {
            sunk.push(ship);
        }
    }
    if let Some(Strike::Bomb(centre) | Strike::Sonar(centre)) = volley.strike
        && !cells.contains(&centre)
    {
        cells.push(centre);
    }
    Impact {
        board,
        cells,
        sunk,
        pace,
    }
}
