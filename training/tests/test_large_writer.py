from dataclasses import replace

import pytest
import torch
from transformers import BartConfig, BartForConditionalGeneration

from askwright_training import large_writer
from askwright_training.loop import Run, Schedule
from askwright_training.tokens import CLASSROOM
from askwright_training.views import pad


@pytest.fixture
def bart():
    torch.manual_seed(0)
    sizes = {"layers": 2, "ffn_dim": 32, "attention_heads": 2}
    sides = {f"{side}_{name}": size for side in ("encoder", "decoder") for name, size in sizes.items()}
    return BartForConditionalGeneration(BartConfig(d_model=32, dropout=0.0, init_std=0.2, **sides)).eval()


@torch.no_grad()
def test_the_shared_cache_gives_the_librarys_own_logits(bart):
    sources = pad([[0, 11, 12, 13, 2], [0, 14, 2]], bart.device, large_writer.PAD)
    rows = torch.randint(10, 1000, (4, 5))
    each = sources.repeat_interleave(2, 0)
    expected = bart(each, each != large_writer.PAD, decoder_input_ids=rows).logits
    decoder = large_writer.Decoder(bart, sources, 2)
    for step in range(5):
        live = torch.tensor([0, 1, 2, 3] if step < 2 else [1, 2])
        torch.testing.assert_close(
            decoder.logits(rows[live, step], live, step), expected[live, step], atol=1e-4, rtol=0
        )


def test_it_writes_the_answer_and_question_that_it_was_taught(bart, paragraph, tmp_path):
    asked = paragraph.questions[2]
    task = large_writer.Imitating([replace(paragraph, questions=[asked])], 1, 0)
    list(Run(bart, [task], Schedule(60, 1e-2, warmup=1, head_scale=1), tmp_path).updates())
    source = large_writer.source_of(paragraph, asked.answer, None)
    (row,) = large_writer.write(bart.eval(), [source], [CLASSROOM] * 2)
    assert (paragraph.text[row["start"] : row["end"]], row["question"]) == ("Dr. Ames", asked.text)
