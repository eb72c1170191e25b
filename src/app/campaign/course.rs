//! Draws the course of the voyage on the campaign's chart, as a Catmull-Rom spline through the ports.

use std::ops::Range;

use crate::app::game::Mission;

/// Where each mission lies on a chart of 720 by 360 units. www/styles/campaign.css puts its button at the same place.
const PORTS: [[i32; 2]; Mission::COUNT] = [
    [62, 92],
    [48, 190],
    [86, 288],
    [180, 296],
    [166, 196],
    [158, 96],
    [252, 58],
    [300, 150],
    [270, 248],
    [368, 300],
    [420, 208],
    [400, 108],
    [494, 60],
    [556, 152],
    [520, 258],
    [636, 262],
];
/// The tangent at a port is the way from the port before to the port after, divided by this. Less gives wider turns.
const TIGHTNESS: i32 = 4;

/// Returns the SVG path of these legs. A leg has the index of the mission at which it starts.
pub fn path(legs: Range<usize>) -> String {
    let [x, y] = PORTS[legs.start];
    let mut path = format!("M{x} {y}");
    for leg in legs {
        let [from_x, from_y] = control_point(leg, 1);
        let [to_x, to_y] = control_point(leg + 1, -1);
        let [x, y] = PORTS[leg + 1];
        path += &format!("C{from_x} {from_y} {to_x} {to_y} {x} {y}");
    }
    path
}

/// Returns the Bézier control point ahead of a port or, with a `direction` of -1, behind it.
fn control_point(port: usize, direction: i32) -> [i32; 2] {
    let before = PORTS[port.saturating_sub(1)];
    let after = PORTS[(port + 1).min(Mission::COUNT - 1)];
    [0, 1].map(|axis| PORTS[port][axis] + direction * (after[axis] - before[axis]) / TIGHTNESS)
}
