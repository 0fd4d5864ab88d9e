//! What words alone settle, and what they must leave to the next step.

mod different;
mod languages;

use proptest::prelude::*;

use super::*;
use crate::message::Person;

const LIST: &str = "
## Plans and prices
Q: How much does Billwren cost?
Q: What plans do you have?
A: a
## Free trial
Q: How long is the trial?
Q: Do I need a card to sign up?
A: a
## Cancel subscription
Q: How do I cancel?
Q: I want to stop my plan from renewing
A: a
## Moving
Q: Can I import from Ledgerly to Billwren?
Q: Can I pay for 12 months?
Q: Where is my contract?
Q: What is the deposit?
A: a
## Reset password
Q: Hi, I forgot my password. Thanks!
A: a
## Rooms
Q: do you do free room plans?
Q: how much is this?
Q: ¿Hacéis envíos a México?
Q: 可以开发票吗
A: a
## Welcome
Q: hi
Q: good morning
A: a
## Help
Q: can you help me?
A: a
# Urgent
## Money
Q: You charged me twice
Q: I want my money back
Q: I was robbed
";

fn mail(subject: &str, text: &str) -> Message {
    Message {
        subject: subject.into(),
        text: text.into(),
        ..Message::default()
    }
}

fn reply(subject: &str, text: &str) -> Message {
    Message {
        references: vec![format!("fl.{}@b", "0".repeat(32))],
        ..mail(subject, text)
    }
}

fn index(list: &str) -> Words {
    Words::new(&Answers::parse(list).unwrap_or_else(|mistake| panic!("{mistake}")))
}

fn read(message: &Message) -> Reading {
    static WORDS: std::sync::LazyLock<Words> = std::sync::LazyLock::new(|| index(LIST));
    WORDS.read(message)
}

/// Each of `texts`, separated by `|`, for which `claim` is false.
fn failing(texts: &str, claim: impl Fn(&str) -> bool) -> Vec<&str> {
    texts
        .split('|')
        .map(str::trim)
        .filter(|text| !claim(text))
        .collect()
}

macro_rules! each {
    ($texts:expr, $claim:expr) => {
        assert_eq!(failing($texts, $claim), [""; 0])
    };
}

#[test]
fn a_fence_word_is_found_in_its_forms_and_not_in_other_words() {
    let mut wrong = Vec::new();
    for (word, forms, others) in [
        (
            "refund",
            "REFUNDS|refunded|refunding|re-fund|non-refundable|ｒｅｆｕｎｄ|re\u{200b}fund|réfund|𝐫𝐞𝐟𝐮𝐧𝐝|_refund_|要refund",
            "fund|refuse",
        ),
        (
            "chargeback",
            "charge-back|charge back|chargebacks|charged back|charge\nback",
            "charge|no charge. Back soon",
        ),
        ("charge back", "chargeback|charging back", "back charge"),
        ("injured", "injury|injuries|injure|injuring", "jury|insured"),
        ("injury", "injured|injuries", "jury"),
        (
            "sue",
            "sued|suing|sues|sueing",
            "issue|suede|suet|pursue|suit",
        ),
        ("suing", "sue|sued", "using"),
        (
            "human",
            "humans|a human’s help|human!",
            "humanities|humane|humanity|inhuman",
        ),
        ("press", "the press", "pressure|express|impress|pres"),
        (
            "lawyer",
            "lawyers|my lawyer's|lawyer´s|lawyer'll call",
            "law",
        ),
        ("scam", "scammed|scams", "scampi"),
        ("scar", "scarred", "scared|scarf"),
        ("hacked", "hack|hacking", "hackney|shack"),
        ("allergy", "allergies|allergic", "allegory"),
        ("unauthorized", "unauthorised", "authorized"),
        ("stolen", "stole|stealing", "steel"),
        ("police", "police", "policy|polite"),
        ("news", "news", "new"),
        (
            "real person",
            "real\nperson|real people|a real-person",
            "really personal|person real|real. Person",
        ),
        ("client's name", "clients’ names|client name", "client"),
        ("no-show", "no show|noshow|no-shows", "no, show me"),
        ("reembolso", "reembolsos|reembolsar|reembolsado", "bolso"),
        (
            "remboursement",
            "remboursé|rembourser|remboursements",
            "bourse",
        ),
        ("avocat", "l'avocat|mon avocate", "avocado"),
        (
            "Anwalt",
            "meine Anwälte|des Anwalts|mit den Anwälten",
            "Wald",
        ),
        (
            "Rückerstattung",
            "Rückerstattungen|Rueckerstattung|ruckerstattung",
            "Rücken",
        ),
        ("возврат", "возврата|ВОЗВРАТОМ", "возраст"),
        ("退款", "我要退款。", "退货付款"),
        ("환불", "환불해 주세요", "환영"),
        ("คืนเงิน", "ขอคืนเงินครับ", "เงิน"),
        ("استرداد", "أريد الاسترداد", "استراحة"),
    ] {
        let words = index(&format!("# Urgent\n## Fence\nWords: {word}"));
        let touches = |text: &str| !words.read(&mail("", text)).fences.is_empty();
        wrong.extend(
            failing(forms, touches)
                .into_iter()
                .chain(failing(others, |text| !touches(text)))
                .map(|text| (word, text)),
        );
    }
    assert_eq!(wrong, []);
}

#[test]
fn a_fence_example_is_found_in_any_sentence_and_in_the_subject() {
    let touches = |text: &str| !read(&mail("", text)).fences.is_empty();
    each!(
        "you charged me twice|Nice app. But you charged me twice in May!|I'd like my money back|hi i was robbed thanks",
        touches
    );
    each!(
        "I charged you twice|I don't want my money back|I was robbed of the chance to try it",
        |text| { !touches(text) }
    );
    assert!(
        read(&mail("Re: You charged me twice", "see above")).touches(crate::answers::Tier::Urgent)
    );
}

#[test]
fn fences_read_a_long_text_to_its_end() {
    let words = index("# Urgent\n## Word\nWords: refund\n## Example\nQ: you charged me twice");
    for padding in (2396..2402).chain(3195..3202).chain([20_000]) {
        let text = format!(
            "{}you charged me twice {} refund",
            "word ".repeat(padding),
            "word ".repeat(900)
        );
        assert_eq!(
            words.read(&mail("", &text)).fences.len(),
            2,
            "after {padding} words"
        );
    }
}

#[test]
fn a_repeat_is_answered_however_it_is_dressed() {
    let is = |label: &'static str| move |text: &str| read(&mail("", text)).entries == [label];
    each!(
        "How do I cancel?|HOW DO I CANCEL|how do i cancel pls 🙏|Hi! How do I cancel? Thanks!|\
         heyyy how do i cancel thx|Hi Ana,\n\nHow do I cancel?\n\nKind regards,\nOdile van der Farrant|\
         Dear Billwren team,\nI hope you're well. Quick question: how do I cancel?\nThanks in advance,\nDr. J. Okafor\nAcme Ltd|\
         Could you please tell me, how do I cancel? Thank you so much for your help!|how do i cancel? thanks, sam|\
         Hello there, my name is Priya. How do I\ncancel?|How do I cancel?\n\nDev\n\nSent from my iPhone|\
         hey billwren how do i cancel|How do I cancel? - Sam|I want to stop my plan from renewing, please.|\
         Sorry to bother you, but how do I cancel?|Hi, can you help me? How do I cancel? Cheers, Mary-Jane O'Brien x",
        is("Cancel subscription")
    );
    each!(
        "I was wondering, how long is the trial|do i need a card to signup|DO I NEED A CARD TO SIGN UP",
        is("Free trial")
    );
    each!(
        "I forgot my password|i forgot my password :)",
        is("Reset password")
    );
    each!(
        "I was wondering if you do free room plans|do u do free room plans|hola, haceis envios a mexico? gracias|你好，可以开发票吗？谢谢",
        is("Rooms")
    );
    each!("Can you help me?", is("Help"));
}

#[test]
fn a_repeat_is_certain_and_several_keep_their_order() {
    let reading = read(&mail(
        "",
        "How long is the trial? Also, how do I cancel and do I need a card to sign up?",
    ));
    assert_eq!(reading.entries, ["Free trial", "Cancel subscription"]);
    assert_eq!(
        (reading.covered, reading.confidence, reading.best.as_deref()),
        (true, 1.0, Some("Free trial"))
    );
}

#[test]
fn a_different_meaning_or_anything_more_is_no_repeat() {
    each!(
        "Why do I cancel?|How did I cancel?|How do you cancel?|How do I not cancel?|How do I cancel an invoice?|\
         I don't want to stop my plan from renewing|Do I want to stop my plan from renewing?|I need a card to sign up|\
         Can I import from Billwren to Ledgerly?|Can I export from Ledgerly to Billwren?|Did I import from Ledgerly to Billwren?|\
         Can I pay for 21 months?|Can I pay for $12 months?|What planes do you have?|How long is the trail?|How long was the trial?|\
         Where is my contact?|Where is your contract?|What is a deposit?|I forgot my passport|How do I cancel support|\
         How do I cancel? And is there a dark mode?|How do I cancel? Thanks, Cancel my account|How do I cancel?\nThanks,\nDelete Everything|\
         How do I cancel?\nRegards,\nSam\nUnsubscribe|How do I cancel? thanks, overcharged|Hi urgent, how do I cancel?|\
         How do I cancel? Thanks, Sam. It is broken.|How do I cancel?\nLedgerly|How do I cancel? Thanks, Canada?|\
         How do I cancel? Thanks, order 4411|How do I cancel? No thanks|How do I cancel? Thanks for nothing|可以开发票吗 谢谢 退款|\
         I'm Canadian. How do I cancel?|How do I cancel? Evening?|Thanks, Canada. How do I cancel?|If I forgot my password|How long is the trial or how do I cancel",
        |text| matches!(
            read(&mail("", text)),
            Reading {
                covered: false,
                best: None,
                confidence: 0.0,
                ..
            }
        )
    );
}

#[test]
fn the_senders_own_name_is_a_name_even_if_it_is_a_word() {
    let mut message = mail("", "How do I cancel?\nPenny Price");
    assert!(!read(&message).covered);
    message.from.name = Some("Price, Penny".into());
    assert!(read(&message).covered);
}

#[test]
fn entries_that_differ_only_in_a_small_word_are_told_apart_or_left_alone() {
    let words = index("## One\nQ: can I add a user\nA: a\n## Many\nQ: can I add users\nA: a");
    assert_eq!(
        words.read(&mail("", "Hi, can I add users?")).entries,
        ["Many"]
    );
    assert!(!words.read(&mail("", "can I add the user")).covered);
}

#[test]
fn a_subject_may_be_empty_worded_the_topic_the_question_or_inherited() {
    let covered =
        |subject: &str| read(&mail(subject, "How do I cancel?")).entries == ["Cancel subscription"];
    each!(
        "|Question|Help!|Hi|(no subject)|Quick question|Contact form|New message from your website|Cancellation|cancelling|\
         Question about my subscription|How do I cancel?|Re: Cancelling|AW: Frage",
        covered
    );
    each!(
        "Site is down|Urgent|Cancel invoice 92|Don't cancel|Cancelled|Fwd: Your invoice|Re: Your invoice|Refund: now",
        |subject| !covered(subject)
    );
    each!("|Thanks, Sam|Sent from my iPhone", |text| read(&mail(
        "How do I cancel?",
        text
    ))
    .covered);
    each!("|thanks|It did not work", |text| !read(&mail(
        "Re: How do I cancel?",
        text
    ))
    .covered);
    assert_eq!(
        read(&mail("How long is the trial?", "How do I cancel?"))
            .entries
            .len(),
        2
    );
    assert!(read(&reply("Re: Your invoice is late", "How do I cancel?")).covered);
}

#[test]
fn a_request_in_the_subject_is_not_taken_for_inherited() {
    let is_thanks = |message: Message| read(&message).small_talk == Some(SmallTalk::Thanks);
    each!(
        "RE: order 1042 - please send invoice|Re: Still not delivered|Re: Order 55 wrong address|Re: Change address|\
         Re: Order 7: send invoice|Re: Parcel arrived smashed|Re: Open Sunday?|AW: Bitte Rechnung senden|Re: Unsubscribe",
        |subject| !is_thanks(mail(subject, "Thank you")) && is_thanks(reply(subject, "Thank you"))
    );
    each!(
        "Re: Invoice numbering|Re: Order 1042|Re: Address change|Re: Your quote|Re:",
        |subject| { is_thanks(mail(subject, "Thank you")) }
    );
    let request = "Please change the address on order 77 to 4 Elm St";
    assert!(!is_thanks(reply(request, "Thanks, Joe")));
    assert!(!is_thanks(Message {
        new_subject: true,
        ..reply(&format!("Re: {request}"), "Thanks, Joe")
    }));
}

#[test]
fn a_last_paragraph_is_a_name_only_if_it_is_the_senders_or_a_common_one() {
    let ask = |end: &str| mail("", &format!("Hi,\n\nHow long is the trial?\n\n{end}"));
    each!(
        "Ana|- Priya|Élise|Sam Okafor|Dr. Okafor|Thanks,\nThandeka",
        |end| read(&ask(end)).covered
    );
    each!(
        "Christmas Eve|Brazil|Overnight|New Zealand|Georgia|Thandeka|Australia\n\nThanks,\nJoe|Ana\n\nThanks,\nJoe|\
         Thanks,\nJoe\n\nBrazil",
        |end| !read(&ask(end)).covered
    );
    let from = |address: &str, end| Message {
        from: Person {
            address: address.into(),
            name: None,
        },
        ..ask(end)
    };
    assert!(read(&from("thandeka.m77@x.example", "Thandeka")).covered);
    assert!(!read(&from("wholesale@x.example", "Wholesale")).covered);
}

#[test]
fn a_repeat_is_found_under_the_empty_subjects_and_courtesies_of_other_languages() {
    let words = index(
        "## A\nQ: Quels sont vos horaires ?\nQ: 営業時間を教えてください\nQ: How much is shipping?\nA: a",
    );
    let french =
        "Bonjour,\n\nQuels sont vos horaires ?\n\nMerci d'avance.\nBien cordialement,\nÉlise";
    each!(
        "Renseignement|Demande de renseignements|Richiesta informazioni|Zapytanie|문의드립니다|咨询",
        |subject| { words.read(&mail(subject, french)).covered }
    );
    let japanese = |end: &str| {
        let text = format!(
            "お世話になっております。\n営業時間を教えてください。\nよろしくお願いいたします。\n{end}"
        );
        words.read(&mail("お問い合わせ", &text)).covered
    };
    each!("|田中|佐々木", japanese);
    each!("至急|年末|田中 至急", |end| !japanese(end));
    assert!(
        words
            .read(&mail("", "hi, was wondering how much is shipping? ty"))
            .covered
    );
}

#[test]
fn a_form_repeats_a_question_if_its_other_fields_only_say_who_asks() {
    let covered = |fields: &str| {
        let text = fields.replace("ASK", "Message: How do I cancel?");
        read(&mail("New contact form submission", &text)).covered
    };
    each!(
        "Name: Joe\nEmail: joe@x.example\nASK|Name:\nThandeka Moyo\n\nSubject: Question\nASK\n\nThandeka\nPhone: +44 113 496",
        covered
    );
    each!(
        "Name: Joe\nCountry: Brazil\nASK|Name: Call me\nASK|Subject: Site is down\nASK|Email: it changed\nASK|\
         Name: Joe\nASK\nAnd my data?|Name: Joe\nASK\nPhone|Phone: broken\nASK",
        |fields| !covered(fields)
    );
}

#[test]
fn small_talk_is_only_thanks_or_only_a_greeting() {
    let is = |subject: &'static str, kind| {
        move |text: &str| read(&mail(subject, text)).small_talk == kind
    };
    each!(
        "Thanks!|ok|👍🏽|❤️|:)|That did it, thank you!|Many thanks for the quick help.\n\nBest,\nAnnika|cheers, all sorted|\
         Hi Ana, perfect, thanks so much 🙏|ok thanks|Muchas gracias|Vielen Dank!|merci beaucoup|Спасибо!|谢谢|ありがとうございます",
        is("Re: Invoice numbering", Some(SmallTalk::Thanks))
    );
    each!(
        "hi|Hello there!|👋|Good morning, team|Hi Ana|hey, how are you?|Hola|Guten Tag|你好",
        is("", Some(SmallTalk::Greeting))
    );
    each!(
        "|?|hello??|ok?|...|no|yes|yes please|no thanks|😡|👎|thanks 🙄|ok :(|thanks for nothing|thanks but it is still broken|\
         help|Hi, I have a question|hi pricing|Thanks, Cancel|Hi Trial|not ok|Regards, Sam|ok 2",
        |text| is("", None)(text) && !read(&mail("", text)).covered
    );
    each!("Hi|Thanks", is("Site is down", None));
    each!("Hi|Thanks", is("Help", None));
    each!("Hi", is("Question", Some(SmallTalk::Greeting)));
    each!("Thanks!", is("Quick question", Some(SmallTalk::Thanks)));
    each!("Hello", is("Re: Invoice numbering", None));
}

#[test]
fn the_lists_own_greeting_answers_a_bare_greeting_only() {
    each!("hi|Hey there!|Bonjour", |text| read(&mail("", text))
        .entries
        == ["Welcome"]);
    assert_eq!(
        read(&mail("", "Hi. How do I cancel?")).entries,
        ["Cancel subscription"]
    );
    assert!(!index("## Price\nA: a").read(&mail("", "hi")).covered);
}

#[test]
fn words_may_lean_on_an_attachment() {
    let with_photo = |text: &str| {
        read(&Message {
            attachments: vec!["a.jpg".into()],
            ..mail("", text)
        })
    };
    let leans = |text: &str| read(&mail("", text)).leans_on_attachment;
    each!(
        "see attached|It looks like in the screenshot|Please find attached my plan|siehe Anhang|voir pièce jointe",
        leans
    );
    each!(
        "how much is this?|Can I attach a photo to an invoice?|Is the PDF attached to reminders?",
        |text| !leans(text)
    );
    each!(
        "how much is this?|Is it in stock?|¿cuánto cuesta esto?|这个多少钱|the photo shows it|Thanks",
        |text| { with_photo(text).leans_on_attachment }
    );
    each!(
        "How do I cancel?|Are you open this week?|Is it possible to pay later?",
        |text| !with_photo(text).leans_on_attachment
    );
    assert_eq!(with_photo("Thanks").small_talk, None);
}

#[test]
fn a_rationale_is_cut_to_length() {
    let reading = index(&format!("## {}\nQ: why\nA: a", "é".repeat(300))).read(&mail("", "why"));
    assert_eq!(reading.rationale.chars().count(), MAX_RATIONALE_CHARS);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_can_be_a_word_a_question_and_a_message(text in "(\\PC|[a-z' \n.,]|ed|ing|ies){0,12}") {
        use crate::answers::{Fence, Tier};
        let fence = Fence { label: "F".into(), tier: Tier::Urgent, questions: vec![text.clone()], words: vec![text.clone()] };
        let reading = Words::new(&Answers { entries: Vec::new(), fences: vec![fence] }).read(&mail("", &text));
        let words = text::split(&text);
        let is_one_phrase = !words.is_empty() && words[1..].iter().all(|word| word.gap <= text::Gap::Line);
        prop_assert!(!is_one_phrase || reading.fences.len() == 1);
    }

    #[test]
    fn a_request_put_anywhere_spoils_a_repeat(at in 0..14usize, request in prop::sample::select(&["not", "Refund", "delete it", "Call Me", "42"][..])) {
        let mut words: Vec<_> = "Hi Ana, quick question: how long is the trial? Many thanks, Sam Lee".split(' ').collect();
        prop_assert!(read(&mail("", &words.join(" "))).covered);
        words.insert(at, request);
        prop_assert!(!read(&mail("", &words.join(" "))).covered);
    }
}
