"""Times `framelog run` beside Soufflé, on the same facts and threads, with equal outputs.

Usage: python benches/engine.py FRAMELOG [shipped] [scaling] [general]
Soufflé is taken from PATH. Times are elapsed seconds of a whole process, the best of three,
or of as many as the variable REPEATS says.
"""

import argparse
import os
import random
import re
import shutil
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from measure import Run, fastest, measure

RULES = Path(__file__).resolve().parent.parent / "rules"
RULE_SETS = ("syntactic", "semantic")
REPEATS = int(os.environ.get("REPEATS", "3"))
COPIES = 10

# Each has its rules, and for each input its number of nodes and of random edges.
GENERAL = {
    "transitive closure": (
        "out(x, y) :- edge(x, y). out(x, z) :- out(x, y), edge(y, z).",
        {"edge": (2_000, 6_000)},
    ),
    "transitive closure, non-linear": (
        "out(x, y) :- edge(x, y). out(x, z) :- out(x, y), out(y, z).",
        {"edge": (450, 1_000)},
    ),
    "same generation": (
        """out(x, y) :- edge(p, x), edge(p, y), x != y.
        out(x, y) :- edge(a, x), out(a, b), edge(b, y).""",
        {"edge": (2_500, 5_000)},
    ),
    "points-to": (
        """out(y, x) :- address(y, x).
        out(y, x) :- assign(y, z), out(z, x).
        out(y, w) :- load(y, x), out(x, z), out(z, w).
        out(z, w) :- store(y, x), out(y, z), out(x, w).""",
        {
            "address": (3_000, 900),
            "assign": (3_000, 2_100),
            "load": (3_000, 600),
            "store": (3_000, 600),
        },
    ),
}


def digest_of(folder: Path) -> int:
    """Ignores the order of rows. It streams, since a child's peak memory starts at its parent's."""
    total = 0
    for path in folder.iterdir():
        with path.open("rb") as file:
            total += sum(hash((path.name, line)) for line in file)
    return total


def compare(
    title: str, facts: Path, commands: dict[str, Sequence[str | Path]], work: Path
) -> None:
    """Prints a row for each command, and stops unless all write the same rows."""
    expected = None
    for name, command in commands.items():
        with tempfile.TemporaryDirectory(dir=work) as folder:
            run = fastest(REPEATS, [*command, "-F", facts, "-D", folder])
            digest = digest_of(Path(folder))
        if expected not in (None, digest):
            raise SystemExit(f"{title}: {name} wrote other rows")
        expected = digest
        report(title, name, run)


def report(title: str, name: str, run: Run) -> None:
    print(
        f"| {title} | {name} | {run.elapsed:.2f} | {run.seconds:.2f} | {run.megabytes:,.0f} |",
        flush=True,
    )


def ours(framelog: Path, program: Path, engine: str, threads: int) -> list[str | Path]:
    return [framelog, "run", program, "--engine", engine, "--threads", str(threads)]


def souffle(program: Path, threads: int) -> list[str | Path]:
    return ["souffle", "--no-preprocessor", "-I", RULES, program, f"-j{threads}"]


def exported_facts(framelog: Path, work: Path) -> Path:
    if not (work / "facts").exists():
        measure([framelog, "facts", "-D", work / "facts"])
    return work / "facts"


def shipped(framelog: Path, work: Path, has_souffle: bool) -> None:
    for name in RULE_SETS:
        program = RULES / f"{name}.dl"
        if has_souffle and not (work / name).exists():
            measure([*souffle(program, 2), "-o", work / name])
        for threads in (1, 2):
            commands: dict[str, Sequence[str | Path]] = {
                f"framelog, {engine}": ours(framelog, program, engine, threads)
                for engine in ("interpreter", "ascent")
            }
            if has_souffle:
                commands["Soufflé, compiled"] = [work / name, f"-j{threads}"]
                commands["Soufflé, interpreter"] = souffle(program, threads)
            facts = exported_facts(framelog, work)
            compare(f"`{name}`, {threads} thread(s)", facts, commands, work)


def multiply(facts: Path, folder: Path) -> None:
    """Writes the facts with each sentence and annotation copied under new numbers."""
    folder.mkdir()
    vocabulary = "".join(file.read_text() for file in RULES.glob("lib/*.dl"))
    for name, columns in re.findall(r"\.decl (\w+)\((.*)\)", vocabulary):
        source = facts / f"{name}.facts"
        if not source.exists():
            continue
        numbered = len(re.findall(r": (?:Sentence|Annotation)\b", columns))
        # The quoted files hold text, which these rule sets do not read.
        if not numbered or f".input {name}(rfc4180" in vocabulary:
            shutil.copy(source, folder)
            continue
        # Such columns come first. Six digits after the copy's own keep the files sorted.
        rows = [line.split("\t", numbered) for line in source.read_text().splitlines()]
        pattern = "".join(
            "\t".join([f"\0{int(cell):06}" for cell in row[:numbered]] + row[numbered:])
            + "\n"
            for row in rows
        )
        with (folder / source.name).open("w") as file:
            for copy in range(COPIES):
                file.write(pattern.replace("\0", str(copy)))


def scaling(framelog: Path, work: Path, _has_souffle: bool) -> None:
    facts, larger = exported_facts(framelog, work), work / "larger"
    if not larger.exists():
        with ProcessPoolExecutor(1) as other_process:
            other_process.submit(multiply, facts, larger).result()
    for name in RULE_SETS:
        command = ours(framelog, RULES / f"{name}.dl", "interpreter", 2)
        for size, folder in (("1.7", facts), (f"{COPIES} × 1.7", larger)):
            run = fastest(REPEATS, [*command, "-F", folder, "-D", work / "scaled"])
            report(f"`{name}`, {size}", "framelog, interpreter", run)


def general(framelog: Path, work: Path, has_souffle: bool) -> None:
    dice = random.Random(0)
    for title, (rules, inputs) in GENERAL.items():
        program = work / "general.dl"
        text = ".decl out(a: number, b: number)\n.output out\n"
        for name, (nodes, edges) in inputs.items():
            text += f".decl {name}(a: number, b: number)\n.input {name}\n"
            pairs = (
                f"{dice.randrange(nodes)}\t{dice.randrange(nodes)}\n"
                for _ in range(edges)
            )
            (work / f"{name}.facts").write_text("".join(pairs))
        program.write_text(text + rules)
        commands: dict[str, Sequence[str | Path]] = {
            "framelog, interpreter": ours(framelog, program, "interpreter", 2)
        }
        if has_souffle:
            commands["Soufflé, interpreter"] = souffle(program, 2)
        compare(title, work, commands, work)


def main() -> None:
    parts: dict[str, Callable[[Path, Path, bool], None]] = {
        "shipped": shipped,
        "scaling": scaling,
        "general": general,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("framelog", type=Path)
    parser.add_argument("parts", nargs="*", choices=[*parts, []])
    parser.add_argument(
        "--keep", type=Path, help="a folder that keeps facts and compiled programs"
    )
    arguments = parser.parse_args()
    has_souffle = shutil.which("souffle") is not None
    if not has_souffle:
        print("`souffle` is not on PATH, so only framelog is timed.\n")
    print("| Program | Engine | Seconds | CPU s | Peak MB |\n|---|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as temporary:
        work = arguments.keep or Path(temporary)
        work.mkdir(exist_ok=True)
        for part in arguments.parts or parts:
            parts[part](arguments.framelog, work, has_souffle)


if __name__ == "__main__":
    main()
