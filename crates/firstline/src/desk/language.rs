//! The setting `language`.

use firstline_core::Language;

/// The owner's language, which the catalogue must have.
pub fn of_the_owner(setting: Option<&str>) -> Result<Language, String> {
    let Some(setting) = setting else {
        return Ok(Language::ENGLISH);
    };
    let language = setting.parse::<Language>().ok();
    language
        .filter(|it| it.is_in_the_catalogue())
        .ok_or_else(|| {
            let named = |it| format!("\"{it}\" ({})", Language::ENGLISH.name_of(it));
            let known = Vec::from_iter(Language::in_the_catalogue().map(named)).join(", ");
            format!("firstline does not speak `{setting}`. Use one of: {known}")
        })
}
