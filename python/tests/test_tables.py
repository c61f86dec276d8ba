"""Results as Arrow, pandas, `datasets` and HTML."""

import pickle
import random
import re
from html import unescape
from xml.etree import ElementTree

import framelog


def visible(html):
    """It fails unless the tags nest."""
    return "".join(
        ElementTree.fromstring(f"<p>{html.replace('<br>', ' ')}</p>").itertext()
    )


def test_conversions_keep_every_field(demo):
    run = demo.augment()
    lines = list(run.train)
    assert run.train.to_arrow().to_pylist() == lines
    frame = run.train.to_pandas()
    assert list(frame["id"]) == [it.id for it in lines]
    assert frame["annotation"].dtype == "Int64"
    assert frame["annotation"].isna().sum() == len(run.transfers)
    parts = run.to_datasets()
    assert parts["train"].to_list() == lines
    assert parts["test"].to_list() == list(run.test)


def test_types_do_not_depend_on_the_rows(demo):
    schema = demo.augment().train.to_arrow().schema
    assert demo.dev.to_arrow().schema == schema
    assert demo.dev[:0].to_arrow().schema == schema


def test_answers_convert(demo):
    answers = demo.query("frame(F), N = count : element(F, _)")
    assert (
        answers.to_arrow().to_pylist()
        == answers.to_dataset().to_list()
        == list(answers)
    )
    assert answers.to_pandas()["N"].sum() == len(demo.query("element(F, E)"))


def test_results_survive_pickling(demo):
    for result in [demo.train[0], demo.frames["Residence"], demo.why("ft1:Residence")]:
        copy = pickle.loads(pickle.dumps(result))
        assert (copy, copy._repr_html_()) == (result, result._repr_html_())


def test_a_drawing_keeps_its_text_whatever_overlaps(demo):
    draw = random.Random(0)
    for _ in range(200):
        text = "".join(draw.choices('ab <>&"é😀', k=20))
        spans = [sorted(draw.sample(range(21), 2)) for _ in range(4)]
        elements = [{"name": "<X>", "start": a, "end": b} for a, b in spans[1:]]
        line = framelog.Annotation(
            demo.train[0], text=text, target=spans[:1], elements=elements
        )
        shown = visible(line._repr_html_())
        assert shown.count(" <X>") == 3
        assert shown.replace(" <X>", "").startswith(text)


def test_a_drawn_proof_has_every_step_of_the_printed_one(demo):
    for answer in [demo.why("ft1:Residence"), demo.why_not("ft1", frame="Motion")]:
        html = answer._repr_html_()
        steps = re.findall(r"[├└]─ (.*)", str(answer))
        assert len(steps) > 5
        for step in steps:
            assert " ".join(step.split()) in unescape(re.sub("<[^>]*>", "", html))
        assert answer.answer in visible(html.replace("<details open>", "<details>"))


def test_long_lists_draw_only_their_start(demo):
    assert f"and {len(demo.train) - 10} more" in visible(demo.train._repr_html_())
    assert "Colonization" in visible(demo.query("frame(F)")._repr_html_())


def test_patterns_convert(demo):
    patterns = demo.valence()
    assert patterns.to_arrow().to_pylist() == list(patterns) != []
