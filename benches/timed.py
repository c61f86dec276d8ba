"""Each feature through the Python package, for all.py. It talks as examples/timed.rs does."""

import argparse
import json
import sys
import time
from pathlib import Path
from typing import Any

import framelog


class Features:
    def __init__(self, output: Path, text: Path, **options: Any) -> None:
        self.output, self.text, self.options = output, text, options
        self.corpus: framelog.Corpus

    def run(self, name: str, rules: str, question: str) -> None:
        match name:
            case "load":
                self.corpus = framelog.load(**self.options)
            case "augment":
                self.corpus.augment(rules).write(self.output)
            case "why":
                str(self.corpus.why(question, rules))
            case "why-not":
                str(self.corpus.why_not(question, rules))
            case "query":
                list(self.corpus.query(question, rules))
            case "diff":
                str(self.corpus.diff(rules, question))
            case "report":
                self.corpus.report(self.output, rules)
            case "valence":
                list(self.corpus.valence(rules=rules))
            case "evaluate":
                scarce = framelog.load(
                    **self.options, sources="fulltext", train_share=0.1
                )
                str(scarce.evaluate(rules, seeds=1))
            case "parse":
                with self.text.open() as lines, self.output.open("w") as out:
                    out.writelines(
                        it.conllu for it in framelog.parse(lines, lines=True)
                    )
            case "label":
                framenet = self.options["framenet"]
                labeller = framelog.Labeller(rules, framenet=framenet, input="lines")
                with self.text.open() as lines, self.output.open("wb") as binary:
                    binary.writelines(labeller.label(lines).jsonl())
            case _:
                raise SystemExit(f"there is no feature `{name}`")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("text", type=Path)
    for option in ["--framenet", "--annotations", "--trees"]:
        parser.add_argument(option)
    features = Features(**vars(parser.parse_args()))
    for name, rules, question in map(json.loads, sys.stdin):
        if name == "load":
            vars(features).pop("corpus", None)
        start = time.perf_counter()
        features.run(name, rules, question)
        print(time.perf_counter() - start, flush=True)


if __name__ == "__main__":
    main()
