//! A message: its reason and action, what the sender gets, whether the owner is told, and the next status.

use firstline_core::{
    answers::Tier,
    decide::{
        Action::{self, *},
        Reason::{self, *},
    },
    gate::Hold,
    message::{Automatic as Machine, Occasion},
    reading::SmallTalk as Talk,
};

use crate::{
    check,
    inputs::*,
    outcome::{
        Next::{self, *},
        Owner::{self, *},
        Words::{self, *},
    },
};

pub fn decided(input: Input) -> (Reason, Action, Words, Owner, Next) {
    let outcome = input.run();
    let decision = outcome
        .step
        .decision
        .as_ref()
        .expect("every message has a decision");
    (
        decision.reason,
        decision.action,
        outcome.sender(),
        outcome.owner(),
        outcome.next(),
    )
}

#[test]
#[rustfmt::skip]
fn only_what_is_covered_is_answered() {
    check(decided, [
        ("A listed question gets the owner's text.",
            listed(), (Listed, Answer, Hours, NotTold, Open)),
        ("Two listed questions get both answers in one reply.",
            asks(&["Hours", "Prices"]), (Listed, Answer, HoursAndPrices, NotTold, Open)),
        ("A question that the docs cover gets the checked words.",
            in_docs(), (InDocs, Answer, FromDocs, NotTold, Open)),
        ("Any other question is handed over.",
            unlisted(), (NotListed, Handover, Acknowledgement, Told, Waits)),
        ("A message that is only partly covered gets no part of an answer.",
            nearly_listed(), (NotListed, Handover, Acknowledgement, Told, Waits)),
        ("A label that the list lacks answers nothing.",
            asks(&["Hours", "Parking"]), (NotListed, Handover, Acknowledgement, Told, Waits)),
        ("A spot check waits for the owner.",
            spot_check(), (SpotCheck, Handover, Acknowledgement, Told, Waits)),
        ("A thread never gets the same answer twice.",
            listed().then(listed()), (Repeat, Handover, Acknowledgement, Told, Waits)),
        ("An entry that was reworded is still the same answer.",
            listed().then(listed()).with(new_hours), (Repeat, Handover, Acknowledgement, Told, Waits)),
        ("Another listed question in the thread is answered.",
            listed().then(asks(&["Prices"])), (Listed, Answer, Prices, NotTold, Open)),
        ("A paused desk decides alike, and leaves the holding to the gate.",
            listed().while_paused(), (Listed, Answer, Hours, NotTold, Open)),
        ("A look-up fills in its answer.",
            look_up(), (Listed, Answer, Shipped, NotTold, Open)),
        ("A look-up that failed is a handover.",
            failed_look_up(), (CallFailed, Handover, Acknowledgement, Told, Waits)),
        ("A write waits for approval.",
            asks_to_cancel(), (NeedsApproval, Handover, Acknowledgement, Told, Waits)),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_fence_stops_an_answer() {
    check(decided, [
        ("An urgent topic is handed over as urgent.",
            listed().touching(Tier::Urgent), (Urgent, Handover, Acknowledgement, ToldUrgently, WaitsUrgently)),
        ("A topic that is always a person's is handed over.",
            listed().touching(Tier::AlwaysAPerson), (AlwaysAPerson, Handover, Acknowledgement, Told, Waits)),
        ("A topic that is never discussed is declined.",
            listed().touching(Tier::NeverDiscuss), (NeverDiscuss, Decline, CannotDiscuss, Told, Open)),
        ("Urgent words in automatic mail reach the owner.",
            urgent().from_a(Machine::Robot), (Automatic, Ignore, Nothing, ToldUrgently, Open)),
        ("Urgent words reach the owner after a takeover.",
            person_replies().then(urgent()), (PersonReplied, Handover, Nothing, ToldUrgently, Taken)),
        ("Urgent words reach the owner while the desk is paused.",
            urgent().while_paused(), (Urgent, Handover, Acknowledgement, ToldUrgently, WaitsUrgently)),
    ]);
}

#[test]
#[rustfmt::skip]
fn what_cannot_be_taken_in_goes_to_a_person() {
    check(decided, [
        ("An unreadable mail is handed over.",
            listed().unreadable(), (Unreadable, Handover, Acknowledgement, Told, Waits)),
        ("A file without words is handed over.",
            unlisted().wordless(), (NoWords, Handover, Acknowledgement, Told, Waits)),
        ("A question in the subject alone is not wordless.",
            listed().saying(""), (Listed, Answer, Hours, NotTold, Open)),
        ("Words that lean on an attachment are handed over.",
            listed().leaning_on_attachment(), (Attachment, Handover, Acknowledgement, Told, Waits)),
        ("Words that stand without their attachment are answered.",
            listed().attaching(), (Listed, Answer, Hours, NotTold, Open)),
        ("4,000 characters are answered.",
            listed().characters(4000), (Listed, Answer, Hours, NotTold, Open)),
        ("4,001 characters are too many.",
            listed().characters(4001), (TooLong, Handover, Acknowledgement, Told, Waits)),
        ("A mail that is 72 hours old is answered.",
            listed().aged(72 * HOUR), (Listed, Answer, Hours, NotTold, Open)),
        ("An older mail is handed over.",
            listed().aged(72 * HOUR + 1), (Stale, Handover, Acknowledgement, Told, Waits)),
        ("Words that point at an attachment of the last day are handed over.",
            thanks().attaching().then_in(DAY - 1, listed().pointing()),
            (Attachment, Handover, Acknowledgement, Told, Waits)),
        ("A day later the same words are answered.",
            thanks().attaching().then_in(DAY, listed().pointing()), (Listed, Answer, Hours, NotTold, Open)),
        ("Words that point at wordless media are handed over for as long as it waits.",
            unlisted().wordless().then_in(2 * DAY, listed().pointing()), (Attachment, Handover, Nothing, Told, Waits)),
    ]);
}

#[test]
#[rustfmt::skip]
fn some_senders_get_no_words() {
    check(decided, [
        ("An out-of-office reply is ignored.",
            listed().from_a(Machine::AutoReply), (Automatic, Ignore, Nothing, NotTold, Open)),
        ("A newsletter is ignored.",
            listed().from_a(Machine::List), (Automatic, Ignore, Nothing, NotTold, Open)),
        ("An address that nothing vouches for is handed over in silence.",
            listed().unvouched(), (Unreachable, Handover, Nothing, Told, Waits)),
        ("So is a person's mail with a machine's headers.",
            listed().with_machine_headers(), (MayBeAPerson, Handover, Nothing, Told, Waits)),
        ("So is a mail with the desk only in Cc.",
            listed().in_copy(), (OnlyInCopy, Handover, Nothing, Told, Waits)),
        ("A machine's headers get no words even about an urgent topic.",
            urgent().with_machine_headers(), (Urgent, Handover, Nothing, ToldUrgently, WaitsUrgently)),
        ("An address that nothing vouches for gets none either.",
            urgent().unvouched(), (Urgent, Handover, Nothing, ToldUrgently, WaitsUrgently)),
        ("A desk that is only in Cc declines in silence.",
            unlisted().touching(Tier::NeverDiscuss).in_copy(), (NeverDiscuss, Decline, Nothing, Told, Open)),
        ("Thanks are ignored.",
            thanks(), (SmallTalk, Ignore, Nothing, NotTold, Open)),
        ("A greeting is ignored if the list has none.",
            unlisted().only(Talk::Greeting), (SmallTalk, Ignore, Nothing, NotTold, Open)),
        ("A greeting gets the list's own.",
            asks(&["Hello"]).only(Talk::Greeting), (Greeting, Answer, Hello, NotTold, Open)),
        ("An answer to a notice reaches no customer, and the owner is told so.",
            unlisted().then(remark()), (Remark, Ignore, Nothing, Told, Waits)),
        ("That is explained a fourth time.",
            unlisted().then_many(4, remark), (Remark, Ignore, Nothing, Told, Waits)),
        ("It is not explained a fifth time.",
            unlisted().then_many(5, remark), (Remark, Ignore, Nothing, NotTold, Waits)),
        ("The customer's next message starts that count again.",
            unlisted().then_many(4, remark).then(unlisted()).then(remark()), (Remark, Ignore, Nothing, Told, Waits)),
        ("An out-of-office reply to a notice does nothing.",
            unlisted().then(remark().from_a(Machine::AutoReply)), (Remark, Ignore, Nothing, NotTold, Waits)),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_thread_that_is_a_persons_stays_theirs() {
    let replied = |text| unlisted().then(reply(text));
    check(decided, [
        ("A thread that waits gets no answer.",
            unlisted().then(listed()), (Waiting, Handover, Nothing, Told, Waits)),
        ("A thread that waits only for wordless media is still answered.",
            unlisted().wordless().then(listed()), (Listed, Answer, Hours, NotTold, Waits)),
        ("The acknowledgement goes once for a handover.",
            unlisted().then(unlisted().touching(Tier::AlwaysAPerson)), (AlwaysAPerson, Handover, Nothing, Told, Waits)),
        ("It goes once more if the thread turns urgent.",
            unlisted().then(urgent()), (Urgent, Handover, Acknowledgement, ToldUrgently, WaitsUrgently)),
        ("It does not go for a second urgent message.",
            urgent().then(urgent()), (Urgent, Handover, Nothing, ToldUrgently, WaitsUrgently)),
        ("A new handover gets a new acknowledgement.",
            unlisted().then(resume()).then(unlisted()), (NotListed, Handover, Acknowledgement, Told, Waits)),
        ("A person who replies from the mailbox is left to it.",
            unlisted().then(person_replies()).then(listed()), (PersonReplied, Handover, Nothing, NotTold, Taken)),
        ("So is one who replied while the message was being read.",
            listed().foreseeing(Hold::Overtaken), (PersonReplied, Handover, Nothing, NotTold, Open)),
        ("After `resume` the thread is answered again.",
            person_replies().then(resume()).then(listed()), (Listed, Answer, Hours, NotTold, Open)),
        ("After the owner's `reply` the next message is mailed to them at once.",
            replied(OWNERS_WORDS).then(listed()), (PersonReplied, Handover, Nothing, Told, WaitsForOwner)),
        ("Bare thanks for it are not passed on.",
            replied(OWNERS_WORDS).then(thanks()), (PersonReplied, Handover, Nothing, NotTold, Taken)),
        ("They are passed on if the reply asked a question.",
            replied(OWNERS_QUESTION).then(thanks()), (PersonReplied, Handover, Nothing, Told, WaitsForOwner)),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_chat_has_rules_of_its_own() {
    let taken = || unlisted().in_chat().then(person_replies());
    check(decided, [
        ("A listed question is answered while an unlisted one goes on waiting.",
            unlisted().in_chat().then(listed().in_chat()), (Listed, Answer, Hours, NotTold, Waits)),
        ("So it is after several unlisted ones.",
            unlisted().in_chat().then(unlisted().in_chat()).then(listed().in_chat()), (Listed, Answer, Hours, NotTold, Waits)),
        ("A fence ends that for as long as the chat waits.",
            unlisted().in_chat().touching(Tier::AlwaysAPerson).then(unlisted().in_chat()).then(listed().in_chat()), (Waiting, Handover, Nothing, Told, Waits)),
        ("So does a topic that is never discussed.",
            unlisted().in_chat().then(unlisted().in_chat().touching(Tier::NeverDiscuss)).then(listed().in_chat()), (Waiting, Handover, Nothing, Told, Waits)),
        ("So does a person's reply.",
            taken().then(listed().in_chat()), (PersonReplied, Handover, Nothing, NotTold, Taken)),
        ("A reply from the docs is not sent while a chat waits.",
            unlisted().in_chat().then(in_docs().in_chat()), (Waiting, Handover, Nothing, Told, Waits)),
        ("A conversation that another app controls is only logged.",
            listed().on(Occasion::Standby), (Standby, Ignore, Nothing, NotTold, Open)),
        ("The owner still hears of urgent words in it.",
            urgent().on(Occasion::Standby), (Standby, Ignore, Nothing, ToldUrgently, Open)),
        ("A story mention is told to the owner, and leaves nothing waiting.",
            unlisted().wordless().on(Occasion::StoryMention), (StoryMention, Handover, Nothing, Told, Open)),
        ("A reply to a story is decided as text.",
            listed().attaching().on(Occasion::StoryReply), (Listed, Answer, Hours, NotTold, Open)),
        ("An edit does not get the same answer again.",
            listed().in_chat().then(listed().on(Occasion::Edit)), (Edited, Ignore, Nothing, NotTold, Open)),
        ("An edit that asks something else is answered.",
            listed().in_chat().then(asks(&["Prices"]).on(Occasion::Edit)), (Listed, Answer, Prices, NotTold, Open)),
        ("A listed question beside a photo is answered, and the photo is handed over.",
            listed().in_chat().attaching(), (Listed, Answer, Hours, Told, Waits)),
        ("A takeover lasts through a silence of less than a week.",
            taken().then_in(7 * DAY - 1, listed().in_chat()), (PersonReplied, Handover, Nothing, NotTold, Taken)),
        ("After a week's silence the conversation starts afresh.",
            taken().then_in(7 * DAY, listed().in_chat()), (Listed, Answer, Hours, NotTold, Open)),
        ("If the window closed on the acknowledgement, the next message gets it.",
            unlisted().in_chat().then(held(Hold::WindowClosed)).then(unlisted().in_chat()),
            (Waiting, Handover, Acknowledgement, Told, Waits)),
        ("A message from before the connection troubles nobody.",
            unlisted().on(Occasion::BeforeConnection), (NotListed, Handover, Nothing, NotTold, Open)),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_handover_leaves_the_likeliest_answer_as_a_draft() {
    check(|input: Input| input.run().draft(), [
        ("The likeliest entry is the draft.", nearly_listed(), Hours),
        ("With no likely entry there is none.", unlisted(), Nothing),
        ("An answer that a fence stopped is the draft.", listed().touching(Tier::AlwaysAPerson), Hours),
        ("An answer that the thread has had is not offered.", listed().then(listed()), Nothing),
        ("An answer that a failed look-up left unfilled is not offered.", failed_look_up(), Nothing),
        ("A write's answer is the draft.", asks_to_cancel(), Cancelled),
        ("Another message withdraws the write.", asks_to_cancel().then(unlisted()), Nothing),
        ("Thanks do not withdraw it.", asks_to_cancel().then(thanks()), Cancelled),
        ("A person's reply drops the draft.", nearly_listed().then(person_replies()), Nothing),
    ]);
}
