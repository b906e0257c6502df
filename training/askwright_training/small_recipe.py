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

STEPS, RATE = 4800, 4e-4
# The page writes in the free order, and SQuAD's published scores are for the sized ones too.
CLASSROOM_MIX = Mix(sized=0.12, shuffled=0.05, kept=0.06, smoothing=0.03)
SQUAD_MIX = Mix(sized=0.45, shuffled=0.55, kept=0, smoothing=0.03, distilled=0.8)


def mixed_tasks(model: QuestionModel, sources: Sources, rated: list[Group]) -> list[Task[QuestionModel]]:
    one, two, crowd = map(recipe.examples, (sources.classroom, sources.two_sentences, sources.crowd))
    pairs = parallel.build(model, sources.two_sentences[::10] + sources.hotpot_pairs[:160])
    beams, paired = (
        [group for group in rated if group.mode == mode and len(group.questions) > 1]
        for mode in (ONE_SENTENCE, TWO_SENTENCES)
    )
    return [
        Judging(beams, 20, 1),
        Every(4, Judging(paired, 6, 1), 0.3),
        Writing(lambda _: one, 16, CLASSROOM_MIX, 1),
        Every(2, Writing(lambda _: crowd, 10, SQUAD_MIX, 1), 0.5),
        Every(2, Writing(lambda _: two, 8, CLASSROOM_MIX, 1, TWO_SENTENCES), 0.45),
        Every(5, tasks.Reading(sources.brief, 12, 0.4, 1, sources.key_answers), 0.8),
        Every(5, tasks.TwoSentences(pairs, 3, 0.4, recipe.MIX, 0)),
    ]
