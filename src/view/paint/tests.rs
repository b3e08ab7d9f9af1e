use egui::Color32;

use super::{
    colours::{Colours, rgb},
    palette::Palette,
    shop_colour::contrast,
};
use crate::{game::Mark, shop, ui::FocusRing};

#[test]
fn contrast_matches_known_ratios() {
    assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
    assert!((contrast(rgb(0x767676), Color32::WHITE) - 4.54).abs() < 0.01);
}

fn assert_legible(colour: Option<[u8; 3]>) {
    for is_dark in [false, true] {
        let Palette { page, card, band, chosen, accent, info, gold, steeping, focus_ring, .. } =
            Palette::new(colour, is_dark);
        let check = |ink, surface, least: f32| {
            let ratio = contrast(ink, surface);
            assert!(ratio >= least, "{ink:?} on {surface:?} is {ratio}:1 for {colour:?}");
        };
        let inks_on = |Colours { text, text_subdued, x, o, grid, .. }, surface| {
            [text, text_subdued].into_iter().for_each(|ink| check(ink, surface, 4.5));
            [x, o, grid].into_iter().for_each(|ink| check(ink, surface, 3.0));
        };
        let FocusRing { outer, inner, .. } = focus_ring;
        for colours in [page, card, band, chosen, accent, info, gold, steeping] {
            [colours.fill, colours.hover_fill(), colours.pressed]
                .into_iter()
                .for_each(|it| inks_on(colours, it));
            assert_ne!(colours.pressed, colours.fill);
            assert!(contrast(outer, colours.fill).max(contrast(inner, colours.fill)) >= 3.0);
        }
        for mark in [Mark::X, Mark::O] {
            [page, card].into_iter().for_each(|colours| inks_on(colours, colours.tint(mark)));
            [page, card, band, chosen]
                .into_iter()
                .for_each(|it| check(it.dimmed_mark(mark), it.fill, 3.0));
        }
        for mark in [Mark::X, Mark::O] {
            check(card.mark(mark), card.win, 3.0);
            check(card.dimmed_mark(mark), card.hover_fill(), 3.0);
        }
        [page, card].into_iter().for_each(|it| check(it.win_edge, it.fill, 3.0));
        // What is chosen, or stands out, must do so by more than its hue.
        check(chosen.fill, band.fill, 3.0);
        check(accent.fill, page.fill, 3.0);
        check(accent.fill, card.fill, 3.0);
        check(info.text_subdued, page.fill, 4.5);
        check(page.x, page.fill, 4.5);
    }
}

#[test]
fn any_shop_colour_gives_two_themes_that_keep_every_contrast() {
    assert_legible(None);
    let steps = || (0..=255).step_by(17);
    for red in steps() {
        for green in steps() {
            steps().for_each(|blue| assert_legible(Some([red, green, blue])));
        }
    }
}

#[test]
fn no_document_yields_a_palette_that_fails_contrast() {
    let mut rng = fastrand::Rng::with_seed(13);
    let mut coloured = 0;
    for _ in 0..3000 {
        let mut document = format!(r##"{{"colour": "#{:06x}"}}"##, rng.u32(..1 << 24)).into_bytes();
        if rng.bool() {
            let index = rng.usize(..document.len());
            document[index] = rng.u8(..);
        }
        let colour = shop::read(&document).unwrap_or_default().shop.colour;
        assert_legible(colour);
        coloured += usize::from(colour.is_some());
    }
    assert!((1400..2500).contains(&coloured), "{coloured}");
}

#[test]
fn a_colour_with_contrast_enough_is_the_band_s_own() {
    for hex in [0x23453A_u32, 0x1B2A5C, 0xF7D9E0, 0xB3261E] {
        let [_, colour @ ..] = hex.to_be_bytes();
        assert_eq!(Palette::new(Some(colour), false).band.fill, rgb(hex));
    }
}
