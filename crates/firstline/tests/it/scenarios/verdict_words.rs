//! An owner who reads and answers in Portuguese, and a desk that changes its language.

use std::fs;

use super::{
    shop::*,
    verdicts::{SUNDAY, with_drafts},
};

const MAY: &str = "Sim, vamos ao Porto em maio.";

#[track_caller]
fn has(mail: &Mail, words: &[&str]) {
    let all = format!("{}\n{}", mail.subject, mail.text);
    assert_eq!(words.iter().find(|it| !all.contains(**it)), None, "{all}");
}

impl Shop {
    /// The first line of each mail to `to` after the acknowledgement.
    fn answers_to(&self, to: &str) -> Vec<String> {
        self.said_to(to).split_off(1)
    }
}

scenarios! {
    async fn a_portuguese_desk_shows_and_takes_its_own_words_and_takes_english_ones_too(mut shop) {
        let _llm = with_drafts(&mut shop);
        shop.language = "pt";
        shop.receive(ANA, SUNDAY).await;
        let notice = shop.last_notice();
        has(&notice, &["Precisa de si", "O cliente escreveu", "Rascunho", "body=aprovar%201", "body=resolvido%201"]);
        assert!(!["approve", "=reply", "done"].iter().any(|word| notice.text.contains(word)), "{}", notice.text);

        shop.answer(&notice, "aprobar").await;
        shop.answer(&notice, "Aprovo\nmas diga que fechamos às 5").await;
        has(&shop.last_notice(), &["Não foi feito", "aprovar: Nada foi feito, porque há mais texto", "fechamos às 5"]);
        assert_eq!(shop.answers_to(ANA), NOTHING);
        shop.answer(&notice, "APROVO, obrigada!\n\nCumprimentos,\nMarta\n\nEnviado do meu iPhone").await;
        assert_eq!(shop.answers_to(ANA), [OPEN]);

        shop.receive(BO, UNKNOWN).await;
        shop.answer(&shop.last_notice(), &format!("reply\n{MAY}")).await;
        assert_eq!(shop.answers_to(BO), [MAY]);
    }

    async fn bare_words_wait_for_a_sim_and_a_nao_drops_them(mut shop) {
        shop.language = "pt";
        shop.receive(ANA, UNKNOWN).await;
        let notice = shop.last_notice();
        shop.answer(&notice, "Enviar amanhã é possível.").await;
        has(&shop.last_notice(), &["Ainda por enviar", "Responda sim ou não", "Enviar amanhã é possível."]);
        shop.answer(&shop.last_notice(), "Não, obrigada").await;
        shop.answer(&notice, MAY).await;
        assert_eq!(shop.answers_to(ANA), NOTHING);
        shop.answer(&shop.last_notice(), "Sim").await;
        assert_eq!(shop.answers_to(ANA), [MAY]);
    }

    async fn words_for_the_assistant_reach_no_customer(mut shop) {
        shop.language = "pt";
        shop.receive(ANA, UNKNOWN).await;
        let notice = shop.last_notice();
        shop.answer(&notice, &format!("responder\n{MAY}\n\nresolvido")).await;
        has(&shop.last_notice(), &["parece ser para o assistente", MAY]);
        shop.answer(&notice, &format!("{MAY}\n\nEnviar")).await;
        shop.answer(&shop.last_notice(), "sim").await;
        has(&shop.last_notice(), &["parece ser para o assistente"]);
        assert_eq!(shop.answers_to(ANA), NOTHING);
        shop.answer(&notice, "responder\nFeito.").await;
        assert_eq!(shop.answers_to(ANA), ["Feito."]);

        shop.receive(BO, UNKNOWN).await;
        let notice = shop.last_notice();
        for typed in ["não enviar", "Editar o rascunho"] {
            shop.answer(&notice, typed).await;
            assert!(!shop.last_notice().text.contains("Responda sim ou não"), "{typed}");
        }
        shop.answer(&notice, "Não precisa de resposta").await;
        assert_eq!(shop.health().await.waiting, 0);
        assert_eq!(shop.answers_to(BO), NOTHING);
    }

    async fn what_only_the_owner_was_told_reaches_no_customer_in_any_language(mut shop) {
        let _llm = with_drafts(&mut shop);
        let asked = "Could I drop by on Sunday with my mother and her two dogs?";
        shop.language = "pt";
        shop.receive(ANA, asked).await;
        let notice = shop.last_notice();
        for (language, refusal) in [("pt", "repete um longo trecho do aviso"), ("de", "wiederholt ein längeres Stück")] {
            shop.language = language;
            for copied in [asked, "Escreveu-me o firstline para Birch."] {
                shop.answer(&notice, &format!("responder\nOlá!\n{copied} Até já.")).await;
                has(&shop.last_notice(), &[refusal, copied]);
            }
        }
        assert_eq!(shop.answers_to(ANA), NOTHING);
        // The draft is there to be copied.
        shop.answer(&notice, &format!("responder\n{OPEN} Venha quando quiser.")).await;
        assert_eq!(shop.answers_to(ANA), [format!("{OPEN} Venha quando quiser.")]);
    }

    async fn a_button_and_a_question_outlast_a_change_of_language(mut shop) {
        shop.language = "pt";
        shop.receive(ANA, UNKNOWN).await;
        let for_ana = shop.last_notice();
        shop.receive(BO, UNKNOWN).await;
        shop.answer(&shop.last_notice(), MAY).await;
        let question = shop.last_notice();

        shop.language = "en";
        shop.tap(&for_ana, "Escrever uma resposta", 0, MAY).await;
        shop.answer(&question, "sim").await;
        assert_eq!([ANA, BO].map(|to| shop.answers_to(to)), [[MAY]; 2]);

        // A mail that went out in English takes no Portuguese until the desk speaks it again.
        shop.receive("cy@example.org", UNKNOWN).await;
        let in_english = shop.last_notice();
        shop.answer(&in_english, "resolvido").await;
        assert_eq!(shop.health().await.waiting, 1);
        shop.language = "pt";
        shop.answer(&in_english, "resolvido").await;
        assert_eq!(shop.health().await.waiting, 0);
    }

    async fn a_group_is_answered_in_portuguese(mut shop) {
        shop.language = "pt";
        shop.outage().await;
        has(&shop.owner_types(&format!("Responder a 1 e 2\n{MAY}")).await, &["Enviar isto a 2 pessoas?", "Quem recebe"]);
        has(&shop.owner_types("adicionar 3").await, &["Enviar isto a 3 pessoas?"]);
        shop.owner_types("sim, enviar").await;
        assert_eq!(shop.copies(MAY), [1, 1, 1, 0]);
    }

    async fn words_that_the_ledger_keeps_in_english_are_shown_in_portuguese(mut shop) {
        shop.language = "pt";
        shop.tables = "[limits]\nmail_mib = 1".into();
        shop.receive(ANA, &"lamp\n".repeat(300_000)).await;
        has(&shop.last_notice(), &["não conseguiu ler esta mensagem", "(tem mais de 1 MiB)"]);
        shop.receive(BO, "My son cannot breathe.").await;
        has(&shop.last_notice(), &["Urgente", "um perigo para a vida ou a saúde"]);
    }

    async fn folders_are_named_in_the_owners_language_and_kept_when_it_changes(mut shop) {
        (shop.language, shop.mailbox_keys) = ("pt", "move_mail = true".into());
        shop.receive(ANA, HOURS).await;
        shop.language = "en";
        shop.receive(BO, HOURS).await;
        assert_eq!(shop.files("respondidos").len(), 2);
        assert!(!fs::exists(shop.path("answered")).unwrap());
    }
}
