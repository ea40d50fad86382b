"""What the booth knows at one moment. It never changes, so a look-up never sees half of an edit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from booth.answers import quoting
from booth.answers.approved import ApprovedAnswers
from booth.answers.finding import Finding
from booth.answers.follow_ups import Reading, topic_of
from booth.answers.judging import Evidence, best_evidence, shortlist
from booth.answers.shelf import Excerpt, Shelf, document_shelf
from booth.answers.spoken import question_in
from booth.answers.suggestions import likely_questions
from booth.answers.teaching import Answer, file_answers
from booth.answers.vocabulary import Vocabulary
from booth.answers.wording import Wording, read_wording
from booth.answers.words import terms_of
from booth.documents.library import Volume
from booth.documents.passages import Sentence
from booth.folder import Booth
from booth.models.embedder import embed

_DOCUMENT_CANDIDATES = 6
_ANSWER_CANDIDATES = 2
_MAX_SEARCHES = 2
_ON_TOPIC = 0.45
_ASKS_WHAT_IT_IS = re.compile(
    r"(?:what (?:exactly )?is (?:it|this|this booth|your company)(?: all)?(?: about)?|who are you|it"
    r"|what (?:does|do|is it that) (?:it|you|your company) (?:actually |exactly )?(?:do|make|sell|offer)"
    r"|(?:tell me (?:a (?:bit|little) )?about|explain|describe) (?:it|your company))\??",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Documents:
    volumes: list[Volume]
    shelf: Shelf
    vocabulary: Vocabulary
    answers: list[Answer]
    likely_questions: list[str]
    introduction: Excerpt | None


def arrange(booth: Booth, volumes: list[Volume]) -> Documents:
    shelf = document_shelf(volumes)
    answers = [answer for volume in volumes for answer in file_answers(volume.entry.name, volume.pairs)]
    texts = [excerpt.passage.text for excerpt in shelf.excerpts]
    texts += [" ".join([*answer.questions, answer.answer]) for answer in answers]
    headings = [excerpt.heading for excerpt in shelf.excerpts]
    vocabulary = Vocabulary(booth.name, booth.settings.vocabulary, texts, headings)
    likely = likely_questions(volumes, vocabulary.subject)
    return Documents(volumes, shelf, vocabulary, answers, likely, shelf.introduction(vocabulary.subject))


@dataclass(frozen=True)
class Snapshot:
    documents: Documents
    approved: ApprovedAnswers
    answer_shelf: Shelf
    min_confidence: float
    stored: list[Answer]
    """The store's answers when it was taken."""

    def read(self, question: str) -> Wording:
        vocabulary = self.documents.vocabulary
        return read_wording(vocabulary.corrected(question_in(question)), vocabulary)

    def answer(self, readings: Sequence[Reading]) -> Finding:
        """The answer to the first reading that has one."""
        vocabulary = self.documents.vocabulary
        searches = 0
        for reading in readings:
            asked = read_wording(reading.question, vocabulary)
            found = self._approved(asked)
            # A guess costs next to nothing unless some passage holds all of its words.
            if not found and (reading.must_mention or searches < _MAX_SEARCHES):
                searches += not reading.must_mention
                found = self._quoted(asked, reading.must_mention and reading.must_mention | asked.keys)
            if found and reading.must_mention <= set(
                terms_of(f"{found.sources[0].title} {found.passages[0]}")
            ):
                topic = reading.topic or topic_of(asked, vocabulary)
                return replace(found, question=_as_sentence(reading.question), topic=topic)
        # The owner should be shown what was surely asked, not a guess.
        meant = next((reading for reading in readings if not reading.must_mention), readings[0])
        topic = readings[0].topic or topic_of(read_wording(meant.question, vocabulary), vocabulary)
        return Finding("unknown", _as_sentence(meant.question), topic=topic)

    def more(self, context: Sequence[Finding]) -> Finding:
        """What the documents say on the last question, beyond what this visitor has heard."""
        earlier, heard = context[-1], " ".join(finding.text for finding in context)
        shelf, vector = self.documents.shelf, embed([f"{earlier.question} {earlier.text}"])[0]
        for place in (
            shelf.search(self.read(earlier.question), vector, _DOCUMENT_CANDIDATES) if earlier.text else ()
        ):
            excerpt, likeness = shelf.excerpts[place], shelf.index.likeness(place, vector)
            unheard = [one for one in excerpt.passage.sentences if quoting.as_speech([one])[1:] not in heard]
            if likeness >= _ON_TOPIC and (sentences := quoting.fitting(unheard)):
                return replace(_quote(earlier.question, excerpt, sentences, likeness), topic=earlier.topic)
        return Finding("unknown", f"Tell me more: {earlier.question.removeprefix('Tell me more: ')}")

    def candidates(self, asked: Wording, required: frozenset[str] = frozenset()) -> list[Evidence]:
        """The passages, of documents or approved answers, likeliest to answer a question."""
        documents, answers = self.documents.shelf, self.answer_shelf
        vector = embed([asked.neutral if asked.keys else asked.text])[0]
        excerpts = [
            shelf.excerpts[place]
            for shelf, limit in ((documents, _DOCUMENT_CANDIDATES), (answers, _ANSWER_CANDIDATES))
            for place in shelf.search(asked, vector, limit)
        ]
        if required:
            excerpts = [excerpt for excerpt in excerpts if required <= set(terms_of(excerpt.searchable))]
        return shortlist(asked, excerpts, (documents if documents.excerpts else answers).index)

    def _approved(self, asked: Wording) -> Finding | None:
        match = self.approved.match(asked)
        if match is None:
            return None
        # A passage that has the visitor's very words beats an answer that was matched without them.
        is_known = match.unmentioned and all(map(self.documents.shelf.index.holds, asked.keys))
        quoted = self._quoted(asked, asked.keys) if is_known else None
        return quoted or match.approved.finding(asked.text, match.likeness)

    def _quoted(self, asked: Wording, required: frozenset[str]) -> Finding | None:
        introduction = self.documents.introduction
        if introduction and _ASKS_WHAT_IT_IS.fullmatch(asked.neutral):
            return _quote(asked.text, introduction, quoting.fitting(introduction.passage.sentences), 1.0)
        best = best_evidence(asked, self.candidates(asked, required), self.min_confidence)
        if best is None:
            return None
        if best.excerpt.approved and best.excerpt.approved.speaks_to(asked):
            return best.excerpt.approved.finding(asked.text, best.confidence)
        sentences = quoting.choose_sentences(asked, best.excerpt, best.span)
        return _quote(asked.text, best.excerpt, sentences, best.confidence)


def _quote(question: str, excerpt: Excerpt, sentences: Sequence[Sentence], score: float) -> Finding:
    text, links = quoting.as_speech(sentences), excerpt.links(sentences)
    return Finding("quote", question, text, (excerpt.in_context,), (excerpt.source,), links, score)


def _as_sentence(question: str) -> str:
    return question[:1].upper() + question[1:]
