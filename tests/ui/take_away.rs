//! A game that leaves the table, and the guest's address at which it arrives.

use super::{
    driver::{Game, PHONE, TABLET},
    puzzle::{DAY, MONDAY, on},
    tablet::Tablet,
};
use crate::{
    language::Language,
    save::MemoryStore,
    view::{PlatformInfo, Sending},
};

const TAKE: &str = "Take it with you";
const SHOP: &str = r#"{"name": "Juniper", "colour": "navy", "address": "example.com/game/?kiosk",
    "teas": [{"name": "Sencha", "time": "1:30"}]}"#;
/// `{"name":"Juniper","colour":"#000080"}`
const LOOK: &str = "eyJuYW1lIjoiSnVuaXBlciIsImNvbG91ciI6IiMwMDAwODAifQ";

fn able_to_send(document: &str) -> Tablet {
    let tablet = Tablet::in_shop(document);
    let info = PlatformInfo { can_share: true, can_copy: true, ..PlatformInfo::default() };
    tablet.platform_info.set(info);
    tablet
}

fn arriving(link: &str, store: &MemoryStore) -> Game {
    let mut tablet = Tablet::default();
    (tablet.is_guest, tablet.link) = (true, Some(link.into()));
    tablet.wall_seconds.set(MONDAY);
    tablet.open(store, PHONE, false)
}

#[test]
fn it_is_there_once_a_person_has_moved_if_there_is_an_address_and_the_shop_allows() {
    let mut game = Tablet::in_shop(SHOP).fresh();
    game.click("Vs computer").click("Swap sides").wait(1.5);
    assert!(game.mark_count() == 1 && !game.shows(TAKE));
    let free = game.free_squares()[0];
    assert!(game.play(&[free]).shows(TAKE));
    assert!(game.click("Daily puzzle").shows(TAKE));
    assert!(!game.solve().click("Another puzzle").shows(TAKE), "no date leads to an extra one");

    for document in ["{}", r#"{"address": "example.com", "hide": "Take it with you"}"#] {
        assert!(!Tablet::in_shop(document).fresh().play(&[5]).shows(TAKE), "{document}");
    }
}

#[test]
fn its_link_holds_the_whole_round_and_only_the_shop_s_name_and_colour() {
    let tablet = able_to_send(SHOP);
    let mut game = tablet.fresh();
    game.play(&[5, 1, 9]).click("Go to move 1").click(TAKE).pause().click("Share");
    assert_eq!(game.pause().click("Copy link").announcement(), "Copied");
    let link = format!("https://example.com/game/?game=classic.friend.5.1.9&shop={LOOK}");
    assert_eq!(*tablet.sent.borrow(), [(Sending::Share, link.clone()), (Sending::Copy, link)]);
}

#[test]
fn a_kiosk_shows_the_code_and_no_way_out() {
    let store = MemoryStore::holding(r#"{"version": 4, "settings": {"kiosk_mode": true}}"#);
    for (store, is_locked) in [(MemoryStore::default(), true), (store, false)] {
        let mut game = able_to_send(SHOP).open(&store, TABLET, is_locked);
        assert!(game.play(&[5]).click(TAKE).shows("QR code of this game"));
        assert!(!game.shows("Share") && !game.shows("Copy link") && !game.mentions("link"));
    }
}

#[test]
fn a_link_s_round_is_saved_and_what_was_there_is_in_the_list() {
    let store = MemoryStore::default();
    arriving("classic.friend.5.1.9.3", &store);
    let mut game = arriving("Classic, Friend, 1, 4, 2, 5, 3", &store);
    game.wait(1.0);
    assert!(!game.mentions("Practice"));
    assert!(game.announcement().starts_with("The link's game is on the board. Row 1: X, X, X"));

    let mut game = Tablet::default().open(&store, PHONE, false);
    assert_eq!((game.marks(), &*game.score()[0]), ("XXXOO....".into(), "Player 1 (X): 0"));
    assert_eq!(game.open_earlier("Classic, two players, 4 moves, unfinished").marks(), "O.O.X...X");
}

#[test]
fn a_link_that_cannot_be_read_changes_nothing_and_says_what_is_wrong() {
    let store = MemoryStore::default();
    let before = arriving("classic.friend.5.1", &store).harness.state().round().clone();
    for (link, words) in [
        ("chess.friend", "This link has a wrong word: “chess”."),
        ("classic.friend.5.<b>\u{202e}", "This link has a wrong word: “<b>”."),
        ("classic.friend.5.1.5", "This link's move 3, “5”, cannot be played."),
        ("", "This link is cut short."),
        (&"5.".repeat(300), "This link is longer than any game."),
    ] {
        let mut game = arriving(link, &store);
        assert!(game.shows(words), "{:?}", game.names());
        assert!(*game.harness.state().round() == before && !game.shows("Earlier games"));
        assert!(!game.click("Got it").shows(words));
    }
}

#[test]
fn a_guest_gets_the_shop_s_name_and_teas_and_nothing_else() {
    let mut tablet = Tablet::in_shop(&SHOP.replacen(
        '{',
        r#"{"kiosk": true, "language": "fr", "hide": "hint, settings", "oops": 1,
            "start": {"rules": "ultimate"}, "settings": {"theme": "dark"},"#,
        1,
    ));
    tablet.is_guest = true;
    let store = MemoryStore::holding(r#"{"version": 4, "settings": {"kiosk_mode": true}}"#);
    let mut game = tablet.open(&store, TABLET, false);
    assert!(game.shows("Juniper") && game.shows("Hint") && !game.shows("Got it"));
    assert!(game.click("Tea timer").shows("Sencha, 1 minute 30 seconds"));
    assert!(game.close().click("Settings").is_checked("System") && !game.shows("Kiosk mode"));
    game.close().play(&[5]);
    tablet.wait(&mut game, 400);
    assert!(game.mark_count() == 1 && !tablet.is_kiosk.get());
}

#[test]
fn the_device_s_language_is_spoken_unless_something_chooses_another() {
    for (document, asked, name) in
        [("", None, "Grille"), ("", Some("en"), "Board"), (r#"{"language": "de"}"#, None, "Brett")]
    {
        let mut tablet = Tablet::in_shop(document);
        tablet.requested_language = asked.map(String::from);
        let language = Language::find("fr-CA");
        tablet.platform_info.set(PlatformInfo { language, ..PlatformInfo::default() });
        assert!(tablet.fresh().shows(name), "{name}");
    }
}

#[test]
fn a_puzzle_s_link_has_its_date_and_none_of_the_moves_made() {
    let tablet = able_to_send(SHOP);
    tablet.wall_seconds.set(MONDAY + 63 * DAY);
    let mut game = tablet.fresh();
    game.click("Daily puzzle").solve().click(TAKE).pause().click("Copy link").close();
    game.click("Ultimate puzzle").solve().click(TAKE).pause().click("Copy link");
    let link = |puzzle| format!("https://example.com/game/?puzzle={puzzle}&shop={LOOK}");
    let links = ["2027-03-01", "2027-03-01.ultimate"].map(|it| (Sending::Copy, link(it)));
    assert_eq!(*tablet.sent.borrow(), links);
}

#[test]
fn it_opens_that_day_s_puzzle_whatever_the_date_is_here() {
    for (link, control) in
        [("puzzle=2027-03-01", ""), ("puzzle=2027-3-1, Ultimate", "Ultimate puzzle")]
    {
        let mut sender = on(MONDAY + 63 * DAY).fresh();
        sender.click("Daily puzzle");
        if !control.is_empty() {
            sender.click(control);
        }
        let game = arriving(link, &MemoryStore::default());
        assert_eq!(game.free_squares(), sender.free_squares());
        assert!(game.shows("X to play and win in 2 moves") && game.shows("Today's puzzle"));
    }
}

#[test]
fn a_puzzle_s_link_that_cannot_be_read_says_which_word_is_wrong() {
    for (link, word) in [
        ("2027-02-29", "2027-02-29"),
        ("1969-12-31", "1969-12-31"),
        ("2027-03", "2027-03"),
        ("99999-01-01", "99999-01-01"),
        ("2027-03-01.classic", "classic"),
        ("2027-03-01.ultimate.55", "55"),
    ] {
        let game = arriving(&format!("puzzle={link}"), &MemoryStore::default());
        assert!(
            game.mentions(&format!("wrong word: “{word}”")) && game.mark_count() == 0,
            "{link}"
        );
    }
    assert!(arriving("puzzle=", &MemoryStore::default()).mentions("cut short"));
    assert!(arriving("puzzle=2028-02-29", &MemoryStore::default()).shows("Leave puzzle"));
}
