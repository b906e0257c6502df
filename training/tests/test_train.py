import json

import pytest
import torch

from askwright_training import cli, weights
from askwright_training.loop import Schedule


@pytest.fixture
def train(squad_file, hotpot_file, start_file):
    def run(folder, *flags):
        data = ["--train", squad_file, "--dev", squad_file, "--multi-train", hotpot_file, "--multi-dev", hotpot_file]
        cli.main([str(part) for part in ["train", folder, *data, "--start", start_file, "--batch", 4, 3, 1, *flags]])
        return weights.load(folder / "model.safetensors").state_dict()

    return run


def test_a_stopped_and_resumed_run_equals_an_unbroken_one(train, tmp_path):
    whole = train(tmp_path / "whole", "--steps", 7, "--cooling", 3, "--dropout", 0.1)
    halfway = train(tmp_path / "broken", "--steps", 3, "--cooling", 0, "--dropout", 0.1)
    resumed = train(tmp_path / "broken", "--steps", 7, "--cooling", 3, "--dropout", 0.1)
    assert all(torch.equal(whole[name], resumed[name]) for name in whole)
    assert not torch.equal(whole["layers.0.up.weight"], halfway["layers.0.up.weight"])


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
    assert manifest["abilities"] == {"free": True, "sized": True, "answers": True, "twoSentences": False}


def test_the_rate_warms_up_holds_and_cools():
    schedule = Schedule(steps=10, rate=1, warmup=2, cooling=4)
    assert [schedule.rate_at(step) for step in range(10)] == [0.5, 1, 1, 1, 1, 1, 1, 0.75, 0.5, 0.25]


def test_a_missing_file_is_named(tmp_path, capsys):
    with pytest.raises(SystemExit):
        cli.main(["train", str(tmp_path), "--train", "nowhere.json", "--dev", "nowhere.json"])
    assert "nowhere.json" in capsys.readouterr().err
