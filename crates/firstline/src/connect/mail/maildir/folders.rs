//! The Maildirs for drafts, junk and mail that is moved. They have no index, since they are seldom read.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, ErrorKind::NotFound, Read, Write},
    path::{Path, PathBuf},
};

use mail_parser::MessageParser;

use super::{
    disk::{self, INFO},
    index::{lasting_name, place_of, rename_marked},
    others,
};
use crate::connect::mail::{DRAFT_BYTES, FoundDraft, Mark, Sought, roles::Role};

const HEADER_BYTES: u64 = 64 << 10;

pub struct Folders {
    pub inbox: PathBuf,
    pub sent: PathBuf,
    /// The one that desk.toml names.
    pub drafts: Option<PathBuf>,
    /// That of the folders which we make.
    pub language: firstline_core::Language,
}

impl Folders {
    fn find(&self, role: Role) -> io::Result<Option<PathBuf>> {
        if role == Role::Drafts && self.drafts.is_some() {
            return Ok(self.drafts.clone());
        }
        let found = others::named(&self.inbox, &self.sent, |name| role.rank(name).is_some())?;
        let rank = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            role.rank(name.trim_start_matches('.'))
                .unwrap_or(usize::MAX)
        };
        Ok(found.into_iter().min_by_key(rank))
    }

    /// A new one goes beside Sent, and is named in the same style.
    pub fn find_or_create(&self, role: Role) -> io::Result<PathBuf> {
        let root = self.find(role)?.unwrap_or_else(|| {
            let sent = self.sent.file_name().unwrap_or_default().to_string_lossy();
            self.sent.with_file_name(match role.name(self.language) {
                name if sent.starts_with('.') => format!(".{name}"),
                name if sent.starts_with(char::is_uppercase) => name,
                name => name.to_lowercase().replace(' ', "-"),
            })
        });
        if !root.join("cur").is_dir() {
            disk::create(&root)?;
        }
        Ok(root)
    }

    /// The file is named after the draft's Message-ID, and so needs no other place.
    pub fn file_draft(&self, id: &str, mime: &[u8]) -> io::Result<()> {
        let root = self.find_or_create(Role::Drafts)?;
        let mut file = disk::draft(&root)?;
        file.write_all(mime)?;
        file.as_file().sync_all()?;
        match file.persist_noclobber(draft_path(&root, id)) {
            Err(failed) if failed.error.kind() != io::ErrorKind::AlreadyExists => Err(failed.error),
            _ => Ok(()),
        }
    }

    pub fn find_draft(&self, id: &str) -> io::Result<Vec<FoundDraft>> {
        let Some(root) = self.find(Role::Drafts)? else {
            return Ok(Vec::new());
        };
        let paths = match draft_path(&root, id) {
            path if path.exists() => vec![path],
            _ => files_called(&root, draft_name(id))?,
        };
        let read = |path: PathBuf| {
            let (place, mime) = (
                path.to_string_lossy().into(),
                first_bytes(&path, DRAFT_BYTES)?,
            );
            Ok(FoundDraft { place, mime })
        };
        paths.into_iter().map(read).collect()
    }

    pub fn in_junk(&self, mails: &[Sought]) -> io::Result<Vec<bool>> {
        let mut names = HashSet::new();
        for path in self.files(Role::Junk)? {
            names.extend(fs::metadata(&path).and_then(|it| place_of(&path, &it)));
            names.extend(message_id(&path));
        }
        let is_there = |mail: &Sought| {
            mail.id
                .iter()
                .chain([&mail.place])
                .any(|name| names.contains(name))
        };
        Ok(mails.iter().map(is_there).collect())
    }

    pub fn bring_back(&self, mail: &Sought) -> io::Result<Option<String>> {
        let mut found = self.locate(&Role::OUT_OF_SIGHT, mail)?;
        if found.is_none() && mail.id.is_some() {
            // A mail program may have written it anew, under another name.
            found = self
                .files(Role::Junk)?
                .into_iter()
                .find(|path| message_id(path) == mail.id);
        }
        let Some(path) = found else { return Ok(None) };
        let path = rename_marked(&path, &self.inbox, Mark::Cleared)?;
        place_of(&path, &fs::metadata(&path)?).map(Some)
    }

    pub fn clear(&self, mail: &Sought) -> io::Result<()> {
        if let Some(path) = self.locate(&[Role::Archive, Role::Junk], mail)?
            && let Some(root) = path.ancestors().nth(2)
        {
            rename_marked(&path, root, Mark::Cleared)?;
        }
        Ok(())
    }

    fn locate(&self, roles: &[Role], mail: &Sought) -> io::Result<Option<PathBuf>> {
        let name = mail.place.split('/').next().unwrap_or_default();
        for role in roles {
            let Some(root) = self.find(*role)? else {
                continue;
            };
            for path in files_called(&root, name)? {
                if place_of(&path, &fs::metadata(&path)?)? == mail.place {
                    return Ok(Some(path));
                }
            }
        }
        Ok(None)
    }

    fn files(&self, role: Role) -> io::Result<Vec<PathBuf>> {
        self.find(role)?
            .map_or(Ok(Vec::new()), |root| files_in(&root))
    }
}

fn draft_name(id: &str) -> &str {
    id.split('@').next().unwrap_or(id)
}

fn draft_path(root: &Path, id: &str) -> PathBuf {
    root.join(format!("cur/{}{INFO}DS", draft_name(id)))
}

fn files_in(root: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for part in ["new", "cur"] {
        match fs::read_dir(root.join(part)) {
            Err(error) if error.kind() == NotFound => {}
            entries => {
                for entry in entries? {
                    files.push(entry?.path());
                }
            }
        }
    }
    Ok(files)
}

fn files_called(root: &Path, name: &str) -> io::Result<Vec<PathBuf>> {
    let mut files = files_in(root)?;
    files.retain(|path| {
        lasting_name(&path.file_name().unwrap_or_default().to_string_lossy()) == name
    });
    Ok(files)
}

fn first_bytes(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn message_id(path: &Path) -> Option<String> {
    let head = first_bytes(path, HEADER_BYTES).ok()?;
    MessageParser::new()
        .parse_headers(&head)?
        .message_id()
        .map(String::from)
}
