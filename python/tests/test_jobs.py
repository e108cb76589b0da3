import json
import pickle
import subprocess
import sys
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

import cubewright as cw
import numpy as np
import pandas as pd
import pytest

SAMPLES = Path(__file__).parents[2] / "samples"
CLASSIC = ["RRGRBY", "YGBGRB", "GRYBRY", "RYGBGY"]
DIE = [1, 2, 3, 4, 5, 6]
PLAIN = {"sides": "uniform", "ends": "uniform"}


def command(*arguments, text=""):
    return subprocess.run(["cubewright", *arguments], input=text, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("job", ["repaint", "tower", "block"])
def test_the_module_and_the_command_agree_on_the_samples(job):
    path = SAMPLES / f"{job}.in"
    results = [cw.block(path)] if job == "block" else cw.batch(job, path)
    assert [result.to_json() for result in results] == command(job, str(path), "--json").stdout.splitlines()
    assert [str(result.answer) for result in results] == command(job, str(path)).stdout.split()
    assert cw.verify(path, results, complete=True).confirmed


def test_the_command_has_the_tools_exit_codes():
    assert command("tower", text="RGB").returncode == 2
    assert command("tower", "--time-limit", "0.1", text=cw.generate("tower-balanced", 100)).returncode == 3


def test_cubes_come_in_many_forms(tmp_path):
    rows = [list(cube) for cube in CLASSIC]
    numbers = np.array([["RGBY".index(label) for label in row] for row in rows])
    path = tmp_path / "cubes.txt"
    path.write_text("\n".join(CLASSIC), encoding="utf-16")
    spaced = [" ".join(row) for row in rows]
    forms = [CLASSIC, rows, spaced, iter(rows), " ".join(CLASSIC), path, str(path), np.array(rows), numbers]
    for cubes in [*forms, numbers.astype(float), list(numbers)]:
        assert cw.tower(cubes, count="placements").answer == 8
    assert cw.read(path) == [rows]
    assert (
        cw.tower([[row[i] for i in (0, 2, 1, 3, 4, 5)] for row in rows], faces="pairs", count="graph").answer
        == 1
    )


def test_dice_and_shapes_come_in_many_forms():
    for size, dice in [((3, 3, 3), [DIE]), (3, DIE), ("3x3x3", np.array([DIE])), ("3\n1 2 3 4 5 6", None)]:
        assert cw.block(size, dice).answer == 69
    cells = np.argwhere(np.ones((3, 3, 3)))
    for shape in [np.ones((3, 3, 3), bool), cells, cells.tolist(), "###\n###\n###\n\n" * 3]:
        assert cw.block(dice=[DIE], shape=shape).answer == 69
    mixed = cw.block(1, [[0] * 6, DIE], supply=[0, None])
    assert mixed.answer == 15 and cw.verify([[0] * 6, DIE], mixed, size=1, supply=[0, None]).confirmed
    assert cw.block(1, DIE, max=True).answer == 20 and cw.block(1, DIE, no_table=True).answer == 21


@pytest.mark.parametrize(
    ("call", "line", "cause"),
    [
        (lambda: cw.tower([*CLASSIC, "RGB"]), 5, "3 labels"),
        (lambda: cw.tower("RGBYRG\nRGBYR\n"), 2, "5 letters"),
        (lambda: cw.tower([[1, 2, 3, 4, 5, float("nan")]]), 1, "whole number"),
        (lambda: cw.tower([dict.fromkeys("UDFBL", "red")]), None, "do not name the faces"),
        (lambda: cw.tower([]), None, "no cubes"),
        (lambda: cw.tower(CLASSIC * 200), None, "512"),
        (lambda: cw.tower(CLASSIC, count="bogus"), None, "views"),
        (lambda: cw.tower(CLASSIC, part=(0, 2)), None, "K/N"),
        (lambda: cw.tower(CLASSIC, time_limit=-1), None, "seconds"),
        (lambda: cw.block(2, [DIE, [1, 2, 3, 4, 5, 6.5]]), 2, "whole number"),
        (lambda: cw.block((2, 2), [DIE]), None, "a width"),
        (lambda: cw.generate("nonesuch", 3), None, "tower-balanced"),
    ],
)
@pytest.mark.filterwarnings("ignore::cubewright.InputWarning")
def test_errors_have_their_line_and_cause(call, line, cause):
    with pytest.raises(ValueError) as raised:
        call()
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.line == line and cause in error.cause


def test_warnings_point_at_the_callers_line():
    with pytest.warns(cw.InputWarning) as caught:
        cw.tower(["RRGRBY", "YGBGRB", "GRYBRY", "RYGBGX"])
    assert caught[0].filename == __file__


def test_results_are_pickled_and_drawn():
    mutando = cw.catalogue("mutando").cubes
    results = [
        cw.tower(CLASSIC),
        cw.repaint(["abcdef", "fbcdea"]),
        cw.block(3, DIE),
        cw.obstacle(cw.design(solutions=0, seed=1)[0].cubes),
        cw.explain(CLASSIC),
        cw.arrange(mutando, (2, 2, 1), **PLAIN),
    ]
    assert [result.answer for result in results[1:3] + results[4:]] == [2, 69, 1, 2]
    for result in results:
        copy = pickle.loads(pickle.dumps(result))
        assert copy == result and str(copy) == str(result) and copy.answer == result.lower == result.upper
        assert ElementTree.fromstring(copy._repr_svg_()).tag.endswith("svg")
    assert len(results[3].obstacle) == results[3].answer > 0


def test_lists_are_lazy_and_complete():
    for count in ("placements", "graph"):
        towers = list(cw.towers(CLASSIC, count=count))
        assert len(towers) == cw.tower(CLASSIC, count=count).answer
        assert all(len({cube.faces[side] for cube in tower}) == 4 for tower in towers for side in "FRBL")
    assert len(list(cw.fillings(cw.catalogue("mutando").cubes, "2x2x1", **PLAIN))) == 2
    endless = [[6 * cube + face for face in range(6)] for cube in range(30)]
    with pytest.warns(cw.InputWarning):
        assert len(list(islice(cw.towers(endless), 3))) == 3
    with pytest.raises(cw.Stopped):
        list(cw.towers(cw.generate("tower-balanced", 100), time_limit=0.05))


def test_a_stopped_search_has_bounds_and_no_answer():
    stopped = cw.repaint(cw.generate("repaint-random", 15000, 60), time_limit=0.01)
    assert stopped.answer is None and stopped.lower < stopped.upper


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_other_threads_run_during_a_search_and_ctrl_c_ends_it():
    script = """
import os, signal, threading, cubewright as cw
threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    cw.tower(cw.generate("tower-balanced", 110))
except KeyboardInterrupt:
    print(cw.block(3, [1, 2, 3, 4, 5, 6]).answer)
"""
    assert subprocess.check_output([sys.executable, "-c", script], timeout=60).strip() == b"69"


def test_proofs_are_written_and_checked(tmp_path):
    cubes = cw.generate("tower-balanced", 30)
    result = cw.tower(cubes, proof=tmp_path / "proof")
    assert result.answer == 0
    assert not cw.verify(cubes, result, proof=tmp_path / "proof", export=tmp_path / "out").unconfirmed
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out.opb", "out.pbp", "proof"]
    with pytest.raises(cw.Rejected):
        cw.verify(CLASSIC, json.dumps(cw.tower(CLASSIC).to_dict() | {"answer": "5"}))


def test_a_class_set_is_saved(tmp_path):
    designs = cw.design(puzzles=3, unsolvable=1, seed=1)
    puzzles = [design.cubes for design in designs]
    assert [cw.tower(cubes, count="graph").answer for cubes in puzzles] == [one.solutions for one in designs]
    assert len({cw.form(cubes) for cubes in puzzles}) == 3
    assert [Path(path).name for path in cw.key(puzzles).save(tmp_path / "k.svg")] == [
        "k.svg",
        "k-2.svg",
        "k-3.svg",
    ]
    cw.worksheets(puzzles, mono=True).save(tmp_path / "sheets.pdf")
    assert (tmp_path / "sheets.pdf").read_bytes().startswith(b"%PDF")
    assert len(cw.nets(puzzles[:1]).svg()) == 1


def test_puzzles_are_recognised():
    renamed = [[label.upper() + "!" for label in cube] for cube in reversed(cw.catalogue("mutando").cubes)]
    assert cw.same(renamed).name == "mutando" and not cw.same(renamed, CLASSIC)
    assert cw.form(renamed) == cw.form(
        cw.catalogue()[[e.name for e in cw.catalogue()].index("mutando")].cubes
    )
    assert [f"{count} {sets}" for count, sets in cw.census(3).items()] == command(
        "census", "--cubes", "3"
    ).stdout.splitlines()
    assert cw.cnf(CLASSIC) == command("tower", "--cnf", "-", text="\n".join(CLASSIC)).stdout


def test_stress_tells_a_wrong_function_from_a_right_one():
    assert cw.stress("block", lambda text: cw.block(text).answer, runs=20) is None
    assert "Wrong answer" in cw.stress("block", lambda text: 0)
    assert all(
        str(cw.block(given).answer) == expected.strip() for given, expected in cw.tests("block").values()
    )


def test_a_verdict_has_its_question_and_takes_no_order_from_the_result_unseen():
    text = "# faces: FRBLUD\nRRGRBY\nYGBGRB\nGRYBRY\nRYGBGY\n"
    result = cw.tower(CLASSIC, faces="FRULBD")
    with pytest.raises(cw.Rejected, match="the input gives them as front, right, back"):
        cw.verify(text, result)
    verdict = cw.verify(text, result, complete=True, faces="FRULBD", as_typed=True)
    confirmed, unconfirmed = verdict
    order = "order front, right, top, left, back and bottom"
    assert confirmed and not unconfirmed and order in verdict.questions[0] and order in repr(verdict)


def test_a_box_has_a_formula():
    assert "box can be filled" in cw.cnf([DIE, DIE], box=(1, 1, 2), sides="sum=7")
    with pytest.raises(cw.InputError, match="box="):
        cw.cnf([DIE, DIE], sides="sum=7")


def test_stress_builds_a_source_file_alone_in_a_folder(tmp_path):
    (tmp_path / "input.txt").write_text("2\n1 2 3 4 5 6\n")
    (tmp_path / "dice.py").write_text("print(open('input.txt').read())")
    assert "A judge has no such file" in cw.stress("1041", tmp_path / "dice.py")


def test_a_repair_gives_cubes_that_go_straight_into_other_jobs():
    broken = ["RRRRRR", "GGGGGG", "RRRRGB", "YY?YYY"]
    result = cw.repair(broken, solutions=3)
    assert cw.tower(result.repaired, count="graph").answer == 3
    assert sum(change["from"] != "?" for change in result.to_dict()["changes"]) == result.answer > 0
    assert not cw.verify(broken, cw.repair(broken)).unconfirmed
    assert [one.answer for one in cw.batch("repair", [["RRRRRR"] * 4, ["RRRRRR", "GGGGGG"]])] == [12, 0]
    assert cw.tower(["RRRRRR"]).repaired is None


def test_a_class_is_given_sheets_and_marked(tmp_path):
    puzzles = cw.design(puzzles=2, unsolvable=1, reason="counting", seed=1)
    assert "all the puzzles" in Path(cw.key(puzzles).save(tmp_path / "key.html")[0]).read_text()
    assert cw.worksheets(puzzles).svg() != cw.worksheets(puzzles, tumble=False).svg()
    marks = cw.mark(puzzles, "Puzzle 1: no tower\nPuzzle 2: no tower")
    assert [bool(mark) for mark in marks] == [puzzle.solutions == 0 for puzzle in puzzles]
    assert "edge is 40 mm" in cw.cutouts(puzzles[0], edge=40, stickers=True).svg()[0]
    with pytest.raises(cw.InputError, match="looks like an answer"):
        cw.mark(puzzles, "hello")


def test_marks_are_a_grade_sheet(tmp_path):
    puzzles = [["RRRRRR", "RRRRRR"], ["RRRRRR", "GGGGGG"], ["RRRRRR", "GGGGGG"]]
    answers = pd.DataFrame(
        {"name": ["김민수", "Bo", "Cy"], "puzzle": [1, 2, 2], "answer": ["탑 없음", "no tower", "no idea"]}
    )
    marks = cw.mark(puzzles, answers, missing=True, grades=tmp_path / "grades.csv")
    table, saved = pd.DataFrame(marks), pd.read_csv(tmp_path / "grades.csv")
    assert list(table.columns) == list(saved.columns) == ["name", "puzzle", "verdict", "faults"]
    assert table.verdict.tolist() == saved.verdict.tolist() == ["right", "wrong", "unread", "missing"]
    assert saved.name[0] == marks[0].name == "김민수" and marks[2].faults[0].startswith("line 4: ")
    assert [bool(mark) for mark in cw.mark(puzzles, answers)] == [True, False, False]
    assert str(pickle.loads(pickle.dumps(marks[1]))) == str(marks[1])


def test_a_design_by_sides_has_one_tower_and_its_dead_ends():
    for made in cw.design(6, count="sides", difficulty="hard", puzzles=5, seed=1):
        assert cw.tower(made, count="sides").answer == 1
        assert cw.explain(made).to_dict()["dead_ends"] == made.dead_ends > 0


def test_verify_returns_only_if_every_claim_is_confirmed():
    cubes = cw.generate("tower-planted", 40)
    none = '{"job": "tower", "exact": true, "answer": "0"}'
    assert cw.verify(cubes, cw.tower(cubes), threads=2).confirmed
    with pytest.raises(cw.Rejected, match="this tower"):
        cw.verify(cubes, none)
    with pytest.raises(cw.Rejected, match="not confirmed"):
        cw.verify(cw.generate("tower-balanced", 110), none, time_limit=0.2)


def test_no_file_is_lost(tmp_path):
    cubes, other = tmp_path / "cubes.txt", tmp_path / "t-2.svg"
    for path in (cubes, other):
        path.write_text(" ".join(CLASSIC))
    with pytest.raises(cw.InputError, match="an input"):
        cw.tower(cubes, proof=cubes, force=True)
    with pytest.raises(cw.InputError, match="force=True"):
        cw.tower(cubes, proof=other)
    with pytest.raises(cw.InputError, match="force=True"):
        cw.worksheets([CLASSIC] * 2).save(tmp_path / "t.svg")
    assert cubes.read_text() == other.read_text() == " ".join(CLASSIC)
    assert len(cw.worksheets([CLASSIC] * 3).save(tmp_path / "t.svg", force=True)) == 3
    cw.worksheets([CLASSIC]).save(tmp_path / "t.svg")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cubes.txt", "t.svg"]
