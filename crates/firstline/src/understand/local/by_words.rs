//! The local model fitted to words alone. It ranks the labels, and names no fence.

use std::{convert::Infallible, sync::OnceLock};

use firstline_core::trust::Known;
use firstline_encoder::{Lessons, Model, Opinion};

use super::Labels;
use crate::understand::word_vectors::of_words;

/// It is fitted when first asked, which blocks.
#[derive(Default)]
pub struct ByWords(OnceLock<Model>);

impl ByWords {
    pub fn rank(&self, labels: &Labels, outcomes: &[Known], subject: &str, text: &str) -> Opinion {
        let vector = |text: &str| Ok::<_, Infallible>(of_words(text));
        let model = self.0.get_or_init(|| {
            let lessons = Lessons {
                outcomes: outcomes
                    .iter()
                    .map(|it| labels.example_of(&it.outcome))
                    .collect(),
                ..labels.lessons()
            };
            let Ok(model) = Model::fit(&lessons, vector);
            model
        });
        let Ok(opinion) = model.rank(subject, text, vector);
        opinion
    }
}
