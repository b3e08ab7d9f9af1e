//! A round as one line of text, which is also how a link carries it.

use std::{error::Error, fmt, str::FromStr};

use super::{
    moves::Move,
    opponent::{Level, Opponent},
    round::Round,
    rules::{IllegalMove, Rules},
    setup::{Seat, Setup},
};

/// Room for all 81 moves of Ultimate, each written like `5-5, `.
const MAX_BYTES: usize = 512;
/// After the opponent, it says that they are X.
const FIRST: &str = "first";

/// The rules, the opponent, `first` if the opponent is X, and then every move.
impl fmt::Display for Round {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Setup { rules, opponent, x_seat } = self.setup();
        write!(formatter, "{} {}", rules_word(rules), opponent_word(opponent))?;
        if x_seat == Seat::Far {
            write!(formatter, " {FIRST}")?;
        }
        self.moves_from_empty_board().try_for_each(|at| write!(formatter, " {at}"))
    }
}

/// Reads what [`Display`](fmt::Display) writes, in any letter case and with spaces, dots or commas
/// between the words. `5-5` is `55`. Each move is played through the rules.
///
/// ```
/// use tic_tac_toe::game::Round;
///
/// let round: Round = "Ultimate, Expert, 5-5, 5-1".parse()?;
/// assert_eq!(round.to_string(), "ultimate expert 55 51");
/// assert!("classic friend 5 5".parse::<Round>().is_err());
/// # Ok::<(), tic_tac_toe::game::ParseRoundError>(())
/// ```
impl FromStr for Round {
    type Err = ParseRoundError;

    fn from_str(text: &str) -> Result<Self, ParseRoundError> {
        let mut words = Self::words_of(text)?.peekable();
        let rules = choose(words.next(), Rules::ALL, rules_word)?;
        let opponent = choose(words.next(), &Opponent::ALL, opponent_word)?;
        let is_first = words.next_if(|word| word.eq_ignore_ascii_case(FIRST)).is_some();
        let x_seat = if is_first { Seat::Far } else { Seat::Near };

        let mut round = Self::with_setup(Setup { rules, opponent, x_seat });
        for (number, word) in (1..).zip(words) {
            let at = parse_move(word).ok_or_else(|| ParseRoundError::UnknownWord(word.into()))?;
            round.play(at).map_err(|reason| ParseRoundError::IllegalMove { number, at, reason })?;
        }
        Ok(round)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Round {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Round {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Opponent {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(opponent_word(*self))
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Opponent {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?;
        let found = Self::ALL.into_iter().find(|&it| opponent_word(it) == word);
        found.ok_or_else(|| serde::de::Error::custom(format!("\"{word}\" is no opponent")))
    }
}

impl Round {
    /// The words of a round's text, or of anything else in a link.
    pub(crate) fn words_of(text: &str) -> Result<impl Iterator<Item = &str>, ParseRoundError> {
        if text.len() > MAX_BYTES {
            return Err(ParseRoundError::TooLong);
        }
        let words = text.split(|it: char| it.is_whitespace() || matches!(it, '.' | ','));
        Ok(words.filter(|word| !word.is_empty()))
    }
}

fn choose<T: Copy>(
    word: Option<&str>,
    options: &[T],
    word_of: fn(T) -> &'static str,
) -> Result<T, ParseRoundError> {
    let word = word.ok_or(ParseRoundError::CutShort)?;
    let found = options.iter().find(|&&option| word_of(option).eq_ignore_ascii_case(word));
    found.copied().ok_or_else(|| ParseRoundError::UnknownWord(word.into()))
}

fn parse_move(word: &str) -> Option<Move> {
    match word.split_once('-') {
        Some((board, square)) if board.len() == 1 && square.len() == 1 => {
            [board, square].concat().parse().ok()
        }
        _ => word.parse().ok(),
    }
}

fn rules_word(rules: Rules) -> &'static str {
    match rules {
        Rules::Classic => "classic",
        Rules::ThreeMarks => "three_marks",
        Rules::Ultimate => "ultimate",
    }
}

fn opponent_word(opponent: Opponent) -> &'static str {
    match opponent.level() {
        None => "friend",
        Some(Level::Easy) => "easy",
        Some(Level::Medium) => "medium",
        Some(Level::Hard) => "hard",
        Some(Level::Expert) => "expert",
        Some(Level::Perfect) => "perfect",
    }
}

/// Why a text is not a [`Round`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ParseRoundError {
    /// It has more than 512 bytes, which no game needs.
    TooLong,
    /// It ends before it has named the rules and the opponent.
    CutShort,
    /// This word is not the rules, the opponent or the move that belongs in its place.
    UnknownWord(String),
    /// A move cannot be played.
    IllegalMove {
        /// Which move it is, counting from 1.
        number: usize,
        /// The move.
        at: Move,
        /// Why the rules refuse it.
        reason: IllegalMove,
    },
}

impl fmt::Display for ParseRoundError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        const EXAMPLE: &str = "a round is written like \"classic friend 5 1 9\"";
        match self {
            Self::TooLong => formatter.write_str("the text is longer than any game"),
            Self::CutShort => write!(formatter, "the text is cut short: {EXAMPLE}"),
            Self::UnknownWord(word) => write!(formatter, "\"{word}\" is wrong there: {EXAMPLE}"),
            Self::IllegalMove { number, at, reason } => {
                write!(formatter, "move {number}, {at}, cannot be played: {reason}")
            }
        }
    }
}

impl Error for ParseRoundError {}
