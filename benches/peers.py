"""One short job beside each of NLTK, Soufflé and spaCy. Both sides must give the same answer."""

import sys
from pathlib import Path

import engine
import reader
from features import Input
from measure import measure

Row = tuple[str, float, float]
"""The job, the peer's CPU seconds, and ours."""


def nltk(framelog: Path, data: Input, work: Path) -> Row:
    """NLTK takes four minutes over all of 1.7, which reader.py measures."""
    release = work / "tenth"
    tenth = ["--train-share", "0.1", "--format", "framenet", "-o", str(release)]
    measure([framelog, "convert", *data.options, *tenth])
    stats = ["stats", "--framenet", str(release), "--format", "json"]
    ours = measure([framelog, *stats], FRAMELOG_CACHE=str(work / "empty"))
    theirs = measure(
        [sys.executable, "-c", reader.NLTK_PROGRAM, release], NLTK_DATA=str(work)
    )
    _, sentences = reader.agreed_counts(ours.output, theirs.output)
    job = f"Read a tenth of the release from XML, {sentences:,} sentences"
    return job, theirs.seconds, ours.seconds


def souffle(framelog: Path, data: Input, work: Path) -> Row:
    """Its interpreter, since compiling takes minutes. engine.py measures both."""
    facts, program = work / "facts", engine.RULES / "syntactic.dl"
    measure([framelog, "facts", "-D", facts, *data.options])
    seconds: list[float] = []
    digests = set()
    for command in [
        engine.souffle(program, 2),
        engine.ours(framelog, program, "auto", 2),
    ]:
        rows = work / f"rows{len(seconds)}"
        rows.mkdir()
        seconds.append(measure([*command, "-F", facts, "-D", rows]).seconds)
        digests.add(engine.digest_of(rows))
    if len(digests) > 1:
        raise SystemExit("Soufflé wrote other rows")
    return "`run syntactic` on the exported facts, two threads", seconds[0], seconds[1]


def spacy(framelog: Path, data: Input, _work: Path) -> Row:
    import parser

    texts = parser.read_texts(data.text)
    theirs, their_seconds = parser.run_spacy(texts, lines=True)
    ours, our_seconds = parser.run_framelog(framelog, texts, lines=True)
    same = sum(a == b for a, b in zip(ours, theirs, strict=True))
    if same < parser.REQUIRED_AGREEMENT * len(texts):
        raise SystemExit(f"spaCy gives the same tree for only {same} sentences")
    job = f"Parse {len(texts):,} sentences on one thread, {same:,} to the same tree"
    return job, their_seconds, our_seconds
