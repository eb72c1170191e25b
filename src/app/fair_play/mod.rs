//! The seal on a hidden fleet. It is in the page only while this dialog is open, and its text only once the game is over.

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::{Origin, Phase, Seal};
use crate::app::input::Input;
use crate::app::language::{Msg, Words, msg};
use crate::app::markup::{Action, Id};
use crate::app::mode::{Mode, Outcome, Update};
use crate::app::screen::{Parts, Screen};
use crate::model::{Alphabet, Notation};

const KEPT: Id = Id::SealKept;
const HASH_DIGITS: usize = 64;

pub struct FairPlay {
    /// Of the game. One from somebody else's link has none.
    id: Option<String>,
    title: String,
    sight: Sight,
    /// The seal that the player has pasted back.
    kept: String,
}

/// What there is to show.
enum Sight {
    Nothing(Msg<0>),
    Closed(Seal),
    Opened(Seal),
}

/// What can be copied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum SealText {
    Hash,
    Text,
    Command,
}

pub enum Command {
    Copy(SealText),
    Check(String),
}

impl FairPlay {
    pub fn new(id: Option<String>) -> FairPlay {
        FairPlay {
            id,
            title: String::new(),
            sight: Sight::Nothing(msg::SEAL_NOT_KEPT),
            kept: String::new(),
        }
    }

    /// The game's title and seal, from the saved game or else from its result.
    fn look_up(&self, cx: &mut Context) -> Option<(String, Sight)> {
        let id = self.id.as_ref()?;
        let game = cx
            .store
            .game(id)
            .or_else(|| cx.store.result(id)?.session())?;
        let sight = match game.seal() {
            _ if game.shares_device() => Sight::Nothing(msg::SEAL_NONE),
            None if game.origin == Origin::Online => Sight::Nothing(msg::SEAL_FRIEND),
            None if game.awaited_fleet().is_some() => Sight::Nothing(msg::SEAL_AWAITED),
            None => Sight::Nothing(msg::SEAL_NOT_KEPT),
            Some(seal) if game.phase() == Phase::Over => Sight::Opened(seal),
            Some(seal) => Sight::Closed(seal),
        };
        Some((cx.words().game_title(&game), sight))
    }

    fn piece(&self, piece: SealText) -> Option<String> {
        match (&self.sight, piece) {
            (Sight::Closed(seal) | Sight::Opened(seal), SealText::Hash) => Some(seal.hash()),
            (Sight::Opened(seal), SealText::Text) => Some(seal.text()),
            (Sight::Opened(seal), SealText::Command) => {
                Some(format!("printf %s '{}' | sha256sum", seal.text()))
            }
            _ => None,
        }
    }

    fn draw_check(&self, seal: &Seal, words: &Words, parts: &mut Parts) {
        parts.show(Id::SealOpened);
        parts.text(
            Id::SealFleet,
            &words.say(
                msg::SEAL_FLEET,
                [&words.list(&seal.ships(words.language.alphabet()))],
            ),
        );
        let key = key_to_letters(seal, words);
        parts.show_if(Id::SealKey, !key.is_empty());
        parts.text(Id::SealKey, &words.say(msg::SEAL_KEY, [&words.list(&key)]));
        parts.value(KEPT, &self.kept);
        // A note may have broken it into lines, or have words around it.
        let digits: String = self
            .kept
            .to_ascii_lowercase()
            .chars()
            .filter(char::is_ascii_hexdigit)
            .collect();
        let result = match digits.len() {
            _ if self.kept.trim().is_empty() => return,
            _ if digits.contains(&seal.hash()) => msg::SEAL_MATCHES,
            ..HASH_DIGITS => msg::SEAL_SHORT,
            _ => msg::SEAL_DIFFERS,
        };
        parts.text(Id::SealVerdict, &words.get(result));
    }
}

/// Each Latin letter of the sealed text with the board's letter for it, where they differ.
fn key_to_letters(seal: &Seal, words: &Words) -> Vec<String> {
    let labels = |notation: Notation| {
        let rows = (0..seal.rules.rows()).map(move |row| notation.row_label(row));
        rows.chain((0..seal.rules.cols()).map(move |col| notation.col_label(col)))
    };
    let pairs = labels(Notation::new(&seal.rules, Alphabet::Latin))
        .zip(labels(words.notation(&seal.rules)));
    pairs
        .filter(|(latin, own)| latin != own)
        .map(|(latin, own)| format!("{latin}\u{a0}=\u{a0}{own}"))
        .collect()
}

impl Update for FairPlay {
    type Command = Command;

    fn read(input: &Input) -> Option<Command> {
        match input {
            Input::Press(Action::CopySeal, piece) => piece.parse().ok().map(Command::Copy),
            Input::Set(KEPT, text) => Some(Command::Check(text.clone())),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::Copy(piece) => {
                self.piece(piece)
                    .into_iter()
                    .for_each(|text| cx.effect(Effect::Copy(text)));
                Outcome::default()
            }
            Command::Check(text) => {
                self.kept = text;
                Outcome::default()
            }
        }
    }
}

impl Mode for FairPlay {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        if let Some(found) = self.look_up(cx) {
            (self.title, self.sight) = found;
        }
        Outcome::default()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let (words, parts) = (cx.words(), &mut screen.parts);
        parts.open(Id::Seal);
        parts.text(Id::SealGame, &self.title);
        match &self.sight {
            Sight::Nothing(why) => {
                parts.text(Id::SealNone, &words.get(*why));
                return parts.show(Id::SealNone);
            }
            Sight::Closed(_) => parts.show(Id::SealClosed),
            Sight::Opened(seal) => self.draw_check(seal, words, parts),
        }
        parts.show(Id::SealDetails);
        for (part, piece) in [
            (Id::SealHash, SealText::Hash),
            (Id::SealText, SealText::Text),
            (Id::SealCommand, SealText::Command),
        ] {
            parts.text(part, &self.piece(piece).unwrap_or_default());
        }
    }
}
