"""Python's values in the two forms that the native part takes: the bytes of a file, or rows."""

import csv
import io
import os
from collections.abc import Iterable, Mapping
from itertools import islice
from math import isnan
from typing import Any, TypeAlias

from . import _native
from ._errors import InputError
from ._native import say

Path: TypeAlias = str | os.PathLike[str]
Text: TypeAlias = Path | bytes
Cubes: TypeAlias = Text | Iterable[Any]
Shape: TypeAlias = Text | Iterable[Iterable[int]]


def plain(value: Any) -> Any:
    """One puzzle, as bytes if it is text, a file or has named faces, and otherwise as its rows."""
    if type(value) is list:
        if not (value and hasattr(value[0], "cubes")):
            return value
        if len(value) > 1:
            raise InputError(say("python-several-puzzles", puzzles=len(value)))
        value = value[0]
    if hasattr(value, "cubes"):
        return _table(["front", "right", "back", "left", "top", "bottom"], value.cubes)
    # No layout of cubes is one line with a dot that is also a file's name.
    is_name = isinstance(value, str) and "\n" not in value and "." in value
    if isinstance(value, os.PathLike) or is_name and os.path.isfile(value):
        with open(value, "rb") as file:
            return file.read()
    if hasattr(value, "read"):
        value = value.read()
    if isinstance(value, str):
        return value.encode(errors="replace")
    if hasattr(value, "columns") or isinstance(value, Mapping):
        return _keyed(value)
    return value.tolist() if hasattr(value, "tolist") else value


def several(puzzles: Any) -> Any:
    """Bytes that hold them all, or each as `plain` has it."""
    source = puzzles if isinstance(puzzles, list) else plain(puzzles)
    return source if isinstance(source, bytes) else map(plain, source)


def _keyed(table: Any) -> Any:
    """Keys that are not faces only name the cubes."""
    keys = list(getattr(table, "columns", table))
    values = [table[key] for key in keys]
    if _native.names_faces(names := [str(key) for key in keys]):
        columns = [[value] if isinstance(value, str | int | float) else plain(value) for value in values]
        if len(set(map(len, columns))) > 1:
            raise InputError(say("python-columns-uneven"))
        return _table(names, zip(*columns, strict=True))
    if isinstance(table, Mapping):
        return values
    if keys != list(range(6)):
        raise InputError(say("python-columns-unnamed"))
    return list(zip(*map(plain, values), strict=True))


def _table(headings: list[str], rows: Iterable[Iterable[Any]]) -> bytes:
    def cell(value: Any) -> Any:
        # A column with a gap has floats, and the gap is NaN or something else that is no label.
        if isinstance(value, float) and not isnan(value):
            return f"{value:.17g}"
        return value if isinstance(value, str | int) else ""

    text = io.StringIO()
    csv.writer(text).writerows([headings, *(map(cell, row) for row in rows)])
    return text.getvalue().encode(errors="replace")


def is_text(value: object) -> bool:
    return isinstance(value, str | bytes | os.PathLike) or hasattr(value, "read")


def read_only(
    cubes: Cubes, job: str, faces: str | None, split: bool | None, header: bool | None
) -> _native.Puzzles:
    """One puzzle, read as this job reads it but not held against any question."""
    return _native.Question.plain(job).reading(faces, split, header).read(plain(cubes), is_checked=False)


def whole(value: Any, what: str) -> int:
    try:
        if value == int(value) or isinstance(value, str):
            return int(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise InputError(say("python-number-not-whole", what=what, text=repr(value)))


def natural(value: Any, what: str, bits: int = 32) -> int:
    number = whole(value, what)
    if not 0 <= number < 1 << bits:
        raise InputError(say("python-number-out-of-range", what=what, text=str(number)))
    return number


def limits(threads: int | None, time_limit: float | None) -> tuple[int | None, float | None]:
    return None if threads is None else natural(threads, "threads"), time_limit


def box_size(size: Any) -> list[int]:
    sides = size.lower().split("x") if isinstance(size, str) else size
    sides = list(islice(sides, 4)) if hasattr(sides, "__iter__") else [sides] * 3
    if len(sides) != 3:
        raise InputError(say("python-size-unreadable", text=repr(size)))
    return [natural(side, "size", 63) for side in sides]


def shape_of(shape: Shape | None) -> _native.Shape | None:
    if shape is None:
        return None
    if getattr(shape, "ndim", None) == 3:
        array: Any = shape
        return _native.Shape(list(zip(*(axis.tolist() for axis in array.nonzero()), strict=True)))
    return _native.Shape(plain(shape) if is_text(shape) else list(plain(shape)))


def dice_text(size: Any, dice: Any, supply: Iterable[int | None] | None) -> bytes:
    """As a `block` input, so that one reader checks the limits."""
    head = b"" if size is None else b"%d %d %d\n" % tuple(box_size(size))
    source = plain(dice)
    if isinstance(source, bytes):
        if supply is not None:
            raise InputError(say("python-supply-of-text"))
        return head + source
    # One too many is enough to have an endless iterator refused.
    rows = list(islice(source, _native.MOST_KINDS + 1))
    if rows and not hasattr(rows[0], "__iter__"):
        rows = [rows]
    supplies = [None] * len(rows) if supply is None else list(islice(supply, len(rows) + 1))
    if len(supplies) != len(rows):
        raise InputError(say("python-supplies-uneven", kinds=len(rows)))
    lines = []
    for number, (row, most) in enumerate(zip(rows, supplies, strict=True), 1):
        try:
            numbers = [str(whole(value, "dice")) for value in islice(row, 7)]
            if len(numbers) != 6:
                raise InputError(say("python-die-not-six"))
            lines.append(" ".join(numbers) + ("" if most is None else f" x{whole(most, 'supply')}"))
        except (InputError, TypeError) as error:
            raise InputError(say("python-at-die", number=number, message=error), number, str(error)) from None
    return head + "\n".join(lines).encode()
