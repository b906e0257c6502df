import json
from itertools import pairwise

import pytest

from askwright_training import classroom, corpus
from tests.tiny_pack import FIXTURES


@pytest.mark.parametrize("expected", json.loads((FIXTURES / "sentences.json").read_text(encoding="utf-8")))
def test_training_splits_sentences_as_the_product_does(expected):
    paragraph = corpus.parse_paragraph({"context": " ".join(expected), "qas": []})
    spans = [classroom.code_points(paragraph, span) for span in pairwise(paragraph.sentence_starts)]
    assert [paragraph.text[start:end] for start, end in spans] == expected
