//! The sizes that the screen is made of, in layout units.

/// The side of the smallest control.
pub const TOUCH: f32 = 44.0;
/// The height of a button, and of one that is the thing to do next in a column of them.
pub const BUTTON: f32 = 52.0;
pub const LARGE_BUTTON: f32 = 84.0;
pub const ICON: f32 = 22.0;
/// The corner radius of controls, and of dialogs.
pub const ROUNDING: f32 = 14.0;
pub const LARGE_ROUNDING: f32 = 24.0;

/// Between things that belong together, between groups of them, and between columns.
pub const GAP: f32 = 6.0;
pub const MARGIN: f32 = 12.0;
pub const GUTTER: f32 = 20.0;

/// Sizes of type. Nothing is smaller than the first.
pub const SMALL: f32 = 16.0;
pub const BODY: f32 = 18.0;
pub const FIGURES: f32 = 22.0;
pub const TITLE: f32 = 28.0;
pub const HEADLINE: f32 = 38.0;

/// The band along the top of an upright screen, and the one along its foot.
pub const HEADER: f32 = 56.0;
pub const FOOT_ROW: f32 = 46.0;
pub const FOOT: f32 = 2.0 * FOOT_ROW + GAP + 2.0 * FOOT_PADDING;
pub const FOOT_PADDING: f32 = 8.0;

/// How far the board's rim lies outside its squares, and the room kept empty around those.
pub const RIM: f32 = 3.0;
pub const CLEARANCE: f32 = 8.0;
/// A row that holds only the score.
pub const SCORE_ROW: f32 = 28.0;
/// The width of a puzzle's seven days.
pub const WEEK: f32 = 7.0 * TOUCH;
/// The width of a whole classic history, and the way to the earlier games.
pub const HISTORY: f32 = 11.0 * TOUCH + GAP;
