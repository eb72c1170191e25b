//! Draws the table while a fleet is being placed.

use crate::app::context::Context;
use crate::app::game::{FleetDraft, OtherFleet, Selection, Session};
use crate::app::language::{Words, msg};
use crate::app::markup::Id;
use crate::app::screen::{
    Bindings, Board, BoardBuilder, BoardName, CellClass, CellState, Screen, ShipStyle, fleet_list,
};
use crate::app::table::admiral;
use crate::model::{Cell, Place, Rules};

pub fn draw(
    session: &Session,
    draft: &FleetDraft,
    hovered: Option<Cell>,
    cx: &Context,
    screen: &mut Screen,
) {
    let words = cx.words();
    let rules = &session.own_rules();
    let own_board = if session.draft_hidden {
        BoardBuilder::new(words, rules, CellState::Water).finish(BoardName::Own)
    } else {
        own_board(draft, hovered, rules, words)
    };
    screen.boards = vec![
        own_board,
        BoardBuilder::new(words, rules, CellState::Unknown).finish(BoardName::Target),
    ];
    screen.default_focus = Id::Start;
    draw_fleet_lists(session, draft, words, &mut screen.bindings);
    draw_controls(session, draft, cx, &mut screen.bindings);
}

fn own_board(draft: &FleetDraft, hovered: Option<Cell>, rules: &Rules, words: &Words) -> Board {
    let held_ship = draft.held().map(|(ship, _)| ship);
    let next_ship = draft.next_ship(rules);
    let mut board = BoardBuilder::new(words, rules, CellState::Water);
    for (ship, place) in draft.placed() {
        let look = if held_ship == Some(ship) {
            ShipStyle::Held
        } else {
            ShipStyle::Afloat
        };
        board.ship(ship, place, look);
        for cell in place.iter() {
            board.add_class(cell, CellClass::Movable, None);
        }
    }
    if next_ship.is_some_and(|ship| rules.ships()[ship] > 1) {
        for cell in rules.water().iter() {
            if draft.ship_at(cell).is_none() {
                board.add_class(cell, CellClass::Drawable, None);
            }
        }
    }
    if let Some((_, place)) = draft.held() {
        for cell in place.iter() {
            board.add_class(cell, CellClass::Held, Some(msg::CELL_HELD));
        }
    }
    if let Selection::Anchored(anchor) = draft.selection
        && let Some(ship) = next_ship
    {
        board.add_class(anchor, CellClass::Anchor, Some(msg::CELL_ANCHOR));
        for end in draft.possible_ends(rules, ship, anchor) {
            board.add_class(end, CellClass::End, Some(msg::CELL_END));
        }
    }
    if let Some(hovered) = hovered
        && rules.contains(hovered)
        && let Some(preview) = draft.preview(rules, hovered)
    {
        if let Some(ship) = held_ship.or(next_ship)
            && let Some(place) = Place::from_cells(&preview.cells)
        {
            board.ghost_ship(ship, place);
        }
        for cell in preview.cells {
            if preview.is_legal {
                board.add_class(cell, CellClass::Legal, Some(msg::CELL_LEGAL));
            } else {
                board.add_class(cell, CellClass::Illegal, Some(msg::CELL_ILLEGAL));
            }
        }
    }
    board.finish(BoardName::Own)
}

fn draw_fleet_lists(session: &Session, draft: &FleetDraft, words: &Words, bindings: &mut Bindings) {
    let own_rules = &session.own_rules();
    let held_ship = draft.held().map(|(ship, _)| ship);
    let next_ship = draft.next_ship(own_rules);
    let own_fleet = fleet_list(words, own_rules, |ship| {
        if next_ship == Some(ship) {
            (ShipStyle::Next, msg::NOT_PLACED)
        } else if draft.places[ship].is_none() {
            (ShipStyle::Waiting, msg::NOT_PLACED)
        } else if held_ship == Some(ship) {
            (ShipStyle::Next, msg::AFLOAT)
        } else {
            (ShipStyle::Afloat, msg::AFLOAT)
        }
    });
    bindings.rows(Id::OwnFleet, own_fleet);

    let target_rules = session.rules().for_fleet(session.viewer.other());
    let target_fleet = fleet_list(words, &target_rules, |_| (ShipStyle::Afloat, msg::AFLOAT));
    bindings.rows(Id::TargetFleet, target_fleet);
}

fn draw_controls(session: &Session, draft: &FleetDraft, cx: &Context, bindings: &mut Bindings) {
    let words = cx.words();
    bindings.show(Id::Placing);
    // Everybody knows the rules that are usual in their language.
    let is_usual = *session.rules() == words.language.usual_rules().rules();
    bindings.show_if(Id::Briefing, !is_usual);
    bindings.lines(
        Id::BriefingRules,
        &words.explain_rules(session.rules(), &session.seats),
    );
    bindings.flag(Id::TargetBoard, "inert", true);

    let has_last_fleet = cx.settings.last_fleet(&session.own_rules()).is_some();
    bindings.show_if(Id::LastFleet, has_last_fleet && !session.shares_device());
    if let Some(warning) = admiral::knows_draft(session, draft, words) {
        bindings.show(Id::FleetKnown);
        bindings.text(Id::FleetKnown, &warning);
    }
    let other_player_places_next = session.other_fleet() == Some(&OtherFleet::Unplaced);
    let label = if other_player_places_next {
        msg::READY
    } else {
        msg::START
    };
    bindings.text(Id::Start, &words.get(label));
}
