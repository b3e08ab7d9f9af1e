//! A laid-out screen. Painting, hit testing, focus and the AccessKit tree all read it, so they
//! cannot disagree.

use std::ops::Deref;

use egui::{Pos2, Rect, Vec2};

use super::{
    element::{Element, Identity},
    node::{Axis, Lift, Paint},
    stray_taps::Places,
    typeset::Line,
};

/// The elements and drawings of one layout. Rectangles are in layout units, each `scale` points
/// long.
pub struct Screen<I, C> {
    pub size: Vec2,
    pub scale: f32,
    /// A box that was too small for what is in it, and does not scroll that way.
    pub overflow: Option<Rect>,

    /// In reading order.
    pub(super) items: Vec<Item<I, C>>,
    /// In painting order.
    pub(super) layers: Vec<Layer<I>>,
    /// The scrolling areas, outer ones first.
    pub(super) areas: Vec<Area<I>>,
}

/// An element in its place.
pub struct Item<I, C> {
    pub element: Element<I, C>,
    pub place: Place,
    pub parent: Option<I>,
    /// It lies within the home group, at any depth.
    pub is_at_home: bool,
    pub is_mirrored: bool,
    pub is_behind_dialog: bool,
}

/// Where a box lies with nothing scrolled, and the innermost area that scrolls it.
#[derive(Clone, Copy)]
pub struct Place {
    pub(super) rect: Rect,
    pub(super) area: Option<usize>,
}

pub(super) struct Layer<I> {
    pub drawing: Drawing,
    pub place: Place,
    /// The element that it is, or is part of.
    pub owner: Option<I>,
    /// The point that it is turned upside down about.
    pub pivot: Option<Pos2>,
    pub is_mirrored: bool,
}

pub(super) enum Drawing {
    Paint(Paint),
    Text(Vec<Line>, Option<Lift>),
}

/// An element that scrolls its children.
#[derive(Clone, Copy)]
pub struct Area<I> {
    pub id: I,
    pub place: Place,
    pub axis: Axis,
    pub offset: f32,
    /// The largest offset, which is zero if everything fits.
    pub max: f32,
}

impl<I, C> Deref for Item<I, C> {
    type Target = Element<I, C>;

    fn deref(&self) -> &Self::Target {
        &self.element
    }
}

impl<I, C> Item<I, C> {
    /// Whether it is a control that can be chosen right now.
    pub fn is_usable(&self) -> bool {
        self.command.is_some() && self.enabled && !self.is_behind_dialog
    }
}

impl<I: Identity, C> Screen<I, C> {
    pub(super) fn blank(size: Vec2, scale: f32) -> Self {
        Self {
            size,
            scale,
            overflow: None,
            items: Vec::new(),
            layers: Vec::new(),
            areas: Vec::new(),
        }
    }

    pub fn get(&self, id: I) -> Option<&Item<I, C>> {
        self.items.iter().find(|item| item.id == id)
    }

    pub fn area(&self, id: I) -> Option<Area<I>> {
        self.areas.iter().find(|area| area.id == id).copied()
    }

    pub(super) fn rect(&self, place: Place) -> Rect {
        let mut shift = Vec2::ZERO;
        self.areas_around(place).for_each(|area| shift[area.axis as usize] -= area.offset);
        place.rect.translate(shift)
    }

    /// The rectangle that the scrolling areas around a box clip it to.
    pub(super) fn clip(&self, place: Place) -> Rect {
        let windows = self.areas_around(place).map(|area| self.rect(area.place));
        windows.fold(Rect::EVERYTHING, |clip, window| clip.intersect(window))
    }

    /// The scrolling areas around a box, innermost first.
    pub(super) fn areas_around(&self, place: Place) -> impl Iterator<Item = Area<I>> {
        let around = |place: Place| place.area.map(|index| self.areas[index]);
        std::iter::successors(around(place), move |area| around(area.place))
    }

    /// Those that keys can reach.
    pub(super) fn controls(&self) -> impl DoubleEndedIterator<Item = &Item<I, C>> {
        self.items.iter().filter(|item| item.is_usable() && !item.is_touch_only)
    }

    pub(super) fn controls_in(&self, group: I) -> impl DoubleEndedIterator<Item = &Item<I, C>> {
        self.controls().filter(move |control| control.parent == Some(group))
    }

    pub(super) fn home_controls(&self) -> impl DoubleEndedIterator<Item = &Item<I, C>> {
        self.controls().filter(|control| control.is_at_home)
    }

    pub(super) fn home(&self) -> Option<I> {
        self.items.iter().find(|item| item.is_home).map(|home| home.id)
    }

    pub(super) fn dialog(&self) -> Option<I> {
        self.items.iter().rfind(|item| item.is_dialog()).map(|dialog| dialog.id)
    }

    /// What can be touched at a position given in points, innermost first.
    pub(super) fn under(&self, position: Pos2) -> impl Iterator<Item = &Item<I, C>> {
        let position = position / self.scale;
        self.items.iter().rev().filter(move |item| {
            !item.is_behind_dialog && self.visible_rect(item.place).contains(position)
        })
    }

    /// Each control that can be touched, whether it is enabled, and its place in points.
    pub fn control_places(&self) -> Places<I> {
        let controls =
            self.items.iter().filter(|item| item.command.is_some() && !item.is_behind_dialog);
        controls
            .map(|item| ((item.id, item.enabled), self.visible_rect(item.place) * self.scale))
            .collect()
    }

    fn visible_rect(&self, place: Place) -> Rect {
        self.rect(place).intersect(self.clip(place))
    }

    /// The control at a position, even if it is disabled.
    pub(super) fn control_at(&self, position: Pos2) -> Option<&Item<I, C>> {
        self.under(position).find(|item| item.command.is_some())
    }
}
