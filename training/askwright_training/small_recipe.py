"""The recipe for a CPU: no large model, and small batches of the written questions and the ratings themselves."""

from __future__ import annotations

from . import parallel, recipe, tasks
from .judging import Judging
from .loop import Every, Task
from .model import QuestionModel
from .ratings import Group
from .sources import Sources
from .tasks import Mix, Writing
from .tokens import ONE_SENTENCE, TWO_SENTENCES

STEPS, RATE = 1700, 1.6e-4
# The page writes in the free order, and SQuAD's published scores are for the sized ones too.
CLASSROOM_MIX = Mix(sized=0.15, shuffled=0.08, kept=0.08, smoothing=0.03)
SQUAD_MIX = Mix(sized=0.5, shuffled=0.5, kept=0, smoothing=0.03)


def mixed_tasks(model: QuestionModel, sources: Sources, rated: list[Group]) -> list[Task[QuestionModel]]:
    one, two, crowd = map(recipe.examples, (sources.classroom, sources.two_sentences, sources.crowd))
    pairs = parallel.build(model, sources.two_sentences[:290] + sources.hotpot_pairs[:160])
    beams, paired = (
        [group for group in rated if group.mode == mode and len(group.questions) > 1]
        for mode in (ONE_SENTENCE, TWO_SENTENCES)
    )
    return [
        Judging(beams, 12, 1),
        Every(4, Judging(paired, 8, 1), 0.6),
        Writing(lambda _: one, 10, CLASSROOM_MIX, 1),
        Every(3, Writing(lambda _: crowd, 12, SQUAD_MIX, 1), 0.8),
        Every(8, Writing(lambda _: two, 8, CLASSROOM_MIX, 1, TWO_SENTENCES), 0.6),
        Every(5, tasks.Reading(sources.brief, 12, 0.4, 1, sources.key_answers), 0.8),
        Every(8, tasks.TwoSentences(pairs, 3, 0.4, recipe.MIX, 0)),
    ]
