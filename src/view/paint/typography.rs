//! The embedded fonts and the sizes they are used at. They hold printable ASCII only.

use std::sync::{Arc, LazyLock};

use egui::{FontData, FontDefinitions, FontFamily, FontId};

static BOLD: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));
static DISPLAY: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("display".into()));

#[derive(Clone, Copy)]
pub enum Type {
    Small,
    SmallBold,
    Body,
    BodyBold,
    /// With a slashed zero, which cannot be taken for an O.
    Number,
    Display(f32),
}

impl Type {
    pub fn font(self, scale: f32) -> FontId {
        let (size, family) = match self {
            Self::Small => (16.0, FontFamily::Proportional),
            Self::SmallBold => (16.0, BOLD.clone()),
            Self::Body => (17.5, FontFamily::Proportional),
            Self::BodyBold => (18.0, BOLD.clone()),
            Self::Number => (23.0, BOLD.clone()),
            Self::Display(size) => (size, DISPLAY.clone()),
        };
        FontId::new(size * scale, family)
    }
}

pub fn fonts() -> FontDefinitions {
    let regular = include_bytes!("../../../assets/fonts/AtkinsonHyperlegible-Regular.ttf");
    let bold = include_bytes!("../../../assets/fonts/AtkinsonHyperlegible-Bold.ttf");
    let display = include_bytes!("../../../assets/fonts/Fraunces-SemiBold.ttf");
    let mut fonts = FontDefinitions::empty();
    let mut add = |name: &str, family, data| {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(data)));
        fonts.families.insert(family, vec![name.into()]);
    };
    add("regular", FontFamily::Proportional, regular);
    add("bold", BOLD.clone(), bold);
    add("display", DISPLAY.clone(), display);
    fonts
}
