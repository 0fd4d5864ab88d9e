//! What the ledger remembers of the list's translations. None of it is a customer's words.

use anyhow::Result;
use firstline_core::{
    Language,
    answers::{Answers, Approval, Approvals},
};
use jiff::Timestamp;

use super::{Memo, Tx};

impl Tx<'_> {
    /// The approved translations that `answers.md` has still to take, with the time of each approval.
    pub fn translations_to_add(&mut self) -> Result<Vec<(Approval, Timestamp)>> {
        Ok(self.memo(Memo::TranslationsToAdd)?.unwrap_or_default())
    }

    pub fn set_translations_to_add(&mut self, all: &[(Approval, Timestamp)]) -> Result<()> {
        self.set_memo(Memo::TranslationsToAdd, &all)
    }

    fn approvals(&mut self) -> Result<Approvals> {
        Ok(self.memo(Memo::TranslationApprovals)?.unwrap_or_default())
    }

    /// Marks the translations in `answers` that wait to be approved again.
    pub fn mark_translations(&mut self, answers: &mut Answers) -> Result<()> {
        self.approvals().map(|approvals| approvals.mark(answers))
    }

    /// Does the same, and remembers the answer of each of the others. Those that are `confirmed` wait no longer.
    pub fn take_in_translations(
        &mut self,
        answers: &mut Answers,
        confirmed: &[(String, Language)],
    ) -> Result<()> {
        let mut approvals = self.approvals()?;
        if approvals.confirm(answers, confirmed) | approvals.take_in(answers) {
            self.set_memo(Memo::TranslationApprovals, &approvals)?;
        }
        Ok(())
    }
}
