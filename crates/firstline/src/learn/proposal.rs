//! An entry that waits for the owner's yes, and adding it to `answers.md`.

use anyhow::{Result, anyhow};
use firstline_core::{
    Language, Message, Person, Phrase,
    answers::{Answers, Change, Topic},
    notice::{Block, is_invisible_code, one_line},
    read::bare_subject,
    say,
    words::{
        gist,
        personal::{Detail, details},
        question_key,
    },
};
use serde::{Deserialize, Serialize};

use crate::desk::{Desk, list_file::ListFile};

const MOST_QUESTION_CHARS: usize = 300;
const MOST_LABEL_CHARS: usize = 60;
/// Two topics may both be answered "Yes, we do", and still be two.
const MOST_CHARS_OF_A_STOCK_ANSWER: usize = 40;
const MOST_WORDINGS: usize = 5;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub label: String,
    pub questions: Vec<String>,
    pub answer: String,
    /// What may belong to one person, in the questions or the answer.
    pub details: Vec<Detail>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Added {
    pub label: String,
    /// False when an entry had this answer already, and took the questions.
    pub is_new: bool,
}

/// From a customer's message and the owner's own words in reply.
pub fn propose(message: &Message, reply: &str) -> Proposal {
    Proposal::new(
        [(question(message).as_str(), &message.from)],
        gist(reply, &message.from),
        &message.from,
    )
}

/// What a message asks, on one line.
pub(super) fn question(message: &Message) -> String {
    let (text, subject) = (
        gist(&message.text, &message.from),
        bare_subject(&message.subject),
    );
    let asks = |text: &str| text.contains(['?', '？', '؟']);
    if text.is_empty() || (asks(subject) && !asks(text) && message.references.is_empty()) {
        return one_line(&format!("{subject} {text}"), MOST_QUESTION_CHARS);
    }
    let text = one_line(text, usize::MAX);
    let is_long = text.chars().count() > MOST_QUESTION_CHARS;
    let asked: String = text
        .split_inclusive(['.', '!', '?', '。', '？', '؟'])
        .filter(|it| asks(it))
        .collect();
    one_line(
        if is_long && !asked.is_empty() {
            &asked
        } else {
            &text
        },
        MOST_QUESTION_CHARS,
    )
}

impl Proposal {
    /// `wordings` come with who wrote them, the most typical first. Those with personal details are left
    /// out, unless there is no other. `answered` is who got the answer.
    pub fn new<'a>(
        wordings: impl IntoIterator<Item = (&'a str, &'a Person)>,
        answer: &str,
        answered: &Person,
    ) -> Self {
        let (mut questions, mut flagged) = (Vec::<String>::new(), None);
        for (wording, writer) in wordings
            .into_iter()
            .filter(|(wording, _)| !wording.is_empty())
        {
            let found = details(wording, writer);
            if !found.is_empty() {
                flagged.get_or_insert((wording, found));
            } else if !questions
                .iter()
                .any(|known| question_key(known) == question_key(wording))
            {
                questions.push(wording.into());
            }
            if questions.len() == MOST_WORDINGS {
                break;
            }
        }
        let answer = writable(answer);
        let mut details = details(&answer, answered);
        if let Some((wording, found)) = flagged.filter(|_| questions.is_empty()) {
            questions.push(wording.into());
            details.retain(|detail| !found.contains(detail));
            details.extend(found);
        }
        Self {
            label: questions
                .first()
                .map(|first| label(first))
                .unwrap_or_default(),
            questions,
            answer,
            details,
        }
    }

    /// A row of the owner's own spreadsheet, with all of its questions.
    pub fn typed(name: &str, questions: &str, answer: &str) -> Self {
        let lines: Vec<_> = questions
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .collect();
        let lines = if lines.iter().all(|line| line.ends_with('?')) {
            lines
        } else {
            vec![questions]
        };
        let questions: Vec<_> = lines
            .iter()
            .map(|line| one_line(line, usize::MAX))
            .collect();
        let label = match one_line(name, MOST_LABEL_CHARS) {
            name if name.is_empty() => label(questions.first().map_or("", String::as_str)),
            name => name,
        };
        let details = details(
            &format!("{}\n\n{answer}", questions.join("\n")),
            &Person::default(),
        );
        Self {
            label,
            questions,
            answer: writable(answer),
            details,
        }
    }

    pub fn preview(&self, language: Language) -> Vec<Block> {
        let mut blocks = vec![
            Block::Table(vec![(say!(language, "receipt-entry"), self.label.clone())]),
            Block::quote(
                say!(language, "receipt-when-someone-asks"),
                &self.questions.join("\n"),
            ),
            Block::quote(say!(language, "receipt-they-get-this"), &self.answer),
        ];
        if !self.details.is_empty() {
            blocks.push(Block::Text(say!(language, "receipt-check-details")));
            blocks.push(Block::Table(
                self.details
                    .iter()
                    .map(|it| (it.kind.name().said_in(language), it.text.clone()))
                    .collect(),
            ));
        }
        blocks
    }

    /// Adds itself to `topics`, and says at which place.
    fn join(&self, topics: &mut Vec<Topic>) -> usize {
        let find = |also: &dyn Fn(&Topic) -> bool| {
            topics.iter().position(|topic| {
                topic.tier.is_none() && topic.answer == self.answer && also(topic)
            })
        };
        let same = find(&|topic| topic.label == self.label).or_else(|| {
            find(&|topic| {
                self.answer.chars().count() > MOST_CHARS_OF_A_STOCK_ANSWER
                    || topic
                        .questions
                        .iter()
                        .any(|question| self.questions.contains(question))
            })
        });
        let at = same.unwrap_or_else(|| {
            let is_free = |label: &String| {
                topics
                    .iter()
                    .all(|it| it.label.to_lowercase() != label.to_lowercase())
            };
            let numbered = (2..).map(|number| format!("{} {number}", self.label));
            let label = std::iter::once(self.label.clone())
                .chain(numbered)
                .find(is_free)
                .unwrap_or_default();
            topics.push(Topic {
                label,
                answer: self.answer.clone(),
                ..Topic::default()
            });
            topics.len() - 1
        });
        for question in &self.questions {
            if !topics[at]
                .questions
                .iter()
                .any(|known| question_key(known) == question_key(question))
            {
                topics[at].questions.push(question.clone());
            }
        }
        at
    }
}

/// Line ends as the list has them, and no control codes.
fn writable(text: &str) -> String {
    let lines = text.trim().lines().map(|line| {
        line.trim_end()
            .replace(|c| c != '\t' && is_invisible_code(c), "")
    });
    lines.collect::<Vec<_>>().join("\n")
}

fn label(question: &str) -> String {
    let mut label = one_line(question, MOST_LABEL_CHARS);
    if let Some(end) = label.rfind(' ').filter(|_| label.ends_with('…')) {
        label.truncate(end);
    }
    let mut letters = label.trim_matches(|c: char| !c.is_alphanumeric()).chars();
    letters.next().map_or("Question".into(), |first| {
        first.to_uppercase().chain(letters).collect()
    })
}

/// Adding the same proposal again changes nothing. Call it in the desk's turn, inside `Ledger::write`, so
/// that two changes to the file cannot undo each other.
pub fn add(desk: &Desk, proposal: &Proposal) -> Result<Added> {
    add_all(desk, std::slice::from_ref(proposal))?
        .remove(0)
        .map_err(|problem| anyhow!(problem))
}

/// Saves once. A proposal that cannot be added says why, and stops no other.
pub fn add_all(desk: &Desk, proposals: &[Proposal]) -> Result<Vec<Result<Added, Phrase>>> {
    let file = ListFile::read(&desk.home.dir)?;
    let mut refused = vec![None::<Phrase>; proposals.len()];
    loop {
        let mut topics = file.answers.topics();
        let mut added = Vec::new();
        for (proposal, refused) in proposals.iter().zip(&refused) {
            let before = topics.len();
            let at = match refused {
                Some(problem) => Err(problem.clone()),
                None => Ok(proposal.join(&mut topics)),
            };
            added.push(at.map(|at| Added {
                label: topics[at].label.clone(),
                is_new: at == before,
            }));
        }
        let changes = changes(&file.answers, topics);
        let flaws = file.answers.flaws(&changes);
        if flaws.is_empty() {
            file.save(&changes)?;
            return Ok(added);
        }
        for flaw in flaws {
            let label = changes[flaw.change].to.as_ref().map(|topic| &topic.label);
            let at_fault = added
                .iter()
                .rposition(|added| added.as_ref().ok().map(|it| &it.label) == label);
            let at_fault = at_fault.ok_or_else(|| anyhow!(flaw.problem.clone()))?;
            refused[at_fault] = Some(flaw.problem);
        }
    }
}

/// `topics` are those of `answers`, in order, and then the new ones.
fn changes(answers: &Answers, topics: Vec<Topic>) -> Vec<Change> {
    let mut old = answers.topics().into_iter();
    let changed = topics
        .into_iter()
        .map(|topic| (old.next(), topic))
        .filter(|(old, new)| old.as_ref() != Some(new));
    changed
        .map(|(old, new)| Change {
            from: old.map(|old| old.label),
            to: Some(new),
        })
        .collect()
}
