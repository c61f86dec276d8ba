"""Trains examples/neural.py on a tenth of the full text, with and without the default's transfers.

Every run takes the same number of steps. Further options go to the example.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path
from statistics import mean

from measure import measure

EXAMPLE = Path(__file__).parent.parent / "examples" / "neural.py"
SETTINGS = {
    "Originals alone": ("none", "0"),
    "Transfers mixed in": ("default", "0"),
    "Mixed, then originals for the last 40%": ("default", "0.4"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--framelog", default="target/release/framelog")
    parser.add_argument("--framenet", default="1.7")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--part", choices=["dev", "test"], default="dev")
    options, further = parser.parse_known_args()

    def framelog(*words: str | Path) -> str:
        return measure(
            [options.framelog, *words, "--framenet", options.framenet]
        ).output

    print("| Training | F1 | By seed | Rare F1 | By seed |\n|---|--:|---|--:|---|")
    with tempfile.TemporaryDirectory() as scratch:
        data, elements, predicted = (
            Path(scratch, it) for it in ["data", "roles", "predicted"]
        )
        roles = framelog(
            "query", "coreness(Frame, Element, Coreness)", "--format", "tsv"
        )
        elements.write_text(roles, encoding="utf-8")
        train, gold = data / "train.jsonl", data / f"{options.part}.jsonl"
        for name, (rules, originals_last) in SETTINGS.items():
            overall, rare = [], []
            for seed in map(str, range(options.seeds)):
                tenth = [
                    "--sources",
                    "fulltext",
                    "--train-share",
                    "0.1",
                    "--seed",
                    seed,
                ]
                framelog("augment", "--rules", rules, *tenth, "-o", data)
                training = [
                    "--seed",
                    seed,
                    "--originals-last",
                    originals_last,
                    *further,
                ]
                run = measure(
                    [sys.executable, EXAMPLE, train, gold, elements, *training]
                )
                predicted.write_text(run.output, encoding="utf-8")
                score = json.loads(
                    framelog("score", gold, predicted, "--format", "json")
                )
                overall.append(score["f1"])
                rare.append(score["rare_frames"]["f1"])
            cells = [
                f"{mean(scores):.2f} | {', '.join(f'{f1:.2f}' for f1 in scores)}"
                for scores in (overall, rare)
            ]
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
