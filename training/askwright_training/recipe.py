"""What each stage of the shipped model's training teaches, and how much of it a step holds. Sized for a GPU."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from . import candidates, parallel, ratings, tasks, wordlist
from .candidates import Highlight
from .corpus import Paragraph
from .judging import Judging
from .loop import Every, Task
from .model import QuestionModel, WordList
from .ratings import Group
from .sources import Sources
from .tasks import Example
from .tokens import CLASSROOM, ONE_SENTENCE, SQUAD, TWO_SENTENCES

BUDGETS = [24, 32, 48, 64, 96]
MIX = tasks.Mix(sized=0.3, shuffled=0.35, kept=0.12, smoothing=0.03)
WORD_DROPOUT = 0.04
BATCH = 320


def word_list(sources: Sources) -> WordList:
    return wordlist.build([sources.classroom, sources.brief + sources.two_sentences, sources.crowd])


def for_large_writer(sources: Sources) -> list[Paragraph]:
    random = Random(0)
    crowd, hotpot = (random.sample(each, len(each) // 2) for each in (sources.crowd, sources.hotpot_pairs))
    return sources.classroom + sources.brief + sources.two_sentences * 2 + crowd + hotpot


def examples(paragraphs: list[Paragraph]) -> list[Example]:
    return tasks.examples(paragraphs, BUDGETS, Random(0), doubled=False)


def written_examples(sources: Sources) -> tuple[list[Example], list[Example]]:
    """For each mode. They come several times, since they are few and better than the large writer's."""
    two = examples(sources.two_sentences) * 3 + examples(sources.hotpot_pairs)
    return examples(sources.classroom) * 3 + examples(sources.crowd) * 2, two


def reading(sources: Sources, distilled: list[Paragraph], size: int, seed: int) -> Task[QuestionModel]:
    random = Random(seed)
    asked = sources.brief + distilled + random.sample(sources.crowd, len(sources.crowd) * 2 // 3)
    return Every(2, tasks.Reading(asked, size, 0.5, seed, sources.key_answers))


def imitation(one: list[Example], two: list[Example], size: int, seed: int) -> list[Task[QuestionModel]]:
    return [
        tasks.Writing(lambda _: one, size, MIX, seed),
        Every(6, tasks.Writing(lambda _: two, size * 2 // 3, MIX, seed, TWO_SENTENCES), 0.6),
    ]


def own_random_order(one: list[Example], size: int, seed: int) -> Task[QuestionModel]:
    """Random order does best on the model's own wordings. Writing those is slow, so it is done seldom."""
    crowd = [example for example in one if example.style == SQUAD]
    mix = tasks.Mix(sized=0.6, shuffled=1, kept=0, smoothing=MIX.smoothing, distilled=1)
    return Every(12, tasks.Writing(lambda _: crowd, size, mix, seed))


def two_sentence_filter(model: QuestionModel, paragraphs: list[Paragraph], size: int) -> Task[QuestionModel]:
    return Every(3, tasks.TwoSentences(parallel.build(model, paragraphs, 8 * size), size, 0.4, MIX, 0))


def groups_to_rate(model: QuestionModel, highlights: list[Highlight], size: int, random: Random) -> list[Group]:
    """The model's questions for each highlight, with the large writer's as a correction, and one that is flawed."""
    groups = {}
    for found in candidates.write(model, highlights, 6, size):
        asked = highlights[found.number][1]
        group = groups[found.number] = Group(found.window, TWO_SENTENCES if asked.second else ONE_SENTENCE)
        own = [question for question, _ in found.questions]
        for question in own[:2] + random.sample(own[2:], min(2, len(own[2:]))):
            group.add(question, asked.style)
        if asked.tokens not in group.questions:
            group.add(asked.tokens, asked.style)
        if random.random() < 0.15:
            group.add(ratings.damaged(group.questions[0], found.window.ids, random))
    # The slider also offers questions of an exact length, so the judge must know their faults.
    some = random.sample(range(len(highlights)), len(highlights) // 3)
    plain = [(highlights[i][0], replace(highlights[i][1], style=CLASSROOM)) for i in some]
    for found in candidates.write(model, plain, 2, 2 * size, [random.randint(5, 24) for _ in some]):
        for question, _ in found.questions[:1]:
            groups[some[found.number]].add(question)
    return list(groups.values())


def judging(rated: list[Group], labelled: list[Group], size: int, seed: int) -> list[Task[QuestionModel]]:
    """`rated` are the groups of data/ratings, and `labelled` those that the large judge rated."""

    def task(groups: list[Group], mode: int) -> Judging:
        return Judging([group for group in groups if group.mode == mode], size, seed)

    return [
        task(labelled, ONE_SENTENCE),
        Every(8, task(labelled + rated, TWO_SENTENCES)),
        Every(4, task(rated, ONE_SENTENCE), 0.7),
    ]
