//! Dates as each language writes them.

use jiff::{ZonedDateTime, civil::Date};

use super::Language;
use crate::{phrase, say};

impl Language {
    /// As in "Mon 4 Jan 2027, 14:30 WET".
    pub fn moment(self, at: &ZonedDateTime) -> String {
        let weekday = at.weekday().to_monday_one_offset();
        say!(
            self,
            "common-moment",
            weekday = phrase!("common-weekday", number = weekday),
            day = self.short_day(at.date()),
            year = at.year(),
            time = at.strftime("%H:%M %Z").to_string(),
        )
    }

    /// As in "4 Jan".
    pub fn short_day(self, date: Date) -> String {
        let month = phrase!("common-short-month", number = date.month());
        say!(self, "common-short-day", day = date.day(), month = month)
    }

    /// As in "4 January".
    pub fn day(self, date: Date) -> String {
        let month = phrase!("common-month", number = date.month());
        say!(self, "common-day", day = date.day(), month = month)
    }

    /// As in "4 January 2027".
    pub fn day_and_year(self, date: Date) -> String {
        say!(
            self,
            "common-day-and-year",
            day = self.day(date),
            year = date.year()
        )
    }

    /// As in "January 2027".
    pub fn month_and_year(self, date: Date) -> String {
        let month = phrase!("common-month", number = date.month());
        say!(
            self,
            "common-month-and-year",
            month = month,
            year = date.year()
        )
    }
}
