"""Runs a whole process, and reports what it cost."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Run:
    seconds: float
    """Of CPU time, user and system."""
    elapsed: float
    megabytes: float
    output: str


def measure(command: Sequence[str | Path], **environment: str) -> Run:
    return _measure(command, environment, -1)


def measure_unread(command: Sequence[str | Path]) -> Run:
    """A child's peak memory starts at its parent's, which a long output would raise."""
    return _measure(command, {}, 0)


def _measure(
    command: Sequence[str | Path], environment: dict[str, str], characters: int
) -> Run:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, stdout=output, stderr=errors, env=os.environ | environment
        )
        _, status, usage = os.wait4(process.pid, 0)
        elapsed = time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if status:
            raise SystemExit(f"{command[0]} failed:\n{errors.read()}")
        unit = 2**20 if sys.platform == "darwin" else 2**10
        seconds = usage.ru_utime + usage.ru_stime
        return Run(seconds, elapsed, usage.ru_maxrss / unit, output.read(characters))


def fastest(repeats: int, command: Sequence[str | Path], **environment: str) -> Run:
    runs = (measure(command, **environment) for _ in range(repeats))
    return min(runs, key=lambda run: run.elapsed)
