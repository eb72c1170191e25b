//! Names players and opponents, and gives games their titles.

use crate::app::game::{Mission, Opponent, Origin, Seat, Seats, Session};
use crate::app::language::{Words, msg};
use crate::engine::Level;
use crate::model::{Rules, Side};

impl Words {
    pub fn opponent(&self, opponent: Opponent) -> String {
        self.get(match opponent {
            Opponent::None => msg::SOLO,
            Opponent::SameDevice => msg::FRIEND,
            Opponent::Online => msg::ONLINE,
            Opponent::ByMessage => msg::BY_MESSAGE,
            Opponent::Computer(Level::Easy) => msg::EASY,
            Opponent::Computer(Level::Normal) => msg::NORMAL,
            Opponent::Computer(Level::Hard) => msg::HARD,
            Opponent::Computer(Level::Admiral) => msg::ADMIRAL,
        })
    }

    /// Names the rules and the opponent, as in "Classic · Hard".
    pub fn matchup(&self, rules: &Rules, opponent: Opponent) -> String {
        format!("{} · {}", self.rules(rules), self.opponent(opponent))
    }

    /// Returns what a game is called in the header and in lists.
    pub fn title(&self, rules: &Rules, opponent: Opponent, origin: Origin) -> String {
        match origin {
            Origin::Daily(date) => self.say(msg::DAILY_TITLE, [&self.date(date)]),
            Origin::Challenge(_) => format!("{} · {}", self.rules(rules), self.get(msg::CHALLENGE)),
            Origin::Mission(mission) => self.mission(mission),
            Origin::Random | Origin::Seed | Origin::Online | Origin::ByMessage => {
                self.matchup(rules, opponent)
            }
        }
    }

    /// Returns a mission's number and title.
    pub fn mission(&self, mission: Mission) -> String {
        format!("{}. {}", mission.number(), self.get(mission.title()))
    }

    /// Returns [`Words::title`] for a session, but with an online friend's name if they have given one.
    pub fn game_title(&self, session: &Session) -> String {
        if let Seat::Online { name } = &session.named_seats()[Side::Second]
            && !name.is_empty()
        {
            return format!("{} · {name}", self.rules(session.rules()));
        }
        self.title(session.rules(), session.setup.opponent, session.origin)
    }

    /// Names the friend in a game that is played online or by message.
    pub fn distant_friend(&self, session: &Session) -> String {
        self.player(&session.named_seats(), Side::Second)
    }

    /// Gives the score of a series with a distant friend. The text is empty until a game has been won.
    pub fn series_score(&self, session: &Session) -> String {
        match session.series_score() {
            [0, 0] => String::new(),
            [own, friends] => self.say(
                msg::SERIES_SCORE,
                [&own, &self.distant_friend(session), &friends],
            ),
        }
    }

    /// Gives a challenge's score to beat. It returns an empty text for any other game.
    pub fn to_beat(&self, origin: Origin) -> String {
        let Origin::Challenge(score) = origin else {
            return String::new();
        };
        let message = if score.second_try {
            msg::TO_BEAT_SECOND_TRY
        } else if score.assisted {
            msg::TO_BEAT_HELPED
        } else {
            msg::TO_BEAT
        };
        self.say(message, [&score.shots])
    }

    /// Says that a game was a second try, and that it was played with help. The text is empty if it was neither.
    pub fn advantage_sentences(&self, assisted: bool, second_try: bool) -> String {
        let mut sentences = Vec::new();
        if second_try {
            sentences.push(self.get(msg::WAS_SECOND_TRY));
        }
        if assisted {
            sentences.push(self.get(msg::WAS_ASSISTED));
        }
        self.sentences(&sentences)
    }

    /// Returns the same as [`Words::advantage_sentences`], as short labels for a row of a list.
    pub fn advantage_labels(&self, assisted: bool, second_try: bool) -> Vec<String> {
        let mut labels = Vec::new();
        if second_try {
            labels.push(self.get(msg::SECOND_TRY));
        }
        if assisted {
            labels.push(self.get(msg::ASSISTED));
        }
        labels
    }

    /// Names whoever plays a side. Two players with the same name are told apart by their numbers.
    pub fn player(&self, seats: &Seats, side: Side) -> String {
        let name = self.seat_name(seats, side);
        if name == self.seat_name(seats, side.other()) {
            format!("{name} ({})", side.index() + 1)
        } else {
            name
        }
    }

    fn seat_name(&self, seats: &Seats, side: Side) -> String {
        match &seats[side] {
            Seat::You => self.get(msg::YOU),
            Seat::Player { name } if name.is_empty() => {
                self.say(msg::PLAYER, [&(side.index() + 1)])
            }
            Seat::Online { name } if name.is_empty() => self.get(msg::YOUR_FRIEND),
            Seat::Player { name } | Seat::Online { name } => name.clone(),
            Seat::Computer(computer) => match computer.captain {
                Some(captain) => self.get(captain.title()),
                None => self.get(msg::COMPUTER),
            },
            Seat::Nobody => self.get(msg::COMPUTER),
        }
    }
}
