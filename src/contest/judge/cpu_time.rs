//! Processor time, which a busy machine does not stretch. Only Linux tells it without unsafe code.

use std::time::Duration;

/// Linux counts in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

/// A process's time, with that of the children that it has waited for. It is known until the process is reaped.
pub fn of(process: u32) -> Option<Duration> {
    let status = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    // The name comes second, in brackets, and may hold anything.
    let mut ticks =
        status.rsplit_once(')')?.1.split_whitespace().skip(11).map(|field| field.parse::<u32>().ok());
    let mut user_and_system = || Some(TICK * (ticks.next()?? + ticks.next()??));
    Some(user_and_system()? + user_and_system()?)
}
