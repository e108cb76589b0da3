//! What a process uses: its memory, and its processor time, which a busy machine does not stretch. `None` where the
//! system does not tell it.

use std::time::Duration;

/// Linux counts in hundredths of a second.
const TICK: Duration = Duration::from_millis(10);

/// On Linux, a process's time with that of the children that it has waited for. It is known until the process is reaped.
pub fn time_in_all(process: u32) -> Option<Duration> {
    if !cfg!(target_os = "linux") {
        return None;
    }
    let status = std::fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    // The name comes second, in brackets, and may hold anything.
    let (_, fields) = status.rsplit_once(')')?;
    // These four are its own time as a user and in the system, and then its children's.
    let mut ticks = 0;
    for field in fields.split_whitespace().skip(11).take(4) {
        ticks += field.parse::<u32>().ok()?;
    }
    Some(TICK * ticks)
}

#[cfg(not(windows))]
pub use time_in_all as time_so_far;

/// How long to wait before memory is looked at again. Only Linux tells it cheaply, and keeps the peak.
pub const BETWEEN_LOOKS: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 4 } else { 25 });

/// The most that a running process or any of its descendants has held.
#[cfg(target_os = "linux")]
pub fn megabytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let own = peak.trim().trim_end_matches(" kB").parse::<u64>().ok()? >> 10;
    let children =
        std::fs::read_to_string(format!("/proc/{process}/task/{process}/children")).unwrap_or_default();
    children.split_whitespace().filter_map(|child| megabytes(child.parse().ok()?)).chain([own]).max()
}

/// What a running process holds.
#[cfg(all(unix, not(target_os = "linux")))]
pub fn megabytes(process: u32) -> Option<u64> {
    let listed =
        std::process::Command::new("ps").args(["-o", "rss=", "-p", &process.to_string()]).output().ok()?;
    Some(String::from_utf8_lossy(&listed.stdout).trim().parse::<u64>().ok()? >> 10)
}

/// The most that a running process or any of its descendants holds.
#[cfg(windows)]
pub fn megabytes(process: u32) -> Option<u64> {
    of_descendants(process, sysinfo::Process::memory)?.into_iter().max().map(|bytes| bytes >> 20)
}

#[cfg(windows)]
pub fn time_so_far(process: u32) -> Option<Duration> {
    Some(Duration::from_millis(
        of_descendants(process, sysinfo::Process::accumulated_cpu_time)?.into_iter().sum(),
    ))
}

/// A figure of a running process and of each descendant, since `java` and `py` only launch the program.
#[cfg(windows)]
fn of_descendants(process: u32, figure: fn(&sysinfo::Process) -> u64) -> Option<Vec<u64>> {
    use sysinfo::{Pid, Process, ProcessRefreshKind, RefreshKind, System};
    let wanted =
        RefreshKind::nothing().with_processes(ProcessRefreshKind::nothing().with_cpu().with_memory());
    let system = System::new_with_specifics(wanted);
    let parent = |child: &Pid| system.process(*child)?.parent();
    let root = system.process(Pid::from_u32(process))?;
    // Windows uses a number again, so a process may seem to descend from a younger one, or from itself.
    let descends = |other: &&Process| {
        let mut line = std::iter::successors(Some(other.pid()), parent).take(system.processes().len());
        other.start_time() >= root.start_time() && line.any(|elder| elder == root.pid())
    };
    Some(system.processes().values().filter(descends).map(figure).collect())
}
