use crate::model::{Cell, Intel, IntelError, Rules, Shot};

/// A game played elsewhere, entered shot by shot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advisor {
    pub intel: Intel,
    /// The cell that the next answer is for. With none, it is for the advised shot.
    pub selected: Option<Cell>,
    /// A change that waits for the engine to find a layout that explains it, and the answer that it enters.
    pub proposal: Option<(Intel, Option<Shot>)>,
}

impl Advisor {
    pub fn new(rules: &Rules) -> Advisor {
        Advisor::of(Intel::from_true_answers(rules, Vec::new()))
    }

    pub fn of(intel: Intel) -> Advisor {
        Advisor { intel, selected: None, proposal: None }
    }

    pub fn entry(&self, cell: Cell) -> Option<Shot> {
        self.intel.shots().iter().copied().find(|shot| shot.cell == cell)
    }

    /// Adds a shot, or corrects the one at that cell where it stands.
    pub fn propose(&mut self, shot: Shot) -> Result<(), IntelError> {
        let mut shots = self.intel.shots().to_vec();
        match shots.iter_mut().find(|known| known.cell == shot.cell) {
            Some(known) => *known = shot,
            None => shots.push(shot),
        }
        self.proposal = Some((Intel::new(self.intel.rules(), &shots)?, Some(shot)));
        Ok(())
    }

    pub fn propose_removal(&mut self, cell: Cell) -> Result<(), IntelError> {
        let mut shots = self.intel.shots().to_vec();
        shots.retain(|shot| shot.cell != cell);
        self.proposal = Some((Intel::new(self.intel.rules(), &shots)?, None));
        Ok(())
    }

    pub fn undo(&mut self) {
        let kept = self.intel.shots().split_last().map_or(&[][..], |(_, earlier)| earlier);
        *self = Advisor::of(Intel::from_true_answers(self.intel.rules(), kept.to_vec()));
    }
}
