//! What an import takes from a file's settings.

use crate::app::context::Context;
use crate::app::language::{Msg, msg};
use crate::app::preferences::Settings;

/// Takes each choice that has not been made here, and returns the names of those that the player will notice. It must
/// run before the file's results are added.
pub fn merge(file: Settings, cx: &mut Context) -> Vec<Msg<0>> {
    let mut changed = Vec::new();
    if let Some(language) = file.language
        && cx.settings.language.is_none()
    {
        if language != cx.language() {
            changed.push(msg::LANGUAGE);
        }
        cx.choose_language(language);
    }

    let usual = Settings::default();
    let here = &mut *cx.settings;
    for (is_taken, name) in [
        (take(&mut here.theme, file.theme, usual.theme), msg::THEME),
        (take(&mut here.pace, file.pace, usual.pace), msg::PACE),
        (
            take(&mut here.confirm, file.confirm, usual.confirm),
            msg::CONFIRM,
        ),
        (take(&mut here.sound, file.sound, usual.sound), msg::SOUND),
        (
            take(&mut here.shade_clear, file.shade_clear, usual.shade_clear),
            msg::SHADING,
        ),
        (take(&mut here.name, file.name, usual.name), msg::YOUR_NAME),
    ] {
        if is_taken {
            changed.push(name);
        }
    }
    take(&mut here.setup, file.setup, None);
    take(&mut here.custom_rules, file.custom_rules, None);
    // The fleets that were last used here are remembered last, so that they win.
    for (rules, fleet) in file
        .last_fleets
        .iter()
        .chain(&std::mem::take(&mut here.last_fleets))
    {
        here.remember_fleet(rules, fleet);
    }
    add_missing(&mut here.seen_fleets, file.seen_fleets);
    add_missing(&mut here.left_games, file.left_games);
    add_missing(&mut here.begun_by_message, file.begun_by_message);
    add_missing(&mut here.finished_games, file.finished_games);

    // What the Admiral was told to forget elsewhere must not make it forget a game that was played here.
    let forgotten_here = here.forgotten_until;
    let oldest_known = cx
        .store
        .record()
        .games_to_learn_from(forgotten_here)
        .next()
        .map(|game| game.ended);
    if file.forgotten_until > forgotten_here
        && oldest_known.is_none_or(|ended| ended > file.forgotten_until)
    {
        cx.settings.forgotten_until = file.forgotten_until;
        changed.push(msg::ADMIRALS_MEMORY);
    }
    changed
}

/// Takes the file's value if the one here is still the usual one, and returns whether that changed it.
fn take<T: PartialEq>(here: &mut T, file: T, usual: T) -> bool {
    if *here != usual || file == usual {
        return false;
    }
    *here = file;
    true
}

fn add_missing(here: &mut Vec<String>, file: Vec<String>) {
    here.extend(file);
    here.sort_unstable();
    here.dedup();
}
