"""Parsing and labelling."""

import itertools
import pickle
import random
import re
from pathlib import Path

import datasets
import pyarrow
import pytest
import rdflib

import framelog

pytestmark = pytest.mark.fetches

TEXT = "Humans colonized the moon. They gave Zoë a rover.\n\nNobody left."
TEXTS = [
    "Zoë sold 😀 a car. He left.",
    "",
    "\ufeffWe ate.\r\n\r\nIt rained.\n",
    " ",
    "Hi",
]


@pytest.fixture(scope="module")
def labeller():
    return framelog.Labeller(framenet="demo")


def without_doc(events):
    return [{key: it[key] for key in it if key != "doc"} for it in events]


def test_parses_as_the_command_does(command):
    sentences = list(framelog.parse(TEXT))
    printed = command.text("parse", stdin=TEXT).splitlines(keepends=True)
    assert "".join(it.conllu for it in sentences) == "".join(
        line for line in printed if not line.startswith("# sent_id")
    )
    atoms = command.text("parse", "--format", "logic", stdin=TEXT)
    assert [it.logic for it in sentences] == atoms.splitlines()
    for sentence in sentences:
        assert all(
            sentence.text[it.start : it.end] == it.form for it in sentence.tokens
        )
    assert len(list(framelog.parse(TEXT, lines=True))) == 2


def test_labels_as_the_command_does(labeller, command):
    printed = command.jsonl(
        "label", "--format", "jsonl", "--framenet", "demo", stdin=TEXT
    )
    events = labeller.label(TEXT)
    assert without_doc(events) == without_doc(printed) != []
    assert events.to_arrow().to_pylist() == list(events)
    (giving,) = (it for it in events if it.lemma == "give")
    assert ("Recipient", "Zoë") in giving.roles
    assert "Recipient" in giving._repr_html_()
    assert any("Recipient" in str(it) for it in labeller.why(TEXT, "Zoë"))


def test_writes_the_commands_turtle(labeller, command):
    words = ["label", "--format", "turtle", "--framenet", "demo", "--base", "urn:x:"]
    printed = command.text(*words, stdin=TEXT)
    assert labeller.label(TEXT).turtle("urn:x:") == printed.replace(
        '"standard input"', '"0"'
    )
    with pytest.raises(framelog.Error, match="absolute IRI"):
        labeller.label(TEXT).turtle("no iri")


def test_the_manuals_sparql_finds_who_did_what_in_many_texts(labeller):
    page = (Path(__file__).parents[2] / "docs" / "label.md").read_text(encoding="utf-8")
    (query,) = re.findall(r"```sparql\n(.*?)```", page, re.DOTALL)
    turtle = labeller.label(iter(["Ann sold a lamp.", "Zoë killed a wasp."])).turtle()
    answers = rdflib.Graph().parse(data=turtle, format="turtle").query(query)
    assert {tuple(map(str, row)) for row in answers} == {
        ("Ann", "sell", "a lamp"),
        ("Zoë", "kill", "a wasp"),
    }


def test_labels_given_trees(labeller):
    texts = [TEXT, "", "He left."]
    documents = ["".join(it.conllu for it in framelog.parse(text)) for text in texts]
    of_trees = framelog.Labeller(framenet="demo", input="conllu")
    events = of_trees.label(documents)
    assert list(events) == [it | {"offset": None} for it in labeller.label(texts)] != []
    assert events.to_arrow().to_pylist() == list(events)
    assert any("Recipient" in str(it) for it in of_trees.why(documents[0], "Zoë"))
    with pytest.raises(framelog.Error, match="^text 1:1"):
        list(of_trees.label([documents[0], "1\tHi"]))


def test_a_texts_events_do_not_depend_on_its_neighbours(labeller):
    alone = {text: without_doc(labeller.label(text)) for text in TEXTS}
    texts = random.Random(0).choices(TEXTS, k=40)
    assert labeller({"text": texts})["events"] == [alone[text] for text in texts]
    for event in labeller.label(texts):
        assert texts[event.doc][event.offset :].startswith(event.text)


def test_every_kind_of_batch_gets_the_same_events(labeller):
    batch = {"id": list(range(6)), "text": [*TEXTS, None]}
    copy = pickle.loads(pickle.dumps(labeller))
    expected = labeller(batch)
    table = copy(pyarrow.table(batch))
    assert table.to_pydict() == expected
    assert copy(pyarrow.table(batch).slice(0, 0)).schema == table.schema
    mapped = datasets.Dataset.from_dict(batch).map(copy, batched=True)
    assert mapped.to_dict() == expected
    assert len(pickle.dumps(labeller)) < 1000


def test_endless_input_is_read_lazily(labeller):
    texts = itertools.repeat("They left." + " " * 100_000)
    assert next(framelog.parse(texts)).tokens[1].lemma == "leave"
    assert [it.doc for it in itertools.islice(labeller.label(texts), 30)] == [
        *range(30)
    ]
