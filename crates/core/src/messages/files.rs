//! The message files. Each is parsed when it is first needed, since parsing all would add half to a contest's run.

use super::language::Language;
use crate::text::grouped;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use foldhash::HashMap;
use std::sync::{Arc, OnceLock};

macro_rules! files_in {
    ($folder:literal) => {
        &[
            include_str!(concat!("../../messages/", $folder, "/words.ftl")),
            include_str!(concat!("../../messages/", $folder, "/input.ftl")),
            include_str!(concat!("../../messages/", $folder, "/jobs.ftl")),
            include_str!(concat!("../../messages/", $folder, "/questions.ftl")),
            // The playground's first download only reads.
            #[cfg(not(cubewright_editor))]
            include_str!(concat!("../../messages/", $folder, "/solvers.ftl")),
            #[cfg(not(cubewright_editor))]
            include_str!(concat!("../../messages/", $folder, "/report.ftl")),
            #[cfg(not(cubewright_editor))]
            include_str!(concat!("../../messages/", $folder, "/pictures.ftl")),
            #[cfg(not(cubewright_editor))]
            include_str!(concat!("../../messages/", $folder, "/verify.ftl")),
            #[cfg(feature = "contest")]
            include_str!(concat!("../../messages/", $folder, "/stress.ftl")),
            #[cfg(feature = "front")]
            include_str!(concat!("../../messages/", $folder, "/tool.ftl")),
            #[cfg(feature = "front")]
            include_str!(concat!("../../messages/", $folder, "/python.ftl")),
        ]
    };
}

/// By language. Each file may refer to the messages of the first.
const SOURCES: [&[&str]; Language::ALL.len()] = [files_in!("en"), files_in!("ko")];

struct File {
    resource: Arc<FluentResource>,
    bundle: FluentBundle<Arc<FluentResource>>,
    /// Its keys, each with its text once it has been used as a phrase.
    phrases: HashMap<&'static str, OnceLock<String>>,
}

static PARSED: [[OnceLock<File>; SOURCES[0].len()]; SOURCES.len()] =
    [const { [const { OnceLock::new() }; SOURCES[0].len()] }; SOURCES.len()];

pub fn phrase(language: Language, key: &str) -> &'static str {
    holding(language, key).phrases[key].get_or_init(|| fill(language, key, []))
}

pub fn fill<'a>(
    language: Language,
    key: &str,
    values: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>,
) -> String {
    let bundle = &holding(language, key).bundle;
    let pattern =
        bundle.get_message(key).and_then(|message| message.value()).expect("a test parses every file");
    let mut faults = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut faults);
    debug_assert!(faults.is_empty(), "{key}: {faults:?}");
    text.into_owned()
}

fn holding(language: Language, key: &str) -> &'static File {
    let mut parsed = PARSED[language as usize].iter().filter_map(OnceLock::get);
    parsed.find(|file| file.phrases.contains_key(key)).unwrap_or_else(|| {
        let has_key = |source: &&str| keys(source).any(|found| found == key);
        parse(language, SOURCES[language as usize].iter().position(has_key).expect("a test finds every key"))
    })
}

fn parse(language: Language, index: usize) -> &'static File {
    PARSED[language as usize][index].get_or_init(|| {
        let source = SOURCES[language as usize][index];
        let resource = Arc::new(FluentResource::try_new(source.into()).expect("a test parses every file"));
        let mut bundle = FluentBundle::new_concurrent(vec![language.name().parse().unwrap_or_default()]);
        // Marks of text direction around each value would show on terminals.
        bundle.set_use_isolating(false);
        bundle.add_function("GROUPED", with_commas).expect("the name is new");
        bundle.add_function("DECIMAL", with_places).expect("the name is new");
        if index > 0 {
            bundle.add_resource_overriding(parse(language, 0).resource.clone());
        }
        bundle.add_resource_overriding(resource.clone());
        File { resource, bundle, phrases: keys(source).map(|key| (key, OnceLock::new())).collect() }
    })
}

fn keys(source: &str) -> impl Iterator<Item = &str> {
    source
        .lines()
        .filter(|line| !line.starts_with([' ', '#']))
        .filter_map(|line| Some(line.split_once(' ')?.0))
}

/// `GROUPED($number)`: with commas between its thousands.
fn with_commas<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    match values {
        [FluentValue::Number(number)] => grouped(number.value).into(),
        [FluentValue::String(digits)] => grouped(digits).into(),
        _ => FluentValue::Error,
    }
}

/// `DECIMAL($number, places: 2)`: with so many digits after the point.
fn with_places<'a>(values: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    match (values, options.get("places")) {
        ([FluentValue::Number(number)], Some(FluentValue::Number(places))) => {
            format!("{:.*}", places.value as usize, number.value).into()
        }
        _ => FluentValue::Error,
    }
}
