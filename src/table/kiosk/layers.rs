//! Settings as layers of choices: the game's defaults, then the owner's, the shop's and the guest's.

use super::settings::{Choices, Setting, Settings};

/// The two layers that are chosen at the table. The shop's is in its document.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layers {
    owner: Choices,
    guest: Choices,
}

impl Layers {
    /// Whoever turns kiosk mode on is the owner, so all that they have chosen outlasts a clear.
    /// Turning it off undoes that one choice, so that no later clear brings it back.
    pub fn new(owner: Choices, guest: Choices) -> Self {
        match guest.kiosk_mode {
            Some(true) => Self { owner: guest.over(owner), guest: Choices::default() },
            Some(false) => Self {
                owner: Choices { kiosk_mode: None, ..owner },
                guest: Choices { kiosk_mode: None, ..guest },
            },
            None => Self { owner, guest },
        }
    }

    pub fn owner(self) -> Choices {
        self.owner
    }

    pub fn guest(self) -> Choices {
        self.guest
    }

    pub fn settings(self, shop: Choices) -> Settings {
        self.guest.over(shop).over(self.owner).settings()
    }

    pub fn choose(&mut self, setting: Setting) {
        self.guest.choose(setting);
        *self = Self::new(self.owner, self.guest);
    }

    pub fn after_clear(self) -> Self {
        Self { guest: Choices::default(), ..self }
    }
}
