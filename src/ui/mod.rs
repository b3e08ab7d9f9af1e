//! A small toolkit: a tree of boxes, laid out by measuring, that can be painted, touched, keyed
//! through and read aloud.
//!
//! Nothing in here may know what the screen is for. Throughout, `I` is the id that tells one
//! element from another, and `C` the command that a control stands for.

mod bidi;
mod element;
mod focus;
mod intent;
mod keys;
mod layout;
mod node;
mod pen;
mod pointers;
mod press;
mod region;
mod screen;
mod scroll;
mod stray_taps;
mod surface;
mod tree;
mod tree_publisher;
mod typeset;
mod words;

pub use element::Element;
pub use intent::{Intent, KeyPress};
pub use node::{Axis, Node, PaintState};
pub use pen::{Pen, arc};
pub use region::Region;
pub use screen::Screen;
pub use surface::{FocusRing, Surface};
pub use tree_publisher::TreePublisher;
pub use typeset::{Text, Typesetter};
