//! A date, which is all that a daily puzzle needs of a calendar.

use std::fmt;

const FIRST_YEAR: u32 = 1970;
const LAST_YEAR: u32 = 9999;

/// A date from 1970 to 9999, in no time zone. It prints like `2027-03-01`, and serde stores it as
/// the number of days since 1970 began. A larger number, as from a wrong clock, prints as the
/// last date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
pub struct Day(
    /// Days since 1 January 1970.
    pub(crate) u32,
);

impl Day {
    /// Months and dates count from 1. `None` for a date that the calendar lacks.
    pub fn new(year: u32, month: u32, date: u32) -> Option<Self> {
        let mut first = 0;
        for (year_and_month, length) in months() {
            if year_and_month == (year, month) {
                return (1..=length).contains(&date).then(|| Self(first + date - 1));
            }
            first += length;
        }
        None
    }

    /// Reads what [`Display`](fmt::Display) writes.
    #[cfg(feature = "app")]
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let numbers: Option<Vec<u32>> = text.split('-').map(|it| it.parse().ok()).collect();
        let [year, month, date] = numbers?.try_into().ok()?;
        Self::new(year, month, date)
    }

    /// From 0 for Monday to 6 for Sunday.
    pub fn weekday(self) -> usize {
        self.in_weeks().1
    }

    /// The day of the same week with this [`weekday`](Self::weekday), if the calendar has it.
    #[cfg(feature = "app")]
    pub(crate) fn with_weekday(self, weekday: usize) -> Option<Self> {
        self.0.checked_add_signed(weekday as i32 - self.weekday() as i32).map(Self)
    }

    /// The week, and the day within it from Monday. The first day was a Thursday.
    pub(super) fn in_weeks(self) -> (usize, usize) {
        let since_monday = u64::from(self.0) + 3;
        ((since_monday / 7) as usize, (since_monday % 7) as usize)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut left = self.0;
        for ((year, month), length) in months() {
            if left < length {
                return write!(formatter, "{year}-{month:02}-{:02}", left + 1);
            }
            left -= length;
        }
        write!(formatter, "{LAST_YEAR}-12-31")
    }
}

/// Each month's year and number, with its length.
fn months() -> impl Iterator<Item = ((u32, u32), u32)> {
    (FIRST_YEAR..=LAST_YEAR).flat_map(|year| {
        let is_leap = year % 4 == 0 && year % 100 != 0 || year % 400 == 0;
        let lengths = [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        (1..).zip(lengths).map(move |(month, length)| ((year, month), length))
    })
}
