"""The parallel set: for each HotpotQA question that needs two sentences, one by the single-sentence model."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import torch

from . import beam, objective
from .corpus import Paragraph, Question, Span
from .model import QuestionModel
from .tokens import CLASSROOM, ONE_SENTENCE, encode, words
from .windows import Window, answer_sentences, in_use, joined

MAX_WORDS, MAX_TOKENS = 30, 160
NAME_OR_NUMBER = re.compile(r"(?<= )[\"(]?([A-Z]\w+|\d+)")


@dataclass
class Pair:
    window: Window
    far: list[int]  # the pieces that only the second sentence has
    two_sentences: list[int]  # by a person
    one_sentence: list[int]  # by the model
    style: int = CLASSROOM

    def reaches(self, question: list[int]) -> bool:
        return reaches(question, self.far)


def reaches(question: list[int], far: list[int]) -> bool:
    """Whether a question takes a word from the second sentence."""
    return bool(content([token for token in question if token in far]))


def content(tokens: list[int]) -> set[str]:
    return {word for word in words(tokens) if len(word) > 3 or word.isdigit()}


def second_sentence(paragraph: Paragraph, question: Question) -> Span | None:
    """The supporting sentence with most of the question's words that the answer's sentence lacks.

    Where the data names no support, as in SQuAD, any sentence may be it, and one shared word could be chance.
    """
    lo, hi = answer_sentences(paragraph, question.answer)
    missing = content(question.tokens) - content(paragraph.tokens[lo:hi])
    supplied = {
        (a, b): len(missing & content(paragraph.tokens[a:b]))
        for a, b in pairwise(paragraph.sentence_starts)
        if not lo <= a < hi and (not question.support or any(a < y and x < b for x, y in question.support))
    }
    fewest = 1 if question.support else 2
    return max((span for span in supplied if supplied[span] >= fewest), key=supplied.__getitem__, default=None)


def with_second_sentences(paragraphs: list[Paragraph]) -> list[Paragraph]:
    """Leaves out easy, yes/no and long questions, and those that name what their two sentences lack."""

    def kept(paragraph: Paragraph) -> Iterator[Question]:
        for question in paragraph.questions:
            easy = question.level == "easy" or question.answer_text.lower() in ("yes", "no")
            second = question.second or second_sentence(paragraph, question)
            if easy or len(question.text.split()) > MAX_WORDS or not second:
                continue
            window = joined(paragraph, question.answer, second)
            named = set(words(encode(" ".join(NAME_OR_NUMBER.findall(question.text)))))
            if len(window.ids) <= MAX_TOKENS and named <= set(words(window.ids)):
                yield replace(question, second=second)

    return [replace(paragraph, questions=found) for paragraph in paragraphs if (found := list(kept(paragraph)))]


def far_pieces(paragraph: Paragraph, question: Question) -> list[int]:
    """The pieces that only the second sentence has."""
    own = paragraph.tokens[slice(*answer_sentences(paragraph, question.answer))]
    return sorted(set(paragraph.tokens[slice(*question.second or (0, 0))]) - set(own))


def usable(paragraphs: list[Paragraph]) -> Iterator[tuple[Window, list[int], Question]]:
    for paragraph in with_second_sentences(paragraphs):
        for question in paragraph.questions:
            yield in_use(paragraph, question), far_pieces(paragraph, question), question


@torch.no_grad()
def build(model: QuestionModel, paragraphs: list[Paragraph], batch: int = 48) -> list[Pair]:
    """Every other question is written at the length of the person's, so that length does not tell them apart."""
    rows = [(row, len(row[2].tokens) * (i % 2)) for i, row in enumerate(usable(paragraphs))]
    rows.sort(key=lambda sized: (sized[1] // 5, len(sized[0][0].ids)))
    pairs = []
    for at in range(0, len(rows), batch):
        group = rows[at : at + batch]
        passage = objective.read(model, [window for (window, _, _), _ in group], ONE_SENTENCE)
        written = beam.greedy(model, passage, [length for _, length in group])
        pairs += [
            Pair(window, far, question.tokens, ours, question.style)
            for ((window, far, question), _), ours in zip(group, written, strict=True)
        ]
    return pairs


def save(pairs: list[Pair], path: Path) -> None:
    rows = [[p.window.ids, p.window.roles, p.far, p.two_sentences, p.one_sentence, p.style] for p in pairs]
    partial = path.with_suffix(".partial")
    partial.write_text(json.dumps(rows))
    partial.replace(path)


def load(path: Path) -> list[Pair]:
    return [Pair(Window(ids, roles), *rest) for ids, roles, *rest in json.loads(path.read_text())]
