//! What particular services refuse and how they say so, in the bodies that they document or were seen to send.

use std::sync::Arc;

use firstline::understand::Failure;
use serde_json::{Value, json};

use super::*;
use crate::doubles::llm::{Fault, KEY, Seen, Through};

/// Every request goes to the double in its place.
fn at_openrouter(more_settings: &str) -> Desk {
    let llm = Llm::start();
    llm.when("", Says::labels(&["Opening hours"]));
    let understander = understander(&seconds(30), &format!("key = '{KEY}'\n{more_settings}"));
    let double: url::Url = format!("{}/chat/completions", llm.url()).parse().unwrap();
    let divert = Through(move |request: &mut reqwest::Request| *request.url_mut() = double.clone());
    Desk {
        understander: understander.through(Arc::new(divert)),
        llm,
    }
}

fn error(status: u16, error: Value) -> Fault {
    Fault::http(status, json!({ "error": error }))
}

fn openai(message: &str, param: Option<&str>, code: Option<&str>) -> Fault {
    error(
        400,
        json!({ "message": message, "type": "invalid_request_error", "param": param, "code": code }),
    )
}

fn gemini(message: &str) -> Fault {
    Fault::http(
        400,
        json!([{ "error": { "code": 400, "message": message, "status": "INVALID_ARGUMENT" } }]),
    )
}

fn has(seen: &Seen, field: &str) -> bool {
    seen.body.get(field).is_some()
}

async fn failure(fault: Fault) -> Failure {
    let desk = Desk::new();
    assert!(desk.read(QUESTION).await.reading.covered);
    desk.llm.fail_always(fault);
    desk.read(QUESTION).await.failure.unwrap()
}

/// Reads twice, and gives the second request, which must have been right at once.
async fn remembered(desk: &Desk) -> Seen {
    assert_eq!(desk.read(QUESTION).await.failure, None);
    let again = desk.read(QUESTION).await;
    assert_eq!((again.reading.covered, again.calls.len()), (true, 1));
    desk.llm.seen().pop().unwrap()
}

#[tokio::test]
async fn the_default_model_is_told_not_to_reason_and_zdr_is_sent_only_when_chosen() {
    let body = remembered(&at_openrouter("")).await.body;
    assert_eq!(
        json!([
            body["model"],
            body["reasoning"],
            body["temperature"],
            body["provider"]
        ]),
        json!(["openai/gpt-6-luna", { "effort": "none" }, 0, { "require_parameters": true, "data_collection": "deny" }])
    );
    assert_eq!(
        remembered(&at_openrouter("zdr = true")).await.body["provider"]["zdr"],
        true
    );
    assert_eq!(
        remembered(&Desk::new()).await.body["reasoning_effort"],
        "none"
    );
}

#[tokio::test]
async fn a_model_that_refuses_the_effort_is_asked_without_it() {
    let param = Some("reasoning_effort");
    let unsupported =
        "Unsupported value: 'reasoning_effort' does not support 'none' with this model.";
    let passed_on = json!({ "raw": json!({ "error": { "message": unsupported } }).to_string() });
    for refusal in [
        openai(
            "Unrecognized request argument supplied: reasoning_effort",
            None,
            None,
        ),
        openai(unsupported, param, Some("unsupported_value")),
        openai(
            "`reasoning_effort` must be one of `low`, `medium`, or `high`",
            None,
            None,
        ),
        error(
            400,
            json!({ "code": 400, "message": "Reasoning is mandatory for this endpoint and cannot be disabled." }),
        ),
        error(
            400,
            json!({ "code": 400, "message": "Provider returned error", "metadata": passed_on }),
        ),
        gemini("Budget 0 is invalid. This model only works in thinking mode."),
        Fault::http(422, json!({ "detail": [{ "type": "extra_forbidden" }] })),
    ] {
        let desk = Desk::with(
            &rules(Limits {
                llm_attempts: 1,
                ..Limits::default()
            }),
            "",
        );
        desk.llm
            .fail_if(move |seen| has(seen, "reasoning_effort").then(|| refusal.clone()));
        assert!(has(&remembered(&desk).await, "temperature"));
    }
}

#[tokio::test]
async fn whichever_fields_openrouters_endpoints_lack_the_rest_are_found_and_remembered() {
    let none_left = "No endpoints found that can handle the requested parameters.";
    for cap in ["max_tokens", "max_completion_tokens"] {
        for lacking in [
            &[][..],
            &["reasoning"],
            &["temperature"],
            &["reasoning", "temperature"],
        ] {
            let desk = at_openrouter("zdr = true");
            desk.llm.fail_if(move |seen| {
                let is_left_out = !has(seen, cap) || lacking.iter().any(|field| has(seen, field));
                is_left_out.then(|| error(404, json!({ "code": 404, "message": none_left })))
            });
            let seen = remembered(&desk).await;
            for field in ["reasoning", "temperature"] {
                assert_eq!(
                    has(&seen, field),
                    !lacking.contains(&field),
                    "{cap}, without {lacking:?}"
                );
            }
            assert!(
                desk.llm
                    .seen()
                    .iter()
                    .all(|seen| seen.body["provider"]["zdr"] == true)
            );
        }
    }
}

#[tokio::test]
async fn a_balance_that_is_tied_up_in_other_calls_is_a_rate_limit() {
    let metadata = json!({ "reason": "in_flight_budget_exhausted", "limit_source": "openrouter_in_flight_budget" });
    let message =
        "This request would exceed your available credits given your current in-flight requests.";
    let busy = error(
        402,
        json!({ "code": 402, "message": message, "metadata": metadata }),
    );
    let desk = Desk::new();
    desk.llm.fail_next(busy.clone().header("retry-after", "0"));
    assert!(desk.read(QUESTION).await.reading.covered);
    let failure = failure(busy.header("retry-after", "120")).await;
    assert!(
        matches!(&failure, Failure::Outage(why) if why.contains("limiting the rate")),
        "{failure:?}"
    );
}

#[tokio::test]
async fn a_content_filter_declines_one_message() {
    for fault in [
        error(
            403,
            json!({ "code": 403, "message": "Request blocked by content filter: [LABEL]" }),
        ),
        Fault::choice(json!({ "index": 0, "finish_reason": "content_filter: PROHIBITED_CONTENT" })),
    ] {
        let failure = failure(fault).await;
        assert!(
            matches!(&failure, Failure::ThisMessage(why) if why.contains("declined")),
            "{failure:?}"
        );
    }
}

#[tokio::test]
async fn a_spending_limit_and_a_wrong_key_are_named_whatever_their_status() {
    let budget = json!({ "limit_source": "openrouter_workspace_budget" });
    let limit = "You have reached your specified API usage limits. You will regain access on 2027-02-01 at 00:00 UTC.";
    let anthropic =
        json!({ "type": "error", "error": { "type": "invalid_request_error", "message": limit } });
    for (fault, says) in [
        (Fault::error(400, "token_limit_exceeded"), "Add credit"),
        (
            error(
                403,
                json!({ "code": 403, "message": "Budget limit exceeded", "metadata": budget }),
            ),
            "Add credit",
        ),
        (
            error(
                403,
                json!({ "code": 403, "message": "Workspace monthly budget of $50.00 exceeded." }),
            ),
            "Add credit",
        ),
        (Fault::http(400, anthropic), "Add credit"),
        (
            gemini("API key not valid. Please pass a valid API key."),
            "did not accept the key",
        ),
    ] {
        let failure = failure(fault).await;
        assert!(
            matches!(&failure, Failure::Blocked(why) | Failure::KeyRefused(why) | Failure::NoCredit(why) if why.contains(says)),
            "{says}: {failure:?}"
        );
    }
}

#[tokio::test]
async fn several_rejections_in_a_row_concern_the_desk() {
    let desk = Desk::new();
    let mut concerns_the_desk = Vec::new();
    for is_rejected in [false, true, true, false, true, true, true] {
        if is_rejected {
            desk.llm
                .fail_next(openai("This organization has been disabled.", None, None));
        }
        concerns_the_desk.push(matches!(
            desk.read(QUESTION).await.failure,
            Some(Failure::Blocked(_))
        ));
    }
    assert_eq!(
        concerns_the_desk,
        [false, false, false, false, false, false, true]
    );
}

#[tokio::test]
async fn a_list_too_long_for_geminis_enums_is_sent_as_free_strings_and_still_checked() {
    let topics: String = (0..120)
        .map(|n| format!("## Topic {n}\nQ: what of topic {n}?\nA: Yes.\n"))
        .collect();
    let list = LIST.replace("# Urgent", &format!("{topics}# Urgent"));
    let rules = Rules {
        answers: Answers::parse(&list).unwrap(),
        ..seconds(30)
    };
    for refusal in [
        gemini("The specified schema produces a constraint that has too many states for serving."),
        gemini("Request contains an invalid argument."),
    ] {
        let desk = Desk::with(&rules, "");
        desk.llm.fail_if(move |seen| {
            seen.schema()
                .to_string()
                .contains("Topic 99")
                .then(|| refusal.clone())
        });
        let seen = remembered(&desk).await;
        assert!(
            seen.schema()["properties"]["small_talk"]["enum"].is_array()
                && has(&seen, "reasoning_effort")
        );
        desk.llm.when("", Says::labels(&["Invented"]));
        assert!(!desk.read(QUESTION).await.reading.covered);
    }
}

#[tokio::test]
async fn running_out_of_tokens_is_tried_again_with_room_to_reason_however_it_is_reported() {
    let unfinished = "Could not finish the message because max_tokens or model output limit was reached. \
                      Please try again with higher max_tokens.";
    let groq = json!({
        "message": "Failed to generate JSON. Please adjust your prompt.", "type": "invalid_request_error",
        "code": "json_validate_failed",
        "failed_generation": "max completion tokens reached before generating a valid document",
    });
    for fault in [
        Fault::error(400, "max_tokens_exceeded"),
        openai(unfinished, None, None),
        error(400, groq),
    ] {
        let desk = Desk::with(
            &rules(Limits {
                llm_attempts: 1,
                ..Limits::default()
            }),
            "",
        );
        desk.llm.fail_if(move |seen| {
            (seen.body["max_tokens"].as_u64() < Some(3000)).then(|| fault.clone())
        });
        assert_eq!(remembered(&desk).await.body["max_tokens"], 4096);
    }
}
