"""The package gives what the command line gives."""

import json
import random
from pathlib import Path

import pytest

import framelog

DEMO = ("--framenet", "demo")
QUESTION = 'equivalent("Colonization", Element, "Residence", Other)'
MINE = """
.include "lib/transfer.dl"
@[name = "mine"]
settled("Colonization", "Colonists", "Residence", "Resident") :- frame("Residence").
settled("Colonization", "New_area", "Residence", "Location") :- frame("Residence").
"""


def files(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_bytes() for path in paths}


def lines(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


@pytest.mark.parametrize("format", ["jsonl", "conll09", "framenet"])
def test_writes_the_commands_bytes(command, format):
    options = ["--sources", "fulltext,exemplars", "--train-share", "0.8", "--seed", "3"]
    command.text("augment", *DEMO, *options, "--format", format, "-o", "theirs")
    corpus = framelog.load(
        "demo", sources=["exemplars", "fulltext"], train_share=0.8, seed=3
    )
    corpus.augment().write(Path("ours"), format)
    assert "summary.json" in files("ours")
    assert files("ours") == files("theirs")


@pytest.mark.parametrize("rules", ["default", "syntactic", "valence/sentences"])
def test_iterates_over_the_lines_that_it_writes(demo, rules):
    run = demo.augment(rules)
    run.write("out")
    for part in ["train", "dev", "test"]:
        assert list(getattr(run, part)) == lines(f"out/{part}.jsonl")
    assert list(run.transfers) == [it for it in run.train if it.origin] != []
    assert (
        run.summary.items() <= json.loads(Path("out/summary.json").read_text()).items()
    )


def test_indices_and_slices_are_a_lists(demo):
    train = demo.augment().train
    plain, draw = list(train), random.Random(0)
    for _ in range(200):
        start, stop = (draw.randint(-120, 120) for _ in range(2))
        cut = slice(start, stop, draw.choice([1, 2, -1, -3]))
        assert list(train[cut]) == plain[cut]
        index = draw.randrange(-len(plain), len(plain))
        assert train[index] == plain[index]
    with pytest.raises(IndexError):
        train[len(plain)]


def test_filters_annotations(demo):
    train = demo.augment().train
    wanted = [it for it in train if (it.frame, it.source) == ("Residence", "fulltext")]
    assert list(train.where(frame="Residence", source="fulltext")) == wanted != []
    assert {it.frame for it in demo.annotations.where(lu="live.v")} == {"Residence"}
    with pytest.raises(framelog.Error, match="did you mean `Residence`"):
        train.where(frame="Residense")
    with pytest.raises(ValueError, match="^there is no source `full`; choose among"):
        train.where(source="full")


def test_browses_the_lexicon(demo, command):
    frame = demo.frames["Colonization"]
    assert frame.elements["Colonists"].core_type == "Core"
    assert "colonize.v" in [unit.name for unit in frame.units]
    (using,) = (it for it in frame.relations if it.parent == "Residence")
    assert (using.kind, using.child) == ("Using", "Colonization")
    assert ["Resident", "Colonists"] in using.links
    assert [it.frame for it in demo.units("live")] == ["Residence"]
    assert len(demo.units()) == sum(len(it.units) for it in demo.frames.values())
    assert "Residense" not in demo.frames
    with pytest.raises(KeyError, match="did you mean `Residence`"):
        demo.frames["Residense"]
    assert demo.show("Residence") == command.text("show", "Residence", *DEMO)


def test_rules_as_text_equal_rules_in_a_file(demo, command):
    Path("mine.dl").write_text(MINE)
    run = demo.augment(MINE)
    assert list(run.train) == list(demo.augment(Path("mine.dl")).train)
    assert "by mine (<string>:4)" in str(run.why("ft1:Residence"))
    assert list(demo.query(QUESTION, MINE)) == list(demo.query(QUESTION, "mine.dl"))
    run.write("out")
    assert "by mine (out/rules.dl:4)" in command.text(
        "why", "ft1:Residence", "--from", "out"
    )
    assert list(framelog.load(from_="out").augment().train) == list(run.train)


def test_queries(demo, command):
    printed = command.jsonl("query", QUESTION, *DEMO, "--format", "jsonl")
    assert list(demo.query(QUESTION)) == printed != []
    assert list(demo.query(QUESTION, limit=1)) == printed[:1]
    assert demo.query(QUESTION)[-1] == printed[-1]
    assert demo.query('frame("Residence")')
    assert not demo.query('equivalent("Death", _, "Renting", _)')


def test_explains(demo, command):
    asked = ("ft1:Residence", *DEMO)
    assert str(demo.why("ft1:Residence")) == command.text("why", *asked)
    whole = demo.why("ft1:Residence", whole=True)
    assert [whole] == command.jsonl("why", *asked, "--format", "json")
    miss = demo.why_not(demo.annotations[0], frame="Motion")
    assert not miss.holds
    assert str(miss) == command.text("why-not", "ft1", "--frame", "Motion", *DEMO)
    found = demo.why_text("colonized the moon", frame="Residence")
    assert found[0].question == "ft1:Residence"


def test_evaluates_and_compares(demo, command):
    words = ("evaluate", *DEMO, "--rules", "lexical,default", "--seeds", "2")
    result = demo.evaluate("lexical", "default", seeds=2)
    assert [result] == command.jsonl(*words, "--format", "json")
    assert str(result) == command.text(*words)
    change = demo.diff("lexical", "default")
    assert str(change) == command.text("diff", "lexical", "default", *DEMO)


def test_writes_the_commands_report(demo, command):
    options = ["--against", "lexical", "--valence", "--frame", "Residence,Renting"]
    command.text("report", *DEMO, "-o", "theirs.html", "--sample", "9", *options)
    frames = ["Residence", "Renting"]
    demo.report(
        "ours.html", against="lexical", valence="default", frames=frames, sample=9
    )
    assert Path("ours.html").read_bytes() == Path("theirs.html").read_bytes()
    Path("mine.html").write_text("mine")
    with pytest.raises(framelog.Error, match="is not a report"):
        demo.report(Path("mine.html"), MINE, frames="Residence")


@pytest.mark.parametrize("sources", [None, "fulltext,exemplars"])
@pytest.mark.parametrize("rules", ["default", "bauer-rambow"])
def test_shares_valence_as_the_command_does(command, rules, sources):
    corpus = framelog.load("demo", sources=sources)
    words = ["valence", *DEMO, "--rules", rules]
    words += ["--sources", sources] if sources else []
    printed = command.jsonl(*words, "--format", "jsonl")
    patterns = corpus.valence(rules=rules)
    assert list(patterns) == printed != []
    assert (len(patterns), patterns[-1]) == (len(printed), printed[-1])
    for chosen in [
        corpus.valence("Renting", rules),
        corpus.valence(rules=rules, frame="Renting"),
    ]:
        assert list(chosen) == [it for it in printed if it["frame"] == "Renting"] != []
    coverage = corpus.valence_coverage(rules)
    assert coverage == json.loads(command.text(*words, "--format", "json"))
    assert str(coverage) == command.text(*words)


def test_questions_about_valence_see_its_sources(demo):
    answers = demo.query("valence(Frame, Unit, Pattern)", "valence")
    assert {tuple(it.values()) for it in answers} == {
        (it.frame, it.lu, it.name) for it in demo.valence()
    }
    received = next(it for it in demo.valence() if not it.attested)
    fact = f'valence("{received.frame}", "{received.lu}", "{received.name}")'
    assert demo.why(fact, "valence").holds


@pytest.mark.parametrize(
    ("kind", "status", "call", "words"),
    [
        (framelog.Error, 1, lambda it: it.why("ft999"), ["why", "ft999"]),
        (
            framelog.Error,
            1,
            lambda it: it.augment("lexicl"),
            ["augment", "-o", "out", "--rules", "lexicl"],
        ),
        (framelog.Error, 1, lambda it: it.valence("rant.v"), ["valence", "rant.v"]),
        (framelog.RuleError, 1, lambda it: it.query("fram(X)"), ["query", "fram(X)"]),
        (
            framelog.UsageError,
            2,
            lambda _: framelog.load("demo", train_share=2),
            ["stats", "--train-share", "2"],
        ),
    ],
)
def test_errors_have_the_commands_messages(demo, command, kind, status, call, words):
    with pytest.raises(kind) as raised:
        call(demo)
    outcome = command.run(*words, *DEMO)
    assert outcome.returncode == status
    assert len(str(raised.value)) > 20
    assert str(raised.value) in outcome.stderr


def test_an_empty_list_is_not_the_default():
    with pytest.raises(framelog.UsageError, match="--sources"):
        framelog.load("demo", sources=[])


def test_warnings_blame_the_caller(demo):
    rules = MINE + ".decl odd(frame: Frame)\nodd(F) :- element(F, Once)."
    with pytest.warns(framelog.RuleWarning, match="Once") as heard:
        demo.augment(rules)
    assert heard[0].filename == __file__
