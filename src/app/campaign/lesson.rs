//! Judges a mission by what the player chose with what they knew, and never by what they happened to hit.

use super::MissionSpec;
use crate::engine::{PerShipCells, coast};
use crate::model::{Cell, CellSet, Game, Intel, Side, Weapon};

/// So many shots may go against a lesson.
const PARDONS: usize = 1;

/// What the second star is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    /// Fire only where a ship would fit.
    Room,
    /// Follow up every hit.
    Finish,
    /// Leave a gap between the shots of a search.
    Spacing,
    /// Follow a hit to the left or the right.
    Sideways,
    /// Search mostly along the edges.
    Coast,
    /// Search mostly near the ships already found.
    Near,
    /// Use every one of these where it reaches plenty of open water.
    Use(Weapon),
    HideAtEdge,
    /// In the lower half.
    HideLow,
}

/// What a game has earned, star by star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Achievements {
    pub won: bool,
    pub learned: bool,
    pub careful: bool,
}

/// One of the player's ordinary shots, with what they knew.
struct Choice {
    cell: Cell,
    intel: Intel,
    glance: PerShipCells,
    /// Whether it stands for a volley in which no shot follows a trail.
    leaves_trail: bool,
}

impl Choice {
    fn is_hopeless(&self) -> bool {
        !self.glance.possible.contains(self.cell)
    }

    fn is_search(&self) -> bool {
        self.glance.trails.is_empty()
    }

    fn strays(&self) -> bool {
        // A hit that may be a wreck's is no reason to stay.
        let in_doubt = (0..self.intel.rules().ships().len())
            .any(|ship| self.intel.wreck_places(ship).len() > 1);
        self.leaves_trail && !self.is_search() && !in_doubt
    }

    fn is_crowded(&self) -> bool {
        let beside_miss = self.intel.misses().sides();
        self.is_search()
            && beside_miss.contains(self.cell)
            && !self.glance.possible.is_subset(beside_miss)
    }

    fn goes_up_or_down(&self) -> bool {
        let live = self.intel.hits() - self.intel.wreck_cells();
        let is_beside = |cell: Cell| {
            [-1, 1]
                .iter()
                .any(|&step| cell.offset(0, step).is_some_and(|next| live.contains(next)))
        };
        live.sides().contains(self.cell)
            && !is_beside(self.cell)
            && self.glance.possible.iter().any(is_beside)
    }
}

impl Achievements {
    pub fn of(game: &Game, plan: &MissionSpec) -> Achievements {
        let (choices, reaches) = replay(game);
        let count =
            |is_it: &dyn Fn(&Choice) -> bool| choices.iter().filter(|choice| is_it(choice)).count();
        let mostly_within = |area: &dyn Fn(&Choice) -> CellSet| {
            let is_open = |choice: &Choice| {
                choice.is_search() && area(choice).intersects(choice.glance.possible)
            };
            3 * count(&|choice| is_open(choice) && area(choice).contains(choice.cell))
                >= 2 * count(&is_open)
        };
        let (rules, own) = (
            game.rules(),
            game.fleet(Side::First)
                .map(|fleet| fleet.cells())
                .unwrap_or_default(),
        );
        let learned = match plan.lesson {
            Lesson::Room => count(&Choice::is_hopeless) <= PARDONS,
            Lesson::Finish => count(&Choice::strays) <= PARDONS,
            Lesson::Spacing => count(&Choice::is_crowded) <= PARDONS,
            Lesson::Sideways => count(&Choice::goes_up_or_down) <= PARDONS,
            Lesson::Coast => mostly_within(&|_| coast(rules)),
            Lesson::Near => mostly_within(&|choice| choice.intel.hits().grown().grown()),
            Lesson::Use(weapon) => {
                let mut uses = reaches
                    .iter()
                    .filter(|(used, _)| *used == weapon)
                    .peekable();
                uses.peek().is_some() && uses.all(|&(_, open)| open >= Lesson::fair_reach(weapon))
            }
            Lesson::HideAtEdge => own.is_subset(coast(rules)),
            Lesson::HideLow => own.iter().all(|cell| cell.row >= rules.rows() / 2),
        };
        let slips = count(&|choice| choice.is_hopeless() || choice.strays() || choice.is_crowded());
        Achievements {
            won: game.winner() == Some(Side::First),
            learned,
            careful: slips <= plan.careless_shots,
        }
    }

    /// There is no star without a win, and only the first with help.
    pub fn earned(self, assisted: bool) -> [bool; 3] {
        [true, self.learned && !assisted, self.careful && !assisted]
            .map(|is_met| is_met && self.won)
    }

    pub fn stars(self, assisted: bool) -> u8 {
        self.earned(assisted).into_iter().map(u8::from).sum()
    }
}

impl Lesson {
    /// How many open cells a weapon should reach.
    pub fn fair_reach(weapon: Weapon) -> usize {
        match weapon {
            Weapon::Bomb => 4,
            Weapon::Torpedo | Weapon::Sonar => 7,
        }
    }
}

/// The player's ordinary shots, and each weapon with the number of open cells that it could reach.
fn replay(game: &Game) -> (Vec<Choice>, Vec<(Weapon, usize)>) {
    let (mut choices, mut reaches) = (Vec::new(), Vec::new());
    for (position, volley) in game
        .volleys()
        .iter()
        .enumerate()
        .filter(|(_, volley)| volley.side == Side::First)
    {
        let intel = game.history().before(position).intel(Side::First);
        if let Some(strike) = volley.strike {
            let open = intel.unfired() - intel.clear();
            reaches.push((
                strike.weapon(),
                strike
                    .reach(game.rules())
                    .iter()
                    .filter(|&&cell| open.contains(cell))
                    .count(),
            ));
            continue;
        }
        let glance = PerShipCells::of(&intel);
        let follows_up = volley
            .shots
            .iter()
            .any(|shot| glance.trails.contains(shot.cell));
        for (order, shot) in volley.shots.iter().enumerate() {
            let leaves_trail = order == 0 && !follows_up;
            choices.push(Choice {
                cell: shot.cell,
                intel: intel.clone(),
                glance,
                leaves_trail,
            });
        }
    }
    (choices, reaches)
}
