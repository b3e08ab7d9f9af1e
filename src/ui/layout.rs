//! Turns a tree of nodes into a screen, by measuring its text and letting taffy place the boxes.

use egui::{Pos2, Rect, Vec2, vec2};
use taffy::{
    AvailableSpace, Direction, Layout, NodeId, Size, TaffyResult, TaffyTree, TraversePartialTree,
    style_helpers::zero,
};

use super::{
    element::Identity,
    node::{Axis, Node},
    screen::{Area, Drawing, Item, Layer, Place, Screen},
    typeset::{Measured, Typesetter},
};

type Boxes = TaffyTree<Measured>;

/// What a box inherits from its ancestors.
#[derive(Clone, Copy)]
struct Inherited<I> {
    /// The parent's box.
    around: Rect,
    /// Where the parent lets its children be: within its padding, or as far as it scrolls.
    bounds: Rect,
    parent: Option<I>,
    area: Option<usize>,
    pivot: Option<Pos2>,
    is_at_home: bool,
    is_mirrored: bool,
}

impl<I: Identity, C> Screen<I, C> {
    /// Lays out a tree to fill `size`, in layout units.
    pub fn lay_out(root: Node<I, C>, size: Vec2, typesetter: &Typesetter) -> Self {
        let mut screen = Self::blank(size, typesetter.scale());
        if let Err(error) = screen.fill(root.width(size.x).height(size.y), typesetter) {
            log::error!("cannot lay out the screen: {error}");
        }
        let covered = screen.items.iter().rposition(|item| item.is_dialog()).unwrap_or_default();
        screen.items[..covered].iter_mut().for_each(|item| item.is_behind_dialog = true);
        screen
    }

    fn fill(&mut self, mut root: Node<I, C>, typesetter: &Typesetter) -> TaffyResult<()> {
        let (mut boxes, is_mirrored) = (Boxes::with_capacity(128), typesetter.is_right_to_left());
        let id = add_boxes(&mut boxes, &mut root, is_mirrored, typesetter)?;
        let room = Size { width: self.size.x, height: self.size.y }.map(AvailableSpace::Definite);
        boxes.compute_layout_with_measure(id, room, |input, _, text, style| {
            taffy::compute_leaf_layout(
                input,
                style,
                |_, _| 0.0,
                |known, room| measure(text, known, room),
            )
        })?;
        let for_root = Inherited {
            around: Rect::from_min_size(Pos2::ZERO, self.size),
            bounds: Rect::EVERYTHING,
            parent: None,
            area: None,
            pivot: None,
            is_at_home: false,
            is_mirrored,
        };
        self.add(root, Some(id), (&boxes, typesetter), for_root)
    }

    /// Adds a box and those inside it. It has an `id` if taffy has placed it.
    fn add(
        &mut self,
        Node(node): Node<I, C>,
        id: Option<NodeId>,
        (boxes, typesetter): (&Boxes, &Typesetter),
        inherited: Inherited<I>,
    ) -> TaffyResult<()> {
        let (node, Inherited { around, .. }) = (*node, inherited);
        let layout = id.map(|id| boxes.layout(id)).transpose()?;
        let rect = match (layout, node.place) {
            (Some(Layout { location, size, .. }), _) => {
                let corner = around.min + vec2(location.x, location.y);
                Rect::from_min_size(corner, vec2(size.width, size.height))
            }
            (None, Some(place)) if inherited.is_mirrored => {
                let corner = around.right_top() + vec2(-place.max.x, place.min.y);
                Rect::from_min_size(corner, place.size())
            }
            (None, Some(place)) => place.translate(around.min.to_vec2()),
            (None, None) => around,
        };
        let excess = layout.map_or(Vec2::ZERO, |it| vec2(it.scroll_width(), it.scroll_height()));
        let mut bounds =
            rect.shrink2(layout.map_or(Vec2::ZERO, |it| vec2(it.padding.left, it.padding.top)));
        let is_mirrored = inherited.is_mirrored && !node.is_never_mirrored;
        // An area scrolls from its left end, so mirrored children must not reach past that.
        let is_reversed = is_mirrored && node.scrolls == Some(Axis::Horizontal);
        let around = if is_reversed { rect.translate(vec2(excess.x, 0.0)) } else { rect };
        let place = Place { rect, area: inherited.area };
        let own_id = node.element.as_ref().map(|element| element.id);
        let own_area = node.scrolls.zip(own_id).map(|(axis, id)| {
            let max = excess[axis as usize];
            bounds.max[axis as usize] += max;
            self.areas.push(Area { id, place, axis, offset: 0.0, max });
            self.areas.len() - 1
        });
        let for_children = Inherited {
            around,
            bounds,
            parent: own_id.or(inherited.parent),
            area: own_area.or(inherited.area),
            pivot: if node.is_upside_down { Some(rect.center()) } else { inherited.pivot },
            is_at_home: inherited.is_at_home || node.element.as_ref().is_some_and(|it| it.is_home),
            is_mirrored,
        };
        if let Some(element) = node.element {
            debug_assert!(self.get(element.id).is_none(), "two elements are {:?}", element.id);
            let turned = |pivot: Pos2| rect.translate(2.0 * (pivot - rect.center()));
            self.items.push(Item {
                element,
                place: Place { rect: inherited.pivot.map_or(rect, turned), ..place },
                parent: inherited.parent,
                is_at_home: inherited.is_at_home,
                is_mirrored,
                is_behind_dialog: false,
            });
        }
        let unmeasured = node.text.map(|text| typesetter.measure(text));
        let text = id.and_then(|id| boxes.get_node_context(id)).or(unmeasured.as_ref());
        let is_text_too_wide = text.is_some_and(|it| it.size(rect.width()).x > rect.width() + 2.0);
        if is_text_too_wide || id.is_some() && !inherited.bounds.expand(1.0).contains_rect(rect) {
            self.overflow.get_or_insert(rect);
        }
        let drawings = [
            node.paint.map(Drawing::Paint),
            text.map(|text| Drawing::Text(text.set(rect, is_mirrored), node.lift)),
        ];
        let layer = |drawing| Layer {
            drawing,
            place,
            owner: for_children.parent,
            pivot: for_children.pivot,
            is_mirrored,
        };
        self.layers.extend(drawings.into_iter().flatten().map(layer));

        let mut child_ids = id.into_iter().flat_map(|id| boxes.child_ids(id));
        for child in node.children {
            let id = if child.0.place.is_none() { child_ids.next() } else { None };
            self.add(child, id, (boxes, typesetter), for_children)?;
        }
        Ok(())
    }
}

/// Gives taffy every box that has no place yet.
fn add_boxes<I, C>(
    boxes: &mut Boxes,
    Node(node): &mut Node<I, C>,
    is_mirrored: bool,
    typesetter: &Typesetter,
) -> TaffyResult<NodeId> {
    let mut style = std::mem::take(&mut node.style);
    // Unlike CSS, taffy does not pass a direction down.
    let is_mirrored = is_mirrored && !node.is_never_mirrored;
    style.direction = if is_mirrored { Direction::Rtl } else { Direction::Ltr };
    // Such a box is never smaller than it wants, so taffy need not measure its least size too.
    if style.flex_shrink == 0.0 && style.flex_basis.is_auto() {
        style.min_size = style.min_size.map(|it| if it.is_auto() { zero() } else { it });
    }
    if let Some(text) = node.text.take() {
        return boxes.new_leaf_with_context(style, typesetter.measure(text));
    }
    let children = node.children.iter_mut().filter(|child| child.0.place.is_none());
    let children = children.map(|child| add_boxes(boxes, child, is_mirrored, typesetter));
    let children: Vec<NodeId> = children.collect::<TaffyResult<_>>()?;
    boxes.new_with_children(style, &children)
}

fn measure(
    text: Option<&mut Measured>,
    known: Size<Option<f32>>,
    room: Size<AvailableSpace>,
) -> Size<f32> {
    let width = known.width.unwrap_or(match room.width {
        AvailableSpace::Definite(width) => width,
        AvailableSpace::MinContent => 0.0,
        AvailableSpace::MaxContent => f32::INFINITY,
    });
    // Boxes end up rounded to whole points, which could otherwise wrap one more line.
    let size = text.map_or(Vec2::ZERO, |text| text.size((width + 0.01).floor()));
    Size { width: size.x, height: size.y }
}
