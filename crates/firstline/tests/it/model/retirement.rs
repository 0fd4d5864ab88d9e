//! Models that are ending or have ended.

use firstline::understand::{Failure, Retirement};
use jiff::civil::{Date, date};
use serde_json::json;

use super::*;
use crate::doubles::llm::Fault;

const TODAY: Date = date(2027, 1, 2);

fn naming(model: &str) -> Desk {
    let llm = Llm::start();
    Desk {
        understander: understander(
            &seconds(30),
            &llm.toml().replace("\"double\"", &format!("'{model}'")),
        ),
        llm,
    }
}

async fn warning(desk: &Desk, today: Date) -> Option<String> {
    match desk.understander.model().unwrap().retirement(today).await {
        Retirement::Announced(_, warning) => Some(warning),
        Retirement::NotAnnounced | Retirement::Unknown => None,
    }
}

#[tokio::test]
async fn a_known_last_day_is_found_under_any_spelling() {
    let (coming, past) = (
        "will be switched off on 14 January 2027",
        "was retired on 23 October 2026",
    );
    for (model, says, successor) in [
        ("openai/gpt-4o", coming, "openai/gpt-6-luna"),
        ("openai/gpt-4o-mini:nitro", coming, "openai/gpt-6-luna"),
        ("openai/gpt-4o-2024-11-20", coming, "openai/gpt-6-luna"),
        ("GPT-4.1", coming, "gpt-6-luna"),
        ("gpt-41-mini", coming, "gpt-6-luna"),
        ("gpt-4.1-mini-2025-04-14", coming, "gpt-6-luna"),
        ("ft:gpt-4o-2024-08-06:birch::a1", coming, "gpt-6-luna"),
        ("gpt-4o-2024-05-13", past, "gpt-6-luna"),
        ("gpt-4.1-nano-2025-04-14", past, "gpt-6-luna"),
    ] {
        let expected =
            format!("{model} {says}. In desk.toml, under [llm], write model = \"{successor}\"");
        assert_eq!(warning(&naming(model), TODAY).await, Some(expected));
    }
    assert!(
        warning(&naming("gpt-4o"), date(2027, 1, 14))
            .await
            .unwrap()
            .contains("was retired on 14 January")
    );
    for model in [
        "openai/gpt-6-luna",
        "openai/gpt-oss-120b",
        "qwen3:4b",
        "gpt-4o-distilled-llama",
    ] {
        assert_eq!(warning(&naming(model), TODAY).await, None, "{model}");
    }
}

#[tokio::test]
async fn any_other_last_day_is_read_from_the_servers_list() {
    let listed =
        |id, day: Option<&str>| json!({ "id": id, "object": "model", "shutdown_date": day });
    let list = json!({ "object": "list", "data": [listed("gpt-5.1", Some("2027-04-01")), listed("gpt-6-luna", None)] });
    let [ending, current] = ["gpt-5.1", "gpt-6-luna"].map(naming);
    [&ending, &current]
        .iter()
        .for_each(|desk| desk.llm.list_models(Some(list.clone())));
    assert!(
        warning(&ending, TODAY)
            .await
            .unwrap()
            .starts_with("gpt-5.1 will be switched off on 1 April 2027.")
    );
    assert_eq!(warning(&current, TODAY).await, None);
}

#[tokio::test]
async fn a_call_to_a_model_that_has_gone_names_the_fix() {
    let availability =
        json!({ "code": "model_deprecated", "retryable": false, "fallback_models": ["acme/new"] });
    let deprecated = json!({ "error_type": "model_deprecated", "http_status": 404, "availability": availability });
    let not_found = json!({ "message": "The model does not exist or you do not have access to it.", "code": "model_not_found" });
    for (model, status, error, says) in [
        (
            "acme/old",
            404,
            deprecated.clone(),
            ["has retired acme/old", "model = \"acme/new\""],
        ),
        (
            "acme/old",
            200,
            deprecated,
            ["has retired acme/old", "model = \"acme/new\""],
        ),
        (
            "gpt-4o",
            404,
            not_found.clone(),
            ["has retired gpt-4o", "model = \"gpt-6-luna\""],
        ),
        (
            "old",
            404,
            not_found,
            ["or have been retired", "name a current model"],
        ),
        (
            "old",
            400,
            json!({ "code": "model_decommissioned" }),
            ["has retired old", "name a current model"],
        ),
    ] {
        let desk = naming(model);
        desk.llm
            .fail_always(Fault::http(status, json!({ "error": error })));
        let Some(Failure::Blocked(why)) = desk.read(QUESTION).await.failure else {
            panic!("{error}")
        };
        assert!(says.iter().all(|words| why.contains(words)), "{why}");
    }
}
