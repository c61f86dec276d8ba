import json
import subprocess
import sys

import pytest

import framelog


@pytest.fixture(autouse=True)
def sandbox(request, tmp_path, monkeypatch):
    """A working folder, and a cache of its own unless the test needs the downloads."""
    monkeypatch.chdir(tmp_path)
    if not request.node.get_closest_marker("fetches"):
        monkeypatch.setenv("FRAMELOG_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv("FRAMELOG_OFFLINE", "1")


@pytest.fixture
def demo(sandbox):
    return framelog.load("demo")


class Command:
    def run(self, *words, stdin=""):
        line = [sys.executable, "-m", "framelog", *words]
        return subprocess.run(
            line, input=stdin, capture_output=True, encoding="utf-8", check=False
        )

    def text(self, *words, stdin=""):
        outcome = self.run(*words, stdin=stdin)
        assert outcome.returncode == 0, outcome.stderr
        return outcome.stdout

    def jsonl(self, *words, stdin=""):
        return [json.loads(it) for it in self.text(*words, stdin=stdin).splitlines()]


@pytest.fixture
def command():
    return Command()
