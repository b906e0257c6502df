import json
from collections import Counter
from random import Random

import numpy as np
import onnx
import onnxruntime
import pytest
import torch
from transformers import BertForMaskedLM

from askwright_training import corpus, pack, thesis, thesis_export
from askwright_training.cli import main
from askwright_training.corpus import Paragraph, Question
from askwright_training.loop import Schedule
from askwright_training.nodes import Target
from askwright_training.thesis_samples import Example, examples, hlsqg, masked_slots, upmlm
from askwright_training.thesis_train import logits_for, rows_of, sample_losses, samples_of
from askwright_training.tokens import HL, MASK, encode, piece
from tests import tiny_thesis

TINY_BERT = "google/bert_uncased_L-2_H-128_A-2"
CONTEXT = "[CLS] the most expensive part of a cd is the [HL] jewel case [HL] . [SEP]"


@pytest.fixture
def example():
    return Example(encode("The most expensive part of a CD is the jewel case."), (9, 11), encode("What costs most?"))


def spelled(tokens):
    return " ".join("[HL]" if token == HL else piece(token) for token in tokens)


def test_hlsqg_has_a_sample_for_each_word_and_one_for_the_stop(example):
    samples = samples_of(rows_of([example], "hlsqg"), "hlsqg", Random(0))
    assert [(spelled(s.ids), spelled(s.targets)) for s in samples] == [
        (f"{CONTEXT} [MASK]", "what"),
        (f"{CONTEXT} what [MASK]", "costs"),
        (f"{CONTEXT} what costs [MASK]", "most"),
        (f"{CONTEXT} what costs most [MASK]", "?"),
        (f"{CONTEXT} what costs most ? [MASK]", "[SEP]"),
    ]
    assert all(s.asked == [len(s.ids) - 1] for s in samples)


def test_upmlm_predicts_the_masked_slots_between_two_separators(example):
    sample = upmlm(example, [0, 2])
    assert spelled(sample.ids) == f"{CONTEXT} [MASK] costs [MASK] ? [SEP]"
    assert sample.segments == [0] * 10 + [2] * 4 + [0] * 2 + [1] * 5
    assert (sample.asked, spelled(sample.targets)) == ([16, 18], "what most")
    assert len(rows_of([example], "upmlm")) == 1


def test_a_uniform_ratio_makes_every_count_of_masks_equally_likely():
    random = Random(0)
    draws = [masked_slots(10, random) for _ in range(20_000)]
    counts, slots = Counter(map(len, draws)), Counter(slot for draw in draws for slot in draw)
    assert {count: n / len(draws) for count, n in counts.items()} == pytest.approx(
        dict.fromkeys(range(1, 11), 0.1), abs=0.01
    )
    assert [slots[slot] / len(draws) for slot in range(10)] == pytest.approx([0.55] * 10, abs=0.02)


def long_paragraph(question, answer):
    """Pieces 2000 to 2699, so that each shows its own place."""
    return Paragraph("", list(range(2000, 2700)), [0, 700], [Question("", "", question, answer, "")], [])


def test_a_long_paragraph_keeps_the_window_with_the_answer_and_most_keywords():
    paragraph = long_paragraph([2600, 2610, 2010, 1029], (300, 302))
    [trained], [tested] = examples([paragraph], training=True), examples([paragraph], training=False)
    assert (trained.window[0], tested.window[0]) == (2256, 2000)
    assert trained.window[slice(*trained.answer)] == tested.window[slice(*tested.answer)] == [2300, 2301]


def test_an_input_holds_384_tokens_and_30_of_its_question():
    [found] = examples([long_paragraph(list(range(3000, 3040)), (5, 6))], training=True)
    assert found.question == list(range(3000, 3030))
    assert len(hlsqg(found, 30).ids) == len(upmlm(found, [0]).ids) == 384


def test_a_samples_loss_is_the_mean_over_its_masks_whatever_shares_its_batch(example):
    model = thesis.from_pretrained(TINY_BERT, "upmlm").eval()
    samples = [upmlm(example, [0, 1, 3]), hlsqg(example, 0)]
    alone = [torch.nn.functional.cross_entropy(logits_for(model, [s]), torch.tensor(s.targets)) for s in samples]
    torch.testing.assert_close(sample_losses(model, samples), torch.stack(alone))


def run_graph(model, target, ids, segments, asked):
    """Every piece's log-probability, from the graph with the model's weights put in."""
    graph, state = thesis_export.graph(model.sizes, target), model.state_dict()
    for tensor in graph.graph.initializer:
        if tensor.name in state:
            tensor.CopyFrom(onnx.numpy_helper.from_array(state[tensor.name].numpy(), tensor.name))
    summed = model.word.weight[ids] + model.position.weight[: ids.shape[1]] + model.segment(segments)
    wanted = np.arange(model.sizes.vocabulary, dtype="int32")
    feeds = {"summed": summed.numpy(), "asked": np.array(asked, "int32"), "wanted": wanted}
    [choices] = onnxruntime.InferenceSession(graph.SerializeToString()).run(["choices"], feeds)
    return torch.from_numpy(choices[:, : len(wanted)]).log()


@torch.no_grad()
@pytest.mark.parametrize("target", [Target.WASM, Target.WEBGPU])
def test_untrained_the_model_and_its_graph_give_hugging_faces_logits(example, target):
    samples = [upmlm(example, [0, 2]), upmlm(example, [1])]
    ids = torch.tensor([s.ids for s in samples])
    segments = torch.tensor([s.segments for s in samples]) % 2  # BERT has no third segment
    expected = BertForMaskedLM.from_pretrained(TINY_BERT)(ids, token_type_ids=segments).logits[ids == MASK]

    model = thesis.from_pretrained(TINY_BERT, "upmlm").eval()
    torch.testing.assert_close(model(ids, segments, torch.tensor([[16, 18], [17, 0]])), expected, atol=1e-4, rtol=0)
    found = run_graph(model, target, ids, segments, (ids.flatten() == MASK).nonzero()[:, 0].tolist())
    torch.testing.assert_close(found, expected.log_softmax(-1), atol=1e-3, rtol=0)


def train(folder, data, *flags):
    main(["train", str(folder), "--train", str(data), "--dev", str(data), "--backbone", TINY_BERT, *flags])


@pytest.mark.parametrize(("method", "steps"), [("hlsqg", 90), ("upmlm", 110)])
def test_it_learns_four_questions_by_heart_and_exports(tmp_path, squad_file, method, steps):
    train(tmp_path, squad_file, "--layout", method, "--steps", str(steps), "--rate", "3e-3", "--dropout", "0")
    main(["export", str(tmp_path / "model.safetensors"), str(tmp_path / "pack")])
    manifest, state = pack.read(tmp_path / "pack")
    assert manifest["layout"] == "thesis"
    assert [name for name, able in manifest["abilities"].items() if able] == [{"hlsqg": "free"}.get(method, "sized")]

    model = thesis.load(tmp_path / "model.safetensors").eval()
    model.load_state_dict(state)
    for found in examples(corpus.read([squad_file]), training=False):
        # More likely than all other pieces together, so any search writes it.
        assert min(thesis_export.left_to_right(model, found)) > np.log(0.5), spelled(found.question)


@pytest.mark.parametrize(("method", "steps"), [("hlsqg", 2 * 2), ("upmlm", 27)])
def test_the_default_is_the_thesiss_number_of_epochs_in_batches_of_32(tmp_path, squad_file, method, steps):
    train(tmp_path, squad_file, "--layout", method)
    assert json.loads((tmp_path / "curve.jsonl").read_text())["step"] == steps


def test_the_rate_cools_as_the_minutes_run_out_and_the_run_ends(tmp_path, squad_file):
    schedule = Schedule(steps=1000, rate=1, warmup=0, cooling=500, minutes=10)
    assert [schedule.rate_at(5, 60 * minutes) for minutes in (0, 5, 7.5, 10)] == [1, 1, 0.5, 0]
    train(tmp_path, squad_file, "--layout", "hlsqg", "--minutes", "1e-9")
    assert json.loads((tmp_path / "curve.jsonl").read_text())["step"] == 1


@pytest.mark.parametrize(
    ("flags", "message"),
    [(["--kept", "0.5"], "--kept does not apply to --layout upmlm"), (["--batch", "8", "8", "8"], "one number")],
)
def test_a_flag_of_the_other_layout_is_refused(tmp_path, squad_file, capsys, flags, message):
    with pytest.raises(SystemExit):
        train(tmp_path, squad_file, "--layout", "upmlm", *flags)
    assert message in capsys.readouterr().err


def test_the_typescript_tests_vectors_are_this_models():
    model = tiny_thesis.tiny_model()
    model.load_state_dict(pack.read(tiny_thesis.FIXTURES / "tiny-thesis")[1])
    stored, fresh = (
        json.loads((tiny_thesis.FIXTURES / "tiny-thesis.vectors.json").read_text()),
        tiny_thesis.vectors(model),
    )
    for method in thesis.METHODS:
        for old, new in zip(stored[method]["samples"], fresh[method]["samples"], strict=True):
            assert old == new | {"logProbs": pytest.approx(new["logProbs"], abs=1e-3)}
