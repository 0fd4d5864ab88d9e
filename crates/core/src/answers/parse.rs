//! Turns the outline of `answers.md` into entries and fences, and refuses what could be misread.

use std::collections::{BTreeMap, HashMap};

use super::line::{self, Field, Section};
use super::outline::{Block, Line};
use super::tag::Tag;
use super::{
    Answers, Entry, Fence, Mistake, Tier, Translation, escape, label_key, refuse, sections,
};
use crate::{
    Language,
    calls::slots,
    words::{question_key, spelling},
};

const SECTIONS: &str = "`# Answers`, `# Urgent`, `# Always a person` or `# Never discuss`";

/// What a block turned out to be.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Section(Section),
    Topic,
    /// A title, or a heading that only groups.
    Prose,
}

pub fn answers(blocks: &[Block]) -> Result<(Answers, Vec<Role>), Mistake> {
    let mut roles = vec![Role::Prose; blocks.len()];
    let mut list = List::default();
    let (mut section, mut section_level) = (Section::Answers, 1);
    let mut in_front_matter = true;
    for (index, block) in blocks.iter().enumerate() {
        let next = blocks.get(index + 1);
        let first_field = block
            .lines
            .iter()
            .find(|line| line.marked().is_some_and(|line| line.has_colon));
        let named = sections::named_by(block);
        let is_nested = block.level > section_level;
        if named.is_none()
            && (!is_nested || first_field.is_none())
            && let Some(name) = line::misspelt_section(&block.title)
        {
            return refuse(
                block.number,
                format!("No section is called `{}`. Write `# {name}`.", block.title),
            );
        }
        match (named, first_field) {
            (_, Some(field)) if block.level == 0 || (named.is_some() && !is_nested) => {
                return refuse(
                    field.number,
                    "This line belongs to no entry. Put a heading such as `## Prices` above it.",
                );
            }
            (Some(named), None) => {
                (section, section_level) = (named, block.level);
                // "# Respostas" may be a title, with more of the front matter below it.
                in_front_matter &=
                    named == Section::Answers && line::section(&block.title).is_none();
                roles[index] = Role::Section(named);
                check_introduction(block, section, next)?;
            }
            (None, None) if in_front_matter && is_title(block, next) => {
                check_introduction(block, section, next)?
            }
            (None, None) if !is_nested => {
                let problem = format!(
                    "No section is called `{}`. Use {SECTIONS}; an entry's heading starts with `##` and needs an `A:` line.",
                    block.title
                );
                return refuse(block.number, problem);
            }
            // A heading that only groups the entries under it.
            (None, None)
                if first_text(block).is_none()
                    && next.is_some_and(|next| next.level > block.level) => {}
            _ => {
                in_front_matter = false;
                roles[index] = Role::Topic;
                list.add(block, section)?;
            }
        }
    }
    Ok((list.answers, roles))
}

/// What no form shows, and a rewrite must keep: an entry's call, and the languages of a fence's questions.
#[derive(Default)]
pub struct Unshown {
    pub call: Option<String>,
    pub question_languages: BTreeMap<String, Language>,
}

pub fn unshown_in(block: &Block) -> Unshown {
    let body = Body::read(block).unwrap_or_default();
    Unshown {
        call: body.call.map(|(_, name)| name),
        question_languages: body.question_languages,
    }
}

fn is_title(block: &Block, next: Option<&Block>) -> bool {
    let leads = |next: &Block| {
        next.level > block.level || sections::named_by(next) == Some(Section::Answers)
    };
    block.level <= 1 || next.is_some_and(leads)
}

fn first_text(block: &Block) -> Option<&Line> {
    block.lines.iter().find(|line| !line.is_empty())
}

/// Text under a title or a section is ignored, unless the owner may have meant it to count.
fn check_introduction(
    block: &Block,
    section: Section,
    next: Option<&Block>,
) -> Result<(), Mistake> {
    let has_no_entries = next.is_none_or(|next| sections::named_by(next).is_some());
    let meant_to_count = |line: &&Line| match section {
        Section::Fences(_) => has_no_entries || line::is_bulleted(&line.text),
        Section::Answers => {
            (block.level == 0 && next.is_none())
                || (line.is_code && line::marked(&line.text).is_some())
        }
    };
    let Some(line) = block
        .lines
        .iter()
        .filter(|line| !line.is_empty())
        .find(meant_to_count)
    else {
        return Ok(());
    };
    let fix = match section {
        Section::Fences(_) => "Give each topic a `## Heading` and a `Q:` or `Words:` line",
        Section::Answers if line.is_code => "Take the entries out of the code block",
        Section::Answers => "Give each entry a `## Heading`, `Q:` lines and an `A:` line",
    };
    refuse(
        line.number,
        format!("This text would have no effect. {fix}, or put it inside `<!-- -->`."),
    )
}

#[derive(Default)]
struct List {
    answers: Answers,
    /// The line of each label, by its key.
    labels: HashMap<String, usize>,
    /// For each question's key: its line, its heading's line, and whether it is answered.
    questions: HashMap<String, (usize, usize, bool)>,
}

impl List {
    fn add(&mut self, block: &Block, section: Section) -> Result<(), Mistake> {
        self.claim_label(block)?;
        let body = Body::read(block)?;
        match section {
            Section::Answers => self.add_entry(block, body),
            Section::Fences(tier) => self.add_fence(block, body, tier),
        }
    }

    fn add_entry(&mut self, block: &Block, mut body: Body) -> Result<(), Mistake> {
        let label = block.title.clone();
        let move_it = "move it under `# Urgent`, `# Always a person` or `# Never discuss`";
        if let Some((number, _)) = body.words.first() {
            let problem = format!(
                "`Words:` is for fences, but `{label}` is among the answers. Remove the line, or {move_it}."
            );
            return refuse(*number, problem);
        }
        let Some((_, answer)) = body.answer else {
            if let Some((language, (number, _))) = body.translations.first_key_value() {
                let problem = format!(
                    "`A ({language}):` is a translation, but `{label}` has no `A:` line. Add the answer in your own language above it."
                );
                return refuse(*number, problem);
            }
            return refuse(
                block.number,
                format!("`{label}` has no answer. Add an `A:` line, or {move_it}."),
            );
        };
        let mut translations = BTreeMap::new();
        for (language, (number, text)) in body.translations {
            if let Some(slot) = body
                .call
                .as_ref()
                .and_then(|_| slots::in_only_one(&answer, &text))
            {
                let problem = format!(
                    "Only one of `A:` and `A ({language}):` has the slot {{{slot}}}. Give both the same slots, and do not translate their names."
                );
                return refuse(number, problem);
            }
            translations.insert(language, Translation { text, waits: false });
        }
        if body.questions.is_empty() {
            body.questions.push((block.number, label.clone()));
        }
        let questions = self.claim_questions(block, body.questions, true)?;
        self.answers.entries.push(Entry {
            label,
            questions,
            answer,
            call: body.call.map(|(_, name)| name),
            translations,
            question_languages: body.question_languages,
        });
        Ok(())
    }

    fn add_fence(&mut self, block: &Block, body: Body, tier: Tier) -> Result<(), Mistake> {
        let label = block.title.clone();
        if let Some((number, _)) = body.answer.or(body.translations.into_values().next()) {
            let problem = format!(
                "`{label}` is a fence, so this answer would never be sent. Remove it, or move the entry under `# Answers`."
            );
            return refuse(number, problem);
        }
        if let Some((number, _)) = body.call {
            return refuse(
                number,
                format!(
                    "`{label}` is a fence, and only an answer can have a call. Remove the line."
                ),
            );
        }
        if body.questions.is_empty() && body.words.is_empty() {
            return refuse(
                block.number,
                format!("The fence `{label}` has nothing to match. Add a `Q:` or a `Words:` line."),
            );
        }
        if let Some((number, word)) = body
            .words
            .iter()
            .find(|(_, word)| spelling(word).is_empty())
        {
            return refuse(
                *number,
                format!(
                    "`{word}` has no letters or digits, so it can never match. Write a word instead."
                ),
            );
        }
        let questions = self.claim_questions(block, body.questions, false)?;
        let words = body.words.into_iter().map(|(_, word)| word).collect();
        self.answers.fences.push(Fence {
            label,
            tier,
            questions,
            words,
        });
        Ok(())
    }

    fn claim_label(&mut self, block: &Block) -> Result<(), Mistake> {
        let label = &block.title;
        let problem = match self.labels.insert(label_key(label), block.number) {
            _ if label.is_empty() => {
                "This heading has no name. Write one after the `##`.".to_owned()
            }
            _ if label.eq_ignore_ascii_case("unknown") => {
                "`unknown` is reserved for messages that fit no entry. Choose another heading."
                    .to_owned()
            }
            Some(first) => {
                format!(
                    "`{label}` is already the heading on line {first}. Rename one, or merge the two."
                )
            }
            None => return Ok(()),
        };
        refuse(block.number, problem)
    }

    /// Two fences may share a question, as both are then touched. An entry must have it alone.
    fn claim_questions(
        &mut self,
        block: &Block,
        questions: Vec<Numbered>,
        answered: bool,
    ) -> Result<Vec<String>, Mistake> {
        let claim = |(number, question): Numbered| {
            let key = question_key(&question);
            let (first, heading, also_answered) =
                *self
                    .questions
                    .entry(key)
                    .or_insert((number, block.number, answered));
            if heading != block.number && (answered || also_answered) {
                let problem = format!(
                    "The same question is under another heading, on line {first}. Keep it in one place."
                );
                return refuse(number, problem);
            }
            Ok(question)
        };
        questions.into_iter().map(claim).collect()
    }
}

/// A text and the line it starts on.
type Numbered = (usize, String);

/// What stands under one heading.
#[derive(Default)]
struct Body {
    questions: Vec<Numbered>,
    words: Vec<Numbered>,
    answer: Option<Numbered>,
    translations: BTreeMap<Language, Numbered>,
    question_languages: BTreeMap<String, Language>,
    call: Option<Numbered>,
}

impl Body {
    fn read(block: &Block) -> Result<Body, Mistake> {
        let mut body = Body::default();
        // A bare `Q:` or `Words:`, or words that end in a comma, go on in the lines below.
        let (mut continued, mut tag) = (None, None);
        for (index, line) in block
            .lines
            .iter()
            .enumerate()
            .filter(|(_, line)| !line.is_empty())
        {
            if let Some(name) = line::call(&line.text) {
                if name.is_empty() || body.call.replace((line.number, name.into())).is_some() {
                    return refuse(
                        line.number,
                        "An entry has one `Call:` line, with the name of a call in desk.toml.",
                    );
                }
                continued = None;
                continue;
            }
            let (field, text) = match (line.marked(), continued) {
                (Some(marked), _) => {
                    let goes_on = marked.text.is_empty()
                        || (marked.field == Field::Words && marked.text.ends_with(','));
                    (continued, tag) = (goes_on.then_some(marked.field), marked.tag);
                    (marked.field, marked.text)
                }
                (None, Some(field)) => (field, line::without_bullet(&line.text).to_owned()),
                (None, None) => {
                    let problem = "It is unclear what this line is. Start it with `Q:`, `A:` or `Words:`, join it to the line above, or put it inside `<!-- -->`.";
                    return refuse(line.number, problem);
                }
            };
            let numbered = |text: &str| (!text.is_empty()).then(|| (line.number, text.to_owned()));
            match field {
                Field::Question => {
                    let question = escape::decoded(line::without_emphasis(&text));
                    if let Some(Tag::Language(language)) =
                        tag.as_ref().filter(|_| !question.is_empty())
                    {
                        body.question_languages
                            .insert(question_key(&question), *language);
                    }
                    body.questions.extend(numbered(&question));
                }
                Field::Words => body
                    .words
                    .extend(line::words(&escape::decoded(&text)).filter_map(numbered)),
                Field::Answer => {
                    body.read_answers(&block.lines[index..])?;
                    break;
                }
            }
        }
        Ok(body)
    }

    /// Reads the answer and its translations. Each runs to the next, and the last to the heading below.
    fn read_answers(&mut self, lines: &[Line]) -> Result<(), Mistake> {
        let opens_one = |line: &Line| {
            line.marked()
                .is_some_and(|it| it.field == Field::Answer && it.has_colon)
        };
        let mut seen = HashMap::new();
        for lines in lines.chunk_by(|_, next| !opens_one(next)) {
            let (first, number) = (&lines[0], lines[0].number);
            let Some(marked) = first.marked() else {
                continue;
            };
            let language = match marked.tag {
                None => None,
                Some(Tag::Language(language)) => Some(language),
                Some(Tag::Mistaken(problem)) => return refuse(number, problem),
            };
            let problem = match (seen.insert(language, number), language) {
                (None, _) => None,
                (Some(_), None) => Some(
                    "This entry already has an answer. Give this one its own `## Heading`, or remove the `A:`. A translation begins like `A (en):`.".into()
                ),
                (Some(line), Some(language)) => Some(format!(
                    "This entry already has an `A ({language}):`, on line {line}. Keep one for each language, whatever the country."
                )),
            };
            if let Some(problem) = problem {
                return refuse(number, problem);
            }
            let text = answer(first, marked.text, &lines[1..])?;
            match language {
                _ if text.is_empty() => {}
                None => self.answer = Some((number, text)),
                Some(language) => _ = self.translations.insert(language, (number, text)),
            }
        }
        Ok(())
    }
}

/// The answer as written, less the indentation that only lines it up with its `A:`.
fn answer(first: &Line, mut text: String, rest: &[Line]) -> Result<String, Mistake> {
    let margin = first.text.chars().count() - line::without_bullet(&first.text).chars().count();
    let end = rest
        .iter()
        .rposition(|line| !line.is_empty())
        .map_or(0, |last| last + 1);
    for line in &rest[..end] {
        let problem = match line
            .marked()
            .filter(|line| line.has_colon || line.field == Field::Question)
        {
            None => {
                let indent = line
                    .text
                    .bytes()
                    .take(margin)
                    .take_while(u8::is_ascii_whitespace)
                    .count();
                text.push('\n');
                let rest = &line.text[indent..];
                text.push_str(&if line.is_code {
                    escape::undecodable(rest)
                } else {
                    rest.to_owned()
                });
                continue;
            }
            Some(marked) if marked.field == Field::Question => {
                "This question follows an answer and would be sent as part of it. Put a `## Heading` above it, or move it above the `A:` line."
            }
            Some(_) => {
                "`Words:` follows an answer and would be sent as part of it. Words belong to a fence, and a fence has no `A:` line."
            }
        };
        return refuse(line.number, problem);
    }
    Ok(escape::decoded(text.trim()))
}
