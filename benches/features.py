"""The features, the inputs of each size, and the three interfaces that all.py times."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from measure import measure, measure_unread

COPIES = 10
FACT = 'equivalent("Colonization", "Colonists", "Residence", "Resident")'
MISS = 'equivalent("Colonization", "Colonists", "Residence", "Location")'
QUERY = 'equivalent("Colonization", Element, Frame, Other)'
SCARCE = ["--sources", "fulltext", "--train-share", "0.1", "--seeds", "1"]


@dataclass(frozen=True)
class Feature:
    name: str
    rules: str = "default"
    question: str = ""
    reuses: bool = False
    """Whether a first run fills the cache for the others."""
    lacking: tuple[str, ...] = ()
    """The interfaces that have no call for it."""
    is_slow: bool = False
    """Whether it takes a minute on the largest input."""

    @property
    def title(self) -> str:
        command = "stats" if self.name == "load" else self.name
        rules = "" if self.rules == "default" else f" --rules {self.rules}"
        return f"`{command}{rules}`"


FEATURES = [
    Feature("load", reuses=True),
    Feature("augment"),
    Feature("augment", "syntactic"),
    Feature("augment", "syntactic-semantic", is_slow=True),
    Feature("why", question=FACT, reuses=True),
    Feature("why", "syntactic", FACT, reuses=True),
    Feature("why-not", question=MISS, reuses=True),
    Feature("query", question=QUERY, reuses=True),
    Feature("diff", question="lexical", reuses=True),
    Feature("report"),
    Feature("valence", reuses=True),
    Feature("evaluate"),
    Feature("convert", lacking=("Python",)),
    Feature("facts", lacking=("Rust", "Python")),
    Feature("parse"),
    Feature("label", reuses=True),
]


@dataclass(frozen=True)
class Input:
    framenet: str
    text: Path
    own: tuple[str | Path, ...] = ()

    @property
    def options(self) -> list[str | Path]:
        return ["--framenet", self.framenet, *self.own]


def originals(framelog: Path, framenet: str, work: Path) -> Path:
    folder = work / f"originals-{framenet}"
    if not folder.exists():
        measure(
            [
                framelog,
                "augment",
                "--framenet",
                framenet,
                "--rules",
                "none",
                "-o",
                folder,
            ]
        )
    return folder / "train.jsonl"


def plain(framelog: Path, framenet: str, work: Path, copies: int = 1) -> Input:
    """The release, and some of its sentences. Only a small release repeats them."""
    sentences = copies * (50 if framenet == "demo" else 2_000)
    text = work / f"{sentences}.txt"
    with originals(framelog, framenet, work).open() as lines:
        first = islice(lines, 10 * sentences)
        texts = dict.fromkeys(" ".join(json.loads(it)["text"].split()) for it in first)
    text.write_text("\n".join(islice(cycle(texts), sentences)) + "\n")
    return Input(framenet, text)


def multiplied(framelog: Path, framenet: str, work: Path) -> Input:
    """The release with further copies of its training set, as the user's own annotations.

    A copy's texts end in spaces. That makes them other sentences to the rules, while one
    file of trees serves them all, which saves many minutes of parsing.
    """
    copies, trees = work / "copies.jsonl", work / "trees.conllu"
    with copies.open("w") as out, originals(framelog, framenet, work).open() as lines:
        for line in map(json.loads, lines):
            fields = ("source", "frame", "lu", "target", "elements", "text")
            opening = json.dumps({key: line[key] for key in fields}).removesuffix('"}')
            out.writelines(
                f'{opening}{" " * 2 * copy}"}}\n' for copy in range(1, COPIES)
            )
    parsed = work / "parsed"
    measure(
        [
            framelog,
            "convert",
            "--framenet",
            framenet,
            "--format",
            "conllu",
            "-o",
            parsed,
        ]
    )
    with trees.open("wb") as whole:
        for part in sorted(parsed.glob("*.conllu")):
            with part.open("rb") as file:
                shutil.copyfileobj(file, whole)
    text = plain(framelog, framenet, work, COPIES).text
    return Input(framenet, text, ("--annotations", copies, "--trees", trees))


Cost = tuple[float, float | None]
"""Elapsed seconds, and peak megabytes if the run is a process of its own."""
Timer = Callable[[Feature], Cost]


def words_of(feature: Feature, data: Input, output: Path) -> Sequence[str | Path]:
    name, question = feature.name, feature.question
    on = ["--rules", feature.rules, *data.options]
    lines: list[str | Path] = [data.text, "--input", "lines", "--format", "jsonl"]
    commands: dict[str, Sequence[str | Path]] = {
        "load": ["stats", "--split", "standard", *data.options[:4]],
        "augment": [name, "-o", output, *on],
        "diff": [name, feature.rules, question, *data.options],
        "report": [name, "-o", output, *on],
        "valence": [name, "--format", "jsonl", *on],
        "evaluate": [name, *SCARCE, *on],
        "convert": [name, "--format", "conll09", "-o", output, *data.options],
        "facts": [name, "-D", output, *on],
        "parse": [name, data.text, "--lines"],
        "label": [name, *lines, "--framenet", data.framenet],
    }
    return commands.get(name, [name, question, *on])


@contextmanager
def command_line(framelog: Path, data: Input, output: Path) -> Iterator[Timer]:
    def timer(feature: Feature) -> Cost:
        run = measure_unread([framelog, *words_of(feature, data, output)])
        return run.elapsed, run.megabytes

    yield timer


@contextmanager
def library(
    program: Sequence[str | Path], data: Input, output: Path
) -> Iterator[Timer]:
    """One process loads the corpus, and then makes each call when it is asked to."""
    line = [*program, output, data.text, *data.options]
    pipe = subprocess.PIPE
    with (
        tempfile.TemporaryFile("w+") as errors,
        subprocess.Popen(
            line, stdin=pipe, stdout=pipe, stderr=errors, text=True
        ) as child,
    ):

        def timer(feature: Feature) -> Cost:
            assert child.stdin and child.stdout
            request = json.dumps([feature.name, feature.rules, feature.question])
            print(request, file=child.stdin, flush=True)
            if answer := child.stdout.readline():
                return float(answer), None
            errors.seek(0)
            raise SystemExit(f"{program[-1]} failed:\n{errors.read()[-2000:]}")

        yield timer
