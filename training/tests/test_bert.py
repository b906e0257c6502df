import json
import os

import pytest
import torch
from huggingface_hub.errors import EntryNotFoundError

from askwright_training import bert
from askwright_training.model import Sizes

CONFIG = {
    "num_hidden_layers": 1,
    "hidden_size": 4,
    "num_attention_heads": 2,
    "vocab_size": 6,
    "max_position_embeddings": 8,
}
MATRIX = torch.arange(12.0).view(4, 3).T
STATE = {"bert.pooler.dense.weight": MATRIX, "bert.embeddings.LayerNorm.gamma": torch.ones(4)}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "config.json").write_text(json.dumps(CONFIG))
    return tmp_path


@pytest.mark.parametrize("zipped", [True, False])
def test_both_forms_of_pytorch_model_bin_are_read(folder, zipped):
    torch.save(STATE, folder / "pytorch_model.bin", _use_new_zipfile_serialization=zipped)
    sizes, state = bert.read_bert(str(folder))
    assert sizes == Sizes(*CONFIG.values())
    assert list(state) == ["pooler.dense.weight", "embeddings.LayerNorm.weight"]
    assert torch.equal(state["pooler.dense.weight"], MATRIX)
    assert state["pooler.dense.weight"].is_contiguous()


def test_a_hub_model_with_no_safetensors_is_read(folder, monkeypatch):
    def download(_name, file):
        if not (folder / file).exists():
            raise EntryNotFoundError(file)
        return str(folder / file)

    monkeypatch.setattr(bert, "hf_hub_download", download)
    with pytest.raises(FileNotFoundError, match=r"no model\.safetensors and no pytorch_model\.bin"):
        bert.read_bert("someone/small")
    torch.save(STATE, folder / "pytorch_model.bin")
    assert torch.equal(bert.read_bert("someone/small")[1]["pooler.dense.weight"], MATRIX)


@pytest.mark.parametrize("zipped", [True, False])
def test_nothing_in_the_file_is_run(folder, zipped):
    class MakesFolder:
        def __reduce__(self):
            return os.mkdir, (str(folder / "made"),)

    torch.save(STATE | {"extra": MakesFolder()}, folder / "pytorch_model.bin", _use_new_zipfile_serialization=zipped)
    with pytest.raises(ValueError, match="other than tensors"):
        bert.read_bert(str(folder))
    assert not (folder / "made").exists()


@pytest.mark.parametrize("zipped", [True, False])
def test_a_file_that_was_cut_short_is_refused(folder, zipped):
    path = folder / "pytorch_model.bin"
    torch.save(STATE, path, _use_new_zipfile_serialization=zipped)
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(ValueError, match="is damaged"):
        bert.read_bert(str(folder))
