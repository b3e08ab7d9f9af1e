//! The native shell: flags, logging and the window.

mod file_store;

use std::{
    path::PathBuf,
    process::ExitCode,
    sync::mpsc,
    thread,
    time::{Duration, SystemTime},
};

use clap::Parser;
use egui::{Context, Options, ViewportBuilder, ViewportCommand};

use self::file_store::FileStore;
use crate::app::{Device, TicTacToeApp};

const NAME: &str = env!("CARGO_PKG_NAME");

/// Tic-tac-toe for two people, or for one against the computer.
#[derive(Parser)]
#[command(version, after_help = "Set RUST_LOG, to info or debug for example, to log more.")]
struct Flags {
    /// Lock kiosk mode on: full screen, awake, and cleared when left alone
    #[arg(long)]
    kiosk: bool,

    /// Keep the saved game in this folder instead of the system's data folder
    #[arg(long, value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
}

pub fn run() -> ExitCode {
    let flags = Flags::parse();
    env_logger::init_from_env(env_logger::Env::new().default_filter_or("tic_tac_toe=warn"));
    let Some(folder) = flags.data_dir.or_else(system_data_folder) else {
        eprintln!("{NAME} cannot find a home folder to save in, so name one with --data-dir.");
        return ExitCode::FAILURE;
    };
    log::info!("saving in {}", folder.display());
    match open_window(folder, flags.kiosk) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            log::info!("the window did not open: {error}");
            let cause = match error {
                eframe::Error::Winit(_) | eframe::Error::WinitEventLoop(_) => {
                    "there is no display to open it on"
                }
                _ => "this display has no working OpenGL 2.0",
            };
            eprintln!("{NAME} cannot open its window because {cause}.");
            ExitCode::FAILURE
        }
    }
}

fn system_data_folder() -> Option<PathBuf> {
    directories::ProjectDirs::from("", "", NAME).map(|folders| folders.data_local_dir().into())
}

fn open_window(folder: PathBuf, kiosk: bool) -> eframe::Result {
    let icon =
        eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icons/icon-192.png"));
    let viewport = ViewportBuilder::default()
        .with_title("Tic-tac-toe")
        .with_app_id(NAME)
        .with_icon(icon.unwrap_or_default())
        .with_inner_size([1024.0, 768.0])
        .with_min_inner_size([320.0, 320.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = move |creation: &eframe::CreationContext| {
        let ctx = creation.egui_ctx.clone();
        let desktop = Desktop { ctx: ctx.clone(), awake: None };
        let store = FileStore::open(folder, move || ctx.request_repaint());
        let app = TicTacToeApp::new(Box::new(desktop), Box::new(store), fastrand::u64(..), kiosk);
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native(NAME, options, Box::new(create))
}

struct Desktop {
    ctx: Context,
    /// The screen stays awake until this is dropped.
    awake: Option<mpsc::Sender<()>>,
}

impl Device for Desktop {
    fn wall_clock(&self) -> Option<Duration> {
        Some(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
    }

    fn set_kiosk(&mut self, on: bool) {
        self.ctx.send_viewport_cmd(ViewportCommand::Fullscreen(on));
        // A guest must not be able to quit, or to leave the screen zoomed for the next one.
        self.ctx.options_mut(|options| {
            options.quit_shortcuts =
                if on { Vec::new() } else { Options::default().quit_shortcuts };
            options.zoom_with_keyboard = !on;
        });
        self.awake = on.then(keep_awake);
    }
}

/// Asks on a thread of its own, because a desktop can be slow to answer.
fn keep_awake() -> mpsc::Sender<()> {
    let (hold, released) = mpsc::channel();
    thread::spawn(move || {
        let request = keepawake::Builder::default()
            .display(true)
            .reason("Kiosk mode")
            .app_name(NAME)
            .app_reverse_domain(NAME)
            .create();
        match request {
            Ok(_awake) => _ = released.recv(),
            Err(error) => log::warn!("cannot keep the screen awake: {error}"),
        }
    });
    hold
}
