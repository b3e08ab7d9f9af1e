//! What must hold for any document at all.

use fastrand::Rng;

use super::FIXTURE;
use crate::{
    language::{Language, Pack},
    shop::{ParsedShop, Problem, one_line, read, write},
    text::Catalogue,
};

const SCRAPS: &[&str] = &[
    "\"",
    "“",
    "”",
    "'",
    "\\",
    "\\n",
    "\\u0000",
    "\\ud83d",
    "//",
    "/*",
    "*/",
    "#",
    ",",
    ":",
    "{",
    "}",
    "[",
    "]",
    "\n",
    "\u{a0}",
    "\u{200e}",
    "\u{301}",
    "茶",
    "，",
    "：",
    "【",
    "｝",
    "٣",
    "null",
    "0",
    "9",
    ".5",
    " min",
    "Winner",
    "\"x\": 1,",
];

/// The fixture in any colours, after a few slips of the hand. Most can still be read.
pub fn odd_document(rng: &mut Rng) -> Vec<u8> {
    let mut colour = || format!("{:06x}", rng.u32(..1 << 24));
    let mut bytes = FIXTURE.replace("23453a", &colour()).replace("7d9b4e", &colour()).into_bytes();
    for _ in 0..rng.u8(..4) {
        let at = rng.usize(..bytes.len());
        match rng.u8(..6) {
            0 => bytes[at] = rng.u8(..),
            1 => drop(bytes.remove(at)),
            _ => drop(bytes.splice(at..at, rng.choice(SCRAPS).unwrap().bytes())),
        }
    }
    bytes
}

/// What an explanation must hold for the owner to find the mistake.
fn whereabouts(problem: &Problem) -> String {
    match problem {
        Problem::Unreadable { line } => line.to_string(),
        Problem::UnknownKey { typed, .. } | Problem::MisspeltKey { typed, .. } => {
            // A key that has swallowed its line is quoted only in part.
            one_line(typed).chars().take(32).collect()
        }
        Problem::MisplacedKey { key, .. }
        | Problem::RepeatedKey { key }
        | Problem::WrongValue { key, .. } => key.to_string(),
        Problem::TeaName { number } => number.to_string(),
        Problem::TeaTime { tea }
        | Problem::DoubtfulTime { tea, .. }
        | Problem::TeaNote { tea }
        | Problem::TeaColour { tea }
        | Problem::RepeatedTea { tea } => tea.clone(),
        Problem::NotAShop => "{".into(),
        // These two are about the whole file.
        Problem::Empty | Problem::WebPage => String::new(),
        Problem::NotUtf8 => "UTF-8".into(),
        Problem::UnknownLanguage => "zh-Hant".into(),
        other => panic!("a few slips of the hand cannot cause {other:?}"),
    }
}

#[test]
fn every_problem_is_explained_with_its_place_and_the_rest_can_be_written_back() {
    let catalogue = |it| Catalogue::new(it, &Pack::embedded(it).unwrap().catalogue);
    let catalogues: Vec<_> = Language::all().map(catalogue).collect();
    let mut rng = Rng::with_seed(10);
    let mut readable = 0;
    for words in catalogues.iter().cycle().take(5000) {
        let document = odd_document(&mut rng);
        let result = read(&document);
        readable += usize::from(result.is_ok());
        let ParsedShop { shop, problems } =
            result.unwrap_or_else(|it| ParsedShop { problems: vec![it], ..ParsedShop::default() });
        for problem in &problems {
            let sentence = words.shop_problem(problem);
            assert!(sentence.contains(&whereabouts(problem)), "{problem:?}: {sentence}");
            assert!(!sentence.contains(char::is_control), "{sentence:?}");
        }
        let written = write(&shop);
        assert_eq!(read(written.as_bytes()), Ok(ParsedShop { shop, problems: Vec::new() }));
    }
    assert!((2500..4500).contains(&readable), "{readable}");
}
