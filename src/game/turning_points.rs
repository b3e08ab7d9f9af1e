//! Chooses the few moves of a finished round that a review shows.

use super::{
    advice::WithLine,
    review::{Chances, Report, Review},
    round::Round,
};

/// The forced win may come on top of these.
const MOST_POINTS: usize = 3;
/// The least weight of a mistake that is worth showing for its own sake.
pub const CLEAR_MISTAKE: f32 = 0.15;

/// What a game's own reviewer makes of one move.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub review: WithLine<Review>,
    /// How bad a mistake was, or how good a good move. The worst weigh 1 or more.
    pub weight: f32,
}

impl Verdict {
    pub fn is_mistake(&self) -> bool {
        self.review.advice.mistake().is_some()
    }

    fn is_by_person(&self, round: &Round) -> bool {
        self.review.advice.turn().is_some_and(|turn| !round.setup().is_computer(turn.mover))
    }

    fn was_hinted(&self, round: &Round) -> bool {
        self.review.advice.turn().is_some_and(|turn| round.was_hinted(turn.after))
    }
}

/// Against the computer, the person's worst move, their best and their other mistakes come first
/// after `opening`. `forced_win` is added unless one of those already shows it.
pub fn choose(
    opening: WithLine<Review>,
    verdicts: &[Verdict],
    forced_win: Option<WithLine<Review>>,
    chances: Vec<Chances>,
    round: &Round,
) -> Report {
    let mut heaviest_first: Vec<&Verdict> = verdicts.iter().collect();
    heaviest_first.sort_by(|one, other| other.weight.total_cmp(&one.weight));
    let verdicts = heaviest_first.into_iter();
    let mistakes = verdicts.clone().filter(|verdict| verdict.is_mistake());

    let mut wanted = Vec::new();
    if round.setup().has_computer() {
        let mut own = verdicts.filter(|verdict| verdict.is_by_person(round));
        let mut own_mistakes = own.clone().filter(|verdict| verdict.is_mistake());
        wanted.extend(own_mistakes.next());
        wanted.extend(own.find(|verdict| !verdict.is_mistake() && !verdict.was_hinted(round)));
        wanted.extend(own_mistakes);
    }
    wanted.extend(mistakes.clone().filter(|verdict| verdict.weight > CLEAR_MISTAKE));

    let mut points = vec![opening];
    for Verdict { review, .. } in wanted {
        if points.len() < MOST_POINTS && !points.contains(review) {
            points.push(review.clone());
        }
    }
    if let Some(win) = forced_win {
        let shows_it = |it: &&WithLine<Review>| {
            it.advice.turn() == win.advice.turn() && it.proved == win.proved
        };
        // A mistake with that line also has a better move to show.
        let point = mistakes.clone().map(|it| &it.review).find(shows_it).unwrap_or(&win);
        if !points.iter().any(|it| shows_it(&it)) {
            points.push(point.clone());
        }
    }
    points[1..].sort_by_key(|point| point.advice.turn().map(|turn| turn.after));

    let lesser = mistakes.map(|verdict| verdict.review.clone()).filter(|it| !points.contains(it));
    Report { lesser_mistakes: lesser.collect(), turning_points: points, chances }
}
