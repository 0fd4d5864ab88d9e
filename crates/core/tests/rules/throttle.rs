//! How often the owner hears about one thread.

use firstline_core::notice::{Block, Heading};

use crate::{
    check,
    inputs::*,
    outcome::Owner::{self, *},
};

/// Returns whether a mail leaves now, how many messages it quotes, and the minutes until the next is due.
fn told(input: Input) -> (Owner, usize, Option<i64>) {
    let outcome = input.run();
    let blocks = outcome
        .notice()
        .into_iter()
        .flat_map(|notice| &notice.blocks);
    let quoted = blocks.filter(
        |block| matches!(block, Block::Quote { heading, .. } if Heading::TheyWrote.is(heading)),
    );
    (
        outcome.owner(),
        quoted.count(),
        outcome
            .step
            .thread
            .timer()
            .map(|at| outcome.minutes_until(at)),
    )
}

#[test]
#[rustfmt::skip]
fn routine_news_leaves_at_most_hourly() {
    let one_kept = || unlisted().then_in(10, unlisted());
    check(told, [
        ("The first news leaves at once.", unlisted(), (Told, 1, None)),
        ("More within the hour is kept until the hour ends.", one_kept(), (NotTold, 0, Some(50))),
        ("It does not leave a minute early.", one_kept().then_in(49, timer()), (NotTold, 0, Some(1))),
        ("It leaves when the hour ends.", one_kept().then_in(50, timer()), (Told, 1, None)),
        ("News after the hour leaves at once.", unlisted().then_in(HOUR, unlisted()), (Told, 1, None)),
        ("A person's reply makes what was kept needless.", one_kept().then_in(1, person_replies()), (NotTold, 0, None)),
        ("What follows the owner's `reply` does not wait.",
            unlisted().then_in(1, reply(OWNERS_WORDS)).then_in(1, unlisted()), (Told, 1, None)),
        ("One mail tells 20 routine messages in full.",
            unlisted().then_many(25, unlisted).then_in(HOUR, timer()), (Told, 20, None)),
        ("A clock that is set back does not stretch the wait.",
            unlisted().then_in(-DAY, unlisted()), (NotTold, 0, Some(HOUR))),
    ]);
}

#[test]
#[rustfmt::skip]
fn urgent_news_never_waits_for_routine_news() {
    let one_kept = || urgent().then_in(1, urgent());
    check(told, [
        ("It leaves at once after a routine mail.", unlisted().then_in(1, urgent()), (ToldUrgently, 1, None)),
        ("Repeats wait for 5 minutes.", one_kept(), (NotTold, 0, Some(4))),
        ("They then share a mail.", one_kept().then_in(1, urgent()).then_in(3, timer()), (ToldUrgently, 2, None)),
        ("A person's reply does not drop them.", one_kept().then_in(1, person_replies()), (NotTold, 0, Some(3))),
        ("A flood of routine messages leaves room for an urgent one.",
            unlisted().then_many(25, unlisted).then_in(1, urgent()), (ToldUrgently, 21, None)),
        ("One mail tells 20 urgent messages in full.",
            urgent().then_many(25, urgent).then_in(5, timer()), (ToldUrgently, 20, None)),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_chat_has_one_reminder_before_its_window_closes() {
    let due = 20 * HOUR + 30;
    check(told, [
        ("It is due three hours before the deadline.", unlisted().in_chat(), (Told, 1, Some(due))),
        ("It leaves once.", unlisted().in_chat().then_in(due, timer()), (Told, 0, None)),
        ("An answer cancels it.", unlisted().in_chat().then(person_replies()), (NotTold, 0, None)),
    ]);
}
