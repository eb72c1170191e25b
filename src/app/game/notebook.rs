use crate::model::{Intel, Rules};

/// What the advisor has been told of a game played elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notebook {
    pub intel: Intel,
}

impl Notebook {
    pub fn new(rules: &Rules) -> Notebook {
        Notebook { intel: Intel::from_true_answers(rules, Vec::new()) }
    }

    pub fn is_empty(&self) -> bool {
        self.intel.shots().is_empty()
    }
}
