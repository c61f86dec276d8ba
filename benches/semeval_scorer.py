"""Scores one pair of JSONL files with `framelog score` and with the SemEval-07 script.

The script is scripts/scoring/fnSemScore_modified.pl in github.com/Noahs-ARK/semafor, and needs
Perl's XML::Parser. It keeps one frame for each target, so both sides are cut to that.
"""

import argparse
import json
import re
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from measure import measure


def frames_xml(coreness: str) -> bytes:
    root = ElementTree.Element("frames")
    for row in coreness.splitlines():
        frame, element, kind = row.split("\t")
        elements = ElementTree.SubElement(
            ElementTree.SubElement(root, "frame", name=frame), "fes"
        )
        ElementTree.SubElement(elements, "fe", name=element, coreType=kind)
    document: bytes = ElementTree.tostring(root)
    return document


def one_frame_a_target(path: Path) -> str:
    lines = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    kept = {(line["text"], str(line["target"])): line for line in lines}
    return "".join(json.dumps(line) + "\n" for line in kept.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("script", type=Path)
    parser.add_argument("gold", type=Path)
    parser.add_argument("predicted", type=Path)
    parser.add_argument("--framelog", default="target/release/framelog")
    options = parser.parse_args()

    def framelog(*words: str | Path) -> str:
        return measure([options.framelog, *words]).output

    with tempfile.TemporaryDirectory() as scratch:
        frames = Path(scratch, "frames.xml")
        coreness = framelog("query", "coreness(F, E, C)", "--format", "tsv")
        frames.write_bytes(frames_xml(coreness))
        lines, documents = [], []
        for side in ["gold", "predicted"]:
            file, folder = Path(scratch, f"{side}.jsonl"), Path(scratch, side)
            file.write_text(one_frame_a_target(vars(options)[side]), encoding="utf-8")
            to_semeval = ["--format", "semeval", "--split", "none"]
            framelog("convert", file, *to_semeval, "-o", folder)
            lines.append(file)
            documents.append(folder / "train.xml")
        convention = ["--convention", "semeval", "--format", "json"]
        ours = json.loads(framelog("score", *lines, *convention))
        # With exact frames it never opens the file of relations.
        script = ["perl", options.script, "-l", "-n", "-e", frames, frames]
        theirs = measure([*script, *documents]).output

    for name, word in [
        ("precision", "Precision"),
        ("recall", "Recall"),
        ("f1", "Fscore"),
    ]:
        score = 100 * float(re.findall(rf"{word}=([\d.]+)", theirs)[-1])
        print(f"{name}: framelog {ours[name]:.3f}, SemEval {score:.3f}")
        if abs(ours[name] - score) > 1e-3:
            raise SystemExit("The scorers disagree.")


if __name__ == "__main__":
    main()
