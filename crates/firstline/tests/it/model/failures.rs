//! Every way a call is known to fail: whether it is tried again, whom it concerns, and what it cost.

use std::time::{Duration, Instant};

use firstline::understand::{Call, Failure};
use firstline_core::{answers::Tier, reading::By};
use serde_json::{Value, json};

use super::*;
use crate::doubles::llm::{DOLLARS, Fault, KEY};

/// Servers quote the customer in their errors.
const PRIVATE: &str = "I want a refund for my secret lamp";

fn error(status: u16, error: Value) -> Fault {
    Fault::http(status, json!({ "error": error })).header("retry-after", "0")
}

fn openai(status: u16, kind: &str, code: &str, message: &str) -> Fault {
    error(
        status,
        json!({ "message": message, "type": kind, "param": null, "code": code }),
    )
}

fn finishes(reason: &str, content: &str) -> Fault {
    Fault::choice(json!({ "finish_reason": reason, "message": { "content": content } }))
}

/// A good answer, with these top-level keys replaced.
fn answers_with(keys: Value) -> Fault {
    let mut body = Says::labels(&["Opening hours"]).completion();
    body.as_object_mut()
        .unwrap()
        .extend(keys.as_object().unwrap().clone());
    Fault::http(200, body)
}

/// Reads a message against a server that always fails so, and checks what holds for every failure.
async fn failure(fault: Fault, calls: usize) -> Failure {
    let desk = Desk::new();
    desk.llm.fail_always(fault);
    let understood = desk.read(PRIVATE).await;
    let (failure, reading) = (understood.failure.unwrap(), understood.reading);
    assert_eq!(
        (understood.calls.len(), desk.llm.calls()),
        (calls, calls),
        "{failure}"
    );
    assert!(
        !failure.to_string().contains("secret") && !failure.to_string().contains(KEY),
        "{failure}"
    );
    assert!(reading.by == By::Words && !reading.covered && reading.touches(Tier::Urgent));
    assert!(
        reading
            .rationale
            .starts_with("The language model was not available")
    );
    desk.llm.recover();
    let is_told_to_wait = failure.to_string().contains("limiting the rate") && calls == 1;
    assert_eq!(
        desk.read(QUESTION).await.reading.covered,
        !is_told_to_wait,
        "after: {failure}"
    );
    failure
}

#[tokio::test]
async fn a_fault_of_the_desk_is_an_outage_that_names_its_fix() {
    let routing =
        |code| json!({ "code": 404, "availability": { "code": code, "retryable": false } });
    let cases = [
        (
            openai(401, "invalid_request_error", "invalid_api_key", KEY),
            1,
            "did not accept the key",
        ),
        (Fault::no_credit(), 1, "Add credit"),
        (
            openai(429, "insufficient_quota", "credit_balance_exhausted", ""),
            1,
            "Add credit",
        ),
        (
            error(200, json!({ "code": 402, "message": PRIVATE })),
            1,
            "Add credit",
        ),
        (
            Fault::error(403, "permission_denied"),
            1,
            "the key's rights",
        ),
        (Fault::error(404, "not_found"), 1, "has no model double"),
        (
            error(404, json!({ "type": "not_found_error", "code": null })),
            1,
            "has no model double",
        ),
        (
            error(
                400,
                json!({ "code": 400, "message": "double is not a valid model ID" }),
            ),
            1,
            "has no model",
        ),
        (error(404, routing("constraint_filtered")), 8, "no provider"),
        (error(404, routing("privacy_restricted")), 8, "no provider"),
        (
            error(
                503,
                json!({ "code": 503, "availability": { "retryable": false } }),
            ),
            2,
            "HTTP 503",
        ),
        (
            openai(400, "", "", "'response_format' is not supported"),
            1,
            "does not take a JSON schema",
        ),
        (
            openai(400, "", "", "Unsupported parameter: 'max_tokens'"),
            2,
            "does not take a cap",
        ),
        (
            error(
                400,
                json!({ "code": 400, "type": "exceed_context_size_error" }),
            ),
            1,
            "llama-server: -c",
        ),
        (
            Fault::http(
                400,
                json!({ "message": "maximum context length is 4096", "code": 400 }),
            ),
            1,
            "context",
        ),
        (Fault::error(413, "payload_too_large"), 1, "context"),
        (
            openai(422, "unprocessable", PRIVATE, PRIVATE),
            2,
            "(HTTP 422, unprocessable)",
        ),
        (
            Fault::error(429, "rate_limit_exceeded").header("retry-after", "0"),
            2,
            "limiting the rate",
        ),
        (
            Fault::error(429, "rate_limit_exceeded").header("retry-after", "3600"),
            1,
            "limiting the rate",
        ),
        (Fault::down(), 2, "down or overloaded (HTTP 503)"),
        (Fault::http(524, "<html>secret</html>"), 2, "HTTP 524"),
        (
            Fault::http(200, "<html>secret</html>"),
            2,
            "usually ends in /v1",
        ),
        (
            answers_with(json!({ "padding": " ".repeat(2 << 20) })),
            2,
            "other than a model's reply",
        ),
    ];
    let checks = cases.map(|(fault, calls, says)| async move {
        let failure = failure(fault, calls).await;
        assert!(
            matches!(&failure, Failure::Outage(text) | Failure::Blocked(text) | Failure::KeyRefused(text) | Failure::NoCredit(text) if text.contains(says)),
            "{says}: {failure:?}"
        );
    });
    futures_util::future::join_all(checks).await;
}

#[tokio::test]
async fn a_fault_of_one_message_leaves_the_model_to_the_next() {
    let whole_verdict = Says::labels(&["Opening hours"]).0.to_string();
    for (fault, calls) in [
        (Fault::refusal(), 1),
        (finishes("content_filter", &whole_verdict), 1),
        (Fault::error(400, "content_policy_violation"), 1),
        (
            error(
                400,
                json!({ "code": "content_filter", "type": null, "message": PRIVATE }),
            ),
            1,
        ),
        (
            error(
                403,
                json!({ "code": 403, "metadata": { "reasons": ["x"], "flagged_input": PRIVATE } }),
            ),
            1,
        ),
        (finishes("length", &whole_verdict), 2),
        (finishes("stop", "A colleague will be in touch."), 2),
    ] {
        assert!(matches!(
            failure(fault, calls).await,
            Failure::ThisMessage(_)
        ));
    }
}

#[tokio::test]
async fn one_sender_cannot_turn_the_model_off_for_the_rest() {
    let desk = Desk::new();
    desk.read(QUESTION).await;
    for fault in [
        Fault::error(400, "context_length_exceeded"),
        Fault::error(400, "invalid_request"),
    ] {
        desk.llm.fail_next(fault);
        assert!(matches!(
            desk.read(&"word ".repeat(700)).await.failure,
            Some(Failure::ThisMessage(_) | Failure::TooLong(_))
        ));
    }
    assert!(desk.read(QUESTION).await.reading.covered);
}

#[tokio::test]
async fn a_passing_fault_is_tried_again() {
    let midway = json!({ "finish_reason": "error", "message": { "content": "{\"int" }, "error": { "code": 502 } });
    let statuses = [408, 429, 500, 502, 503, 504, 529].map(|status| Fault::error(status, "server"));
    let others = [
        Fault::CutOff,
        Fault::http(200, "{\"choices\":[{"),
        Fault::http(200, json!({ "choices": [] })),
        error(200, json!({ "code": 502 })),
        error(
            404,
            json!({ "code": 404, "availability": { "retryable": true } }),
        ),
        Fault::choice(midway),
        finishes("error", &Says::labels(&["The green sofa"]).0.to_string()),
        finishes("stop", ""),
        finishes("stop", "{}"),
    ];
    let checks = statuses
        .into_iter()
        .chain(others)
        .enumerate()
        .map(|(case, fault)| async move {
            let desk = Desk::new();
            desk.llm.fail_next(fault);
            let understood = desk.read(QUESTION).await;
            assert_eq!(
                (understood.failure, understood.calls.len()),
                (None, 2),
                "case {case}"
            );
            assert_eq!(understood.reading.entries, ["Opening hours"]);
        });
    futures_util::future::join_all(checks).await;
}

#[tokio::test]
async fn the_number_of_attempts_is_the_owners() {
    for llm_attempts in [1, 4] {
        let desk = Desk::with(
            &rules(Limits {
                llm_attempts,
                ..Limits::default()
            }),
            "",
        );
        desk.llm.fail_always(Fault::down());
        assert_eq!(desk.read(QUESTION).await.calls.len(), llm_attempts as usize);
    }
}

#[tokio::test]
async fn a_retry_waits_as_long_as_it_is_told() {
    let in_three_seconds =
        (jiff::Timestamp::now() + Duration::from_secs(3)).strftime("%a, %d %b %Y %T GMT");
    let headers = [
        ("retry-after", "1"),
        ("retry-after-ms", "1000"),
        ("retry-after", &in_three_seconds.to_string()),
    ];
    let started = Instant::now();
    let checks = headers.map(|(name, value)| async move {
        let desk = Desk::new();
        desk.llm
            .fail_next(Fault::error(503, "provider_overloaded").header(name, value));
        assert!(desk.read(QUESTION).await.reading.covered);
        assert!(
            started.elapsed() >= Duration::from_secs(1),
            "{name}: {value}"
        );
    });
    futures_util::future::join_all(checks).await;
}

#[tokio::test]
async fn an_answer_that_ran_out_of_tokens_gets_more_from_then_on() {
    let desk = Desk::new();
    desk.llm.fail_next(finishes("length", ""));
    let calls = desk.read(QUESTION).await.calls;
    assert_eq!(
        Vec::from_iter(calls.iter().map(|call| call.dollars)),
        [Some(DOLLARS); 2]
    );
    desk.read(QUESTION).await;
    assert_eq!(
        Vec::from_iter(
            desk.llm
                .seen()
                .iter()
                .map(|seen| seen.body["max_tokens"].clone())
        ),
        [1200, 4096, 4096]
    );
}

#[tokio::test]
async fn parameters_that_a_model_refuses_are_changed_once_and_for_all() {
    let desk = Desk::new();
    let refuses = |message| {
        openai(
            400,
            "invalid_request_error",
            "unsupported_parameter",
            message,
        )
    };
    desk.llm.fail_next(refuses(
        "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
    ));
    desk.llm.fail_next(refuses(
        "Unsupported value: 'temperature' does not support 0 with this model.",
    ));
    assert!(desk.read(QUESTION).await.reading.covered);
    assert_eq!(desk.read(QUESTION).await.calls.len(), 1);
    let sent = |at: usize| {
        ["max_tokens", "temperature", "max_completion_tokens"]
            .map(|key| desk.llm.seen()[at].body.get(key).is_some())
    };
    assert_eq!(
        [sent(0), sent(3)],
        [[true, true, false], [false, false, true]]
    );
}

#[tokio::test]
async fn json_wrapped_in_markdown_is_still_read() {
    let desk = Desk::new();
    desk.llm.fail_next(finishes(
        "stop",
        &format!("```json\n{:#}\n```\n", Says::labels(&["The green sofa"]).0),
    ));
    assert_eq!(
        desk.read(QUESTION).await.reading.entries,
        ["The green sofa"]
    );
}

#[tokio::test]
async fn a_prompt_that_ollama_cut_in_silence_is_not_trusted() {
    let spaceless = "字".repeat(3900);
    for (text, tokens, trusted) in [
        (QUESTION, 1400, true),
        (QUESTION, 2050, true),
        (QUESTION, 300, false),
        (&spaceless, 4500, true),
        (&spaceless, 4096, false),
        (&spaceless, 2050, false),
    ] {
        let desk = Desk::new();
        desk.llm.fail_next(answers_with(
            json!({ "system_fingerprint": "fp_ollama", "usage": { "prompt_tokens": tokens } }),
        ));
        let understood = desk.read(text).await;
        assert_eq!(understood.reading.covered, trusted, "{tokens}");
        assert!(
            understood
                .failure
                .is_none_or(|failure| failure.to_string().contains("OLLAMA_CONTEXT_LENGTH"))
        );
    }
}

#[tokio::test]
async fn a_redirect_is_not_followed() {
    let elsewhere = Llm::start();
    let redirect =
        Fault::http(307, "").header("location", &(elsewhere.url() + "/chat/completions"));
    assert!(failure(redirect, 1).await.to_string().contains("redirects"));
    assert_eq!(elsewhere.calls(), 0);
}

#[tokio::test]
async fn a_server_that_is_not_running_is_an_outage_that_cost_nothing() {
    // Bound, so that nobody else has the port, but not listening.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let address = socket.local_addr().unwrap();
    let understander = understander(
        &seconds(30),
        &format!("url = 'http://{address}/v1?token=secret'"),
    );
    let understood = understander.understand(&message(QUESTION), &[], true).await;
    let Some(Failure::Outage(text)) = understood.failure else {
        panic!("no outage")
    };
    assert!(
        text.starts_with(&format!("cannot reach {address}: ")) && !text.contains("secret"),
        "{text}"
    );
    assert_eq!(
        Vec::from_iter(understood.calls.iter().map(|call| call.dollars)),
        [Some(0.0); 2]
    );
}

#[tokio::test]
async fn cost_is_reported_or_priced_or_unknown() {
    let reported = Call {
        model: "double-1".into(),
        prompt_tokens: Some(2000),
        cached_tokens: Some(1024),
        completion_tokens: Some(60),
        dollars: Some(DOLLARS),
    };
    assert_eq!(Desk::new().read(QUESTION).await.calls, [reported]);

    let prices = "prices = { input = 2.5, cached_input = 1.25, output = 10 }";
    let tokens = json!({ "prompt_tokens": 2000, "completion_tokens": 60, "prompt_tokens_details": { "cached_tokens": 1024 } });
    for (more, usage, dollars) in [
        (prices, tokens.clone(), Some(0.00432)),
        ("", tokens, None),
        (prices, Value::Null, None),
        (
            prices,
            json!({ "prompt_tokens": 0, "completion_tokens": 0 }),
            None,
        ),
        (
            prices,
            json!({ "prompt_tokens": 400, "completion_tokens": 0, "prompt_tokens_details": null }),
            Some(0.001),
        ),
        (
            "",
            json!({ "cost": 0.25, "is_byok": true, "cost_details": { "upstream_inference_cost": 0.5 } }),
            Some(0.75),
        ),
        ("", json!({ "cost": 0, "is_byok": true }), None),
    ] {
        let desk = Desk::with(&seconds(30), more);
        desk.llm.fail_next(answers_with(json!({ "usage": usage })));
        assert_eq!(
            desk.read(QUESTION).await.calls[0].dollars,
            dollars,
            "{usage}"
        );
    }
}
