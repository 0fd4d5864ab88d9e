//! What programs add under a mail: "Sent from my phone", legal notices, list and virus-scanner footers.

use std::collections::HashSet;

use super::{Line, voice};
use crate::read::phrases::{Phrases, fold};

/// How many legal phrases make a notice. The mail's first words need more; a notice's next paragraph, fewer.
const ENOUGH: usize = 3;
const ENOUGH_AT_THE_TOP: usize = 5;
const ENOUGH_AFTER_A_NOTICE: usize = 2;
/// A line this long with no full stop was wrapped.
const WRAPPED: usize = 50;
const LONGEST_DEVICE: usize = 14;
const MOST_EXCUSING_WORDS: usize = 10;

static SENT_FROM: Phrases = Phrases::new(
    "sent from|sent via|sent with|sent using|sent on the go|via mobile|get outlook|download outlook|
     von meinem|von unterwegs|gesendet von|gesendet mit|diese nachricht wurde von meinem|outlook für|
     envoyé de|envoyé depuis|envoyé à partir|envoyé avec|télécharger outlook|téléchargez outlook|
     obtenir outlook|enviado desde|enviado de|enviado do|enviado a partir|enviado con|enviado via|
     enviada do|obtener outlook|obter o outlook|baixe o outlook|inviato da|inviato dal|inviato con|
     enviado pelo|enviado pela|enviado da|enviado por meio|enviado através|enviada de|enviada desde|
     obter outlook|obtenha o outlook|baixar o outlook|descarga outlook|descargar outlook|envoyé via|envoyé du|
     provenance : courrier|inviato dall|inviato dalla|inviato tramite|von meiner|von outlook|von samsung|
     von yahoo|mit yahoo|mit der gmx|mit der web.de|gesendet über|gesendet aus|
     ottieni outlook|scarica outlook|verstuurd vanaf|verzonden vanaf|verzonden vanuit|verzonden met|
     verstuurd met|outlook voor|sendt fra|hent outlook|skickat från|hämta outlook|skaffa outlook|lähetetty|
     hanki outlook|wysłane z|wysłano z|pobierz|odesláno z|získat outlook|trimis de pe|στάλθηκε από|
     dikirim dari|отправлено с|отправлено из|отправлено со|получить outlook|надіслано з|відправлено з|
     发自我的|发自|来自我的|获取|從我的|从我的|取得",
);
/// The verbs that end a "sent from" line, in languages that put the verb last.
const SENT_LAST: [&str; 8] = [
    "gönderildi",
    "edinin",
    "küldve",
    "から送信",
    "を取得",
    "보냄",
    "보냈습니다",
    "다운로드",
];
static DEVICES: Phrases = Phrases::new(
    "iphon*|ipad*|ipod|ios|android*|blackberry|samsung*|galaxy*|pixel|huawei|xiaomi|xperia|nokia|htc|lg|
     redmi|oppo|realme|icloud|hotmail|libero mail|sapo mail|mail orange|
     oneplus|motorola|windows|mac|outlook*|mail.ru|mailbird|apple mail|gmail|yahoo|aol|proton*|tuta*|gmx|
     web.de|typeapp|bluemail|spark|sparrow|superhuman|airmail|mailspring|thunderbird|k-9|mobil*|phone|
     smartphone*|cell|tablet|handy|téléphone|portable|móvil|celular|teléfono|telemóvel|cellulare|telefon*|
     telefoon|puhelime*|почты|телефон*|смартфон*|手机|手機|スマートフォン",
);
/// The small words of such a line.
static FILLER: Phrases = Phrases::new(
    "my|the|a|an|for|on|with|and|all|new|app|device|wireless|network|secure|email|e-mail|powered|by|
     mail|in|no|na|em|o|da|com|minha|aplicação|aplicativo|correio|móvel|seguro|en|el|la|con|aplicación|correo|
     sur|le|du|l'app|application|courrier|dall'app|meinem/meiner|su|il|di|posta|auf|der|dem|meinem|meiner|gerät|
     gesendet|mit|für|herunterladen|mon|ma|de|pour|appareil|l'application|mi|meu|para|dispositivo|do|mio|
     per|mijn|voor|downloaden|min|mit|til|för|enhet|enhed|laitteesta|mojego|aplikacji|programu|aplikację|
     dla|systemu|mého|pro|моего|мого|для|мобильной|устройства",
);
static EXCUSES: Phrases = Phrases::new("typo*|brevity|tippfehler");

/// A notice makes at least one of these claims, which a person who got the wrong mail does not.
static CLAIMS: Phrases = Phrases::new(
    "confidential*|privileged|disclaimer|prohibited|liability|views or opinions|views expressed|
     registered office|registered in|vertraulich*|rechtlich geschützt*|nicht gestattet|
     sitz der gesellschaft|confidentiel*|interdite*|aviso legal|confidencia*|prohibid*|proibid*|riservat*|
     vietat*|uso esclusivo|vertrouwelijk*|niet toegestaan|fortrolig*|konfidensiell*|konfidentiell*|
     luottamuksellis*|luottamuksellinen|poufn*|zabronion*|důvěrn*|конфиденциальн*|запрещен*|конфіденційн*|
     gizli*|yasaktır|機密|禁止|保密|机密|기밀|금지|intended solely|intended recipient*",
);
static LEGAL: Phrases = Phrases::new(
    "this email|this e-mail|this message|this communication|this transmission|this electronic|intended only|
     intended for|addressee*|in error|by mistake|notify the sender|notify us|notify the system|
     contact the sender|unauthori*|dissemination|disclosure|disclose|distribution|copying|any attachments|
     any files transmitted|information contained|viruses|those of the author|company number|diese e-mail|
     diese nachricht|dieser e-mail|dieser mail|adressat*|irrtümlich|absender|unbefugt*|unerlaubt*|
     amtsgericht|registergericht|hrb|ce message|ce courriel|cet e-mail|destinataire*|par erreur|expéditeur|
     pièces jointes|este mensaje|este correo|destinatari*|destinatári*|por error|remitente|esta mensagem|
     este e-mail|por engano|remetente|questo messaggio|questa e-mail|questa comunicazione|
     informazioni contenute|per errore|mittente|a terzi|dit bericht|deze e-mail|geadresseerde*|abusievelijk|
     afzender|denne e-mail|denne e-post*|denne mail|afsender*|avsender*|ved en fejl*|ved en feil*|
     rette modtager|rette mottaker|detta e-post*|detta meddelande|av misstag|avsändare*|tämä viesti|
     tämä sähköposti*|vastaanottaj*|lähettäjä*|ta wiadomość|niniejsza wiadomość|adresat*|nadawc*|omyłkowo|
     tato zpráva|tento e-mail|adresát*|odesílatel*|omylem|это сообщение|данное сообщение|
     настоящее сообщение|адресат*|по ошибке|отправител*|це повідомлення|помилково|відправник*|bu e-posta*|
     bu mesaj*|alıcı*|yanlışlıkla|このメール|本メール|誤って|送信者|本邮件|此邮件|本郵件|收件人|误收|发件人|
     본 메일|이 메일|수신인|수신자|발신인|발신자",
);
/// One of these is enough.
static BOILERPLATE: Phrases = Phrases::new(
    "you received this message because you are subscribed|to unsubscribe from this group and stop|
     to view this discussion|to post to this group, send|for more options, visit|
     sie erhalten diese nachricht, weil sie|vous recevez ce message, car vous êtes abonné|
     has recibido este mensaje porque estás suscrito|this email has been checked for viruses|
     this email has been scanned|this message has been scanned|virus-free.|diese e-mail wurde von avast|
     please consider the environment before printing|consider the environment before printing|
     think before you print|caution: this email originated",
);

pub fn drop_from(lines: &mut [Line]) {
    let mut enough = ENOUGH_AT_THE_TOP;
    for paragraph in lines
        .split_mut(|line| line.is_filler())
        .filter(|paragraph| !paragraph.is_empty())
    {
        let dropped = drop_notice(paragraph, enough) || drop_list_footer(paragraph);
        enough = if dropped {
            ENOUGH_AFTER_A_NOTICE
        } else {
            ENOUGH
        };
        for line in paragraph {
            line.dropped |= names_a_device(line);
        }
    }
}

pub fn names_a_device(line: &Line) -> bool {
    let folded = line.folded.trim_matches(['-', '(', ')', '.', '。', ' ']);
    if is_yahoos_slogan(line) {
        return true;
    }
    let is_short = folded.chars().nth(40).is_none();
    let opens = SENT_FROM.after(folded).is_some();
    if !(opens || is_short && SENT_LAST.iter().any(|verb| folded.ends_with(verb))) {
        return false;
    }
    let text = voice::without_addresses(line.text);
    let folded = fold(&text);
    let folded = folded.trim_matches(|c: char| !c.is_alphanumeric() && c != '?');
    if !DEVICES.occur_in(folded) || voice::demands(folded) {
        return false;
    }
    // "Sent from my iPhone and it bounced" is a sentence: every further word must belong to the formula.
    let rest = SENT_FROM.after(folded).unwrap_or_default();
    let further = rest.split_whitespace().count();
    let belongs = |word: &str| {
        let word = word.trim_matches(|c: char| !c.is_alphanumeric());
        let folded = fold(word);
        let is_name =
            !word.starts_with(char::is_lowercase) && word.is_ascii() && !voice::asks(&folded);
        is_name || FILLER.has(&folded) || DEVICES.after(&folded).is_some()
    };
    let words = text
        .trim_end_matches(|c: char| !c.is_alphanumeric())
        .split_whitespace();
    words.rev().take(further).all(belongs)
        || further == 1 && rest.chars().count() <= LONGEST_DEVICE && !voice::asks(rest)
        || further <= MOST_EXCUSING_WORDS && EXCUSES.occur_in(folded)
}

/// "Yahoo Mail: Search, Organize, Conquer", which is three verbs in every language.
fn is_yahoos_slogan(line: &Line) -> bool {
    line.folded.starts_with("yahoo mail") && {
        let text = voice::without_addresses(line.text);
        text.split_once(':').is_some_and(|(app, slogan)| {
            let words = slogan
                .split_whitespace()
                .filter(|it| it.contains(char::is_alphabetic));
            app.split_whitespace().count() == 2
                && slogan.contains(',')
                && (3..=4).contains(&words.count())
                && !voice::demands(&fold(slogan))
        })
    }
}

/// Goes by whole sentences, since the sender's own lines may touch the notice above or below.
fn drop_notice(paragraph: &mut [Line], enough: usize) -> bool {
    let runs_on = |line: &Line, _: &Line| {
        line.text.len() >= WRAPPED && !line.text.ends_with(['.', '。', '!'])
    };
    let opens = |line: &Line| {
        let first_sentence = line
            .folded
            .split(['。', '!', '?'])
            .next()
            .unwrap_or_default();
        weight(
            first_sentence
                .split_inclusive(". ")
                .next()
                .unwrap_or_default(),
        ) > 0
    };
    let mut notice: Vec<&mut Line> = Vec::new();
    for sentence in paragraph.chunk_by_mut(runs_on) {
        let goes_on = !notice.is_empty() && sentence[0].text.starts_with(char::is_lowercase);
        let is_legal = || weight(&joined(sentence.iter())) > 0;
        let start = if goes_on && is_legal() {
            Some(0)
        } else {
            sentence.iter().position(opens)
        };
        let lines = &mut sentence[start.unwrap_or_default()..];
        if start.is_some() && !lines.iter().any(is_spoken) {
            notice.extend(lines);
        }
    }

    let text = joined(notice.iter().map(|line| &**line));
    let is_notice = weight(&text) >= enough
        && (enough == ENOUGH_AFTER_A_NOTICE
            || CLAIMS.occur_in(&text)
            || BOILERPLATE.occur_in(&text));
    for line in notice {
        line.dropped |= is_notice;
    }
    is_notice
}

fn joined<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> String {
    lines
        .map(|line| line.folded.as_str())
        .collect::<Vec<_>>()
        .join(" ")
}

fn weight(folded: &str) -> usize {
    let count = |table: &Phrases| table.places(folded).count();
    // A report on privileged containers makes one claim, however often it says the word.
    let word_at = |at: usize| folded[at..].split(|c: char| !c.is_alphanumeric()).next();
    let claims: HashSet<_> = CLAIMS.places(folded).map(word_at).collect();
    claims.len() + count(&LEGAL) + ENOUGH_AT_THE_TOP * count(&BOILERPLATE)
}

fn is_spoken(line: &Line) -> bool {
    voice::without_addresses(line.text).starts_with("We ")
        || voice::reports(line.text)
        || voice::is_spoken(line.text)
}

/// Mailman's: the list's name, then its addresses.
fn drop_list_footer(paragraph: &mut [Line]) -> bool {
    let [name, addresses @ ..] = paragraph else {
        return false;
    };
    let is_address = |line: &Line| {
        line.text
            .split_whitespace()
            .next_back()
            .is_some_and(voice::is_address)
    };
    let is_footer = name
        .folded
        .split_once(' ')
        .is_some_and(|(_, rest)| rest.starts_with("mailing list"))
        && !addresses.is_empty()
        && addresses.iter().all(is_address);
    for line in paragraph.iter_mut() {
        line.dropped |= is_footer;
    }
    is_footer
}

#[cfg(test)]
mod tests {
    use crate::read::own_words::dictated;

    #[test]
    fn a_mail_apps_line_is_left_out_of_a_reply_but_a_sentence_stays() {
        let is_sent = |line: &&str| {
            let reply = dictated(&format!("reply\nWe are closed that day.\n\n{line}"));
            reply.expect(line).words != "We are closed that day."
        };
        let of_apps = [
            "Enviado do Yahoo Mail no Android",
            "Enviado do Yahoo Mail para iPhone",
            "Enviado desde Yahoo Mail con Android",
            "Sent from Yahoo Mail on Android",
            "Envoyé depuis Yahoo Mail sur Android",
            "Inviato da Yahoo Mail su Android",
            "Gesendet von Yahoo Mail auf Android",
            "Yahoo Mail: Search, Organize, Conquer",
            "Yahoo Mail: pesquise, organize e conquiste",
            "Obter o Outlook para Android<https://aka.ms/AAb9ysg>",
            "Von Outlook für iOS gesendet",
            "Enviado pelo Gmail para celular",
            "Enviado a partir do meu smartphone Samsung Galaxy.",
            "Von meinem/meiner Galaxy gesendet",
            "Enviado desde mi teléfono Huawei",
            "Enviado do Correio para Windows 10",
            "Enviado desde Correo para Windows",
            "Provenance : Courrier pour Windows",
            "Inviato da Posta per Windows",
            "Inviato dall'app Gmail per Android",
            "Mit der GMX Mail App gesendet",
        ];
        assert_eq!(Vec::from_iter(of_apps.into_iter().filter(is_sent)), [""; 0]);
        for line in [
            "Enviado do armazém ontem, o seu Samsung chega amanhã.",
            "Enviado pelo correio",
            "Enviado com o iPhone",
            "Von meiner Seite ist das Handy fertig.",
            "Yahoo Mail: please look in your spam folder, it may be there",
        ] {
            assert!(is_sent(&line), "{line}");
        }
    }
}
