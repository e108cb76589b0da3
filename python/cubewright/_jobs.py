"""A function for each job."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

from . import _questions
from ._errors import InputError
from ._input import Cubes, Path, Shape, dice_text, files_among, is_text, limits, plain, shape_of
from ._native import Listing, Question, say
from ._questions import Box, BoxCount, Part, Target, TowerCount
from ._result import Placed, Result, placed


def _ask(
    question: Question,
    cubes: Cubes,
    threads: int | None,
    time_limit: float | None,
    proof: Path | None = None,
    force: bool = False,
) -> Result:
    puzzle, spend = question.read(plain(cubes)), limits(threads, time_limit)
    if proof is None:
        return Result(question.ask(puzzle, spend))
    return Result(question.prove(puzzle, spend, proof, (files_among(cubes), force)))


def _each(
    question: Question, cubes: Cubes, threads: int | None, time_limit: float | None
) -> Iterator[list[Placed]]:
    listing = Listing(question, question.read(plain(cubes)), limits(threads, time_limit))
    return (placed(json.loads(text)) for text in iter(listing.next, None) if text)


def repaint(
    cubes: Cubes,
    *,
    mirrors: bool = False,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    strict: bool = False,
    proof: Path | None = None,
    force: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Result:
    """The fewest faces to repaint so that all cubes are identical. The face order is FRUDLB.

    With `mirrors`, mirror images count as the same. `proof` is a path for a proof that `verify` takes. It
    replaces only another proof, unless `force` is given.
    """
    return _ask(
        _questions.repaint(mirrors).reading(faces, split, header, as_typed, encoding, strict),
        cubes,
        threads,
        time_limit,
        proof,
        force,
    )


def tower(
    cubes: Cubes,
    *,
    count: TowerCount = "views",
    first: bool = False,
    part: Part | None = None,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    strict: bool = False,
    proof: Path | None = None,
    force: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Result:
    """The ways to stack cubes so that no side repeats a colour. The face order is FRBLUD.

    `count` says when two solutions are the same. With `first`, the answer is only 1 or 0.
    `part=(k, n)` searches part k of n, from 1, for `merge` to add up. `towers` lists the solutions.
    """
    return _ask(
        _questions.tower(count, first, part).reading(faces, split, header, as_typed, encoding, strict),
        cubes,
        threads,
        time_limit,
        proof,
        force,
    )


def towers(
    cubes: Cubes,
    *,
    count: TowerCount = "views",
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Iterator[list[Placed]]:
    """A tower for each solution, found as it is needed. Raises `Stopped` if the time limit ends the list."""
    return _each(
        _questions.tower(count).reading(faces, split, header, as_typed, encoding), cubes, threads, time_limit
    )


def obstacle(
    cubes: Cubes,
    *,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    strict: bool = False,
    proof: Path | None = None,
    force: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Result:
    """The size of the smallest subset that cannot be stacked, or 0 if all can. `.obstacle` has its cubes."""
    return _ask(
        Question.plain("obstacle").reading(faces, split, header, as_typed, encoding, strict),
        cubes,
        threads,
        time_limit,
        proof,
        force,
    )


def repair(
    cubes: Cubes,
    *,
    solutions: int | None = None,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Result:
    """The fewest faces to repaint so that the cubes can be stacked, or have exactly so many `solutions`.

    A face labelled "?" is of unknown colour, and gets one at no cost. `.repaired` has the cubes afterwards.
    """
    return _ask(
        _questions.repair(solutions).reading(faces, split, header, as_typed, encoding),
        cubes,
        threads,
        time_limit,
    )


def explain(
    cubes: Cubes,
    *,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Result:
    """A tower worked out by the graph method. Print it, or let a notebook draw it."""
    return _ask(
        Question.plain("explain").reading(faces, split, header, as_typed, encoding),
        cubes,
        threads,
        time_limit,
    )


def arrange(
    cubes: Cubes,
    box: Box,
    *,
    sides: str = "any",
    ends: str = "any",
    touching: str = "any",
    target: Target | None = None,
    in_order: bool = False,
    count: BoxCount = "arrangements",
    first: bool = False,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Result:
    """The ways to fill a box of (width, depth, height) so that its faces obey the rules. The face order is FRBLUD.

    `sides` and `ends` are "any", "distinct", "uniform" or such as "sum=24". `touching` may be "match".
    `target` is a cube to make a large copy of. `fillings` lists the solutions.
    """
    question = _questions.arrange(box, sides, ends, touching, target, in_order, count, first)
    return _ask(question.reading(faces, split, header, as_typed, encoding), cubes, threads, time_limit)


def fillings(
    cubes: Cubes,
    box: Box,
    *,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    threads: int | None = None,
    time_limit: float | None = None,
    **rules: Any,
) -> Iterator[list[Placed]]:
    """A filling for each solution of `arrange`, whose rules and `count` it takes, found as it is needed."""
    return _each(
        _questions.arrange(box, **rules).reading(faces, split, header, as_typed, encoding),
        cubes,
        threads,
        time_limit,
    )


def block(
    size: int | Box | Cubes | None = None,
    dice: Cubes | Iterable[int] | None = None,
    *,
    supply: Iterable[int | None] | None = None,
    shape: Shape | None = None,
    max: bool = False,
    no_table: bool = False,
    faces: str | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    strict: bool = False,
) -> Result:
    """The least visible sum of a solid built from dice. The face order is FRDULB.

    `size` is a side or (width, depth, height). `dice` has a row for each kind, and `supply` how many there are of each,
    with None for plenty. A whole input, as text or a path, may stand alone. `shape` takes the place of a size: a .vox
    file, layers of `#` and `.`, a list of cells, or an array indexed [x, y, z] with z up.
    """
    if dice is None and (shape is not None or is_text(size)):
        text = dice_text(None, size, supply)
    elif dice is None or (size is None) == (shape is None) and not is_text(dice):
        raise InputError(say("python-solid-missing"))
    else:
        text = dice_text(size, dice, supply)
    question = Question.of("block", max=max, table=not no_table).reading(
        faces, None, header, as_typed, encoding, strict
    )
    return Result(question.ask(question.read_dice(text, shape_of(shape)), (None, None)))
