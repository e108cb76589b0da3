"""Getting puzzles, and telling them apart."""

import json
import os
from typing import Any, Literal, NamedTuple, overload

from . import _native
from ._errors import InputError
from ._input import Cubes, Text, limits, natural, plain, read_only
from ._native import Question, say


def read(
    source: Text,
    job: str = "tower",
    *,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
) -> list[list[list[str]]]:
    """Each puzzle of a text or file, as a row of labels for each cube, in the job's own face order."""
    # `repair` reads as `tower` does, and also takes unknown faces.
    reader = Question.plain("repair" if job == "tower" else job).reading(
        faces, split, header, as_typed, encoding
    )
    return reader.read_all(plain(source), is_checked=False).rows(job)


def generate(family: str, *sizes: int, seed: int = 1, puzzles: int | None = None) -> str:
    """A seeded random input, as the command's text. Every job takes it, and `read` makes lists of it.

    For example `generate("tower-balanced", 20)` or `generate("repaint-random", 100, 8)`. An unknown family's error lists them
    all. With `puzzles` it has that many, with the seeds from `seed` up, for `batch`.
    """
    many = None if puzzles is None else natural(puzzles, "puzzles")
    return _native.generate(
        family, [natural(size, "sizes") for size in sizes], natural(seed, "seed", 64), many
    )


class _Made(NamedTuple):
    cubes: list[list[str]]
    solutions: int
    """By the count that was asked for."""
    seed: int
    """`design` makes these cubes again from this seed, with these solutions and the same other options."""


class Design(_Made):
    """A tower puzzle that was made to order. It unpacks as its cubes, solutions and seed."""

    dead_ends: float
    """How hard it is: the dead ends that a person meets in trying everything."""


def design(
    cubes: int = 4,
    *,
    solutions: int = 1,
    count: Literal["graph", "sides"] = "graph",
    seed: int | None = None,
    difficulty: Literal["easy", "medium", "hard"] = "medium",
    every_colour: bool = False,
    puzzles: int = 1,
    unsolvable: int = 0,
    reason: Literal["counting", "cases"] | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> list[Design]:
    """Tower puzzles with a chosen number of solutions, no two the same in other colours.

    With `count="sides"`, one solution is one tower, however it is turned.
    """
    numbers = [natural(cubes, "cubes"), natural(puzzles, "puzzles"), natural(unsolvable, "unsolvable")]
    seed = int.from_bytes(os.urandom(4), "big") if seed is None else natural(seed, "seed", 64)
    text = _native.design(
        numbers,
        natural(solutions, "solutions", 64),
        seed,
        (difficulty, reason, count),
        every_colour,
        limits(threads, time_limit),
    )
    designs = []
    for made in map(json.loads, text.splitlines()):
        rows = [[cube[face] for face in "FRBLUD"] for cube in made["cubes"]]
        designs.append(Design(rows, int(made["solutions"]), int(made["seed"])))
        designs[-1].dead_ends = made["dead_ends"]
    return designs


def census(cubes: int) -> dict[int, int]:
    """For each number of solutions, how many sets of this many different cubes in as many colours have it."""
    return _native.census(natural(cubes, "cubes"))


class Published(NamedTuple):
    """A puzzle from the catalogue."""

    name: str
    title: str
    year: int | None
    source: str
    cubes: list[list[str]]
    questions: list[dict[str, str]]
    """Each has a `rule` in words, the `command` that asks it, and the known `answer`."""


@overload
def catalogue() -> list[Published]: ...
@overload
def catalogue(name: str) -> Published: ...
def catalogue(name: str | None = None) -> Published | list[Published]:
    """The published puzzles, or the one with this name."""
    entries = [
        Published(**entry | {"cubes": [cube.split() for cube in entry["cubes"]]})
        for entry in map(json.loads, _native.catalogue(name).splitlines())
    ]
    return entries if name is None else entries[0]


class Comparison(NamedTuple):
    """Whether two puzzles are one. It is true unless they are different, and `print` shows how."""

    answer: Literal["identical", "equivalent", "different"]
    name: str | None
    """The match in the catalogue, if only one puzzle was given."""
    renaming: dict[str, str]
    witness: dict[str, Any]
    """The command's JSON, with the order and the turns."""
    text: str

    def __bool__(self) -> bool:
        return self.answer != "different"

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Comparison({self.answer!r}, name={self.name!r}, renaming={self.renaming})"


def same(
    cubes: Cubes,
    other: Cubes | None = None,
    *,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
) -> Comparison:
    """Whether two puzzles are one in other colours. With only one, which published puzzle it is."""
    question = (
        Question.plain("same")
        if other is None
        else Question.same(read_only(other, "same", (faces, split, header, as_typed, encoding)))
    )
    answer = question.ask(read_only(cubes, "same", (faces, split, header, as_typed, encoding)), (None, None))
    found = json.loads(answer.text(json=True, cells=False))
    renaming = {pair["from"]: pair["to"] for pair in found.get("renaming") or ()}
    return Comparison(
        found["answer"], found.get("name"), renaming, found, answer.text(json=False, cells=False)
    )


def form(
    cubes: Cubes,
    *,
    by: Literal["identical", "equivalent"] = "equivalent",
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
) -> tuple[tuple[int, ...], ...]:
    """A key that two puzzles share exactly when they are the same. Keys from different releases cannot be compared."""
    if by not in ("identical", "equivalent"):
        raise InputError(say("python-form-unknown", text=repr(by)))
    return tuple(
        map(
            tuple,
            read_only(cubes, "same", (faces, split, header, as_typed, encoding)).form(by == "equivalent"),
        )
    )
