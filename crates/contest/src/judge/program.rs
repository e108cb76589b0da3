//! Runs the program under test, and leaves nothing of it running.

use super::usage;
use crate::{Ending, Run};
use cubewright_core::messages::say;
use cubewright_core::{Budget, printable};
use process_wrap::std::{ChildWrapper, CommandWrap};
#[cfg(unix)]
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

/// Far more than any right answer, and than most debugging output.
const MOST_OUTPUT: u64 = 8 << 20;
const MOST_DIAGNOSTICS: u64 = 256 << 20;
/// A program is stopped here, far over any judge's limit, before it takes the machine's memory.
const MOST_MEGABYTES: u64 = 1536;
const KEPT: u64 = 64 << 10;
/// A program that sleeps or waits is stopped once this many timeouts have passed on the clock.
const CLOCK_GUARD: u32 = 4;

/// As much as Java gets on the judge. Native programs there may use all their memory.
#[cfg(unix)]
const STACK: u64 = 512 << 20;

/// A program with its arguments, and where it runs.
#[derive(Debug, Default)]
pub struct Launch {
    pub words: Vec<OsString>,
    pub folder: Option<PathBuf>,
    pub variables: Vec<(&'static str, &'static str)>,
}

impl Launch {
    pub fn command(&self) -> Command {
        // Windows finds only `.exe` files by itself, and some compilers are started by a `.bat`.
        let mut command = Command::new(&self.words[0]);
        if cfg!(windows)
            && let Ok(found) = which::which(&self.words[0])
        {
            command = Command::new(found);
        }
        command.args(&self.words[1..]).envs(self.variables.iter().copied());
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        command
    }
}

pub struct Runner<'a> {
    timeout: Duration,
    budget: &'a Budget,
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux can"))]
    adopts_orphans: bool,
    /// Programs inherit this process's limit, so that is raised for as long as they run.
    #[cfg(unix)]
    own_stack: Rlimit,
}

#[cfg(unix)]
impl Drop for Runner<'_> {
    fn drop(&mut self) {
        let _ = setrlimit(Resource::Stack, self.own_stack);
    }
}

impl<'a> Runner<'a> {
    pub fn new(timeout: Duration, budget: &'a Budget, adopts_orphans: bool) -> Runner<'a> {
        #[cfg(unix)]
        let own_stack = getrlimit(Resource::Stack);
        #[cfg(unix)]
        if own_stack.current.is_some_and(|bytes| bytes < STACK) {
            let current = Some(own_stack.maximum.map_or(STACK, |most| most.min(STACK)));
            let _ = setrlimit(Resource::Stack, Rlimit { current, ..own_stack });
        }
        // Descendants that leave the group then become our children, where they can be found.
        #[cfg(target_os = "linux")]
        if adopts_orphans {
            let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        }
        Runner {
            timeout,
            budget,
            adopts_orphans,
            #[cfg(unix)]
            own_stack,
        }
    }

    /// Runs the inputs at the same time. `None` if the budget runs out.
    pub fn run_all(&self, launch: &Launch, inputs: &[String]) -> io::Result<Option<Vec<Run>>> {
        let runs: io::Result<_> = std::thread::scope(|scope| {
            let others: Vec<_> =
                inputs[1..].iter().map(|input| scope.spawn(|| self.run(launch, input))).collect();
            let others = others.into_iter().map(|thread| thread.join().expect("a run does not panic"));
            std::iter::once(self.run(launch, &inputs[0])).chain(others).collect()
        });
        // This would take any child, so it waits until no run has one.
        #[cfg(target_os = "linux")]
        if self.adopts_orphans {
            kill_adopted();
        }
        let name = launch.words[0].to_string_lossy();
        runs.map_err(|error| {
            io::Error::new(error.kind(), say!("program-cannot-run", name = printable(&name), error))
        })
    }

    /// Files stand in for pipes, so that nothing blocks however the program treats them.
    fn run(&self, launch: &Launch, input: &str) -> io::Result<Option<Run>> {
        let [mut stdin, stdout, stderr] =
            [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = launch.command();
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let mut running = Running::start(command)?;
        let started = Instant::now();
        let (mut megabytes, mut looked) = (0, started);
        let cut_short = loop {
            let has_ended = running.has_ended()?;
            if !has_ended && looked.elapsed() >= usage::BETWEEN_LOOKS {
                megabytes = megabytes.max(usage::megabytes(running.0.id()).unwrap_or(0));
                looked = Instant::now();
            }
            let is_late = started.elapsed() > self.timeout
                && (started.elapsed() / CLOCK_GUARD > self.timeout
                    || usage::time_so_far(running.0.id()).is_none_or(|used| used > self.timeout));
            let printed = stdout.metadata()?.len();
            if self.budget.is_spent() {
                return Ok(None);
            } else if printed > MOST_OUTPUT || stderr.metadata()?.len() > MOST_DIAGNOSTICS {
                break Some(Ending::EndlessOutput);
            } else if has_ended {
                break None;
            } else if megabytes > MOST_MEGABYTES {
                break Some(Ending::OutOfMemory);
            } else if is_late {
                // A slow writer that has already printed far too much is looping, not computing.
                break Some(if printed > KEPT { Ending::EndlessOutput } else { Ending::TimedOut });
            }
            std::thread::sleep((started.elapsed() / 8).min(Duration::from_millis(5)));
        };
        let time = usage::time_in_all(running.0.id()).unwrap_or(started.elapsed());
        let ending = match cut_short {
            Some(ending) => ending,
            None => match running.0.inner_mut().wait()? {
                status if status.success() => Ending::Finished,
                status => Ending::Crashed(status.to_string()),
            },
        };
        drop(running);
        let tail = stderr.metadata()?.len().saturating_sub(KEPT);
        let run = Run::new(ending, text_from(stdout, 0, MOST_OUTPUT)?, text_from(stderr, tail, KEPT)?);
        Ok(Some(Run { megabytes, ..run.taking(time) }))
    }
}

fn text_from(mut file: File, start: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(io::SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Kills the program and what it started when dropped.
struct Running(Box<dyn ChildWrapper>);

impl Running {
    fn start(command: Command) -> io::Result<Running> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Running)
    }

    /// It is not reaped, so that its processor time can still be read.
    #[cfg(target_os = "linux")]
    fn has_ended(&mut self) -> io::Result<bool> {
        use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let process = Pid::from_raw(self.0.id() as i32).expect("a child's number is positive");
        Ok(waitid(WaitId::Pid(process), peek)?.is_some())
    }

    #[cfg(not(target_os = "linux"))]
    fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.0.inner_mut().try_wait()?.is_some())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // These fail only if there is nothing left to kill.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().start_kill();
        let _ = self.0.inner_mut().wait();
    }
}

#[cfg(target_os = "linux")]
fn kill_adopted() {
    use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, wait};
    let parent_of = |pid: Pid| {
        let status = std::fs::read_to_string(format!("/proc/{}/status", pid.as_raw_nonzero())).ok()?;
        Pid::from_raw(status.lines().find_map(|line| line.strip_prefix("PPid:"))?.trim().parse().ok()?)
    };
    // Waiting fails once we have no children. The deadline is for one that we may not kill.
    let deadline = Instant::now() + Duration::from_secs(2);
    while let Ok(reaped) = wait(WaitOptions::NOHANG)
        && Instant::now() < deadline
    {
        if reaped.is_some() {
            continue;
        }
        let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        for pid in processes.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)) {
            if parent_of(pid) == Some(getpid()) {
                let _ = kill_process(pid, Signal::KILL);
            }
        }
    }
}
