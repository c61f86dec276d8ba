#!/usr/bin/env python3
"""Installs the last commit in each way of docs/install.md, and compares what the main job writes.

It follows the page's own blocks, in a temporary folder. The builds share target/installs.
"""

import argparse
import os
import re
import shutil
import subprocess
import tempfile
import time
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILDS = ROOT / "target" / "installs"
PAGE = (ROOT / "docs" / "install.md").read_text(encoding="utf-8")
BLOCKS = dict(re.findall(r"## ([^\n]*)\n\n```sh\n(.*?)```", PAGE, re.DOTALL))
BUILD, JOB = "Building the packages", "Checking an install"
WHEEL, CARGO = "A wheel", "Cargo"
WAYS = [WHEEL, "The source package", "pip", CARGO]


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise SystemExit(f"error: {complaint}")


def follow(heading: str, folder: Path, prefix: Path, *, with_rust: bool) -> None:
    """Runs a block in `folder`, with `prefix` as the place to install in."""
    # Cargo would take another copy's build for this one's, and miss a file left out of it.
    for fingerprint in BUILDS.glob("release/.fingerprint/framelog*"):
        shutil.rmtree(fingerprint)
    path = [str(prefix / "bin"), *(os.get_exec_path() if with_rust else [])]
    environment = os.environ | {
        "PATH": os.pathsep.join(path),
        "PYTHONPATH": "",
        "PIP_QUIET": "1",
        "REPOSITORY": (folder / "origin").as_uri(),
        "CARGO_INSTALL_ROOT": str(prefix),
        "CARGO_TARGET_DIR": str(BUILDS),
        "CARGO_TERM_QUIET": "true",
        "FRAMELOG_CACHE": str(prefix / "cache"),
        "FRAMELOG_OFFLINE": "1",
    }
    line = ["/bin/sh", "-ec", BLOCKS[heading]]
    outcome = subprocess.run(
        line, cwd=folder, env=environment, stdout=subprocess.DEVNULL, check=False
    )
    require(outcome.returncode == 0, f"the block under “{heading}” failed")


def install(heading: str, folder: Path) -> Path:
    prefix = Path(tempfile.mkdtemp(dir=folder))
    if heading != CARGO:
        venv.create(prefix, with_pip=True, symlinks=True)
    follow(heading, folder, prefix, with_rust=heading != WHEEL)
    return prefix


def main_job(prefix: Path, folder: Path) -> dict[str, bytes]:
    follow(JOB, folder, prefix, with_rust=False)
    files = {path.name: path.read_bytes() for path in (folder / "out").iterdir()}
    shutil.rmtree(folder / "out")
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unoptimised", action="store_true", help="build in less time")
    if parser.parse_args().unoptimised:
        os.environ["CARGO_PROFILE_RELEASE_OPT_LEVEL"] = "0"
    followed = {BUILD, JOB, *WAYS}
    require(
        set(BLOCKS) == followed and PAGE.count("```") == 2 * len(followed),
        "the page's blocks are not those that this script follows",
    )
    with tempfile.TemporaryDirectory() as name:
        folder, expected, start = Path(name), None, time.monotonic()
        # A commit made meanwhile must not reach only some of the installs.
        subprocess.run(["git", "clone", "-q", ROOT, folder / "origin"], check=True)
        install(BUILD, folder)
        for way in WAYS:
            prefix = install(way, folder)
            if way == CARGO:
                binaries = os.listdir(prefix / "bin")
                require(binaries == ["framelog"], f"Cargo installs {binaries}")
            else:
                marks = list(prefix.glob("lib/*/site-packages/framelog/py.typed"))
                require(marks, f"“{way}” gives no typed package")
            files = main_job(prefix, folder)
            require(b'"origin":{' in files["train.jsonl"], f"“{way}” transfers nothing")
            expected = expected or files
            require(files == expected, f"“{way}” writes other bytes than the wheel")
            size = sum(map(len, files.values()))
            elapsed = time.monotonic() - start
            print(
                f"{way}: {len(files)} files, {size:,} bytes ({elapsed:.0f} s so far)",
                flush=True,
            )
    print("Every install writes the same bytes.")


if __name__ == "__main__":
    main()
