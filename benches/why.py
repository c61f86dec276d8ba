"""Times `why` and `why-not` as whole commands, after one `augment` of each rule set."""

import argparse
import collections
import json
import random
import statistics
import tempfile
from pathlib import Path

from measure import measure

RULE_SETS = ["default", "lexical", "syntactic", "semantic", "syntactic-semantic"]


def questions(folder: Path, count: int) -> tuple[list[str], list[str]]:
    """Transfers that were written, and others between the same frames that were not."""
    originals, transfers, reached = [], [], collections.defaultdict(set)
    with open(folder / "train.jsonl", encoding="utf-8") as lines:
        for line in map(json.loads, lines):
            if line["origin"]:
                transfers.append(line["id"])
                reached[line["origin"]["frame"]].add(line["frame"])
            else:
                originals.append((line["id"], line["frame"]))
    possible = {
        f"{name}:{other}" for name, frame in originals for other in reached[frame]
    }
    chance = random.Random(1)
    return chance.sample(transfers, count), chance.sample(
        sorted(possible - set(transfers)), count
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary")
    parser.add_argument("--count", type=int, default=20)
    parser.add_argument("--rules", nargs="+", default=RULE_SETS)
    arguments = parser.parse_args()
    print("| Rules | Command | Wall, median | Wall, worst | CPU, median | CPU, worst |")
    print("|---|---|---|---|---|---|")
    for rules in arguments.rules:
        with tempfile.TemporaryDirectory() as temporary:
            folder = Path(temporary) / "run"
            measure([arguments.binary, "augment", "--rules", rules, "-o", folder])
            written, unwritten = questions(folder, arguments.count)
            for command, ids in [
                ("why", written),
                ("why-not", unwritten),
                ("why --format json", written[:5]),
            ]:
                start = [arguments.binary, *command.split(), "--from", folder]
                runs = [measure([*start, name]) for name in ids]
                times = [[run.elapsed for run in runs], [run.seconds for run in runs]]
                cells = [
                    f"{f(kind):.2f} s"
                    for kind in times
                    for f in (statistics.median, max)
                ]
                print(f"| `{rules}` | `{command}` | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
