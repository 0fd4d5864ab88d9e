//! A thread has one draft, so the draft for a new message takes in what was written for an earlier one.

use super::Case;
use crate::{
    docs::blank,
    effect::{Form, Reply, ReplyKind, ReplyTarget},
    say,
    thread::{Draft, Status},
};

/// Past this a blank stands for all further answers, so a flood cannot grow a thread's state.
const MOST_OWED_BYTES: usize = 8000;

impl Case<'_> {
    /// What a model drafted for an earlier message, if the sender still waits for it.
    pub(super) fn owed_words(&self) -> Option<Reply> {
        let draft = self.thread.open_draft(&self.rules.limits, self.now)?;
        let waits = draft.hold.is_some() || matches!(self.thread.status, Status::Waiting(_));
        let is_a_models =
            draft.reply.form() == Some(Form::Written) || draft.reply.drafted().next().is_some();
        (waits && is_a_models && draft.reply.to.event < self.id).then(|| draft.reply.clone())
    }

    /// Puts `owed` at the top of the draft for the message `to`. A draft with a write stays as it is.
    pub(super) fn keep_in_draft(&mut self, owed: &Reply, to: &ReplyTarget) {
        let new = self.thread.draft.as_ref();
        if new.is_some_and(|new| new.write.is_some()) {
            return;
        }
        self.thread.draft = Some(Draft {
            reply: self.one_after_the_other(owed, new.map(|new| &new.reply), to),
            hold: None,
            write: None,
            at: self.now,
            why_unsent: new.and_then(|new| new.why_unsent.clone()),
        });
    }

    /// Both answers as one reply, with one greeting and one sign-off.
    pub(super) fn one_after_the_other(
        &self,
        owed: &Reply,
        new: Option<&Reply>,
        to: &ReplyTarget,
    ) -> Reply {
        let mut text = self.body(owed).to_owned();
        let (language, is_full) = (self.rules.language, text.len() > MOST_OWED_BYTES);
        let more = match new {
            Some(_) if is_full => blank(language, &say!(language, "mail-answer-to-later-messages")),
            Some(new) => self.body(new).into(),
            None => String::new(),
        };
        let has_it = format!("\n\n{text}\n\n").contains(&format!("\n\n{more}\n\n"));
        if !more.is_empty() && !has_it {
            text = format!("{text}\n\n{more}");
        }
        let (mut all_labels, mut all_sources) = (Vec::new(), Vec::new());
        for reply in std::iter::once(owed).chain(new.filter(|_| !is_full)) {
            if let ReplyKind::Answer {
                labels, sources, ..
            } = &reply.kind
            {
                add_missing(&mut all_labels, labels);
                add_missing(&mut all_sources, sources);
            }
        }
        let kind = ReplyKind::Answer {
            labels: all_labels,
            edition: self.rules.edition.clone(),
            sources: all_sources,
            form: Form::Written,
        };
        self.automated(to, kind, &text)
    }

    fn body<'r>(&self, reply: &'r Reply) -> &'r str {
        let letter = self.rules.wording.without_disclosure(&reply.text);
        self.rules
            .manners
            .within(letter, reply.to.first_name.as_deref())
    }
}

fn add_missing<T: Clone + PartialEq>(all: &mut Vec<T>, more: &[T]) {
    for item in more {
        if !all.contains(item) {
            all.push(item.clone());
        }
    }
}
