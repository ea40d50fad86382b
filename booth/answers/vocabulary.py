"""A booth's own words: its names, what "it" means there, and how they are misheard or mistyped."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import zip_longest

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from booth.answers import english, lexicon
from booth.answers.words import WORD, stem

MAX_TERMS = 40
_SUBJECT_SHARE = 0.2
_COINAGE_SHARE = 0.3
# Code that nobody says aloud: setErrorHandler, RawRequestError, PATTERNFILE.
_IDENTIFIER = re.compile(
    r"[a-z]{3,}[A-Z][a-z]\w*|(?:[A-Z][a-z]+){3,}|[A-Z]{6,}|[A-Z][a-z]+[A-Z][a-z]+[A-Z\d]|[KMGT]i?B|\w+Error|[A-Z]+s"
)
_SOUNDS = (
    *(("eigh", "a"), ("igh", "i"), ("ph", "f"), ("ck", "k"), ("qu?", "k"), ("x", "ks"), ("c(?=[eiy])", "s")),
    *(("c", "k"), ("z", "s"), ("wh", "w"), ("(?<=[^aeiou])e$", ""), ("y", "i"), ("ee|ea|ie", "i")),
    *(("(?<=[aeiou])h(?=[aeiou])", ""), ("^e(?=[mn])", "i")),  # "Embark" is heard as "in bark".
)


class Vocabulary:
    def __init__(
        self, booth_name: str, listed: Sequence[str], texts: Sequence[str], headings: Sequence[str] = ()
    ) -> None:
        """`headings` go with the first of `texts`, and their capitals mean nothing."""
        self._counts: Counter[str] = Counter()
        self._capitals: Counter[str] = Counter()
        self._forms: Counter[str] = Counter()
        self._passages: Counter[str] = Counter()
        for text, heading in zip_longest(texts, headings, fillvalue=""):
            self._forms.update(WORD.findall(text))
            self._passages.update(set(WORD.findall(f"{heading} {text}".lower())))
            self._capitals.update(word.lower() for word in re.findall(r"(?<=[a-z,] )[A-Z]\w+", text))
        self._usual = {form.lower(): form for form, _ in reversed(self._forms.most_common())}
        for word, capitals in self._capitals.items():
            # A product is often also a command, in small letters.
            is_title = self._forms[word.title()] >= capitals > self._forms[word] / 4
            if self._usual.get(word) == word and is_title and not lexicon.is_everyday(word):
                self._usual[word] = word.title()
        for form, count in self._forms.items():
            self._counts[form.lower()] += count
        self._listed = {term.lower() for term in listed if term[:1].isupper()}
        self._stems = {stem(word) for word in self._passages}
        found = self._found_names(len(texts))
        self.subject = self._subject(booth_name, [*listed[:1], *found[:1]], len(texts))
        """What a visitor means by "it" and "you", or "" where the documents are about many things."""
        own = [self._usual.get(booth_name, booth_name)] if self._mentions(booth_name) else []
        terms: dict[str, str] = {}
        for term in filter(None, (*listed, *own, self.subject, *found)):
            terms.setdefault(term.lower(), term)
        self.terms = list(terms.values())[: max(MAX_TERMS, len(listed))]
        self.subject_terms = frozenset(stem(word) for word in WORD.findall(self.subject))
        self.booth_name = booth_name
        self.category = _category(self.subject, texts)
        """What kind of thing the product is, such as "robot", or ""."""
        unusual = [
            term
            for term in self.terms
            if term == self.subject or not all(map(lexicon.is_known, WORD.findall(term)))
        ]
        self._sounds = [(term, _sound(term)) for term in unusual if len(term) >= 5]
        self._spellings = [word for word in self._counts if len(word) >= 4 and word.isalpha()]

    def is_name(self, written: str, *, opens_sentence: bool = False) -> bool:
        """A name or a number, for which no other word will do."""
        lower = written.lower()
        if " " in written:
            return False
        if not lower.isalpha() or lower in self._listed or lower in english.NUMBERS:
            return "-" not in lower
        if written != lower and (not opens_sentence or written != written.title()):
            return True
        if self._counts[lower] >= 2:
            return self._capitals[lower] > self._forms[lower]
        return self._capitals[lower] > 0 or lexicon.is_usually_a_name(lower) or not lexicon.is_known(lower)

    def corrected(self, question: str) -> str:
        """With "fold bot" or "foldbought" as Foldbot, and "batery" as battery."""
        words = list(WORD.finditer(question))
        repairs: list[tuple[float, int, int, str]] = []
        for first in range(len(words)):
            for last in range(first, min(first + 4, len(words))):
                heard = [word[0] for word in words[first : last + 1]]
                if repair := self._repair(heard):
                    repairs.append((repair[0], words[first].start(), words[last].end(), repair[1]))
        chosen: list[tuple[int, int, str]] = []
        for _, start, end, term in sorted(repairs, key=lambda repair: (-repair[0], repair[2] - repair[1])):
            if all(end <= other[0] or start >= other[1] for other in chosen):
                chosen.append((start, end, term))
        for start, end, term in sorted(chosen, reverse=True):
            question = question[:start] + term + question[end:]
        return question

    def _repair(self, heard: list[str]) -> tuple[float, str] | None:
        lower = [word.lower() for word in heard]
        joined = "".join(lower)
        is_function = [word in english.FUNCTION_WORDS for word in lower]
        foreign = [word for word in lower if stem(word) not in self._stems]
        foreign = [word for word in foreign if word not in english.FUNCTION_WORDS]
        if len(heard) > 1 and joined in self._counts and not lexicon.is_everyday(joined) and len(joined) > 3:
            return 1.0, self._usual_form(joined)
        if not foreign or all(is_function):
            return None
        is_real_word = len(heard) == 1 and lexicon.is_known(joined)
        if re.search(r"[a-z][A-Z]|\d\w|\w\d", heard[0]) and len(heard) == 1:
            return None  # Written with such care that it is another name, not a slip.
        sound = _sound(" ".join(lower))
        likeness, term = max(
            ((_likeness(sound, other), term) for term, other in self._sounds), default=(0, "")
        )
        needed = 0.9 if is_real_word or len(sound) < 6 else 0.8
        if likeness >= needed - (0.05 if term == self.subject else 0) and not {*lower} & {
            *term.lower().split()
        }:
            return likeness, term
        if len(heard) == 1 and not is_real_word and len(joined) >= 5:
            close = process.extractOne(joined, self._spellings, scorer=OSA.distance, score_cutoff=1)
            # In a short word, one changed letter more often makes another word than a slip.
            if close and close[0][:2] == joined[:2] and (len(joined) > 7 or set(close[0]) == set(joined)):
                return 0.7, self._usual_form(close[0])
        return None

    def _usual_form(self, lower: str) -> str:
        return next((term for term in self.terms if term.lower() == lower), lower)

    def _found_names(self, total: int) -> list[str]:
        """Names that a recogniser is unlikely to know, the most widespread first."""
        usual = self._usual
        names = [
            usual[word]
            for word, passages in self._passages.most_common(3000)
            if word in usual
            and passages >= 2
            and 3 <= len(word) <= 20
            and word[0].isalpha()
            and word not in english.FUNCTION_WORDS
            and not _IDENTIFIER.fullmatch(usual[word])
            and usual[word] != word
            and (
                self._capitals[word] >= min(2, passages // 2)
                or not usual[word].istitle()
                or passages > total / 5
            )
            and (not lexicon.is_everyday(word) or self._capitals[word] > 3 * self._forms[word] + passages / 4)
        ]
        return names[:1] + sorted(names[1 : 2 * MAX_TERMS], key=_is_easily_heard)

    def _coinage(self, passages: int) -> str:
        """A widespread word that is not English, since some products take no capital."""
        enough = max(2, passages * _COINAGE_SHARE)
        words = (word for word, count in self._passages.most_common(100) if count >= enough)
        coined = (word for word in words if word.isalpha() and len(word) > 2 and not lexicon.is_known(word))
        return next((self._usual.get(word, word) for word in coined), "")

    def _subject(self, booth_name: str, likely: list[str], passages: int) -> str:
        shares = {name: self._mentions(name) / max(passages, 1) for name in [booth_name, *likely]}
        if shares[booth_name] >= _SUBJECT_SHARE / 4:
            return self._usual.get(booth_name, booth_name)
        best = max(shares, key=lambda name: shares[name])
        return best if shares[best] >= _SUBJECT_SHARE else self._coinage(passages)

    def _mentions(self, name: str) -> int:
        words = WORD.findall(name.lower())
        if all(lexicon.is_everyday(word) and self._capitals[word] <= self._forms[word] for word in words):
            return 0  # A folder called "docs" is not what the documents are about.
        return min(self._passages[word] for word in words)


def _is_easily_heard(name: str) -> bool:
    return all(map(lexicon.is_known, re.split(r"(?<=[a-z])(?=[A-Z])", name)))


def _category(subject: str, texts: Sequence[str]) -> str:
    definition = re.compile(
        rf"\b{re.escape(subject)} is an? (?:[\w-]+,? ){{0,4}}?(\w+)(?:\.| (?:that|which|for|with|to|from)\b)"
    )
    found = (definition.search(text) for text in texts if subject and subject in text)
    return next((match[1] for match in found if match), "")


def _sound(text: str) -> str:
    words = text.lower().replace("8", " eight").split()
    for spelling, sound in _SOUNDS:
        words = [re.sub(spelling, sound, word) for word in words]
    return re.sub(r"(.)\1+", r"\1", re.sub(r"\W", "", "".join(words)))


def _likeness(heard: str, term: str) -> float:
    """Consonants survive mishearing better than vowels do."""
    if abs(len(heard) - len(term)) > 3 or heard[:1] != term[:1]:
        return 0.0
    bones = [re.sub("[aeiouh]", "", sound).translate(str.maketrans("dbg", "tpk")) for sound in (heard, term)]
    if OSA.distance(*bones) > 1:  # A sister product shares most of its name, too.
        return 0.0
    return (Indel.normalized_similarity(heard, term) + Indel.normalized_similarity(*bones)) / 2
