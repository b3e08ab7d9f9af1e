mod catalogues;

use super::{Catalogue, catalogue::ENGLISH};
use crate::{
    game::{
        Level, Opponent, Round, Rules, Setup,
        small::{self, tests::end},
    },
    language::Language,
    table::Note,
};

#[test]
fn only_the_status_says_winner() {
    let said = ENGLISH.lines().filter(|line| line.contains("Winner") && !line.starts_with('#'));
    assert!(said.eq(["status-won = Winner: { $mark }", "    .lead = Winner:"]));
}

/// A debug build panics at a missing message or argument.
#[test]
fn every_kind_of_advice_has_a_whole_sentence() {
    let (words, mut rng) = (Catalogue::default(), fastrand::Rng::with_seed(12));
    let mut said = Vec::new();
    for _ in 0..3000 {
        let (rules, opponent) = (
            rng.choice([Rules::Classic, Rules::ThreeMarks]).unwrap(),
            rng.choice(Opponent::ALL).unwrap(),
        );
        let setup = Setup { rules, opponent, ..Setup::default() };
        let mut round = Round::with_setup(setup);
        while let Some(hint) = small::hint(end(&round)) {
            said.push(words.note(Note::Hint(hint), setup));
            let level = if rng.u8(..8) == 0 { Level::Easy } else { Level::Perfect };
            round.play(small::choose(level, end(&round), &mut rng).unwrap().into()).unwrap();
        }
        for point in small::report(&round).unwrap().turning_points {
            said.extend(
                [Note::Review, Note::Reviewing].map(|it| words.note(it(point.advice), setup)),
            );
        }
    }
    let is_advice = |line: &&str| line.starts_with("hint-") || line.starts_with("review-");
    let advice = ENGLISH.lines().filter(is_advice).filter(|line| !line.ends_with("->"));
    assert!(said.iter().any(|sentence| sentence.contains("you can win in 3 moves")));
    for message in advice {
        let (_, pattern) = message.split_once(" = ").unwrap();
        let phrase = pattern.split(['{', '}']).step_by(2).max_by_key(|words| words.len()).unwrap();
        assert!(said.iter().any(|sentence| sentence.contains(phrase)), "never said: {message}");
    }
}

#[test]
fn a_missing_or_broken_message_falls_back_to_english() {
    let french = Language::find("fr").unwrap();
    let words =
        Catalogue::new(french, "undo = Annuler\nhint = { $nothing }\nreview = {\nclassic = C");
    assert_eq!(
        ["undo", "hint", "review", "restart"].map(|key| words.get(key)),
        ["Annuler", "Hint", "Review", "Restart"]
    );
    assert_eq!(words.help("classic"), "Three in a row");
}
