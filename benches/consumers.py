"""Checks that real consumers read from our output what the JSONL says.

Usage: consumers.py FRAMELOG OPEN_SESAME_CHECKOUT [OPTIONS OF AUGMENT...]

Needs nltk, tqdm, pandas and datasets, and with --no-deps pyfn and
frame-semantic-transformer.
"""

import importlib
import importlib.util
import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any
from unittest.mock import MagicMock

PARTS = ("train", "dev", "test")
Line = dict[str, Any]
# The text, the frame, and the words of each element: all without whitespace.
Gist = tuple[str, str, tuple[tuple[str, str], ...]]


def gist(text: str, frame: str, elements: Iterable[tuple[str, str]]) -> Gist:
    def bare(words: str) -> str:
        return "".join(words.lower().split())

    labels = sorted((name, bare(words)) for name, words in elements)
    return bare(text), frame, tuple(label for label in labels if label[1])


def of_line(line: Line) -> Gist:
    text = line["text"]
    labels = ((e["name"], text[e["start"] : e["end"]]) for e in line["elements"])
    return gist(text, line["frame"], labels)


def with_pandas(folder: Path) -> Iterator[Gist]:
    pandas = importlib.import_module("pandas")
    for part in PARTS:
        table = pandas.read_json(folder / f"{part}.jsonl", lines=True)
        yield from map(of_line, table.to_dict("records"))


def with_datasets(folder: Path) -> Iterator[Gist]:
    datasets = importlib.import_module("datasets")
    files = {part: str(folder / f"{part}.jsonl") for part in PARTS}
    cache = str(folder / "cache")
    loaded = datasets.load_dataset("json", data_files=files, cache_dir=cache)
    for part in PARTS:
        yield from map(of_line, loaded[part])


def with_open_sesame(folder: Path) -> Iterator[Gist]:
    dataio = importlib.import_module("sesame.dataio")
    for part in PARTS:
        for example in dataio.read_conll(str(folder / f"{part}.conll"))[0]:
            words = [dataio.VOCDICT.getstr(token) for token in example.tokens]
            labels = [
                (dataio.FEDICT.getstr(role), "".join(words[first : last + 1]))
                for role, spans in example.invertedfes.items()
                for first, last in spans
            ]
            frame = dataio.FRAMEDICT.getstr(example.frame.id)
            yield gist("".join(words), frame, (it for it in labels if it[0] != "O"))


def with_transformer(folder: Path) -> Iterator[Gist]:
    home = folder.parent / "nltk_data"
    (home / "corpora").mkdir(parents=True)
    subprocess.run(["cp", "-r", folder, home / "corpora/framenet_v17"], check=True)
    importlib.import_module("nltk").data.path.insert(0, str(home))
    # Only the loader is wanted, and the package's own import needs PyTorch.
    spec = importlib.util.find_spec("frame_semantic_transformer")
    assert spec is not None
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    for unused in ("augmentations", "augmentations.DataAugmentation", "tasks"):
        sys.modules[f"{spec.name}.data.{unused}"] = MagicMock()
    module = importlib.import_module(
        f"{spec.name}.data.loaders.framenet17.Framenet17TrainingLoader"
    )
    loader = module.Framenet17TrainingLoader(include_exemplars=True)
    for sentence in (
        loader.load_training_data()
        + loader.load_validation_data()
        + loader.load_test_data()
    ):
        for found in sentence.annotations:
            labels = (
                (e.name, sentence.text[e.start_loc : e.end_loc])
                for e in found.frame_elements
            )
            yield gist(sentence.text, found.frame, labels)


def of_pyfn(found: Any) -> Gist:
    text = found.sentence.text
    labels = (
        (label.name, text[label.start : label.end + 1])
        for label in found.labelstore.labels
        if (label.layer.name, label.layer.rank) == ("FE", 1) and label.start >= 0
    )
    return gist(text, found.target.lexunit.frame.name, labels)


def with_pyfn(folder: Path) -> Iterator[Gist]:
    reader = importlib.import_module("pyfn.marshalling.unmarshallers.framenet")
    elements = reader._get_fe_dict(list(map(str, (folder / "frame").iterdir())))
    found = reader.extract_annosets(str(folder), True, True, elements, flatten=True)
    return map(of_pyfn, found)


def with_pyfn_semeval(folder: Path) -> Iterator[Gist]:
    reader = importlib.import_module("pyfn.marshalling.unmarshallers.semeval")
    for part in PARTS:
        for sentence in reader.unmarshall_annosets(str(folder / f"{part}.xml")):
            yield from map(of_pyfn, sentence)


CONSUMERS: list[tuple[str, str, Callable[[Path], Iterator[Gist]]]] = [
    ("pandas", "jsonl", with_pandas),
    ("datasets", "jsonl", with_datasets),
    ("Open-SESAME", "conll09", with_open_sesame),
    ("frame-semantic-transformer", "framenet", with_transformer),
    ("pyfn", "framenet", with_pyfn),
    ("pyfn", "semeval", with_pyfn_semeval),
]


def main(framelog: str, open_sesame: str, *options: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch)
        for name in dict.fromkeys(consumer[1] for consumer in CONSUMERS):
            command = [framelog, "augment", *options, "--format", name]
            subprocess.run([*command, "-o", str(out / name)], check=True)
        expected: Counter[Gist] = Counter()
        for part in PARTS:
            with (out / "jsonl" / f"{part}.jsonl").open(encoding="utf-8") as lines:
                expected.update(of_line(json.loads(line)) for line in lines)
        # Open-SESAME reads its configuration from the working directory.
        os.chdir(open_sesame)
        sys.path.insert(0, os.getcwd())
        differs = False
        print(f"| Consumer | Format | Read of {expected.total()} | Missing | Other |")
        for consumer, name, read in CONSUMERS:
            found = Counter(read(out / name))
            missing, other = (expected - found).total(), (found - expected).total()
            print(f"| {consumer} | {name} | {found.total()} | {missing} | {other} |")
            differs |= found != expected
    return int(differs)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
