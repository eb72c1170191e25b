//! Opens the mode for each [`Route`]. This is the only folder that names every mode.

mod address;
mod game_kinds;

pub use address::follow;
pub use game_kinds::table_for;

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::Opponent;
use crate::app::link::Link;
use crate::app::markup::Action;
use crate::app::mode::{Layer, Outcome, PracticeRequest, Route};
use crate::app::{
    admiral_memory, advisor, backup, by_message, calendar, campaign, challenge, daily, fair_play,
    frame, my_games, new_game, online, open_link, own_game, practice, puzzle, record_view, review,
    settings,
};

/// Returns where a button leads that does the same in every view.
pub fn of_button(action: Action, value: &str) -> Option<Route> {
    let route = match action {
        Action::Back => Route::Table,
        Action::OwnGame => Route::OwnGame,
        Action::Games => Route::MyGames,
        Action::Campaign => Route::Campaign,
        Action::Daily => Route::Daily(None),
        Action::Calendar => Route::Calendar(None),
        Action::Puzzles => Route::Puzzles(None),
        Action::OpenPuzzle => Route::Puzzle(value.into()),
        Action::DeletePuzzle => Route::DeletePuzzle(value.into()),
        Action::Techniques => Route::Techniques(String::new()),
        Action::EnterPuzzle => Route::EnterPuzzle,
        Action::Record => Route::Record,
        Action::Practise => Route::Practice(PracticeRequest::of_button(value)),
        Action::Admiral => Route::AdmiralMemory,
        Action::Advisor => Route::Advisor,
        Action::NewGame => Route::NewGame,
        Action::Settings => Route::Settings,
        Action::Forget => Route::Forget,
        Action::Export => Route::Export,
        Action::MakeRoom => Route::MakeRoom,
        Action::Menu => Route::Menu,
        Action::Share => Route::Share(value.into()),
        Action::Qr => Route::Qr(value.into()),
        Action::OpenLink => Route::OpenLink,
        _ => return None,
    };
    Some(route)
}

pub fn open(route: Route, cx: &mut Context) -> Layer {
    match route {
        Route::Table => Layer::Table(None),
        Route::OwnGame => Layer::Table(Some(Box::new(own_game::load_or_start(cx)))),
        Route::StartOfVisit => Layer::Redirect(address::start_of_visit(cx)),
        Route::Start(setup) if setup.opponent == Opponent::Online => {
            Layer::Redirect(online::host(setup, None, cx))
        }
        Route::Start(setup) if setup.opponent == Opponent::ByMessage => {
            Layer::Redirect(by_message::host(setup, cx))
        }
        Route::Start(setup) => Layer::Redirect(own_game::start(setup, [0; 2], cx)),
        Route::StartFromLink(setup, seed) => {
            Layer::Redirect(own_game::start_from_link(setup, seed, cx))
        }
        Route::Rematch(setup, series) => Layer::Redirect(own_game::start(setup, series, cx)),
        Route::Game(session) => {
            cx.store.open_game(&session);
            Layer::Table(Some(session))
        }
        Route::Fragment(pairs, otherwise) => {
            Layer::Redirect(address::follow_fragment(&pairs, *otherwise, cx))
        }

        Route::MyGames => Layer::view(my_games::MyGames::new(game_kinds::describe_wait)),
        Route::GiveUp(id) => Layer::Redirect(my_games::ask_to_give_up(&id, cx)),
        Route::Campaign => Layer::view(campaign::CampaignMap::default()),
        Route::Mission { mission, afresh } => Layer::Redirect(campaign::open(mission, afresh, cx)),
        Route::Daily(date) => Layer::Redirect(daily::open(date, cx)),
        Route::Calendar(date) => {
            Layer::view(calendar::Calendar::new(calendar::Daily::Hunt, date, cx))
        }
        Route::Puzzles(date) => {
            Layer::view(calendar::Calendar::new(calendar::Daily::Logic, date, cx))
        }
        Route::Puzzle(name) => puzzle::open(&name, cx),
        Route::DeletePuzzle(name) => Layer::Redirect(puzzle::ask_to_delete(&name, cx)),
        Route::Techniques(name) => Layer::view(puzzle::Techniques::new(&name)),
        Route::EnterPuzzle => Layer::view(puzzle::Editor::open(cx)),
        Route::PuzzleRules => Layer::dialog(puzzle::RulesDialog),
        Route::Challenge(challenge) => Layer::Redirect(challenge::open(challenge, cx)),
        Route::Record => Layer::view(record_view::RecordView::default()),
        Route::Practice(request) => Layer::view(practice::Practice::open(request, cx)),
        Route::AdmiralMemory => Layer::view(admiral_memory::AdmiralMemoryView::default()),
        Route::Review(replay, position) => Layer::view(review::Review::new(*replay, position)),
        Route::Advisor => Layer::view(advisor::Advisor::open(cx)),

        Route::Host(setup, relays) => Layer::Redirect(online::host(setup, relays, cx)),
        Route::Join(invitation) => Layer::Redirect(online::join(invitation, cx)),
        Route::OnlineGame(fingerprint) => Layer::Redirect(online::open(&fingerprint, cx)),
        Route::Arrive(moved) => Layer::Redirect(online::arrive(*moved, cx)),
        Route::WrongBrowser(explanation, fragment) => Layer::view(online::WrongBrowser {
            explanation,
            fragment,
        }),
        Route::ReceiveMove(encrypted) => Layer::Redirect(online::receive_move(encrypted, cx)),
        Route::AfterLoadingTransport(next) => Layer::view(online::Loading::start(*next, cx)),
        Route::OnlineRematch(id) => Layer::Redirect(online::rematch(&id, cx)),
        Route::SendMove(id) => Layer::Redirect(online::send_move(&id, cx)),
        Route::FriendMenu(id) => online::FriendMenu::open(&id, cx),
        Route::LeaveOnlineGame(id) => Layer::Redirect(online::ask_to_leave(&id, cx)),
        Route::Qr(text) => online::QrCode::open(&text, cx),
        Route::MessageLink(link) => Layer::Redirect(by_message::open(&link, cx)),
        Route::ByMessage(step, id) => Layer::Redirect(by_message::take_step(step, &id, cx)),
        Route::OpenLink => Layer::dialog(open_link::OpenLink::default()),
        Route::Pasted(ending) => Layer::Redirect(follow(
            Link::read(&format!("{}{ending}", cx.page)),
            Route::Nowhere,
            cx,
        )),
        Route::Nowhere => Layer::Redirect(Outcome::default()),

        Route::NewGame => Layer::dialog(new_game::NewGame::for_game(cx)),
        Route::ChooseRules(rules, then) => {
            Layer::dialog(new_game::NewGame::for_rules(rules, then, cx))
        }
        Route::Settings => Layer::dialog(settings::SettingsDialog),
        Route::Forget => Layer::prompt(settings::ask_to_forget(cx)),
        Route::FairPlay(id) => Layer::dialog(fair_play::FairPlay::new(id)),
        Route::Menu => Layer::dialog(frame::Menu),
        Route::Help(rules, seats) => Layer::dialog(frame::Help { rules, seats }),
        Route::Ask(question) => Layer::prompt(question),
        Route::Share(text) => {
            cx.effect(Effect::Share(text));
            Layer::Redirect(Outcome::default())
        }
        Route::CopyByHand(instruction, text) => {
            Layer::prompt(frame::CopyDialog { instruction, text })
        }
        Route::Export => Layer::Redirect(backup::export(cx)),
        Route::MakeRoom => Layer::Redirect(backup::ask_to_make_room(cx)),
    }
}
