//! What one line of `answers.md` is, however it was decorated.

use super::{
    Tier,
    tag::{self, Tag},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Answers,
    Fences(Tier),
}

const SECTIONS: [(&str, Section); 4] = [
    ("Answers", Section::Answers),
    ("Urgent", Section::Fences(Tier::Urgent)),
    ("Always a person", Section::Fences(Tier::AlwaysAPerson)),
    ("Never discuss", Section::Fences(Tier::NeverDiscuss)),
];

/// The last two are Word's, from its symbol fonts. One level down, it saves an `o` and a tab.
const BULLETS: [char; 14] = [
    '-', '+', '>', '•', '◦', '▪', '·', '–', '—', '●', '○', '■', '\u{f0b7}', '\u{f0a7}',
];

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars()
        .filter(|c| c.is_alphabetic())
        .flat_map(char::to_lowercase)
}

pub fn section(title: &str) -> Option<Section> {
    SECTIONS
        .iter()
        .find(|(name, _)| letters(name).eq(letters(title)))
        .map(|(_, section)| *section)
}

pub fn section_name(section: Section) -> &'static str {
    SECTIONS
        .iter()
        .find(|(_, known)| *known == section)
        .map_or("", |(name, _)| name)
}

/// The section that `title` misspells.
pub fn misspelt_section(title: &str) -> Option<&'static str> {
    let typed: String = letters(title).take(20).collect();
    SECTIONS.iter().map(|(name, _)| *name).find(|name| {
        let right: String = letters(name).collect();
        (1..=right.len() / 4).contains(&strsim::osa_distance(&right, &typed))
    })
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Question,
    Answer,
    Words,
}

/// A line that opens with `Q:`, `A:`, `A (en):` or `Words:`.
#[derive(Debug)]
pub struct Marked {
    pub field: Field,
    pub tag: Option<Tag>,
    pub text: String,
    /// False for `A.` and `A)`, which also number lists.
    pub has_colon: bool,
}

pub fn marked(line: &str) -> Option<Marked> {
    let line = without_bullet(line);
    let named = line.trim_start_matches(['*', '_', '`']);
    let emphasis = &line[..line.len() - named.len()];
    let after_name = named.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let name = named[..named.len() - after_name.len()].to_ascii_lowercase();
    let field = match name.as_str() {
        "q" | "question" | "questions" => Field::Question,
        "a" | "answer" => Field::Answer,
        "word" | "words" | "keywords" => Field::Words,
        _ => return None,
    };
    let rest = after_name.replacen(emphasis, "", 1);
    let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
    if let Some((tag, rest)) = tag::split(rest) {
        let text = match (field, &tag, rest.strip_prefix([':', '：'])) {
            (Field::Answer, _, Some(text)) | (Field::Question, Tag::Language(_), Some(text)) => {
                text
            }
            // Taken for text, it would be sent along with the answer above it.
            (Field::Answer, Tag::Language(_), None) => {
                rest.trim_start_matches(['.', '-', '–', '—'])
            }
            _ => return None,
        };
        return Some(Marked {
            field,
            tag: Some(tag),
            text: text.trim().to_owned(),
            has_colon: true,
        });
    }
    let after_colon = rest.strip_prefix([':', '：']);
    let after_stop = || {
        rest.strip_prefix(['.', ')', '-'])
            .filter(|text| text.starts_with([' ', '\t']))
    };
    let text = after_colon.or_else(|| after_stop().filter(|_| name.len() == 1))?;
    Some(Marked {
        field,
        tag: None,
        text: text.trim().to_owned(),
        has_colon: after_colon.is_some(),
    })
}

/// The name in `Call: NAME`. Inside an answer such a line is only text, as in "Call: 555 0100".
pub fn call(line: &str) -> Option<&str> {
    let is_wrapping = |c: char| c.is_whitespace() || "*_`\"".contains(c);
    let (key, name) = without_bullet(line).split_once([':', '：'])?;
    key.trim_matches(is_wrapping)
        .eq_ignore_ascii_case("call")
        .then(|| name.trim_matches(is_wrapping))
}

/// The items of a `Words:` list.
pub fn words(list: &str) -> impl Iterator<Item = &str> {
    let is_wrapping = |c: char| c.is_whitespace() || "\"'“”‘’„«»*_`.".contains(c);
    list.split([',', ';', '，', '；', '、', '،', '|'])
        .map(move |word| word.trim_matches(is_wrapping))
}

/// The line without its indentation, bullets and numbering.
pub fn without_bullet(line: &str) -> &str {
    let mut line = line.trim();
    loop {
        let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
        let rest = if after_number.len() < line.len() {
            after_number
                .strip_prefix(['.', ')'])
                .filter(|rest| rest.starts_with(char::is_whitespace))
        } else {
            let starred = line
                .strip_prefix('*')
                .filter(|rest| rest.starts_with(char::is_whitespace));
            starred.or_else(|| {
                line.strip_prefix(BULLETS)
                    .or_else(|| line.strip_prefix("o\t"))
            })
        };
        match rest {
            Some(rest) => line = rest.trim_start(),
            None => return line,
        }
    }
}

pub fn is_bulleted(line: &str) -> bool {
    without_bullet(line) != line.trim()
}

/// The level and title of `## Title` or `##Title`. A lone `#` needs its space, as `#sale` is a hashtag.
pub fn heading(line: &str) -> Option<(usize, &str)> {
    let line = without_emphasis(line);
    let title = line.trim_start_matches('#');
    let level = line.len() - title.len();
    let is_heading = level > 1 || (level == 1 && title.starts_with(char::is_whitespace));
    let unclosed = title.trim_end_matches('#');
    is_heading.then(|| {
        (
            level,
            if unclosed.ends_with(' ') {
                unclosed
            } else {
                title
            },
        )
    })
}

/// A row of `---`, `===`, `***` or `___`.
pub fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 3
        && ['-', '=', '*', '_']
            .iter()
            .any(|&mark| line.chars().all(|c| c == mark))
}

pub fn without_emphasis(text: &str) -> &str {
    let text = text.trim();
    let inside = |mark: &&str| {
        text.strip_prefix(mark)?
            .strip_suffix(mark)
            .filter(|rest| !rest.contains(mark))
    };
    ["***", "**", "__", "*", "_", "`"]
        .iter()
        .find_map(inside)
        .map_or(text, str::trim)
}

/// A heading's own words.
pub fn label(title: &str) -> String {
    let title = title.replace("**", "");
    let title = marked(&title)
        .filter(|line| line.has_colon && !line.text.is_empty())
        .map_or(title, |line| line.text);
    let title = without_emphasis(without_bullet(&title).trim_end_matches([':', '：']));
    title.split_whitespace().collect::<Vec<_>>().join(" ")
}
