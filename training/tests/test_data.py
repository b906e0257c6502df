from dataclasses import replace
from random import Random

from askwright_training import casing, corpus, parallel, windows, wordlist
from askwright_training.batches import Batches
from askwright_training.tasks import to_answer
from askwright_training.tokens import FULL_STOP, PAD, QUESTION_MARK, encode, tokenizer


def text(ids):
    return tokenizer().decode(ids, skip_special_tokens=False)


def test_a_window_is_whole_sentences_with_the_answer_marked(paragraph):
    window = windows.around(paragraph, paragraph.questions[2].answer, budget=14)
    assert text(window.ids) == "[CLS] it joined albany to buffalo. [unused0] dr. ames [unused0] drew its maps. [SEP]"


def test_a_question_to_answer_points_at_its_answer_wherever_the_window_falls(paragraph):
    rows = [to_answer([paragraph], [15], Random(seed))[1] for seed in range(8)]
    assert len({row.answers[0] for row in rows}) > 1
    assert {text(row.window.ids[row.answers[0][0] : row.answers[0][1] + 1]) for row in rows} == {"buffalo"}


def test_a_command_ends_in_a_full_stop_and_any_other_question_in_one_question_mark():
    assert corpus.question_tokens("Explain why ice floats")[-1] == FULL_STOP
    assert corpus.question_tokens("Why does ice float.?? ") == [*encode("why does ice float"), QUESTION_MARK]
    assert corpus.question_tokens("Who? And why is that?") is None


def test_the_word_list_has_needed_and_classroom_words_but_no_names(paragraph):
    listed = wordlist.build([[paragraph]], rows=96, reserved=4)
    assert {"link", "justify", "summarize"} <= set(listed.words)
    assert "napoleon" not in listed.words
    assert all(set(encode(word)) <= set(listed.pieces) for word in listed.words)
    assert len(listed.pieces) == 96 and listed.pieces[-4:] == [PAD] * 4


def test_a_word_that_bert_splits_is_listed_only_if_the_passages_use_it(paragraph):
    asked = replace(paragraph.questions[0], tokens=encode("waht did they invent?"))
    elsewhere = replace(paragraph, text="People invent things. " * 5, questions=[])
    listed = wordlist.build([[replace(paragraph, questions=[asked]), elsewhere]], rows=96, reserved=4).words
    assert len(encode("waht")) > 1 and len(encode("invent")) > 1
    assert "invent" in listed and "waht" not in listed


def test_other_forms_are_of_whole_words(paragraph):
    forms = wordlist.other_forms([replace(paragraph, text="Ángel and Engels transmit what a wire transmits.")])
    assert list(forms) == ["transmit"]


def test_lone_letters_and_syllables_stay_out_of_the_word_list(paragraph):
    asked = replace(paragraph.questions[0], tokens=encode("if we're up, is it e or fi?"))
    listed = set(wordlist.build([[replace(paragraph, questions=[asked])]], rows=96, reserved=4).words)
    assert {"if", "we", "re", "up"} <= listed
    assert not {"e", "fi"} & listed


def test_ordinary_words_are_told_from_names(paragraph):
    words = casing.lower_case_words([paragraph, paragraph])
    assert "flour" in words and "albany" not in words


def test_official_hotpotqa_gives_two_joined_sentences_and_drops_unfit_questions(hotpot_file):
    ((window, far, question),) = parallel.usable(corpus.read([hotpot_file]))
    pair = parallel.Pair(window, far, question.tokens, encode("when did the canal from albany open?"))
    assert pair.reaches(pair.two_sentences) and not pair.reaches(pair.one_sentence)
    assert text(question.tokens) == "when did the canal from the capital of new york open?"
    assert text(window.ids) == (
        "[CLS] the canal from albany opened in [unused0] 1825 [unused0]. albany is the capital of new york. [SEP]"
    )


def test_with_no_support_given_a_second_sentence_must_supply_two_words(paragraph):
    def second(words):
        span = parallel.second_sentence(paragraph, replace(paragraph.questions[0], tokens=encode(words)))
        return span and text(paragraph.tokens[slice(*span)])

    assert second("when did the canal from albany to buffalo open?") == "it joined albany to buffalo."
    assert second("when did the canal from albany open?") is None


def test_every_epoch_holds_every_row_once_in_an_order_of_its_own():
    batches = Batches(lambda _: list(range(30)), lambda row: (0, 0), 5, "seed")
    first, second = ([row for i in range(at, at + 6) for row in batches[i]] for at in (0, 6))
    assert sorted(first) == sorted(second) == list(range(30))
    assert first != second and batches[0] == first[:5]


def test_a_window_to_learn_from_grows_only_for_words_that_the_question_needs(paragraph):
    def window(question):
        asked = replace(paragraph.questions[2], tokens=encode(question))
        return text(windows.to_learn_from(paragraph, asked, budget=1).ids)

    assert window("who drew the maps?") == "[CLS] [unused0] dr. ames [unused0] drew its maps. [SEP]"
    assert "canal" in window("who drew the maps of the canal?")
