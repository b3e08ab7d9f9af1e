//! Kiosk mode: who has locked it on, the settings that it goes back to, and its idle clock.

use super::{
    idle_clock::IdleClock,
    policy::{ShopPolicy, ShopSource},
    settings::{Setting, Settings},
};

pub struct Kiosk {
    /// By the page's address or the command line, whatever the shop says.
    is_locked_by_flag: bool,
    is_locked_by_shop: bool,
    /// `None` at a table that is not a kiosk and has never been locked.
    baseline: Option<KioskBaseline>,
    /// The owner's settings, while only `shop.json` locks the table or since it went missing.
    /// Whoever has the table while that file is away may be a guest.
    shop_json_settings: Option<Settings>,
    pub idle_clock: IdleClock,
}

/// What a kiosk keeps from one guest to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KioskBaseline {
    /// The owner's settings, which a clear restores.
    pub settings: Settings,
    /// Guests meet this table under a lock, so whoever has it without one is its owner.
    pub uses_lock: bool,
}

impl Kiosk {
    pub fn new(is_locked_by_flag: bool, policy: &ShopPolicy) -> Self {
        let mut kiosk = Self {
            is_locked_by_flag,
            is_locked_by_shop: policy.is_locked,
            baseline: None,
            shop_json_settings: None,
            idle_clock: IdleClock::new(policy.idle_timeout),
        };
        kiosk.update_baseline(Settings::default());
        kiosk
    }

    pub fn set_policy(&mut self, policy: &ShopPolicy) {
        self.is_locked_by_shop = policy.is_locked;
        self.idle_clock.idle_timeout = policy.idle_timeout;
    }

    /// Takes the owner's saved settings, and brings them and the table's from the shop's old
    /// defaults to those of `policy`.
    pub fn load(
        &mut self,
        baseline: Option<KioskBaseline>,
        shop_json_settings: Option<Settings>,
        settings: &mut Settings,
        old_defaults: Settings,
        policy: &ShopPolicy,
    ) {
        self.baseline = baseline;
        self.shop_json_settings = shop_json_settings;
        let new_defaults = policy.shop_defaults().settings;
        if old_defaults != new_defaults {
            if let Some(baseline) = &mut self.baseline {
                let not_a_guests_choice = [old_defaults, baseline.settings];
                baseline.settings.update_defaults(&[old_defaults], new_defaults);
                let after_clear = policy.override_settings(baseline.settings);
                settings.update_defaults(&not_a_guests_choice, after_clear);
            } else {
                settings.update_defaults(&[old_defaults], new_defaults);
            }
            if let Some(owners) = &mut self.shop_json_settings {
                owners.update_defaults(&[old_defaults], new_defaults);
            }
        }
        if policy.source == ShopSource::ShopJson {
            self.undo_changes_made_without_shop_json(settings, policy);
        }
        self.update_baseline(*settings);
        self.update_shop_json_settings(policy);
    }

    pub fn is_locked(&self) -> bool {
        self.is_locked_by_flag || self.is_locked_by_shop
    }

    pub fn baseline(&self) -> Option<KioskBaseline> {
        self.baseline
    }

    pub fn shop_json_settings(&self) -> Option<Settings> {
        self.shop_json_settings
    }

    /// Changes a setting until the next clear or, if it is the owner who asks, for good.
    pub fn change_setting(&mut self, settings: &mut Settings, setting: Setting) {
        let is_locked = self.is_locked();
        if setting == Setting::Kiosk(true) && !settings.kiosk_mode {
            self.baseline = None;
        } else if let Some(baseline) = &mut self.baseline
            && baseline.uses_lock
            && !is_locked
        {
            baseline.settings.set(setting);
        }
        settings.set(setting);
        self.update_baseline(*settings);
    }

    /// The settings that the next guest should find.
    pub fn settings_after_clear(&self, current: Settings, policy: &ShopPolicy) -> Settings {
        policy.override_settings(self.baseline.map_or(current, |baseline| baseline.settings))
    }

    fn undo_changes_made_without_shop_json(
        &mut self,
        settings: &mut Settings,
        policy: &ShopPolicy,
    ) {
        let Some(owners) = self.shop_json_settings else { return };
        let as_locked = Some(KioskBaseline { settings: owners, uses_lock: true });
        if self.baseline != as_locked {
            self.baseline = as_locked;
            *settings = policy.override_settings(owners);
        }
    }

    /// Any other lock, or a document that lifts this one, shows that the owner has moved on.
    fn update_shop_json_settings(&mut self, policy: &ShopPolicy) {
        self.shop_json_settings = match policy.source {
            _ if self.is_locked_by_flag => None,
            ShopSource::ShopJson if policy.is_locked => self.baseline.map(|it| it.settings),
            ShopSource::ShopJson | ShopSource::Named => None,
            ShopSource::Nowhere => self.shop_json_settings,
        };
    }

    /// The baseline begins with kiosk mode and ends with it, but outlasts a lock being left off.
    fn update_baseline(&mut self, settings: Settings) {
        let mut baseline = self.baseline.unwrap_or(KioskBaseline { settings, uses_lock: false });
        baseline.uses_lock |= self.is_locked();
        self.baseline =
            if baseline.uses_lock || settings.kiosk_mode { Some(baseline) } else { None };
    }
}
