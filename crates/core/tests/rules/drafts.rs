//! What the sender gets and what the owner is offered, when a model has written or the list covers only a part.

use firstline_core::{
    answers::Tier,
    decide::Action::{self, *},
    effect::{Effect, Reply},
    gate::Hold,
};

use crate::{check, inputs::*};

const ASK: &str = "Which mug is it?";

/// The action, and the paragraphs of the reply and of the draft, without the disclosure.
fn words(input: Input) -> (Action, Vec<String>, Vec<String>) {
    let step = input.run().step;
    let paragraphs = |reply: Option<&Reply>| {
        let mut paragraphs = Vec::from_iter(
            reply
                .iter()
                .flat_map(|it| it.text.split("\n\n"))
                .map(String::from),
        );
        paragraphs.pop();
        paragraphs
    };
    let reply = step.effects.iter().find_map(|effect| match effect {
        Effect::Reply(reply) => Some(reply),
        _ => None,
    });
    let (decision, draft) = (
        step.decision.expect("every message has a decision"),
        step.thread.draft.map(|draft| draft.reply),
    );
    let latest = step.thread.latest.map(|it| it.event);
    let its_own = draft.as_ref().filter(|it| Some(it.to.event) == latest);
    assert_eq!(decision.draft.as_ref(), its_own.map(|it| &it.text));
    (
        decision.action,
        paragraphs(reply),
        paragraphs(draft.as_ref()),
    )
}

#[test]
#[rustfmt::skip]
fn replies_and_drafts() {
    let (ack, later, decline) = (ACKNOWLEDGEMENT, PARTIAL, DECLINE);
    let out = |action, reply: &[&str], draft: &[&str]| {
        let owned = |texts: &[&str]| Vec::from_iter(texts.iter().map(ToString::to_string));
        (action, owned(reply), owned(draft))
    };
    check(words, [
        ("the list and the docs answer together",
            partly_listed().written(&[FROM_DOCS], &[]), out(Answer, &[HOURS, FROM_DOCS], &[])),
        ("a listed part is answered without a draft",
            partly_listed(), out(Handover, &[HOURS, later], &[])),
        ("the draft is for what was not answered",
            partly_listed().written(&[FROM_DOCS], &[ASK]), out(Handover, &[HOURS, FROM_DOCS, later], &[ASK])),
        ("a doubted part is drafted, and the listed part still leaves",
            partly_listed().written(&["It is $5."], &[]),
            out(Handover, &[HOURS, later], &["[CHECK: “$5” is not in the source given for this]\nIt is $5."])),
        ("when the part will be held, the draft has all of it",
            partly_listed().written(&[], &[ASK]).foreseeing(Hold::Paused), out(Handover, &[HOURS, later], &[HOURS, ASK])),
        ("a part that they have had is not sent again",
            listed().then(partly_listed()), out(Handover, &[ack], &[])),
        ("a partial answer serves as the acknowledgement",
            partly_listed().then(unlisted().touching(Tier::AlwaysAPerson)), out(Handover, &[], &[])),
        ("a fence stops every part",
            partly_listed().written(&[FROM_DOCS], &[]).touching(Tier::AlwaysAPerson), out(Handover, &[ack], &[HOURS, FROM_DOCS])),
        ("a topic that is never discussed has no draft",
            in_docs().touching(Tier::NeverDiscuss), out(Decline, &[decline], &[])),
        ("nor has it beside another fence",
            in_docs().touching(Tier::NeverDiscuss).touching(Tier::Urgent), out(Handover, &[ack], &[])),
        ("the same passage may answer another question",
            in_docs().then(unlisted().written(&["Plates can too."], &[])), out(Answer, &["Plates can too."], &[])),
        ("a chat's draft outlasts the answer to a later question",
            nearly_listed().in_chat().then(asks(&["Prices"]).in_chat()), out(Answer, &[PRICES], &[HOURS])),
        ("unless that answer says the same",
            nearly_listed().in_chat().then(listed().in_chat()), out(Answer, &[HOURS], &[])),
        ("a fair match is offered",
            nearly_listed().scoring(0.5), out(Handover, &[ack], &[HOURS])),
        ("a poor match is not",
            nearly_listed().scoring(0.05), out(Handover, &[ack], &[])),
    ]);
}

#[test]
fn a_held_reply_is_quoted_once() {
    let effects = listed().then(held(Hold::ThreadCap)).run().step.effects;
    let notices = effects.iter().filter_map(|effect| match effect {
        Effect::Handover(notice, _) => Some(firstline_core::notice::mail::body(notice)),
        _ => None,
    });
    assert_eq!(String::from_iter(notices).matches(HOURS).count(), 1);
}
