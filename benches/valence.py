"""Measures new sentences, and patterns that come from trees. docs/valence.md has the figures.

valence.py sample DIR   100 random new sentences of a folder that `augment` wrote
valence.py targets DIR  how many of its transfers have a real target
valence.py trees        how often trees give the pattern that FrameNet's layers give
"""

import argparse
import json
import random
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Line = dict[str, Any]
MARGIN = 90


def training_lines(folder: Path) -> list[Line]:
    with (folder / "train.jsonl").open(encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def is_new(line: Line) -> bool:
    return bool(line["id"].count(":") == 2)


def sample(folder: Path, seed: int) -> None:
    sentences = [line for line in training_lines(folder) if is_new(line)]
    for line in random.Random(seed).sample(sentences, 100):
        text, start, end = line["text"], line["target"][0][0], line["target"][-1][1]
        before, after = text[max(0, start - MARGIN) : start], text[end : end + MARGIN]
        print(f"{line['id']}\t{before}<{text[start:end]}>{after}")


def targets(folder: Path) -> None:
    lines = training_lines(folder)
    given = {line["id"].rsplit(":", 1)[0] for line in lines if is_new(line)}
    transfers = [line for line in lines if line["origin"] and not is_new(line)]
    borrowed = [line for line in transfers if not line["origin"]["real_target"]]
    verbs = [line for line in borrowed if line["lu"].endswith(".v")]
    print(f"transfers: {len(transfers)}")
    print(f"with a real target already: {len(transfers) - len(borrowed)}")
    print(f"with a borrowed verb: {len(verbs)}")
    print(f"given a real target: {sum(line['id'] in given for line in verbs)}")


def trees(binary: str) -> None:
    def run(*arguments: str) -> str:
        command = [binary, *arguments, "--sources", "fulltext"]
        return subprocess.run(
            command, check=True, stdout=subprocess.PIPE, text=True
        ).stdout

    def patterns(*options: str) -> dict[str, str]:
        question = "annotation_id(A, Id, _), shows(_, _, Pattern, A)"
        rows = run("query", question, "--rules", "valence", "--format", "tsv", *options)
        return dict(row.split("\t")[1:] for row in rows.splitlines())

    with tempfile.TemporaryDirectory() as folder:
        # JSONL has no layers.
        run("convert", "-o", folder)
        parsed = patterns(
            "--annotations", f"{folder}/train.jsonl", "--annotations-only"
        )
    layered = patterns()
    same = sum(parsed.get(name) == pattern for name, pattern in layered.items())
    print(f"{same} of {len(layered)} patterns agree: {same / len(layered):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("measure", choices=["sample", "targets", "trees"])
    parser.add_argument("folder", nargs="?", type=Path, default=Path("out"))
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--binary", default="target/release/framelog")
    arguments = parser.parse_args()
    if arguments.measure == "sample":
        sample(arguments.folder, arguments.seed)
    elif arguments.measure == "targets":
        targets(arguments.folder)
    else:
        trees(arguments.binary)


if __name__ == "__main__":
    main()
