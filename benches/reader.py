"""Times `framelog stats` and NLTK on the same FrameNet release.

Usage: python benches/reader.py FRAMELOG RELEASE_FOLDER
Needs NLTK. Times are CPU seconds, user and system, of a whole process.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from measure import measure

# NLTK is lazy, so each part has to be asked for.
NLTK_PROGRAM = """
import sys
from nltk.corpus.reader.framenet import FramenetCorpusReader
reader = FramenetCorpusReader(sys.argv[1], ["frameIndex.xml"])
frames = sum(1 for _ in reader.frames())
relations = sum(1 for _ in reader.fe_relations())
types = sum(1 for _ in reader.semtypes())
sentences = sum(len(document.sentence) for document in reader.docs())
sentences += sum(len(unit.exemplars) for unit in reader.lus())
print(frames, sentences)
"""


def agreed_counts(stats: str, nltk: str) -> list[int]:
    """The frames and sentences that both readers printed."""
    census = json.loads(stats)["census"]
    ours = [
        census["frames"],
        census["fulltext"]["sentences"] + census["lu"]["sentences"],
    ]
    theirs = [int(count) for count in nltk.split()]
    if ours != theirs:
        raise SystemExit(f"frames and sentences differ: framelog {ours}, NLTK {theirs}")
    return theirs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("framelog")
    parser.add_argument("release", type=Path)
    arguments = parser.parse_args()
    release = arguments.release.resolve()
    stats = [
        arguments.framelog,
        "stats",
        "--framenet",
        str(release),
        "--format",
        "json",
    ]
    with tempfile.TemporaryDirectory() as cache:
        cold = measure(stats, FRAMELOG_CACHE=cache)
        warm = measure([*stats, "--split", "standard"], FRAMELOG_CACHE=cache)
    nltk = measure(
        [sys.executable, "-c", NLTK_PROGRAM, str(release)],
        NLTK_DATA=str(release.parent),
    )

    frames, sentences = agreed_counts(cold.output, nltk.output)
    print(f"Both read {frames:,} frames and {sentences:,} sentences.\n")
    print("| Reader | CPU s | Peak MB | Times NLTK's speed |\n|---|--:|--:|--:|")
    runs = {
        "NLTK": nltk,
        "`stats`, empty cache": cold,
        "`stats --split standard`, cached": warm,
    }
    for name, run in runs.items():
        speed = nltk.seconds / run.seconds
        print(f"| {name} | {run.seconds:.2f} | {run.megabytes:,.0f} | {speed:,.0f} |")


if __name__ == "__main__":
    main()
