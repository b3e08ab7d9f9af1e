//! The HTML that stands for one AccessKit node.

use egui::accesskit::{Action, Live, Node, Point, Role, Toggled};
use wasm_bindgen::JsValue;
use web_sys::HtmlElement;

use super::descriptions;

#[derive(Default)]
pub struct Markup {
    pub tag: &'static str,
    /// In CSS pixels, if the node scrolls.
    pub scroll: Option<Point>,
    text: String,
    style: String,
    attributes: Vec<(&'static str, String)>,
}

impl Markup {
    /// `has_choice` says whether one of the parent's children is checked.
    pub fn of(node: &Node, parent: &Node, has_choice: bool, scale: f64) -> Self {
        let (tag, role) = match node.role() {
            Role::Button => ("button", None),
            Role::RadioButton => ("button", Some("radio")),
            Role::CheckBox => ("button", Some("checkbox")),
            Role::Label => ("p", None),
            Role::Heading => ("h1", None),
            Role::List => ("ol", None),
            Role::ListItem => ("li", None),
            Role::Image => ("div", Some("img")),
            Role::Group => ("div", Some("group")),
            Role::RadioGroup => ("div", Some("radiogroup")),
            Role::Dialog => ("div", Some("dialog")),
            Role::AlertDialog => ("div", Some("alertdialog")),
            _ => ("div", None),
        };
        let is_checked = node.toggled().map(|toggled| toggled == Toggled::True);
        // A radio group is one tab stop: its chosen button.
        let is_skipped =
            node.role() == Role::RadioButton && is_checked == Some(false) && has_choice;
        let description_id = node.description().map(descriptions::element_id);
        let attributes = [
            ("role", role),
            ("lang", node.language()),
            ("aria-label", node.label().filter(|_| tag != "h1")),
            // Browsers read the first of these alone. The second is for programs that read markup.
            ("aria-describedby", description_id.as_deref()),
            ("aria-description", node.description()),
            ("aria-checked", is_checked.map(|checked| if checked { "true" } else { "false" })),
            ("aria-current", node.aria_current().map(|_| "step")),
            ("aria-live", (node.live() == Some(Live::Polite)).then_some("polite")),
            ("disabled", node.is_disabled().then_some("")),
            // This is what makes a dialog modal. `aria-modal` would mute the status in Safari.
            ("inert", node.is_hidden().then_some("")),
            (
                "tabindex",
                node.supports_action(Action::Focus).then_some(if is_skipped { "-1" } else { "0" }),
            ),
            ("class", scroll_offset(node).map(|_| "scrolls")),
        ]
        .map(|(name, value)| Some((name, value?.to_owned())));
        let has_text = matches!(tag, "button" | "p" | "h1");
        Self {
            tag,
            scroll: scroll_offset(node)
                .map(|offset| Point::new(offset.x * scale, offset.y * scale)),
            text: node.value().or(node.label()).filter(|_| has_text).unwrap_or_default().into(),
            style: style(node, parent, scale),
            attributes: attributes.into_iter().flatten().collect(),
        }
    }

    /// Updates an element to which `old` was last applied.
    pub fn apply(&self, element: &HtmlElement, old: &Self) -> Result<(), JsValue> {
        if self.text != old.text {
            element.set_text_content(Some(&self.text));
        }
        // A Content-Security-Policy may forbid the `style` attribute, but not this way to set it.
        if self.style != old.style {
            element.style().set_css_text(&self.style);
        }
        for (name, _) in &old.attributes {
            if self.attributes.iter().all(|(kept, _)| kept != name) {
                element.remove_attribute(name)?;
            }
        }
        for (name, value) in self.attributes.iter().filter(|new| !old.attributes.contains(new)) {
            element.set_attribute(name, value)?;
        }
        Ok(())
    }
}

/// Places a node within its parent's content. `page.css` makes the overflow scrollable.
fn style(node: &Node, parent: &Node, scale: f64) -> String {
    let bounds = node.bounds().unwrap_or_default();
    let origin = parent.bounds().unwrap_or_default().origin()
        - scroll_offset(parent).unwrap_or_default().to_vec2();
    let lengths = [
        ("left", Some(bounds.x0 - origin.x)),
        ("top", Some(bounds.y0 - origin.y)),
        ("width", Some(bounds.width())),
        ("height", Some(bounds.height())),
        ("--overflow-x", node.scroll_x_max()),
        ("--overflow-y", node.scroll_y_max()),
    ];
    (lengths.into_iter())
        .filter_map(|(name, length)| {
            Some(format!("{name}:{}px;", (length? * scale).round() as i32))
        })
        .collect()
}

fn scroll_offset(node: &Node) -> Option<Point> {
    let (x, y) = (node.scroll_x(), node.scroll_y());
    x.or(y).map(|_| Point::new(x.unwrap_or_default(), y.unwrap_or_default()))
}
