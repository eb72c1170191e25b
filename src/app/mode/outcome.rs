//! What a mode returns when it has acted: what to tell the player, and where to go.

use crate::app::input::Input;
use crate::app::language::Words;
use crate::app::mode::Route;

/// A message that takes the place of the status line until the player's next move.
#[derive(Default)]
pub struct Notice {
    pub text: String,
    /// Whether it says that something could not be done.
    pub refusal: bool,
    /// How to word the notice again, if it must outlast a change of language.
    wording: Option<Wording>,
}

type Wording = Box<dyn Fn(&Words) -> String>;

impl Notice {
    /// Returns the notice in another language, if it can be worded again.
    pub fn translated(self, words: &Words) -> Option<Notice> {
        let text = self.wording.as_ref()?(words);
        Some(Notice { text, ..self })
    }
}

/// What the player is told.
pub enum Feedback {
    /// This notice replaces any other.
    Notice(Notice),
    /// This text is added to any notice that is showing. It is for news that the player did not ask for.
    Append(String),
    /// The status line is shown and read out, even if it has not changed.
    AnnounceStatus,
    /// The status line is shown but not read out, because the mode has announced its gist.
    ShowStatusSilently,
}

pub enum Next {
    Open(Route),
    /// This input goes to the modes that are still open.
    Forward(Input),
}

#[derive(Default)]
#[must_use]
pub struct Outcome {
    pub feedback: Option<Feedback>,
    /// Whether a shot was fired or the thing under the pointer changed, so that a double click must not act twice.
    pub ignores_second_click: bool,
    /// Whether the topmost dialog closes. That happens before `next`.
    pub closes: bool,
    pub next: Option<Next>,
}

impl Outcome {
    pub fn tell(text: String) -> Outcome {
        Outcome::default().with_notice(text)
    }

    pub fn refuse(text: String) -> Outcome {
        Outcome::default().with_refusal(text)
    }

    pub fn feedback(feedback: Feedback) -> Outcome {
        Outcome {
            feedback: Some(feedback),
            ..Outcome::default()
        }
    }

    pub fn go(route: Route) -> Outcome {
        Outcome {
            next: Some(Next::Open(route)),
            ..Outcome::default()
        }
        .ignore_second_click()
    }

    pub fn forward(input: Input) -> Outcome {
        Outcome {
            next: Some(Next::Forward(input)),
            ..Outcome::default()
        }
    }

    pub fn ignore_second_click(self) -> Outcome {
        Outcome {
            ignores_second_click: true,
            ..self
        }
    }

    pub fn close(self) -> Outcome {
        Outcome {
            closes: true,
            ..self
        }
        .ignore_second_click()
    }

    /// Adds a notice, unless the text is empty.
    pub fn with_notice(self, text: String) -> Outcome {
        self.with(Notice {
            text,
            refusal: false,
            wording: None,
        })
    }

    /// Adds a notice that something could not be done, unless the text is empty.
    pub fn with_refusal(self, text: String) -> Outcome {
        self.with(Notice {
            text,
            refusal: true,
            wording: None,
        })
    }

    /// Adds a notice that follows a change of language, such as one that a link or a file brings about.
    pub fn with_translated(
        self,
        words: &Words,
        refusal: bool,
        wording: impl Fn(&Words) -> String + 'static,
    ) -> Outcome {
        self.with(Notice {
            text: wording(words),
            refusal,
            wording: Some(Box::new(wording)),
        })
    }

    fn with(mut self, notice: Notice) -> Outcome {
        if !notice.text.is_empty() {
            self.feedback = Some(Feedback::Notice(notice));
        }
        self
    }
}
