import base64
import json

import numpy as np

from askwright_training.cli import main


def test_the_written_weights_compute_what_no_linear_model_can(tmp_path):
    cases = [(a, b) for a in (0, 1) for b in (0, 1)]
    rows = [
        {"features": {"a": a, "b": b, f"rare{i}": 1}, "targets": {"xor": a ^ b} if i % 3 else {}, "heldOut": i < 20}
        for i, (a, b) in enumerate(cases * 100)
    ]
    (tmp_path / "rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    main(["feed-forward", str(tmp_path / "rows.jsonl"), str(tmp_path / "out.json"), "--batch", "8"])

    weights = json.loads((tmp_path / "out.json").read_text())
    assert weights["features"] == ["a", "b"]
    sums = np.array(cases, float)
    for layer in weights["layers"]:
        matrix = np.frombuffer(base64.b64decode(layer["rows"]), np.int8).reshape(-1, len(layer["bias"]))
        sums = np.maximum(sums, 0) @ (matrix * layer["scale"]) + layer["bias"]
    assert list(np.sign(sums[:, 0])) == [-1, 1, 1, -1]
