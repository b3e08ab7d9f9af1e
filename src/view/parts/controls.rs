//! The kinds of control that the parts are made of.

use std::rc::Rc;

use egui::{Color32, FontId, Rect, accesskit::Role, vec2};

use crate::{
    ui::{PaintState, Pen, Text},
    view::{
        id::{Command, Element, Id, Node},
        paint::{Colours, Icon, bold},
        scene::Scene,
        sizes::{GAP, ICON, MARGIN, ROUNDING, SMALL, TOUCH},
    },
};

/// The thickness of a button's lower edge, which makes it look pressable.
const LIP: f32 = 3.0;

/// How a control sets out its picture and its words.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Side by side on one line, in the middle.
    Beside,
    /// Side by side from the start of the line, with words that may wrap.
    Leading,
    /// The picture above one line.
    Above,
    /// The words alone, which may wrap.
    Words,
    Icon,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Face {
    Raised,
    Filled,
    /// These two have a fill only under a finger or the mouse.
    Flat,
    Outlined,
}

#[derive(Clone)]
pub struct Button<'a> {
    scene: &'a Scene<'a>,
    element: Element,
    words: String,
    picture: Option<Rc<dyn Fn(Colours) -> Node>>,
    form: Form,
    face: Face,
    colours: Colours,
    font: FontId,
}

impl<'a> Button<'a> {
    pub fn new(scene: &'a Scene<'a>, id: Id, message: &str, command: impl Into<Command>) -> Self {
        let element = Element::new(id, Role::Button).named(&scene.words.get(message));
        Self::of(scene, element.does(command))
    }

    /// Any control that looks like a button. It paints its element's name.
    pub fn of(scene: &'a Scene<'a>, element: Element) -> Self {
        let (words, colours) = (element.name.clone(), scene.palette.card);
        let (form, face) = (Form::Beside, Face::Raised);
        Self { scene, element, words, picture: None, form, face, colours, font: bold(SMALL) }
    }

    pub fn icon(self, picture: Icon) -> Self {
        self.picture(move |colours| icon(picture, ICON, colours.text))
    }

    pub fn picture(self, picture: impl Fn(Colours) -> Node + 'static) -> Self {
        Self { picture: Some(Rc::new(picture)), ..self }
    }

    /// Paints other words than its name.
    pub fn saying(self, words: String) -> Self {
        Self { words, ..self }
    }

    pub fn font(self, font: FontId) -> Self {
        Self { font, ..self }
    }

    pub fn form(self, form: Form) -> Self {
        Self { form, ..self }
    }

    pub fn raised(self, colours: Colours) -> Self {
        Self { face: Face::Raised, colours, ..self }
    }

    pub fn flat(self, colours: Colours) -> Self {
        Self { face: Face::Flat, colours, ..self }
    }

    pub fn outlined(self, colours: Colours) -> Self {
        Self { face: Face::Outlined, colours, ..self }
    }

    /// An outline on a surface, or the `chosen` colours once it is checked or current.
    pub fn option(self, surface: Colours, chosen: Colours) -> Self {
        let is_chosen = self.element.checked.unwrap_or(self.element.current);
        if is_chosen {
            Self { face: Face::Filled, colours: chosen, ..self }
        } else {
            self.outlined(surface)
        }
    }

    pub fn element(self, change: impl FnOnce(Element) -> Element) -> Self {
        Self { element: change(self.element), ..self }
    }

    /// Its width with an icon beside its words.
    pub fn width_beside(&self) -> f32 {
        let words = Text::new(&self.words, self.font.clone(), self.colours.text);
        self.scene.typesetter.size(&words, f32::INFINITY).x + ICON + GAP + 2.0 * MARGIN
    }

    pub fn node(self) -> Node {
        let Self { scene, element, form, face, mut colours, font, .. } = self;
        // A disabled button has no fill, so the difference is more than a colour.
        let (is_enabled, page) = (element.enabled, scene.palette.page);
        if !is_enabled {
            let is_raised = face == Face::Raised;
            colours.text = if is_raised { page.text_subdued } else { colours.grid };
        }
        let (picture, words) =
            (self.picture.map(|it| it(colours)), Text::new(self.words, font, colours.text));
        // A least width on the whole would let the words be squeezed, so it is on a box beside them.
        let least = || Node::empty().min_width(TOUCH - 2.0 * GAP);
        let content = match form {
            Form::Beside => {
                let row = Node::row(picture).with([Node::text(words.shrinking())]);
                row.centred().gap(GAP).padding(MARGIN - 2.0, 0.0)
            }
            Form::Leading => {
                let row = Node::row(picture).with([Node::text(words)]);
                row.align_center().gap(MARGIN - 2.0).padding(MARGIN, 2.0)
            }
            Form::Above => {
                let column = Node::column(picture).with([least(), Node::text(words.shrinking())]);
                column.centred().padding(GAP, 2.0)
            }
            Form::Words => {
                Node::column([least(), Node::text(words.centred())]).centred().padding(GAP, 2.0)
            }
            Form::Icon => Node::row(picture).centred().min_width(TOUCH),
        };
        content.min_height(TOUCH).is(element).painted(move |pen, at| match face {
            Face::Raised if is_enabled => paint_raised(pen, at, colours),
            Face::Raised => pen.outline(at.rect, ROUNDING, 1.5, page.border),
            Face::Filled | Face::Flat | Face::Outlined => {
                if face == Face::Filled || at.pressed || at.hovered {
                    pen.fill(at.rect, ROUNDING, colours.fill_for(at));
                }
                if face == Face::Outlined {
                    pen.outline(at.rect, ROUNDING, 1.0, colours.border);
                }
            }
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

pub fn icon(icon: Icon, size: f32, colour: Color32) -> Node {
    let picture = Node::picture(size, move |pen, at| {
        let mirror = (at.is_mirrored && icon.is_directional()).then(|| at.rect.center().x);
        icon.paint(&pen.mirrored(mirror), at.rect.center(), size, colour);
    });
    picture.width((size * icon.aspect_ratio()).round())
}

/// Text that a screen reader meets too.
pub fn label(id: Id, text: Text) -> Node {
    let element = Element::new(id, Role::Label).named(&text.words);
    Node::text(text).is(element)
}

pub fn radio_button(id: Id, name: &str, command: impl Into<Command>) -> Element {
    Element::new(id, Role::RadioButton).named(name).does(command)
}

pub fn radio_group(scene: &Scene, id: Id, message: &str) -> Element {
    Element::new(id, Role::RadioGroup).named(&scene.words.get(message))
}

pub fn on_band(scene: &Scene, node: Node) -> Node {
    let fill = scene.palette.band.fill;
    // A little larger, so that no seam shows where the window ends between two pixels.
    node.painted(move |pen, at| pen.fill(at.rect.expand(0.5), 0.0, fill))
}
