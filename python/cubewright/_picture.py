"""Pages to show in a notebook, or to save."""

from collections.abc import Iterable

from ._input import Cubes, Path, Reading, Text, plain, several
from ._native import Pages, Question


class Picture:
    """One page or several. A notebook shows the first."""

    def __init__(self, pages: Pages, paper: str, mono: bool) -> None:
        self._pages = pages.in_mono() if mono else pages
        self._paper = paper

    def svg(self) -> list[str]:
        """Each page as SVG."""
        return self._pages.svg()

    def save(self, path: Path, *, force: bool = False) -> list[str]:
        """Writes .svg, .png, .pdf or .html, and returns the paths. SVG and PNG take a file a page: a-2.png and on.

        Those replace only pictures that cubewright drew, unless `force` is given, and later pages of an older picture are removed.
        """
        return self._pages.save(path, self._paper, force)

    def _repr_svg_(self) -> str | None:
        return next(iter(self.svg()), None)


def _handouts(
    kind: str,
    puzzles: Text | Iterable[Cubes],
    reading: Reading,
    paper: str,
    mono: bool,
    tumble: bool,
) -> Picture:
    read = Question.plain("explain").reading(*reading).read_all(several(puzzles))
    return Picture(Pages.handouts(kind, read, paper, tumble), paper, mono)


def worksheets(
    puzzles: Text | Iterable[Cubes],
    *,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    paper: str = "a4",
    mono: bool = False,
    tumble: bool = True,
) -> Picture:
    """A worksheet for each tower puzzle. `tumble` turns the cubes at random, so that one typed solved is not given away."""
    return _handouts("worksheet", puzzles, (faces, split, header, as_typed, encoding), paper, mono, tumble)


def nets(
    puzzles: Text | Iterable[Cubes],
    *,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    paper: str = "a4",
    mono: bool = False,
    tumble: bool = True,
) -> Picture:
    """Nets to cut out and fold for each tower puzzle, without the answer."""
    return _handouts("nets", puzzles, (faces, split, header, as_typed, encoding), paper, mono, tumble)


def key(
    puzzles: Text | Iterable[Cubes],
    *,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    paper: str = "a4",
    mono: bool = False,
    tumble: bool = True,
) -> Picture:
    """The key to `worksheets`, with each puzzle worked out."""
    return _handouts("key", puzzles, (faces, split, header, as_typed, encoding), paper, mono, tumble)


def cutouts(
    cubes: Cubes,
    *,
    edge: float = 27,
    stickers: bool = False,
    title: str | None = None,
    faces: str | None = None,
    split: bool | None = None,
    header: bool | None = None,
    as_typed: bool = False,
    encoding: str | None = None,
    paper: str = "a4",
    mono: bool = False,
) -> Picture:
    """Nets or stickers of any cubes, with an edge of so many millimetres. The face order is FRBLUD."""
    read = (
        Question.plain("same")
        .reading(faces, split, header, as_typed, encoding)
        .read(plain(cubes), is_checked=False)
    )
    return Picture(Pages.cutouts(read, paper, edge, stickers, title), paper, mono)
