"""Runs a folder of Soufflé's test programs, and counts the right, refused and wrong answers.

Usage: python benches/souffle_examples.py FRAMELOG SOUFFLE_CHECKOUT/tests/example
"""

import argparse
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

TIMEOUT_SECONDS = 120


def rows(text: bytes) -> list[bytes]:
    return sorted(text.splitlines())


def verdict(framelog: Path, case: Path) -> tuple[str, str]:
    facts = case / "facts" if (case / "facts").is_dir() else case
    with tempfile.TemporaryDirectory() as output:
        command = [framelog, "run", f"{case.name}.dl", "-F", facts, "-D", output]
        try:
            run = subprocess.run(
                [str(word) for word in command],
                cwd=case,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=TIMEOUT_SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            return "wrong", "timed out"
        errors = run.stderr.decode(errors="replace").splitlines()
        if run.returncode != 0:
            cause = next((line for line in errors if line.startswith("error")), "")
            return "refused" if run.returncode == 1 else "wrong", cause
        for expected in case.glob("*.csv"):
            found = Path(output) / expected.name
            if not found.exists():
                return "wrong", f"{expected.name} is missing"
            if rows(found.read_bytes()) != rows(expected.read_bytes()):
                return "wrong", f"{expected.name} differs"
        printed = case / f"{case.name}.out"
        if printed.exists() and rows(printed.read_bytes()) != rows(run.stdout):
            return "wrong", "standard output differs"
    return "right", ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("framelog", type=Path)
    parser.add_argument("folder", type=Path)
    arguments = parser.parse_args()
    counts: Counter[str] = Counter()
    for case in sorted(arguments.folder.resolve().iterdir()):
        if (case / f"{case.name}.dl").exists():
            outcome, cause = verdict(arguments.framelog.resolve(), case)
            counts[outcome] += 1
            if outcome != "right":
                print(f"{outcome:8}{case.name}: {cause}", flush=True)
    print(", ".join(f"{counts[name]} {name}" for name in ("right", "refused", "wrong")))


if __name__ == "__main__":
    main()
