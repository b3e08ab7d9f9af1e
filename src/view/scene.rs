//! All that the parts of the screen are made from.

use egui::Vec2;

use super::{
    id::{Dialog, Node, Screen},
    motion::Motion,
    paint::Palette,
    plan::Plan,
    platform_info::PlatformInfo,
};
use crate::{
    game::ParseRoundError,
    language::Language,
    save::SaveWarning,
    shop::{GuestAddress, Problem},
    table::{Message, Table},
    text::Catalogue,
    ui::Typesetter,
};

/// A message that stays until a guest has answered it.
#[derive(Clone, Debug, PartialEq, Hash)]
pub enum Alert {
    Save(SaveWarning),
    Shop(Problem),
    Link(ParseRoundError),
}

/// What a dialog says to the guest's last choice in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Reply {
    /// Its files have not arrived.
    MissingLanguage(Language),
    Copied,
}

impl Alert {
    pub(super) fn words(&self, catalogue: &Catalogue) -> String {
        match self {
            Self::Save(save_warning) => catalogue.save_warning(*save_warning),
            Self::Shop(problem) => catalogue.shop_problem(problem),
            Self::Link(problem) => catalogue.link_problem(problem),
        }
    }
}

/// A table, and all else that it takes to show it.
pub struct Scene<'a> {
    pub table: &'a Table,
    pub message: &'a Message,
    pub title: &'a str,
    pub alert: Option<&'a Alert>,
    pub dialog: Option<Dialog>,
    pub reply: Option<Reply>,
    pub guest_address: Option<&'a GuestAddress>,
    pub platform_info: PlatformInfo,
    pub words: &'a Catalogue,
    pub typesetter: &'a Typesetter,
    pub palette: Palette,
    pub motion: Motion,
    pub plan: Plan,
}

impl Scene<'_> {
    pub fn fits(&self, room: Vec2, part: Node) -> bool {
        Screen::lay_out(part, room, self.typesetter).overflow.is_none()
    }

    /// Builds the first of a part's forms that fits in this room, or else the last.
    pub fn first_to_fit<F: Copy>(
        &self,
        room: Vec2,
        forms: &[F],
        build: impl Fn(F) -> Node,
    ) -> Node {
        let Some((&last, others)) = forms.split_last() else { return Node::empty() };
        build(others.iter().copied().find(|&form| self.fits(room, build(form))).unwrap_or(last))
    }
}
