"""The part of a paragraph that the model reads, with the answer marked in it."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from random import Random

from .corpus import Paragraph, Question, Span
from .tokens import ANSWER, CLS, COMMA, HL, MARKER, PASSAGE, SEP

BUDGET_IN_USE, MAX_WINDOW = 96, 128
EVERYDAY = frozenset([COMMA, *range(1996, 2130)])  # BERT lists words by frequency: these run from "the" to "how"


@dataclass(slots=True)
class Window:
    ids: list[int]
    roles: list[int]


def answer_sentences(paragraph: Paragraph, answer: Span) -> Span:
    starts = paragraph.sentence_starts
    return starts[bisect_right(starts, answer[0]) - 1], starts[bisect_left(starts, answer[1])]


def marked(before: list[int], answer: list[int], after: list[int]) -> Window:
    return Window(
        [CLS, *before, HL, *answer, HL, *after, SEP],
        [PASSAGE] * (1 + len(before)) + [MARKER, *[ANSWER] * len(answer), MARKER] + [PASSAGE] * (len(after) + 1),
    )


def bounds(paragraph: Paragraph, answer: Span, budget: int) -> Span:
    """The answer's sentences, then whole earlier and later ones while they fit the budget."""
    (a, b), starts = answer, paragraph.sentence_starts
    lo, hi = answer_sentences(paragraph, answer)
    lo = min(lo, starts[bisect_left(starts, hi - budget)])
    hi = max(hi, starts[bisect_right(starts, lo + budget) - 1])
    if hi - lo > MAX_WINDOW:
        spare = max(0, MAX_WINDOW - (b - a))
        lo = max(lo, a - max(spare // 2, spare - (hi - b)))
        hi = min(hi, max(b, lo + MAX_WINDOW))
    return lo, hi


def around(paragraph: Paragraph, answer: Span, budget: int) -> Window:
    (a, b), (lo, hi), tokens = answer, bounds(paragraph, answer, budget), paragraph.tokens
    return marked(tokens[lo:a], tokens[a:b], tokens[b:hi])


def joined(paragraph: Paragraph, answer: Span, second: Span) -> Window:
    """The answer's sentence and one other, which need not be adjacent, in the paragraph's order."""
    (a, b), tokens = answer, paragraph.tokens
    lo, hi = answer_sentences(paragraph, answer)
    other = tokens[second[0] : second[1]]
    if second[0] < lo:
        return marked(other + tokens[lo:a], tokens[a:b], tokens[b:hi])
    return marked(tokens[lo:a], tokens[a:b], tokens[b:hi] + other)


def in_use(paragraph: Paragraph, question: Question) -> Window:
    """The window that the product reads for this highlight."""
    if question.second:
        return joined(paragraph, question.answer, question.second)
    return around(paragraph, question.answer, BUDGET_IN_USE)


def to_learn_from(paragraph: Paragraph, question: Question, budget: int) -> Window:
    """A small window costs less, but one that lacked the question's words would teach the model to invent them."""
    window = in_use(paragraph, question)
    if question.second or budget == BUDGET_IN_USE:
        return window
    needed = set(question.tokens).intersection(window.ids) - EVERYDAY
    growing = (around(paragraph, question.answer, size) for size in range(budget, BUDGET_IN_USE, 16))
    return next((drawn for drawn in growing if needed.issubset(drawn.ids)), window)


def unmarked(tokens: list[int]) -> Window:
    return Window([CLS, *tokens, SEP], [PASSAGE] * (len(tokens) + 2))


def somewhere_around(paragraph: Paragraph, answer: Span, budget: int, random: Random) -> Span:
    """Whole sentences that hold the answer, grown to either side by chance so that its place gives no hint."""
    starts = paragraph.sentence_starts
    lo, hi = answer_sentences(paragraph, answer)
    while True:
        earlier, later = [s for s in starts if s < lo][-1:], [s for s in starts if s > hi][:1]
        grown = [(a, b) for a, b in [*((s, hi) for s in earlier), *((lo, s) for s in later)] if b - a <= budget]
        if not grown:
            return lo, hi
        lo, hi = random.choice(grown)
