//! The words people put around a question, which ask for nothing themselves.

use std::sync::LazyLock;

use super::plain::Table;
use super::{lists, text};
use crate::phrase;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Courtesy {
    Greeting,
    /// A greeting that may end in a question mark, or that could begin a noun: "morning delivery".
    Wish,
    /// Whom a greeting or thanks is for.
    Addressee,
    Thanks,
    /// Adds to thanks: "so much".
    More,
    /// The "for" of "thanks for your help".
    For,
    /// The rest of it.
    Favour,
    Reaction,
    Laughter,
    SignOff,
    /// "My name is", but not "I'm": "I'm vegan" may change the answer.
    Introduction,
    /// Runs straight into a question.
    Lead,
    /// Runs straight into a question in any word order: "queria saber se".
    Opening,
    /// Runs into a question, which may then be indirect: "I was wondering".
    Asking,
    /// The "if" of an indirect question.
    If,
    /// May touch a question on either side: "please", "and".
    Link,
    /// Stands only before a question, since "e" may also be a size or a vitamin.
    And,
    /// Stands only before an entry's heading: "the", "qual é a".
    Article,
    /// Shows that the sender wants something, but not what.
    Aside,
}

pub static COURTESIES: LazyLock<Table<Courtesy>> = LazyLock::new(|| {
    use Courtesy::*;
    let in_the_catalogue = [
        (Greeting, phrase!("words-greetings")),
        (Wish, phrase!("words-wishes")),
        (Addressee, phrase!("words-addressees")),
        (Thanks, phrase!("words-thanks")),
        (More, phrase!("words-more-thanks")),
        (For, phrase!("words-thanks-for")),
        (Favour, phrase!("words-favours")),
        (Reaction, phrase!("words-reactions")),
        (Laughter, phrase!("words-laughter")),
        (SignOff, phrase!("words-sign-offs")),
        (Introduction, phrase!("words-introductions")),
        (Link, phrase!("words-please")),
        (And, phrase!("words-and")),
        (Article, phrase!("words-before-a-heading")),
        (Aside, phrase!("words-asides")),
        (Opening, phrase!("words-openings")),
    ];
    let in_the_catalogue = in_the_catalogue.map(|(kind, list)| (kind, lists::joined(list)));
    let others = ENGLISH_GRAMMAR.iter().chain(&OTHER_LANGUAGES);
    let others = others.map(|&(kind, list)| (kind, list.into()));
    Table::new(&Vec::from_iter(in_the_catalogue.into_iter().chain(others)))
});

/// These depend on how English orders the words of a question.
const ENGLISH_GRAMMAR: [(Courtesy, &str); 3] = [
    (
        Courtesy::Lead,
        "so, ok, okay, um, erm, hmm, btw, by the way, ps, p s, first, firstly, second, secondly, lastly, \
    sorry, excuse me, sorry but, sorry to bother|trouble you but, out of interest|curiosity, just| curious, \
    just| a|one| quick|small|silly|dumb|stupid|short|simple question|q|one, one|another question|thing, one more question|thing",
    ),
    (
        Courtesy::Asking,
        "I'm|I_was|I|was|am| just| wondering|wondered|wonder, just| checking, \
    I|just|I_just| wanted|want to ask|know|check, I need to know, I'd love to know, can|may I just| ask|check, \
    can|would you please| tell_me|tell_us|let_me_know|let_us_know|explain|advise, tell me, let me know, \
    do you happen_to| know, any idea, I'm writing to ask, I'm curious",
    ),
    (Courtesy::If, "if, whether"),
];

/// The commonest courtesies of languages that the catalogue lacks.
const OTHER_LANGUAGES: [(Courtesy, &str); 6] = [
    (
        Courtesy::Greeting,
        "hoi, goedemorgen, goedemiddag, goedenavond, goedendag, beste, geachte, hej, \
    hejsan, hei, moi, cześć, witam, dzień dobry, ahoj, dobrý den, merhaba, selam, привет, здравствуйте, \
    добрый день|вечер, доброе утро, привіт, вітаю, γεια, γεια σας, καλημέρα, مرحبا, أهلا, السلام عليكم, שלום, नमस्ते, \
    namaste, salam, halo, xin chào, 你好, 您好, こんにちは, こんばんは, おはようございます, \
    いつも| 大変| お世話に なっております|なります|なっています, はじめまして, 初めまして, ご担当者 様|さま, 안녕하세요, สวัสดี, สวัสดีครับ, สวัสดีค่ะ",
    ),
    (
        Courtesy::Thanks,
        "alvast|hartelijk| bedankt, dank je|u wel|, dankjewel, tack, tack så mycket, tak, takk, tusen takk, \
    kiitos, dziękuję bardzo|, dzięki, děkuji, díky, teşekkürler, teşekkür ederim, большое| спасибо, спасибо большое, \
    благодарю, дякую, ευχαριστώ πολύ|, شكرا جزيلا|, תודה רבה|, धन्यवाद, शुक्रिया, terima kasih, cảm ơn, 谢谢, 谢谢你, 謝謝, 多谢, \
    感谢, ありがとう, ありがとうございます, ありがとうございました, 감사합니다, 고맙습니다, ขอบคุณ, ขอบคุณครับ, ขอบคุณค่ะ",
    ),
    (
        Courtesy::Reaction,
        "ок, хорошо, отлично, понятно, 好的, 了解, わかりました",
    ),
    (
        Courtesy::SignOff,
        "met vriendelijke groet|groeten, groetjes, mvh, pozdrawiam, с уважением, 敬具, \
    以上| どうぞ|何卒| よろしく|宜しく お願い します|いたします|致します|申し上げます",
    ),
    (Courtesy::Link, "alstublieft, пожалуйста"),
    (
        Courtesy::Aside,
        "vraag, вопрос, お| 問い合わせ|問合せ|問合わせ, ご| 質問, 咨询, 询问, 请问, 諮詢, 詢問, \
    문의, 문의 드립니다|합니다, 질문, استفسار, سؤال, שאלה, ερώτηση, สอบถาม",
    ),
];

/// Whether `text` holds a reaction such as "ok" or "sounds good", which may accept an offer.
pub fn may_agree(text: &str) -> bool {
    let words = super::plain::words(text);
    let has_reaction = |at: usize| {
        COURTESIES
            .starting(&words[at..])
            .any(|(_, courtesy)| courtesy == Courtesy::Reaction)
    };
    (0..words.len()).any(has_reaction) || text.contains(['👍', '👌', '✅'])
}

/// What the signs and emoji of a text say, when its words are only courtesies.
#[derive(Debug, Default)]
pub struct Signs {
    pub waves: bool,
    pub smiles: bool,
    pub question_marks: usize,
    /// Any sign that is not known to be friendly.
    pub others: bool,
}

impl Signs {
    pub fn of(text: &str) -> Signs {
        let mut signs = Signs::default();
        let mut text = text.to_owned();
        for smile in [":)", ":-)", ";)", ";-)", "=)", "(no subject)"] {
            signs.smiles |= smile.len() < 4 && text.contains(smile);
            text = text.replace(smile, "");
        }
        for c in text.chars() {
            match c {
                '👋' => signs.waves = true,
                '?' | '？' | '؟' => signs.question_marks += 1,
                _ if FRIENDLY.contains(c) => signs.smiles = true,
                '🏻'..='🏿' => {}
                _ if text::is_in_word(c)
                    || c.is_whitespace()
                    || ".,!¡¿'’‘-–—~*/…。，、！،।".contains(c) => {}
                _ => signs.others = true,
            }
        }
        signs
    }
}

const FRIENDLY: &str = "👍👌🙏🙌👏🤝💪✌🫶❤♥🧡💛💚💙💜🤍🖤🩷💕💖💝💗💓💞😀😃😄😁😆😊☺🙂😉😍🥰😘🤗🤩😎😇😂🤣😻🥳🎉✨🔥💯⭐🌟✅✔🌸😋🤤🥹💐🌹🌺💘❣";
