"""Writes the TypeScript tests' tiny pack in the thesis's layout, and what PyTorch makes of its weights.

cd training && python -m tests.tiny_thesis
"""

import json

import torch

from askwright_training import export, pack, thesis_export
from askwright_training.thesis import ThesisModel
from askwright_training.thesis_samples import Example, hlsqg, upmlm
from askwright_training.thesis_train import logits_for, sample_losses
from askwright_training.tokens import piece

from .tiny_pack import ANSWER, FIXTURES, PIECES, QUESTION, SIZES, rounded

# In place of the last pieces, so that a test can teach it in English.
WORDS = "what who where when did does do the in bees make honey ann found cave owls hunt at night boats leave from york"


def tiny_model():
    torch.manual_seed(0)
    model = ThesisModel(SIZES, "upmlm")
    with torch.no_grad():
        for tensor in model.parameters():
            tensor += 0.15 * torch.randn_like(tensor)
        model.word.weight.normal_(std=0.5)
        model.position.weight.normal_(std=0.3)
    return model


def vectors(model):
    example = Example(PIECES, ANSWER, QUESTION)
    stepwise = [hlsqg(example, written) for written in range(len(QUESTION) + 1)]
    masked = [upmlm(example, slots) for slots in ([0, 1, 2, 3, 4, 5, 6], [1, 4, 5], [6])]
    methods = {}
    for method, samples in {"hlsqg": stepwise, "upmlm": masked}.items():
        model.zero_grad()
        loss = sample_losses(model, samples).mean()
        loss.backward()
        methods[method] = {
            "samples": [vars(s) | {"logProbs": log_probs(model, s)} for s in samples],
            "loss": rounded(loss),
            "segmentGradient": rounded(model.segment.weight.grad.flatten()),
        }
    return {"pieces": PIECES, "answer": {"start": ANSWER[0], "end": ANSWER[1]}, "question": QUESTION} | methods


def log_probs(model, sample):
    return rounded(logits_for(model, [sample]).log_softmax(-1)[range(len(sample.targets)), sample.targets])


def write(folder):
    words, model = WORDS.split(), tiny_model()
    vocabulary = [piece(i) for i in range(SIZES.vocabulary - len(words))] + words
    description = export.describe("Tiny thesis", provenance={"weights": "random"})
    thesis_export.export(model, folder / "tiny-thesis", description, vocabulary)
    model.load_state_dict(pack.read(folder / "tiny-thesis")[1])
    (folder / "tiny-thesis.vectors.json").write_text(json.dumps(vectors(model)) + "\n")


if __name__ == "__main__":
    write(FIXTURES)
