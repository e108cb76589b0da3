"""Checks of results and of other programs."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from . import _native
from ._batch import json_text
from ._errors import InputError, Rejected
from ._input import Cubes, Path, Shape, Text, dice_text, is_text, natural, plain, read_only, shape_of
from ._native import say
from ._result import Result


class Verdict(NamedTuple):
    """What `verify` could and could not confirm, in sentences."""

    confirmed: list[str]
    unconfirmed: list[str]


def verify(
    input: Cubes,
    result: Result | Text | Iterable[Result],
    *,
    size: Any = None,
    supply: Iterable[int | None] | None = None,
    shape: Shape | None = None,
    complete: bool = False,
    proof: Path | None = None,
    export: Path | None = None,
) -> Verdict:
    """Checks results against their input with no solver, and raises `Rejected` if one is wrong.

    With `complete` or a `proof`, what cannot be confirmed is rejected too. `export` is a stem for VeriPB's two files.
    Dice in a list need the `size`, `supply` and `shape` that `block` had. A list of results goes with a text of several puzzles.
    """
    if export is not None and proof is None:
        raise InputError(say("python-export-needs-proof"))
    results: Any = [result] if isinstance(result, Result) or is_text(result) else result
    text = "\n".join(map(json_text, results))
    job, faces = _native.reader_of(text)
    if job == "block":
        source = dice_text(size, input, supply)
    elif not isinstance(source := plain(input), bytes):
        source = read_only(source, job, faces, None, None).text().encode()
    paths = [f"{os.fspath(export)}.{kind}" for kind in ("opb", "pbp")] if export else []
    verdicts = _native.verify(source, text, shape_of(shape), proof, paths)
    verdict = Verdict([], [])
    for number, found in enumerate(verdicts, 1):
        for kept, claims in zip(verdict, found, strict=True):
            kept.extend(
                say("at-dataset", number=number, message=one) if verdicts[1:] else one for one in claims
            )
    if verdict.unconfirmed and (complete or proof):
        raise Rejected(say("verify-unconfirmed", claim=verdict.unconfirmed[0]))
    return verdict


def cnf(
    cubes: Cubes, *, faces: str | None = None, split: bool | None = None, header: bool | None = None
) -> str:
    """A tower as DIMACS CNF, which is satisfiable exactly when the cubes can be stacked."""
    return read_only(cubes, "tower", faces, split, header).formula()


def tests(job: str) -> dict[str, tuple[str, str]]:
    """A contest problem's tests by name, each with its input and its right output."""
    return dict(_native.test_set(job))


def stress(
    job: str,
    program: Callable[[str], object] | Sequence[Path] | Path,
    *,
    seed: int = 1,
    runs: int | None = None,
    timeout: float = 5,
) -> str | None:
    """Looks for a small contest input on which a program is wrong, and returns an account of it, or None.

    `job` may be a judge's number. `program` is a source file, a command as a list of arguments, or a function from the
    input's text to the answer. A function has no timeout.
    """
    seed = natural(seed, "seed", 64)
    if not callable(program):
        words = [program] if isinstance(program, str | os.PathLike) else program
        return _native.stress(job, [os.fspath(word) for word in words], seed, runs, timeout)

    def run(text: str) -> tuple[str, str | None]:
        try:
            return str(program(text)), None
        except Exception as error:  # noqa: BLE001 (whatever it raises is its crash)
            return "", repr(error)

    return _native.stress(job, run, seed, runs, timeout)
