"""English text to dependency trees and ground atoms."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from . import _native
from ._options import batches


class Token(NamedTuple):
    """Offsets index the sentence's text. `head` counts tokens from 0; a root has none."""

    start: int
    end: int
    form: str
    lemma: str
    pos: str
    tag: str
    features: str
    label: str
    head: int | None


class _Batch:
    def __init__(self, parsed: _native.Parsed) -> None:
        self.parsed = parsed

    @cached_property
    def logic(self) -> list[str]:
        """For all its sentences at once, since planning the rules costs more than one."""
        return self.parsed.logic()


class Sentence:
    def __init__(self, text: str, batch: _Batch, place: int) -> None:
        self.text = text
        self._batch = batch
        self._place = place

    @cached_property
    def tokens(self) -> list[Token]:
        rows = self._batch.parsed.tokens(self._place)
        return [
            Token._make((start, end, *words, head)) for start, end, words, head in rows
        ]

    @property
    def conllu(self) -> str:
        return self._batch.parsed.conllu(self._place)

    @property
    def logic(self) -> str:
        """The line of atoms that `parse --format logic` prints."""
        return self._batch.logic[self._place]

    def __repr__(self) -> str:
        return f"<Sentence {self.text!r}>"

    def _repr_html_(self) -> str:
        from ._drawing import grid

        return grid(
            ["", *Token._fields], ((at, *it) for at, it in enumerate(self.tokens))
        )


def parse(
    texts: str | Iterable[str], *, lines: bool = False, tokenized: bool = False
) -> Iterator[Sentence]:
    """The sentences of one text or many, parsed a batch at a time as they are asked for.

    With `lines`, each line is one sentence. With `tokenized`, punctuation has spaces
    around it, as in FrameNet.
    """
    for group in batches(texts):
        batch = _Batch(_parser(tokenized).parse("\n\n".join(group), lines))
        for place, text in enumerate(batch.parsed.texts()):
            yield Sentence(text, batch, place)


@cache
def _parser(tokenized: bool) -> _native.Parser:
    return _native.Parser(tokenized)
