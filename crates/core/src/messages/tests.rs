//! Holds the message files to each other and to the code.

use super::Language;
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

fn text_under(folder: &Path) -> String {
    let text = |path: std::path::PathBuf| {
        if path.is_dir() { text_under(&path) } else { std::fs::read_to_string(path).unwrap() }
    };
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let is_source = |path: &Path| {
        path.extension().is_none_or(|kind| ["ftl", "py", "rs"].iter().any(|ours| kind == *ours))
    };
    paths
        .filter(|path| {
            is_source(path)
                && !path.ends_with("tests.rs")
                && !path.ends_with("tests")
                && !path.ends_with("core/messages")
        })
        .map(text)
        .collect()
}

fn project_text(folder: &str) -> String {
    text_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
}

/// Each message's text and the comment above it, by its key.
fn commented(language: Language) -> BTreeMap<String, (String, String)> {
    let source = project_text(&format!("messages/{language}"));
    fluent_bundle::FluentResource::try_new(source.clone()).map_err(|(_, faults)| faults).unwrap();
    let mut messages = BTreeMap::new();
    let message = Regex::new(r"(?m)((?:^# .*\n)*)^([a-z][\w-]*) =(.*(?:\n+ .*)*)").unwrap();
    for found in message.captures_iter(&source) {
        let earlier = messages.insert(found[2].into(), (found[3].into(), found[1].into()));
        assert!(earlier.is_none(), "{} is there twice", &found[2]);
    }
    messages
}

fn messages(language: Language) -> BTreeMap<String, String> {
    commented(language).into_iter().map(|(key, (text, _))| (key, text)).collect()
}

/// The values that a text takes. The message `n-cubes` takes `$cubes`, and so on.
fn values(text: &str) -> BTreeSet<String> {
    static VALUE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?:\$|\{ n-)(\w+)").unwrap());
    VALUE.captures_iter(text).map(|found| found[1].into()).collect()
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
fn a_comment_explains_each_value() {
    for (key, (text, comment)) in commented(Language::English) {
        assert_eq!(values(&comment), values(&text), "{key}");
    }
}

#[test]
fn numbers_choose_their_plural_and_keep_every_digit() {
    let said = [0, 1, 1234, u64::MAX].map(|cubes| super::say!("n-cubes", cubes));
    assert_eq!(said, ["0 cubes", "1 cube", "1,234 cubes", "18,446,744,073,709,551,615 cubes"]);
}

#[test]
fn a_message_keeps_each_language_through_serde() {
    let message = super::message!("at-cube", number = 2, message = super::Phrase("label-empty"));
    let copy: super::Message = serde_json::from_str(&serde_json::to_string(&message).unwrap()).unwrap();
    assert_eq!(copy.text_in(Language::English), "cube 2: a label is empty");
    assert_eq!(copy.text_in(Language::Korean), "큐브 2: 빈 라벨이 있습니다");
}

#[test]
fn no_korean_message_is_left_in_english() {
    let two_words = Regex::new("[a-z]{2} [a-z]{2}").unwrap();
    for (key, text) in messages(Language::Korean) {
        assert!(text.contains(|c| ('가'..='힣').contains(&c)) || !two_words.is_match(&text), "{key}");
    }
}

/// A particle depends on the sound before it, which a label or a number does not tell.
#[test]
fn no_korean_message_leaves_a_particle_open() {
    let both_forms =
        Regex::new(r"\([이가을를은는와과으]\)|\$(label|title|name|number|word|text) \}[이가을를은는와과] ")
            .unwrap();
    for (key, text) in messages(Language::Korean) {
        assert!(!both_forms.is_match(&text), "{key}");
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
    let names =
        outermost.split(',').filter_map(|argument| argument.split('=').next()?.split_whitespace().next());
    names.map(Into::into).collect()
}

#[test]
fn the_code_uses_each_message_and_gives_its_values() {
    let (english, code) = (
        messages(Language::English),
        ["..", "../../python/src", "../../python/cubewright"].map(project_text).concat(),
    );
    let mut unused: BTreeSet<&str> = english.keys().map(String::as_str).collect();
    for found in Regex::new(r#"(?:say!?|message!|Phrase)\(\s*"([\w-]+)""#).unwrap().captures_iter(&code) {
        let key = &found[1];
        let text = english.get(key).unwrap_or_else(|| panic!("no message is called {key}"));
        assert_eq!(values(text), names_in_call(&code[found.get(0).unwrap().end()..]), "{key}");
        unused.remove(key);
    }
    unused.retain(|key| !english.values().any(|text| text.contains(&format!("{{ {key} }}"))));
    assert_eq!(unused, BTreeSet::new());
}

#[test]
fn a_locale_names_its_language() {
    let languages = ["ko_KR.UTF-8", "ko-KR", "ko", "kok_IN", "C", "fr_FR", ""].map(Language::of_locale);
    assert_eq!(languages.map(Language::name), ["ko", "ko", "ko", "en", "en", "en", "en"]);
}
