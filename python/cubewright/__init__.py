"""Exact, checkable answers about labelled cubes under their 24 rotations.

>>> import cubewright
>>> cubewright.tower(["RRGRBY", "YGBGRB", "GRYBRY", "RYGBGY"], count="placements").answer
8

Cubes are a list or a NumPy array with six labels for each cube, a dict of such cubes, a DataFrame with named
faces, text in any layout that the command reads, the `Path` of a file, or what `design` or `catalogue` gives.
Each job has its own face order, which `faces=` changes. `split=` and `header=` settle whether gaps in a text
separate puzzles, and whether its first row is a header. Other options are the command's, as keywords.
A search takes `threads=` and `time_limit=` in seconds, releases the GIL, and stops at Ctrl-C.
"""

from ._batch import batch, merge
from ._checks import Mark, Verdict, cnf, mark, stress, tests, verify
from ._errors import InputError, InputWarning, Rejected, Stopped, set_language
from ._jobs import arrange, block, explain, fillings, obstacle, repaint, repair, tower, towers
from ._native import VERSION as __version__
from ._picture import Picture, cutouts, key, nets, worksheets
from ._puzzles import Comparison, Design, Published, catalogue, census, design, form, generate, read, same
from ._result import Placed, Result

__all__ = [
    "Comparison", "Design", "InputError", "InputWarning", "Mark", "Picture", "Placed", "Published", "Rejected",
    "Result", "Stopped", "Verdict", "__version__", "arrange", "batch", "block", "catalogue", "census", "cnf",
    "cutouts", "design", "explain", "fillings", "form", "generate", "key", "mark", "merge", "nets", "obstacle",
    "read", "repaint", "repair", "same", "set_language", "stress", "tests", "tower", "towers", "verify",
    "worksheets",
]  # fmt: skip
