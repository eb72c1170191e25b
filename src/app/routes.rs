//! Where a button or a link can lead. This is the only file that names every mode.

use std::hint::black_box;

use super::bookmark::Bookmark;
use super::courier::Readiness;
use super::game::duel::Invitation;
use super::game::{Date, Mission, Opponent, Origin, Replay, Session, Setup};
use super::link::{Link, LinkProblem, Pair};
use super::mode::{Layer, Outcome};
use super::play::{Occasion, Play, own};
use super::saved::Unreadable;
use super::saved::share::{self, Challenge};
use super::{
    Context, Effect, advisor, calendar, campaign, challenge, daily, dossier, fair_play, frame, friend, games, new_game,
    record, review, settings,
};
use crate::model::Rules;

pub enum Route {
    /// Back to the game at hand.
    Table,
    OwnGame,
    /// Where a visit begins: the player's own game or, if that is not under way, one with a distant friend that is.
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
    Dossier,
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
            "admiral" => Route::Dossier,
            "advisor" => Route::Advisor,
            "new-game" => Route::NewGame,
            "settings" => Route::Settings,
            "forget" => Route::Forget,
            "menu" => Route::Menu,
            _ => return None,
        })
    }

    fn of_fragment(Pair { name, value, .. }: &Pair, place: &[Pair], cx: &mut Context) -> Result<Route, Unreadable> {
        Ok(match name.as_str() {
            "games" => Route::Games,
            "campaign" => {
                Mission::parse(value).map_or(Route::Campaign, |mission| Route::Mission { mission, afresh: false })
            }
            "daily" => Route::Daily(Date::parse(value)),
            "record" => Route::Record,
            "calendar" => Route::Calendar(Date::parse(value)),
            "admiral" => Route::Dossier,
            "advisor" => Route::Advisor,
            "invite" => Route::Join(share::read_invitation(value)?),
            "move" => Route::Move(share::read_by_hand(value)?),
            "challenge" => Route::Challenge(share::read_challenge(value)?),
            "review" => {
                let replay = cx.store.record().recognise(share::read_review(value)?);
                Route::Review(Box::new(replay), Bookmark::read(place))
            }
            _ => return Err(Unreadable::damaged("")),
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
            Route::Arrival => {
                let own = own::game(cx);
                let distant =
                    cx.store.distant_games().into_iter().filter(|game| game.is_under_way() && !own.is_under_way());
                let latest = distant.max_by_key(|game| game.duel().map(|duel| duel.heard));
                latest.map_or_else(|| Layer::table(own), |game| Route::Game(Box::new(game)).open(cx))
            }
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
                cx.effect(Effect::Share(cx.publish(&text)));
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
            Route::Fragment(pairs, otherwise) => Layer::Instead(match Route::of_fragment(&pairs[0], &pairs[1..], cx) {
                Ok(route) => Outcome::go(route),
                Err(why) => Outcome::go(*otherwise).with_notice(LinkProblem::Shared(why).in_words(cx.words()), true),
            }),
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
            Route::Dossier => Layer::View(Box::new(dossier::DossierView::default())),
            Route::Review(replay, bookmark) => Layer::View(Box::new(review::Review::new(*replay, bookmark))),
            Route::Advisor => Layer::View(Box::new(advisor::Advisor::open(cx))),
            _ => unreachable!("`open` takes every other route"),
        }
    }
}

/// Seats a game at the table, with whatever it is played for.
pub fn table_for(session: Session, cx: &mut Context) -> Play {
    let occasion = occasion_of(&session, cx);
    Play::new(session, occasion, cx)
}

pub fn occasion_of(session: &Session, cx: &mut Context) -> Box<dyn Occasion> {
    match session.origin {
        Origin::Chance | Origin::Seed => Box::new(own::OwnGame),
        Origin::Daily(date) => Box::new(daily::Puzzle::new(date, session, cx)),
        Origin::Challenge(to_beat) => Box::new(challenge::Dare { to_beat }),
        Origin::Mission(mission) => Box::new(campaign::Sortie(mission)),
        Origin::Friend => Box::new(friend::Distant),
    }
}

/// Takes a link's settings, goes where it leads or else `otherwise`, and says what is wrong with it.
pub fn follow(link: Link, otherwise: Route, cx: &mut Context) -> Outcome {
    if let Some(language) = link.language {
        cx.choose_language(language);
    }
    cx.settings.theme = link.theme.unwrap_or(cx.settings.theme);
    cx.settings.pace = link.pace.unwrap_or(cx.settings.pace);
    let started = link.opens_game.then(|| match link.setup(cx.language()) {
        setup if let Some(game) = game_in_frame(&setup, link.seed, cx) => Route::Game(Box::new(game)),
        setup if setup.opponent == Opponent::Online => Route::Host(setup, link.relays.clone()),
        setup => Route::Linked(setup, link.seed),
    });
    let (problems, otherwise) = (link.problems_in(cx.words()), started.unwrap_or(otherwise));
    let route = if link.fragment.is_empty() { otherwise } else { Route::Fragment(link.fragment, Box::new(otherwise)) };
    Outcome::go(route).with_notice(problems, true)
}

/// A frame's address comes back with every visit to its host, and then means the game that it began.
fn game_in_frame(setup: &Setup, seed: Option<u32>, cx: &mut Context) -> Option<Session> {
    let games = if cx.framed { cx.store.unfinished_games() } else { Vec::new() };
    games.into_iter().find(|game| game.comes_from(setup, seed))
}
