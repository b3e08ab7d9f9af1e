//! Keeps the screen in the table's language, or in the last one while its files are still loading.

use super::Platform;
use crate::{language::Language, view::View};

pub struct Languages {
    /// It takes the place of the shop's.
    pub of_host: Option<Language>,
    /// The languages whose fonts the shop's own names need.
    pub for_shop_names: Vec<Language>,
    /// The languages given to the view: the one on screen, and then those used only for their
    /// fonts.
    in_use: Vec<Language>,
}

impl Default for Languages {
    fn default() -> Self {
        Self { of_host: None, for_shop_names: Vec::new(), in_use: vec![Language::default()] }
    }
}

impl Languages {
    pub fn update(&mut self, wanted: Language, platform: &mut dyn Platform, view: &mut View) {
        view.check_missing(|language| platform.has_language(language));
        let spoken = if platform.has_language(wanted) { wanted } else { self.in_use[0] };
        let mut in_use = vec![spoken];
        in_use.extend(
            self.for_shop_names.iter().filter(|&&it| it != spoken && platform.has_language(it)),
        );
        if in_use != self.in_use {
            let packs: Vec<_> =
                in_use.iter().filter_map(|&it| platform.language_pack(it)).collect();
            view.set_languages(&packs);
            platform.set_title(view.title());
            self.in_use = in_use;
        }
    }
}
