from itertools import pairwise
from random import Random

import pytest
import torch

from askwright_training import beam, objective, tasks, views, weights, windows
from askwright_training.model import WordList
from askwright_training.tokens import CLS, MASK, ONE_SENTENCE, PAD, QUESTION_MARK, SQUAD, TWO_SENTENCES, UNK, encode


@pytest.fixture
def passage(model, paragraph):
    return objective.read(model, [windows.around(paragraph, paragraph.questions[0].answer, 96)], ONE_SENTENCE)


@pytest.mark.parametrize("view", [views.shuffled, views.kept_words])
def test_a_slot_is_predicted_from_earlier_slots_alone(model, passage, view):
    first = view(encode("when did the erie canal open?"), Random(1))
    before = objective.slot_losses(model, passage, [first])
    changed = [*first.targets]
    changed[first.order[3]] = encode("flour")[0]
    after = objective.slot_losses(model, passage, [views.View(changed, first.order, True)])
    same = before == after
    assert same[first.order].tolist() == [True] * 3 + [False] * 4


def test_padding_changes_no_loss(model, paragraph):
    rows = [(windows.around(paragraph, q.answer, 12), views.shuffled(q.tokens, Random(0))) for q in paragraph.questions]

    def losses(some):
        return objective.slot_losses(model, objective.read(model, [w for w, _ in some], 0), [v for _, v in some])

    assert torch.allclose(losses(rows), torch.cat([losses([row]) for row in rows]), atol=1e-4)


def test_kept_words_are_whole_and_the_rest_is_written_from_the_left():
    question = encode("what do chloroplasts make in the light?")
    word = set(range(2, 2 + len(encode("chloroplasts"))))
    orders = [views.kept_words(question, Random(seed)).order for seed in range(30)]
    assert any(order != sorted(order) for order in orders)
    for order in orders:
        turn = next((i for i in range(1, len(order)) if order[i] < order[i - 1]), 0)
        assert order[turn:] == sorted(order[turn:]) and len(word & set(order[:turn])) in (0, len(word))


def test_the_classifier_cannot_see_words_that_the_model_cannot_write(model, paragraph):
    passage = objective.read(model, [windows.around(paragraph, paragraph.questions[0].answer, 96)] * 3, TWO_SENTENCES)
    asked = [encode(f"when did {name} open?") for name in ("napoleon", "tucson", "buffalo")]
    napoleon, tucson, buffalo = objective.verdicts(model, passage, asked, [[]] * 3).tolist()
    assert napoleon == pytest.approx(tucson) and napoleon != pytest.approx(buffalo)


@pytest.mark.parametrize("length", [0, 6])
def test_the_beam_scores_each_question_as_the_one_pass_objective_does(model, paragraph, length):
    with torch.no_grad():
        model.vocab.bias[model.shortlist == QUESTION_MARK] += 2
    some = [windows.around(paragraph, question.answer, 12) for question in paragraph.questions]
    found = beam.search(model, objective.read(model, some, ONE_SENTENCE), [length] * 4, [SQUAD] * 4, 3)
    for window, scored in zip(some, found, strict=True):
        assert len({tuple(question) for question, _ in scored}) == 3
        for question, mean in scored:
            view = views.View(question, list(range(len(question))), length > 0, SQUAD)
            losses = objective.slot_losses(model, objective.read(model, [window], ONE_SENTENCE), [view])
            assert mean == pytest.approx(-losses.mean().item(), abs=1e-4)
            assert question[-1] == QUESTION_MARK and length in (0, len(question))
            assert len(set(pairwise(question))) == len(question) - 1


def test_a_distilled_batch_shuffles_the_models_own_question_in_place_of_the_persons(model, paragraph, passage):
    (own,) = beam.greedy(model, passage, [7])
    persons = encode("when did the erie canal open?")

    def shuffled_loss(question, distilled):
        batch = [tasks.Example(windows.around(paragraph, paragraph.questions[0].answer, 96), question)]
        both, first = (
            tasks.writing_loss(model, passage, batch, tasks.Mix(shuffled=share, kept=0, distilled=distilled), Random(0))
            for share in (1, 0)
        )
        return (both - first).item()

    model.train()
    assert shuffled_loss(persons, 1) == pytest.approx(shuffled_loss(own, 0), abs=1e-5)
    assert shuffled_loss(persons, 1) != pytest.approx(shuffled_loss(persons, 0), abs=1e-2)
    assert model.training


def test_word_dropout_hides_a_word_everywhere_in_its_row_and_only_in_training(model):
    torch.manual_seed(0)
    ids = torch.tensor([[CLS, *range(2000, 3000), PAD]] * 2)
    model.word_dropout = 0.2
    assert torch.equal(model.eval().dropped(ids)[0], ids)
    words, backwards = model.train().dropped(ids, ids.flip(1))
    assert torch.equal(words, backwards.flip(1))
    assert not torch.equal(words[0], words[1])
    assert words[words != ids].unique().tolist() == [MASK]
    assert (words != ids).float().mean() == pytest.approx(0.2, abs=0.03)
    model.word_dropout = 1
    assert model.dropped(ids)[0][0, [0, -1]].tolist() == [CLS, PAD]


def test_greedy_writing_is_free_of_dropout_in_training_too(model, passage):
    clean = beam.greedy(model, passage, [12])
    model.word_dropout = 1
    assert beam.greedy(model.train(), passage, [12]) == clean
    assert model.training


def test_a_new_word_list_keeps_the_trained_rows(model):
    kept, new = model.word_list.pieces[5], encode("volcano")[0]
    changed = weights.relisted(model, WordList([UNK, new, kept, PAD], []))
    assert torch.equal(changed.vocab.weight[2], model.vocab.weight[5])
    assert torch.cosine_similarity(changed.vocab.weight[1], model.word.weight[new], 0) > 0.9
    assert changed.vocab.bias[3] < -1000
