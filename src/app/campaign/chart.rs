//! The sea chart, on which a mission is chosen.

use super::{Progress, emblem};
use crate::app::game::Mission;
use crate::app::language::msg;
use crate::app::mode::{Mode, Outcome, Update};
use crate::app::screen::Parts;
use crate::app::{Context, Input, Route, Screen};

#[derive(Default)]
pub struct SeaChart {
    progress: Progress,
}

impl Update for SeaChart {
    type Action = Mission;

    fn read(input: &Input) -> Option<Mission> {
        input.button().filter(|(action, _)| *action == "mission").and_then(|(_, number)| Mission::parse(number))
    }

    fn update(&mut self, mission: Mission, _: &mut Context) -> Outcome {
        Outcome::go(Route::Mission { mission, afresh: true }).commit()
    }
}

impl Mode for SeaChart {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        self.progress = Progress::of(cx.store.record());
        Outcome::default()
    }

    fn status(&self, cx: &Context) -> String {
        match self.progress.frontier() {
            Some(next) => cx.words().say(msg::NEXT_IS, [&cx.words().get(next.plan().title)]),
            None => cx.words().get(msg::CAMPAIGN_DONE),
        }
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (words, progress) = (cx.words(), &self.progress);
        let port = |mission: Mission| {
            let (mut row, stars, is_open) = (Parts::default(), progress.stars(mission), progress.is_open(mission));
            let title = words.mission(mission);
            let state = if is_open {
                words.say(msg::STARS_OF, [&stars, &Mission::STARS])
            } else {
                words.get(msg::NOT_YET_OPEN)
            };
            // Outside programs expect this action on the open missions alone.
            row.attribute("port", "data-action", if is_open { "mission" } else { "" });
            row.flag("port", "disabled", !is_open);
            row.flag("port", "aria-current", progress.frontier() == Some(mission));
            row.attribute("port", "value", &mission.number().to_string());
            row.attribute("port", "aria-label", &words.list(&[title, state]));
            row.attribute("drawing", "href", &emblem(mission));
            row.attribute("stars", "data-stars", &stars.to_string());
            row.text("name", &words.get(mission.plan().title));
            row
        };
        let most = Mission::all().count() * usize::from(Mission::STARS);
        (screen.address, screen.home) = (cx.link("#campaign"), "campaign-title");
        screen.parts.show("campaign");
        screen.parts.text("rank", &words.get(progress.rank()));
        screen.parts.text("campaign-stars", &words.say(msg::STARS_OF, [&progress.total(), &most]));
        screen.parts.rows("missions", Mission::all().map(port).collect());
    }
}
