"""The commands' JSON objects, with attributes."""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Record(dict[str, "Any"]):
    """A dictionary whose keys are attributes too. Subclasses declare their types."""

    __slots__ = ()

    # Hidden, so that a type checker catches a misspelt field.
    if not TYPE_CHECKING:

        def __getattr__(self, name):
            try:
                return self[name]
            except KeyError:
                kind = type(self).__name__
                raise AttributeError(f"{kind} has no field {name!r}") from None

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]


class Report(Record):
    """What a command gives with `--format json`. It prints as the command's text."""

    def __init__(self, data: str, text: str) -> None:
        super().__init__(json.loads(data))
        self._text = text

    def __repr__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        from ._drawing import preformatted

        return preformatted(self._text)
