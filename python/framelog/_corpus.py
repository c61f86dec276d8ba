"""A release, and what rules make of it."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cached_property

from . import _native
from ._annotations import Annotation, Annotations
from ._augmentation import Augmentation
from ._explanation import Explanation
from ._lexicon import Frames, Unit
from ._options import flags, native_rules
from ._records import Report
from ._tables import Answers
from ._valence import Patterns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ._types import Engine, Path, RulesLike, Source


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
    engine: Engine | None = None,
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
        return self._explain(question, rules, frame, "why", whole)[0]

    def why_not(
        self,
        question: str | Annotation,
        rules: RulesLike | None = None,
        *,
        frame: str | None = None,
        whole: bool = False,
    ) -> Explanation:
        """What stops a fact, or keeps an annotation from `frame`."""
        return self._explain(question, rules, frame, "why_not", whole)[0]

    def why_text(
        self,
        words: str,
        rules: RulesLike | None = None,
        *,
        frame: str | None = None,
        whole: bool = False,
    ) -> list[Explanation]:
        """The proofs of the first few transfers in sentences that have these words."""
        return self._explain(words, rules, frame, "why_text", whole)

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

    def report(
        self,
        path: Path,
        rules: RulesLike | None = None,
        *,
        against: RulesLike | None = None,
        valence: RulesLike | None = None,
        frames: str | Iterable[str] = (),
        sample: int | None = None,
    ) -> None:
        """Write the page of `framelog report`. Only an earlier report is replaced."""
        self._native.report(
            path,
            self._rules(rules),
            against=None if against is None else native_rules(against),
            valence=None if valence is None else native_rules(valence),
            frames=[frames] if isinstance(frames, str) else list(frames),
            sample=sample,
        )

    def valence(
        self,
        unit: str | None = None,
        rules: RulesLike = "default",
        *,
        frame: str | None = None,
    ) -> Patterns:
        """The own and received patterns of all verbs, or of a verb or a frame by its name.

        They come from the exemplars, unless `load` was given `sources`.
        """
        return Patterns(self._native.valence(native_rules(rules), unit, frame))

    def valence_coverage(self, rules: RulesLike = "default") -> Report:
        """How well those patterns cover the full text."""
        return Report(*self._native.valence_coverage(native_rules(rules)))

    def _rules(self, rules: RulesLike | None) -> tuple[str, str | None]:
        return native_rules(self.options["rules"] if rules is None else rules)

    def _explain(
        self,
        question: str | Annotation,
        rules: RulesLike | None,
        frame: str | None,
        kind: str,
        whole: bool,
    ) -> list[Explanation]:
        asked = question.id if isinstance(question, Annotation) else question
        answers = self._native.explain(self._rules(rules), asked, frame, kind, whole)
        return [Explanation(*answer) for answer in answers]

    def __repr__(self) -> str:
        return (
            f"<FrameNet {self.options['framenet']}: {len(self.frames):,} frames, "
            f"{len(self.train):,} train, {len(self.dev):,} dev, {len(self.test):,} test>"
        )
