//! How a slow program's time grows.

use super::case::Case;
use super::run::Program;
use cubewright_core::messages::{Phrase, say};
use std::time::Duration;

/// A run this much longer than the first shows the growth well enough.
const LONG_ENOUGH: Duration = Duration::from_millis(700);
/// Less than this beyond the program's start-up is noise.
const LEAST_WORK: f64 = 0.04;
const MOST_SHOWN: usize = 5;

/// The power of the size that the time grows with, from the times at growing sizes.
fn power(times: &[(i64, f64)]) -> Option<u32> {
    let start_up = times.iter().map(|&(_, time)| time).min_by(f64::total_cmp)?;
    // Start-up varies by more than the shortest runs take, so only the longest few tell.
    let least_work = LEAST_WORK.max((times.last()?.1 - start_up) / 6.0);
    let mut telling = times.iter().filter(|&&(_, time)| time - start_up >= least_work);
    let (first, last) = (telling.next()?, telling.next_back()?);
    let slope = ((last.1 - start_up) / (first.1 - start_up)).ln() / (last.0 as f64 / first.0 as f64).ln();
    (slope >= 0.5).then_some(slope.round() as u32)
}

/// The judge's limit, and the program's times at growing sizes if they account for its time on the `slow` input.
pub fn account<C: Case, E>(program: &mut Program<E>, slow: &C) -> Result<String, E> {
    let limit = program.judging.allowance.seconds(C::JUDGES_SECONDS);
    let mut lines = vec![say!("slowness-limit", limit)];
    let mut times = Vec::new();
    for case in slow.growing() {
        let run = program.run(&case)?;
        if run.is_timeout() {
            break;
        }
        let Some(time) = run.time else { break };
        times.push((case.size(), time.as_secs_f64()));
        if time.as_secs_f64() - times[0].1 >= LONG_ENOUGH.as_secs_f64() {
            break;
        }
    }
    if let (Some(power @ 1..=3), Some(&(size, seconds))) = (power(&times), times.last())
        && 2.0 * seconds * (slow.size() as f64 / size as f64).powi(power as i32)
            >= program.timeout.as_secs_f64().min(limit as f64)
    {
        lines.push(Phrase("slowness-heading").into());
        for &(size, seconds) in &times[times.len().saturating_sub(MOST_SHOWN)..] {
            lines.push(format!("  {}", say!("slowness-time", seconds, measure = C::SIZE, size)));
        }
        lines.push(say!("slowness-growth", power = ["", "²", "³"][power as usize - 1]));
    }
    Ok(lines.join("\n"))
}

#[cfg(test)]
#[test]
fn growth_is_told_from_start_up() {
    for exponent in 1..=3 {
        let times: Vec<_> = [1, 444, 667, 1000].map(|n| (n, 0.3 + (n as f64 / 1000.0).powi(exponent))).into();
        assert_eq!(power(&times), Some(exponent as u32));
    }
    assert_eq!(power(&[(4, 0.05), (6, 0.1), (9, 0.06), (1000, 0.25), (1500, 0.5), (2250, 1.06)]), Some(2));
    assert_eq!(power(&[(1, 0.3), (10, 0.31), (100, 0.3)]), None);
}
