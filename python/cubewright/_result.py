"""What a job returns."""

import json
from typing import Any, NamedTuple

from . import _native
from ._errors import InputError, Stopped
from ._picture import Picture

# The tallest tower is still printed whole.
MOST_LINES_PRINTED = 600
LINES_OF_A_SUMMARY = 15


class Placed(NamedTuple):
    """A cube as it stands in a solution."""

    cube: int
    """Its position in the input, from 0."""
    faces: dict[str, str]
    """The label on each of U, D, F, B, L and R."""
    cell: tuple[int, ...]
    """Where it is: across, back and up, from 0."""


def placed(solution: dict[str, Any]) -> list[Placed]:
    return [
        Placed(one.get("cube", level + 1) - 1, one["faces"], tuple(one.get("cell", (0, 0, level))))
        for level, one in enumerate(solution["cubes"])
    ]


class Result:
    """An answer, and how it is reached. `print` lays it out for a person, and a notebook draws it."""

    __slots__ = ("_answer", "_index")

    def __init__(self, answer: _native.Answer, index: int = 0) -> None:
        self._answer = answer
        self._index = index

    @property
    def job(self) -> str:
        """The job that it answers."""
        return self._answer.job()

    @property
    def question(self) -> str:
        """What was asked, in a sentence."""
        return self._answer.asked()

    @property
    def exact(self) -> bool:
        """Whether the search ran to its end."""
        return self._answer.is_exact()

    @property
    def answer(self) -> int | None:
        """The answer, or None after a stop. Where only one solution was asked for, it is 1 or 0."""
        return self._answer.value()

    @property
    def lower(self) -> int | None:
        """The answer is at least this."""
        return self._answer.bounds()[0]

    @property
    def upper(self) -> int | None:
        """The answer is at most this. None if there is no such bound."""
        return self._answer.bounds()[1]

    @property
    def error(self) -> InputError | None:
        """Why a puzzle in a batch with `keep_going` has no answer."""
        return self._answer.error()

    @property
    def nodes(self) -> int:
        """The search nodes visited. It varies with the number of threads."""
        return self._answer.effort()[0]

    @property
    def seconds(self) -> float | None:
        """How long the search took, if there was one."""
        return self._answer.effort()[1]

    @property
    def solution(self) -> list[Placed] | None:
        """One tower from the bottom up, or one filling of a box. None if none was found."""
        return next(map(placed, self.to_dict().get("solutions", ())), None)

    @property
    def obstacle(self) -> list[int] | None:
        """The positions in the input, from 0, of an `obstacle`'s cubes."""
        cubes = self.to_dict().get("obstacle")
        return None if cubes is None else [number - 1 for number in cubes]

    @property
    def repaired(self) -> list[list[str]] | None:
        """The cubes after a `repair`, in the face order FRBLUD. `to_dict()["changes"]` has the faces that changed."""
        return self._answer.repaired()

    @property
    def target(self) -> dict[str, str] | None:
        """What `repaint` makes of every cube."""
        return self.to_dict().get("target")

    def to_row(self) -> dict[str, Any]:
        """Its numbers as a row of a table: `pandas.DataFrame(result.to_row() for result in results)`.

        `index` is the puzzle's position in its batch, from 0, and `size` its number of cubes or kinds of dice.
        """
        names = ("job", "answer", "exact", "lower", "upper", "nodes", "seconds")
        row = {"index": self._index, "size": self._answer.size()} | {
            name: getattr(self, name) for name in names
        }
        return row | {"error": self.error and self.error.cause}

    def to_text(self, *, language: str | None = None) -> str:
        """The command's --show text. `print` gives the same, but only the start of a very long one.

        A `language`, "en" or "ko", is for this call alone.
        """
        return self._answer.text(False, False, language)

    def to_json(self, *, cells: bool = False) -> str:
        """The command's --json line. With `cells`, a `block` result lists every cell."""
        return self._answer.text(True, cells)

    def to_dict(self, *, cells: bool = False) -> dict[str, Any]:
        """`to_json`, parsed. It has every cube's faces and turns."""
        return dict(json.loads(self.to_json(cells=cells)))

    def picture(self, *, paper: str = "a4", mono: bool = False, language: str | None = None) -> Picture:
        """The drawing. For `block`, the building instructions follow it."""
        return Picture(self._answer.picture(paper, language), paper, mono)

    def _repr_svg_(self) -> str | None:
        try:
            return self._answer.picture(None).svg()[0]
        except InputError:
            return None

    def __str__(self) -> str:
        text = self.to_text()
        lines = text.count("\n") + 1
        if lines <= MOST_LINES_PRINTED:
            return text
        first = text.split("\n", LINES_OF_A_SUMMARY)[:LINES_OF_A_SUMMARY]
        return "\n".join([*first, _native.say("python-text-cut-short", more=lines - LINES_OF_A_SUMMARY)])

    def __repr__(self) -> str:
        if self.error:
            return f"Result({self.job!r}, error={self.error.cause!r})"
        state = f"answer={self.answer}" if self.exact else f"lower={self.lower}, upper={self.upper}"
        return f"Result({self.job!r}, {state})"

    def __bool__(self) -> bool:
        """As its answer is, so `if tower(cubes):` asks whether there is a tower. Without an answer, it raises."""
        if self.error:
            raise self.error
        if self.exact or (self.lower or 0) > 0:
            return self.lower != 0
        raise Stopped(_native.say("python-result-undecided", text=repr(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash((self.job, self._answer.bounds()))

    def __reduce__(self) -> tuple[type["Result"], tuple[_native.Answer]]:
        return Result, (self._answer,)
