//! The page's own scripts, in `assets/web`. They do what must work when the WASM does not,
//! and what only the browser's globals can.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = startup, js_name = prepareCanvas)]
    pub fn prepare_canvas();

    #[wasm_bindgen(js_namespace = startup)]
    pub fn started();

    #[wasm_bindgen(js_namespace = startup, js_name = couldNotStart)]
    pub fn could_not_start(error: &JsValue);

    #[wasm_bindgen(js_namespace = startup)]
    pub fn recover();

    #[wasm_bindgen(js_namespace = startup, js_name = setBackground)]
    pub fn set_background(red: u8, green: u8, blue: u8);

    #[wasm_bindgen(js_namespace = frameLoop, js_name = wake)]
    pub fn wake_frame_loop();

    #[wasm_bindgen(js_namespace = frameLoop, js_name = rest)]
    pub fn rest_frame_loop(seconds: f64);

    #[wasm_bindgen(js_namespace = kiosk, js_name = isLocked)]
    pub fn is_kiosk_locked() -> bool;

    #[wasm_bindgen(js_namespace = kiosk, js_name = set)]
    pub fn set_kiosk(on: bool);
}
