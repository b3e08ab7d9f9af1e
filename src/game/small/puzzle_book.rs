//! Which Three marks puzzle belongs to each day. The date alone decides.

use std::{array, cmp::Reverse, collections::HashSet, sync::OnceLock};

use super::{
    coach::is_threat,
    key::key,
    position::{Position, Variant},
    solver,
};
use crate::game::{
    Day, Mark, Move, Square,
    puzzle::{WEEK, WEEKS},
};

/// Three marks each make up any position, so no longer prefix is needed.
const LONGEST_PREFIX: usize = 6;
const LONGEST: usize = 7;

/// The moves that set up a day's own puzzle for `extra` 0, or else one of its extras.
pub fn puzzle_prefix(day: Day, extra: u32) -> Option<Vec<Move>> {
    let (week, weekday) = day.in_weeks();
    let shuffle = hash(day.0.wrapping_mul(31).wrapping_add(extra));
    let length = WEEK[(weekday + extra as usize % 7) % 7];
    let days_a_week = WEEK.iter().filter(|&&it| it == length).count();
    let (daily, spare) = candidates(length.into()).split_at_checked(WEEKS * days_a_week)?;
    let chosen = if extra == 0 {
        daily[week % WEEKS * days_a_week + weekday % days_a_week]
    } else {
        *spare.get((hash(day.0) as usize % 1000 + extra as usize % 1000) % spare.len())?
    };
    let flips = shuffle as usize % 8;
    Some(chosen.into_iter().flatten().map(|square| square.reflected(flips).into()).collect())
}

type Prefix = [Option<Square>; LONGEST_PREFIX];

/// Every position with exactly one move that wins in so many and no faster, the best first.
/// Turns and flips of one position count as one.
pub(super) fn candidates(length: usize) -> &'static [Prefix] {
    static BOOK: OnceLock<[Vec<Prefix>; LONGEST + 1]> = OnceLock::new();
    &BOOK.get_or_init(find_candidates)[length]
}

fn find_candidates() -> [Vec<Prefix>; LONGEST + 1] {
    let mut found: [Vec<(u8, u32, Prefix)>; LONGEST + 1] = array::from_fn(|_| Vec::new());
    let mut layer = vec![(Position::start(Variant::ThreeMarks), Prefix::default())];
    for made in 0..=LONGEST_PREFIX {
        let mut seen = HashSet::new();
        for (position, prefix) in std::mem::take(&mut layer) {
            if let Some((length, merit)) = rate(position)
                && let Some(list) = found.get_mut(length)
            {
                list.push((merit, hash(key(position) as u32), prefix));
            }
            if made == LONGEST_PREFIX {
                continue;
            }
            for (square, next) in position.moves() {
                if seen.insert(key(next)) {
                    let mut longer = prefix;
                    longer[made] = Some(square);
                    layer.push((next, longer));
                }
            }
        }
    }
    found.map(|mut list| {
        list.sort_by_key(|&(merit, shuffle, _)| (Reverse(merit), shuffle));
        list.into_iter().map(|(.., prefix)| prefix).collect()
    })
}

/// A position's length in moves of X's, and how good a puzzle it makes, if it makes one.
fn rate(position: Position) -> Option<(usize, u8)> {
    let length = solver::win_length(position)?;
    let best: Vec<Square> = solver::best_moves(position).map(|(square, _)| square).collect();
    let (Mark::X, &[solution]) = (position.turn(), best.as_slice()) else { return None };
    let is_forced_block = position.pass().winning_squares().any(|square| square == solution);
    let has_decoy = position.moves().any(|(square, next)| square != solution && is_threat(next));
    let is_full = position.moves_made() == LONGEST_PREFIX;
    let merit = 4 * u8::from(!is_forced_block) + 2 * u8::from(has_decoy) + u8::from(is_full);
    Some((length.into(), merit))
}

/// A hash of our own, since a library's may change between releases and so move every puzzle.
fn hash(number: u32) -> u32 {
    let mixed = (number ^ number >> 15).wrapping_mul(0x9E37_79B1);
    (mixed ^ mixed >> 13).wrapping_mul(0x85EB_CA6B) >> 4
}
