"""Augments FrameNet by the fixpoint of a Datalog rule set.

>>> import framelog
>>> run = framelog.load("demo").augment()
>>> len(run.train) > len(run.corpus.train)
True
"""

from ._annotations import Annotation, Annotations
from ._augmentation import Augmentation
from ._corpus import Corpus, load
from ._errors import Error, RuleError, RuleWarning, UsageError
from ._explanation import Explanation
from ._lexicon import Element, Frame, Frames, Relation, Unit
from ._native import __version__, set_threads
from ._options import Rules
from ._records import Report
from ._tables import Answers, Table
from ._valence import Pattern, Patterns

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._label import Event, Events, Labeller
    from ._parse import Sentence, Token, parse
else:

    def __getattr__(name):
        """Imports the modules for raw text on first use, which spares short jobs the time."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import _label, _parse

        return getattr(_label if hasattr(_label, name) else _parse, name)

    def __dir__():
        return __all__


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
    "Pattern",
    "Patterns",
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
