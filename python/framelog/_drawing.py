"""HTML for notebooks. Styles are inline and translucent, so that any theme suits them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import pairwise
from typing import TYPE_CHECKING, Any
from zlib import crc32

if TYPE_CHECKING:
    from ._explanation import Explanation
    from ._lexicon import Frame

STATUS_COLOURS = {"holds": "#2e9e5b"}
OBSTACLE_COLOUR = "#d9534f"
OPEN_LEVELS = 3


def annotated(
    text: str,
    target: Iterable[Sequence[int]],
    elements: Iterable[Mapping[str, Any]],
    caption: str = "",
) -> str:
    """The sentence with its target in bold and its elements tinted. They may overlap."""
    pieces, labels = list(target), list(elements)
    edges = {0, len(text), *(edge for piece in pieces for edge in piece)}
    edges.update(label[edge] for label in labels for edge in ("start", "end"))
    html = ""
    for start, end in pairwise(sorted(edges)):
        words = escape(text[start:end])
        if any(first <= start < last for first, last in pieces):
            words = f"<b><u>{words}</u></b>"
        for label in labels:
            if label["start"] <= start < label["end"]:
                words = _tinted(words, label["name"], is_last=label["end"] == end)
        html += words
    beneath = f"<br>{_faint(caption)}" if caption else ""
    return f'<div style="margin:.5em 0;line-height:1.7">{html}{beneath}</div>'


def explanation(answer: Explanation, trees: list[dict[str, Any]]) -> str:
    html = _excerpt(answer.sentence) if answer.sentence else ""
    if not trees or trees[0]["says"] != answer.answer:
        html += f"<div><b>{escape(answer.answer)}</b></div>"
    html += "".join(f"<div>{escape(detail)}</div>" for detail in answer.details)
    if answer.miss:
        html += _beneath(answer.miss, 0)
    html += "".join(_node(tree, 0) for tree in trees)
    html += "".join(f"<div>{_faint(remark)}</div>" for remark in answer.remarks)
    return f"<div>{html}</div>"


def frame(it: Frame) -> str:
    elements = ((e.name, e.core_type, e.definition) for e in it.elements.values())
    return (
        f"<h4>{escape(it.name)}</h4><p>{escape(it.definition)}</p>"
        + grid(["Element", "Type", "Definition"], elements)
        + f"<p>{escape(', '.join(unit.name for unit in it.units))}</p>"
    )


def grid(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    def row(tag: str, cells: Iterable[object]) -> str:
        opening = f'<{tag} style="text-align:left">'
        return (
            f"<tr>{''.join(f'{opening}{escape(str(it))}</{tag}>' for it in cells)}</tr>"
        )

    body = "".join(row("td", cells) for cells in rows)
    return f"<table>{row('th', columns)}{body}</table>"


def preformatted(text: str) -> str:
    return f"<pre>{escape(text)}</pre>"


def remainder(count: int) -> str:
    return f"<div>{_faint(f'… and {count:,} more')}</div>" if count > 0 else ""


def _node(node: dict[str, Any], level: int) -> str:
    line = escape(node["says"])
    if status := node.get("status"):
        colour = STATUS_COLOURS.get(status, OBSTACLE_COLOUR)
        line = f'<b style="color:{colour}">{status}</b> {line}'
    if note := node.get("note"):
        line += " " + _faint(f"[{note}]")
    if not node.keys() & {"rule", "children", "witnesses"}:
        return f"<div>{line}</div>"
    opening = "<details open>" if level < OPEN_LEVELS else "<details>"
    return f"{opening}<summary>{line}</summary>{_beneath(node, level)}</details>"


def _beneath(node: dict[str, Any], level: int) -> str:
    html = "".join(map(_excerpt, node.get("witnesses", [])))
    if rule := node.get("rule"):
        opening = "closest rule:" if node.get("status") == "missing" else "by"
        name = rule["name"] or "the rule"
        html += "<div>" + _faint(f"{opening} {name} ({rule['place']})") + "</div>"
    html += "".join(_node(child, level + 1) for child in node.get("children", []))
    style = "margin-left:.3em;padding-left:1em;border-left:1px solid #8886"
    return f'<div style="{style}">{html}</div>'


def _excerpt(excerpt: dict[str, Any]) -> str:
    marks = excerpt["marks"]
    target = [(it["start"], it["end"]) for it in marks if it["element"] is None]
    elements = [{**it, "name": it["element"]} for it in marks if it["element"]]
    return annotated(excerpt["text"], target, elements)


def _tinted(html: str, name: str, *, is_last: bool) -> str:
    tag = f'<sub style="opacity:.75"> {escape(name)}</sub>' if is_last else ""
    tint = f"hsla({crc32(name.encode()) % 360},70%,55%,.3)"
    return f'<span style="background:{tint};padding:.1em 0">{html}{tag}</span>'


def _faint(text: str) -> str:
    return f'<small style="opacity:.7">{escape(text)}</small>'
