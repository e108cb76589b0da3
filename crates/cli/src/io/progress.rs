//! A line on the terminal that shows how a long search is doing.

use cubewright_core::Progress;
use cubewright_core::messages::say;
use indicatif::{ProgressBar, ProgressStyle};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const QUIET_AT_FIRST: Duration = Duration::from_secs(1);
const BETWEEN_UPDATES: Duration = Duration::from_millis(100);

struct State {
    started: Instant,
    next_update: Instant,
    bar: Option<ProgressBar>,
}

pub struct Display(Mutex<State>);

impl Display {
    pub fn new() -> Display {
        Display(Mutex::new(State {
            started: Instant::now(),
            next_update: Instant::now() + QUIET_AT_FIRST,
            bar: None,
        }))
    }

    pub fn update(&self, progress: &Progress) {
        let Ok(mut state) = self.0.try_lock() else { return };
        let now = Instant::now();
        if now < state.next_update {
            return;
        }
        state.next_update = now + BETWEEN_UPDATES;
        let seconds = (now - state.started).as_secs_f64();
        let mut figures = vec![say!("progress-time", seconds, nodes = progress.nodes)];
        figures.extend(progress.bounds.map(|(lower, upper)| say!("progress-bounds", lower, upper)));
        figures.extend(progress.share.map(|share| say!("progress-share", percent = 100.0 * share)));
        let plain = || {
            ProgressStyle::with_template("{spinner} {wide_msg}").unwrap_or(ProgressStyle::default_spinner())
        };
        let bar = state.bar.get_or_insert_with(|| ProgressBar::new_spinner().with_style(plain()));
        bar.set_message(figures.join(", "));
        bar.tick();
    }

    /// Takes the line away and starts the clock again.
    pub fn clear(&self) {
        if let Ok(mut state) = self.0.lock() {
            if let Some(bar) = state.bar.take() {
                bar.finish_and_clear();
            }
            state.started = Instant::now();
            state.next_update = state.started + QUIET_AT_FIRST;
        }
    }
}
