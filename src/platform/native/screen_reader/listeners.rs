//! Asks the AT-SPI registry whether a screen reader that misses announcements is running.

use std::{
    env,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use zbus::blocking::{Connection, Proxy, connection::Builder};

const REGISTRY: &str = "org.a11y.atspi.Registry";
const DESCRIPTIONS: &str = "Object:PropertyChange:AccessibleDescription";
const ANNOUNCEMENTS: &str = "Object:Announcement";

/// A listener's name on the bus, and a kind of event that it has asked for.
pub type Subscription = (String, String);

pub struct Listeners {
    need_relay: Arc<AtomicBool>,
}

impl Listeners {
    /// Watches screen readers come and go, on a thread that sleeps in between.
    pub fn watch() -> Self {
        let need_relay = Arc::new(AtomicBool::new(false));
        let listeners = Self { need_relay: Arc::clone(&need_relay) };
        thread::spawn(move || {
            if let Err(error) = watch_registry(&need_relay) {
                log::warn!("cannot tell which screen reader is listening: {error}");
            }
            need_relay.store(false, Ordering::Relaxed);
        });
        listeners
    }

    pub fn need_relay(&self) -> bool {
        self.need_relay.load(Ordering::Relaxed)
    }
}

fn watch_registry(need_relay: &AtomicBool) -> zbus::Result<()> {
    // Two connections, because on one a flood of unread signals would hold up the answer for good.
    let mut changes = connect_to_registry()?.receive_all_signals()?;
    let registry = connect_to_registry()?;
    loop {
        let subscriptions: Vec<Subscription> = registry.call("GetRegisteredEvents", &())?;
        need_relay.store(misses_announcements(&subscriptions), Ordering::Relaxed);
        if changes.next().is_none() {
            return Ok(());
        }
    }
}

/// Finds the accessibility bus as AccessKit does.
fn connect_to_registry() -> zbus::Result<Proxy<'static>> {
    let address = match env::var("AT_SPI_BUS_ADDRESS") {
        Ok(address) if !address.is_empty() => address,
        _ => Proxy::new(&Connection::session()?, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus")?
            .call("GetAddress", &())?,
    };
    let bus = Builder::address(address.as_str())?.build()?;
    Proxy::new(&bus, REGISTRY, "/org/a11y/atspi/registry", REGISTRY)
}

/// Whether descriptions have a listener, and none of their listeners hears announcements too.
pub fn misses_announcements(subscriptions: &[Subscription]) -> bool {
    let listeners_to = |kind: &str| -> Vec<&String> {
        (subscriptions.iter())
            .filter(|(_, event)| event.starts_with(kind))
            .map(|(listener, _)| listener)
            .collect()
    };
    let (readers, announced_to) = (listeners_to(DESCRIPTIONS), listeners_to(ANNOUNCEMENTS));
    !readers.is_empty() && !readers.iter().any(|reader| announced_to.contains(reader))
}
