//! The languages that a build holds: natively all of them, and on the page only English.

use super::{Language, Pack};

impl Pack {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn embedded(language: Language) -> Option<Self> {
        use include_dir::{Dir, include_dir};
        static CATALOGUES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");
        static FONTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/fonts/languages");

        let tag = language.tag();
        let catalogue = CATALOGUES.get_file(format!("{tag}.ftl"))?.contents_utf8()?.into();
        let fonts = (1..).map_while(|number| FONTS.get_file(format!("{tag}.{number}.ttf")));
        Some(Self { language, catalogue, fonts: fonts.map(|it| it.contents().into()).collect() })
    }

    /// English needs nothing that the game does not already have.
    #[cfg(target_arch = "wasm32")]
    pub fn embedded(language: Language) -> Option<Self> {
        if language == Language::default() { Some(Self::default()) } else { None }
    }
}
