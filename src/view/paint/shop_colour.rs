//! Makes the band and the accent out of any colour, changing it only as far as contrast needs.

use egui::{Color32, Rgba};

use super::colours::{Colours, DARK, LIGHT, brightened};

/// The colour of a shop that names none.
pub const TEA_GREEN: [u8; 3] = [0x23, 0x45, 0x3A];
/// Contrast ratios a little above WCAG's 4.5 and 3, so that rounding cannot fall below those.
const TEXT_CONTRAST: f32 = 4.6;
const LINE_CONTRAST: f32 = 3.1;
/// The band's highest luminance in the dark theme.
const MAX_DARK_LUMINANCE: f32 = 0.03;

/// The colours of a band made from `colour`, and whether it is dark, with light text.
pub fn band(colour: Color32, is_dark_theme: bool) -> (Colours, bool) {
    let colour = blend_until(colour, Color32::BLACK, |it| {
        !is_dark_theme || luminance(it) <= MAX_DARK_LUMINANCE
    });
    // Light text on a darkened colour looks better than dark text on a lightened one.
    let is_dark = contrast(colour, LIGHT.fill) * 1.25 >= contrast(colour, LIGHT.text);
    (surface(colour, is_dark), is_dark)
}

/// The colours of a surface that stands out from the theme's page and cards.
pub fn accent(colour: Color32, is_dark_theme: bool) -> Colours {
    let fill = if is_dark_theme {
        blend_until(brightened(colour), Color32::WHITE, |it| contrast(it, DARK.fill) >= 7.5)
    } else {
        blend_until(colour, Color32::BLACK, |it| contrast(it, LIGHT.fill) >= 5.5)
    };
    Colours { border: fill.lerp_to_gamma(Color32::BLACK, 0.45), ..surface(fill, !is_dark_theme) }
}

/// A patch on the band, which stands out from it a little.
pub fn patch(band: Colours, is_band_dark: bool) -> Colours {
    surface(band.fill.lerp_to_gamma(band.text, 0.12), is_band_dark)
}

fn surface(colour: Color32, is_dark: bool) -> Colours {
    let (base, text, towards, away) = if is_dark {
        (DARK, LIGHT.fill, Color32::WHITE, Color32::BLACK)
    } else {
        (LIGHT, LIGHT.text, Color32::BLACK, Color32::WHITE)
    };
    let fill = blend_until(colour, away, |it| contrast(it, text) >= TEXT_CONTRAST);
    // A pressed fill moves towards the text's colour, unless there is no contrast to spare.
    let nearer = fill.lerp_to_gamma(text, 0.1);
    let pressed = if contrast(nearer, text) >= TEXT_CONTRAST {
        nearer
    } else {
        fill.lerp_to_gamma(away, 0.22)
    };
    let legible = |foreground, least: f32| {
        blend_until(foreground, towards, |it| {
            contrast(it, fill).min(contrast(it, pressed)) >= least
        })
    };
    let mark = |foreground| {
        blend_until(legible(foreground, LINE_CONTRAST), towards, |it| {
            contrast(Colours::dim(it, fill), fill) >= LINE_CONTRAST
        })
    };
    Colours {
        fill,
        pressed,
        border: fill.lerp_to_gamma(text, 0.36),
        text,
        text_subdued: legible(text.lerp_to_gamma(fill, 0.16), TEXT_CONTRAST),
        x: mark(base.x),
        o: mark(base.o),
        grid: legible(text.lerp_to_gamma(fill, 0.4), LINE_CONTRAST),
        ..base
    }
}

/// The first blend from `start` towards `end` that passes the test, or else `end`.
fn blend_until(start: Color32, end: Color32, is_enough: impl Fn(Color32) -> bool) -> Color32 {
    let mut blends = (0..50_u8).map(|step| start.lerp_to_gamma(end, f32::from(step) / 50.0));
    blends.find(|&colour| is_enough(colour)).unwrap_or(end)
}

/// WCAG 2's contrast ratio.
pub(super) fn contrast(first: Color32, second: Color32) -> f32 {
    let [first, second] = [first, second].map(|colour| luminance(colour) + 0.05);
    first.max(second) / first.min(second)
}

fn luminance(colour: Color32) -> f32 {
    let linear = Rgba::from(colour);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}
