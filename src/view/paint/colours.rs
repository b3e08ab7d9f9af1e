//! The colours of one surface: its fill, and what can be read on that.

use egui::Color32;

use crate::{game::Mark, ui::PaintState};

/// A surface, and the colours that can be read on it.
#[derive(Clone, Copy)]
pub struct Colours {
    pub fill: Color32,
    /// The fill under a finger.
    pub pressed: Color32,
    /// An outline that carries no meaning.
    pub border: Color32,
    pub text: Color32,
    pub text_subdued: Color32,
    pub x: Color32,
    pub o: Color32,
    pub grid: Color32,
    /// The stroke through a winning line, and its edge.
    pub win: Color32,
    pub win_edge: Color32,
}

impl Colours {
    pub fn mark(&self, mark: Mark) -> Color32 {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// A paler mark, which still has enough contrast.
    pub fn dimmed_mark(&self, mark: Mark) -> Color32 {
        Self::dim(self.mark(mark), self.fill)
    }

    pub(super) fn dim(colour: Color32, fill: Color32) -> Color32 {
        colour.lerp_to_gamma(fill, 0.22)
    }

    /// The fill with a little of a side's colour in it. Text must still show on it.
    pub fn tint(&self, mark: Mark) -> Color32 {
        // A dark colour would only grey the fill, so it is brightened first.
        self.fill.lerp_to_gamma(brightened(self.mark(mark)), 0.15)
    }

    /// Between the fill and the fill when pressed.
    pub fn hover_fill(&self) -> Color32 {
        self.fill.lerp_to_gamma(self.pressed, 0.5)
    }

    /// The fill under a finger, under the mouse, or left alone.
    pub fn fill_for(&self, state: PaintState) -> Color32 {
        match state {
            PaintState { pressed: true, .. } => self.pressed,
            PaintState { hovered: true, .. } => self.hover_fill(),
            _ => self.fill,
        }
    }

    /// The same text and marks, on another background.
    pub(super) const fn on(self, fill: u32, pressed: u32, border: u32) -> Self {
        Self { fill: rgb(fill), pressed: rgb(pressed), border: rgb(border), ..self }
    }
}

/// Dark text and marks on a light fill.
pub(super) const LIGHT: Colours = Colours {
    fill: rgb(0xFFFBF2),
    pressed: rgb(0xE6D7B9),
    border: rgb(0xCDB994),
    text: rgb(0x33281E),
    text_subdued: rgb(0x665643),
    x: rgb(0xA63820),
    o: rgb(0x17635E),
    grid: rgb(0x85725A),
    win: rgb(0xF6CF63),
    win_edge: rgb(0xA87A12),
};

/// Light text and marks on a dark fill.
pub(super) const DARK: Colours = Colours {
    fill: rgb(0x2B241E),
    pressed: rgb(0x463B30),
    border: rgb(0x5A4C3D),
    text: rgb(0xEFE4D0),
    text_subdued: rgb(0xBDAD96),
    x: rgb(0xF29776),
    o: rgb(0x6FC7BA),
    grid: rgb(0x9A8872),
    win: rgb(0x6E5212),
    win_edge: rgb(0xE0B04A),
};

pub const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

/// Brightens a dark colour and keeps its saturation, which blending with white would lose.
pub(super) fn brightened(colour: Color32) -> Color32 {
    let [red, green, blue, _] = colour.to_array();
    let gain = (200.0 / f32::from(red.max(green).max(blue).max(1))).max(1.0);
    let [red, green, blue] = [red, green, blue].map(|it| (f32::from(it) * gain) as u8);
    Color32::from_rgb(red, green, blue)
}
