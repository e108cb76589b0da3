"""Python's values in the two forms that the native part takes: the bytes of a file, or rows."""

import codecs
import csv
import io
import os
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, islice
from math import isnan
from typing import Any, TypeAlias

from . import _native
from ._errors import InputError
from ._native import say

Path: TypeAlias = str | os.PathLike[str]
Text: TypeAlias = Path | bytes
Cubes: TypeAlias = Text | Iterable[Any]
Shape: TypeAlias = Text | Iterable[Iterable[int]]
Reading: TypeAlias = tuple[str | None, bool | None, bool | None, bool, str | None]
"""The keywords `faces`, `split`, `header`, `as_typed` and `encoding`."""


def encoded(text: str) -> bytes:
    """The byte order mark keeps an `encoding` that was meant for files from being applied to it."""
    return (b"" if text.isascii() else codecs.BOM_UTF8) + text.encode(errors="replace")


def _is_path(value: Any) -> bool:
    # No layout of cubes is one line with a dot that is also a file's name.
    is_name = isinstance(value, str) and "\n" not in value and "." in value
    return isinstance(value, os.PathLike) or is_name and os.path.isfile(value)


def files_among(*inputs: Any) -> list[Path]:
    """The paths of those inputs that are files, open ones too, so that none is written over."""
    paths = []
    for value in inputs:
        if _is_path(value):
            paths.append(value)
        elif hasattr(value, "read") and isinstance(getattr(value, "name", None), str):
            paths.append(value.name)
    return paths


def plain(value: Any) -> Any:
    """One puzzle, as bytes if it is text, a file or has named faces, and otherwise as its rows."""
    if type(value) is list:
        if not (value and hasattr(value[0], "cubes")):
            return _rows(value)
        if len(value) > 1:
            raise InputError(say("python-several-puzzles", puzzles=len(value)))
        value = value[0]
    if hasattr(value, "cubes"):
        return _table(["front", "right", "back", "left", "top", "bottom"], value.cubes)
    if _is_path(value):
        with open(value, "rb") as file:
            return file.read()
    if hasattr(value, "read"):
        value = value.read()
    if isinstance(value, str):
        return encoded(value)
    if hasattr(value, "columns") or isinstance(value, Mapping):
        return _keyed(value)
    if getattr(getattr(value, "dtype", None), "names", None):
        return _rows(list(value))
    if hasattr(value, "tolist"):
        return _rows(value.tolist())
    return _rows(value) if isinstance(value, tuple | Iterator) else value


def several(puzzles: Any) -> Any:
    """Bytes that hold them all, or each as `plain` has it."""
    is_sequence = isinstance(puzzles, list | tuple | Iterator) and not hasattr(puzzles, "cubes")
    source = _rows(puzzles, is_one_puzzle=False) if is_sequence else plain(puzzles)
    return source if isinstance(source, bytes) else map(plain, source)


def _fields(row: Any) -> tuple[list[Any], list[Any]] | None:
    """A row's names and its values, if it has names."""
    if type(row) is tuple and len(row) == 2 and hasattr(row[1], "keys"):
        # `iterrows` gives each row after its index.
        row = row[1]
    if hasattr(row, "_fields") and not hasattr(row, "cubes"):
        return list(row._fields), list(row)
    if names := getattr(getattr(row, "dtype", None), "names", None):
        return (list(names), list(row)) if row.ndim == 0 else None
    if hasattr(row, "keys") and not hasattr(row, "columns"):
        keys = list(row.keys())
        return keys, list(row.values()) if isinstance(row, Mapping) else list(row)
    return None


def _rows(rows: Any, is_one_puzzle: bool = True) -> Any:
    """Rows that name their faces become a table, so that none is read by position."""
    # The commonest rows have no names to look for.
    if type(rows) in (list, tuple) and rows and type(rows[0]) in (list, str):
        return rows
    rest = iter(rows)
    head = list(islice(rest, 1))
    rows = chain(head, rest) if rest is rows else rows
    fields = _fields(head[0]) if head else None
    if fields is None or not is_one_puzzle and not _is_cube(*fields):
        return rows
    named = [_fields(row) for row in islice(rows, _native.MOST_CUBES + 1)]
    names = fields[0]
    cells = []
    for number, row in enumerate(named, 1):
        if row is None or sorted(map(str, row[0])) != sorted(map(str, names)):
            raise InputError(say("python-rows-unlike", number=number), number)
        cells.append(row[1] if row[0] == names else [row[1][row[0].index(name)] for name in names])
    return _named(names, cells)


def _is_cube(names: list[Any], values: list[Any]) -> bool:
    """In a list of puzzles, a dict may be a whole puzzle, with a list for each face."""
    return _native.names_faces(list(map(str, names))) and all(map(_is_label, values))


def _is_label(value: Any) -> bool:
    return isinstance(value, str) or not hasattr(value, "__len__")


def _named(names: list[Any], rows: Iterable[Iterable[Any]]) -> Any:
    """A table with these headings. Those that only count, as pandas gives them, leave the rows in their order."""
    headings = list(map(str, names))
    if _native.names_faces(headings):
        return _table(headings, rows)
    has_index = headings[:1] in (["Index"], ["index"])
    if [heading.lstrip("_") for heading in headings[has_index:]] not in (list("012345"), list("123456")):
        raise InputError(say("python-columns-unnamed"))
    return [list(row)[has_index:] for row in rows]


def _keyed(table: Any) -> Any:
    """A DataFrame, or a dict. Keys that are not faces only name the cubes."""
    if not isinstance(table, Mapping):
        keys = list(table.columns)
        if repeated := [key for key in keys if keys.count(key) > 1]:
            raise InputError(say("python-column-repeated", text=repr(repeated[0])))
    elif _native.names_faces(list(map(str, table))):
        keys = list(table)
    else:
        values = list(table.values())
        return _rows(values, is_one_puzzle=False)
    columns = [_column(table[key]) for key in keys]
    if len(set(map(len, columns))) > 1:
        raise InputError(say("python-columns-uneven"))
    return _named(keys, zip(*columns, strict=True))


def _column(labels: Any) -> list[Any]:
    if _is_label(labels):
        return [labels]
    # `to_dict` gives each column as a dict by the rows' index.
    return list(labels.values() if isinstance(labels, Mapping) else labels)


def _table(headings: list[str], rows: Iterable[Iterable[Any]]) -> bytes:
    def cell(value: Any) -> Any:
        value = value.item() if getattr(value, "ndim", None) == 0 else value
        # A column with a gap has floats, and the gap is NaN or something else that is no label.
        if isinstance(value, float) and not isnan(value):
            return f"{value:.17g}"
        return value if isinstance(value, str | int) else ""

    text = io.StringIO()
    table = csv.writer(text, quoting=csv.QUOTE_ALL)
    table.writerow(headings)
    for number, row in enumerate(rows, 1):
        cells = list(map(cell, row))
        # The reader would take such a row for a gap, and the cube would be lost.
        if cells.count("") >= 6 and not _native.names_faces(
            [name for name, one in zip(headings, cells, strict=True) if one != ""]
        ):
            raise InputError(say("python-row-unlabelled", number=number), number)
        table.writerow(cells)
    return encoded(text.getvalue())


def is_text(value: object) -> bool:
    return isinstance(value, str | bytes | os.PathLike) or hasattr(value, "read")


def read_only(cubes: Cubes, job: str, reading: Reading) -> _native.Puzzles:
    """One puzzle, read as this job reads it but not held against any question."""
    return _native.Question.plain(job).reading(*reading).read(plain(cubes), is_checked=False)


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
        # A byte order mark has to stay at the start.
        marks = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
        mark = next((mark for mark in marks if source.startswith(mark)), b"")
        return mark + head.decode().encode(marks.get(mark, "ascii")) + source[len(mark) :]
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
