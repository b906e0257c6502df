import json
import shutil

import pytest
import torch

from askwright_training import export, pack, weights
from askwright_training.cli import main
from tests import tiny_pack

PUBLIC = tiny_pack.FIXTURES.parents[1] / "public" / "models"


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def saved(tmp_path):
    weights.save(tiny_pack.tiny_model(), tmp_path / "model.safetensors")
    return str(tmp_path / "model.safetensors")


def test_the_same_weights_give_the_same_files(saved, tmp_path):
    for name in ("first", "second"):
        main(["export", saved, str(tmp_path / name)])
    assert contents(tmp_path / "first") == contents(tmp_path / "second")


def test_a_float_pack_reads_back_as_the_model_it_came_from(saved, tmp_path):
    main(["export", saved, str(tmp_path / "pack"), "--float"])
    model, loaded = tiny_pack.tiny_model(), pack.load(tmp_path / "pack")
    torch.testing.assert_close(loaded.state_dict(), model.state_dict(), rtol=0, atol=0)
    assert (loaded.sizes, loaded.word_list) == (model.sizes, model.word_list)


def test_rounding_moves_a_weight_by_at_most_half_a_step_of_its_row(saved, tmp_path):
    main(["export", saved, str(tmp_path / "pack")])
    before, after = tiny_pack.tiny_model().vocab.weight, pack.load(tmp_path / "pack").vocab.weight
    assert not torch.equal(before, after)
    assert ((before - after).abs() <= before.abs().amax(1, keepdim=True) / 253).all()


def test_options_reach_the_manifest(saved, tmp_path):
    options = ["--abilities", "free", "--thresholds", "check=0.25", "--provenance", "data=a=b", "--name", "Mine"]
    main(["export", saved, str(tmp_path / "pack"), *options])
    manifest, _ = pack.read(tmp_path / "pack")
    assert [ability for ability, has in manifest["abilities"].items() if has] == ["free"]
    assert (manifest["thresholds"]["check"], manifest["provenance"], manifest["name"]) == (
        0.25,
        {"data": "a=b"},
        "Mine",
    )


@pytest.mark.parametrize(("option", "message"), [("cheque=1", "no threshold named cheque"), ("1", "KEY=VALUE")])
def test_a_wrong_option_is_named(saved, tmp_path, capsys, option, message):
    with pytest.raises(SystemExit):
        main(["export", saved, str(tmp_path / "pack"), "--thresholds", option])
    assert message in capsys.readouterr().err


def test_weights_that_diverged_are_refused():
    with pytest.raises(ValueError, match=r"vocab\.bias"):
        pack.encode({"vocab.bias": torch.tensor([1, torch.nan])}, rounded=True)


def test_a_damaged_pack_is_refused(tmp_path):
    folder = shutil.copytree(tiny_pack.FIXTURES / "tiny-pack", tmp_path / "pack")
    (folder / pack.WEIGHTS).write_bytes((folder / pack.WEIGHTS).read_bytes()[::-1])
    with pytest.raises(ValueError, match="damaged"):
        pack.load(folder)


def test_a_pack_from_before_styles_and_the_judge_loads_with_its_own_weights():
    _, stored = pack.read(tiny_pack.FIXTURES / "pack-v1")
    model = pack.load(tiny_pack.FIXTURES / "pack-v1")
    assert all(torch.equal(model.state_dict()[name], tensor) for name, tensor in stored.items())
    assert not model.style.weight.any()


def test_the_vectors_that_typescript_is_held_to_are_what_pytorch_gives_today():
    found = tiny_pack.vectors(pack.load(tiny_pack.FIXTURES / "tiny-pack"))
    committed = json.loads((tiny_pack.FIXTURES / "tiny-pack.vectors.json").read_text())
    for reading, other in zip(found["readings"], committed["readings"], strict=True):
        assert reading.pop("mode") == other.pop("mode")
    torch.testing.assert_close(found, committed, rtol=1e-5, atol=1e-4)


@pytest.mark.parametrize("folder", [tiny_pack.FIXTURES / "tiny-pack", PUBLIC / "askwright"], ids=lambda f: f.name)
def test_a_committed_pack_has_the_graphs_that_this_code_writes(folder):
    model = pack.load(folder)
    for name, data in export.graph_files(model.sizes, len(model.shortlist), rounded=True, judges=True).items():
        assert (folder / name).read_bytes() == data, f"export {folder} again"


def test_the_committed_weightless_graphs_are_those_that_this_code_writes(tmp_path):
    main(["export-graphs", str(tmp_path)])
    assert contents(tmp_path) == contents(PUBLIC / "graphs")
