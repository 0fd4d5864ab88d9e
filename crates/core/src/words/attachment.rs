//! Whether the words point at something attached.

use std::sync::LazyLock;

use super::lists;
use super::plain::Table;
use super::text::Word;
use crate::phrase;

/// Beyond this, "this" most likely points at something said before.
const SHORT_MESSAGE_WORDS: usize = 25;

#[derive(Clone, Copy)]
enum Pointer {
    /// Points even if nothing came: the sender forgot it, or pasted it into the text.
    Explicit,
    /// Points when something is attached, unlike in "can I attach a photo to an invoice?".
    Mention,
    Demonstrative,
    /// Only looks like a demonstrative.
    Idiom,
}

static POINTERS: LazyLock<Table<Pointer>> = LazyLock::new(|| {
    Table::new(&[
        (
            Pointer::Explicit,
            lists::joined(phrase!("words-see-attached")) + EXPLICIT,
        ),
        (
            Pointer::Mention,
            lists::joined(phrase!("words-attachments")) + MENTIONS,
        ),
        (
            Pointer::Demonstrative,
            lists::joined(phrase!("words-this")) + DEMONSTRATIVES,
        ),
        (
            Pointer::Idiom,
            lists::joined(phrase!("words-this-points-at-nothing")),
        ),
    ])
});

// These add the languages that the catalogue lacks.
const EXPLICIT: &str = ", zie|in_de bijlage, se bilaga, w załączniku, во вложении, см вложение, на скриншоте, 见附件, 如图, 添付の, 添付します";
const MENTIONS: &str = ", bijlage, afbeelding, bilaga, bifogad, załącznik, załączniku, zdjęcie, zdjęciu, ekte, вложение, вложении, \
    скриншот, скрин, фото, مرفق, المرفق, الصورة, 附件, 截图, 图片, 照片, 添付, 写真, 画像, 첨부, 사진";
const DEMONSTRATIVES: &str =
    ", deze, dit, это, этот, эта, эти, هذا, هذه, 这个, 這個, これ, この, 이거";

pub fn is_pointed_at(words: &[Word], has_attachments: bool) -> bool {
    (0..words.len()).any(|at| match POINTERS.starting(&words[at..]).next() {
        Some((_, Pointer::Explicit)) => true,
        Some((_, Pointer::Mention)) => has_attachments,
        // Without its accent, "está" would be "esta".
        Some((1, Pointer::Demonstrative)) if words[at].exact().ends_with(['á', 'é']) => false,
        Some((_, Pointer::Demonstrative)) => has_attachments && words.len() <= SHORT_MESSAGE_WORDS,
        Some((_, Pointer::Idiom)) | None => false,
    })
}
