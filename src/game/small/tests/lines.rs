//! The lines that `Show me` plays and the turning points of a review, against the model.

use std::collections::HashMap;

use fastrand::Rng;

use super::{coach::is_true, *};
use crate::game::{Move, Opponent, small::solver};

/// Plain minimax on the model.
#[derive(Default)]
struct Judge(HashMap<(u32, u8, u8), bool>);

impl Judge {
    /// Whether `side` wins within so many moves, whatever the other does.
    fn wins(&mut self, model: Model, side: u8, moves: u8) -> bool {
        let moves = moves.min(60 - model.moves);
        if model.is_over() || moves == 0 {
            return model.winner() == Some(side);
        }
        let key = (model.identity(), side, moves);
        if let Some(&known) = self.0.get(&key) {
            return known;
        }
        let mut results = model.free().map(|at| self.wins(model.play(at), side, moves - 1));
        let wins = if model.turn == side { results.any(|it| it) } else { results.all(|it| it) };
        self.0.insert(key, wins);
        wins
    }

    /// After its first move the line is forced, and its loser holds out for as long as it can.
    #[track_caller]
    fn check(&mut self, line: &[Move], first: Move, winner: u8, mut model: Model) {
        assert_eq!(line.first(), Some(&first));
        for (left, at) in (0..line.len() as u8).rev().zip(line) {
            model = model.play(at.square().number());
            assert!(self.wins(model, winner, left), "{line:?} at {model:?}");
            assert!(left == 0 || !self.wins(model, winner, left - 1), "{line:?} at {model:?}");
        }
    }

    #[track_caller]
    fn check_hint(&mut self, hint: Hint, line: &[Move], model: Model) {
        match hint.reason {
            Reason::Wins(_) | Reason::MakesTwoThreats(_) | Reason::ForcesWin(_) => {
                self.check(line, hint.at, model.turn, model)
            }
            Reason::HoldsOutLongest | Reason::LosesAnyway | Reason::LosesAtOnce(_) => {
                self.check(line, hint.at, 1 - model.turn, model)
            }
            _ => assert_eq!(line, []),
        }
    }
}

#[test]
fn every_classic_hint_s_line_is_forced_and_so_is_a_sample_of_three_marks() {
    let mut rng = Rng::with_seed(1);
    for (variant, one_in) in [(Variant::Classic, 1), (Variant::ThreeMarks, effort(30, 300))] {
        let (mut judge, mut lines) = (Judge::default(), 0);
        each_position(variant, |position, model| {
            if rng.u32(..one_in) == 0
                && let Some(WithLine { advice, line, .. }) = hint_with_line(position)
            {
                judge.check_hint(advice, &line, model);
                lines += u32::from(!line.is_empty());
            }
        });
        assert!(lines > 1000, "{lines}");
    }
}

fn random_round(rules: Rules, opponent: Opponent, rng: &mut Rng) -> (Round, Vec<Model>) {
    let mut round = Round::new(rules, opponent);
    let mut models = vec![Model::start(end(&round).variant())];
    while let Some(square) =
        choose(rng.choice([Level::Easy, Level::Perfect]).unwrap(), end(&round), rng)
    {
        round.play(square.into()).unwrap();
        models.push(models[models.len() - 1].play(square.number()));
    }
    (round, models)
}

#[test]
fn every_turning_point_is_true_and_they_include_the_person_s_worst_and_best() {
    let mut rng = Rng::with_seed(2);
    for rules in [Rules::Classic, Rules::ThreeMarks] {
        let mut judge = Judge::default();
        for _ in 0..1000 {
            let (round, models) = random_round(rules, Opponent::Computer(Level::Easy), &mut rng);
            let points = report(&round).unwrap().turning_points;
            assert!(points.len() <= 4 && Some(points[0].advice) == review(&round));
            let position = |after| {
                end(&{
                    let mut earlier = round.clone();
                    earlier.truncate(after);
                    earlier
                })
            };
            let (mut blame, mut praise) = (None, None);
            let won = round.outcome().filter(|&it| it != Outcome::Draw);
            assert!(won.is_none() || points.iter().any(|point| point.proved == won));
            for WithLine { advice, line, proved } in &points {
                assert_eq!(advice.turn().is_none(), line.is_empty());
                match *advice {
                    Review::Mistake(it) => {
                        let model = models[it.turn.after];
                        match it.cost {
                            Cost::MissedWin | Cost::SlowerWin => {
                                judge.check(line, it.better.at, model.turn, model)
                            }
                            _ => judge.check(line, it.turn.played, 1 - model.turn, model),
                        }
                        blame = blame.or((model.turn == 0).then_some(it.turn.after));
                    }
                    Review::BestMove(Turn { after, .. }, played) => {
                        assert_eq!((played.at, models[after].turn), (round.moves()[after], 0));
                        let values =
                            position(after).moves().map(|(_, next)| solver::value_of_move_to(next));
                        let values = [solver::value(position(after)), values.min().unwrap()];
                        assert!(is_true(
                            played.reason,
                            models[after],
                            played.at.square().number(),
                            values
                        ));
                        if played.claims_forced_win() {
                            judge.check_hint(played, line, models[after]);
                        } else if values[0] == Value::Tie {
                            assert_eq!((line[0], *proved), (played.at, Some(Outcome::Draw)));
                        }
                        praise = Some(after);
                    }
                    Review::ForcedWin(it) | Review::Unavoidable(it) => {
                        judge.check(line, it.played, it.mover.other() as u8, models[it.after]);
                    }
                    Review::CleanTie | Review::NoClearMistake => {}
                }
            }
            let is_best = |after| {
                best_moves(position(after)).any(|(it, _)| it == round.moves()[after].square())
            };
            let mut own_moves = (0..round.moves().len()).step_by(2);
            assert_eq!(blame.is_some(), !own_moves.all(is_best), "{:?}", round.moves());
            assert!(praise.is_some_and(is_best) || !is_best(0), "{:?}", round.moves());
        }
    }
}

#[test]
fn a_missed_win_in_one_is_a_worse_move_than_any_slow_one() {
    let mut round = Round::new(Rules::Classic, Opponent::Computer(Level::Easy));
    for number in [5, 2, 1, 3, 4, 6, 9] {
        round.play(square(number).into()).unwrap();
    }
    let points = report(&round).unwrap().turning_points;
    let is_it = |point: &WithLine<Review>| {
        matches!(point.advice, Review::Mistake(Mistake { turn: Turn { after: 4, .. }, .. }))
    };
    assert!(points.iter().any(is_it), "{points:?}");
}
