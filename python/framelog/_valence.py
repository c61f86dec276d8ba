"""The valence dictionary."""

from __future__ import annotations

import json
from collections.abc import Iterator

from ._records import Record
from ._tables import Table, arrow_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    import pyarrow

    from ._types import Example


class Pattern(Record):
    """A line of `valence --format jsonl`. If none is `attested`, the unit received it."""

    __slots__ = ()

    frame: str
    lu: str
    pattern: list[list[str]]
    name: str
    attested: int
    example: Example | None


class Patterns(Table[Pattern]):
    """In order of frame, unit and pattern."""

    def __init__(self, jsonl: bytes) -> None:
        self._lines = jsonl.splitlines()

    def __len__(self) -> int:
        return len(self._lines)

    def __iter__(self) -> Iterator[Pattern]:
        return map(Pattern, map(json.loads, self._lines))

    def __getitem__(self, index: int) -> Pattern:
        return Pattern(json.loads(self._lines[index]))

    def to_arrow(self) -> pyarrow.Table:
        from ._schemas import PATTERN

        return arrow_table([b"\n".join(self._lines)], PATTERN)

    def __repr__(self) -> str:
        return f"<{len(self):,} patterns>"
