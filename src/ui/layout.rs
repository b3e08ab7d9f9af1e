//! Turns a tree of nodes into a screen, by measuring its text and letting taffy place the boxes.

use egui::{Pos2, Rect, Vec2, vec2};
use taffy::{AvailableSpace, Direction, NodeId, Size, TaffyResult, TaffyTree};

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
    /// The parent's corner.
    origin: Pos2,
    parent: Option<I>,
    area: Option<usize>,
    pivot: Option<Pos2>,
    is_at_home: bool,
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
        let mut boxes = Boxes::with_capacity(256);
        let id = add_boxes(&mut boxes, &mut root, typesetter.is_right_to_left(), typesetter)?;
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
            origin: Pos2::ZERO,
            parent: None,
            area: None,
            pivot: None,
            is_at_home: false,
        };
        self.add(root, id, &boxes, for_root)
    }

    /// Adds a placed box and those inside it.
    fn add(
        &mut self,
        Node(node): Node<I, C>,
        id: NodeId,
        boxes: &Boxes,
        inherited: Inherited<I>,
    ) -> TaffyResult<()> {
        let node = *node;
        let layout = boxes.layout(id)?;
        let corner = inherited.origin + vec2(layout.location.x, layout.location.y);
        let rect = Rect::from_min_size(corner, vec2(layout.size.width, layout.size.height));
        let is_mirrored = boxes.style(id)?.direction == Direction::Rtl;
        let mut excess = vec2(layout.scroll_width(), layout.scroll_height());
        // An area scrolls from its left end, so mirrored children must not reach past that.
        let is_reversed = is_mirrored && node.scrolls == Some(Axis::Horizontal);
        let origin = if is_reversed { corner + vec2(excess.x, 0.0) } else { corner };
        let place = Place { rect, area: inherited.area };
        self.tags.extend(node.tag.map(|id| (id, place)));
        let own_id = node.element.as_ref().map(|element| element.id);
        let own_area = node.scrolls.zip(own_id).map(|(axis, id)| {
            let max = std::mem::take(&mut excess[axis as usize]);
            self.areas.push(Area { id, place, axis, offset: 0.0, max });
            self.areas.len() - 1
        });
        let for_children = Inherited {
            origin,
            parent: own_id.or(inherited.parent),
            area: own_area.or(inherited.area),
            pivot: if node.is_upside_down { Some(rect.center()) } else { inherited.pivot },
            is_at_home: inherited.is_at_home || node.element.as_ref().is_some_and(|it| it.is_home),
        };
        if let Some(element) = node.element {
            debug_assert!(self.get(element.id).is_none(), "two elements are {:?}", element.id);
            self.items.push(Item {
                element,
                place,
                parent: inherited.parent,
                is_at_home: inherited.is_at_home,
                is_mirrored,
                is_behind_dialog: false,
            });
        }
        let text = boxes.get_node_context(id);
        let is_text_too_wide = text.is_some_and(|it| it.size(rect.width()).x > rect.width() + 2.0);
        if is_text_too_wide || text.is_none() && excess.max_elem() > 1.0 {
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

        for (index, child) in node.children.into_iter().enumerate() {
            self.add(child, boxes.child_at_index(id, index)?, boxes, for_children)?;
        }
        Ok(())
    }
}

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
    if let Some(text) = node.text.take() {
        return boxes.new_leaf_with_context(style, typesetter.measure(text));
    }
    let children =
        node.children.iter_mut().map(|child| add_boxes(boxes, child, is_mirrored, typesetter));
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
