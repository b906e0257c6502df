from random import Random

import pytest
import torch

from askwright_training import judging, objective, ratings, views, windows
from askwright_training.loop import Run, Schedule
from askwright_training.ratings import Group
from askwright_training.tokens import CLASSROOM, ONE_SENTENCE, QUESTION_MARK, encode

RATED = {"when did the canal open?": "U", "when did the canal open in the?": "g", "when did it open?": "v"}


@pytest.fixture
def group(paragraph):
    group = Group(windows.around(paragraph, paragraph.questions[0].answer, 96), ONE_SENTENCE)
    for question, rating in RATED.items():
        group.add(encode(question), CLASSROOM, rating)
    return group


def test_ratings_teach_the_judge_each_fault_and_the_writer_to_prefer_the_usable(model, group, tmp_path):
    list(Run(model, [judging.Judging([group], 1, 0)], Schedule(60, 5e-3, warmup=1), tmp_path).updates())
    assert judging.logits(model.eval(), [group]).argmax(1).tolist() == [0, 1, 4]
    passage = objective.read(model, [group.window], ONE_SENTENCE)
    ways = [views.View(question, list(range(len(question))), False) for question in group.questions]
    usable, *others = (objective.slot_losses(model, passage, [way]).mean() for way in ways)
    assert usable < min(others) - 0.3


def test_a_questions_rating_does_not_depend_on_its_batch(model, group):
    alone = [judging.logits(model, [Group(group.window, ONE_SENTENCE, [question])]) for question in group.questions]
    torch.testing.assert_close(judging.logits(model, [group]), torch.cat(alone), atol=1e-4, rtol=0)


def test_calibration_brings_the_mean_probability_to_the_usable_share(model, group):
    with torch.no_grad():
        model.judge.bias[0] += 3
    judging.calibrate(model, [group])
    assert judging.logits(model, [group]).softmax(1)[:, 0].mean().item() == pytest.approx(1 / 3, abs=0.03)


def test_the_figures_compare_within_a_highlight_and_across_all(group):
    logits = torch.zeros(6, 6)
    logits[:, 0] = torch.tensor([9, 8, 7, 2, 1, 3])
    assert ratings.figures(logits, [group, group]) == {"auc": 0.625, "within": 0.75, "picked": 0.5, "usable": 0.333}


def test_a_damaged_question_differs_and_keeps_its_opening_and_mark(group):
    question = encode("when did the erie canal open to boats?")
    for seed in range(20):
        made = ratings.damaged(question, group.window.ids, Random(seed))
        assert made != question and made[:2] == question[:2] and made[-1] == QUESTION_MARK
