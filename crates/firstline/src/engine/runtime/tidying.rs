//! What a run remembers about keeping the mailbox tidy, for one version of a desk's files.

use std::sync::{
    OnceLock,
    atomic::{AtomicBool, Ordering},
};

use firstline_core::{Rules, digest::digest};
use jiff::{SignedDuration, Timestamp};
use parking_lot::Mutex;

/// The edition of a draft that quotes the docs.
pub const FROM_DOCS: &str = "docs";
/// In a rush of mail, polls follow each other at once, and few of them need look at all that waits.
const LOOK_EVERY: SignedDuration = SignedDuration::from_secs(10);

#[derive(Default)]
pub struct Tidying {
    looked_at: Mutex<Option<Timestamp>>,
    edition: OnceLock<String>,
    was_refused: AtomicBool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    First,
    Later,
}

impl Tidying {
    /// `None` if it is too soon for another look at what waits.
    pub fn take_turn(&self, now: Timestamp) -> Option<Look> {
        let mut last = self.looked_at.lock();
        if last.is_some_and(|last| now.duration_since(last).abs() < LOOK_EVERY) {
            return None;
        }
        Some(last.replace(now).map_or(Look::First, |_| Look::Later))
    }

    /// Stands for all in the desk's files that can make a draft outdated, apart from the docs.
    pub fn edition(&self, rules: &Rules) -> &str {
        self.edition.get_or_init(|| {
            let rest = format!(
                "{:?}",
                (
                    &rules.wording,
                    rules.language,
                    &rules.manners,
                    rules.limits.draft_life()
                )
            );
            digest(&[&rules.edition, &rest])
        })
    }

    pub fn is_first_refusal(&self) -> bool {
        !self.was_refused.swap(true, Ordering::Relaxed)
    }
}
