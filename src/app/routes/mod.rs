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
use crate::app::mode::{Destination, Outcome, PracticeRequest, Route};
use crate::app::{
    admiral_memory, advisor, backup, by_message, calendar, campaign, challenge, daily, fair_play,
    frame, home, my_games, new_game, online, open_link, own_game, practice, puzzle, record_view,
    review, settings,
};

/// Returns where a button leads that does the same in every view.
pub fn route_for_button(action: Action, value: &str) -> Option<Route> {
    let route = match action {
        Action::Back => Route::Table,
        Action::OwnGame => Route::OwnGame,
        Action::Games => Route::MyGames,
        Action::Resume => Route::Resume(value.into()),
        Action::GiveUp => Route::GiveUp(value.into()),
        Action::Campaign => Route::Campaign,
        Action::Daily => Route::Daily(None),
        Action::Calendar => Route::Calendar(None),
        Action::Puzzles | Action::AllPuzzles => Route::Puzzles(None),
        Action::OpenPuzzle => Route::Puzzle(value.into()),
        Action::DeletePuzzle => Route::DeletePuzzle(value.into()),
        Action::Techniques => Route::Techniques(String::new()),
        Action::EnterPuzzle => Route::EnterPuzzle,
        Action::Record => Route::Record,
        Action::Practise => Route::Practice(PracticeRequest::from_button(value)),
        Action::Admiral => Route::AdmiralMemory,
        Action::Advisor => Route::Advisor,
        Action::Backups => Route::Backups,
        Action::NewGame => Route::NewGame,
        Action::InviteFriend => Route::InviteFriend,
        Action::Settings => Route::Settings,
        Action::Forget => Route::ForgetAdmiralMemory,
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

pub fn open(route: Route, cx: &mut Context) -> Destination {
    match route {
        Route::Table => Destination::Table(None),
        Route::OwnGame => Destination::Table(Some(Box::new(own_game::load_or_start(cx)))),
        Route::StartOfVisit => Destination::Redirect(address::start_of_visit(cx)),
        Route::Start(setup) if setup.opponent == Opponent::Online => {
            Destination::Redirect(online::host(setup, None, cx))
        }
        Route::Start(setup) if setup.opponent == Opponent::ByMessage => {
            Destination::Redirect(by_message::host(setup, cx))
        }
        Route::Start(setup) => Destination::Redirect(own_game::start(setup, [0; 2], cx)),
        Route::StartFromLink(setup, seed) => {
            Destination::Redirect(own_game::start_from_link(setup, seed, cx))
        }
        Route::Rematch(setup, series) => Destination::Redirect(own_game::start(setup, series, cx)),
        Route::Game(session) => {
            cx.store.open_game(&session);
            Destination::Table(Some(session))
        }
        Route::Fragment(pairs, otherwise) => {
            Destination::Redirect(address::follow_fragment(&pairs, *otherwise, cx))
        }

        Route::MyGames => Destination::view(my_games::MyGames::new(game_kinds::describe_wait)),
        Route::Resume(id) => Destination::Redirect(my_games::resume(&id, cx)),
        Route::GiveUp(id) => Destination::Redirect(my_games::ask_to_give_up(&id, cx)),
        Route::Campaign => Destination::view(campaign::CampaignMap::default()),
        Route::Mission { mission, afresh } => {
            Destination::Redirect(campaign::open(mission, afresh, cx))
        }
        Route::Daily(date) => Destination::Redirect(daily::open(date, cx)),
        Route::Calendar(date) => {
            Destination::view(calendar::Calendar::new(calendar::Daily::Hunt, date, cx))
        }
        Route::Puzzles(date) => {
            Destination::view(calendar::Calendar::new(calendar::Daily::Logic, date, cx))
        }
        Route::Puzzle(name) => puzzle::open(&name, cx),
        Route::DeletePuzzle(name) => Destination::Redirect(puzzle::ask_to_delete(&name, cx)),
        Route::Techniques(name) => Destination::view(puzzle::Techniques::new(&name)),
        Route::EnterPuzzle => Destination::view(puzzle::Editor::open(cx)),
        Route::PuzzleRules => Destination::dialog(puzzle::RulesDialog),
        Route::Challenge(challenge) => Destination::Redirect(challenge::open(challenge, cx)),
        Route::Record => Destination::view(record_view::RecordView::default()),
        Route::Backups => Destination::view(record_view::RecordView::for_backups()),
        Route::Practice(request) => Destination::view(practice::Practice::open(request, cx)),
        Route::AdmiralMemory => Destination::view(admiral_memory::AdmiralMemoryView::default()),
        Route::Review(replay, position) => {
            Destination::view(review::Review::new(*replay, position))
        }
        Route::Advisor => Destination::view(advisor::Advisor::open(cx)),

        Route::GameOnPaper => Destination::Redirect(advisor::resume_or_ask_for_rules(cx)),
        Route::Host(setup, relays) => Destination::Redirect(online::host(setup, relays, cx)),
        Route::Join(invitation) => Destination::Redirect(online::join(invitation, cx)),
        Route::OnlineGame(fingerprint) => Destination::Redirect(online::open(&fingerprint, cx)),
        Route::Arrive(moved) => Destination::Redirect(online::arrive(*moved, cx)),
        Route::WrongBrowser(explanation, fragment) => Destination::view(online::WrongBrowser {
            explanation,
            fragment,
        }),
        Route::ReceiveMove(encrypted) => Destination::Redirect(online::receive_move(encrypted, cx)),
        Route::AfterLoadingTransport(next) => Destination::view(online::Loading::start(*next, cx)),
        Route::OnlineRematch(id) => Destination::Redirect(online::rematch(&id, cx)),
        Route::SendMove(id) => Destination::Redirect(online::send_move(&id, cx)),
        Route::FriendMenu(id) => online::FriendMenu::open(&id, cx),
        Route::LeaveOnlineGame(id) => Destination::Redirect(online::ask_to_leave(&id, cx)),
        Route::Qr(text) => online::QrCode::open(&text, cx),
        Route::MessageLink(link) => Destination::Redirect(by_message::open(&link, cx)),
        Route::ByMessage(step, id) => Destination::Redirect(by_message::take_step(step, &id, cx)),
        Route::OpenLink => Destination::dialog(open_link::OpenLink::default()),
        Route::Pasted(ending) => Destination::Redirect(follow(
            Link::read(&format!("{}{ending}", cx.page)),
            Route::Nowhere,
            cx,
        )),
        Route::Nowhere => Destination::Redirect(Outcome::default()),

        Route::NewGame => Destination::dialog(new_game::NewGame::for_game(cx)),
        Route::InviteFriend => Destination::dialog(new_game::NewGame::for_invitation(cx)),
        Route::ChooseRules(rules, then) => {
            Destination::dialog(new_game::NewGame::for_rules(rules, then, cx))
        }
        Route::Settings => Destination::dialog(settings::SettingsDialog),
        Route::ForgetAdmiralMemory => Destination::prompt(settings::ask_to_forget(cx)),
        Route::FairPlay(id) => Destination::dialog(fair_play::FairPlay::new(id)),
        Route::Menu => Destination::dialog(home::Menu::default()),
        Route::Help(rules, seats) => Destination::dialog(frame::Help { rules, seats }),
        Route::Ask(question) => Destination::prompt(question),
        Route::Share(text) => {
            cx.effect(Effect::Share(text));
            Destination::Redirect(Outcome::default())
        }
        Route::CopyByHand(instruction, text) => {
            Destination::prompt(frame::CopyDialog { instruction, text })
        }
        Route::Export => Destination::Redirect(backup::export(cx)),
        Route::MakeRoom => Destination::Redirect(backup::ask_to_make_room(cx)),
    }
}
