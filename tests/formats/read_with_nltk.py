"""Prints each annotation that NLTK finds in a release, as a line of JSON."""

import json
import sys

import nltk
from nltk.corpus.reader.framenet import FramenetCorpusReader


def main(folder: str) -> None:
    nltk.data.path.append(folder)
    reader = FramenetCorpusReader(folder, ["frameIndex.xml"])
    for relation in reader.fe_relations():
        assert relation.subFE.ID == relation.subID
    for found in reader.annotations():
        overt, nulls = found.FE
        assert all(name in found.frame.FE for _, _, name in overt)
        line = {
            "text": found.text,
            "frame": found.frame.name,
            "lu": found.LU.name,
            "target": found.Target,
            "elements": [{"name": n, "start": s, "end": e} for s, e, n in overt],
            "nulls": sorted(nulls.items()),
        }
        print(json.dumps(line))


if __name__ == "__main__":
    main(sys.argv[1])
