//! The files in `languages/`. A message's id begins with its section's name, and a section is parsed when it is first used.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::Language;

include!(concat!(env!("OUT_DIR"), "/sections.rs"));

struct Section {
    code: &'static str,
    name: &'static str,
    source: &'static str,
    bundle: OnceLock<Box<FluentBundle<FluentResource>>>,
}

impl Section {
    const fn new(code: &'static str, name: &'static str, source: &'static str) -> Self {
        Self {
            code,
            name,
            source,
            bundle: OnceLock::new(),
        }
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(self.code.parse()));
            // The marks that isolate a value's direction would end up in subjects and in what owners type back.
            bundle.set_use_isolating(false);
            // A test holds that every section parses.
            let resource = FluentResource::try_new(self.source.into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
            Box::new(bundle)
        })
    }
}

pub fn codes() -> impl Iterator<Item = &'static str> {
    let files = SECTIONS.chunk_by(|one, next| one.code == next.code);
    files.map(|sections| sections[0].code)
}

/// The ids of the messages in the section `name`.
pub fn ids(name: &'static str) -> impl Iterator<Item = &'static str> {
    let is_it = move |it: &&Section| it.name == name && it.code == Language::ENGLISH.code();
    let lines = SECTIONS
        .iter()
        .filter(is_it)
        .flat_map(|it| it.source.lines());
    lines.filter_map(move |line| Some(line.split_once(" = ")?.0).filter(|id| id.starts_with(name)))
}

/// `None` if `language` has no such message.
pub fn format(language: Language, id: &str, values: &FluentArgs) -> Option<String> {
    let (name, _) = id.split_once('-')?;
    let is_it = |section: &&Section| section.name == name && section.code == language.code();
    let bundle = SECTIONS.iter().find(is_it)?.bundle();
    let pattern = bundle.get_message(id)?.value()?;
    let mut mistakes = Vec::new();
    let text = bundle.format_pattern(pattern, Some(values), &mut mistakes);
    debug_assert!(mistakes.is_empty(), "{language} {id}: {mistakes:?}");
    Some(text.into_owned())
}
