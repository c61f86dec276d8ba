"""Python's arguments, as the native module takes them."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ._types import RulesLike

# Enough to keep many threads busy, and little enough to hold.
BATCH_CHARACTERS = 1 << 20


class Rules:
    """Rules that are in no file. Proofs, errors and results call them `name`."""

    def __init__(self, text: str, name: str = "<string>") -> None:
        self.text = text
        self.name = name

    def __repr__(self) -> str:
        return f"Rules({self.text!r}, {self.name!r})"


def native_rules(rules: RulesLike) -> tuple[str, str | None]:
    """A name or path, and the text if there is no file."""
    if isinstance(rules, str) and any(it in rules for it in ("\n", ":-", '.include "')):
        rules = Rules(rules)
    if isinstance(rules, Rules):
        return rules.name, rules.text
    return os.fspath(rules), None


def flags(**options: object) -> list[str]:
    """`train_share=0.1` as `--train-share=0.1`. A list repeats its flag."""
    words = []
    for name, value in options.items():
        flag = "--" + name.replace("_", "-")
        if value is None or value is False:
            continue
        if value is True:
            words.append(flag)
        elif isinstance(value, Iterable) and not isinstance(value, str):
            # An empty list must be refused, and not taken for the default.
            words += [f"{flag}={item}" for item in value] or [f"{flag}="]
        else:
            words.append(f"{flag}={value}")
    return words


def each(texts: str | Iterable[str]) -> Iterable[str]:
    return [texts] if isinstance(texts, str) else texts


def batches(texts: str | Iterable[str]) -> Iterator[list[str]]:
    batch, size = [], 0
    for text in each(texts):
        batch.append(text)
        size += len(text) + 1
        if size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
