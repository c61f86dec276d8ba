"""Times each job through the binary and through the installed Python package.

Usage: python benches/package.py FRAMELOG RELEASE
Times are CPU seconds of a whole process, the least of a few runs on a warm cache.
"""

import argparse
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from measure import Run, measure

SENTENCES = 10_000
ENOUGH_SECONDS = 4
QUERY = 'equivalent("Colonization", Element, Frame, Other)'
FACT = 'equivalent("Colonization", "Colonists", "Residence", "Resident")'

ITERATE = """
count = characters = 0
for annotation in load(RELEASE).annotations:
    count += 1
    characters += len(annotation.text) + sum(len(words) for _, words in annotation.fillers)
print(count)
"""
SAMPLE = f"""
texts = dict.fromkeys(it.text for it in load(RELEASE).annotations)
print(*list(texts)[:{SENTENCES}], sep="\\n")
"""


def jobs(release: str, folder: Path) -> dict[str, tuple[list[str], str]]:
    """Each job's words for the binary, and its code."""
    on = ["--framenet", release]
    text = str(folder / "text")
    events = f"framelog.Labeller(framenet=RELEASE, input='lines').label(open({text!r}))"
    return {
        "augment": (
            ["augment", "-o", str(folder / "binary"), *on],
            f"load(RELEASE).augment().write({str(folder / 'package')!r})",
        ),
        "query": (
            ["query", QUERY, "--format", "tsv", *on],
            f"for row in load(RELEASE).query({QUERY!r}): print(*row.values(), sep='\\t')",
        ),
        "why": (["why", FACT, *on], f"print(load(RELEASE).why({FACT!r}), end='')"),
        "evaluate": (
            ["evaluate", "--train-share", "0.1", "--seeds", "1", *on],
            "print(load(RELEASE, train_share=0.1).evaluate(seeds=1), end='')",
        ),
        "parse": (
            ["parse", text, "--lines"],
            f"for it in framelog.parse(open({text!r}), lines=True): sys.stdout.write(it.conllu)",
        ),
        "label": (
            ["label", text, "--input", "lines", "--format", "jsonl", *on],
            f"sys.stdout.buffer.writelines({events}.jsonl())",
        ),
    }


def cheapest(repeats: int, commands: Sequence[list[str]]) -> list[Run]:
    """The commands take turns, so that a busy machine slows them alike. Short ones run often."""
    rounds: list[list[Run]] = []
    while len(rounds) < repeats or sum(it[0].seconds for it in rounds) < ENOUGH_SECONDS:
        rounds.append([measure(command) for command in commands])
    return [
        min(runs, key=lambda run: run.seconds) for runs in zip(*rounds, strict=True)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("framelog")
    parser.add_argument("release", type=Path)
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    release = str(arguments.release.resolve())

    def python(code: str) -> list[str]:
        opening = f"import sys; import framelog; from framelog import load; RELEASE = {release!r}\n"
        return [sys.executable, "-c", opening + code]

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for cache in ["empty", "warm"]:
            run = measure(python(ITERATE), FRAMELOG_CACHE=str(folder / "cache"))
            print(
                f"Iterating over {int(run.output):,} annotations, {cache} cache: "
                f"{run.seconds:.2f} s, {run.megabytes:,.0f} MB"
            )
        (folder / "text").write_text(measure(python(SAMPLE)).output)
        print("\n| Job | Binary s | Python s | Ratio |\n|---|--:|--:|--:|")
        for job, (words, code) in jobs(release, folder).items():
            commands = [[arguments.framelog, *words], python(code)]
            binary, package = cheapest(arguments.repeats, commands)
            cells = [binary.seconds, package.seconds, package.seconds / binary.seconds]
            print(f"| {job} |", *(f"{cell:.3g} |" for cell in cells), flush=True)
            if job in {"query", "why", "evaluate"} and binary.output != package.output:
                raise SystemExit(f"the outputs of {job} differ")
        for path in (folder / "binary").iterdir():
            if path.read_bytes() != (folder / "package" / path.name).read_bytes():
                raise SystemExit(f"{path.name} differs")


if __name__ == "__main__":
    main()
