//! What every tracker and channel needs done to a notice: cleaned, cut to size, and with nothing live in it.

use std::fmt::Display;

use super::{Block, CUT, Notice, lines, one_line};

/// Invisible, and ends any token that a service looks for.
pub const BREAK: &str = "\u{200b}";
/// Stands for an empty text, which services refuse.
const BLANK: &str = "—";
/// Every tracker takes 255, though they count in different units.
const TITLE_BYTES: usize = 250;
const MAX_BLOCKS: usize = 20;
/// Teams shows six buttons on a card.
const MAX_LINKS: usize = 6;

/// One line that mentions nobody and refers to nothing, for fields that cannot be fenced.
pub fn title(notice: &Notice) -> String {
    let line = unlinked(&one_line(&notice.title, TITLE_BYTES)).replace('`', "'");
    let mut title = String::new();
    for (at, c) in line.char_indices() {
        title.push(c);
        let (before, after) = (&line[..at], &line[at + c.len_utf8()..]);
        let opens_token = match c {
            '@' | '#' | '!' | '<' => true,
            ':' => is_emoji_name(after),
            '-' if after.starts_with(|c: char| c.is_ascii_digit()) => before
                .get(at.saturating_sub(2)..)
                .is_some_and(|end| end.eq_ignore_ascii_case("gh")),
            _ => false,
        };
        if opens_token && after.starts_with(|c| c != ' ') {
            title.push_str(BREAK);
        }
    }
    if title.is_empty() {
        BLANK.into()
    } else {
        cut(&title, TITLE_BYTES)
    }
}

/// Whether `text`, after a colon, goes on as `:tada:` does and `10:42:07` does not.
fn is_emoji_name(text: &str) -> bool {
    let name = text.split_once(':').map_or("", |(name, _)| name);
    let is_minutes = name.len() == 2 && name.bytes().all(|byte| byte.is_ascii_digit());
    !name.is_empty()
        && !is_minutes
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "_+-".contains(c))
}

/// For targets that make a link of any bare URL.
pub fn unlinked(text: &str) -> String {
    break_up(&text.replace("://", "[:]//"), "www.")
}

/// Parts the last character from each `token` in `text`, in any letter case. `token` is lower-case ASCII.
pub fn break_up(text: &str, token: &str) -> String {
    let (mut broken, mut done) = (String::new(), 0);
    for (at, _) in text.to_ascii_lowercase().match_indices(token) {
        let last = at + token.len() - 1;
        broken.extend([&text[done..last], BREAK]);
        done = last;
    }
    broken + &text[done..]
}

pub fn cut(text: &str, max_bytes: usize) -> String {
    if text.len() <= max_bytes {
        return text.into();
    }
    format!(
        "{}…",
        &text[..text.floor_char_boundary(max_bytes.saturating_sub('…'.len_utf8()))]
    )
}

/// Renders ever shorter blocks until the result, as printed, has at most `max_bytes`. Measuring the result
/// leaves no escape unaccounted for. The blocks are clean, and none is empty.
pub fn fit<T: Display>(notice: &Notice, max_bytes: usize, render: impl Fn(&[Block]) -> T) -> T {
    let mut room = max_bytes;
    loop {
        let rendered = render(&shortened(&notice.blocks, room));
        let size = rendered.to_string().len();
        if room == 0 || size <= max_bytes {
            return rendered;
        }
        room = (room * max_bytes / size).min(room * 3 / 4);
    }
}

/// No text is longer than `room`. Links outlast the rest, since they lead to the whole story.
fn shortened(blocks: &[Block], room: usize) -> Vec<Block> {
    let most = MAX_BLOCKS.min(room / 20);
    let clean = |text: &str| {
        let text = lines(&cut(text, room)).collect::<Vec<_>>().join("\n");
        if text.trim().is_empty() {
            BLANK.into()
        } else {
            text.trim_matches('\n').to_owned()
        }
    };
    let line = |text: &str, max_chars| clean(&one_line(text, max_chars));
    let (mut kept, mut links, mut left_out) = (Vec::new(), 0, false);
    for block in blocks {
        match block {
            Block::Link { label, url } if links < MAX_LINKS => {
                links += 1;
                kept.push(Block::Link {
                    label: line(label, 70),
                    url: url.clone(),
                });
            }
            Block::Link { .. } => left_out = true,
            _ if kept.len() >= most => left_out = true,
            Block::Table(rows) if rows.is_empty() => {}
            Block::Table(rows) | Block::Chart { rows, .. } => {
                left_out |= rows.len() > most;
                let rows = rows
                    .iter()
                    .take(most)
                    .map(|(name, value)| (line(name, 70), line(value, 500)));
                kept.push(Block::Table(rows.collect()));
            }
            Block::Text(text) | Block::Heading(text) => kept.push(Block::Text(clean(text))),
            Block::Quote { heading, text } => {
                kept.push(Block::Quote {
                    heading: line(heading, 200),
                    text: clean(text),
                });
            }
            Block::Divider => kept.push(Block::Divider),
        }
    }
    kept.extend(left_out.then(|| Block::Text(CUT.into())));
    kept
}

/// A table for targets that have no inert way to set names apart.
pub fn rows(table: &[(String, String)]) -> String {
    table
        .iter()
        .map(|(name, value)| format!("{name}: {value}"))
        .collect::<Vec<_>>()
        .join("\n")
}
