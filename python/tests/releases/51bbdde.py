"""A program written against release 51bbdde. It is never edited, and it runs in an empty folder."""

import json
import pickle
import sys
import warnings
from pathlib import Path

import cubewright as cw
from cubewright import cluster
from distributed import Client

warnings.simplefilter("error", cw.InputWarning)
CLASSIC = ["RRGRBY", "YGBGRB", "GRYBRY", "RYGBGY"]
DIE = [1, 2, 3, 4, 5, 6]
SPEND = {"threads": 1, "time_limit": 60}


def raised(kind, call):
    try:
        call()
    except kind as error:
        return error
    raise AssertionError(f"no {kind}")


assert isinstance(cw.__version__, str)
result = cw.tower(cubes=CLASSIC, count="placements", first=False, part=None, faces="FRBLUD", **SPEND)
assert isinstance(result, cw.Result) and result
assert (result.job, result.exact, result.answer, result.lower, result.upper) == ("tower", True, 8, 8, 8)
assert (result.error, result.obstacle, result.target) == (None, None, None)
assert [(one.cube, one.cell) for one in result.solution] == [(level, (0, 0, level)) for level in range(4)]
assert isinstance(result.solution[0], cw.Placed) and set(result.solution[0].faces) == set("UDFBLR")
assert result.to_dict() == json.loads(result.to_json()) and result.to_dict()["answer"] == "8"
assert repr(result) == "Result('tower', answer=8)" and "8" in str(result)
assert {pickle.loads(pickle.dumps(result))} == {result}
assert cw.tower("\n".join(CLASSIC) + "\n", strict=True).answer == 2
assert len(list(cw.towers(CLASSIC, count="graph", faces=None, **SPEND))) == 1

repainted = cw.repaint(["abcdef", "fbcdea"], mirrors=False, faces=None, strict=False, proof="proof", **SPEND)
assert repainted.answer == 2 and set(repainted.target) == set("UDFBLR")
verdict = cw.verify(input=["abcdef", "fbcdea"], result=repainted, complete=True, proof="proof")
assert isinstance(verdict, cw.Verdict) and verdict.confirmed and verdict.unconfirmed == []
raised(cw.Rejected, lambda: cw.verify(CLASSIC, result.to_json().replace('"8"', '"16"')))

solid = cw.block(
    size=(3, 3, 3), dice=[DIE], supply=[None], max=False, no_table=False, faces=None, strict=False
)
assert solid.answer == 69 and len(solid.to_dict(cells=True)) > len(solid.to_dict())
assert cw.verify([DIE], solid, size=3, supply=[None]).confirmed
assert cw.block(dice=DIE, shape=[(0, 0, 0)]).answer == cw.block("1\n1 2 3 4 5 6").answer == 15

mutando = cw.catalogue("mutando")
assert isinstance(mutando, cw.Published) and mutando in cw.catalogue()
assert mutando._fields == ("name", "title", "year", "source", "cubes", "questions")
rules = {"sides": "uniform", "ends": "uniform", "touching": "any", "in_order": False, "count": "arrangements"}
assert cw.arrange(mutando.cubes, box="2x2x1", target=None, first=False, **rules, **SPEND).answer == 2
assert len(list(cw.fillings(mutando.cubes, (2, 2, 1), **rules))) == 2
for target in ("abcdef", "a,b,c,d,e,f", "a b c d e f", list("abcdef")):
    assert cw.arrange(["abcdef"], (1, 1, 1), target=target, first=True).answer == 1

designs = cw.design(
    4, solutions=1, seed=1, difficulty="medium", every_colour=False, puzzles=2, unsolvable=1, **SPEND
)
assert isinstance(designs[0], cw.Design) and designs[0]._fields == ("cubes", "solutions", "seed")
unsolvable = next(one.cubes for one in designs if one.solutions == 0)
found = cw.obstacle(unsolvable, faces=None, strict=False, proof=None, **SPEND)
assert len(found.obstacle) == found.answer > 0 and cw.explain(unsolvable, faces=None, **SPEND).answer == 0

comparison = cw.same(CLASSIC, other=CLASSIC[::-1], faces=None)
assert isinstance(comparison, cw.Comparison) and comparison and comparison.answer == "identical"
assert comparison.witness["answer"] == "identical" and comparison.text == str(comparison)
assert cw.same(mutando.cubes).name == "mutando" and len(comparison.renaming) == 4
assert cw.form(CLASSIC, by="identical", faces=None) == cw.form(CLASSIC[::-1], by="identical")
assert sum(cw.census(cubes=3).values()) > 0 and "p cnf" in cw.cnf(CLASSIC, faces=None)

text = cw.generate("tower-balanced", 5, seed=7, puzzles=3)
assert [len(puzzle) for puzzle in cw.read(source=text, job="tower", faces=None)] == [5, 5, 5]
results = cw.batch("tower", [CLASSIC, ["RGB"]], count="graph", time_limit_each=60, keep_going=True, **SPEND)
assert results[0].answer == 1 and (results[1].answer, results[1].error.line) == (None, 1)
assert cw.merge(parts=[cw.tower(CLASSIC, part=part) for part in ((1, 2), "2/2")]).answer == 2

error = raised(cw.InputError, lambda: cw.tower("RGBYRG\nRGBYR\n"))
assert isinstance(error, ValueError) and error.line == 2 and error.cause in str(error)
raised(cw.InputWarning, lambda: cw.tower(["abcdef", "abcdef"]))
raised(cw.Stopped, lambda: list(cw.towers(cw.generate("tower-balanced", 100), time_limit=0.01)))

picture = result.picture(paper="letter", mono=True)
assert isinstance(picture, cw.Picture) and picture.save(Path("tower.svg")) == ["tower.svg"]
assert Path("tower.svg").read_text(encoding="utf-8") == picture.svg()[0]
raised(FileNotFoundError, lambda: picture.save("missing/tower.svg"))
raised(cw.InputError, lambda: picture.save("tower.gif"))
for handout in (cw.worksheets, cw.key, cw.nets):
    assert handout(puzzles=[CLASSIC, CLASSIC], faces=None, paper="a4", mono=False).save("a.svg") == [
        "a.svg",
        "a-2.svg",
    ]

given, expected = next(iter(cw.tests(job="block").values()))
assert cw.block(given).answer == int(expected)
assert cw.stress(job="1041", program=lambda text: cw.block(text).answer, seed=1, runs=5, timeout=5) is None
assert "Wrong answer" in cw.stress("block", [sys.executable, "-c", "print(0)"])
raised(FileNotFoundError, lambda: cw.stress("block", ["no-such-program"]))

with Client(processes=False, n_workers=1, dashboard_address=None) as client:
    assert cluster.tower(client, CLASSIC, parts=2, faces=None, count="graph", **SPEND).answer == 1
    options = {"first": True, "keep_going": True, "faces": None, "time_limit_each": 60, **SPEND}
    assert cluster.batch(client, "tower", text, chunk=2, **options) == cw.batch("tower", text, **options)
