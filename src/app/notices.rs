//! Which message about a link, the save or the shop is on show.
//!
//! Each is worked out afresh from how things stand, so it goes when it stops being true. Dismissing
//! one hides it only until it has ended, or the next guest comes.

use crate::{
    game::ParseRoundError,
    save::{Autosave, SaveWarning},
    shop::ActiveShop,
    view::Alert,
};

#[derive(Default)]
pub struct Notices {
    /// Why the link that opened this page could not be read.
    pub link: Option<ParseRoundError>,
    dismissed: Vec<Alert>,
}

impl Notices {
    pub fn current(&self, autosave: Option<&Autosave>, shop: &ActiveShop) -> Option<Alert> {
        let mut alerts =
            self.link.clone().map(Alert::Link).into_iter().chain(all_true(autosave, shop));
        alerts.find(|alert| !self.dismissed.contains(alert))
    }

    pub fn dismiss(&mut self, alert: Alert, autosave: Option<&mut Autosave>) {
        match (alert, autosave) {
            (Alert::Save(SaveWarning::Notice(_)), Some(autosave)) => autosave.dismiss_notice(),
            (Alert::Link(_), _) => self.link = None,
            (alert, _) => self.dismissed.push(alert),
        }
    }

    /// Lets a dismissed notice be shown again if its cause has ended and later returns.
    pub fn forget_ended(&mut self, autosave: Option<&Autosave>, shop: &ActiveShop) {
        let still_true = all_true(autosave, shop);
        self.dismissed.retain(|alert| still_true.contains(alert));
    }

    /// The next guest is told what is still so, and not what happened to the last guest's game.
    pub fn clear(&mut self, autosave: Option<&mut Autosave>) {
        self.dismissed.clear();
        if let Some(autosave) = autosave {
            autosave.dismiss_notice();
        }
    }

    /// Whether [`Self::clear`] would change anything.
    pub fn need_clearing(&self, autosave: Option<&Autosave>) -> bool {
        !self.dismissed.is_empty() || autosave.and_then(Autosave::notice).is_some()
    }
}

/// Every alert that is true just now, the most pressing first.
fn all_true(autosave: Option<&Autosave>, shop: &ActiveShop) -> Vec<Alert> {
    let mut alerts = Vec::new();
    if let Some(autosave) = autosave {
        alerts.extend(autosave.warnings().map(Alert::Save));
    }
    alerts.extend(shop.problems().cloned().map(Alert::Shop));
    alerts
}
