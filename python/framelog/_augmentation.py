"""What a rule set adds to a corpus."""

from __future__ import annotations

import json
from functools import cached_property

from . import _native
from ._annotations import Annotation, Annotations
from ._explanation import Explanation
from ._options import flags

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal

    import datasets

    from ._corpus import Corpus
    from ._types import Path, RulesLike


class Augmentation:
    """A training set that rules have enlarged, with the corpus's own dev and test sets."""

    def __init__(
        self, corpus: Corpus, rules: RulesLike | None, native: _native.Augmentation
    ) -> None:
        self.corpus = corpus
        self._rules = rules
        self._native = native

    @cached_property
    def train(self) -> Annotations:
        """The lines of `train.jsonl`: each original, and then what was made of it."""
        return Annotations(self._native.lines(with_originals=True))

    @cached_property
    def transfers(self) -> Annotations:
        """The lines of `train` that the rules added."""
        return Annotations(self._native.lines(with_originals=False))

    @property
    def dev(self) -> Annotations:
        return self.corpus.dev

    @property
    def test(self) -> Annotations:
        return self.corpus.test

    @cached_property
    def summary(self) -> dict[str, Any]:
        """The counts of `summary.json`."""
        summary: dict[str, Any] = json.loads(self._native.summary())
        return summary

    def why(self, question: str | Annotation, *, whole: bool = False) -> Explanation:
        return self.corpus.why(question, self._rules, whole=whole)

    def why_not(
        self,
        question: str | Annotation,
        *,
        frame: str | None = None,
        whole: bool = False,
    ) -> Explanation:
        return self.corpus.why_not(question, self._rules, frame=frame, whole=whole)

    def write(
        self,
        folder: Path,
        format: Literal[
            "jsonl", "conll09", "framenet", "spanfinder", "semeval", "conllu"
        ] = "jsonl",
        *,
        borrowed: Literal["keep", "omit"] = "keep",
    ) -> None:
        """Write the files of `framelog augment`, and `rules.dl` if the rules are text."""
        self._native.write(folder, flags(format=format, borrowed=borrowed))

    def to_datasets(self) -> datasets.DatasetDict:
        """Needs `framelog[datasets]`."""
        import datasets

        parts = {"train": self.train, "dev": self.dev, "test": self.test}
        return datasets.DatasetDict({k: part.to_dataset() for k, part in parts.items()})

    def __repr__(self) -> str:
        originals = len(self.corpus.train)
        return f"<{len(self.transfers):,} transfers added to {originals:,} originals>"
