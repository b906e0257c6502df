"""One pass over a window and all of its rated questions, as the writer and as the judge.

A beam's questions share their openings, so the writer's side is a tree in which each opening is computed once. The
window, the tree and the judge's copies make one row of the batch, and a mask keeps them apart.
"""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np
import torch
from torch import Tensor

from .model import Passage, QuestionModel, Tokens
from .objective import log_probs_of
from .ratings import NO_STYLE, Group
from .tokens import ASKED, BLANK, CLASSROOM, CLS, MASK, PAD, SEP, VERDICT, WORD
from .views import pad


@dataclass
class Tree:
    """The question's side of one row. Places are counted from its first token."""

    tokens: list[tuple[int, int, int, int, int, int, int]] = field(default_factory=list)  # the fields of `Tokens`
    sees: list[list[int]] = field(default_factory=list)
    blanks: list[int] = field(default_factory=list)
    paths: list[list[int]] = field(default_factory=list)  # for each question, its slots' numbers in `blanks`
    verdicts: list[int] = field(default_factory=list)

    def add(self, token: tuple[int, int, int, int, int, int, int], sees: list[int]) -> int:
        self.sees.append([*sees, len(self.tokens)])
        self.tokens.append(token)
        return len(self.tokens) - 1


def tree_of(group: Group) -> Tree:
    tree = Tree()
    nodes: dict[tuple[int, ...], tuple[list[int], int]] = {}  # by style and opening: its words' places, and its blank
    for question, style in group.ways():
        before, words, path = [CLS, *question], list[int](), []
        for slot in range(len(question) if style != NO_STYLE else 0):
            key = style, *question[:slot]
            if key not in nodes:
                if slot:
                    words = [*words, tree.add((before[slot], slot, WORD, 0, before[slot - 1], MASK, style), words)]
                nodes[key] = words, len(tree.blanks)
                tree.blanks.append(tree.add((MASK, slot + 1, BLANK, 0, before[slot], MASK, style), words))
            words, blank = nodes[key]
            path.append(blank)
        tree.paths.append(path)
    for question in group.questions:
        own = list(range(len(tree.tokens), len(tree.tokens) + len(question) + 1))
        tree.verdicts.append(tree.add((MASK, 0, VERDICT, 0, MASK, MASK, CLASSROOM), own))
        for slot, (left, word, right) in enumerate(zip([CLS, *question], question, [*question[1:], SEP], strict=False)):
            tree.add((word, slot + 1, ASKED, 0, left, right, CLASSROOM), own)
    return tree


def size(group: Group) -> int:
    return len(group.window.ids) + len(tree_of(group).tokens)


def hidden_states(model: QuestionModel, groups: list[Group], trees: list[Tree]) -> tuple[Passage, Tensor]:
    """The passages, and the last hidden states [batch, tokens, hidden] of the trees."""
    device, mode = model.shortlist.device, groups[0].mode
    ids, roles = pad([g.window.ids for g in groups], device), pad([g.window.roles for g in groups], device)
    tokens = Tokens(*(pad([[token[i] for token in tree.tokens] for tree in trees], device) for i in range(7)))
    apart = torch.cat([model.embed_passage(ids, roles, mode), model.embed(tokens, mode)], 1)
    starts, width = [len(group.window.ids) for group in groups], ids.shape[1]
    order = pad([[*range(n), *range(width, width + len(t.tokens))] for n, t in zip(starts, trees, strict=True)], device)
    visible = np.zeros((*order.shape, order.shape[1]), dtype=bool)
    for row, start, tree in zip(visible, starts, trees, strict=True):
        row[:, :start] = True
        for place, seen in enumerate(tree.sees):
            row[start + place, start:][seen] = True
    x, mask = apart.take_along_dim(order[..., None], 1), torch.from_numpy(visible).to(device)
    for layer in model.layers:
        x, _ = layer(x, mask)
    places = pad([list(range(n, n + len(t.tokens))) for n, t in zip(starts, trees, strict=True)], device)
    passage = Passage(ids, mode, [], model.copy_key(x[:, :width]), model.length(x[:, 0]))
    return passage, x.take_along_dim(places[..., None], 1)


def run(model: QuestionModel, groups: list[Group]) -> tuple[Tensor, Tensor]:
    """For groups of one mode: the judge's logits [questions, RATINGS], and the writer's log-probabilities.

    Those are [ways, slots], in the order of `Group.ways`, and 0 after a question's end and for one that has no style.
    """
    trees, device = [tree_of(group) for group in groups], model.shortlist.device
    passage, x = hidden_states(model, groups, trees)
    rows, places = torch.tensor([(i, at) for i, tree in enumerate(trees) for at in tree.verdicts], device=device).T
    logits = model.judge(x[rows, places]).float()

    choices = model.choices(
        x.take_along_dim(pad([tree.blanks or [0] for tree in trees], device)[..., None], 1), passage
    )
    paths = [(i, q, path) for i, g in enumerate(groups) for (q, _), path in zip(g.ways(), trees[i].paths, strict=True)]
    targets = pad([question if path else [PAD] for _, question, path in paths], device)
    filled = targets != PAD
    owners = pad([[i] * len(path) or [0] for i, _, path in paths], device)[filled]
    blanks, offered = pad([path or [0] for *_, path in paths], device)[filled], model.offered(passage)[owners]
    found = log_probs_of(targets[filled], choices[owners, blanks], offered)
    return logits, found.new_zeros(targets.shape).masked_scatter(filled, found)
