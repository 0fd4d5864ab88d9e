//! Spanish, Portuguese and Italian words by their sound, which survives both a verb's changes of spelling
//! ("intoxicar", "intoxiqué") and the usual misspellings ("reenbolso", "alerjia", "dos veses").

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

/// Of nouns, adjectives and verbs, some with a pronoun joined on.
const ENDINGS: &str = "o a e i s os as es ar er ir an en am em ou ei eu iu io ais eis amos emos imos aron ieron aram eram iram \
    aste iste asteis isteis aba aban ava avam ado ada ados adas ido ida idos idas ando endo iendo indo are aran arei arao aremos \
    arem erem irem asse assem arme erme irme arnos ernos arte arlo arlos arla arlas arle arles erlo anme enme ame \
    acion aciones acao acoes aros adisimo adisima adisimos adisimas adinho adinha adita ere ire ato ata ati ate ito ita iti uto uta ete iamo armi arvi azione azioni";

static SOUNDS_OF_ENDINGS: LazyLock<FxHashSet<String>> =
    LazyLock::new(|| ENDINGS.split_whitespace().map(of).collect());

/// `word` is in lower-case ASCII.
pub fn of(word: &str) -> String {
    let mut sound = String::with_capacity(word.len());
    let letters = word.as_bytes();
    for (at, &letter) in letters.iter().enumerate() {
        let (before, after) = (&letters[..at], &letters[at + 1..]);
        let heard = match (before, letter, after) {
            ([], b'h', _) | ([.., b'q' | b'g'], b'u', [b'e' | b'i', ..]) => continue,
            (_, b'c', [b'e' | b'i', ..] | [b'c', b'e' | b'i', ..]) | (_, b'z', _) => 's',
            (_, b'c' | b'q', _) => 'k',
            (_, b'g', [b'e' | b'i', ..]) => 'j',
            (_, b'n', [b'b' | b'p' | b'v', ..]) => 'm',
            (_, b'v', _) => 'b',
            _ => letter.into(),
        };
        if !sound.ends_with(heard) {
            sound.push(heard);
        }
    }
    sound
}

/// What is left of `sound` without each ending that it may have, shortest first. The last is all of it.
pub fn stems(sound: &str, shortest: usize) -> impl Iterator<Item = &str> {
    (shortest..=sound.len())
        .map(|at| sound.split_at(at))
        .filter(|(_, ending)| ending.is_empty() || SOUNDS_OF_ENDINGS.contains(*ending))
        .map(|(stem, _)| stem)
}
