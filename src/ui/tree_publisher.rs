//! Adds a screen's AccessKit tree to the one that egui makes, which knows only egui's own widgets.

use egui::{
    Context, FullOutput, Plugin,
    accesskit::{Affine, Role, TreeUpdate},
};

use super::region::Region;

#[derive(Default)]
pub struct TreePublisher(Vec<(Region, TreeUpdate)>);

impl TreePublisher {
    /// Publishes a tree, root first, at the end of this pass, if anything is listening.
    pub fn publish(ctx: &Context, region: Region, tree: impl FnOnce() -> TreeUpdate) {
        // This gives egui's tree a node for ours to replace.
        if ctx
            .accesskit_node_builder(region.id, |node| node.set_role(Role::GenericContainer))
            .is_some()
        {
            let tree = tree();
            ctx.plugin_or_default::<Self>().lock().0.push((region, tree));
        }
    }
}

impl Plugin for TreePublisher {
    fn debug_name(&self) -> &'static str {
        "TreePublisher"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for (region, tree) in self.0.drain(..) {
            let Some(host) = &mut output.platform_output.accesskit_update else { continue };
            if region.fills_window && has_no_widgets(host) {
                *host = tree;
            } else {
                graft(host, region, tree, output.pixels_per_point);
            }
        }
    }
}

fn has_no_widgets(tree: &TreeUpdate) -> bool {
    tree.nodes.iter().all(|(_, node)| matches!(node.role(), Role::Window | Role::GenericContainer))
}

/// Puts `tree` into the host's as a group, in place of the region's own node.
fn graft(host: &mut TreeUpdate, region: Region, tree: TreeUpdate, pixels_per_point: f32) {
    let mut nodes = tree.nodes.into_iter();
    let Some((root_id, mut group)) = nodes.next() else { return };
    let group_id = region.id.accesskit_id();
    let Some((_, place)) = host.nodes.iter_mut().find(|(id, _)| *id == group_id) else { return };

    // The host's root already turns points into pixels, as ours did.
    let to_pixels = group.transform().copied().unwrap_or_default();
    let to_points = Affine::scale(f64::from(pixels_per_point).recip()) * to_pixels;
    let corner = (f64::from(region.rect.left()), f64::from(region.rect.top()));
    group.set_transform(Affine::translate(corner) * to_points);
    group.set_role(Role::Group);
    *place = group;
    host.nodes.extend(nodes);
    if region.has_keyboard && tree.focus != root_id {
        host.focus = tree.focus;
    }
}
