"""The thesis's inputs, token by token: its sections 4.1.2, 4.2.2 and 5.2.2. src/model/thesis builds the same."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from random import Random

from .corpus import Paragraph, Span
from .thesis import HIGHLIGHT, PASSAGE, QUESTION
from .tokens import CLS, HL, MASK, SEP

MAX_TOKENS, MAX_QUESTION = 384, 30
SPECIAL = 5  # [CLS], two [HL], [SEP], and then HLSQG's last [MASK] or u-PMLM's second [SEP]
STRIDE = 128
KEYWORD_BELOW = 1000  # occurrences in the training set


@dataclass
class Example:
    window: list[int]
    answer: Span  # in the window
    question: list[int]


@dataclass
class Sample:
    ids: list[int]
    segments: list[int]
    asked: list[int]  # the places of the [MASK]s that are predicted
    targets: list[int]


def select_window(tokens: list[int], answer: Span, size: int, keywords: set[int]) -> Span:
    """Of the sliding windows that hold the answer, the first with the most keywords."""
    a, b = answer
    starts = range(0, max(0, len(tokens) - size) + STRIDE, STRIDE)
    holding = [start for start in starts if start <= a and b <= start + size]
    start = max(holding, key=lambda s: len(keywords.intersection(tokens[s : s + size])), default=a)
    return start, start + size


def examples(paragraphs: list[Paragraph], training: bool) -> list[Example]:
    """Only training may choose a window by the question's keywords."""
    counts = Counter(token for p in paragraphs for token in p.tokens)
    found = []
    for paragraph in paragraphs:
        for question in paragraph.questions:
            tokens, (a, b) = question.tokens[:MAX_QUESTION], question.answer
            keywords = {token for token in tokens if training and counts[token] < KEYWORD_BELOW}
            lo, hi = select_window(paragraph.tokens, (a, b), MAX_TOKENS - len(tokens) - SPECIAL, keywords)
            found.append(Example(paragraph.tokens[lo:hi], (a - lo, min(b, hi) - lo), tokens))
    return found


def sample(example: Example, section: list[int], slots: list[int], targets: list[int]) -> Sample:
    """The highlighted window and then the question's `section`, in which `slots` are predicted."""
    window, (a, b) = example.window, example.answer
    context = [CLS, *window[:a], HL, *window[a:b], HL, *window[b:], SEP]
    segments = [PASSAGE] * (1 + a) + [HIGHLIGHT] * (b - a + 2) + [PASSAGE] * (len(window) - b + 1)
    return Sample(context + section, segments + [QUESTION] * len(section), [len(context) + s for s in slots], targets)


def hlsqg(example: Example, written: int) -> Sample:
    """Predicts the next word, or [SEP] after the last."""
    return sample(example, [*example.question[:written], MASK], [written], [[*example.question, SEP][written]])


def masked_slots(length: int, random: Random) -> list[int]:
    """Each slot with one probability, which is drawn uniformly. A draw that masks nothing is made again."""
    while True:
        ratio = random.random()
        if slots := [slot for slot in range(length) if random.random() < ratio]:
            return slots


def upmlm(example: Example, slots: list[int]) -> Sample:
    shown = [MASK if slot in slots else token for slot, token in enumerate(example.question)]
    return sample(example, [*shown, SEP], slots, [example.question[slot] for slot in slots])
