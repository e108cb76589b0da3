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
    assert [cw.repaint(cubes, faces="FRUDLB").answer for cubes in (named, pd.Series(named), CLASSIC)] == [
        7
    ] * 3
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
    assert table["index"].tolist() == [0, 1, 2] and table["size"].tolist()[:2] == [4, 20]


def test_a_result_is_as_true_as_its_answer():
    assert cw.tower(CLASSIC, first=True) and not cw.tower(cw.design(solutions=0, seed=1), first=True)
    with pytest.raises(cw.Stopped, match="true or false"):
        bool(cw.tower(cw.generate("tower-balanced", 100), first=True, time_limit=0.01))
    with pytest.raises(cw.InputError):
        bool(cw.batch("tower", [["RGB"]], keep_going=True)[0])


FACES = ["top", "bottom", "front", "back", "left", "right"]
ROWS = {
    "itertuples": lambda table: table.itertuples(),
    "itertuples with no index": lambda table: list(table.itertuples(index=False)),
    "iterrows": lambda table: table.iterrows(),
    "series": lambda table: [row for _, row in table.iterrows()],
    "to_records": lambda table: table.to_records(),
    "records": lambda table: table.to_dict("records"),
    "to_dict": lambda table: table.to_dict(),
    "by index": lambda table: table.to_dict("index"),
    "lists of NumPy's numbers": lambda table: {face: list(table[face].to_numpy()) for face in FACES},
    "a first row of names": lambda table: [list(table.columns), *table.to_numpy().tolist()],
}


@pytest.mark.parametrize("rows_of", ROWS.values(), ids=ROWS)
def test_rows_are_read_by_their_names_wherever_they_have_them(rows_of):
    for seed in range(10):
        table = pd.DataFrame(np.random.default_rng(seed).permutation(24).reshape(4, 6) // 6, columns=FACES)
        clean = cw.tower(table.to_numpy(), faces="UDFBLR").to_dict()
        assert cw.tower(rows_of(table)).to_dict()["cubes_sha256"] == clean["cubes_sha256"]


def test_rows_whose_names_are_no_faces_or_come_twice_are_refused():
    table = pd.DataFrame(map(list, CLASSIC), columns=["oben", "unten", "vorne", "hinten", "links", "rechts"])
    for rows in (table, table.itertuples(index=False), table.to_dict("records"), table.iterrows()):
        with pytest.raises(cw.InputError):
            cw.tower(rows)
    with pytest.raises(cw.InputError, match="two columns"):
        cw.tower(table.set_axis([*FACES[:5], "top"], axis=1))
    assert cw.tower(table.set_axis(range(6), axis=1).itertuples()).answer == 2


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


def test_a_language_can_be_given_for_one_call():
    result = cw.tower(CLASSIC)
    korean = result.to_text(language="ko")
    assert "큐브" in korean and "큐브" in result.picture(language="ko").svg()[0]
    assert str(result).isascii()


# A page is rendered to its end, so the time of one is measured, and allowed on top.
ONE_PAGE_AND_MANY = """
one, pages = (cw.worksheets(cw.generate('tower-balanced', 4, puzzles=many)) for many in (1, 300))
step = -time.process_time()
one.save('one.png')
step += time.process_time()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
@pytest.mark.parametrize(
    ("setup", "call"),
    [
        ("text = b'10000000\\n' + b'a b c d e f\\n' * 10**7", "cw.read(text, 'repaint')"),
        ("", "cw.generate('repaint-random', 10**7, 1000, puzzles=1000)"),
        (ONE_PAGE_AND_MANY, "pages.save('w.png')"),
        ("text = cw.generate('tower-balanced', 110, puzzles=4)", "cw.batch('tower', text)"),
        ("", "cw.stress('block', [sys.executable, '-c', 'while True: pass'])"),
    ],
)
def test_ctrl_c_stops_all_work(setup, call, tmp_path):
    script = f"""
import os, signal, sys, threading, time, cubewright as cw
step = 0
{setup}
threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    {call}
except KeyboardInterrupt:
    # This is counted in processor time, which a busy machine does not stretch.
    interrupted = time.process_time()
    while (before := time.process_time()) < interrupted + 1.5 + step:
        time.sleep(0.3)
        if time.process_time() - before < 0.01:
            print("idle")
            break
"""
    assert (
        subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, timeout=120).strip() == b"idle"
    )


def test_a_doubtful_reading_is_refused_until_it_is_settled():
    text = "vorne,rechts,hinten,links,oben,unten\n" + "\n".join(",".join(cube) for cube in CLASSIC)
    with pytest.raises(cw.InputError, match="(?s)line 1.*header=True"):
        cw.tower(text)
    result = cw.tower(text, header=True, faces="FRBLUD")
    assert result.answer == 2 and cw.verify(text, result).confirmed
    twice = "\n".join([*CLASSIC, "", *CLASSIC])
    with pytest.raises(cw.InputError, match="(?s)line 5.*split=True"):
        cw.batch("repaint", twice)
    assert [len(cw.read(twice, "repaint", split=split, faces="FRBLUD")) for split in (False, True)] == [1, 2]
    in_pairs = [[cube[at] for at in (0, 2, 1, 3, 4, 5)] for cube in CLASSIC]
    with pytest.raises(cw.InputError, match='(?s)Instant Insanity.*faces="FBRLUD"'):
        cw.same(in_pairs)
    two_cases = [cube.replace("Y", "b") for cube in CLASSIC]
    with pytest.raises(cw.InputError, match="as_typed=True"):
        cw.tower(two_cases)
    result = cw.tower(two_cases, as_typed=True)
    assert result.answer == 2 and cw.verify(two_cases, result).confirmed


def test_an_encoding_is_for_files_and_leaves_a_string_alone():
    text = "\n".join(CLASSIC).translate(str.maketrans("RGBY", "빨초파노"))
    with pytest.raises(cw.InputError, match="encoding="):
        cw.read(text.encode("cp949"))
    assert (
        cw.read(text.encode("cp949"), encoding="euc-kr") == cw.read(text, encoding="euc-kr") == cw.read(text)
    )


def test_a_stored_result_for_a_file_that_is_now_refused_verifies_as_typed():
    tests = Path(__file__).parents[2] / "tests"
    cubes = tests / "cases/doubts/small-and-capital.txt"
    stored = tests / "formats/doubtful-1/small-and-capital.txt.tower.json"
    with pytest.raises(cw.InputError):
        cw.verify(cubes, stored)
    assert cw.verify(cubes, stored, as_typed=True, complete=True).confirmed


def test_a_very_long_result_prints_as_its_start():
    result = cw.repaint(["abcdef", "abcdeg"] * 1000)
    whole, printed = result.to_text().splitlines(), str(result).splitlines()
    assert len(whole) > 2000 and printed[:-1] == whole[:15]
    assert f"{len(whole) - 15:,} more lines" in printed[-1]
    assert str(small := cw.repaint(["abcdef", "abcdeg"])) == small.to_text()
