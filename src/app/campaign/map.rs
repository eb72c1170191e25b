//! The campaign's map, a sea chart on which the player chooses a mission.

use super::{MissionSpec, Progress, course};
use crate::app::context::Context;
use crate::app::game::Mission;
use crate::app::input::Input;
use crate::app::language::{Words, msg};
use crate::app::markup::{Action, Class, Id};
use crate::app::mode::{Mode, Outcome, Route, Update};
use crate::app::screen::{Bindings, Screen};

#[derive(Default)]
pub struct CampaignMap {
    progress: Progress,
}

impl Update for CampaignMap {
    type Command = Mission;

    fn command_for(input: &Input) -> Option<Mission> {
        match input.button()? {
            (Action::Mission | Action::PlayMission, number) => Mission::parse(number),
            _ => None,
        }
    }

    fn update(&mut self, mission: Mission, _: &mut Context) -> Outcome {
        Outcome::go(Route::Mission {
            mission,
            afresh: true,
        })
    }
}

impl Mode for CampaignMap {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        self.progress = Progress::of(cx.store.record());
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        let words = cx.words();
        match self.progress.next_mission() {
            Some(mission) => words.say(msg::NEXT_IS, [&words.get(mission.title())]),
            None => words.get(msg::CAMPAIGN_DONE),
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        let progress = &self.progress;
        let most_stars = Mission::COUNT * usize::from(Mission::STARS);
        let stars = words.say(msg::STARS_OF, [&progress.total_stars(), &most_stars]);
        let buttons = Mission::all().map(|mission| mission_button(mission, progress, words));
        screen.address = cx.link("#campaign");
        screen.default_focus = Id::CampaignTitle;
        screen.bindings.show(Id::Campaign);
        screen.bindings.text(Id::Rank, &words.get(progress.rank()));
        screen.bindings.text(Id::CampaignStars, &stars);
        screen.bindings.rows(Id::Missions, buttons.collect());

        let last_port = Mission::COUNT - 1;
        let reached = progress.next_mission().map_or(last_port, Mission::index);
        let bindings = &mut screen.bindings;
        bindings.attribute(Id::CourseSailed, "d", &course::path(0..reached));
        bindings.attribute(Id::CourseAhead, "d", &course::path(reached..last_port));
        if let Some(next) = progress.next_mission() {
            bindings.show(Id::PlayMission);
            bindings.text(
                Id::PlayMission,
                &words.say(msg::PLAY_MISSION, [&next.number()]),
            );
            bindings.attribute(Id::PlayMission, "value", &next.number().to_string());
        }
    }
}

/// Returns a mission's button, which the map draws as a port.
fn mission_button(mission: Mission, progress: &Progress, words: &Words) -> Bindings {
    let stars = progress.stars(mission);
    let is_unlocked = progress.is_unlocked(mission);
    let is_next = progress.next_mission() == Some(mission);
    let status = if is_unlocked {
        words.say(msg::STARS_OF, [&stars, &Mission::STARS])
    } else {
        words.get(msg::NOT_YET_OPEN)
    };
    let label = words.list(&[words.mission(mission), status]);
    // Outside programs expect this action on the unlocked missions alone.
    let action = if is_unlocked {
        Action::Mission.as_ref()
    } else {
        ""
    };

    let mut row = Bindings::default();
    row.attribute(Class::Port, "data-action", action);
    row.flag(Class::Port, "disabled", !is_unlocked);
    row.flag(Class::Port, "aria-current", is_next);
    row.attribute(Class::Port, "value", &mission.number().to_string());
    row.attribute(Class::Port, "aria-label", &label);
    row.attribute(Class::Drawing, "href", MissionSpec::of(mission).icon);
    row.show_if(Class::Sloop, is_next);
    row.attribute(Class::Stars, "data-stars", &stars.to_string());
    // A line must not end after the number.
    row.text(
        Class::Name,
        &words.mission(mission).replacen(' ', "\u{a0}", 1),
    );
    row
}
