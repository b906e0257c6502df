"""T5-small, the model under lmqg's smallest question generator, as a Python user would run it.

It reads a line of JSON for each request and prints the milliseconds that it took.
"""

import json
import sys
import time

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

NAME = "google-t5/t5-small"


@torch.inference_mode()
def main() -> None:
    tokenizer, model = AutoTokenizer.from_pretrained(NAME), AutoModelForSeq2SeqLM.from_pretrained(NAME).eval()
    for line in sys.stdin:
        request = json.loads(line)
        start = time.perf_counter()
        output = model.generate(**tokenizer(request["text"], return_tensors="pt"), **request["options"])
        tokenizer.batch_decode(output)
        elapsed = time.perf_counter() - start
        # Less the decoder's start token.
        print(json.dumps({"ms": 1000 * elapsed, "tokens": output.shape[1] - 1}), flush=True)


if __name__ == "__main__":
    main()
