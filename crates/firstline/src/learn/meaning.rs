//! Texts as vectors: the encoder's or, where it is absent or cannot read them, ones made of their words.

use std::{collections::HashMap, path::Path};

use firstline_encoder::{DIMENSIONS, unit};

use crate::{
    desk::Desk,
    understand::{
        vectors::{Unavailable, Vector, Vectors},
        word_vectors::{encoder_reads, encoder_reads_the_list, of_words},
    },
};

pub enum Meaning {
    Encoder(Vectors),
    Words,
}

impl Meaning {
    pub async fn of(desk: &Desk) -> Result<Self, Unavailable> {
        match desk
            .local
            .source()
            .filter(|_| encoder_reads_the_list(&desk.rules))
        {
            Some(source) => Ok(Self::Encoder(Vectors::get(&source).await?)),
            None => Ok(Self::Words),
        }
    }

    /// The vectors of the desk's own texts, which are cached under `name`.
    pub(super) async fn own_vectors(
        &self,
        name: &Path,
        texts: &[&str],
    ) -> Result<Vec<Vector>, Unavailable> {
        match self {
            Self::Encoder(encoder) => {
                encoder
                    .encode_own(name, texts.iter().map(|&text| text.into()).collect())
                    .await
            }
            Self::Words => self.vectors(texts).await,
        }
    }

    /// A text that repeats is encoded once.
    pub(super) async fn vectors(&self, texts: &[&str]) -> Result<Vec<Vector>, Unavailable> {
        let Self::Encoder(encoder) = self else {
            return Ok(texts.iter().copied().map(of_words).collect());
        };
        let (mut places, mut distinct) = (HashMap::new(), Vec::new());
        for &text in texts.iter().filter(|text| encoder_reads(text)) {
            places.entry(text).or_insert_with(|| {
                distinct.push(text.to_owned());
                distinct.len() - 1
            });
        }
        let vectors = encoder.encode(distinct).await?;
        let vector = |text: &&str| {
            places
                .get(text)
                .map_or_else(|| of_words(text), |&at| vectors[at])
        };
        Ok(texts.iter().map(vector).collect())
    }
}

/// The direction that some vectors share.
pub(super) fn centre<'a>(vectors: impl IntoIterator<Item = &'a Vector>) -> Vector {
    let mut sum = [0.0; DIMENSIONS];
    for vector in vectors {
        for (total, x) in sum.iter_mut().zip(vector) {
            *total += x;
        }
    }
    unit(sum)
}
