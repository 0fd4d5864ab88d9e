//! A bare heading, and a compliment on a story.

use super::*;

const ASKS: &str = "Gladly. Pickup or courier?";
const BY_COURIER: &str = "A courier takes two days.";

fn with_orders(shop: Shop) -> Shop {
    let entries = format!(
        "## Orders\nQ: Can I order?\nA: {ASKS}\n## Courier\nQ: How fast?\nA: {BY_COURIER}\n# Urgent"
    );
    shop.write("answers.md", &ANSWERS.replace("# Urgent", &entries));
    shop
}

scenarios! {
    async fn a_heading_is_answered_unless_it_may_answer_our_question_or_be_about_a_photo(shop) {
        let studio = Studio::open(with_orders(shop)).await;
        studio.meta.writes("1", HOURS);
        studio.meta.writes("2", "Can I order?");
        studio.meta.writes("3", "Can I order?");
        studio.meta.sends("4", attached("image"));
        studio.settle().await;
        let people = ["1", "2", "3", "4"];
        for (person, text) in people.into_iter().zip(["courier pf", "courier", "courier?", "courier?"]) {
            studio.meta.writes(person, text);
        }
        studio.settle().await;
        let got_it = people.map(|person| studio.said_to(person).iter().any(|it| *it == BY_COURIER));
        assert_eq!(got_it, [true, false, true, false]);
    }

    async fn a_compliment_on_a_story_needs_nobody_but_an_order_beside_it_does(shop) {
        let studio = Studio::open(shop).await;
        for (person, text) in [(MIA, "que lindo 😍"), (LEO, "que lindo, quero um")] {
            studio.meta.sends(person, json!({ "text": text, "reply_to": { "story": { "id": "18" } } }));
            studio.settle().await;
        }
        assert_eq!(studio.reasons().await, [Reason::SmallTalk, Reason::NotListed]);
    }
}
