//! The sea chart, on which a mission is chosen.

use super::{Progress, emblem};
use crate::app::context::Context;
use crate::app::game::Mission;
use crate::app::input::Input;
use crate::app::language::msg;
use crate::app::markup::{Action, Class, Id};
use crate::app::mode::{Mode, Outcome, Route, Update};
use crate::app::screen::{Parts, Screen};

#[derive(Default)]
pub struct CampaignChart {
    progress: Progress,
}

impl Update for CampaignChart {
    type Command = Mission;

    fn read(input: &Input) -> Option<Mission> {
        match input.button()? {
            (Action::Mission, number) => Mission::parse(number),
            _ => None,
        }
    }

    fn update(&mut self, mission: Mission, _: &mut Context) -> Outcome {
        Outcome::go(Route::Mission {
            mission,
            afresh: true,
        })
        .commit()
    }
}

impl Mode for CampaignChart {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        self.progress = Progress::of(cx.store.record());
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        match self.progress.frontier() {
            Some(next) => cx
                .words()
                .say(msg::NEXT_IS, [&cx.words().get(next.title())]),
            None => cx.words().get(msg::CAMPAIGN_DONE),
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (words, progress) = (cx.words(), &self.progress);
        let port = |mission: Mission| {
            let (mut row, stars, is_open) = (
                Parts::default(),
                progress.stars(mission),
                progress.is_open(mission),
            );
            let title = words.mission(mission);
            let state = if is_open {
                words.say(msg::STARS_OF, [&stars, &Mission::STARS])
            } else {
                words.get(msg::NOT_YET_OPEN)
            };
            // Outside programs expect this action on the open missions alone.
            row.attribute(
                Class::Port,
                "data-action",
                if is_open {
                    Action::Mission.as_ref()
                } else {
                    ""
                },
            );
            row.flag(Class::Port, "disabled", !is_open);
            row.flag(
                Class::Port,
                "aria-current",
                progress.frontier() == Some(mission),
            );
            row.attribute(Class::Port, "value", &mission.number().to_string());
            row.attribute(Class::Port, "aria-label", &words.list(&[title, state]));
            row.attribute(Class::Drawing, "href", &emblem(mission));
            row.attribute(Class::Stars, "data-stars", &stars.to_string());
            row.text(Class::Name, &words.get(mission.title()));
            row
        };
        let most = Mission::all().count() * usize::from(Mission::STARS);
        (screen.address, screen.home) = (cx.link("#campaign"), Id::CampaignTitle);
        screen.parts.show(Id::Campaign);
        screen.parts.text(Id::Rank, &words.get(progress.rank()));
        screen.parts.text(
            Id::CampaignStars,
            &words.say(msg::STARS_OF, [&progress.total(), &most]),
        );
        screen
            .parts
            .rows(Id::Missions, Mission::all().map(port).collect());
    }
}
