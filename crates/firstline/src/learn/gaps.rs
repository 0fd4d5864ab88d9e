//! The ledger's unanswered questions, in groups that could each become an entry.

use std::{cmp::Reverse, collections::HashSet, ops::Range};

use anyhow::Result;
use firstline_core::{
    Message, Rules, ThreadId,
    answers::Entry,
    words::{Words, gist, question_key},
};
use jiff::Timestamp;
use serde::Serialize;

use super::{
    Meaning, Proposal,
    group::{by_likeness, groups, resemblances},
    proposal::question,
};
use crate::{
    desk::{ANSWERS, Desk},
    store::{Tx, gaps::Asked},
    understand::vectors::{Vector, dot},
    understand::word_vectors::of_words,
};

/// Grouping compares every pair.
const MOST_QUESTIONS: u32 = 5_000;
const MOST_IN_A_TRANSACTION: u32 = 1_000;
const MOST_EXAMPLES: usize = 5;
/// The most wordings taken from each entry, to tell which groups resemble it.
const MOST_WORDINGS: usize = 10;
/// So many questions, the nearest by their words, are encoded to find other wordings of one.
const SHORTLIST: usize = 100;
/// A wording in the list is answered without a second look, so it must be this near to share an answer.
pub(super) const SAME_QUESTION: f32 = 0.8;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Gap {
    /// The most typical thread that has a reply or, failing that, of all.
    pub id: ThreadId,
    pub question: String,
    pub count: usize,
    pub first_at: Timestamp,
    pub last_at: Timestamp,
    /// `question`, then other wordings.
    pub examples: Vec<String>,
    pub threads: Vec<ThreadId>,
    /// The owner's reply in thread `id`.
    pub answer: Option<String>,
    /// The entry that it resembles.
    pub like: Option<String>,
}

/// The questions that still have no entry, one to a thread and newest first.
pub struct OpenQuestions {
    asked: Vec<Asked>,
    questions: Vec<String>,
    /// Older ones were left out.
    pub is_cut: bool,
}

/// What should be added to the list, by words alone and from few enough questions to be found in a transaction.
pub fn wanted(tx: &mut Tx, rules: &Rules, span: &Range<Timestamp>) -> Result<Vec<Gap>> {
    let open = OpenQuestions::newest(tx, rules, span, MOST_IN_A_TRANSACTION)?;
    let vectors: Vec<_> = open
        .questions
        .iter()
        .map(|question| of_words(question))
        .collect();
    Ok(open.grouped(&vectors, &[]))
}

/// Whether an entry for `message` would be of use.
pub(super) fn is_open(words: &Words, message: &Message) -> bool {
    let reading = words.read(message);
    reading.fences.is_empty() && !reading.covered && reading.small_talk.is_none()
}

impl OpenQuestions {
    pub fn of(tx: &mut Tx, rules: &Rules, span: &Range<Timestamp>) -> Result<Self> {
        Self::newest(tx, rules, span, MOST_QUESTIONS)
    }

    fn newest(tx: &mut Tx, rules: &Rules, span: &Range<Timestamp>, most: u32) -> Result<Self> {
        let (all, words, mut seen) = (
            tx.unanswered(span, most)?,
            Words::new(&rules.answers),
            HashSet::new(),
        );
        let is_cut = all.len() == most as usize;
        // A learned wording may be only a part of its mail, which the words step would not match.
        let listed = rules
            .answers
            .entries
            .iter()
            .flat_map(|entry| &entry.questions);
        let listed: HashSet<_> = listed.map(|it| question_key(it)).collect();
        let (questions, asked) = (all.into_iter())
            .filter(|asked| seen.insert(asked.thread) && is_open(&words, &asked.message))
            .map(|asked| (question(&asked.message), asked))
            .filter(|(question, _)| {
                !question.is_empty() && !listed.contains(&question_key(question))
            })
            .unzip();
        Ok(Self {
            asked,
            questions,
            is_cut,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.asked.is_empty()
    }

    /// The groups of questions, biggest first.
    pub async fn gaps(&self, desk: &Desk, meaning: &Meaning) -> Result<Vec<Gap>> {
        let (entries, mut listed) = (&desk.rules.answers.entries, Vec::new());
        let own: Vec<_> = entries.iter().map(|entry| wordings(desk, entry)).collect();
        let mut vectors = meaning
            .own_vectors(&desk.home.dir.join(ANSWERS).join("gaps"), &own.concat())
            .await?
            .into_iter();
        for (entry, own) in entries.iter().zip(&own) {
            listed.push((
                entry.label.as_str(),
                vectors.by_ref().take(own.len()).collect(),
            ));
        }
        let questions: Vec<_> = self.questions.iter().map(String::as_str).collect();
        Ok(self.grouped(&meaning.vectors(&questions).await?, &listed))
    }

    fn grouped(&self, vectors: &[Vector], listed: &[(&str, Vec<Vector>)]) -> Vec<Gap> {
        let groups = groups(vectors);
        let likes = resemblances(vectors, &groups, listed);
        let gaps = groups
            .into_iter()
            .zip(likes)
            .filter_map(|(group, like)| self.gap(by_likeness(vectors, group), like));
        let mut gaps: Vec<_> = gaps.collect();
        gaps.sort_by_key(|gap| Reverse((gap.count, gap.last_at, gap.id)));
        gaps
    }

    fn gap(&self, mut group: Vec<usize>, like: Option<&str>) -> Option<Gap> {
        let answer = |at: usize| {
            let Asked { message, reply, .. } = &self.asked[at];
            Some(gist(reply.as_ref()?, &message.from)).filter(|answer| !answer.is_empty())
        };
        let lead = group
            .iter()
            .position(|&at| answer(at).is_some())
            .unwrap_or(0);
        group.get_mut(..=lead)?.rotate_right(1);
        let (lead, mut seen) = (group[0], HashSet::new());
        let examples = group
            .iter()
            .map(|&at| &self.questions[at])
            .filter(|it| seen.insert(question_key(it)));
        let times = || group.iter().map(|&at| self.asked[at].message.at);
        let mut threads: Vec<_> = group.iter().map(|&at| self.asked[at].thread).collect();
        threads.sort_unstable();
        Some(Gap {
            id: self.asked[lead].thread,
            question: self.questions[lead].clone(),
            count: group.len(),
            first_at: times().min()?,
            last_at: times().max()?,
            examples: examples.take(MOST_EXAMPLES).cloned().collect(),
            threads,
            answer: answer(lead).map(str::to_owned),
            like: like.map(str::to_owned),
        })
    }

    /// An entry for `message`, with the other ways in which the same was asked.
    pub async fn proposal(
        &self,
        message: &Message,
        answer: &str,
        meaning: &Meaning,
    ) -> Result<Proposal> {
        let own = question(message);
        let (words, mut near) = (
            of_words(&own),
            (self.questions.iter().zip(&self.asked)).collect::<Vec<_>>(),
        );
        near.sort_by_cached_key(|(question, _)| {
            Reverse((dot(&words, &of_words(question)) * 1e4) as i32)
        });
        let near = near
            .iter()
            .take(SHORTLIST)
            .map(|(question, asked)| (question.as_str(), &asked.message.from));
        let all: Vec<_> = [(own.as_str(), &message.from)]
            .into_iter()
            .chain(near)
            .collect();
        let vectors = meaning
            .vectors(
                &all.iter()
                    .map(|(question, _)| *question)
                    .collect::<Vec<_>>(),
            )
            .await?;
        let same = all
            .into_iter()
            .zip(&vectors)
            .filter(|(_, it)| dot(it, &vectors[0]) >= SAME_QUESTION);
        Ok(Proposal::new(
            same.map(|(wording, _)| wording),
            answer,
            &message.from,
        ))
    }
}

/// An entry's questions, and its examples.
fn wordings<'a>(desk: &'a Desk, entry: &'a Entry) -> Vec<&'a str> {
    let is_its = |label: &String| label.eq_ignore_ascii_case(&entry.label);
    let examples = desk
        .examples
        .iter()
        .filter(|example| example.label.as_ref().is_some_and(is_its));
    let wordings = entry.questions.iter().chain(examples.map(|it| &it.text));
    wordings.map(String::as_str).take(MOST_WORDINGS).collect()
}
