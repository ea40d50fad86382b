"""Whether a new fact repeats, replaces or stands beside an old one."""

import re

from booth.memory.extraction.clauses import plain
from booth.memory.extraction.kinds import kind_of
from booth.memory.words import NEGATIONS
from booth.models.embedder import embed
from booth.words import stem, word_set

_TOKEN = re.compile(r"[^\W_]+(?:[.,]\d+)*[+#]*")
# Prepositions stay: "before Friday" is not "after Friday".
_FILLER = word_set(
    """a an the i we my our your user s am is are do does have has really very also just actually now
    currently still some that this it and so well yes yeah oh hi hello by way as said like mostly mainly
    anymore longer any more inc ltd gmbh corp llc"""
)
_PARAPHRASE = 0.8
_ALIKE_WORDS = (
    word_set("price cost much"),
    word_set("app applic"),
    word_set("doc document"),
    word_set("db databas"),
    word_set("k8s kubernet"),
    word_set("postgr postgresql"),
    word_set("fast faster quick quicker"),
    word_set("big larg huge"),
    word_set("buy purchas"),
    word_set("move migrat switch"),
    word_set("for of in on with about to at"),
)
RESIDENCE_WORDS = ["live", "living", "based", "moved", "relocated"]
_RESIDENCE = re.compile(
    r"\b(?:i|we|user)\b[\w ]{0,20}? (?:(?:lives?|living|based) in|(?:moved"
    r"|relocated)(?: from .+?)? to) (\w+(?: [A-Z]\w+)*)",
    re.I,
)
_ONE_OF_A_KIND = re.compile(
    r"\b(?:my|user's) (?:new |current )?(favou?rite(?: \w+){1,2}?|e-?mail(?: address)?|phone(?: number)?"
    r"|address|time ?zone|birthday|budget|deadline|age) is\b",
    re.I,
)


def signature(text: str) -> list[str]:
    """The stems that matter, in order, without any negation."""
    tokens = _TOKEN.findall(plain(text).lower())
    # "Vitamin A" and "plan B" end in a letter that matters.
    return [
        stem(token)
        for place, token in enumerate(tokens, start=1)
        if (token not in _FILLER or (token == "a" and place == len(tokens))) and token not in NEGATIONS
    ]


def is_negative(text: str) -> bool:
    opening = re.sub(r"^(?:no|nope)\b", "", plain(text).lower())
    return not NEGATIONS.isdisjoint(_TOKEN.findall(opening)) or bool(
        re.search(r"\b(?:used to|stopped)\b", opening)
    )


def covers(fuller: str, shorter: str) -> bool:
    """Whether the one says all that the other does, as "Acme Robotics" does of "Acme"."""
    whole, part = signature(fuller), signature(shorter)
    return bool(part) and any(whole[at : at + len(part)] == part for at in range(len(whole) - len(part) + 1))


def is_paraphrase(one: str, other: str) -> bool:
    """Embeddings alone would merge "allergic to nuts" with "…to eggs", so the words must agree too."""
    first, second = ([_plainest(word) for word in signature(text)] for text in (one, other))
    if first == second:
        return True
    reordered = set(first) - {"about"} == set(second) - {"about"} and not {"from", "than", "over"} & set(
        first
    )
    if not reordered:
        return False
    vectors = embed([one, other])
    return float(vectors[0] @ vectors[1]) >= _PARAPHRASE


def slot(text: str) -> str | None:
    """What the statement gives the only value of, such as a home town."""
    text = plain(text)
    if is_negative(text):
        return None
    if (home := _RESIDENCE.search(text)) and (
        "moved" not in home[0] or kind_of(home[1].split()[0]) != "technology"
    ):
        return "residence"
    single = _ONE_OF_A_KIND.search(text)
    return single[1].lower().replace("ou", "o") if single else None


def is_alternative(old: str, new: str) -> bool:
    """Whether they differ in one choice, as "prefers dark mode" and "prefers light mode" do."""
    before, after = signature(old), signature(new)
    differing = sum(a != b for a, b in zip(before, after, strict=False))
    return len(before) == len(after) > 1 and differing == 1 and before[0] == after[0] == "prefer"


def _plainest(word: str) -> str:
    return next((min(group) for group in _ALIKE_WORDS if word in group), word)
