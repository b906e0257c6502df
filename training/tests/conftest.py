import json

import pytest
import torch

from askwright_training import corpus, weights, wordlist
from askwright_training.model import QuestionModel, Sizes

CONTEXT = (
    "The Erie Canal opened in 1825. It joined Albany to Buffalo. Dr. Ames drew its maps. "
    "Boats carried flour to the coast, and the price of bread fell."
)
QUESTIONS = {
    "When did the Erie Canal open?": "1825",
    "Which city did the canal link to Albany?": "Buffalo",
    "Who drew the maps for Napoleon?": "Dr. Ames",
    "Name what the boats carried.": "flour",
}


def hotpot(key, question, answer="1825", level="hard"):
    return {
        "_id": key,
        "question": question,
        "answer": answer,
        "level": level,
        "supporting_facts": [["Canal", 0], ["Albany", 1]],
        "context": [
            ["Noise", ["Cats sleep."]],
            ["Canal", ["The canal from Albany opened in 1825.", " It was long."]],
            ["Albany", ["It snows there.", " Albany is the capital of New York."]],
        ],
    }


@pytest.fixture
def squad_file(tmp_path):
    qas = [
        {"id": str(i), "question": question, "answers": [{"text": answer, "answer_start": CONTEXT.index(answer)}]}
        for i, (question, answer) in enumerate(QUESTIONS.items())
    ]
    path = tmp_path / "squad.json"
    path.write_text(json.dumps({"data": [{"paragraphs": [{"context": CONTEXT, "qas": qas}]}]}))
    return path


@pytest.fixture
def hotpot_file(tmp_path):
    good = "When did the canal from the capital of New York open?"
    records = [
        hotpot("good", good),
        hotpot("easy", good, level="easy"),
        hotpot("yes", "Did the canal from the capital of New York open?", answer="yes"),
        hotpot("long", good.replace("capital", "very " * 21 + "old capital")),
        hotpot("invented", "When did Clinton's canal from the capital of New York open?"),
        hotpot("one sentence", "When did the canal from Albany open?"),
    ]
    path = tmp_path / "hotpot.json"
    path.write_text(json.dumps(records))
    return path


@pytest.fixture
def paragraph(squad_file):
    return corpus.read([squad_file])[0]


@pytest.fixture
def model(paragraph):
    torch.manual_seed(0)
    return QuestionModel(Sizes(2, 16, 2), wordlist.build([[paragraph]], rows=96, reserved=4)).eval()


@pytest.fixture
def start_file(model, tmp_path):
    weights.save(model, tmp_path / "first.safetensors")
    return tmp_path / "first.safetensors"
