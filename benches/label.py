"""Measures `framelog label`: its speed beside spaCy's, its memory, and its Turtle in rdflib.

    python benches/label.py TEXT

TEXT has one sentence or paragraph on each line, and is repeated to reach each size.
Needs spaCy 3.8, en_core_web_sm 3.8.0, rdflib and a release build.
"""

import argparse
import os
import subprocess
import tempfile
import time
from itertools import cycle
from pathlib import Path

os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", BLIS_NUM_THREADS="1")

from measure import fastest, measure

WHO_DID_WHAT = """
PREFIX role: <http://www.ontologydesignpatterns.org/ont/vn/abox/role/>
PREFIX nif: <http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#>
SELECT ?who ?did ?whom WHERE {
  ?event rdfs:label ?did ; role:Agent/nif:anchorOf ?who ;
         (role:Patient|role:Theme)/nif:anchorOf ?whom .
}"""
AWKWARD = {
    ("The Spaniards", "conquer", "the Incas"),
    ("The clerk", "buy", 'a "red" lamp'),
    ("The owner", "sell", "the A\\B company"),
    ("Пётр", "buy", "the 東京 hotel"),
}
PAST = {"conquer": "conquered", "buy": "bought", "sell": "sold"}


def write_text(path: Path, lines: list[str], megabytes: float) -> list[str]:
    taken, size = [], 0
    for line in cycle(lines):
        if size >= megabytes * 1e6:
            break
        taken.append(line)
        size += len(line.encode()) + 2
    path.write_text("\n\n".join(taken), encoding="utf-8")
    return taken


def check_sparql(label: list[str], path: Path) -> None:
    import rdflib

    sentences = [f"{who} {PAST[did]} {whom}." for who, did, whom in sorted(AWKWARD)]
    path.write_text("\n\n".join(sentences), encoding="utf-8")
    turtle = measure([*label, path, "--format", "turtle"]).output
    rows = rdflib.Graph().parse(data=turtle, format="turtle").query(WHO_DID_WHAT)
    found = {tuple(map(str, row)) for row in rows if isinstance(row, tuple)}
    if found != AWKWARD:
        raise SystemExit(f"SPARQL returned {found}")
    print(f"SPARQL in rdflib: all {len(found)} rows are right")


def spacy_seconds(texts: list[str]) -> float:
    """Without the entity recogniser, and without loading the model."""
    import spacy

    nlp = spacy.load("en_core_web_sm", exclude=["ner"])
    start = time.process_time()
    for _ in nlp.pipe(texts):
        pass
    return time.process_time() - start


def peak_megabytes(command: list[str]) -> float:
    """Read from /proc, since a child's `ru_maxrss` starts at the size of its parent."""
    process, peak = subprocess.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
            if line.startswith("VmHWM:"):
                peak = int(line.split()[1])
        time.sleep(0.05)
    if process.returncode:
        raise SystemExit(f"{command[0]} failed")
    return peak / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--framelog", default="target/release/framelog")
    parser.add_argument("--megabytes", type=float, nargs="*", default=[10, 100])
    options = parser.parse_args()
    lines = options.text.read_text(encoding="utf-8").splitlines()
    lines = [" ".join(line.split()) for line in lines if line.strip()]
    label = [options.framelog, "label", "--threads", "1"]
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "text.txt")
        check_sparql(label, path)
        path.write_text("The Spaniards conquered the Incas.", encoding="utf-8")
        print(f"One sentence: {fastest(3, [*label, path]).seconds:.2f} s")
        theirs = spacy_seconds(write_text(path, lines[::20], 1))
        print(f"spaCy, 1 MB: {theirs:.2f} s")
        for name in ["jsonl", "turtle"]:
            ours = measure([*label, path, "--format", name]).seconds
            print(f"{name}, 1 MB: {ours:.2f} s, {theirs / ours:.1f} times as fast")
        for megabytes in options.megabytes:
            write_text(path, lines, megabytes)
            peak = peak_megabytes([*label, str(path), "--format", "turtle"])
            print(f"Peak memory for {megabytes:g} MB: {peak:.0f} MiB")


if __name__ == "__main__":
    main()
