//! The languages, and which of them is current.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};

/// The language of sentences: errors, warnings, explanations and captions. Bare answers and JSON do not change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    /// `en`.
    #[default]
    English,
    /// `ko`.
    Korean,
}

static CURRENT: AtomicUsize = AtomicUsize::new(Language::English as usize);
thread_local!(static FOR_THIS_CALL: Cell<Option<Language>> = const { Cell::new(None) });

impl Language {
    /// Every language.
    pub const ALL: &[Language] = &[Language::English, Language::Korean];

    /// Its two-letter code.
    pub fn name(self) -> &'static str {
        ["en", "ko"][self as usize]
    }

    /// The language of a locale such as `ko_KR.UTF-8` or `ko-KR`, or English if there are no messages in it.
    pub fn of_locale(locale: &str) -> Language {
        let code = locale.split(['_', '-', '.']).next().unwrap_or_default();
        Language::ALL
            .iter()
            .copied()
            .find(|language| language.name().eq_ignore_ascii_case(code))
            .unwrap_or_default()
    }

    /// The language that sentences are made in now. It starts as English.
    pub fn current() -> Language {
        FOR_THIS_CALL.get().unwrap_or_else(|| Language::ALL[CURRENT.load(Ordering::Relaxed)])
    }

    /// Makes this the language for one call, on this thread alone.
    pub fn during<T>(self, call: impl FnOnce() -> T) -> T {
        /// Puts back what was there, even after a panic.
        struct Restore(Option<Language>);
        impl Drop for Restore {
            fn drop(&mut self) {
                FOR_THIS_CALL.set(self.0);
            }
        }
        let _restore = Restore(FOR_THIS_CALL.replace(Some(self)));
        call()
    }

    /// Sets the language for the whole process. An answer, an error or a warning takes its language when it is shown.
    pub fn make_current(self) {
        CURRENT.store(self as usize, Ordering::Relaxed);
    }
}
