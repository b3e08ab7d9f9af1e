//! What a host program can give the game, and ask of it.

use std::{
    error::Error,
    fmt,
    hash::{BuildHasher, RandomState},
};

use super::{
    TicTacToeApp,
    embedded::{Embedded, Repeatable},
};
use crate::{
    game::Round,
    language::Language,
    save::{self, LoadError, MemoryStore, Saved},
    shop,
    table::{Table, Timestamps},
    text::Catalogue,
};

impl Default for TicTacToeApp {
    fn default() -> Self {
        let table = Table::new(RandomState::new().hash_one(0), false);
        Self::unsaved(table, Box::new(Embedded::starting_now()))
    }
}

impl TicTacToeApp {
    /// A fresh game in memory that is the same every time, for tests. The computer makes the same
    /// choices, and the date is fixed, so the daily puzzle is too.
    ///
    /// It is muted, and thinks within the frame. So Strong searches only briefly, and is weaker.
    pub fn with_seed(seed: u64) -> Self {
        Self::unsaved(Table::new(seed, false), Box::new(Repeatable::default()))
    }

    /// The round on the board. During a puzzle that is the attempt, which starts from the puzzle's
    /// position.
    pub fn round(&self) -> &Round {
        self.table.round()
    }

    /// Puts a round on the board, with any moves that it already has. A puzzle's attempt becomes
    /// an ordinary round, with the moves that set it up.
    pub fn set_round(&mut self, round: Round) {
        self.table.set_round(round.without_lead_in());
    }

    /// Gives the game a shop's name, colour, teas and settings, as the text of a `shop.json`. A game
    /// under way goes on. A wrong value costs only itself, and brings a notice on the screen.
    ///
    /// ```
    /// let mut game = tic_tac_toe::TicTacToeApp::default();
    /// game.set_shop(r#"{"name": "Leaf & Cup", "hide": ["tea_timer"]}"#)?;
    /// # Ok::<(), tic_tac_toe::HostError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no shop's document at all. The shop then stays as it was.
    pub fn set_shop(&mut self, document: &str) -> Result<(), HostError> {
        let (parsed, _) = shop::read_file(document.as_bytes()).map_err(|problems| {
            let words = Catalogue::default();
            HostError::Shop(problems.first().map(|it| words.shop_problem(it)).unwrap_or_default())
        })?;
        self.shop_updates.shop.offer(parsed);
        // A host may say the same in every frame, which must not restart the computer's move.
        if self.shop_updates.shop.has_pending() {
            self.activate_shop();
        }
        Ok(())
    }

    /// Turns the screen to the language with a tag such as `fr` or `pt-BR`, whatever the shop says
    /// or a guest has chosen. A guest may still choose another. Games in one window share its fonts,
    /// so give them all the same language.
    ///
    /// # Errors
    ///
    /// If the game does not have that language here.
    pub fn set_language(&mut self, tag: &str) -> Result<(), HostError> {
        let language = Language::find(tag).filter(|&it| self.platform.has_language(it));
        let language = language.ok_or_else(|| HostError::Language(tag.into()))?;
        self.table.forget_language();
        if self.languages.of_host.replace(language) != Some(language) {
            self.activate_shop();
        }
        Ok(())
    }

    /// The games, the score, the teas and a guest's settings, in the product's own save format,
    /// which every later release can [`restore`](Self::restore). It does not hold the shop.
    ///
    /// Call it from [`eframe::App::save`], or as often. A tea or a setting can change in a frame
    /// whose round has not [`changed`](crate::Response::changed).
    ///
    /// ```
    /// use tic_tac_toe::TicTacToeApp;
    ///
    /// let mut game = TicTacToeApp::default();
    /// game.set_round("classic friend 5 1".parse()?);
    /// let save = game.save();
    ///
    /// let mut tomorrow = TicTacToeApp::default();
    /// tomorrow.restore(&save)?;
    /// assert_eq!(tomorrow.round(), game.round());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save(&self) -> String {
        let (state, timestamps) = (self.table.state(), self.table.timestamps());
        save::encode(&Saved { state, timestamps, notice: None })
    }

    /// Carries on from a [`save`](Self::save), in place of all that is on the table.
    ///
    /// # Errors
    ///
    /// If the save is damaged, or is a later release's. The table then stays as it was. Keep the
    /// text if it matters, since the next save knows nothing of it.
    pub fn restore(&mut self, save: &str) -> Result<(), HostError> {
        let saved = save::decode(save.as_bytes()).map_err(|error| match error {
            LoadError::Damaged(cause) => HostError::DamagedSave(cause),
            LoadError::Newer => HostError::NewerSave,
        })?;
        // A kiosk counts its idle time from here, or it might clear what was just asked for.
        self.table.load(saved.state, Timestamps { idle_since: None, ..saved.timestamps });
        Ok(())
    }

    /// A game that looks after its own save, as the product does, for the benchmarks.
    #[doc(hidden)]
    pub fn saving_in_memory() -> Self {
        Self::new(Box::new(Repeatable::default()), Box::new(MemoryStore::default()), 0, false)
    }
}

/// Why the game refused what its host gave it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HostError {
    /// The text is no shop's document, for this reason.
    Shop(String),
    /// The game has no language with this tag.
    Language(String),
    /// The text is no save, for this reason.
    DamagedSave(String),
    /// A later release wrote the save.
    NewerSave,
}

impl fmt::Display for HostError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Shop(cause) => write!(formatter, "the shop's document is unusable: {cause}"),
            Self::Language(tag) => write!(formatter, "the game has no language \"{tag}\" here"),
            Self::DamagedSave(cause) => write!(formatter, "the save is damaged: {cause}"),
            Self::NewerSave => formatter.write_str("the save is from a later release"),
        }
    }
}

impl Error for HostError {}
