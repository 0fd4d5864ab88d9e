//! Days and mailing times, on the desk's own calendar.

use std::ops::Range;

use jiff::{Error, Timestamp, ToSpan, civil::Date, tz::TimeZone};

use crate::{language::Language, say};

/// Whole days, both ends included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Period {
    pub first: Date,
    pub last: Date,
}

impl Period {
    pub fn month_of(day: Date) -> Self {
        Self {
            first: day.first_of_month(),
            last: day.last_of_month(),
        }
    }

    pub fn days_until(last: Date, days: i64) -> Result<Self, Error> {
        Ok(Self {
            first: last.checked_sub((days - 1).days())?,
            last,
        })
    }

    pub fn is_a_month(self) -> bool {
        self == Self::month_of(self.first)
    }

    pub fn said_in(self, language: Language) -> String {
        let [first, last] = [self.first, self.last].map(|day| language.day_and_year(day));
        match () {
            _ if self.is_a_month() => language.month_and_year(self.first),
            _ if self.first == self.last => last,
            _ => say!(language, "report-days", first = first, last = last),
        }
    }

    pub fn length(self) -> i64 {
        i64::from((self.last - self.first).get_days()) + 1
    }

    pub fn days(self) -> impl Iterator<Item = Date> {
        self.first
            .series(1.day())
            .take_while(move |day| *day <= self.last)
    }

    /// The month before, or else as many days.
    pub fn before(self) -> Result<Self, Error> {
        let last = self.first.yesterday()?;
        if self.is_a_month() {
            Ok(Self::month_of(last))
        } else {
            Self::days_until(last, self.length())
        }
    }

    pub fn span(self, zone: &TimeZone) -> Result<Range<Timestamp>, Error> {
        Ok(hour_of(self.first, 0, zone)?..hour_of(self.last.tomorrow()?, 0, zone)?)
    }

    pub fn day_starts(self, zone: &TimeZone) -> Result<Vec<Timestamp>, Error> {
        self.days().map(|day| hour_of(day, 0, zone)).collect()
    }
}

/// An hour that the clocks skip comes right after the gap. Of one that they repeat, the first counts.
fn hour_of(day: Date, hour: i8, zone: &TimeZone) -> Result<Timestamp, Error> {
    zone.to_timestamp(day.at(hour, 0, 0, 0))
}

/// Always on a later day than `told_until`, so that a change of the hour brings no second mail.
pub fn next_mailing(told_until: Timestamp, hour: i8, zone: &TimeZone) -> Result<Timestamp, Error> {
    let today = zone.to_datetime(told_until).date();
    // Where the clocks skip from 23:00 to midnight, yesterday's mail went today.
    let was_yesterdays = hour > 0 && hour_of(today.yesterday()?, hour, zone)? == told_until;
    hour_of(
        if was_yesterdays {
            today
        } else {
            today.tomorrow()?
        },
        hour,
        zone,
    )
}

/// The latest mailing time that is not after `now`.
pub fn last_mailing(now: Timestamp, hour: i8, zone: &TimeZone) -> Result<Timestamp, Error> {
    let today = zone.to_datetime(now).date();
    let todays = hour_of(today, hour, zone)?;
    if todays <= now {
        Ok(todays)
    } else {
        hour_of(today.yesterday()?, hour, zone)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn every_day_of_a_year_has_one_mailing_at_every_hour_wherever_the_clocks_change() {
        for name in [
            "Europe/Lisbon",
            "America/Santiago",
            "America/Nuuk",
            "Australia/Lord_Howe",
        ] {
            let zone = TimeZone::get(name).unwrap();
            for hour in 0..24 {
                let mut told = hour_of(date(2025, 12, 31), hour, &zone).unwrap();
                for _ in 0..365 {
                    let next = next_mailing(told, hour, &zone).unwrap();
                    assert_eq!(
                        last_mailing(next - 1.second(), hour, &zone).unwrap(),
                        told,
                        "{name} {next}"
                    );
                    told = last_mailing(next, hour, &zone).unwrap();
                }
                assert_eq!(
                    zone.to_datetime(told),
                    date(2026, 12, 31).at(hour, 0, 0, 0),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn a_month_is_compared_with_the_month_before_and_other_periods_with_as_many_days() {
        assert_eq!(
            Period::month_of(date(2026, 3, 9))
                .before()
                .unwrap()
                .said_in(Language::ENGLISH),
            "February 2026"
        );
        let week = Period::days_until(date(2026, 3, 9), 7).unwrap();
        assert_eq!(
            week.before().unwrap().said_in(Language::ENGLISH),
            "24 February 2026 to 2 March 2026"
        );
    }
}
