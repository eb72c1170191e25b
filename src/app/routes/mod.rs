//! Where a button or a link can lead. This is the only folder that names every mode.

mod arrival;
mod occasions;

pub use arrival::follow;
pub use occasions::{occasion_of, table_for};

use std::hint::black_box;

use super::bookmark::Bookmark;
use super::courier::Readiness;
use super::game::duel::Invitation;
use super::game::{Date, Mission, Opponent, Replay, Session, Setup};
use super::link::Pair;
use super::mode::{Layer, Outcome};
use super::play::own;
use super::saved::share::Challenge;
use super::{
    Context, Effect, advisor, calendar, campaign, challenge, daily, dossier, fair_play, frame, friend, games, new_game,
    record, review, settings,
};
use crate::model::Rules;

pub enum Route {
    /// Back to the game at hand.
    Table,
    OwnGame,
    /// Where a visit begins.
    Arrival,
    /// A new game of the player's own.
    Start(Setup),
    /// The same by a link, perhaps seeded. Programs rely on its opening with no cover.
    Linked(Setup, Option<u32>),
    Game(Box<Session>),
    /// The same choices again, with the games that each side has won so far.
    Again(Setup, [u32; 2]),
    Games,
    Campaign,
    Mission {
        mission: Mission,
        afresh: bool,
    },
    /// With no date, today's.
    Daily(Option<Date>),
    Challenge(Challenge),
    /// A game with a distant friend, through these relays or the site's.
    Host(Setup, Option<Vec<String>>),
    Join(Invitation),
    /// A sealed letter that came as a link.
    Move(String),
    /// Where a link's fragment leads or, if that cannot be read, the other route.
    Fragment(Vec<Pair>, Box<Route>),
    /// Goes there once this code is in.
    Load(frame::Need, Box<Route>),
    /// These are for the distant game with this id.
    Rematch(String),
    SendMove(String),
    FriendMenu(String),
    Leave(String),
    Record,
    /// At the month of this date, or of today.
    Calendar(Option<Date>),
    PlayerProfile,
    Review(Box<Replay>, Bookmark),
    Advisor,
    NewGame,
    /// Asks for rules alone, starting from these, and hands them to the function.
    ChooseRules(Rules, fn(Rules, &mut Context) -> Outcome),
    Settings,
    Forget,
    /// For the game with this id or, with none, for somebody else's.
    FairPlay(Option<String>),
    Menu,
    Help(frame::Help),
    Ask(frame::Question),
    Share(String),
    CopyByHand(String),
    Qr(String),
}

impl Route {
    /// Where a button leads that is in every view, by its `data-action`.
    pub fn of_button(name: &str) -> Option<Route> {
        Some(match name {
            "back" => Route::Table,
            "own-game" => Route::OwnGame,
            "games" => Route::Games,
            "campaign" => Route::Campaign,
            "daily" => Route::Daily(None),
            "record" => Route::Record,
            "calendar" => Route::Calendar(None),
            "admiral" => Route::PlayerProfile,
            "advisor" => Route::Advisor,
            "new-game" => Route::NewGame,
            "settings" => Route::Settings,
            "forget" => Route::Forget,
            "menu" => Route::Menu,
            _ => return None,
        })
    }

    /// Of those that `open_later` takes.
    pub fn is_dialog(&self) -> bool {
        matches!(self, Route::NewGame | Route::Settings | Route::FairPlay(_))
    }

    pub fn open(self, cx: &mut Context) -> Layer {
        match self {
            Route::Table => Layer::Table(None),
            Route::OwnGame => Layer::table(own::game(cx)),
            Route::Arrival => arrival::resume(cx),
            Route::Start(setup) if setup.opponent == Opponent::Online => Route::Host(setup, None).open(cx),
            Route::Start(setup) => Layer::Instead(own::start(setup, None, &|_| {}, cx)),
            Route::Again(setup, series) => Layer::Instead(own::start(setup, None, &|game| game.series = series, cx)),
            Route::Linked(setup, seed) => Layer::Instead(own::start(setup, seed, &|game| game.covered = false, cx)),
            Route::Game(session) if session.origin.is_own() || cx.views == Readiness::Ready => {
                cx.store.take_up(&session);
                Layer::Table(Some(session))
            }
            Route::Load(need, then) => frame::Loading::start(need, *then, cx),
            Route::Forget => Layer::Prompt(Box::new(settings::ask_to_forget(cx))),
            Route::Menu => Layer::Dialog(Box::new(frame::Menu)),
            Route::Help(help) => Layer::Dialog(Box::new(help)),
            Route::Ask(question) => Layer::Prompt(Box::new(question)),
            Route::Qr(text) => frame::QrCode::open(&text, cx),
            Route::Share(text) => {
                cx.effect(Effect::Share(text));
                Layer::Instead(Outcome::default())
            }
            Route::CopyByHand(text) => Layer::Prompt(Box::new(frame::Copying(text))),
            // Through a pointer, so that the build can move it to the module of the views.
            later if cx.views == Readiness::Ready => black_box::<fn(_, &mut _) -> _>(Route::open_later)(later, cx),
            later => Route::Load(frame::Need::Views, Box::new(later)).open(cx),
        }
    }

    /// All that a first game does not need. xtask/src/site/split.rs lists the folders of these modes.
    fn open_later(self, cx: &mut Context) -> Layer {
        match self {
            Route::Fragment(pairs, otherwise) => Layer::Instead(arrival::follow_fragment(&pairs, *otherwise, cx)),
            Route::FairPlay(id) => Layer::Dialog(Box::new(fair_play::FairPlay::new(id))),
            Route::NewGame => Layer::Dialog(Box::new(new_game::NewGame::for_game(cx))),
            Route::ChooseRules(rules, then) => Layer::Dialog(Box::new(new_game::NewGame::for_rules(rules, then, cx))),
            Route::Settings => Layer::Dialog(Box::new(settings::SettingsDialog)),
            Route::Games => Layer::View(Box::new(games::GameList::default())),
            Route::Campaign => Layer::View(Box::new(campaign::SeaChart::default())),
            Route::Mission { mission, afresh } => Layer::Instead(campaign::open(mission, afresh, cx)),
            Route::Daily(date) => Layer::Instead(daily::open(date, cx)),
            Route::Challenge(challenge) => Layer::Instead(challenge::open(challenge, cx)),
            Route::Host(setup, relays) => Layer::Instead(friend::host(setup, relays, cx)),
            Route::Join(invitation) => Layer::Instead(friend::join(invitation, cx)),
            Route::Move(sealed) => Layer::Instead(friend::open_move(sealed, cx)),
            Route::Rematch(id) => Layer::Instead(friend::rematch(&id, cx)),
            Route::SendMove(id) => Layer::Instead(friend::send_move(&id, cx)),
            Route::FriendMenu(id) => friend::FriendMenu::open(&id, cx),
            Route::Leave(id) => Layer::Instead(friend::leave(&id, cx)),
            Route::Record => Layer::View(Box::new(record::RecordView::default())),
            Route::Calendar(date) => Layer::View(Box::new(calendar::Calendar::new(date, cx.now.date))),
            Route::PlayerProfile => Layer::View(Box::new(dossier::DossierView::default())),
            Route::Review(replay, bookmark) => Layer::View(Box::new(review::Review::new(*replay, bookmark))),
            Route::Advisor => Layer::View(Box::new(advisor::Advisor::open(cx))),
            _ => unreachable!("`open` takes every other route"),
        }
    }
}
