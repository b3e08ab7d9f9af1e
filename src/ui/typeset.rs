//! Measures text and breaks it into lines.
//!
//! Layout asks about the same text at many widths, so words are measured once and remembered.

use std::{cell::RefCell, collections::HashMap, ops::Range};

use egui::{Align, Color32, Context, FontId, Pos2, Rect, Vec2, pos2, vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    bidi::{self, plain},
    words::{SPACES, words},
};

/// From one line to the next, as a multiple of the type's size.
const LEADING: f32 = 1.22;
/// The same for the scripts from Arabic to Thai and beyond, whose marks reach higher and lower.
const TALL_LEADING: f32 = 1.48;
const TALL_SCRIPTS: Range<char> = '\u{600}'..'\u{10a0}';
const ARABIC: Range<char> = '\u{600}'..'\u{700}';
const CYRILLIC: Range<char> = '\u{400}'..'\u{500}';
/// Scripts that hang lower in their lines than the others, and by what share of the type's size.
const LOW_SCRIPTS: [(Range<char>, f32); 2] = [(ARABIC, 0.11), (CYRILLIC, 0.04)];
/// Text that shrinks to fit stops here.
const SMALLEST: f32 = 16.0;
/// The most word widths to cache. Scores and clocks keep bringing new words.
const MOST_WORDS: usize = 1000;

#[derive(Clone)]
pub struct Text {
    pub words: String,
    pub font: FontId,
    pub colour: Color32,
    pub align: Align,
    /// Stays on one line, in smaller type if need be.
    pub shrinks: bool,
    /// A word wider than this may be cut between letters.
    pub widest_word: f32,
}

impl Text {
    pub fn new(words: impl Into<String>, font: FontId, colour: Color32) -> Self {
        let (words, align, widest_word) = (words.into(), Align::LEFT, f32::INFINITY);
        Self { words, font, colour, align, shrinks: false, widest_word }
    }

    pub fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub fn shrinking(self) -> Self {
        Self { shrinks: true, ..self }
    }

    pub fn splitting_at(self, widest_word: f32) -> Self {
        Self { widest_word, ..self }
    }

    pub fn line_height(&self) -> f32 {
        (self.font.size * if self.uses(TALL_SCRIPTS) { TALL_LEADING } else { LEADING }).round()
    }

    fn uses(&self, script: Range<char>) -> bool {
        self.words.chars().any(|letter| script.contains(&letter))
    }
}

/// One line, ready to paint.
pub struct Line {
    /// From left to right.
    pub fragments: Vec<String>,
    pub font: FontId,
    pub colour: Color32,
    pub align: Align,
    /// The point that the line is aligned to, halfway up its height.
    pub anchor: Pos2,
}

/// A text, cut at every place where a line may end.
pub(super) struct Measured {
    text: Text,
    pieces: Vec<Piece>,
    is_right_to_left: bool,
}

struct Piece {
    bytes: Range<usize>,
    width: f32,
    /// The width of the space before it.
    gap: f32,
    /// A line should not begin with this piece, if that can be avoided.
    is_tied: bool,
}

pub struct Typesetter {
    ctx: Context,
    /// Points in a layout unit.
    scale: f32,
    is_right_to_left: bool,
    widths: RefCell<HashMap<u64, f32>>,
}

impl Typesetter {
    pub fn new(ctx: Context, scale: f32, is_right_to_left: bool) -> Self {
        Self { ctx, scale, is_right_to_left, widths: RefCell::default() }
    }

    pub fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }

    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// The room that a text takes when it may be no wider than this.
    pub fn size(&self, text: &Text, width: f32) -> Vec2 {
        self.measure(text.clone()).size(width)
    }

    pub(super) fn measure(&self, text: Text) -> Measured {
        let space = self.width(" ", &text.font);
        let mut pieces = Vec::new();
        for bytes in words(&text.words) {
            let (start, word) = (bytes.start, &text.words[bytes.clone()]);
            let before = text.words[..start].chars().next_back().filter(|it| SPACES.contains(it));
            let (space, is_tied) = before.map_or((0.0, false), |it| (space, it != ' '));
            let width = self.width(word, &text.font);
            if width > text.widest_word {
                let letters = word.grapheme_indices(true);
                let sum: f32 = letters.clone().map(|(_, it)| self.width(it, &text.font)).sum();
                pieces.extend(letters.map(|(at, letter)| Piece {
                    bytes: start + at..start + at + letter.len(),
                    // Kerned or joined, the letters are narrower than they are alone.
                    width: self.width(letter, &text.font) * width / sum.max(1.0),
                    gap: if at == 0 { space } else { 0.0 },
                    is_tied: at > 0,
                }));
            } else {
                pieces.push(Piece { bytes, width, gap: space, is_tied });
            }
        }
        Measured { text, pieces, is_right_to_left: self.is_right_to_left }
    }

    fn width(&self, word: &str, font: &FontId) -> f32 {
        let mut widths = self.widths.borrow_mut();
        if widths.len() > MOST_WORDS {
            widths.clear();
        }
        *widths.entry(egui::util::hash((word, font))).or_insert_with(|| {
            let font = FontId::new(font.size * self.scale, font.family.clone());
            let galley =
                self.ctx.fonts_mut(|it| it.layout_no_wrap(plain(word), font, Color32::RED));
            galley.intrinsic_size().x / self.scale
        })
    }
}

impl Measured {
    /// The text's size when wrapped to `width`. A piece is never broken, so the result may be
    /// wider.
    pub fn size(&self, width: f32) -> Vec2 {
        let whole = span(&self.pieces);
        let (lines, widest) = if self.text.shrinks {
            (1, width.min(whole).max(whole * (SMALLEST / self.text.font.size).min(1.0)))
        } else {
            let lines = self.lines(width, false).map(span);
            lines.fold((0, 0.0), |(count, widest), line| (count + 1, line.max(widest)))
        };
        vec2(widest.ceil(), lines as f32 * self.text.line_height())
    }

    /// Breaks the text into lines, centred vertically in `rect`.
    pub fn set(&self, rect: Rect, is_mirrored: bool) -> Vec<Line> {
        let Text { ref words, ref font, colour, align, shrinks, .. } = self.text;
        let align = match align {
            Align::LEFT if is_mirrored => Align::RIGHT,
            Align::RIGHT if is_mirrored => Align::LEFT,
            _ => align,
        };
        let mut font = font.clone();
        let lines = if shrinks {
            let fitted = font.size * (rect.width() + 0.5) / span(&self.pieces);
            font.size = font.size.min(fitted.floor().max(SMALLEST));
            vec![&self.pieces[..]]
        } else {
            self.best_lines(rect.width())
        };
        let (x, pitch) = (egui::lerp(rect.x_range(), align.to_factor()), self.text.line_height());
        let low = LOW_SCRIPTS.into_iter().find(|(script, _)| self.text.uses(script.clone()));
        let rise = low.map_or(0.0, |(_, share)| share * font.size);
        let top = rect.center().y - lines.len() as f32 * pitch / 2.0 - rise;
        let line = |(index, pieces): (usize, &[Piece])| {
            let bytes = pieces.first()?.bytes.start..pieces.last()?.bytes.end;
            let fragments = bidi::fragments(words, bytes, self.is_right_to_left);
            let anchor = pos2(x, top + (index as f32 + 0.5) * pitch);
            Some(Line { fragments, font: font.clone(), colour, align, anchor })
        };
        lines.into_iter().enumerate().filter_map(line).collect()
    }

    /// Keeps tied words together and evens out centred lines, where that costs no extra line.
    fn best_lines(&self, mut width: f32) -> Vec<&[Piece]> {
        let count = self.lines(width, false).count();
        let fits = |width: f32, ties| {
            self.lines(width, ties).count() == count
                && self.lines(width, ties).all(|line| span(line) <= width + 1.0)
        };
        let keeps_ties = fits(width, true);
        while self.text.align == Align::Center && count > 1 && fits(width - 4.0, keeps_ties) {
            width -= 4.0;
        }
        self.lines(width, keeps_ties).collect()
    }

    fn lines(&self, width: f32, keeps_ties: bool) -> impl Iterator<Item = &[Piece]> {
        // Layout rounds boxes to whole units, which must not push a word onto another line.
        let width = width + 1.0;
        let mut rest = &self.pieces[..];
        std::iter::from_fn(move || {
            let may_end =
                |&end: &usize| !(keeps_ties && rest.get(end).is_some_and(|it| it.is_tied));
            let mut ends = (1..=rest.len()).filter(may_end);
            let first = ends.next()?;
            let end = ends.take_while(|&end| span(&rest[..end]) <= width).last().unwrap_or(first);
            rest.split_off(..end)
        })
    }
}

/// The width of some pieces on one line.
fn span(pieces: &[Piece]) -> f32 {
    let leading_gap = pieces.first().map_or(0.0, |piece| piece.gap);
    pieces.iter().map(|piece| piece.gap + piece.width).sum::<f32>() - leading_gap
}
