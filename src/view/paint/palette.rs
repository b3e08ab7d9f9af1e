//! The light and dark themes: the colours of each kind of surface.

use egui::Color32;

use super::{
    colours::{Colours, DARK, LIGHT, rgb},
    shop_colour,
};
use crate::{ui::FocusRing, view::sizes::ROUNDING};

#[derive(Clone, Copy)]
pub struct Palette {
    /// The page. `assets/web` repeats some of these for the moments before the app runs.
    pub page: Colours,
    /// The board, buttons and dialogs.
    pub card: Colours,
    /// The band, which is the strip in the shop's colour that holds the title and the choice of
    /// game.
    pub band: Colours,
    /// The chosen option on the band.
    pub chosen: Colours,
    /// The one button, or chosen option, that stands out from the page or a card.
    pub accent: Colours,
    /// A starred square, and a notice.
    pub info: Colours,
    /// A tea that is ready, and the buttons on that.
    pub gold: Colours,
    pub on_gold: Colours,
    /// A tea that is steeping.
    pub steeping: Colours,
    pub focus_ring: FocusRing,
    pub scrim: Color32,
}

impl Palette {
    pub fn new(shop_colour: Option<[u8; 3]>, is_dark: bool) -> Self {
        let [red, green, blue] = shop_colour.unwrap_or(shop_colour::TEA_GREEN);
        let colour = Color32::from_rgb(red, green, blue);
        let (band, is_band_dark) = shop_colour::band(colour, is_dark);
        let accent = shop_colour::accent(colour, is_dark);
        let gold = Colours {
            text_subdued: rgb(0x4F3B14),
            x: LIGHT.text,
            o: LIGHT.text,
            grid: LIGHT.text,
            ..LIGHT.on(0xF2C35B, 0xDDA93A, 0xB88618)
        };
        let on_gold = Colours { border: gold.border, ..LIGHT };
        let steeping = shop_colour::patch(band, is_band_dark);
        let ring =
            |outer, inner| FocusRing { outer: rgb(outer), inner: rgb(inner), rounding: ROUNDING };
        if is_dark {
            Self {
                page: DARK.on(0x1D1814, 0x352C24, 0x3A3129),
                card: DARK,
                band,
                chosen: LIGHT.on(0xEFE4D0, 0xE6D7B9, 0xCDB994),
                accent,
                info: Colours {
                    text_subdued: rgb(0xEBBD60),
                    ..DARK.on(0x3A2E17, 0x46381B, 0x9C7A2E)
                },
                gold,
                on_gold,
                steeping,
                focus_ring: ring(0x9CC2FF, 0x1D1814),
                scrim: Color32::from_black_alpha(170),
            }
        } else {
            Self {
                page: LIGHT.on(0xF3EAD8, 0xE6D7B9, 0xDDCFB4),
                card: LIGHT,
                band,
                chosen: if is_band_dark { LIGHT } else { DARK },
                accent,
                info: Colours {
                    text_subdued: rgb(0x7D4F00),
                    ..LIGHT.on(0xFAE8BC, 0xEFD79D, 0xC9962B)
                },
                gold,
                on_gold,
                steeping,
                focus_ring: ring(0x123C8C, 0xFFFBF2),
                scrim: Color32::from_rgba_premultiplied(24, 17, 10, 140),
            }
        }
    }
}
