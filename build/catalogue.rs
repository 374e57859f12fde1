//! Holds each language in `assets/words` against English, and tells the compiler what is there.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const FOLDER: &str = "assets/words";
const ENGLISH: &str = "en";

/// The names of the variables in a text.
type Variables = BTreeSet<String>;
/// For each message, the variables of its `value` and of each of its attributes.
type Messages = BTreeMap<String, BTreeMap<String, Variables>>;

pub fn compile() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut sources = BTreeMap::<String, String>::new();
    for file in fs::read_dir(FOLDER)? {
        let path = file?.path();
        if let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
            sources.insert(tag.to_owned(), fs::read_to_string(&path)?);
        }
    }
    let english = messages(ENGLISH, sources.get(ENGLISH).ok_or("no English")?);
    for (tag, source) in sources.iter().filter(|(tag, _)| *tag != ENGLISH) {
        compare(tag, &messages(tag, source), &english);
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("not run by Cargo")?);
    write_languages(&out.join("languages.rs"), &sources)?;
    write_signatures(&out.join("signatures.rs"), &english)
}

fn refuse(tag: &str, why: std::fmt::Arguments) {
    println!("cargo::error={FOLDER}/{tag}.ftl: {why}");
}

fn messages(tag: &str, source: &str) -> Messages {
    let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(readable, _)| readable);
    let mut messages = Messages::new();
    for entry in resource.body {
        match entry {
            Entry::Message(message) => {
                let value = message.value.iter().map(|pattern| ("value", pattern));
                let texts =
                    value.chain(message.attributes.iter().map(|it| (it.id.name, &it.value)));
                let texts = texts.map(|(name, pattern)| (name.to_owned(), variables(pattern)));
                if messages.insert(message.id.name.to_owned(), texts.collect()).is_some() {
                    refuse(tag, format_args!("{} stands twice", message.id.name));
                }
            }
            Entry::Junk { content } => refuse(tag, format_args!("this is not Fluent: {content:?}")),
            _ => {}
        }
    }
    messages
}

fn variables(pattern: &Pattern<&str>) -> Variables {
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Variables::new(),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => used_by(inline),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants.iter().flat_map(|it| variables(&it.value)).chain(used_by(selector)).collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn used_by(expression: &InlineExpression<&str>) -> Variables {
    match expression {
        InlineExpression::VariableReference { id } => [id.name.to_owned()].into(),
        InlineExpression::FunctionReference { arguments, .. } => {
            arguments.positional.iter().flat_map(used_by).collect()
        }
        _ => Variables::new(),
    }
}

fn compare(tag: &str, translation: &Messages, english: &Messages) {
    for id in translation.keys().filter(|id| !english.contains_key(*id)) {
        refuse(tag, format_args!("{id} is not in English"));
    }
    for (id, texts) in english {
        match translation.get(id) {
            None => refuse(tag, format_args!("{id} is missing")),
            Some(theirs) if !theirs.keys().eq(texts.keys()) => {
                refuse(tag, format_args!("{id} needs these texts: {:?}", texts.keys()));
            }
            // A language with no plurals may leave out a number that English only selects by.
            Some(theirs) if !theirs.values().zip(texts.values()).all(|(a, b)| a.is_subset(b)) => {
                refuse(tag, format_args!("{id} has a variable that English lacks"));
            }
            Some(_) => {}
        }
    }
}

/// An array of each language's tag and source, English first.
fn write_languages(path: &Path, sources: &BTreeMap<String, String>) -> std::io::Result<()> {
    let mut languages: Vec<_> = sources.iter().collect();
    languages.sort_by_key(|(tag, _)| *tag != ENGLISH);
    fs::write(path, format!("{languages:?}"))
}

/// A struct for each text with a field for each variable, so that a wrong `say!` does not compile.
fn write_signatures(path: &Path, english: &Messages) -> Result<(), Box<dyn Error>> {
    let mut code = String::new();
    for (id, texts) in english {
        write!(code, "pub mod {id} {{")?;
        for (text, variables) in texts {
            let fields: String = variables.iter().map(|name| format!("pub {name}: (),")).collect();
            write!(code, "pub struct {text} {{ {fields} }}")?;
        }
        writeln!(code, "}}")?;
    }
    Ok(fs::write(path, code)?)
}
