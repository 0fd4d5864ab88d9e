//! A notice as one page that needs nothing else. Mail clients drop scripts, SVG, remote images and often
//! style sheets, so charts are table cells and every style is inline.

use firstline_core::{
    Language, Notice,
    notice::{Block, Heading, lines, one_line},
};
use maud::{DOCTYPE, Markup, html};

const NOW: &str = "#1c6349";
const BEFORE: &str = "#a9b2ae";
const PAGE: &str = "max-width:600px;margin:0 auto;padding:16px;color:#1d2321;font:16px/1.45 system-ui,Arial,sans-serif;overflow-wrap:anywhere";
const CELL: &str = "padding:6px 0;border-top:1px solid #e3e3dc;vertical-align:top";
const BUTTON: &str = "display:inline-block;margin:4px 4px 4px 0;padding:10px 14px;border:1px solid #858c88;border-radius:8px;color:#1d2321;text-decoration:none";
const MAIN_BUTTON: &str = ";background:#1c6349;border-color:#1c6349;color:#fff";
const SOFT: &str = "color:#565f5b";

/// A notice's HTML part. Only one with headings is long enough to need more than plain text.
pub fn alternative(language: Language, notice: &Notice) -> Option<String> {
    notice
        .blocks
        .iter()
        .any(|block| matches!(block, Block::Heading(_)))
        .then(|| page(language, notice))
}

pub fn page(language: Language, notice: &Notice) -> String {
    let title = one_line(&notice.title, 150);
    let (blocks, footer) = split_footer(&notice.blocks);
    let page = html! {
        (DOCTYPE)
        html lang=(language) {
            (head(&title, html! {}))
            body style="margin:0;background:#fff" { div style=(PAGE) {
                // A handover's subject says it all, so the customer's words come first.
                    @if notice.thread.is_none() { h1 style="font-size:22px;line-height:1.25;margin:8px 0" { (title) } }
                    @for run in blocks.chunk_by(|a, b| is_a_link(a) && is_a_link(b)) {
                        "\n"
                        @if is_a_link(&run[0]) { (buttons(run)) } @else { (part(&run[0])) }
                    }
                    @for block in footer {
                        "\n"
                        p style={ "margin:12px 0;font-size:13px;" (SOFT) } {
                            @match block {
                                Block::Link { label, url } => a href=(url) style=(SOFT) { (label) },
                                Block::Text(text) => (text),
                                _ => {}
                            }
                        }
                    }
            } }
        }
    };
    page.into_string()
}

/// The head of every page that firstline writes, with `more` at its end.
pub fn head(title: &str, more: Markup) -> Markup {
    html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title) }
            (more)
        }
    }
}

/// The small print is the links and lines that follow the last divider, if nothing else does.
fn split_footer(blocks: &[Block]) -> (&[Block], &[Block]) {
    let end = blocks
        .iter()
        .rposition(|block| !matches!(block, Block::Link { .. } | Block::Text(_)));
    blocks.split_at(
        end.filter(|at| blocks[*at] == Block::Divider)
            .map_or(blocks.len(), |at| at + 1),
    )
}

fn is_a_link(block: &Block) -> bool {
    matches!(block, Block::Link { .. })
}

/// Links that stand together, as buttons large enough for a thumb. The first is the likeliest choice.
fn buttons(links: &[Block]) -> Markup {
    html! {
        div style="margin:8px 0 12px" {
            @for (n, link) in links.iter().enumerate() {
                @if let Block::Link { label, url } = link {
                    a href=(url) style={ (BUTTON) (if n == 0 { MAIN_BUTTON } else { "" }) } { (label) } "\n"
                }
            }
        }
    }
}

fn part(block: &Block) -> Markup {
    html! {
        @match block {
            Block::Heading(text) => h2 style="font-size:18px;margin:28px 0 8px" { (text) },
            Block::Table(rows) if block.listed_thread().is_some() => p style="margin:16px 0 4px;padding-top:12px;border-top:1px solid #d5d5cd" {
                @for (number, about) in rows { b { (number) } " " bdi { (one_line(about, 500)) } }
            },
            // A few details of one message take less room as lines.
            Block::Table(rows) if rows.iter().all(|(name, _)| Heading::DETAILS.iter().any(|it| it.is(name))) => p style="margin:4px 0 8px;font-size:15px" {
                @for (name, value) in rows { span style=(SOFT) { (name) ": " } bdi { (one_line(value, 500)) } br; }
            },
            Block::Text(text) => p style="margin:8px 0 16px" {
                @for (n, piece) in text.split('`').enumerate() {
                    @if n % 2 == 1 { code style="font-size:14px;background:#f1f0ea" { (piece) } } @else { (piece) }
                }
            },
            Block::Table(rows) => table width="100%" cellspacing="0" style="font-size:15px" {
                @for (name, value) in rows {
                    "\n"
                    tr {
                        td width="32%" style={ (CELL) ";padding-right:10px;overflow-wrap:break-word;" (SOFT) } { (name) }
                        td style=(CELL) dir="auto" { (one_line(value, 500)) }
                    }
                }
            },
            Block::Chart { rows, bars } => (chart(rows, bars)),
            Block::Quote { heading, text } => {
                div style={ "font-size:14px;" (SOFT) } { (heading) }
                div style="margin:2px 0 8px;padding-left:10px;border-left:3px solid #d5d5cd" dir="auto" {
                    @for line in lines(text) { (line) br; }
                }
            },
            Block::Link { .. } => {},
            Block::Divider => hr style="margin:16px 0;border:0;border-top:1px solid #e3e3dc";,
        }
    }
}

fn chart(rows: &[(String, String)], bars: &[(u64, Option<u64>)]) -> Markup {
    let longest = bars
        .iter()
        .map(|(now, before)| before.unwrap_or(0).max(*now))
        .max()
        .unwrap_or(0)
        .max(1);
    let bar = |count: u64, colour: &str, height: u8| {
        let percent = (count * 100).div_ceil(longest);
        html! {
            @if count > 0 {
                table role="presentation" width={ (percent) "%" } cellspacing="0" cellpadding="0" style="margin-top:2px" {
                    tr { td bgcolor=(colour) height=(height) style="font-size:1px;line-height:1px" { "\u{a0}" } }
                }
            }
        }
    };
    html! {
        table width="100%" cellspacing="0" cellpadding="0" style="font-size:15px" {
            @for ((name, value), (now, before)) in rows.iter().zip(bars) {
                "\n"
                tr { td { (name) } td align="right" { (value) } }
                tr { td colspan="2" style="padding-bottom:10px" { (bar(*now, NOW, 12)) (bar(before.unwrap_or(0), BEFORE, 6)) } }
            }
        }
    }
}
