//! The folders beside the inbox and Sent that firstline uses, and what mail programs call them.

use firstline_core::{Language, say};

use super::{Mark, sent_names::folded};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Drafts,
    Junk,
    Archive,
    Answered,
    SetAside,
}

const DRAFTS: &str = "drafts, draft, entwürfe, brouillons, borradores, rascunhos, esborranys, bozze, concepten, \
    utkast, kladder, luonnokset, kopie robocze, wersje robocze, robocze, koncepty, piszkozatok, ciorne, taslaklar, \
    πρόχειρα, черновики, чернетки, טיוטות, المسودات, 草稿, 草稿箱, 下書き, 임시 보관함";
const JUNK: &str = "junk, spam, junk mail, junk email, junk e-mail, bulk mail, bulk, spamverdacht, \
    courrier indésirable, indésirables, correo no deseado, lixo eletrônico, lixo eletrónico, posta indesiderata, \
    ongewenste e-mail, skräppost, uønsket post, roskaposti, wiadomości-śmieci, nevyžádaná pošta, спам, \
    нежелательная почта, 垃圾邮件, 垃圾郵件, 迷惑メール, 스팸";
const ARCHIVE: &str =
    "archive, archives, all mail, archiv, archivo, arquivo, archivio, archief, arkiv, архив";

impl Role {
    pub const ALL: [Self; 5] = [
        Self::Drafts,
        Self::Junk,
        Self::Archive,
        Self::Answered,
        Self::SetAside,
    ];
    /// Where a mail is brought back from, once it needs a person.
    pub const OUT_OF_SIGHT: [Self; 3] = [Self::SetAside, Self::Answered, Self::Junk];

    /// Where a mail with this mark goes, on a desk that moves mail.
    pub fn of(mark: Mark) -> Option<Self> {
        match mark {
            Mark::Answered => Some(Self::Answered),
            Mark::SetAside => Some(Self::SetAside),
            Mark::Flagged | Mark::Cleared => None,
        }
    }

    /// The name under which firstline makes the folder. Mail programs translate the first three themselves.
    pub fn name(self, language: Language) -> String {
        match self {
            Self::Drafts => "Drafts".into(),
            Self::Junk => "Junk".into(),
            Self::Archive => "Archive".into(),
            Self::Answered => say!(language, "mailbox-answered"),
            Self::SetAside => say!(language, "mailbox-set-aside"),
        }
    }

    /// How likely a folder of this name is to have the role, where 0 is the likeliest.
    pub fn rank(self, name: &str) -> Option<usize> {
        let name = folded(name);
        let names = match self {
            Self::Drafts => DRAFTS,
            Self::Junk => JUNK,
            Self::Archive => ARCHIVE,
            // A desk that changes its language goes on using the folders that it has made.
            Self::Answered | Self::SetAside => {
                let mut languages = [Language::ENGLISH]
                    .into_iter()
                    .chain(Language::in_the_catalogue());
                return languages.position(|it| folded(&self.name(it)) == name);
            }
        };
        names.split(',').position(|usual| folded(usual) == name)
    }
}
