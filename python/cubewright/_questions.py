"""Each job's own options, as the question that the native part answers."""

from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeAlias

from ._errors import InputError
from ._input import box_size, natural
from ._native import Question, say

TowerCount: TypeAlias = Literal["views", "sides", "placements", "graph"]
BoxCount: TypeAlias = Literal["arrangements", "placements", "sets"]
Part: TypeAlias = str | tuple[int, int]
Box: TypeAlias = str | Iterable[int]
Target: TypeAlias = str | Iterable[str | int]


def repaint(mirrors: bool = False) -> Question:
    return Question.of("repaint", mirrors=mirrors)


def tower(count: TowerCount = "views", first: bool = False, part: Part | None = None) -> Question:
    named = part if part is None or isinstance(part, str) else "/".join(map(str, part))
    return Question.of("tower", count=None if first else count, part=named)


def repair(solutions: int | None = None) -> Question:
    return Question.of("repair", solutions=None if solutions is None else natural(solutions, "solutions", 64))


def arrange(
    box: Box,
    sides: str = "any",
    ends: str = "any",
    touching: str = "any",
    target: Target | None = None,
    in_order: bool = False,
    count: BoxCount = "arrangements",
    first: bool = False,
) -> Question:
    size = [min(side, 1 << 16) for side in box_size(box)]
    return Question.of(
        "arrange",
        count=None if first else count,
        size=size,
        rules=[sides, ends, touching],
        target=target,
        in_order=in_order,
    )


def of_batch(job: str, options: dict[str, Any]) -> Question:
    by_job: dict[str, Callable[..., Question]] = {
        "repaint": repaint,
        "tower": tower,
        "repair": repair,
        "arrange": arrange,
        "obstacle": lambda: Question.plain(job),
        "explain": lambda: Question.plain(job),
    }
    if job not in by_job:
        raise InputError(say("python-job-has-no-batch", text=repr(job)))
    return by_job[job](**options)
