"""Makes instances, and times programs on them."""

import re
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryFile

CUBEWRIGHT = "target/release/cubewright"
TOOLS = "target/release/examples/bench_tools"
FOLDER = Path("target/bench")
# A program is run again until this many seconds are spent, and the best time counts.
REPEAT_FOR = 1.0


@dataclass
class Run:
    answer: str
    seconds: float
    nodes: int | None
    # The time once the input is read, if the program reports it.
    solving: float

    def describe(self) -> str:
        return duration(self.seconds) + (f", {self.nodes:,} nodes" if self.nodes else "")


def duration(seconds: float) -> str:
    return f"{1000 * seconds:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def instance(name: str, seed: int) -> Path:
    FOLDER.mkdir(parents=True, exist_ok=True)
    path = FOLDER / f"{name} {seed}.in".replace(" ", "-")
    with path.open("wb") as file:
        subprocess.run([CUBEWRIGHT, "generate", *name.split(), "--seed", str(seed)], stdout=file, check=True)
    return path


def peer(name: str) -> list[str]:
    return [sys.executable, "bench/peers.py", name]


def is_timed_inside(command: list[str]) -> bool:
    return command[0] == sys.executable


def rival(source: str) -> list[str]:
    """A rival is built for this very processor, which cubewright is not."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    program = str(FOLDER / f"rival-{Path(source).stem}")
    compiler = ["cc"] if source.endswith(".c") else ["c++", "-std=c++17"]
    subprocess.run([*compiler, "-O3", "-march=native", "-o", program, f"bench/rivals/{source}"], check=True)
    return [program]


def built_at(revision: str) -> str:
    """cubewright as it was at a git revision."""
    folder = FOLDER / f"at-{revision}"
    folder.mkdir(parents=True, exist_ok=True)
    archive = subprocess.run(["git", "archive", revision], stdout=PIPE, check=True).stdout
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    subprocess.run(["cargo", "build", "--quiet", "--locked", "--release"], cwd=folder, check=True)
    return str(folder / CUBEWRIGHT)


def run_once(command: list[str], path: Path, limit: float) -> Run | None:
    # A timer, because `subprocess`'s own timeout polls, which adds as much as a quick program takes.
    timer = threading.Timer(limit, lambda: process.kill())
    timer.start()
    try:
        # The answer goes to a file, since Python reads a pipe more slowly than a batch fills it.
        with path.open("rb") as file, TemporaryFile("w+", encoding="utf-8") as output:
            started = time.perf_counter()
            process = subprocess.Popen(command, stdin=file, stdout=output, stderr=PIPE, text=True)
            _, remarks = process.communicate()
            seconds = time.perf_counter() - started
            output.seek(0)
            answer = output.read()
    finally:
        timer.cancel()
    if seconds >= limit:
        return None
    assert process.returncode == 0, f"{command} failed on {path}: {remarks}"
    reported = re.search(r"(\d+) nodes in ([\d.]+) s(?:, with ([\d.]+) s)?", remarks)
    if not reported:
        searched = re.search(r"(\d+) nodes", remarks)
        return Run(answer, seconds, int(searched[1]) if searched else None, seconds)
    solving = float(reported[2]) - float(reported[3] or 0)
    return Run(answer, solving if is_timed_inside(command) else seconds, int(reported[1]), solving)


def measure(command: list[str], path: Path, limit: float) -> Run | None:
    """The best of some runs of a whole process, or of a peer's solver alone. None if it takes over `limit`."""
    started = time.perf_counter()
    best = latest = run_once(command, path, limit)
    while best and latest and time.perf_counter() - started < REPEAT_FOR:
        latest = run_once(command, path, limit)
        if latest:
            best.seconds, best.solving = min(best.seconds, latest.seconds), min(best.solving, latest.solving)
    return best


def peak_megabytes(command: list[str], path: Path) -> str:
    """Measured by GNU time, since a child of Python starts with Python's own peak."""
    if not Path("/usr/bin/time").exists() or sys.platform != "linux":
        return "needs GNU time"
    with path.open("rb") as file:
        ran = subprocess.run(
            ["/usr/bin/time", "-f", "%M", *command], stdin=file, capture_output=True, check=True
        )
    return f"{int(ran.stderr.split()[-1]) / 1024:.0f} MB"
