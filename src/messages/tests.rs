//! Holds the message files to each other and to the code.

use super::Language;
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

fn text_under(folder: &Path) -> String {
    let text = |path: std::path::PathBuf| match path.is_dir() {
        true => text_under(&path),
        false => std::fs::read_to_string(path).unwrap(),
    };
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| !path.ends_with("tests.rs")).map(text).collect()
}

fn project_text(folder: &str) -> String {
    text_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
}

/// Each message's text, by its key.
fn messages(language: Language) -> BTreeMap<String, String> {
    let source = project_text(&format!("messages/{language}"));
    fluent_bundle::FluentResource::try_new(source.clone()).map_err(|(_, faults)| faults).unwrap();
    let mut messages = BTreeMap::new();
    for found in Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n+ .*)*)").unwrap().captures_iter(&source) {
        assert!(messages.insert(found[1].into(), found[2].into()).is_none(), "{} is there twice", &found[1]);
    }
    messages
}

fn values(text: &str) -> BTreeSet<String> {
    Regex::new(r"\{ \$(\w+) \}").unwrap().captures_iter(text).map(|found| found[1].into()).collect()
}

#[test]
fn every_message_is_in_every_language_with_the_same_values() {
    let english = messages(Language::English);
    for &language in Language::ALL {
        let other = messages(language);
        let lacking = |a: &BTreeMap<_, _>, b: &BTreeMap<_, _>| -> Vec<String> {
            a.keys().filter(|key| !b.contains_key(*key)).cloned().collect()
        };
        assert_eq!([lacking(&english, &other), lacking(&other, &english)].concat(), [""; 0], "{language}");
        for (key, text) in &english {
            assert_eq!(values(text), values(&other[key]), "{key} in {language}");
        }
    }
}

#[test]
fn no_korean_message_is_left_in_english() {
    let two_words = Regex::new("[a-z]{2} [a-z]{2}").unwrap();
    for (key, text) in messages(Language::Korean) {
        assert!(text.contains(|c| ('가'..='힣').contains(&c)) || !two_words.is_match(&text), "{key}");
    }
}

/// The names in `name, other = any(expression, at, all))`, up to the bracket that closes the call.
fn names_in_call(arguments: &str) -> BTreeSet<String> {
    let mut outermost = String::new();
    let (mut depth, mut is_quoted) = (0, false);
    for c in arguments.chars() {
        match c {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ if depth == 0 => outermost.push(c),
            _ => {}
        }
    }
    outermost.split(',').filter_map(|argument| argument.split_whitespace().next()).map(Into::into).collect()
}

#[test]
fn the_code_uses_each_message_and_gives_its_values() {
    let (english, code) = (messages(Language::English), project_text("src"));
    let mut unused: BTreeSet<&str> = english.keys().map(String::as_str).collect();
    for found in Regex::new(r#"(say!|Phrase|Noun)\(\s*"([\w-]+)""#).unwrap().captures_iter(&code) {
        let key = &found[2];
        let text = english.get(key).unwrap_or_else(|| panic!("no message is called {key}"));
        let given = match &found[1] {
            "Noun" => BTreeSet::from(["number".into()]),
            _ => names_in_call(&code[found.get(0).unwrap().end()..]),
        };
        assert_eq!(values(text), given, "{key}");
        unused.remove(key);
    }
    assert_eq!(unused, BTreeSet::new());
}

#[test]
fn a_locale_names_its_language() {
    let languages = ["ko_KR.UTF-8", "ko-KR", "ko", "kok_IN", "C", "fr_FR", ""].map(Language::of_locale);
    assert_eq!(languages.map(Language::name), ["ko", "ko", "ko", "en", "en", "en", "en"]);
}
