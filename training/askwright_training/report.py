"""Dev losses while a run goes on. They take seconds; BLEU and round trips come from the exported pack."""

from __future__ import annotations

from random import Random
from typing import TypeVar

import torch

from . import objective, tasks, views, windows
from .corpus import Paragraph
from .model import QuestionModel
from .parallel import Pair
from .tokens import ONE_SENTENCE, TWO_SENTENCES

Row = TypeVar("Row")


def sample(rows: list[Row], count: int) -> list[Row]:
    return Random(0).sample(rows, min(count, len(rows)))


def chunks(rows: list[Row], size: int) -> list[list[Row]]:
    return [rows[at : at + size] for at in range(0, len(rows), size)]


def means(figures: dict[str, list[torch.Tensor]]) -> dict[str, float]:
    return {name: round(float(torch.cat(parts).float().mean()), 3) for name, parts in figures.items() if parts}


@torch.no_grad()
def dev_figures(model: QuestionModel, paragraphs: list[Paragraph], pairs: list[Pair]) -> dict[str, float]:
    names = ("free", "sequential", "random", "answering", "exact", "suggesting", "two_sentences", "classified")
    figures: dict[str, list[torch.Tensor]] = {name: [] for name in names}
    random = Random(0)
    picked = sample([(p, q) for p in paragraphs for q in p.questions], 192)
    examples = [tasks.Example(windows.around(p, q.answer, windows.BUDGET_IN_USE), q.tokens) for p, q in picked]
    for batch in chunks(sorted(examples, key=lambda e: len(e.window.ids)), 16):
        passage = objective.read(model, [e.window for e in batch], ONE_SENTENCE)
        for name, ways in (
            ("free", [views.left_to_right(e.question, False) for e in batch]),
            ("sequential", [views.left_to_right(e.question, True) for e in batch]),
            ("random", [views.shuffled(e.question, random) for e in batch]),
        ):
            figures[name].append(objective.slot_losses(model, passage, ways))
    read = sorted(sample(tasks.readable(paragraphs), 32), key=lambda p: len(p.tokens))
    for some in chunks(tasks.to_answer(read, [tasks.LONGEST_READING], random), 8):
        losses, exact = tasks.pointed(model, some)
        figures["answering"].append(losses)
        figures["exact"].append(exact)
    figures["suggesting"] = [tasks.pointed(model, some)[0] for some in chunks(tasks.to_suggest(read), 8)]
    for few in chunks(sample(pairs, 48), 16):
        passage = objective.read(model, [pair.window for pair in few], TWO_SENTENCES)
        ways = [views.left_to_right(pair.two_sentences, False) for pair in few]
        figures["two_sentences"].append(objective.slot_losses(model, passage, ways))
        two, one = tasks.pair_verdicts(model, passage, few)
        figures["classified"] += [two > 0, one[[not pair.reaches(pair.one_sentence) for pair in few]] <= 0]
    return means(figures)
