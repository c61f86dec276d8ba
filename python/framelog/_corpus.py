"""A release, and what rules make of it."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from . import _native
from ._annotations import Annotation, Annotations, Source
from ._explanation import Explanation
from ._lexicon import Frames, Unit
from ._options import Path, RulesLike, flags, native_rules
from ._records import Report
from ._tables import Answers

if TYPE_CHECKING:
    import datasets


def load(
    framenet: Path | None = None,
    *,
    sources: str | Iterable[Source] | None = None,
    split: Path | None = None,
    train_share: float | None = None,
    seed: int | None = None,
    relations: str | Iterable[str] | None = None,
    annotations: Path | Iterable[Path] | None = None,
    annotations_only: bool = False,
    language: str | None = None,
    trees: Path | None = None,
    formulas: Path | None = None,
    review: Path | None = None,
    from_: Path | None = None,
    engine: Literal["auto", "ascent", "interpreter"] | None = None,
    max_memory: int | None = None,
    max_rounds: int | None = None,
) -> Corpus:
    """Read a release: "1.7" (the default), "1.5", "demo", or a folder or zip.

    Each keyword is the command line's option of that name, with the same default.
    """
    words = flags(
        framenet=framenet,
        sources=sources,
        split=split,
        train_share=train_share,
        seed=seed,
        relations=relations,
        annotations=annotations or None,
        annotations_only=annotations_only,
        language=language,
        trees=trees,
        formulas=formulas,
        review=review,
        engine=engine,
        max_memory=max_memory,
        max_rounds=max_rounds,
        **{"from": from_},
    )
    return Corpus(_native.Corpus(words))


class Corpus:
    """A release, split and rid of leaks and repeats. Threads can share one.

    `rules` is a shipped rule set's name, a path, or the rules' own text. It defaults to
    "default", or to the rules of the run that `from_` names.
    """

    def __init__(self, native: _native.Corpus) -> None:
        self._native = native
        self.options: dict[str, Any] = json.loads(native.options())
        self.frames = Frames(native)

    @cached_property
    def annotations(self) -> Annotations:
        """All that the release has, whatever the options exclude from the three parts."""
        return Annotations(self._native.lines(None))

    @cached_property
    def train(self) -> Annotations:
        return Annotations(self._native.lines("train"))

    @cached_property
    def dev(self) -> Annotations:
        return Annotations(self._native.lines("dev"))

    @cached_property
    def test(self) -> Annotations:
        return Annotations(self._native.lines("test"))

    def units(self, name: str | None = None) -> list[Unit]:
        """All lexical units, or those of a name or lemma, such as "live.v" or "live"."""
        return [Unit(it) for it in json.loads(self._native.units(name))]

    def show(self, name: str, *, limit: int = 10) -> str:
        """The page that `framelog show` prints for a frame, element, unit or sentence."""
        return self._native.show(name, limit)

    def augment(self, rules: RulesLike | None = None) -> Augmentation:
        return Augmentation(self, rules, self._native.augment(self._rules(rules)))

    def query(
        self, body: str, rules: RulesLike | None = None, *, limit: int | None = None
    ) -> Answers:
        """The bindings of the variables in the body of a rule."""
        return Answers(*json.loads(self._native.query(self._rules(rules), body, limit)))

    def why(
        self,
        question: str | Annotation,
        rules: RulesLike | None = None,
        *,
        frame: str | None = None,
        whole: bool = False,
    ) -> Explanation:
        """The proof of an annotation, an ID or a fact. What does not hold is an error.

        `whole` shows every step, as `--depth all` does.
        """
        return self._explain(question, rules, frame, whole, expects=True)[0]

    def why_not(
        self,
        question: str | Annotation,
        rules: RulesLike | None = None,
        *,
        frame: str | None = None,
        whole: bool = False,
    ) -> Explanation:
        """What stops a fact, or keeps an annotation from `frame`."""
        return self._explain(question, rules, frame, whole, expects=False)[0]

    def why_text(
        self,
        words: str,
        rules: RulesLike | None = None,
        *,
        frame: str | None = None,
        whole: bool = False,
    ) -> list[Explanation]:
        """The proofs of the first few transfers in sentences that have these words."""
        return self._explain(words, rules, frame, whole, expects=True, by_words=True)

    def diff(
        self, before: RulesLike, after: RulesLike, *, limit: int = 10, examples: int = 3
    ) -> Report:
        """What a change of rules adds and removes."""
        sides = [native_rules(before), native_rules(after)]
        return Report(*self._native.diff(sides, limit, examples))

    def evaluate(
        self,
        *rules: RulesLike,
        test: bool = False,
        seeds: int = 3,
        ignore_mapped: bool = False,
    ) -> Report:
        """Train a labeller without transfers, and with each rule set's. Scores are dev's."""
        contenders = [native_rules(it) for it in rules] or [self._rules(None)]
        return Report(*self._native.evaluate(contenders, test, seeds, ignore_mapped))

    def _rules(self, rules: RulesLike | None) -> tuple[str, str | None]:
        return native_rules(self.options["rules"] if rules is None else rules)

    def _explain(
        self,
        question: str | Annotation,
        rules: RulesLike | None,
        frame: str | None,
        whole: bool,
        *,
        expects: bool,
        by_words: bool = False,
    ) -> list[Explanation]:
        answers = self._native.explain(
            self._rules(rules),
            question.id if isinstance(question, Annotation) else question,
            frame,
            by_words=by_words,
            expects=expects,
            whole=whole,
        )
        return [Explanation(*answer) for answer in answers]

    def __repr__(self) -> str:
        return (
            f"<FrameNet {self.options['framenet']}: {len(self.frames):,} frames, "
            f"{len(self.train):,} train, {len(self.dev):,} dev, {len(self.test):,} test>"
        )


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
        self, question: str | Annotation, *, frame: str | None = None
    ) -> Explanation:
        return self.corpus.why_not(question, self._rules, frame=frame)

    def write(
        self,
        folder: Path,
        format: str = "jsonl",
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
