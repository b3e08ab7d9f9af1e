//! What a guest can ask the coach for.

use serde::{Deserialize, Serialize};

use crate::game::{Round, analysis::SearchRequest};

/// The kind of advice that a guest asked for. Only this is saved: what it says is worked out again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Advice {
    /// A puzzle's first hint, which names no square.
    Idea,
    Hint,
    Review,
}

impl Advice {
    pub fn request(self, round: &Round) -> SearchRequest<'_> {
        match self {
            Self::Idea | Self::Hint => SearchRequest::Hint(round.position()),
            Self::Review => SearchRequest::Review(round),
        }
    }
}
