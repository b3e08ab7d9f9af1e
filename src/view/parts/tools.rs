//! The buttons that open dialogs.

use super::controls::{Button, Form};
use crate::view::{
    id::{Command, Dialog, Id, Node},
    paint::{Colours, Icon},
    scene::Scene,
    sizes::TOUCH,
};

pub const ALL: [Dialog; 5] =
    [Dialog::TakeAway, Dialog::Tea, Dialog::HowToPlay, Dialog::Language, Dialog::Settings];

/// Those in a phone's header, and those in its sheet. The first give way to any news.
pub fn on_phone(has_news: bool) -> [&'static [Dialog]; 2] {
    match has_news {
        true => [&[], &ALL],
        false => [
            &[Dialog::TakeAway, Dialog::Tea, Dialog::Settings],
            &[Dialog::HowToPlay, Dialog::Language],
        ],
    }
}

/// The button for a dialog, unless the shop hides it or it would be empty.
pub fn opener<'a>(scene: &'a Scene<'a>, dialog: Dialog) -> Option<Button<'a>> {
    let (table, policy) = (scene.table, scene.table.policy());
    let (message, icon) = match dialog {
        Dialog::Tea if !policy.offers_tea => return None,
        Dialog::Settings if !policy.offers_settings => return None,
        Dialog::Language if !scene.platform_info.has_languages => return None,
        Dialog::EarlierGames if table.games().earlier().entries().is_empty() => return None,
        Dialog::TakeAway if scene.guest_address.and(table.link()).is_none() => {
            return None;
        }
        Dialog::TakeAway => ("take", Icon::ToPhone),
        Dialog::Tea => ("tea-timer", Icon::Cup),
        Dialog::Settings => ("settings", Icon::Sliders),
        Dialog::EarlierGames => ("earlier-games", Icon::Boards),
        Dialog::ConfirmReset => ("reset-scores", Icon::Bin),
        Dialog::HowToPlay => ("how-to-play", Icon::QuestionMark),
        Dialog::Language => ("language", Icon::Globe),
        Dialog::Choices => ("to-choices", Icon::Down),
        Dialog::News => ("news", Icon::Down),
    };
    let button = Button::new(scene, Id::Opener(dialog), message, Command::Open(dialog)).icon(icon);
    Some(button.element(|it| it.enabled(dialog != Dialog::Tea || table.can_start_tea())))
}

/// A row of them, with no words and no background.
pub fn icons(scene: &Scene, surface: Colours, dialogs: &[Dialog]) -> Node {
    // A place is kept for the one that comes with the first move, so that nothing else shifts.
    let may_come = scene.guest_address.is_some() && scene.table.policy().offers_taking;
    Node::row(dialogs.iter().filter_map(|&dialog| match opener(scene, dialog) {
        Some(button) => Some(button.flat(surface).form(Form::Icon).node()),
        None => (dialog == Dialog::TakeAway && may_come).then(|| Node::picture(TOUCH, |_, _| {})),
    }))
}
