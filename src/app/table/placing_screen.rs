//! The game view while a fleet is being arranged.

use crate::app::context::Context;
use crate::app::game::{FleetDraft, Hand, OtherFleet, Preview, Session};
use crate::app::language::msg;
use crate::app::markup::Id;
use crate::app::screen::{BoardName, Look, Painter, Screen, ShipLook, State, fleet_list};
use crate::model::{Cell, Place};

pub fn draw(
    session: &Session,
    draft: &FleetDraft,
    hover: Option<Cell>,
    cx: &Context,
    screen: &mut Screen,
) {
    let words = cx.words();
    let rules = &session.own_rules();
    let (held, next) = (draft.held().map(|(ship, _)| ship), draft.next_ship(rules));
    let mut own = Painter::new(words, rules, State::Water);
    for (ship, place) in draft.placed() {
        own.ship(
            ship,
            place,
            if held == Some(ship) {
                ShipLook::Held
            } else {
                ShipLook::Afloat
            },
        );
        place
            .iter()
            .for_each(|cell| own.decorate(cell, Look::Movable, None));
    }
    if next.is_some_and(|ship| rules.ships()[ship] > 1) {
        let water = rules
            .water()
            .iter()
            .filter(|&cell| draft.ship_at(cell).is_none());
        water.for_each(|cell| own.decorate(cell, Look::Drawable, None));
    }
    for cell in draft.held().iter().flat_map(|(_, place)| place.iter()) {
        own.decorate(cell, Look::Held, Some(msg::CELL_HELD));
    }
    if let (Hand::Anchored(anchor), Some(ship)) = (draft.hand, next) {
        own.decorate(anchor, Look::Anchor, Some(msg::CELL_ANCHOR));
        for end in draft.far_ends(rules, ship, anchor) {
            own.decorate(end, Look::End, Some(msg::CELL_END));
        }
    }
    if let Some(Preview { cells, legal }) = hover
        .filter(|&cell| rules.contains(cell))
        .and_then(|cell| draft.preview(rules, cell))
    {
        let (look, note) = if legal {
            (Look::Legal, msg::CELL_LEGAL)
        } else {
            (Look::Illegal, msg::CELL_ILLEGAL)
        };
        if let (Some(ship), Some(place)) = (held.or(next), Place::from_cells(&cells)) {
            own.ghost(ship, place);
        }
        cells
            .into_iter()
            .for_each(|cell| own.decorate(cell, look, Some(note)));
    }
    screen.boards = vec![
        own.finish(BoardName::Own),
        Painter::new(words, rules, State::Unknown).finish(BoardName::Target),
    ];

    let look = |ship: usize| match draft.places[ship] {
        None => (
            if next == Some(ship) {
                ShipLook::Next
            } else {
                ShipLook::Waiting
            },
            msg::NOT_PLACED,
        ),
        Some(_) => (
            if held == Some(ship) {
                ShipLook::Next
            } else {
                ShipLook::Afloat
            },
            msg::AFLOAT,
        ),
    };
    let parts = &mut screen.parts;
    parts.rows(Id::OwnFleet, fleet_list(words, rules, look));
    parts.rows(
        Id::TargetFleet,
        fleet_list(
            words,
            &session.rules().for_fleet(session.viewer.other()),
            |_| (ShipLook::Afloat, msg::AFLOAT),
        ),
    );
    parts.show(Id::Placing);
    parts.show(Id::Briefing);
    parts.lines(
        Id::BriefingRules,
        &words.describe(session.rules(), &session.seats),
    );
    parts.flag(Id::TargetBoard, "inert", true);
    parts.show_if(
        Id::LastFleet,
        !session.shares_device() && cx.settings.last_fleet(rules).is_some(),
    );
    if let Some(warning) = super::admiral::knows_draft(session, draft, words) {
        parts.show(Id::FleetKnown);
        parts.text(Id::FleetKnown, &warning);
    }
    parts.show_if(
        Id::AdmiralLearns,
        session.seats[session.viewer.other()].learns() && session.origin.is_own(),
    );
    parts.text(
        Id::Start,
        &words.get(if session.other_fleet() == Some(&OtherFleet::Unplaced) {
            msg::READY
        } else {
            msg::START
        }),
    );
    screen.home = Id::Start;
}
