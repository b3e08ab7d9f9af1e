//! What a link can put on the board, and how its query says so.

use std::{fmt, str::FromStr};

use crate::game::{Day, ParseRoundError, Round, Rules};

const ULTIMATE: &str = "ultimate";

/// It prints and parses like `game=classic.friend.5`, or `puzzle=2027-03-01.ultimate`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    Round(Round),
    /// A day's own puzzle in these rules.
    Puzzle(Day, Rules),
}

impl fmt::Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Round(round) => write!(formatter, "game={}", round.to_string().replace(' ', ".")),
            Self::Puzzle(day, Rules::Ultimate) => write!(formatter, "puzzle={day}.{ULTIMATE}"),
            Self::Puzzle(day, _) => write!(formatter, "puzzle={day}"),
        }
    }
}

impl FromStr for Link {
    type Err = ParseRoundError;

    fn from_str(text: &str) -> Result<Self, ParseRoundError> {
        let Some(text) = text.strip_prefix("puzzle=") else {
            return text.strip_prefix("game=").unwrap_or(text).parse().map(Self::Round);
        };
        let mut words = Round::words_of(text)?.peekable();
        let wrong = |word: &str| ParseRoundError::UnknownWord(word.into());
        let date = words.next().ok_or(ParseRoundError::CutShort)?;
        let day = Day::parse(date).ok_or_else(|| wrong(date))?;
        let is_ultimate = words.next_if(|word| word.eq_ignore_ascii_case(ULTIMATE)).is_some();
        let rules = if is_ultimate { Rules::Ultimate } else { Rules::ThreeMarks };
        words.next().map_or(Ok(Self::Puzzle(day, rules)), |word| Err(wrong(word)))
    }
}
