//! A tea timer in the stored format.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::table::{StandardTea, Tea, TeaName, TeaTimer};

/// These limits are far beyond what a shop may ask for. They only keep a hand-edited save from
/// breaking the screen.
const LONGEST_NAME_BYTES: usize = 1000;
const SECONDS: std::ops::Range<u64> = 1..6000;

/// A timer has either a standard `tea`, or the shop's `own`.
#[derive(Serialize, Deserialize)]
pub struct TeaRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    tea: Option<StandardTea>,
    #[serde(skip_serializing_if = "Option::is_none")]
    own: Option<OwnTea>,
    ready_at_ms: u64,
}

#[derive(Serialize, Deserialize)]
struct OwnTea {
    name: String,
    seconds: u64,
    /// The colour, as 0xRRGGBB.
    colour: u32,
}

impl From<&TeaTimer> for TeaRecord {
    fn from(TeaTimer { tea, ready_at }: &TeaTimer) -> Self {
        let ready_at_ms = millis(*ready_at);
        let [red, green, blue] = tea.colour;
        match tea.name.clone() {
            TeaName::Standard(kind) => Self { tea: Some(kind), own: None, ready_at_ms },
            TeaName::Own(name) => {
                let colour = u32::from_be_bytes([0, red, green, blue]);
                let own = OwnTea { name, seconds: tea.time.as_secs(), colour };
                Self { tea: None, own: Some(own), ready_at_ms }
            }
        }
    }
}

impl TeaRecord {
    pub fn into_timer(self) -> Option<TeaTimer> {
        let tea = match (self.tea, self.own) {
            (Some(kind), None) => kind.into(),
            (None, Some(OwnTea { name, seconds, colour }))
                if name.len() <= LONGEST_NAME_BYTES && SECONDS.contains(&seconds) =>
            {
                let [_, colour @ ..] = colour.to_be_bytes();
                let name = TeaName::Own(crate::shop::one_line(&name));
                Tea { name, time: Duration::from_secs(seconds), colour }
            }
            _ => return None,
        };
        Some(TeaTimer { tea, ready_at: Duration::from_millis(self.ready_at_ms) })
    }
}

pub fn millis(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}
