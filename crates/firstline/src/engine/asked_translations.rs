//! Drafts the whole list in a language, a few entries at a time, so that a page can show how far it is.

use anyhow::Result;
use firstline_core::{Language, answers::Answers, say};

use super::{runtime::RunningDesk, translations::draft_all};
use crate::store::{AskedTranslation, Job, JobKind, Progress, Subject, Tx};

/// A crash loses no more drafts than this.
const AT_A_TIME: usize = 8;

/// Has every entry that lacks `language` drafted, unless it has a draft of its present answer.
pub fn ask(tx: &mut Tx, list: &Answers, language: Language) -> Result<()> {
    let (earlier, mut all): (Vec<_>, Vec<_>) = tx
        .asked_translations()?
        .into_iter()
        .partition(|it| it.language == language);
    for entry in list.lacking(language) {
        let is_its_draft = |it: &&AskedTranslation| {
            it.label == entry.label
                && matches!(&it.progress, Progress::Drafted { draft, .. } if draft.is_of(entry))
        };
        all.push(
            earlier
                .iter()
                .find(is_its_draft)
                .cloned()
                .unwrap_or(AskedTranslation {
                    label: entry.label.clone(),
                    language,
                    progress: Progress::Pending,
                }),
        );
    }
    tx.set_asked_translations(&all)?;
    tx.schedule(JobKind::DraftTranslations, Subject::DESK, tx.now)
}

pub async fn work(running: &RunningDesk, job: Job) -> Result<()> {
    let mut pending = running.ledger.read(|tx| tx.asked_translations()).await?;
    pending.retain(|it| it.progress == Progress::Pending);
    let Some(language) = pending.first().map(|it| it.language) else {
        return running.ledger.write(move |tx| tx.finish(job)).await;
    };
    pending.retain(|it| it.language == language);
    pending.truncate(AT_A_TIME);

    let (connections, _) = running.reload().await;
    let rules = &connections.desk.rules;
    let entries = Vec::from_iter(
        pending
            .iter()
            .filter_map(|it| rules.answers.entry(&it.label).cloned()),
    );
    let drafts = match connections.understander.model() {
        Some(model) => draft_all(&running.ledger, rules, model, &entries, language, |_| {}).await?,
        None => Vec::new(),
    };
    for asked in &mut pending {
        let mut made = entries.iter().zip(&drafts);
        asked.progress = match made.find(|(entry, _)| entry.label == asked.label) {
            Some((_, Ok(draft))) => Progress::Drafted {
                draft: draft.clone(),
                is_ticked: draft.doubt().is_none(),
            },
            Some((_, Err(undrafted))) => Progress::Failed {
                why: undrafted.why.said_in(rules.language),
            },
            None => Progress::Failed {
                why: say!(rules.language, "translation-model-failed"),
            },
        };
    }
    let record = move |tx: &mut Tx| {
        let mut all = tx.asked_translations()?;
        for asked in all.iter_mut().filter(|it| it.progress == Progress::Pending) {
            if let Some(done) = pending
                .iter()
                .find(|it| it.is(&asked.label, asked.language))
            {
                asked.progress = done.progress.clone();
            }
        }
        tx.set_asked_translations(&all)?;
        tx.release(job, tx.now, 0)
    };
    running.ledger.write(record).await
}
