"""The approved answers, ready to be matched."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from booth.answers.borrowing import LOST_QUESTION
from booth.answers.finding import Finding
from booth.answers.index import Index
from booth.answers.matching import Fit, compare, conflicts, means_the_same
from booth.answers.spoken import tidied
from booth.answers.teaching import Answer
from booth.answers.vectors import VectorCache
from booth.answers.vocabulary import Vocabulary
from booth.answers.wording import Wording, read_wording
from booth.answers.words import spelt_out, terms_of
from booth.documents.passages import spoken_answer
from booth.events import Source
from booth.models.embedder import embed

TAUGHT_DOCUMENT = "taught answers"
VERDICT = re.compile(r"(?:yes|no|yep|nope|sure|absolutely|of course|not yet)\s*(?:[,.!:;—–-]\s*|$)", re.I)
_NO_TOPIC = "The booth's team"
_CANDIDATES = 20
_SECOND_OPINIONS = 2


@dataclass(frozen=True)
class Approved:
    answer: Answer
    text: str
    links: tuple[str, ...]
    wordings: tuple[Wording, ...]
    """Empty once its askers are forgotten. It is then found by its text alone."""

    @property
    def title(self) -> str:
        """A taught question may be in a visitor's words, so others are shown only its topic."""
        if self.answer.origin != "taught":
            return self.answer.question
        if not self.wordings:
            return _NO_TOPIC
        wording = self.wordings[0]
        shown = wording.keys - (wording.names - set(terms_of(self.text)))
        topic = " ".join([word.written for word in wording.words if word.term in shown][:3])
        return topic[:1].upper() + topic[1:] or _NO_TOPIC

    @property
    def source(self) -> Source:
        origin = self.answer.source or Source(TAUGHT_DOCUMENT, "")
        return Source(origin.document, self.title, origin.url or next(iter(self.links), None))

    @cached_property
    def covers(self) -> frozenset[str]:
        """A "yes" answers its own questions alone. Any other answer also covers what it mentions."""
        asked = frozenset().union(*(wording.keys for wording in self.wordings))
        return asked if VERDICT.match(self.text) else asked | frozenset(terms_of(self.text))

    def speaks_to(self, asked: Wording) -> bool:
        """Whether it can be said whole to another question that its text answers."""
        return not VERDICT.match(self.text) and not self.conflicts_with(asked)

    def conflicts_with(self, asked: Wording) -> bool:
        return all(conflicts(asked, known) for known in self.wordings)

    def finding(self, question: str, score: float) -> Finding:
        links = self.links or ((self.source.url,) if self.source.url else ())
        return Finding("approved", question, self.text, (self.text,), (self.source,), links, score)


@dataclass(frozen=True)
class Match:
    approved: Approved
    likeness: float
    unmentioned: frozenset[str]
    """The question's terms that were taken for other words."""


class ApprovedAnswers:
    def __init__(self, answers: Sequence[Answer], vocabulary: Vocabulary, vectors: VectorCache) -> None:
        self.all = [approved for answer in answers if (approved := _prepared(answer, vocabulary)).text]
        self._wordings = [(approved, wording) for approved in self.all for wording in approved.wordings]
        embedded = vectors.embed([wording.neutral for _, wording in self._wordings])
        self._index = Index([list(wording.keys) for _, wording in self._wordings], embedded)
        self._by_keys: dict[frozenset[str], list[int]] = defaultdict(list)
        for place, (_, wording) in enumerate(self._wordings):
            self._by_keys[wording.keys].append(place)

    def match(self, asked: Wording) -> Match | None:
        if not self._wordings:
            return None
        vector = embed([asked.neutral])[0]
        nearby = self._index.search(((key, 1) for key in asked.keys), vector, _CANDIDATES)
        places = dict.fromkeys([*self._by_keys.get(asked.keys, ()), *nearby])
        ranked = []
        for place in places:
            approved, known = self._wordings[place]
            likeness = self._index.likeness(place, vector)
            says_yes_or_no = bool(VERDICT.match(approved.text))
            fit = compare(asked, known, likeness, covered=approved.covers, says_yes_or_no=says_yes_or_no)
            # What the owner taught last corrects what was there before.
            taught = place if fit == Fit.SAME and approved.answer.origin == "taught" else -1
            if fit > Fit.OTHER:
                ranked.append((fit, taught, round(likeness, 3), place))
        for fit, *_, likeness, place in sorted(ranked, reverse=True)[:_SECOND_OPINIONS]:
            approved, known = self._wordings[place]
            if fit > Fit.PERHAPS or means_the_same(asked, known, approved.text):
                return Match(approved, min(likeness, 1.0), asked.keys - approved.covers)
        return None


def _prepared(answer: Answer, vocabulary: Vocabulary) -> Approved:
    spoken = spoken_answer(answer.answer)
    questions = [tidied(spelt_out(one)) or one for one in answer.questions if one != LOST_QUESTION]
    return Approved(
        answer, spoken.text, spoken.links, tuple(read_wording(one, vocabulary) for one in questions)
    )
