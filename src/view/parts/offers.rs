//! The buttons of the moment, as a row under the board or a column beside it.

use egui::vec2;

use super::controls::{Button, Form};
use crate::{
    game::{Rules, Seat},
    table::{Offer, Standing},
    view::{
        id::{Element, Id, Node},
        paint::{Icon, bold, emblem},
        scene::Scene,
        sizes::{BODY, BUTTON, GAP, ICON, LARGE_BUTTON, SMALL, TOUCH},
    },
};

/// The forms to try in a row: for the buttons whose icons every guest knows, and for the others.
const ROW_FORMS: [[Form; 2]; 5] = [
    [Form::Beside, Form::Beside],
    [Form::Above, Form::Above],
    [Form::Icon, Form::Above],
    [Form::Icon, Form::Words],
    [Form::Icon, Form::Icon],
];
const COLUMN_FORMS: [Form; 4] = [Form::Leading, Form::Above, Form::Words, Form::Icon];
/// In a row, the thing to do next is this many times as wide as another button.
const FOREMOST_SHARES: f32 = 1.8;
const COLUMN_GAP: f32 = 8.0;
/// The height of five buttons.
pub const FULL_COLUMN: f32 = 5.0 * BUTTON + 4.0 * COLUMN_GAP;

pub fn row(scene: &Scene, seat: Seat) -> Node {
    let row = scene.first_to_fit(vec2(scene.plan.column, BUTTON), &ROW_FORMS, |[known, other]| {
        let buttons = scene.message.offers.iter().map(|&(offer, standing)| {
            let is_known =
                matches!(offer, Offer::Undo | Offer::Restart | Offer::Hint | Offer::Review);
            let form = if is_known { known } else { other };
            let shares = if standing == Standing::Foremost { FOREMOST_SHARES } else { 1.0 };
            button(scene, (offer, standing), seat, form).node().flex_1().grow_by(shares)
        });
        Node::row(buttons).gap(GAP).flex_wrap()
    });
    row.min_height(BUTTON)
}

pub fn column(scene: &Scene, seat: Seat) -> Node {
    let buttons = scene.message.offers.iter().map(|&(offer, standing)| {
        let (height, size) = match standing {
            Standing::Foremost => (LARGE_BUTTON, BODY),
            _ => (BUTTON, SMALL),
        };
        let node = scene.first_to_fit(vec2(scene.plan.side, height), &COLUMN_FORMS, |form| {
            button(scene, (offer, standing), seat, form).font(bold(size)).node()
        });
        node.flex_basis(height).min_height(TOUCH)
    });
    Node::column(buttons).gap(COLUMN_GAP)
}

pub fn button<'a>(
    scene: &'a Scene<'a>,
    (offer, standing): (Offer, Standing),
    seat: Seat,
    form: Form,
) -> Button<'a> {
    let (message, icon) = match offer {
        Offer::Undo => ("undo", Icon::Undo),
        Offer::TakeBack => ("take-back", Icon::Undo),
        Offer::Restart => ("restart", Icon::Restart),
        Offer::Hint => ("hint", Icon::Bulb),
        Offer::Review => ("review", Icon::Magnifier),
        Offer::Stay => ("stay", Icon::Pause),
        Offer::BackToLatest => ("back-to-latest", Icon::SkipToEnd),
        Offer::BringBack => ("bring-back", Icon::Redo),
        Offer::ShowMe => ("show-me", Icon::Play),
        Offer::TryAgain => ("try-again", Icon::Restart),
        Offer::NextTurningPoint => ("next-turning-point", Icon::Forward),
        Offer::NextLevel(_) => ("next-level", Icon::Up),
        Offer::EasierLevel(_) => ("easier-level", Icon::Down),
        Offer::LeavePuzzle => ("leave-puzzle", Icon::Exit),
        Offer::TodaysPuzzle => ("todays-puzzle", Icon::Sun),
        Offer::AnotherPuzzle => ("another-puzzle", Icon::Star),
        Offer::PuzzleIn(Rules::Ultimate) => ("ultimate-puzzle", Icon::Star),
        Offer::PuzzleIn(_) => ("three-marks-puzzle", Icon::Star),
        Offer::KeepPlaying => ("keep-playing", Icon::Tick),
    };
    let (words, palette) = (scene.words, scene.palette);
    let kept = scene.table.games().on_offer().filter(|_| offer == Offer::BringBack);
    let button = Button::new(scene, Id::offer(offer, seat), message, offer.action());
    let button = button.icon(icon).form(form).element(|element| Element {
        enabled: standing != Standing::Disabled,
        counts_once: kept.is_some() || matches!(offer, Offer::PuzzleIn(_)),
        is_touch_only: seat == Seat::Far,
        ..element
    });
    let button = match (kept, offer) {
        (Some(game), _) => button.element(|it| it.described(&words.game(game.summary()).name)),
        (_, Offer::PuzzleIn(rules)) => button.picture(move |_| emblem(rules, ICON)),
        _ => button,
    };
    let has_short_name =
        matches!(offer, Offer::BackToLatest | Offer::NextTurningPoint | Offer::LeavePuzzle);
    let is_tight = matches!(form, Form::Above | Form::Words);
    let button =
        if has_short_name && is_tight { button.saying(words.short(message)) } else { button };
    button.raised(if standing == Standing::Foremost { palette.accent } else { palette.card })
}
