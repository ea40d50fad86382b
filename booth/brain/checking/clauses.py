"""A sentence as clauses of comparable terms: stems, with synonyms and spellings of a number made one."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache

from booth.brain.checking import lexicon
from booth.words import stem

_TOKEN = re.compile(
    r"https?://\S*[\w/]|[\w.+-]{1,64}@[\w.-]+\w|\d+(?:[.,]\d+)*"
    r"|[^\W\d_][^\W_]*(?:\+\+|#)?|[%$€£;:,—–()]"
)
_CONTRACTIONS = (
    (re.compile(r"\b(?:can't|won't|shan't)\b", re.I), "can not"),
    (re.compile(r"n't\b", re.I), " not"),
    (re.compile(r"'(?:s|re|m)\b", re.I), " is"),
    (re.compile(r"'(?:ll|d)\b", re.I), " will"),
    (re.compile(r"'ve\b", re.I), " have"),
    (re.compile(r"\bnot (?:only|just)\b", re.I), ""),
)
_BREAKS = {"and", "but", "so", "because", "which", "while", "whereas", "although", "though", "however"}
_BREAKS |= {",", ";", ":", "—", "–", "(", ")"}
_GRAMMAR, _NEGATIONS = set(lexicon.GRAMMAR.split()), set(lexicon.NEGATIONS.split())


def _stem(word: str) -> str:
    return stem(lexicon.IRREGULAR.get(word, word))


_CANONICAL = {_stem(word): _stem(group.split()[0]) for group in lexicon.SYNONYMS for word in group.split()}


@lru_cache(maxsize=4096)
def term(word: str) -> str:
    root = _stem(word)
    return _CANONICAL.get(root, root)


def terms_of(words: str) -> frozenset[str]:
    return frozenset(term(word) for word in words.split())


_LIGHT = terms_of(lexicon.LIGHT)


@dataclass(frozen=True)
class Clause:
    words: tuple[str, ...]
    """In lower case, with numbers as digits."""
    terms: frozenset[str]
    """What it claims."""
    names: frozenset[str]
    """The terms written with a capital, other than by standing first."""
    numbers: frozenset[str]
    negated: bool


def clauses_of(sentence: str) -> list[Clause]:
    text = unicodedata.normalize("NFKC", sentence).replace("’", "'")
    for pattern, replacement in _CONTRACTIONS:
        text = pattern.sub(replacement, text)
    tokens = _with_digits(_TOKEN.findall(text))
    names = {term(word.lower()) for at, word in enumerate(tokens) if _is_name(word, first=at == 0)}
    clauses: list[Clause] = []
    words: list[str] = []
    carried = False
    for token in (*(token.lower() for token in tokens), ";"):
        if token not in _BREAKS:
            words.append(token)
        elif words:
            clauses.append(_clause(words, names, carried))
            # "Does not run on Windows, Android or iOS" denies every item of the list.
            carried = clauses[-1].negated and token in (",", "and") and words != ["no"]
            words = []
    return clauses


def all_terms(clauses: Sequence[Clause]) -> frozenset[str]:
    return frozenset().union(*(clause.terms for clause in clauses))


def _clause(words: list[str], names: set[str], after_denial: bool) -> Clause:
    content = {term(word) for word in words if word not in _GRAMMAR and word not in _NEGATIONS}
    claimed = frozenset(found for found in content if found not in _LIGHT or found in names)
    is_list_item = not _GRAMMAR.intersection(words) - {"or", "a", "an", "the"} and len(words) <= 4
    negated = bool(_NEGATIONS.intersection(words)) or (after_denial and is_list_item)
    numbers = frozenset(found for found in claimed if found[0].isdigit())
    return Clause(tuple(words), claimed, claimed & names, numbers, negated)


def _is_name(word: str, *, first: bool) -> bool:
    return any(letter.isupper() for letter in word[first:]) and word.lower() not in ("i", "ok")


def _with_digits(tokens: list[str]) -> list[str]:
    """Reads "twelve hundred", "1,200" and "1.2 thousand" as 1200."""
    result: list[str] = []
    at = 0
    while at < len(tokens):
        value, length = _number_at(tokens, at)
        result.append(value or tokens[at])
        at += length or 1
    return result


def _number_at(tokens: list[str], start: int) -> tuple[str, int]:
    words = [token.lower() for token in tokens[start : start + 12]]
    total = group = Decimal(0)
    length = 0
    if re.fullmatch(r"(?:[0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,20})(?:\.[0-9]+)?", words[0]):
        digits = words[0].replace(",", "")
        if words[1:2] and words[1] in lexicon.SCALES:
            return f"{(Decimal(digits) * lexicon.SCALES[words[1]]).normalize():f}", 2
        return digits.removesuffix(".00"), 1
    for word in words:
        if word in lexicon.NUMBERS and (
            length == 0 or group % (10 if lexicon.NUMBERS[word] < 10 else 100) == 0
        ):
            group += lexicon.NUMBERS[word]
        elif word == "hundred":
            group = (group or 1) * Decimal(100)
        elif word in lexicon.SCALES:
            total, group = total + (group or 1) * lexicon.SCALES[word], Decimal(0)
        else:
            break
        length += 1
    is_pronoun = words[:length] == ["one"] and (words[1:2] or ["."])[0] in _GRAMMAR | _BREAKS | {"."}
    return ("", 0) if not length or is_pronoun else (f"{total + group:f}", length)
