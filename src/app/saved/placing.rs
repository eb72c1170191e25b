//! The `placing` field of a game's document, which holds a fleet that is still being arranged.

use crate::app::game::{
    FleetDraft, Grip, LocalMatch, Match, Opponent, OtherFleet, Placing, Selection, Session, Setup,
};
use crate::encoding;
use crate::engine::Level;
use crate::model::{Rules, Side};

/// This follows the cell by which a ship is held, if the ship has been rotated.
const TURNED: &str = "t";

/// Writes who will fire first, who is placing, the draft, and the other fleet. A game with a distant
/// friend has only the draft.
pub fn encode_placing(session: &Session) -> Option<String> {
    let draft = encode_draft(session.state.draft()?);
    let Match::Local(LocalMatch::Placing(placing)) = &session.state else {
        return Some(format!("0_0_{draft}_"));
    };
    let other = match &placing.other {
        OtherFleet::Unplaced => String::new(),
        OtherFleet::Awaited(seed) => format!("seed:{seed}"),
        OtherFleet::Hidden(fleet) => encoding::fleet(fleet),
    };
    Some(format!(
        "{}_{}_{draft}_{other}",
        placing.first.as_ref(),
        placing.side.as_ref()
    ))
}

fn encode_draft(draft: &FleetDraft) -> String {
    let selection = match draft.selection {
        Selection::Empty => String::new(),
        Selection::Holding(cell, Grip::Turned) => encoding::cells(&[cell]) + TURNED,
        Selection::Holding(cell, _) | Selection::Anchored(cell) => encoding::cells(&[cell]),
    };
    format!("{}_{selection}", encoding::places(&draft.places))
}

pub fn read_placing(setup: &Setup, text: &str) -> Option<Placing> {
    let [first, side, places, selection, other] = encoding::split(text, '_')[..] else {
        return None;
    };
    let rules = &setup.rules;
    let side: Side = side.parse().ok()?;
    let other = match (setup.opponent, side) {
        (Opponent::SameDevice, Side::First) if other.is_empty() => OtherFleet::Unplaced,
        (Opponent::Computer(Level::Admiral), Side::First) if other.starts_with("seed:") => {
            rules.check_fit().ok()?;
            OtherFleet::Awaited(other.strip_prefix("seed:")?.parse().ok()?)
        }
        (Opponent::SameDevice, Side::Second) | (Opponent::Computer(_), Side::First) => {
            OtherFleet::Hidden(encoding::read_fleet(&rules.for_fleet(side.other()), other)?)
        }
        _ => return None,
    };
    let draft = read_draft(&rules.for_fleet(side), places, selection)?;
    Some(Placing {
        side,
        draft,
        other,
        first: first.parse().ok()?,
    })
}

/// Reads the draft of a game with a distant friend, online or by message.
pub fn read_remote_draft(rules: &Rules, text: &str) -> Option<FleetDraft> {
    let ["0", "0", places, selection, ""] = encoding::split(text, '_')[..] else {
        return None;
    };
    read_draft(rules, places, selection)
}

fn read_draft(rules: &Rules, places: &str, selection: &str) -> Option<FleetDraft> {
    let mut draft = FleetDraft {
        places: encoding::read_places(rules, places)?,
        selection: Selection::Empty,
    };
    for (ship, place) in draft.placed() {
        draft.check(rules, ship, place).ok()?;
    }
    draft.selection = read_selection(rules, &draft, selection)?;
    Some(draft)
}

fn read_selection(rules: &Rules, draft: &FleetDraft, text: &str) -> Option<Selection> {
    let grip = if text.ends_with(TURNED) {
        Grip::Turned
    } else {
        Grip::Fresh
    };
    let cell = text.strip_suffix(TURNED).unwrap_or(text);
    match encoding::read_cells(rules, cell)?[..] {
        [] => Some(Selection::Empty),
        [cell] if draft.ship_at(cell).is_some() => Some(Selection::Holding(cell, grip)),
        [cell] => draft.next_ship(rules).map(|_| Selection::Anchored(cell)),
        _ => None,
    }
}
