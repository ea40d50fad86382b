"""What visitors asked in vain, grouped by meaning and ranked by how many asked."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from sqlalchemy import select, update

from booth.answers.matching import Fit, compare, means_the_same
from booth.answers.spoken import question_in
from booth.answers.vectors import VectorCache
from booth.answers.vocabulary import Vocabulary
from booth.answers.wording import Wording, read_wording
from booth.answers.words import terms_of
from booth.errors import KioskError
from booth.folder import Booth
from booth.memory import audit
from booth.store.tables.visits import unanswered

_DISMISSED = "dismissed"
_COMPARED_GROUPS = 200
_ALIKE = 0.65
_VECTORS = VectorCache()


class _Asked(NamedTuple):
    id: str
    visitor_id: str
    text: str
    created_at: float


@dataclass(frozen=True)
class QuestionGroup:
    id: str
    """That of its earliest question, so it stays as the group grows."""
    question: str
    count: int
    wordings: tuple[str, ...]
    visitors: tuple[str, ...]
    last_asked_at: float


def open_questions(
    booth: Booth, since: float | None = None, until: float | None = None
) -> list[QuestionGroup]:
    groups = []
    for rows in _grouped(booth, _open_rows(booth, since, until)):
        counts = Counter(row.text for row in rows)
        wordings = tuple(sorted(counts, key=lambda text: (-counts[text], len(text))))
        visitors = tuple(dict.fromkeys(row.visitor_id for row in rows))
        groups.append(
            QuestionGroup(rows[0].id, wordings[0], len(rows), wordings, visitors, rows[-1].created_at)
        )
    return sorted(groups, key=lambda group: (-len(group.visitors), -group.count, -group.last_asked_at))


def settled_by(booth: Booth, question: str) -> dict[str, str]:
    """The open questions that ask the same, as each one's id and its visitor's."""
    vocabulary = _vocabulary(booth)
    taught = _wording(question, vocabulary)
    settled: dict[str, str] = {}
    for rows in _grouped(booth, _open_rows(booth)):
        wordings = list(dict.fromkeys(_wording(row.text, vocabulary) for row in rows))
        if any(wording.keys & taught.keys or wording.keys == taught.keys for wording in wordings):
            vector, *others = _VECTORS.embed([wording.neutral for wording in (taught, *wordings)])
            if any(
                _is_same(one, taught, float(other @ vector))
                for one, other in zip(wordings, others, strict=True)
            ):
                settled |= {row.id: row.visitor_id for row in rows}
    return settled


def names_its_topic(booth: Booth, question: str, answer: str) -> bool:
    """Whether the answer says what it is about: "Shipping costs 5 euros" does, and "Five euros" does not."""
    keys = _wording(question, _vocabulary(booth)).keys
    return bool(keys) and keys <= set(terms_of(answer))


def dismiss(booth: Booth, group_id: str, *, by: str) -> None:
    """Takes a group off the list without answering it."""
    groups = _grouped(booth, _open_rows(booth))
    ids = next(([row.id for row in rows] for rows in groups if any(row.id == group_id for row in rows)), None)
    if ids is None:
        raise KioskError(f"There is no open question {group_id!r}.", remedy="`kiosk questions` lists them.")
    with booth.store.write() as db:
        for row_id in ids:
            db.execute(update(unanswered).where(unanswered.c.id == row_id).values(answer_id=_DISMISSED))
        audit.log(db, by, "question.dismiss", [group_id])


def _open_rows(booth: Booth, since: float | None = None, until: float | None = None) -> Sequence[_Asked]:
    columns = unanswered.c
    query = select(columns.id, columns.visitor_id, columns.text, columns.created_at)
    query = query.where(columns.answer_id.is_(None)).order_by(columns.created_at, columns.id)
    if since is not None:
        query = query.where(columns.created_at >= since)
    if until is not None:
        query = query.where(columns.created_at < until)
    with booth.store.read() as db:
        return [_Asked(*row) for row in db.execute(query)]


def _grouped(booth: Booth, rows: Sequence[_Asked]) -> list[list[_Asked]]:
    """By their words first. Then the most asked are merged where one answer would serve both."""
    vocabulary = _vocabulary(booth)
    by_words: dict[object, list[_Asked]] = defaultdict(list)
    for row in rows:
        wording = _wording(row.text, vocabulary)
        by_words[wording.form, wording.is_negative, wording.keys, wording.light, wording.directions].append(
            row
        )
    ranked = sorted(by_words.values(), key=len, reverse=True)
    leaders = [_wording(group[0].text, vocabulary) for group in ranked[:_COMPARED_GROUPS]]
    if len(leaders) < 2:
        return ranked
    vectors = _VECTORS.embed([wording.neutral for wording in leaders])
    likenesses = np.einsum("ik,jk->ij", vectors, vectors)
    merged: dict[int, list[_Asked]] = {}
    for place, wording in enumerate(leaders):
        nearest = sorted(merged, key=lambda other: -likenesses[place, other])[:2]
        same = (
            other for other in nearest if _is_same(wording, leaders[other], float(likenesses[place, other]))
        )
        merged.setdefault(next(same, place), []).extend(ranked[place])
    in_order = [sorted(group, key=lambda row: (row.created_at, row.id)) for group in merged.values()]
    return in_order + ranked[_COMPARED_GROUPS:]


@lru_cache(maxsize=20_000)
def _wording(question: str, vocabulary: Vocabulary) -> Wording:
    return read_wording(question_in(question), vocabulary)


@lru_cache(maxsize=20_000)
def _is_same(asked: Wording, known: Wording, likeness: float) -> bool:
    fit = compare(asked, known, likeness)
    return fit > Fit.PERHAPS or (fit == Fit.PERHAPS and likeness >= _ALIKE and means_the_same(asked, known))


def _vocabulary(booth: Booth) -> Vocabulary:
    return _vocabulary_of(booth.name, booth.settings.vocabulary)


@lru_cache(maxsize=4)
def _vocabulary_of(name: str, listed: tuple[str, ...]) -> Vocabulary:
    # From the settings alone: the owner's commands should not have to read every document.
    return Vocabulary(name, listed, [f"about {listed[0] if listed else name}"])
