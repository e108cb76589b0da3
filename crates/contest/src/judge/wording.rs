//! What the words of a contestant's source show, before it is built.

use crate::run::Suspicion;

/// What has `long` in its name or its type, with the same for `long long`.
const WIDER: [(&str, &str); 10] = [
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("atol", "atoll"),
    ("labs", "llabs"),
    ("lround", "llround"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
];

fn code(text: &str) -> impl Iterator<Item = &str> {
    let is_comment = |line: &&str| ["//", "/*", "*", "# "].iter().any(|mark| line.starts_with(mark));
    text.lines().map(str::trim).filter(move |line| !is_comment(line))
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

fn words(text: &str) -> Vec<&str> {
    code(text).flat_map(|line| line.split(|c| !is_in_word(c))).filter(|word| !word.is_empty()).collect()
}

/// Whether it is a class for TopCoder, which calls a method where other judges run a program.
pub fn is_method_alone(text: &str) -> bool {
    let readers = ["cin", "scanf", "Scanner", "BufferedReader", "input", "stdin", "ReadLine"];
    let words = words(text);
    words.contains(&"CubeOfDice")
        && !words.iter().any(|word| readers.contains(word))
        && !text.contains("System.in")
}

/// What may make a judge fail the source that it saves as `file`, whatever that computes.
pub fn suspicion(text: &str, file: &str) -> Option<Suspicion> {
    let has = |line: &str, parts: &[&str]| parts.iter().any(|part| line.contains(part));
    let opens_a_file = |line: &str| {
        has(line, &["open", "Open", "File", "fstream", "Reader"]) && has(line, &[".txt", ".in\"", ".in'"])
    };
    let redirects = |line: &str| {
        has(line, &["freopen(", "System.setIn("])
            || (opens_a_file(line) && has(line, &["stdin =", "stdin=", "SetIn("]))
    };
    if file == "Main.java" && code(text).any(|line| line.starts_with("package ")) {
        Some(Suspicion::PackageLine)
    } else if file == "Main.java" && !words(text).windows(2).any(|two| two == ["class", "Main"]) {
        Some(Suspicion::MainClass)
    } else if code(text).any(redirects) {
        Some(Suspicion::Redirects)
    } else {
        code(text).any(opens_a_file).then_some(Suspicion::ReadsFile)
    }
}

/// C or C++ with `long long` wherever it has `long`, on the same lines.
pub fn with_wide_long(text: &str) -> String {
    let chars = Vec::from_iter(text.chars());
    let pieces =
        Vec::from_iter(chars.chunk_by(|&a, &b| is_in_word(a) == is_in_word(b)).map(String::from_iter));
    let is_of_type = |word: Option<usize>, gap: usize| {
        let word = word.and_then(|index| pieces.get(index));
        word.is_some_and(|word| ["long", "double"].contains(&&**word) && pieces[gap].trim().is_empty())
    };
    let mut widened = String::new();
    for (index, piece) in pieces.iter().enumerate() {
        // A format such as `%ld` or `%12lu`, or a number such as `5L`.
        let (digits, letters) =
            piece.split_at(piece.find(|c: char| !c.is_ascii_digit()).unwrap_or(piece.len()));
        let is_format = (widened.ends_with('%') || widened.ends_with("%-"))
            && ["ld", "li", "lu"].iter().any(|kind| letters.starts_with(kind));
        let is_quoted = || widened.rsplit('\n').next().is_some_and(|line| line.matches('"').count() % 2 == 1);
        if piece == "long"
            && !is_of_type(index.checked_sub(2), index.saturating_sub(1))
            && !is_of_type(Some(index + 2), index + 1)
        {
            widened += "long long";
        } else if is_format && is_quoted() {
            widened += &format!("{digits}l{letters}");
        } else if !digits.is_empty()
            && !widened.ends_with('.')
            && ["l", "ul"].contains(&&*letters.to_lowercase())
        {
            widened += &format!("{piece}{}", &letters[letters.len() - 1..]);
        } else {
            widened +=
                WIDER.iter().find(|(narrow, _)| narrow == piece).map_or(piece.as_str(), |(_, wide)| wide);
        }
    }
    widened
}

#[cfg(test)]
#[test]
fn only_long_by_itself_is_widened() {
    let narrow = r#"unsigned long int n = 5L * (long)atol(s) % 7ul; printf("%ld %3lu", n%ld, LONG_MAX);"#;
    let wide = r#"unsigned long long int n = 5LL * (long long)atoll(s) % 7ull; printf("%lld %3llu", n%ld, LLONG_MAX);"#;
    assert_eq!(with_wide_long(narrow), wide);
    let kept = r#"long long n = 5LL; long double x = 1.0L; int along; scanf("%lld %lf", &n, &y);"#;
    assert_eq!(with_wide_long(kept), kept);
}
