"""Runs the examples in the manual, and compares what they print."""

import doctest
import re
from pathlib import Path

import pytest

import framelog

PAGE = Path(__file__).parents[2] / "docs" / "python.md"


def run(text, names):
    source = "\n".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))
    test = doctest.DocTestParser().get_doctest(source, names, PAGE.name, None, 0)
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert outcome.attempted > 5
    assert outcome.failed == 0


def halves():
    return PAGE.read_text(encoding="utf-8").split("\n## Parsing and labelling\n")


def test_the_examples_on_the_demo():
    run(halves()[0], {})


@pytest.mark.fetches
def test_the_examples_on_raw_text():
    run(halves()[1], {"framelog": framelog})


def test_the_packages_own_example():
    assert doctest.testmod(framelog) == (0, 3)
