use std::sync::atomic::{AtomicUsize, Ordering};

/// The language of sentences: errors, warnings, explanations and captions. Answers and JSON keys do not change.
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

macro_rules! files_in {
    ($folder:literal) => {
        &[
            include_str!(concat!("../../messages/", $folder, "/words.ftl")),
            include_str!(concat!("../../messages/", $folder, "/input.ftl")),
            include_str!(concat!("../../messages/", $folder, "/jobs.ftl")),
            include_str!(concat!("../../messages/", $folder, "/report.ftl")),
            include_str!(concat!("../../messages/", $folder, "/pictures.ftl")),
            include_str!(concat!("../../messages/", $folder, "/verify.ftl")),
            #[cfg(feature = "contest")]
            include_str!(concat!("../../messages/", $folder, "/stress.ftl")),
            #[cfg(feature = "cli")]
            include_str!(concat!("../../messages/", $folder, "/tool.ftl")),
        ]
    };
}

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

    /// Sets the language for the whole process. Sentences that are already made keep theirs.
    pub fn make_current(self) {
        CURRENT.store(self as usize, Ordering::Relaxed);
    }

    pub(super) fn files(self) -> &'static [&'static str] {
        match self {
            Language::English => files_in!("en"),
            Language::Korean => files_in!("ko"),
        }
    }
}

crate::text::named_as_text!(Language, crate::messages::Phrase("a-language"));
