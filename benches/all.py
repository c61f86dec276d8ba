"""Times every command on the demo, on FrameNet 1.7 and on ten times 1.7, then beside its peers.

Usage: python benches/all.py FRAMELOG [--release FOLDER] [--conllu FILE] [--only PART,...]
Times are elapsed seconds of a whole process, after one run that fills the cache.
"""

import argparse
import importlib.util
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import measure

HERE = Path(__file__).parent
COPIES = 10
FACT = 'equivalent("Colonization", "Colonists", "Residence", "Resident")'
MISSING = 'equivalent("Colonization", "Colonists", "Residence", "Location")'

# Each command, and whether it runs on the copies. Parsing those takes minutes, and the
# engine's own benchmark covers the rules over trees at that size.
COMMANDS = {
    "stats": (["stats"], True),
    "augment": (["augment", "-o", "{out}"], True),
    "augment --rules lexical": (["augment", "--rules", "lexical", "-o", "{out}"], True),
    "augment --rules syntactic": (
        ["augment", "--rules", "syntactic", "-o", "{out}"],
        False,
    ),
    "augment --rules syntactic-semantic": (
        ["augment", "--rules", "syntactic-semantic", "-o", "{out}"],
        False,
    ),
    "why": (["why", FACT], True),
    "why --rules syntactic": (["why", FACT, "--rules", "syntactic"], False),
    "why-not": (["why-not", MISSING], True),
    "query": (["query", 'equivalent("Colonization", E, F, O)'], True),
    "diff": (["diff", "default", "lexical"], True),
    "convert": (["convert", "--format", "conll09", "-o", "{out}"], True),
    "facts": (["facts", "-D", "{out}"], False),
    "report": (["report", "-o", "{out}.html"], False),
    "valence": (["valence", "--format", "jsonl"], False),
}


def write_copies(framelog: str, work: Path) -> Path:
    """Nine more copies of the training set, each with a word of its own after every text."""
    measure([framelog, "augment", "--rules", "none", "-o", work / "plain"])
    with (
        (work / "copies.jsonl").open("w") as copies,
        (work / "plain/train.jsonl").open() as lines,
    ):
        for line in map(json.loads, lines):
            kept = {
                key: line[key]
                for key in ("source", "frame", "lu", "target", "elements")
            }
            for copy in range(1, COPIES):
                print(
                    json.dumps(kept | {"text": f"{line['text']} copy{copy}"}),
                    file=copies,
                )
    return work / "copies.jsonl"


def commands(framelog: str) -> None:
    print("| Command | Demo | 1.7 | Ten times 1.7 |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        sizes = [
            ["--framenet", "demo"],
            [],
            ["--annotations", str(write_copies(framelog, work))],
        ]
        warmed = set()
        for name, (words, scales) in COMMANDS.items():
            cells = []
            for size, options in enumerate(sizes if scales else sizes[:2]):
                command = [
                    framelog,
                    *(word.format(out=work / "out") for word in words),
                    *options,
                ]
                if size not in warmed or size < len(sizes) - 1:
                    measure(command)
                    warmed.add(size)
                run = measure(command)
                cells.append(f"{run.elapsed:.2f} s, {run.megabytes:,.0f} MB")
            print(
                f"| `{name}` |",
                *(f"{cell} |" for cell in cells),
                "" if scales else "|",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("framelog")
    parser.add_argument(
        "--release", help="an unpacked FrameNet 1.7, for NLTK and Python"
    )
    parser.add_argument("--conllu", help="English sentences, for spaCy")
    parser.add_argument("--only", default="commands,engine,reader,parser,package")
    arguments = parser.parse_args()
    # Each script's arguments, and the Python package that it needs.
    scripts = {
        "engine": ([arguments.framelog], "json"),
        "reader": ([arguments.framelog, arguments.release], "nltk"),
        "parser": ([arguments.conllu, "--binary", arguments.framelog], "spacy"),
        "package": ([arguments.framelog, arguments.release], "framelog"),
    }
    for part in arguments.only.split(","):
        print(f"\n## {part}\n", flush=True)
        if part == "commands":
            commands(arguments.framelog)
            continue
        words, package = scripts[part]
        if None in words:
            print("Not run: it needs --release or --conllu.")
        elif importlib.util.find_spec(package) is None:
            print(f"Not run: the Python package {package} is not installed.")
        else:
            subprocess.run([sys.executable, HERE / f"{part}.py", *words], check=True)


if __name__ == "__main__":
    main()
