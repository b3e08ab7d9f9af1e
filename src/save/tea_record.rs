//! A tea timer in the stored format.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::table::{StandardTea, Tea, TeaName, TeaTimer};

/// These limits are far beyond what a shop may ask for. They only keep a hand-edited save from
/// breaking the screen.
const LONGEST_NAME_BYTES: usize = 2000;
const SECONDS: std::ops::Range<u64> = 1..6000;

/// A timer has either a standard `tea`, or the shop's `own`.
#[derive(Serialize, Deserialize)]
pub struct TeaRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    tea: Option<StandardTea>,
    #[serde(skip_serializing_if = "Option::is_none")]
    own: Option<OwnTea>,
    ready_at_ms: u64,
    #[serde(default, skip_serializing_if = "is_first")]
    infusion: u8,
}

#[derive(Serialize, Deserialize)]
struct OwnTea {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
    seconds: u64,
    /// The seconds of the infusions after the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    later: Vec<u64>,
    /// The colour, as 0xRRGGBB.
    colour: u32,
}

impl From<&TeaTimer> for TeaRecord {
    fn from(TeaTimer { tea, ready_at }: &TeaTimer) -> Self {
        let [red, green, blue] = tea.colour;
        let (standard, own) = match tea.name.clone() {
            TeaName::Standard(kind) => (Some(kind), None),
            TeaName::Own(name) => {
                let (note, seconds) = (tea.note.clone(), tea.time_of(0).as_secs());
                let later = tea.times.iter().skip(1).map(Duration::as_secs).collect();
                let colour = u32::from_be_bytes([0, red, green, blue]);
                (None, Some(OwnTea { name, note, seconds, later, colour }))
            }
        };
        Self { tea: standard, own, ready_at_ms: millis(*ready_at), infusion: tea.infusion }
    }
}

impl TeaRecord {
    pub fn into_timer(self) -> Option<TeaTimer> {
        let tea = match (self.tea, self.own) {
            (Some(kind), None) => kind.into(),
            (None, Some(own)) => own.into_tea()?,
            _ => return None,
        };
        let ready_at = Duration::from_millis(self.ready_at_ms);
        Some(TeaTimer { tea: Tea { infusion: self.infusion, ..tea }, ready_at })
    }
}

impl OwnTea {
    fn into_tea(self) -> Option<Tea> {
        let time = |seconds| SECONDS.contains(&seconds).then(|| Duration::from_secs(seconds));
        let times =
            [self.seconds].into_iter().chain(self.later).map(time).collect::<Option<_>>()?;
        let (name, [_, colour @ ..]) =
            (crate::shop::one_line(&self.name), self.colour.to_be_bytes());
        let tea = Tea { name: TeaName::Own(name), note: self.note, times, infusion: 0, colour };
        (self.name.len() <= LONGEST_NAME_BYTES).then_some(tea)
    }
}

fn is_first(infusion: &u8) -> bool {
    *infusion == 0
}

pub fn millis(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}
