"""Annotations, one by one and in lists."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence

from . import _native
from ._records import Record
from ._tables import ROWS_DRAWN, Table, arrow_table, objects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import overload

    import pyarrow

    from ._types import Label, NullInstantiation, Origin, RankedLabel, Source

# Few enough that the collector never has many young objects to walk.
ITERATED_LINES = 64
CONVERTED_LINES = 8192


class Annotation(Record):
    """A line of the JSONL. Offsets index `text`."""

    __slots__ = ()

    id: str
    source: Source
    document: str | None
    sentence: int
    annotation: int | None
    text: str
    frame: str
    lu: str
    target: list[list[int]]
    elements: list[Label]
    other_ranks: list[RankedLabel]
    null_instantiations: list[NullInstantiation]
    status: str
    origin: Origin | None

    @property
    def fillers(self) -> list[tuple[str, str]]:
        """Each overt element's name and words."""
        return [
            (it["name"], self.text[it["start"] : it["end"]]) for it in self.elements
        ]

    def _repr_html_(self) -> str:
        from ._drawing import annotated

        caption = f"{self.id} · {self.frame} · {self.lu}"
        if self.origin:
            caption += f" · from {self.origin['frame']} by {self.origin['rule']}"
        return annotated(self.text, self.target, self.elements, caption)


class Annotations(Table[Annotation], Sequence[Annotation]):
    """A list whose items are made when they are asked for."""

    def __init__(self, lines: _native.Lines) -> None:
        self._lines = lines

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[Annotation]:
        for chunk in self._chunks(ITERATED_LINES):
            yield from map(Annotation, objects(chunk))

    if TYPE_CHECKING:

        @overload
        def __getitem__(self, index: int) -> Annotation: ...
        @overload
        def __getitem__(self, index: slice) -> Annotations: ...

    def __getitem__(self, index: int | slice) -> Annotation | Annotations:
        places = range(len(self))
        if isinstance(index, slice):
            return Annotations(self._lines.pick(places[index]))
        at = places[index]
        return Annotation(json.loads(self._lines.jsonl(at, at + 1)))

    def where(
        self,
        *,
        frame: str | None = None,
        lu: str | None = None,
        source: Source | None = None,
    ) -> Annotations:
        """Those that have all the given fields."""
        return Annotations(self._lines.matching(frame, lu, source))

    def to_arrow(self) -> pyarrow.Table:
        from ._schemas import ANNOTATION

        return arrow_table(self._chunks(CONVERTED_LINES), ANNOTATION)

    def _chunks(self, size: int) -> Iterator[bytes]:
        return (self._lines.jsonl(at, at + size) for at in range(0, len(self), size))

    def __repr__(self) -> str:
        return f"<{len(self):,} annotations>"

    def _repr_html_(self) -> str:
        from ._drawing import remainder

        first = "".join(it._repr_html_() for it in self[:ROWS_DRAWN])
        return first + remainder(len(self) - ROWS_DRAWN)
