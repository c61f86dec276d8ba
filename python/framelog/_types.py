"""Names for type checkers alone.

Importing `typing` would show in the time of a job as short as `query`. So the modules that
such a job loads set `TYPE_CHECKING` themselves, and take these names only under it.
"""

import os
from typing import Literal, TypeAlias, TypedDict, TypeVar

from ._options import Rules

Engine: TypeAlias = Literal["auto", "ascent", "interpreter"]
Path: TypeAlias = str | os.PathLike[str]
RulesLike: TypeAlias = Rules | Path
Source: TypeAlias = Literal["fulltext", "exemplars", "definitions"]

Row = TypeVar("Row")


class Label(TypedDict):
    name: str
    start: int
    end: int


class RankedLabel(Label):
    rank: int


class NullInstantiation(TypedDict):
    name: str
    type: str
    rank: int


class Origin(TypedDict):
    id: str
    annotation: int | None
    frame: str
    rule: str
    real_target: bool
    mapped: list[str]


class Argument(TypedDict):
    """It counts tokens, from 0."""

    role: str
    start: int
    end: int
    head: int


class Example(TypedDict):
    id: str
    lu: str
