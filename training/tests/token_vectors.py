"""Writes tests/fixtures/tokens.json: what Python's `tokenizers` makes of awkward text, with UTF-16 offsets."""

import json
from pathlib import Path

from askwright_training.tokens import tokenizer

TEXTS = [
    "Photosynthesis turns light into sugar, in chloroplasts.",
    "NASA's 1,200-kg probe (built for $3.5 million) measured CO₂ on Venus.",
    "Émilie du Châtelet, Ångström, Dvořák and İstanbul's naïve façade",
    "E\u0301milie wrote to Go\u0308delsberg",
    "🌋🌋 Mount Etna is on Sicily 🇮🇹, unlike 𝒳.",
    "東京タワー is in 東京; Москва and Αθήνα and 서울 are not.",
    "  tabs\tand\r\nbreaks\u00a0and\u2003spaces  ",
    "“Curly” ‘quotes’ — dashes – and… ellipses, ½ of 5°C ± 2",
    "<img src=x onerror=alert(1)> =1+1 a{b}~c#d `code` back\\slash",
    "pneumonoultramicroscopicsilicovolcanoconiosis " + "x" * 101,
]


def vector(text):
    def units(at):
        return len(text[:at].encode("utf-16-le")) // 2

    encoding = tokenizer().encode(text, add_special_tokens=False)
    return {"text": text, "pieces": encoding.ids, "offsets": [[units(a), units(b)] for a, b in encoding.offsets]}


if __name__ == "__main__":
    path = Path(__file__).parents[2] / "tests/fixtures/tokens.json"
    path.write_text("[\n" + ",\n".join(json.dumps(vector(text)) for text in TEXTS) + "\n]\n")
