"""Many puzzles at once, and the parts of one."""

from collections.abc import Iterable
from typing import Any

from . import _native, _questions
from ._input import Cubes, Text, is_text, limits, plain, several
from ._result import Result


def batch(
    job: str,
    puzzles: Text | Iterable[Cubes],
    *,
    time_limit_each: float | None = None,
    keep_going: bool = False,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    strict: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
    **options: Any,
) -> list[Result]:
    """Answers each puzzle, on all cores, and gives the results in order.

    `job` is "tower", "repaint", "obstacle", "repair", "explain" or "arrange", and `options` are that function's. `puzzles` is a list, a
    dict, an array, a DataFrame, or a text or file with several. A puzzle that outlasts `time_limit_each` has bounds. With `keep_going`, a bad one
    has a result with `.error`, and the others are still answered.
    """
    question = _questions.of_batch(job, options).reading(
        faces, split, header, as_typed, encoding, strict, keep_going
    )
    read = question.read_all(several(puzzles), keep_going=keep_going)
    answers = question.ask_all(read, limits(threads, time_limit), time_limit_each)
    return [Result(answer, index) for index, answer in enumerate(answers)]


def json_text(result: Result | Text) -> str:
    if isinstance(result, Result):
        return result.to_json()
    return _native.decoded(plain(result))


def merge(parts: Iterable[Result | Text]) -> Result:
    """The result of a whole search from those of all its parts, as results, JSON or paths, in any order.

    If a part was stopped, it has bounds. A missing, repeated or foreign part raises `InputError`.
    """
    listed: list[Any] = [parts] if is_text(parts) else list(parts)
    with_cubes = next((part._answer for part in listed if isinstance(part, Result)), None)
    return Result(_native.Answer.merged([json_text(part) for part in listed], with_cubes))
