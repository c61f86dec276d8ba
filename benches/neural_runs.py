"""Trains examples/neural.py on a tenth of the full text, with and without the default's transfers.

Every run takes the same number of steps. Further options go to the example.
"""

import argparse
import json
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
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
    parser.add_argument("--jobs", type=int, default=1, help="runs at a time")
    parser.add_argument("--part", choices=["dev", "test"], default="dev")
    options, further = parser.parse_known_args()

    def framelog(*words: str | Path) -> str:
        return measure(
            [options.framelog, *words, "--framenet", options.framenet]
        ).output

    roles = framelog("query", "coreness(Frame, Element, Coreness)", "--format", "tsv")

    def run(rules: str, originals_last: str, seed: str) -> tuple[float, float]:
        with tempfile.TemporaryDirectory() as scratch:
            data, elements, predicted = (
                Path(scratch, it) for it in ["data", "roles", "predicted"]
            )
            train, gold = data / "train.jsonl", data / f"{options.part}.jsonl"
            elements.write_text(roles, encoding="utf-8")
            tenth = ["--sources", "fulltext", "--train-share", "0.1", "--seed", seed]
            framelog("augment", "--rules", rules, *tenth, "-o", data)
            training = ["--seed", seed, "--originals-last", originals_last, *further]
            trained = measure(
                [sys.executable, EXAMPLE, train, gold, elements, *training]
            )
            predicted.write_text(trained.output, encoding="utf-8")
            score = json.loads(framelog("score", gold, predicted, "--format", "json"))
            return score["f1"], score["rare_frames"]["f1"]

    print("| Training | F1 | By seed | Rare F1 | By seed |\n|---|--:|---|--:|---|")
    with ThreadPoolExecutor(options.jobs) as pool:
        runs = {
            name: [
                pool.submit(run, *setting, str(seed)) for seed in range(options.seeds)
            ]
            for name, setting in SETTINGS.items()
        }
        for name, seeds in runs.items():
            cells = [
                f"{mean(scores):.2f} | {', '.join(f'{f1:.2f}' for f1 in scores)}"
                for scores in zip(*(seed.result() for seed in seeds), strict=True)
            ]
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
