//! The forms a fence word takes. A stemmer would also join "human" to "humanities", so forms are spelt out.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// A set of [`LANGUAGES`], a bit each.
pub type Languages = u16;

/// In the set of every text.
pub const ANY_LANGUAGE: Languages = 1 << 15;

/// In the set of a text that has an accent or a common word of the catalogue's other languages, and no common English one.
pub const NOT_ENGLISH: Languages = 1 << 14;

const SHORTEST_STEM: usize = 4;
const LONGEST_ENDING: usize = 6;

/// From this length a stem with a foreign ending is no English word by chance, as "human" + "e" is.
pub const DISTINCT_STEM: usize = 7;

struct Language {
    /// Everyday words that English lacks, which show that a text is in this language.
    signs: &'static str,
    endings: &'static str,
}

const LANGUAGES: [Language; 8] = [
    // Spanish, Portuguese and Italian
    Language {
        signs: "el los las una mi mis quiero que por para con es esta estoy necesito um uma meu minha quero nao com \
                vou estou preciso il mio mia che di sono voglio vorrei ho gli",
        endings: "o a e i os as es ar er ir an en am em ado ada ados adas ido ida idos idas ando ados arme ame ou ei \
                  amos aron aram are ato ata ati ate armi",
    },
    Language {
        signs: "je le les une des mon mes vous nous est pas et du suis pour avec ai",
        endings: "e es s er ez ee ees ons ent ait ant ement ements",
    },
    // German
    Language {
        signs: "ich mein meine meinen meinem meines der das den dem und ist nicht ein eine einen wir sie mit bitte",
        endings: "e en es s n er ern em t et te ten ete ung ungen in innen",
    },
    // Dutch
    Language {
        signs: "ik mijn het een niet wij zijn",
        endings: "e en es s n er t te ten ing ingen d de",
    },
    // Swedish, Danish and Norwegian
    Language {
        signs: "jag jeg och og inte ikke att har vill vil",
        endings: "a e en et er ar or na ene erne arna ade",
    },
    // Polish and Czech
    Language {
        signs: "nie sie jest prosze chce moj moje czy dla jsem prosim chci",
        endings: "a e i o u y ie em om ow ami ach owi ou",
    },
    Language {
        signs: "bir ve icin istiyorum lutfen benim degil",
        endings: "i u a e m mi mu im um imi si su sini yi ye ya in un nin de da den dan ler lar leri lari",
    },
    // Finnish
    Language {
        signs: "haluan mina olen minun etta kiitos",
        endings: "n a ta ni sta ssa lle lla t ksen ksia",
    },
];

const CYRILLIC_ENDINGS: &str = "а я у ю е и ы о ь і ом ем ов ев ои еи ам ям ах ях ами ями ів ою ую ая ое ыи ии ые ие ого ому ых \
                                ым ия ию ием ть ать ить ал ил али или ан ен ите";
const GREEK_ENDINGS: &str = "α η ο ε ι οσ ησ ασ εσ ου ων οι ουσ";
const SEMITIC_ENDINGS: &str = "ة ات ي ك ه ها نا كم ين ون ا ה ים ות י";
const SEMITIC_PREFIXES: &str = "ال و ب ل وال بال لل ה ו ב ל מ ש";
const HINDI_ENDINGS: &str = "ा े ी ों ें ियों";

const IRREGULAR: &str = "steal stole stolen,break broke broken,pay paid,lose lost loss,die dead death,bleed bled,\
    child children,person people,fall fell fallen,bite bitten,burn burnt,withdraw withdrew withdrawn,sell sold,\
    buy bought,take took taken,speak spoke spoken,give gave given,send sent,freeze froze frozen,swell swollen,\
    thief thieves theft,threat threaten,complain complaint,overpay overpaid,mislead misled,tooth teeth,woman women";

/// Words that only look inflected.
const UNINFLECTED: &str =
    "news aids goods means arms lens odds glasses customs premises evening wedding ceiling earring";

/// Endings that swap without changing the topic: injure and injury, allergy and allergic.
const KINDRED: [(&str, &str); 8] = [
    ("jure", "jury"),
    ("iver", "ivery"),
    ("over", "overy"),
    ("gy", "gic"),
    ("ate", "ation"),
    ("ant", "ancy"),
    ("ise", "ize"),
    ("el", "ellation"),
];

type ByWord = LazyLock<FxHashMap<&'static str, Languages>>;

static SIGNS: ByWord = LazyLock::new(|| languages_by(|language| language.signs));
static ENDINGS: ByWord = LazyLock::new(|| languages_by(|language| language.endings));

fn languages_by(list: fn(&Language) -> &'static str) -> FxHashMap<&'static str, Languages> {
    let mut all = FxHashMap::default();
    for (bit, language) in LANGUAGES.iter().enumerate() {
        for item in list(language).split_whitespace() {
            *all.entry(item).or_default() |= 1 << bit;
        }
    }
    all
}

pub fn languages_shown_by(word: &str) -> Languages {
    SIGNS.get(word).copied().unwrap_or_default()
}

/// The shortest stem that a word in ASCII has in each of [`LANGUAGES`].
pub fn stems_of_listed(word: &str) -> impl Iterator<Item = (&str, Languages)> {
    let mut left = (1 << LANGUAGES.len()) - 1;
    stems_of_typed(word).filter_map(move |(stem, languages)| {
        let new = left & languages;
        left &= !languages;
        (new != 0).then_some((stem, new))
    })
}

/// Every stem that it may have, shortest first, with the languages that have the rest as an ending.
pub fn stems_of_typed(word: &str) -> impl Iterator<Item = (&str, Languages)> {
    let shortest = word.len().saturating_sub(LONGEST_ENDING).max(SHORTEST_STEM);
    (shortest..=word.len()).filter_map(|at| match word.split_at(at) {
        (stem, "") => Some((stem, Languages::MAX)),
        (stem, ending) => Some((stem, *ENDINGS.get(ending)?)),
    })
}

/// Endings of the past in Spanish and Portuguese, each with those of the other persons.
const PAST: [(&str, &str); 5] = [
    ("aron", "aron o aste asteis ado"),
    ("ieron", "ieron io iste isteis ido"),
    ("aram", "aram ou aste"),
    ("eram", "eram eu este"),
    ("iram", "iram iu iste"),
];

/// The forms of a verb that is written in the past. "Me cobraron" is a complaint, and "me cobran" asks for a price.
pub fn past_forms(word: &str) -> Option<Vec<String>> {
    PAST.iter().find_map(|(ending, others)| {
        let stem = word.strip_suffix(ending).filter(|stem| stem.len() >= 3)?;
        Some(
            others
                .split(' ')
                .map(|other| [stem, other].concat())
                .collect(),
        )
    })
}

/// The forms of `word` in English, or in the languages of its script. They hold in any text.
pub fn forms(word: &str) -> Vec<String> {
    let mut forms = vec![word.to_owned()];
    match word.chars().next() {
        _ if word.chars().count() < 3 => {}
        _ if word.is_ascii() => forms.extend(english(word)),
        Some('\u{370}'..='\u{3ff}') => forms.extend(declined(word, GREEK_ENDINGS)),
        Some('\u{400}'..='\u{52f}') => forms.extend(declined(word, CYRILLIC_ENDINGS)),
        Some('\u{900}'..='\u{97f}') => forms.extend(declined(word, HINDI_ENDINGS)),
        Some('\u{590}'..='\u{6ff}') => {
            for form in declined(word, SEMITIC_ENDINGS) {
                let prefixes = SEMITIC_PREFIXES.split(' ').chain([""]);
                forms.extend(prefixes.map(|prefix| [prefix, &form].concat()));
            }
        }
        _ => {}
    }
    forms
}

fn declined(word: &str, endings: &str) -> Vec<String> {
    with_endings(stem(word, endings), endings)
}

fn stem<'a>(word: &'a str, endings: &str) -> &'a str {
    let stems = endings
        .split_whitespace()
        .filter_map(|ending| word.strip_suffix(ending));
    stems
        .filter(|stem| stem.chars().count() >= 3)
        .min_by_key(|stem| stem.len())
        .unwrap_or(word)
}

fn with_endings(stem: &str, endings: &str) -> Vec<String> {
    endings
        .split_whitespace()
        .chain([""])
        .map(|ending| [stem, ending].concat())
        .collect()
}

fn english(word: &str) -> Vec<String> {
    let mut bases = english_bases(word);
    for base in bases.clone() {
        let family = IRREGULAR
            .split(',')
            .find(|family| family.split(' ').any(|form| form == base));
        bases.extend(
            family
                .into_iter()
                .flat_map(|family| family.split(' '))
                .map(str::to_owned),
        );
        for (from, to) in KINDRED.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
            let root = base
                .strip_suffix(from)
                .filter(|root| root.len() >= 2 && root.len() + to.len().min(from.len()) >= 6);
            bases.extend(root.map(|root| [root, to].concat()));
        }
    }
    bases.iter().flat_map(|base| english_forms(base)).collect()
}

/// `word`, and what it may be an inflection of.
pub fn english_bases(word: &str) -> Vec<String> {
    let mut bases = vec![word.to_owned()];
    if !word.is_ascii() || is_uninflected(word) {
        return bases;
    }
    let verb = word
        .strip_suffix("ing")
        .or(word.strip_suffix("ed").filter(|stem| !stem.ends_with('e')));
    match verb.filter(|stem| stem.len() >= 2 && stem.bytes().any(|c| is_vowel(c) || c == b'y')) {
        Some(stem) => match stem.as_bytes() {
            [_, b'i' | b'y'] => bases.push(format!("{}ie", &stem[..1])),
            [.., b'i'] => bases.push(format!("{}y", &stem[..stem.len() - 1])),
            [.., b'l', b'l'] if stem.len() > 6 => {
                bases.extend([stem, &stem[..stem.len() - 1]].map(String::from))
            }
            [_, _, .., a, b] if a == b && !b"lsfz".contains(b) => {
                bases.push(stem[..stem.len() - 1].to_owned())
            }
            _ if stem.ends_with('u') || is_one_short_syllable(stem) => {
                bases.push(format!("{stem}e"))
            }
            _ => bases.extend([stem.to_owned(), format!("{stem}e")]),
        },
        None if word.ends_with('s') => {
            let singular = singular(word);
            let bare = singular.strip_suffix('e').filter(|stem| takes_es(stem));
            bases.extend(bare.map(str::to_owned));
            bases.push(singular.into_owned());
        }
        None => {}
    }
    bases
}

fn is_uninflected(word: &str) -> bool {
    UNINFLECTED.split(' ').any(|listed| listed == word)
}

/// `word` without the "s" of a plural or a third person.
pub fn singular(word: &str) -> std::borrow::Cow<'_, str> {
    match word.as_bytes() {
        [.., b's' | b'u' | b'i' | b'0'..=b'9', b's'] => word.into(),
        [_, _, _, .., b's'] if is_uninflected(word) => word.into(),
        [_, _, .., b'i', b'e', b's'] => format!("{}y", &word[..word.len() - 3]).into(),
        [_, _, _, .., b's'] => word[..word.len() - 1].into(),
        _ => word.into(),
    }
}

fn english_forms(base: &str) -> Vec<String> {
    let (stem, last) = base.split_at(base.len() - 1);
    let mut forms = with_endings(base, if takes_es(base) { "s es" } else { "s" });
    forms.extend(match base.as_bytes() {
        [.., b'i', b'e'] => vec![
            format!("{base}d"),
            format!("{}ying", &base[..base.len() - 2]),
        ],
        [.., b'e'] => ["ed", "ing", "eing"]
            .map(|ending| [stem, ending].concat())
            .into(),
        [.., before, b'y'] if !is_vowel(*before) => ["ies", "ied", "ying"]
            .map(|ending| [stem, ending].concat())
            .into(),
        _ if is_one_short_syllable(base) => {
            vec![format!("{base}{last}ed"), format!("{base}{last}ing")]
        }
        _ => with_endings(base, &format!("ed ing {last}ed {last}ing")),
    });
    if base.len() >= 5 {
        forms.extend(with_endings(base, "ly ulent"));
    }
    if base.len() >= 6 {
        forms.extend(with_endings(base, "able ment"));
    }
    forms.retain(|form| form == base || !is_uninflected(form));
    forms
}

fn takes_es(base: &str) -> bool {
    ["s", "x", "z", "ch", "sh", "o"]
        .iter()
        .any(|ending| base.ends_with(ending))
}

/// Like "scar", which doubles its last letter, so that "scared" comes from "scare".
fn is_one_short_syllable(stem: &str) -> bool {
    matches!(stem.as_bytes(), [start @ .., vowel, last]
        if is_vowel(*vowel) && !b"aeiouwxy".contains(last) && !start.iter().any(|&c| is_vowel(c)))
}

pub fn is_vowel(letter: u8) -> bool {
    b"aeiou".contains(&letter)
}
