//! A chat in the customer's language, which one unknown message does not mute.

use super::*;
use crate::doubles::llm::{Llm, Says};

scenarios! {
    async fn a_chat_keeps_its_language_through_short_messages_and_its_first_question_keeps_waiting(shop) {
        let studio = Studio::open(shop).await;
        studio.receive(MIA, "Buenas tardes, ¿tienen lámparas de pie para el salón de mi casa?").await;
        studio.receive(MIA, "refund!").await;
        let acknowledgement = "Gracias por tu mensaje. Una persona te responderá por aquí.";
        assert_eq!(studio.said_to(MIA), [acknowledgement, acknowledgement]);

        studio.receive(LEO, "Do you sell lamps for a living room?").await;
        studio.receive(LEO, HOURS).await;
        assert_eq!(studio.said_to(LEO), [ACK, OPEN]);
        let leo = studio.ledger().await.1.read(|tx| tx.known_thread(ThreadId(2))).await.unwrap();
        assert_eq!(leo.status.name(), "waiting");
    }

    async fn a_compliment_on_a_story_that_only_the_model_understands_needs_no_handover(mut shop) {
        let llm = Llm::start();
        llm.when("", Says::labels(&[]).with("kind", "praise"));
        shop.tables += &llm.toml();
        let studio = Studio::open(shop).await;
        studio.meta.sends(MIA, json!({ "text": "Quedó divino el corte de ayer", "reply_to": { "story": { "id": "18" } } }));
        studio.settle().await;
        assert_eq!((llm.calls(), studio.said_to(MIA).len(), studio.notices().len()), (1, 0, 0));
    }

    async fn a_drafted_translation_outlasts_later_questions_and_its_approval_leaves_them_waiting(mut shop) {
        let (llm, asked) = (Llm::start(), "¿Hay dónde dejar el coche?");
        llm.when(asked, Says::labels(&["Parking"]).with("language", "es").with("same_language", false));
        llm.when(PARK, Says(json!({ "translation": "Sí, detrás de la tienda." })));
        llm.when("detrás", Says(json!({ "translation": PARK })));
        shop.tables += &llm.toml();
        let studio = Studio::open(shop).await;
        for text in [asked, UNKNOWN, HOURS] {
            studio.receive(MIA, text).await;
        }
        studio.verdict(1, studio.approval(1).await).await;
        assert_eq!(studio.said_to(MIA)[1..], [OPEN, "Sí, detrás de la tienda."]);
        let thread = studio.ledger().await.1.read(|tx| tx.known_thread(ThreadId(1))).await.unwrap();
        assert_eq!(thread.status.name(), "waiting");
    }
}
