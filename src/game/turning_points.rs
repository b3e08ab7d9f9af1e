//! Chooses the few moves of a finished round that a review shows.

use super::{
    advice::{Review, WithLine},
    setup::Setup,
};

const MOST_POINTS: usize = 3;
/// The least weight of a mistake that is worth showing for its own sake.
pub const CLEAR_MISTAKE: f32 = 0.1;

/// What a game's own reviewer makes of one move.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub review: WithLine<Review>,
    /// How bad a mistake was, or how good a good move. The worst weigh 1 or more.
    pub weight: f32,
}

impl Verdict {
    pub fn is_mistake(&self) -> bool {
        matches!(self.review.advice, Review::Mistake(_))
    }

    fn is_by_person(&self, setup: Setup) -> bool {
        self.review.advice.turn().is_some_and(|(_, mover)| !setup.is_computer(mover))
    }
}

/// `opening`, and then the other turning points in the order of play. Against the computer, the
/// person's worst move and their best come before any other.
pub fn choose(
    opening: WithLine<Review>,
    verdicts: &[Verdict],
    setup: Setup,
) -> Vec<WithLine<Review>> {
    let mut heaviest_first: Vec<&Verdict> = verdicts.iter().collect();
    heaviest_first.sort_by(|one, other| other.weight.total_cmp(&one.weight));
    let verdicts = heaviest_first.into_iter();

    let mut wanted = Vec::new();
    if setup.has_computer() {
        let own = verdicts.clone().filter(|verdict| verdict.is_by_person(setup));
        wanted.extend(own.clone().find(|verdict| verdict.is_mistake()));
        wanted.extend(own.clone().find(|verdict| !verdict.is_mistake()));
    }
    wanted
        .extend(verdicts.filter(|verdict| verdict.is_mistake() && verdict.weight > CLEAR_MISTAKE));

    let mut points = vec![opening];
    for Verdict { review, .. } in wanted {
        if points.len() < MOST_POINTS && !points.iter().any(|point| point.advice == review.advice) {
            points.push(review.clone());
        }
    }
    points[1..].sort_by_key(|point| point.advice.turn().map(|(after, _)| after));
    points
}
