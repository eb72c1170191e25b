//! The places that a button or a link can lead to.

use crate::app::context::Context;
use crate::app::game::{Date, Mission, Seats, Session, Setup};
use crate::app::language::Msg;
use crate::app::link::Pair;
use crate::app::mode::{Outcome, PracticeRequest, Question, ReviewPosition};
use crate::app::record::Replay;
use crate::app::saved::message_link::MessageLink;
use crate::app::saved::moved_game::MovedGame;
use crate::app::saved::share::Challenge;
use crate::model::Rules;
use crate::protocol::Invitation;

/// A place that a button or a link can lead to. It is only data: the folder `routes` knows which mode opens for each.
pub enum Route {
    /// Back to the game that is at the table.
    Table,
    /// The player's own game, which the bare address opens.
    OwnGame,
    /// Where a visit begins if its address asks for nothing.
    StartOfVisit,
    /// A new game with these choices.
    Start(Setup),
    /// A new game that a link asks for, perhaps with a seed.
    StartFromLink(Setup, Option<u32>),
    /// A new game with the same choices, and the number of games that each side has won so far.
    Rematch(Setup, [u32; 2]),
    /// This game, at the table.
    Game(Box<Session>),
    /// Where a link's fragment leads or, if that cannot be read, the other route.
    Fragment(Vec<Pair>, Box<Route>),

    MyGames,
    /// The stored game with this id.
    Resume(String),
    /// Asks whether to give up the game with this id.
    GiveUp(String),
    Campaign,
    /// With `afresh`, a finished attempt is not shown again, and a new one begins.
    Mission {
        mission: Mission,
        afresh: bool,
    },
    /// The daily hunt of this date, or of today.
    Daily(Option<Date>),
    /// Puzzles, with the daily hunts in the calendar, at the month of this date or of today.
    Calendar(Option<Date>),
    /// The same, with the logic puzzles in the calendar.
    Puzzles(Option<Date>),
    /// The logic puzzle that this value of `#puzzle=` names.
    Puzzle(String),
    /// Asks whether to delete the logic puzzle with this name.
    DeletePuzzle(String),
    /// The page of techniques, at the one with this name.
    Techniques(String),
    EnterPuzzle,
    PuzzleRules,
    Challenge(Challenge),
    Record,
    /// The Record, with the buttons that save and load a backup at its top.
    Backups,
    Practice(PracticeRequest),
    AdmiralMemory,
    Review(Box<Replay>, ReviewPosition),
    Advisor,
    /// The advisor, after asking for the rules unless it has a game under way.
    GameOnPaper,

    /// A new online game, through these relays or else the site's.
    Host(Setup, Option<Vec<String>>),
    Join(Invitation),
    /// The online game whose invitation has this fingerprint.
    OnlineGame(String),
    /// An online game that the player has moved here from another browser.
    Arrive(Box<MovedGame>),
    /// Says, in this message, that the link with this fragment is for a game in another browser.
    WrongBrowser(Msg<0>, String),
    /// An encrypted message that came in a link.
    ReceiveMove(String),
    /// This route, once the transport has been loaded.
    AfterLoadingTransport(Box<Route>),
    /// The next game after the online game with this id.
    OnlineRematch(String),
    /// Shares the player's moves in the online game with this id, as a link.
    SendMove(String),
    /// The dialog of the online game with this id.
    FriendMenu(String),
    /// Asks whether to leave the online game with this id.
    LeaveOnlineGame(String),
    /// One of the links of a game by message.
    MessageLink(Box<MessageLink>),
    /// A step in the game by message with this id.
    ByMessage(MessageStep, String),
    /// The dialog that takes a pasted link.
    OpenLink,
    /// Where a pasted link leads. The text is the link from its `?` or `#` on.
    Pasted(String),
    /// Everything stays as it is.
    Nowhere,

    NewGame,
    /// New game, with a friend online already chosen.
    InviteFriend,
    /// Asks for rules alone, starting from these, and hands them to the function.
    ChooseRules(Rules, fn(Rules, &mut Context) -> Outcome),
    Settings,
    /// Asks whether the Admiral should forget the player's games.
    ForgetAdmiralMemory,
    /// The seal of the game with this id. A game from somebody else's link has no id.
    FairPlay(Option<String>),
    Menu,
    Help(Rules, Seats),
    Ask(Question),
    /// Hands this text to the share sheet, or else to the clipboard.
    Share(String),
    /// Shows this text under this instruction, ready to select.
    CopyByHand(Msg<0>, String),
    /// Saves everything that is stored as a file.
    Export,
    /// Asks whether to delete the shots of the oldest games.
    MakeRoom,
    Qr(String),
}

/// What a button of a game by message does.
pub enum MessageStep {
    /// The guest goes on from their hunt, to place a fleet.
    HideFleet,
    SendResult,
    Rematch,
    /// Asks whether to leave the game.
    Leave,
}

impl Route {
    pub fn game(session: Session) -> Route {
        Route::Game(Box::new(session))
    }
}
