"""The recipe for a CPU: no large model, and small batches of the written questions and the ratings themselves."""

from __future__ import annotations

from . import parallel, recipe, tasks
from .judging import Judging
from .loop import Every, Task
from .model import QuestionModel
from .ratings import Group
from .sources import Sources
from .tokens import ONE_SENTENCE, TWO_SENTENCES

STEPS, RATE = 1220, 1.6e-4


def mixed_tasks(model: QuestionModel, sources: Sources, rated: list[Group]) -> list[Task[QuestionModel]]:
    one = recipe.examples(sources.classroom + sources.brief + sources.crowd[::4])
    pairs = parallel.build(model, sources.two_sentences[:290] + sources.hotpot_pairs[:160])
    beams, paired = (
        [group for group in rated if group.mode == mode and len(group.questions) > 1]
        for mode in (ONE_SENTENCE, TWO_SENTENCES)
    )
    return [
        *recipe.imitation(one, recipe.examples(sources.two_sentences), 7, 1),
        Every(1, Judging(beams, 13, 1), 1.5),
        Every(8, Judging(paired, 6, 1)),
        Every(3, tasks.Reading(sources.brief, 4, 0.2, 0, sources.key_answers)),
        Every(4, tasks.TwoSentences(pairs, 3, 0.4, recipe.MIX, 0)),
    ]
