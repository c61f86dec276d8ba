"""Scores the frames and elements of `framelog label` on the verbs of FrameNet's dev documents."""

import argparse
import json
import tempfile
from pathlib import Path

from measure import measure


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--framelog", default="target/release/framelog")
    framelog = parser.parse_args().framelog
    with tempfile.TemporaryDirectory() as scratch:
        out, sentences = Path(scratch, "out"), Path(scratch, "sentences.jsonl")
        measure([framelog, "augment", "--rules", "none", "-o", out])
        dev = map(json.loads, (out / "dev.jsonl").read_bytes().splitlines())
        verbs = [line for line in dev if line["lu"].endswith(".v")]
        with sentences.open("w") as file:
            for number, text in enumerate(sorted({verb["text"] for verb in verbs})):
                line = {"doc": "dev", "sent": number, "tokens": text.split(" ")}
                print(json.dumps(line), file=file)
        labels = measure([framelog, "label", sentences, "--format", "jsonl"]).output
    events = map(json.loads, labels.split("\n")[:-1])
    found = {(it["text"], it["target"][0][0]): it for it in events if it["frame"]}
    framed = same_frame = right = given = wanted = 0
    for verb in verbs:
        wanted += len(verb["elements"])
        if event := found.get((verb["text"], verb["target"][0][0])):
            framed += 1
            given += len(event["elements"])
            if event["frame"] == verb["frame"]:
                same_frame += 1
                right += sum(it in verb["elements"] for it in event["elements"])
    print(f"{len(verbs)} verbs, {framed} given a frame, {same_frame} the right one")
    print(
        f"Elements, exact frame, name and span: P {100 * right / given:.1f}, "
        f"R {100 * right / wanted:.1f}, F1 {200 * right / (given + wanted):.1f}"
    )


if __name__ == "__main__":
    main()
