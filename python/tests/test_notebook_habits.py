import itertools
import subprocess
import sys
from pathlib import Path

import cubewright as cw
import numpy as np
import pandas as pd
import pytest

CLASSIC = ["RRGRBY", "YGBGRB", "GRYBRY", "RYGBGY"]
DIE = [1, 2, 3, 4, 5, 6]
NAMES = ["front", "right", "back", "left", "top", "bottom"]


@pytest.mark.parametrize(
    "program", sorted(Path(__file__).parent.glob("releases/*.py")), ids=lambda path: path.stem
)
def test_a_program_for_a_release_still_works(program, tmp_path):
    subprocess.run([sys.executable, program], cwd=tmp_path, check=True)


def test_what_the_package_gives_it_also_takes():
    one, two = cw.design(seed=1), cw.design(puzzles=2, seed=1)
    assert cw.tower(one[0], count="graph").answer == cw.tower(one, count="graph").answer == 1
    assert cw.repaint(one[0]).answer == cw.repaint(one[0].cubes, faces="FRBLUD").answer
    mutando = cw.catalogue("mutando")
    assert cw.tower(mutando).answer == cw.tower(mutando.cubes).answer and cw.same(mutando).name == "mutando"
    assert cw.verify(mutando, cw.tower(mutando), complete=True).confirmed
    assert cw.worksheets(two).svg() == cw.worksheets([design.cubes for design in two]).svg()
    assert len(cw.worksheets(cw.generate("tower-balanced", 4, puzzles=2)).svg()) == 2
    assert len(cw.nets(mutando).svg()) == len(cw.batch("tower", one)) == 1
    with pytest.raises(cw.InputError, match="2 puzzles.*batch"):
        cw.tower(two)


def test_a_dict_is_read_by_its_values():
    named = {f"cube_{number}": cube for number, cube in enumerate(CLASSIC, 1)}
    assert cw.repaint(named).answer == cw.repaint(pd.Series(named)).answer == cw.repaint(CLASSIC).answer == 7
    assert cw.tower(dict(zip("ABCD", CLASSIC, strict=True))).answer == 2
    assert [result.answer for result in cw.batch("tower", {"mine": CLASSIC, "yours": named})] == [2, 2]
    assert cw.read({name: f"{name}s" for name in reversed(NAMES)}) == [[[f"{name}s" for name in NAMES]]]


def test_a_table_is_read_by_the_names_of_its_columns():
    table = pd.DataFrame(map(list, CLASSIC), columns=NAMES)
    shuffled = table[sorted(NAMES)].assign(name=["a", "b", "c", "d"])
    numbers = table.map("RGBY".index).astype({"top": float})
    for cubes in (table, shuffled, shuffled.to_dict("list"), numbers, pd.DataFrame(table.to_numpy())):
        assert cw.tower(cubes, count="placements").answer == 8
    assert cw.repaint(shuffled).answer == cw.repaint(CLASSIC, faces="FRBLUD").answer
    assert cw.block(3, pd.DataFrame([[1, 2, 6, 5, 4, 3]], columns=NAMES)).answer == 69
    with pytest.raises(cw.InputError):
        cw.tower(numbers.assign(top=[1, None, 2, 3]))
    with pytest.raises(cw.InputError, match="do not name the faces"):
        cw.tower(table.set_axis(["n", "e", "s", "w", "in", "out"], axis=1))


def test_results_make_a_table_of_numbers():
    results = cw.batch("tower", [CLASSIC, cw.generate("tower-planted", 20), ["RGB"]], keep_going=True)
    table = pd.DataFrame(result.to_row() for result in results)
    assert table.answer[0] == 2 and table.nodes[1] > 0 and table.seconds[1] > 0
    assert table.exact.tolist() == [True, True, False] and "3 labels" in table.error[2]


def test_a_result_that_is_tested_for_truth_names_its_answer():
    with pytest.warns(cw.InputWarning, match=r"\.answer") as caught:
        assert cw.tower(cw.design(solutions=0, seed=1), first=True)
    assert caught[0].filename == __file__


@pytest.mark.parametrize(
    "call", [cw.tower, cw.read, cw.block, cw.worksheets, lambda name: cw.batch("repaint", name)]
)
def test_a_missing_file_is_told_of_path(call):
    with pytest.raises(cw.InputError, match="needs a Path"):
        call("missing.txt")


@pytest.mark.parametrize("kind", [int, float, np.float32, np.int8, str])
def test_a_target_is_read_as_the_cubes_are(kind):
    cubes = np.array([DIE] * 8).astype(kind)
    for target in (cubes[0], list(cubes[0])):
        assert cw.arrange(cubes, 2, target=target, first=True).answer == 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: cw.tower(itertools.repeat(CLASSIC[0])), "cube 513"),
        (lambda: cw.tower([itertools.count()]), "more than six"),
        (lambda: cw.arrange(CLASSIC, 1, target=itertools.count()), "more than six"),
        (lambda: cw.block(3, [itertools.count()]), "six numbers"),
        (lambda: cw.block(3, [DIE], supply=itertools.count()), "supply="),
        (lambda: cw.block(itertools.count(), [DIE]), "a width"),
    ],
)
def test_an_endless_iterator_is_refused(call, cause):
    with pytest.raises(cw.InputError, match=cause):
        call()


def test_a_language_is_chosen_when_a_result_is_shown():
    result, bad = (
        cw.obstacle(cw.design(solutions=0, seed=1)),
        cw.batch("tower", [["RGB"]], keep_going=True)[0],
    )

    def shown():
        with pytest.raises(cw.InputError) as raised:
            cw.block((1, 2), DIE)
        return [str(result), result.question, result._repr_svg_(), str(bad.error), str(raised.value)]

    english, json = shown(), result.to_json()
    cw.set_language("ko")
    try:
        assert all(one != other for one, other in zip(english, shown(), strict=True))
        assert result.to_json() == json
    finally:
        cw.set_language("en")


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
@pytest.mark.parametrize(
    ("setup", "call"),
    [
        ("text = b'10000000\\n' + b'a b c d e f\\n' * 10**7", "cw.read(text, 'repaint')"),
        ("", "cw.generate('repaint-random', 10**7, 1000, puzzles=1000)"),
        ("pages = cw.worksheets(cw.generate('tower-balanced', 4, puzzles=300))", "pages.save('w.png')"),
        ("text = cw.generate('tower-balanced', 110, puzzles=4)", "cw.batch('tower', text)"),
        ("", "cw.stress('block', [sys.executable, '-c', 'while True: pass'])"),
    ],
)
def test_ctrl_c_stops_all_work(setup, call, tmp_path):
    script = f"""
import os, signal, sys, threading, time, cubewright as cw
{setup}
threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    {call}
except KeyboardInterrupt:
    # The step under way may be finished. That is counted in processor time, which a busy machine does not stretch.
    interrupted = time.process_time()
    while (before := time.process_time()) < interrupted + 4:
        time.sleep(0.3)
        if time.process_time() - before < 0.01:
            print("idle")
            break
"""
    assert (
        subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, timeout=120).strip() == b"idle"
    )


def test_a_doubtful_reading_is_warned_of_until_it_is_settled():
    text = "vorne,rechts,hinten,links,oben,unten\n" + "\n".join(",".join(cube) for cube in CLASSIC)
    with pytest.warns(cw.InputWarning, match="line 1.*header=True"):
        cw.repaint(text)
    assert (
        cw.repaint(text, header=True).answer == 7 and cw.verify(text, cw.repaint(text, header=True)).confirmed
    )
    twice = "\n".join([*CLASSIC, "", *CLASSIC])
    with pytest.warns(cw.InputWarning, match="line 5.*split=True"):
        assert len(cw.batch("repaint", twice)) == 1
    assert [len(cw.read(twice, "repaint", split=split)) for split in (False, True)] == [1, 2]
    in_pairs = [[cube[at] for at in (0, 2, 1, 3, 4, 5)] for cube in CLASSIC]
    with pytest.warns(cw.InputWarning, match="FBRLUD.*instant-insanity"):
        assert not cw.same(in_pairs)
