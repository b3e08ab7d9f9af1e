//! The fonts. The game's own hold Western European letters, and each language brings the rest of
//! its own. The browser or the system supplies anything else in a shop's names.

use std::{
    borrow::Cow,
    sync::{Arc, LazyLock},
};

use egui::{Context, FontData, FontDefinitions, FontFamily, FontId};
use include_dir::{Dir, include_dir};

use crate::language::Pack;

const OWN_FONTS: [&[u8]; 3] = [
    include_bytes!("../../../assets/fonts/AtkinsonHyperlegible-Regular.ttf"),
    include_bytes!("../../../assets/fonts/AtkinsonHyperlegible-Bold.ttf"),
    include_bytes!("../../../assets/fonts/Fraunces-SemiBold.ttf"),
];
/// Each holds only the letters of one language's name.
static NAME_FONTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/fonts/names");

/// Begins the name of each font and family, to keep them apart from a host program's.
const PREFIX: &str = "tic-tac-toe ";

static REGULAR: LazyLock<FontFamily> = LazyLock::new(|| family("regular"));
static BOLD: LazyLock<FontFamily> = LazyLock::new(|| family("bold"));
static DISPLAY: LazyLock<FontFamily> = LazyLock::new(|| family("display"));
static LANGUAGE_NAMES: LazyLock<FontFamily> = LazyLock::new(|| family("language names"));

fn family(name: &str) -> FontFamily {
    FontFamily::Name(format!("{PREFIX}{name}").into())
}

pub fn regular(size: f32) -> FontId {
    FontId::new(size, REGULAR.clone())
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, BOLD.clone())
}

/// For names, the status and numbers.
pub fn display(size: f32) -> FontId {
    FontId::new(size, DISPLAY.clone())
}

/// Bold, and able to name any language, even one that has not arrived.
pub fn language_names(size: f32) -> FontId {
    FontId::new(size, LANGUAGE_NAMES.clone())
}

pub struct Fonts {
    definitions: FontDefinitions,
    /// Whether egui has been given these, and not just an earlier language's.
    is_installed: bool,
}

impl Default for Fonts {
    fn default() -> Self {
        Self::with(&[])
    }
}

impl Fonts {
    /// The game's own fonts, and behind them those of each pack in turn.
    pub fn with(packs: &[Pack]) -> Self {
        let mut fonts = FontDefinitions::empty();
        fonts.families.clear();
        let mut add = |family: &FontFamily, name: String, font: Cow<'static, [u8]>| {
            let name = format!("{PREFIX}{name}");
            fonts.font_data.insert(
                name.clone(),
                Arc::new(match font {
                    Cow::Borrowed(bytes) => FontData::from_static(bytes),
                    Cow::Owned(bytes) => FontData::from_owned(bytes),
                }),
            );
            fonts.families.entry(family.clone()).or_default().push(name);
        };
        for (index, family) in [&*REGULAR, &BOLD, &DISPLAY].into_iter().enumerate() {
            add(family, format!("own {index}"), OWN_FONTS[index].into());
            for Pack { language, fonts: pack_fonts, .. } in packs {
                if let Some((index, font)) =
                    pack_fonts.iter().enumerate().take(index + 1).next_back()
                {
                    add(family, format!("{} {index}", language.tag()), font.clone());
                }
            }
        }
        add(&LANGUAGE_NAMES, "own 1".into(), OWN_FONTS[1].into());
        for (index, font) in NAME_FONTS.files().enumerate() {
            add(&LANGUAGE_NAMES, format!("name {index}"), font.contents().into());
        }
        Self { definitions: fonts, is_installed: false }
    }

    /// Whether egui can set text in these fonts now. A host program may replace them at any time.
    pub fn are_usable(&self, ctx: &Context) -> bool {
        self.is_installed && ctx.fonts(|fonts| fonts.definitions().families.contains_key(&REGULAR))
    }

    /// Adds these fonts to the host's. If the pass has already set text, they arrive in the next.
    pub fn install(&mut self, ctx: &Context) {
        let mut all = ctx.fonts(|fonts| fonts.definitions().clone());
        all.font_data.extend(self.definitions.font_data.clone());
        all.families.extend(self.definitions.families.clone());
        // A host with no fonts of its own could set no text at all.
        let default_family = all.families.entry(FontFamily::Proportional).or_default();
        if default_family.iter().all(|name| name.starts_with(PREFIX)) {
            default_family.clone_from(&self.definitions.families[&*REGULAR]);
        }
        let is_used = |name: &String| all.families.values().any(|fonts| fonts.contains(name));
        all.font_data.retain(|name, _| !name.starts_with(PREFIX) || is_used(name));
        let families = all.families.clone();
        ctx.set_fonts(all);
        self.is_installed = ctx.fonts(|fonts| fonts.definitions().families == families);
    }
}
