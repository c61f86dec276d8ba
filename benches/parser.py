"""Compares `framelog parse` with spaCy, for agreement and for CPU time on one core.

    python benches/parser.py en_ewt-ud-dev.conllu

Needs spaCy 3.8, en_core_web_sm 3.8.0 and a release build. Fails if tokens and heads
agree on less than 99% of the texts.
"""

import argparse
import os
import resource
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", BLIS_NUM_THREADS="1")

import spacy
from spacy.language import Language
from spacy.tokens import Doc

REQUIRED_AGREEMENT = 0.99


class Token(NamedTuple):
    form: str
    lemma: str
    pos: str
    tag: str
    features: str
    head: int
    """From the start of the text; a root is its own head."""
    label: str


Analysis = list[Token]


def read_texts(path: Path) -> list[str]:
    lines = path.read_text(encoding="utf-8").split("\n")
    if path.suffix == ".conllu":
        prefix = "# text = "
        lines = [line.removeprefix(prefix) for line in lines if line.startswith(prefix)]
    # spaCy would make tokens of extra whitespace, which framelog never does.
    return [" ".join(line.split()) for line in lines if line.strip()]


def as_one_sentence(nlp: Language, texts: Iterable[str]) -> Iterator[Doc]:
    for text in texts:
        doc = nlp.make_doc(text)
        for token in doc[1:]:
            token.is_sent_start = False
        yield doc


def run_spacy(texts: list[str], lines: bool) -> tuple[list[Analysis], float]:
    """The time leaves out loading the model, and reading the results."""
    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    start = time.process_time()
    docs = list(nlp.pipe(as_one_sentence(nlp, texts) if lines else texts))
    seconds = time.process_time() - start
    return [
        [
            Token(
                t.text, t.lemma_, t.pos_, t.tag_, str(t.morph) or "_", t.head.i, t.dep_
            )
            for t in doc
        ]
        for doc in docs
    ], seconds


def run_framelog(
    binary: Path, texts: list[str], lines: bool
) -> tuple[list[Analysis], float]:
    """The time is that of the whole process."""
    command = [str(binary), "parse", "--threads", "1", *(["--lines"] if lines else [])]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.check_output(
        command, input="\n\n".join(texts), encoding="utf-8"
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    analyses: list[Analysis] = [[] for _ in texts]
    for block in output.split("\n\n")[:-1]:
        identifier, _, *rows = block.split("\n")
        line = int(identifier.removeprefix("# sent_id = ").split("-")[0])
        analysis = analyses[line // 2]
        offset = len(analysis) - 1
        for row in rows:
            number, form, lemma, pos, tag, features, head, label, *_ = row.split("\t")
            place = offset + (int(head) or int(number))
            analysis.append(Token(form, lemma, pos, tag, features, place, label))
    return analyses, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def skeleton(analysis: Analysis) -> list[tuple[str, int]]:
    return [(token.form, token.head) for token in analysis]


def compare(binary: Path, texts: list[str], lines: bool, repeats: int) -> float:
    """Prints a row of the table, and returns the share with equal tokens and heads."""
    theirs, their_time = min(run_spacy(texts, lines) for _ in range(repeats))
    ours, our_time = min(run_framelog(binary, texts, lines) for _ in range(repeats))
    pairs = list(zip(ours, theirs, strict=True))
    for text, (a, b) in zip(texts, pairs, strict=True):
        if a != b:
            first = next(
                (pair for pair in zip(a, b, strict=False) if pair[0] != pair[1]), None
            )
            print(f"differs: {text}\n  {first}", file=sys.stderr)
    same_heads = sum(skeleton(a) == skeleton(b) for a, b in pairs)
    cells = [
        "`--lines`" if lines else "prose",
        f"{len(texts):,}",
        f"{sum(map(len, theirs)):,}",
        f"{same_heads:,}",
        f"{sum(a == b for a, b in pairs):,}",
        f"{their_time:.2f} s",
        f"{our_time:.2f} s",
        f"{their_time / our_time:.1f}",
    ]
    print("|", " | ".join(cells), "|")
    return same_heads / len(texts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("texts", type=Path, help="a .conllu file, or a text a line")
    parser.add_argument("--binary", type=Path, default=Path("target/release/framelog"))
    parser.add_argument("--repeats", type=int, default=3, help="the fastest run counts")
    arguments = parser.parse_args()
    texts = read_texts(arguments.texts)
    print(
        "| Mode | Texts | Tokens | Same heads | All the same | spaCy | framelog | Ratio |"
    )
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    shares = [
        compare(arguments.binary, texts, lines, arguments.repeats)
        for lines in (True, False)
    ]
    if min(shares) < REQUIRED_AGREEMENT:
        sys.exit(f"tokens and heads agree on only {min(shares):.2%} of the texts")


if __name__ == "__main__":
    main()
