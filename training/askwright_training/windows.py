"""The part of a paragraph that the model reads, with the answer marked in it."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from .corpus import Paragraph, Span
from .tokens import ANSWER, CLS, HL, MARKER, PASSAGE, SEP

MAX_WINDOW = 128


@dataclass
class Window:
    ids: list[int]
    roles: list[int]


def answer_sentences(paragraph: Paragraph, answer: Span) -> Span:
    starts = paragraph.sentence_starts
    return max(s for s in starts if s <= answer[0]), min(s for s in starts if s >= answer[1])


def marked(before: list[int], answer: list[int], after: list[int]) -> Window:
    return Window(
        [CLS, *before, HL, *answer, HL, *after, SEP],
        [PASSAGE] * (1 + len(before)) + [MARKER, *[ANSWER] * len(answer), MARKER] + [PASSAGE] * (len(after) + 1),
    )


def around(paragraph: Paragraph, answer: Span, budget: int) -> Window:
    """The answer's sentences, then whole earlier and later ones while they fit the budget."""
    (a, b), starts, tokens = answer, paragraph.sentence_starts, paragraph.tokens
    lo, hi = answer_sentences(paragraph, answer)
    lo = min((s for s in starts if s < lo and hi - s <= budget), default=lo)
    hi = max((s for s in starts if s > hi and s - lo <= budget), default=hi)
    if hi - lo > MAX_WINDOW:
        spare = max(0, MAX_WINDOW - (b - a))
        lo = max(lo, a - max(spare // 2, spare - (hi - b)))
        hi = min(hi, max(b, lo + MAX_WINDOW))
    return marked(tokens[lo:a], tokens[a:b], tokens[b:hi])


def joined(paragraph: Paragraph, answer: Span, second: Span) -> Window:
    """The answer's sentence and one other, which need not be adjacent, in the paragraph's order."""
    (a, b), tokens = answer, paragraph.tokens
    lo, hi = answer_sentences(paragraph, answer)
    other = tokens[second[0] : second[1]]
    if second[0] < lo:
        return marked(other + tokens[lo:a], tokens[a:b], tokens[b:hi])
    return marked(tokens[lo:a], tokens[a:b], tokens[b:hi] + other)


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
