"""Where sentences end, by the rules of src/text/sentences.ts, so that training sees the windows that the product reads.

That file explains each pattern. tests/fixtures/sentences.json holds the two to the same results.
"""

from __future__ import annotations

from regex import IGNORECASE, VERBOSE, Pattern, compile, search

CITATION = r"\[(?:\d{1,3}(?:\s?[,–-]\s?\d{1,3})*|citation needed|note \d+|edit)\]"
STOP = compile(rf"""[.?!…]["'”’)]{{0,4}}(?:[⁰¹²³⁴-⁹]{{1,3}}|(?: ?{CITATION}){{0,20}})(?=\s+[^\s\p{{Ll}}])|[。？！]""")
CONTEXT = 40

TITLE = compile(
    r"(?:^|\P{L})(?:Mrs?|Ms|Dr|Prof|Gen|Capt|Lt|Col|Sgt|Rev|Sen|Gov|Pres|Mt|MRS?|DR|PROF|MT|vs?|Vs|[Cc]f|[Ii]\.e|[Ee]\.g)$"
)
BEFORE_A_NUMBER = compile(
    r"(?:^|\P{L})(?:nos?|figs?|eqs?|vol|ch|pp|ca|approx|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$", IGNORECASE
)
LETTER_BEFORE_A_NUMBER = compile(r"(?<![\p{L}\d.]|\d )[bcdpr]$")
SHORT_FORM = compile(r"(?:^|[^\p{L}\d])(?:\p{L}\.\p{L}|st|jr|sr|inc|co|corp|ltd|etc|al|ph\.d)$", IGNORECASE)
OPENER = compile(
    r"""who|whom|whose|what|which|when|where|why|how|am|is|are|was|were|be|been|being|do|does|did|has|have|had|can|could
    |will|would|shall|should|may|might|must|an?|the|this|that|these|those|each|every|all|any|both|some|many|much|most
    |more|other|another|such|no|not|he|she|it|they|we|you|him|her|them|me|his|hers|its|their|our|your|my|there|here|and
    |or|but|nor|so|yet|if|as|because|although|though|while|whereas|since|unless|until|than|then|thus|however|also|once
    |later|today|now|of|in|on|at|to|for|from|by|with|without|within|into|onto|over|under|about|above|below|between|among
    |through|during|before|after|against|across|along|around|near|upon|towards?|despite|like|unlike|per|s|t
    |again|first|given|hence|i|indeed|instead|meanwhile|next|one|only|people|several|therefore|two
    |\p{L}{2,}(?:al|nt|ar|ate|ous)ly""",
    VERBOSE,
)
LONE_CAPITAL = compile(r"""(?:^|[\s("“‘\[–—-])\p{Lu}$""")
NAMING_CAPITAL: list[Pattern[str]] = [
    compile(
        r"""(?:^|\P{L})(?:vitamins?|hepatitis|influenza|war|part|act|book|chapter|section|appendix|annex|figure|table
        |diagram|graph|plan|option|type|group|class|grade|stage|phase|level|category|model|size|zone|letter|key|point
        |line|angle|side|axis|row|column|sample|tube|beaker|plant|object|substance|element|compound|solution|protein
        |factor|complex|photosystem|meiosis|[a-z]+phase|chromosome|allele|gene|generation|planet|exhibit|choice
        |hypothesis|station|country|firm|person)[\s-].$""",
        IGNORECASE | VERBOSE,
    ),
    compile(r"\p{L}\p{Ll}\sI$"),
    compile(r"(?:Henry|Charles|George|Edward|James|Louis|Philip|Leo|Pius|Ptolemy|Mehmed|Malcolm|Saturn)\s[VX]$"),
    compile(r"(?:^|\s)\p{Lu},?\s(?:(?:and|or|to|than)\s)?.$"),
    compile(r"(?:(?<!\d)(?!1\d{3}|20\d\d)\d+|illion|degrees)\s[ACFJKLMNTVW]$|[⁰¹²³⁴-⁹°=+×]\s.$"),
]
INTRODUCES_NAME = compile(
    r"(?:^|\s)(?:by|with|and|to|from|of|for|that|said|says|wrote|[a-z]+(?:ist|ian|er|or|ent)|poet)\s.$"
)


def opens_sentence(after: str) -> bool:
    word = search(r"^\s+(\p{L}+)(?![.\p{L}])", after)
    return bool(word and OPENER.fullmatch(word[1].lower()))


def is_initial(before: str, after: str) -> bool:
    if any(pattern.search(before) for pattern in NAMING_CAPITAL):
        return False
    if search(r"^\s+\p{Lu}\.", after):
        return True
    if opens_sentence(after) or not search(r"^\s+\p{Lu}", after):
        return False
    follows_ordinary_word = search(r"(?:^|\s)\p{Ll}+\s.$", before) and not INTRODUCES_NAME.search(before)
    return not (follows_ordinary_word and search(r"^\s+\p{L}+s\s\p{Ll}", after))


def ends_sentence(before: str, after: str) -> bool:
    if TITLE.search(before):
        return False
    if search(r"^\s+\d", after) and (BEFORE_A_NUMBER.search(before) or LETTER_BEFORE_A_NUMBER.search(before)):
        return False
    if LONE_CAPITAL.search(before):
        return not is_initial(before, after)
    return not SHORT_FORM.search(before) or opens_sentence(after)


def sentence_ends(text: str) -> list[int]:
    """In code points, without the end of the text. A blank line ends a sentence too."""
    stops = [
        stop.end()
        for stop in STOP.finditer(text)
        if stop[0] != "."
        or ends_sentence(text[max(0, stop.start() - CONTEXT) : stop.start()], text[stop.end() : stop.end() + CONTEXT])
    ]
    return sorted({*stops, *(gap.start() for gap in compile(r"\n\s*\n").finditer(text))})
