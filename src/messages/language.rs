use std::sync::atomic::{AtomicUsize, Ordering};

/// The language of sentences: errors, warnings, explanations and captions. Bare answers and JSON do not change.
///
/// ```
/// use cubewright::{Language, read};
///
/// Language::Korean.make_current();
/// assert_eq!(read::tower("").unwrap_err().cause(), "입력이 비어 있습니다: 큐브가 없습니다");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `ko`.
    Korean,
}

static CURRENT: AtomicUsize = AtomicUsize::new(Language::English as usize);

impl Language {
    /// Every language.
    pub const ALL: &[Language] = &[Language::English, Language::Korean];

    /// Its two-letter code.
    pub fn name(self) -> &'static str {
        ["en", "ko"][self as usize]
    }

    /// The language of a locale such as `ko_KR.UTF-8` or `ko-KR`, or English if there are no messages in it.
    pub fn of_locale(locale: &str) -> Language {
        locale.split(['_', '-', '.']).next().and_then(|code| code.parse().ok()).unwrap_or_default()
    }

    /// The language that sentences are made in now. It starts as English.
    pub fn current() -> Language {
        Language::ALL[CURRENT.load(Ordering::Relaxed)]
    }

    /// Sets the language for the whole process. An answer, an error or a warning takes its language when it is shown.
    pub fn make_current(self) {
        CURRENT.store(self as usize, Ordering::Relaxed);
    }
}

crate::names::named_as_text!(Language, crate::messages::Phrase("choices-language"));
