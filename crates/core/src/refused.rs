//! What is left to try when a mail host refuses a reply.

use crate::{
    Language,
    effect::Reply,
    id::ThreadId,
    notice::{Block, Notice, one_line},
    say,
};

/// The same reply without what the host may have objected to: first our alias, then the people in Cc.
///
/// The owner was shown who would get a copy, so leaving them out comes with a notice.
pub fn plainer_reply(
    language: Language,
    reply: &Reply,
    thread: Option<ThreadId>,
    why: &str,
) -> Option<(Reply, Option<Notice>)> {
    let mut plainer = reply.clone();
    if plainer.to.alias.take().is_some() {
        return Some((plainer, None));
    }
    if reply.copied().is_empty() {
        return None;
    }
    plainer.to.copied.clear();
    let left_out = Vec::from_iter(reply.copied().iter().map(ToString::to_string)).join(", ");
    let blocks = vec![
        Block::Text(say!(language, "mail-copies-refused")),
        Block::Table(vec![
            (
                say!(language, "mail-customer"),
                one_line(&reply.to.person.to_string(), 500),
            ),
            (say!(language, "mail-left-out"), one_line(&left_out, 2000)),
            (
                say!(language, "mail-reason"),
                one_line(&language.restate_failure(why), 500),
            ),
        ]),
    ];
    let title = say!(
        language,
        "mail-not-sent-to-copies",
        subject = one_line(&reply.to.subject, 60)
    );
    Some((
        plainer,
        Some(Notice {
            thread,
            urgent: false,
            is_alarm: false,
            title,
            blocks,
        }),
    ))
}
