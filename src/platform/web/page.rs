//! The page's own modules, in `assets/web/game`, where each function is documented. They do what
//! must work when the WASM does not, and what needs the browser's globals.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./address.js")]
extern "C" {
    pub fn folder() -> String;
    #[wasm_bindgen(js_name = isKioskLocked)]
    pub fn is_kiosk_locked() -> bool;
    #[wasm_bindgen(js_name = language)]
    pub fn requested_language() -> Option<String>;
    #[wasm_bindgen(js_name = isPreview)]
    pub fn is_preview() -> bool;
    #[wasm_bindgen(js_name = hasShop)]
    pub fn is_shop_from_link() -> bool;
    #[wasm_bindgen(js_name = usesShopFile)]
    pub fn uses_shop_file() -> bool;
    #[wasm_bindgen(js_name = page)]
    pub fn address() -> String;
    #[wasm_bindgen(js_name = isGuest)]
    pub fn is_guest() -> bool;
}

#[wasm_bindgen(raw_module = "./link.js")]
extern "C" {
    #[wasm_bindgen(js_name = take)]
    pub fn take_link() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./device/share.js")]
extern "C" {
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;
    pub fn share(link: &str);
    #[wasm_bindgen(js_name = canCopy)]
    pub fn can_copy() -> bool;
    pub fn copy(link: &str);
}

#[wasm_bindgen(raw_module = "./search.js")]
extern "C" {
    #[wasm_bindgen(js_name = markFinished)]
    pub fn mark_search(evaluations: f64, seconds: f64);
}

#[wasm_bindgen(raw_module = "./device/back-button.js")]
extern "C" {
    #[wasm_bindgen(js_name = closeDialogsWith)]
    pub fn close_dialogs_with(close: JsValue);
    #[wasm_bindgen(js_name = setOpenDialog)]
    pub fn set_open_dialog(id: Option<String>);
}

#[wasm_bindgen(raw_module = "./device/hidden-tab.js")]
extern "C" {
    #[wasm_bindgen(js_name = runWhileHidden)]
    pub fn run_while_hidden(tick_teas: JsValue);
    #[wasm_bindgen(js_name = setTitleAlert)]
    pub fn set_title_alert(alert: Option<&str>);
}

#[wasm_bindgen(raw_module = "./device/kiosk.js")]
extern "C" {
    #[wasm_bindgen(js_name = setKiosk)]
    pub fn set_kiosk(on: bool);
}

#[wasm_bindgen(raw_module = "./device/speaker.js")]
extern "C" {
    #[wasm_bindgen(js_name = sampleRate)]
    pub fn sample_rate() -> Option<u32>;
    pub fn play(samples: &[f32], max_delay_seconds: f64);
}

#[wasm_bindgen(raw_module = "./device/text-size.js")]
extern "C" {
    #[wasm_bindgen(js_name = scale)]
    pub fn text_scale() -> f32;
    #[wasm_bindgen(js_name = watch)]
    pub fn watch_text_size();
}

#[wasm_bindgen(raw_module = "./device/wake-lock.js")]
extern "C" {
    #[wasm_bindgen(js_name = setAwake)]
    pub fn set_awake(on: bool);
}

#[wasm_bindgen(raw_module = "./eframe/frame-loop.js")]
extern "C" {
    #[wasm_bindgen(js_name = resume)]
    pub fn resume_frame_loop();
    #[wasm_bindgen(js_name = pauseFor)]
    pub fn pause_frame_loop(seconds: f64);
}

#[wasm_bindgen(raw_module = "./eframe/webgl.js")]
extern "C" {
    #[wasm_bindgen(js_name = prepare)]
    pub fn prepare_canvas();
}

#[wasm_bindgen(raw_module = "./packs.js")]
extern "C" {
    #[wasm_bindgen(js_name = request)]
    pub fn request_pack(name: &str) -> bool;
    #[wasm_bindgen(js_name = downloadAll)]
    pub fn download_all_packs();
    #[wasm_bindgen(js_name = file)]
    pub fn pack_file(name: &str, index: usize) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = waitForRequested)]
    pub fn wait_for_requested_languages() -> Promise;
}

#[wasm_bindgen(raw_module = "./language/page-language.js")]
extern "C" {
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str, is_right_to_left: bool);
}

#[wasm_bindgen(raw_module = "./loading/loading-screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = hide)]
    pub fn hide_loading_screen();
}

#[wasm_bindgen(raw_module = "./loading/recovery.js")]
extern "C" {
    pub fn recover();
}

#[wasm_bindgen(raw_module = "./loading/skeleton.js")]
extern "C" {
    #[wasm_bindgen(js_name = set)]
    pub fn set_skeleton(json: &str, should_remember: bool);
}

#[wasm_bindgen(raw_module = "./loading/startup.js")]
extern "C" {
    #[wasm_bindgen(js_name = onStarted)]
    pub fn on_started();
    #[wasm_bindgen(js_name = onStartFailed)]
    pub fn on_start_failed(error: &JsValue);
}

#[wasm_bindgen(raw_module = "./offline/manifest-link.js")]
extern "C" {
    #[wasm_bindgen(js_name = update)]
    pub fn update_manifest(name: Option<&str>, is_locked_by_shop: bool);
}

#[wasm_bindgen(raw_module = "./offline/offline-copy.js")]
extern "C" {
    #[wasm_bindgen(js_name = state)]
    pub fn offline_copy_state() -> String;
    #[wasm_bindgen(js_name = verify)]
    pub fn verify_offline_copy();
    pub fn release() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./offline/updates.js")]
extern "C" {
    #[wasm_bindgen(js_name = switchOnlyIf)]
    pub fn switch_release_only_if(is_unnoticed: JsValue);
}

#[wasm_bindgen(raw_module = "./shop/file.js")]
extern "C" {
    #[wasm_bindgen(js_name = setSizeLimit)]
    pub fn set_shop_size_limit(bytes: usize);
}

#[wasm_bindgen(raw_module = "./shop/preview.js")]
extern "C" {
    #[wasm_bindgen(js_name = connect)]
    pub fn connect_preview(max_bytes: usize, judge: JsValue, is_time: JsValue, words_in: JsValue);
    #[wasm_bindgen(js_name = restartWith)]
    pub fn restart_preview_with(restart: JsValue);
}

#[wasm_bindgen(raw_module = "./shop/source.js")]
extern "C" {
    #[wasm_bindgen(js_name = waitForFirst)]
    pub fn wait_for_first_shop() -> Promise;
    #[wasm_bindgen(js_name = refresh)]
    pub fn reload_shop();
    #[wasm_bindgen(js_name = isWaitingForHost)]
    pub fn is_waiting_for_shop() -> bool;
    #[wasm_bindgen(js_name = take)]
    pub fn take_shop_answer() -> Option<ShopAnswer>;
    #[wasm_bindgen(js_name = latestAnswer)]
    pub fn latest_shop_answer() -> ShopAnswer;
    #[wasm_bindgen(js_name = forget)]
    pub fn forget_shop();
}

#[wasm_bindgen(raw_module = "./shop/last-good.js")]
extern "C" {
    #[wasm_bindgen(js_name = text)]
    pub fn last_good_shop() -> Option<String>;
    #[wasm_bindgen(js_name = oldBytes)]
    pub fn old_last_good_shop() -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = set)]
    pub fn set_last_good_shop(text: Option<String>);
}

#[wasm_bindgen]
extern "C" {
    /// The `Answer` of `shop/file.js`.
    pub type ShopAnswer;
    #[wasm_bindgen(method, getter)]
    pub fn status(this: &ShopAnswer) -> u16;
    #[wasm_bindgen(method, getter, js_name = contentType)]
    pub fn content_type(this: &ShopAnswer) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn body(this: &ShopAnswer) -> Vec<u8>;
}
