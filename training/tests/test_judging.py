from random import Random

import pytest
import torch

from askwright_training import judging, objective, ratings, tree, views, windows
from askwright_training.loop import Run, Schedule
from askwright_training.ratings import Group
from askwright_training.tokens import CLASSROOM, LONG, ONE_SENTENCE, QUESTION_MARK, encode

CLOSE = {"atol": 1e-3, "rtol": 0}
RATED = {"when did the canal open?": "U", "when did the canal open in the?": "g", "when did it open?": "v"}


@pytest.fixture
def group(paragraph):
    group = Group(windows.around(paragraph, paragraph.questions[0].answer, 96), ONE_SENTENCE)
    for question, rating in RATED.items():
        group.add(encode(question), CLASSROOM, rating)
    return group


def test_ratings_teach_the_judge_each_fault_and_the_writer_to_prefer_the_usable(model, group, tmp_path):
    list(Run(model, [judging.Judging([group], 1, 0)], Schedule(60, 5e-3, warmup=1), tmp_path).updates())
    assert judging.scores(model.eval(), [group])[0].argmax(1).tolist() == [0, 1, 4]
    passage = objective.read(model, [group.window], ONE_SENTENCE)
    ways = [views.View(question, list(range(len(question))), False) for question in group.questions]
    usable, *others = (objective.slot_losses(model, passage, [way]).mean() for way in ways)
    assert usable < min(others) - 0.3


def test_the_tree_gives_what_each_question_gets_alone(model, group, paragraph):
    other = Group(windows.around(paragraph, paragraph.questions[0].answer, 0), ONE_SENTENCE)
    for style in (LONG, CLASSROOM, ratings.NO_STYLE):
        other.add(encode("when did napoleon open the canal?"), style, "f")
    other.sound.append(encode("when did it open?"))
    with torch.no_grad():
        model.style.weight[LONG].normal_()
    logits, log_probs = (iter(rows) for rows in tree.run(model.eval(), [group, other]))
    for each in (group, other):
        passage = objective.read(model, [each.window], ONE_SENTENCE)
        for question in each.questions:
            torch.testing.assert_close(next(logits), objective.rating_logits(model, passage, [question])[0], **CLOSE)
        for question, style in each.ways():
            view = views.View(question, list(range(len(question))), False, max(style, CLASSROOM))
            expected = -objective.slot_losses(model, passage, [view]).sum() * (style != ratings.NO_STYLE)
            torch.testing.assert_close(next(log_probs).sum(), expected, **CLOSE)


def test_a_correction_and_the_written_question_are_imitated_and_a_sized_one_is_only_judged(paragraph):
    start = paragraph.text.index("1825")
    place = {"passage": paragraph.id, "start": start, "end": start + 4}
    rows = [
        place | {"question": "when did the canal open in the?", "rating": "g", "sized": True},
        place | {"question": "when did the canal open?", "rating": "U", "corrected": True},
    ]
    (found,) = ratings.groups_of(rows, {paragraph.id: paragraph}, [paragraph])
    assert found.styles == [ratings.NO_STYLE, CLASSROOM]
    assert found.sound == [encode("when did the canal open?"), paragraph.questions[0].tokens]


def test_calibration_brings_the_mean_probability_to_the_usable_share(model, group):
    group.add(group.questions[0], CLASSROOM, "g")
    group.add(group.questions[1], CLASSROOM, "U")
    group.add(group.questions[2], CLASSROOM, "U")
    group.add(group.questions[2], CLASSROOM, "v")
    with torch.no_grad():
        model.judge.bias[0] += 3
    weights = judging.calibrate(model, [group], *judging.scores(model.eval(), [group]))
    logits, means = judging.scores(model, [group])
    lengths = torch.tensor([len(question) for question in group.questions])
    both = weights["rating"] * ratings.usable_logits(logits) + (weights["mean"] + weights["total"] * lengths) * means
    for probabilities in (logits.softmax(1)[:, 0], (both + weights["bias"]).sigmoid()):
        assert probabilities.mean().item() == pytest.approx(3 / 7, abs=0.03)


def test_the_figures_compare_within_a_highlight_and_across_all(group):
    logits = torch.zeros(6, 6)
    logits[:, 0] = torch.tensor([9, 8, 7, 2, 1, 3])
    assert ratings.figures(logits, [group, group]) == {"auc": 0.625, "within": 0.75, "picked": 0.5, "usable": 0.333}


def test_a_damaged_question_differs_and_keeps_its_opening_and_mark(group):
    question = encode("when did the erie canal open to boats?")
    for seed in range(20):
        made = ratings.damaged(question, group.window.ids, Random(seed))
        assert made != question and made[:2] == question[:2] and made[-1] == QUESTION_MARK


def test_a_usable_question_that_leaves_its_second_sentence_out_is_only_judged(paragraph):
    at = paragraph.text.index
    place = {"passage": paragraph.id, "start": at("Buffalo"), "end": at(". Dr."), "second": [0, at(" It joined")]}
    rated = {"what did the canal join albany to?": "U", "what was joined to albany?": "U", "what joined albany?": "a"}
    rows = [place | {"question": question, "rating": rating} for question, rating in rated.items()]
    (found,) = ratings.groups_of(rows, {paragraph.id: paragraph})
    assert found.styles == [CLASSROOM, ratings.NO_STYLE, CLASSROOM]
