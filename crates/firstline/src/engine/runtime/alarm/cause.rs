//! Why an alarm was raised.

use std::fmt;

use firstline_core::{Language, ThreadId, answers::Mistake, phrase};
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::words;
use crate::{
    connect::mail::SignInRefused,
    desk::{Desk, WrongDesk, list_file::ListFile},
};

/// It displays in English, and as exactly as is known, for `status` and the log.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Cause {
    pub(super) known: Option<Known>,
    /// The text of an error, which cannot be translated.
    pub(super) technical: Option<String>,
}

/// A cause that can be said in any language.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Known {
    MistakeInAnswers {
        line: usize,
    },
    SignInRefused,
    KeyRefused,
    NoCredit,
    OverBudget,
    ModelEnds {
        on: Date,
    },
    SpotChecks {
        wrong: u32,
        checked: u32,
    },
    HourlyCap {
        limit: u32,
    },
    Bounced,
    NeverConnected,
    AppRemoved,
    DataDeleted,
    TokenEnds {
        at: Timestamp,
    },
    FreeSpace {
        mib: u64,
    },
    ClockLeapt {
        from: Timestamp,
        to: Timestamp,
    },
    InThreads(Vec<ThreadId>),
    AboutTheDesk,
    LeftWaiting {
        count: u64,
    },
    Fallbacks {
        percent: usize,
        of: u32,
        before: usize,
    },
}

impl Known {
    pub fn with_detail(self, technical: &str) -> Cause {
        Cause {
            known: Some(self),
            technical: Some(technical.into()),
        }
    }

    pub(super) fn said_in(&self, language: Language) -> String {
        let day = |at: Timestamp| language.day_and_year(TimeZone::UTC.to_datetime(at).date());
        let phrase = match *self {
            Self::MistakeInAnswers { line } => phrase!("alarm-mistake-in-answers", line = line),
            Self::SignInRefused => phrase!("alarm-sign-in-refused"),
            Self::KeyRefused => phrase!("alarm-key-refused"),
            Self::NoCredit => phrase!("alarm-no-credit"),
            Self::OverBudget => phrase!("alarm-over-budget"),
            Self::ModelEnds { on } => phrase!("alarm-model-ends", day = language.day_and_year(on)),
            Self::SpotChecks { wrong, checked } => {
                phrase!("alarm-spot-checks", wrong = wrong, checked = checked)
            }
            Self::HourlyCap { limit } => phrase!("alarm-cap-reached", limit = limit),
            Self::Bounced => phrase!("alarm-bounced"),
            Self::NeverConnected => phrase!("alarm-never-connected"),
            Self::AppRemoved => phrase!("alarm-app-removed"),
            Self::DataDeleted => phrase!("alarm-data-deleted"),
            Self::TokenEnds { at } => phrase!("alarm-token-ends", time = words::time(language, at)),
            Self::FreeSpace { mib } => phrase!("alarm-free-space", mib = mib),
            Self::ClockLeapt { from, to } => {
                phrase!("alarm-clock-leapt", from = day(from), to = day(to))
            }
            Self::InThreads(ref threads) => {
                let numbers = Vec::from_iter(threads.iter().map(ToString::to_string));
                phrase!(
                    "alarm-in-threads",
                    count = numbers.len(),
                    threads = numbers.join(", ")
                )
            }
            Self::AboutTheDesk => phrase!("alarm-about-the-desk"),
            Self::LeftWaiting { count } => phrase!("alarm-left-waiting", count = count),
            Self::Fallbacks {
                percent,
                of,
                before,
            } => phrase!(
                "alarm-fallback-rise",
                percent = percent,
                of = of,
                before = before
            ),
        };
        phrase.said_in(language)
    }
}

impl Cause {
    /// Of a desk's files, the owner edits only the answers, so only a mistake there is explained.
    pub fn of_files(desk: &Desk, wrong: &WrongDesk) -> Self {
        let mistake = ListFile::read(&desk.home.dir)
            .err()
            .and_then(|error| error.downcast::<Mistake>().ok());
        Self {
            known: mistake.map(|Mistake { line, .. }| Known::MistakeInAnswers { line }),
            technical: Some(wrong.to_string()),
        }
    }
}

impl From<Known> for Cause {
    fn from(known: Known) -> Self {
        Self {
            known: Some(known),
            technical: None,
        }
    }
}

impl From<&str> for Cause {
    fn from(technical: &str) -> Self {
        Self {
            known: None,
            technical: Some(technical.into()),
        }
    }
}

impl From<String> for Cause {
    fn from(technical: String) -> Self {
        technical.as_str().into()
    }
}

impl From<&anyhow::Error> for Cause {
    fn from(error: &anyhow::Error) -> Self {
        Self {
            known: error.is::<SignInRefused>().then_some(Known::SignInRefused),
            technical: Some(format!("{error:#}")),
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let known = || Some(self.known.as_ref()?.said_in(Language::ENGLISH));
        f.pad(&self.technical.clone().or_else(known).unwrap_or_default())
    }
}
