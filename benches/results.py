"""Measures the tables of docs/results.md, on the test documents, and prints them as Markdown."""

import argparse
import json
import tempfile
from pathlib import Path
from typing import Any

from measure import measure

STANDARD_SPLIT = Path(__file__).parent.parent / "src" / "corpus" / "standard-split.json"
RELEASES = ["1.5", "1.7"]
RELATIONS = "all,strong,inheritance,subframe,weak,precedence,causative,use,perspective"
THESIS = {
    "lexical": [58.18, 57.59, 57.29, 56.94, 57.07, 55.99, 57.50, 54.87, 57.16],
    "syntactic": [57.09, 58.23, 55.29, 57.89, 56.18, 57.76, 56.75, 57.57, 57.79],
    "semantic": [54.04, 53.76, 55.26, 54.51, 53.47, 52.05, 54.60, 54.08, 55.81],
}
"""F1 in Table 4.2 of the thesis, in the order of RELATIONS."""
THESIS_BASELINE = 56.92
COLUMNS = "Transfers | F1 | Gain [95%] | Rare F1 | Gain [95%] |"


def evaluate(framelog: str, options: str) -> list[dict[str, Any]]:
    command = [framelog, "evaluate", "--format", "json", *options.split()]
    rows: list[dict[str, Any]] = json.loads(measure(command).output)["rows"]
    return rows


def cells(row: dict[str, Any]) -> str:
    def both(scores: dict[str, Any]) -> str:
        gain = scores["gain"]
        interval = (
            "{mean:+.2f} [{low:+.2f}, {high:+.2f}]".format(**gain) if gain else ""
        )
        return f"{scores['f1']:.2f} | {interval}"

    return f"{row['transfers']:,} | {both(row)} | {both(row['rare_frames'])} |"


def default_table(framelog: str, data: str, *, also_ignoring_mapped: bool) -> None:
    print(
        f"| Release | Rules | Originals | {COLUMNS}\n|---|---|--:|--:|--:|---|--:|---|"
    )
    for release in RELEASES:
        options = f"--framenet {release} --seeds 5 {data}"
        rows = evaluate(framelog, options)
        if also_ignoring_mapped:
            ignoring = evaluate(framelog, f"{options} --ignore-mapped")[1]
            rows.append(ignoring | {"rules": "default, `mapped` ignored"})
        for row in rows:
            print(
                f"| {release} | {row['rules']} | {row['originals']:,} | {cells(row)}",
                flush=True,
            )


def labelled_tables(framelog: str, data: list[str]) -> None:
    """Dev drops the targets that nobody has labelled, so the test documents take its place."""
    standard = json.loads(STANDARD_SPLIT.read_text())
    with tempfile.NamedTemporaryFile("w", suffix=".json") as split:
        json.dump({"dev": standard["test"], "test": standard["dev"]}, split)
        split.flush()
        for options in data:
            default_table(
                framelog, f"--split {split.name} {options}", also_ignoring_mapped=False
            )
            print()


def thesis_table(framelog: str) -> None:
    data = "--test --framenet 1.5 --sources fulltext --seeds 3"
    rules = f"--rules {','.join(THESIS)} --relations {RELATIONS} --each-relation"
    _, *settings = evaluate(framelog, f"{data} {rules}")
    reported = [
        f"{f1 - THESIS_BASELINE:+.2f}" for scores in THESIS.values() for f1 in scores
    ]
    print(
        f"| Rules, relations | Gain in the thesis | {COLUMNS}\n|---|--:|--:|--:|---|--:|---|"
    )
    for row in evaluate(framelog, f"{data} --rules default,links"):
        print(f"| {row['rules']} | | {cells(row)}")
    for row, gain in zip(settings, reported, strict=True):
        print(f"| {row['rules']} | {gain} | {cells(row)}")


def main() -> None:
    data = {
        "tenth": "--sources fulltext --train-share 0.1",
        "fulltext": "--sources fulltext",
        "exemplars": "--sources fulltext,exemplars",
    }
    tables = [*data, "labelled", "thesis"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--framelog", default="target/release/framelog")
    parser.add_argument("--only", choices=tables)
    options = parser.parse_args()
    for table in [options.only] if options.only else tables:
        print(f"\n## {table}\n")
        if table == "thesis":
            thesis_table(options.framelog)
        elif table == "labelled":
            labelled_tables(options.framelog, [data["tenth"], data["fulltext"]])
        else:
            default_table(
                options.framelog,
                f"--test {data[table]}",
                also_ignoring_mapped=table != "exemplars",
            )


if __name__ == "__main__":
    main()
