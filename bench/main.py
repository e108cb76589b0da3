"""Runs cubewright beside its peers, checks that the answers agree, and prints Markdown tables."""

import argparse
import os
import platform
import re
import shlex
import subprocess
import sys
from collections.abc import Callable
from itertools import product
from pathlib import Path
from random import Random

import tabletop
from measure import (
    CUBEWRIGHT,
    FOLDER,
    TOOLS,
    Run,
    built_at,
    duration,
    instance,
    is_timed_inside,
    measure,
    peak_megabytes,
    peer,
    rival,
)

Commands = dict[str, list[str]]
EARLIER = "earlier build"
SEARCH = "its search"
OWN_COLUMNS = (SEARCH, "memory", "`views`")


def decided(answer: str) -> str:
    """General solvers only decide whether there is a tower."""
    return "unsolvable\n" if answer == "0\n" else "solvable\n"


def answers_in(results: str) -> list[str]:
    """Where several targets are as good, two builds may name different ones."""
    return re.findall(r'"answer":"(\d+)"', results)


class Bench:
    def __init__(self, options: argparse.Namespace) -> None:
        self.seed: int = options.seed
        self.limit: float = options.limit
        self.with_peers: bool = not options.no_peers
        self.earlier = built_at(options.against) if options.against else None
        self.rivals = {
            "repaint": shlex.split(options.rival_repaint),
            "tower": shlex.split(options.rival_tower),
            "arrange": shlex.split(options.rival_arrange),
        }
        self.columns: list[str] = []
        self.tower_times: dict[str, dict[int, float]] = {}

    def table(self, *columns: str) -> None:
        columns = tuple(column for column in columns if self.with_peers or column in OWN_COLUMNS)
        columns += (EARLIER,) if self.earlier else ()
        self.columns = list(columns)
        print(f"\n| instance | cubewright | {' | '.join(columns)} |\n|---|---|{'---|' * len(columns)}")

    def row(
        self, name: str, path: Path, arguments: str, peers: Commands, more: dict[str, str] | None = None
    ) -> dict[str, Run | None]:
        """A dash is no answer within the limit, and an empty cell is not run."""
        own = [CUBEWRIGHT, *arguments.split(), "--threads", "1", "--stats"]
        ours = measure(own, path, 5 * self.limit)
        assert ours, f"cubewright did not finish {name}"
        peers = (peers if self.with_peers else {}) | (
            {EARLIER: [self.earlier, *own[1:]]} if self.earlier else {}
        )
        runs = {title: measure(command, path, self.limit) for title, command in peers.items()}
        cells = {"memory": peak_megabytes(own, path) if "memory" in self.columns else ""} | (more or {})
        cells[SEARCH] = duration(ours.solving)
        for title, run in runs.items():
            # An obstacle's second line may name any one of the smallest.
            own_answer = ours.answer.split("\n")[0] + "\n" if arguments == "obstacle" else ours.answer
            agreeing = (own_answer, decided(ours.answer))
            if run and "--json" in arguments:
                assert answers_in(run.answer) == answers_in(ours.answer), f"{title} disagrees on {name}"
            elif run:
                assert run.answer.startswith(agreeing), f"{title} disagrees on {name}"
            like_for_like = ours.solving if is_timed_inside(peers[title]) else ours.seconds
            ratio = (run.seconds if run else self.limit) / like_for_like
            shown = f"{ratio:,.0f}×" if ratio >= 20 else f"{ratio:.{2 if ratio < 2 else 1}f}×"
            cells[title] = f"{run.describe()} ({shown})" if run else f"– (over {shown})"
        print(
            f"| `{name}` | {ours.describe()} | {' | '.join(cells.get(c, '') for c in self.columns)} |",
            flush=True,
        )
        return {"cubewright": ours, **runs}

    def named(self, name: str) -> Path:
        """A course puzzle, or else a generated one."""
        stored = Path(f"tests/cases/obstacles/{name}.in")
        return stored if stored.exists() else instance(name, self.seed)

    def generated(self, name: str, arguments: str, peers: Commands) -> dict[str, Run | None]:
        return self.row(name, instance(name, self.seed), arguments, peers)

    def contest(self) -> None:
        self.table("brute force", "memory")
        self.generated("repaint-judge 4000", "repaint", {"brute force": [TOOLS, "repaint-brute"]})
        self.generated("repaint-judge 1000000", "repaint", {})
        self.row(
            "repaint-judge 300000, --json", instance("repaint-judge 300000", self.seed), "repaint --json", {}
        )
        print("\n| instance | cubewright | an empty C program |\n|---|---|---|")
        for job in ("tower", "repaint", "block"):
            path = Path(f"samples/{job}.in")
            ours, idle = (
                measure(command, path, self.limit) for command in ([CUBEWRIGHT, job], rival("empty.c"))
            )
            assert ours and idle
            print(
                f"| `{path}` | {ours.describe()} | {idle.describe()} ({idle.seconds / ours.seconds:.2f}×) |"
            )

    def repaint(self) -> None:
        special = {"rival": self.rivals["repaint"] or rival("repaint.cpp")}
        self.table(SEARCH, "brute force", "CP-SAT", "toulbar2", "rival", "memory")
        general = {"CP-SAT": peer("repaint_cpsat"), "toulbar2": peer("repaint_toulbar2")}
        for sizes in ("6 6", "8 8"):
            self.generated(
                f"repaint-random {sizes}", "repaint", general | {"brute force": [TOOLS, "repaint-brute"]}
            )
        for sizes in ("20 8", "100 8"):
            self.generated(f"repaint-random {sizes}", "repaint", general)
        for name in (
            "random 300 40",
            "random 1000 24",
            "random 100000 8",
            "noisy 100000 50",
            "random 5000 30",
        ):
            self.generated(f"repaint-{name}", "repaint", special)
        for name in (
            "noisy 1000000 1000",
            "random 10000000 10",
            "random 15000 60",
            "distinct 100000",
            "distinct 1000000",
        ):
            self.generated(f"repaint-{name}", "repaint", {})

    def tower(self) -> None:
        peers = {
            name: peer(f"tower_{name.lower().replace('-', '')}")
            for name in ("CP-SAT", "CaDiCaL", "SCIP", "HiGHS")
        }
        peers["rival"] = self.rivals["tower"] or rival("tower.cpp")
        self.table(SEARCH, *peers)
        for cubes in range(20, 81, 10):
            runs = self.generated(f"tower-balanced {cubes}", "tower --count graph", peers)
            for title, run in runs.items():
                if run and title != EARLIER:
                    self.tower_times.setdefault(title, {})[cubes] = run.seconds
            if cubes in (50, 60):
                self.generated(f"tower-planted {cubes}", "tower --count graph", peers)
            peers = {title: command for title, command in peers.items() if runs.get(title)}

    def small(self) -> None:
        peers = {"rival": rival("small.cpp")}
        if platform.machine() in ("x86_64", "AMD64"):
            peers["tuned rival"] = rival("batch.cpp")
        self.table(*peers, "`views`")
        for name in ("planted 4", "planted 6", "balanced 8", "balanced 12"):
            path = instance(f"tower-{name} --puzzles 200000", self.seed)
            views = measure([CUBEWRIGHT, "tower", "--threads", "1"], path, self.limit)
            more = {"`views`": views.describe().split(",")[0] if views else "–"}
            self.row(f"tower-{name}", path, "tower --count graph", peers, more)

    def tabletop(self) -> None:
        programs = {"cubewright": CUBEWRIGHT} | ({EARLIER: self.earlier} if self.earlier else {})
        print(f"\n| answered in a second, of 20 | {' | '.join(programs)} |\n|---|{'---|' * len(programs)}")
        for kind, ask in tabletop.KINDS.items():
            random = Random(f"{kind} {self.seed}")
            questions = [ask(random) for _ in range(20)]
            counts = [
                sum(tabletop.is_answered(program, question, 1) for question in questions)
                for program in programs.values()
            ]
            print(f"| {kind} | {' | '.join(map(str, counts))} |", flush=True)

    def first(self) -> None:
        peers = {"CaDiCaL": peer("tower_cadical"), "SCIP": peer("tower_scip")}
        self.table(SEARCH, *peers)
        random = ("random 60 72", "random 120 146", "random 500 630")
        for name in ("typo 50", "short 46", "twins 38 39", "loops 54", *random, "loose 60 66"):
            self.generated(f"tower-{name}", "tower --first", peers)

    def many(self) -> None:
        self.table(SEARCH, "Ganak", "memory")
        for name in ("loops 54", "loose 26 31", "random 18 27"):
            self.generated(f"tower-{name}", "tower --count graph", {"Ganak": peer("tower_ganak")})

    def threads(self) -> None:
        print("\n| instance | command | one thread | all cores |\n|---|---|---|---|")
        for name, arguments in (
            ("repaint-judge 1000000", "repaint"),
            ("repaint-judge 300000", "repaint --json"),
            ("tower-balanced 4 --puzzles 1000000", "tower"),
            ("tower-balanced 8 --puzzles 300000", "tower"),
            ("tower-random 10 12 --puzzles 100000", "tower --first"),
            ("tower-balanced 40 --puzzles 1000", "tower"),
            ("repaint-random 10000 40", "repaint"),
            ("tower-planted 80", "tower"),
            ("tower-planted 80", "tower --all"),
            ("course-30-e", "obstacle"),
            ("tower-balanced 38", "obstacle"),
            ("tower-random 40 40", "obstacle"),
            ("tower-balanced 90", "tower"),
            ("tower-balanced 100", "tower"),
        ):
            path, command = self.named(name), [CUBEWRIGHT, *arguments.split()]
            one = measure([*command, "--threads", "1"], path, 5 * self.limit) if name[-3:] != "100" else None
            every = measure(command, path, 30 * self.limit)
            assert every and (one is None or one.answer == every.answer), name
            gain = f" ({one.seconds / every.seconds:.2f}×)" if one else ""
            cells = (f"`{name}`", f"`{arguments}`", one.describe() if one else "", every.describe() + gain)
            print(f"| {' | '.join(cells)} |", flush=True)

    def block(self) -> None:
        self.table(SEARCH, "OR-Tools min-cost flow", "memory")
        for sizes in ("10000 1000", "100000 1000", "100000 3", "1000000 1000"):
            self.generated(f"dice {sizes}", "block", {"OR-Tools min-cost flow": peer("block_flow")})
        self.table("flood fill", "memory")
        ones = FOLDER / "ones.in"
        ones.write_text("1 1 1 1 1 1\n")
        for name in ("bowl 256", "shape 256 10", "shape 256 50", "shape 256 67", "shape 256 90"):
            path = instance(name, self.seed)
            self.row(name, path, f"block {ones} --shape {path}", {"flood fill": [TOOLS, "flood-fill"]})

    def obstacle(self) -> None:
        peers = {
            "subsets, small first": [TOOLS, "subsets-up"],
            "subsets, large first": [TOOLS, "subsets-down"],
        }
        self.table(*peers)
        for path in sorted(Path("tests/cases/obstacles").glob("*.in")):
            self.row(path.stem, path, "obstacle", peers)
        for name in ("tower-random 34 34", "tower-random 38 38", "tower-balanced 38"):
            self.generated(name, "obstacle", {})

    def arrange(self) -> None:
        listed = measure([CUBEWRIGHT, "catalogue", "macmahon"], Path(os.devnull), self.limit)
        assert listed
        FOLDER.mkdir(parents=True, exist_ok=True)
        path = FOLDER / "macmahon.in"
        path.write_text("".join(line for line in listed.answer.splitlines(True) if line[0] != "#"))
        peers = {
            "rival": self.rivals["arrange"] or rival("arrange.cpp"),
            "CP-SAT": peer("arrange_cpsat"),
            "CaDiCaL": peer("arrange_cadical"),
            "Algorithm C": peer("arrange_miniexact"),
        }
        self.table(SEARCH, *peers)
        for box in ("2x2x2", "2x2x4", "2x3x3", "3x3x3", "2x3x5"):
            rules = f"arrange --box {box} --sides uniform --ends uniform --touching match --count placements"
            self.row(box, path, rules, {name: command + box.split("x") for name, command in peers.items()})
        self.row("Eight Blocks", path, "arrange --box 2x2x2 --target 1,2,3,4,5,6 --count sets", {})

    def repair(self) -> None:
        self.table(SEARCH, "CP-SAT")
        for name in ("random 32 32", "random 36 36", "random 40 40", "balanced 24"):
            self.generated(f"tower-{name}", "repair", {"CP-SAT": peer("repair_cpsat")})
        for name in ("random 50 50", "random 60 60", "balanced 32"):
            self.generated(f"tower-{name}", "repair", {})

    def sums(self) -> None:
        """Random numbers, with sums of up to a fifth of their range above or below the middle."""
        self.table(SEARCH, "CP-SAT")
        FOLDER.mkdir(parents=True, exist_ok=True)
        path, random = FOLDER / "sums.in", Random(self.seed)
        for box, top in product(("1x1x8", "1x1x12", "2x2x2", "3x3x1", "4x3x1", "3x3x2", "3x3x3"), (9, 20)):
            width, depth, height = map(int, box.split("x"))
            cubes = [[str(random.randint(1, top)) for _ in range(6)] for _ in range(width * depth * height)]
            path.write_text("".join(" ".join(cube) + "\n" for cube in cubes))
            areas = ((width + depth) * height / 2, width * depth)
            sides, ends = (f"sum={round(area * (top + 1) * random.uniform(0.3, 0.7))}" for area in areas)
            ends = ends if width > 1 else "any"
            arguments = f"arrange --box {box} --sides {sides} --ends {ends} --first"
            peers = {"CP-SAT": [*peer("sums_cpsat"), *box.split("x"), sides, ends]}
            self.row(f"{box} to {top}, {sides}, {ends}", path, arguments, peers)

    def proofs(self) -> None:
        print("\n| instance | command | search | with `--proof` | check | size |\n|---|---|---|---|---|---|")
        proof, result = FOLDER / "proof", FOLDER / "result.json"
        for name, arguments in (
            ("tower-balanced 50", "tower"),
            ("tower-balanced 70", "tower"),
            ("tower-balanced 80", "tower"),
            ("tower-twins 40 41", "tower --first"),
            ("tower-loose 16 19", "tower"),
            ("tower-loops 54", "tower --count graph"),
            ("course-30-e", "obstacle"),
            ("repaint-random 5000 30", "repaint"),
        ):
            path = self.named(name)
            command = [CUBEWRIGHT, *arguments.split(), "--json", "--threads", "1"]
            search = measure(command, path, 5 * self.limit)
            proved = measure([*command, "--proof", str(proof)], path, 5 * self.limit)
            assert search and proved, name
            result.write_text(proved.answer)
            checked = measure(
                [CUBEWRIGHT, "verify", "-", str(result), "--proof", str(proof)], path, 5 * self.limit
            )
            assert checked, name
            times = [f"{run.describe()} ({run.seconds / search.seconds:.2f}×)" for run in (proved, checked)]
            cells = (
                f"`{name}`",
                f"`{arguments}`",
                search.describe(),
                *times,
                f"{proof.stat().st_size:,} bytes",
            )
            print(f"| {' | '.join(cells)} |", flush=True)

    def parts(self) -> None:
        print("\n| instance | parts | one search | all the parts | largest part |\n|---|---|---|---|---|")
        command = [CUBEWRIGHT, "tower", "--threads", "1"]
        for name, count in (("tower-balanced 70", 64), ("tower-balanced 80", 64), ("tower-balanced 90", 64)):
            path = instance(name, self.seed)
            whole = measure(command, path, 5 * self.limit)
            parts = [
                measure([*command, "--part", f"{k + 1}/{count}"], path, self.limit) for k in range(count)
            ]
            seconds = [part.seconds for part in parts if part]
            assert whole and len(seconds) == count, name
            assert sum(int(part.answer) for part in parts if part) == int(whole.answer), name
            total = f"{duration(sum(seconds))} ({sum(seconds) / whole.seconds:.2f}×)"
            print(
                f"| `{name}` | {count} | {duration(whole.seconds)} | {total} | {duration(max(seconds))} |",
                flush=True,
            )

    def python(self) -> None:
        package = FOLDER / "package"
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", str(package), "."]
        subprocess.run(pip, check=True)

        def seconds(*arguments: str | Path) -> float:
            command = [sys.executable, "bench/from_python.py", *map(str, arguments)]
            return float(subprocess.check_output(command, env={**os.environ, "PYTHONPATH": str(package)}))

        print("\n| work | Python | Rust, or the tool |\n|---|---|---|")
        four = instance("tower-planted 4", self.seed)
        from_rust = float(subprocess.check_output([TOOLS, "call"], input=four.read_bytes()))
        print(f"| a call on four cubes | {1e6 * seconds('call', four):.1f} µs | {1e6 * from_rust:.1f} µs |")
        many = instance("tower-balanced 4 --puzzles 100000", self.seed)
        for form, threads, cores in (
            ("a file", "1", "one thread"),
            ("a file", "0", "all cores"),
            ("lists", "0", "all cores"),
        ):
            took = seconds("batch", many, threads, form)
            tool = measure(
                [CUBEWRIGHT, "tower", *(["--threads", "1"] if threads == "1" else [])], many, 10 * self.limit
            )
            assert tool
            print(
                f"| 100,000 towers from {form}, {cores} | {duration(took)} ({took / tool.seconds:.2f}×) | {duration(tool.seconds)} |"
            )
        print(
            f"| from Ctrl-C to `KeyboardInterrupt` | {duration(seconds('interrupt', instance('tower-balanced 110', self.seed)))} | |"
        )


def plot(times: dict[str, dict[int, float]], path: str) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 3.8), layout="constrained")
    axes = figure.subplots()
    styles = [
        ("#d55e00", "o"),
        ("#0072b2", "s"),
        ("#009e73", "^"),
        ("#cc79a7", "v"),
        ("#e69f00", "P"),
        ("#666666", "D"),
        ("#000000", "x"),
    ]
    for (title, seconds), (colour, marker) in zip(times.items(), styles, strict=False):
        axes.semilogy(list(seconds), list(seconds.values()), color=colour, marker=marker, label=title)
    axes.set(xlabel="cubes", ylabel="seconds", title="Balanced towers, one thread")
    axes.grid(color="#e4e4e4")
    axes.legend()
    figure.savefig(path, dpi=130)


def main() -> None:
    parts: dict[str, Callable[[Bench], None]] = {
        part.__name__: part
        for part in (
            Bench.contest,
            Bench.repaint,
            Bench.tower,
            Bench.small,
            Bench.tabletop,
            Bench.first,
            Bench.many,
            Bench.threads,
            Bench.block,
            Bench.obstacle,
            Bench.arrange,
            Bench.sums,
            Bench.repair,
            Bench.proofs,
            Bench.parts,
            Bench.python,
        )
    }
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--limit", type=float, default=60, help="seconds that a peer gets for one instance")
    parser.add_argument("--plot", default=str(FOLDER / "towers.png"), help="where the plot of towers goes")
    parser.add_argument(
        "--against", metavar="REVISION", help="also run cubewright as it was at a git revision"
    )
    parser.add_argument("--no-peers", action="store_true", help="leave out the other programs")
    for job in ("repaint", "tower", "arrange"):
        parser.add_argument(
            f"--rival-{job}", default="", help="a program of your own that reads standard input"
        )
    options = parser.parse_args()
    bench = Bench(options)
    for name in options.only:
        parts[name](bench)
    if bench.tower_times:
        plot(bench.tower_times, options.plot)


if __name__ == "__main__":
    main()
