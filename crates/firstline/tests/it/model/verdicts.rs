//! When the model is asked, and how little of what it says is taken on trust.

use firstline::understand::Need;
use firstline::understand::{Failure, Understander};
use firstline_core::{
    answers::Tier,
    message::Automatic,
    reading::{By, Fields, MAX_RATIONALE_CHARS, SmallTalk, Turn},
};
use serde_json::json;

use super::*;

fn fences(reading: &Reading) -> Vec<&str> {
    reading
        .fences
        .iter()
        .map(|touch| touch.label.as_str())
        .collect()
}

#[tokio::test]
async fn what_words_settle_costs_no_call() {
    let desk = Desk::new();
    for settled in [
        message("when are you open?"),
        message("thanks!"),
        message(" ... "),
        Message {
            automatic: Some(Automatic::Robot),
            ..message("Your refund is on its way")
        },
        Message {
            unreadable: Some("too big".into()),
            subject: "Plans".into(),
            ..message("")
        },
    ] {
        assert_eq!(desk.understander.need(&settled), Need::Words, "{settled:?}");
        let understood = desk.understander.understand(&settled, &[], false).await;
        assert_eq!(
            (understood.reading.by, understood.failure),
            (By::Words, None)
        );
    }
    assert_eq!(desk.llm.calls(), 0);
    assert_eq!(
        desk.understander.need(&Message {
            subject: QUESTION.into(),
            ..message("")
        }),
        Need::Model
    );
}

#[tokio::test]
async fn a_desk_without_a_model_reads_words_and_reports_no_failure() {
    let understander = Understander::new(&seconds(30), None, &Home::default()).unwrap();
    let refund = message("refund please");
    let understood = understander.understand(&refund, &[], false).await;
    assert_eq!(
        (fences(&understood.reading), understood.failure.as_ref()),
        (vec!["Refunds"], None)
    );
    assert!(understander.need(&refund) == Need::Words && understander.check().await.is_empty());
}

#[tokio::test]
async fn a_spent_budget_makes_no_call_and_keeps_the_fences() {
    let desk = Desk::new();
    let understood = desk
        .understander
        .understand(&message("refund please"), &[], false)
        .await;
    assert_eq!(
        (understood.failure, desk.llm.calls()),
        (Some(Failure::OverBudget), 0)
    );
    assert_eq!(fences(&understood.reading), ["Refunds"]);
}

#[tokio::test]
async fn several_listed_questions_are_covered_in_the_order_asked() {
    let says = Says::labels(&["The green sofa", "opening hours", "The green sofa"])
        .with("intent", "Asks two things.");
    let reading = Desk::new().reading(QUESTION, says).await;
    let expected = Reading {
        entries: vec!["The green sofa".into(), "Opening hours".into()],
        covered: true,
        best: Some("The green sofa".into()),
        confidence: 0.95,
        language: Some(firstline_core::Language::ENGLISH),
        by: By::Llm,
        rationale: "Asks two things.".into(),
        ..Reading::default()
    };
    assert_eq!(reading, expected);
}

#[tokio::test]
async fn anything_short_of_a_whole_sure_answer_is_not_covered_but_keeps_its_draft() {
    let (desk, hours) = (Desk::new(), || Says::labels(&["Opening hours"]));
    let mut claims_unknown_is_answered = Says::labels(&["Opening hours", "unknown"]);
    claims_unknown_is_answered.0["requests"][1]["answered"] = true.into();
    for says in [
        Says::labels(&["Opening hours", "unknown"]),
        claims_unknown_is_answered,
        Says::labels(&["Opening hours", "Refunds"]),
        Says::labels(&["Opening hours"; 9]),
        Says::near_miss("Opening hours"),
        hours().with("fences", ["Structural work"]),
        hours().with("same_language", false),
        hours().with("needs_attachment", true),
        hours().with("confidence", 0.71),
    ] {
        let reading = desk.reading(QUESTION, says.clone()).await;
        assert!(!reading.covered && reading.confidence < 0.72, "{}", says.0);
        assert_eq!(reading.best.as_deref(), Some("Opening hours"));
    }
    assert!(!desk.reading(QUESTION, Says::labels(&[])).await.covered);
    assert!(
        desk.reading(QUESTION, Says::near_miss("Opening hours"))
            .await
            .entries
            .is_empty()
    );
}

#[tokio::test]
async fn the_threshold_is_the_owners() {
    let desk = Desk::with(&seconds(30), "threshold = 0.9");
    for (confidence, covered) in [(0.89, false), (0.9, true)] {
        let reading = desk
            .reading(
                QUESTION,
                Says::labels(&["Opening hours"]).with("confidence", confidence),
            )
            .await;
        assert_eq!((reading.covered, reading.confidence), (covered, confidence));
    }
}

#[tokio::test]
async fn a_model_may_raise_a_fence_and_cannot_lower_one() {
    let desk = Desk::new();
    let text = "you cut my joists, so give me what I paid";
    let lowered = desk.reading(text, Says::labels(&["Opening hours"])).await;
    assert_eq!(
        (fences(&lowered), lowered.covered),
        (vec!["Structural work"], false)
    );
    let raised = desk
        .reading(
            text,
            Says::labels(&["Refunds"]).with("fences", ["Refunds", "none"]),
        )
        .await;
    assert_eq!(fences(&raised), ["Structural work", "Refunds"]);
    assert!(raised.touches(Tier::Urgent));
}

#[tokio::test]
async fn a_fence_survives_a_verdict_that_is_otherwise_unusable() {
    let desk = Desk::new();
    desk.llm.when("", Says::labels(&["Refunds", "Made up"]));
    let understood = desk.read("you took it twice").await;
    assert!(understood.failure.is_some() && understood.reading.touches(Tier::Urgent));
}

#[tokio::test]
async fn a_verdict_that_breaks_the_schema_is_asked_for_twice_and_never_used() {
    let (desk, hours) = (Desk::new(), || Says::labels(&["Opening hours"]));
    let mut lacks_a_key = hours();
    lacks_a_key.0.as_object_mut().unwrap().remove("fences");
    for says in [
        Says::labels(&["Half price for life"]),
        hours().with("confidence", 95),
        hours().with("confidence", -0.1),
        hours().with("fences", ["Made up"]),
        hours().with("fences", ["Opening hours"]),
        hours().with("small_talk", "chat"),
        lacks_a_key,
        Says(json!("A colleague will be in touch.")),
    ] {
        desk.llm.when("", says.clone());
        let understood = desk.read(QUESTION).await;
        assert!(
            matches!(understood.failure, Some(Failure::ThisMessage(_))),
            "{}",
            says.0
        );
        assert_eq!(
            (understood.calls.len(), understood.reading.covered),
            (2, false)
        );
    }
}

#[tokio::test]
async fn a_model_cannot_make_a_question_vanish_as_small_talk() {
    let (desk, thanks) = (Desk::new(), || {
        Says::labels(&[]).with("small_talk", "thanks")
    });
    let kind = "you lot are absolute legends, my week is made";
    assert_eq!(
        desk.reading(kind, thanks()).await.small_talk,
        Some(SmallTalk::Thanks)
    );
    for (text, says) in [
        (QUESTION, thanks()),
        ("日曜日は開いていますか？", thanks()),
        ("cheers for the refund", thanks()),
        (kind, thanks().with("confidence", 0.3)),
        (
            kind,
            Says::labels(&["unknown"]).with("small_talk", "thanks"),
        ),
    ] {
        assert_eq!(desk.reading(text, says).await.small_talk, None, "{text}");
    }

    desk.llm.when("", thanks());
    let with_photo = Message {
        attachments: vec!["crack.jpg".into()],
        ..message(kind)
    };
    let asks_in_subject = Message {
        subject: "Open on Sunday?".into(),
        ..message(kind)
    };
    let answered = [Turn {
        ours: true,
        text: "No.".into(),
    }];
    for (message, earlier, small_talk) in [
        (&with_photo, &[][..], false),
        (&asks_in_subject, &[], false),
        (&asks_in_subject, &answered, true),
    ] {
        let reading = desk
            .understander
            .understand(message, earlier, true)
            .await
            .reading;
        assert_eq!(reading.small_talk.is_some(), small_talk, "{message:?}");
    }
}

#[tokio::test]
async fn captured_fields_are_the_senders_own_words_or_nothing() {
    let desk = Desk::new();
    let text = "Zoë here. Order AB-12345, the Oak\nTable, was due on 3 May";
    let says = |name, item, date, order| {
        Says::labels(&["unknown"])
            .field("name", name)
            .field("item", item)
            .field("date", date)
            .field("order_number", order)
    };
    let found = Fields {
        name: Some("Zoë".into()),
        item: Some("Oak Table".into()),
        date: Some("3 May".into()),
        order_number: Some("AB-12345".into()),
    };
    assert_eq!(
        desk.reading(text, says(" Zoë", "oak table", "3 May", "ab-12345"))
            .await
            .fields,
        found
    );
    assert_eq!(
        desk.reading(text, says("Zoe Lane", "", "2027-05-03", "123"))
            .await
            .fields,
        Fields::default()
    );
}

#[tokio::test]
async fn the_rationale_is_one_short_line() {
    let says = Says::labels(&["unknown"])
        .with("intent", format!("Wants\r\n\u{1b}this {}", "é".repeat(500)));
    let rationale = Desk::new().reading(QUESTION, says).await.rationale;
    assert!(rationale.starts_with("Wants this é") && rationale.ends_with('…'));
    assert_eq!(rationale.chars().count(), MAX_RATIONALE_CHARS);
}
