//! An English shop with Spanish customers.

use std::fs;

use firstline::{engine::translations, understand::Understander};
use firstline_core::answers::Added;
use serde_json::json;

use super::{crashes::crash_at, shop::*};
use crate::doubles::{
    llm::{Fault, Llm, Says},
    orders::{AUTHORIZATION, Orders},
};

const CY: &str = "cy@example.com";
const ASKS: &str = "Buenas, ¿a qué hora abren ustedes la tienda?";
const ASKS_BOTH: &str = "¿Cuándo abren, y se puede aparcar cerca de la tienda?";
const ASKED: &str = "Hello, at what time do you open the shop?";
const ABIERTO: &str = "De martes a sábado, de 10 a 6.";
const MEANING: &str = "From Tuesday until Saturday, 10 until 6.";
const LATER: &str = "Tuesday to Saturday, from 11 to 6.";

fn in_spanish(labels: &[&str]) -> Says {
    let says = Says::labels(labels).with("language", "es");
    says.with("same_language", false).with("translation", ASKED)
}

fn translates(llm: &Llm, text: &str, translation: &str) {
    llm.when(text, Says(json!({ "translation": translation })));
}

fn with_model(shop: &mut Shop) -> Llm {
    let llm = Llm::start();
    llm.when(ASKS, in_spanish(&["Hours"]));
    llm.when(ASKS_BOTH, in_spanish(&["Hours", "Parking"]));
    translates(&llm, OPEN, ABIERTO);
    translates(&llm, ABIERTO, MEANING);
    translates(&llm, PARK, "Sí, detrás de la tienda.");
    shop.tables += &llm.toml();
    llm
}

fn write_hours(shop: &Shop, answer: &str, translation: &str) {
    shop.write(
        "answers.md",
        &ANSWERS.replace(OPEN, &format!("{answer}\nA (es): {translation}")),
    );
}

fn translations_in(shop: &Shop) -> Vec<String> {
    let list = fs::read_to_string(shop.path("answers.md")).unwrap();
    let lines = list
        .lines()
        .filter_map(|line| line.strip_prefix("A (es): "));
    lines.map(String::from).collect()
}

async fn last_draft(shop: &Shop) -> String {
    let logged = shop.log().await.pop().unwrap();
    assert_eq!(logged.decision.reason, Reason::NeedsTranslation);
    logged.decision.draft.unwrap()
}

fn times_sent(shop: &Shop, to: &str, words: &str) -> usize {
    shop.mails_to(to)
        .iter()
        .filter(|mail| mail.text.contains(words))
        .count()
}

scenarios! {
    async fn a_typed_translation_is_sent_word_for_word_and_only_in_its_language(mut shop) {
        let llm = with_model(&mut shop);
        write_hours(&shop, OPEN, ABIERTO);
        shop.receive(ANA, HOURS).await;
        // To have had it in another language is no repeat.
        shop.receive(ANA, ASKS).await;
        assert_eq!(shop.said_to(ANA), [OPEN, ABIERTO]);
        assert_eq!((llm.calls(), shop.notices().len()), (1, 0));
        shop.receive(ANA, ASKS).await;
        assert_eq!(shop.reasons().await.pop(), Some(Reason::Repeat));
    }

    async fn a_question_that_names_its_language_gets_that_translation_with_no_model(shop) {
        shop.write("answers.md", "## Hello\nQ: hello\nQ (es): hola\nA: Welcome!\nA (es): ¡Bienvenido!\n");
        shop.receive_with(ANA, "Subject: \n", "Hola!").await;
        shop.receive_with(BO, "Subject: \n", "Hello").await;
        assert_eq!([shop.said_to(ANA), shop.said_to(BO)], [["¡Bienvenido!"], ["Welcome!"]]);
    }

    async fn a_repeated_question_whose_translation_waits_gets_a_new_draft(mut shop) {
        let llm = with_model(&mut shop);
        let list = |answer| format!("## Hours\nQ (es): ¿horario?\nA: {answer}\nA (es): Nunca.\n");
        shop.write("answers.md", &list("Never."));
        shop.work().await;
        shop.write("answers.md", &list(OPEN));
        shop.receive(ANA, "horario?").await;
        assert!(last_draft(&shop).await.starts_with(ABIERTO));
        assert_eq!((llm.calls(), shop.health().await.model_calls_today), (2, 2));
    }

    async fn a_list_in_another_language_than_the_desks_setting_answers_as_it_did(mut shop) {
        let llm = with_model(&mut shop);
        shop.write("answers.md", &format!("## Hours\nQ: ¿Cuál es el horario de la tienda los fines de semana?\nA: {ABIERTO}\n"));
        llm.when(ASKS, Says::labels(&["Hours"]).with("language", "es"));
        shop.receive(ANA, ASKS).await;
        shop.receive(BO, "¿Cuál es el horario de la tienda los fines de semana?").await;
        assert_eq!([shop.said_to(ANA), shop.said_to(BO)], [[ABIERTO]; 2]);
    }

    async fn a_missing_translation_is_drafted_from_the_entry_alone_and_joins_the_list_once_approved(mut shop) {
        let llm = with_model(&mut shop);
        shop.receive(ANA, ASKS).await;
        assert!(last_draft(&shop).await.starts_with(ABIERTO));
        assert_eq!(times_sent(&shop, ANA, ABIERTO) + times_sent(&shop, ANA, OPEN), 0);
        let shown = Vec::from_iter(llm.seen()[1..].iter().map(|call| call.message()));
        assert_eq!(shown, [json!({ "into": "Spanish (es)", "text": OPEN }), json!({ "into": "English (en)", "text": ABIERTO })]);
        assert_eq!(shop.health().await.model_calls_today, 3);
        let notice = shop.last_notice().text;
        for part in [ASKS, ASKED, ABIERTO, MEANING, "joins your answers", "not yet in their language"] {
            assert!(notice.contains(part), "{part} in {notice}");
        }

        shop.verdict(1, shop.approval(1).await).await;
        shop.receive(BO, ASKS).await;
        assert_eq!((times_sent(&shop, ANA, ABIERTO), shop.said_to(BO)), (1, vec![ABIERTO.to_owned()]));
        assert_eq!((translations_in(&shop), llm.calls()), (vec![ABIERTO.to_owned()], 4));
    }

    async fn two_entries_never_leave_in_two_languages(mut shop) {
        let _llm = with_model(&mut shop);
        write_hours(&shop, OPEN, ABIERTO);
        shop.receive(ANA, ASKS_BOTH).await;
        assert!(last_draft(&shop).await.starts_with(&format!("{ABIERTO}\n\nSí, detrás de la tienda.")));
        assert_eq!(times_sent(&shop, ANA, ABIERTO), 0);
        shop.verdict(1, shop.approval(1).await).await;
        assert_eq!(translations_in(&shop), [ABIERTO, "Sí, detrás de la tienda."]);
    }

    async fn a_part_is_answered_only_if_it_has_their_language(mut shop) {
        let llm = with_model(&mut shop);
        write_hours(&shop, OPEN, ABIERTO);
        llm.when(ASKS, in_spanish(&["Hours", "unknown"]));
        llm.when(ASKS_BOTH, in_spanish(&["Parking", "unknown"]));
        shop.receive(ANA, ASKS).await;
        shop.receive(BO, ASKS_BOTH).await;
        assert_eq!((shop.said_to(ANA), times_sent(&shop, BO, PARK)), (vec![ABIERTO.to_owned()], 0));
        assert!(shop.last_notice().text.contains(ASKED));
    }

    async fn a_translation_with_another_number_cannot_be_approved(mut shop) {
        let llm = with_model(&mut shop);
        translates(&llm, OPEN, "De martes a sábado, de 10 a 8.");
        shop.receive(ANA, ASKS).await;
        assert!(last_draft(&shop).await.starts_with("[CHECK: “6” is not the same"));
        assert!(shop.try_verdict(1, shop.approval(1).await).await.is_err());
        assert!(!shop.last_notice().text.contains("joins your answers"));
    }

    async fn a_draft_that_only_repeats_the_answer_cannot_be_approved(mut shop) {
        let llm = with_model(&mut shop);
        translates(&llm, OPEN, OPEN);
        shop.receive(ANA, ASKS).await;
        assert!(last_draft(&shop).await.starts_with("[CHECK: This is the same as your answer"));
        assert!(shop.try_verdict(1, shop.approval(1).await).await.is_err());
    }

    async fn a_list_that_cannot_be_written_is_not_blamed_on_the_ledger(shop) {
        let (ledger, gone) = (shop.ledger().await.1, shop.path("gone"));
        let saved = ledger.write(move |tx| {
            let file = translations::read_list(tx, &gone)?;
            assert!(file.ensure_writable().is_err());
            translations::save(tx, &file, &[], &[("Hours".into(), "es".parse()?)])
        });
        let error = format!("{:#}", saved.await.unwrap_err());
        assert!(error.starts_with("cannot change") && error.contains("answers.md"), "{error}");
    }

    async fn a_model_that_fails_to_translate_still_hands_over(mut shop) {
        let llm = with_model(&mut shop);
        llm.fail_if(|call| call.user().contains("\"into\"").then(Fault::down));
        shop.receive(ANA, ASKS).await;
        assert!(last_draft(&shop).await.starts_with(OPEN));
        assert_eq!((shop.notices().len(), times_sent(&shop, ANA, OPEN)), (1, 0));
        assert!(shop.last_notice().text.contains("This draft is not translated"));
        shop.verdict(1, shop.approval(1).await).await;
        assert_eq!((times_sent(&shop, ANA, OPEN), translations_in(&shop).len()), (1, 0));
    }

    async fn a_draft_sent_from_the_mail_app_joins_the_list_unless_it_was_edited(mut shop) {
        let _llm = with_model(&mut shop);
        shop.handovers = "hourly";
        for customer in [ANA, BO, CY] {
            shop.receive(customer, ASKS).await;
        }
        shop.person_replies(ANA, &format!("{ABIERTO} Pero hoy no."));
        shop.verdict(2, Verdict::Reply { text: "De martes a sábado.".into() }).await;
        assert_eq!(translations_in(&shop), NOTHING);
        shop.person_replies(CY, &ABIERTO.replace(", ", ",\r\n"));
        shop.work().await;
        assert_eq!(translations_in(&shop), [ABIERTO]);
    }

    async fn a_changed_answer_holds_its_translation_until_that_is_approved_or_edited(mut shop) {
        let llm = with_model(&mut shop);
        translates(&llm, LATER, "De martes a sábado, de 11 a 6.");
        write_hours(&shop, OPEN, ABIERTO);
        shop.work().await;
        write_hours(&shop, LATER, ABIERTO);
        shop.receive(ANA, ASKS).await;
        assert!(last_draft(&shop).await.starts_with("De martes a sábado, de 11 a 6."));
        let (mut desk, _) = shop.ledger().await;
        translations::recall(&mut desk).await.unwrap();
        assert!(desk.rules.answers.entries[0].waits_in("es".parse().unwrap()));

        shop.verdict(1, shop.approval(1).await).await;
        assert_eq!(translations_in(&shop), ["De martes a sábado, de 11 a 6."]);
        write_hours(&shop, "Every day.", "Todos los días.");
        shop.receive(BO, ASKS).await;
        assert_eq!((shop.said_to(BO), times_sent(&shop, ANA, ABIERTO)), (vec!["Todos los días.".to_owned()], 0));
    }

    async fn a_running_desk_holds_a_translation_and_takes_it_back_in_the_same_words(mut shop) {
        let llm = with_model(&mut shop);
        let reworded = "We open Tuesday to Saturday, 10 to 6.";
        translates(&llm, reworded, ABIERTO);
        write_hours(&shop, OPEN, ABIERTO);
        let engine = shop.engine(shop.setup()).await.unwrap();
        write_hours(&shop, reworded, ABIERTO);
        shop.post(ANA, ASKS);
        engine.once().await.unwrap();
        assert!(last_draft(&shop).await.starts_with(ABIERTO));
        shop.try_verdict(1, shop.approval(1).await).await.unwrap();
        engine.once().await.unwrap();
        shop.post(BO, ASKS);
        engine.once().await.unwrap();
        assert_eq!(shop.said_to(BO), [ABIERTO]);
    }

    async fn a_draft_is_not_sent_or_added_once_its_answer_has_changed(mut shop) {
        let _llm = with_model(&mut shop);
        shop.receive(ANA, ASKS).await;
        shop.try_verdict(1, shop.approval(1).await).await.unwrap();
        shop.write("answers.md", &ANSWERS.replace(OPEN, LATER));
        shop.work().await;
        assert_eq!((times_sent(&shop, ANA, ABIERTO), translations_in(&shop).len()), (0, 0));
    }

    async fn a_translation_marked_wrong_is_held_until_it_is_mended(mut shop) {
        let _llm = with_model(&mut shop);
        write_hours(&shop, OPEN, "Nunca.");
        shop.receive(ANA, ASKS).await;
        shop.verdict(1, Verdict::Mark { draft: None, right: false }).await;
        shop.receive(BO, ASKS).await;
        assert_eq!(shop.reasons().await.pop(), Some(Reason::MarkedWrong));
        write_hours(&shop, OPEN, ABIERTO);
        shop.receive(CY, ASKS).await;
        assert_eq!(shop.said_to(CY), [ABIERTO]);
    }

    async fn no_crash_after_an_approval_doubles_or_loses_the_reply_or_the_translation(first) {
        for moment in 0.. {
            let mut shop = Shop::new(first.postgres.clone());
            let _llm = with_model(&mut shop);
            shop.receive(ANA, ASKS).await;
            shop.try_verdict(1, shop.approval(1).await).await.unwrap();
            let crashed = crash_at(&shop, moment);
            shop.work().await;
            assert_eq!((times_sent(&shop, ANA, ABIERTO), translations_in(&shop)), (1, vec![ABIERTO.to_owned()]), "{moment}");
            if !crashed {
                break;
            }
        }
    }

    async fn a_look_up_fills_the_slots_of_a_translation(mut shop) {
        let (orders, settings) = (Orders::start(), include_str!("../../../../../examples/shop/desk.toml"));
        orders.add("B-1001", ANA, "packed");
        shop.tables = settings[settings.find("[calls").unwrap()..].replace("https://api.birch.example", &orders.url);
        shop.write(".env", &format!("SHOP_AUTHORIZATION={AUTHORIZATION}"));
        shop.write("answers.md", include_str!("../../../../../examples/shop/answers.md"));
        let llm = with_model(&mut shop);
        let entry = shop.ledger().await.0.rules.answers.entries.into_iter().find(|it| it.answer.contains("{status}")).unwrap();
        llm.when("mi pedido", in_spanish(&[&entry.label]));
        let translation = entry.answer.replace("Order", "El pedido").replace(" is ", " está ");
        translates(&llm, &entry.answer, &translation);
        shop.receive(ANA, "¿Dónde está mi pedido B-1001?").await;
        shop.verdict(1, shop.approval(1).await).await;
        assert_eq!(times_sent(&shop, ANA, "El pedido B-1001 está packed."), 1);
        assert!(translations_in(&shop)[0].contains("está {status}"));
    }

    async fn the_whole_list_is_drafted_within_the_days_limit_and_approved_in_one_go(mut shop) {
        let llm = with_model(&mut shop);
        translates(&llm, "Three days.", "Unos 5 días.");
        let (mut desk, ledger) = shop.ledger().await;
        let understander = Understander::of(&desk).unwrap();
        let (model, spanish, entries) = (understander.model().unwrap(), "es".parse().unwrap(), desk.rules.answers.entries.clone());
        let drafts = translations::draft_all(&ledger, &desk.rules, model, &entries, spanish, drop).await.unwrap();
        let ready = Vec::from_iter(drafts.iter().flatten().filter(|it| it.doubt().is_none()).map(|it| it.approval()));
        let dir = desk.home.dir.clone();
        let added = ledger.write(move |tx| translations::approve(tx, &dir, &ready)).await.unwrap();
        assert_eq!(added, [Added::Yes; 2]);
        assert_eq!(translations_in(&shop), [ABIERTO, "Sí, detrás de la tienda."]);

        let calls = llm.calls();
        desk.rules.limits.llm_calls_per_day = calls as u32;
        let drafts = translations::draft_all(&ledger, &desk.rules, model, &entries, spanish, drop).await.unwrap();
        assert!(drafts.iter().all(Result::is_err) && llm.calls() == calls);
    }
}
