"""A batch, or the parts of one tower, on a Dask cluster. It needs the `dask` extra, and cubewright on each worker.

Dask does the scheduling, and runs again whatever a lost worker had. Each task takes one thread. Input is read by
the caller, so errors and warnings come there, before any search.
"""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from . import _questions
from ._batch import merge
from ._input import Cubes, Text, limits, natural, plain, several
from ._native import Puzzles, Question
from ._result import Result

if TYPE_CHECKING:
    from distributed import Client, Event

_SECONDS_BETWEEN_ASKING = 0.25


def _task(
    work: tuple[Question, Puzzles], threads: int | None, each: float | None, stop: "Event"
) -> list[Result]:
    asked = time.monotonic()

    def is_over() -> bool:
        nonlocal asked
        if time.monotonic() < asked + _SECONDS_BETWEEN_ASKING:
            return False
        asked = time.monotonic()
        return bool(stop.is_set())

    question, puzzles = work
    return list(
        map(Result, question.ask_all(puzzles, (threads, 0 if stop.is_set() else None), each, is_over))
    )


def _gather(
    client: "Client",
    work: list[tuple[Question, Puzzles]],
    spend: tuple[int | None, float | None],
    each: float | None,
) -> list[Result]:
    from distributed import Event, wait

    # Dask cannot cancel a task that is running, and machines' clocks differ, so tasks ask whether to stop.
    stop = Event(client=client)
    threads, seconds = spend
    # Not pure, since a time limit can end two equal tasks differently.
    futures = client.map(_task, work, threads=threads, each=each, stop=stop, pure=False)
    try:
        if seconds is not None:
            with suppress(TimeoutError, asyncio.TimeoutError):
                wait(futures, timeout=seconds)
            stop.set()
        results = [result for part in client.gather(futures) for result in part]
    except BaseException:
        stop.set()
        raise
    finally:
        client.cancel(futures)
    stop.clear()
    return results


def tower(
    client: "Client",
    cubes: Cubes,
    *,
    parts: int = 64,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    strict: bool = False,
    threads: int | None = 1,
    time_limit: float | None = None,
    **options: Any,
) -> Result:
    """As `cubewright.tower`, in parts. A `time_limit` is for each part."""
    numbers = range(1, max(natural(parts, "parts"), 1) + 1)
    questions = [
        _questions.tower(part=(one, parts), **options).reading(
            faces, split, header, as_typed, encoding, strict
        )
        for one in numbers
    ]
    puzzle = questions[0].read(plain(cubes))
    work = [(question, puzzle) for question in questions]
    return merge(_gather(client, work, limits(threads, None), time_limit))


def batch(
    client: "Client",
    job: str,
    puzzles: Text | Iterable[Cubes],
    *,
    chunk: int | None = None,
    time_limit_each: float | None = None,
    keep_going: bool = False,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    strict: bool = False,
    threads: int | None = 1,
    time_limit: float | None = None,
    **options: Any,
) -> list[Result]:
    """As `cubewright.batch`, with `chunk` puzzles to a task. By default there are about 256 tasks."""
    question = _questions.of_batch(job, options).reading(
        faces, split, header, as_typed, encoding, strict, keep_going
    )
    read = question.read_all(several(puzzles), keep_going=keep_going)
    work = [(question, some) for some in read.chunks(natural(chunk or 0, "chunk") or len(read) // 256 + 1)]
    spend = limits(threads, time_limit)
    # An empty batch finds a bad limit before it reaches the cluster.
    question.ask_all(question.read_all([]), spend, time_limit_each)
    return _gather(client, work, spend, time_limit_each)
