//! Which of a table's tabs is the leader, which alone runs timers and saves. The last to be opened or used
//! writes its name to storage.

use std::cell::Cell;

use web_sys::Storage;

pub struct Tabs {
    key: String,
    name: String,
    is_leader: Cell<bool>,
    was_last_leader: Cell<bool>,
    /// Where the name is written. With none there is nothing to share, so every tab may lead.
    storage: Option<Storage>,
}

impl Tabs {
    pub fn new(table: &str, random: u64, storage: Option<Storage>) -> Self {
        Self {
            key: format!("tic-tac-toe/leader {table}"),
            name: random.to_string(),
            is_leader: Cell::new(false),
            was_last_leader: Cell::new(false),
            storage,
        }
    }

    /// Makes this tab the leader. Returns whether that is a change.
    ///
    /// A hidden tab runs no timers, so it is refused.
    pub fn claim(&self) -> bool {
        if is_hidden() {
            return false;
        }
        self.was_last_leader.set(true);
        let was_leader =
            self.is_leader.replace(true) && self.leader().is_none_or(|leader| leader == self.name);
        if !was_leader && let Some(storage) = &self.storage {
            _ = storage.set_item(&self.key, &self.name);
        }
        !was_leader
    }

    pub fn is_leader(&self) -> bool {
        self.is_leader.get()
    }

    /// Whether this tab is the leader, or was until it was hidden and no other has been since.
    pub fn was_last_leader(&self) -> bool {
        self.was_last_leader.get()
    }

    /// Reads which tab is the leader, and claims that place if it is vacant.
    pub fn refresh(&self) {
        let leader = self.leader();
        self.is_leader.set(leader.as_ref() == Some(&self.name));
        if leader.is_none() {
            self.claim();
        } else {
            self.was_last_leader.set(self.is_leader());
        }
    }

    /// Lets another tab become the leader, so that hiding or closing this one stalls nothing.
    pub fn resign(&self) {
        if self.is_leader.replace(false)
            && self.leader().as_ref() == Some(&self.name)
            && let Some(storage) = &self.storage
        {
            _ = storage.remove_item(&self.key);
        }
    }

    fn leader(&self) -> Option<String> {
        self.storage.as_ref()?.get_item(&self.key).ok()?
    }
}

fn is_hidden() -> bool {
    web_sys::window().and_then(|window| window.document()).is_some_and(|page| page.hidden())
}
