//! Lists the sections of every file in `languages/`, so that a new language needs no code and a desk parses only what it says.

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=languages");
    let mut files = Vec::new();
    for file in fs::read_dir("languages")? {
        files.push(file?.path());
    }
    files.retain(|file| file.extension().is_some_and(|it| it == "ftl"));
    files.sort();

    let (mut rows, mut count) = (String::new(), 0);
    for file in files {
        let code = file.file_stem().ok_or("a file has no name")?;
        let text = format!("\n{}", fs::read_to_string(&file)?);
        for section in text.split("\n## ").skip(1) {
            let mut lines = section.lines();
            let name = lines.next().unwrap_or_default().trim();
            let messages = Vec::from_iter(lines.filter(|line| !line.starts_with('#'))).join("\n");
            writeln!(rows, "Section::new({code:?}, {name:?}, {messages:?}),")?;
            count += 1;
        }
    }
    let table = format!("static SECTIONS: [Section; {count}] = [{rows}];");
    fs::write(Path::new(&env::var("OUT_DIR")?).join("sections.rs"), table)?;
    Ok(())
}
