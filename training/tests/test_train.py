import json
import os

import pytest
import torch

from askwright_training import cli, weights
from askwright_training.loop import Schedule
from askwright_training.workers import SharedRun


@pytest.fixture
def train(squad_file, hotpot_file, start_file):
    def run(folder, *flags):
        data = ["--train", squad_file, "--dev", squad_file, "--multi-train", hotpot_file, "--multi-dev", hotpot_file]
        cli.main([str(part) for part in ["train", folder, *data, "--start", start_file, "--batch", 4, 3, 1, *flags]])
        return weights.load(folder / "model.safetensors").state_dict()

    return run


@pytest.mark.parametrize("precision", [[], ["--bfloat16"]])
def test_a_stopped_and_resumed_run_equals_an_unbroken_one(train, tmp_path, precision):
    flags = ["--dropout", 0.1, "--word-dropout", 0.1, *precision]
    whole = train(tmp_path / "whole", "--steps", 7, "--cooling", 3, *flags)
    halfway = train(tmp_path / "broken", "--steps", 3, "--cooling", 0, *flags)
    resumed = train(tmp_path / "broken", "--steps", 7, "--cooling", 3, *flags)
    assert all(torch.equal(whole[name], resumed[name]) for name in whole)
    assert not torch.equal(whole["layers.0.up.weight"], halfway["layers.0.up.weight"])


def test_bfloat16_moves_the_weights_the_same_way_as_float32(train, tmp_path):
    full, half = train(tmp_path / "full", "--steps", 4), train(tmp_path / "half", "--steps", 4, "--bfloat16")
    start = weights.load(tmp_path / "full/start.safetensors").state_dict()
    for name in ("layers.0.qkv.weight", "layers.1.up.weight", "copy_key.weight"):
        moves = [(ended[name] - start[name]).flatten() for ended in (full, half)]
        assert torch.cosine_similarity(*moves, 0) > 0.95, name
        assert not torch.equal(*moves)


def test_one_worker_takes_the_same_steps_as_the_run_itself(train, tmp_path):
    alone, shared = train(tmp_path / "alone", "--steps", 5), train(tmp_path / "shared", "--steps", 5, "--workers", 1)
    for name in ("layers.0.up.weight", "vocab.weight", "length.weight"):
        torch.testing.assert_close(alone[name], shared[name], atol=1e-6, rtol=0)


def test_a_worker_that_dies_ends_the_run_with_a_message(model, tmp_path):
    class Dying:
        def losses(self, model, step, random):
            os._exit(1)

    with pytest.raises(ValueError, match="A worker died"):
        list(SharedRun(model, [Dying()], Schedule(steps=4), tmp_path, workers=2).updates())


def test_two_workers_share_the_steps_and_learn(train, tmp_path):
    for steps in (1, 41):
        train(tmp_path, "--steps", steps, "--cooling", 0, "--rate", 1e-2, "--workers", 2)
    first, last = map(json.loads, (tmp_path / "curve.jsonl").read_text().splitlines())
    assert (first["step"], last["step"]) == (1, 41)
    assert last["free"] < 0.7 * first["free"]


def test_one_run_learns_every_job(train, tmp_path):
    for steps in (1, 80):
        train(tmp_path, "--steps", steps, "--cooling", 0, "--rate", 1e-2)
    first, last = map(json.loads, (tmp_path / "curve.jsonl").read_text().splitlines())
    for loss in ("free", "sequential", "random", "answering", "suggesting", "two_sentences"):
        assert last[loss] < 0.7 * first[loss], loss
    assert last["classified"] == 1


def test_one_command_ends_in_a_pack_that_can_be_trained_on_from(squad_file, start_file, tmp_path):
    for start, name in ((start_file, "first"), (tmp_path / "first/pack", "second")):
        flags = ["--train", squad_file, "--dev", squad_file, "--start", start, "--pack", tmp_path / name / "pack"]
        cli.main([str(part) for part in ["train", tmp_path / name, "--steps", 1, *flags]])
    manifest = json.loads((tmp_path / "second/pack/manifest.json").read_text())
    assert manifest["abilities"] == dict.fromkeys(["free", "sized", "answers"], True) | dict.fromkeys(
        ["twoSentences", "styles", "judges"], False
    )


def test_the_rate_warms_up_holds_and_cools():
    schedule = Schedule(steps=10, rate=1, warmup=2, cooling=4)
    assert [schedule.rate_at(step) for step in range(10)] == [0.5, 1, 1, 1, 1, 1, 1, 0.75, 0.5, 0.25]


def test_a_missing_file_is_named(tmp_path, capsys):
    with pytest.raises(SystemExit):
        cli.main(["train", str(tmp_path), "--train", "nowhere.json", "--dev", "nowhere.json"])
    assert "nowhere.json" in capsys.readouterr().err
