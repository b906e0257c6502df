import json
import shutil
import zlib
from functools import partial

import pytest
import torch.nn.functional as F
from huggingface_hub import hf_hub_download
from transformers import BertConfig, BertModel

from askwright_training import classroom, cli, distil, large_judge, pack, rebuild, recipe, small_recipe, wordlist
from askwright_training.sources import Sources
from askwright_training.tokens import BACKBONE
from tests.conftest import CONTEXT

UNSEEN = next(key for n in range(99) if zlib.crc32((key := f"book/2/{n}").encode()) % 12 == 0)
SECOND = {"second": [CONTEXT.index("It joined"), CONTEXT.index(" Dr.")]}


def row(question, passage="book/1/0", answer="1825", **more):
    start = CONTEXT.index(answer)
    return {"passage": passage, "start": start, "end": start + len(answer), "question": question} | more


@pytest.fixture
def sources(tmp_path, squad_file, hotpot_file):
    (tmp_path / "data/ratings").mkdir(parents=True)
    splits = {"book/1/0": "train", "book/1/1": "train", UNSEEN: "train", "book/3/0": "dev"}
    asked = [row("When did the Erie Canal open?", passage) for passage in splits]
    rated = {"when did the canal open?": "U", "when did the canal open in the?": "g"}
    files = {
        "school": [{"id": key, "split": split, "text": CONTEXT} for key, split in splits.items()],
        "glossary": [{"id": "book/1/7", "term": "flour (food)"}],
        "data/brief-questions": asked,
        "data/full-questions": asked,
        "data/long-questions": asked,
        "data/ladders": asked,
        "data/quiz-questions": asked,
        "data/notes": [{"id": "notes/0", "text": CONTEXT}],
        "data/note-questions": [row("When did the Erie Canal open?", "notes/0")],
        "data/two-sentences": [row("When did the Albany to Buffalo canal open?", **SECOND)],
        "data/ratings/1": [row(question, key, rating=letter) for key in splits for question, letter in rated.items()],
    }
    files["data/ratings/2"] = [each | SECOND for each in files["data/ratings/1"]]
    for name, rows in files.items():
        classroom.write_rows(rows, tmp_path / f"{name}.jsonl.gz")
    (article,) = json.loads(squad_file.read_text())["data"]
    articles = [article | {"title": title} for title in ("Canal", "Dog")]
    (tmp_path / "official.json").write_text(json.dumps({"data": articles}))
    (tmp_path / "data/squad-test-articles.txt").write_text("Dog\n")
    public = [tmp_path / name for name in ("school.jsonl.gz", "glossary.jsonl.gz", "official.json")]
    return Sources(tmp_path / "data", *public, squad_file, hotpot_file)


def test_the_writer_learns_nothing_from_test_articles_dev_passages_or_held_out_ones(sources):
    taught = {paragraph.id for paragraph in recipe.for_large_writer(sources) + sources.crowd + sources.key_answers}
    assert {"book/1/0", "squad/Canal/0"} <= taught
    assert not {"squad/Dog/0", "book/3/0", UNSEEN} & (taught | sources.taught.keys())


def test_a_glossary_term_is_an_answer_to_suggest(sources):
    assert [question.answer_text for question in sources.key_answers[0].questions] == ["1825", "1825", "flour"]


def test_a_distilled_question_is_dropped_if_it_leaks_is_out_of_reach_or_ignores_its_second_sentence(sources, model):
    kept = [row("When did the canal open?"), row("When did the Albany to Buffalo canal open?", **SECOND)]
    dropped = [row("When in 1825 did it open?"), row("When did Napoleon open it?"), row(kept[0]["question"], **SECOND)]
    rows = [each | {"style": "classroom", "score": -0.5} for each in kept + dropped]
    found = [question.text for _, question in distil.learnable(rows, sources.taught, model.word_list)]
    assert found == [each["question"] for each in kept]


@pytest.mark.parametrize("way", [[], ["--distil"]])
def test_one_command_goes_from_the_data_to_a_pack_with_a_trained_judge(way, sources, start_file, tmp_path, monkeypatch):
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
    BertModel(BertConfig(**sizes)).save_pretrained(tmp_path / "judge")
    shutil.copy(hf_hub_download(BACKBONE, "tokenizer.json"), tmp_path / "judge")
    monkeypatch.setattr(large_judge, "NAME", str(tmp_path / "judge"))
    monkeypatch.setattr(wordlist, "build", partial(wordlist.build, rows=96, reserved=4))
    for name in ("IMITATION_STEPS", "ROUNDS", "STEPS_IN_A_ROUND", "HIGHLIGHTS_IN_A_ROUND"):
        monkeypatch.setattr(rebuild, name, 2)
    monkeypatch.setattr(small_recipe, "STEPS", 4)
    (tmp_path / "run").mkdir()
    rows = [row("When did the canal open?"), row("When did the Albany to Buffalo canal open?", **SECOND)]
    classroom.write_rows([r | {"style": "classroom", "score": 0} for r in rows], tmp_path / "run/distilled.jsonl.gz")

    flags = [part for name, path in vars(sources).items() for part in (f"--{name}", str(path))]
    cli.main(["rebuild", str(tmp_path / "run"), "--start", str(start_file), "--device", "cpu", *flags, *way])
    manifest, state = pack.read(tmp_path / "run/pack")
    before = pack.load_any(start_file)
    assert all(manifest["abilities"].values())
    assert manifest["calibration"].keys() == {"rating", "mean", "total", "bias"}
    # Calibration only scales the head, so a change of direction is training's.
    directions = [F.normalize(weight) for weight in (state["judge.weight"], before.judge.weight)]
    assert (directions[0] - directions[1]).abs().max() > 1e-4
    assert not state["style.weight"][0].any()
