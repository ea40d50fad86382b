"""Talk about the visitor or the host. The visitor's own words support that, and never a product's feature."""

import re
from collections.abc import Sequence
from dataclasses import replace

from booth.brain.checking import lexicon
from booth.brain.checking.clauses import Clause, all_terms, clauses_of, term, terms_of
from booth.brain.checking.sentences import split_sentences
from booth.words import word_set

_SOCIAL, _BELONGINGS = terms_of(lexicon.SOCIAL), terms_of(lexicon.BELONGINGS)
_ASKS = re.compile(r"\?\W*$|^\W*(?:is|are|does|do|can|could|will|would|should|say|repeat|tell)\b", re.I)
_INTRODUCTION = re.compile(r"\b(?:i (?:is|am)|name is|call me|this is|it is|called|named) (\w+)(?: (\w+))?")
# How a clause about the visitor or the host begins. "It is great" is about the product.
_PERSONAL_OPENING = re.compile(
    r"(?:(?:oh|ah|wow|well|sure|since|as|if|just) )*"
    r"(?:hi|hello|hey|welcome|thanks?|nice|great|good|glad|happy|lovely|wonderful|sorry|enjoy|have|feel|let"
    r"|please|what an?|how|i|you|your|for your|in your|at your|interesting|cool|awesome|ask|no problem"
    r"|(?:\w+ )*?sounds?|(?:that|this|it) (?:seems|makes sense)|that (?:is|must be)"
    r"|it (?:is|was) (?:\w+ ){1,2}to (?:meet|hear|see|talk|chat))\b"
)
_HOSTS_OFFER = re.compile(
    r"(?:i|you) (?:can|will|would)(?: be)?(?: \w+ to)? (?:not )?(?:help|ask|answer|tell|chat)\b"
)
_MODALS = frozenset(("can", "could", "will", "would", "should", "may", "might", "get", "shall"))
ASSERTING = _MODALS | word_set("is are was were does do did has have works work helps")


class OwnWords:
    def __init__(self, texts: Sequence[str], subject: frozenset[str]) -> None:
        self._subject = subject
        self._told = [clause for text in texts for clause in _told(text)]
        self._terms = all_terms(self._told)
        self.mentioned = all_terms([clause for text in texts for clause in clauses_of(text)])
        """Their questions' terms too, which support nothing: "Is it free?" must not license "It is free"."""
        self._name = {
            term(word)
            for clause in self._told
            if (found := _INTRODUCTION.search(" ".join(clause.words)))
            for word in found.groups()
            if word
        }

    def is_their_name(self, clause: Clause) -> bool:
        return set(map(term, clause.words)) <= self._name & self._terms

    def is_social(self, clause: Clause, *, continues: bool) -> bool:
        """`continues` says that the clause before it was."""
        text, theirs = " ".join(clause.words), self._terms | self._subject
        if not clause.terms <= _SOCIAL | theirs or (clause.numbers | clause.names) - theirs - {"ai"}:
            return False
        if _MODALS.intersection(clause.words) and not _HOSTS_OFFER.match(text):
            return False
        if re.match(r"that (?:is|must be)", text) and not re.search(r"\b(?:an?|to hear)\b|ing$|great$", text):
            return False  # "That is right" would confirm whatever the visitor claimed.
        if re.match(r"you (?:is|are) (?:\w+ )?right", text) or not self._as_told(clause):
            return False
        if {"it", "we", "our"}.intersection(clause.words[1:]):
            return False
        is_fragment = (
            continues and not ASSERTING.intersection(clause.words) and clause.words[0] not in ("it", "we")
        )
        return bool(_PERSONAL_OPENING.match(text)) or is_fragment

    def set_aside(self, clause: Clause) -> Clause:
        """Drops "for your hotel", but not "on your Windows laptop", which claims that it works there."""
        theirs: set[str] = set()
        for at, word in enumerate(clause.words):
            if word == "your":
                as_purpose = at > 0 and clause.words[at - 1] in ("for", "in", "at")
                allowed = _BELONGINGS | (self._terms - clause.names if as_purpose else frozenset())
                for following in map(term, clause.words[at + 1 : at + 4]):
                    if following not in allowed:
                        break
                    theirs.add(following)
        return replace(clause, terms=clause.terms - (theirs - clause.numbers))

    def _as_told(self, clause: Clause) -> bool:
        if not clause.terms & (self._terms - _SOCIAL):
            return True
        return max(self._told, key=lambda told: len(told.terms & clause.terms)).negated == clause.negated


def _told(text: str) -> list[Clause]:
    """What the visitor said of themselves. In a question, only a part with "I", "my" or "we" is that."""
    told = []
    for sentence in split_sentences(text):
        asks = _ASKS.search(sentence)
        for clause in clauses_of(sentence):
            if not asks or clause.words[0] in ("i", "we", "my", "our"):
                told.append(clause)
            elif owned := re.search(r"\b(?:my|our) (\w+(?: \w+)?)", " ".join(clause.words)):
                told += clauses_of(owned[1])
    return told
