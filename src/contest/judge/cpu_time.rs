//! Processor time, which a busy machine does not stretch. `None` where the system does not tell it.

use std::time::Duration;

/// Linux counts in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

/// On Linux, a process's time with that of the children that it has waited for. It is known until the process is reaped.
pub fn in_all(process: u32) -> Option<Duration> {
    let status =
        cfg!(target_os = "linux").then(|| std::fs::read_to_string(format!("/proc/{process}/stat")))?.ok()?;
    // The name comes second, in brackets, and may hold anything.
    let mut ticks =
        status.rsplit_once(')')?.1.split_whitespace().skip(11).map(|field| field.parse::<u32>().ok());
    let mut user_and_system = || Some(TICK * (ticks.next()?? + ticks.next()??));
    Some(user_and_system()? + user_and_system()?)
}

#[cfg(not(windows))]
pub use in_all as so_far;

/// The time of a running process and its descendants, since `java` and `py` only launch the program.
#[cfg(windows)]
pub fn so_far(process: u32) -> Option<Duration> {
    use sysinfo::{Pid, Process, ProcessRefreshKind, RefreshKind, System};
    let wanted = RefreshKind::nothing().with_processes(ProcessRefreshKind::nothing().with_cpu());
    let system = System::new_with_specifics(wanted);
    let parent = |child: &Pid| system.process(*child)?.parent();
    let root = system.process(Pid::from_u32(process))?;
    // Windows uses a number again, so a process may seem to descend from a younger one, or from itself.
    let descends = |other: &&Process| {
        let mut line = std::iter::successors(Some(other.pid()), parent).take(system.processes().len());
        other.start_time() >= root.start_time() && line.any(|elder| elder == root.pid())
    };
    Some(Duration::from_millis(
        system.processes().values().filter(descends).map(Process::accumulated_cpu_time).sum(),
    ))
}
