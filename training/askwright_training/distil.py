"""Has the large writer ask about every sentence, and keeps what the small model can learn from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from statistics import quantiles
from typing import Any

from . import classroom, large_writer, parallel, windows
from .candidates import gives_away
from .classroom import Row
from .corpus import Paragraph, Question, Span
from .model import WordList
from .tokens import CLASSROOM, LONG, SHORT, SQUAD

SENTENCE_TOKENS = range(7, 90)
SCHOOL_STYLES = [CLASSROOM] * 6 + [SHORT, LONG]
SQUAD_STYLES = [CLASSROOM] * 3 + [SQUAD] * 3 + [SHORT, LONG]
PAIRED_SHARE = 0.2


@dataclass
class Job:
    """One batch for the large writer: paragraphs with a sentence and perhaps a second, and the styles to write in."""

    sentences: list[tuple[Paragraph, Span, Span | None]]
    styles: list[int]

    def run(self, model: Any) -> list[Row]:
        return large_writer.write(model, [large_writer.source_of(*each) for each in self.sentences], self.styles)


def jobs(paragraphs: Iterable[Paragraph], size: int, random: Random) -> list[Job]:
    """In random order, so that the first few are a fair sample."""
    school, squad, paired = Job([], SCHOOL_STYLES), Job([], SQUAD_STYLES), Job([], [CLASSROOM] * 8)
    for paragraph in paragraphs:
        is_squad = paragraph.id.startswith("squad/")
        spans = [(a, b) for a, b in pairwise(paragraph.sentence_starts) if b - a in SENTENCE_TOKENS]
        for i, span in enumerate(spans):
            (squad if is_squad else school).sentences.append((paragraph, span, None))
            if i and random.random() < PAIRED_SHARE * (0.4 if is_squad else 1.5):
                paired.sentences.append((paragraph, span, random.choice([spans[i - 1], spans[i - 1], spans[0]])))
    batches = []
    for job in (school, squad, paired):
        random.shuffle(job.sentences)
        batches += [Job(job.sentences[at : at + size], job.styles) for at in range(0, len(job.sentences), size)]
    random.shuffle(batches)
    return batches


def learnable(
    rows: list[Row], passages: Mapping[str, Paragraph], word_list: WordList
) -> Iterator[tuple[Paragraph, Question]]:
    """Drops each kind's least likely tenth, giveaways, and questions with a word that is out of the model's reach."""
    scores: dict[tuple[str, bool], list[float]] = {}
    for row in rows:
        scores.setdefault((row["style"], "second" in row), []).append(row["score"])
    lowest = {kind: quantiles(found * 2, n=10)[0] for kind, found in scores.items()}
    likely = [row for row in rows if row["score"] >= lowest[row["style"], "second" in row]]
    listed = set(word_list.pieces)
    for paragraph, question, _ in classroom.questions_of(likely, passages):
        unlisted = set(question.tokens) - listed
        if unlisted and unlisted.difference(windows.in_use(paragraph, question).ids):
            continue
        if question.second and len(set(question.tokens).intersection(parallel.far_pieces(paragraph, question))) < 2:
            continue
        if not gives_away(question.tokens, paragraph.tokens[slice(*question.answer)]):
            yield paragraph, question
