//! A model's reply after the checks in code, with every doubt marked in it.

use serde::{Deserialize, Serialize};

use super::{
    Passage, blanks,
    check::{Checked, Statement, check, list_item},
    evidence::{Evidence, Origin},
    plain::without_markup,
};
use crate::{answers::Entry, language::Language, manners::is_a_bare_sign_off, say, words};

/// More than these are dropped, and a blank stands for them.
const MOST_STATEMENTS: usize = 30;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Written {
    /// The entries that go before it, word for word.
    pub listed: Vec<String>,
    /// The code of its language, if that is not the owner's.
    pub language: Option<String>,
    /// The statements that answer what the evidence settles.
    answer: Vec<String>,
    /// The statements about the rest, which only the owner may send.
    open: Vec<String>,
    /// What it quotes.
    pub passages: Vec<Passage>,
    pub entries: Vec<String>,
    /// The page that `answer` should link to.
    link: Option<String>,
    /// Why code will not let `answer` leave unread, if it will not, as a sentence for the owner.
    objection: Option<String>,
    is_reviewed: bool,
}

impl Written {
    /// Checks what a model wrote after it was shown `passages` and `entries`. `language` is the owner's.
    pub fn check(
        language: Language,
        answer: &[Statement],
        open: &[Statement],
        passages: &[Passage],
        entries: &[&Entry],
    ) -> Self {
        let evidence = Evidence::new(passages, entries);
        let [answer, open] = [answer, open].map(|statements| {
            let (checked, origins) = check(
                language,
                &Vec::from_iter(statements.iter().take(MOST_STATEMENTS)),
                &evidence,
            );
            let mut texts = Vec::from_iter(checked.iter().map(|it| it.marked(language)));
            texts.extend(
                (statements.len() > MOST_STATEMENTS)
                    .then(|| blanks::blank(language, &say!(language, "unsent-the-rest"))),
            );
            (
                texts,
                checked.into_iter().find_map(|statement| statement.doubt),
                origins,
            )
        });
        let ((answer, doubt, quoted), (open, _, also_quoted)) = (answer, open);
        let objection = match doubt {
            Some(doubt) => Some(say!(language, "unsent-needs-checking", doubt = doubt)),
            None if answer.iter().any(|text| blanks::has_marks(text)) => {
                Some(say!(language, "unsent-has-a-blank"))
            }
            None if quoted.is_empty() => Some(say!(language, "unsent-quotes-nothing")),
            None if quoted
                .iter()
                .any(|origin| matches!(origin, Origin::List(_))) =>
            {
                Some(say!(language, "unsent-rewords-the-list"))
            }
            None => None,
        };
        let pages = || quoted.iter().filter_map(|origin| origin.url());
        let is_linked = |url: &str| {
            answer
                .concat()
                .contains(url.split('#').next().unwrap_or(url))
        };
        let link = pages()
            .next()
            .filter(|_| !pages().any(is_linked))
            .map(String::from);
        let mut written = Self {
            answer,
            open,
            link,
            objection,
            ..Self::default()
        };
        for origin in quoted
            .iter()
            .chain(also_quoted.iter().filter(|origin| !quoted.contains(origin)))
        {
            match origin {
                Origin::Docs(passage) => written.passages.push((*passage).clone()),
                Origin::List(entry) => written.entries.push(entry.label.clone()),
            }
        }
        written
    }

    pub fn objection(&self) -> Option<&str> {
        self.objection.as_deref()
    }

    /// The statements of the answer as the customer would read them, for a second reading.
    pub fn statements(&self) -> &[String] {
        &self.answer
    }

    /// Marks a statement of the answer that the second reading found unsupported.
    pub fn doubt(&mut self, language: Language, statement: usize, why: &str) {
        if let Some(text) = self.answer.get_mut(statement) {
            *text = with_doubt(language, text, why);
        }
        self.objection
            .get_or_insert_with(|| say!(language, "unsent-needs-checking", doubt = why));
    }

    /// Adds a blank for something that was asked and that it passes over.
    pub fn leave_open(&mut self, language: Language, what: &str) {
        self.open.push(blanks::blank(language, what));
    }

    /// Records that the second reading found no fault.
    pub fn pass_review(&mut self) {
        self.is_reviewed = true;
    }

    /// Whether its answer may leave unread.
    pub fn may_be_sent(&self) -> bool {
        self.is_reviewed && self.objection.is_none()
    }

    pub fn answer(&self) -> String {
        finished(&self.answer, self.link.as_deref())
    }

    pub fn open(&self) -> String {
        finished(&self.open, None)
    }
}

impl Checked {
    fn marked(&self, language: Language) -> String {
        self.doubt.as_ref().map_or(self.text.clone(), |doubt| {
            with_doubt(language, &self.text, &doubt.said_in(language))
        })
    }
}

fn with_doubt(language: Language, text: &str, why: &str) -> String {
    format!("{}\n{text}", blanks::doubt(language, why))
}

/// The desk signs each mail once, at its end. So a model's own sign-off goes, unless it says more than that.
fn finished(statements: &[String], link: Option<&str>) -> String {
    let whole = without_markup(&joined(statements.iter().map(String::as_str)));
    let (body, signature) = words::split_signature(&whole);
    let signature = Some(signature).filter(|it| !is_a_bare_sign_off(it));
    joined([Some(body), link, signature].into_iter().flatten())
}

/// The items of a list stay together, and everything else is a paragraph.
fn joined<'a>(statements: impl IntoIterator<Item = &'a str>) -> String {
    let mut whole = String::new();
    for text in statements.into_iter().filter(|text| !text.is_empty()) {
        let goes_on =
            whole.lines().last().and_then(list_item).is_some() && list_item(text).is_some();
        whole += match () {
            _ if whole.is_empty() => "",
            _ if goes_on => "\n",
            _ => "\n\n",
        };
        whole += text;
    }
    whole
}
