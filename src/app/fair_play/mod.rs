//! The Fair play dialog, which shows the seal: a hash that commits the computer to its hidden fleet.
//!
//! The hash is in the page only while this dialog is open, and the text that was hashed only once the game is over.

use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::game::{Origin, Phase, Seal, Session};
use crate::app::input::Input;
use crate::app::language::{Msg, Words, msg};
use crate::app::markup::{Action, Id};
use crate::app::mode::{Mode, Outcome, Update};
use crate::app::screen::{Bindings, Screen};
use crate::model::{Alphabet, Notation, Rules};

/// The number of hexadecimal digits in a SHA-256 hash.
const HASH_DIGITS: usize = 64;

/// The Fair play dialog.
pub struct FairPlay {
    /// The id of the game. A game from somebody else's link has none.
    game_id: Option<String>,
    game_title: String,
    seal_state: SealState,
    /// The hash that the player noted during the game, and has pasted back to check it.
    pasted_hash: String,
}

/// How much of a game's seal may be shown.
enum SealState {
    /// The game has no seal, and this message says why.
    Absent(Msg<0>),
    /// The game is still on, so only the hash is shown.
    Closed(Seal),
    /// The game is over, so the text that was hashed is shown too.
    Opened(Seal),
}

/// The texts that the player can copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::AsRefStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum SealText {
    Hash,
    /// The text that was hashed.
    Text,
    /// A shell command that computes the hash.
    Command,
}

/// What the player can ask of the dialog.
pub enum Command {
    Copy(SealText),
    CheckHash(String),
}

impl SealState {
    fn of(game: &Session) -> SealState {
        if game.shares_device() {
            return SealState::Absent(msg::SEAL_NONE);
        }
        if let Some(seal) = game.seal() {
            if game.phase() == Phase::Over {
                return SealState::Opened(seal);
            }
            return SealState::Closed(seal);
        }
        if game.origin == Origin::Online {
            SealState::Absent(msg::SEAL_FRIEND)
        } else if game.origin == Origin::ByMessage {
            SealState::Absent(msg::SEAL_BY_MESSAGE)
        } else if game.awaited_fleet().is_some() {
            SealState::Absent(msg::SEAL_AWAITED)
        } else {
            SealState::Absent(msg::SEAL_NOT_KEPT)
        }
    }

    /// Returns this text, if it may be shown yet.
    fn text(&self, which: SealText) -> Option<String> {
        match (self, which) {
            (SealState::Closed(seal) | SealState::Opened(seal), SealText::Hash) => {
                Some(seal.hash())
            }
            (SealState::Opened(seal), SealText::Text) => Some(seal.text()),
            (SealState::Opened(seal), SealText::Command) => {
                Some(format!("printf %s '{}' | sha256sum", seal.text()))
            }
            _ => None,
        }
    }
}

impl FairPlay {
    pub fn new(game_id: Option<String>) -> FairPlay {
        FairPlay {
            game_id,
            game_title: String::new(),
            seal_state: SealState::Absent(msg::SEAL_NOT_KEPT),
            pasted_hash: String::new(),
        }
    }

    /// Returns the saved game, or else rebuilds it from the Record.
    fn load_game(&self, cx: &mut Context) -> Option<Session> {
        let id = self.game_id.as_ref()?;
        if let Some(game) = cx.store.game(id) {
            return Some(game);
        }
        cx.store.result(id)?.session()
    }

    fn draw_opened_seal(&self, seal: &Seal, words: &Words, bindings: &mut Bindings) {
        let ships = words.list(&seal.ships(words.language.alphabet()));
        let key = letter_key(&seal.rules, words);
        bindings.show(Id::SealOpened);
        bindings.text(Id::SealFleet, &words.say(msg::SEAL_FLEET, [&ships]));
        bindings.show_if(Id::SealKey, !key.is_empty());
        bindings.text(Id::SealKey, &words.say(msg::SEAL_KEY, [&words.list(&key)]));
        bindings.value(Id::SealKept, &self.pasted_hash);
        if !self.pasted_hash.trim().is_empty() {
            let verdict = check_hash(&self.pasted_hash, seal);
            bindings.text(Id::SealVerdict, &words.get(verdict));
        }
    }
}

/// Returns the message that says whether the pasted text holds the seal's hash.
fn check_hash(pasted: &str, seal: &Seal) -> Msg<0> {
    // The player's note may have broken the hash into lines, or have words around it.
    let mut digits = pasted.to_ascii_lowercase();
    digits.retain(|character| character.is_ascii_hexdigit());
    if digits.contains(&seal.hash()) {
        msg::SEAL_MATCHES
    } else if digits.len() < HASH_DIGITS {
        msg::SEAL_SHORT
    } else {
        msg::SEAL_DIFFERS
    }
}

/// Pairs each Latin letter of the sealed text with the board's letter in the player's language, where they differ.
fn letter_key(rules: &Rules, words: &Words) -> Vec<String> {
    let labels = |notation: Notation| {
        let rows = (0..rules.rows()).map(move |row| notation.row_label(row));
        let cols = (0..rules.cols()).map(move |col| notation.col_label(col));
        rows.chain(cols)
    };
    let latin_labels = labels(Notation::new(rules, Alphabet::Latin));
    let board_labels = labels(words.notation(rules));
    latin_labels
        .zip(board_labels)
        .filter(|(latin, board)| latin != board)
        .map(|(latin, board)| format!("{latin}\u{a0}=\u{a0}{board}"))
        .collect()
}

impl Update for FairPlay {
    type Command = Command;

    fn command_for(input: &Input) -> Option<Command> {
        match input {
            Input::Press(Action::CopySeal, which) => which.parse().ok().map(Command::Copy),
            Input::Set(Id::SealKept, text) => Some(Command::CheckHash(text.clone())),
            _ => None,
        }
    }

    fn update(&mut self, command: Command, cx: &mut Context) -> Outcome {
        match command {
            Command::Copy(which) => {
                if let Some(text) = self.seal_state.text(which) {
                    cx.effect(Effect::Copy(text));
                }
            }
            Command::CheckHash(text) => self.pasted_hash = text,
        }
        Outcome::default()
    }
}

impl Mode for FairPlay {
    fn advance(&mut self, cx: &mut Context) -> Outcome {
        if let Some(game) = self.load_game(cx) {
            self.game_title = cx.words().game_title(&game);
            self.seal_state = SealState::of(&game);
        }
        Outcome::default()
    }

    fn draw(&self, cx: &Context, screen: &mut Screen) {
        let words = cx.words();
        let bindings = &mut screen.bindings;
        bindings.open(Id::Seal);
        bindings.text(Id::SealGame, &self.game_title);
        match &self.seal_state {
            SealState::Absent(why) => {
                bindings.text(Id::SealNone, &words.get(*why));
                bindings.show(Id::SealNone);
                return;
            }
            SealState::Closed(_) => bindings.show(Id::SealClosed),
            SealState::Opened(seal) => self.draw_opened_seal(seal, words, bindings),
        }
        bindings.show(Id::SealDetails);
        for (id, which) in [
            (Id::SealHash, SealText::Hash),
            (Id::SealText, SealText::Text),
            (Id::SealCommand, SealText::Command),
        ] {
            bindings.text(id, &self.seal_state.text(which).unwrap_or_default());
        }
    }
}
