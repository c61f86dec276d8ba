"""Evaluate rule sets on a Ray cluster: python examples/ray_sweep.py lexical mine.dl

Each rule set, choice of relations and train share is one task. It prints a line of JSON
for each, as `framelog evaluate --format json` does, in the order of the arguments.
"""

import argparse
import itertools
import json
from typing import Any

import ray

import framelog


def evaluate(
    framenet: str, rules: str, relations: str, share: float, seeds: int, threads: int
) -> dict[str, Any]:
    framelog.set_threads(threads)
    corpus = framelog.load(framenet, relations=relations, train_share=share)
    return {"relations": relations, **corpus.evaluate(rules, seeds=seeds)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="+", help="names, or files that every node has")
    parser.add_argument("--relations", nargs="+", default=["all"])
    parser.add_argument("--train-share", nargs="+", type=float, default=[1.0])
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--framenet", default="1.7")
    parser.add_argument("--threads", type=int, default=1, help="for each task")
    parser.add_argument("--address", default="auto", help="the cluster's")
    arguments = parser.parse_args()

    ray.init(address=arguments.address, log_to_driver=False)
    task = ray.remote(evaluate).options(num_cpus=arguments.threads)
    grid = itertools.product(
        arguments.rules, arguments.relations, arguments.train_share
    )
    results = [
        task.remote(arguments.framenet, *point, arguments.seeds, arguments.threads)
        for point in grid
    ]
    for result in results:
        print(json.dumps(ray.get(result)), flush=True)


if __name__ == "__main__":
    main()
