"""Scores one pair of CoNLL-09 files with `framelog score` and with Open-SESAME's own evaluation.

It needs a clone of github.com/swabhs/open-sesame, with numpy, nltk and tqdm.
"""

import argparse
import importlib
import io
import json
import os
import sys
from pathlib import Path

from measure import measure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clone", type=Path)
    parser.add_argument("release", type=Path, help="the folder of the FrameNet release")
    parser.add_argument("gold", type=Path)
    parser.add_argument("predicted", type=Path)
    parser.add_argument("--framelog", default="target/release/framelog")
    options = parser.parse_args()
    release, files = (
        options.release.resolve(),
        [options.gold.resolve(), options.predicted.resolve()],
    )
    command = [
        options.framelog,
        "score",
        *files,
        "--framenet",
        release,
        "--format",
        "json",
    ]
    ours = json.loads(measure(command).output)

    # It reads its configuration from the working folder.
    os.chdir(options.clone)
    sys.path.insert(0, ".")
    conll, dataio, evaluation = (
        importlib.import_module(f"sesame.{name}")
        for name in ["conll09", "dataio", "evaluation"]
    )
    vars(dataio)["FRAME_DIR"] = f"{release / 'frame'}/"
    gold, predicted = (dataio.read_conll(str(file))[0] for file in files)
    theirs = evaluation.evaluate_corpus_argid(
        gold,
        [example.invertedfes for example in predicted],
        dataio.read_frame_maps()[1],
        conll.FEDICT.getid("O"),
        io.StringIO(),
    )
    for name, score in zip(["precision", "recall", "f1"], theirs[3:6], strict=True):
        print(f"{name}: framelog {ours[name]:.6f}, Open-SESAME {100 * score:.6f}")
        if abs(ours[name] - 100 * score) > 1e-6:
            raise SystemExit("The scorers disagree.")


if __name__ == "__main__":
    main()
