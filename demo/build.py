"""Writes release/ and trees.conllu from lexicon.toml and sentences.txt.

Needs spaCy and its model en_core_web_sm. Run it as `python demo/build.py`.
"""

import itertools
import re
import shutil
import tomllib
import xml.etree.ElementTree as ET
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import spacy
from spacy.tokens import Doc

HERE = Path(__file__).parent
RELEASE = HERE / "release"
NAMESPACE = "http://framenet.icsi.berkeley.edu"
CORPUS = "Demo"
MARKUP = re.compile(
    r"\{(?P<target>[^}]+)\}"
    r"| \[(?P<absent>\w+) (?P<kind>[CDI]NI)\]"
    r"|\[(?P<element>\w+)(?: (?P<function>\w+) (?P<phrase>\w+(?:\[\w+\])?))?\|(?P<words>[^]]+)\]"
)

Table = dict[str, Any]


@dataclass
class Line:
    """A line of sentences.txt, with its labels as XML attributes under their layer."""

    frame: str
    unit: str
    text: str = ""
    layers: dict[str, list[Table]] = field(
        default_factory=lambda: {"Target": [], "FE": [], "GF": [], "PT": []}
    )


def parse_line(source: str) -> Line:
    head, _, marked = source.rpartition(": ")
    frame, _, unit = head.partition(" ")
    line, position = Line(frame, unit), 0
    for match in MARKUP.finditer(marked):
        line.text += marked[position : match.start()]
        position = match.end()
        if match["absent"]:
            line.layers["FE"].append({"name": match["absent"], "itype": match["kind"]})
            continue
        start = len(line.text)
        line.text += match["target"] or match["words"]
        names = {
            "Target": match["target"] and "Target",
            "FE": match["element"],
            "GF": match["function"],
            "PT": match["phrase"],
        }
        for layer, name in names.items():
            if name:
                label = {"name": name, "start": start, "end": len(line.text) - 1}
                line.layers[layer].append(label)
    line.text += marked[position:]
    return line


def read_sections() -> dict[str, list[Line]]:
    sections: dict[str, list[Line]] = {}
    for source in (HERE / "sentences.txt").read_text("utf-8").splitlines():
        if source.startswith("== "):
            section = sections.setdefault(source.removeprefix("== "), [])
        elif source and not source.startswith("#"):
            section.append(parse_line(source))
    return sections


def example_markup(match: re.Match[str]) -> str:
    if match["target"]:
        return f"<t>{match['target']}</t>"
    if match["absent"]:
        return f' <fex name="{match["absent"]}">{match["kind"]}</fex>'
    return f'<fex name="{match["element"]}">{match["words"]}</fex>'


def add(
    parent: ET.Element, tag: str, text: str | None = None, /, **attributes: object
) -> ET.Element:
    child = ET.SubElement(
        parent, tag, {key: str(value) for key, value in attributes.items()}
    )
    child.text = text
    return child


def save(root: ET.Element, name: str) -> None:
    root.set("xmlns", NAMESPACE)
    ET.indent(root)
    path = RELEASE / f"{name}.xml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(ET.tostring(root, "UTF-8", xml_declaration=True) + b"\n")


class Writer:
    def __init__(self) -> None:
        lexicon = tomllib.loads((HERE / "lexicon.toml").read_text("utf-8"))
        self.frames: dict[str, Table] = lexicon["frames"]
        self.types: dict[str, Table] = lexicon["types"]
        self.relations: list[Table] = lexicon["relations"]
        self.parser = spacy.load("en_core_web_sm")
        self.trees: dict[str, Doc] = {}
        self.sentence_ids = itertools.count(1)
        self.set_ids = itertools.count(1)
        self.token_set_ids = itertools.count(1001)

    def tree(self, text: str) -> Doc:
        if text not in self.trees:
            tokens = self.parser.make_doc(text)
            for token in tokens:
                token.is_sent_start = token.i == 0
            self.trees[text] = self.parser(tokens)
        return self.trees[text]

    def write_types(self) -> None:
        root = ET.Element("semTypes")
        for name, kind in self.types.items():
            node = add(root, "semType", ID=kind["id"], name=name, abbrev=name)
            add(node, "definition")
            for parent in kind["parents"]:
                add(
                    node,
                    "superType",
                    supID=self.types[parent]["id"],
                    superTypeName=parent,
                )
        save(root, "semTypes")

    def write_frames(self) -> None:
        index = ET.Element("frameIndex")
        for name, frame in self.frames.items():
            add(index, "frame", ID=frame["id"], name=name)
            root = ET.Element("frame", ID=str(frame["id"]), name=name)
            definition = frame["definition"]
            for example in frame.get("examples", []):
                self.tree(parse_line(example).text)
                definition += f"\n<ex>{MARKUP.sub(example_markup, example)}</ex>"
            add(root, "definition", f"<def-root>{definition}</def-root>")
            for element_name, element in frame["elements"].items():
                node = add(root, "FE", ID=element["id"], name=element_name)
                node.attrib |= {"abbrev": element_name, "coreType": element["core"]}
                add(node, "definition", f"<def-root>{element['definition']}</def-root>")
                if kind := element.get("type"):
                    add(node, "semType", ID=self.types[kind]["id"], name=kind)
            for members in frame.get("core_sets", []):
                node = add(root, "FEcoreSet")
                for member in members:
                    add(
                        node,
                        "memberFE",
                        ID=frame["elements"][member]["id"],
                        name=member,
                    )
            for unit_name, unit in frame.get("units", {}).items():
                self.add_unit(root, unit_name, unit)
            save(root, f"frame/{name}")
        save(index, "frameIndex")

    def add_unit(self, frame: ET.Element, name: str, unit: Table) -> None:
        lemma, _, suffix = name.rpartition(".")
        node = add(
            frame,
            "lexUnit",
            ID=unit["id"],
            name=name,
            POS=suffix.upper(),
            status="Created",
        )
        add(node, "definition", unit["definition"])
        for order, word in enumerate(lemma.partition(" [")[0].split(), 1):
            is_head = order == 1
            lexeme = add(node, "lexeme", order=order, name=word)
            lexeme.set("POS", suffix.upper() if is_head else "ADV")
            lexeme.set("headword", str(is_head).lower())
            lexeme.set("breakBefore", str(not is_head).lower())

    def write_relations(self) -> None:
        root, ids = ET.Element("frameRelations"), itertools.count(1)
        for kind, relations in itertools.groupby(
            self.relations, lambda item: item["kind"]
        ):
            group = add(root, "frameRelationType", ID=next(ids), name=kind)
            group.attrib |= {"superFrameName": "Parent", "subFrameName": "Child"}
            for relation in relations:
                parent, child = (
                    self.frames[relation["parent"]],
                    self.frames[relation["child"]],
                )
                node = add(
                    group,
                    "frameRelation",
                    ID=next(ids),
                    supID=parent["id"],
                    subID=child["id"],
                )
                node.set("superFrameName", relation["parent"])
                node.set("subFrameName", relation["child"])
                for above, below in relation["links"]:
                    link = add(
                        node,
                        "FERelation",
                        ID=next(ids),
                        superFEName=above,
                        subFEName=below,
                    )
                    link.set("supID", str(parent["elements"][above]["id"]))
                    link.set("subID", str(child["elements"][below]["id"]))
        save(root, "frRelation")

    def write_documents(self, documents: dict[str, list[Line]]) -> None:
        index = ET.Element("fulltextIndex")
        listing = add(index, "corpus", ID=1, name=CORPUS)
        for number, (name, lines) in enumerate(documents.items(), 1):
            root = ET.Element("fullTextAnnotation")
            for corpus in (
                listing,
                add(add(root, "header"), "corpus", ID=1, name=CORPUS),
            ):
                add(corpus, "document", ID=number, name=name, description=name)
            place = {"corpID": 1, "docID": number, "paragNo": 1}
            self.add_sentences(root, lines, place)
            save(root, f"fulltext/{CORPUS}__{name}")
        save(index, "fulltextIndex")

    def write_exemplars(self, lines: list[Line]) -> None:
        by_unit = defaultdict(list)
        for line in lines:
            by_unit[line.frame, line.unit].append(line)
        index = ET.Element("luIndex")
        for frame_name, frame in self.frames.items():
            for name, unit in frame.get("units", {}).items():
                shared = {
                    "ID": str(unit["id"]),
                    "name": name,
                    "frameID": str(frame["id"]),
                }
                add(index, "lu", **shared, frameName=frame_name, status="Created")
                root = ET.Element("lexUnit", shared, frame=frame_name, status="Created")
                root.set("POS", name.rpartition(".")[2].upper())
                if exemplars := by_unit.pop((frame_name, name), []):
                    self.add_sentences(
                        add(root, "subCorpus", name="demo"), exemplars, None
                    )
                save(root, f"lu/lu{unit['id']}")
        if by_unit:
            raise ValueError(f"lexicon.toml lacks the units {list(by_unit)}")
        save(index, "luIndex")

    def add_sentences(
        self, parent: ET.Element, lines: list[Line], place: Table | None
    ) -> None:
        """`place` holds the attributes that only full text has."""
        sentences = itertools.groupby(lines, lambda line: line.text)
        for number, (text, group) in enumerate(sentences, 1):
            sentence = add(
                parent,
                "sentence",
                ID=next(self.sentence_ids),
                sentNo=number,
                **place or {},
            )
            add(sentence, "text", text)
            tokens = add(
                sentence, "annotationSet", ID=next(self.token_set_ids), status="UNANN"
            )
            layer = add(tokens, "layer", rank=1, name="PENN")
            for token in self.tree(text):
                add(
                    layer,
                    "label",
                    name=token.tag_,
                    start=token.idx,
                    end=token.idx + len(token) - 1,
                )
            for line in group:
                if line.frame:
                    self.add_set(sentence, line, names_frame=place is not None)

    def add_set(self, sentence: ET.Element, line: Line, names_frame: bool) -> None:
        frame = self.frames[line.frame]
        status = "MANUAL" if line.layers["FE"] else "UNANN"
        node = add(sentence, "annotationSet", ID=next(self.set_ids), status=status)
        if names_frame:
            node.attrib |= {"frameID": str(frame["id"]), "frameName": line.frame}
            node.attrib |= {
                "luID": str(frame["units"][line.unit]["id"]),
                "luName": line.unit,
            }
        for name, labels in line.layers.items():
            layer = add(node, "layer", rank=1, name=name)
            for attributes in labels:
                label = add(layer, "label", **attributes)
                if name == "FE":
                    label.set("feID", str(frame["elements"][attributes["name"]]["id"]))

    def write_trees(self) -> None:
        rows = []
        for text, tree in self.trees.items():
            rows.append(f"# text = {text}")
            for token in tree:
                head = 0 if token.head == token else token.head.i + 1
                is_glued = not token.whitespace_ and token.i + 1 < len(tree)
                fields = [token.i + 1, token.text, token.lemma_, token.pos_, token.tag_]
                fields += [str(token.morph) or "_", head, token.dep_, "_"]
                rows.append(
                    "\t".join(map(str, [*fields, "SpaceAfter=No" if is_glued else "_"]))
                )
            rows.append("")
        (HERE / "trees.conllu").write_text(
            "\n".join(rows) + "\n", "utf-8", newline="\n"
        )


def main() -> None:
    writer, documents = Writer(), read_sections()
    exemplars = documents.pop("exemplars")
    shutil.rmtree(RELEASE, ignore_errors=True)
    writer.write_types()
    writer.write_documents(documents)
    writer.write_exemplars(exemplars)
    writer.write_frames()
    writer.write_relations()
    writer.write_trees()


if __name__ == "__main__":
    main()
