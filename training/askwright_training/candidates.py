"""The small model's own questions for many highlights, to be rated."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import torch

from . import beam, objective, windows
from .corpus import Paragraph, Question
from .model import QuestionModel
from .tokens import ONE_SENTENCE, TWO_SENTENCES, words
from .windows import Window

Highlight = tuple[Paragraph, Question]  # the question's style is the one to write in


@dataclass
class Candidates:
    number: int  # the highlight's place in its list
    window: Window
    questions: list[beam.Scored]


def gives_away(question: list[int], answer: list[int]) -> bool:
    return any(question[at : at + len(answer)] == answer for at, token in enumerate(question) if token == answer[0])


@torch.no_grad()
def write(
    model: QuestionModel, highlights: list[Highlight], width: int, size: int, lengths: list[int] | None = None
) -> Iterator[Candidates]:
    """Leaves out what the product's rules would: a word that does not exist, and a question that holds its answer."""
    told = lengths or [0] * len(highlights)
    listed, device = set(model.word_list.words), model.shortlist.device.type
    for mode in (ONE_SENTENCE, TWO_SENTENCES):
        rows = [(i, windows.in_use(p, q)) for i, (p, q) in enumerate(highlights) if bool(q.second) == mode]
        rows.sort(key=lambda row: (told[row[0]] // 4, highlights[row[0]][1].style, len(row[1].ids)))
        for at in range(0, len(rows), size):
            batch = rows[at : at + size]
            styles = [highlights[i][1].style for i, _ in batch]
            with torch.autocast(device, torch.bfloat16, enabled=device == "cuda"):
                passage = objective.read(model, [window for _, window in batch], mode)
                found = beam.search(model, passage, [told[i] for i, _ in batch], styles, width)
            for (i, window), scored in zip(batch, found, strict=True):
                paragraph, highlight = highlights[i]
                copyable, answer = set(words(window.ids)), paragraph.tokens[slice(*highlight.answer)]
                sound = [
                    (question, score)
                    for question, score in scored
                    if listed.issuperset(set(words(question)) - copyable) and not gives_away(question, answer)
                ]
                yield Candidates(i, window, sound)
