"""Text as the terms that are compared: stems, with one term for words of the same meaning."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

from booth.answers import english
from booth.words import stem as plain_stem
from booth.words import unaccented

WORD = re.compile(r"\d+(?:[.,]\d+)+|[^\W_]+(?:\+\+|#)?")
# "SOC2", "SOC 2" and "SOC-2" are one thing.
_TERM = re.compile(rf"[^\W\d_]{{3,}}(?=\d+\b)|{WORD.pattern}")
_CONTRACTIONS = (
    (re.compile(r"\bcan['’]?t\b|\bcannot\b", re.I), "can not"),
    (re.compile(r"\bwon['’]t\b", re.I), "will not"),
    (re.compile(r"\b(do|does|did|is|are|was|were|has|have|would|could|should)n['’]?t\b", re.I), r"\1 not"),
    (re.compile(r"\b(what|where|who|how|when|that|there)['’]?s\b|\b(it)['’]s\b", re.I), r"\1\2 is"),
    (re.compile(r"['’]re\b", re.I), " are"),
    (re.compile(r"['’]m\b", re.I), " am"),
    (re.compile(r"['’](?:ve|ll|d)\b", re.I), ""),
)
_LONGEST_PHRASE = 4


@dataclass(frozen=True)
class Word:
    term: str
    written: str
    start: int
    end: int
    is_function: bool

    @property
    def is_key(self) -> bool:
        return not self.is_function and self.term not in _light_terms()


def spelt_out(text: str) -> str:
    for contraction, whole in _CONTRACTIONS:
        text = contraction.sub(whole, text)
    return text


def words_of(text: str) -> list[Word]:
    found = list(_TERM.finditer(text))
    stems = [stem(match[0]) for match in found]
    meanings, openers = _meanings()
    words, place = [], 0
    while place < len(found):
        length, term = 1, stems[place]
        if term in openers:
            sizes = range(min(_LONGEST_PHRASE, len(found) - place), 0, -1)
            length = next((size for size in sizes if tuple(stems[place : place + size]) in meanings), 1)
            term = meanings.get(tuple(stems[place : place + length]), term)
        start, end = found[place].start(), found[place + length - 1].end()
        written = text[start:end]
        is_function = written.lower() in english.FUNCTION_WORDS and written not in ("US", "WHO")
        words.append(Word(term, written, start, end, is_function))
        place += length
    return words


def terms_of(text: str) -> list[str]:
    return [word.term for word in words_of(text) if not word.is_function]


@lru_cache(maxsize=200_000)
def stem(word: str) -> str:
    """The same for British and American spellings, and for a number in letters or digits."""
    word = unaccented(word.lower())
    if word in english.UNSTEMMED:
        return word
    if word[:1].isdigit():
        return word.replace(",", "")
    return english.NUMBERS.get(word) or plain_stem(re.sub(r"(?<=\w{4})is(e|ed|es|ing|ation)$", r"iz\1", word))


@cache
def _meanings() -> tuple[dict[tuple[str, ...], str], frozenset[str]]:
    meanings: dict[tuple[str, ...], str] = {}
    for line in english.SAME_MEANING.strip().splitlines():
        phrases = [tuple(map(stem, phrase.split())) for phrase in line.split(",")]
        meanings |= dict.fromkeys(phrases, phrases[0][0])
    return meanings, frozenset(phrase[0] for phrase in meanings)


@cache
def _light_terms() -> frozenset[str]:
    return frozenset(map(stem, english.LIGHT_WORDS))
