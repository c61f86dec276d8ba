"""Scores the UD rules against the extra subject and object edges of enhanced graphs.

Usage: python benches/enhanced.py FRAMELOG TREEBANK.conllu [--errors]
The rules see only the basic trees: framelog does not read the DEPS column.
An edge is a head, "subject" or "object", and a dependent. Edges of empty nodes are left out.
"""

import argparse
import re
import subprocess
from collections import Counter
from pathlib import Path

Edge = tuple[int, str, int]

FUNCTIONS = {
    "nsubj": "subject",
    "csubj": "subject",
    "obj": "object",
    "iobj": "object",
}
# Enhanced UD has edges for coordination, open complements and relative clauses, and none for
# these. "direct" stays, as it covers the later conjuncts of a subject or object.
OUTSIDE_UD = {"participle", "modifier", "adjunct", "tough"}


def read_treebank(path: Path) -> list[tuple[list[str], set[Edge], set[Edge]]]:
    """The forms, basic edges and enhanced edges of each sentence."""
    sentences = []
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        forms: list[str] = []
        basic: set[Edge] = set()
        enhanced: set[Edge] = set()
        for row in (line.split("\t") for line in block.splitlines()):
            if not row[0].isdigit():
                continue
            forms.append(row[1])
            arcs = [(enhanced, arc) for arc in row[8].split("|") if arc != "_"]
            for edges, arc in [(basic, f"{row[6]}:{row[7]}"), *arcs]:
                head, label, *_ = arc.split(":")
                if head.isdigit() and label in FUNCTIONS:
                    edges.add((int(head), FUNCTIONS[label], int(row[0])))
        sentences.append((forms, basic, enhanced))
    return sentences


def scores(right: int, predicted: int, gold: int) -> str:
    return (
        f"precision {100 * right / predicted:.1f}  recall {100 * right / gold:.1f}  "
        f"F1 {200 * right / (predicted + gold):.1f}  "
        f"({right} right of {predicted} predicted, {gold} in the treebank)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("framelog")
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--errors", action="store_true", help="list the wrong edges")
    parser.add_argument("--rules", default=Path(__file__).with_suffix(".dl"))
    arguments = parser.parse_args()
    command = [arguments.framelog, "parse", arguments.treebank, "--input", "conllu"]
    command += ["--format", "logic", "--rules", arguments.rules]
    output = subprocess.check_output(command, encoding="utf-8")
    lines = output.removesuffix("\n").split("\n")
    counts: Counter[str] = Counter()
    sentences = read_treebank(arguments.treebank)
    for line, (forms, basic, enhanced) in zip(lines, sentences, strict=True):
        found = re.findall(r"edge\((\d+), (\w+), (\d+), (\w+)\)", line)
        by_edge: dict[Edge, set[str]] = {}
        for head, function, filler, construction in found:
            edge = (int(head), function, int(filler))
            by_edge.setdefault(edge, set()).add(construction)
        gold, every = enhanced - basic, by_edge.keys() - basic
        predicted = {edge for edge in every if by_edge[edge] - OUTSIDE_UD}
        counts["gold"] += len(gold)
        for name, edges in [("scoped", predicted), ("every", every)]:
            counts[name] += len(edges)
            counts[f"{name} right"] += len(edges & gold)
        for edge in sorted(predicted ^ gold) if arguments.errors else []:
            marks = {edge[0]: "[{}]", edge[2]: "<{}>"}
            words = (marks.get(n, "{}").format(form) for n, form in enumerate(forms, 1))
            kind = "missed" if edge in gold else "extra"
            print(kind, edge[1], *sorted(by_edge.get(edge, [])), ":", *words)
    for name, title in [
        ("scoped", "Constructions that UD annotates"),
        ("every", "All"),
    ]:
        print(
            f"{title}:", scores(counts[f"{name} right"], counts[name], counts["gold"])
        )


if __name__ == "__main__":
    main()
