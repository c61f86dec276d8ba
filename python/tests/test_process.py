"""The package is a good guest: signals, the GIL, forks and types."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import framelog

NUMBERS = """
.decl n(x: number)
n(X) :- X = range(0, 20000).
"""
# It finds nothing and takes no memory, so none of the engine's limits ends it.
ENDLESS = "n(A), n(B), n(C), A * B + C < 0"


def python(code):
    line = [sys.executable, "-c", code]
    return subprocess.run(line, capture_output=True, text=True, check=False)


def test_ctrl_c_stops_the_work_and_spares_other_threads(demo):
    expected = list(demo.augment().train)
    interrupted = threading.Event()

    def bystander():
        results = [list(demo.augment().train)]
        while not interrupted.is_set():
            results.append(list(demo.augment().train))
        return results

    # The timer runs only if the query has let go of the GIL.
    timer = threading.Timer(1.5, os.kill, [os.getpid(), signal.SIGINT])
    with ThreadPoolExecutor() as pool:
        other = pool.submit(bystander)
        timer.start()
        try:
            with pytest.raises(KeyboardInterrupt):
                demo.query(ENDLESS, NUMBERS)
        finally:
            interrupted.set()
        assert all(result == expected for result in other.result())
    time.sleep(1)
    before = time.process_time()
    time.sleep(1)
    assert time.process_time() - before < 0.02
    assert len(demo.query("n(A), A < 3", NUMBERS)) == 3


@pytest.mark.parametrize("format", ["conll09", "framenet"])
def test_ctrl_c_during_write_keeps_the_earlier_output(demo, format):
    # Each format would take seconds over this: one writes a row a word, and one a file a line.
    with open("many.jsonl", "w") as file:
        for number in range(30_000):
            text = f"Ants colonized {number}{' .' * 500}"
            line = {"text": text, "frame": "Colonization", "target": [[5, 14]]}
            print(
                json.dumps(line | {"elements": [], "document": f"d{number}"}), file=file
            )
    run = framelog.load("demo", annotations="many.jsonl").augment("none")
    demo.augment().write("out")
    earlier = {path: path.read_bytes() for path in Path("out").iterdir()}
    ended = threading.Event()

    def interrupt_once_writing_has_begun():
        while not ended.wait(0.001):
            if any(Path("out").glob(".framelog-unfinished-*/new/*")):
                return os.kill(os.getpid(), signal.SIGINT)

    threading.Thread(target=interrupt_once_writing_has_begun).start()
    try:
        with pytest.raises(KeyboardInterrupt):
            run.write("out", format)
    finally:
        ended.set()
    # On a busy machine, tidying may go on after the exception.
    deadline = time.monotonic() + 60
    while any(Path("out").glob(".framelog-unfinished-*")):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == earlier
    run.write("out")
    assert Path("out/train.jsonl").read_bytes().count(b"\n") == len(run.train)


def test_a_short_job_imports_little():
    outcome = python("""
import sys
before = set(sys.modules)
import framelog
framelog.load("demo").why("ft1:Residence", "links")
print(*set(sys.modules) - before)
from framelog import *
""")
    assert outcome.returncode == 0, outcome.stderr
    loaded = set(outcome.stdout.split())
    assert "framelog._corpus" in loaded
    assert not loaded & {"typing", "framelog._label", "framelog._parse"}


def test_using_the_package_leaves_signals_alone():
    outcome = python("""
import os, signal, time
signal.signal(signal.SIGTERM, lambda *_: print("ours"))
import framelog
framelog.load("demo").augment().write("out")
os.kill(os.getpid(), signal.SIGTERM)
time.sleep(0.3)
print("alive")
""")
    assert (outcome.returncode, outcome.stdout) == (0, "ours\nalive\n")


def test_ctrl_c_ends_the_command_and_leaves_no_output():
    rules = f'.include "lexical.dl"{NUMBERS}settled(F, E, F, E) :- element(F, E), {ENDLESS}.'
    Path("slow.dl").write_text(rules)
    words = ["augment", "--framenet", "demo", "--rules", "slow.dl", "-o", "out"]
    line = [sys.executable, "-m", "framelog", *words]
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True) as process:
        assert any(note.startswith("Evaluating") for note in process.stderr)
        process.send_signal(signal.SIGINT)
        assert process.stderr.read() == ""
    assert process.returncode == -signal.SIGINT
    assert set(os.listdir()) <= {"slow.dl", "cache"}


def count_transfers():
    return len(framelog.load("demo").augment().transfers)


def test_a_forked_child_can_work():
    expected = count_transfers()
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(count_transfers).get(timeout=120) == expected


def test_the_number_of_threads_changes_nothing(demo):
    expected = list(demo.augment().train)
    try:
        framelog.set_threads(5)
        assert list(demo.augment().train) == expected
    finally:
        framelog.set_threads(None)
    with pytest.raises(ValueError, match="zero"):
        framelog.set_threads(0)


def test_another_build_does_not_take_this_ones_relations():
    package = Path(framelog.__file__).parent
    ask = "import framelog; framelog.load('demo').query('equivalent(A, B, C, D)')"
    copy = f"import shutil, sys; shutil.copytree({str(package)!r}, 'b/framelog', copy_function=shutil.copy)"
    counts = []
    for code in [ask, ask, f"{copy}; sys.path.insert(0, 'b'); {ask}"]:
        assert python(code).returncode == 0
        counts.append(len(os.listdir("cache/relations")))
    assert counts == [counts[0], counts[0], 2 * counts[0]]


def test_the_stub_fits_the_native_module():
    Path("mypy.ini").write_text(
        "[mypy]\n[mypy-pyarrow.*,pandas,datasets]\nfollow_imports = skip\nignore_missing_imports = true"
    )
    words = [
        "-m",
        "mypy.stubtest",
        "--mypy-config-file",
        "mypy.ini",
        "framelog._native",
    ]
    outcome = subprocess.run([sys.executable, *words], capture_output=True, check=False)
    assert outcome.returncode == 0, outcome.stdout.decode()
