//! The native shell: flags, logging and the window.

mod close_lock;
#[cfg(windows)]
mod console;
mod desktop;
mod file_store;
mod regular_file;
#[cfg(target_os = "linux")]
mod screen_reader;
mod shop_file;
mod shop_watcher;
#[cfg(unix)]
mod signals;

use std::{path::PathBuf, process::ExitCode, sync::Arc};

use clap::Parser;
use egui::ViewportBuilder;

use self::{
    close_lock::{CloseLock, LockableApp},
    desktop::Desktop,
    file_store::FileStore,
    shop_file::ShopFile,
    shop_watcher::ShopWatcher,
};
use crate::{app::TicTacToeApp, shop::ParsedShop, text::Catalogue};

const NAME: &str = env!("CARGO_PKG_NAME");

/// Tic-tac-toe for two people, or for one against the computer.
#[derive(Parser)]
#[command(version, after_help = "Set RUST_LOG, to info or debug for example, to log more.")]
struct Flags {
    /// Lock kiosk mode on: full screen, awake, cleared when left alone, and not to be closed
    #[arg(long)]
    kiosk: bool,

    /// Take the shop's name, colour, teas and settings from this file instead of shop.json in the data folder
    #[arg(long, value_name = "FILE")]
    shop: Option<PathBuf>,

    /// Start in this language, such as fr or pt-BR, instead of the shop's or the system's
    #[arg(long, value_name = "TAG")]
    lang: Option<String>,

    /// Keep the saved game in this folder instead of the system's data folder
    #[arg(long, value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
}

pub fn run() -> ExitCode {
    #[cfg(windows)]
    console::attach();
    let flags = match Flags::try_parse() {
        Ok(flags) => flags,
        Err(help_or_error) => {
            #[cfg(windows)]
            console::show_if_detached(&help_or_error.to_string());
            help_or_error.exit()
        }
    };
    env_logger::init_from_env(env_logger::Env::new().default_filter_or("tic_tac_toe=warn"));
    let Some(folder) = flags.data_dir.or_else(system_data_folder) else {
        return fail("cannot find a home folder to save in, so name one with --data-dir");
    };
    log::info!("saving in {}", folder.display());
    let shop_file = ShopFile::new(flags.shop, &folder);
    if let Some(typed) = &flags.lang
        && ParsedShop::default().in_language(typed).shop.language.is_none()
    {
        eprintln!("--lang {typed:?}: {}", Catalogue::default().language_unknown());
    }
    match open_window(folder, shop_file, flags.kiosk, flags.lang) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            log::info!("the window did not open: {error}");
            let cause = match error {
                eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
                    "there is no display to open it on"
                }
                _ => "this display has no working OpenGL 2.0",
            };
            fail(&format!("cannot open its window because {cause}"))
        }
    }
}

/// Tells the user why the program could not start.
fn fail(reason: &str) -> ExitCode {
    let message = format!("{NAME} {reason}.");
    eprintln!("{message}");
    #[cfg(windows)]
    console::show_if_detached(&message);
    ExitCode::FAILURE
}

fn system_data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", NAME).map(|folders| folders.data_local_dir().into())
}

fn open_window(
    folder: PathBuf,
    mut shop_file: ShopFile,
    kiosk: bool,
    language: Option<String>,
) -> eframe::Result {
    let parsed = shop_file.read();
    let shop = &parsed.shop;
    let lock = Arc::new(CloseLock::new(kiosk, shop));
    let icon =
        eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icons/icon-192.png"));
    let viewport = ViewportBuilder::default()
        .with_title(shop.name.clone().unwrap_or_else(|| Catalogue::default().get("title")))
        .with_app_id(NAME)
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1024.0, 768.0])
        .with_min_inner_size([320.0, 320.0]);
    let options = eframe::NativeOptions {
        viewport,
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(remove_default_menu)),
        ..Default::default()
    };
    let create = move |creation: &eframe::CreationContext| {
        let ctx = creation.egui_ctx.clone();
        #[cfg(unix)]
        signals::close_on_signal(ctx.clone(), Arc::clone(&lock));
        let wake = {
            let ctx = ctx.clone();
            move || ctx.request_repaint()
        };
        let watcher = ShopWatcher::start(shop_file, parsed, shop_watcher::INTERVAL, wake.clone());
        let desktop = Desktop::new(ctx, watcher, Arc::clone(&lock), language);
        let store = FileStore::open(folder, wake);
        let app = TicTacToeApp::new(Box::new(desktop), Box::new(store), fastrand::u64(..), kiosk);
        Ok(Box::new(LockableApp { app, lock }) as Box<dyn eframe::App>)
    };
    eframe::run_native(NAME, options, Box::new(create))
}

/// The default menu on macOS binds Cmd+Q, which would quit even in kiosk mode. That mode can begin
/// at any time, but the menu can be left out only now. egui's own Cmd+Q quits outside kiosk mode.
#[cfg(target_os = "macos")]
fn remove_default_menu(event_loop: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    use winit::platform::macos::EventLoopBuilderExtMacOS;

    event_loop.with_default_menu(false);
}
