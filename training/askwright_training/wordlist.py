"""The words that questions need and cannot copy. Names and numbers stay out: the model would invent them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable

from .corpus import Paragraph
from .model import WordList
from .tokens import PAD, SEP, UNK, encode, words
from .windows import in_use

ROWS, RESERVED = 6144, 128
FEWEST_USES = 5

CLASSROOM = (
    "analyse analyze apply argue assess author calculate character choose classify compare conclude consequence "
    "contrast define demonstrate describe detail determine discuss distinguish estimate evaluate evidence examine "
    "example explain identify illustrate infer interpret justify label list name narrator outline own paragraph "
    "passage predict reason recall state story suggest summarise summarize support tell text words your"
)
SHORT_WORDS = "a i am an as at be by do go he if in is it km me my no of oh on or ox so to up us vs we"
ENDINGS = [("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""), ("ing", "e")]
FORM_WEIGHT = 0.05  # of a word's use in a passage, beside its use in a question that could not copy it
CONTRACTIONS = "s t d m ll re ve"
AFTER_A_WORD = re.compile(r"(?<=[a-z,] )[A-Za-z]+\b")


def case_counts(paragraphs: list[Paragraph]) -> dict[str, tuple[int, int]]:
    """For each word, how often it is in lower case inside a sentence, and how often it is there at all."""
    seen: Counter[str] = Counter()
    for paragraph in paragraphs:
        for text in (paragraph.text, *(question.text for question in paragraph.questions)):
            seen.update(AFTER_A_WORD.findall(text))
    total: Counter[str] = Counter()
    for word, count in seen.items():
        total[word.lower()] += count
    return {word: (seen[word], count) for word, count in total.items()}


def misspelt(candidates: Iterable[str], paragraphs: list[Paragraph]) -> set[str]:
    """Questions are typed in haste ("waht", "recieve"). BERT's vocabulary or the passages must vouch for a word."""
    uses = Counter(word for paragraph in paragraphs for word in re.findall(r"\w+", paragraph.text.lower()))
    return {word for word in candidates if uses[word] < FEWEST_USES and len(encode(word)) > 1}


def scraps(candidates: Iterable[str]) -> set[str]:
    """The model would fill a last slot with these, as the start of a word that does not fit: "Gustave e?"."""
    allowed = {*SHORT_WORDS.split(), *CONTRACTIONS.split()}
    return {word for word in candidates if len(word) <= 2 and word.isalpha() and word not in allowed}


def needed(paragraphs: list[Paragraph]) -> Counter[str]:
    counts: Counter[str] = Counter()
    for paragraph in paragraphs:
        for question in paragraph.questions:
            present = set(words(in_use(paragraph, question).ids))
            counts.update(sorted(set(words(question.tokens)) - present))
    return counts


def other_forms(paragraphs: list[Paragraph]) -> Counter[str]:
    """Words that a question may need in place of a passage's: "transmit" for "transmits", and the other way round."""
    uses = Counter(word for paragraph in paragraphs for word in re.findall(r"\b[a-z]{4,}\b", paragraph.text))
    forms: Counter[str] = Counter()
    for word, count in uses.items():
        for ending, plain in ENDINGS:
            if word.endswith(ending) and (stem := word.removesuffix(ending) + plain) in uses:
                forms[stem] += count
                forms[word] += uses[stem] * (ending != "ing") // 4
    return +forms


def build(corpora: list[list[Paragraph]], rows: int = ROWS, reserved: int = RESERVED) -> WordList:
    """A corpus weighs as the square root of its size, so that a small one's everyday words get in."""
    paragraphs = [paragraph for corpus in corpora for paragraph in corpus]
    names = {word for word, (lower, total) in case_counts(paragraphs).items() if lower < 0.2 * total}
    weight: dict[str, float] = {}
    for corpus in corpora:
        counts, forms = needed(corpus), other_forms(corpus)
        scale = max(1, counts.total()) ** -0.5
        for word, count in [*counts.items(), *((form, FORM_WEIGHT * uses) for form, uses in forms.items())]:
            weight[word] = weight.get(word, 0) + count * scale
    barred = names | misspelt(weight, paragraphs) | scraps(weight)
    common = [
        word
        for word in sorted(weight, key=lambda w: -weight[w])
        if (word.isascii() and word.isalpha() and word not in barred) or word in set("'\",-()")
    ]
    pieces, listed = dict.fromkeys([UNK, SEP]), []
    for word in dict.fromkeys(["?", ".", "s", "t", *CLASSROOM.split(), *common]):
        grown = dict.fromkeys(token for token in encode(word) if token not in pieces)
        if len(pieces) + len(grown) > rows - reserved:
            break
        pieces |= grown
        listed.append(word)
    return WordList([*pieces, *[PAD] * (rows - len(pieces))], listed)
