use super::*;
use crate::game::IllegalMove;

#[test]
fn classic_games_match_the_published_counts() {
    let (mut by_result, mut by_length) = ([0; 3], [0; 10]);
    // Chances for two random players, in units of 1/9!.
    let mut chances = [0_u64; 3];
    each_classic_game(&Round::default(), &mut |round| {
        let result = result_index(round.end().outcome().unwrap());
        by_result[result] += 1;
        by_length[round.moves().len()] += 1;
        chances[result] += (1..=9 - round.moves().len() as u64).product::<u64>();
    });
    assert_eq!(by_result, [131_184, 77_904, 46_080]);
    assert_eq!(by_length[5..], [1_440, 5_328, 47_952, 72_576, 127_872]);
    assert_eq!(chances, [362_880 * 737 / 1260, 362_880 * 121 / 420, 362_880 * 8 / 63]);
}

#[test]
fn classic_positions_match_the_published_counts() {
    let (mut by_move, mut finals) = ([0; 10], [0; 3]);
    each_position(Variant::Classic, |position, model| {
        by_move[usize::from(model.moves)] += 1;
        if let Some(outcome) = position.outcome() {
            finals[result_index(outcome)] += 1;
        }
    });
    assert_eq!(by_move, [1, 9, 72, 252, 756, 1_260, 1_520, 1_140, 390, 78]);
    assert_eq!(finals, [626, 316, 16]);
}

#[test]
fn three_marks_sequences_match_the_known_counts() {
    fn count(position: Position, counts: &mut [u32]) {
        if let Some((here, deeper)) = counts.split_first_mut() {
            for (_, next) in position.moves() {
                *here += 1;
                count(next, deeper);
            }
        }
    }
    let mut counts = [0; 10];
    count(Position::start(Variant::ThreeMarks), &mut counts);
    assert_eq!(counts, [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 396_576, 1_059_984, 2_830_752]);
}

#[test]
fn the_oldest_mark_blocks_its_square_and_is_gone_before_a_line_counts() {
    let position = end(&round(Variant::ThreeMarks, &[1, 4, 2, 5, 9, 7]));
    assert_eq!(position.vanishing_square(), Some(square(1)));
    assert_eq!(position.play(square(1)), Err(IllegalMove::SquareTaken));
    let next = position.play(square(3)).unwrap();
    assert_eq!((next.mark_at(square(1)), next.outcome()), (None, None));
}

#[test]
fn nothing_can_be_played_after_a_win() {
    let won = end(&round(Variant::Classic, &[1, 4, 2, 5, 3]));
    assert_eq!(won.play(square(9)), Err(IllegalMove::GameOver));
}

fn result_index(outcome: Outcome) -> usize {
    match outcome {
        Outcome::Win(mark) => mark as usize,
        Outcome::Draw => 2,
    }
}
