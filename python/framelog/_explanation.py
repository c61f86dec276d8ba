"""A proof, or a nearest miss."""

from __future__ import annotations

import json

from ._records import Report

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Explanation(Report):
    """What `why` or `why-not` says. `proof` has the steps, and `miss` what stops it."""

    question: str
    holds: bool
    sentence: dict[str, Any] | None
    answer: str
    details: list[str]
    proof: dict[str, Any] | None
    miss: dict[str, Any] | None
    remarks: list[str]

    def __init__(self, data: str, text: str, trees: str) -> None:
        super().__init__(data, text)
        self._trees = trees

    def _repr_html_(self) -> str:
        from ._drawing import explanation

        return explanation(self, json.loads(self._trees))
