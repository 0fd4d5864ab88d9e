//! A figure's value, in words.

use firstline_core::{
    Language, Phrase,
    figures::{Figure, Tally, Unit},
    phrase,
};

pub fn value(language: Language, tally: &Tally, figure: &Figure) -> String {
    let (count, total) = (tally.count(figure.key), tally.total(figure.key));
    let dollars = |amount| dollars(language, amount);
    let words = match (figure.unit, tally.value(figure)) {
        (Unit::Count, _) => return count.to_string(),
        (Unit::Share, Some(share)) => phrase!(
            "report-share",
            percent = language.decimal(share * 100.0, 1),
            part = total.to_string(),
            whole = count
        ),
        (Unit::Seconds, Some(seconds)) => duration(language, seconds),
        (Unit::Dollars, Some(each)) if each > 0.0 => {
            phrase!("report-cost", each = dollars(each), total = dollars(total))
        }
        (Unit::Dollars, Some(_)) => phrase!("report-no-cost"),
        (Unit::Dollars, None) if total > 0.0 => {
            phrase!("report-least-cost", total = dollars(total))
        }
        (Unit::Dollars, None) if tally.count("received") > 0 => phrase!("report-unknown-cost"),
        (_, None) => phrase!("report-no-data"),
    };
    words.said_in(language)
}

fn dollars(language: Language, amount: f64) -> Phrase {
    let places = match amount {
        ..0.001 => 6,
        ..0.1 => 4,
        _ => 2,
    };
    phrase!("report-dollars", amount = language.decimal(amount, places))
}

fn duration(language: Language, seconds: f64) -> Phrase {
    let minutes = (seconds / 60.0).round() as u64;
    match seconds {
        ..1.0 => phrase!("report-under-a-second"),
        ..90.0 => phrase!("report-seconds", seconds = format!("{seconds:.0}")),
        _ if minutes < 60 => phrase!("report-minutes", minutes = minutes),
        _ if minutes >= 48 * 60 => phrase!(
            "report-long-days",
            days = language.decimal(seconds / 86_400.0, 1)
        ),
        _ if minutes.is_multiple_of(60) => phrase!("report-hours", hours = minutes / 60),
        _ => phrase!(
            "report-hours-and-minutes",
            hours = minutes / 60,
            minutes = minutes % 60
        ),
    }
}
