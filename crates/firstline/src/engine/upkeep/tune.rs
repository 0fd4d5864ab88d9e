//! Sets a desk's thresholds from its outcomes, where they prove one.

use std::collections::BTreeMap;

use anyhow::Result;
use firstline_core::{
    Message,
    reading::By,
    trust::{Known, Outcome, Scope, Trust, Truth},
};
use firstline_encoder::tune::{Advice, Case, advise};
use futures_util::{StreamExt, TryStreamExt, stream};

use crate::{
    engine::runtime::Alarm,
    store::Ledger,
    understand::{Model, Understander, local::Local},
};

/// A message, with the labels that a right decision names.
pub type Labelled = (Message, Vec<String>);

pub struct Tuned {
    pub scope: Scope,
    pub cases: Vec<Case>,
    pub advice: Advice,
}

/// `given` rows take the place of those given before. A threshold that is not proved again is dropped.
pub async fn tune(
    ledger: &Ledger,
    understander: &Understander,
    given: Option<&[Labelled]>,
    max_wrong: f64,
) -> Result<Vec<Tuned>> {
    let mut tuned = Vec::new();
    for local in understander
        .locals()
        .iter()
        .filter(|local| local.can_be_tuned())
    {
        tuned.push(tune_local(ledger, local, given, max_wrong).await?);
    }
    if let Some(model) = understander.model() {
        tuned.push(tune_model(ledger, model, max_wrong).await?);
    }
    Ok(tuned)
}

async fn tune_local(
    ledger: &Ledger,
    local: &Local,
    given: Option<&[Labelled]>,
    max_wrong: f64,
) -> Result<Tuned> {
    let scope = local.labels.scope;
    let outcome = |(message, labels): &Labelled| Outcome::new(message, Truth::of(labels), None);
    let given: Option<Vec<_>> = given.map(|given| given.iter().map(outcome).collect());
    if given.is_some() {
        local.load().await?;
    }
    let gathered = ledger.write(move |tx| {
        let mut trust = tx.trusts()?.remove(&scope).unwrap_or_default();
        if let Some(given) = given {
            // The model that the old threshold belongs to goes with the old rows.
            trust.threshold = None;
            tx.save_trust(scope, &trust)?;
            tx.replace_cases(scope, &given)?;
        }
        let learned = tx.newest_lesson(scope)?;
        let passed_over = tx.passed_over(scope, trust.discredited)?;
        Ok((
            trust.discredited,
            learned,
            tx.lessons(scope, learned)?,
            passed_over,
        ))
    });
    let (discredited, learned, lessons, passed_over) = gathered.await?;

    let mut cases = Vec::new();
    if !lessons.is_empty() {
        local.learn(lessons, learned);
        cases = local.cases(discredited).await?;
    }
    let read = async |Known { outcome, .. }| local.rank(&outcome.subject, &outcome.text).await;
    let choices: Vec<_> = stream::iter(passed_over)
        .map(read)
        .buffered(64)
        .try_collect()
        .await?;
    cases.extend(choices.iter().map(|choice| Case {
        score: choice.confidence,
        right: false,
        answerable: false,
    }));

    let advice = advise(&cases, max_wrong);
    let (basis, vectors) = (local.fingerprints().clone(), local.take_new_vectors());
    let trust = Trust {
        learned,
        discredited,
        ..trust(advice, max_wrong, basis)
    };
    let saved = ledger.write(move |tx| {
        tx.keep_vectors(&vectors)?;
        Alarm::TRUST.clear(tx)?;
        tx.save_trust(scope, &trust)
    });
    saved.await?;
    Ok(Tuned {
        scope,
        cases,
        advice,
    })
}

async fn tune_model(ledger: &Ledger, model: &Model, max_wrong: f64) -> Result<Tuned> {
    let (basis, scope) = (model.basis.clone(), model.scope);
    let tuned = ledger.write(move |tx| {
        // A confidence of 0 marks a draft that no threshold would have sent.
        let mut guesses = tx.model_guesses(scope)?;
        guesses.retain(|guess| guess.by == By::Llm && guess.confidence > 0.0);
        let cases = guesses.iter().map(|it| Case {
            score: it.confidence,
            right: it.right,
            answerable: it.right,
        });
        let cases: Vec<_> = cases.collect();
        let advice = advise(&cases, max_wrong);
        tx.save_trust(Scope::Llm, &trust(advice, max_wrong, basis))?;
        Ok(Tuned {
            scope: Scope::Llm,
            cases,
            advice,
        })
    });
    tuned.await
}

fn trust(advice: Advice, max_wrong: f64, basis: BTreeMap<String, String>) -> Trust {
    let threshold = if let Advice::Set(point) = advice {
        Some(point.threshold)
    } else {
        None
    };
    Trust {
        threshold,
        max_wrong,
        basis,
        ..Trust::default()
    }
}
