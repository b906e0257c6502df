"""BERT's uncased word pieces, and the numbering that the browser shares with training."""

from __future__ import annotations

import re
from functools import cache

from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

BACKBONE = "cross-encoder/ms-marco-MiniLM-L6-v2"

PAD, HL, UNK, CLS, SEP, MASK = 0, 1, 100, 101, 102, 103
COMMA, FULL_STOP, QUESTION_MARK = 1010, 1012, 1029

MAX_SLOTS = 48  # slot i sits at position 1 + i
PASSAGE_START = 50  # [CLS] sits at position 0, the rest of the passage from here

# Roles. From WORD on, a token is on the question's side and the passage does not see it.
ROLES = 9
PASSAGE, ANSWER, MARKER, WORD, BLANK, ASKED, START, END, VERDICT = range(ROLES)

ONE_SENTENCE, TWO_SENTENCES = range(2)  # modes

# Only the question's side is told the style, so one reading of the passage serves them all.
STYLES = ("classroom", "squad", "short", "long")
CLASSROOM, SQUAD, SHORT, LONG = range(len(STYLES))
LONGEST_SHORT, SHORTEST_LONG = 9, 16  # tokens

RATINGS = "Ugfavt"  # the judge's classes, as data/rating.md defines them. The first is "usable"


@cache
def tokenizer() -> Tokenizer:
    loaded: Tokenizer = Tokenizer.from_file(hf_hub_download(BACKBONE, "tokenizer.json"))
    loaded.no_padding()
    loaded.no_truncation()
    return loaded


def encode(text: str) -> list[int]:
    return list(tokenizer().encode(text, add_special_tokens=False).ids)


@cache
def piece(token: int) -> str:
    return str(tokenizer().id_to_token(token))


def spelled(tokens: list[int]) -> str:
    """Pieces as lower-case text, with the usual spaces around punctuation."""
    text = re.sub(r'" (.*?) "', r'"\1"', " ".join(map(piece, tokens)).replace(" ##", ""))
    return re.sub(r" (?=[-?.,;:!%)'’”/])|(?<=[-($£“/]) |(?<=\d[.,]) (?=\d{1,3}\b)|(?<=['’]) (?=[st]\b)", "", text)


def words(tokens: list[int]) -> list[str]:
    """Pieces joined into lower-case words. Each punctuation mark is a word."""
    joined: list[str] = []
    for text in map(piece, tokens):
        if text.startswith("##") and joined:
            joined[-1] += text[2:]
        else:
            joined.append(text)
    return joined
