//! What happens to the page itself: hiding, waking, other tabs, and the reader's preferences.

use std::rc::Rc;

use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Document, Window};

use super::{
    super::{browser::REDUCED_MOTION, page},
    Shell, add_listener,
};

pub fn listen(window: &Window, shell: &Rc<Shell>) -> Result<(), JsValue> {
    let on =
        |name, handler: fn(&Shell, &web_sys::Event)| add_listener(window, name, shell, handler);
    on("storage", |shell, _| shell.sync_with_other_tabs())?;
    on("pagehide", |shell, _| shell.resign())?;
    on("pageshow", |shell, _| shell.become_leader())?;
    on("visibilitychange", |shell, event| {
        // The frame loop sends this event to the canvas too; only the document's is real.
        if let Some(document) = event.target().and_then(|target| target.dyn_into::<Document>().ok())
        {
            if document.hidden() { shell.resign() } else { shell.become_leader() }
        }
    })?;

    on("resize", |shell, _| shell.repaint())?;
    // `notifyApp` in `dom.js` sends this one.
    on("platformchange", |shell, _| shell.refresh_platform_info())?;
    page::watch_text_size();
    for query in ["(prefers-color-scheme: dark)", REDUCED_MOTION] {
        if let Some(list) = window.match_media(query)? {
            add_listener(&list, "change", shell, |shell, _| shell.refresh_platform_info())?;
        }
    }
    Ok(())
}
