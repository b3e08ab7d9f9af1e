//! A screen before layout: rows and columns of boxes, with no positions yet.

use std::time::Duration;

use egui::{Pos2, Rect, Vec2};
use taffy::{
    AlignContent, AlignItems, FlexDirection, FlexWrap, Overflow, Point, Position, Size, Style,
    style_helpers::{length, percent},
};

use super::{element::Element, pen::Pen, typeset::Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Horizontal,
    Vertical,
}

/// Where a box is painted, when, and how the element that it belongs to is being handled.
#[derive(Clone, Copy)]
pub struct PaintState {
    pub rect: Rect,
    pub now: Duration,
    pub hovered: bool,
    pub pressed: bool,
    /// It has the keyboard's focus ring.
    pub ringed: bool,
    /// Its surroundings run right to left.
    pub is_mirrored: bool,
}

/// How far above its place something is painted at a given time.
pub type Lift = Box<dyn Fn(Duration) -> f32>;
pub type Paint = Box<dyn Fn(&Pen, PaintState)>;

/// One box and those inside it. They are laid out as CSS lays out flex boxes.
pub struct Node<I, C>(pub(super) Box<Parts<I, C>>);

pub(super) struct Parts<I, C> {
    pub style: Style,
    pub element: Option<Element<I, C>>,
    pub place: Option<Rect>,
    pub paint: Option<Paint>,
    pub text: Option<Text>,
    pub lift: Option<Lift>,
    pub scrolls: Option<Axis>,
    pub is_upside_down: bool,
    pub is_never_mirrored: bool,
    pub children: Vec<Node<I, C>>,
}

/// What a box holds.
impl<I, C> Node<I, C> {
    pub fn empty() -> Self {
        Self(Box::new(Parts {
            style: Style { position: Position::Relative, ..Style::DEFAULT },
            element: None,
            place: None,
            paint: None,
            text: None,
            lift: None,
            scrolls: None,
            is_upside_down: false,
            is_never_mirrored: false,
            children: Vec::new(),
        }))
    }

    /// Children side by side, as tall as the tallest.
    pub fn row(children: impl IntoIterator<Item = Self>) -> Self {
        Self::empty().with(children)
    }

    /// Children one below another, as wide as the column.
    pub fn column(children: impl IntoIterator<Item = Self>) -> Self {
        Self::row(children).styled(|style| style.flex_direction = FlexDirection::Column)
    }

    pub fn text(text: Text) -> Self {
        let mut node = Self::empty();
        node.0.text = Some(text);
        node
    }

    /// Lets a text move without a new layout.
    pub fn lifted(mut self, lift: impl Fn(Duration) -> f32 + 'static) -> Self {
        self.0.lift = Some(Box::new(lift));
        self
    }

    /// A square that keeps its size.
    pub fn picture(side: f32, paint: impl Fn(&Pen, PaintState) + 'static) -> Self {
        Self::empty().width(side).height(side).no_shrink().painted(paint)
    }

    /// An element that is there to be read aloud, and takes no room.
    pub fn screen_reader_only(element: Element<I, C>) -> Self {
        Self::empty().at(Rect::from_min_size(Pos2::ZERO, Vec2::ONE)).is(element)
    }

    pub fn with(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.0.children.extend(children);
        self
    }

    pub fn is(mut self, element: Element<I, C>) -> Self {
        self.0.element = Some(element);
        self
    }

    /// Paints behind the children.
    pub fn painted(mut self, paint: impl Fn(&Pen, PaintState) + 'static) -> Self {
        self.0.paint = Some(Box::new(paint));
        self
    }

    /// Turns this box and its children half a turn round.
    pub fn upside_down(mut self) -> Self {
        self.0.is_upside_down = true;
        self
    }

    /// Sets its children from left to right in any language.
    pub fn never_mirrored(mut self) -> Self {
        self.0.is_never_mirrored = true;
        self
    }

    /// Clips its children, which must not shrink, and scrolls to them. It must be an element.
    pub fn scrolling(mut self, axis: Axis) -> Self {
        self.0.scrolls = Some(axis);
        self.styled(|style| style.overflow = Point { x: Overflow::Hidden, y: Overflow::Hidden })
    }
}

/// How large a box is, and where its children go.
impl<I, C> Node<I, C> {
    /// Takes this place in its parent, as it would be from left to right, and has no say in the
    /// parent's size. A child with no place of its own fills it. That costs far less than flex
    /// layout, which matters for a board of 81 squares.
    pub fn at(mut self, place: Rect) -> Self {
        self.0.place = Some(place);
        self
    }

    pub fn width(self, width: f32) -> Self {
        self.styled(|style| style.size.width = length(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.styled(|style| style.size.height = length(height))
    }

    pub fn min_width(self, width: f32) -> Self {
        self.styled(|style| style.min_size.width = length(width))
    }

    pub fn min_height(self, height: f32) -> Self {
        self.styled(|style| style.min_size.height = length(height))
    }

    /// As wide as its parent, up to a limit.
    pub fn full_width(self, limit: f32) -> Self {
        self.styled(|style| {
            style.size.width = percent(1.0);
            style.max_size.width = length(limit);
        })
    }

    /// A share of its parent's width, from 0 to 1.
    pub fn part_width(self, share: f32) -> Self {
        self.styled(|style| style.size.width = percent(share))
    }

    /// Takes a share of its parent's spare room, on top of what it needs.
    pub fn grow(self) -> Self {
        self.grow_by(1.0)
    }

    /// Like [`Self::grow`], with this many shares.
    pub fn grow_by(self, shares: f32) -> Self {
        self.styled(|style| style.flex_grow = shares)
    }

    /// Takes an equal share of all its parent's room, or more if its content cannot do with that.
    pub fn flex_1(self) -> Self {
        self.grow().flex_basis(0.0)
    }

    /// Starts from this length along its parent, whatever it holds.
    pub fn flex_basis(self, basis: f32) -> Self {
        self.styled(|style| style.flex_basis = length(basis))
    }

    /// Gives up nothing when its parent is short of room.
    pub fn no_shrink(self) -> Self {
        self.styled(|style| style.flex_shrink = 0.0)
    }

    /// Lies over the whole of its parent, and has no say in the parent's size.
    pub fn fill_parent(self) -> Self {
        self.styled(|style| {
            style.position = Position::Absolute;
            style.inset = length(0.0);
        })
    }

    pub fn gap(self, gap: f32) -> Self {
        self.styled(|style| style.gap = Size { width: length(gap), height: length(gap) })
    }

    pub fn padding(self, across: f32, down: f32) -> Self {
        let (across, down) = (length(across), length(down));
        let padding = taffy::Rect { left: across, right: across, top: down, bottom: down };
        self.styled(|style| style.padding = padding)
    }

    /// Starts a new line for children that do not fit.
    pub fn flex_wrap(self) -> Self {
        self.styled(|style| style.flex_wrap = FlexWrap::Wrap)
    }

    /// Lines up the children's middles, rather than stretching them.
    pub fn align_center(self) -> Self {
        self.styled(|style| style.align_items = AlignItems::CENTER)
    }

    /// Puts the children in the middle of the row or column.
    pub fn justify_center(self) -> Self {
        self.styled(|style| style.justify_content = AlignContent::CENTER)
    }

    pub fn justify_end(self) -> Self {
        self.styled(|style| style.justify_content = AlignContent::END)
    }

    pub fn centred(self) -> Self {
        self.align_center().justify_center()
    }

    fn styled(mut self, change: impl FnOnce(&mut Style)) -> Self {
        change(&mut self.0.style);
        self
    }
}
