//! The kinds of control that the parts are made of.

use egui::{Color32, FontId, Rect, Vec2, accesskit::Role, vec2};

use crate::{
    ui::{PaintState, Pen, Text},
    view::{
        id::{Command, Element, Id, Node},
        paint::{Colours, Icon, ROUNDING, bold, regular},
        scene::{Scene, TOUCH},
    },
};

/// The size of the smallest text.
pub const SMALL: f32 = 16.0;
const ICON: f32 = 22.0;
const PICTURE_GAP: f32 = 8.0;
const PADDING: Vec2 = vec2(10.0, 6.0);
/// The thickness of a button's lower edge, which makes it look pressable.
const LIP: f32 = 3.0;

/// How a control sets out its picture and its words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ButtonLayout {
    /// Side by side.
    Wide,
    /// The picture above.
    Stacked,
    /// The picture alone.
    Icon,
    /// The words alone.
    Words,
    /// Side by side, from the start of the line, with no background.
    Link,
}

impl ButtonLayout {
    /// How much wider than its words a wide button is.
    pub const WIDE_EXTRA: f32 = ICON + PICTURE_GAP + 2.0 * PADDING.x;
}

pub struct Button<'a> {
    scene: &'a Scene<'a>,
    element: Element,
    words: String,
    icon: Option<Icon>,
    layout: ButtonLayout,
    colours: Colours,
    size: f32,
}

impl<'a> Button<'a> {
    pub fn new(scene: &'a Scene<'a>, id: Id, message: &str, command: impl Into<Command>) -> Self {
        let element = Element::new(id, Role::Button).named(&scene.words.get(message)).does(command);
        Self {
            scene,
            words: element.name.clone(),
            element,
            icon: None,
            layout: ButtonLayout::Wide,
            colours: scene.palette.card,
            size: 17.0,
        }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn layout(self, layout: ButtonLayout) -> Self {
        Self { layout, ..self }
    }

    pub fn colours(self, colours: Colours) -> Self {
        Self { colours, ..self }
    }

    pub fn type_size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Gives it an accessible name that says more than its words.
    pub fn read_as(self, name: &str) -> Self {
        Self { element: self.element.named(name), ..self }
    }

    pub fn described(self, description: &str) -> Self {
        Self { element: self.element.described(description), ..self }
    }

    pub fn counts_once(self, counts_once: bool) -> Self {
        Self { element: Element { counts_once, ..self.element }, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { element: self.element.enabled(enabled), ..self }
    }

    pub fn node(self) -> Node {
        let Self { scene, element, layout, colours, .. } = self;
        let size = if matches!(layout, ButtonLayout::Stacked | ButtonLayout::Link) {
            SMALL
        } else {
            self.size
        };
        let is_flat = layout == ButtonLayout::Link
            || colours.fill == scene.palette.band.fill && layout == ButtonLayout::Icon;
        // A disabled button has no fill and lighter type, so the difference is more than a colour.
        let is_enabled = element.enabled;
        let (font, colour) = match (is_enabled, layout) {
            (false, _) if is_flat => (regular(size), colours.border),
            (false, _) => (regular(size), scene.palette.page.text_subdued),
            (true, ButtonLayout::Link) => (regular(size), colours.text),
            (true, _) => (bold(size), colours.text),
        };
        let disabled_edge = scene.palette.page.border;
        let icon_size = if layout == ButtonLayout::Icon { ICON + 2.0 } else { ICON };
        let picture = self.icon.map(|it| icon(it, icon_size, colour));
        let content = captioned(picture, Text::new(self.words, font, colour), layout);
        let side = scene.spacing.button;
        let content = match layout {
            ButtonLayout::Icon => content.width(side).height(side).no_shrink(),
            _ => content,
        };
        content.is(element).painted(move |pen, at| match (is_enabled, is_flat) {
            (false, true) => {}
            (false, false) => pen.outline(at.rect, ROUNDING, 1.5, disabled_edge),
            (true, true) => pen.fill(at.rect, ROUNDING, colours.fill_for(at)),
            (true, false) => paint_raised(pen, at, colours),
        })
    }
}

/// Paints a raised button, which sinks while it is pressed.
pub fn paint_raised(pen: &Pen, at: PaintState, colours: Colours) {
    let sunk = if at.pressed { LIP - 1.0 } else { 0.0 };
    let whole = at.rect.with_min_y(at.rect.top() + sunk);
    pen.fill(whole, ROUNDING, colours.border);
    let top = Rect::from_min_max(whole.min + vec2(1.0, 1.0), whole.max - vec2(1.0, LIP - sunk));
    pen.fill(top, ROUNDING - 1.0, colours.fill_for(at));
}

/// A picture and its words, large enough to touch.
pub fn captioned(picture: Option<Node>, words: Text, layout: ButtonLayout) -> Node {
    let content = match layout {
        ButtonLayout::Wide => Node::row(picture)
            .with([Node::text(words)])
            .centred()
            .gap(PICTURE_GAP)
            .padding(PADDING.x, PADDING.y),
        ButtonLayout::Words => {
            // The least width goes on a box beside the words, as it does on a stacked picture.
            let least = Node::empty().min_width(TOUCH - 14.0);
            Node::column([least, Node::text(words.centred())]).centred().padding(7.0, PADDING.y)
        }
        ButtonLayout::Link => Node::row(picture)
            .with([Node::text(words)])
            .align_center()
            .gap(PICTURE_GAP)
            .padding(PADDING.x, PADDING.y),
        ButtonLayout::Stacked => {
            // The least width goes on the picture, since on the whole it would let the words be
            // squeezed.
            let picture = Node::row(picture).justify_center().min_width(TOUCH - 14.0);
            Node::column([picture, Node::text(words.centred())])
                .centred()
                .gap(1.0)
                .padding(7.0, PADDING.y)
        }
        ButtonLayout::Icon => Node::row(picture).centred(),
    };
    content.min_height(TOUCH)
}

pub fn icon(icon: Icon, size: f32, colour: Color32) -> Node {
    let picture = Node::picture(size, move |pen, at| {
        let mirror = (at.is_mirrored && icon.is_directional()).then(|| at.rect.center().x);
        icon.paint(&pen.mirrored(mirror), at.rect.center(), size, colour);
    });
    picture.width((size * icon.aspect_ratio()).round())
}

/// A name with a line about it underneath.
pub fn titled(name: &str, font: FontId, about: &str, colours: Colours) -> Node {
    Node::column([
        Node::text(Text::new(name, font, colours.text)),
        Node::text(Text::new(about, regular(SMALL), colours.text_subdued)),
    ])
}

/// Text that a screen reader meets too.
pub fn label(id: Id, text: Text) -> Node {
    let element = Element::new(id, Role::Label).named(&text.words);
    Node::text(text).is(element)
}

/// The surfaces of a radio group: its options', and the chosen one's.
#[derive(Clone, Copy)]
pub struct RadioColours {
    pub others: Colours,
    pub chosen: Colours,
}

/// One option of a radio group. Its content is made to suit the surface that it gets.
pub fn radio(
    element: Element,
    is_chosen: bool,
    colours: RadioColours,
    content: impl FnOnce(&str, Colours) -> Node,
) -> Node {
    let colours = if is_chosen { colours.chosen } else { colours.others };
    content(&element.name, colours).is(element.checked(is_chosen)).painted(move |pen, at| {
        if is_chosen || at.pressed || at.hovered {
            pen.fill(at.rect, ROUNDING, colours.fill_for(at));
        }
        if !is_chosen {
            pen.outline(at.rect, ROUNDING, 1.0, colours.border);
        }
    })
}

pub fn radio_button(id: Id, name: &str, command: impl Into<Command>) -> Element {
    Element::new(id, Role::RadioButton).named(name).does(command)
}

/// Options side by side, on more than one line if they must be.
pub fn radio_row(
    scene: &Scene,
    id: Id,
    message: &str,
    options: impl IntoIterator<Item = Node>,
) -> Node {
    let group = Element::new(id, Role::RadioGroup).named(&scene.words.get(message));
    Node::row(options.into_iter().map(Node::flex_1)).flex_wrap().gap(scene.spacing.gap).is(group)
}
