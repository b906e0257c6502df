"""Writes the files on which the browser's reader of pytorch_model.bin is tested.

python training/tests/state_dicts.py tests/fixtures/train
"""

import sys
from pathlib import Path

import torch
from safetensors.torch import save_file


def main(folder: Path) -> None:
    torch.manual_seed(0)
    # Enough entries for pickle's memo to need four-byte keys, as a real model's does.
    state = torch.nn.Sequential(*(torch.nn.Linear(3, 2) for _ in range(20))).state_dict()
    shared = torch.randn(300)
    state.update(
        {
            "position_ids": torch.arange(4).expand(1, -1),
            "transposed": torch.randn(3, 5).T,
            "tied": state["0.weight"],
            "whole": shared,
            "part": shared[260:272].view(2, 3, 2),
            "parameter": torch.nn.Parameter(torch.randn(2)),
            "half": torch.randn(2, 3).half(),
            "bfloat": torch.randn(3).bfloat16(),
        }
    )
    torch.save(state, folder / "state-dict-zip.bin")
    torch.save(state, folder / "state-dict-legacy.bin", _use_new_zipfile_serialization=False)
    floats = {name: t.detach().float().contiguous().clone() for name, t in state.items() if t.is_floating_point()}
    save_file(floats, folder / "state-dict.safetensors")
    torch.save({"weight": shared[:2].clone(), "path": Path("notes.txt")}, folder / "state-dict-with-object.bin")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
