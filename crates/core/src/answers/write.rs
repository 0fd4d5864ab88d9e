//! Changes `answers.md`, leaving every line that is not part of a changed topic as its owner typed it.
//!
//! Invariant: the new text is read back, and returned only if it says exactly what was asked for.

use std::{collections::HashMap, ops::RangeInclusive};

use super::{
    Answers, Change, Mistake, Tier, Topic, escape,
    line::{self, Section},
    outline::{self, Block},
    parse::{self, Role, Unshown},
    refuse,
};
use crate::words::question_key;

const UNUSUAL: &str =
    "The file is laid out in a way that this change would break. Make the change by hand.";

impl Answers {
    /// `text` with changes that have no `flaws`.
    pub fn rewrite(text: &str, changes: &[Change]) -> Result<String, Mistake> {
        let blocks = outline::blocks(text)?;
        let (answers, roles) = parse::answers(&blocks)?;
        let sorted = |mut topics: Vec<Topic>| {
            topics.sort_by(|a, b| a.label.cmp(&b.label));
            topics
        };
        let added = changes.iter().filter_map(|change| change.to.clone());
        let wanted = sorted(
            answers
                .untouched_by(changes)
                .into_iter()
                .chain(added)
                .collect(),
        );
        let is_right =
            |text: &str| Answers::parse(text).is_ok_and(|read| sorted(read.topics()) == wanted);

        let mut file = File::new(text, &blocks, &roles)?;
        file.change(changes);
        // An introduction or a grouping heading is refused once it has nothing under it.
        if !is_right(&file.text()) {
            file.turn_prose_into_comments();
        }
        Some(file.text())
            .filter(|text| is_right(text))
            .map_or_else(|| refuse(1, UNUSUAL), Ok)
    }
}

struct File<'a> {
    blocks: &'a [Block],
    roles: &'a [Role],
    /// Each line with its line end, at its number. What replaces a line may be many lines, or none.
    lines: Vec<String>,
    comments: HashMap<usize, String>,
}

impl<'a> File<'a> {
    fn new(text: &str, blocks: &'a [Block], roles: &'a [Role]) -> Result<Self, Mistake> {
        let unix = text.replace("\r\n", "\n");
        let lines = [""]
            .into_iter()
            .chain(unix.split_inclusive(outline::LINE_ENDS))
            .map(str::to_owned);
        Ok(Self {
            blocks,
            roles,
            lines: lines.collect(),
            comments: outline::comments(text)?,
        })
    }

    fn text(&self) -> String {
        self.lines.concat()
    }

    fn change(&mut self, changes: &[Change]) {
        let by_label: HashMap<_, _> = changes
            .iter()
            .filter_map(|change| Some((change.from.as_ref()?, &change.to)))
            .collect();
        let mut current = (Section::Answers, 1);
        // For each section: its heading's level, and the line that it ends before.
        let mut ends = Vec::new();
        for (block, role) in self.blocks.iter().zip(self.roles) {
            match (role, by_label.get(&block.title)) {
                (Role::Section(section), _) => {
                    ends.push((
                        std::mem::replace(&mut current, (*section, block.level)),
                        block.number,
                    ));
                }
                (Role::Topic, Some(to)) => {
                    let (level, unshown) =
                        (block.level.max(current.1 + 1), parse::unshown_in(block));
                    let text = to.as_ref().map(|topic| written(topic, level, unshown));
                    self.replace(extent(block), text);
                }
                _ => {}
            }
        }
        ends.push((current, self.lines.len()));

        let mut insertions = Vec::new();
        for tier in [
            None,
            Some(Tier::Urgent),
            Some(Tier::AlwaysAPerson),
            Some(Tier::NeverDiscuss),
        ] {
            let section = tier.map_or(Section::Answers, Section::Fences);
            let found = ends.iter().rfind(|((known, _), _)| *known == section);
            let (level, before) =
                found.map_or((1, self.lines.len()), |((_, level), end)| (*level, *end));
            let added = changes.iter().filter(|change| change.from.is_none());
            let added =
                added.filter_map(|change| change.to.as_ref().filter(|topic| topic.tier == tier));
            let mut parts: Vec<_> = added
                .map(|topic| written(topic, level + 1, Unshown::default()))
                .collect();
            if found.is_none() && !parts.is_empty() {
                parts.insert(0, format!("# {}\n", line::section_name(section)));
            }
            insertions.extend((!parts.is_empty()).then(|| (before, parts.join("\n"))));
        }
        insertions.sort_by_key(|(before, _)| *before);
        self.lines.push(String::new());
        for (before, text) in insertions {
            self.insert(before, &text);
        }
    }

    /// Comments in the old lines stay, below the new ones.
    fn replace(&mut self, lines: RangeInclusive<usize>, text: Option<String>) {
        let (first, last) = (*lines.start(), *lines.end());
        for number in lines {
            self.lines[number] = self
                .comments
                .get(&number)
                .map(|text| format!("{text}\n"))
                .unwrap_or_default();
        }
        let is_in_comment = self.comments.contains_key(&(last + 1));
        match (text, self.lines.get_mut(last + 1)) {
            // A separator straight below would underline the new last line.
            (Some(text), Some(next)) if line::is_rule(next) && !is_in_comment => {
                next.insert(0, '\n');
                self.lines[first].insert_str(0, &text);
            }
            (Some(text), _) => self.lines[first].insert_str(0, &text),
            (None, Some(next)) if next == "\n" && !is_in_comment => next.clear(),
            (None, _) => {}
        }
    }

    /// Inserts `text` with a blank line on either side.
    fn insert(&mut self, before: usize, text: &str) {
        let above = self.lines[..before].concat();
        let breaks = above.len() - above.trim_end_matches('\n').len();
        let gap = "\n".repeat(if above.is_empty() {
            0
        } else {
            2_usize.saturating_sub(breaks)
        });
        let below = if self.lines[before].is_empty() {
            ""
        } else {
            "\n"
        };
        self.lines[before - 1].push_str(&format!("{gap}{text}{below}"));
    }

    fn turn_prose_into_comments(&mut self) {
        for (block, role) in self
            .blocks
            .iter()
            .zip(self.roles)
            .filter(|(_, role)| **role != Role::Topic)
        {
            let heading = (*role == Role::Prose && block.level > 0).then_some(block.number);
            let text = block
                .lines
                .iter()
                .filter(|line| !line.is_empty())
                .map(|line| line.number);
            for number in heading.into_iter().chain(text) {
                let (own, inserted) = self.lines[number]
                    .split_once('\n')
                    .unwrap_or((&self.lines[number], ""));
                let comment = self.comments.get(&number).map_or("", String::as_str);
                let visible = own
                    .replace(comment, "")
                    .replace("<!", "< !")
                    .replace('>', " >");
                self.lines[number] = format!("<!-- {} -->{comment}\n{inserted}", visible.trim());
            }
        }
    }
}

/// From the heading to the last line that says something. Comments below that introduce what follows.
fn extent(block: &Block) -> RangeInclusive<usize> {
    block.number
        ..=block
            .lines
            .iter()
            .rfind(|line| !line.is_empty())
            .map_or(block.number, |line| line.number)
}

fn written(topic: &Topic, level: usize, unshown: Unshown) -> String {
    let mut lines = vec![format!(
        "{} {}",
        "#".repeat(level),
        escape::label(&topic.label)
    )];
    let languages = match topic.tier {
        None => &topic.question_languages,
        Some(_) => &unshown.question_languages,
    };
    lines.extend(topic.questions.iter().map(|question| {
        let language = languages.get(&question_key(question));
        let tag = language.map(|it| format!(" ({it})")).unwrap_or_default();
        format!("Q{tag}: {}", escape::phrase(question))
    }));
    let words: Vec<_> = topic
        .words
        .iter()
        .map(|word| escape::phrase(word))
        .collect();
    lines.extend((!words.is_empty()).then(|| format!("Words: {}", words.join(", "))));
    lines.extend(
        unshown
            .call
            .filter(|_| topic.tier.is_none())
            .map(|name| format!("Call: {name}")),
    );
    lines.extend(
        topic
            .tier
            .is_none()
            .then(|| format!("A: {}", escape::answer(&topic.answer))),
    );
    for (language, text) in &topic.translations {
        lines.push(format!("A ({language}): {}", escape::answer(text)));
    }
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests;
