"""Frames, their elements and their lexical units."""

import json
from collections.abc import Iterator, Mapping

from . import _native
from ._errors import Error
from ._records import Record


class Element(Record):
    name: str
    abbreviation: str
    core_type: str
    definition: str
    semantic_types: list[str]
    requires: list[str]
    excludes: list[str]


class Unit(Record):
    id: int
    name: str
    frame: str
    part_of_speech: str
    status: str
    definition: str
    semantic_types: list[str]
    incorporates: str | None


class Relation(Record):
    """Each of `links` is an element of `parent` and its counterpart in `child`."""

    kind: str
    parent: str
    child: str
    links: list[list[str]]


class Frame(Record):
    id: int
    name: str
    definition: str
    semantic_types: list[str]
    elements: dict[str, Element]
    core_sets: list[list[str]]
    units: list[Unit]
    relations: list[Relation]

    def _repr_html_(self) -> str:
        from ._drawing import frame

        return frame(self)


class MissingFrame(Error, KeyError):
    # A KeyError would quote its message.
    __str__ = Error.__str__


class Frames(Mapping[str, Frame]):
    """Frames by name, in order of name."""

    def __init__(self, corpus: _native.Corpus) -> None:
        self._corpus = corpus

    def __getitem__(self, name: str) -> Frame:
        try:
            data = json.loads(self._corpus.frame(name))
        except Error as error:
            raise MissingFrame(*error.args) from None
        return Frame(
            data,
            elements={it["name"]: Element(it) for it in data["elements"]},
            units=[Unit(it) for it in data["units"]],
            relations=[Relation(it) for it in data["relations"]],
        )

    def __iter__(self) -> Iterator[str]:
        return iter(self._corpus.frame_names())

    def __len__(self) -> int:
        return len(self._corpus.frame_names())

    def __repr__(self) -> str:
        return f"<{len(self):,} frames>"
