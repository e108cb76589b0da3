import os
import signal
import sys
import threading
import time
from pathlib import Path

import cubewright as cw
import nbformat
import numpy as np
import pytest
from cubewright import cluster
from distributed import Client, LocalCluster
from nbclient import NotebookClient

pytestmark = pytest.mark.filterwarnings("ignore::cubewright.InputWarning")
TALL = cw.generate("tower-planted", 44)


def answers(results):
    return [result.answer for result in results]


def test_a_batch_agrees_with_single_calls():
    text = cw.generate("tower-balanced", 5, puzzles=60, seed=7)
    singly = [cw.tower(cw.generate("tower-balanced", 5, seed=seed), count="graph") for seed in range(7, 67)]
    assert len(set(answers(singly))) > 2
    for puzzles in (text, cw.read(text), np.array(cw.read(text), int)):
        assert answers(cw.batch("tower", puzzles, count="graph")) == answers(singly)


def test_a_hard_or_bad_puzzle_does_not_end_a_batch():
    puzzles = [cw.generate("tower-balanced", 110), ["RGB"], ["RRGRBY", "YGBGRB", "GRYBRY", "RYGBGY"]]
    hard, bad, good = cw.batch("tower", puzzles, count="graph", time_limit_each=0.5, keep_going=True)
    assert (hard.answer, hard.lower, hard.error) == (None, 0, None)
    assert (bad.answer, bad.error.line, good.answer) == (None, 1, 1)
    with pytest.raises(cw.InputError, match="puzzle 2"):
        cw.batch("tower", puzzles)


def test_parts_are_merged_from_results_and_files(tmp_path):
    parts = [cw.tower(TALL, part=(number, 3)) for number in (3, 1, 2)]
    paths = [tmp_path / f"{number}.json" for number in range(3)]
    for part, path in zip(parts, paths, strict=True):
        path.write_text(part.to_json())
    assert cw.merge(parts).answer == cw.merge(paths).answer == cw.tower(TALL).answer > 0
    assert cw.verify(TALL, cw.merge(paths)).confirmed
    with pytest.raises(cw.InputError, match="part 3 is missing"):
        cw.merge(parts[1:])


@pytest.fixture
def client():
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, dashboard_address=None, host="127.0.0.1") as local,
        Client(local) as client,
    ):
        yield client


def test_a_batch_runs_on_a_cluster(client):
    text = (
        cw.generate("tower-balanced", 5, puzzles=20)
        + "2\nRGB\nRGBYRG\n"
        + cw.generate("tower-planted", 6, puzzles=2)
    )
    results = cluster.batch(client, "tower", text, keep_going=True, chunk=3)
    assert answers(results) == answers(cw.batch("tower", text, keep_going=True))
    assert [number for number, result in enumerate(results) if result.error] == [20]


def test_the_count_is_exact_though_a_worker_is_killed_half_way(client):
    cubes = cw.generate("tower-planted", 62)
    victim = min(client.run(os.getpid).values())
    scheduler = client.cluster.scheduler
    done_at_the_kill = []

    def kill():
        while (done := sum(task.state == "memory" for task in list(scheduler.tasks.values()))) < 32:
            time.sleep(0.001)
        os.kill(victim, signal.SIGTERM)
        done_at_the_kill.append(done)

    threading.Thread(target=kill, daemon=True).start()
    result = cluster.tower(client, cubes, parts=64, count="placements")
    assert done_at_the_kill and done_at_the_kill[0] < 64
    assert result.answer == cw.tower(cubes, count="placements").answer > 0


def test_the_notebook_runs():
    notebook = nbformat.read(Path(__file__).parents[1] / "examples/solvable-towers.ipynb", as_version=4)
    NotebookClient(notebook, timeout=300).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/svg+xml" in output.get("data", {}) for output in outputs)
    assert not any(output.get("name") == "stderr" for output in outputs)


def test_a_cluster_has_one_time_limit_and_warns_its_caller(client):
    hard = cw.generate("tower-balanced", 110, puzzles=40)
    results = cluster.batch(client, "tower", hard, chunk=1, time_limit=0.5)
    assert answers(results) == [None] * 40
    # Only those that were running when the time ended have been begun.
    assert sum(result.lower is not None for result in results) <= 2
    with pytest.warns(cw.InputWarning, match="puzzle 2") as caught:
        cluster.batch(client, "tower", [["RRGRBY", "YGBGRB", "GRYBRY", "RYGBGY"], ["abcdef", "abcdef"]])
    assert [warning.filename for warning in caught] == [__file__]
    assert cluster.batch(client, "tower", []) == []


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
def test_ctrl_c_frees_the_workers_of_a_cluster(client):
    threading.Timer(1, signal.pthread_kill, (threading.main_thread().ident, signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        cluster.tower(client, cw.generate("tower-balanced", 130), parts=4)
    assert client.submit(abs, -1).result(timeout=60) == 1
