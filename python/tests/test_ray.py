"""The Ray examples, on two workers that talk over loopback."""

import json
import os
import random
import secrets
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyarrow.parquet
import pytest

import framelog

pytestmark = pytest.mark.fetches

EXAMPLES = Path(__file__).parents[2] / "examples"
FILES, ROWS = 16, 200


@pytest.fixture(scope="module")
def cluster():
    # Not pytest's folder, whose path is too long for a socket.
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as folder:
        patch.delenv("RAY_ADDRESS", raising=False)
        patch.setenv("RAY_TMPDIR", folder)
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("RAY_AUTH_TOKEN", secrets.token_hex())
        # Despite its name, this keeps Ray to loopback on Linux too.
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        from ray.cluster_utils import Cluster

        # Even with the dashboard and usage reports off, this server asks the clouds'
        # metadata services where it runs, and reports that reports are off.
        patch.setattr("ray._private.node.Node.start_api_server", lambda *_, **__: None)
        cluster = Cluster()
        try:
            for cores in [0, 1, 1]:
                cluster.add_node(
                    num_cpus=cores, node_ip_address="127.0.0.1", include_dashboard=False
                )
            yield cluster
        finally:
            cluster.shutdown()


def example(name, cluster, *words):
    options = ["--framenet", "demo", "--address", cluster.address]
    return [sys.executable, EXAMPLES / name, *words, *options]


@pytest.fixture
def expected():
    """Writes `texts/`, and gives its rows as one process labels them."""
    sentences = [it.text for it in framelog.load("demo").annotations]
    draw = random.Random(0)
    texts = [" ".join(draw.sample(sentences, at % 4)) for at in range(FILES * ROWS)]
    table = pyarrow.table({"id": range(len(texts)), "text": texts})
    os.mkdir("texts")
    for file in range(FILES):
        rows = table.slice(file * ROWS, ROWS).to_pylist()
        Path(f"texts/{file}.jsonl").write_text("\n".join(map(json.dumps, rows)))
    rows = framelog.Labeller(framenet="demo")(table).to_pylist()
    assert sum(len(row["events"]) for row in rows) > len(rows)
    return rows


def written():
    return pyarrow.parquet.read_table("events").sort_by("id").to_pylist()


def label_job(cluster):
    folders = map(os.path.abspath, ["texts", "events"])
    return example("ray_label.py", cluster, *folders, "--rows", str(ROWS))


def test_the_sweep_equals_local_evaluations(cluster):
    words = ["lexical", "default", "--train-share", "0.5", "1", "--seeds", "2"]
    printed = subprocess.check_output(example("ray_sweep.py", cluster, *words))
    assert [json.loads(line) for line in printed.splitlines()] == [
        {"relations": "all"}
        | framelog.load("demo", train_share=share).evaluate(rules, seeds=2)
        for rules in ["lexical", "default"]
        for share in [0.5, 1]
    ]


def test_labels_equal_the_local_ones(cluster, expected):
    subprocess.run(label_job(cluster), check=True, timeout=600)
    assert written() == expected


def test_labels_equal_the_local_ones_after_a_worker_is_killed(cluster, expected):
    def count_files():
        return len(list(Path("events").glob("*.parquet")))

    job = subprocess.Popen(label_job(cluster))
    try:
        while count_files() < 2:
            assert job.poll() is None
            time.sleep(0.01)
        cluster.remove_node(next(iter(cluster.worker_nodes)), allow_graceful=False)
        files_at_the_kill = count_files()
        assert job.wait(timeout=600) == 0
    finally:
        job.kill()
    assert files_at_the_kill < count_files()
    assert written() == expected
    cluster.add_node(num_cpus=1, node_ip_address="127.0.0.1")
