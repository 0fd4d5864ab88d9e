//! A chat in the customer's language, which one unknown message does not mute.

use super::*;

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
}
