//! One fit of the local model. The desk's own texts get their vectors from the cache, outcomes from the ledger.

use std::{
    collections::HashMap,
    path::PathBuf,
    sync::{Arc, Mutex},
};

use firstline_core::trust::{Known, OutcomeId, Scope};
use firstline_encoder::Model;

use super::Labels;
use crate::understand::vectors::{self, EncoderSource, Unavailable, Vectors};

pub struct Fitted {
    pub vectors: Vectors,
    pub model: Model,
    pub scale: f64,
    /// The outcome behind each of the model's cases.
    pub judged: Vec<OutcomeId>,
    /// Outcomes' vectors that the ledger does not have yet.
    pub unsaved: Mutex<Vec<(OutcomeId, Vec<u8>)>>,
}

impl Fitted {
    pub async fn new(
        source: EncoderSource,
        shelf: PathBuf,
        labels: Arc<Labels>,
        outcomes: Arc<[Known]>,
    ) -> Result<Arc<Self>, Unavailable> {
        let (vectors, own) = (Vectors::get(&source).await?, labels.clone());
        let (texts, mut lessons) = vectors
            .work(move |_| Ok(own.lessons()).map(|all| (all.texts(), all)))
            .await?;
        let own = vectors.encode_own(&shelf, texts.clone()).await?;

        let (mut ids, mut theirs, mut new) = (HashMap::new(), HashMap::new(), Vec::new());
        for Known {
            id,
            outcome,
            vector,
        } in outcomes.iter()
        {
            let example = labels.example_of(outcome);
            match vector.as_deref().and_then(vectors::from_bytes) {
                Some(vector) => {
                    theirs.insert(example.whole(), vector);
                }
                None => new.push((*id, example.whole())),
            }
            ids.insert(example.whole(), *id);
            lessons.outcomes.push(example);
        }
        let (new_ids, new_texts): (Vec<_>, Vec<_>) = new.into_iter().unzip();
        let made = vectors.encode(new_texts.clone()).await?;
        let unsaved = Mutex::new(
            new_ids
                .into_iter()
                .zip(made.iter().map(vectors::to_bytes))
                .collect(),
        );
        theirs.extend(new_texts.into_iter().zip(made));

        let fit = vectors.work(move |encoder| {
            let known: HashMap<_, _> = texts
                .iter()
                .zip(&own)
                .chain(&theirs)
                .map(|(t, v)| (t.as_str(), v))
                .collect();
            Ok(Model::fit(&lessons, |text| {
                known
                    .get(text)
                    .map_or_else(|| encoder.encode(text), |v| Ok(**v))
            })?)
        });
        let model = fit.await?;
        let judged = model.case_texts().iter().map(|text| ids[text]).collect();
        let scale = match labels.scope {
            Scope::Teams => team_scale(model.usual_confidence()),
            _ => 1.0,
        };
        Ok(Arc::new(Self {
            vectors,
            model,
            scale,
            judged,
            unsaved,
        }))
    }
}

/// Scores rise with the number of examples, and so do those of wrong routes. This brings a desk with 30
/// examples and one with 3,000 to the same scale.
fn team_scale(usual_confidence: f64) -> f64 {
    (0.55 / usual_confidence.powf(1.25)).min(3.0)
}
