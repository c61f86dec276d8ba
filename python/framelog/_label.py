"""VerbNet roles and FrameNet frames for text or trees."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any, Literal, overload

from . import _native
from ._explanation import Explanation
from ._options import batches, each, flags, native_rules
from ._records import Record
from ._tables import Table, arrow_table

if TYPE_CHECKING:
    import pyarrow

    from ._types import Argument, Engine, Label, Path, RulesLike


class Event(Record):
    """A verb and its roles: a line of `label --format jsonl`."""

    __slots__ = ()

    doc: int
    sent: int
    tokens: list[str]
    verb: int
    lemma: str
    args: list[Argument]
    others: list[Argument]
    offset: int | None
    text: str
    frame: str | None
    lu: str | None
    target: list[list[int]]
    elements: list[Label]
    status: str

    @property
    def verbnet_class(self) -> str | None:
        """The field `class`, which Python cannot spell as an attribute."""
        name: str | None = self["class"]
        return name

    @property
    def roles(self) -> list[tuple[str, str]]:
        """Each VerbNet role and its words."""
        words = self.tokens
        return [
            (it["role"], " ".join(words[it["start"] : it["end"]])) for it in self.args
        ]

    def _repr_html_(self) -> str:
        from ._drawing import annotated

        starts = [0, *accumulate(len(token) + 1 for token in self.tokens)]
        roles = [
            {
                "name": it["role"],
                "start": starts[it["start"]],
                "end": starts[it["end"]] - 1,
            }
            for it in self.args
        ]
        verb = [starts[self.verb], starts[self.verb + 1] - 1]
        caption = " · ".join(filter(None, [self.lemma, self.verbnet_class, self.frame]))
        return annotated(" ".join(self.tokens), [verb], roles, caption)


class Events(Table[Event]):
    """Labels its texts a batch at a time, anew whenever it is iterated or converted."""

    def __init__(self, labeller: _native.Labeller, texts: str | Iterable[str]) -> None:
        self._labeller = labeller
        self._texts = texts

    def __iter__(self) -> Iterator[Event]:
        for chunk in self.jsonl():
            yield from map(Event, map(json.loads, chunk.splitlines()))

    def jsonl(self) -> Iterator[bytes]:
        """Whole lines of JSON, many at a time, for writing with no objects between."""
        first = 0
        for batch in batches(self._texts):
            yield self._labeller.label(batch, first)
            first += len(batch)

    def turtle(self, base: str = "urn:framelog:text:") -> str:
        """One RDF graph, in which the names of sentences and words start with `base`."""
        return self._labeller.turtle(list(each(self._texts)), base)

    def to_arrow(self) -> pyarrow.Table:
        from ._schemas import EVENT

        return arrow_table(self.jsonl(), EVENT)


class Labeller:
    """Labels text, and is a batch function for Ray Data and `datasets.map`.

    A pickle holds only the options. Each process loads the model and the rules once.
    """

    def __init__(
        self,
        rules: RulesLike = "default",
        *,
        framenet: Path = "1.7",
        input: Literal["text", "lines", "conllu"] = "text",
        column: str = "text",
        engine: Engine | None = None,
    ) -> None:
        """`input` says what each text holds: prose, a sentence a line, or CoNLL-U trees.

        A batch has its texts in `column`.
        """
        self.column = column
        self._rules = native_rules(rules)
        self._words = tuple(flags(framenet=framenet, input=input, engine=engine))
        # A new labeller reads its rule files again, since they may have been edited.
        self._identity = os.urandom(16)
        self._native()

    def label(self, texts: str | Iterable[str]) -> Events:
        """An event's `doc` is the place of its text, and `offset` that of its sentence."""
        return Events(self._native(), texts)

    def why(self, text: str, about: str | None = None) -> list[Explanation]:
        """The proofs of all labels, of those that involve a word or name, or of a fact."""
        return [Explanation(*answer) for answer in self._native().why(text, about)]

    @overload
    def __call__(self, batch: Mapping[str, Any]) -> dict[str, Any]: ...
    @overload
    def __call__(self, batch: pyarrow.Table) -> pyarrow.Table: ...
    def __call__(self, batch: Any) -> Any:
        """The batch with a column `events`: for each row, its events without `doc`."""
        if not isinstance(batch, Mapping):
            return self._with_events(batch)
        texts = [text or "" for text in batch[self.column]]
        rows: list[list[dict[str, Any]]] = [[] for _ in texts]
        for event in self.label(texts):
            rows[event.pop("doc")].append(dict(event))
        return {**batch, "events": rows}

    def _with_events(self, batch: pyarrow.Table) -> pyarrow.Table:
        import pyarrow

        texts = [text or "" for text in batch[self.column].to_pylist()]
        events = self.label(texts).to_arrow()
        counts = [0] * len(texts)
        for doc in events["doc"].to_pylist():
            counts[doc] += 1
        events = events.drop_columns("doc")
        columns = [column.combine_chunks() for column in events.columns]
        flat = pyarrow.StructArray.from_arrays(columns, events.column_names)
        nested = pyarrow.ListArray.from_arrays([0, *accumulate(counts)], flat)
        return batch.append_column("events", nested)

    def _native(self) -> _native.Labeller:
        return _loaded(self._identity, self._rules, self._words)


@lru_cache(maxsize=8)
def _loaded(
    identity: bytes, rules: tuple[str, str | None], words: tuple[str, ...]
) -> _native.Labeller:
    return _native.Labeller(rules, words)
