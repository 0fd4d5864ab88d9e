//! Desks that are on disk but not running: why, and who is told.

use std::{
    collections::{BTreeMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::Error;
use firstline_core::{Notice, notice::one_line, say};
use jiff::{SignedDuration, Timestamp};

use super::RunningDesk;
use crate::desk::PartialSettings;

/// How long a desk may be left out before the operator is told, which is time enough to finish setting it up.
const TELL_AFTER: SignedDuration = SignedDuration::from_mins(15);

#[derive(Default)]
pub struct AbsentDesks(BTreeMap<PathBuf, Absence>);

struct Absence {
    remains: PartialSettings,
    /// `None` while it is opening for the first time.
    error: Option<Error>,
    /// `None` once the operator has been told.
    tell_at: Option<Timestamp>,
}

impl AbsentDesks {
    /// Returns whether the error is news.
    pub fn note(&mut self, dir: &Path, error: Option<Error>, now: Timestamp) -> bool {
        let fresh = Absence {
            remains: PartialSettings::default(),
            error: None,
            tell_at: Some(now + TELL_AFTER),
        };
        let absence = self.0.entry(dir.into()).or_insert(fresh);
        absence.remains = PartialSettings::of_desk(dir);
        let Some(error) = error else { return false };
        let why = format!("{error:#}");
        absence
            .error
            .replace(error)
            .is_none_or(|known| format!("{known:#}") != why)
    }

    pub fn has(&self, dir: &Path) -> bool {
        self.0.contains_key(dir)
    }

    pub fn forget(&mut self, dir: &Path) {
        self.0.remove(dir);
    }

    pub fn keep_only(&mut self, dirs: &HashSet<PathBuf>) {
        self.0.retain(|dir, _| dirs.contains(dir));
    }

    pub fn remains(&self) -> impl ExactSizeIterator<Item = &PartialSettings> + Clone {
        self.0.values().map(|absence| &absence.remains)
    }

    pub fn take_errors(&mut self) -> Vec<Error> {
        self.0
            .values_mut()
            .filter_map(|absence| absence.error.take())
            .collect()
    }

    /// A desk that is left out can send no mail, so a running one with the same operator carries it.
    pub fn tell_operators(&mut self, running: &[Arc<RunningDesk>], now: Timestamp) {
        let mut news = BTreeMap::<&str, (&Arc<RunningDesk>, Vec<String>)>::new();
        for (
            dir,
            Absence {
                remains,
                error,
                tell_at,
            },
        ) in &mut self.0
        {
            let (Some(operator), Some(error)) = (&remains.operator, error) else {
                continue;
            };
            // The clock may have been set back since.
            *tell_at = tell_at.map(|at| at.min(now + TELL_AFTER));
            let carrier = || {
                running
                    .iter()
                    .find(|running| running.desk().operator.as_deref() == Some(operator))
            };
            if let Some(carrier) = tell_at.filter(|at| *at <= now).and_then(|_| carrier()) {
                let (language, desk) = (carrier.desk().rules.language, dir.display().to_string());
                let line = one_line(
                    &say!(
                        language,
                        "alarm-not-running",
                        desk = desk,
                        detail = format!("{error:#}")
                    ),
                    1000,
                );
                news.entry(operator)
                    .or_insert((carrier, Vec::new()))
                    .1
                    .push(line);
                *tell_at = None;
            }
        }
        for (carrier, lines) in news.into_values() {
            let language = carrier.desk().rules.language;
            let detail = lines.join("\n\n") + "\n\n" + &say!(language, "alarm-left-out-meanwhile");
            let (ledger, notice) = (
                carrier.ledger.clone(),
                Notice::alarm(&say!(language, "alarm-left-out"), &detail),
            );
            tokio::spawn(async move { ledger.write(move |tx| tx.add_notice(None, &notice)).await });
        }
    }
}
