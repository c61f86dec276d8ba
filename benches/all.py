"""Times every feature through the command line, Rust and Python, and prints docs/speed.md's tables.

First: cargo build --release --bins --examples, and pip install . for the Python that --python names.
This script's own Python needs NLTK, spaCy and its model, and `souffle` must be on PATH.
"""

import argparse
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path

import features
import peers
from features import FEATURES, Cost, Feature, Input, Timer

ROOT = Path(__file__).resolve().parents[1]
PARTS = ["demo", "release", "tenfold", "peers"]
# spaCy comes last, since a child's peak memory starts at its parent's.
PEERS = {
    "NLTK": peers.nltk,
    "Soufflé's interpreter": peers.souffle,
    "spaCy": peers.spacy,
}
REPEATS, ENOUGH_SECONDS = 5, 1.0

Interface = Callable[[Input, Path], AbstractContextManager[Timer]]

START = time.monotonic()
failures: list[str] = []


def note(*words: object) -> None:
    print(f"[{time.monotonic() - START:4.0f} s]", *words, file=sys.stderr, flush=True)


def remove(path: Path) -> None:
    shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)


def cell(timer: Timer, feature: Feature, output: Path) -> str:
    """The fastest of a few runs, or of one if that is long."""
    costs: list[Cost] = []
    if feature.reuses:
        timer(feature)
    while len(costs) < REPEATS and sum(it[0] for it in costs) < ENOUGH_SECONDS:
        remove(output)
        costs.append(timer(feature))
    remove(output)
    seconds, megabytes = min(costs)
    memory = "" if megabytes is None else f" ({megabytes:,.0f})"
    return f"{seconds:.{3 if seconds < 0.1 else 2 if seconds < 10 else 1}f}{memory}"


def column(
    name: str, interface: Interface, data: Input, output: Path, chosen: list[Feature]
) -> Iterator[str]:
    """A failure costs only its own cell, for a new process goes on from the next."""
    waiting, must_load = list(chosen), False
    while waiting:
        try:
            with interface(data, output) as timer:
                if must_load:
                    timer(FEATURES[0])
                while waiting:
                    feature = waiting[0]
                    text = (
                        "–" if name in feature.lacking else cell(timer, feature, output)
                    )
                    note(name, feature.title, text)
                    yield text
                    waiting.pop(0)
        except (SystemExit, OSError) as failure:
            failures.append(f"{name}, {waiting.pop(0).title}: {failure}")
            note(failures[-1])
            must_load = True
            yield "failed"


def peer_rows(framelog: Path, data: Input, work: Path) -> Iterator[list[str]]:
    for peer, compare in PEERS.items():
        try:
            job, theirs, ours = compare(framelog, data, work)
        except (SystemExit, OSError, ImportError) as failure:
            failures.append(f"{peer}: {failure}")
            continue
        note(peer, job)
        yield [job, peer, f"{theirs:.2f}", f"{ours:.2f}", f"{theirs / ours:.1f}"]


def print_table(header: list[str], left: int, rows: list[list[str]]) -> None:
    print("\n|", " | ".join(header), "|")
    print("|" + "---|" * left + "--:|" * (len(header) - left))
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "target" / "release")
    parser.add_argument("--python", default=sys.executable, help="one with the package")
    parser.add_argument("--framenet", default="1.7", choices=["1.7", "1.5", "demo"])
    parser.add_argument("--only", nargs="+", default=PARTS, choices=PARTS)
    parser.add_argument("--slow", action="store_true", help="leave no cell empty")
    arguments = parser.parse_args()
    framelog, release = arguments.build.resolve() / "framelog", arguments.framenet
    rust = framelog.parent / "examples" / "timed"
    for program in [framelog, rust, arguments.python]:
        if not shutil.which(program):
            parser.error(f"there is no {program}")
    interfaces: dict[str, Interface] = {
        "CLI": partial(features.command_line, framelog),
        "Rust": partial(features.library, [rust]),
        "Python": partial(
            features.library, [arguments.python, ROOT / "benches/timed.py"]
        ),
    }
    sizes: dict[str, tuple[str, Callable[[Path, str, Path], Input], str]] = {
        "demo": ("Demo", features.plain, "demo"),
        "release": (release, features.plain, release),
        "tenfold": (f"10 × {release}", features.multiplied, release),
    }
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        columns = {"Feature": [feature.title for feature in FEATURES]}
        for part, (title, prepare, framenet) in sizes.items():
            if part in arguments.only:
                note("Preparing", title)
                data = prepare(framelog, framenet, work)
                takes_all = arguments.slow or part != "tenfold"
                chosen = [it for it in FEATURES if takes_all or not it.is_slow]
                for name, interface in interfaces.items():
                    cells = column(name, interface, data, work / "output", chosen)
                    found = dict(zip(chosen, cells, strict=True))
                    columns[f"{title}: {name}"] = [found.get(it, "") for it in FEATURES]
        if len(columns) > 1:
            print_table(
                list(columns),
                1,
                [list(it) for it in zip(*columns.values(), strict=True)],
            )
        if "peers" in arguments.only:
            data = features.plain(framelog, release, work)
            rows = list(peer_rows(framelog, data, work))
            print_table(["Job", "Peer", "Its CPU s", "Ours", "Ratio"], 2, rows)
    if failures:
        raise SystemExit("\n".join(["", *failures]))


if __name__ == "__main__":
    main()
