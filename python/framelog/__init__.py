"""Augments FrameNet by the fixpoint of a Datalog rule set.

>>> import framelog
>>> run = framelog.load("demo").augment()
>>> len(run.train) > len(run.corpus.train)
True
"""

from ._annotations import Annotation, Annotations
from ._corpus import Augmentation, Corpus, load
from ._errors import Error, RuleError, RuleWarning, UsageError
from ._explanation import Explanation
from ._label import Event, Events, Labeller
from ._lexicon import Element, Frame, Frames, Relation, Unit
from ._native import __version__, set_threads
from ._options import Rules
from ._parse import Sentence, Token, parse
from ._records import Report
from ._tables import Answers, Table

__all__ = [
    "Annotation",
    "Annotations",
    "Answers",
    "Augmentation",
    "Corpus",
    "Element",
    "Error",
    "Event",
    "Events",
    "Explanation",
    "Frame",
    "Frames",
    "Labeller",
    "Relation",
    "Report",
    "RuleError",
    "RuleWarning",
    "Rules",
    "Sentence",
    "Table",
    "Token",
    "Unit",
    "UsageError",
    "__version__",
    "load",
    "parse",
    "set_threads",
]
