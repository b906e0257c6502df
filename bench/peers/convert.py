"""Converts T5-small for @xenova/transformers as its own models are: Optimum's export, with dynamic int8 weights."""

from pathlib import Path

import onnx
from onnxruntime.quantization import QuantType, quantize_dynamic
from optimum.exporters.onnx import main_export
from t5 import NAME

FOLDER = Path(__file__).parent / "models" / "t5-small"


def main() -> None:
    main_export(NAME, FOLDER, task="text2text-generation-with-past", opset=14, do_validation=False)
    (FOLDER / "onnx").mkdir(exist_ok=True)
    for part in ("encoder_model", "decoder_model_merged"):
        path = FOLDER / "onnx" / f"{part}_quantized.onnx"
        options = {"per_channel": True, "reduce_range": True, "extra_options": {"EnableSubgraph": True}}
        quantize_dynamic(FOLDER / f"{part}.onnx", path, weight_type=QuantType.QInt8, **options)
        model = onnx.load(path)
        model.ir_version = 8  # the newest that its onnxruntime-web 1.14 reads
        onnx.save(model, path)
    for path in FOLDER.glob("*.onnx"):
        path.unlink()


if __name__ == "__main__":
    main()
