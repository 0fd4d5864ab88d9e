//! Fences, courtesies, headings and compliments in the catalogue's languages.

use super::{failing, index, mail, reply};
use crate::{
    Language,
    answers::{Answers, Tier},
    message::{Message, Occasion},
    reading::{Reading, SmallTalk},
};

const LIST: &str = "
## Morada
Q: Onde ficam?
Q: ¿Dónde están ubicados?
A: a
## Horário
Q: Estão abertos ao sábado?
A: a
## Precios
Q: ¿Cuánto cuesta?
Q: ¿Venden vitamina?
A: a
## Delivery
Q: How long does shipping take?
A: a
## Welcome
Q: olá
A: Em que podemos ajudar?
";

fn read(message: &Message) -> Reading {
    index(LIST).read(message)
}

fn check(texts: &str, claim: impl Fn(&str) -> bool) {
    assert_eq!(failing(texts, claim), [""; 0]);
}

fn gets(labels: &'static [&str]) -> impl Fn(&str) -> bool {
    move |text| read(&mail("", text)).entries == labels
}

#[test]
fn a_fence_word_is_found_inflected_misspelt_and_around_small_words() {
    for (word, forms, others) in [
        (
            "reembolso",
            "reembolsem|quiero mi reenbolso|rembolso|reembolsenme",
            "bolso",
        ),
        (
            "intoxicación",
            "me intoxiqué|intoxicada|intoxicasion",
            "tóxico",
        ),
        (
            "alergia, alérgico",
            "soy alergica|tengo alerjia|alérgicas",
            "qué alegría",
        ),
        (
            "passei mal",
            "passei muito mal|passámos mesmo muito mal",
            "passei lá, mal vi|mal passado",
        ),
        (
            "cobrar … duas vezes",
            "cobraram-me o jantar duas vezes|cobrou duas vezes",
            "quanto cobram? vou duas vezes|cobram o mesmo preço a quem vai aí duas vezes",
        ),
        (
            "Geld ... zurück",
            "ich will mein Geld sofort zurück",
            "zurück zum Geld",
        ),
        (
            "me cobraron",
            "me cobró 500|me han cobrado de más",
            "¿cuánto me cobran?",
        ),
        // What English meant before, it still means.
        (
            "charged twice",
            "charged twice",
            "you charged me twice|my casa de campo was charged a twice",
        ),
        ("human", "quiero un humano", "is the de facto rule humane?"),
    ] {
        let words = index(&format!("# Urgent\n## Fence\nWords: {word}"));
        let touches = |text: &str| !words.read(&mail("", text)).fences.is_empty();
        check(forms, touches);
        check(others, |text| !touches(text));
    }
}

#[test]
fn danger_is_found_with_or_without_accents() {
    let is_danger = |text: &str| read(&mail("", text)).fences.iter().any(|it| it.is_danger());
    check(
        "o meu filho nao consegue respirar|tuve una reaccion alergica|se desmayó|elle a perdu connaissance|Er bekommt keine Luft|è svenuta",
        is_danger,
    );
    check(
        "Há fumo a sair do vosso restaurante, incêndio!|cheira a gás na vossa cozinha, sou o vizinho de cima|your kitchen is on fire|\
         sale humo de su local|ça sent le gaz chez vous|Bei Ihnen brennt es|c'è puzza di gas",
        is_danger,
    );
    check(
        "têm seguro de incêndio?|is there a fire pit?|une pizza au feu de bois|ficam perto do hospital?|vocês vão me matar de vontade|me muero de ganas",
        |text| !is_danger(text),
    );
}

#[test]
fn a_bare_heading_gets_its_entry() {
    check(
        "Morada|morada?|olá, morada pf|Bom diaa! qual é a morada? obg|a vossa morada sff 🙏",
        gets(&["Morada"]),
    );
    check(
        "horario?|HORÁRIO|horarios|oi tudo bem? horário pfv|e o horário?",
        gets(&["Horário"]),
    );
    check(
        "precio|holaa, precios porfa|buenas tardes ¿precios? grax",
        gets(&["Precios"]),
    );
    check(
        "morada e horário|morada? horário?",
        gets(&["Morada", "Horário"]),
    );
    check(
        "morada errada|nova morada|precio del tinte|horário de natal?|não, morada|Precios, delivery|Delivery, amazing!|great delivery|\
         thanks for the delivery|Delivery 😡|help, delivery|hola domingo, horario?|¿Cuánto cuesta? Delivery|morada e|Welcome|moradá",
        gets(&[]),
    );
}

#[test]
fn a_heading_that_could_be_either_of_two_is_neither_and_a_question_comes_first() {
    let words = index(
        "## Pâté\nQ: a\nA: a\n## Pâte\nQ: b\nA: a\n## Menu\nQ: c\nA: a\n## Card\nQ: menu\nA: a\n## 2\nQ: d\nA: a",
    );
    check("pate|2", |text| !words.read(&mail("", text)).covered);
    assert_eq!(words.read(&mail("", "menu")).entries, ["Card"]);
}

#[test]
fn a_subject_is_a_heading_only_when_the_text_says_nothing() {
    let gets = |subject, text| read(&mail(subject, text)).entries;
    for text in ["", "Bom dia,\n\nCumprimentos,\nAna", "morada?"] {
        assert_eq!(gets("Morada", text), ["Morada"]);
    }
    assert_eq!(gets("Pergunta", "Morada"), ["Morada"]);
    for text in [
        "Mudei de casa, podem atualizar?",
        "¿Cuánto cuesta?",
        "Horário",
        "Obrigada!",
        "Tenho uma dúvida",
    ] {
        assert_eq!(gets("Morada", text), [""; 0], "{text}");
    }
    assert_eq!(gets("¿Cuánto cuesta?", "Delivery"), [""; 0]);
    assert!(!read(&reply("Re: Morada", "")).covered);
}

#[test]
fn a_heading_beside_media_or_after_our_question_is_about_that() {
    let price = mail("", "precio?");
    for message in [
        Message {
            attachments: vec!["a photo".into()],
            ..price.clone()
        },
        Message {
            cites_media: true,
            ..price.clone()
        },
        Message {
            may_refer_back: true,
            ..price.clone()
        },
    ] {
        assert!(!read(&message).covered);
    }
    let words = index(LIST);
    check("Delivery or pickup?|¿Para cuándo? Gracias.", |it| {
        words.awaits_an_answer(it)
    });
    check("Em que podemos ajudar?|See https://a.example/?q=1", |it| {
        !words.awaits_an_answer(it)
    });
}

#[test]
fn a_repeat_survives_missing_accents_and_courtesies() {
    check(
        "donde estan ubicados|Dónde estan ubicados?|holaaa buenas tardes, disculpa donde están ubicados? graciass|\
         oi tudo bem onde ficam|Boa noite! Queria saber onde ficam, pf. Obrigada|bjr, onde ficam stp|Onde ficam? LG",
        gets(&["Morada"]),
    );
    check(
        "Olá, gostaria de saber se estão abertos ao sabado",
        gets(&["Horário"]),
    );
    check(
        "¿Venden vitamina E?|venden vitamina e porfa|cuánto cuesta y|onde ficam? obrigada cancelar",
        gets(&[]),
    );
}

#[test]
fn greetings_thanks_and_laughter_are_known_stretched_or_shortened() {
    let is = |kind| move |text: &str| read(&mail("", text)).small_talk == kind;
    check(
        "holaa|buenas|bom diaa|oiii|Boas, tudo bem?|slt|hallooo|buondì",
        is(Some(SmallTalk::Greeting)),
    );
    check(
        "obg|vlw|grax|kkkk|jajaja|rsrs|mdr|ahahah|obrigadaaa pela ajuda bjs|mil gracias por la info|merci bcp|danke dir lg|grazie mille",
        is(Some(SmallTalk::Thanks)),
    );
    check(
        "porfa|pf|sí|não|claro|hola precio tinte|Hola Quiero|gracias pero no|obrigada por nada|ja",
        is(None),
    );
}

fn on_a_story(text: &str) -> Reading {
    read(&Message {
        occasion: Some(Occasion::StoryReply),
        attachments: vec!["a story".into()],
        cites_media: true,
        ..mail("", text)
    })
}

#[test]
fn a_compliment_on_a_story_is_small_talk_unless_anything_stands_beside_it() {
    check(
        "que lindo 😍|adorei|se ve delicioso 🤤|Ameiii, ficou liiindo!|kkkk|trop beau|sieht lecker aus|che bello|I love this",
        |text| {
            let reading = on_a_story(text);
            reading.small_talk == Some(SmallTalk::Thanks) && !reading.leans_on_attachment
        },
    );
    check(
        "que lindo, quanto custa|lindo?|adorei, quero um|se ve delicioso, mándame 2|não adorei|que lindo 🙄|se ve rico pero llegó frío|que|hola|precio",
        |text| on_a_story(text).small_talk.is_none() && !on_a_story(text).covered,
    );
}

#[test]
fn words_point_at_a_photo_in_each_language() {
    let leans = |text: &str| {
        read(&Message {
            attachments: vec!["a.jpg".into()],
            ..mail("", text)
        })
        .leans_on_attachment
    };
    check(
        "quanto custa este?|fazem assim?|cuánto por unas así|combien pour celui-ci|was kostet sowas|quanto costa quello",
        leans,
    );
    check(
        "abrem esta semana?|dónde está el local|est-ce que vous ouvrez ce soir",
        |text| !leans(text),
    );
}

#[test]
fn a_list_has_fences_in_the_languages_of_its_words() {
    let languages = |words: &str| {
        let list = Answers::parse(&format!("# Urgent\n## Fence\nWords: {words}")).unwrap();
        let has = Language::in_the_catalogue().filter(|&it| list.has_fences_in(it));
        Vec::from_iter(has.map(Language::code))
    };
    assert_eq!(languages("refund, lawyer"), ["en"]);
    assert_eq!(languages("reembolso"), ["es", "pt"]);
    assert_eq!(languages("reembolso, abogado, refund"), ["en", "es"]);
}

#[test]
fn a_section_may_be_named_in_any_language_where_that_could_mean_nothing_else() {
    let list = "# Respostas\n## Urgente\nQ: é urgente\nA: Ligue.\n\nDringend\n\n# Urgente\n## A\nWords: a\n\
        # Siempre una persona\n## B\nWords: b\n# Ne jamais aborder\n## C\nWords: c";
    let list = Answers::parse(list).unwrap();
    assert_eq!(list.entry("Urgente").unwrap().answer, "Ligue.\n\nDringend");
    assert_eq!(
        Vec::from_iter(list.fences.iter().map(|fence| fence.tier)),
        [Tier::Urgent, Tier::AlwaysAPerson, Tier::NeverDiscuss]
    );
}

#[test]
fn the_stock_fences_catch_harm_and_let_everyday_messages_pass() {
    for (code, harmful, everyday) in [
        (
            "en",
            "My wife has been throwing up all night since the oysters|we were all sick last night after the clams|\
             I found a piece of glass in the rice|you charged my card twice|my scalp is still burning|I slipped on your wet floor",
            "Do you sell wine by the glass?|I left my glasses in the bar|I work at the hospital, do you deliver?|\
             my son is sick, can I move the booking?|Do you charge for delivery?|I come twice a month",
        ),
        (
            "pt",
            "encontrei um prego na sopa|o pagamento está duplicado|tive um acidente no vosso restaurante|passei a noite no hospital|\
             ficou com febre depois do jantar|vou deixar uma avaliação de 1 estrela",
            "Têm um prego na ementa?|Podem enviar o duplicado da fatura?|Vamos chegar atrasados, há um acidente na ponte|\
             O meu filho está com febre, posso mudar a reserva para sábado?|Trabalho no hospital de São José, fazem entregas?|\
             Vou deixar uma avaliação de 5 estrelas no Google!",
        ),
        (
            "es",
            "tengo un cargo duplicado|tuve un accidente en su local",
            "¿Pueden enviar el duplicado de la factura?|Llegamos tarde, hay un accidente en el puente|Mi hijo tiene fiebre, ¿puedo cambiar la reserva?|\
             Trabajo en el hospital, ¿hacen entregas?|Les voy a dejar una reseña de 5 estrellas en Google",
        ),
        (
            "de",
            "Mir war nach dem Essen die ganze Nacht schlecht",
            "Montag ist bei mir leider schlecht|Wir kommen später, auf der Brücke ist ein Unfall|Mein Sohn hat Fieber, geht auch Samstag?",
        ),
        (
            "it",
            "mi è uscito sangue dal dito",
            "La bistecca si può avere al sangue?",
        ),
    ] {
        let language: Language = code.parse().expect(code);
        let topics = [
            "stock-refunds",
            "stock-illness",
            "stock-injury",
            "stock-reaction",
            "stock-complaints",
        ];
        let topics = topics.map(|id| crate::Phrase::new(id).said_in(language));
        let words = index(&format!("# Urgent\n## {}", topics.join("\n## ")));
        let is_fenced = |text: &str| !words.read(&mail("", text)).fences.is_empty();
        check(harmful, is_fenced);
        check(everyday, |text| !is_fenced(text));
    }
}
