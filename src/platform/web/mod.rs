//! The web shell: starts eframe on the canvas, and joins it to the page around it.

mod browser;
mod descriptions;
mod events;
mod markup;
mod mirror;
mod page;
mod preview;
mod shell;
mod shop_source;
mod skeleton;
mod storage;
mod tabs;
mod takeover;

use std::{
    cell::{Cell, RefCell},
    process::ExitCode,
    rc::Rc,
};

use eframe::{WebLogger, WebOptions, WebRunner};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlCanvasElement;

use self::{browser::Browser, mirror::Mirror, shell::Shell, storage::LocalStore, tabs::Tabs};
use crate::{
    app::TicTacToeApp,
    save::{MemoryStore, Store},
    shop::{self, Shop},
};

pub fn run() -> ExitCode {
    _ = WebLogger::init(log::LevelFilter::Warn);
    page::set_shop_size_limit(shop::MAX_BYTES);
    if page::is_preview() {
        preview::connect();
    }
    let runner = WebRunner::new();
    let log_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        log_panic(panic);
        page::recover();
    }));
    wasm_bindgen_futures::spawn_local(async move {
        match start(runner).await {
            Ok(()) => page::on_started(),
            Err(error) => page::on_start_failed(&error),
        }
    });
    ExitCode::SUCCESS
}

async fn start(runner: WebRunner) -> Result<(), JsValue> {
    let window = web_sys::window().ok_or("no window")?;
    let document = window.document().ok_or("no document")?;
    let element = |id| document.get_element_by_id(id).ok_or(id);
    let canvas: HtmlCanvasElement = element("canvas")?.dyn_into()?;
    let overlay = element("mirror")?.dyn_into()?;

    // This is slow, so it overlaps the downloads that are awaited below.
    page::prepare_canvas();
    JsFuture::from(page::wait_for_first_shop()).await?;

    let seed = js_sys::Math::random().to_bits();
    let mirror = Mirror::new(&window, &overlay, element("descriptions")?)?;
    let mirror = Rc::new(RefCell::new(mirror));
    let shared_storage = storage::local_storage().ok().filter(|_| !page::is_preview());
    let shop = shop_source::current();
    let (table, is_locked) = (table_name(&shop), shop.kiosk || page::is_kiosk_locked());
    let tabs = Rc::new(Tabs::new(&table, seed, shared_storage));
    let info = Rc::new(Cell::new(browser::read_platform_info()));
    let browser = Browser::new(Rc::clone(&mirror), Rc::clone(&tabs), Rc::clone(&info));
    let new_app = {
        let tabs = Rc::clone(&tabs);
        move || {
            let platform = Box::new(browser.clone());
            let store = new_store(&table, is_locked, &tabs);
            TicTacToeApp::new(platform, store, seed, page::is_kiosk_locked())
        }
    };
    let app = new_app();
    // The app has now requested its language, and would otherwise start in English and then change.
    JsFuture::from(page::wait_for_requested_languages()).await?;

    let context = Rc::new(RefCell::new(None));
    let create = {
        let context = Rc::clone(&context);
        move |creation: &eframe::CreationContext| {
            context.replace(Some(creation.egui_ctx.clone()));
            Ok(Box::new(app) as Box<dyn eframe::App>)
        }
    };
    let options = WebOptions { dithering: false, ..WebOptions::default() };
    runner.start(canvas, options, Box::new(create)).await?;

    let ctx = context.take().ok_or("no context")?;
    let shell = Rc::new(Shell { runner, ctx, overlay, mirror, tabs, info });
    shell.tabs.claim();
    // Another tab may have saved while eframe started, and a hidden tab cannot become the leader.
    shell.sync_with_other_tabs();
    shell.refresh_platform_info();
    shell.register_page_callbacks();
    if page::is_preview() {
        preview::restart_for_each_document(&shell, new_app);
    }
    events::listen(&window, &shell)
}

/// Each folder has a table of its own, and within it each name of a link's shop. So have the
/// guests of each.
fn table_name(shop: &Shop) -> String {
    let (folder, name) = (page::folder(), shop.name.as_deref().unwrap_or_default());
    let table = if page::is_shop_from_link() { format!("{folder} \"{name}\"") } else { folder };
    if page::is_guest() { table + " guest" } else { table }
}

/// A preview leaves the saved game alone.
fn new_store(table: &str, is_locked: bool, tabs: &Rc<Tabs>) -> Box<dyn Store> {
    if page::is_preview() {
        Box::<MemoryStore>::default()
    } else {
        Box::new(LocalStore::new(table, is_locked, Rc::clone(tabs)))
    }
}
