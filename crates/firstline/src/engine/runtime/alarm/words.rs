//! What alarms and all-clears say.

use firstline_core::{Language, Notice, ThreadId, notice::one_line, say};
use jiff::{Timestamp, tz::TimeZone};

use super::{Alarm, Cause, Ended};

/// A time in UTC, since an operator's desks may be in any zone.
pub fn time(language: Language, at: Timestamp) -> String {
    let day = language.short_day(TimeZone::UTC.to_datetime(at).date());
    say!(
        language,
        "alarm-time",
        time = at.strftime("%H:%M").to_string(),
        day = day
    )
}

/// The text of an error, marked so that an owner need not understand it.
pub fn technical(language: Language, detail: &str) -> String {
    say!(language, "alarm-technical", detail = one_line(detail, 1000))
}

pub(super) fn alarm(language: Language, alarm: Alarm, cause: &Cause) -> Notice {
    let title = alarm.title.said_in(language);
    let opening = match &cause.known {
        Some(known) => say!(
            language,
            "alarm-because",
            title = &title,
            cause = known.said_in(language)
        ),
        None => format!("{title}."),
    };
    let mut paragraphs = vec![opening, alarm.meanwhile.said_in(language)];
    paragraphs.extend(cause.technical.iter().map(|it| technical(language, it)));
    Notice::alarm(&title, &paragraphs.join("\n\n"))
}

/// It makes sense by itself, since the alarm may never have got out.
pub(super) fn all_clear(language: Language, name: &str, ended: &Ended) -> Notice {
    let title = match Alarm::named(name) {
        Some(alarm) => alarm.title.said_in(language),
        None => ended.detail.split(": ").next().unwrap_or_default().into(),
    };
    // The ledger keeps the cause only in English.
    let trouble = if language == Language::ENGLISH {
        &ended.detail
    } else {
        &title
    };
    let [from, until] = [ended.told_at, ended.ended_at].map(|at| time(language, at));
    let paragraphs = [
        say!(language, "alarm-ended", from = from, until = until),
        say!(language, "alarm-it-was", trouble = trouble),
    ];
    Notice::alarm(
        &say!(language, "alarm-all-clear", title = title),
        &paragraphs.join("\n\n"),
    )
}

pub(super) fn stuck(language: Language, thread: ThreadId) -> Notice {
    let text = say!(language, "alarm-stuck-advice", thread = thread);
    Notice {
        urgent: true,
        is_alarm: false,
        ..Notice::alarm(&say!(language, "alarm-stuck"), &text)
    }
}

/// The desk has stopped sending by its own choice. `why` is a paragraph or more.
pub fn paused(language: Language, why: &str) -> Notice {
    Notice::alarm(&say!(language, "alarm-paused"), why)
}
