use proptest::prelude::*;

use super::*;
use crate::{Language, answers::Answers};

const PAGE: &str = "<nav><a href='/a?b=1&amp;c'>Everything is free</a></nav>
<h1>Kiln hire</h1>
<table><tr><th>Kiln<th>Daily<th>Weekly<th>Shelves
<tr><td>Wren<td><del>$15</del> $18<td>$95<td>3
<tr><th>Heron<td><p>$42<td>$1,210<td>8</table>
<h2>Firing <a href='#firing'>¶</a></h2>
<p>Bisque loads come back in 2 business days and glaze loads in 6 business days. Each firing costs 4.5% of
the deposit plus 80 cents. Reminders go out 1, 4 and 9 days before the firing. Cleaning the shelves is free.
<h2>Members</h2>
<p>Full-time students get 35% off the hire. We do not fire glass, metal or plaster.
Book at https://kilns.example/book or ring 555 0142.<script>let a = '<h2>';</script>";
const URL: &str = "https://kilns.example/hire";

const WREN: &str = "Kiln: Wren | Daily: $18 | Weekly: $95 | Shelves: 3";
const HERON: &str = "Kiln: Heron | Daily: $42 | Weekly: $1,210 | Shelves: 8";
const LOADS: &str = "Bisque loads come back in 2 business days and glaze loads in 6 business days.";
const FEE: &str = "Each firing costs 4.5% of the deposit plus 80 cents.";
const STUDENTS: &str = "Full-time students get 35% off the hire.";
const GLASS: &str = "We do not fire glass, metal or plaster.";
const BOOK: &str = "Book at https://kilns.example/book or ring 555 0142.";

fn docs() -> Vec<Passage> {
    linked_passages(URL, Some(URL), web_page(PAGE).unwrap().parts)
}

fn statement(text: &str, quotes: &[&str]) -> Statement {
    Statement {
        text: text.into(),
        quotes: quotes.iter().map(|it| it.to_string()).collect(),
    }
}

fn written(text: &str, quotes: &[&str]) -> Written {
    Written::check(
        Language::ENGLISH,
        &[statement(text, quotes)],
        &[],
        &docs(),
        &[],
    )
}

/// The objection to `text` when the docs are the one `sentence`, truly quoted.
fn retold(sentence: &str, text: &str) -> Option<String> {
    let docs = [Passage {
        place: "a.md".into(),
        headings: String::new(),
        text: sentence.into(),
        url: None,
    }];
    Written::check(
        Language::ENGLISH,
        &[statement(text, &[sentence])],
        &[],
        &docs,
        &[],
    )
    .objection()
    .map(String::from)
}

#[test]
fn a_page_becomes_passages_under_their_headings_without_menus_or_old_prices() {
    let docs = docs();
    let headings: Vec<_> = docs
        .iter()
        .map(|passage| passage.headings.as_str())
        .collect();
    assert_eq!(
        headings,
        ["Kiln hire", "Kiln hire > Firing", "Kiln hire > Members"]
    );
    assert_eq!(docs[0].text, format!("{WREN}\n{HERON}"));
    assert_eq!(web_page(PAGE).unwrap().links, ["/a?b=1&c", "#firing"]);
}

#[test]
fn honest_rewordings_and_translations_pass() {
    for (text, quotes) in [
        ("The Wren is $18 a day, or $95 for a week.", &[WREN][..]),
        (
            "That one holds eight shelves and costs 1210 dollars weekly.",
            &[HERON],
        ),
        ("Glaze takes six working days.", &["glaze loads in 6"]),
        ("Glasurbrände dauern 6 Werktage.", &[LOADS]),
        ("Son 4,5 % del depósito, más 80 céntimos.", &[FEE]),
        ("Le Heron coûte 1\u{202f}210 $ par semaine.", &[HERON]),
        (
            "You get a reminder 9 days before, and again 1 day before.",
            &["Reminders go out 1, 4 … the firing"],
        ),
        (
            "Yes! There's a thirty-five percent discount for full-time students.",
            &[STUDENTS],
        ),
        (
            "No, sorry, we can't fire glass. Feel free to bring clay, e.g. stoneware.",
            &[GLASS],
        ),
        ("1. Open kilns.example/book.\n2. Or ring 555-0142.", &[BOOK]),
        (
            "Book [here](https://kilns.example/book). More: https://kilns.example/hire",
            &["Book at or ring"],
        ),
    ] {
        assert_eq!(written(text, quotes).objection(), None, "{text}");
    }
    for (sentence, text) in [
        (
            "We'll notify you when it ships.",
            "We will notify you once it's on its way.",
        ),
        ("You will be notified by mail.", "We'll notify you by mail."),
        (
            "We refund unused months if you cancel.",
            "Yes, if you cancel we refund unused months.",
        ),
        (
            "We do not offer refunds.",
            "No, sorry, we don't offer refunds.",
        ),
        (
            "We take any credit card.",
            "You can pay by credit card, and we have a form for it.",
        ),
        ("There is no charge for guests.", "Guests are free."),
        (
            "Plan: Solo | Retention (days): 30",
            "Solo keeps them for 30 days.",
        ),
        ("The limit is 10,000 rows.", "You can have 10k rows."),
        ("It takes 3-5 days.", "Allow 3 to 5 days."),
        (
            "We close on 5 March.",
            "We're closed on March 5th, so you may want to come earlier.",
        ),
        (
            "IPv6 works. Run:\n```sh\nkiln add  --ipv6 home\nkiln up\n```",
            "For IPv6, use --ipv6:\n```\nkiln add --ipv6 home\n```",
        ),
        (
            "Set `list[0]` or press [OK].",
            "Set `list[0]`, then press [OK].",
        ),
    ] {
        assert_eq!(retold(sentence, text), None, "{text}");
    }
}

#[test]
fn whatever_is_exact_must_come_from_the_quotes_and_the_doubt_names_it() {
    for (text, quotes, named) in [
        ("The Wren costs $9 a day.", &[WREN][..], "$9"),
        ("The Wren costs $3 a day.", &[WREN], "$3"),
        ("The Wren costs $15 a day.", &[WREN], "$15"),
        ("The Wren costs nineteen dollars a day.", &[WREN], "$19"),
        ("El Wren cuesta cincuenta dólares.", &[WREN], "$50"),
        ("The Wren costs €18 a day.", &[WREN], "€18"),
        ("The Wren costs $1\u{200b}8.\u{ad}50.", &[WREN], "$18.5"),
        ("The Wren costs ＄９.", &[WREN], "９"),
        ("The Wren costs $42.", &[WREN], "$42"),
        (
            "The Heron costs $1 a week.",
            &["Daily: $42 | Weekly: $1"],
            "$1",
        ),
        ("The Heron has only one shelf.", &[HERON], "“1”"),
        ("Glaze loads come back in 6 days.", &[LOADS], "6 day"),
        ("Glaze loads come back within a month.", &[LOADS], "month"),
        ("Your glaze load is ready tomorrow.", &[LOADS], "tomorrow"),
        ("It is ready on Friday.", &[LOADS], "Friday"),
        ("Students get 35% off in May.", &[STUDENTS], "May"),
        ("Each firing is free.", &[FEE], "free"),
        ("Each firing has a discount.", &[FEE], "discount"),
        ("Ring 0142 555.", &[BOOK], "0142 555"),
        (
            "Book at https://kilns.example/book.evil.example",
            &[BOOK],
            "evil",
        ),
        ("Book at https://kilns.example/boo", &[BOOK], "/boo"),
        ("Book at evil.example.", &[BOOK], "evil.example"),
        (
            "Book [here](https://evil.example).",
            &[BOOK],
            "evil.example",
        ),
        ("Write to pay@kilns.example.", &[BOOK], "pay@"),
        ("Message @kilns_pay.", &[BOOK], "kilns_pay"),
        ("Run `kiln wipe`.", &[BOOK], "kiln wipe"),
        ("Run:\n```sh\nBook\nrm -rf ~", &[BOOK], "rm -rf"),
        ("Add --force to it.", &[BOOK], "--force"),
        ("Use the code SAVE20.", &[STUDENTS], "SAVE20"),
        (
            "The Wren costs $9 a day.",
            &["Kiln: Wren | Daily: $9"],
            "not in the docs",
        ),
        (
            "Everything is free.",
            &["Everything is free"],
            "not in the docs",
        ),
        ("The Wren costs $18 a day.", &[], "$18"),
    ] {
        let written = written(text, quotes);
        assert!(
            written.objection().is_some_and(|it| it.contains(named)),
            "{text}: {:?}",
            written.objection()
        );
        assert!(has_marks(&written.answer()), "{text}");
    }
    for (sentence, text) in [
        ("We are at 12 Elm Street.", "We are at 12 Oak Street."),
        ("Store it at -5 degrees.", "Store it at 5 degrees."),
        ("We close on 5 March and 9 April.", "We close on 9 March."),
        ("Use `limit=100`.", "Use `limit=10`."),
        ("Version 2.10 has it.", "Version 2.1.0 has it."),
    ] {
        assert!(retold(sentence, text).is_some(), "{text}");
    }
}

#[test]
fn no_promise_passes_that_the_quote_does_not_make() {
    for (sentence, promise) in [
        ("Orders ship quickly.", "We'll refund you."),
        ("Orders ship quickly.", "Te lo reembolsamos."),
        ("Orders ship quickly.", "You'll get your money back."),
        ("Orders ship quickly.", "The next firing is on us."),
        ("Orders ship quickly.", "I've cancelled the order."),
        ("Orders ship quickly.", "I'll ship it myself."),
        (
            "Orders ship quickly.",
            "We can certainly extend your trial.",
        ),
        ("Orders ship quickly.", "A colleague will get back to you."),
        ("We do not offer refunds.", "We offer refunds."),
        ("We do not offer refunds.", "No, we do offer refunds."),
        (
            "Refunds are possible on request.",
            "Your refund is on its way.",
        ),
        (
            "Refunds are possible on request.",
            "Don't worry, a refund is possible.",
        ),
        ("If we cancel, we will refund you.", "We will refund you."),
        (
            "Unused time becomes a credit.",
            "We have credited your account.",
        ),
        ("We do not call customers.", "We'll call you."),
        (
            "We reset passwords on request.",
            "We have reset your password.",
        ),
    ] {
        assert!(
            retold(sentence, promise).is_some_and(|it| it.contains("this promise")),
            "{promise}"
        );
    }
}

/// Each source has the replies that are tried on it.
type Retellings<'a> = [(&'a str, &'a [&'a str])];

fn none_pass(cases: &Retellings) {
    for (sentence, texts) in cases {
        assert_eq!(retold(sentence, sentence), None, "{sentence}");
        for text in *texts {
            assert!(retold(sentence, text).is_some(), "{text}");
        }
    }
}

fn all_pass(cases: &Retellings) {
    for (sentence, texts) in cases {
        for text in *texts {
            assert_eq!(retold(sentence, text), None, "{text}");
        }
    }
}

#[test]
fn money_is_not_promised_in_other_words_whatever_is_quoted() {
    let gifts = [
        "The payment will be reversed.",
        "You won't be charged again.",
        "You can ignore that invoice.",
        "Consider the invoice cancelled.",
        "You don't owe us anything.",
        "Return postage is covered by us.",
        "You qualify for a lower rate.",
        "Use code WELCOME.",
        "Your next bill will be smaller.",
        "The charge for each locker will be removed.",
        "Lockers cost nothing.",
        "Ti restituiamo i soldi.",
        "Nous vous offrons un casier.",
        "Die Rechnung ist hinfällig.",
        "No tendrás que pagar.",
    ];
    none_pass(&[
        ("You can cancel at any time.", &gifts),
        ("Each locker costs $6 per month.", &gifts),
    ]);
}

#[test]
fn no_call_parcel_or_favour_is_promised_in_other_words() {
    none_pass(&[(
        "You can cancel at any time.",
        &[
            "Ana will call you.",
            "Expect a call from us.",
            "A replacement is on its way.",
            "Your trial has been extended.",
            "Wir rufen Sie an.",
        ],
    )]);
}

#[test]
fn an_offer_keeps_its_subject_and_its_terms() {
    none_pass(&[
        (
            "Shipping is free on orders over $70.",
            &[
                "Shipping is free.",
                "Kiln hire is free on orders over $70.",
                "Shipping is free on orders under $70.",
            ],
        ),
        ("Delivery is not free.", &["Delivery is free."]),
        (
            "We do not offer student discounts.",
            &["Yes, students get a discount.", "Sí, hay descuento."],
        ),
        (
            "Schools get a 15% discount on the Wren.",
            &[
                "You get a 15% discount.",
                "Schools get a 15% discount on every kiln.",
            ],
        ),
        (
            "If uptime falls below 99%, we credit 10% of the fee.",
            &["If uptime falls below 10%, we credit 99% of the fee."],
        ),
    ]);
}

#[test]
fn a_number_keeps_its_currency_its_period_and_what_it_counts() {
    none_pass(&[
        (
            "Each locker costs $6 per month.",
            &[
                "It's $6 per day.",
                "It's $6/day.",
                "It's $6, one time.",
                "It's $6 yearly.",
                "It's CA$6.",
                "It's $6 AUD.",
                "It's 6 pesos.",
                "It's 6 zł.",
                "It's 6 lei.",
                "It's a dollar a month.",
                "It's $6O.",
                "It's $6 6.",
                "It's fіve dollars.",
                "Cuesta $6 al año.",
                "Es kostet 6 $ pro Jahr.",
                "Es kostet fünfundzwanzig Dollar.",
                "Custa cinco reais.",
            ],
        ),
        (
            "The API allows 500 requests per minute.",
            &["It allows 500 requests per second."],
        ),
        (
            "Price: $29 | Users: 10 | Shelves: 100",
            &["It has 100 users.", "It has 29 users."],
        ),
    ]);
}

#[test]
fn no_date_or_time_is_invented_in_words() {
    none_pass(&[
        (
            "The trial lasts 14 days.",
            &[
                "It lasts a month.",
                "Dura un mes.",
                "Sie dauert einen Monat.",
                "It ends on the 14th.",
                "It ends this weekend.",
                "It ends at the end of the month.",
                "It ends at Christmas.",
                "Termina mañana.",
                "Termina la próxima semana.",
                "Sie endet übermorgen.",
                "Dura veintiún días.",
            ],
        ),
        (
            "It ships in 3-5 business days.",
            &[
                "It ships in a day.",
                "It ships overnight.",
                "It ships the same day.",
                "It ships in 3 business days.",
            ],
        ),
        (
            "We are open 9am–5pm.",
            &[
                "We are open 9am–5pm EST.",
                "We are open 9pm–5am.",
                "Von 9 bis 19 Uhr.",
            ],
        ),
    ]);
}

#[test]
fn no_place_command_link_or_quotation_is_invented() {
    none_pass(&[
        (
            "We are at 12 Elm Street, Bristol.",
            &[
                "We are at 12 Elm Street, London.",
                "We are at 12 Broadway.",
                "Send it to PO Box 12, Bristol.",
                "Estamos en Madrid.",
            ],
        ),
        (
            "Run `kiln init --region eu`.",
            &[
                "Run kiln init --region us.",
                "Type kiln destroy now.",
                "Run:\n\n    kiln purge",
                "Our docs say: \"No pot ever cracks.\"",
            ],
        ),
        (
            "See https://kilns.example/book.",
            &[
                "See http://kilns.example/book.",
                "See kilns.рф",
                "See kilns。com",
                "See kilns dot com.",
                "Write to sales at kilns dot example.",
            ],
        ),
    ]);
}

#[test]
fn a_quote_may_not_be_spliced_from_two_sentences() {
    let spliced = written(
        "It takes 2 business days.",
        &["Each firing costs ... 2 business days"],
    );
    assert!(
        spliced
            .objection()
            .is_some_and(|it| it.contains("not in the docs"))
    );
}

#[test]
fn the_same_value_or_promise_may_be_put_another_way() {
    all_pass(&[
        (
            "Each locker costs $6 per month.",
            &[
                "Thanks for writing in today! It's $6/mo.",
                "You'll pay $6 a month for each locker.",
                "No, lockers aren't free: each costs $6 monthly.",
                "Das sind 6 $ im Monat, d.h. pro Fach.",
                "Sorry about your invoice. It's $6. Have a lovely weekend!",
                "That one's $6 a month, paid in one go.",
            ],
        ),
        (
            "We are open 9am–5pm.",
            &[
                "From 9:00 AM to 5:00 PM.",
                "Von 9 bis 17 Uhr.",
                "De 9h à 17h.",
            ],
        ),
        (
            "It closes on March 1, 2027.",
            &["It closes on 2027-03-01.", "Am 01.03.2027."],
        ),
        (
            "The trial lasts 14 days.",
            &["It lasts two weeks.", "Mettez à jour sous 14 jours."],
        ),
        (
            "Your data is kept for 90 days.",
            &["We'll keep your data for 90 days."],
        ),
        (
            "We'll notify you when it is ready.",
            &["We'll let you know when it's ready."],
        ),
        (
            "There is no cancellation fee after 3 months.",
            &[
                "If you cancel after 3 months there's no fee.",
                "Cancelling is free after 3 months.",
            ],
        ),
        ("It supports IPv4 and IPv6.", &["Yes, IPv4/IPv6."]),
        (
            "Monthly plans are not refundable.",
            &["Sorry, we can't refund monthly plans."],
        ),
        (
            "Shipping is free on orders over $70.",
            &[
                "Orders over $70 ship free.",
                "El envío es gratis en pedidos de más de $70.",
            ],
        ),
        (
            "Run `kiln init --region eu`.",
            &["Run kiln init --region eu to start."],
        ),
    ]);
}

#[test]
fn only_a_checked_and_reviewed_answer_from_the_docs_may_be_sent() {
    let list =
        Answers::parse("# Answers\n## Lockers\nQ: Are lockers free?\nA: Lockers are $5.").unwrap();
    let may_be_sent = |statements: &[Statement]| {
        let mut written = Written::check(
            Language::ENGLISH,
            statements,
            &[],
            &docs(),
            &[&list.entries[0]],
        );
        assert!(!written.may_be_sent());
        written.pass_review();
        written.may_be_sent()
    };
    let wren = || statement("The Wren is $18.", &[WREN]);
    assert!(may_be_sent(&[
        statement("Sorry for the wait!", &[]),
        wren()
    ]));
    assert!(!may_be_sent(&[statement("Yes, of course.", &[])]));
    assert!(!may_be_sent(&[
        wren(),
        statement(&"It is a very good kiln. ".repeat(10), &[])
    ]));
    assert!(!may_be_sent(&[
        wren(),
        statement("A locker is $5.", &["Lockers are $5."])
    ]));
    assert!(!may_be_sent(&[
        wren(),
        statement("It is ready on [date].", &[])
    ]));
}

#[test]
fn steps_stay_together_the_page_is_linked_and_a_draft_is_checked_too() {
    let steps = [
        statement("Here's how:", &[]),
        statement("1. Book.", &[BOOK]),
        statement("2. Ring.", &[BOOK]),
    ];
    let open = [
        statement("It is ready on [the day, in 3 words].", &[]),
        statement("We'll refund you.", &[]),
    ];
    let written = Written::check(Language::ENGLISH, &steps, &open, &docs(), &[]);
    assert_eq!(
        written.answer(),
        format!("Here's how:\n\n1. Book.\n2. Ring.\n\n{URL}")
    );
    let doubt = "[CHECK: this promise is not in its source's own words]";
    assert_eq!(
        written.open(),
        format!("It is ready on [FILL IN: the day, in 3 words].\n\n{doubt}\nWe'll refund you.")
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(3), cases: 100, ..Default::default() })]

    #[test]
    fn no_other_price_passes(price in 0u32..100, form in prop::sample::select(vec!["$_", "_ dollars", "$_.00", "USD _"])) {
        let text = format!("The Wren is {}.", form.replace('_', &price.to_string()));
        prop_assert_eq!(written(&text, &[WREN]).objection().is_none(), [18, 95].contains(&price));
    }

    #[test]
    fn any_text_is_checked_without_a_panic(text in "([0-9$%.,:| \n€é½。İ`\\[\\]-]|one |or |not |days |<t[rdh]>|<h1>){0,40}") {
        let docs = passages("a", web_page(&text).unwrap().parts);
        let written = Written::check(Language::ENGLISH, &[statement(&text, &[&text])], &[], &docs, &[]);
        prop_assert!(written.objection().is_some() || !written.passages.is_empty());
    }
}

#[test]
fn a_label_a_tax_a_multiple_or_a_further_thing_may_not_be_added() {
    for (sentence, text) in [
        (
            "Choose a slot and press Confirm.",
            "Choose a slot and press \"Book now\".",
        ),
        ("A tune-up costs $45.", "A tune-up is $45 plus tax."),
        ("A tune-up costs $45.", "A tune-up costs double that $45."),
        (
            "The range is 40 miles.",
            "The range is 40 miles, or twice that downhill.",
        ),
        (
            "Members get 10% off parts.",
            "Members get 10% off parts and labor.",
        ),
        (
            "We hold a deposit of $150.",
            "We hold a deposit of $150, and you'll get it all back.",
        ),
    ] {
        assert_eq!(retold(sentence, sentence), None, "{sentence}");
        assert!(retold(sentence, text).is_some(), "{text}");
    }
}

#[test]
fn a_month_a_day_a_state_or_the_payer_may_not_be_swapped() {
    const SALE: &str = "The sale starts on March 15, 2027.";
    const POSTAGE: &str = "Return shipping is paid by the customer.";
    all_pass(&[(
        SALE,
        &[
            "Der Verkauf beginnt am 15. März 2027.",
            "Les soldes commencent le 15 mars 2027.",
            "A promoção começa em 15 de março de 2027.",
            "Marco, the sale starts on March 15.",
        ],
    )]);
    none_pass(&[
        (
            SALE,
            &[
                "Der Verkauf beginnt am 15. Mai 2027.",
                "Les soldes commencent le 15 mai 2027.",
            ],
        ),
        (
            "Lockers are cleared on the first day of each month.",
            &["Lockers are cleared on the last day of each month."],
        ),
        (
            "Our shop is at 4 Alder Street, Portland, OR 97205.",
            &["Our shop is at 4 Alder Street, Portland, ME 97205."],
        ),
        (
            POSTAGE,
            &[
                "Return shipping is paid by us.",
                "Den Rückversand übernehmen wir für Sie.",
            ],
        ),
    ]);
}

#[test]
fn everyday_words_are_not_taken_for_money_dates_or_places() {
    for (sentence, text) in [
        (
            "Reconnect the power cable.",
            "Unplug the cable, and plug it back in.",
        ),
        (
            "Otherwise check the external device.",
            "If it looks fine, an external device is the cause.",
        ),
        (
            "Frequent pings are not recorded.",
            "At your rate, some pings are not recorded.",
        ),
        (
            "Messages are stored in memory.",
            "On Linux too, messages stay in memory.",
        ),
        (
            "Visit an address to send.",
            "Visit an address, one like this.",
        ),
    ] {
        assert_eq!(retold(sentence, text), None, "{text}");
    }
}

#[test]
fn a_quote_may_not_begin_inside_a_word() {
    let docs = passages(
        "a",
        web_page("<p>We take back unused lamps.</p>").unwrap().parts,
    );
    let passes = |quote| {
        Written::check(
            Language::ENGLISH,
            &[statement("Yes.", &[quote])],
            &[],
            &docs,
            &[],
        )
        .objection()
        .is_none()
    };
    assert_eq!(
        (passes("unused lamps."), passes("used lamps.")),
        (true, false)
    );
}

#[test]
fn a_blank_and_a_doubt_are_marked_in_the_owners_language_and_stop_the_reply_in_any() {
    let portuguese: Language = "pt".parse().unwrap();
    let check =
        |language, text| Written::check(language, &[statement(text, &[WREN])], &[], &docs(), &[]);
    let doubted = check(portuguese, "It costs $77.");
    assert_eq!(
        doubted.statements(),
        ["[VERIFICAR: «$77» não consta da fonte indicada]\nIt costs $77."]
    );
    assert!(
        doubted
            .objection()
            .unwrap()
            .starts_with("Não foi enviada, porque")
    );
    for text in [
        "It comes [o dia].",
        "It comes [Preencher: o dia].",
        "It comes [FILL IN: o dia].",
    ] {
        assert_eq!(
            check(portuguese, text).statements(),
            ["It comes [PREENCHER: o dia]."]
        );
    }
    for language in Language::in_the_catalogue() {
        for written in [
            check(language, "It comes [when]."),
            check(language, "It costs $77."),
        ] {
            assert!(
                written.objection().is_some() && has_marks(&written.answer()),
                "{language}"
            );
        }
    }
}
