//! Which message says each thing about a tea.

use super::{Catalogue, arguments::Argument, messages::Caption};
use crate::table::{Cup, StandardTea, Table, Tea, TeaName};

impl Catalogue {
    pub fn tea(&self, tea: &Tea) -> String {
        self.get(match &tea.name {
            TeaName::Own(name) => return self.isolated(name),
            TeaName::Standard(StandardTea::Green) => "tea-green",
            TeaName::Standard(StandardTea::Oolong) => "tea-oolong",
            TeaName::Standard(StandardTea::Black) => "tea-black",
            TeaName::Standard(StandardTea::Herbal) => "tea-herbal",
        })
    }

    pub fn tea_offer(&self, tea: &Tea) -> String {
        self.of_tea("tea-offer", self.tea(tea), tea)
    }

    /// What the menu says under a tea's name: its note, and how many infusions it has.
    pub fn tea_details(&self, tea: &Tea) -> Option<String> {
        let note = tea.note.as_ref().map(|note| self.isolated(note));
        let count = tea.has_infusions().then(|| self.fill("tea-infusions", &[total(tea)]));
        note.into_iter().chain(count).reduce(|first, second| self.pair(first, second))
    }

    /// A tea's name, and which infusion this is if it has several.
    pub fn infusion(&self, tea: &Tea) -> Caption {
        let named = |which| match tea.has_infusions() {
            true => self.pair(self.tea(tea), which),
            false => self.tea(tea),
        };
        let Caption { name, lead } = self.which_infusion(tea);
        Caption { name: named(name), lead: named(lead.replace(' ', "\u{a0}")) }
    }

    /// The caption of a steeping tea. Only the time left is painted.
    pub fn tea_steeping(&self, tea: &Tea, seconds_left: u64) -> Caption {
        let arguments = [
            ("tea", self.infusion(tea).name.into()),
            ("minutes", (seconds_left / 60).into()),
            ("seconds", format!("{:02}", seconds_left % 60).into()),
        ];
        Caption {
            name: self.fill("tea-steeping", &arguments),
            lead: self.fill("tea-clock", &arguments),
        }
    }

    pub fn tea_time(&self, tea: &Tea) -> String {
        self.tea_steeping(tea, tea.time().as_secs()).lead
    }

    pub fn tea_is_ready(&self, tea: &Tea) -> String {
        self.of_tea("tea-is-ready", self.infusion(tea).lead, tea)
    }

    pub fn tea_stood(&self, cup: Cup) -> String {
        let minutes = ("minutes", cup.minutes_stood.into());
        self.fill("tea-stood", &[("tea", self.infusion(cup.tea).lead.into()), minutes])
    }

    /// What describes `Steep again` for a tea with infusions, and what that paints.
    pub fn next_infusion(&self, cup: String, next: &Tea) -> Caption {
        Caption {
            name: self.of_tea("tea-offer", self.pair(cup, self.which_infusion(next).name), next),
            lead: self.lead("tea-again", &[("time", self.tea_time(next).into())]),
        }
    }

    /// A cup's tea, and its number if an earlier cup has the same one.
    pub fn cup(&self, cup: Cup, table: &Table) -> String {
        let earlier = table.cups().filter(|it| it.slot < cup.slot && it.tea.name == cup.tea.name);
        match earlier.count() {
            0 => self.tea(cup.tea),
            count => self.fill(
                "tea-cup",
                &[("tea", self.tea(cup.tea).into()), ("number", (count + 1).into())],
            ),
        }
    }

    pub(super) fn of_tea(&self, key: &str, name: String, tea: &Tea) -> String {
        let (minutes, seconds) = (tea.time().as_secs() / 60, tea.time().as_secs() % 60);
        let time = [("minutes", minutes.into()), ("seconds", seconds.into())];
        self.fill(key, &[&time[..], &[("tea", name.into())]].concat())
    }

    fn which_infusion(&self, tea: &Tea) -> Caption {
        let number = usize::from(tea.infusion) + 1;
        let key = if number > tea.times.len() { "tea-extra-infusion" } else { "tea-infusion" };
        self.caption(key, &[("number", number.into()), total(tea)])
    }

    pub(super) fn pair(&self, first: String, second: String) -> String {
        self.fill("pair", &[("first", first.into()), ("second", second.into())])
    }
}

fn total(tea: &Tea) -> Argument {
    ("total", tea.times.len().into())
}
