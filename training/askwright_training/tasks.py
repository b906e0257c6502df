"""The three things that one run teaches: to write, to answer and suggest, and to ask across two sentences."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from random import Random

import torch
import torch.nn.functional as F
from torch import Tensor

from . import beam, objective, views, windows
from .batches import Batches
from .corpus import Paragraph, Span
from .model import Passage, QuestionModel
from .parallel import Pair
from .tokens import CLASSROOM, ONE_SENTENCE, TWO_SENTENCES
from .windows import Window

TYPICAL_LENGTH = 13  # a question's loss is scaled by this, and not by its own length
USUAL_LENGTHS = range(8, 19)
LONGEST_READING = 320
READING_BUDGETS = [64, 64, 80, 96, 192]
# What one example weighs beside one question to write. An answer's gradient is several times as large as a
# question's, and at full weight its noise holds the writing back.
ANSWER_WEIGHT, SUGGESTION_WEIGHT, VERDICT_WEIGHT = 0.4, 2.0, 0.2


@dataclass(slots=True)
class Example:
    window: Window
    question: list[int]
    extra: bool = False  # a second copy of a rare length, which must not sway the length that the model picks
    style: int = CLASSROOM


@dataclass(frozen=True)
class Mix:
    """How a batch is written. `shuffled` and `kept` are the shares of batches that get that second view."""

    sized: float = 0.55
    shuffled: float = 0.25
    kept: float = 0.2
    smoothing: float = 0.0
    distilled: float = 0.0  # the share of the shuffled batches whose questions are the model's own


def writing_loss(model: QuestionModel, passage: Passage, batch: list[Example], mix: Mix, random: Random) -> Tensor:
    first = [views.left_to_right(e.question, e.extra or random.random() < mix.sized, e.style) for e in batch]
    total = objective.padded_losses(model, passage, first, mix.smoothing)[0].sum()
    if (draw := random.random()) < mix.shuffled + mix.kept:
        view = views.shuffled if draw < mix.shuffled else views.kept_words
        questions = [e.question for e in batch]
        # Slots filled far apart must settle on one wording. People word a question in many ways, and the model in few.
        if draw < mix.shuffled * mix.distilled:
            questions = beam.greedy(model, passage, [len(q) for q in questions], [e.style for e in batch])
        second = [view(question, random, e.style) for question, e in zip(questions, batch, strict=True)]
        total = total + 0.7 * objective.padded_losses(model, passage, second, mix.smoothing)[0].sum()
    lengths = views.pad([[-1 if e.extra or e.style != CLASSROOM else len(e.question) for e in batch]], total.device)[0]
    total = total + F.cross_entropy(passage.length_logits, lengths, ignore_index=-1, reduction="sum")
    return total / (TYPICAL_LENGTH * len(batch))


def examples(paragraphs: list[Paragraph], budgets: list[int], random: Random, doubled: bool = True) -> list[Example]:
    """With `doubled`, questions of a rare length come twice."""
    return [
        Example(windows.to_learn_from(p, q, random.choice(budgets)), q.tokens, extra, q.style)
        for p in paragraphs
        for q in p.questions
        for extra in ([False, True] if doubled and len(q.tokens) not in USUAL_LENGTHS else [False])
    ]


class Writing:
    """`rows` makes an epoch's examples, all of one mode."""

    def __init__(
        self, rows: Callable[[Random], list[Example]], size: int, mix: Mix, seed: int, mode: int = ONE_SENTENCE
    ) -> None:
        self.mix, self.mode = mix, mode
        self.batches = Batches(rows, lambda e: (len(e.window.ids), len(e.question)), size, f"writing {seed}")

    def losses(self, model: QuestionModel, step: int, random: Random) -> Iterator[Tensor]:
        """Two batches to an update, since each holds questions of one length."""
        for index in (2 * step, 2 * step + 1):
            batch = self.batches[index]
            passage = objective.read(model, [e.window for e in batch], self.mode)
            yield writing_loss(model, passage, batch, self.mix, random) / 2


@dataclass
class Pointing:
    """A window with no highlight and a question's answer in it, or no question and every answer that was asked for."""

    window: Window
    question: list[int]
    answers: list[Span]  # first and last token


def pointing(paragraph: Paragraph, within: Span, question: list[int], answers: list[Span]) -> Pointing:
    lo, hi = within  # [CLS] moves every token up by one
    return Pointing(windows.unmarked(paragraph.tokens[lo:hi]), question, [(a - lo + 1, b - lo) for a, b in answers])


def to_answer(paragraphs: list[Paragraph], budgets: list[int], random: Random) -> list[Pointing]:
    return [
        pointing(p, windows.somewhere_around(p, q.answer, random.choice(budgets), random), q.tokens, [q.answer])
        for p in paragraphs
        for q in p.questions
    ]


def to_suggest(paragraphs: list[Paragraph]) -> list[Pointing]:
    return [pointing(p, (0, len(p.tokens)), [], [q.answer for q in p.questions]) for p in paragraphs]


def pointed(model: QuestionModel, batch: list[Pointing]) -> tuple[Tensor, Tensor]:
    """For each answer, its loss and whether it is the likeliest span."""
    starts, ends = objective.span_log_probs(model, [p.window for p in batch], [p.question for p in batch])
    spans = [(row, *answer) for row, p in enumerate(batch) for answer in p.answers]
    rows, first, last = torch.tensor(spans, device=starts.device).T
    exact = (starts.argmax(1)[rows] == first) & (ends.argmax(1)[rows] == last)
    return -(starts[rows, first] + ends[rows, last]) / 2, exact


def readable(paragraphs: list[Paragraph]) -> list[Paragraph]:
    return [p for p in paragraphs if len(p.tokens) <= LONGEST_READING]


class Reading:
    """Answering, mostly from a few sentences, which teach as much as a paragraph in half the time. And suggesting."""

    def __init__(
        self, paragraphs: list[Paragraph], size: int, share: float, seed: int, key: list[Paragraph] | None = None
    ) -> None:
        """`share` is the batch's size over that of the writing. `key` holds the answers to suggest, if others do."""

        def shape(row: Pointing) -> tuple[int, int]:
            return len(row.window.ids), len(row.question)

        self.share = share
        usable = readable(paragraphs)
        asked_often = readable(key or []) or [p for p in usable if len(p.questions) > 3] or usable
        self.answering = Batches(lambda r: to_answer(usable, READING_BUDGETS, r), shape, size, f"answering {seed}")
        self.suggesting = Batches(lambda _: to_suggest(asked_often), shape, max(1, size // 6), f"suggesting {seed}")

    def losses(self, model: QuestionModel, step: int, random: Random) -> Iterator[Tensor]:
        yield self.share * ANSWER_WEIGHT * pointed(model, self.answering[step])[0].mean()
        yield self.share / 6 * SUGGESTION_WEIGHT * pointed(model, self.suggesting[step])[0].mean()


def pair_verdicts(model: QuestionModel, passage: Passage, batch: list[Pair]) -> tuple[Tensor, Tensor]:
    far = [pair.far for pair in batch]
    two = objective.verdicts(model, passage, [pair.two_sentences for pair in batch], far)
    return two, objective.verdicts(model, passage, [pair.one_sentence for pair in batch], far)


def verdict_loss(model: QuestionModel, passage: Passage, batch: list[Pair]) -> Tensor:
    """The mode's own question stands in for the one of its kind, or the classifier would learn who wrote each.

    A single-sentence question that strayed into the second sentence is no example of its kind, and does not count.
    """
    mixed = [
        replace(pair, two_sentences=ours) if pair.reaches(ours) else replace(pair, one_sentence=ours)
        for pair, ours in zip(batch, beam.greedy(model, passage, [0] * len(batch)), strict=True)
    ]
    two, one = pair_verdicts(model, passage, mixed)
    counts = one.new_tensor([not pair.reaches(pair.one_sentence) for pair in mixed])
    return (F.softplus(-two) + counts * F.softplus(one)).mean()


class TwoSentences:
    """The language-model loss on the people's questions alone, and the classifier's on both kinds."""

    def __init__(self, pairs: list[Pair], size: int, share: float, mix: Mix, seed: int) -> None:
        self.share = share
        self.mix = Mix(mix.sized, mix.shuffled / 2, mix.kept / 2, mix.smoothing)
        self.batches = Batches(
            lambda _: pairs, lambda p: (len(p.window.ids), len(p.two_sentences)), size, f"two {seed}"
        )

    def losses(self, model: QuestionModel, step: int, random: Random) -> Iterator[Tensor]:
        batch = self.batches[step]
        passage = objective.read(model, [pair.window for pair in batch], TWO_SENTENCES)
        total = writing_loss(
            model, passage, [Example(p.window, p.two_sentences, style=p.style) for p in batch], self.mix, random
        )
        if step % 4 == 0:  # one bit is quick to learn, and its two passes cost as much as the writing
            total = total + VERDICT_WEIGHT * verdict_loss(model, passage, batch)
        yield self.share * total
