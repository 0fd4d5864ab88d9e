//! What the commands do for a desk, or a customer, that does not speak English.

use serde_json::json;

use super::*;
use crate::{
    doubles::{
        instagram::Instagram,
        llm::{Llm, Says},
    },
    servers::server,
};

const LIST: &str = "# Answers
## Olá
Q: olá
A: Olá! Em que podemos ajudar?
## Horário
Q: a que horas abrem ao sábado?
A: Abrimos das 12h às 23h.
## Estacionamento
Q: têm estacionamento perto do restaurante?
A: Há um parque a dois minutos.
## Trocas
Q: posso pedir o reembolso de um vale?
A: Sim, durante trinta dias.
# Urgent
## Reembolsos
Q: quero o meu dinheiro de volta
Words: reembolso
";

fn restaurant(settings: &str) -> Folder {
    let folder = Folder::with(settings);
    folder.write("answers.md", LIST);
    folder
}

fn asked(folder: &Folder, text: &str) -> Value {
    firstline(&folder.desk, &["ask", "--json", text])
        .exits(0)
        .row()
}

#[test]
fn our_sentences_are_in_the_customers_language_and_else_in_the_owners() {
    let folder = restaurant("language = \"pt\"");
    for (text, reply) in [
        (
            "Fazem jantares de grupo para trinta pessoas?",
            "Agradecemos a sua mensagem. Uma pessoa vai responder-lhe por aqui.\n\nEsta é uma resposta automática.",
        ),
        (
            "Do you have a table for thirty people next week?",
            "Thank you for your message. A person will come back to you here.\n\nThis is an automated reply.",
        ),
        (
            "wifi?",
            "Agradecemos a sua mensagem. Uma pessoa vai responder-lhe por aqui.\n\nEsta é uma resposta automática.",
        ),
        (
            "Hebben jullie volgende week een tafel voor dertig personen?",
            "Agradecemos a sua mensagem. Uma pessoa vai responder-lhe por aqui.\n\nEsta é uma resposta automática.",
        ),
        (
            "a que horas abrem ao sábado?",
            "Abrimos das 12h às 23h.\n\nEsta é uma resposta automática.",
        ),
    ] {
        assert_eq!(asked(&folder, text)["reply"], reply, "{text}");
    }
}

#[test]
fn the_owners_wording_wins_for_all_languages_or_for_one() {
    let folder = restaurant(
        "[wording]\ndisclosure = \"(robô)\"\n[wording.nl]\nacknowledgement = \"Momentje.\"\n[wording.EN]\ndisclosure = \"(robot)\"",
    );
    for (text, reply) in [
        (
            "Fazem jantares de grupo para trinta pessoas ou não?",
            "Agradecemos a sua mensagem. Uma pessoa vai responder-lhe por aqui.\n\n(robô)",
        ),
        (
            "Hebben jullie volgende week een tafel voor dertig personen?",
            "Momentje.\n\n(robô)",
        ),
        (
            "Do you have a table for thirty people next week?",
            "Thank you for your message. A person will come back to you here.\n\n(robot)",
        ),
    ] {
        assert_eq!(asked(&folder, text)["reply"], reply, "{text}");
    }
}

#[test]
fn a_reply_is_in_one_language_and_a_question_keeps_the_one_that_it_names() {
    let folder = restaurant("language = \"pt\"");
    folder.write("answers.md", "## Morada\nQ: morada?\nQ (es): ¿Dirección?\nQ (fr): adresse ?\nQ: Where can we find you?\nA: Rua da Prata, 12.\nA (es): Calle de la Plata, 12.");
    let own = "Rua da Prata, 12.\n\nEsta é uma resposta automática.";
    for (text, reply) in [
        (
            "hola, direccion?",
            "Calle de la Plata, 12.\n\nEsta es una respuesta automática.",
        ),
        ("morada?", own),
        ("Where can we find you?", own),
    ] {
        assert_eq!(asked(&folder, text)["reply"], reply, "{text}");
    }
    assert_eq!(asked(&folder, "adresse ?")["reason"], "needs_translation");
}

#[test]
fn a_language_model_names_the_language_of_a_few_words() {
    let llm = Llm::start();
    llm.when(
        "wifi",
        Says::labels(&["unknown"]).with("language", json!("it")),
    );
    let folder = restaurant(&format!("language = \"pt\"\n{}", llm.toml()));
    let reply = asked(&folder, "c'è wifi?")["reply"].to_string();
    assert!(
        reply.contains("Questa è una risposta automatica."),
        "{reply}"
    );
}

#[test]
#[ignore = "needs the encoder"]
fn the_local_model_does_not_judge_by_meaning_in_another_language() {
    let encoder = format!("[local]\nencoder = '{}'", server("ENCODER"));
    let (said, unsaid) = (
        restaurant(&format!("language = \"pt\"\n{encoder}")),
        restaurant(&encoder),
    );
    for folder in [&said, &unsaid] {
        for text in [
            "adorei o jantar de ontem",
            "quero voltar com o meu marido",
            "o meu filho quer o bolo de volta",
        ] {
            assert_eq!(asked(folder, text)["labels"], json!([]), "{text}");
        }
        let near = asked(folder, "há algum estacionamento aí perto?");
        assert_eq!(near["action"], "handover");
        assert!(near["draft"].to_string().contains("Há um parque"), "{near}");
    }
    firstline(&said.desk, &["tune"])
        .exits(2)
        .complains("reads only English");

    let english = Folder::with(&encoder);
    let praise = asked(
        &english,
        "adorei o jantar de ontem, vamos voltar com os nossos amigos",
    );
    assert_eq!(
        (&praise["labels"], &praise["draft"]),
        (&json!([]), &Value::Null)
    );
}

#[test]
fn check_warns_of_a_language_that_customers_write_and_the_fences_lack() {
    let folder = restaurant("language = \"pt\"");
    for (name, text) in [
        ("ana", "Fazem jantares de grupo para trinta pessoas?"),
        (
            "bo",
            "Haben Sie am Samstag noch einen Tisch für vier Personen frei?",
        ),
    ] {
        folder.write(
            &format!("inbox/new/{name}"),
            format!("From: {name}@example.org\nContent-Type: text/plain; charset=utf-8\n\n{text}"),
        );
    }
    firstline(&folder.desk, &["run", "--once"]).exits(0);
    let warnings = || {
        firstline(&folder.desk, &["check", "--json"])
            .row()
            .to_string()
    };
    let before = warnings();
    assert!(
        before.contains("1 recent conversation is in German") && !before.contains("Portuguese"),
        "{before}"
    );
    folder.write(
        "answers.md",
        format!("{LIST}Words: Erstattung, Rückerstattung, Anwalt"),
    );
    assert!(!warnings().contains("German"));
}

#[test]
fn ice_breakers_are_questions_that_get_their_answer() {
    let meta = Instagram::start();
    let folder = restaurant(&meta.toml());
    let set = |headings: &[&str]| {
        firstline(
            &folder.desk,
            &[&["connect", "instagram", "--ice-breakers"], headings].concat(),
        )
    };
    set(&[]).exits(0).says("a que horas abrem");
    assert_eq!(
        meta.state().ice_breakers,
        [
            "a que horas abrem ao sábado?",
            "têm estacionamento perto do restaurante?"
        ]
    );
    set(&["estacionamento"]).exits(0);
    set(&["Horário", "Trocas"])
        .exits(2)
        .complains("`Trocas` cannot be an ice breaker");
    set(&["Menu"]).exits(2).complains("no entry called `Menu`");
    assert_eq!(
        meta.state().ice_breakers,
        ["têm estacionamento perto do restaurante?"]
    );
    meta.revoke_tokens();
    set(&[]).exits(1).complains("were not set");
}
