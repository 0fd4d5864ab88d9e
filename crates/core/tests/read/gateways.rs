//! A gateway's banners and tags go, and the sender's words that resemble them stay.

use crate::{ANA, all_equal, mail, message, multipart, words};

const ASK: &str = "Hello,\n\nWhere is the parcel?";
const CAUTION: &str = "CAUTION: This email originated from outside of the organization. Do not click links or open \
    attachments unless you recognize the sender and know the content is safe.";

const TIPS: [&str; 7] = [
    "[You don't often get email from ana@example.org. Learn why this is important at https://aka.ms/LearnAboutSenderIdentification ]",
    "[Some people who received this message don't often get email from\nana@example.org. Learn why this is important at\nhttps://aka.ms/LearnAboutSenderIdentification ]",
    "You don't often get email from ana@example.org. Learn why this is important<https://aka.ms/LearnAboutSenderIdentification>",
    "You don’t often get email from ana@example.org. Learn why this is important",
    "Vous n’obtenez pas souvent d’e-mail à partir de ana@example.org. Pourquoi c’est important <https://aka.ms/LearnAboutSenderIdentification>",
    "[ana@example.org からのメールを受け取る頻度は高くありません。理由については、https://aka.ms/LearnAboutSenderIdentification をご覧ください。]",
    "Hello, Where is the par\nZjQcmQRYFpfptBannerStart\nTämä viesti tuli muualta\n\nZjQcmQRYFpfptBannerEnd",
];

const WARNINGS: [&str; 28] = [
    CAUTION,
    "CAUTION: This email originated from outside of the organization. Do not\nclick links or open attachments unless you recognize the sender and know\nthe content is safe.",
    "[EXTERNAL]",
    "External Email\n\n----------------------------------------",
    "WARNING: This email originated from outside of Birch. Please be wary of \nany links or attachments, and do not enable macros.",
    "[EXTERNAL EMAIL] DO NOT CLICK links or attachments unless you recognize the sender and know the content is safe.",
    "*** External email: use caution ***",
    "External email: Use caution opening links or attachments",
    "⚠️ WARNING: This message was sent from outside the company. Please do not click links or open attachments unless you recognise the source of this email and know the content is safe.",
    "This Message Is From an External Sender\nThis message came from outside your organization.\nReport Suspicious",
    "This message was sent from outside of Birch Studio Ltd.\nDo not click links unless you trust the sender.",
    "Caution! External sender. Think before you click.",
    "EXTERNAL EMAIL\n\nDo not click any links or open any attachments unless you trust the sender and know the content is safe.",
    "ATTENTION: This email came from an external source. Do not open attachments or click on links from unknown senders or unexpected emails.",
    "Caution: This message originated from an External Source. Use proper caution when opening attachments, clicking links, or responding.",
    "==========\nNOTICE: This is an external email. Please take care when clicking links or opening attachments. If in doubt, contact the IT Service Desk.\n==========",
    "ACHTUNG: Diese E-Mail stammt von einem externen Absender. Bitte klicken Sie nicht auf Links und öffnen Sie keine Anhänge, es sei denn, Sie kennen den Absender und wissen, dass der Inhalt sicher ist.",
    "VORSICHT: Externe E-Mail! Bitte keine Links anklicken oder Anhänge öffnen, wenn Ihnen der Absender unbekannt ist.",
    "Achtung: Diese E-Mail wurde von einer Person außerhalb Ihrer Firma verschickt. Öffnen Sie Links oder Dateien nur, wenn Sie dem Absender vertrauen und diese erwarten.",
    "WARNUNG: Dies ist eine externe Nachricht. Seien Sie besonders vorsichtig beim Öffnen von Anhängen, insbesondere von unbekannten Absendern. Geben Sie niemals Ihre Zugangsdaten weiter.",
    "Sie erhalten nicht häufig E-Mails von ana@example.org. Erfahren Sie, warum dies wichtig ist",
    "ATTENTION : Ce courriel provient de l’extérieur de l’organisation. Ne cliquez pas sur les liens et n’ouvrez pas les pièces jointes à moins de connaître l’expéditeur.",
    "PRECAUCIÓN: Este correo electrónico se originó fuera de la organización. No haga clic en enlaces ni abra archivos adjuntos a menos que reconozca al remitente y sepa que el contenido es seguro.",
    "ATENÇÃO: Este e-mail foi enviado de fora da organização. Não clique em links nem abra anexos, a menos que reconheça o remetente.",
    "ATTENZIONE: Questa e-mail proviene dall'esterno dell'organizzazione. Non cliccare sui link e non aprire gli allegati.",
    "LET OP: Deze e-mail is afkomstig van buiten de organisatie. Klik niet op links en open geen bijlagen tenzij u de afzender kent.",
    "VARNING: Detta mejl kommer från en extern avsändare. Klicka inte på länkar om du inte känner igen avsändaren.",
    "注意：このメールは社外から送信されました。リンクや添付ファイルを開く際はご注意ください。",
];

#[test]
fn a_banner_above_the_text_is_left_out() {
    let stacked = format!(
        "{}\n\n{CAUTION}\n\n________________________________",
        TIPS[0]
    );
    let banners = TIPS.into_iter().chain(WARNINGS).chain([stacked.as_str()]);
    let bodies = banners.flat_map(|banner| ["\n", "\n\n"].map(|gap| format!("{banner}{gap}{ASK}")));
    all_equal(bodies.map(|body| (body.clone(), words("Parcel", &body), ASK.into())));
}

#[test]
fn a_banner_under_the_text_is_left_out() {
    let gaps = ["\n\n", "\n________\n"];
    let bodies = WARNINGS
        .iter()
        .flat_map(|banner| gaps.map(|gap| format!("{ASK}{gap}{banner}\n")));
    all_equal(bodies.map(|body| (body.clone(), words("Parcel", &body), ASK.into())));
}

#[test]
fn a_banner_in_html_or_in_a_part_of_its_own_is_left_out() {
    let html = |banner: &str| {
        format!("Content-Type: text/html\n\n{banner}<p>Hello,<p>Where is the parcel?")
    };
    let bodies = [
        html(
            "<table><tr><td><div>U ontvangt niet vaak e-mail van ana@example.org. <a href=https://aka.ms/LearnAboutSenderIdentification>Ontdek waarom</a></div></table>",
        ),
        html(
            "<div style='background:#FFEB9C'><b>CAUTION:</b> This email originated from outside of the organization.</div>",
        ),
        html("<div id=pfptBanner1a2b><div>Tämä viesti tuli muualta</div></div>"),
        multipart("mixed", &[&format!("\n{CAUTION}"), &html("")]),
        multipart("alternative", &[&format!("\n{CAUTION}\n"), &html("")]),
    ];
    all_equal(bodies.map(|body| {
        (
            body.clone(),
            message(format!("{ANA}{body}")).text,
            ASK.into(),
        )
    }));
}

#[test]
fn a_banner_is_no_words_above_an_outlook_quote_or_an_owners_reply() {
    let quote = "________\nFrom: Shop <help@shop.example>\nSent: 3 November 2026 09:41\nTo: Ana\nSubject: Shirt\n\nSize? LARGE";
    let unknown = [
        "Heads up, gardeners: this mail was planted outside our hedge.",
        "Please do not click on anything odd!",
    ];
    let bodies = WARNINGS
        .into_iter()
        .chain(unknown)
        .map(|banner| format!("{banner}\n\n{quote}"));
    all_equal(bodies.map(|body| {
        (
            body.clone(),
            words("RE: Shirt", &body).ends_with("LARGE"),
            true,
        )
    }));
    assert_eq!(
        mail(format!(
            "References: <fl.{:032}@birch.example>\n{ANA}\n{CAUTION}\n\nreply\nIt left today.",
            0
        ))
        .dictated
        .map(|it| it.words)
        .as_deref(),
        Some("It left today.")
    );
}

#[test]
fn words_that_only_resemble_a_banner_stay() {
    let own = [
        "Outside",
        "External",
        "Email",
        "Attention!",
        "[Outside EU]",
        "External email is not arriving.",
        "External email links do not open",
        "External Email Bounces",
        "This is the external email address: ana@example.org",
        "WARNING: external network",
        "This email from an external sender is phishing.",
        "This email came from outside the company?",
        "This message is from outside the EU, so cancel the order.",
        "Do not open the attachment.",
        "Do not click the link, it has the wrong price.",
        "Caution: the lid was sharp.",
        "What is https://aka.ms/LearnAboutSenderIdentification",
        ":(",
    ];
    all_equal(own.iter().flat_map(|own| {
        let under = |banner: &str| format!("{banner}\n\n{own}");
        [
            own.to_string(),
            under(CAUTION),
            under("[EXTERNAL]"),
            under(TIPS[0]),
        ]
        .map(|body| (body.clone(), words("Re: Parcel", &body), own.to_string()))
    }));
    let pasted = "Each mail ends so:\n\nExternal email: use caution.";
    assert_eq!(words("Help", pasted), pasted);
    let unrepeated =
        "Refund me.\nZjQcmQRYFpfptBannerStart\nExternal\nZjQcmQRYFpfptBannerEnd\nHello";
    assert_eq!(words("Help", unrepeated), "Refund me.\nHello");
}

fn subject(typed: &str) -> String {
    message(format!("{ANA}Subject: {typed}\n\nHello")).subject
}

#[test]
fn a_gateways_tag_is_left_out_of_the_subject() {
    let tags = [
        "[EXTERNAL] ",
        "[EXT]",
        "[External]: ",
        "[EXT] - ",
        "EXTERNAL: ",
        "External: ",
        "EXTERNAL EMAIL - ",
        "*EXTERNAL* ",
        "***External*** ",
        "(EXT) ",
        "{External} ",
        "[Extern] ",
        "[Courriel externe] ",
        "[CAUTION: External Sender] ",
        "[EXTERNAL MAIL - USE CAUTION] ",
        "[Outside email] ",
        "【外部】",
    ];
    all_equal(tags.iter().flat_map(|tag| {
        [
            (format!("{tag}Parcel"), "Parcel"),
            (format!("{tag}Re: Parcel"), "Re: Parcel"),
            (
                format!("{tag}AW: {tag}Re: [#12] {tag}Parcel"),
                "AW: Re: [#12] Parcel",
            ),
        ]
        .map(|(typed, bare)| (typed.clone(), subject(&typed), bare.into()))
    }));
    assert_eq!(subject("Re: Parcel [EXTERNAL]"), "Re: Parcel");
}

#[test]
fn a_tag_that_means_something_stays() {
    let subjects = [
        "[URGENT] Re: Parcel",
        "[Order 12] Parcel",
        "[EXT 204] Call me",
        "[Outside EU] Shipping",
        "[External drive] Noise",
        "External drive: noise",
        "External mail: bounces",
        "External - or not",
        "Drives (external)",
        "Drives [external]",
        "[WARNING] Disk full",
        "[External Network] Down",
        "[External mail system] Down",
        "EXTERNAL ALERT: Disk full",
        "[] Parcel",
    ];
    all_equal(subjects.map(|typed| (typed.into(), subject(typed), typed.into())));
}
