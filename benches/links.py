"""Hides the links of a fifth of the related frame pairs, and scores the rules on finding them again.

A link counts if either of its elements is core. Pairs that only ReFraming_Mapping relates are left
out, since no rule set follows it. The five folds hide each pair once.
"""

import argparse
import random
import tempfile
from pathlib import Path

from measure import measure

RULES = Path(__file__).parent.parent / "rules"
FOLDS = 5


def rows(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--framelog", default="target/release/framelog")
    parser.add_argument("--framenet", default="1.7")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--rules",
        nargs="+",
        default=["lexical", "default"],
        help="Files under rules/. The last decides whether VerbNet's facts are written",
    )
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        facts, out = Path(scratch, "facts"), Path(scratch, "out")
        export = [options.framelog, "facts", "--framenet", options.framenet]
        measure([*export, "--rules", options.rules[-1], "-D", facts])
        core = {
            (f, e)
            for f, e, kind in rows(facts / "coreness.facts")
            if kind.startswith("Core")
        }
        links = rows(facts / "declared_link.facts")
        related = {
            (min(parent, child), max(parent, child))
            for relation, parent, _, child, _ in links
            if relation != "reframing_mapping" and parent != child
        }
        pairs = sorted(related)
        random.Random(options.seed).shuffle(pairs)

        def scored(
            links: list[list[str]], hidden: set[tuple[str, str]]
        ) -> set[tuple[str, ...]]:
            both_ways = links + [link[2:] + link[:2] for link in links]
            return {
                (frame, element, other_frame, other)
                for frame, element, other_frame, other in both_ways
                if (frame, other_frame) in hidden
                and ((frame, element) in core or (other_frame, other) in core)
            }

        print("| Rules | P | R | F1 | F1 by fold |\n|---|--:|--:|--:|---|")
        for rules in options.rules:
            tallies = []
            for fold in range(FOLDS):
                hidden = set(pairs[fold::FOLDS])
                kept = [
                    it
                    for it in links
                    if (min(it[1], it[3]), max(it[1], it[3])) not in hidden
                ]
                text = "".join("\t".join(link) + "\n" for link in kept)
                (facts / "declared_link.facts").write_text(text, encoding="utf-8")
                measure(
                    [
                        options.framelog,
                        "run",
                        RULES / f"{rules}.dl",
                        "-F",
                        facts,
                        "-D",
                        out,
                    ]
                )
                gold = scored([link[1:] for link in links], hidden)
                found = scored(rows(out / "equivalent.csv"), hidden)
                tallies.append((len(gold & found), len(found), len(gold)))
            right, given, wanted = (
                sum(column) for column in zip(*tallies, strict=True)
            )
            by_fold = ", ".join(f"{200 * r / (g + w):.1f}" for r, g, w in tallies)
            print(
                f"| `{rules}` | {100 * right / given:.1f} | {100 * right / wanted:.1f} "
                f"| {200 * right / (given + wanted):.1f} | {by_fold} |"
            )


if __name__ == "__main__":
    main()
