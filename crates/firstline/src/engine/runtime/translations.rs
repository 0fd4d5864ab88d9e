//! A version of the files is taken up only once the ledger has said which of its translations wait.

use std::sync::Arc;

use anyhow::Result;

use crate::{desk::Desk, store::Ledger};

/// A desk as its files have it, and as it is to be worked.
pub struct Reviewed {
    pub as_read: Arc<Desk>,
    pub desk: Arc<Desk>,
}

impl Reviewed {
    /// `None` if only the ledger can tell.
    pub fn without_ledger(desk: &Arc<Desk>) -> Option<Self> {
        let has_none = desk.rules.answers.translations().next().is_none();
        has_none.then(|| Self {
            as_read: desk.clone(),
            desk: desk.clone(),
        })
    }

    pub async fn of(as_read: Arc<Desk>, ledger: &Ledger) -> Result<Self> {
        if let Some(reviewed) = Self::without_ledger(&as_read) {
            return Ok(reviewed);
        }
        let mut answers = as_read.rules.answers.clone();
        let marked = ledger
            .write(move |tx| tx.take_in_translations(&mut answers, &[]).map(|()| answers))
            .await?;
        let mut desk = as_read.clone();
        if marked != desk.rules.answers {
            Arc::make_mut(&mut desk).rules.hold_back(marked);
        }
        Ok(Self { as_read, desk })
    }
}
