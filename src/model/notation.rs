//! Writes the names of cells, such as B5, and parses those that a player types.

use super::limits::CELL_TABLE_SIZE;
use super::{Cell, Letters, Place, Rules};

/// Brackets, quotes and separators, which say nothing of the cell. Full-width forms are folded before the look-up.
const PUNCTUATION: &str = "()[]{}<>〈〉《》【】〔〕\"'`‘’‚“”„«»‹›「」『』,;!?/\\|_、。｡､·・•";
/// Punctuation that may also be part of a number, as in `-1` and `.5`, or mean "to", as in `A1-A5`.
const DASHES: &str = "-‐‑‒–—―−ー~〜:.…";
/// Joiners and marks of direction, which come along with pasted text.
const INVISIBLE: &str = "\u{ad}\u{200b}\u{200c}\u{200d}\u{200e}\u{200f}\u{2060}\u{feff}";
/// The most tokens that are read, which is enough to name every cell of a board.
const MAX_TOKENS: usize = 2 * CELL_TABLE_SIZE;

/// The letters that label a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Alphabet {
    /// The letters A to Z.
    Latin,
    /// The Russian letters without Ё and Й, as on Russian boards.
    Cyrillic,
}

impl Alphabet {
    fn letters(self) -> std::str::Chars<'static> {
        match self {
            Alphabet::Latin => "ABCDEFGHIJKLMNOPQRSTUVWXYZ".chars(),
            Alphabet::Cyrillic => "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ".chars(),
        }
    }

    /// Returns a letter's index in this alphabet. Of the other alphabet only A is accepted, since the rest are
    /// ambiguous: Latin B is second, and Cyrillic В third.
    fn position(self, capital: char) -> Option<usize> {
        if matches!(capital, 'A' | 'А') {
            Some(0)
        } else {
            self.letters().position(|letter| letter == capital)
        }
    }
}

/// The reason why some text names no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The text is blank.
    #[error("no cell was given")]
    Empty,
    /// The text is not one letter and one number.
    #[error("a cell is one letter and one number")]
    Format,
    /// The letter or the number is beyond the board.
    #[error("that cell is off the board")]
    OffBoard,
    /// The letter is of the other alphabet.
    #[error("that letter is not in the board's alphabet")]
    Alphabet,
}

/// Writes and reads the names of cells.
///
/// ```
/// use battleship::model::{Alphabet, Cell, Notation, Preset};
///
/// let notation = Notation::new(&Preset::Classic.rules(), Alphabet::Latin);
/// assert_eq!(notation.parse("b 5"), Ok(Cell::new(4, 1)));
/// assert_eq!(notation.name(Cell::new(4, 1)), "B5");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    alphabet: Alphabet,
    letters: Letters,
    first_number: usize,
    last: Cell,
}

#[derive(Clone, Copy)]
enum Symbol {
    Letter(char),
    Number(usize),
}

#[derive(Clone, Copy)]
struct Token {
    symbol: Symbol,
    /// Whether one of the [`DASHES`] comes before it.
    after_dash: bool,
}

impl Notation {
    /// Returns the notation for the board of these rules.
    pub fn new(rules: &Rules, alphabet: Alphabet) -> Notation {
        let letters = rules.setup().letters;
        let first_number = rules.setup().first_number.into();
        Notation {
            alphabet,
            letters,
            first_number,
            last: Cell::new(rules.rows() - 1, rules.cols() - 1),
        }
    }

    /// Returns the letter or number beside this row.
    pub fn row_label(self, row: u8) -> String {
        self.label(row, Letters::Rows)
    }

    /// Returns the letter or number above this column.
    pub fn col_label(self, col: u8) -> String {
        self.label(col, Letters::Columns)
    }

    /// Returns a cell's name: its letter, and then its number.
    pub fn name(self, cell: Cell) -> String {
        let row = self.row_label(cell.row);
        let col = self.col_label(cell.col);
        if self.letters == Letters::Rows {
            row + &col
        } else {
            col + &row
        }
    }

    /// Returns the names of the first and the last cell.
    pub fn range(self) -> [String; 2] {
        [self.name(Cell::new(0, 0)), self.name(self.last)]
    }

    /// Reads one cell: a letter and a number in either order, case and width, with spaces or punctuation around them.
    pub fn parse(self, text: &str) -> Result<Cell, ParseError> {
        match tokenise(text)?[..] {
            [one, other] => self.cell(one, other),
            _ => Err(ParseError::Format),
        }
    }

    /// Reads one or more cells, such as `A1 B2, c3`. `A1-A5` is refused, since it may mean two cells or five.
    pub fn parse_many(self, text: &str) -> Result<Vec<Cell>, ParseError> {
        let tokens = tokenise(text)?;
        let mut cells = Vec::new();
        let (pairs, []) = tokens.as_chunks() else {
            return Err(ParseError::Format);
        };
        for &[one, other] in pairs {
            let cell = self.cell(one, other)?;
            let span = cells.last().and_then(|&last| Place::between(last, cell));
            if one.after_dash && span.is_some_and(|span| span.length() > 2) {
                return Err(ParseError::Format);
            }
            cells.push(cell);
        }
        Ok(cells)
    }

    fn label(self, line: u8, edge: Letters) -> String {
        if edge == self.letters {
            self.alphabet
                .letters()
                .nth(line.into())
                .unwrap_or('?')
                .to_string()
        } else {
            (usize::from(line) + self.first_number).to_string()
        }
    }

    fn cell(self, one: Token, other: Token) -> Result<Cell, ParseError> {
        let ((Symbol::Letter(letter), Symbol::Number(number))
        | (Symbol::Number(number), Symbol::Letter(letter))) = (one.symbol, other.symbol)
        else {
            return Err(ParseError::Format);
        };
        let lettered = self.alphabet.position(letter).ok_or(ParseError::Alphabet)?;
        let numbered = number
            .checked_sub(self.first_number)
            .ok_or(ParseError::OffBoard)?;
        let (row, col) = if self.letters == Letters::Rows {
            (lettered, numbered)
        } else {
            (numbered, lettered)
        };
        if row > self.last.row.into() || col > self.last.col.into() {
            return Err(ParseError::OffBoard);
        }
        Ok(Cell::new(row as u8, col as u8))
    }
}

/// Splits text into letters and numbers, and drops the punctuation between them.
fn tokenise(text: &str) -> Result<Vec<Token>, ParseError> {
    let characters = text
        .chars()
        .map(fold_case_and_width)
        .map(|it| if INVISIBLE.contains(it) { ' ' } else { it });
    let mut tokens = Vec::new();
    let mut after_dash = false;
    let mut previous = ' ';
    for character in characters.clone() {
        let mut token = |symbol| Token {
            symbol,
            after_dash: std::mem::take(&mut after_dash),
        };
        if let Some(digit) = character.to_digit(10) {
            let digit = digit as usize;
            if previous.is_ascii_digit()
                && let Some(Token {
                    symbol: Symbol::Number(number),
                    ..
                }) = tokens.last_mut()
            {
                *number = number.saturating_mul(10).saturating_add(digit);
            } else if tokens.is_empty() && DASHES.contains(previous) {
                // The text starts with a negative number or a fraction.
                return Err(ParseError::Format);
            } else {
                tokens.push(token(Symbol::Number(digit)));
            }
        } else if matches!(character, 'A'..='Z' | 'Ѐ'..='ӿ') {
            tokens.push(token(Symbol::Letter(character)));
        } else if DASHES.contains(character) {
            // A single full stop only ends a cell.
            after_dash |= character != '.' || previous == '.';
        } else if !character.is_whitespace() && !PUNCTUATION.contains(character) {
            return Err(ParseError::Format);
        }
        if tokens.len() > MAX_TOKENS {
            return Err(ParseError::Format);
        }
        previous = character;
    }
    if characters.clone().all(char::is_whitespace) {
        return Err(ParseError::Empty);
    }
    if tokens.is_empty() {
        return Err(ParseError::Format);
    }
    Ok(tokens)
}

/// Turns a full-width character into its ASCII form, and a Latin or Cyrillic letter into its capital.
pub(crate) fn fold_case_and_width(character: char) -> char {
    let moved = |from: char, to: char| {
        char::from_u32(u32::from(character) - u32::from(from) + u32::from(to))
    };
    let folded = match character {
        '！'..='～' => moved('！', '!'),
        'а'..='я' => moved('а', 'А'),
        _ => None,
    };
    folded.unwrap_or(character).to_ascii_uppercase()
}
