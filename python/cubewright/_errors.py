"""What the package raises and warns of, and in which language."""

import sys
import warnings
from typing import Literal

from . import _native


class InputError(ValueError):
    """Bad input. `line` is its line in a text or its cube in a list, from 1, and `cause` is a sentence."""

    def __init__(self, message: str, line: int | None = None, cause: str | None = None) -> None:
        super().__init__(message)
        self.line = line
        self.cause = cause or message


class InputWarning(UserWarning):
    """A note on something that may be unexpected, such as more colours than cubes. The answer is right for the input."""


class Rejected(Exception):
    """`verify` found a result to be wrong, or could not confirm all of it."""


class Stopped(Exception):
    """The time limit ended work that has no bounds to give."""


def warn(text: str) -> None:
    """Warns at the first line outside this package."""
    level = 1
    while (frame := sys._getframe(level)).f_back and frame.f_globals.get("__package__") == __package__:
        level += 1
    warnings.warn(text, InputWarning, stacklevel=level + 1)


def set_language(language: Literal["en", "ko"]) -> None:
    """Sets the language of errors, warnings, printed results and pictures, for the whole process. JSON does not change."""
    _native.set_language(language)
