"""Checks of results and of other programs."""

import os
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from . import _native, _questions
from ._batch import json_text
from ._errors import InputError
from ._input import (
    Cubes,
    Path,
    Shape,
    Text,
    dice_text,
    encoded,
    files_among,
    is_text,
    limits,
    natural,
    plain,
    several,
    shape_of,
)
from ._native import say
from ._result import Result


class _Claims(NamedTuple):
    confirmed: list[str]
    unconfirmed: list[str]


class Verdict(_Claims):
    """What `verify` confirmed, in sentences. `questions` has what was asked of each dataset.

    `unconfirmed` has only what the results do not claim to know, such as the answer of a stopped search.
    """

    questions: Sequence[str] = ()

    def __repr__(self) -> str:
        return f"Verdict(questions={self.questions!r}, confirmed={self.confirmed!r}, unconfirmed={self.unconfirmed!r})"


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
    force: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
) -> Verdict:
    """Checks results against their input and raises `Rejected` unless every claim is confirmed. It trusts no solver.

    A large claim with no `proof` is proved on `threads` within `time_limit`, and that proof is checked. With `complete` or a
    `proof`, each puzzle must also have an exact answer. `export` is a stem for VeriPB's two files.
    Dice in a list need the `size`, `supply` and `shape` that `block` had. A list of results goes with a text of several puzzles.
    With `as_typed`, a result that an earlier release stored gets the reading that it had then.
    """
    if export is not None and proof is None:
        raise InputError(say("python-export-needs-proof"))
    results: Any = [result] if isinstance(result, Result) or is_text(result) else result
    results = list(results)
    text = "\n".join(map(json_text, results))
    settled = _native.Question.plain("tower").reading(faces, split, header, as_typed, encoding)
    job, reader = _native.reader_of(text, settled)
    if job == "block":
        source = dice_text(size, input, supply)
    elif not isinstance(source := plain(input), bytes):
        source = encoded(reader.read(source, is_checked=False).text())
    paths = [f"{os.fspath(export)}.{kind}" for kind in ("opb", "pbp")] if export else []
    guard = files_among(input, shape, *results) + ([proof] if proof else []), force
    terms = complete, guard, limits(threads, time_limit)
    verdicts = _native.verify(source, text, settled, shape_of(shape), proof, paths, terms)
    questions, confirmed, unconfirmed = (
        [
            say("at-dataset", number=number, message=one) if len(verdicts) > 1 else one
            for number, sentences in enumerate(by_dataset, 1)
            for one in sentences
        ]
        for by_dataset in zip(*verdicts, strict=True)
    )
    verdict = Verdict(confirmed, unconfirmed)
    verdict.questions = questions
    return verdict


class _Graded(NamedTuple):
    name: str | None
    puzzle: int | None
    """Its number, from 1."""
    verdict: Literal["right", "wrong", "unread", "missing"]
    faults: list[str]
    """What is wrong, or the line that is unread and why."""


class Mark(_Graded):
    """The verdict on a person's answer. It is true if that is right, and `print` shows what was checked.

    `pandas.DataFrame(marks)` has the columns of a grade sheet.
    """

    text: str

    def __bool__(self) -> bool:
        return self.verdict == "right"

    def __str__(self) -> str:
        return self.text


def mark(
    puzzles: Text | Iterable[Cubes],
    answers: Text,
    *,
    missing: bool = False,
    grades: Path | None = None,
    force: bool = False,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
) -> list[Mark]:
    """Marks each answer to `worksheets` in a text or file: a table of the four sides, or the words "no tower".

    The answers are a spreadsheet's CSV or a DataFrame, or are typed under headings such as "NAME, puzzle 3". With `missing`,
    each puzzle that nobody answered has a mark too. `grades` is a path for the grade sheet, which always has those.
    """
    read = (
        _native.Question.plain("tower")
        .reading(faces, split, header, as_typed, encoding)
        .read_all(several(puzzles), is_checked=False)
    )
    table: Any = answers
    text = table.to_csv(index=table.index.name is not None) if hasattr(table, "to_csv") else answers
    marks = []
    guard = files_among(puzzles, answers), force
    for name, puzzle, verdict, faults, shown in _native.mark(read, plain(text), encoding, grades, guard):
        if missing or verdict != "missing":
            marks.append(Mark(name, puzzle, verdict, faults))
            marks[-1].text = shown
    if marks:
        return marks
    raise InputError(say("python-no-answers"))


def cnf(
    cubes: Cubes,
    *,
    box: _questions.Box | None = None,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    **rules: Any,
) -> str:
    """DIMACS CNF that is satisfiable exactly when the cubes can be stacked, or fill a `box` by the rules of `arrange`."""
    if box is None and rules:
        raise InputError(say("python-rules-need-box"))
    question = _native.Question.plain("tower") if box is None else _questions.arrange(box, **rules)
    question = question.reading(faces, split, header, as_typed, encoding)
    return question.formula(question.read(plain(cubes), is_checked=box is not None))


def tests(job: str) -> dict[str, tuple[str, str]]:
    """A contest problem's tests by name, each with its input and its right output."""
    return dict(_native.test_set(job))


def stress(
    job: str,
    program: Callable[[str], object] | Sequence[Path] | Path,
    *,
    seed: int = 1,
    runs: int | None = None,
    timeout: float | None = None,
) -> str | None:
    """Looks for a small contest input on which a program is wrong, and returns an account of it, or None.

    `job` may be a judge's number. `program` is a source file, a command as a list of arguments, or a function from the
    input's text to the answer. A function has no timeout. Another's is 5 s, or the judge's limit if that is more.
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
