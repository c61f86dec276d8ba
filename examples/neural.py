"""Fine-tunes a pretrained encoder to label arguments, given the target and its frame.

    framelog augment --sources fulltext --train-share 0.1 -o data
    framelog query 'coreness(Frame, Element, Coreness)' --format tsv > elements.tsv
    python examples/neural.py data/train.jsonl data/dev.jsonl elements.tsv > predicted.jsonl
    framelog score data/dev.jsonl predicted.jsonl

Each element of the frame points at one span, or at none. It needs torch and transformers.
"""

import argparse
import json
import random
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoModel, AutoTokenizer

Line = dict[str, Any]
FARTHEST = 24
"""Tokens further than this from the target share one embedding of their distance."""
NO_SPAN, UNKNOWN = -1, -2


class Roles:
    """Numbers each element three times: as itself, by its name, and by its coreness."""

    def __init__(self, path: Path) -> None:
        self.numbers: dict[object, int] = {}
        self.names: dict[str, list[str]] = defaultdict(list)
        self.keys: dict[str, list[list[int]]] = defaultdict(list)
        for row in path.read_text(encoding="utf-8").splitlines():
            frame, name, coreness = row.split("\t")
            keys = [(frame, name), name, (coreness,)]
            self.names[frame].append(name)
            self.keys[frame].append(
                [self.numbers.setdefault(k, len(self.numbers)) for k in keys]
            )


@dataclass
class Example:
    line: Line
    offsets: list[tuple[int, int]]
    tokens: Tensor
    """For each token: its ID, its distance from the target, and whether a word starts or ends."""
    roles: Tensor
    spans: Tensor
    """For each role: its first and last token, or NO_SPAN, or UNKNOWN."""


def encode(line: Line, tokenizer: Any, roles: Roles) -> Example:
    text = line["text"]
    encoded = tokenizer(
        text, return_offsets_mapping=True, truncation=True, max_length=256
    )
    offsets = encoded["offset_mapping"]

    def touched(start: int, end: int) -> list[int]:
        return [
            at
            for at, (left, right) in enumerate(offsets)
            if left < end and start < right
        ]

    target = touched(*line["target"][0]) or [0]
    tokens = []
    for at, (token, (start, end)) in enumerate(
        zip(encoded["input_ids"], offsets, strict=True)
    ):
        distance = min(at - target[0], 0) + max(at - target[-1], 0)
        starts = start < end and not text[max(start - 1, 0) : start].isalnum()
        ends = start < end and not text[end : end + 1].isalnum()
        tokens.append(
            [token, FARTHEST + max(-FARTHEST, min(FARTHEST, distance)), starts, ends]
        )

    # A transfer says nothing about the elements that its source frame lacks.
    names = roles.names[line["frame"]]
    mapped = line["origin"]["mapped"] if line.get("origin") else names
    spans = {name: [NO_SPAN if name in mapped else UNKNOWN] * 2 for name in names}
    for element in line["elements"]:
        inside = touched(element["start"], element["end"])
        reachable = inside and tokens[inside[0]][2] and tokens[inside[-1]][3]
        spans[element["name"]] = [inside[0], inside[-1]] if reachable else [UNKNOWN] * 2
    return Example(
        line,
        offsets,
        torch.tensor(tokens),
        torch.tensor(roles.keys[line["frame"]]),
        torch.tensor([spans[name] for name in names]),
    )


class Labeller(nn.Module):  # type: ignore[misc, unused-ignore]
    def __init__(self, encoder: str, roles: Roles) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(encoder)
        self.encoder.get_input_embeddings().requires_grad_(False)
        width = self.encoder.config.hidden_size
        self.distance = nn.Embedding(2 * FARTHEST + 1, width)
        self.queries = nn.Embedding(len(roles.numbers), width)
        self.borders = nn.Sequential(
            nn.Linear(2 * width, 2 * width), nn.GELU(), nn.Linear(2 * width, 2 * width)
        )
        nn.init.normal_(self.distance.weight, std=0.02)
        nn.init.normal_(self.queries.weight, std=0.002)

    def forward(self, batch: list[Example]) -> tuple[Tensor, Tensor]:
        """Each token's score as the start, and as the end, of each role. No span scores 0."""
        device = self.distance.weight.device
        tokens = pad_sequence([it.tokens for it in batch], batch_first=True).to(device)
        roles = pad_sequence([it.roles for it in batch], batch_first=True).to(device)
        ids, distance, starts, ends = tokens.unbind(-1)
        mask = pad_sequence(
            [torch.ones(len(it.tokens)) for it in batch], batch_first=True
        )
        inputs = self.encoder.get_input_embeddings()(ids) + self.distance(distance)
        states = self.encoder(inputs_embeds=inputs, attention_mask=mask.to(device))[0]
        target = (distance == FARTHEST).int().argmax(1)
        targets = states[torch.arange(len(batch)), target][:, None].expand_as(states)
        first, last = self.borders(torch.cat([states, targets], -1)).chunk(2, -1)
        queries = self.queries(roles).sum(2)
        return (
            (queries @ first.mT - 3).masked_fill(starts[:, None] == 0, -1e4),
            (queries @ last.mT - 3).masked_fill(ends[:, None] == 0, -1e4),
        )


def log_total(first: Tensor, last: Tensor) -> Tensor:
    """The normaliser over every span, and no span."""
    return nn.functional.softplus((first.logcumsumexp(-1) + last).logsumexp(-1))


def loss(model: Labeller, batch: list[Example]) -> Tensor:
    first, last = model(batch)
    spans = pad_sequence(
        [it.spans for it in batch], batch_first=True, padding_value=UNKNOWN
    )
    start, end = spans.to(first.device).split(1, -1)
    gold = (first.gather(-1, start.clamp(0)) + last.gather(-1, end.clamp(0))) * (
        start >= 0
    )
    total: Tensor = (
        (log_total(first, last)[..., None] - gold) * (start != UNKNOWN)
    ).sum()
    return total / len(batch)


def batches(examples: list[Example], size: int) -> Iterator[list[Example]]:
    """Without end. A batch has sentences of like length, which saves padding."""
    while True:
        order = sorted(
            examples, key=lambda it: len(it.tokens) * random.uniform(0.8, 1.2)
        )
        epoch = [order[at : at + size] for at in range(0, len(order), size)]
        random.shuffle(epoch)
        yield from epoch


def train(
    model: Labeller, examples: list[Example], options: argparse.Namespace
) -> None:
    everything = batches(examples, options.batch)
    originals = batches(
        [it for it in examples if not it.line.get("origin")], options.batch
    )
    added = [
        p for name, p in model.named_parameters() if not name.startswith("encoder.")
    ]
    pretrained = [p for p in model.encoder.parameters() if p.requires_grad]
    optimizer = torch.optim.AdamW(
        [{"params": pretrained}, {"params": added}], fused=True
    )
    model.train()
    for step in range(options.steps):
        done = step / options.steps
        for group, rate in zip(
            optimizer.param_groups, [options.rate, 3e-3], strict=True
        ):
            group["lr"] = rate * min(20 * done + 0.01, 1 - done)
        batch = next(everything if done < 1 - options.originals_last else originals)
        torch.autograd.backward(loss(model, batch))
        nn.utils.clip_grad_norm_(pretrained + added, 5.0)
        optimizer.step()
        optimizer.zero_grad()


def predict(model: Labeller, batch: list[Example], roles: Roles) -> None:
    """Replaces each line's elements with the likeliest spans that do not overlap."""
    first, last = model(batch)
    best_first, starts = first.cummax(-1)
    scores, ends = (best_first + last).max(-1)
    starts = starts.gather(-1, ends[..., None])[..., 0]
    chances = (scores - log_total(first, last)).exp()
    for at, example in enumerate(batch):
        columns = [column[at].tolist() for column in (chances, starts, ends)]
        guesses = zip(*columns, roles.names[example.line["frame"]], strict=False)
        kept: list[dict[str, Any]] = []
        for chance, head, tail, name in sorted(guesses, reverse=True):
            start, end = example.offsets[head][0], example.offsets[tail][1]
            if chance > 0.2 and all(
                end <= it["start"] or it["end"] <= start for it in kept
            ):
                kept.append({"name": name, "start": start, "end": end})
        example.line["elements"] = kept


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("train", type=Path)
    parser.add_argument("held_out", type=Path)
    parser.add_argument("elements", type=Path)
    parser.add_argument("--encoder", default="google/bert_uncased_L-2_H-128_A-2")
    parser.add_argument(
        "--rate", type=float, default=1e-3, help="try 5e-5 for a large encoder"
    )
    parser.add_argument("--steps", type=int, default=1500)
    parser.add_argument("--batch", type=int, default=16)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--originals-last",
        type=float,
        default=0.4,
        metavar="SHARE",
        help="the share of the steps, at the end, that see no transfers; 0 mixes throughout",
    )
    options = parser.parse_args()
    random.seed(options.seed)
    torch.manual_seed(options.seed)
    torch.set_flush_denormal(True)
    roles, tokenizer = (
        Roles(options.elements),
        AutoTokenizer.from_pretrained(options.encoder),
    )

    def read(path: Path) -> list[Example]:
        with path.open(encoding="utf-8") as lines:
            return [encode(json.loads(line), tokenizer, roles) for line in lines]

    model = Labeller(options.encoder, roles).to(
        "cuda" if torch.cuda.is_available() else "cpu"
    )
    held_out = read(options.held_out)
    train(model, read(options.train), options)
    model.eval().requires_grad_(False)
    by_length = sorted(held_out, key=lambda it: len(it.tokens))
    for at in range(0, len(by_length), 64):
        predict(model, by_length[at : at + 64], roles)
    sys.stdout.writelines(json.dumps(example.line) + "\n" for example in held_out)


if __name__ == "__main__":
    main()
