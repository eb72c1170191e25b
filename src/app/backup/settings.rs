//! What an import takes from a file's settings.

use crate::app::context::Context;
use crate::app::language::msg;
use crate::app::preferences::Settings;

/// A choice is taken only where none has been made here. Gives the sentence that says what changed.
pub fn merge(file: Settings, cx: &mut Context) -> String {
    let language = file.language.filter(|_| cx.settings.language.is_none());
    let new_language = language.is_some_and(|language| language != cx.language());
    if let Some(language) = language {
        cx.choose_language(language);
    }
    let (here, usual) = (&mut *cx.settings, Settings::default());
    let changes = [
        (new_language, msg::LANGUAGE),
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
    ];
    take(&mut here.setup, file.setup, None);
    take(&mut here.custom_rules, file.custom_rules, None);
    here.forgotten_until = here.forgotten_until.max(file.forgotten_until);
    for (rules, fleet) in file
        .last_fleets
        .iter()
        .chain(&std::mem::take(&mut here.last_fleets))
    {
        here.remember_fleet(rules, fleet);
    }
    let words = cx.words();
    let changed: Vec<String> = changes
        .iter()
        .filter(|(changed, _)| *changed)
        .map(|&(_, name)| words.get(name))
        .collect();
    if changed.is_empty() {
        String::new()
    } else {
        words.say(msg::IMPORT_SETTINGS, [&words.list(&changed)])
    }
}

/// Says whether anything changed.
fn take<T: PartialEq>(here: &mut T, file: T, usual: T) -> bool {
    let taken = *here == usual && file != usual;
    if taken {
        *here = file;
    }
    taken
}
